#include "raster/paint.h"

#include "raster/column.h"

Color paint_faded(Color color, float opacity) {
    return (color & 0xffffff) | RGBA(0, 0, 0, (int)((float)color_alpha(color) * float_clamp(opacity, 0, 1)));
}

static void blend_pixel(Color *pixel, Color color, float coverage) {
    if (coverage > 0)
        *pixel = color_mix(*pixel, color, (int)(float_min(coverage, 1) * (float)(color_alpha(color) + 1)));
}

void paint_span(Frame *frame, int x, int from, int to, Color color) {
    if (x < 0 || x >= frame->width) return;
    Color *column = frame_column(frame, x);
    Color overlay =
        (color_mix(0, color, color_alpha(color) + 1) & 0xffffff) | RGBA(0, 0, 0, 255 - color_alpha(color));
    Pixels over = pixels_splat(overlay);
    int y = int_max(from, 0), end = int_min(to, frame->height);
    for (; y + LANES <= end; y += LANES)
        pixels_store(column + y, pixels_cover(pixels_load(column + y), over));
    for (; y < end; y++) column[y] = pixels_cover(pixels_splat(column[y]), over)[0];
}

void paint_all(Frame *frame, Color color) {
    for (int x = 0; x < frame->width; x++) paint_span(frame, x, 0, frame->height, color);
}

void paint_box(Frame *frame, Box box, float corner_radius, Color color) {
    float radius = float_min(corner_radius, float_min(box.right - box.left, box.bottom - box.top) / 2);
    int top = pixel_at(box.top, frame->height), bottom = pixel_at(box.bottom, frame->height);
    for (int x = pixel_at(box.left, frame->width); x < pixel_at(box.right, frame->width); x++) {
        float dx = float_max(box.left + radius - ((float)x + 0.5f), (float)x + 0.5f - (box.right - radius));
        int from = top, to = bottom;
        for (float dy = radius - 0.5f; dx > 0 && dy > 0 && from < to; dy--) {
            float coverage = radius + 0.5f - sqrtf(dx * dx + dy * dy);
            if (coverage >= 1) break;
            blend_pixel(frame_column(frame, x) + from++, color, coverage);
            if (from < to) blend_pixel(frame_column(frame, x) + --to, color, coverage);
        }
        paint_span(frame, x, from, to, color);
    }
}

typedef struct {
    int left, top, right, bottom;
} PixelBox;

static PixelBox pixels_round(const Frame *frame, Vec2 a, Vec2 b, float margin) {
    return (PixelBox){pixel_at(float_min(a.x, b.x) - margin, frame->width),
                      pixel_at(float_min(a.y, b.y) - margin, frame->height),
                      pixel_at(float_max(a.x, b.x) + margin, frame->width),
                      pixel_at(float_max(a.y, b.y) + margin, frame->height)};
}

void paint_line(Frame *frame, Vec2 from, Vec2 to, float width, Color color) {
    float reach = width / 2 + 0.5f;
    Vec2 along = vec_sub(to, from), projector = vec_scale(along, 1 / float_max(vec_dot(along, along), 1e-6f));
    PixelBox box = pixels_round(frame, from, to, reach);
    for (int x = box.left; x < box.right; x++)
        for (int y = box.top; y < box.bottom; y++) {
            Vec2 offset = vec_sub(cell_middle((Cell){x, y}), from);
            Vec2 away = vec_sub(offset, vec_scale(along, float_clamp(vec_dot(offset, projector), 0, 1)));
            if (vec_dot(away, away) < reach * reach)
                blend_pixel(frame_column(frame, x) + y, color, reach - vec_length(away));
        }
}

void paint_disc(Frame *frame, Vec2 middle, float radius, Color color) {
    paint_line(frame, middle, middle, 2 * radius, color);
}

void paint_ring(Frame *frame, Vec2 middle, float radius, float width, Vec2 heading, Color color) {
    float reach = width / 2 + 0.5f, outer = radius + reach, inner = float_max(radius - reach, 0);
    bool whole = heading.x == 0 && heading.y == 0;
    PixelBox box = pixels_round(frame, middle, middle, outer);
    for (int x = box.left; x < box.right; x++) {
        float dx = (float)x + 0.5f - middle.x;
        float far = sqrtf(float_max(outer * outer - dx * dx, 0)),
              near = sqrtf(float_max(inner * inner - dx * dx, 0));
        int gap_from = pixel_at(middle.y - near, frame->height),
            gap_to = pixel_at(middle.y + near, frame->height);
        for (int y = pixel_at(middle.y - far, frame->height), end = pixel_at(middle.y + far, frame->height);
             y < end; y++) {
            if (y == gap_from && (y = gap_to) >= end) break;
            Vec2 offset = {dx, (float)y + 0.5f - middle.y};
            float length = vec_length(offset), coverage = float_min(reach - fabsf(length - radius), 1);
            blend_pixel(frame_column(frame, x) + y, color,
                        whole ? coverage
                              : coverage * smoothstep(0.88f, 0.98f, vec_dot(offset, heading) / length));
        }
    }
}

void paint_triangle(Frame *frame, Vec2 a, Vec2 b, Vec2 c, Color color) {
    Vec2 corners[] = {a, b, c}, inward[3];
    for (int i = 0; i < 3; i++) {
        Vec2 edge = vec_sub(corners[(i + 1) % 3], corners[i]);
        inward[i] = vec_scale(vec_right(edge), 1 / float_max(vec_length(edge), 1e-6f));
    }
    Vec2 low = {float_min(a.x, float_min(b.x, c.x)), float_min(a.y, float_min(b.y, c.y))};
    Vec2 high = {float_max(a.x, float_max(b.x, c.x)), float_max(a.y, float_max(b.y, c.y))};
    PixelBox box = pixels_round(frame, low, high, 0.5f);
    for (int x = box.left; x < box.right; x++)
        for (int y = box.top; y < box.bottom; y++) {
            float inside = 1;
            for (int i = 0; i < 3; i++)
                inside = float_min(inside,
                                   0.5f + vec_dot(vec_sub(cell_middle((Cell){x, y}), corners[i]), inward[i]));
            blend_pixel(frame_column(frame, x) + y, color, inside);
        }
}

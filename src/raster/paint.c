#include "raster/paint.h"

#include "raster/column.h"

Color paint_faded(Color color, float opacity) {
    return (color & 0xffffff) | RGBA(0, 0, 0, (int)((float)color_alpha(color) * float_clamp(opacity, 0, 1)));
}

// Shapes are painted four rows at a time. Rows past a shape's end are read, and stored as they were.

ALWAYS_INLINE Floats floats_select(Ints mask, Floats a, Floats b) {
    return (Floats)(((Ints)a & mask) | ((Ints)b & ~mask));
}

ALWAYS_INLINE Floats floats_min(Floats a, Floats b) {
    return floats_select(a < b, a, b);
}

ALWAYS_INLINE Floats floats_saturate(Floats values) {
    return floats_min((Floats)((Ints)values & (values > 0)), (Floats){1, 1, 1, 1});
}

ALWAYS_INLINE Floats floats_length(Floats x, Floats y) {
    Floats squares = x * x + y * y;
    return (Floats){sqrtf(squares[0]), sqrtf(squares[1]), sqrtf(squares[2]), sqrtf(squares[3])};
}

ALWAYS_INLINE Floats row_middles(int y) {
    return (float)y + (Floats){0.5f, 1.5f, 2.5f, 3.5f};
}

ALWAYS_INLINE Pixels rows_before(int y, int end) {
    return (Pixels)(LANE_NUMBERS < end - y);
}

ALWAYS_INLINE void blend_rows(Color *column, int y, int end, Color color, Floats coverage) {
    Ints amount = ints_of(floats_saturate(coverage) * (float)(color_alpha(color) + 1));
    Halves take = halves_of(amount & (Ints)rows_before(y, end));
    pixels_store(column + y, pixels_mix(pixels_load(column + y), pixels_splat(color & 0xffffff), take));
}

static void blend_pixel(Color *pixel, Color color, float coverage) {
    if (coverage > 0)
        *pixel = color_mix(*pixel, color & 0xffffff,
                           (int)(float_min(coverage, 1) * (float)(color_alpha(color) + 1)));
}

Color paint_overlay_color(Color color) {
    return (color_mix(0, color, color_alpha(color) + 1) & 0xffffff) | RGBA(0, 0, 0, 255 - color_alpha(color));
}

// `step` is 0 for one colour, which fills a vector.
ALWAYS_INLINE void cover_rows(Color *column, int y, int end, const Color *overlay, int step) {
    for (; y < end; y += LANES, overlay += step) {
        Pixels over = pixels_load(overlay), within = rows_before(y, end);
        if (y + LANES > end) over = (over & within) | (OVERLAY_CLEAR & ~within);
        pixels_store(column + y,
                     pixels_add(over & 0xffffff, pixels_fade(pixels_load(column + y), pixels_alpha(over))));
    }
}

void paint_span(Frame *frame, int x, int from, int to, Color color) {
    if (x < 0 || x >= frame->width) return;
    Color over = paint_overlay_color(color);
    cover_rows(frame_column(frame, x), int_max(from, 0), int_min(to, frame->height),
               (Color[LANES]){over, over, over, over}, 0);
}

void paint_column(Frame *frame, int x, int from, int to, const Color *overlay) {
    cover_rows(frame_column(frame, x), from, to, overlay, LANES);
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

PixelBox paint_pixels_of(const Frame *frame, Box box, float margin) {
    return (PixelBox){pixel_at(box.left - margin, frame->width), pixel_at(box.top - margin, frame->height),
                      pixel_at(box.right + margin, frame->width),
                      pixel_at(box.bottom + margin, frame->height)};
}

// These are loads, since WebAssembly has no prefetch.
void paint_preload(const Frame *frame, PixelBox box) {
    enum { LINE_PIXELS = 16 };
    for (int x = box.left; x < box.right && box.top < box.bottom; x++) {
        const volatile Color *column = frame_column(frame, x);
        for (int y = box.top; y < box.bottom; y += LINE_PIXELS) (void)column[y];
        (void)column[box.bottom - 1];
    }
}

static Box box_round(Vec2 a, Vec2 b) {
    return (Box){float_min(a.x, b.x), float_min(a.y, b.y), float_max(a.x, b.x), float_max(a.y, b.y)};
}

void paint_line(Frame *frame, Vec2 from, Vec2 to, float width, Color color) {
    float reach = width / 2 + 0.5f;
    Vec2 along = vec_sub(to, from), projector = vec_scale(along, 1 / float_max(vec_dot(along, along), 1e-6f));
    PixelBox box = paint_pixels_of(frame, box_round(from, to), reach);
    for (int x = box.left; x < box.right; x++) {
        Color *column = frame_column(frame, x);
        float dx = (float)x + 0.5f - from.x;
        for (int y = box.top; y < box.bottom; y += LANES) {
            Floats dy = row_middles(y) - from.y, share = floats_saturate(dx * projector.x + dy * projector.y);
            blend_rows(column, y, box.bottom, color,
                       reach - floats_length(dx - along.x * share, dy - along.y * share));
        }
    }
}

void paint_disc(Frame *frame, Vec2 middle, float radius, Color color) {
    paint_line(frame, middle, middle, 2 * radius, color);
}

// An arc fades out between these cosines of the angle from its heading.
static const float ARC_END = 0.88f, ARC_SOLID = 0.98f;

typedef struct {
    Vec2 middle, heading;
    float radius, reach;
    bool is_whole;
    Color color;
} Ring;

static void paint_ring_rows(Frame *frame, const Ring *ring, int x, float top, float bottom) {
    float dx = (float)x + 0.5f - ring->middle.x;
    float toward = dx * ring->heading.x + float_max(top * ring->heading.y, bottom * ring->heading.y);
    if (!ring->is_whole && toward < ARC_END * (ring->radius - ring->reach)) return;
    int end = pixel_at(ring->middle.y + bottom, frame->height);
    for (int y = pixel_at(ring->middle.y + top, frame->height); y < end; y += LANES) {
        Floats dy = row_middles(y) - ring->middle.y, length = floats_length(dx + (Floats){0}, dy);
        Floats outside = length - ring->radius;
        Floats coverage = floats_saturate(ring->reach + floats_min(outside, -outside));
        if (!ring->is_whole) {
            Floats cosine = (dx * ring->heading.x + dy * ring->heading.y) / length;
            Floats t = floats_saturate((cosine - ARC_END) / (ARC_SOLID - ARC_END));
            coverage *= t * t * (3 - 2 * t);
        }
        blend_rows(frame_column(frame, x), y, end, ring->color, coverage);
    }
}

void paint_ring(Frame *frame, Vec2 middle, float radius, float width, Vec2 heading, Color color) {
    Ring ring = {middle, heading, radius, width / 2 + 0.5f, heading.x == 0 && heading.y == 0, color};
    float outer = radius + ring.reach, inner = float_max(radius - ring.reach, 0);
    PixelBox box = paint_pixels_of(frame, box_round(middle, middle), outer);
    for (int x = box.left; x < box.right; x++) {
        float dx = (float)x + 0.5f - middle.x;
        float far = sqrtf(float_max(outer * outer - dx * dx, 0)),
              near = sqrtf(float_max(inner * inner - dx * dx, 0));
        paint_ring_rows(frame, &ring, x, -far, -near);
        paint_ring_rows(frame, &ring, x, near, far);
    }
}

void paint_triangle(Frame *frame, Vec2 a, Vec2 b, Vec2 c, Color color) {
    Vec2 corners[] = {a, b, c}, inward[3];
    float rows_a_unit[3];
    for (int i = 0; i < 3; i++) {
        Vec2 edge = vec_sub(corners[(i + 1) % 3], corners[i]);
        inward[i] = vec_scale(vec_right(edge), 1 / float_max(vec_length(edge), 1e-6f));
        rows_a_unit[i] = fabsf(inward[i].y) > 1e-3f ? 1 / inward[i].y : 0;
    }
    Box two = box_round(a, b), bounds = {float_min(two.left, c.x), float_min(two.top, c.y),
                                         float_max(two.right, c.x), float_max(two.bottom, c.y)};
    PixelBox box = paint_pixels_of(frame, bounds, 0.5f);
    for (int x = box.left; x < box.right; x++) {
        // Each edge leaves the rows on one side of where its coverage is 0.
        float across[3], top = bounds.top - 0.5f, bottom = bounds.bottom + 0.5f;
        for (int i = 0; i < 3; i++) {
            across[i] = ((float)x + 0.5f - corners[i].x) * inward[i].x;
            float edge = corners[i].y - (0.5f + across[i]) * rows_a_unit[i];
            if (rows_a_unit[i] > 0) top = float_max(top, edge);
            if (rows_a_unit[i] < 0) bottom = float_min(bottom, edge);
        }
        Color *column = frame_column(frame, x);
        for (int y = pixel_at(top, frame->height), end = pixel_at(bottom, frame->height); y < end;
             y += LANES) {
            Floats inside = {1, 1, 1, 1};
            for (int i = 0; i < 3; i++)
                inside = floats_min(inside, across[i] + (row_middles(y) - corners[i].y) * inward[i].y);
            blend_rows(column, y, end, color, 0.5f + inside);
        }
    }
}

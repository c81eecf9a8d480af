#include "relief.h"

enum { SAMPLES = 2, HOLLOW_RADIUS = 4 * SAMPLES, SPILL_RADIUS = 5 * SAMPLES, SHADOW_REACH = 12 * SAMPLES };

// What the painter left at each sample. Quantities ride in canvases so that one blur serves them all.
typedef struct {
    Canvas paint;
    Canvas form; // red is height, green is gloss, blue is 1 where it glows
    Canvas glow;
    bool wraps_down;
} Samples;

static Rgb sample(const Canvas *canvas, int x, int y, bool wraps_down) {
    y = wraps_down ? (y + canvas->height) % canvas->height : int_clamp(y, 0, canvas->height - 1);
    return canvas_at(canvas, (x + canvas->width) % canvas->width, y)->color;
}

static Canvas blur_along(Arena *arena, const Canvas *canvas, Cell step, int radius, bool wraps_down) {
    Canvas blurred = canvas_new(arena, canvas->width, canvas->height);
    float total = (float)(radius * radius);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            Rgb sum = {0};
            for (int i = 1 - radius; i < radius; i++) {
                float weight = (float)(radius - int_max(i, -i)) / total;
                sum = rgb_add(sum,
                              rgb_scale(sample(canvas, x + i * step.x, y + i * step.y, wraps_down), weight));
            }
            canvas_at(&blurred, x, y)->color = sum;
        }
    return blurred;
}

static Canvas blur(Arena *arena, const Canvas *canvas, int radius, bool wraps_down) {
    Canvas across = blur_along(arena, canvas, (Cell){1, 0}, radius, wraps_down);
    return blur_along(arena, &across, (Cell){0, 1}, radius, wraps_down);
}

static Samples take_samples(Arena *arena, const Surface *surface, int frame, Cell size) {
    int width = size.x * SAMPLES, height = size.y * SAMPLES;
    Samples samples = {canvas_new(arena, width, height), canvas_new(arena, width, height),
                       canvas_new(arena, width, height), surface->layout == LAYOUT_PLANE};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            Brush b = {.at = vec_scale(cell_middle((Cell){x, y}), 1.0f / SAMPLES),
                       .frame = frame,
                       .variant = surface->variant};
            surface->painter(&b);
            *canvas_at(&samples.paint, x, y) = (Texel){b.color, b.clear ? 0 : 1};
            canvas_at(&samples.form, x, y)->color = (Rgb){b.height, b.gloss, b.glows ? 1 : 0};
            if (b.glows && rgb_peak(b.color) >= GLOW_LEVEL) canvas_at(&samples.glow, x, y)->color = b.color;
        }
    return samples;
}

static float height_at(const Samples *samples, int x, int y) {
    return sample(&samples->form, x, y, samples->wraps_down).r;
}

// How far the point is in the shadow of what stands between it and the light, from 0 to 1.
static float cast_shadow(const Samples *samples, int x, int y) {
    float here = height_at(samples, x, y), shadow = 0;
    for (int step = 2; step <= SHADOW_REACH; step += 2) {
        float distance = (float)step / SAMPLES;
        float rise = (height_at(samples, x - step / 2, y - step) - here) / distance;
        shadow = float_max(shadow, smoothstep(0.6f, 1.5f, rise) * (1 - 0.5f * (float)step / SHADOW_REACH));
    }
    return shadow;
}

static Rgb light_sample(const Samples *samples, int x, int y, float height_around) {
    Rgb form = canvas_at(&samples->form, x, y)->color;
    Vec2 slope = {height_at(samples, x + 1, y) - height_at(samples, x - 1, y),
                  height_at(samples, x, y + 1) - height_at(samples, x, y - 1)};
    slope = vec_scale(slope, SAMPLES / 2.0f / float_max(1, vec_length(slope) / 2));
    // A level surface faces the light by exactly 1, and so keeps the colour that it was given.
    float facing = (1 + 0.55f * slope.x + 0.95f * slope.y) / sqrtf(1 + vec_dot(slope, slope));
    float direct = float_max(facing, 0) * (1 - 0.62f * cast_shadow(samples, x, y));
    float open = 1 - float_clamp((height_around - form.r) * 0.13f, -0.06f, 0.4f);
    Rgb color = rgb_scale(canvas_at(&samples->paint, x, y)->color, (0.4f + 0.6f * direct) * open);
    return rgb_mix(color, (Rgb){0.9f, 0.88f, 0.82f}, 0.55f * form.g * smoothstep(1.1f, 1.42f, direct));
}

static void light_samples(Arena *arena, const Samples *samples) {
    Canvas around = blur(arena, &samples->form, HOLLOW_RADIUS * 2, samples->wraps_down);
    Canvas spill = blur(arena, &samples->glow, SPILL_RADIUS * 2, samples->wraps_down);
    for (int y = 0; y < around.height; y++)
        for (int x = 0; x < around.width; x++) {
            if (canvas_at(&samples->form, x, y)->color.b > 0) continue;
            Rgb lit = light_sample(samples, x, y, canvas_at(&around, x, y)->color.r);
            Rgb spilt = rgb_scale(canvas_at(&spill, x, y)->color, 0.6f);
            canvas_at(&samples->paint, x, y)->color = rgb_matte(rgb_add(lit, spilt));
        }
}

Canvas relief_render(Arena *arena, const Surface *surface, int frame) {
    Cell size = {(int)SIDE, (int)SIDE};
    if (surface->layout == LAYOUT_SKY) size = (Cell){SKY_WIDTH, SKY_HEIGHT};
    if (surface->layout == LAYOUT_BACKDROP) size = (Cell){BACKDROP_WIDTH, BACKDROP_HEIGHT};
    Samples samples = take_samples(arena, surface, frame, size);
    if (surface->layout == LAYOUT_WALL || surface->layout == LAYOUT_PLANE) light_samples(arena, &samples);
    return canvas_shrink(arena, &samples.paint, surface->small ? SAMPLES * 2 : SAMPLES);
}

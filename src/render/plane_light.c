#include "render/plane_light.h"

enum { KNOT_LIMIT = COLUMN_ROOM / 4 + 2 * LANES };

// The rows at which the light is looked up.
typedef struct {
    int count;
    int rows[KNOT_LIMIT];
    Color gains[KNOT_LIMIT], hazes[KNOT_LIMIT];
} Knots;

// Look-ups are about a lightmap texel apart: many rows close by, few near the horizon. Each is at a multiple
// of its spacing, so neighbouring batches agree on them.
static void place_knots(Knots *knots, const Projection *projection, float height, int from, int to) {
    float rows_a_texel = 0.2f / (projection->focal * fabsf(height));
    knots->count = 0;
    for (int y = from & -LANES;;) {
        knots->rows[knots->count++] = y;
        if (y >= ((to + LANES - 1) & -LANES)) break;
        float below = (float)y - projection->horizon, rows = below * below * rows_a_texel;
        int spacing = rows > 32 ? 32 : rows > 16 ? 16 : rows > 8 ? 8 : 4;
        while (spacing > 4 && (y & (spacing - 1) || y + spacing > to)) spacing /= 2;
        y += spacing;
    }
    for (int i = 0; i < LANES; i++) knots->rows[knots->count + i] = to;
}

// lightmap_gain, for each lane.
ALWAYS_INLINE Pixels lightmap_gains(const Lightmap *lightmap, Floats x, Floats y) {
    if (!lightmap->gains) return pixels_splat(GAIN_NEUTRAL);
    float scale = (float)(256 << lightmap->shift);
    Ints across = ints_clamp(ints_of(x * scale) - 128, 0, (lightmap->width - 1) * 256 - 1);
    Ints down = ints_clamp(ints_of(y * scale) - 128, 0, (lightmap->height - 1) * 256 - 1);
    Pixels at = (Pixels)((down >> 8) * lightmap->width + (across >> 8));
    const Color *upper = lightmap->gains, *lower = upper + lightmap->width;
    Halves right = halves_of(across & 255);
    return pixels_mix(pixels_mix(pixels_gather(upper, at), pixels_gather(upper + 1, at), right),
                      pixels_mix(pixels_gather(lower, at), pixels_gather(lower + 1, at), right),
                      halves_of(down & 255));
}

// light_on_plane, for several knots at a time.
static void look_up(Knots *knots, const DrawContext *context, const TraceSpan *span, Vec2 ray, int from,
                    int to) {
    const Light *light = &context->light;
    const Projection *projection = &context->projection;
    PlaneLight kind = light_for_plane(light, span->height, span->is_top);
    const Pixels none = {0};
    for (int i = 0; i < knots->count; i += LANES) {
        // A knot beyond the span would be lit from behind a wall.
        Floats rows =
            floats_of(ints_clamp((Ints)pixels_load((const uint32_t *)knots->rows + i), from, to - 1)) +
            (0.5f - projection->horizon);
        Floats distance = projection->focal * fabsf(span->height) / floats_max(floats_abs(rows), 0.5f);
        distance = -floats_max(-distance, -2 * MAP_SIDE_LIMIT);
        Pixels gain = lightmap_gains(light->lightmap, projection->eye.x + ray.x * distance,
                                     projection->eye.y + ray.y * distance);
        if (span->height < 0) gain = pixels_mix(gain, none, halves_of((Ints)(gain >> 24)));
        if (kind.ambient_share)
            gain = pixels_mix(gain, pixels_splat(kind.ambient), halves_of((Ints){0} + kind.ambient_share));
        if (light->player_light)
            gain = pixels_add(gain, pixels_mix(none, pixels_splat(light->player_light),
                                               halves_of(ints_of(256 * PLAYER_LIGHT_SHARE(distance)))));
        Floats depth = distance * light->fog_density;
        Halves clear = halves_of(ints_of(256 * FOG_FACTOR(depth)));
        pixels_store(knots->gains + i, pixels_mix(none, gain, clear));
        pixels_store(knots->hazes + i, pixels_mix(pixels_splat(light->fog), none, clear));
    }
}

// Blends from one colour to another over 1 << shift rows. It may spill, as the column loops do.
ALWAYS_INLINE void ramp(Color *colors, Color from, Color to, int shift) {
    Pixels start = pixels_splat(from), end = pixels_splat(to);
    Halves even_step = (pixels_even(end) - pixels_even(start)) << (8 - shift);
    Halves odd_step = (pixels_odd(end) - pixels_odd(start)) << (8 - shift);
    Halves even = (pixels_even(start) << 8) + even_step * halves_of(LANE_NUMBERS) + 128,
           odd = (pixels_odd(start) << 8) + odd_step * halves_of(LANE_NUMBERS) + 128;
    for (int y = 0; y < 1 << shift; y += LANES, even += even_step * LANES, odd += odd_step * LANES)
        pixels_store(colors + y, pixels_join(even, odd));
}

void plane_light(DrawContext *context, const TraceSpan *span, Vec2 ray, int from, int to) {
    Knots knots;
    place_knots(&knots, &context->projection, span->height, from, to);
    look_up(&knots, context, span, ray, from, to);
    for (int i = 0; i + 1 < knots.count; i++) {
        int y = knots.rows[i], shift = __builtin_ctz((unsigned)(knots.rows[i + 1] - y));
        ramp(context->rows.gains + y, knots.gains[i], knots.gains[i + 1], shift);
        ramp(context->rows.hazes + y, knots.hazes[i], knots.hazes[i + 1], shift);
    }
}

#include "render/planes.h"

enum { SKY_PAIR_LIMIT = 16 };

// The size of a pixel on the plane, in cells. It is far longer than it is wide toward the horizon,
// and this mean trades a little shimmer for a little blur.
static float footprint(const Projection *projection, float distance) {
    return distance / projection->focal * sqrtf(float_max(2 * distance, 1));
}

void planes_prepare(DrawContext *context) {
    if (context->view->classic || (render_map_is_flat(context->render_map) && !context->light.shades)) return;
    Rows *rows = &context->rows;
    const Projection *projection = &context->projection;
    for (int y = projection->height; y >= 0; y--) {
        float distance = float_min(projection_row_distance(projection, y), 2 * MAP_SIDE_LIMIT);
        rows->distances[y] = (uint32_t)(int)(distance * 65536);
        rows->cues[y] = light_depth_cue(&context->light, distance);
        rows->hazes[y] = rows->cues[y].haze;
        int texels = (int)float_clamp(1.6f / footprint(projection, distance), 1, 1 << (FOOTPRINT_BANDS - 1));
        rows->bands[y] = (uint8_t)(31 - __builtin_clz((unsigned)texels));
        bool continues = y < projection->height && rows->bands[y] == rows->bands[y + 1];
        rows->band_ends[y] = continues ? rows->band_ends[y + 1] : (uint16_t)(y + 1);
    }
}

static Color gain_in_row(const DrawContext *context, Vec2 ray, int y) {
    float distance = (float)(int)context->rows.distances[y] * (1.0f / 65536);
    Vec2 place = vec_add(context->projection.eye, vec_scale(ray, distance));
    return light_on_plane(&context->light, place, context->rows.cues[y],
                          (float)y >= context->projection.horizon)
        .gain;
}

// Blends from one gain to another over 1 << shift rows.
static void ramp(Color *gains, Color from, Color to, int shift) {
    const Halves lanes = {0, 0, 1, 1, 2, 2, 3, 3};
    Pixels start = pixels_splat(from), end = pixels_splat(to);
    Halves even_step = (pixels_even(end) - pixels_even(start)) << (8 - shift);
    Halves odd_step = (pixels_odd(end) - pixels_odd(start)) << (8 - shift);
    Halves even = (pixels_even(start) << 8) + even_step * lanes + 128,
           odd = (pixels_odd(start) << 8) + odd_step * lanes + 128;
    for (int y = 0; y < 1 << shift; y += LANES, even += even_step * LANES, odd += odd_step * LANES)
        pixels_store(gains + y, pixels_join(even, odd));
}

void planes_light(DrawContext *context, Vec2 ray, int from, int to) {
    if (from >= to) return;
    Color gain = gain_in_row(context, ray, from);
    // Look-ups are about a lightmap texel apart: many rows close by, few near the horizon.
    float spacing = 0.4f / context->projection.focal;
    for (int y = from; y < to;) {
        float below = (float)y - context->projection.horizon, rows = below * below * spacing;
        int shift = 2 + (rows > 8) + (rows > 16) + (rows > 32);
        while (shift > 2 && y + (1 << shift) > to) shift--;
        Color next = gain_in_row(context, ray, int_min(y + (1 << shift), to - 1));
        ramp(context->rows.gains + y, gain, next, shift);
        gain = next;
        y += 1 << shift;
    }
}

// A place on the plane is kept in 32 bits a cell, so overflow does the wrapping.
typedef struct {
    Pixels eye_x, eye_y, ray_x, ray_y;
} PlaneRay;

static uint32_t cell_fraction(float place) {
    return (uint32_t)(int)((place - floorf(place)) * (1 << 24)) << 8;
}

ALWAYS_INLINE void draw_band(const Rows *rows, const PlaneRay *ray, const Color *texels, int side_shift,
                             Color *column, int from, int to, bool shades) {
    // A side of one texel would need a shift by 32; the masks see to it instead.
    int y_shift = int_min(32 - side_shift, 31), x_shift = int_min(32 - 2 * side_shift, 31);
    uint32_t y_mask = (1u << side_shift) - 1, x_mask = y_mask << side_shift;
    for (int y = from; y < to; y += LANES) {
        Pixels distance = pixels_load(rows->distances + y);
        Pixels across = (ray->eye_x + ray->ray_x * distance) >> x_shift & x_mask;
        Pixels down = (ray->eye_y + ray->ray_y * distance) >> y_shift & y_mask;
        Pixels pixels = pixels_gather(texels, across | down);
        if (shades) pixels = shade_texels(pixels, pixels_load(rows->gains + y), pixels_load(rows->hazes + y));
        pixels_store(column + y, pixels);
    }
}

static void draw_flat(const DrawContext *context, Color color, Color *column, int from, int to) {
    const Rows *rows = &context->rows;
    if (!context->light.shades)
        column_fill(column, from, to, color);
    else
        for (int y = from; y < to; y += LANES)
            pixels_store(column + y, shade_texels(pixels_splat(color), pixels_load(rows->gains + y),
                                                  pixels_load(rows->hazes + y)));
}

void planes_draw(const DrawContext *context, const Plane *plane, Color *column, Vec2 ray, int from, int to) {
    const Texture *texture = plane->material.texture;
    if (plane->flat) {
        draw_flat(context, texture->levels[0].texels[0], column, from, to);
        return;
    }
    const Rows *rows = &context->rows;
    PlaneRay plane_ray = {pixels_splat(cell_fraction(context->projection.eye.x)),
                          pixels_splat(cell_fraction(context->projection.eye.y)),
                          pixels_splat((uint32_t)(int)(ray.x * 65536)),
                          pixels_splat((uint32_t)(int)(ray.y * 65536))};
    int finest = texture->level_count - 1, frame = material_frame(&plane->material, context->seconds);
    while (from < to) {
        int end = int_min(rows->band_ends[from], to), side_shift = int_min(rows->bands[from], finest);
        const Color *texels = mip_column(&texture->levels[finest - side_shift], frame, 0);
        if (context->light.shades)
            draw_band(rows, &plane_ray, texels, side_shift, column, from, end, true);
        else
            draw_band(rows, &plane_ray, texels, side_shift, column, from, end, false);
        from = end;
    }
}

// Bright colours count for more, so that lamps and screens stand out, as on a real polished floor.
void planes_reflect(Color *column, int wall_foot, float wall_height, int from, int to) {
    const int strongest = 190 << 8;
    int length = (int)float_min(wall_height, (float)(wall_foot - LANES));
    if (length < LANES) return;
    int fading = strongest / length;
    Halves strength = (Halves){0} + (uint16_t)(strongest - fading * (from - wall_foot));
    for (int y = from, end = int_min(to, wall_foot + length); y < end;
         y += LANES, strength -= (uint16_t)(fading * LANES)) {
        Pixels wall = pixels_load(column + 2 * wall_foot - y - LANES);
        wall = __builtin_shufflevector(wall, wall, 3, 2, 1, 0);
        Halves even = pixels_even(wall), odd = pixels_odd(wall), share = strength >> 8;
        Pixels mirrored =
            pixels_join((even * (even / 2 + 128) >> 8) * share, (odd * (odd / 2 + 128) >> 8) * share);
        pixels_store(column + y, pixels_add(pixels_load(column + y), mirrored));
    }
}

// A picture that is no panorama goes round an even number of times, every other one mirrored, so that it has
// no seam.
static int sky_repeats(const Mip *mip) {
    if (mip->width >= 2 * mip->height) return 1;
    return 2 * int_min((int)(PI * (float)mip->height / (float)mip->width + 0.5f), SKY_PAIR_LIMIT);
}

// The sky is a cylinder round the eye, as high as square texels make it.
SkyColumn planes_sky_column(const Material *sky, const Projection *projection, Vec2 ray, float seconds) {
    const Mip *mip = sky->texture->levels;
    int repeats = sky_repeats(mip);
    float height = projection->focal * vec_length(ray) * 2 * PI * (float)mip->height / (float)mip->width;
    int turned = angle_of(ray) * repeats, across = turned % ANGLE_TURN;
    if (repeats > 1) {
        // Its top row is not plain, as a panorama's is, so it must reach as high as the player can look.
        height = float_max(height / (float)repeats, projection->focal * vec_length(ray));
        mip = texture_level(sky->texture, 1.5f * projection->focal);
        if (turned / ANGLE_TURN % 2) across = ANGLE_TURN - 1 - across;
    }
    int x = mip_column_at(mip, (float)across / ANGLE_TURN);
    return (SkyColumn){mip_column(mip, material_frame(sky, seconds), x),
                       mip->height,
                       {projection->horizon - height, height}};
}

void planes_draw_sky(const DrawContext *context, Color *column, Vec2 ray, int from, int to) {
    SkyColumn sky = planes_sky_column(&context->render_map->sky, &context->projection, ray, context->seconds);
    int top = int_max(pixel_at(sky.extent.top, to), from);
    int horizon = int_max(pixel_at(context->projection.horizon, to), top);
    if (from < top) column_fill(column, from, top, sky.texels[0]);
    column_stretch(column, top, horizon, sky.texels, sky.count, sky.extent);
    if (horizon < to) column_fill(column, horizon, to, sky.texels[sky.count - 1]);
}

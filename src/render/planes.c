#include "render/planes.h"

#include "render/plane_light.h"

// A mipmap level is chosen for this many rows at a time, whatever the width of a vector.
enum { BAND_ROWS = WIDEST_LANES };

// The size of a pixel on the plane, in cells. It is far longer than it is wide toward the horizon,
// and this mean trades a little shimmer for a little blur.
static float footprint(const Projection *projection, float distance) {
    return distance / projection->focal * sqrtf(float_max(2 * distance, 1));
}

void planes_prepare(DrawContext *context) {
    if (context->view->classic || (render_map_is_flat(context->render_map) && !context->light.shades)) return;
    Rows *rows = &context->rows;
    const Projection projection = context->projection;
    for (int y = 0; y < projection.height + BAND_ROWS; y++)
        rows->distances[y] =
            (uint32_t)(int)(float_min(projection_row_distance(&projection, y), 2 * MAP_SIDE_LIMIT) * 65536);
    for (int y = 0; y < projection.height; y += BAND_ROWS)
        rows->details[y / BAND_ROWS] =
            1.6f / footprint(&projection, projection_row_distance(&projection, y + BAND_ROWS / 2));
}

// A place on the plane is kept in 32 bits a cell, so overflow does the wrapping.
static uint32_t cell_fraction(float place) {
    return (uint32_t)(int)((place - floorf(place)) * (1 << 24)) << 8;
}

// One span of a batch. The factor of the plane's height is folded into the rays.
typedef struct {
    const Rows *rows;
    const Batch *batch;
    const Texture *texture;
    int frame;
    float inverse_factor;
    uint32_t eye_x, eye_y, ray_x, ray_y; // the first ray, in 16.16
    uint32_t turn_x, turn_y;             // from one ray to the next, in 8.24
} PlaneJob;

typedef enum { SHADING_NONE, SHADING_LIT, SHADING_GLOWING, SHADING_LIT_COLOR } Shading;

// One vector's rows in every column. They share their distances and their light, and a texel's place is the
// last column's plus a step. Where `is_ragged`, rows above a column's span or below the frame are left as
// they are.
ALWAYS_INLINE void draw_block(const PlaneJob *job, int y, Shading shading, bool is_ragged) {
    const Batch *batch = job->batch;
    int finest = job->texture->level_count - 1;
    int side_shift = int_min(
        31 - __builtin_clz(
                 (unsigned)(int)float_min(job->rows->details[y / BAND_ROWS] * job->inverse_factor, 4096) | 1),
        finest);
    const Color *texels = mip_column(&job->texture->levels[finest - side_shift], job->frame, 0);
    // A side of one texel would need a shift by 32, so there every place is 0.
    uint32_t any = side_shift ? ~0u : 0, across_mask = ((1u << side_shift) - 1) << side_shift;
    int down_shift = (32 - side_shift) & 31, across_shift = (32 - 2 * side_shift) & 31;
    Pixels distance = pixels_load(job->rows->distances + y) & any;
    Pixels across = job->eye_x + job->ray_x * distance, across_step = job->turn_x * (distance >> 8);
    Pixels down = (job->eye_y & any) + job->ray_y * distance, down_step = job->turn_y * (distance >> 8);
    Pixels gain = {0}, haze = {0};
    if (shading != SHADING_NONE)
        gain = pixels_load(job->rows->gains + y), haze = pixels_load(job->rows->hazes + y);
    Pixels pixels = shade_texels(pixels_splat(*texels), gain, haze);
    Ints rows = LANE_NUMBERS + y;
    Color *at = batch->pixels + y;
    ptrdiff_t pitch = batch->pitch;
    for (int i = 0, count = batch->count; i < count;
         i++, at += pitch, across += across_step, down += down_step) {
        if (shading != SHADING_LIT_COLOR)
            pixels = pixels_gather(texels, (across >> across_shift & across_mask) | down >> down_shift);
        if (shading == SHADING_LIT) pixels = pixels_add(pixels_amplify(pixels, gain_of(gain)), haze);
        if (shading == SHADING_GLOWING) pixels = shade_texels(pixels, gain, haze);
        Pixels inside =
            is_ragged ? (Pixels)((rows >= batch->from[i]) & (rows < (int)pitch)) : pixels_splat(~0u);
        pixels_store(at, is_ragged ? (pixels & inside) | (pixels_load(at) & ~inside) : pixels);
    }
}

// Rows below a column's span are drawn too; the spans that follow cover them.
ALWAYS_INLINE void draw_blocks(const PlaneJob *job, int top, int lowest_top, int foot, Shading shading) {
    int y = top & -LANES, whole_end = int_min(foot, job->batch->pitch & -LANES);
    for (; y < lowest_top && y < foot; y += LANES) draw_block(job, y, shading, true);
    for (; y < whole_end; y += LANES) draw_block(job, y, shading, false);
    if (y < foot) draw_block(job, y, shading, true);
}

static void fill_columns(const Batch *batch, Color color) {
    for (int i = 0; i < batch->count; i++) {
        Spill spill;
        spill_save(&spill, batch, i, batch->to[i]);
        column_fill(batch_column(batch, i), batch->from[i], batch->to[i], color);
        spill_undo(&spill);
    }
}

void planes_draw(DrawContext *context, const TraceSpan *span, const Batch *batch) {
    const Plane *plane = span->plane;
    const Texture *texture = plane->material.texture;
    bool shades = context->light.shades;
    if (plane->flat && !shades) {
        fill_columns(batch, texture->levels[0].texels[0]);
        return;
    }
    int top = batch->pitch, lowest_top = 0, foot = 0;
    for (int i = 0; i < batch->count; i++) {
        top = int_min(top, batch->from[i]);
        lowest_top = int_max(lowest_top, batch->from[i]);
        foot = int_max(foot, batch->to[i]);
    }
    if (top >= foot) return;
    const Projection *projection = &context->projection;
    float factor = fabsf(span->height) / EYE_HEIGHT;
    Vec2 ray = vec_scale(batch->rays[0], factor * 65536),
         turn = vec_scale(projection->right, factor * (1 << 24) / projection->focal);
    PlaneJob job = {&context->rows,
                    batch,
                    texture,
                    material_frame(&plane->material, context->seconds),
                    1 / factor,
                    cell_fraction(projection->eye.x),
                    cell_fraction(projection->eye.y),
                    (uint32_t)(int64_t)ray.x,
                    (uint32_t)(int64_t)ray.y,
                    (uint32_t)(int64_t)turn.x,
                    (uint32_t)(int64_t)turn.y};
    if (shades) plane_light(context, span, batch->rays[batch->count / 2], top, foot);
    if (!shades)
        draw_blocks(&job, top, lowest_top, foot, SHADING_NONE);
    else if (plane->flat)
        draw_blocks(&job, top, lowest_top, foot, SHADING_LIT_COLOR);
    else if (texture->glows)
        draw_blocks(&job, top, lowest_top, foot, SHADING_GLOWING);
    else
        draw_blocks(&job, top, lowest_top, foot, SHADING_LIT);
}

// The image is of the wall's first storey. Its last vector must not be read from above the column.
void mirror_set(Mirror *mirror, const DrawContext *context, const TraceSpan *wall, const Batch *batch) {
    mirror->height =
        context->render_map->has_gloss && wall->foot.height == wall[1].height ? wall->foot.height : NAN;
    float storey = float_min(wall->face.top - wall->foot.height, 1) * context->projection.focal;
    for (int i = 0; i < batch->count && !isnan(mirror->height); i++) {
        mirror->feet[i] = batch->to[i];
        mirror->lengths[i] = (int)float_min(storey * line_inverse_distance(wall->face.line, batch->rays[i]),
                                            (float)(batch->to[i] - WIDEST_LANES));
    }
}

// Bright colours count for more, so that lamps and screens stand out, as on a real polished floor.
static void reflect(Color *column, int foot, int length, int from, int to) {
    const int strongest = 190 << 8;
    int fading = strongest / length, end = int_min(to, foot + length);
    Ints strengths = strongest - fading * (from - foot + LANE_NUMBERS);
    for (int y = from; y < end; y += LANES, strengths -= fading * LANES) {
        Pixels wall = pixels_reverse(pixels_load(column + 2 * foot - y - LANES));
        Ints strength = (strengths >> 8) & (LANE_NUMBERS < end - y);
        Halves even = pixels_even(wall), odd = pixels_odd(wall), share = halves_of(strength);
        Pixels mirrored =
            pixels_join((even * (even / 2 + 128) >> 8) * share, (odd * (odd / 2 + 128) >> 8) * share);
        pixels_store(column + y, pixels_add(pixels_load(column + y), mirrored));
    }
}

void planes_reflect(const DrawContext *context, const Mirror *mirror, const Batch *batch) {
    for (int i = 0; i < batch->count && !context->view->classic; i++)
        if (mirror->lengths[i] >= 4)
            reflect(batch_column(batch, i), mirror->feet[i], mirror->lengths[i], batch->from[i],
                    batch->to[i]);
}

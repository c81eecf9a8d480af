#include "render/solids.h"

#include "render/planes.h"

// Rays start this many columns apart, and more are cast only between two that differ.
enum { RAY_SPACING = 32 };
// The light on floors and ceilings is worked out about this many times across the frame.
enum { LIGHT_COLUMNS = 240 };

typedef float Floats __attribute__((vector_size(16)));

// Lighting texels, not pixels, is less work wherever a wall is magnified.
static void light_wall_texels(LitColumn *lit, int count, Shade shade, float shadow) {
    Pixels gain = pixels_splat(shade.gain), haze = pixels_splat(shade.haze);
    Floats off_middle = ((Floats){0.5f, 1.5f, 2.5f, 3.5f} + (float)lit->from) * (2 / (float)count) - 1;
    for (int y = lit->from; y < lit->to; y += LANES, off_middle += 2 * LANES / (float)count) {
        Floats square = off_middle * off_middle;
        // Adding 2 to the 23rd leaves the whole part in the low bits, for less than a conversion costs in
        // wasm.
        Pixels share = (Pixels)(255 + 0x1p23f - square * (square + 0.5f) * (170 * shadow)) << 24;
        pixels_store(lit->texels + y, shade_texels(pixels_load(lit->source + y),
                                                   pixels_fade(gain, pixels_alpha(share)), haze));
    }
}

static const Color *lit_wall_column(Stage *stage, const Face *wall, Vec2 ray, float distance,
                                    const Color *source, int count, int from, int to) {
    LitColumn *lit = &stage->lit;
    if (lit->source == source && lit->from <= from && lit->to >= to) return lit->texels;
    lit->source = source;
    // The margin covers rounding, and lets the next columns share these texels.
    lit->from = int_max(from - 2, 0);
    lit->to = int_min(to + 2, count);
    light_wall_texels(lit, count,
                      light_on_wall(&stage->light, stage->lens.eye, ray, wall->line.axis, distance),
                      stage->scenery->wall_shadow);
    return lit->texels;
}

// Holes in a wall show the sky, which makes battlements and windows onto the night.
static void draw_wall_against_sky(Stage *stage, const Face *wall, Color *column, Vec2 ray, float distance,
                                  const Color *texels, int count, Extent extent) {
    const Lens *lens = &stage->lens;
    planes_draw_sky(stage, column, ray, pixel_at(extent.top, lens->height),
                    pixel_at(extent.top + extent.height, lens->height));
    Shade shade = light_on_wall(&stage->light, lens->eye, ray, wall->line.axis, distance);
    layer_make(&stage->pane_layer, texels, count, extent, shade, lens->height);
    layer_lay(&stage->pane_layer, column);
}

ALWAYS_INLINE void draw_wall(Stage *stage, const Face *wall, Color *column, Vec2 ray, float distance,
                             Extent extent, int from, int to) {
    if (from >= to) return;
    const Texture *texture = wall->skin->texture;
    const Mip *mip = texture->levels;
    int frame = 0;
    if (!stage->view->classic) {
        // A wall seen at a glancing angle is squeezed sideways, and needs a coarser level than its height
        // does.
        float squeeze = fabsf(wall->line.axis == AXIS_X ? ray.x : ray.y);
        mip = texture_level(texture, extent.height * float_min(2.5f * squeeze, 1));
        frame = skin_frame(wall->skin, stage->seconds);
    }
    const Color *texels = mip_column(mip, frame, mip_column_at(mip, face_across(wall, ray, distance)));
    if (texture->has_holes && stage->scenery->sky.texture && !stage->view->classic) {
        draw_wall_against_sky(stage, wall, column, ray, distance, texels, mip->height, extent);
        return;
    }
    if (stage->light.shades)
        texels = lit_wall_column(stage, wall, ray, distance, texels, mip->height,
                                 column_texel(from, mip->height, extent),
                                 column_texel(to - 1, mip->height, extent) + 1);
    column_stretch(column, from, to, texels, mip->height, extent);
}

static const Ground *ground_before(const Trace *trace, int seam) {
    return seam == 0 ? trace->ground : trace->seams[seam - 1].beyond;
}

static void draw_ceilings(const Stage *stage, const Trace *trace, Color *column, Vec2 ray, int wall_top) {
    for (int i = 0, from = 0; from < wall_top; i++) {
        const Ground *ground = ground_before(trace, i);
        // Only the floor changes at many seams.
        for (; i < trace->seam_count; i++) {
            const Ground *next = trace->seams[i].beyond;
            if (next->open_air != ground->open_air ||
                (!next->open_air && next->ceiling.skin.texture != ground->ceiling.skin.texture))
                break;
        }
        int to =
            i == trace->seam_count
                ? wall_top
                : pixel_at(lens_wall(&stage->lens, line_nearness(trace->seams[i].line, ray)).top, wall_top);
        if (to <= from) continue;
        if (ground->open_air)
            planes_draw_sky(stage, column, ray, from, to);
        else
            planes_draw(stage, &ground->ceiling, column, ray, from, to);
        from = to;
    }
}

static void draw_floors(const Stage *stage, const Trace *trace, Color *column, Vec2 ray, int wall_foot) {
    const Lens *lens = &stage->lens;
    for (int i = trace->seam_count, from = wall_foot; from < lens->height; i--) {
        const Plane *floor = &ground_before(trace, i)->floor;
        while (i > 0 && ground_before(trace, i - 1)->floor.skin.texture == floor->skin.texture) i--;
        int to = lens->height;
        if (i > 0) {
            Extent seam = lens_wall(lens, line_nearness(trace->seams[i - 1].line, ray));
            to = pixel_at(seam.top + seam.height, lens->height);
        }
        if (to <= from) continue;
        planes_draw(stage, floor, column, ray, from, to);
        from = to;
    }
}

static bool has_roof(const Trace *trace) {
    for (int i = 0; i <= trace->seam_count; i++)
        if (!ground_before(trace, i)->open_air) return true;
    return false;
}

static void light_planes(Stage *stage, const Trace *trace, int left, int right) {
    const Lens *lens = &stage->lens;
    float farthest = float_min(line_nearness(trace->wall.line, lens_ray(lens, left)),
                               line_nearness(trace->wall.line, lens_ray(lens, right - 1)));
    Extent wall = lens_wall(lens, farthest);
    Vec2 ray = lens_ray(lens, (left + right) / 2);
    if (has_roof(trace)) planes_light(stage, ray, 0, pixel_at(wall.top, lens->height));
    planes_light(stage, ray, pixel_at(wall.top + wall.height, lens->height), lens->height);
}

ALWAYS_INLINE void draw_columns(Stage *stage, const Trace *trace, int left, int right, bool flat) {
    const Lens lens = stage->lens;
    const Map *map = stage->scenery->map;
    for (int x = left; x < right; x++) {
        Color *column = frame_column(stage->frame, x);
        Vec2 ray = lens_ray(&lens, x);
        float nearness = line_nearness(trace->wall.line, ray), distance = 1 / nearness;
        Extent wall = lens_wall(&lens, nearness);
        int top = pixel_at(wall.top, lens.height), foot = pixel_at(wall.top + wall.height, lens.height);
        if (flat)
            column_fill(column, 0, top, map->ceiling);
        else
            draw_ceilings(stage, trace, column, ray, top);
        draw_wall(stage, &trace->wall, column, ray, distance, wall, top, foot);
        if (flat)
            column_fill(column, foot, lens.height, map->floor);
        else
            draw_floors(stage, trace, column, ray, foot);

        stage->depths[x] = distance;
        stage->pane_counts[x] = (uint8_t)trace->pane_count;
        for (int i = 0; i < trace->pane_count; i++) stage->panes[x][i] = trace->panes[i];
    }
}

// Draws neighbouring columns that share a trace.
static void draw_strip(Stage *stage, const Trace *trace, int left, int right) {
    bool flat = trace->seam_count == 0 && ground_is_flat(trace->ground) && !stage->light.shades;
    if (flat || stage->view->classic) {
        draw_columns(stage, trace, left, right, true);
        return;
    }
    stage->lit.source = NULL;
    int width = int_max(stage->lens.width / LIGHT_COLUMNS, 4);
    for (int x = left; x < right; x += width) {
        int end = int_min(x + width, right);
        if (stage->light.shades) light_planes(stage, trace, x, end);
        draw_columns(stage, trace, x, end, false);
    }
}

void solids_draw(Stage *stage) {
    // Rays cast ahead of the column that is known, nearest last. Each halves a gap, so few are ever held.
    enum { AHEAD_LIMIT = 8 };
    Trace traces[AHEAD_LIMIT + 1], *known = &traces[AHEAD_LIMIT], *ahead[AHEAD_LIMIT];
    int ahead_x[AHEAD_LIMIT], held = 0, width = stage->lens.width, known_x = 0, strip_start = 0;
    for (int i = 0; i < AHEAD_LIMIT; i++) ahead[i] = &traces[i];

    planes_prepare(stage);
    trace_cast(known, stage->scenery, stage->world, stage->view, lens_ray(&stage->lens, 0));
    while (known_x < width - 1) {
        bool same = held > 0 && trace_equal(known, ahead[held - 1]);
        if (held == 0 || (!same && ahead_x[held - 1] > known_x + 1)) {
            ahead_x[held] =
                held == 0 ? int_min(known_x + RAY_SPACING, width - 1) : (known_x + ahead_x[held - 1]) / 2;
            trace_cast(ahead[held], stage->scenery, stage->world, stage->view,
                       lens_ray(&stage->lens, ahead_x[held]));
            held++;
            continue;
        }
        known_x = ahead_x[--held];
        if (same) continue;
        draw_strip(stage, known, strip_start, known_x);
        strip_start = known_x;
        Trace *spent = known;
        known = ahead[held];
        ahead[held] = spent;
    }
    draw_strip(stage, known, strip_start, width);
}

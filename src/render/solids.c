#include "render/solids.h"

#include "render/planes.h"
#include "render/walls.h"

// Rays start this many columns apart, and more are cast only between two that differ.
enum { RAY_SPACING = 32 };
// The light on floors and ceilings is worked out about this many times across the frame.
enum { LIGHT_COLUMNS = 240, BATCH_LIMIT = 32 };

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
                (!next->open_air && !plane_equal(&next->ceiling, &ground->ceiling)))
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

static void draw_floors(const Stage *stage, const Trace *trace, const Slice *slice, Color *column) {
    Vec2 ray = slice->ray;
    int wall_foot = slice->stretch.to;
    const Lens *lens = &stage->lens;
    for (int i = trace->seam_count, from = wall_foot; from < lens->height; i--) {
        const Plane *floor = &ground_before(trace, i)->floor;
        while (i > 0 && plane_equal(&ground_before(trace, i - 1)->floor, floor)) i--;
        int to = lens->height;
        if (i > 0) {
            Extent seam = lens_wall(lens, line_nearness(trace->seams[i - 1].line, ray));
            to = pixel_at(seam.top + seam.height, lens->height);
        }
        if (to <= from) continue;
        planes_draw(stage, floor, column, ray, from, to);
        if (floor->glossy) planes_reflect(column, wall_foot, slice->extent.height, from, to);
        from = to;
    }
}

static bool has_roof(const Trace *trace) {
    for (int i = 0; i <= trace->seam_count; i++)
        if (!ground_before(trace, i)->open_air) return true;
    return false;
}

static void light_planes(Stage *stage, const Trace *trace, const Slice *slices, int count) {
    const Slice *last = slices + count - 1, *farthest = slices->distance > last->distance ? slices : last;
    if (has_roof(trace)) planes_light(stage, slices[count / 2].ray, 0, farthest->stretch.from);
    planes_light(stage, slices[count / 2].ray, farthest->stretch.to, stage->lens.height);
}

static void draw_flat_columns(const Stage *stage, const Slice *slices, int left, int right) {
    Color ceiling = stage->scenery->map->ceiling, floor = stage->scenery->map->floor;
    int height = stage->lens.height;
    Color *column = frame_column(stage->frame, left);
    for (const Slice *slice = slices; slice < slices + (right - left); slice++, column += height) {
        column_fill(column, 0, slice->stretch.from, ceiling);
        stretch_draw(&slice->stretch, column, slice->texels);
        column_fill(column, slice->stretch.to, height, floor);
    }
}

static void draw_columns(Stage *stage, const Trace *trace, const Slice *slices, int left, int right) {
    if (stage->light.shades) light_planes(stage, trace, slices, right - left);
    for (int x = left; x < right; x++) {
        const Slice *slice = &slices[x - left];
        Color *column = frame_column(stage->frame, x);
        draw_ceilings(stage, trace, column, slice->ray, slice->stretch.from);
        walls_draw(stage, &trace->wall, slice, column);
        draw_floors(stage, trace, slice, column);
    }
}

// Draws neighbouring columns that share a trace.
static void draw_strip(Stage *stage, const Trace *trace, int left, int right) {
    bool flat = stage->view->classic ||
                (trace->seam_count == 0 && ground_is_flat(trace->ground) && !stage->light.shades);
    int batch =
        stage->light.shades ? int_clamp(stage->lens.width / LIGHT_COLUMNS, 4, BATCH_LIMIT) : BATCH_LIMIT;
    stage->lit.source = NULL;
    for (int x = left; x < right; x += batch) {
        int end = int_min(x + batch, right);
        Slice slices[BATCH_LIMIT];
        walls_plan(stage, &trace->wall, slices, x, end);
        if (flat)
            draw_flat_columns(stage, slices, x, end);
        else
            draw_columns(stage, trace, slices, x, end);
    }
    for (int x = left; x < right && !stage->view->classic; x++) {
        stage->pane_counts[x] = (uint8_t)trace->pane_count;
        for (int i = 0; i < trace->pane_count; i++) stage->panes[x][i] = trace->panes[i];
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

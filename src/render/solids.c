#include "render/solids.h"

#include "render/planes.h"
#include "render/walls.h"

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
    stage->lit.source = NULL; // or one texel of a small picture would carry its light across the wall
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

// A ray that is cast ahead of the columns drawn so far. Only the first few may be guesses; each of the
// others halves a gap, so that they cannot pile up.
enum { GUESS_LIMIT = 4, PROBE_LIMIT = GUESS_LIMIT + 14 };

typedef struct {
    int x;
    Trace *trace;
} Probe;

// The likeliest column for the picture to change, before the one that is known to differ.
static int next_probe(const Stage *stage, Probe known, int differing, int probes) {
    int guess = int_max(face_last_column(&known.trace->wall, &stage->lens), known.x + 1);
    return guess < differing && probes < GUESS_LIMIT ? guess : (known.x + differing) / 2;
}

void solids_draw(Stage *stage) {
    Trace traces[PROBE_LIMIT + 1];
    Probe known = {0, &traces[PROBE_LIMIT]}, probes[PROBE_LIMIT]; // the nearest is last
    int count = 0, width = stage->lens.width, drawn = 0;
    for (int i = 0; i < PROBE_LIMIT; i++) probes[i].trace = &traces[i];

    planes_prepare(stage);
    trace_cast(known.trace, stage->scenery, stage->world, stage->view, lens_ray(&stage->lens, 0));
    while (known.x < width - 1) {
        Probe *ahead = count > 0 ? &probes[count - 1] : NULL;
        if (ahead && trace_equal(known.trace, ahead->trace)) {
            known.x = ahead->x;
            count--;
        } else if (ahead && ahead->x == known.x + 1) {
            draw_strip(stage, known.trace, drawn, ahead->x);
            drawn = ahead->x;
            Probe spent = known;
            known = *ahead;
            probes[--count] = spent;
        } else {
            probes[count].x = next_probe(stage, known, ahead ? ahead->x : width, count);
            trace_cast(probes[count].trace, stage->scenery, stage->world, stage->view,
                       lens_ray(&stage->lens, probes[count].x));
            count++;
        }
    }
    draw_strip(stage, known.trace, drawn, width);
}

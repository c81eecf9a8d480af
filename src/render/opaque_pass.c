#include "render/opaque_pass.h"

#include "render/planes.h"
#include "render/walls.h"

// The light on floors and ceilings is worked out about this many times across the frame.
enum { LIGHT_COLUMNS = 240, BATCH_LIMIT = 32 };

static const Ground *ground_before(const Trace *trace, int boundary) {
    return boundary == 0 ? trace->ground : trace->boundaries[boundary - 1].beyond;
}

static void draw_ceilings(const DrawContext *context, const Trace *trace, Color *column, Vec2 ray,
                          int wall_top) {
    for (int i = 0, from = 0; from < wall_top; i++) {
        const Ground *ground = ground_before(trace, i);
        // Only the floor changes at many boundaries.
        for (; i < trace->boundary_count; i++) {
            const Ground *next = trace->boundaries[i].beyond;
            if (next->open_sky != ground->open_sky ||
                (!next->open_sky && !plane_equal(&next->ceiling, &ground->ceiling)))
                break;
        }
        int to = i == trace->boundary_count
                     ? wall_top
                     : pixel_at(projection_wall(&context->projection,
                                                line_inverse_distance(trace->boundaries[i].line, ray))
                                    .top,
                                wall_top);
        if (to <= from) continue;
        if (ground->open_sky)
            planes_draw_sky(context, column, ray, from, to);
        else
            planes_draw(context, &ground->ceiling, column, ray, from, to);
        from = to;
    }
}

static void draw_floors(const DrawContext *context, const Trace *trace, const Slice *slice, Color *column) {
    Vec2 ray = slice->ray;
    int wall_foot = slice->stretch.to;
    const Projection *projection = &context->projection;
    for (int i = trace->boundary_count, from = wall_foot; from < projection->height; i--) {
        const Plane *floor = &ground_before(trace, i)->floor;
        while (i > 0 && plane_equal(&ground_before(trace, i - 1)->floor, floor)) i--;
        int to = projection->height;
        if (i > 0) {
            Extent boundary =
                projection_wall(projection, line_inverse_distance(trace->boundaries[i - 1].line, ray));
            to = pixel_at(boundary.top + boundary.height, projection->height);
        }
        if (to <= from) continue;
        planes_draw(context, floor, column, ray, from, to);
        if (floor->glossy) planes_reflect(column, wall_foot, slice->extent.height, from, to);
        from = to;
    }
}

static bool has_roof(const Trace *trace) {
    for (int i = 0; i <= trace->boundary_count; i++)
        if (!ground_before(trace, i)->open_sky) return true;
    return false;
}

static void light_planes(DrawContext *context, const Trace *trace, const Slice *slices, int count) {
    const Slice *last = slices + count - 1, *farthest = slices->distance > last->distance ? slices : last;
    if (has_roof(trace)) planes_light(context, slices[count / 2].ray, 0, farthest->stretch.from);
    planes_light(context, slices[count / 2].ray, farthest->stretch.to, context->projection.height);
}

static void draw_flat_columns(const DrawContext *context, const Slice *slices, int left, int right) {
    Color ceiling = context->render_map->map->ceiling, floor = context->render_map->map->floor;
    int height = context->projection.height;
    Color *column = frame_column(context->frame, left);
    for (const Slice *slice = slices; slice < slices + (right - left); slice++, column += height) {
        column_fill(column, 0, slice->stretch.from, ceiling);
        stretch_draw(&slice->stretch, column, slice->texels);
        column_fill(column, slice->stretch.to, height, floor);
    }
}

static void draw_columns(DrawContext *context, const Trace *trace, const Slice *slices, int left, int right) {
    context->lit.source = NULL; // or one texel of a small picture would carry its light across the wall
    if (context->light.shades) light_planes(context, trace, slices, right - left);
    for (int x = left; x < right; x++) {
        const Slice *slice = &slices[x - left];
        Color *column = frame_column(context->frame, x);
        draw_ceilings(context, trace, column, slice->ray, slice->stretch.from);
        walls_draw(context, &trace->wall, slice, column);
        draw_floors(context, trace, slice, column);
    }
}

// Draws neighbouring columns that share a trace.
static void draw_strip(DrawContext *context, const Trace *trace, int left, int right) {
    bool flat = context->view->classic ||
                (trace->boundary_count == 0 && ground_is_flat(trace->ground) && !context->light.shades);
    int batch = context->light.shades ? int_clamp(context->projection.width / LIGHT_COLUMNS, 4, BATCH_LIMIT)
                                      : BATCH_LIMIT;
    for (int x = left; x < right; x += batch) {
        int end = int_min(x + batch, right);
        Slice slices[BATCH_LIMIT];
        walls_plan(context, &trace->wall, slices, x, end);
        if (flat)
            draw_flat_columns(context, slices, x, end);
        else
            draw_columns(context, trace, slices, x, end);
    }
    for (int x = left; x < right && !context->view->classic; x++) {
        context->pane_counts[x] = (uint8_t)trace->pane_count;
        for (int i = 0; i < trace->pane_count; i++) context->panes[x][i] = trace->panes[i];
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
static int next_probe(const DrawContext *context, Probe known, int differing, int probes) {
    int guess = int_max(face_last_column(&known.trace->wall, &context->projection), known.x + 1);
    return guess < differing && probes < GUESS_LIMIT ? guess : (known.x + differing) / 2;
}

void opaque_pass(DrawContext *context) {
    Trace traces[PROBE_LIMIT + 1];
    Probe known = {0, &traces[PROBE_LIMIT]}, probes[PROBE_LIMIT]; // the nearest is last
    int count = 0, width = context->projection.width, drawn = 0;
    for (int i = 0; i < PROBE_LIMIT; i++) probes[i].trace = &traces[i];

    planes_prepare(context);
    trace_cast(known.trace, context->render_map, context->world, context->view,
               projection_ray(&context->projection, 0));
    while (known.x < width - 1) {
        Probe *ahead = count > 0 ? &probes[count - 1] : NULL;
        if (ahead && trace_equal(known.trace, ahead->trace)) {
            known.x = ahead->x;
            count--;
        } else if (ahead && ahead->x == known.x + 1) {
            draw_strip(context, known.trace, drawn, ahead->x);
            drawn = ahead->x;
            Probe spent = known;
            known = *ahead;
            probes[--count] = spent;
        } else {
            probes[count].x = next_probe(context, known, ahead ? ahead->x : width, count);
            trace_cast(probes[count].trace, context->render_map, context->world, context->view,
                       projection_ray(&context->projection, probes[count].x));
            count++;
        }
    }
    draw_strip(context, known.trace, drawn, width);
}

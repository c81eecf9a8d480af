#include "render/opaque_pass.h"

#include "render/planes.h"
#include "render/sky.h"
#include "render/walls.h"

// The light on floors and ceilings is worked out about this many times across the frame.
enum { LIGHT_COLUMNS = 240 };

// Whether a sprite beyond this span's foot could be cut off there.
static bool ends_at_an_edge(const TraceSpan *span) {
    return span->kind != SPAN_PLANE || span[1].kind != SPAN_PLANE || span->height != span[1].height;
}

static void find_feet(DrawContext *context, const TraceSpan *span, bool is_last, Batch *batch) {
    const Projection projection = context->projection;
    const Edge foot = span->foot;
    for (int i = 0; i < batch->count; i++) {
        batch->from[i] = batch->to[i];
        batch->to[i] = is_last ? projection.height
                               : int_max(edge_row(foot, &projection, batch->rays[i]), batch->from[i]);
    }
    if (is_last || !context->has_heights || !ends_at_an_edge(span)) return;
    for (int i = 0; i < batch->count; i++)
        occlusion_note(&context->occlusion, batch->left + i,
                       1 / line_inverse_distance(foot.line, batch->rays[i]));
}

// Span by span, so that each is set up once for all the columns.
static void draw_batch(DrawContext *context, const Trace *trace, Batch *batch) {
    Mirror mirror = {.height = NAN};
    for (const TraceSpan *span = trace->spans, *last = span + trace->span_count - 1; span <= last; span++) {
        find_feet(context, span, span == last, batch);
        if (span->kind == SPAN_SKY) sky_draw(context, batch);
        if (span->kind == SPAN_FACE) walls_draw(context, &span->face, batch);
        if (span->kind == SPAN_FACE && span < last && span[1].kind == SPAN_PLANE)
            mirror_set(&mirror, context, span, batch);
        if (span->kind != SPAN_PLANE) continue;
        planes_draw(context, span, batch);
        if (span->plane->glossy && span->height == mirror.height) planes_reflect(context, &mirror, batch);
    }
}

// The wall, if the trace shows only that, between a cub3D map's two colours.
static const Face *plain_wall(const DrawContext *context, const Trace *trace) {
    if (!context->view->classic && (context->light.shades || !render_map_is_flat(context->render_map)))
        return NULL;
    if (context->render_map->sky.texture && !context->view->classic) return NULL;
    const Face *wall = NULL;
    for (int i = 0; i < trace->span_count; i++) {
        if (trace->spans[i].kind != SPAN_FACE) continue;
        if (wall) return NULL;
        wall = &trace->spans[i].face;
    }
    return wall;
}

// Draws neighbouring columns that share a trace.
static void draw_strip(DrawContext *context, const Trace *trace, int left, int right) {
    occlusion_add_strip(&context->occlusion, trace, left, right, context->has_heights);
    const Face *wall = plain_wall(context, trace);
    if (wall) {
        walls_draw_plain(context, wall, left, right);
        return;
    }
    int size = int_clamp(context->projection.width / LIGHT_COLUMNS, 4, BATCH_LIMIT);
    for (int x = left; x < right; x += size) {
        Batch batch;
        batch.left = x;
        batch.count = int_min(size, right - x);
        batch.pixels = frame_column(context->frame, x);
        batch.pitch = context->projection.height;
        for (int i = 0; i < batch.count; i++) {
            batch.rays[i] = projection_ray(&context->projection, x + i);
            batch.to[i] = 0;
        }
        draw_batch(context, trace, &batch);
    }
}

// A ray that is cast ahead of the columns drawn so far. Only the first few may be guesses; each of the
// others halves a gap, so that they cannot pile up.
enum { GUESS_LIMIT = 4 };

typedef struct {
    int x;
    Trace *trace;
} Probe;

// So many columns apart, two rays that go this far are less than a cell apart.
static int widest_gap(const DrawContext *context, float reach) {
    return 1 + (int)(context->projection.focal / (reach + 0.5f));
}

// The likeliest column for the picture to change, before the one that is known to differ.
static int next_probe(const DrawContext *context, Probe known, int differing, int probes) {
    int guess = known.x + widest_gap(context, known.trace->reach * 1.1f);
    for (int i = 0; i < known.trace->span_count; i++)
        if (known.trace->spans[i].kind == SPAN_FACE)
            guess = int_min(guess, face_last_column(&known.trace->spans[i].face, &context->projection));
    guess = int_max(guess, known.x + 1);
    if (probes == 0) return int_min(guess, differing - 1);
    return guess < differing && probes < GUESS_LIMIT ? guess : (known.x + differing) / 2;
}

static void cast(const DrawContext *context, Probe probe) {
    trace_cast(probe.trace, context->render_map, context->world, context->view, &context->projection,
               probe.x);
}

static bool shares_trace(const DrawContext *context, Probe known, Probe ahead) {
    return ahead.x - known.x <= widest_gap(context, float_max(known.trace->reach, ahead.trace->reach)) &&
           trace_equal(known.trace, ahead.trace);
}

void opaque_pass(DrawContext *context) {
    Probe known = {0, &context->traces[PROBE_LIMIT]}, probes[PROBE_LIMIT]; // the nearest is last
    int count = 0, width = context->projection.width, drawn = 0;
    for (int i = 0; i < PROBE_LIMIT; i++) probes[i].trace = &context->traces[i];

    planes_prepare(context);
    occlusion_clear(&context->occlusion);
    cast(context, known);
    float reach = known.trace->reach; // the farthest of the strip
    while (known.x < width - 1) {
        Probe *ahead = count > 0 ? &probes[count - 1] : NULL;
        if (!ahead || (ahead->x > known.x + 1 && !shares_trace(context, known, *ahead))) {
            probes[count].x = next_probe(context, known, ahead ? ahead->x : width, count);
            cast(context, probes[count++]);
            continue;
        }
        if (ahead->x == known.x + 1 && !trace_equal(known.trace, ahead->trace)) {
            known.trace->reach = reach;
            draw_strip(context, known.trace, drawn, ahead->x);
            drawn = ahead->x;
            reach = 0;
        }
        reach = float_max(reach, ahead->trace->reach);
        Probe spent = known;
        known = *ahead;
        probes[--count] = spent;
    }
    known.trace->reach = reach;
    draw_strip(context, known.trace, drawn, width);
}

#include "render/occlusion.h"

void occlusion_clear(Occlusion *occlusion) {
    occlusion->span_count = occlusion->pane_count = 0;
}

void occlusion_add_strip(Occlusion *occlusion, const Trace *trace, int left, int right, bool keeps_spans) {
    int spans =
        keeps_spans && occlusion->span_count + trace->span_count <= KEPT_SPAN_LIMIT ? trace->span_count : 0;
    int panes = int_min(trace->pane_count, KEPT_PANE_LIMIT - occlusion->pane_count);
    const TraceSpan *first = trace->spans, *last = first + trace->span_count - 1;
    KeptColumn column = {spans && last->kind == SPAN_PLANE && last->height < 0 ? last->height : -INFINITY,
                         spans && first->kind == SPAN_PLANE && first->height > 0 ? first->height : INFINITY,
                         (uint16_t)occlusion->span_count,
                         (uint16_t)occlusion->pane_count,
                         (uint8_t)spans,
                         (uint8_t)panes};
    memcpy(occlusion->spans + occlusion->span_count, trace->spans, (size_t)spans * sizeof *trace->spans);
    memcpy(occlusion->panes + occlusion->pane_count, trace->panes, (size_t)panes * sizeof *trace->panes);
    occlusion->span_count += spans;
    occlusion->pane_count += panes;
    for (int x = left; x < right; x++) {
        occlusion->columns[x] = column;
        occlusion->nearest[x] = occlusion->farthest[x] = trace->reach + 1;
    }
}

int occlusion_visible_rows(const Occlusion *occlusion, const Projection *projection, int x, float depth,
                           RowRange rows, RowRange runs[SPAN_LIMIT]) {
    const KeptColumn *column = &occlusion->columns[x];
    float inverse_depth = 1 / depth;
    if (depth < occlusion->nearest[x]) {
        runs[0] = (RowRange){
            int_max(rows.from,
                    pixel_at(projection_row(projection, column->ceiling, inverse_depth), projection->height)),
            int_min(rows.to,
                    pixel_at(projection_row(projection, column->floor, inverse_depth), projection->height))};
        return runs[0].from < runs[0].to;
    }
    Vec2 ray = projection_ray(projection, x);
    int count = 0;
    for (int i = 0, top = 0; i < column->span_count && top < rows.to; i++) {
        const TraceSpan *span = &occlusion->spans[column->first_span + i];
        int foot = i + 1 == column->span_count ? projection->height
                                               : int_max(edge_row(span->foot, projection, ray), top);
        RowRange run = {int_max(top, rows.from), int_min(foot, rows.to)};
        top = foot;
        if (span->kind == SPAN_FACE && line_inverse_distance(span->face.line, ray) >= inverse_depth) continue;
        if (span->kind == SPAN_PLANE) {
            // A plane is farther on the horizon's side of the row where it is at that depth.
            int row = pixel_at(projection_row(projection, span->height, inverse_depth), projection->height);
            run = span->height < 0 ? (RowRange){run.from, int_min(run.to, row)}
                                   : (RowRange){int_max(run.from, row), run.to};
        }
        if (run.from >= run.to) continue;
        if (count > 0 && runs[count - 1].to == run.from)
            runs[count - 1].to = run.to;
        else
            runs[count++] = run;
    }
    return count;
}

#include "render/inspect.h"

#include "render/dda.h"
#include "render/renderer_internal.h"

void inspect_ray(const Renderer *renderer, const World *world, const View *view, int x, int width,
                 RayReport *report) {
    // The explainer shows the textbook's flat grid, at the height of the eye.
    View flat = *view;
    flat.classic = true;
    flat.camera.pitch = 0;
    Projection projection = projection_new(&flat.camera, width, 2);
    Vec2 ray = projection_ray(&projection, x);
    Trace trace;
    trace_cast(&trace, renderer->render_map, world, &flat, &projection, x);
    const TraceSpan *span = trace.spans;
    while (span->kind != SPAN_FACE) span++;
    const Face *wall = &span->face;
    float inverse_distance = line_inverse_distance(wall->line, ray), distance = 1 / inverse_distance;
    const Mip *mip = wall->material->texture->levels;
    Dda dda = dda_start(projection.eye, ray);
    *report = (RayReport){
        .direction = ray,
        .deltas = {dda.delta[AXIS_X], dda.delta[AXIS_Y]},
        .hit = vec_add(projection.eye, vec_scale(ray, distance)),
        .distance = distance,
        .texture_column = mip_column_at(mip, face_across(wall, ray, distance)),
        .texture_width = mip->width,
        .wall_height = projection_wall(&projection, inverse_distance).height,
    };
    // The caster skips empty space; these are the single steps that reach the same wall.
    for (bool arrived = false; !arrived; report->step_count++) {
        Vec2 sides = {dda.side[AXIS_X], dda.side[AXIS_Y]};
        if (float_min(sides.x, sides.y) > distance * 1.0001f) break;
        dda_step(&dda);
        if (report->step_count < INSPECT_STEP_LIMIT)
            report->steps[report->step_count] = (RayStep){dda_cell(&dda), dda.axis, sides};
        arrived = tile_is_wall(map_tile(world->map, dda_cell(&dda)));
    }
}

// The rays of the picture on the screen, for the page that explains them.

#include "base/numbers.h"
#include "platform/web/exports.h"
#include "render/inspect.h"

#include <stdlib.h>

// `across` runs from 0 at the left edge to 1 at the right. False while there is no picture.
static bool cast(float across, RayReport *ray) {
    const App *app = &web_host.app;
    const Frame *frame = &web_host.frame;
    if (!app->loaded || !frame->pixels) return false;
    View view = app_view(app, frame);
    int x = int_clamp((int)(across * (float)frame->width), 0, frame->width - 1);
    inspect_ray(app->renderer, app->run.world, &view, x, frame->width, ray);
    return true;
}

static void write_pair(Json *json, const char *key, Vec2 pair) {
    json_array(json, key);
    json_number(json, NULL, pair.x);
    json_number(json, NULL, pair.y);
    json_end(json);
}

WEB_EXPORT const char *web_inspect(float across) {
    RayReport ray;
    Json json = {0};
    if (!cast(across, &ray)) {
        json_null(&json, NULL);
        return reply_json(&json);
    }
    json_object(&json, NULL);
    write_pair(&json, "direction", ray.direction);
    write_pair(&json, "deltas", ray.deltas);
    json_array(&json, "steps");
    for (const RayStep *step = ray.steps; step < ray.steps + int_min(ray.step_count, INSPECT_STEP_LIMIT);
         step++) {
        json_object(&json, NULL);
        write_pair(&json, "cell", (Vec2){(float)step->cell.x, (float)step->cell.y});
        json_string(&json, "axis", step->axis == AXIS_X ? "x" : "y");
        write_pair(&json, "sides", step->sides);
        json_end(&json);
    }
    json_end(&json);
    json_integer(&json, "stepCount", ray.step_count);
    write_pair(&json, "hit", ray.hit);
    json_number(&json, "distance", ray.distance);
    json_integer(&json, "textureColumn", ray.texture_column);
    json_integer(&json, "textureWidth", ray.texture_width);
    json_number(&json, "wallHeight", ray.wall_height);
    json_end(&json);
    return reply_json(&json);
}

// Where `count` rays end, from the left edge to the right, as pairs of floats.
WEB_EXPORT const char *web_fan(int count) {
    Vec2 *ends = calloc((size_t)int_max(count, 1), sizeof *ends);
    int done = 0;
    for (RayReport ray; ends && done < count && cast((float)done / (float)int_max(count - 1, 1), &ray);
         done++)
        ends[done] = ray.hit;
    return reply_bytes(ends, (size_t)done * sizeof *ends);
}

#include "base/numbers.h"
#include "platform/web/web.h"
#include "render/inspect.h"

static const App *const app = &page_host.app;
static const Frame *const frame = &page_host.frame;

static bool has_picture(void) {
    return app->loaded && frame->pixels;
}

static int column_at(float across) {
    return int_clamp((int)(across * (float)frame->width), 0, frame->width - 1);
}

static RayReport cast(const View *view, int column) {
    RayReport report;
    inspect_ray(app->renderer, app->run.world, view, column, frame->width, &report);
    return report;
}

const Ray *web_ray(float across) {
    if (!has_picture()) return NULL;
    View view = app_view(app, frame);
    int column = column_at(across);
    RayReport report = cast(&view, column);
    Vec2 gaze = angle_direction(view.camera.angle);
    Ray ray = {
        .column = column,
        .width = frame->width,
        .position = view.camera.position,
        .gaze = gaze,
        .plane = vec_scale(vec_right(gaze), tanf(view.camera.fov * PI / 360)),
        .fov = view.camera.fov,
        .camera_x = (float)(2 * column + 1) / (float)frame->width - 1,
        .direction = report.direction,
        .deltas = report.deltas,
        .step_count = report.step_count,
        .hit = report.hit,
        .distance = report.distance,
        .wall_height = report.wall_height,
        .texture_column = report.texture_column,
        .texture_width = report.texture_width,
        .ignores_heights = app->run.world->map->heights,
    };
    int kept = int_min(report.step_count, INSPECT_STEP_LIMIT);
    ray.steps = (RaySteps){REPLY_COPY(report.steps), kept};
    return REPLY_COPY(ray);
}

PointList web_ray_ends(int count) {
    PointList ends = {0};
    if (!has_picture()) return ends;
    View view = app_view(app, frame);
    REPLY_LIST(ends, count);
    for (int i = 0; i < ends.count; i++)
        ends.items[i] = cast(&view, column_at((float)i / (float)int_max(count - 1, 1))).hit;
    return ends;
}

WorldArea web_world_area(Cell corner, int width, int height) {
    WorldArea area = {0};
    if (!app->loaded) return area;
    const World *world = app->run.world;
    REPLY_LIST(area.kinds, width * height);
    REPLY_LIST(area.secret_walls, int_min(world->secret_count, width * height));
    if (web_out_of_memory()) return area;
    area.secret_walls.count = 0;
    for (int i = 0; i < area.kinds.count; i++) {
        Cell cell = {corner.x + i % width, corner.y + i / width};
        TileKind kind = map_tile(world->map, cell)->kind;
        area.kinds.items[i] = kind == TILE_SECRET ? TILE_FLOOR : kind;
        if (kind == TILE_SECRET)
            area.secret_walls.items[area.secret_walls.count++] =
                vec_add((Vec2){(float)cell.x, (float)cell.y}, world_secret_from(world, cell)->offset);
    }
    return area;
}

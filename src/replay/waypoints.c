#include "replay/waypoints.h"

#include "game/world.h"

Waypoint waypoint_at(Vec2 position, Angle angle) {
    Vec2 units = vec_scale(position, WAYPOINT_UNITS);
    return (Waypoint){(int32_t)floorf(units.x + 0.5f), (int32_t)floorf(units.y + 0.5f), angle};
}

Waypoint waypoint_expected(const Waypoint *points, int index) {
    if (index == 0) return (Waypoint){0};
    Waypoint last = points[index - 1], before = points[int_max(index - 2, 0)];
    return (Waypoint){2 * last.x - before.x, 2 * last.y - before.y, 0};
}

Vec2 waypoint_position(Waypoint point) {
    return vec_scale((Vec2){(float)point.x, (float)point.y}, 1.0f / WAYPOINT_UNITS);
}

GhostPlace waypoints_place(Waypoints path, float tick) {
    if (tick >= (float)path.ticks) {
        Waypoint last = path.points[waypoint_index(path.ticks)];
        return (GhostPlace){waypoint_position(last), last.angle, true};
    }
    tick = float_max(tick, 0);
    int index = (int)tick / WAYPOINT_TICKS, start = index * WAYPOINT_TICKS;
    float amount = (tick - (float)start) / (float)int_min(WAYPOINT_TICKS, path.ticks - start);
    Waypoint from = path.points[index], to = path.points[int_min(index + 1, waypoint_index(path.ticks))];
    int turned = (int)((float)angle_between(from.angle, to.angle) * amount);
    return (GhostPlace){vec_mix(waypoint_position(from), waypoint_position(to), amount),
                        (Angle)(from.angle + turned), false};
}

// The disc is narrower by the path's rounding, or it would stand on a ledge that the player only touched.
static float floor_at(Waypoints path, const Terrain *terrain, int tick) {
    Vec2 position = waypoints_place(path, (float)tick).position;
    return body_floor(terrain, (Body){.position = position, .radius = PLAYER_RADIUS - 1.0f / WAYPOINT_UNITS});
}

float waypoints_level(Waypoints path, const Terrain *terrain, float tick) {
    tick = float_clamp(tick, 0, (float)path.ticks);
    int start = (int)tick / WAYPOINT_TICKS * WAYPOINT_TICKS,
        end = int_min(start + WAYPOINT_TICKS, path.ticks);
    float from = floor_at(path, terrain, start), to = floor_at(path, terrain, end);
    float level = float_mix(from, to, (tick - (float)start) / (float)int_max(end - start, 1));
    // It stays on a ledge until it has left it, and does not climb a corner that the path cuts.
    float below = terrain_heights(terrain, cell_of(waypoints_place(path, tick).position)).floor;
    return below <= float_max(from, to) ? float_max(level, below) : level;
}

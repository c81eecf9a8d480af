#include "render/trace.h"

#include "base/hash.h"
#include "render/dda.h"

// A skip costs about as much as this many steps.
enum { SHORTEST_SKIP = 3 };

typedef struct {
    Trace *trace;
    const RenderMap *render_map;
    const World *world;
    const View *view;
    Dda dda;
} Caster;

static Axis other(Axis axis) {
    return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

static GridLine line_at(const Dda *dda, Axis axis, float place) {
    return (GridLine){axis, (float)dda->step[axis] / float_max(fabsf(place - dda->origin[axis]), 1e-4f)};
}

static GridLine line_just_crossed(const Dda *dda) {
    return line_at(dda, dda->axis, (float)(dda->cell[dda->axis] + (dda->step[dda->axis] < 0)));
}

static Face wall_face(const Caster *caster, const Tile *tile, GridLine line, float low_end) {
    bool onward = line.inverse_distance > 0;
    Compass way = line.axis == AXIS_X ? (onward ? EAST : WEST) : (onward ? SOUTH : NORTH);
    return (Face){line, caster->dda.origin[other(line.axis)] - low_end,
                  render_map_wall(caster->render_map, tile, way)};
}

// Returns whether the ray ends on the door in this cell; a grate or window is noted and passed.
static bool hit_pane(Caster *caster, const Tile *tile) {
    const Dda *dda = &caster->dda;
    Trace *trace = caster->trace;
    if (caster->view->classic && tile->kind != TILE_DOOR) return false;
    const Door *door = tile->kind == TILE_DOOR ? world_door_at(caster->world, dda_cell(dda)) : NULL;
    float openness = door ? float_mix(door->previous_openness, door->openness, caster->view->blend) : 0;
    if (openness >= 1) return false;

    Axis along = door ? door->axis : map_pane_axis(caster->render_map->map, dda_cell(dda)),
         across = other(along);
    float middle = (float)dda->cell[across] + 0.5f, start = dda->origin[along] - (float)dda->cell[along];
    float distance = (middle - dda->origin[across]) * (float)dda->step[across] * dda->delta[across];
    float place = start + dda->direction[along] * distance;
    if (distance < 0 || place < 0 || place > 1 - openness) {
        int side = distance < 0 ? 1
                   : place < 0  ? 2
                                : 3,
            cell = dda->cell[AXIS_Y] * MAP_SIDE_LIMIT + dda->cell[AXIS_X];
        trace->near_misses = hash_mix(trace->near_misses, (uint64_t)cell * 4 + (uint64_t)side);
        return false;
    }
    GridLine line = line_at(dda, across, middle);
    Face face = wall_face(caster, tile, line, (float)dda->cell[along] - openness);
    if (door)
        trace->wall = face;
    else if (trace->pane_count < PANE_LIMIT)
        trace->panes[trace->pane_count++] = face;
    return door;
}

// Makes the block the ray's wall if the ray enters it before `*limit`, and lowers the limit to there.
static bool hit_block(Caster *caster, const Tile *tile, Vec2 corner, float *limit) {
    const Dda *dda = &caster->dda;
    float low[2] = {corner.x, corner.y}, near_side[2], enters[2];
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        near_side[axis] = low[axis] + (float)(dda->step[axis] < 0);
        enters[axis] = (near_side[axis] - dda->origin[axis]) * (float)dda->step[axis] * dda->delta[axis];
    }
    Axis axis = enters[AXIS_X] > enters[AXIS_Y] ? AXIS_X : AXIS_Y, along = other(axis);
    float place = dda->origin[along] - low[along] + dda->direction[along] * enters[axis];
    if (enters[axis] < 0 || enters[axis] > *limit || place < -1e-4f || place > 1 + 1e-4f) return false;
    *limit = enters[axis];
    caster->trace->wall = wall_face(caster, tile, line_at(dda, axis, near_side[axis]), low[along]);
    return true;
}

static bool hit_secrets(Caster *caster) {
    Cell cell = dda_cell(&caster->dda);
    float limit = float_min(caster->dda.side[AXIS_X], caster->dda.side[AXIS_Y]);
    bool hit = false;
    for (int offset = -SECRET_TRAVEL; offset <= SECRET_TRAVEL; offset++)
        for (int turned = 0; turned <= (offset != 0); turned++) {
            Cell home = {cell.x + (turned ? 0 : offset), cell.y + (turned ? offset : 0)};
            const Tile *tile = map_tile(caster->render_map->map, home);
            if (tile->kind != TILE_SECRET) continue;
            const Secret *secret = world_secret_from(caster->world, home);
            Vec2 slid = vec_mix(secret->previous_offset, secret->offset, caster->view->blend);
            hit |= hit_block(caster, tile, vec_add((Vec2){(float)home.x, (float)home.y}, slid), &limit);
        }
    return hit;
}

static bool ends_within_cell(Caster *caster, const Tile *tile) {
    return (tile_is_pane(tile) && hit_pane(caster, tile)) ||
           (caster->render_map->has_secrets && hit_secrets(caster));
}

// Steps until the ray is in a cell that needs a look.
static void skip_empty_space(Dda *state, const RenderMap *render_map) {
    Dda dda = *state;
    unsigned width = (unsigned)render_map->map->width, height = (unsigned)render_map->map->height;
    for (;;) {
        dda_step(&dda);
        unsigned x = (unsigned)dda.cell[AXIS_X], y = (unsigned)dda.cell[AXIS_Y];
        int free_cells = x < width && y < height ? render_map->distance_field[y * width + x] : 0;
        if (free_cells == 0) break;
        if (free_cells > SHORTEST_SKIP) dda_skip(&dda, free_cells - 1);
    }
    *state = dda;
}

void trace_cast(Trace *trace, const RenderMap *render_map, const World *world, const View *view, Vec2 ray) {
    Caster caster = {trace, render_map, world, view, dda_start(view->camera.position, ray)};
    Dda *dda = &caster.dda;
    const Tile *tile = map_tile(render_map->map, dda_cell(dda));
    const Ground *ground =
        tile_is_wall(tile) ? render_map->grounds : render_map_ground(render_map, dda_cell(dda));
    trace->ground = ground;
    trace->pane_count = trace->boundary_count = 0;
    trace->near_misses = 0;
    while (!ends_within_cell(&caster, tile)) {
        skip_empty_space(dda, render_map);
        tile = map_tile(render_map->map, dda_cell(dda));
        if (tile_is_wall(tile)) {
            trace->wall =
                wall_face(&caster, tile, line_just_crossed(dda), (float)dda->cell[other(dda->axis)]);
            return;
        }
        const Ground *beyond = render_map_ground(render_map, dda_cell(dda));
        if (beyond != ground && trace->boundary_count < BOUNDARY_LIMIT && !view->classic)
            trace->boundaries[trace->boundary_count++] = (Boundary){line_just_crossed(dda), ground = beyond};
    }
}

static bool line_equal(GridLine a, GridLine b) {
    return a.axis == b.axis && a.inverse_distance == b.inverse_distance;
}

static bool face_equal(const Face *a, const Face *b) {
    return line_equal(a->line, b->line) && a->start == b->start && a->material == b->material;
}

// Rays that end on one face are never more than a cell apart, so no whole cell can hide between them.
bool trace_equal(const Trace *a, const Trace *b) {
    if (!face_equal(&a->wall, &b->wall) || a->near_misses != b->near_misses) return false;
    if (a->pane_count != b->pane_count || a->boundary_count != b->boundary_count) return false;
    for (int i = 0; i < a->pane_count; i++)
        if (!face_equal(&a->panes[i], &b->panes[i])) return false;
    for (int i = 0; i < a->boundary_count; i++)
        if (!line_equal(a->boundaries[i].line, b->boundaries[i].line) ||
            a->boundaries[i].beyond != b->boundaries[i].beyond)
            return false;
    return true;
}

int face_last_column(const Face *face, const Projection *projection) {
    float across = 1 / face->line.inverse_distance,
          along = (face_rises_to_the_right(face) ? 1.0f : 0.0f) - face->start;
    Vec2 edge = face->line.axis == AXIS_X ? (Vec2){across, along} : (Vec2){along, across};
    float depth = vec_dot(edge, projection->forward);
    return (depth > 0 ? pixel_at(projection_column(projection, edge, depth), projection->width)
                      : projection->width) -
           1;
}

#include "render/trace.h"

#include "base/hash.h"
#include "render/dda.h"

// Leaping costs about as much as this many steps.
enum { LEAP_LEAST = 3 };

typedef struct {
    Trace *trace;
    const Scenery *scenery;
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
    bool onward = line.nearness > 0;
    Compass way = line.axis == AXIS_X ? (onward ? EAST : WEST) : (onward ? SOUTH : NORTH);
    return (Face){line, caster->dda.origin[other(line.axis)] - low_end,
                  scenery_wall(caster->scenery, tile, way)};
}

// Returns whether the ray ends on the door in this cell; a grate or window is noted and passed.
static bool meet_pane(Caster *caster, const Tile *tile) {
    const Dda *dda = &caster->dda;
    Trace *trace = caster->trace;
    if (caster->view->classic && tile->kind != TILE_DOOR) return false;
    const Door *door = tile->kind == TILE_DOOR ? world_door_at(caster->world, dda_cell(dda)) : NULL;
    float openness = door ? float_mix(door->previous_openness, door->openness, caster->view->blend) : 0;
    if (openness >= 1) return false;

    Axis along = door ? door->axis : map_pane_axis(caster->scenery->map, dda_cell(dda)),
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
static bool meet_block(Caster *caster, const Tile *tile, Vec2 corner, float *limit) {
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

static bool meet_secrets(Caster *caster) {
    Cell cell = dda_cell(&caster->dda);
    float limit = float_min(caster->dda.side[AXIS_X], caster->dda.side[AXIS_Y]);
    bool met = false;
    for (int offset = -SECRET_TRAVEL; offset <= SECRET_TRAVEL; offset++)
        for (int turned = 0; turned <= (offset != 0); turned++) {
            Cell home = {cell.x + (turned ? 0 : offset), cell.y + (turned ? offset : 0)};
            const Tile *tile = map_tile(caster->scenery->map, home);
            if (tile->kind != TILE_SECRET) continue;
            const Secret *secret = world_secret_from(caster->world, home);
            Vec2 slid = vec_mix(secret->previous_offset, secret->offset, caster->view->blend);
            met |= meet_block(caster, tile, vec_add((Vec2){(float)home.x, (float)home.y}, slid), &limit);
        }
    return met;
}

static bool ends_within_cell(Caster *caster, const Tile *tile) {
    return (tile_is_pane(tile) && meet_pane(caster, tile)) ||
           (caster->scenery->has_secrets && meet_secrets(caster));
}

// Steps until the ray is in a cell that needs a look.
static void cross_open_space(Dda *state, const Scenery *scenery) {
    Dda dda = *state;
    unsigned width = (unsigned)scenery->map->width, height = (unsigned)scenery->map->height;
    for (;;) {
        dda_step(&dda);
        unsigned x = (unsigned)dda.cell[AXIS_X], y = (unsigned)dda.cell[AXIS_Y];
        int clearance = x < width && y < height ? scenery->clearance[y * width + x] : 0;
        if (clearance == 0) break;
        if (clearance > LEAP_LEAST) dda_leap(&dda, clearance - 1);
    }
    *state = dda;
}

void trace_cast(Trace *trace, const Scenery *scenery, const World *world, const View *view, Vec2 ray) {
    Caster caster = {trace, scenery, world, view, dda_start(view->camera.position, ray)};
    Dda *dda = &caster.dda;
    const Tile *tile = map_tile(scenery->map, dda_cell(dda));
    const Ground *ground = tile_is_wall(tile) ? scenery->grounds : scenery_ground(scenery, dda_cell(dda));
    trace->ground = ground;
    trace->pane_count = trace->seam_count = 0;
    trace->near_misses = 0;
    while (!ends_within_cell(&caster, tile)) {
        cross_open_space(dda, scenery);
        tile = map_tile(scenery->map, dda_cell(dda));
        if (tile_is_wall(tile)) {
            trace->wall =
                wall_face(&caster, tile, line_just_crossed(dda), (float)dda->cell[other(dda->axis)]);
            return;
        }
        const Ground *beyond = scenery_ground(scenery, dda_cell(dda));
        if (beyond != ground && trace->seam_count < SEAM_LIMIT && !view->classic)
            trace->seams[trace->seam_count++] = (Seam){line_just_crossed(dda), ground = beyond};
    }
}

static bool line_equal(GridLine a, GridLine b) {
    return a.axis == b.axis && a.nearness == b.nearness;
}

static bool face_equal(const Face *a, const Face *b) {
    return line_equal(a->line, b->line) && a->start == b->start && a->skin == b->skin;
}

// Rays that end on one face are never more than a cell apart, so no whole cell can hide between them.
bool trace_equal(const Trace *a, const Trace *b) {
    if (!face_equal(&a->wall, &b->wall) || a->near_misses != b->near_misses) return false;
    if (a->pane_count != b->pane_count || a->seam_count != b->seam_count) return false;
    for (int i = 0; i < a->pane_count; i++)
        if (!face_equal(&a->panes[i], &b->panes[i])) return false;
    for (int i = 0; i < a->seam_count; i++)
        if (!line_equal(a->seams[i].line, b->seams[i].line) || a->seams[i].beyond != b->seams[i].beyond)
            return false;
    return true;
}

int face_last_column(const Face *face, const Projection *projection) {
    float across = 1 / face->line.nearness,
          along = (face_rises_to_the_right(face) ? 1.0f : 0.0f) - face->start;
    Vec2 edge = face->line.axis == AXIS_X ? (Vec2){across, along} : (Vec2){along, across};
    float depth = vec_dot(edge, projection->gaze);
    return (depth > 0 ? pixel_at(projection_column(projection, edge, depth), projection->width)
                      : projection->width) -
           1;
}

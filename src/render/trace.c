#include "render/trace.h"

#include "game/triggers.h"
#include "render/dda.h"
#include "render/window.h"

// A skip costs about as much as this many steps.
enum { SHORTEST_SKIP = 3 };
// A building that is seen both over and into splits the window in two. Once a trace is full, each of those
// may still add two spans, and the cell in hand a few.
enum { SPLIT_LIMIT = 24, SPARE_SPANS = 2 * SPLIT_LIMIT + 16 };

#define DECAL_NEARER 1.001f

// What a ray is passing through: a cell's open part, or the air above its building.
typedef struct {
    const Plane *floor, *ceiling; // no floor in the outside; no ceiling under the sky
    Height level, roof, top;
    bool is_top;
} Space;

typedef struct {
    const RenderMap *render_map;
    const World *world;
    const View *view;
    Vec2 ray;
    float eye;
    bool is_flat;  // one storey, whatever the map's heights
    float highest; // above the eye: nothing that could show is higher
    SpanLists lists;
} Caster;

// One window on its way through the grid.
typedef struct {
    Dda dda;
    Space space;
    Window window;
} Walk;

static Axis other(Axis axis) {
    return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

static GridLine line_at(const Dda *dda, Axis axis, float place) {
    return (GridLine){axis, (float)dda->step[axis] / float_max(fabsf(place - dda->origin[axis]), 1e-4f)};
}

static float above_eye(const Caster *caster, int height) {
    return height_in_cells(height) - caster->eye;
}

// ---- Spaces

ALWAYS_INLINE CellHeights heights_at(const Caster *caster, const Tile *tile, Cell cell) {
    const Map *map = caster->render_map->map;
    if (tile->kind == TILE_OUTSIDE && !caster->is_flat) return map_heights(map, cell);
    if (!caster->is_flat)
        return world_moved_heights(caster->world, tile, map->heights[cell.y * map->width + cell.x],
                                   caster->view->blend);
    if (tile_is_wall(tile))
        return (CellHeights){HEIGHT_ONE, HEIGHT_ONE, HEIGHT_NONE, (uint8_t)(tile - map->tiles)};
    bool is_open = !caster->view->classic && render_map_ground(caster->render_map, cell)->open_sky;
    return (CellHeights){0, HEIGHT_ONE, is_open ? HEIGHT_NONE : HEIGHT_ONE, 1};
}

ALWAYS_INLINE Space space_in(const Caster *caster, const Tile *tile, Cell cell, CellHeights heights) {
    const RenderMap *render_map = caster->render_map;
    Space space = {
        .level = heights.floor, .roof = heights.roof, .top = heights.top, .is_top = tile_is_wall(tile)};
    if (space.is_top && tile->kind != TILE_OUTSIDE) space.floor = &render_map->tops[heights.side];
    if (space.is_top && !heights_have_roof(heights)) return space;
    const Ground *ground =
        caster->view->classic ? &render_map->plain_ground : render_map_ground(render_map, cell);
    if (!space.is_top) space.floor = ground->floor;
    if (heights_have_roof(heights)) space.ceiling = ground->ceiling;
    return space;
}

static Space space_above(const Caster *caster, CellHeights heights) {
    return (Space){
        &caster->render_map->tops[heights.side], NULL, heights.top, heights.top, HEIGHT_NONE, true};
}

// ---- Closing the window

// Planes are closed only where they end, so one span may cross many cells.
static void end_floor(Caster *caster, Walk *walk, GridLine line, float inverse_distance) {
    Edge edge = {line, above_eye(caster, walk->space.level)};
    TraceSpan *span =
        edge.height < 0 ? window_close_below(&walk->window, &caster->lists, edge, inverse_distance) : NULL;
    if (!span || !walk->space.floor) return;
    span->kind = SPAN_PLANE;
    span->plane = walk->space.floor;
    span->height = edge.height;
    span->is_top = walk->space.is_top;
}

static void end_ceiling(Caster *caster, Walk *walk, GridLine line, float inverse_distance) {
    Edge edge = {line, above_eye(caster, walk->space.roof)};
    if (!walk->space.ceiling || edge.height <= 0) return;
    TraceSpan *span = window_close_above(&walk->window, &caster->lists, edge, inverse_distance);
    if (!span) return;
    span->kind = SPAN_PLANE;
    span->plane = walk->space.ceiling;
    span->height = edge.height;
}

static Face face_before(const Caster *caster, const Walk *walk, int tile, GridLine line, float low_end) {
    const RenderMap *render_map = caster->render_map;
    const Space *space = &walk->space;
    bool onward = line.inverse_distance > 0;
    Compass way = line.axis == AXIS_X ? (onward ? EAST : WEST) : (onward ? SOUTH : NORTH);
    return (Face){.line = line,
                  .start = walk->dda.origin[other(line.axis)] - low_end,
                  .floor = space->is_top && !space->ceiling ? -INFINITY : above_eye(caster, space->level),
                  .roof = space->ceiling || caster->is_flat ? above_eye(caster, space->roof) : INFINITY,
                  .tile = tile,
                  .material = render_map_wall(render_map, &render_map->map->tiles[tile], way)};
}

// The side of the cell just entered, up to `top`. NULL stays NULL.
static void show_side(const Caster *caster, const Walk *walk, TraceSpan *span, GridLine line, int side,
                      Height top) {
    if (!span) return;
    const RenderMap *render_map = caster->render_map;
    span->kind = SPAN_FACE;
    span->face = face_before(caster, walk, side, line, (float)walk->dda.cell[other(line.axis)]);
    if (render_map->sides[side].texture && !caster->is_flat) span->face.material = &render_map->sides[side];
    span->face.base = above_eye(caster, caster->is_flat ? 0 : render_map->map->tiles[side].base);
    span->face.top = above_eye(caster, top);
    span->face.has_storeys = !caster->is_flat;
}

// ---- Doors, grates, windows and secret walls

static Face fitted_face(const Caster *caster, const Walk *walk, const Tile *tile, Cell home, GridLine line,
                        float low_end) {
    CellHeights heights = heights_at(caster, tile, home);
    Face face = face_before(caster, walk, (int)(tile - caster->render_map->map->tiles), line, low_end);
    face.base = above_eye(caster, int_min(heights.floor, walk->space.level));
    face.top = above_eye(caster, heights.roof);
    return face;
}

static void show_solid(Caster *caster, Walk *walk, const Face *face) {
    float inverse_distance = line_inverse_distance(face->line, caster->ray);
    end_floor(caster, walk, face->line, inverse_distance);
    end_ceiling(caster, walk, face->line, inverse_distance);
    TraceSpan *span =
        window_close_below(&walk->window, &caster->lists, (Edge){face->line, face->top}, inverse_distance);
    if (span) span->kind = SPAN_FACE, span->face = *face;
    caster->lists.trace->reach = float_max(caster->lists.trace->reach, 1 / inverse_distance);
}

// Two windows may see one pane.
static void note_pane(Caster *caster, const Face *pane) {
    Trace *trace = caster->lists.trace;
    float inverse_distance = line_inverse_distance(pane->line, caster->ray);
    int slot = trace->pane_count;
    while (slot > 0 && line_inverse_distance(trace->panes[slot - 1].line, caster->ray) < inverse_distance)
        slot--;
    if (trace->pane_count == PANE_LIMIT ||
        (slot > 0 && line_inverse_distance(trace->panes[slot - 1].line, caster->ray) == inverse_distance))
        return;
    memmove(trace->panes + slot + 1, trace->panes + slot,
            (size_t)(trace->pane_count++ - slot) * sizeof *pane);
    trace->panes[slot] = *pane;
}

// A switch or a sign is a pane just in front of its wall, a storey high from the floor before it. Returns the
// tile whose picture that wall shows.
static int meet_decal(Caster *caster, const Walk *walk, const Tile *tile, GridLine line, Height top) {
    const Map *map = caster->render_map->map;
    const Material *pictures = caster->render_map->decals[tile - map->tiles];
    Cell cell = dda_cell(&walk->dda);
    int side = (int)(map_wall_behind(map, cell) - map->tiles);
    if (caster->view->classic || walk->space.is_top || !pictures->texture ||
        top < walk->space.level + HEIGHT_ONE / 2)
        return side;
    line.inverse_distance *= DECAL_NEARER;
    Face face = face_before(caster, walk, side, line, (float)walk->dda.cell[other(line.axis)]);
    face.material = &pictures[switch_is_on(caster->world, cell)];
    face.base = above_eye(caster, walk->space.level);
    face.top = above_eye(caster, int_min(walk->space.level + HEIGHT_ONE, top));
    note_pane(caster, &face);
    return side;
}

static void meet_pane(Caster *caster, Walk *walk, const Tile *tile) {
    const Dda *dda = &walk->dda;
    if (caster->view->classic && tile->kind != TILE_DOOR) return;
    const Door *door = tile->kind == TILE_DOOR ? world_door_at(caster->world, dda_cell(dda)) : NULL;
    float openness = door ? float_mix(door->previous_openness, door->openness, caster->view->blend) : 0;
    if (openness >= 1) return;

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
        trace_note_near_miss(caster->lists.trace, (uint64_t)cell * 4 + (uint64_t)side);
        return;
    }
    Face face = fitted_face(caster, walk, tile, dda_cell(dda), line_at(dda, across, middle),
                            (float)dda->cell[along] - openness);
    if (door)
        show_solid(caster, walk, &face);
    else
        note_pane(caster, &face);
}

// Gives the block's face if the ray enters it before `*limit`, and lowers the limit to there.
static bool hit_block(const Caster *caster, const Walk *walk, Cell home, float *limit, Face *face) {
    const Dda *dda = &walk->dda;
    const Secret *secret = world_secret_from(caster->world, home);
    Vec2 slid = vec_mix(secret->previous_offset, secret->offset, caster->view->blend);
    float low[2] = {(float)home.x + slid.x, (float)home.y + slid.y}, near_side[2], enters[2];
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        near_side[axis] = low[axis] + (float)(dda->step[axis] < 0);
        enters[axis] = (near_side[axis] - dda->origin[axis]) * (float)dda->step[axis] * dda->delta[axis];
    }
    Axis axis = enters[AXIS_X] > enters[AXIS_Y] ? AXIS_X : AXIS_Y, along = other(axis);
    float place = dda->origin[along] - low[along] + dda->direction[along] * enters[axis];
    if (enters[axis] < 0 || enters[axis] > *limit || place < -1e-4f || place > 1 + 1e-4f) return false;
    *limit = enters[axis];
    *face = fitted_face(caster, walk, map_tile(caster->render_map->map, home), home,
                        line_at(dda, axis, near_side[axis]), low[along]);
    return true;
}

static void meet_secrets(Caster *caster, Walk *walk) {
    Cell cell = dda_cell(&walk->dda);
    // A block that is flush with the next cell waits for that cell's step and lintel.
    float limit = float_min(walk->dda.side[AXIS_X], walk->dda.side[AXIS_Y]) * 0.9999f;
    Face face;
    bool hit = false;
    for (int offset = -SECRET_TRAVEL; offset <= SECRET_TRAVEL; offset++)
        for (int turned = 0; turned <= (offset != 0); turned++) {
            Cell home = {cell.x + (turned ? 0 : offset), cell.y + (turned ? offset : 0)};
            if (map_tile(caster->render_map->map, home)->kind == TILE_SECRET)
                hit |= hit_block(caster, walk, home, &limit, &face);
        }
    if (hit) show_solid(caster, walk, &face);
}

// ---- From cell to cell

// Steps until the ray is in a cell that needs a look, and gives its mark in the distance field.
static int skip_empty_space(Dda *state, const RenderMap *render_map) {
    Dda dda = *state;
    unsigned width = (unsigned)render_map->map->width, height = (unsigned)render_map->map->height;
    for (;;) {
        dda_step(&dda);
        unsigned x = (unsigned)dda.cell[AXIS_X], y = (unsigned)dda.cell[AXIS_Y];
        int free_cells = x < width && y < height ? render_map->distance_field[y * width + x] : 0;
        if (free_cells == 0 || free_cells == NEAR_SECRET) {
            *state = dda;
            return free_cells;
        }
        if (free_cells > SHORTEST_SKIP) dda_skip(&dda, free_cells - 1);
    }
}

static bool is_full(const Caster *caster) {
    return caster->lists.trace->span_count + caster->lists.below_count > SPAN_LIMIT - SPARE_SPANS;
}

// NOLINTBEGIN(misc-no-recursion): at most SPLIT_LIMIT deep
static void walk_window(Caster *caster, Walk *walk, int mark, int splits);

// The building ahead is seen both over and into. The part of the window above it goes on by itself.
static void split_window(Caster *caster, Walk *walk, CellHeights heights, Edge top, float slope, int splits) {
    Walk upper = {
        walk->dda, space_above(caster, heights), {walk->window.top, slope, top, caster->lists.below_count}};
    walk->window.top = slope;
    if (splits < SPLIT_LIMIT && !is_full(caster) && (top.height <= 0 || top.height < caster->highest))
        walk_window(caster, &upper, 0, splits + 1);
    else
        window_finish(&upper.window, &caster->lists);
}

static void enter_cell(Caster *caster, Walk *walk, const Tile *tile, GridLine line, float inverse_distance,
                       int splits) {
    Cell cell = dda_cell(&walk->dda);
    CellHeights heights = heights_at(caster, tile, cell);
    Space next = space_in(caster, tile, cell, heights), *space = &walk->space;
    Window *window = &walk->window;
    // Where the opening is all below the window, the building is one solid block.
    if (next.ceiling && above_eye(caster, next.roof) * inverse_distance <= window->bottom)
        next = space_above(caster, heights);
    bool has_lintel = next.ceiling && (!space->ceiling || next.roof < space->roof);

    if (next.floor != space->floor || next.level != space->level)
        end_floor(caster, walk, line, inverse_distance);
    if (next.ceiling != space->ceiling || next.roof != space->roof)
        end_ceiling(caster, walk, line, inverse_distance);
    if (next.level > space->level) {
        Edge edge = {line, above_eye(caster, next.level)};
        if (tile->is_decal) heights.side = (uint8_t)meet_decal(caster, walk, tile, line, next.level);
        show_side(caster, walk, window_close_below(window, &caster->lists, edge, inverse_distance), line,
                  heights.side, next.level);
    }
    if (has_lintel && window_is_open(window)) {
        Edge top = {line, above_eye(caster, next.top)}, roof = {line, above_eye(caster, next.roof)};
        if (top.height * inverse_distance < window->top && !space->ceiling)
            split_window(caster, walk, heights, top, top.height * inverse_distance, splits);
        show_side(caster, walk, window_close_above(window, &caster->lists, roof, inverse_distance), line,
                  heights.side, next.top);
    }
    *space = next;
}

// Under open sky: whether nothing farther could rise into the window.
static bool sees_only_sky(const Caster *caster, const Walk *walk, float inverse_distance) {
    return !walk->space.ceiling && walk->window.bottom >= float_max(caster->highest * inverse_distance, 0);
}

static void walk_window(Caster *caster, Walk *walk, int mark, int splits) {
    const RenderMap *render_map = caster->render_map;
    const Map *map = render_map->map;
    Trace *trace = caster->lists.trace;
    const Tile *tile = map_tile(map, dda_cell(&walk->dda));
    for (float inverse_distance = 1e3f;;) {
        if (!walk->space.is_top && tile_is_pane(tile)) meet_pane(caster, walk, tile);
        if (!walk->space.is_top && mark == NEAR_SECRET) meet_secrets(caster, walk);
        if (!window_is_open(&walk->window)) break;
        if (sees_only_sky(caster, walk, inverse_distance)) break;

        Dda *dda = &walk->dda;
        mark = skip_empty_space(dda, render_map);
        GridLine line = line_at(dda, dda->axis, (float)(dda->cell[dda->axis] + (dda->step[dda->axis] < 0)));
        inverse_distance = line_inverse_distance(line, caster->ray);
        tile = map_tile(map, dda_cell(dda));
        enter_cell(caster, walk, tile, line, inverse_distance, splits);
        trace->reach = float_max(trace->reach, float_min(dda->side[AXIS_X], dda->side[AXIS_Y]));
        bool is_off_grid = (unsigned)dda->cell[AXIS_X] >= (unsigned)map->width ||
                           (unsigned)dda->cell[AXIS_Y] >= (unsigned)map->height;
        if (is_off_grid || is_full(caster)) break;
    }
    window_finish(&walk->window, &caster->lists);
}
// NOLINTEND(misc-no-recursion)

void trace_cast(Trace *trace, const RenderMap *render_map, const World *world, const View *view,
                const Projection *projection, int x) {
    const Map *map = render_map->map;
    Caster caster;
    caster.render_map = render_map;
    caster.world = world;
    caster.view = view;
    caster.ray = projection_ray(projection, x);
    caster.is_flat = view->classic || !map->heights;
    caster.eye = EYE_HEIGHT + (caster.is_flat ? 0 : view->camera.level);
    caster.highest = (caster.is_flat ? 1 : render_map->highest) - caster.eye;
    caster.lists.trace = trace;
    caster.lists.below_count = trace->span_count = trace->pane_count = 0;
    trace->reach = 0;
    trace->near_misses = 0;

    Walk walk = {dda_start(projection->eye, caster.ray),
                 .window = {.top = projection->horizon / projection->focal,
                            .bottom = (projection->horizon - (float)projection->height) / projection->focal}};
    Cell cell = dda_cell(&walk.dda);
    const Tile *tile = map_tile(map, cell);
    // The editor's camera may be inside a wall.
    Height feet = (Height)((caster.eye - EYE_HEIGHT) * HEIGHT_ONE);
    walk.space = tile_is_wall(tile)
                     ? (Space){render_map->plain_ground.floor, render_map->plain_ground.ceiling, feet,
                               (Height)(feet + HEIGHT_ONE),    (Height)(feet + HEIGHT_ONE),      false}
                     : space_in(&caster, tile, cell, heights_at(&caster, tile, cell));
    walk_window(&caster, &walk, render_map->has_secrets ? NEAR_SECRET : 0, 0);
}

bool trace_equal(const Trace *a, const Trace *b) {
    return a->span_count == b->span_count && a->pane_count == b->pane_count &&
           a->near_misses == b->near_misses &&
           memcmp(a->spans, b->spans, (size_t)a->span_count * sizeof *a->spans) == 0 &&
           memcmp(a->panes, b->panes, (size_t)a->pane_count * sizeof *a->panes) == 0;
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

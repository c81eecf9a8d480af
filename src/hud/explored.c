#include "hud/explored.h"

#include "game/enemies.h"
#include "game/sight.h"

#define RAY_LENGTH 24.0f

// Turning by the golden angle, any number of rays in a row are spread evenly round the circle.
enum { GOLDEN_ANGLE = 25033, RAYS_A_TICK = 16, RAYS_ALL_ROUND = 377 };
enum { CELLS_A_BYTE = 4, SEEN_BITS = 2 };

static size_t cell_bytes(const World *world) {
    const Map *map = world->map;
    if (!map_has_goal(map) || world_is_versus(world)) return 0;
    return (size_t)(map->width * map->height + CELLS_A_BYTE - 1) / CELLS_A_BYTE;
}

size_t explored_size(const World *world) {
    return (size_t)world->enemy_count * sizeof(bool) + cell_bytes(world);
}

// Nobody has entered a game of several before its first tick.
static const Player *first_viewpoint(const World *world) {
    return world_viewer(world)->present ? world_viewer(world) : &world->entrant;
}

Explored explored_new(const World *world, void *memory) {
    const Map *map = world->map;
    Explored explored = {.width = map->width, .high = {map->width - 1, map->height - 1}, .enemies = memory};
    if (cell_bytes(world) == 0) return explored;
    explored.cells = (uint8_t *)(explored.enemies + world->enemy_count);
    explored.low = explored.high = cell_of(first_viewpoint(world)->position);
    explored_look_round(&explored, world, first_viewpoint(world)->position, first_viewpoint(world)->level);
    return explored;
}

void explored_inherit(Explored *explored, const Explored *earlier, const World *world) {
    if (explored->cells && earlier->cells) {
        memcpy(explored->cells, earlier->cells, cell_bytes(world));
        explored->low = earlier->low;
        explored->high = earlier->high;
        explored_look_round(explored, world, first_viewpoint(world)->position, first_viewpoint(world)->level);
    }
    memcpy(explored->things, earlier->things, sizeof explored->things);
    explored->thing_count = earlier->thing_count;
}

// A secret wall does, and so does a floor that has risen to its roof.
static bool looks_solid(const Terrain *terrain, Cell cell) {
    if (terrain_at(terrain, cell) & TERRAIN_WALL) return true;
    Heights heights = terrain_heights(terrain, cell);
    return heights.floor >= heights.roof && heights.roof < terrain_height_limit(terrain);
}

Seen explored_at(const Explored *explored, const World *world, Cell cell) {
    if (!explored->cells) {
        if (map_is_outside(world->map, cell)) return SEEN_NOT;
        return terrain_at(&world->terrain, cell) & TERRAIN_WALL ? SEEN_SOLID : SEEN_OPEN;
    }
    if (!terrain_contains(&world->terrain, cell)) return SEEN_NOT;
    int index = cell.y * explored->width + cell.x;
    return (Seen)(explored->cells[index / CELLS_A_BYTE] >> index % CELLS_A_BYTE * SEEN_BITS & 3);
}

static void mark(Explored *explored, const World *world, Cell cell, Seen seen) {
    if (!terrain_contains(&world->terrain, cell)) return;
    int index = cell.y * explored->width + cell.x, shift = index % CELLS_A_BYTE * SEEN_BITS;
    uint8_t *byte = &explored->cells[index / CELLS_A_BYTE];
    *byte = (uint8_t)((*byte & ~(3u << shift)) | (unsigned)seen << shift);
    explored->low = (Cell){int_min(explored->low.x, cell.x), int_min(explored->low.y, cell.y)};
    explored->high = (Cell){int_max(explored->high.x, cell.x), int_max(explored->high.y, cell.y)};
}

// Rays miss a room's corners, and graze its long walls. A corner counts as wall whatever lies there, since a
// gap in the outline would tell of a room behind it.
static void mark_walls_round(Explored *explored, const World *world, Cell cell) {
    const Terrain *terrain = &world->terrain;
    for (int y = cell.y - 1; y <= cell.y + 1; y++)
        for (int x = cell.x - 1; x <= cell.x + 1; x++) {
            Cell next = {x, y};
            if (explored_at(explored, world, next) != SEEN_NOT) continue;
            bool is_corner =
                looks_solid(terrain, (Cell){x, cell.y}) && looks_solid(terrain, (Cell){cell.x, y});
            if (is_corner || looks_solid(terrain, next)) mark(explored, world, next, SEEN_SOLID);
        }
}

static void see(Explored *explored, const World *world, Cell cell) {
    Seen seen = looks_solid(&world->terrain, cell) ? SEEN_SOLID : SEEN_OPEN;
    if (explored_at(explored, world, cell) == seen) return;
    mark(explored, world, cell, seen);
    if (seen == SEEN_OPEN && !(terrain_at(&world->terrain, cell) & TERRAIN_DOOR))
        mark_walls_round(explored, world, cell);
}

// Of a cell whose opening is out of sight.
static void see_side(Explored *explored, const World *world, Cell cell) {
    if (explored_at(explored, world, cell) == SEEN_NOT) mark(explored, world, cell, SEEN_SOLID);
}

// Floors and roofs close a window of slopes from below and above. A floor is seen if it reaches into what is
// still open, so that a pit behind a parapet, or a ledge's top from below, is not. One that a mere step
// hides counts as seen.
static void cast_ray(Explored *explored, const World *world, Point eye, Angle angle) {
    const Terrain *terrain = &world->terrain;
    float fog = world->map->fog_distance, length = fog > 0 ? float_min(fog + 1, RAY_LENGTH) : RAY_LENGTH;
    float lowest = -INFINITY, highest = INFINITY;
    GridWalk walk = grid_walk_start(eye.position, angle_direction(angle));
    for (; walk.entered < length && lowest < highest; grid_walk_step(&walk)) {
        unsigned flags = terrain_at(terrain, walk.cell);
        Heights heights = terrain_heights(terrain, walk.cell);
        float floor = (flags & TERRAIN_WALL ? heights.filled : heights.floor) - eye.level,
              roof = heights.roof - eye.level, left = float_min(walk.next.x, walk.next.y);
        float floor_slope = slope_of(floor, floor > 0 ? walk.entered : left);
        if (floor > 0 && floor_slope > highest && !(flags & TERRAIN_WALL))
            see_side(explored, world, walk.cell);
        else if ((floor < 0 ? slope_of(float_min(floor + STEP_HEIGHT, 0), left) : floor_slope) >= lowest)
            see(explored, world, walk.cell);
        if (flags & TERRAIN_SHUT || map_is_outside(world->map, walk.cell)) return;
        lowest = float_max(lowest, floor_slope);
        highest = float_min(highest, slope_of(roof, roof > 0 ? left : walk.entered));
    }
}

static void cast_rays(Explored *explored, const World *world, Point eye, int count) {
    for (int i = 0; i < count && explored->cells; i++)
        cast_ray(explored, world, eye, explored->next_ray += GOLDEN_ANGLE);
}

void explored_observe(Explored *explored, const World *world, const Player *player) {
    if (player->present) cast_rays(explored, world, player_eye(player), RAYS_A_TICK);
}

void explored_look_round(Explored *explored, const World *world, Vec2 position, float level) {
    cast_rays(explored, world, (Point){position, level + EYE_HEIGHT}, RAYS_ALL_ROUND);
}

bool explored_marks(const Tile *tile) {
    return tile->kind == TILE_EXIT || (tile->kind == TILE_ITEM && tile->item != ITEM_HEALTH &&
                                       tile->item != ITEM_AMMO && tile->item != ITEM_TREASURE);
}

static void add_thing(Explored *explored, const World *world, Cell cell) {
    int slot = explored->thing_count;
    for (int i = 0; i < explored->thing_count; i++) {
        if (cell_equal(explored->things[i], cell)) return;
        const Item *item = world_item_at(world, explored->things[i]);
        if (item && item->taken && explored->thing_count == SEEN_THING_LIMIT) slot = i;
    }
    if (slot == SEEN_THING_LIMIT) return;
    explored->things[slot] = cell;
    explored->thing_count = int_max(explored->thing_count, slot + 1);
    // It may lie beyond the rays.
    if (explored->cells) mark(explored, world, cell, SEEN_OPEN);
}

void explored_add_sprites(Explored *explored, const Renderer *renderer, const World *world) {
    enum { THINGS_A_FRAME = 8 };
    const SpriteList *list = renderer->sprites;
    for (int i = list->count - 1, things = 0; i >= 0; i--) {
        const Sprite *sprite = &list->sprites[i];
        if (!sprite->tile || !sprite->shows) continue;
        if (sprite->enemy)
            explored->enemies[sprite->enemy - world->enemies] = !enemy_def(sprite->enemy)->is_prop;
        else if (explored_marks(sprite->tile) && things++ < THINGS_A_FRAME)
            add_thing(explored, world, cell_of(sprite->position));
    }
}

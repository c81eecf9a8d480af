#include "game/doors.h"

#include "base/numbers.h"
#include "game/collision.h"
#include "game/enemy_grid.h"
#include "game/events.h"
#include "game/noise.h"
#include "game/player.h"

static const float PASSABLE_OPENNESS = 0.6f;
// A door does not close by itself in the player's face.
static const float HOLD_OPEN_DISTANCE = 1.5f;

static Door *door_at(const World *world, Cell cell) {
    int index = cell_index_find(&world->door_index, cell);
    return index < 0 ? NULL : &world->doors[index];
}

const Door *world_door_at(const World *world, Cell cell) {
    return door_at(world, cell);
}

// Between ticks and early in one, the last marks are at most a tick old.
static bool door_is_occupied(const World *world, const Door *door) {
    return door->occupied_at >= world->tick - 1 || players_occupy(world, door->cell);
}

static bool has_tag(const World *world, Cell cell) {
    return wiring_answers(&map_tile(world->map, cell)->wiring);
}

static void activate(World *world, Door *door) {
    if (!door->active) world->active_doors[world->active_door_count++] = (int)(door - world->doors);
    door->active = true;
}

void door_open(World *world, Cell cell) {
    Door *door = door_at(world, cell);
    if (door->opening || has_tag(world, cell)) return;
    activate(world, door);
    door->opening = true;
    door->close_in = DOOR_OPEN_TICKS;
    door->occupied_at = -1;
    terrain_set(&world->terrain, cell, TERRAIN_DOOR | TERRAIN_SHUT);
    event_add_at_cell(world, EVENT_DOOR_OPENS, cell);
}

static void door_close(World *world, Door *door) {
    door->opening = false;
    terrain_set(&world->terrain, door->cell, TERRAIN_DOOR | TERRAIN_SHUT);
    event_add_at_cell(world, EVENT_DOOR_CLOSES, door->cell);
}

Prompt door_prompt(const World *world, const Player *player, Cell cell) {
    const Door *door = door_at(world, cell);
    KeyColor lock = world_is_versus(world) ? KEY_NONE : map_tile(world->map, cell)->key;
    if (has_tag(world, cell))
        return (Prompt){door->opening ? PROMPT_NONE : PROMPT_NEEDS_TAG, .key = KEY_NONE};
    if (door->opening)
        return (Prompt){door_is_occupied(world, door) ? PROMPT_NONE : PROMPT_CLOSE, .key = KEY_NONE};
    bool lacks_key = lock != KEY_NONE && !(player->keys & 1u << lock);
    return (Prompt){lacks_key ? PROMPT_LOCKED : PROMPT_OPEN, .key = lock};
}

void door_use(World *world, const Player *player, Cell cell) {
    Prompt prompt = door_prompt(world, player, cell);
    if (prompt.kind == PROMPT_LOCKED || prompt.kind == PROMPT_NEEDS_TAG)
        event_push(world, (Event){EVENT_DOOR_LOCKED, cell_middle(cell), (int)prompt.key,
                                  .player = player_slot(world, player)});
    if (prompt.kind == PROMPT_OPEN) door_open(world, cell);
    if (prompt.kind == PROMPT_CLOSE) door_close(world, door_at(world, cell));
    if (prompt.kind == PROMPT_OPEN || prompt.kind == PROMPT_CLOSE)
        noise_make(world, player, NOISE_DOOR, cell);
}

static void slide(Door *door) {
    door->previous_openness = door->openness;
    door->openness = float_clamp(door->openness + (door->opening ? 1.0f : -1.0f) / DOOR_SLIDE_TICKS, 0, 1);
}

static bool tag_wants_open(const World *world, const Door *door) {
    const Tile *tile = map_tile(world->map, door->cell);
    return world_is_versus(world) || world_has_changed(world, tile) != tile->wiring.starts_open;
}

static void mark_tagged_door(World *world, const Door *door) {
    unsigned barred = !door->opening                       ? TERRAIN_SHUT | TERRAIN_LOCKED
                      : door->openness < PASSABLE_OPENNESS ? TERRAIN_SHUT
                                                           : 0;
    terrain_set(&world->terrain, door->cell, TERRAIN_DOOR | barred);
}

void doors_answer(World *world, const Tile *tile) {
    for (int i = 0; i < tile->wiring.cell_count; i++)
        activate(world, door_at(world, tile_cells(world->map, tile)[i]));
}

// One that is told to shut waits until it is clear.
static void follow_tag(const World *world, Door *door) {
    door->opening =
        tag_wants_open(world, door) ||
        (door->opening && (players_occupy(world, door->cell) || enemies_occupy(world, door->cell)));
}

void doors_snap(World *world, const Tile *tile) {
    for (int i = 0; i < tile->wiring.cell_count; i++) {
        Door *door = door_at(world, tile_cells(world->map, tile)[i]);
        follow_tag(world, door);
        door->openness = door->previous_openness = door->opening;
        mark_tagged_door(world, door);
        if (door->opening != tag_wants_open(world, door)) activate(world, door);
    }
}

bool doors_bar_the_way(const World *world, const Tile *tile) {
    for (int i = 0; i < tile->wiring.cell_count; i++)
        if (door_at(world, tile_cells(world->map, tile)[i])->opening) return false;
    return true;
}

static void tagged_door_tick(World *world, Door *door) {
    follow_tag(world, door);
    slide(door);
    mark_tagged_door(world, door);
    door->active = door->openness != door->previous_openness || door->opening != tag_wants_open(world, door);
}

static void door_tick(World *world, Door *door) {
    slide(door);
    door->active = door->opening || door->previous_openness > 0;
    if (!door->opening) return;
    if (door->openness >= PASSABLE_OPENNESS) terrain_set(&world->terrain, door->cell, TERRAIN_DOOR);
    if (door_is_occupied(world, door) || player_is_near(world, cell_middle(door->cell), HOLD_OPEN_DISTANCE))
        door->close_in = DOOR_OPEN_TICKS;
    if (--door->close_in > 0) return;
    // One that has fallen asleep in it has left no mark.
    if (enemies_occupy(world, door->cell))
        door->close_in = DOOR_OPEN_TICKS;
    else
        door_close(world, door);
}

void doors_tick(World *world) {
    int kept = 0;
    for (int i = 0; i < world->active_door_count; i++) {
        Door *door = &world->doors[world->active_doors[i]];
        (has_tag(world, door->cell) ? tagged_door_tick : door_tick)(world, door);
        if (door->active) world->active_doors[kept++] = world->active_doors[i];
    }
    world->active_door_count = kept;
}

void doors_hold(World *world, Vec2 position, float radius) {
    Cell cells[BODY_CELLS];
    body_cells(position, cells);
    for (int i = 0; i < BODY_CELLS; i++)
        if (terrain_at(&world->terrain, cells[i]) & TERRAIN_DOOR && body_overlaps(position, radius, cells[i]))
            door_at(world, cells[i])->occupied_at = world->tick;
}

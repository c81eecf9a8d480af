// A door or a secret wall that moves is saved as it will come to rest, and missiles are left out.
#include "game/save.h"

#include "game/doors.h"
#include "game/enemies.h"
#include "game/enemy_grid.h"
#include "game/items.h"
#include "game/loadout.h"
#include "game/player.h"
#include "game/secrets.h"
#include "game/triggers.h"
#include "map/reader/manifest.h"

#include <stdlib.h>
#include <string.h>

enum { POSITION_UNITS = 256 }; // to a cell
// For so long no enemy moves, while the player looks round.
enum { GRACE_TICKS = TICKS_A_SECOND };

// These numbers are stored. A thing in state 0 is as the map has it, and is not listed.
enum { ITEM_TAKEN = 1 };
enum { DOOR_UNLOCKED = 1, DOOR_OPEN };
enum { ENEMY_CALM = 1, ENEMY_CHASING, ENEMY_FALLING, ENEMY_DEFEATED, ENEMY_LOOTED };
enum { WIRING_CHANGED = 1, WIRING_WAS_CHANGED = 2 };
enum { CAUSE_FIRED = 1, CAUSE_FIRED_AND_ON };

// A body on the edge of a ledge is moved onto it, since a place holds no height.
static void put_place(Writer *out, const World *world, Body body, Angle angle) {
    Vec2 position = terrain_has_relief(&world->terrain)
                        ? body_clamp_into(body, body_cell(&world->terrain, body))
                        : body.position;
    put_number(out, (int)lrintf(position.x * POSITION_UNITS));
    put_number(out, (int)lrintf(position.y * POSITION_UNITS));
    put_number(out, angle);
}

static Vec2 get_place(Cursor *in, const Map *map, Angle *angle) {
    float x = (float)get_number(in, map->width * POSITION_UNITS - 1);
    float y = (float)get_number(in, map->height * POSITION_UNITS - 1);
    *angle = (Angle)get_number(in, ANGLE_TURN - 1);
    return vec_scale((Vec2){x, y}, 1.0f / POSITION_UNITS);
}

// ---- The things of one kind, in the grid's reading order

// Writes a sparse list: how far each listed thing is from the last, its state and its details; and then a 0.
typedef struct {
    Writer *out;
    int next;
} ListWriter;

// Returns whether the thing is listed, so that its details must follow.
static bool put_state(ListWriter *list, int index, int state) {
    if (!state) return false;
    put_number(list->out, index + 1 - list->next);
    put_number(list->out, state);
    list->next = index + 1;
    return true;
}

// Moves `index`, which starts at -1, to the next listed thing and gives its state. Gives 0 after the last.
static int get_state(Cursor *in, int *index, int count, int last_state) {
    int step = get_number(in, count - 1 - *index);
    *index += step;
    int state = step ? get_number(in, last_state) : 0;
    in->faulty |= step && !state;
    return state;
}

static void put_items(Writer *out, const World *world) {
    ListWriter list = {out, 0};
    for (int i = 0; i < world->item_count; i++) put_state(&list, i, world->items[i].taken ? ITEM_TAKEN : 0);
    put_number(out, 0);
}

static void get_items(Cursor *in, World *world) {
    for (int i = -1; get_state(in, &i, world->item_count, ITEM_TAKEN);) {
        world->items[i].taken = true;
        item_count_taken(world, map_tile(world->map, world->items[i].cell));
    }
}

// One with a tag is as that says.
static int door_state(const World *world, const Door *door) {
    if (wiring_answers(&map_tile(world->map, door->cell)->wiring)) return 0;
    if (door->opening) return DOOR_OPEN;
    bool has_lock = map_tile(world->map, door->cell)->key != KEY_NONE;
    return has_lock && !(terrain_at(&world->terrain, door->cell) & TERRAIN_LOCKED) ? DOOR_UNLOCKED : 0;
}

static void put_doors(Writer *out, const World *world) {
    ListWriter list = {out, 0};
    for (int i = 0; i < world->door_count; i++) put_state(&list, i, door_state(world, &world->doors[i]));
    put_number(out, 0);
}

static void get_doors(Cursor *in, World *world) {
    for (int i = -1, state; (state = get_state(in, &i, world->door_count, DOOR_OPEN));) {
        Door *door = &world->doors[i];
        in->faulty |= wiring_answers(&map_tile(world->map, door->cell)->wiring);
        if (state == DOOR_OPEN) door_open(world, door->cell);
        door->occupied_at = 0; // until the first tick has shown who stands in it
        door->openness = door->previous_openness = state == DOOR_OPEN ? 1 : 0;
        terrain_set(&world->terrain, door->cell, TERRAIN_DOOR | (state == DOOR_OPEN ? 0 : TERRAIN_SHUT));
    }
}

// The state of a secret wall is how many cells it has slid.
static void put_secrets(Writer *out, const World *world) {
    ListWriter list = {out, 0};
    for (int i = 0; i < world->secret_count; i++)
        if (put_state(&list, i, world->secrets[i].travel)) put_number(out, (int)world->secrets[i].way);
    put_number(out, 0);
}

static void get_secrets(Cursor *in, World *world) {
    for (int i = -1, travel; (travel = get_state(in, &i, world->secret_count, SECRET_TRAVEL));) {
        Compass way = (Compass)get_number(in, COMPASS_POINTS - 1);
        in->faulty |= !secret_place(world, &world->secrets[i], way, travel);
    }
}

static int cause_state(unsigned flags) {
    return !(flags & CELL_FIRED) ? 0 : flags & CELL_ON ? CAUSE_FIRED_AND_ON : CAUSE_FIRED;
}

// Each symbol that fires or answers, and then their cells.
static void put_triggers(Writer *out, const World *world) {
    const Map *map = world->map;
    for (int i = 0; i < map->wired_count; i++) {
        const TileState *state = &world->triggers.tiles[map->wired[i]];
        put_number(out, state->changed * WIRING_CHANGED | state->has_roused * WIRING_WAS_CHANGED);
        put_number(out, int_max(state->causes_left, 0));
        put_number(out, state->fire_in);
        put_number(out, state->return_in);
        put_number(out, world->triggers.moved[map->wired[i]]);
        if (!map->tiles[map->wired[i]].wiring.phase_count) continue;
        put_number(out, state->phases_begun);
        put_number(out, state->phases_fired);
    }
    ListWriter list = {out, 0};
    for (int i = 0; i < map->wired_cell_count; i++) put_state(&list, i, cause_state(world->wired_flags[i]));
    put_number(out, 0);
}

static void get_triggers(Cursor *in, World *world) {
    const Map *map = world->map;
    for (int i = 0; i < map->wired_count; i++) {
        const Wiring *wiring = &map->tiles[map->wired[i]].wiring;
        TileState *state = &world->triggers.tiles[map->wired[i]];
        int flags = get_number(in, WIRING_CHANGED | WIRING_WAS_CHANGED);
        state->changed = flags & WIRING_CHANGED;
        state->has_roused = flags & WIRING_WAS_CHANGED;
        state->causes_left = get_number(in, state->causes_left);
        state->fire_in = get_number(in, 1 + wiring->delay);
        state->return_in = get_number(in, wiring->returns);
        world->triggers.moved[map->wired[i]] = get_number(in, wiring->travel_ticks);
        if (!wiring->phase_count) continue;
        state->phases_begun = get_number(in, wiring->phase_count);
        state->phases_fired = get_number(in, state->phases_begun);
    }
    for (int i = -1, state; (state = get_state(in, &i, map->wired_cell_count, CAUSE_FIRED_AND_ON));)
        world->wired_flags[i] = CELL_FIRED | (state == CAUSE_FIRED_AND_ON ? CELL_ON : 0);
}

static int enemy_state(const Enemy *enemy) {
    if (enemy_is_alive(enemy)) {
        if (enemy->alert) return ENEMY_CHASING;
        return enemy->walked > 0 || enemy->health < enemy->full_health ? ENEMY_CALM : 0;
    }
    if (enemy->pose_ticks < enemy->pose_length) return ENEMY_FALLING;
    return enemy->drop_taken ? ENEMY_LOOTED : ENEMY_DEFEATED;
}

static void put_enemies(Writer *out, const World *world) {
    ListWriter list = {out, 0};
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (!put_state(&list, i, enemy_state(enemy))) continue;
        put_place(out, world, enemy_body(enemy), enemy->angle);
        if (enemy_state(enemy) == ENEMY_FALLING) put_number(out, enemy->pose_ticks);
        if (!enemy_is_alive(enemy)) continue;
        put_number(out, enemy->health);
        put_number(out, enemy->waypoint.x);
        put_number(out, enemy->waypoint.y);
        put_number(out, (int)enemy->heading);
    }
    put_number(out, 0);
}

// One that was after the player goes to look for them, and a calm one goes back to its post or its round.
static void get_living_enemy(Cursor *in, const World *world, const Player *player, Enemy *enemy, int state) {
    enemy->health = int_max(get_number(in, enemy->full_health), 1);
    enemy->waypoint.x = get_number(in, world->map->width - 1);
    enemy->waypoint.y = get_number(in, world->map->height - 1);
    enemy->heading = (Compass)get_number(in, COMPASS_POINTS - 1);
    enemy->phase = enemy_def(enemy)->is_boss ? boss_phase(enemy) : 0;
    enemy->walked = 1;
    enemy->wait = GRACE_TICKS;
    if (!enemy_chases(enemy)) return;
    enemy->alert = state == ENEMY_CHASING;
    enemy->suspicion = enemy->alert;
    enemy->ai = enemy->alert ? AI_SEARCH : AI_RETURN;
    enemy->goal = cell_of(player->position);
}

static void get_defeated_enemy(Cursor *in, World *world, Enemy *enemy, int state) {
    enemy->health = 0;
    enemy_set_pose(enemy, POSE_DEFEAT, enemy_def(enemy)->fall);
    if (state == ENEMY_FALLING) {
        enemy->pose_ticks = get_number(in, enemy->pose_length - 1);
        return;
    }
    enemy->pose_ticks = enemy->pose_length;
    world->bosses_left -= enemy_def(enemy)->is_boss;
    const Tile *drop = state == ENEMY_LOOTED ? enemy_drop(world, enemy) : NULL;
    enemy->drop_taken = drop;
    if (drop) item_count_taken(world, drop);
}

static void get_enemies(Cursor *in, World *world, const Player *player) {
    for (int i = -1, state; (state = get_state(in, &i, world->enemy_count, ENEMY_LOOTED));) {
        Enemy *enemy = &world->enemies[i];
        Vec2 position = get_place(in, world->map, &enemy->angle);
        if (!enemy_def(enemy)->is_prop) enemy->position = position;
        enemy->dormant = false;
        enemy_grid_place(world, enemy);
        if (state < ENEMY_FALLING)
            get_living_enemy(in, world, player, enemy, state);
        else
            get_defeated_enemy(in, world, enemy, state);
    }
}

// Once the walls and floors are where they were. False if a living one has no room.
static bool settle_enemy(World *world, Enemy *enemy) {
    Body body = enemy_body(enemy);
    bool must_fit = enemy_is_alive(enemy) && enemy->walked > 0 && !enemy_def(enemy)->is_prop;
    body.level = body_floor(&world->terrain, body);
    if (must_fit && !body_find_room(&world->terrain, &body)) return false;
    enemy->position = body.position;
    enemy->level = body.level;
    enemy_stop_interpolation(enemy);
    enemy_grid_place(world, enemy);
    return true;
}

// ---- A whole save

static void put_level(Writer *out, const World *world, const Player *player) {
    put_fixed(out, world->map->hash, 8);
    put_number(out, int_min(world_time(world), NUMBER_LIMIT));
    put_triggers(out, world);
    put_doors(out, world);
    put_secrets(out, world);
    put_items(out, world);
    put_number(out, (int)player->keys);
    put_place(out, world, player_body(player), player->angle);
    put_enemies(out, world);
}

static void get_level(Cursor *in, World *world, Player *player) {
    world->earlier_ticks = get_number(in, NUMBER_LIMIT);
    get_triggers(in, world);
    get_doors(in, world);
    get_secrets(in, world);
    get_items(in, world);
    player->keys = (unsigned)get_number(in, (1 << KEY_COLORS) - 1);
    player->position = get_place(in, world->map, &player->angle);
    get_enemies(in, world, player);
    if (in->faulty) return;

    for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
        enemy->dormant &=
            enemy->is_young || !world->triggers.tiles[enemy->tile - world->map->tiles].has_roused;
    triggers_resume(world);
    for (int i = 0; i < world->enemy_count; i++) in->faulty |= !settle_enemy(world, &world->enemies[i]);
    in->faulty |= !player_place(world, player, player->position, player->angle);
    // They have stepped on it already.
    player->stood_on = (int)(map_tile(world->map, player_cell(world, player)) - world->map->tiles);
    enemies_wake(world);
    world->event_count = 0;
}

// Without a `world`, the save has no level's part.
static Save encode(const Loadout *loadout, const World *world, const Player *player) {
    Writer out = {0};
    for (int pass = 0; pass < 2; pass++) {
        if (pass > 0) out = (Writer){out.size <= SAVE_LIMIT ? malloc(out.size) : NULL, 0};
        put_fixed(&out, SAVE_VERSION, 1);
        loadout_put(&out, loadout);
        put_number(&out, world != NULL);
        if (world) put_level(&out, world, player);
    }
    return (Save){out.bytes, out.bytes ? out.size : 0};
}

// All that comes before the state of a level.
typedef struct {
    Loadout loadout;
    bool is_checkpoint;
    uint64_t map_hash;
    Cursor rest;
} Head;

static Head head_of(Save save) {
    Head head = {0};
    if (!save.size) return head;
    Cursor in = {save.bytes, save.bytes + save.size, save.size > SAVE_LIMIT};
    in.faulty |= get_fixed(&in, 1) != SAVE_VERSION;
    head.loadout = loadout_get(&in);
    head.is_checkpoint = get_number(&in, 1);
    if (head.is_checkpoint) head.map_hash = get_fixed(&in, 8);
    head.rest = in;
    return head;
}

Save save_loadout(const World *world, const Player *player, unsigned carry, Save entry) {
    if (!carry) return (Save){0};
    Head entered = head_of(entry);
    Loadout loadout = loadout_of(world->map, player, carry, &entered.loadout);
    return encode(&loadout, NULL, NULL);
}

Save save_checkpoint(const World *world, const Player *player) {
    Loadout loadout =
        loadout_of(world->map, player, CARRY_HEALTH | CARRY_WEAPONS | CARRY_AMMO, &(Loadout){0});
    return encode(&loadout, world, player);
}

Save save_copy(Save save) {
    uint8_t *bytes = save.size ? malloc(save.size) : NULL;
    return bytes ? (Save){memcpy(bytes, save.bytes, save.size), save.size} : (Save){0};
}

void save_free(Save *save) {
    free(save->bytes);
    *save = (Save){0};
}

bool save_is_checkpoint_of(Save save, const Map *map) {
    Head head = head_of(save);
    return head.is_checkpoint && !head.rest.faulty && head.map_hash == map->hash;
}

const char *save_restore(Save save, World *world, Player *player) {
    if (save.size && save.bytes[0] > SAVE_VERSION)
        return "this save comes from a newer version of cubcast; update to play it";
    Head head = head_of(save);
    Cursor *in = &head.rest;
    if (head.is_checkpoint && !in->faulty && head.map_hash != world->map->hash)
        return "this checkpoint is of another map, or the map has changed since";
    loadout_give(&head.loadout, world->map, player);
    if (head.is_checkpoint) get_level(in, world, player);
    return in->faulty || in->at != in->end ? "this save is damaged: its contents do not add up" : NULL;
}

#include "game/triggers.h"

#include "game/doors.h"
#include "game/enemies.h"
#include "game/enemy_grid.h"
#include "game/enemy_senses.h"
#include "game/events.h"
#include "game/floors.h"
#include "game/mode_rules.h"
#include "game/player.h"
#include "game/props.h"

#include <stdlib.h>

static const Tile *wired_tile(const World *world, int index) {
    return &world->map->tiles[world->map->wired[index]];
}

static TileState *state_of(World *world, const Tile *tile) {
    return &world->triggers.tiles[tile - world->map->tiles];
}

static int compare_cells(const void *first, const void *second) {
    const Cell *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static uint8_t *flags_at(const World *world, Cell cell) {
    const Map *map = world->map;
    const Tile *tile = map_tile(map, cell);
    const Cell *found =
        bsearch(&cell, tile_cells(map, tile), (size_t)tile->wiring.cell_count, sizeof cell, compare_cells);
    return &world->wired_flags[found - map->wired_cells];
}

// ---- Who did it

typedef struct {
    unsigned actors;
    bool is_final;
} Activation;

static Activation activation_of(int slot) {
    return (Activation){.actors = 1u << slot};
}

// A run alone has one who does all, so its saves need hold none of this.
static void credit(const World *world, TileState *state, Activation activation) {
    if (!world->rules) return;
    state->actors = (uint8_t)(activation.actors | (state->fire_in ? state->actors : 0));
    state->is_final = activation.is_final;
}

// If they have left, or the run began from a save, the first who is present stands in.
unsigned trigger_actors(World *world, const Tile *tile) {
    unsigned present = players_present(world), actors = state_of(world, tile)->actors & present;
    return actors ? actors : present & -present;
}

Player *trigger_actor(World *world, const Tile *tile) {
    return &world->players[__builtin_ctz(trigger_actors(world, tile))];
}

// What a tick has fired.
typedef struct {
    TagSet tags;
    int count;
    const Tile *tiles[MAP_TILE_LIMIT];
} Fired;

static Activation activation_behind(World *world, const Fired *fired, const TagSet *tags) {
    Activation activation = {0};
    for (int i = 0; i < fired->count; i++) {
        if (!tags_meet(&fired->tiles[i]->wiring.fires, tags)) continue;
        activation.actors |= state_of(world, fired->tiles[i])->actors;
        activation.is_final |= state_of(world, fired->tiles[i])->is_final;
    }
    return activation;
}

// ---- Causes

// While one firing is on its way, the next joins it.
static void schedule(World *world, const Tile *tile, Activation activation) {
    TileState *state = state_of(world, tile);
    activation.is_final |= !tile->wiring.repeats;
    credit(world, state, activation);
    if (!state->fire_in) state->fire_in = 1 + tile->wiring.delay;
}

// One of a tile's causes has come about, for the first time or again.
static void trip(World *world, const Tile *tile, bool is_first, Activation activation) {
    state_of(world, tile)->causes_left -= is_first;
    if (is_first || tile->wiring.repeats) schedule(world, tile, activation);
}

static void trip_cell(World *world, Cell cell, int slot) {
    uint8_t *flags = flags_at(world, cell);
    trip(world, map_tile(world->map, cell), !(*flags & CELL_FIRED), activation_of(slot));
    *flags = (*flags ^ CELL_ON) | CELL_FIRED;
}

bool switch_is_on(const World *world, Cell cell) {
    return *flags_at(world, cell) & CELL_ON;
}

Prompt trigger_prompt(const World *world, Cell cell) {
    const Wiring *wiring = &map_tile(world->map, cell)->wiring;
    if (wiring->role == ROLE_SIGN) return (Prompt){.kind = PROMPT_READ};
    if (wiring->role == ROLE_CHARACTER) return (Prompt){.kind = PROMPT_TALK};
    bool is_spent = !wiring->repeats && *flags_at(world, cell) & CELL_FIRED;
    return (Prompt){.kind = is_spent ? PROMPT_NONE : PROMPT_SWITCH};
}

static void speak(World *world, const Player *player, const Tile *tile, SoundId sound) {
    if (tile->wiring.say || sound)
        event_push(world, (Event){EVENT_MESSAGE, player->position, .subject = (int)(tile - world->map->tiles),
                                  .sound = sound, .player = player_slot(world, player)});
}

void trigger_use(World *world, const Player *player, Cell cell) {
    const Tile *tile = map_tile(world->map, cell);
    PromptKind prompt = trigger_prompt(world, cell).kind;
    if (prompt == PROMPT_NONE) return;
    if (prompt == PROMPT_SWITCH)
        event_add_at_cell(world, EVENT_LEVER, cell);
    else
        speak(world, player, tile, tile->sound);
    trip_cell(world, cell, player_slot(world, player));
}

void trigger_step(World *world, const Player *player, const Tile *tile) {
    if (tile->wiring.cause == CAUSE_STEP)
        trip(world, tile, state_of(world, tile)->causes_left > 0, activation_of(player_slot(world, player)));
}

void trigger_take(World *world, const Player *player, const Tile *tile) {
    if (tile->wiring.cause == CAUSE_TAKE) trip(world, tile, true, activation_of(player_slot(world, player)));
}

void trigger_hit(World *world, const Enemy *enemy) {
    const Tile *tile = enemy->tile;
    bool is_down = !enemy_is_alive(enemy);
    if (tile->wiring.cause == CAUSE_HIT && (is_down || tile->wiring.repeats))
        trip_cell(world, cell_of(enemy->position), enemy->target);
    if (tile->wiring.cause == CAUSE_DEFEAT && is_down && --state_of(world, tile)->causes_left == 0)
        schedule(world, tile, activation_of(enemy->target));
}

void trigger_phase(World *world, const Enemy *enemy) {
    int count = enemy->tile->wiring.phase_count;
    if (!count || enemy->is_young) return;
    TileState *state = state_of(world, enemy->tile);
    credit(world, state, (Activation){1u << enemy->target, .is_final = true});
    state->phases_begun = int_clamp(boss_phase(enemy) + 1, state->phases_begun, count);
}

// The tags of a boss's phases from `first` up to `end`.
static TagSet phase_tags(const Wiring *wiring, int first, int end) {
    TagSet tags = {0};
    for (int i = first; i < end; i++)
        if (wiring->phase_tags[i] >= 0) tags_add(&tags, wiring->phase_tags[i]);
    return tags;
}

static void fire_phases(TileState *state, const Wiring *wiring, TagSet *fired) {
    TagSet tags = phase_tags(wiring, state->phases_fired, state->phases_begun);
    tags_join(fired, &tags);
    state->phases_fired = state->phases_begun;
}

// All that it fires, but for those of phases that have begun.
static TagSet unfired_tags(const TileState *state, const Wiring *wiring) {
    TagSet tags = wiring->fires, spent = phase_tags(wiring, 0, state->phases_fired);
    tags_remove(&tags, &spent);
    return tags;
}

// The tags of causes that have not fired yet, or of the enemies among them.
static TagSet tags_to_come(World *world, bool of_enemies) {
    TagSet tags = {0};
    for (int i = 0; i < world->map->wired_count; i++) {
        const Tile *tile = wired_tile(world, i);
        const TileState *state = state_of(world, tile);
        TagSet own = unfired_tags(state, &tile->wiring);
        if ((state->causes_left > 0 || state->fire_in > 0) &&
            (!of_enemies || tile->wiring.cause == CAUSE_DEFEAT))
            tags_join(&tags, &own);
    }
    return tags;
}

static void fire(World *world, const Tile *tile, TagSet *fired) {
    const Player *player = trigger_actor(world, tile);
    const Wiring *wiring = &tile->wiring;
    TagSet tags = unfired_tags(state_of(world, tile), wiring);
    if (wiring->cause == CAUSE_DEFEAT) {
        TagSet standing = tags_to_come(world, true);
        tags_remove(&tags, &standing);
    }
    tags_join(fired, &tags);
    if (world_is_versus(world)) return;
    // The others have made their sound already.
    bool is_silent = wiring->cause == CAUSE_STEP || wiring->cause == CAUSE_TAG;
    if (!wiring_converses(wiring)) speak(world, player, tile, is_silent ? tile->sound : 0);
    if (wiring->is_checkpoint) event_add_of_player(world, EVENT_CHECKPOINT, player, 0, 0);
    if (wiring->ends) world->exit_tile = (int)(tile - world->map->tiles);
}

// ---- Effects

static void rouse_enemies(World *world, const Player *player, const Tile *tile) {
    bool is_heard = false;
    for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        if (enemy->tile != tile || enemy->is_young || !enemy_is_alive(enemy)) continue;
        if (enemy_def(enemy)->blast_damage) enemy_hurt(world, player, enemy, enemy->health, (Vec2){0, 0});
        if (!enemy->dormant) continue;
        enemy->dormant = false;
        if (tile->wiring.is_hidden) {
            enemy_grid_place(world, enemy);
            puff_add(world, enemy->position, enemy->level + EYE_HEIGHT);
            if (!is_heard) event_add(world, EVENT_TELEPORT, enemy->position, 0);
            is_heard = true;
        }
        if (enemy_chases(enemy)) enemy_give_chase(world, player, enemy);
    }
}

static void teleport(World *world, Player *player, const Tile *tile) {
    Angle angle = tile->wiring.turns_player ? angle_from_compass(tile->facing) : player->angle;
    if (player_place(world, player, cell_middle(*tile_cells(world->map, tile)), angle))
        event_push(world, (Event){EVENT_TELEPORT, player->position, .sound = tile->sound,
                                  .player = player_slot(world, player)});
}

// A wide gate or bridge makes one sound.
static Cell nearest_cell(const World *world, const Player *player, const Tile *tile) {
    const Cell *cells = tile_cells(world->map, tile);
    Cell nearest = cells[0];
    float least = INFINITY;
    for (int i = 0; i < tile->wiring.cell_count; i++) {
        Vec2 offset = vec_sub(cell_middle(cells[i]), player->position);
        if (vec_dot(offset, offset) < least) least = vec_dot(offset, offset), nearest = cells[i];
    }
    return nearest;
}

static void change(World *world, const Tile *tile, bool changed) {
    const Player *player = trigger_actor(world, tile);
    const Wiring *wiring = &tile->wiring;
    TileState *state = state_of(world, tile);
    state->return_in = changed ? wiring->returns : 0;
    if (state->changed == changed) return;
    state->changed = changed;
    state->followers = 0;
    if (wiring->cell_count == 0) return;
    if (tile->kind == TILE_ENEMY && changed && !state->has_roused) rouse_enemies(world, player, tile);
    state->has_roused |= changed;
    if (tile->moves) event_add_at_cell(world, EVENT_FLOOR_MOVES, nearest_cell(world, player, tile));
    if (tile->kind != TILE_DOOR || world_is_versus(world)) return;
    doors_answer(world, tile);
    event_add_at_cell(world, changed != wiring->starts_open ? EVENT_DOOR_OPENS : EVENT_DOOR_CLOSES,
                      nearest_cell(world, player, tile));
}

static void respond(World *world, const Tile *tile, Activation activation, bool resets) {
    const Wiring *wiring = &tile->wiring;
    TileState *state = state_of(world, tile);
    bool was_changed = state->changed;
    if (wiring->role != ROLE_RELAY)
        credit(world, state, activation);
    else if (resets)
        state->fire_in = 0;
    else
        trip(world, tile, state->causes_left > 0, activation);
    for (unsigned rest = wiring->role == ROLE_ARRIVAL && !resets ? trigger_actors(world, tile) : 0; rest;)
        teleport(world, &world->players[slots_take(&rest)], tile);
    change(world, tile, !resets && !(wiring->toggles && was_changed));
    if (world->rules && world->rules->tile_answered)
        world->rules->tile_answered(world, tile, state->changed != was_changed);
}

static void fire_what_is_due(World *world, Fired *fired) {
    fired->tags = (TagSet){0};
    fired->count = 0;
    for (int i = 0; i < world->map->wired_count; i++) {
        const Tile *tile = wired_tile(world, i);
        TileState *state = state_of(world, tile);
        bool has_phase = state->phases_fired < state->phases_begun,
             is_due = state->fire_in && --state->fire_in == 0;
        if (has_phase) fire_phases(state, &tile->wiring, &fired->tags);
        if (is_due) fire(world, tile, &fired->tags);
        if (has_phase || is_due) fired->tiles[fired->count++] = tile;
    }
}

void triggers_tick(World *world) {
    Fired fired;
    fire_what_is_due(world, &fired);
    bool any = tags_any(&fired.tags);
    TagSet awaited = any ? tags_to_come(world, false) : fired.tags;
    for (int i = 0; i < world->map->wired_count; i++) {
        const Tile *tile = wired_tile(world, i);
        const Wiring *wiring = &tile->wiring;
        TileState *state = state_of(world, tile);
        if (any && tags_meet(&wiring->resets, &fired.tags))
            respond(world, tile, activation_behind(world, &fired, &wiring->resets), true);
        else if (any && tags_meet(&wiring->answers, &fired.tags) &&
                 !(wiring->needs_all && tags_meet(&wiring->answers, &awaited)))
            respond(world, tile, activation_behind(world, &fired, &wiring->answers), false);
        // A lift's time starts when it has arrived.
        else if (state->return_in && (!tile->moves || floor_has_arrived(world, tile)) &&
                 --state->return_in == 0)
            change(world, tile, false);
        if (tile->moves) floor_tick(world, tile);
    }
}

void triggers_begin(World *world) {
    for (int i = 0; i < world->map->wired_count; i++) {
        const Tile *tile = wired_tile(world, i);
        Cause cause = tile->wiring.cause;
        state_of(world, tile)->causes_left = cause == CAUSE_STEP || cause == CAUSE_TAG ? 1
                                             : cause ? tile->wiring.cell_count * (1 + tile->enemy_def.young)
                                                     : 0;
        world->exit_count += tile->wiring.ends;
    }
    for (int i = 0; i < world->enemy_count && world->drop_count > 0; i++) {
        const Tile *drop = enemy_loot(world, &world->enemies[i]);
        if (drop && drop->wiring.cause) state_of(world, drop)->causes_left++;
    }
}

void triggers_resume(World *world) {
    memcpy(world->triggers.previous_moved, world->triggers.moved, sizeof world->triggers.moved);
    for (int i = 0; i < world->map->wired_count; i++) {
        const Tile *tile = wired_tile(world, i);
        if (tile->kind == TILE_DOOR) doors_snap(world, tile);
    }
    for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        enemy_grid_place(world, enemy);
        if (!enemy_is_alive(enemy)) prop_clear_away(world, enemy);
    }
}

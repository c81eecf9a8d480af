// Rivals in one map: where they come back, the score, the clock and the winner.
#include "base/numbers.h"
#include "game/events.h"
#include "game/items.h"
#include "game/mode_rules.h"
#include "game/player.h"
#include "game/sight.h"

#include <string.h>

// In cells. A start any further from a rival is no safer, and only makes for a longer search.
static const float FAR_ENOUGH = 12, TOO_FAR = 24, LUCK = 3;
static const float IN_VIEW = 0.5f; // what is left of a distance

static float start_merit(const World *world, const Player *player, const Start *start) {
    Point eye = eye_standing(&world->terrain, cell_middle(start->cell));
    float nearest = INFINITY, safety = FAR_ENOUGH;
    for (const Player *rival = world->players; rival < world->players + PLAYER_LIMIT; rival++) {
        if (rival == player || !player_is_standing(rival)) continue;
        float distance = vec_length(vec_sub(rival->position, eye.position));
        nearest = float_min(nearest, distance);
        if (distance * IN_VIEW < safety && sight_is_clear(world, eye, player_eye(rival), STOPS_SHOTS))
            distance *= IN_VIEW;
        safety = float_min(safety, distance);
    }
    return nearest > TOO_FAR ? FAR_ENOUGH - LUCK : safety;
}

static void move_to_start(World *world, Player *player) {
    const Start *best = world->starts;
    float most = -1;
    for (const Start *start = world->starts; start < world->starts + world->start_count; start++) {
        // So that nobody can lie in wait.
        float merit =
            start_merit(world, player, start) * (1 + random_unit(&world->random) * LUCK / FAR_ENOUGH);
        if (merit > most) most = merit, best = start;
    }
    if (!player_place(world, player, cell_middle(best->cell), angle_from_compass(best->facing))) return;
    player->stood_on = (int)(map_tile(world->map, player_cell(world, player)) - world->map->tiles);
}

// One who was down has lost what they carried.
static void enter(World *world, Player *player) {
    move_to_start(world, player);
    player->protected_until = world->tick + PROTECTION_TICKS;
    if (!player->down) return;
    const Player *entrant = &world->entrant;
    player->down = false;
    player->health = entrant->health;
    player->weapons = entrant->weapons;
    player->weapon = entrant->weapon;
    player->reload = 0;
    memcpy(player->ammo, entrant->ammo, sizeof player->ammo);
    event_add_of_player(world, EVENT_PLAYER_RISES, player, 0, NO_PLAYER);
}

static void down_tick(World *world, Player *player) {
    if (player_rises_in(world, player) == 0) enter(world, player);
}

static Prompt offer(const World *world, const Player *player) {
    return (Prompt){.kind =
                        player->idle >= IDLE_TICKS && world->start_count > 1 ? PROMPT_RESPAWN : PROMPT_NONE};
}

static void take_offer(World *world, Player *player, Prompt prompt) {
    if (prompt.kind == PROMPT_RESPAWN) move_to_start(world, player);
}

static void score_falls(World *world) {
    for (unsigned rest = world->standing; rest;) {
        Player *player = &world->players[slots_take(&rest)];
        if (!player->down) continue;
        int rival = attack_rival(player->last_hit);
        if (rival == NO_PLAYER)
            player->score--;
        else
            world->players[rival].score++;
    }
}

static void count_down(World *world) {
    if (world->countdown == COUNTDOWN_TICKS && __builtin_popcount(players_present(world)) < 2) return;
    if (world->countdown % TICKS_A_SECOND == 0 || world->countdown == 1)
        event_add(world, EVENT_COUNTDOWN, world->entrant.position, world->countdown / TICKS_A_SECOND);
    world->countdown--;
}

// Only those who are present can win.
static void check_limits(World *world) {
    const Player *best = NULL;
    bool is_tied = false;
    for (const Player *player = world->players; player < world->players + PLAYER_LIMIT; player++) {
        if (!player->present || (best && player->score < best->score)) continue;
        is_tied = best && player->score == best->score;
        best = player;
    }
    Match match = world->match;
    if (!best || !((match.score_limit > 0 && best->score >= match.score_limit) ||
                   (match.time_limit > 0 && world->clock >= match.time_limit)))
        return;
    world->winner = is_tied ? NO_PLAYER : player_slot(world, best);
    event_end_run(world, OUTCOME_WON, best->position);
}

static void end_tick(World *world) {
    if (world->countdown > 0) {
        count_down(world);
        return;
    }
    world->clock++;
    score_falls(world);
    pickups_tick(world);
    check_limits(world);
}

const ModeRules VERSUS_RULES = {enter, down_tick, offer, take_offer, NULL, end_tick};

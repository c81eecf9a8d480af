#include "game/party.h"

#include "base/numbers.h"
#include "game/events.h"
#include "game/followers.h"
#include "game/mode_rules.h"
#include "game/player.h"
#include "game/sight.h"

enum { BESIDE_WAYS = 8, BESIDE_STEPS = 8 };

static const float BESIDE_DISTANCE = 1, ENOUGH_ROOM = 0.9f;
static const float REVIVE_REACH = 1.25f, REVIVE_HINT_REACH = 3, APART = 10;

static float distance_between(const Player *a, const Player *b) {
    return vec_length(vec_sub(a->position, b->position));
}

static const Tile *ground_under(const World *world, Body body) {
    return map_tile(world->map, body_cell(&world->terrain, body));
}

static bool ground_hurts(const World *world, Body body) {
    const Tile *ground = ground_under(world, body);
    return tile_hurts(ground, world_has_changed(world, ground)) > 0;
}

// Walks a body that way over level ground, for as long as nothing would come of standing there.
static Body step_aside(const World *world, Body body, Angle way) {
    const Tile *own = ground_under(world, body);
    Vec2 step = vec_scale(angle_direction(way), BESIDE_DISTANCE / BESIDE_STEPS);
    for (int i = 0; i < BESIDE_STEPS; i++) {
        Body next = body;
        next.position = body_move(&world->terrain, &body, step);
        const Tile *ground = ground_under(world, next);
        bool is_plain = ground->kind != TILE_EXIT && ground->kind != TILE_DOOR &&
                        ground->wiring.cause != CAUSE_STEP && !ground->wiring.hurts && !ground->moves &&
                        !own->moves;
        if (body_floor(&world->terrain, next) != body.level || (ground != own && !is_plain)) break;
        body = next;
    }
    return body;
}

static float room_at(const World *world, const Player *player, Vec2 place) {
    float room = ENOUGH_ROOM;
    for (const Player *other = world->players; other < world->players + PLAYER_LIMIT; other++)
        if (other->present && other != player)
            room = float_min(room, vec_length(vec_sub(other->position, place)));
    return room;
}

// Behind them, or on whichever side has more room, looking the same way.
static void stand_beside(const World *world, Player *player, const Player *friend) {
    Body landed = {friend->position, PLAYER_RADIUS,
                   .level = body_floor(&world->terrain, player_body(friend))};
    Body best = landed;
    float most = 0;
    for (int i = 0; i < BESIDE_WAYS; i++) {
        Body body =
            step_aside(world, landed, (Angle)(friend->angle + ANGLE_TURN / 2 + i * ANGLE_TURN / BESIDE_WAYS));
        float room = room_at(world, player, body.position);
        if (room > most) most = room, best = body;
    }
    player_stand(player, best);
    player->angle = friend->angle;
    player->stood_on = (int)(ground_under(world, best) - world->map->tiles);
}

static void protect(const World *world, Player *player) {
    player->protected_until = world->tick + PROTECTION_TICKS;
}

void party_join(World *world, Player *player, const Player *friend) {
    stand_beside(world, player, friend);
    protect(world, player);
    event_add_of_player(world, EVENT_PLAYER_JOINS, player, 0, player_slot(world, friend));
}

// The nearest other player who is down, or standing, and for whom `fits` holds; or NULL.
static const Player *nearest_friend(const World *world, const Player *player, bool down,
                                    bool (*fits)(const World *, const Player *, const Player *)) {
    const Player *nearest = NULL;
    for (const Player *friend = world->players; friend < world->players + PLAYER_LIMIT; friend ++)
        if (friend != player && friend->present && friend->down == down &&
            (!nearest || distance_between(player, friend) < distance_between(player, nearest)) &&
            (!fits || fits(world, player, friend)))
            nearest = friend;
    return nearest;
}

static bool is_in_view(const World *world, const Player *player, const Player *friend) {
    return levels_in_reach(player->level, friend->level) && distance_between(player, friend) < APART &&
           sight_is_clear(world, player_eye(player), player_eye(friend), STOPS_SHOTS);
}

static bool is_apart(const World *world, const Player *player, const Player *friend) {
    return !is_in_view(world, player, friend) ||
           walk_trace(&world->terrain, player->position, friend->position) < 1;
}

static void rise(World *world, Player *player, int health, int helper) {
    player->down = false;
    player->revived = 0;
    player->health = health;
    protect(world, player);
    event_add_of_player(world, EVENT_PLAYER_RISES, player, 0, helper);
}

// Beside a friend, or where the last one left.
static void enter(World *world, Player *player) {
    const Player *friend = nearest_friend(world, player, false, NULL);
    if (!friend) friend = nearest_friend(world, player, true, NULL);
    if (friend) {
        stand_beside(world, player, friend);
    } else {
        player_stand(player, player_body(&world->entrant));
        player->angle = world->entrant.angle;
        player->stood_on = world->entrant.stood_on;
    }
    protect(world, player);
    if (player->down) rise(world, player, RISEN_HEALTH, NO_PLAYER);
}

unsigned party_within_walk(World *world, const Player *player) {
    Cell goal = player_cell(world, player);
    unsigned slots = 0;
    flood_clear(world->paths);
    for (unsigned rest = players_present(world); rest;) {
        int slot = slots_take(&rest);
        if (route_exists(world->paths, &world->terrain, player_cell(world, &world->players[slot]), goal))
            slots |= 1u << slot;
    }
    return slots;
}

// They go to a friend, unless that would give up a place to which there is no way back.
static void rise_unaided(World *world, Player *player, const Player *friend) {
    if (friend && (ground_hurts(world, player_body(player)) ||
                   party_within_walk(world, player) >> player_slot(world, friend) & 1))
        party_join(world, player, friend);
    rise(world, player, RISEN_HEALTH, NO_PLAYER);
}

static void down_tick(World *world, Player *player) {
    const Player *friend = nearest_friend(world, player, false, NULL),
                 *helper = nearest_friend(world, player, false, is_in_view);
    bool is_helped = helper && distance_between(player, helper) < REVIVE_REACH;
    player->revived = int_clamp(player->revived + (is_helped ? 1 : -1), 0, REVIVE_TICKS);
    if (is_helped && player->revived >= REVIVE_TICKS)
        rise(world, player, REVIVED_HEALTH, player_slot(world, helper));
    // With no friend standing, the last one has left the game.
    else if (!friend || (player_rises_in(world, player) <= 0 && !is_helped))
        rise_unaided(world, player, friend);
}

static Prompt offer(const World *world, const Player *player) {
    const Player *friend = nearest_friend(world, player, true, is_in_view);
    if (friend && distance_between(player, friend) < REVIVE_HINT_REACH)
        return (Prompt){PROMPT_REVIVE, .player = player_slot(world, friend)};
    friend = player->idle >= IDLE_TICKS ? nearest_friend(world, player, false, is_apart) : NULL;
    return friend ? (Prompt){PROMPT_JOIN, .player = player_slot(world, friend)}
                  : (Prompt){.kind = PROMPT_NONE};
}

static void take_offer(World *world, Player *player, Prompt prompt) {
    if (prompt.kind == PROMPT_JOIN) party_join(world, player, &world->players[prompt.player]);
}

const ModeRules TOGETHER_RULES = {enter, down_tick, offer, take_offer, followers_note, followers_tick};

// The player, with the best of what those present have.
static Player pooled(const World *world, Player player) {
    for (unsigned rest = players_present(world); rest;) {
        const Player *friend = &world->players[slots_take(&rest)];
        player.health = int_max(player.health, friend->health);
        player.keys |= friend->keys;
        player.weapons |= friend->weapons;
        for (WeaponId id = 0; id < WEAPON_LIMIT; id++)
            player.ammo[id] = int_max(player.ammo[id], friend->ammo[id]);
    }
    return player;
}

Save party_loadout(const World *world, unsigned carry, Save entry) {
    unsigned present = players_present(world);
    Player best = pooled(world, present ? world->players[slots_take(&present)] : world->entrant);
    return save_loadout(world, &best, carry, entry);
}

Save party_checkpoint(const World *world) {
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind != EVENT_CHECKPOINT) continue;
        Player best = pooled(world, world->players[event->player]);
        return save_checkpoint(world, &best);
    }
    return (Save){0};
}

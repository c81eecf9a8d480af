#include "game/roster.h"

#include "base/numbers.h"
#include "game/events.h"
#include "game/mode_rules.h"
#include "game/player.h"

// A map stands still while nobody is in it, so the next to enter can take the place of the last to leave.
static void leave(World *world, Player *player) {
    player->present = false;
    player_stand(&world->entrant, player_body(player));
    world->entrant.angle = player->angle;
    world->entrant.stood_on = player->stood_on;
    event_add_of_player(world, EVENT_PLAYER_LEAVES, player, 0, 0);
}

static void enter(World *world, Player *player) {
    unsigned bit = 1u << player_slot(world, player);
    if (!(world->entered & bit)) *player = world->entrant;
    world->entered |= bit;
    player->idle = 0;
    world->rules->enter(world, player);
    player->present = true;
    event_add_of_player(world, EVENT_PLAYER_ENTERS, player, 0, 0);
}

void roster_begin_tick(World *world, const TickInput *input) {
    for (unsigned rest = players_present(world) & (~(unsigned)input->present | input->newcomer); rest;)
        leave(world, &world->players[slots_take(&rest)]);
    world->entered &= ~(unsigned)input->newcomer;
    for (unsigned rest = input->present & ~players_present(world); rest;)
        enter(world, &world->players[slots_take(&rest)]);
    for (Player *player = world->players; player < world->players + PLAYER_LIMIT; player++)
        if (player->present && player->down) world->rules->down_tick(world, player);
}

static void go_down(World *world, Player *player) {
    player->down = true;
    player->down_at = world->tick;
    player->falls++;
    event_add_of_player(world, EVENT_PLAYER_DOWN, player, (int)player->last_hit.kind,
                        attack_rival(player->last_hit));
}

// Once a way out is on offer, looking round does not withdraw it.
static void count_idleness(const World *world, Player *player, Command command) {
    bool acts = command.forward || command.right || command.buttons & (BUTTON_USE | BUTTON_FIRE) ||
                (command.turn && player->idle < IDLE_TICKS);
    bool must_wait = player->down || world->countdown > 0;
    player->idle = acts || must_wait ? 0 : int_min(player->idle + 1, IDLE_TICKS);
}

void roster_end_tick(World *world, const TickInput *input) {
    for (unsigned rest = world->standing; rest;) {
        int slot = slots_take(&rest);
        Player *player = &world->players[slot];
        if (player->health == 0) go_down(world, player);
        count_idleness(world, player, input->commands[slot]);
    }
}

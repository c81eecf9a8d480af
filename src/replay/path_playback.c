#include "replay/path_playback.h"

#include "game/collision.h"
#include "game/doors.h"
#include "game/events.h"
#include "game/items.h"
#include "game/player.h"
#include "game/secrets.h"
#include "game/weapons.h"
#include "replay/replay.h"

// How far the stored path strays from where the player went, in cells.
#define PATH_ERROR 0.35f

void path_playback_begin(World *world) {
    world->enemy_count = world->awake_count = world->bosses_left = 0;
}

// The path is coarse and enemies open doors too, so the buttons alone do not clear the way.
static void clear_the_way(const Recording *recording, World *world) {
    Cell here = cell_of(world->players[0].position);
    Cell soon = cell_of(replay_ghost(recording, (float)(world->tick + DOOR_SLIDE_TICKS)).position);
    if (world_door_at(world, soon)) door_open(world, soon);
    for (Compass way = NORTH; way < COMPASS_POINTS; way++)
        if (cell_equal(cell_toward(here, way), soon)) secret_push(world, &world->players[0], soon, way);
}

void path_playback_tick(const Recording *recording, World *world) {
    Player *player = &world->players[0];
    Command command = recording->commands[world->tick];
    unsigned held = world->tick > 0 ? recording->commands[world->tick - 1].buttons : 0;
    unsigned pressed = command.buttons & ~held;
    PromptKind prompt = player_prompt(world, player).kind;
    bool uses = pressed & BUTTON_USE && prompt != PROMPT_CLOSE && prompt != PROMPT_LOCKED;
    float fall_speed = player->fall_speed;
    world_preview_tick(world, (Command){.turn = command.turn, .buttons = uses ? BUTTON_USE : 0});

    // The path decides the floor too, not the tick.
    player->level = player->previous_level;
    player->view_lag = player->previous_view_lag;
    player->fall_speed = fall_speed;
    Body body = {replay_ghost(recording, (float)world->tick).position, PLAYER_RADIUS,
                 .level = replay_ghost_level(recording, &world->terrain, (float)world->tick)};
    // A step of no length pushes the player out of a corner that the path cuts.
    player->position = body_move(&world->terrain, &body, (Vec2){0, 0});
    player_settle(player, body.level);
    player->walked += vec_length(vec_sub(player->position, player->previous_position));
    clear_the_way(recording, world);
    items_collect(world, player, ITEM_REACH + PATH_ERROR);
    weapons_tick(world, player, command, pressed);
    if (world->tick == recording->ticks && recording->outcome != OUTCOME_PLAYING)
        event_end_run(world, recording->outcome, player->position);
}

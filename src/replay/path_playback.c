#include "replay/path_playback.h"

#include "game/collision.h"
#include "game/doors.h"
#include "game/events.h"
#include "game/items.h"
#include "game/player.h"
#include "game/secrets.h"
#include "game/weapons.h"

// How far the stored path strays from where the player went, in cells.
#define PATH_ERROR 0.35f

void path_playback_begin(World *world) {
    world->enemy_count = world->awake_count = world->bosses_left = 0;
}

PathStep path_step(const World *world, const Player *player, Command command, unsigned held) {
    unsigned pressed = command.buttons & ~held;
    PromptKind prompt = player_prompt(world, player).kind;
    bool uses = pressed & BUTTON_USE && prompt != PROMPT_CLOSE && prompt != PROMPT_LOCKED;
    return (PathStep){
        command, {.turn = command.turn, .buttons = uses ? BUTTON_USE : 0}, pressed, player->fall_speed};
}

// The path is coarse and enemies open doors too, so the buttons alone do not clear the way.
static void clear_the_way(World *world, const Player *player, Cell soon) {
    Cell here = cell_of(player->position);
    if (world_door_at(world, soon)) door_open(world, soon);
    for (Compass way = NORTH; way < COMPASS_POINTS; way++)
        if (cell_equal(cell_toward(here, way), soon)) secret_push(world, player, soon, way);
}

void path_follow(World *world, Player *player, PathStep step, Waypoints path, int tick) {
    // The path decides the floor too, not the tick.
    player->level = player->previous_level;
    player->view_lag = player->previous_view_lag;
    player->fall_speed = step.fall_speed;
    Body body = {waypoints_place(path, (float)tick).position, PLAYER_RADIUS,
                 .level = waypoints_level(path, &world->terrain, (float)tick)};
    // A step of no length pushes the player out of a corner that the path cuts.
    player->position = body_move(&world->terrain, &body, (Vec2){0, 0});
    player_settle(player, body.level);
    player->walked += vec_length(vec_sub(player->position, player->previous_position));
    clear_the_way(world, player, cell_of(waypoints_place(path, (float)(tick + DOOR_SLIDE_TICKS)).position));
    if (player->down) return;
    items_collect(world, player, ITEM_REACH + PATH_ERROR);
    weapons_tick(world, player, step.command, step.pressed);
}

void path_playback_tick(const Recording *recording, World *world) {
    Player *player = &world->players[0];
    unsigned held = world->tick > 0 ? recording->commands[world->tick - 1].buttons : 0;
    PathStep step = path_step(world, player, recording->commands[world->tick], held);
    world_preview_tick(world, step.on_the_spot);
    path_follow(world, player, step, recording_path(recording), world->tick);
    if (world->tick == recording->ticks && recording->outcome != OUTCOME_PLAYING)
        event_end_run(world, recording->outcome, player->position);
}

#include "unit/support/game_fixture.h"

#include "game/missiles.h"
#include "game/player.h"
#include "game/weapons.h"

#include <stdlib.h>
#include <string.h>

static const char LEGEND[] =
    "DEF R door lock=red\nDEF r key red\nDEF b key blue\nDEF ? secret\nDEF # grate\n"
    "DEF | window\nDEF o decor pillar.xpm solid\nDEF , decor pillar.xpm\nDEF X exit\n"
    "DEF + item health\nDEF = item ammo\nDEF L item lantern\nDEF B item bellows\n"
    "DEF > enemy patrol facing=E\nDEF < enemy patrol facing=W\n"
    "DEF C enemy patrol facing=W catches\nDEF H enemy hunter facing=W\n"
    "DEF h enemy hunter facing=E\nDEF T enemy thrower facing=W\nDEF Z enemy boss\nMAP\n";

int game_open(void **state) {
    *state = calloc(1, sizeof(GameFixture));
    return *state ? 0 : -1;
}

static void clear(GameFixture *game) {
    world_free(game->world);
    map_unload(game->loaded);
    *game = (GameFixture){.difficulty = game->difficulty, .match = game->match};
}

int game_close(void **state) {
    clear(*state);
    free(*state);
    return 0;
}

World *game_load(GameFixture *game, const char *text) {
    clear(game);
    game->loaded = map_load_text("test.cub", text, strlen(text),
                                 &(LoadOptions){.names_only = true, .extras.mode = game->match.mode});
    assert_non_null(game->loaded);
    if (!game->loaded->playable) fail_msg("%s", diagnostics_first_error(&game->loaded->diagnostics));
    const Map *map = &game->loaded->map;
    game->world = game->match.mode ? world_new_match(map, game->difficulty, game->match)
                                   : world_new(map, game->difficulty);
    assert_non_null(game->world);
    return game->world;
}

World *game_build(GameFixture *game, const char *rows) {
    Arena arena = {0};
    game_load(game, arena_printf(&arena, "%s%s", LEGEND, rows));
    arena_free(&arena);
    return game->world;
}

void game_hold(GameFixture *game, Command command, Ticks ticks) {
    World *world = game->world;
    for (game->input.commands[0] = command; ticks > 0; ticks--) {
        if (game->match.mode)
            world_tick_all(world, &game->input);
        else
            world_tick(world, command);
        game->input.newcomer = 0;
        for (int i = 0; i < world->event_count; i++) game->event_counts[world->events[i].kind]++;
    }
}

void game_tap(GameFixture *game, unsigned button) {
    game_hold(game, (Command){.buttons = (uint8_t)button}, 1);
    game_hold(game, STAND, 1);
}

Ticks game_until(GameFixture *game, Command command, EventKind kind, Ticks limit) {
    Ticks ticks = 0;
    for (int before = game->event_counts[kind]; game->event_counts[kind] == before; ticks++) {
        if (ticks == limit) fail_msg("no event of kind %d in %d ticks", kind, limit);
        game_hold(game, command, 1);
    }
    return ticks;
}

void game_place(GameFixture *game, float x, float y, Compass facing) {
    game_put(game, 0, x, y, facing);
}

Player *game_put(GameFixture *game, int slot, float x, float y, Compass facing) {
    Player *player = &game->world->players[slot];
    if (!player->present) {
        game->input.present |= (uint8_t)(1u << slot);
        game_hold(game, STAND, 1);
        player->protected_until = 0;
    }
    assert_true(player_place(game->world, player, (Vec2){x, y}, angle_from_compass(facing)));
    assert_true(player->position.x == x && player->position.y == y);
    return player;
}

void game_throw(GameFixture *game, float x, float y, Compass way) {
    Vec2 velocity = vec_scale(angle_direction(angle_from_compass(way)), MISSILE_SPEED / TICKS_A_SECOND);
    missile_launch(game->world, (Missile){.position = {x, y},
                                          .velocity = velocity,
                                          .left = MISSILE_FLIGHT_TICKS,
                                          .damage = THROWER.missile_damage});
}

void game_arm(GameFixture *game, WeaponId weapon) {
    weapon_give(game->world->map, &game->world->players[0], weapon);
}

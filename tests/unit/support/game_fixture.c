#include "unit/support/game_fixture.h"

#include "game/missiles.h"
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
    *game = (GameFixture){.difficulty = game->difficulty};
}

int game_close(void **state) {
    clear(*state);
    free(*state);
    return 0;
}

World *game_load(GameFixture *game, const char *text) {
    clear(game);
    game->loaded = map_load_text("test.cub", text, strlen(text), &(LoadOptions){.names_only = true});
    assert_non_null(game->loaded);
    if (!game->loaded->playable) fail_msg("%s", diagnostics_first_error(&game->loaded->diagnostics));
    game->world = world_new(&game->loaded->map, game->difficulty);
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
    for (; ticks > 0; ticks--) {
        world_tick(world, command);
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
    assert_true(world_place_player(game->world, (Vec2){x, y}, angle_from_compass(facing)));
    assert_true(game->world->players[0].position.x == x && game->world->players[0].position.y == y);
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

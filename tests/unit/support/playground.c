#include "unit/support/playground.h"

#include <stdlib.h>
#include <string.h>

static const char LEGEND[] =
    "DEF R door lock=red\nDEF r key red\nDEF b key blue\nDEF ? secret\nDEF # grate\n"
    "DEF | window\nDEF o decor post.xpm solid\nDEF , decor post.xpm\nDEF X exit\n"
    "DEF + item health\nDEF = item ammo\nDEF L item lantern\nDEF B item bellows\n"
    "DEF > enemy patrol facing=E\nDEF < enemy patrol facing=W\n"
    "DEF C enemy patrol facing=W catches\nDEF H enemy hunter facing=W\n"
    "DEF h enemy hunter facing=E\nDEF T enemy thrower facing=W\nDEF Z enemy boss\nMAP\n";

int playground_open(void **state) {
    *state = calloc(1, sizeof(Playground));
    return *state ? 0 : -1;
}

static void clear(Playground *playground) {
    world_free(playground->world);
    map_unload(playground->loaded);
    *playground = (Playground){.difficulty = playground->difficulty};
}

int playground_close(void **state) {
    clear(*state);
    free(*state);
    return 0;
}

World *playground_load(Playground *playground, const char *text) {
    clear(playground);
    playground->loaded = map_load_text("test.cub", text, strlen(text), &(LoadOptions){.names_only = true});
    assert_non_null(playground->loaded);
    if (!playground->loaded->playable)
        fail_msg("%s", diagnostics_first_error(&playground->loaded->diagnostics));
    playground->world = world_new(&playground->loaded->map, playground->difficulty);
    assert_non_null(playground->world);
    return playground->world;
}

World *playground_build(Playground *playground, const char *rows) {
    Arena arena = {0};
    playground_load(playground, arena_printf(&arena, "%s%s", LEGEND, rows));
    arena_free(&arena);
    return playground->world;
}

void playground_hold(Playground *playground, Command command, Ticks ticks) {
    World *world = playground->world;
    for (; ticks > 0; ticks--) {
        world_tick(world, command);
        for (int i = 0; i < world->event_count; i++) playground->heard[world->events[i].kind]++;
    }
}

void playground_tap(Playground *playground, unsigned button) {
    playground_hold(playground, (Command){.buttons = (uint8_t)button}, 1);
    playground_hold(playground, STAND, 1);
}

Ticks playground_until(Playground *playground, Command command, EventKind kind, Ticks limit) {
    Ticks ticks = 0;
    for (int before = playground->heard[kind]; playground->heard[kind] == before; ticks++) {
        if (ticks == limit) fail_msg("no event of kind %d in %d ticks", kind, limit);
        playground_hold(playground, command, 1);
    }
    return ticks;
}

void playground_place(Playground *playground, float x, float y, Compass facing) {
    assert_true(world_place_player(playground->world, (Vec2){x, y}, angle_from_compass(facing)));
    assert_true(playground->world->player.position.x == x && playground->world->player.position.y == y);
}

// The pictures by which maps are chosen.
#include "app/thumbnail.h"
#include "render/renderer_internal.h"
#include "unit/support/render_fixture.h"

#include <stdlib.h>

enum { SIDE = 16 };

static void thumbnails_share_their_textures_and_leave_a_running_game_alone(void **state) {
    const LoadOptions *loading = &((RenderFixture *)*state)->sandbox->options;
    sandbox_write("room.cub", SIX_KEYS SMALL_ROOM);
    App app = {.settings = settings_default()};
    const Texture *walls[3];
    Color *pictures[3];
    for (int i = 0; i < 3; i++) {
        if (i == 2)
            assert_null(
                app_open(&app, map_load("room.cub", loading), &(OpenOptions){.screen = SCREEN_PLAYING}));
        LoadedMap *loaded = map_load("room.cub", loading);
        pictures[i] = thumbnail_draw(&app, &loaded->map, SIDE, SIDE);
        walls[i] = app.renderer->render_map->walls[NORTH].texture;
        map_unload(loaded);
        assert_ptr_equal(walls[i], walls[0]);
        assert_memory_equal(pictures[i], pictures[0], sizeof(Color) * SIDE * SIDE);
    }
    assert_ptr_equal(app.renderer->render_map->map, &app.loaded->map);
    for (int i = 0; i < 3; i++) free(pictures[i]);
    app_close(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RENDER_TEST(thumbnails_share_their_textures_and_leave_a_running_game_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

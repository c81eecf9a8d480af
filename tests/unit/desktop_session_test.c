// Which game the desktop keeps progress for. None of this needs a window.
#include "files/path.h"
#include "platform/desktop/session.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static LoadedMap *load_if_playable(const char *path, const LoadOptions *options) {
    LoadedMap *loaded = map_load(path, options);
    if (loaded && loaded->playable) return loaded;
    map_unload(loaded);
    return NULL;
}

static char *first_level(const char *folder, const LoadOptions *options) {
    (void)options;
    char *path;
    return asprintf(&path, "%s/1.cub", folder) < 0 ? NULL : path;
}

static void a_refused_game_leaves_the_running_one_its_progress(void **state) {
    const Sandbox *sandbox = *state;
    char here[PATH_LIMIT];
    setenv("XDG_DATA_HOME", getcwd(here, sizeof here), true);
    sandbox_write("good/1.cub", SIX_KEYS SMALL_ROOM);
    sandbox_write("bad/1.cub", "no map");
    DesktopOptions options = {
        .load = load_if_playable, .first_level = first_level, .load_options = sandbox->options};
    Session session = {.options = &options, .game = NO_GAME};
    PreparedMap good = session_prepare(&session, "good", (OpenOptions){0});
    assert_non_null(good.loaded);
    char *saves = strdup(session.game.progress.path);
    assert_null(session_prepare(&session, "bad", (OpenOptions){0}).loaded);
    assert_string_equal(session.game.first_level, "good/1.cub");
    assert_string_equal(session.game.progress.path, saves);
    free(saves);
    map_unload(good.loaded);
    session_free(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {SANDBOX_TEST(a_refused_game_leaves_the_running_one_its_progress)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

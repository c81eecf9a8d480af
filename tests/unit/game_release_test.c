// Best times, ghosts and links that people have stored hold these hashes. The first release computed every
// value here and made the recordings in tests/fixtures/release-1, so none of them may ever be updated.
#include "files/file.h"
#include "replay/replay.h"

#include "base/numbers.h"

#include <inttypes.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define FIXTURES "tests/fixtures/release-1/"

static const struct {
    const char *path;
    uint64_t hash;
    bool weapon;
} MAPS[] = {
    {"maps/campus-1.cub", 0xa9c558630df68e07u, .weapon = false},
    {"maps/campus-2.cub", 0xe8ffd23bff00f0dbu, .weapon = false},
    {"maps/campus-3.cub", 0x551ebcd543623ecfu, .weapon = false},
    {"maps/campus-4.cub", 0x25dd196baba7b9ccu, .weapon = false},
    {"maps/campus-5.cub", 0x6700f093c2002df7u, .weapon = false},
    {"maps/courtyard.cub", 0x5715b1f2fbac65f1u, .weapon = false},
    {"maps/halls.cub", 0xf8da7f71b126dc39u, .weapon = false},
    {"maps/maze.cub", 0x2eef235432aa3f3bu, .weapon = false},
    {"maps/medina-1.cub", 0x45f44b074dee0021u, .weapon = false},
    {"maps/medina-2.cub", 0x4200337bfb1e4535u, .weapon = false},
    {"maps/medina-3.cub", 0x85b58955c1485f3fu, .weapon = false},
    {"maps/medina-4.cub", 0x08b7b516d8d1872du, .weapon = false},
    {"maps/medina-5.cub", 0xf20a92e29a509fc9u, .weapon = false},
    {FIXTURES "bellows.cub", 0x4623c5bfc9758b57u, .weapon = false},
    {FIXTURES "cage.cub", 0xdc5d270eeb4919fdu, .weapon = false},
    {FIXTURES "enemies.cub", 0xb140ef58c3677483u, .weapon = false},
    {FIXTURES "lantern.cub", 0x799d798c61308dd6u, .weapon = false},
    {FIXTURES "tiles.cub", 0xf66b6381cc0f0806u, .weapon = false},
    {FIXTURES "unarmed.cub", 0xc000a590d8a72a85u, .weapon = false},
    {FIXTURES "unarmed.cub", 0xb7f7361fee03a617u, .weapon = true},
};

static LoadedMap *load(const char *path, bool weapon) {
    LoadedMap *loaded = map_load(path, &(LoadOptions){.names_only = true, .extras.weapon = weapon});
    assert_true(loaded && loaded->playable);
    return loaded;
}

static Recording read_recording(const char *path) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Span bytes;
    Recording recording;
    assert_true(file_read(path, RECORDING_FILE_LIMIT, "a recording", &arena, &bytes, &diagnostics));
    assert_null(recording_decode(&recording, (const uint8_t *)bytes.at, (size_t)bytes.length));
    arena_free(&arena);
    return recording;
}

static void maps_keep_their_hashes(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        LoadedMap *loaded = load(MAPS[i].path, MAPS[i].weapon);
        if (loaded->map.hash != MAPS[i].hash)
            fail_msg("%s has the hash %" PRIx64, MAPS[i].path, loaded->map.hash);
        map_unload(loaded);
    }
}

// Between them they end with doors open, a secret wall moved, items taken, and missiles in the air.
static void recordings_end_with_the_hashes_that_they_store(void **state) {
    (void)state;
    static const struct {
        const char *recording, *map;
        uint64_t hash;
    } RUNS[] = {
        {FIXTURES "tiles.cubrec", FIXTURES "tiles.cub", 0x786e83885051c432u},
        {FIXTURES "enemies-easy.cubrec", FIXTURES "enemies.cub", 0xa4b5c290225650d0u},
        {FIXTURES "enemies-lost.cubrec", FIXTURES "enemies.cub", 0x580503f22a572f97u},
        {FIXTURES "unarmed-with-weapon.cubrec", FIXTURES "unarmed.cub", 0x34498b62ad7f990bu},
    };
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        Recording recording = read_recording(RUNS[i].recording);
        LoadedMap *loaded = load(RUNS[i].map, recording.extras.weapon);
        World *world = world_new(&loaded->map, (Difficulty){recording.easy});
        assert_int_equal(recording.hash, RUNS[i].hash);
        assert_null(replay_obstacle(&recording, &loaded->map));
        assert_true(replay_run(&recording, world));
        world_free(world);
        map_unload(loaded);
        recording_free(&recording);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_keep_their_hashes),
        cmocka_unit_test(recordings_end_with_the_hashes_that_they_store),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

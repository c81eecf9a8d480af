// Any bytes as a recording: it is refused with a reason, or it survives being written and read again. That of
// a game of several is also played, by the rules and along its paths.
#include "replay/match_playback.h"
#include "unit/support/busy_level.h"

#include <assert.h>
#include <stdlib.h>

static void check_round_trip(const Recording *recording) {
    size_t size;
    uint8_t *bytes = recording_encode(recording, &size);
    Recording again;
    const char *problem = recording_decode(&again, bytes, size);
    assert(!problem && again.ticks == recording->ticks && again.hash == recording->hash);
    if (!recording->log) {
        const Waypoint *end = &recording->path[waypoint_index(again.ticks)],
                       *end_again = &again.path[waypoint_index(again.ticks)];
        assert(end->x == end_again->x && end->y == end_again->y && end->angle == end_again->angle);
    }
    recording_free(&again);
    free(bytes);
}

static void play(const Recording *recording, bool follows_paths) {
    static LoadedMap *loaded[MODE_VERSUS + 1];
    Mode mode = recording->extras.mode;
    if (!loaded[mode])
        loaded[mode] =
            map_load_text("a.cub", BUSY_LEVEL, sizeof BUSY_LEVEL - 1, &(LoadOptions){.extras.mode = mode});
    World *world = match_playback_world(recording, &loaded[mode]->map);
    assert(world);
    MatchPlayback playback;
    match_playback_begin(&playback, recording, world, follows_paths);
    for (int tick = 0; tick < 5 * TICKS_A_SECOND; tick++) match_playback_tick(&playback, world);
    world_free(world);
}

static void try_decoding(const uint8_t *bytes, size_t size) {
    Recording recording;
    if (recording_decode(&recording, bytes, size))
        assert(!recording.commands && recording_is_empty(&recording));
    else
        check_round_trip(&recording);
    if (recording.log) {
        play(&recording, false);
        play(&recording, true);
    }
    recording_free(&recording);
}

// Each input is also tried with its right checksum behind it, or nothing would get past that.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_decoding(data, size);
    uint8_t *sealed = malloc(size + 4);
    if (!sealed) return 0;
    uint32_t sum = 2166136261u;
    for (size_t i = 0; i < size; i++) sum = (sum ^ (sealed[i] = data[i])) * 16777619u;
    for (size_t i = 0; i < 4; i++) sealed[size + i] = (uint8_t)(sum >> 8 * i);
    try_decoding(sealed, size + 4);
    free(sealed);
    return 0;
}

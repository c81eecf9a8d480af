#include "replay/match_recorder.h"

#include "game/snapshot.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 64 << 10,
    ENVELOPE_SIZE = 512, // more than a header and a checksum take
    // The open segment always has room.
    ENTRIES_SIZE_LIMIT = RECORDING_FILE_LIMIT - ENVELOPE_SIZE - SEGMENT_SIZE_LIMIT,
};

static bool reserve(MatchLog *log, size_t size) {
    if (size > ENTRIES_SIZE_LIMIT) return false;
    if (size <= log->capacity) return true;
    size_t capacity = log->capacity ? log->capacity : FIRST_CAPACITY;
    while (capacity < size) capacity *= 2;
    uint8_t *bytes = realloc(log->bytes, capacity);
    if (!bytes) return false;
    log->bytes = bytes;
    log->capacity = capacity;
    return true;
}

// These return false, and add nothing, if there is no room.
static bool append(MatchLog *log, const LogEntry *entry) {
    Writer measure = {NULL, log->size};
    put_entry(&measure, entry);
    if (!reserve(log, measure.size)) return false;
    put_entry(&(Writer){log->bytes, log->size}, entry);
    log->size = measure.size;
    return true;
}

static bool close_segment(MatchLog *log) {
    if (log->open.count > 0 && !append(log, &(LogEntry){ENTRY_SEGMENT, .segment = &log->open})) return false;
    log->open.count = 0;
    return true;
}

static bool append_snapshot(MatchLog *log, const World *world) {
    size_t size;
    uint8_t *bytes = snapshot_encode(world, &size);
    bool added = bytes && close_segment(log) &&
                 append(log, &(LogEntry){ENTRY_SNAPSHOT, .snapshot = bytes, .snapshot_size = size});
    free(bytes);
    return added;
}

static bool append_new_profiles(MatchLog *log, const Profile *profiles, unsigned slots) {
    while (slots) {
        int slot = slots_take(&slots);
        const Profile *profile = &profiles[slot];
        Profile *known = &log->profiles[slot];
        if (log->named >> slot & 1 && profile->color == known->color &&
            strcmp(profile->name, known->name) == 0)
            continue;
        if (!close_segment(log) ||
            !append(log, &(LogEntry){ENTRY_PROFILE, .slot = slot, .profile = *profile}))
            return false;
        *known = *profile;
        log->named |= 1u << slot;
    }
    return true;
}

static void note_end(Recording *recording, const World *world) {
    recording->outcome = world->outcome;
    recording->hash = world_recording_hash(world);
    MatchLog *log = recording->log;
    log->tick = world->tick;
    log->time = int_min(world_time(world), NUMBER_LIMIT);
    log->winner = world_is_versus(world) && world->outcome == OUTCOME_WON ? world->winner : NO_PLAYER;
}

// Such a game needs no snapshot, and so outlasts a change to a snapshot's fields.
static bool is_untouched(const World *world) {
    World *fresh = world->tick == 0 ? world_new_match(world->map, world->difficulty, world->match) : NULL;
    bool same = fresh && world_hash(fresh) == world_hash(world);
    world_free(fresh);
    return same;
}

static MatchLog *begin_log(const World *world) {
    MatchLog *log = calloc(1, sizeof *log);
    if (!log) return NULL;
    log->match = world->match;
    if (reserve(log, FIRST_CAPACITY) && (is_untouched(world) || append_snapshot(log, world))) return log;
    match_log_free(log);
    return NULL;
}

void match_record_start(Recording *recording, const World *world, int viewer) {
    MatchLog *log = recording->log;
    if (!log) {
        log = recording->log = begin_log(world);
        recording->difficulty = world->difficulty;
    } else if (!log->has_stopped) {
        log->has_stopped = !append_snapshot(log, world);
    }
    if (!log || log->has_stopped) return;
    log->viewer = viewer;
    note_end(recording, world);
}

void match_record_tick(Recording *recording, const World *world, const TickInput *input,
                       const Profile *profiles) {
    MatchLog *log = recording->log;
    // A game that is over takes no more ticks.
    if (!log || log->has_stopped || world->tick == log->tick) return;
    log->has_stopped = world->tick != log->tick + 1 || world->tick > NUMBER_LIMIT ||
                       recording->ticks == RECORDING_TICK_LIMIT ||
                       !append_new_profiles(log, profiles, input->present) ||
                       (log->open.count == SEGMENT_TICK_LIMIT && !close_segment(log));
    if (log->has_stopped) return;
    segment_add(&log->open, world, input);
    recording->ticks++;
    note_end(recording, world);
}

#include "replay/match_log.h"

#include "game/snapshot.h"

#include <stdlib.h>
#include <string.h>

static void put_segment_entry(Writer *out, const Segment *segment) {
    put_number(out, ENTRY_SEGMENT);
    put_segment(out, segment);
}

void put_entry(Writer *out, const LogEntry *entry) {
    if (entry->kind == ENTRY_SEGMENT) {
        put_segment_entry(out, entry->segment);
        return;
    }
    put_number(out, (int)entry->kind);
    if (entry->kind == ENTRY_SNAPSHOT) {
        put_block(out, entry->snapshot, entry->snapshot_size);
        return;
    }
    put_number(out, entry->slot);
    put_number(out, entry->profile.color);
    put_block(out, entry->profile.name, strlen(entry->profile.name));
}

static void get_profile(Cursor *in, LogEntry *entry) {
    entry->slot = get_number(in, PLAYER_LIMIT - 1);
    entry->profile.color = get_number(in, PLAYER_COLORS - 1);
    size_t length;
    const uint8_t *name = get_block(in, PLAYER_NAME_SIZE - 1, &length);
    memcpy(entry->profile.name, name, length);
}

LogEntry get_entry(Cursor *in, Segment *segment) {
    if (in->at == in->end) return (LogEntry){.kind = ENTRY_END};
    LogEntry entry = {(EntryKind)get_number(in, ENTRY_SNAPSHOT), .segment = segment};
    switch (entry.kind) {
    case ENTRY_END: in->faulty = true; break;
    case ENTRY_SEGMENT: get_segment(in, segment); break;
    case ENTRY_PROFILE: get_profile(in, &entry); break;
    case ENTRY_SNAPSHOT: entry.snapshot = get_block(in, SNAPSHOT_LIMIT, &entry.snapshot_size); break;
    }
    if (in->faulty) entry.kind = ENTRY_END;
    return entry;
}

void match_log_put(Writer *out, const MatchLog *log) {
    put_number(out, (int)log->match.mode);
    put_number(out, log->match.time_limit);
    put_number(out, log->match.score_limit);
    put_number(out, log->viewer);
    put_number(out, log->time);
    put_number(out, log->winner - NO_PLAYER);
    put_bytes(out, log->bytes, log->size);
    if (log->open.count > 0) put_segment_entry(out, &log->open);
}

static void get_match(Cursor *in, MatchLog *log) {
    log->match.mode = (Mode)get_number(in, MODE_VERSUS);
    in->faulty |= log->match.mode == MODE_ALONE;
    log->match.time_limit = get_number(in, NUMBER_LIMIT);
    log->match.score_limit = get_number(in, NUMBER_LIMIT);
    log->viewer = get_number(in, PLAYER_LIMIT - 1);
    log->time = get_number(in, NUMBER_LIMIT);
    log->winner = get_number(in, PLAYER_LIMIT) + NO_PLAYER;
}

// Reads every entry, so that playing them later cannot meet a fault. A snapshot is left for the rules to
// judge.
static void check_entries(Cursor *in, MatchLog *log, int ticks) {
    for (LogEntry entry; (entry = get_entry(in, &log->open)).kind != ENTRY_END;) {
        if (entry.kind == ENTRY_SEGMENT) ticks -= entry.segment->count;
        in->faulty |= ticks < 0;
        if (entry.kind != ENTRY_PROFILE) continue;
        log->profiles[entry.slot] = entry.profile;
        log->named |= 1u << entry.slot;
    }
    in->faulty |= ticks != 0;
    log->open.count = 0;
}

const char *match_log_get(Cursor *in, Recording *recording) {
    MatchLog *log = recording->log = calloc(1, sizeof *log);
    if (!log) return NO_MEMORY_FOR_RECORDING;
    get_match(in, log);
    recording->extras.mode = log->match.mode;
    log->size = log->capacity = (size_t)(in->end - in->at);
    log->bytes = malloc(log->size + 1);
    if (!log->bytes) return NO_MEMORY_FOR_RECORDING;
    memcpy(log->bytes, in->at, log->size);
    check_entries(in, log, recording->ticks);
    return NULL;
}

void match_log_free(MatchLog *log) {
    if (log) free(log->bytes);
    free(log);
}

// What a recording holds of a game of several: a list of entries, kept as the bytes of its file, since an
// hour of plain TickInputs would take 11 MB. docs/stored-formats.md gives the bytes.
#pragma once

#include "replay/match_segment.h"
#include "replay/recording.h"

struct MatchLog {
    Match match;
    int viewer; // the slot of whoever recorded it
    // These three are as the recording ends.
    Ticks time; // world_time, which is more than the recording's ticks for one who joined late
    int winner;
    Profile profiles[PLAYER_LIMIT];
    unsigned named; // the slots that have had a profile

    uint8_t *bytes;
    size_t size, capacity;

    // While it is being recorded.
    Segment open; // not yet among the bytes
    Ticks tick;   // the world's, when it was last seen
    bool has_stopped;
};

typedef enum { ENTRY_END, ENTRY_SEGMENT, ENTRY_PROFILE, ENTRY_SNAPSHOT } EntryKind;

typedef struct {
    EntryKind kind;
    Segment *segment;
    int slot; // whose profile it is from now on
    Profile profile;
    const uint8_t *snapshot;
    size_t snapshot_size;
} LogEntry;

void put_entry(Writer *out, const LogEntry *entry);
// A segment is read into the one that is given. ENTRY_END at the end of the bytes, or after a fault.
LogEntry get_entry(Cursor *in, Segment *segment);

// All of a file that follows its header.
void match_log_put(Writer *out, const MatchLog *log);
// Gives the recording, whose header has been read, its log. Damage is a fault of the cursor; else this
// returns why it cannot, or NULL.
const char *match_log_get(Cursor *in, Recording *recording);
void match_log_free(MatchLog *log);

// How a tile takes part in what happens. A cause fires tags. Whatever answers one of them changes from how it
// started, each thing in its own way. All the cells of a symbol share this.
#pragma once

#include "base/ticks.h"
#include "map/heights.h"
#include "map/things.h"

enum { TAG_LIMIT = 256, TAG_WORDS = TAG_LIMIT / 64, SAY_LIMIT = 600, WIRED_CELL_LIMIT = 100000 };

typedef struct {
    uint64_t words[TAG_WORDS];
} TagSet;

// What the kind of its legend line makes of a wall, a floor or a decoration.
typedef enum {
    ROLE_NONE,
    ROLE_SWITCH,
    ROLE_SIGN,
    ROLE_CHARACTER,
    ROLE_TRIGGER,
    ROLE_RELAY,
    ROLE_ARRIVAL
} Role;

// What makes it fire.
typedef enum {
    CAUSE_NONE,
    CAUSE_USE,    // each cell by itself
    CAUSE_STEP,   // all its cells are one
    CAUSE_TAKE,   // each item by itself
    CAUSE_HIT,    // each target or explosive by itself
    CAUSE_DEFEAT, // of the last of them
    CAUSE_TAG,    // a relay
} Cause;

typedef struct {
    Role role;

    Cause cause;
    TagSet fires;
    int phase_tags[BOSS_PHASES],
        phase_count; // those among them that a boss fires as its phases begin; -1 for none
    Ticks delay;
    bool repeats, is_checkpoint, ends;

    TagSet answers, resets;
    Ticks returns; // after so long it changes back; 0 for never
    bool needs_all, toggles;
    bool starts_open, starts_off, is_hidden;
    bool switches_lamp;
    bool turns_player;  // an arrival with `facing=`
    Height to, from;    // of a floor that moves; HEIGHT_NONE stands for the cell's own level
    int speed;          // in 256ths of a cell a second
    Ticks travel_ticks; // until the last of its cells has arrived
    int hurts;          // the damage of a second on this floor

    int first_cell, cell_count; // among the map's `wired_cells`

    // No rule reads the rest.
    const char *say;       // pages, with `|` between them; or NULL
    const char *next_file; // the level that follows if this ends the run, or NULL
    Picture on_picture;    // of a switch
} Wiring;

static inline void tags_add(TagSet *set, int tag) {
    set->words[tag / 64] |= (uint64_t)1 << tag % 64;
}

static inline bool tags_have(const TagSet *set, int tag) {
    return set->words[tag / 64] >> tag % 64 & 1;
}

static inline void tags_join(TagSet *set, const TagSet *more) {
    for (int i = 0; i < TAG_WORDS; i++) set->words[i] |= more->words[i];
}

static inline void tags_remove(TagSet *set, const TagSet *fewer) {
    for (int i = 0; i < TAG_WORDS; i++) set->words[i] &= ~fewer->words[i];
}

static inline bool tags_meet(const TagSet *a, const TagSet *b) {
    uint64_t common = 0;
    for (int i = 0; i < TAG_WORDS; i++) common |= a->words[i] & b->words[i];
    return common;
}

static inline bool tags_any(const TagSet *set) {
    return tags_meet(set, set);
}

static inline bool wiring_answers(const Wiring *wiring) {
    return tags_any(&wiring->answers);
}

// It speaks at each use, not as it fires.
static inline bool wiring_converses(const Wiring *wiring) {
    return wiring->role == ROLE_SIGN || wiring->role == ROLE_CHARACTER;
}

// The level of a moving floor whose cell has this level of its own, after so many ticks on its way. All its
// cells move at one speed, so stairs rise step by step.
static inline Height wiring_floor(const Wiring *wiring, Height own, float ticks) {
    int start = height_or(wiring->from, own), way = height_or(wiring->to, own) - start;
    int gone = (int)(ticks * (float)wiring->speed / TICKS_A_SECOND);
    return (Height)(start + (way > gone ? gone : way < -gone ? -gone : way));
}

// What the words in identifiers and file names stand for, in the languages of 42's campuses.
#pragma once

#include "base/arena.h"
#include "base/span.h"

#include <stdint.h>

typedef enum {
    // Things in a grid.
    CONCEPT_DOOR = 1 << 0,
    CONCEPT_WALL = 1 << 1,
    CONCEPT_PANE = 1 << 2,
    CONCEPT_ENEMY = 1 << 3,
    CONCEPT_ITEM = 1 << 4,
    CONCEPT_KEY = 1 << 5, // of a door, or of the keyboard
    CONCEPT_HEALTH = 1 << 6,
    CONCEPT_EXIT = 1 << 7,
    CONCEPT_DECOR = 1 << 8,
    CONCEPT_SPRITE = 1 << 9,
    CONCEPT_START = 1 << 10,
    CONCEPT_FLOOR = 1 << 11,
    // Parts of a whole game.
    CONCEPT_CEILING = 1 << 12,
    CONCEPT_SKY = 1 << 13,
    CONCEPT_BACKDROP = 1 << 14, // of the view, or of a menu
    CONCEPT_WEAPON = 1 << 15,
    CONCEPT_HANDS = 1 << 16,
    CONCEPT_INTRO = 1 << 17,
    CONCEPT_MUSIC = 1 << 18,
    CONCEPT_MENU = 1 << 19, // or any other screen that is not the game
    CONCEPT_HUD = 1 << 20,
    CONCEPT_ICON = 1 << 28, // a small picture of something else
    // States of a thing.
    CONCEPT_ATTACK = 1 << 21,
    CONCEPT_HURT = 1 << 22,
    CONCEPT_DEFEAT = 1 << 23,
    CONCEPT_ALTERED = 1 << 24, // opened, thrown, seen from the side: not how it first shows
    CONCEPT_REST = 1 << 25,
    // Of a program's code.
    CONCEPT_GRID = 1 << 26,
    CONCEPT_TEXT = 1 << 27, // a line, a format or a key press: its characters are no cells
    CONCEPT_FILLER = 1 << 29,
    CONCEPT_NOISE = 1 << 30, // a short sound
} Concept;

typedef uint32_t Concepts;

enum {
    SPRITE_CONCEPTS =
        CONCEPT_ENEMY | CONCEPT_ITEM | CONCEPT_KEY | CONCEPT_HEALTH | CONCEPT_DECOR | CONCEPT_SPRITE,
    THING_CONCEPTS = SPRITE_CONCEPTS | CONCEPT_DOOR | CONCEPT_WALL | CONCEPT_PANE | CONCEPT_EXIT,
    PART_CONCEPTS = CONCEPT_FLOOR | CONCEPT_CEILING | CONCEPT_SKY | CONCEPT_WEAPON | CONCEPT_HANDS |
                    CONCEPT_INTRO | CONCEPT_MUSIC | CONCEPT_BACKDROP | CONCEPT_NOISE,
    ROLE_CONCEPTS = (THING_CONCEPTS | PART_CONCEPTS) & ~CONCEPT_SPRITE,
    STATE_CONCEPTS = CONCEPT_ATTACK | CONCEPT_HURT | CONCEPT_DEFEAT | CONCEPT_ALTERED,
};

typedef struct {
    Span core; // without its stars
    bool open_start, open_end;
    uint32_t letters; // a bit for each letter in it
    Concept concept;
} WordPattern;

// The words of the table, split at the first search, and a memo of the searches. A zeroed Lexicon is ready.
typedef struct {
    WordPattern patterns[512];
    int pattern_count;
    struct {
        uint32_t hash;
        Concepts concepts;
    } memo[1 << 12];
} Lexicon;

// FNV-1a, with ASCII letter case ignored. Never 0.
uint32_t word_hash(Span word);
Concepts lexicon_find(Lexicon *lexicon, Span word);
// The first word of one concept's list, which lexicon_find turns back into it.
Span lexicon_word(Concept concept);

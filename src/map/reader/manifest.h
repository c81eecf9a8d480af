// What a project's `game.cubcast` says of the game as a whole: its title, its levels in order, and the story
// round them. Its other lines hold in each map (layers.h). Nothing here bears on a map's verdicts or hash.
#pragma once

#include "map/syntax/source.h"

#define GAME_FILE "game.cubcast"
enum { GAME_FILE_LIMIT = 1 << 20, GAME_LEVEL_LIMIT = 256 };

// The keys that only this file has. In a map they stay unknown, since a student's key may share their name.
typedef enum { GAME_ABOUT, GAME_COVER, GAME_LEVEL, GAME_CREDITS, GAME_CARRY, GAME_KEYS } GameKey;
typedef enum { LEVEL_STORY, LEVEL_SECRET } LevelOption;
// What the player keeps from one level to the next.
enum { CARRY_HEALTH = 1, CARRY_WEAPONS = 2, CARRY_AMMO = 4 };

extern const Word GAME_WORDS[], LEVEL_WORDS[], CARRY_WORDS[];

// The game's key that starts this line, or NULL.
static inline const Word *game_word_of(const Line *line) {
    return word_find(GAME_WORDS, line->name);
}

typedef struct {
    Line line;
    Span written;      // its path, with its quotes if it has any
    const char *file;  // NULL if there is no such map; the game then passes over it
    const char *story; // the cards before it, or NULL
    bool secret;       // only an exit's `next=` leads to it
} Level;

// A text is NULL where the file has none.
typedef struct {
    const char *name, *about, *opening, *ending, *credits;
    const char *closing; // the map's ending or else the game's, and then the credits, as one story
    Line cover, carry_line;
    const char *cover_file;
    unsigned carry;
    Level *levels;
    int level_count;
    const char *first_file; // what `FIRST` names, or else the first level that is not secret
} Manifest;

// The level that has this file, or NULL.
const Level *manifest_level(const Manifest *manifest, const char *file);
// The first level after this one that exists and is not secret, or NULL. With NULL, the first of all.
const Level *manifest_level_after(const Manifest *manifest, const Level *level);

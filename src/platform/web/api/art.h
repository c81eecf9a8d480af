// What a map's symbols and keys stand for, and how the user's answers become lines of game.cubcast.
#pragma once

#include "platform/web/api/mount.h"

// In the order of the layers, with an answer being a line of game.cubcast.
typedef enum { REASON_MAP, REASON_ANSWER, REASON_GAME, REASON_GUESS, REASON_DEFAULT } Reason;

typedef struct {
    const char *name;                    // how its line starts: `DEF x`, or a key such as `SKY`
    const char *value;                   // the rest of that line, or what a line would say of the default
    const char *symbol, *kind, *picture; // the parts of those two, or empty
    Reason reason;
    int line;
    const char *comment; // above its line
    FileList files;      // of its picture or music
    bool stands_in;      // built-in art shows, which no line asks for
} Art;
typedef LIST(Art) ArtList;

typedef struct {
    ByteList pixels; // RGBA squares, one after the other
    float fps;
    float aspect; // the width that a frame really has, over its height
} Frames;

typedef struct {
    const char *name, *value; // as in Art
    bool is_answer;
} GameLine;
typedef LIST(GameLine) GameLines;

// The symbols in the grid, and then the keys.
ArtList web_map_art(MapSource source);
// As the game shows them. `option` names a further picture of a legend line, or is empty.
Frames web_art_frames(MapSource source, const char *name, const char *option, int side);
// The value with another kind or picture. Null keeps that part, and an empty picture is the built-in one.
const char *web_change_meaning(GameLine line, OptionalString kind, OptionalString picture);
// These two take the text of a game.cubcast. An empty value removes the line.
GameLines web_game_lines(ByteList text);
ByteList web_set_answer(ByteList text, GameLine line);

// What the page asks about a project as a whole: its sources, its best map, and what a map needs of it.
#pragma once

#include "platform/web/api/report.h"

typedef struct {
    const char *folder; // with its closing slash; empty for the root
    StringList sources; // from that folder
} ProgramFiles;
typedef LIST(ProgramFiles) ProgramList;

typedef struct {
    bool playable;
    int merit;
    OptionalString game_file;   // the game.cubcast that holds for it
    OptionalString first, next; // the game's first level, and the one after this
    OptionalString title;
    StringList exits; // the levels that its `next=` options lead to
} MapRank;

typedef struct {
    const char *written; // its path as the line spells it
    OptionalString path; // from the project's root; null if there is no such map, or an earlier line has it
    const char *story;
    bool secret;
    int line;
} LevelInfo;
typedef LIST(LevelInfo) LevelList;

typedef struct {
    bool health, weapons, ammo;
} Carry;

typedef LIST(NamedPath) NamedPaths;

// What a game.cubcast says of its game. A text that it lacks is empty.
typedef struct {
    const char *file; // from the project's root
    const char *name, *about, *opening, *ending, *credits;
    const FileRef *cover;
    Carry carry;
    LevelList levels;     // its `LEVEL` lines
    OptionalString first; // what `FIRST` names, or else the first level that is not secret
    DiagnosticList diagnostics;
} GameInfo;

// From names alone: the programs in a project, and the sources worth reading of each.
ProgramList web_programs(Mount *mount);
// The evidence.cubcast of the program in this folder, whose sources must have been written.
ByteList web_evidence(Mount *mount, const char *folder);
// Whether its name or folder calls a map deliberately broken.
bool web_map_is_test(const char *path);
// The higher, the sooner a map is worth reading.
int web_map_name_merit(const char *path);
MapRank web_map_rank(MapSource source);
// The levels and the cover that a map and its game name, whether or not they are there.
NamedPaths web_named_paths(MapSource source);
// The game of this map, or null. The source may also be a game.cubcast itself.
const GameInfo *web_game(MapSource source);
// The game.cubcast that makes this map play the same without its project; empty if it needs none.
ByteList web_game_file(MapSource source);
// The paths on lines that only the map's own program understands, for a guess to make sense of.
StringList web_stray_paths(MapSource source);

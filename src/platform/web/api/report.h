// What the page asks about a map. None of this disturbs the running game.
#pragma once

#include "edit/texture.h"
#include "platform/web/api/mount.h"

typedef struct {
    Severity severity;
    const char *kind; // such as "unwinnable"
    bool breaks_strict;
    int line, column, length; // from 1, in characters; line 0 is the file as a whole
    const char *message;
    const char *excerpt; // the line, or the part of a long one that starts at `excerpt_column`
    int excerpt_column;
} ReportedDiagnostic;
typedef LIST(ReportedDiagnostic) DiagnosticList;

typedef struct {
    Cell cell;
    const char *facing; // N, E, S or W
} ReportedStart;

typedef struct {
    int line;
    CellList path; // where the way out starts, turns and ends
} ReportedLeak;

typedef struct {
    bool playable, strict, has_grid, has_extra_starts;
    const ReportedStart *start;
    const ReportedLeak *leak;
    FileList files;
    StringList missing; // paths as the map spells them
    StringList broken;  // the project's files that hold no picture
    StringList unknown; // symbols
    OptionalString next;
    DiagnosticList diagnostics;
    DiagnosticList game_diagnostics; // of `game_file`
    OptionalString game_file;
} MapReport;

typedef struct {
    const char *symbol;
    int line;               // 0 unless it is the map's own
    const char *kind;       // the line's word for it
    OptionalString variant; // which enemy or item, or the colour of a key or a lock
    const FileRef *picture; // the first that the line names
} LegendLine;
typedef LIST(LegendLine) Legend;

typedef struct {
    const char *symbol;
    TileKind kind;
    const FileRef *picture, *floor, *ceiling;
    FrameLayout layout; // of `picture`
    Color lamp;         // 0 for none
} ReportedTile;
typedef LIST(ReportedTile) TileList;

typedef struct {
    int width, height;
    ByteList cells; // indexes into `tiles`, row by row
    TileList tiles;
    Legend legend;
    const FileRef *walls[COMPASS_POINTS], *sky;
    bool has_goal;
    Color floor, ceiling; // 0 where `F` or `C` names a picture
} MapContents;

// The files that a map uses. None of them is opened.
FileList web_map_files(MapSource source);
// The same, after opening any guessed pictures, since a broken one makes way for another. Empty if there are
// none.
FileList web_map_files_opened(MapSource source);
// What only the strict rules forbid is a note, and so is a guess, which has a screen of its own.
MapReport web_map_report(MapSource source);
// Whether it is a map at all, whatever is wrong with it.
bool web_map_has_grid(MapSource source);
MapContents web_map_contents(MapSource source);
// How the map cuts one of its pictures into frames.
FrameLayout web_map_frames(MapSource source, FileRef picture);
// RGBA, row by row. Empty for a map that cannot be played.
ByteList web_map_thumbnail(MapSource source, int width, int height);

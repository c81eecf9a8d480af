// The editor's changes to a map, and the forms in which a map is shared and exported. Each call gives the
// map's new text, and keeps the bytes that it need not change.
#pragma once

#include "edit/draw.h"
#include "edit/draw_heights.h"
#include "platform/web/api/mount.h"

typedef struct {
    Tool tool;
    CellList cells;
    const char *symbol; // empty to erase
    TileKind kind;
} BrushStroke;

typedef struct {
    ByteList text; // empty if the grid would pass its limit
    Cell shift;    // how far the old cells have moved
} StrokeResult;

typedef struct {
    StringList keys;          // that a plain cub3D does not know
    StringList walls, floors; // the symbols that become each
    FileList files;           // that the map's own text names
    bool heights;
} ExportLosses;

typedef struct {
    FileRef file;
    const char *path;
} NewPath;
typedef LIST(NewPath) NewPaths;

// A ledge is an edge of a cell that cannot be walked over both ways.
enum { LEDGE_EAST = 1, LEDGE_SOUTH = 2, HEIGHT_UNITS = HEIGHT_ONE };

StrokeResult web_draw_stroke(MapSource source, BrushStroke brush);
ByteList web_draw_heights(MapSource source, HeightStroke stroke);
// Three 16-bit numbers a cell: its floor and its roof as Heights, and its LEDGE flags. A wall's floor is its
// top, and under open sky the roof is the lowest number. Empty for a map without heights.
ByteList web_map_heights(MapSource source);
// The cells that a line between two would paint.
CellList web_line_cells(Cell from, Cell to);
// These two give an empty text where they cannot help.
ByteList web_repair_leaks(ByteList text);
ByteList web_define_symbol(ByteList text, const char *symbol, const char *meaning);
ByteList web_keep_first_start(MapSource source);
// The text of the map, or of its game.cubcast.
ByteList web_with_built_in_art(MapSource source, Origin text);
ByteList web_with_paths(MapSource source, NewPaths paths);
// As the mandatory part of cub3D knows maps. `walls` has four paths: north, east, south and west.
ByteList web_plain_map(MapSource source, StringList walls);
ExportLosses web_export_losses(MapSource source);

// The editor's Select and Wire tools.
#pragma once

#include "edit/paste.h"
#include "edit/wire.h"
#include "platform/web/api/mount.h"

typedef LIST(ClipSymbol) ClipSymbols;

// A GridClip. The first byte of each cell is an index into `symbols`.
typedef struct {
    int width, height;
    ByteList cells;
    ClipSymbols symbols;
    const char *inner_tags;
} Clipping;

// A Paste. Unless `under` is empty, it goes into that earlier text of the map, so that a selection can pass
// over cells and leave them as they were.
typedef struct {
    ByteList under;
    const Area *taken;
    const Clipping *clip;
    Cell corner;
    PasteKind kind;
} Placement;

typedef struct {
    ByteList text;
    Cell shift;             // how far the old cells have moved
    OptionalString problem; // if set, the rest means nothing
} EditResult;

typedef LIST(Wire) WireList;
typedef LIST(Effect) EffectList;

// A WireEnd.
typedef struct {
    CellList cells;
    bool can_fire;
    EffectList effects;
} WireHold;

// NULL for an area with too many symbols.
const Clipping *web_copy(MapSource source, Area area);
Clipping web_turn(Clipping clipping, Turn turn);
EditResult web_paste(MapSource source, Placement placement);
WireList web_map_wires(MapSource source);
WireHold web_wire_end(MapSource source, Cell cell, const Area *selection);
EditResult web_connect(MapSource source, Connection connection);
EditResult web_disconnect(MapSource source, const char *cause, const char *effect);
// The cell whose symbol stands at this place of the text, or NULL.
const Cell *web_cell_at(MapSource source, int line, int column);

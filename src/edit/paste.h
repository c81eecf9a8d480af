// Takes a rectangle out of a map, puts a clip into it, or both, which is a move. The map keeps its one start,
// and floor that comes to meet the outside gets a wall.
#pragma once

#include "edit/clip.h"

typedef enum {
    PASTE_MOVED,   // the clip is what is taken out, so it keeps its symbols, its tags and the start
    PASTE_CUT,     // it was taken out earlier, and the start follows it
    PASTE_COPIED,  // its inner tags get new names, so that a copied switch opens the copied door
    PASTE_FOREIGN, // from another level, where the same tag means something else
} PasteKind;

typedef struct {
    // May be NULL. It becomes outside if it lies at the map's edge, and otherwise the floor that is round it.
    const Area *taken;
    const GridClip *clip; // may be NULL
    Cell corner;
    PasteKind kind;
} Paste;

// `inherited` is as for map_buffer_read.
Edited paste(const LoadedMap *loaded, const Layers *inherited, Paste paste);

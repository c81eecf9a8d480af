// What the renderer's passes share while they draw one frame.
#pragma once

#include "render/masked_column.h"
#include "render/trace.h"

enum { COLUMN_ROOM = FRAME_SIDE_LIMIT + FRAME_SPILL, FOOTPRINT_BANDS = 12 };

// Floors and ceilings are equally far all along a row, so most of their arithmetic is done once a frame.
typedef struct {
    uint32_t distances[COLUMN_ROOM]; // 16.16
    Color hazes[COLUMN_ROOM];
    DepthCue cues[COLUMN_ROOM];
    Color gains[COLUMN_ROOM]; // for the few columns being drawn
    // A band is the rows that suit a texture of 1 << band texels a side.
    uint8_t bands[COLUMN_ROOM];
    uint16_t band_ends[COLUMN_ROOM];
} Rows;

// Lit texels of one texture column, kept while the next screen columns show the same.
typedef struct {
    const Color *source;
    int from, to;
    Color texels[IMAGE_SIDE_LIMIT + FRAME_SPILL];
} LitColumn;

typedef struct {
    const RenderMap *render_map;
    const World *world;
    const View *view;
    Frame *frame;
    Projection projection;
    Light light;
    float seconds;

    Rows rows;
    LitColumn lit;
    MaskedColumn sprite_column, pane_column;
    float depths[FRAME_SIDE_LIMIT]; // of each column's wall
    // Grates and windows wait here until the sprites behind them are drawn.
    uint8_t pane_counts[FRAME_SIDE_LIMIT];
    Face panes[FRAME_SIDE_LIMIT][PANE_LIMIT];
} DrawContext;

// What the renderer's passes share while they draw one frame.
#pragma once

#include "render/masked_column.h"
#include "render/occlusion.h"
#include "render/wall_light.h"

enum { COLUMN_ROOM = FRAME_SIDE_LIMIT + 2 * FRAME_SPILL, PROBE_LIMIT = 18 };

// A floor or ceiling is equally far all along a row, so most of its arithmetic is done once a frame: for a
// plane half a cell from the eye. Any other's distances are a multiple of those.
typedef struct {
    uint32_t distances[COLUMN_ROOM];              // 16.16
    float details[COLUMN_ROOM];                   // the side of the mipmap level that suits the row
    Color gains[COLUMN_ROOM], hazes[COLUMN_ROOM]; // for the span being drawn
} Rows;

typedef struct {
    const RenderMap *render_map;
    const World *world;
    const View *view;
    Frame *frame;
    Projection projection;
    Light light;
    float seconds;
    bool has_heights;

    Rows rows;
    Color lit_texels[IMAGE_SIDE_LIMIT + FRAME_SPILL];
    WeightCache weights;
    MaskedColumn sprite_column, pane_column;
    Trace traces[PROBE_LIMIT + 1];
    Occlusion occlusion;
} DrawContext;

// A layer of painted heights, read out of a map's text for editing, and written back in columns that line up.
#pragma once

#include "edit/line_writer.h"
#include "map/syntax/height_layer.h"

typedef struct GridBuffer GridBuffer;

// It has the shape of its GridBuffer.
typedef struct {
    Paint *cells;                 // NULL while the map has no such layer
    bool *changed;                // for each row
    uint8_t *old_widths, *widths; // of each column's widest sign
} LayerBuffer;

// The part of a GridBuffer that is written; `bottom` is past its last row.
typedef struct {
    int left, top, bottom;
} GridPart;

// The grid's arena says whether memory ran out.
void layer_buffer_read(GridBuffer *grid, HeightLayer layer);
Paint layer_buffer_get(const GridBuffer *grid, HeightLayer layer, int index);
void layer_buffer_set(GridBuffer *grid, HeightLayer layer, int index, Paint paint);
// Writes the layer from its heading on, and moves `rest` past its rows. With no `rest`, the text has none
// yet. A layer whose last height has been taken out is left out.
void layer_buffer_write(const GridBuffer *grid, HeightLayer layer, GridPart part, LineReader *rest,
                        LineWriter *lines);

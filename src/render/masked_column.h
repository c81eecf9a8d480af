// One column of a picture with holes in it, lit and stretched to the screen, ready to be blended over any
// number of frame columns. Sprites, grates, windows and the weapon are all drawn this way.
#pragma once

#include "raster/column.h"
#include "render/light.h"

typedef struct {
    int from, to;             // the rows that it touches
    int solid_from, solid_to; // rows among them that nothing shows through
    Color pixels[FRAME_SIDE_LIMIT + FRAME_SPILL], texels[IMAGE_SIDE_LIMIT + FRAME_SPILL];
} MaskedColumn;

// `texels` may be the masked column's own.
void masked_column_prepare(MaskedColumn *masked, const Color *texels, int count, Extent extent, Shade shade,
                           int frame_height);
void masked_column_draw(const MaskedColumn *masked, Color *column);
// No row outside these changes.
void masked_column_draw_rows(const MaskedColumn *masked, Color *column, int from, int to);

// Where a picture lies on the screen, in pixels.
typedef struct {
    float left, width;
    Extent extent;
} Placement;

// One frame of a texture that faces the eye, being drawn column by column.
typedef struct {
    const Mip *mip;
    int frame;
    Placement placement;
    Shade shade;
    int left, right; // the frame columns that it covers
    int prepared;    // the texture column that the masked column holds
    Color dye;       // if set, it takes the place of green
} Billboard;

Billboard billboard_new(const Texture *texture, int texture_frame, Placement placement, Shade shade,
                        const Frame *frame);
// The masked column must serve no other picture between calls.
void billboard_prepare_column(Billboard *billboard, MaskedColumn *masked, const Frame *frame, int x);
void billboard_draw_column(Billboard *billboard, MaskedColumn *masked, Frame *frame, int x);
// All its columns, over whatever the frame holds.
void billboard_draw(Billboard *billboard, MaskedColumn *masked, Frame *frame);

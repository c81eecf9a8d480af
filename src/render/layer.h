// One column of a picture with holes in it, lit and stretched to the screen, ready to be laid over any
// number of frame columns. Sprites, grates, windows and the weapon are all drawn this way.
#pragma once

#include "raster/column.h"
#include "render/light.h"

typedef struct {
    int from, to;             // the rows that it touches
    int solid_from, solid_to; // rows among them that nothing shows through
    Color pixels[FRAME_SIDE_LIMIT + FRAME_SPILL], texels[IMAGE_SIDE_LIMIT + FRAME_SPILL];
} Layer;

void layer_make(Layer *layer, const Color *texels, int count, Extent extent, Shade shade, int frame_height);
void layer_lay(const Layer *layer, Color *column);

// Where a picture lies on the screen, in pixels.
typedef struct {
    float left, width;
    Extent extent;
} Placement;

// One frame of a texture that faces the eye, being laid column by column.
typedef struct {
    const Mip *mip;
    int frame;
    Placement placement;
    Shade shade;
    int left, right; // the frame columns that it covers
    int made;        // the texture column that the layer holds
} Billboard;

Billboard billboard_new(const Texture *texture, int texture_frame, Placement placement, Shade shade,
                        const Frame *frame);
// The layer must serve no other picture between calls.
void billboard_draw_column(Billboard *billboard, Layer *layer, Frame *frame, int x);

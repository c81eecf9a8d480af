// Where in its frame a picture with holes has anything to show. Places are in widths and heights of the
// frame.
#pragma once

#include "raster/paint.h"
#include "render/texture.h"

typedef struct {
    Box box;                   // round all of it; the whole frame if that is empty
    float area;                // the share of the frame that it covers
    float top_x, bottom_x;     // the middle of its highest and of its lowest eighth
    float left_cut, right_cut; // how much of each side of the frame it touches
    bool is_parted;            // its lowest eighth has a gap in the middle
} Silhouette;

Silhouette silhouette_of(const Texture *texture, int frame);

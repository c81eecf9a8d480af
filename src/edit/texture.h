// Other forms of a picture: thumbnails for the editor, copies that keep a link short, and exports.
#pragma once

#include "map/map.h"

#include <stdio.h>

enum { EXPORT_SIDE_LIMIT = 1024 };

// How a picture is cut into frames. One with fewer pixels than frames is taken whole, as the game takes it.
typedef struct {
    int frames; // side by side; at least 1
    bool sheet;
    int frame_width, frame_height; // of `frame=`, or 0
    Color key;                     // of `clear=`
    int shared_side; // the files of one sprite shrink alike, as if their frames had this shorter side; or 0
} FrameLayout;

FrameLayout layout_of(const Picture *picture);
// As the map uses this file; of several uses, the one with the most frames. An unused file is a single frame.
FrameLayout layout_in_map(const Map *map, const char *file);
// From its proportions, which only the built-in art keeps to: a strip of squares, or a sheet.
FrameLayout layout_from_shape(const Image *image);

// The whole picture at another size, row by row, for the caller to free. NULL if memory runs out.
Color *texture_scale(const Image *image, int width, int height);

// These two first make the pixels of the layout's colour key transparent.

// Writes the first frame as `side` by `side` pixels, row by row.
void texture_thumbnail(Image *image, FrameLayout layout, int side, FILE *out);

// Writes an XPM of at most 32 colours, whose frames are at most `side` pixels on their shorter side.
// A picture that is cut by the size of its frames keeps that size. False if memory runs out.
bool texture_shrink(Image *image, FrameLayout layout, int side, FILE *out);

// Writes an XPM that MiniLibX loads quickly: within EXPORT_SIDE_LIMIT and 2 characters a pixel. A picture
// that fits both is exact, and one that is scaled down still divides into its frames. One with `frame=` or
// `clear=` keeps its size. False if memory runs out.
bool texture_export(const Image *image, FrameLayout layout, FILE *out);

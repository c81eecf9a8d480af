// What a picture of the test card shows, measured in the picture's own terms: its size, field of view and
// vertical scale may be anything.
#pragma once

#include "tester/picture/slices.h"

typedef enum {
    SHAPE_NONE, // no test card, or a garbled one
    SHAPE_FLAT, // one wall, with nothing beyond it
    SHAPE_STEP, // the end of a near wall, and a far one
} Shape;

// A run of slices, with both ends included, whose height has no jump.
typedef struct {
    int first, last;
    Label side;
} Wall;

// What fills the picture above or below the walls.
typedef struct {
    Label label; // LABEL_FLOOR, LABEL_CEILING or LABEL_NONE
    int channel_order;
} Backdrop;

// Lengths are in pixels. All but the backdrops are of `wall`.
typedef struct {
    Shape shape;
    int width, height;
    Slices slices;
    Wall wall; // the near one of a step, and otherwise the widest

    int opening;      // 1 if the far wall is to the right, and -1 if to the left
    float edge, blur; // where the near wall ends, and how far off that may be

    float wall_height, horizon; // at the picture's middle
    float slope;                // of the height there, as a part of it for each pixel to the right
    float bulge;                // how much taller the middle of the wall is than a straight line would be
    float roughness;            // the root mean square of the heights' distances from that curve
    bool upside_down;

    float cell_width; // negative if the texture is mirrored, and 0 if too few stripes show
    float seam;       // a place where one copy of the texture meets the next

    Backdrop above, below;
} Survey;

// Whether the floor's or the ceiling's colour fills much of it, as it does in no title screen.
bool shows_map_colors(const Image *picture);
void survey_picture(const Image *picture, Survey *survey);
// Whether two pictures show the walls from the same place.
bool surveys_agree(const Survey *a, const Survey *b);
// How far the view is turned to the left of facing the wall, in radians, given the wall's distance in cells.
float survey_skew(const Survey *survey, float distance);

// Whether the slice is one of the wall's, rather than a gap in it.
static inline bool wall_has(const Survey *survey, int slice) {
    return slice >= survey->wall.first && slice <= survey->wall.last &&
           survey->slices.items[slice].label != LABEL_NONE;
}

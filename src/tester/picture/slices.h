// Finds the wall in each column of a picture by the test card's bands, so that neither the wall's ends nor
// the floor need show, and whatever is drawn over the view is passed by.
#pragma once

#include "tester/picture/test_card.h"

enum { SLICE_LIMIT = 400 };

typedef struct {
    float x, middle, height; // in pixels
    Label label;             // a side or a stripe; LABEL_NONE if the column shows no wall
    bool upside_down;
} Slice;

// Evenly spaced columns, from the left.
typedef struct {
    Slice items[SLICE_LIMIT];
    int count;
    int channel_order;
    bool sideways;
} Slices;

// False if too few columns show a wall.
bool slices_read(const Image *picture, Slices *slices);

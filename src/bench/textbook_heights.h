// The textbook's way with heights: a ray steps through every cell, and each surface that it meets is painted
// pixel by pixel into the rows that nothing nearer has taken.
#pragma once

#include "bench/textbook_internal.h"

// Leaves the distance of each row in `depths`, and the grates and windows in `panes`, nearest first.
void textbook_heights_column(Textbook *textbook, int x, float *depths, Hit *panes);

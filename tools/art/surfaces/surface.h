// The catalogue of painted pictures. Each file of painters ends with its list, closed by an empty entry.
#pragma once

#include "brush.h"

typedef enum {
    LAYOUT_WALL,     // tiles from side to side
    LAYOUT_PLANE,    // a floor or ceiling: tiles both ways
    LAYOUT_SKY,      // SKY_WIDTH by SKY_HEIGHT units, without relief; wraps round
    LAYOUT_BACKDROP, // BACKDROP_WIDTH by BACKDROP_HEIGHT units, without relief
} Layout;

enum { SKY_WIDTH = 2048, SKY_HEIGHT = 256, BACKDROP_WIDTH = 480, BACKDROP_HEIGHT = 270 };

typedef struct {
    const char *name;
    void (*painter)(Brush *b);
    Layout layout;
    int colors;
    int variant;
    int frames; // side by side; 0 for a still
    bool small; // saved at half size
} Surface;

extern const Surface PLAIN_SURFACES[], COMMON_SKIES[];
extern const Surface CAMPUS_WALLS[], CAMPUS_STOREYS[], CAMPUS_MACHINES[], CAMPUS_FITTINGS[], CAMPUS_PLANES[],
    CAMPUS_SKIES[];
extern const Surface MEDINA_WALLS[], MEDINA_STOREYS[], MEDINA_SOUK[], MEDINA_PLANES[], MEDINA_SKIES[];
extern const Surface TIDE_SHORE[], TIDE_TOWN[], TIDE_WORKS[], TIDE_FITTINGS[], TIDE_PLANES[], TIDE_SKIES[];

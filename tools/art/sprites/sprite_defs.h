// The catalogue: every sprite is a function that builds its model for one frame.
#pragma once

#include "materials.h"

typedef enum {
    FRAMING_FREE,     // exactly where the model puts itself in the frame
    FRAMING_STANDING, // moved so that its lowest point touches the bottom edge
    FRAMING_SHEET,    // a figure in eight directions and every pose; `frame` is the row
} Framing;

typedef struct {
    const char *name;
    void (*build)(Model *m, int frame);
    Framing framing;
    int side;
    int colors;       // how many a smooth picture may have; 0 for cel shading
    int frames;       // side by side; 0 for a still or a sheet
    int storeys;      // square frames on top of each other, for a tall still; 0 for one
    float pitch, yaw; // how far it is tipped toward the viewer, and turned
    float footprint;  // of a sheet: how far from its middle the figure stands on the floor
} SpriteDef;

// Each list ends with an entry that has no name.
extern const SpriteDef ITEMS[], FIXTURES[], WEAPONS[], PEOPLE[], ROBOTS[], SPIRITS[], CAMPUS_PROPS[],
    MEDINA_PROPS[], CLOCKWORK_CRABS[], CLOCKWORK_BIRDS[], CLOCKWORK_DIVERS[], GUNS[], TIDE_PROPS[], PLAYERS[];

enum { ROW_WIND_UP = 4, ROW_STRIKE, ROW_HURT, ROW_STAGGER, ROW_FALL, ROW_DOWN, SHEET_ROWS };
enum { SHEET_COLUMNS = 8 };

// The sides of a figure that faces the viewer, as factors of X.
static const float SIDES[] = {-1, 1};

// Where a row is in the walk cycle, in degrees. It keeps turning through the other rows.
static inline float cycle(int row) {
    return spoke(row, 4);
}

// How far a foot is from its rest, `phase` degrees into its step.
static inline Vec3 stride(int row, float phase, float length) {
    if (row >= ROW_WIND_UP) return ORIGIN;
    return V(0, float_max(sine(cycle(row) + phase), 0) * 0.8f, -cosine(cycle(row) + phase)) * length;
}

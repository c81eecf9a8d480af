// A model is a list of solid parts, each a signed-distance shape with a material.
// A frame is 100 units square: X runs from -50 to 50, Y up from 0, Z toward the viewer. Figures face +Z.
// Parts are placed through the current transform, which push() saves and pop() restores.
#pragma once

#include "base/vec.h"
#include "space.h"

enum { PART_LIMIT = 2048, CORNER_LIMIT = 8192, NESTING_LIMIT = 12 };

// A function of position, in the space in which a part was placed.
typedef float Pattern(Vec3 p);

typedef struct Material {
    Vec3 color;   // 0 to 255
    Vec3 edge;    // where it turns away from the viewer: a sheen, or the cooler fringe of a glow
    float gloss;  // 0 to 1
    float mottle; // how much its brightness varies from place to place
    bool metal, glows;
    bool fluoresces;  // in cel shading its lightest tones glow, so that it shows in a dim room
    Pattern *pattern; // from 0 to 1: how much of `inlay` shows instead
    const struct Material *inlay;
    Pattern *relief; // from -1 to 1: raises the surface by up to `depth`
    float depth;
} Material;

typedef struct {
    Vec3 axes[3], origin;
    float scale;
} Transform;

typedef enum { SHAPE_EGG, SHAPE_LIMB, SHAPE_ROD, SHAPE_BOX, SHAPE_RING, SHAPE_LATHE, SHAPE_PLATE } Shape;
typedef enum { JOIN_ADD, JOIN_CUT, JOIN_PAINT } Join;

typedef struct {
    Vec3 center; // with `reach`, a sphere in the frame outside which the part has no effect
    float reach;
    int group; // a cut, a blend or paint acts on the earlier parts of its group only
    Join join;
    float softness, decay;
    Shape shape;
    Transform transform;
    Vec3 at, size; // `size` is the far end of a limb or a rod, and the axis of a ring
    float radius, far_radius;
    int sides, corner_count;
    Vec2 *corners;
    const Material *material;
} Part;

typedef struct {
    Part parts[PART_LIMIT];
    Vec2 corners[CORNER_LIMIT];
    Transform transforms[NESTING_LIMIT];
    int part_count, corner_count, depth;
    float decay; // eats this deep into the parts that follow, raggedly
    Vec3 lamp, lamp_color;
    float lamp_reach;
} Model;

typedef struct {
    const Vec2 *corners;
    int count;
} Outline;

#define OUTLINE(...) ((Outline){(const Vec2[]){__VA_ARGS__}, COUNT_OF(((const Vec2[]){__VA_ARGS__}))})

// A cubic Bezier curve.
typedef struct {
    Vec3 from, pull, far_pull, to;
} Curve;

#define CURVE(...) ((Curve){__VA_ARGS__})

Vec3 curve_at(Curve curve, float t);

void model_clear(Model *m);
void push(Model *m, Vec3 offset); // also moves by `offset`
void pop(Model *m);
void move(Model *m, Vec3 offset);
void turn(Model *m, int axis, float degrees); // anticlockwise, seen from the axis's positive end
void zoom(Model *m, float factor);

// The one light inside the model, such as a flame that lights the hand that holds it.
void lamp(Model *m, Vec3 at, Vec3 color, float reach);

Part *ball(Model *m, const Material *material, Vec3 at, float radius);
Part *egg(Model *m, const Material *material, Vec3 at, Vec3 radii);
Part *limb(Model *m, const Material *material, Vec3 from, Vec3 to, float radius, float far_radius);
Part *rod(Model *m, const Material *material, Vec3 from, Vec3 to, float radius,
          float far_radius); // flat ends
Part *box(Model *m, const Material *material, Vec3 at, Vec3 half_size, float rounding);
Part *ring(Model *m, const Material *material, Vec3 at, int axis, float radius, float thickness);
// Spins (radius, height) corners round the Y axis, into a solid with that many flat sides, or none.
Part *lathe(Model *m, const Material *material, Vec3 at, int sides, Outline profile);
// An (x, y) outline given thickness along Z. Rounding adds to it on every side.
Part *plate(Model *m, const Material *material, Vec3 at, float half_depth, float rounding, Outline outline);
Part *star_plate(Model *m, const Material *material, Vec3 at, int points, float outer, float inner,
                 float half_depth);
// A tube along a curve, with its radius at the start, the middle and the end.
void strand(Model *m, const Material *material, Curve curve, Vec3 radii);

// These take the newest part.
Part *curved(Model *m, Part *part);      // rounds the corners of its outline
void blend(Part *part, float softness);  // melts it into the parts before
void hollow(Part *part, float softness); // carves it out of them, leaving its material on the cut
void coat(Part *part);                   // gives its material to whatever of them lies inside it

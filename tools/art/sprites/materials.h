// Materials and small shapes that several models share.
#pragma once

#include "model.h"

extern const Material BRASS, DARK_BRASS, GOLD, COPPER, IRON, STEEL, CHARCOAL, RUBBER, WHITE_PLASTIC, VOID;
extern const Material CEDAR, TERRACOTTA, LEAF, SOIL, SKIN, PIERCED_BRASS;
extern const Material FIRE, FIRE_CORE, EMBERS, LAMPLIGHT, CYAN_LIGHT, RED_LIGHT, GREEN_LIGHT, WHITE_LIGHT;

// 1 within `half_width` of zero and 0 outside it: the building block of patterns.
static inline float within(float value, float half_width) {
    return fabsf(value) < half_width ? 1 : 0;
}

// Reliefs.
float lumps(Vec3 p);
float creases(Vec3 p);

// A fire that stands on `at`. It loops as `phase` goes round, in degrees.
void flame(Model *m, Vec3 at, float radius, float height, float phase);

// Streaks that fly out from `at`, to between a half of `spread` and all of it.
void sparks(Model *m, const Material *material, Vec3 at, float spread, float size, int count);

// A pointed leaf from the origin along +Y.
void blade(Model *m, const Material *material, float length, float half_width);

// The body of a Moroccan lantern with glass panes, 62 high on the origin and 36 wide.
void lantern_body(Model *m, const Material *glass, const Material *dome);

// A spoked gear wheel that faces +Z, turned by `angle`.
void cog(Model *m, const Material *material, Vec3 at, float radius, int teeth, float angle);

// A muzzle flash: a star of `outer` with a white heart, facing +Z.
void flash(Model *m, const Material *outer, Vec3 at, float size, int rays);

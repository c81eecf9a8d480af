// What the Medina painters share.
#pragma once

#include "surface.h"

enum {
    OCHRE = 0xc4845a,
    ROSE = 0xc07458,
    EARTH = 0xb87a4c,
    CLAY = 0xa86844,
    SAND = 0xd0a068,
    PLASTER = 0xd4c0a0,
    CHALK = 0xd8ceb8,
    STONE = 0xa09484,
    SKY_WASH = 0x5c8cd0,
    DEEP_WASH = 0x3c68b8,
    COBALT = 0x24489c,
    EMERALD = 0x1e7c5c,
    TURQUOISE = 0x2c9ca4,
    SAFFRON = 0xd49a2c,
    MADDER = 0xa82c2c,
    PLUM = 0x702840,
    HENNA = 0xd0641e,
    OLIVE = 0x7c8c38,
    CEDAR = 0x8c5430,
    DARK_CEDAR = 0x6c4028,
    BRASS = 0xc89c3c,
    IRON = 0x2c2828,
    LAMPLIGHT = 0xffd890,
};

// Cut-tile mosaics over the whole plane. Each repeats every `period` units, with a star at 0, 0.
typedef struct {
    uint32_t heart, kites, petals, ground, accent;
} Glazes;

extern const Glazes GLAZES_BLUE, GLAZES_GREEN;

void zellige_eightfold(Brush *b, Vec2 p, float period, const Glazes *glazes);
void zellige_sixteenfold(Brush *b, Vec2 p, float period, const Glazes *glazes);
void zellige_star_and_cross(Brush *b, Vec2 p, float period, uint32_t star_glaze, uint32_t cross_glaze);

// The outlines of the eightfold pattern's pieces, as the distance to the nearest, for wood and plaster.
float strapwork(Vec2 p, float period);

// Coiled tendrils in leaf, mirrored both ways, repeating every `period`: negative on the foliage.
float arabesque(Vec2 p, float period);

// A pointed horseshoe arch on straight jambs. The origin is the middle of its circle.
float horseshoe(Vec2 p, float radius);

// Whole walls and their parts, which others are painted over.
void medina_ochre(Brush *b);
void medina_earth(Brush *b);
void medina_render(Brush *b, uint32_t color, uint32_t patches);
void medina_merlons(Brush *b);
void medina_frieze(Brush *b, float top);
void medina_carving(Brush *b, float shape, float period, float height);
void medina_eaves(Brush *b);

// An arch with a scalloped edge in a carved rectangle. Returns the opening's shape, for the caller to fill.
float medina_arch(Brush *b, Vec2 p, float radius, float bottom);

// What stands on the Medina's walls: upper storeys, which repeat upward, and the crowns that end them.
#include "medina.h"

// The bits of a variant.
enum { BLUE = 1, TOP = 2, LIT = 4 };

enum { SHADOW = 0x281c24, EMBER = 0xf08c32 };

// A terrace's parapet: a coping, a course of bricks set on edge, and the ends of the roof's poles.
static void parapet(Brush *b) {
    Vec2 p = b->at;
    uint32_t trim = b->variant & BLUE ? CHALK : SAND;
    if (b->variant & BLUE && p.y + 2.5f * clouds(b, 16, 2, 3, 3) < 62) medina_render(b, CHALK, 0xb4c4d8);
    lay(b, box((Vec2){repeat(p.x, 16), p.y}, -4, 0, 4, 25), trim, 6, 1.5f);
    if (lay(b, p.y - 14, trim, 10, 3)) mottle(b, 0.08f, 2);
    lay(b, disc((Vec2){repeat(p.x, 64), p.y}, 0, 44, 5), DARK_CEDAR, 12, 2);
}

static void house(Brush *b) {
    if (b->variant & BLUE)
        medina_render(b, 0x88acd8, SKY_WASH);
    else
        medina_render(b, OCHRE, ROSE);
    if (b->variant & TOP) parapet(b);
}

static void lamplit(Brush *b, float opening, Vec2 lamp) {
    if (shine(b, opening, EMBER)) stain(b, LAMPLIGHT, smoothstep(70, 0, vec_length(lamp)));
}

// Louvred shutters, folded back from a dark room.
static void shutters(Brush *b) {
    Vec2 p = mirrored(moved(b->at, 0, 136), 128);
    uint32_t paintwork = b->variant & BLUE ? COBALT : TURQUOISE;
    house(b);
    lay(b, box(p, -9, -62, 38, 58), CHALK, 4, 2);
    if (lay(b, box(p, -9, -54, 30, 52), SHADOW, -3, 0))
        lay(b, either(p.x - 2, fabsf(p.y + 18) - 2), DARK_CEDAR, 0, 1);
    if (lay(b, box(p, 33, -56, 66, 54), paintwork, 7, 1.5f) && box(p, 38, -50, 61, 48) < 0)
        b->height += 0.45f * repeat(p.y, 9) - 2;
    lay(b, box(p, -9, -72, 48, -62), DARK_CEDAR, 9, 2);
    lay(b, box(p, -9, 54, 46, 63), CHALK, 11, 2);
    lay(b, box(p, 7 + (p.y - 38) * 0.15f, 38, 25 - (p.y - 38) * 0.15f, 54), CLAY, 12, 4);
    if (lay(b, disc(p, 16, 28, 12 + 5 * clouds(b, 40, 40, 1, 2)), OLIVE, 13, 5))
        paint(b, disc(tiled(b->at, 9, 8), 0, 0, 2.4f), MADDER);
}

// Twin arches with a lamp behind them, under a little tiled hood.
static void twin_window(Brush *b) {
    Vec2 p = moved(mirrored(b->at, 128), 27, 128);
    float opening = both(horseshoe(p, 19), p.y - 66);
    house(b);
    lay(b, box(p, -99, -38, 33, 72), CHALK, 3, 2);
    lay(b, opening - 4, b->variant & BLUE ? DEEP_WASH : CEDAR, 5, 2);
    lamplit(b, opening, moved(p, -20, 40));
    if (p.y >= 18) lay(b, both(opening, 1 - grid(moved(p, 0, 2), 12, 16, 4)), IRON, 4, 0);
    if (lay(b, both(box(p, -99, -52, 43, -38), fabsf(repeat(p.x, 10)) - 4.6f), EMERALD, 13, 4)) b->gloss = 1;
    lay(b, box(p, -99, 70, 39, 78), CHALK, 10, 2);
}

// A bay of turned cedar that stands out on brackets.
static void oriel(Brush *b) {
    Vec2 p = mirrored(b->at, 128), knot = tiled(b->at, 16, 16);
    house(b);
    if (p.x <= 60) lay(b, box((Vec2){repeat(p.x + 24, 48), p.y}, -5, 200, 5, 238), DARK_CEDAR, 9, 3);
    if (lay(b, box(p, -9, 80, 78, 216), CEDAR, 16, 2)) wood_grain(b, true, 2);
    float panel = both(fabsf(repeat(p.x + 24, 48)) - 19, p.x - 72);
    if (both(panel, band(p.y, 92, 168)) < 0) {
        lamplit(b, ALL, moved(p, 0, 140));
        lay(b, fabsf(fabsf(knot.x) - fabsf(knot.y)) - 2.6f, DARK_CEDAR, 15, 1);
    }
    if (carve(b, both(panel, band(p.y, 176, 208)), 3, 2))
        lay(b, star((Vec2){repeat(p.x + 24, 48), p.y - 192}, 8, 13, 9), SAFFRON, 15, 1);
    if (lay(b, both(box(p, -9, 66, 88, 82), fabsf(repeat(p.x, 11)) - 5), EMERALD, 22, 4)) b->gloss = 1;
}

static void slit(Brush *b, float y) {
    Vec2 p = moved(b->at, 128, y);
    float opening = both(horseshoe(p, 13), p.y - 52);
    if (paint(b, opening - 9 + 2 * clouds(b, 20, 20, 1, 1), PLASTER)) shade(b, 0.9f);
    lay(b, opening, SHADOW, -5, 0);
    lamplit(b, opening + 1, moved(p, 0, 40));
}

static void earth_slit(Brush *b) {
    medina_earth(b);
    slit(b, 110);
}

// The head of a kasbah's tower: tall blind niches under the merlons.
static void tower_top(Brush *b) {
    Vec2 p = {repeat(b->at.x, 64), b->at.y};
    medina_earth(b);
    if (carve(b, both(fabsf(p.x) - 11, band(p.y, 134 + 4 * floorf(fabsf(p.x) / 3), 226)), 7, 2))
        shade(b, 0.55f);
    carve(b, band(p.y, 236, 244), -4, 2);
    medina_merlons(b);
}

// Holes would show the sky in place of the towers behind, so a rampart's crenels are filled with shadow.
static void rampart_top(Brush *b) {
    medina_earth(b);
    medina_merlons(b);
    if (b->clear && lay(b, ALL, CLAY, -6, 0)) shade(b, 0.55f);
    lay(b, b->at.y - 7, EARTH, 4, 2);
}

// Sebka: a net of lobed lozenges that repeats both ways.
static void sebka(Brush *b, float inside, uint32_t color) {
    float phase = b->at.y * PI / 64, wave = 16 + 14 * cosf(phase * 2) + 2 * cosf(phase * 6);
    lay(b, both(fabsf(fabsf(repeat(b->at.x, 64)) - wave) - 5.5f, inside), color, 6, 2.5f);
}

// A horseshoe arch on slim columns. The variant fills it with stained glass in place of a lattice.
static void arcade(Brush *b) {
    static const uint32_t GLASS[] = {0xf08c32, 0x3c96ff, 0xffd890, 0xf04638, 0x46e8a0};
    Vec2 p = moved(b->at, 128, 112);
    lay(b, ALL, PLASTER, 2, 0);
    float opening = medina_arch(b, p, 68, 120);
    if (lay(b, opening, SHADOW, -4, 0)) {
        if (b->variant & LIT) shine(b, ALL, GLASS[(int)(vec_length(tiled(moved(p, 32, 32), 64, 64)) / 9.1f)]);
        lay(b, strapwork(p, 64) - (b->variant & LIT ? 1.8f : 2.2f), b->variant & LIT ? IRON : CEDAR, -1, 1);
    }
    lay(b, 119 - fabsf(p.x), CHALK, 8, 8);
    if (lay(b, 236 - b->at.y, CEDAR, 9, 2)) wood_grain(b, false, 3);
}

// A palace's eaves: a frieze, a cedar cornice, and a roof of green tiles.
static void palace_top(Brush *b) {
    Vec2 p = b->at;
    zellige_star_and_cross(b, moved(p, 0, 212), 64, COBALT, TURQUOISE);
    lay(b, band(p.y, 174, 184), CHALK, 4, 2);
    medina_frieze(b, 138);
    if (lay(b, either(p.y - 138, 240 - p.y), DARK_CEDAR, 5, 2)) wood_grain(b, false, 3);
    lay(b, rounded((Vec2){repeat(p.x, 32), p.y}, -7, 80, 7, 128, 4), CEDAR, 11, 3);
    lay(b, p.y - 92, IRON, 12, 0);
    if (!lay(b, line((Vec2){repeat(p.x, 16), p.y}, 0, -9, 0, 92, 7), EMERALD, 20, 6)) return;
    b->height += 0.12f * repeat(p.y, 25);
    shade(b, 0.8f + 0.4f * chance(slot(p.x, 16), slot(p.y, 25), 3));
    b->gloss = 0.9f;
}

static void minaret(Brush *b) {
    Vec2 p = moved(b->at, 128, 112);
    float panel = fabsf(p.x) - 92, opening = both(horseshoe(p, 24), p.y - 70);
    lay(b, ALL, SAND, 5, 0);
    if (carve(b, -bond(b->at, 64, 32, 2).shape, 1, 1)) shade(b, 0.85f);
    if (b->variant & LIT) {
        lay(b, opening - 12, CHALK, 8, 2);
        lamplit(b, opening, moved(p, 0, 30));
    } else {
        lay(b, panel, OCHRE, 0, 0);
        sebka(b, panel, CHALK);
    }
}

// The gallery of a minaret: a lit arch, a band of tiles, and stepped merlons against the sky.
static void minaret_top(Brush *b) {
    Vec2 p = moved(b->at, 128, 172);
    float opening = both(horseshoe(p, 36), p.y - 66);
    lay(b, ALL, SAND, 2, 0);
    lay(b, opening - 10, CHALK, 6, 3);
    lamplit(b, opening, moved(p, 0, 40));
    if (band(b->at.y, 60, 108) < 0) zellige_star_and_cross(b, moved(b->at, 0, 84), 64, TURQUOISE, COBALT);
    lay(b, either(fabsf(fabsf(b->at.y - 84) - 28) - 4, 244 - b->at.y), CHALK, 7, 2);
    cut(b, b->at.y - float_min(4 + 12 * floorf(fabsf(repeat(b->at.x, 64)) / 7), 52));
}

// The head of a gate, which stands on a door: a fan of tiles in a lobed arch.
static void tympanum(Brush *b) {
    Vec2 p = moved(b->at, 128, 176);
    lay(b, ALL, SAND, 2, 0);
    if (medina_arch(b, p, 96, 120) < 0) {
        zellige_sixteenfold(b, p, 192, &GLAZES_GREEN);
        b->height -= 3;
    }
    if (lay(b, 242 - b->at.y, CEDAR, 9, 2)) wood_grain(b, false, 3);
}

const Surface MEDINA_STOREYS[] = {
    {"medina/ochre-upper", house, .colors = 10},
    {"medina/ochre-shutters", shutters, .colors = 32},
    {"medina/ochre-oriel", oriel, .colors = 36},
    {"medina/ochre-top", house, .colors = 20, .variant = TOP},
    {"medina/ochre-top-window", twin_window, .colors = 40, .variant = TOP},
    {"medina/ochre-top-shutters", shutters, .colors = 36, .variant = TOP},
    {"medina/blue-upper", house, .colors = 10, .variant = BLUE},
    {"medina/blue-shutters", shutters, .colors = 32, .variant = BLUE},
    {"medina/blue-top", house, .colors = 20, .variant = BLUE | TOP},
    {"medina/blue-top-window", twin_window, .colors = 40, .variant = BLUE | TOP},
    {"medina/earth-upper", medina_earth, .colors = 10},
    {"medina/earth-slit", earth_slit, .colors = 24},
    {"medina/earth-top", rampart_top, .colors = 14},
    {"medina/tower-top", tower_top, .colors = 16},
    {"medina/arcade", arcade, .colors = 28},
    {"medina/arcade-glass", arcade, .colors = 40, .variant = LIT},
    {"medina/palace-top", palace_top, .colors = 36},
    {"medina/minaret", minaret, .colors = 20},
    {"medina/minaret-window", minaret, .colors = 24, .variant = LIT},
    {"medina/minaret-top", minaret_top, .colors = 36},
    {"medina/tympanum", tympanum, .colors = 40},
    {0},
};

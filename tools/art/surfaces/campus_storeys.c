// What stands on the school's walls: upper storeys, which repeat upward, and the crowns that end them.
// The first level waits for most of these, so they are all flat areas, which compress to almost nothing.
#include "campus.h"

// The bits of a variant.
enum { TOP = 1, LIT = 2 };

enum { NIGHT_GLASS = 0x24345c };

static void coping(Brush *b) {
    if (!(b->variant & TOP)) return;
    lay(b, b->at.y - 30, SLATE, 5, 0);
    lay(b, b->at.y - 8, STEEL, 7, 0);
}

static void panels(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, CONCRETE, 0, 0);
    shade(b, slot(p.x, 128) == slot(p.y, 128) ? 1 : 0.94f);
    if (grid(p, 128, 128, 2) > 0) shade(b, 0.7f);
    Vec2 tie = {fabsf(repeat(p.x, 128)) - 44, fabsf(repeat(p.y, 128)) - 40};
    if (box(tie, -2, -2, 2, 2) < 0) shade(b, 0.65f);
    coping(b);
}

// A room at night: dark, or lit behind a half-drawn blind, with the backs of screens on the sill.
static void room(Brush *b, float pane, float top, float bottom, bool is_lit) {
    Vec2 p = b->at;
    if (!lay(b, pane, NIGHT_GLASS, 0, 0)) return;
    if (!is_lit) {
        shade(b, 1.3f - 0.15f * floorf(4 * (p.y - top) / (bottom - top)));
        return;
    }
    shine(b, ALL, p.y < top + 40 && repeat(p.y, 8) < 0 ? 0xe8a050 : 0xffd890);
    paint(b, box((Vec2){repeat(p.x, 128), p.y}, -40, bottom - 30, -8, bottom - 8), WALNUT);
    paint(b, box((Vec2){repeat(p.x, 128), p.y}, -26, bottom - 9, -22, bottom), WALNUT);
}

// A ribbon of windows in concrete.
static void offices(Brush *b) {
    Vec2 p = b->at;
    panels(b);
    lay(b, band(p.y, 66, 190), CHARCOAL, 0, 0);
    room(b, both(band(p.y, 72, 184), fabsf(repeat(p.x, 64)) - 29), 72, 184, b->variant & LIT && p.x < 192);
    lay(b, band(p.y, 190, 198), WHITE_PAINT, 4, 0);
}

static void slats(Brush *b) {
    lay(b, ALL, CHARCOAL, 0, 0);
    if (lay(b, fabsf(repeat(b->at.x, 16)) - 5.5f, OAK, 4, 1.5f))
        shade(b, 0.78f + 0.2f * chance(slot(b->at.x, 16), 0, 7));
}

static void brick(Brush *b) {
    Brick unit = bond(b->at, 32, SIDE / 20, 2);
    lay(b, ALL, 0x4a4844, 0, 0);
    if (paint(b, unit.shape, 0x94503c)) shade(b, 0.68f + 0.12f * floorf(3 * unit.pick));
}

// A warehouse window in steel.
static void brick_window(Brush *b) {
    Vec2 p = b->at;
    brick(b);
    paint(b, box(p, 44, 52, 212, 204), CHARCOAL);
    room(b, both(box(p, 50, 58, 206, 198), grid(moved(p, 48, 56), 40, 48, 4)), 58, 198, true);
    paint(b, box(p, 36, 204, 220, 216), CONCRETE);
}

// A tower's curtain wall: two floors to a storey, so that it seems larger and farther than it is.
static void curtain_wall(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, CHARCOAL, 0, 0);
    paint(b, band(repeat(p.y, 128), 30, 60), SLATE);
    float pane = box(tiled(p, 64, 128), -29, -60, 29, 26), pick = chance(slot(p.x, 64), slot(p.y, 128), 5);
    if (paint(b, pane, NAVY)) shade(b, 0.55f + 0.5f * pick);
    if (b->variant & LIT && pick > 0.35f) shine(b, pane, pick > 0.7f ? 0x96c8f0 : 0xffd890);
}

// A plant room behind louvres, ringed with neon.
static void tower_top(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, SLATE, 0, 0);
    paint(b, both(band(p.y, 96, 224), repeat(p.y, 16)), CHARCOAL);
    paint(b, 120 - fabsf(p.x - 128), SLATE);
    shine(b, band(p.y, 16, 32), LIT_CYAN);
    shine(b, band(p.y, 56, 64), LIT_PINK);
}

// It goes on from `city-window`, and the game shows the sky through its holes.
static void city_window(Brush *b) {
    lay(b, ALL, CHARCOAL, 0, 0);
    cut(b, box(b->at, 5, 8, 251, 300));
}

// A picture gallery's attic: a panel between pilasters, under a dentilled cornice.
static void gallery(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, 0x7c3c54, 0, 0);
    lay(b, outline(box(p, 44, 84, 212, 216), 2), MUSTARD, 2, 1);
    lay(b, star(moved(p, 128, 150), 8, 22, 11), MUSTARD, 3, 2);
    lay(b, 114 - fabsf(p.x - 128), PAPER, 4, 2);
    lay(b, p.y - 52, PAPER, 5, 3);
    lay(b, box((Vec2){repeat(p.x, 32), p.y}, -8, 0, 8, 38), PAPER, 10, 1);
    lay(b, p.y - 20, PAPER, 14, 4);
}

// Pipes and a cable tray, above a strip of light.
static void services(Brush *b) {
    Vec2 p = b->at;
    panels(b);
    shade(b, 0.7f);
    if (lay(b, band(p.y, 28, 92), STEEL, 30, 32)) carve(b, fabsf(repeat(p.x, 128)) - 3, -1.5f, 1);
    lay(b, band(p.y, 116, 132), CORAL, 9, 8);
    lay(b, band(p.y, 140, 156), NAVY, 9, 8);
    lay(b, box((Vec2){repeat(p.x, 128), p.y}, -4, 108, 4, 164), SLATE, 11, 1);
    lay(b, band(p.y, 204, 228), CHARCOAL, 4, 1);
    shine(b, box(p, 16, 212, 240, 220), LIT_CYAN);
}

const Surface CAMPUS_STOREYS[] = {
    {"campus/concrete-upper", panels, .colors = 4},
    {"campus/concrete-top", panels, .colors = 8, .variant = TOP},
    {"campus/offices", offices, .colors = 14},
    {"campus/offices-lit", offices, .colors = 16, .variant = LIT},
    {"campus/offices-top", offices, .colors = 16, .variant = LIT | TOP},
    {"campus/slats-upper", slats, .colors = 8},
    {"campus/brick-upper", brick, .colors = 4},
    {"campus/brick-window", brick_window, .colors = 12},
    {"campus/city-window-upper", city_window, .colors = 3},
    {"campus/tower", curtain_wall, .colors = 8},
    {"campus/tower-lit", curtain_wall, .colors = 10, .variant = LIT},
    {"campus/tower-top", tower_top, .colors = 8},
    {"campus/gallery-upper", gallery, .colors = 20},
    {"campus/services", services, .colors = 24},
    {0},
};

// Metal of the Tide Works: riveted iron, lock gates, pumps, the ship in dock and the engine hall.
#include "tide.h"

enum { PLAIN, SECRET, LIT };

static Vec2 swapped(Vec2 p) {
    return (Vec2){p.y, p.x};
}

static void girder(Brush *b, float top, float bottom, uint32_t color) {
    if (!tide_metal(b, band(b->at.y, top, bottom), color, 9, 2)) return;
    if (carve(b, band(b->at.y, top + 5, bottom - 5), 3, 1))
        tide_rivet(b, (Vec2){repeat(b->at.x, 32), b->at.y - (top + bottom) / 2}, 3);
}

static void plates(Brush *b) {
    tide_plates(b, 128, 128, IRON);
}

static void iron(Brush *b) {
    plates(b);
    girder(b, -2, 24, NAVY);
    girder(b, 226, 258, NAVY);
    if (b->variant == SECRET) tide_chalk_fish(b, moved(b->at, 128, 172), WHITEWASH);
    if (b->variant != LIT) return;
    Vec2 p = moved(b->at, 128, 76);
    tide_metal(b, rounded(p, -44, -26, 44, 26, 26), BRASS, 9, 4);
    float glass = rounded(p, -36, -18, 36, 18, 18);
    if (shine(b, glass, LAMPLIGHT)) shine(b, glass + 9, FLAME);
    lay(b, both(glass, either(fabsf(repeat(p.x, 24)), fabsf(p.y)) - 1.4f), OAK, 10, 0);
}

// A lattice girder.
static void iron_top(Brush *b) {
    Vec2 p = {fabsf(repeat(b->at.x, 128)), b->at.y - 80};
    plates(b);
    lay(b, fabsf(p.y) - 60, 0x243444, -2, 0);
    tide_metal(b, both(fabsf(p.x - fabsf(p.y) * 1.15f) - 9, fabsf(p.y) - 60), IRON, 5, 2);
    if (tide_metal(b, p.x + fabsf(p.y) - 24, NAVY, 7, 2)) tide_rivet(b, moved(folded(p, 4), 11, 0), 3);
    girder(b, -2, 28, NAVY);
    girder(b, 132, 160, NAVY);
}

// Baulks of oak, strapped and braced. It repeats upward; the variant stands in the weed.
static void lock_gate(Brush *b) {
    Vec2 p = mirrored(b->at, 128);
    tide_boards(b, 32, true, 0x849490);
    if (tide_metal(b, fabsf(p.x - fabsf(p.y - 128)) - 11, NAVY, 6, 2))
        tide_rivet(b, (Vec2){repeat(p.x, 24), fabsf(p.y - 128) - 12 - 24 * slot(p.x, 24)}, 3.4f);
    if (tide_metal(b, disc(p, 0, 128, 30), NAVY, 8, 2))
        tide_metal(b, polygon(moved(p, 0, 128), 6, 12), BRASS, 12, 3);
    girder(b, -2, 26, IRON);
    if (b->variant) tide_line(b, 212);
}

static void pipes(Brush *b) {
    Vec2 p = b->at;
    plates(b);
    shade(b, 0.75f);
    tide_pipe(b, moved(p, 50, 0), 26, VERDIGRIS, 20);
    tide_pipe(b, moved(p, 112, 40), 11, COPPER, 12);
    tide_pipe(b, moved(p, 150, 72), 11, STEEL, 12);
    tide_pipe(b, moved(p, 208, 20), 20, VERDIGRIS, 17);
    if (b->variant) tide_wheel(b, moved(p, 50, 128), 32, SIGNAL_RED, 28);
}

static void gauges(Brush *b) {
    Vec2 p = b->at;
    iron(b);
    tide_pipe(b, swapped(moved(p, 0, 196)), 15, VERDIGRIS, 16);
    tide_metal(b, box(mirrored(p, 128), 66, 120, 74, 184), COPPER, 8, 4);
    if (tide_metal(b, rounded(p, 22, 42, 234, 156, 12), DEEP_GREEN, 10, 3))
        tide_rivet(b, (Vec2){fabsf(p.x - 128) - 96, fabsf(p.y - 99) - 47}, 3);
    tide_gauge(b, moved(p, 128, 90), 31, 55, 15);
    tide_gauge(b, moved(p, 58, 88), 19, -60, 14);
    tide_gauge(b, moved(p, 198, 88), 19, 10, 14);
    if (fabsf(p.x - 128) < 72 && lay(b, disc((Vec2){repeat(p.x - 8, 24), p.y}, 0, 141, 7), BRASS, 12, 2))
        shine(b, disc((Vec2){repeat(p.x - 8, 24), p.y}, 0, 141, 4.5f), p.x < 150 ? ALGAE : AMBER);
    tide_wheel(b, moved(p, 128, 196), 22, SIGNAL_RED, 23);
}

static void boiler(Brush *b) {
    Vec2 p = moved(b->at, 128, 132);
    iron(b);
    tide_pipe(b, moved(p, 0, -40), 22, COPPER, 14);
    tide_metal(b, box(p, -84, 70, 84, 130), SLATE, 12, 3);
    tide_metal(b, disc(p, 0, 0, 108), BRASS, 17, 4);
    tide_rivet(b, moved(folded(p, 28), 101, 0), 3);
    tide_metal(b, disc(p, 0, 0, 94), NAVY, 26, 14);
    tide_gauge(b, moved(p, 0, -52), 20, 70, 30);
    float door = both(round_arch(moved(p, 0, 36), 46), p.y - 66);
    tide_metal(b, door - 7, STEEL, 30, 3);
    if (shine(b, door, 0xf07830)) {
        float flame = p.y - 24 + 18 * fabsf(sinf(p.x / 9));
        shine(b, -flame + 10, 0xffc060);
        shine(b, -flame + 34, FLAME);
        lay(b, fabsf(repeat(p.x + 8, 16)) - 2.6f, SHADOW, 29, 1);
    }
}

// A recess that holds moving parts.
static void machine_bay(Brush *b, uint32_t color) {
    if (tide_metal(b, -box(b->at, 12, 14, 244, 240), color, 26, 3))
        tide_rivet(b, (Vec2){repeat(b->at.x, 32), fabsf(b->at.y - 127) - 120}, 3);
}

// Two cranks, half a turn apart.
static void pistons(Brush *b) {
    Vec2 p = {repeat(b->at.x, 128) + (b->at.x < 128 ? -6.0f : 6.0f), b->at.y};
    float angle = 2 * PI * (phase(b) + slot(b->at.x, 128) / 2 + 0.125f);
    Vec2 pin = {26 * sinf(angle), 192 - 26 * cosf(angle)};
    float head = pin.y - sqrtf(62 * 62 - pin.x * pin.x);
    lay(b, ALL, 0x2c4058, 0, 0);
    lay(b, box(mirrored(p, 0), 20, 80, 26, 156), IRON, 5, 2);
    tide_metal(b, disc(p, 0, 192, 42), VERDIGRIS, 8, 3);
    carve(b, band(disc(p, 0, 192, 0), 12, 33), 2, 2);
    tide_metal(b, box(p, -6, 60, 6, head), STEEL, 11, 6);
    tide_metal(b, rounded(p, -21, head - 10, 21, head + 10, 3), BRASS, 13, 3);
    tide_metal(b, either(line(p, 0, head, pin.x, pin.y, 6), disc(p, pin.x, pin.y, 11)), STEEL, 17, 4);
    tide_metal(b, either(disc(p, 0, head, 4), disc(p, pin.x, pin.y, 5)), BRASS, 20, 3);
    if (p.y < 86) tide_pipe(b, moved(p, 0, 15), 34, COPPER, 24);
    machine_bay(b, NAVY);
}

static void gears(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, 0x2c4058, 0, 0);
    tide_gear(b, moved(p, 196, 196), 58, 12, -phase(b), IRON, 4);
    tide_gear(b, moved(p, 46, 40), 44, 9, -phase(b), IRON, 4);
    tide_gear(b, moved(p, 98, 146), 76, 12, phase(b), BRASS, 12);
    tide_gear(b, moved(p, 193, 64), 50, 8, 0.02f - phase(b), VERDIGRIS, 12);
    machine_bay(b, DEEP_GREEN);
}

// Copper sheathing below the waterline, on the blocks of the dock.
static void hull(Brush *b) {
    Vec2 p = b->at;
    tide_plates(b, 128, 64, VERDIGRIS);
    shade(b, 1 - 0.08f * floorf(p.y / 64));
    lay(b, 208 - p.y, SHADOW, -8, 0);
    if (lay(b, both(box((Vec2){repeat(p.x, 128), p.y}, -34, 208, 34, 260), 1 - fabsf(p.y - 232)), OAK, 6, 3))
        tide_grain(b, false, 2);
    lay(b, p.y - 20, WHITEWASH, 4, 1);
}

static void hull_side(Brush *b) {
    tide_plates(b, 256, 64, NAVY);
    if (b->variant == LIT) tide_porthole(b, (Vec2){repeat(b->at.x, 128), b->at.y - 96}, 19, LAMPLIGHT);
}

static void hull_top(Brush *b) {
    Vec2 p = {repeat(b->at.x, 128), b->at.y};
    tide_plates(b, 256, 64, p.y < 128 ? 0xc4ccd0 : NAVY);
    tide_metal(b, band(p.y, 122, 136), BRASS, 8, 5);
    lay(b, rounded(p, -26, 88, 26, 104, 8), SHADOW, -2, 0);
    if (lay(b, p.y - 20, OAK, 10, 4)) tide_grain(b, false, 1);
    tide_porthole(b, moved(b->at, 128, 192), 19, LAMPLIGHT);
}

// Verdigris panels between fluted brass columns.
static void engine_panel(Brush *b) {
    float column = 128 - fabsf(b->at.x - 128);
    lay(b, ALL, VERDIGRIS, 2, 0);
    tide_patches(b, 9, 2, MINT, 0.3f);
    tide_metal(b, column - 24, DEEP_GREEN, 6, 2);
    if (tide_metal(b, column - 16, BRASS, 11, 5)) carve(b, fabsf(column - 6) - 2.5f, 2, 2);
}

// Rays of brass round a lens, the mark of the Keeper.
static void sunburst(Brush *b, Vec2 p, float radius) {
    Vec2 ray = folded(p, 16);
    tide_metal(b, both(ray.y - (radius - ray.x) * 0.13f, ray.x - radius), BRASS, 6, 2);
}

static void engine(Brush *b) {
    Vec2 p = moved(b->at, 128, 120);
    float panel = rounded(p, -86, -80, 86, 80, 22);
    engine_panel(b);
    if (lay(b, panel, DEEP_GREEN, 1, 0)) sunburst(b, p, 72);
    tide_metal(b, outline(panel, 3), BRASS, 5, 3);
    tide_metal(b, disc(p, 0, 0, 24), VERDIGRIS, 12, 10);
    if (b->variant == LIT) tide_porthole(b, p, 24, ALGAE);
    girder(b, -2, 22, DEEP_GREEN);
    girder(b, 222, 258, NAVY);
    if (b->variant == SECRET) tide_chalk_fish(b, moved(p, 56, 62), WHITEWASH);
}

// Sight glasses, full of the glowing sea.
static void engine_upper(Brush *b) {
    Vec2 p = {repeat(b->at.x + 32, 64), b->at.y};
    float level = 70 + 36 * fabsf(slot(b->at.x + 32, 64) - 2);
    engine_panel(b);
    if (fabsf(b->at.x - 128) > 96) return;
    tide_metal(b, fabsf(p.x) - 5, COPPER, 7, 5);
    tide_metal(b, rounded(p, -19, 30, 19, 226, 12), BRASS, 10, 4);
    if (!lay(b, rounded(p, -12, 44, 12, 212, 10), 0x243444, 7, 0)) return;
    if (shine(b, level - p.y, ALGAE))
        shine(b,
              either(band(p.x, -8, -5),
                     disc((Vec2){p.x, repeat(p.y, 37)}, 4 * sinf(slot(p.y, 37) * 2), 0, 2.4f)),
              0xe0fff8);
}

static void engine_top(Brush *b) {
    Vec2 p = moved(b->at, 128, 190);
    engine_panel(b);
    if (lay(b, both(round_arch(p, 100), p.y - 44), 0x243444, 0, 0))
        tide_gear(b, moved(p, 0, 44), 106, 16, 0, BRASS, 5);
    tide_metal(b, both(outline(round_arch(p, 100), 5), p.y - 44), BRASS, 10, 4);
    girder(b, 232, 258, DEEP_GREEN);
    tide_metal(b, box((Vec2){repeat(b->at.x, 32), b->at.y}, -9, 20, 9, 54), BRASS, 13, 3);
    girder(b, -2, 34, DEEP_GREEN);
    if (b->at.y < 34) b->height += 8;
}

// It repeats each quarter of a cell, so that a platform may stop at any level.
static void lift_side(Brush *b) {
    Vec2 p = {fabsf(b->at.x - 128), repeat(b->at.y, 64)};
    lay(b, ALL, 0x243444, 0, 0);
    tide_metal(b, fabsf(fabsf(p.y) * 3 - p.x) / 3 - 4, IRON, 5, 2);
    tide_metal(b, p.x - 14, STEEL, 12, 12);
    tide_metal(b, box((Vec2){p.x, repeat(p.y, 16)}, 88, -4, 108, 4), BRASS, 7, 2);
    tide_hazard_stripes(b, 102 - p.x, 10);
}

const Surface TIDE_WORKS[] = {
    {"tide/iron", iron, .colors = 16},
    {"tide/iron-loose", iron, .colors = 17, .variant = SECRET},
    {"tide/iron-lamp", iron, .colors = 30, .variant = LIT},
    {"tide/iron-upper", plates, LAYOUT_PLANE, .colors = 12},
    {"tide/iron-top", iron_top, .colors = 18},
    {"tide/lock-gate", lock_gate, .colors = 32, .variant = 1},
    {"tide/lock-gate-upper", lock_gate, .colors = 24},
    {"tide/pipes", pipes, LAYOUT_PLANE, .colors = 36},
    {"tide/pipes-valve", pipes, LAYOUT_PLANE, .colors = 42, .variant = 1},
    {"tide/gauges", gauges, .colors = 48},
    {"tide/boiler", boiler, .colors = 48},
    {"tide/pistons", pistons, .colors = 40, .frames = 4},
    {"tide/gears", gears, .colors = 26, .frames = 4},
    {"tide/hull", hull, .colors = 22},
    {"tide/hull-upper", hull_side, .colors = 12},
    {"tide/hull-portholes", hull_side, .colors = 26, .variant = LIT},
    {"tide/hull-top", hull_top, .colors = 34},
    {"tide/engine", engine, .colors = 30},
    {"tide/engine-loose", engine, .colors = 31, .variant = SECRET},
    {"tide/engine-lamp", engine, .colors = 36, .variant = LIT},
    {"tide/engine-upper", engine_upper, .colors = 32},
    {"tide/engine-top", engine_top, .colors = 28},
    {"tide/lift-side", lift_side, LAYOUT_PLANE, .colors = 24},
    {0},
};

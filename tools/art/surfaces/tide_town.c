// The harbour town of the Tide Works: cottages, boathouses and the cannery.
#include "tide.h"

// The bits of a variant.
enum { BLUE = 1, GREEN = 2, SECRET = 4, LIT = 8 };

static uint32_t wash_color(const Brush *b) {
    if (b->variant & BLUE) return SKY_BLUE;
    return b->variant & GREEN ? MINT : WHITEWASH;
}

static uint32_t shutter_color(const Brush *b) {
    if (b->variant & BLUE) return NAVY;
    return b->variant & GREEN ? DEEP_GREEN : SEA;
}

static void cottage(Brush *b) {
    tide_whitewash(b, wash_color(b));
    if (b->at.y > 214) tide_masonry(b, SIDE / 5, SIDE / 12, WET_STONE);
    lay(b, band(b->at.y, 208, 215), NAVY, 5, 2);
    if (lay(b, b->at.y - 12, NAVY, 7, 2)) tide_grain(b, false, 1);
    if (b->variant & SECRET) {
        cracks(b, 0.4f, 3);
        tide_chalk_fish(b, moved(b->at, 128, 140), SLATE);
    }
}

// A sash window with curtains, `half` by `half` from its middle.
static void sash(Brush *b, Vec2 p, Vec2 half, float height) {
    Vec2 at = mirrored(p, 0);
    float opening = box(p, -half.x, -half.y, half.x, half.y);
    lay(b, opening - 6, WHITEWASH, height, 2);
    tide_lamplit(b, opening, moved(p, 0, half.y / 2));
    float curtain = half.x * (0.75f - 0.7f * smoothstep(half.y * 0.5f, -half.y * 1.4f, p.y)) - at.x;
    if (paint(b, both(opening, curtain), COPPER)) shade(b, repeat(curtain, 6) < 0 ? 1.15f : 0.95f);
    lay(b, both(opening, either(fabsf(at.x - half.x / 3) - 1.3f, fabsf(p.y) - 2)), NAVY, height, 0);
    lay(b, box(at, -1, half.y + 4, half.x + 12, half.y + 13), PALE_GRANITE, height + 6, 2);
}

static void shuttered_window(Brush *b, Vec2 p) {
    Vec2 at = mirrored(p, 0);
    lay(b, box(at, -1, -64, 50, -48), PALE_GRANITE, 5, 2);
    if (lay(b, box(at, 42, -46, 76, 46), shutter_color(b), 7, 2)) {
        if (carve(b, fabsf(repeat(at.x - 2, 11.4f)) - 0.7f, 1, 1)) shade(b, 0.75f);
        lay(b, fabsf(fabsf(at.y) - 30) - 3, shutter_color(b), 9, 1);
        paint(b, at.y < -20 ? 1 : fabsf(at.x - 59) + fabsf(at.y) * 0.7f - 7, SHADOW);
    }
    sash(b, p, (Vec2){34, 42}, 5);
}

static void cottage_window(Brush *b) {
    Vec2 p = moved(b->at, 128, 106);
    cottage(b);
    shuttered_window(b, p);
    if (lay(b, both(band(p.y + 8 * clouds(b, 30, 8, 1, 2), 36, 60), fabsf(p.x) - 42), WEED, 13, 4))
        paint(b, noise_cells(vec_scale(b->at, 1 / SIDE), 28, 28, 1).middle - 0.27f, WHITEWASH);
    if (lay(b, box(p, -46, 54, 46, 72), OAK, 15, 2)) tide_grain(b, false, 2);
}

static void cottage_upper(Brush *b) {
    tide_whitewash(b, wash_color(b));
    shuttered_window(b, moved(b->at, 128, 132));
}

// A roof seen from the street, which ends a house of any colour. Its slates have round ends.
static void roof(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, SHADOW, 0, 0);
    for (int under = 0; under < 2; under++) {
        float row = slot(p.y, 26) - (float)under, x = fmodf(p.x + SIDE + row * 16, SIDE), y = p.y - row * 26;
        if (lay(b, rounded((Vec2){repeat(x, 32), y}, -15.3f, -20, 15.3f, 36, 13), SLATE, 2 + y * 0.1f, 1.5f))
            shade(b, 0.92f + 0.13f * floorf(3 * chance(slot(x, 32), row, 2)));
    }
    lay(b, both(p.y - 18, fabsf(repeat(p.x, 64)) - 31.4f), GRANITE, 10, 4);
    lay(b, 232 - p.y, WHITEWASH, 7, 2);
    tide_metal(b, band(p.y, 224, 240), VERDIGRIS, 14, 6);
    if (!(b->variant & LIT)) return;
    Vec2 at = mirrored(moved(p, 0, 156), 128);
    float gable = (at.x * 0.85f - 96 - at.y) * 0.76f;
    if (lay(b, both(gable, box(at, -1, -99, 48, 58)), SKY_BLUE, 12, 1)) b->height += 0.12f * repeat(p.y, 12);
    sash(b, moved(p, 128, 164), (Vec2){27, 32}, 15);
    lay(b, both(fabsf(gable) - 5, at.x - 62), WHITEWASH, 21, 2);
}

static void weatherboards(Brush *b) {
    tide_boards(b, 32, false, TAR);
    b->height += 0.08f * repeat(b->at.y, 32);
    shade(b, 1.3f);
    tide_patches(b, 2, 20, SKY_BLUE, 0.2f);
}

static void planks(Brush *b) {
    weatherboards(b);
    if (lay(b, 118 - fabsf(b->at.x - 128), DRIFTWOOD, 8, 2)) tide_grain(b, true, 2);
    if (b->variant & LIT) sash(b, moved(b->at, 128, 116), (Vec2){48, 32}, 7);
    if (b->variant & SECRET) tide_chalk_fish(b, moved(b->at, 128, 144), WHITEWASH);
}

// A net hung out to dry, with its floats, under an oar.
static void planks_net(Brush *b) {
    static const uint32_t FLOATS[] = {VERDIGRIS, WHITEWASH, SIGNAL_RED, SKY_BLUE, WHITEWASH};
    Vec2 p = moved(b->at, 128, 0);
    float sag = p.y + p.x * p.x / 190,
          mesh = either(fabsf(repeat(sag + p.x, 22)), fabsf(repeat(sag - p.x, 22)));
    planks(b);
    lay(b, both(both(either(mesh - 1.4f, 186 - sag), sag - 190), both(fabsf(p.x) - 98, 52 - p.y)), ROPE, 6,
        1);
    for (int i = 0; i < COUNT_OF(FLOATS); i++) {
        float x = 42 * (float)(i - 2);
        tide_metal(b, disc(p, x, 198 - x * x / 190, 12), FLOATS[i], 14, 10);
    }
    lay(b, line(p, -104, 50, 60, 50, 4), ROPE, 11, 4);
    if (lay(b, oval(p, 76, 50, 36, 11), WHITEWASH, 11, 3)) paint(b, band(p.x, 82, 94), SEA);
}

// What holds up a boardwalk.
static void piles(Brush *b) {
    Vec2 p = {repeat(b->at.x, 128), b->at.y};
    lay(b, ALL, 0x385c74, -6, 0);
    if (lay(b, fabsf(fabsf(p.x) - fabsf(p.y - 110) * 0.9f) - 8, OAK, 2, 2)) shade(b, 0.8f);
    if (lay(b, fabsf(p.x) - 18, OAK, 10, 10)) tide_grain(b, true, 3);
    lay(b, both(fabsf(p.x) - 20, both(band(p.y, 56, 80), fabsf(repeat(p.y, 8)) - 3.6f)), ROPE, 13, 3);
    if (b->height > -5) tide_line(b, 150);
    if (lay(b, p.y - 30, DRIFTWOOD, 14, 2)) tide_grain(b, false, 4);
    tide_rivet(b, moved(p, 0, 15), 4);
}

static void stall(Brush *b) {
    Vec2 p = b->at;
    weatherboards(b);
    tide_lamplit(b, box(p, 14, 40, 242, 170), (Vec2){(p.x - 128) * 0.6f, p.y - 80});
    Vec2 hung = {p.y - 104 - 8 * chance(slot(p.x, 32), 0, 1), repeat(p.x, 32)};
    if (fabsf(p.x - 128) < 96) {
        paint(b, box(hung, -60, -0.7f, -20, 0.7f), SHADOW);
        if (tide_metal(b, fish_shape(hung, 27), STEEL, 7, 5)) paint(b, hung.y + 2, IRON);
        paint(b, disc(hung, -18, 1, 1.6f), SHADOW);
    }
    Vec2 crate = {repeat(p.x, SIDE / 3), p.y - 166};
    if (tide_metal(b, fish_shape(turned((Vec2){repeat(p.x, SIDE / 6), crate.y + 6}, 20), 21), SKY_BLUE, 9, 4))
        paint(b, disc((Vec2){repeat(p.x, SIDE / 6), crate.y}, -13, -11, 1.5f), SHADOW);
    if (lay(b, both(box(crate, -40, 0, 40, 30), 0.8f - fabsf(crate.y - 15)), DRIFTWOOD, 13, 2))
        tide_grain(b, false, 1);
    lay(b, either(band(p.y, 196, 206), 118 - fabsf(p.x - 128)), WHITEWASH, 15, 2);
    if (lay(b, line((Vec2){repeat(p.x, 32), p.y}, 0, -20, 0, 42, 16.2f), WHITEWASH, 24, 4))
        paint(b, repeat(p.x, 64), SEA);
}

// Blue engineering brick.
static void bricks(Brush *b) {
    static const uint32_t CLAYS[] = {0x8c94b4, 0x7c88a4, 0xa4949c, 0x8c94b4, 0x9ca4c4};
    Brick brick = bond(b->at, SIDE / 6, 16, 2);
    lay(b, ALL, MORTAR, 0, 0);
    lay(b, brick.shape, PICK(CLAYS, brick.pick), 1.5f, 1.5f);
}

static void cream_course(Brush *b, float top, float bottom, float height) {
    lay(b, band(b->at.y, top, bottom), MORTAR, height - 1, 0);
    lay(b, both(band(b->at.y, top + 1, bottom - 1), fabsf(repeat(b->at.x, 16)) - 7), CREAM, height, 1.5f);
}

static void brick(Brush *b) {
    bricks(b);
    if (b->at.y > 214) tide_masonry(b, SIDE / 3, SIDE / 6, GRANITE);
    cream_course(b, 16, 48, 3);
    if (b->variant & SECRET) tide_chalk_fish(b, moved(b->at, 128, 136), WHITEWASH);
}

static void brick_window(Brush *b) {
    Vec2 p = moved(b->at, 128, 104);
    float opening = both(round_arch(p, 60), p.y - 108);
    bricks(b);
    if (p.y < 108) tide_voussoirs(b, p, 60, 17, CREAM);
    tide_lamplit(b, opening, vec_scale(moved(p, 0, 60), 0.65f));
    float fan = either(folded(p, 12).y - 1.6f, outline(disc(p, 0, 0, 30), 1.6f));
    lay(b, both(opening, either(p.y < 0 ? fan : -grid(p, 30, 36, 3.2f), -opening - 3)), NAVY, 3, 0);
    lay(b, box(p, -84, 108, 84, 121), PALE_GRANITE, 11, 2);
}

static void brick_top(Brush *b) {
    bricks(b);
    tide_voussoirs(b, (Vec2){b->at.x - 128, -fabsf(b->at.y - 160)}, 34, 14, CREAM);
    if (lay(b, disc(b->at, 128, 160, 34), NAVY, 2, 0)) b->height += 0.4f * repeat(b->at.y, 11);
    lay(b, box((Vec2){repeat(b->at.x, 32), b->at.y}, -8, 40, 8, 72), CREAM, 6, 2);
    cream_course(b, 20, 52, 8);
    lay(b, b->at.y - 22, SLATE, 13, 3);
}

static void brick_sign(Brush *b) {
    Vec2 p = moved(b->at, 128, 128);
    float board = rounded(p, -108, -62, 108, 62, 14);
    brick(b);
    if (!lay(b, board, DEEP_GREEN, 7, 2)) return;
    paint(b, either(outline(board + 7, 1.3f), lettering(p, "SARDINES", 0, 32, 22)), CREAM);
    if (paint(b, fish_shape(moved(p, 0, -20), 66), WHITEWASH))
        paint(b, p.y + 25 + 2 * sinf(p.x / 3), SKY_BLUE);
    paint(b, either(disc(p, -48, -22, 3), both(outline(disc(p, -56, -20, 20), 1), -44 - p.x)), DEEP_GREEN);
}

// Glazed tiles, with a frieze of waves over a green dado.
static void tiles(Brush *b) {
    Vec2 p = b->at, wave = {repeat(p.x, 32), p.y - 146};
    Brick tile = bond(p, 32, 16, 1.4f);
    lay(b, ALL, GRANITE, 0, 0);
    if (tide_metal(b, tile.shape, p.y > 160 ? VERDIGRIS : WHITEWASH, 1.2f, 1.5f))
        shade(b, tile.pick < 0.3f ? 0.92f : 1);
    if (lay(b, both(band(p.y, 128.7f, 159.3f), fabsf(wave.x) - 15.4f), WHITEWASH, 1.6f, 1))
        paint(b, both(either(disc(wave, 0, 1, 12), 5 - wave.y), -disc(wave, 8, 0, 7.5f)), NAVY);
    tide_metal(b, both(either(240 - p.y, p.y - 16), fabsf(wave.x) - 15.4f), NAVY, 2.5f, 2);
}

static void tin(Brush *b, Vec2 p, uint32_t label, float height) {
    if (!tide_metal(b, rounded(p, -14, -24, 14, 0, 2), STEEL, height, 3)) return;
    if (paint(b, band(p.y, -20, -4), label)) paint(b, fish_shape(moved(p, 0, -12), 10), CREAM);
    shade(b, p.x > 7 ? 0.78f : 1);
}

static void tins(Brush *b) {
    static const uint32_t LABELS[] = {SEA, NAVY, VERDIGRIS, SEA, SIGNAL_RED, NAVY};
    Vec2 p = moved(b->at, 16, 0);
    float shelf = slot(p.y, 64), y = p.y - shelf * 64, column = slot(p.x, 32);
    uint32_t label = PICK(LABELS, chance(slot(p.x, 96), shelf, 4));
    lay(b, ALL, MORTAR, 0, 0);
    for (int layer = 0; layer < 2; layer++)
        if (chance(column, shelf, 2) > 0.08f + 0.25f * (float)layer)
            tin(b, (Vec2){repeat(p.x, 32), y - 55 + 24 * (float)layer}, label, 6);
    if (lay(b, 55 - y, DRIFTWOOD, 9, 2)) tide_grain(b, false, 1);
    if (lay(b, 114 - fabsf(b->at.x - 128), DRIFTWOOD, 10, 2)) tide_grain(b, true, 1);
}

// Tins ride a belt under a press.
static void conveyor(Brush *b) {
    Vec2 p = b->at, press = mirrored(p, 128);
    float stroke = 13 + 13 * cosf(2 * PI * phase(b));
    tiles(b);
    lay(b, band(p.y, 60, 200), MORTAR, 2, 0);
    tin(b, (Vec2){repeat(p.x + 32 - 64 * phase(b), 64), p.y - 150}, SEA, 8);
    tide_metal(b, box(press, -1, 60, 6, 90 + stroke), STEEL, 8, 5);
    tide_metal(b, box(press, -1, 86 + stroke, 22, 100 + stroke), BRASS, 11, 3);
    tide_metal(b, band(p.y, 52, 64), NAVY, 8, 3);
    tide_metal(b, rounded(press, -20, 16, 44, 80, 8), NAVY, 13, 4);
    tide_gauge(b, moved(p, 128, 46), 17, stroke * 4 - 50, 16);
    if (lay(b, band(p.y, 150, 194), SHADOW, 6, 0))
        tide_gear(b, (Vec2){repeat(p.x, 64), p.y - 172}, 14, 6, phase(b), BRASS, 9);
    lay(b, outline(band(p.y, 152, 192), 2.5f), TAR, 11, 2);
    tide_hazard_stripes(b, band(p.y, 196, 208), 12);
}

const Surface TIDE_TOWN[] = {
    {"tide/white", cottage, .colors = 18},
    {"tide/white-loose", cottage, .colors = 20, .variant = SECRET},
    {"tide/white-window", cottage_window, .colors = 40},
    {"tide/white-upper", cottage_upper, .colors = 28},
    {"tide/blue", cottage, .colors = 18, .variant = BLUE},
    {"tide/blue-window", cottage_window, .colors = 40, .variant = BLUE},
    {"tide/blue-upper", cottage_upper, .colors = 28, .variant = BLUE},
    {"tide/mint", cottage, .colors = 20, .variant = GREEN},
    {"tide/mint-window", cottage_window, .colors = 40, .variant = GREEN},
    {"tide/mint-upper", cottage_upper, .colors = 28, .variant = GREEN},
    {"tide/roof", roof, .colors = 18},
    {"tide/roof-dormer", roof, .colors = 34, .variant = LIT},
    {"tide/planks", planks, .colors = 16},
    {"tide/planks-loose", planks, .colors = 17, .variant = SECRET},
    {"tide/planks-window", planks, .colors = 30, .variant = LIT},
    {"tide/planks-net", planks_net, .colors = 36},
    {"tide/piles", piles, .colors = 24},
    {"tide/stall", stall, .colors = 40},
    {"tide/brick", brick, .colors = 22},
    {"tide/brick-loose", brick, .colors = 23, .variant = SECRET},
    {"tide/brick-sign", brick_sign, .colors = 30},
    {"tide/brick-upper", bricks, .colors = 12},
    {"tide/brick-window", brick_window, .colors = 30},
    {"tide/brick-top", brick_top, .colors = 24},
    {"tide/tiles", tiles, .colors = 20},
    {"tide/tins", tins, .colors = 36},
    {"tide/conveyor", conveyor, .colors = 44, .frames = 4},
    {0},
};

// Floors, water and ceilings of the Tide Works.
#include "tide.h"

enum { LIT = 1 };

// Paler and warmer than the walls, so that the two part clearly. Long flags wind round a square one.
static void flagstones(Brush *b) {
    Vec2 p = moved(b->at, 128, 128);
    float flag = box(p, -44, -44, 44, 44), tone = 2;
    for (int side = 0; side < 4; side++, p = (Vec2){p.y, -p.x}) {
        float next = box(p, -44, -128, 128, -44);
        if (next < flag) tone = (float)(side * 3 % 4);
        flag = either(flag, next);
    }
    lay(b, ALL, clouds(b, 4, 4, 1, 6) > 0.1f ? KELP : MORTAR, 0, 0);
    if (!lay(b, flag + 1.3f + 5 * float_max(clouds(b, 11, 11, 1, 1) - 0.25f, 0), 0xb4b4b0, 2, 2.5f)) return;
    shade(b, 0.9f + 0.045f * tone);
    tide_facets(b, 7, 7, 0.03f);
    pits(b, 12, 0.25f, 2);
    if (clouds(b, 3, 4, 3, 7) > 0.36f) b->color = rgb_multiply(b->color, (Rgb){0.84f, 0.9f, 0.97f});
}

static void cobbles(Brush *b) {
    static const uint32_t STONES[] = {0xa0acb8, GRANITE, 0xacacb0, 0x8ca4b8, 0xa0acb8};
    Vec2 p = moved(b->at, 0, 6 * sinf(b->at.x * PI / 128) - SIDE);
    float row = fmodf(slot(p.y, 32), 8), x = fmodf(p.x + SIDE * chance(row, 0, 1), SIDE), length = SIDE / 6;
    lay(b, ALL, WET_STONE, 0, 0);
    lay(b, rounded((Vec2){repeat(x, length), repeat(p.y, 32)}, -20, -14.6f, 20, 14.6f, 9),
        PICK(STONES, chance(slot(x, length), row, 2)), 3, 4);
}

static void boardwalk(Brush *b) {
    tide_boards(b, 32, false, DRIFTWOOD);
}

// Chequer plate.
static void plate(Brush *b) {
    Vec2 p = b->at;
    float leaning = fmodf(slot(p.x, 16) + slot(p.y, 16), 2) > 0 ? 45 : -45, sheet = grid(p, 128, 128, 2);
    lay(b, ALL, SHADOW, 0, 0);
    if (!lay(b, sheet, 0x84a0b8, 2, 2)) return;
    shade(b, fmodf(slot(p.x, 128) + slot(p.y, 128), 2) > 0 ? 1 : 0.92f);
    if (sheet < -15) carve(b, oval(turned(tiled(p, 16, 16), leaning), 0, 0, 7, 2.2f), -1, 1.5f);
    tide_rivet(b, (Vec2){fabsf(repeat(p.x, 128)) - 55, fabsf(repeat(p.y, 128)) - 55}, 3.4f);
}

static void grating(Brush *b) {
    lay(b, ALL, SEA, 0, 0);
    shade(b, 0.7f);
    lay(b, -grid(b->at, SIDE / 12, 32, 6), IRON, 4, 1.5f);
    if (lay(b, -grid(b->at, 128, 256, 20), STEEL, 5, 2)) shade(b, 0.85f);
}

static void lift(Brush *b) {
    Vec2 p = moved(b->at, 128, 128);
    plate(b);
    tide_hazard_stripes(b, -box(p, -104, -104, 104, 104), 4);
    tide_metal(b, disc(p, 0, 0, 44), NAVY, 4, 2);
    tide_gear(b, p, 31, 8, 0, BRASS, 6);
}

static void sand(Brush *b) {
    float ripple = repeat(b->at.y + 26 * clouds(b, 3, 3, 2, 1), 32);
    NoiseCell shell = noise_cells(vec_scale(b->at, 1 / SIDE), 9, 9, 2);
    lay(b, ALL, 0xb8b4a0, 0, 0);
    if (fabsf(ripple) < 4 + 6 * clouds(b, 6, 4, 1, 3)) shade(b, ripple < 0 ? 1.07f : 0.89f);
    if (shell.pick < 0.2f)
        lay(b, shell.middle * 28 - 2 - 12 * shell.pick, shell.pick < 0.1f ? WHITEWASH : WET_STONE, 2.5f, 3);
}

static void turf(Brush *b) {
    lay(b, ALL, 0x5c8c60, 0, 0);
    tide_patches(b, 4, 4, TURF, 0.7f);
    float pick = chance(slot(b->at.x, 16), slot(b->at.y, 16), 1);
    Vec2 tuft = mirrored(turned(tiled(b->at, 16, 16), pick * 2000), 0);
    if (pick < 0.5f)
        paint(b, either(line(tuft, 0, 4, 4, -3, 0.9f), line(tuft, 0, 4, 0, -6, 0.9f)),
              pick < 0.3f ? WEED : MINT);
    if (pick > 0.97f) paint(b, disc(tuft, 0, 0, 2.4f), WHITEWASH);
}

// Octagons, with a small square between each four.
static void floor_tiles(Brush *b) {
    Vec2 p = tiled(b->at, 64, 64);
    float corner = (50 - fabsf(p.x) - fabsf(p.y)) * 0.707f;
    lay(b, ALL, WET_STONE, 0, 0);
    if (lay(b, both(grid(b->at, 64, 64, 2), 1 - corner), PALE_GRANITE, 1, 1.5f))
        shade(b, chance(slot(b->at.x, 64), slot(b->at.y, 64), 1) < 0.4f ? 0.94f : 1);
    lay(b, corner + 1, SEA, 1, 1.5f);
}

// A compass rose of brass, let into green stone.
static void inlay(Brush *b) {
    Vec2 p = moved(b->at, 128, 128);
    lay(b, ALL, fabsf(p.x) + fabsf(p.y) < 128 ? DEEP_GREEN : 0x486c84, 0, 0);
    tide_facets(b, 7, 7, 0.05f);
    paint(b, star(turned(p, 45), 4, 52, 16), VERDIGRIS);
    if (paint(b, star(p, 4, 80, 20), BRASS) && repeat(atan2f(p.y, p.x), PI / 2) < 0) shade(b, 0.75f);
    paint(b, either(fabsf(fabsf(p.x) + fabsf(p.y) - 128) - 2.4f, outline(disc(p, 0, 0, 58), 1.2f)), BRASS);
}

// A net of ripples, each point of which goes once round a small circle in the four frames.
static NoiseCell ripples(const Brush *b, int across, int down) {
    float angle = 2 * PI * (phase(b) + 1.5f * clouds(b, 3, 3, 1, 1));
    Vec2 sway = {3 * cosf(angle) + 12 * clouds(b, 5, 5, 1, 2), 3 * sinf(angle) + 12 * clouds(b, 5, 5, 1, 3)};
    return noise_cells(vec_scale(vec_add(b->at, sway), 1 / SIDE), across, down, 4);
}

static void water(Brush *b) {
    NoiseCell cell = ripples(b, 3, 5);
    float crest = cell.edge - 0.1f * cell.middle * cell.middle;
    lay(b, ALL, SEA, 0, 0);
    shade(b, crest < 0.1f ? 1.1f : 0.92f + 0.08f * floorf(cell.pick * 2));
    paint(b, crest + 0.008f, 0x5cacbc);
    paint(b, crest + 0.036f, 0xb4d8dc);
}

// It boils, and shines in a colour that no safe floor has.
static void scalding_water(Brush *b) {
    NoiseCell cell = ripples(b, 4, 4), bubble = noise_cells(vec_scale(b->at, 1 / SIDE), 6, 6, 5);
    float crest = cell.edge - 0.16f * cell.middle * cell.middle,
          age = fmodf(floorf(bubble.pick * 4) / 4 + phase(b), 1);
    shine(b, ALL, 0xe85428);
    shine(b, crest - 0.13f, 0xf88428);
    shine(b, crest - 0.01f, 0xffc860);
    float skin = bubble.middle * SIDE / 6 - 4 - 13 * age;
    if (bubble.edge > 0.04f) shine(b, age < 0.3f ? skin : outline(skin, 2.4f - 2 * age), FLAME);
}

// Arcs of current, which strike anew in each frame.
static void charged_water(Brush *b) {
    Vec2 zigzag = {fabsf(repeat(b->at.y, 32)) - 8, fabsf(repeat(b->at.x, 32)) - 8};
    float arc = noise_cells(vec_scale(vec_add(b->at, zigzag), 1 / SIDE), 2, 2, b->frame).edge * 128;
    shine(b, ALL, 0x2850e8);
    shine(b, ripples(b, 3, 5).edge - 0.05f, 0x3c80f8);
    shine(b, arc - 8, 0x28c8ff);
    shine(b, arc - 3, 0xfff8c0);
}

static void ceiling_lamp(Brush *b) {
    Vec2 p = moved(b->at, 128, 128);
    if (!(b->variant & LIT)) return;
    stain(b, LAMPLIGHT, 0.09f * floorf(float_max(5 - vec_length(p) / 22, 0)));
    tide_metal(b, disc(p, 0, 0, 44), VERDIGRIS, 16, 6);
    if (shine(b, disc(p, 0, 0, 32), LAMPLIGHT)) shine(b, disc(p, 0, 0, 19), FLAME);
    lay(b, both(either(folded(p, 6).y - 1.3f, outline(disc(p, 0, 0, 12), 1.3f)), band(vec_length(p), 11, 33)),
        OAK, 17, 0);
}

static void rafters(Brush *b) {
    tide_boards(b, 32, false, 0x8ca0ac);
    if (lay(b, fabsf(repeat(b->at.x, 128)) - 15, OAK, 10, 3)) tide_grain(b, true, 2);
    ceiling_lamp(b);
}

static void girders(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, IRON, 0.9f * sinf(p.x * PI / 8), 0);
    tide_pipe(b, moved(p, 40, 0), 9, VERDIGRIS, 9);
    if (tide_metal(b, 104 - fabsf(p.y - 128), NAVY, 14, 2))
        tide_rivet(b, (Vec2){repeat(p.x, 32), fabsf(p.y - 128) - 115}, 3.4f);
    ceiling_lamp(b);
}

// A groin vault: four webs of brick between crossed ribs.
static void vault(Brush *b) {
    Vec2 p = folded(moved(b->at, 128, 128), 4);
    Brick brick = bond(p, 32, 16, 2);
    lay(b, ALL, MORTAR, 0, 0);
    if (lay(b, brick.shape, 0x74a4b4, 1.5f, 1.5f)) shade(b, 0.85f + 0.1f * floorf(brick.pick * 3));
    lay(b, both(either(p.x - p.y - 13, 118 - p.x), 0.8f - fabsf(repeat(p.x + p.y, 48))), GRANITE, 8, 4);
    lay(b, vec_length(p) - 22, PALE_GRANITE, 11, 5);
    ceiling_lamp(b);
}

const Surface TIDE_PLANES[] = {
    {"tide/flagstones", flagstones, LAYOUT_PLANE, .colors = 16},
    {"tide/cobbles", cobbles, LAYOUT_PLANE, .colors = 14},
    {"tide/boardwalk", boardwalk, LAYOUT_PLANE, .colors = 10},
    {"tide/plate", plate, LAYOUT_PLANE, .colors = 10},
    {"tide/grating", grating, LAYOUT_PLANE, .colors = 12},
    {"tide/lift", lift, LAYOUT_PLANE, .colors = 22},
    {"tide/sand", sand, LAYOUT_PLANE, .colors = 10},
    {"tide/turf", turf, LAYOUT_PLANE, .colors = 6},
    {"tide/floor-tiles", floor_tiles, LAYOUT_PLANE, .colors = 10},
    {"tide/inlay", inlay, LAYOUT_PLANE, .colors = 14},
    {"tide/water", water, LAYOUT_PLANE, .colors = 5, .frames = 4},
    {"tide/water-scalding", scalding_water, LAYOUT_PLANE, .colors = 5, .frames = 4},
    {"tide/water-charged", charged_water, LAYOUT_PLANE, .colors = 5, .frames = 4},
    {"tide/rafters", rafters, LAYOUT_PLANE, .colors = 16},
    {"tide/rafters-lamp", rafters, LAYOUT_PLANE, .colors = 32, .variant = LIT},
    {"tide/girders", girders, LAYOUT_PLANE, .colors = 22},
    {"tide/girders-lamp", girders, LAYOUT_PLANE, .colors = 36, .variant = LIT},
    {"tide/vault", vault, LAYOUT_PLANE, .colors = 14},
    {"tide/vault-lamp", vault, LAYOUT_PLANE, .colors = 30, .variant = LIT},
    {0},
};

// The fabric of the school: walls with nothing on them, partitions and doors.
#include "campus.h"

// Shoes and bags mark a wall low down, and dust gathers where it meets the floor.
void campus_scuffs(Brush *b) {
    float low = smoothstep(150, 250, b->at.y);
    shade(b, 1 - 0.1f * low * low);
    shade(b, 1 - 0.2f * low * smoothstep(0.5f, 0.75f, clouds(b, 7, 44, 2, 21)));
}

void campus_trim(Brush *b) {
    campus_scuffs(b);
    lay(b, b->at.y - 5, CHARCOAL, 3, 1);
    if (lay(b, 243 - b->at.y, SLATE, 3, 1.5f)) shade(b, 0.75f);
}

static void cast_concrete(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, CONCRETE, 0, 0);
    shade(b, 0.95f + 0.1f * chance(slot(p.x, 128), slot(p.y - 4, 80), 3));
    shade(b, 1 + 0.055f * clouds(b, 4, 5, 3, 1) + 0.03f * clouds(b, 22, 2, 1, 2));
    pits(b, 20, 0.16f, 2);
    if (carve(b, -grid(moved(p, 0, 4), 128, 80, 2), 1.5f, 1)) shade(b, 0.8f);
    Vec2 tie = {fabsf(repeat(p.x, 128)) - 44, fabsf(repeat(p.y - 4, 80)) - 24};
    if (carve(b, disc(tie, 0, 0, 3.4f), 2.5f, 2)) shade(b, 0.72f);
}

void campus_concrete(Brush *b) {
    cast_concrete(b);
    campus_trim(b);
}

// The tell of a secret: a panel that stands ajar, with light behind it.
static void loose_concrete(Brush *b) {
    campus_concrete(b);
    cracks(b, 0.35f, 4);
    float panel = box(b->at, 50, 44, 206, 300);
    if (carve(b, outline(panel, 1.6f), 3, 1)) shade(b, 0.4f);
    shine(b, box(b->at, 205, 120, 207, 243), LIT_AMBER);
}

void campus_painted(Brush *b, uint32_t color) {
    lay(b, ALL, color, 0.12f * clouds(b, 20, 20, 2, 6), 0);
    shade(b, 1 + 0.025f * clouds(b, 4, 4, 3, 5));
    campus_trim(b);
}

void campus_brick(Brush *b) {
    Brick unit = bond(b->at, 32, SIDE / 20, 2);
    lay(b, ALL, 0x4a4844, 0, 0);
    if (lay(b, unit.shape + 0.6f * clouds(b, 32, 32, 1, 1), 0x94503c, 1.6f, 1.4f))
        shade(b, 0.72f + 0.36f * unit.pick + 0.1f * clouds(b, 12, 16, 2, 6));
    campus_trim(b);
}

static void slats(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, CHARCOAL, 0, 0);
    if (lay(b, fabsf(repeat(p.x, 16)) - 5.5f, OAK, 4, 1.5f)) {
        shade(b, 0.86f + 0.2f * chance(slot(p.x, 16), 0, 7) + 0.1f * clouds(b, 64, 2, 1, 8));
        shade(b, 1.12f - 0.3f * smoothstep(10, 150, p.y));
    }
    campus_trim(b);
    shine(b, band(p.y, 5, 8), LIT_WARM);
}

// Hexagons of sound-deadening felt, thinning out towards the floor and the ceiling.
static void felt(Brush *b) {
    static const uint32_t FELTS[] = {TEAL, TEAL, SLATE, MUSTARD, STEEL, TEAL, NAVY, SLATE};
    const float across = SIDE / 6, down = across * 0.866f;
    campus_painted(b, WHITE_PAINT);
    shade(b, 0.85f);
    for (int parity = 0; parity < 2; parity++) {
        Vec2 p = {fmodf(b->at.x + (float)parity * across / 2, SIDE), b->at.y + 20 - (float)parity * down};
        float column = slot(p.x, across), row = slot(p.y, 2 * down) * 2 + (float)parity;
        if (row < 1 || row > 5 || ((row < 2 || row > 4) && chance(column, row, 2) < 0.45f)) continue;
        Vec2 local = tiled(p, across, 2 * down);
        float hexagon = polygon((Vec2){local.y, local.x}, 6, across / 2 - 1);
        if (lay(b, hexagon, PICK(FELTS, chance(column, row, 9)), 4 + 2 * chance(column, row, 1), 3.5f))
            mottle(b, 0.05f, 3);
    }
}

void campus_gallery(Brush *b) {
    Vec2 p = b->at;
    campus_painted(b, 0x7c3c54);
    if (lay(b, band(p.y, 204, 243), PAPER, 2, 1)) {
        carve(b, outline(box((Vec2){repeat(p.x, 64), p.y}, -24, 216, 24, 236), 2), 1.5f, 2);
        campus_scuffs(b);
    }
    lay(b, band(p.y, 202, 209), PAPER, 5, 3);
    lay(b, band(p.y, 5, 14), PAPER, 5, 4);
    if (lay(b, band(p.y, 20, 23), MUSTARD, 2, 1)) b->gloss = 0.5f;
}

static void duct(Brush *b, float top, float bottom) {
    float radius = (bottom - top) / 2;
    if (!lay(b, band(b->at.y, top, bottom), STEEL, radius + 2, radius)) return;
    b->gloss = 0.6f;
    shade(b, 1 + 0.08f * clouds(b, 3, 40, 1, 3));
    carve(b, fabsf(repeat(b->at.x, 128)) - 3, -1.5f, 1);
}

static void ducts(Brush *b) {
    Vec2 p = b->at;
    campus_concrete(b);
    shade(b, 0.8f);
    if (lay(b, fabsf(p.x - 200) - 4, CORAL, 6, 4)) b->gloss = 0.6f;
    if (lay(b, fabsf(p.x - 218) - 4, NAVY, 6, 4)) b->gloss = 0.6f;
    lay(b, box(tiled(p, SIDE, 90), 63, -3, 99, 3), SLATE, 7, 1);
    duct(b, 14, 56);
    if (lay(b, rounded(p, 36, 92, 156, 212, 4), STEEL, 6, 2)) {
        Vec2 fan = moved(p, 96, 152);
        if (lay(b, disc(fan, 0, 0, 52), CHARCOAL, 0, 0)) {
            float blade = repeat(atan2f(fan.y, fan.x) + vec_length(fan) * 0.014f, 2 * PI / 7);
            lay(b, both(fabsf(blade) - 0.3f, disc(fan, 0, 0, 48)), SLATE, 2 + blade * 7, 0);
            lay(b, either(fabsf(repeat(vec_length(fan), 13)) - 0.7f, folded(fan, 4).y - 1), STEEL, 5, 0.7f);
        }
        lay(b, disc(fan, 0, 0, 11), STEEL, 7, 3);
        lay(b, disc(mirrored(fan, 0), 52, fan.y < 0 ? -52 : 52, 2.5f), SLATE, 8, 2);
    }
}

// The game shows the sky through the holes of a wall. Its horizon is half way up.
static void parapet(Brush *b) {
    Vec2 p = b->at;
    cast_concrete(b);
    shade(b, 1 - 0.25f * smoothstep(210, 128, p.y) * smoothstep(-0.3f, 0.5f, clouds(b, 30, 1, 2, 4)));
    lay(b, 236 - p.y, SLATE, 3, 3);
    lay(b, rounded(p, 112, 186, 144, 200, 3), CHARCOAL, 4, 1.5f);
    shine(b, rounded(p, 116, 191, 140, 197, 2), LIT_WARM);
    if (lay(b, both(p.y - 140, 0.7f - fabsf(p.x - 64)), STEEL, 7, 2)) b->gloss = 0.5f;
    cut(b, p.y - 128);
}

static void city_window(Brush *b) {
    Vec2 p = b->at;
    campus_painted(b, WHITE_PAINT);
    shade(b, 0.75f);
    if (lay(b, p.y - 134, CHARCOAL, 2, 1)) carve(b, box(p, 3, 9, 253, 131), 2, 1);
    if (lay(b, band(p.y, 132, 141), OAK, 9, 2)) wood_grain(b, false, 2);
    lay(b, box((Vec2){p.x, fabsf(p.y - 196)}, 44, 20, 212, 26), STEEL, 3, 3);
    lay(b, both(fabsf(repeat(p.x, 8)) - 3, box(p, 48, 164, 208, 228)), WHITE_PAINT, 7, 3);
    cut(b, box(p, 5, 11, 251, 128));
}

static void glass(Brush *b) {
    Vec2 p = b->at;
    cut(b, ALL);
    paint(b, box((Vec2){repeat(p.x, 16), p.y}, -2, 150, 2, 154), WHITE_PAINT);
    paint(b, band(p.y, 160, 162), WHITE_PAINT);
    if (lay(b, either(-box(p, 4, 10, 252, 242), band(p.y, 44, 48)), SLATE, 3, 2)) b->gloss = 0.8f;
}

// For an opening two storeys high, which stretches it to twice its height.
static void tall_glass(Brush *b) {
    Vec2 p = {b->at.x, 2 * b->at.y - SIDE};
    cut(b, ALL);
    paint(b, box((Vec2){repeat(p.x, 16), p.y}, -2, 150, 2, 154), WHITE_PAINT);
    paint(b, band(p.y, 160, 162), WHITE_PAINT);
    if (lay(b, either(-box(p, 4, 10 - SIDE, 252, 242), band(p.y, 0, 6)), SLATE, 3, 2)) b->gloss = 0.8f;
}

static void fence(Brush *b) {
    Vec2 p = b->at;
    cut(b, ALL);
    float wire = either(fabsf(repeat(p.x + p.y, SIDE / 10)), fabsf(repeat(p.x - p.y, SIDE / 10)));
    lay(b, both(wire - 1.3f, band(p.y, 16, 246)), STEEL, 1, 1);
    if (lay(b, fabsf(fabsf(p.y - 130) - 116) - 3, STEEL, 4, 3)) b->gloss = 0.8f;
    if (lay(b, 123 - fabsf(p.x - 128), STEEL, 6, 5)) b->gloss = 0.8f;
}

static void door_frame(Brush *b) {
    if (lay(b, -box(b->at, 12, 30, 244, 300), SLATE, 6, 2)) b->gloss = 0.5f;
}

// The variant is the mark of the key that opens it.
static void door(Brush *b) {
    static const uint32_t LEAVES[] = {OAK, CORAL, FERN, NAVY, MUSTARD};
    Mark mark = (Mark)b->variant;
    Vec2 p = b->at, side = mirrored(p, 128);
    lay(b, ALL, CHARCOAL, -2, 0);
    lay(b, box(side, 1, 32, 115, 254), LEAVES[mark], 2, 1.5f);
    if (mark == MARK_NONE) shade(b, 1 + 0.07f * clouds(b, 48, 1, 2, 5));
    if (lay(b, box(side, 7, 220, 109, 248), STEEL, 3, 1)) shade(b, 1 + 0.08f * clouds(b, 2, 60, 1, 2));
    campus_scuffs(b);
    shade(b, 1 - 0.14f * smoothstep(30, 4, oval(side, 14, 156, 8, 30) + 8 * clouds(b, 16, 16, 2, 3)));
    float pane = rounded(side, 68, 54, 96, 160, 5);
    lay(b, pane - 3, STEEL, 3.5f, 2);
    if (lay(b, pane, 0x1c2a48, 0, 0)) shade(b, fabsf(repeat(p.x + p.y * 0.6f, 70)) < 9 ? 1.7f : 1);
    if (lay(b, line(side, 14, 128, 14, 190, 3), WHITE_PAINT, 9, 3)) b->gloss = 1;
    door_frame(b);
    lay(b, rounded(p, 84, 9, 172, 21, 3), CHARCOAL, 5, 0);
    shine(b, rounded(p, 88, 12, 168, 18, 2), mark_color(mark));
    if (mark == MARK_NONE) return;
    lay(b, disc(p, 128, 84, 38), STEEL, 5, 2);
    lay(b, disc(p, 128, 84, 34), CHARCOAL, 3, 0);
    shine(b, mark_shape(moved(p, 128, 84), mark, 26), mark_color(mark));
}

static void lift(Brush *b) {
    Vec2 p = b->at, side = mirrored(p, 128);
    lay(b, ALL, CHARCOAL, 3, 0);
    if (lay(b, box(side, -9, 48, 88, 300), WHITE_PAINT, 6, 3)) b->gloss = 0.8f;
    lay(b, box(side, -9, 58, 78, 300), CHARCOAL, -2, 0);
    if (lay(b, box(side, 1, 59, 77, 254), STEEL, 0, 1))
        shade(b, 1 + 0.06f * clouds(b, 90, 1, 1, 3) + 0.2f * sinf(p.x * 0.07f));
    shine(b, lettering(p, "LIFT", 140, 27, 14), LIT_GREEN);
    shine(b, mark_shape(moved(p, 100, 28), MARK_TRIANGLE, 9), LIT_GREEN);
    lay(b, rounded(p, 227, 124, 245, 162, 3), STEEL, 5, 1.5f);
    shine(b, disc(p, 236, 135, 4), LIT_AMBER);
    lay(b, disc(p, 236, 151, 4), SLATE, 6, 1);
}

const Surface CAMPUS_WALLS[] = {
    {"campus/concrete", campus_concrete, .colors = 10},
    {"campus/concrete-loose", loose_concrete, .colors = 14},
    {"campus/brick", campus_brick, .colors = 10},
    {"campus/slats", slats, .colors = 16},
    {"campus/felt", felt, .colors = 22},
    {"campus/gallery", campus_gallery, .colors = 24},
    {"campus/ducts", ducts, .colors = 32},
    {"campus/parapet", parapet, .colors = 16},
    {"campus/city-window", city_window, .colors = 20},
    {"campus/glass", glass, .colors = 10},
    {"campus/glass-tall", tall_glass, .colors = 10},
    {"campus/fence", fence, .colors = 10},
    {"campus/lift", lift, .colors = 30},
    {"campus/door", door, .colors = 24, .variant = MARK_NONE},
    {"campus/door-red", door, .colors = 28, .variant = MARK_ROUND},
    {"campus/door-green", door, .colors = 36, .variant = MARK_TRIANGLE},
    {"campus/door-blue", door, .colors = 28, .variant = MARK_SQUARE},
    {"campus/door-yellow", door, .colors = 36, .variant = MARK_STAR},
    {0},
};

// Campus floors and ceilings.
#include "campus.h"

// Carpet tiles, laid with their pile turned by turns. The variant is the colour.
static void carpet(Brush *b) {
    Vec2 p = b->at;
    float column = slot(p.x, 128), row = slot(p.y, 128);
    Vec2 pile = column == row ? p : (Vec2){p.y, p.x};
    float thread = slot(pile.y, 4), tuft = chance(slot(pile.x + 64 * chance(thread, 0, 1), 44), thread, 2);
    lay(b, ALL, (uint32_t)b->variant, 0, 0);
    shade(b, (column == row ? 1.05f : 0.93f) * (0.88f + 0.24f * tuft));
    if (tuft > 0.975f) paint(b, ALL, STEEL);
    if (grid(p, 128, 128, 2) > 0) shade(b, 0.8f);
}

static void terrazzo(Brush *b) {
    static const uint32_t CHIPS[] = {SLATE, STEEL, STEEL, 0x808080, 0x54787e, CONCRETE};
    Vec2 p = b->at;
    NoiseCell chip = noise_cells(vec_scale(p, 1 / SIDE), 30, 30, 3);
    lay(b, ALL, 0x686e7c, 0, 0);
    if (chip.pick < 0.24f) paint(b, 0.2f + chip.pick * 0.5f - chip.edge, PICK(CHIPS, chip.pick / 0.24f));
    shade(b, slot(p.x, 128) == slot(p.y, 128) ? 1.05f : 0.86f);
    if (carve(b, -grid(p, 128, 128, 3), 1, 1.5f)) shade(b, 0.55f);
}

// Chevron parquet.
static void parquet(Brush *b) {
    Vec2 p = b->at;
    float along = fmodf(p.y + fabsf(repeat(p.x, 128)), SIDE), lane = slot(p.x, 64);
    lay(b, ALL, OAK, 0, 0);
    shade(b, 0.62f + 0.26f * chance(lane, slot(along, 32), 4));
    shade(b, 1 + 0.11f * noise_smooth((Vec2){p.x / SIDE, along / SIDE}, 4, 64, (int)lane));
    if (carve(b, -grid((Vec2){p.x, along}, 64, 32, 1.8f), 0.8f, 1)) shade(b, 0.62f);
}

static void raised_floor(Brush *b) {
    Vec2 p = b->at, local = tiled(p, 128, 128);
    lay(b, ALL, CHARCOAL, 0, 0);
    if (lay(b, grid(p, 128, 128, 3), 0x707a8c, 2, 2)) mottle(b, 0.04f, 5);
    carve(b, disc(mirrored(local, 0), 54, local.y < 0 ? -54 : 54, 3), 1.5f, 1.5f);
    if (p.x > 128 || p.y > 128 || !lay(b, box(local, -48, -48, 48, 48), SLATE, 1, 0)) return;
    shine(b, box((Vec2){local.x, repeat(local.y + 16, 32)}, -40, -4, 40, 4), LIT_CYAN);
}

// Roof pavers, with the last rain lying in their hollows.
static void deck(Brush *b) {
    Brick paver = bond(b->at, 128, 64, 3);
    lay(b, ALL, CHARCOAL, 0, 0);
    if (lay(b, paver.shape + 0.7f * clouds(b, 24, 24, 1, 2), 0x707a8c, 2, 2)) {
        shade(b, 0.86f + 0.2f * paver.pick);
        mottle(b, 0.08f, 6);
        pits(b, 24, 0.25f, 7);
    }
    shade(b, 1 - 0.2f * smoothstep(0.2f, 0.3f, clouds(b, 3, 3, 4, 8)));
}

static void ceiling(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, CHARCOAL, 0, 0);
    if (!lay(b, grid(p, 128, 128, 5), 0x626a7a, 2, 2)) return;
    shade(b, 0.95f + 0.08f * chance(slot(p.x, 128), slot(p.y, 128), 9));
    if (grid(p, 128, 128, 32) < 0 && disc(tiled(p, 8, 8), 0, 0, 1.5f) < 0) shade(b, 0.72f);
}

static void ceiling_lamp(Brush *b) {
    float ring = disc(b->at, 128, 128, 62);
    ceiling(b);
    stain(b, WHITE_PAINT, 0.45f * smoothstep(56, 0, fabsf(ring)));
    lay(b, outline(ring, 12), CHARCOAL, 4, 2);
    shine(b, outline(ring, 9), 0xfff8e8);
}

// A bare slab with its services showing. The variant adds a strip light.
static void ceiling_pipes(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, SLATE, 0, 0);
    mottle(b, 0.07f, 10);
    lay(b, fabsf(repeat(p.y + 128, SIDE)) - 12, SLATE, 5, 2);
    if (lay(b, band(p.x, 20, 64), STEEL, 18, 20)) carve(b, fabsf(repeat(p.y + p.x * 0.2f, 32)) - 1.5f, -1, 1);
    if (lay(b, band(p.x, 222, 230), CORAL, 9, 4)) b->gloss = 0.5f;
    lay(b, either(outline(band(p.x, 176, 206), 1.5f), both(band(p.x, 176, 206), fabsf(repeat(p.y, 16)) - 2)),
        STEEL, 7, 1);
    if (!b->variant) return;
    lay(b, rounded(p, 114, 36, 142, 220, 3), WHITE_PAINT, 8, 2);
    shine(b, rounded(p, 119, 42, 137, 214, 3), LIT_WHITE);
}

// A gallery's daylight ceiling: frosted panes in a deep white coffer.
static void laylight(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, PAPER, 8, 0);
    carve(b, box(p, 22, 22, 234, 234), 6, 8);
    if (!b->variant || !lay(b, box(p, 40, 40, 216, 216), SLATE, 2, 0)) return;
    shine(b, both(grid(moved(p, 40, 40), 88, 88, 6), box(p, 44, 44, 212, 212)), LIT_WARM);
}

const Surface CAMPUS_PLANES[] = {
    {"campus/carpet", carpet, LAYOUT_PLANE, .colors = 8, .variant = 0x46587c},
    {"campus/carpet-red", carpet, LAYOUT_PLANE, .colors = 8, .variant = 0x8a5060},
    {"campus/terrazzo", terrazzo, LAYOUT_PLANE, .colors = 8},
    {"campus/parquet", parquet, LAYOUT_PLANE, .colors = 7},
    {"campus/raised-floor", raised_floor, LAYOUT_PLANE, .colors = 18},
    {"campus/deck", deck, LAYOUT_PLANE, .colors = 8},
    {"campus/ceiling", ceiling, LAYOUT_PLANE, .colors = 10},
    {"campus/ceiling-lamp", ceiling_lamp, LAYOUT_PLANE, .colors = 10},
    {"campus/ceiling-pipes", ceiling_pipes, LAYOUT_PLANE, .colors = 13},
    {"campus/ceiling-strip", ceiling_pipes, LAYOUT_PLANE, .colors = 17, .variant = 1},
    {"campus/coffer", laylight, LAYOUT_PLANE, .colors = 10},
    {"campus/coffer-lamp", laylight, LAYOUT_PLANE, .colors = 14, .variant = 1},
    {0},
};

// Walls for plain maps, and the door, grate and window that a map gets when it names none.
#include "surface.h"

static void brick(Brush *b) {
    static const uint32_t CLAYS[] = {0xa8563c, 0x9c4e36, 0xb06244, 0x8c4632, 0xa45a40, 0x7a4234};
    Brick unit = bond(b->at, SIDE / 5, 16, 2.6f);
    lay(b, ALL, 0xa89e8a, 0, 0);
    if (lay(b, unit.shape + 0.9f * clouds(b, 24, 24, 2, 1), PICK(CLAYS, unit.pick), 1.8f + unit.pick * 0.6f,
            1.8f)) {
        b->height += 0.45f * clouds(b, 20, 28, 2, 2);
        pits(b, 24, 0.2f, 3);
    }
    mottle(b, 0.1f, 4);
}

// Dressed blocks with rough faces; the variant is the stone's colour.
static void ashlar(Brush *b) {
    Brick block = bond(b->at, SIDE / 3, 32, 2.4f);
    lay(b, ALL, (uint32_t)b->variant, 0, 0);
    shade(b, 0.7f);
    if (lay(b, block.shape + 1.2f * clouds(b, 16, 16, 2, 5), (uint32_t)b->variant, 3.4f, 3.5f)) {
        shade(b, 0.86f + 0.24f * block.pick);
        b->height += 1.9f * fabsf(clouds(b, 8, 11, 3, (int)(block.pick * 99)));
        cracks(b, 0.15f, 6);
    }
    mottle(b, 0.07f, 7);
}

static void rubble(Brush *b) {
    NoiseCell stone = noise_cells(vec_scale(b->at, 1 / SIDE), 6, 9, 8);
    lay(b, ALL, 0x4c4a3e, 0, 0);
    if (lay(b, 1.6f - stone.edge * 34 + clouds(b, 20, 20, 2, 9), 0x8a8c84, 5, 6)) {
        shade(b, 0.8f + 0.35f * stone.pick);
        b->height += 1.3f * clouds(b, 14, 14, 3, 10) - 2 * stone.middle * stone.middle;
    }
    float damp = clouds(b, 5, 4, 4, 11) + b->at.y / SIDE - 0.5f - stone.edge;
    stain(b, 0x56703a, 0.8f * smoothstep(0, 0.3f, damp));
}

static void planks(Brush *b) {
    Vec2 p = b->at;
    float board = slot(p.x, 32);
    lay(b, ALL, 0x2a1a0e, 0, 0);
    if (lay(b, fabsf(repeat(p.x, 32)) - 15.2f, 0x94663a, 2.5f, 2)) {
        shade(b, 0.85f + 0.25f * chance(board, 0, 12));
        wood_grain(b, true, (int)board);
    }
    float rail = repeat(p.y, 256) < 0 ? p.y - 40 : p.y - 216;
    if (lay(b, fabsf(rail) - 11, 0x784c28, 6, 2)) wood_grain(b, false, 13);
    if (lay(b, disc((Vec2){repeat(p.x, 32), rail}, 0, 0, 2.8f), 0x4a4a4e, 8, 2.8f)) b->gloss = 1;
}

static void hedge(Brush *b) {
    static const uint32_t GREENS[] = {0x2c5426, 0x3e702e, 0x568a38, 0x6ea044};
    lay(b, ALL, 0x14260f, 0, 0);
    for (int layer = 0; layer < COUNT_OF(GREENS); layer++) {
        Vec2 p = {fmodf(b->at.x + (float)layer * 7, SIDE), b->at.y + (float)layer * 11};
        float column = slot(p.x, 16), row = slot(p.y, 16);
        if (chance(column, row, layer + 20) > 1.05f - 0.16f * (float)layer) continue;
        Vec2 leaf = turned(tiled(p, 16, 16), 360 * chance(column, row, layer));
        if (lay(b, disc(mirrored(leaf, 0), -5, 0, 9.4f), GREENS[layer], 2 + 1.5f * (float)layer, 2))
            b->height += 0.35f * fabsf(leaf.x);
    }
    shade(b, 1.08f - 0.25f * b->at.y / SIDE + 0.15f * clouds(b, 4, 4, 1, 14));
}

static void rivet(Brush *b, Vec2 p, float height) {
    if (lay(b, disc(p, 0, 0, 2.6f), 0x7c8290, height + 2, 2.6f)) b->gloss = 1;
}

static void door(Brush *b) {
    Vec2 p = b->at, side = mirrored(p, 128);
    if (lay(b, ALL, 0x8a5c32, 0, 0)) wood_grain(b, true, (int)slot(p.x, 32));
    if (carve(b, fabsf(repeat(p.x + 16, 32)) - 1.2f, 1.5f, 1)) shade(b, 0.6f);
    float strap = fabsf(p.y - 128) - 72;
    if (lay(b, either(-box(p, 12, 12, 244, 244), fabsf(strap) - 8), 0x4a4e5a, 3, 1.5f)) b->gloss = 0.6f;
    rivet(b, (Vec2){repeat(p.x, 32), strap}, 3);
    rivet(b, (Vec2){side.x - 122, repeat(p.y, 32)}, 3);
    lay(b, rounded(p, 200, 108, 228, 148, 5), 0x4a4e5a, 2, 1.5f);
    if (lay(b, outline(disc(p, 214, 134, 12), 2.6f), 0xc8a040, 6, 2.6f)) b->gloss = 1;
    rivet(b, moved(p, 214, 121), 6);
}

static void grate(Brush *b) {
    Vec2 p = b->at;
    cut(b, ALL);
    if (lay(b, fabsf(repeat(p.x, 32)) - 4, 0x5a606c, 4, 4)) b->gloss = 0.8f;
    float rail = repeat(p.y + 32, 80);
    if (lay(b, fabsf(rail) - 6, 0x4a4e5a, 6, 2)) rivet(b, (Vec2){repeat(p.x, 32), rail}, 6);
}

static void window(Brush *b) {
    Vec2 p = b->at;
    float pane = both(box(p, 10, 10, 246, 242), 3 - either(fabsf(p.x - 128), fabsf(p.y - 72)));
    cut(b, ALL);
    if (lay(b, -pane, 0x707a8c, 4, 3)) b->gloss = 0.7f;
    lay(b, 246 - p.y, 0x4a4e5a, 6, 1);
}

const Surface PLAIN_SURFACES[] = {
    {"plain/brick", brick, .colors = 24},
    {"plain/stone", ashlar, .colors = 14, .variant = 0x8a92a0},
    {"plain/sandstone", ashlar, .colors = 14, .variant = 0xc4a878},
    {"plain/rubble", rubble, .colors = 24},
    {"plain/planks", planks, .colors = 18},
    {"plain/hedge", hedge, .colors = 16},
    {"common/door", door, .colors = 20},
    {"common/grate", grate, .colors = 10, .small = true},
    {"common/window", window, .colors = 10, .small = true},
    {0},
};

// Medina floors and ceilings.
#include "medina.h"

static void cobbles(Brush *b) {
    static const uint32_t STONES[] = {STONE, 0x8c8480, 0xb09478, STONE, 0x948878};
    NoiseCell stone = noise_cells(vec_scale(b->at, 1 / SIDE), 9, 9, 2);
    lay(b, ALL, 0x7c6850, 0, 0);
    float shape = both(1.2f - stone.edge * 28, (stone.middle - 0.66f) * 28) + 0.7f * clouds(b, 24, 24, 1, 3);
    if (lay(b, shape, PICK(STONES, stone.pick), 3.4f - 2 * stone.middle * stone.middle, 4)) {
        b->height += 0.4f * clouds(b, 20, 20, 2, 4);
        b->gloss = 0.3f;
    }
    mottle(b, 0.08f, 5);
    shade(b, 0.86f);
}

static void tiles(Brush *b) {
    zellige_star_and_cross(b, moved(b->at, 32, 32), 64, 0x8c8474, 0x245c54);
    Vec2 p = tiled(b->at, 64, 64);
    float column = slot(b->at.x, 64), row = slot(b->at.y, 64);
    lay(b, polygon(p, 8, 14), 0x8c8474, 0.7f, 0);
    lay(b, star(p, 8, 10, 6), (int)(column + row) % 2 ? 0x34507c : 0x80583c, 0.7f, 1);
    shade(b, 0.78f + 0.1f * chance(column, row, 1));
}

// Bejmat: small terracotta bricks, a few of them glazed, laid as herringbone.
static void herringbone(Brush *b) {
    Vec2 p = b->at;
    float column = slot(p.x, 16), row = slot(p.y, 16), step = fmodf(column - row + 16, 8);
    bool lying = step < 4;
    float first_column = lying ? column - step : column, first_row = lying ? row : row - (7 - step);
    float pick = chance(fmodf(first_column + 16, 16), fmodf(first_row + 16, 16), 3);
    float brick = box(moved(p, first_column * 16, first_row * 16), 1, 1, lying ? 63 : 15, lying ? 15 : 63);
    lay(b, ALL, 0x6c5c4c, 0, 0);
    if (lay(b, brick + 0.5f * clouds(b, 30, 30, 1, 1),
            pick < 0.05f  ? EMERALD
            : pick < 0.6f ? OCHRE
                          : 0xc89470,
            1.3f, 1.6f))
        shade(b, 0.66f + 0.18f * fmodf(pick * 9, 1) + 0.07f * clouds(b, 14, 14, 2, 2));
}

static void sand(Brush *b) {
    float ripple = b->at.y * 10 * PI / 128 + b->at.x * 2 * PI / 128 + 5 * clouds(b, 3, 3, 2, 1);
    lay(b, ALL, SAND, 0.55f * sinf(ripple + 0.6f * sinf(ripple)) + 0.16f * clouds(b, 50, 50, 1, 2), 0);
    mottle(b, 0.05f, 3);
    NoiseCell pebble = noise_cells(vec_scale(b->at, 1 / SIDE), 10, 10, 4);
    if (pebble.pick < 0.2f) lay(b, pebble.middle * 25 - 1.2f - pebble.pick * 12, STONE, 2.8f, 2.5f);
    shade(b, 0.7f);
}

static void beams(Brush *b) {
    Vec2 p = b->at;
    lay(b, ALL, IRON, 0, 0);
    if (lay(b, fabsf(repeat(p.y, 16)) - 7.3f, DARK_CEDAR, 1.5f, 1)) {
        shade(b, 0.9f + 0.3f * chance(fmodf(slot(p.x + 32, 64), 4), slot(p.y, 16), 1));
        wood_grain(b, false, 2);
    }
    float across = repeat(p.x, 64);
    if (!lay(b, fabsf(across) - 13, CEDAR, 10, 4)) return;
    wood_grain(b, true, (int)slot(p.x, 64));
    float lozenge = fabsf(across) + 0.5f * fabsf(repeat(p.y, 32));
    if (paint(b, lozenge - 7, MADDER)) paint(b, lozenge - 3, SAFFRON);
}

// Reeds laid over poles, with the last light in the gaps.
static void reeds(Brush *b) {
    Vec2 p = b->at;
    float sag = p.y + 2 * clouds(b, 3, 8, 1, 1), reed = fmodf(slot(sag, 8) + 32, 32),
          pick = chance(0, reed, 2);
    lay(b, ALL, 0x3c2c30, 0, 0);
    if (lay(b, fabsf(repeat(sag, 8)) - 2.4f - 1.5f * pick, 0xc0a060, 3, 3)) {
        shade(b, 0.66f + 0.36f * chance(1, reed, 2));
        if (carve(b, fabsf(repeat(p.x + 64 * pick, 64)) - 1, -0.5f, 1)) shade(b, 0.7f);
    }
    if (!lay(b, fabsf(repeat(p.x + 2 * clouds(b, 2, 3, 1, 3), 128)) - 8, DARK_CEDAR, 10, 8)) return;
    wood_grain(b, true, 4);
    if (fabsf(repeat(p.y, 64)) < 4 && carve(b, fabsf(repeat(p.y + p.x * 0.3f, 3)) - 1.2f, -1, 1))
        paint(b, ALL, SAND);
}

// Zouak: a cedar ceiling, painted and gilded.
static void painted_ceiling(Brush *b) {
    static const Glazes PAINTS = {MADDER, 0x284878, 0x683c34, DARK_CEDAR, 0x285c50};
    zellige_sixteenfold(b, moved(b->at, 128, 128), 232, &PAINTS);
    b->color = rgb_multiply(b->color, rgb_hex(0xb0946c)); // old varnish, which turns the white straps to gold
    b->gloss = 0;
    if (lay(b, -box(b->at, 12, 12, 244, 244), CEDAR, 7, 3)) mottle(b, 0.12f, 2);
}

const Surface MEDINA_PLANES[] = {
    {"medina/cobbles", cobbles, LAYOUT_PLANE, .colors = 28},
    {"medina/tiles", tiles, LAYOUT_PLANE, .colors = 32},
    {"medina/herringbone", herringbone, LAYOUT_PLANE, .colors = 24},
    {"medina/dunes", sand, LAYOUT_PLANE, .colors = 12},
    {"medina/beams", beams, LAYOUT_PLANE, .colors = 20},
    {"medina/reeds", reeds, LAYOUT_PLANE, .colors = 20},
    {"medina/painted-ceiling", painted_ceiling, LAYOUT_PLANE, .colors = 36},
    {0},
};

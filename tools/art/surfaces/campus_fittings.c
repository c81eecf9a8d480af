// Campus walls with things on them: lockers, boards, books and paintings.
#include "campus.h"

static void lockers(Brush *b) {
    static const uint32_t DOORS[] = {TEAL, TEAL, TEAL, MUSTARD, TEAL, SLATE, TEAL, TEAL};
    Vec2 p = b->at, local = tiled(moved(p, 0, 46), 64, 96);
    campus_painted(b, CONCRETE);
    if (!lay(b, band(p.y, 42, 243), SLATE, 6, 1.5f) || band(p.y, 46, 238) > 0) return;
    int index = (int)(slot(p.x, 64) + 4 * slot(p.y - 46, 96));
    lay(b, rounded(local, -30, -46, 30, 46, 2), CHARCOAL, 5, 0);
    if (!lay(b, rounded(local, -29, -45, 29, 45, 2), DOORS[index], 8, 1.5f)) return;
    b->gloss = 0.4f;
    shade(b, 1.02f - local.y * 0.0016f + 0.04f * clouds(b, 6, 4, 2, 1));
    if (band(local.y, -36, -18) < 0 &&
        carve(b, line((Vec2){local.x, repeat(local.y, 6)}, -15, 0, 15, 0, 1.3f), 2, 1))
        shade(b, 0.5f);
    if (lay(b, rounded(local, 16, -4, 24, 18, 2), STEEL, 10, 1.5f))
        lay(b, disc(local, 20, 1, 2), CHARCOAL, 9, 0);
    if (lay(b, box(local, -20, -6, -2, 2), PAPER, 8.6f, 0.5f)) paint(b, box(local, -17, -3, -6, -1), SLATE);
    campus_scuffs(b);
    if (rounded(local, -29, -45, 29, 45, 2) > -5 * clouds(b, 18, 18, 2, 2) + 1.2f) stain(b, STEEL, 0.6f);
    if (index == 1) paint(b, star(turned(moved(local, -6, 24), 12), 5, 11, 5), MUSTARD);
    if (index == 6 && paint(b, disc(local, -5, 24, 11), CORAL))
        paint(b, lettering(local, "++", -5, 24, 9), PAPER);
}

static void sticky_note(Brush *b, float x, float y, float tilt, uint32_t color) {
    Vec2 p = turned(moved(b->at, x, y), tilt);
    if (lay(b, box(p, -8, -8, 8, 8), color, 4.5f + p.y * 0.08f, 0))
        paint(b, box((Vec2){p.x, fabsf(p.y)}, -5, 1.5f, 4, 2.5f), SLATE);
}

// A ray stepping through a grid, in an unsteady hand.
static void whiteboard(Brush *b) {
    campus_painted(b, TEAL);
    if (lay(b, rounded(b->at, 12, 50, 244, 186, 4), STEEL, 5, 2)) b->gloss = 0.8f;
    lay(b, rounded(b->at, 60, 184, 196, 191, 2), STEEL, 10, 2);
    lay(b, line(b->at, 80, 182, 98, 182, 2), CORAL, 9, 2);
    lay(b, line(b->at, 108, 182, 126, 182, 2), NAVY, 9, 2);
    if (!lay(b, box(b->at, 16, 54, 240, 180), 0xd8dcde, 3, 0)) return;
    shade(b, 1 - 0.06f * smoothstep(0.1f, 0.5f, clouds(b, 4, 9, 2, 3)));
    Vec2 p = moved(b->at, 1.3f * clouds(b, 9, 9, 1, 1), 1.3f * clouds(b, 9, 9, 1, 2));
    paint(b, both(-grid(moved(p, 28, 68), 25, 25, 1.2f), box(p, 25, 65, 131, 171)), SLATE);
    paint(b, both(box(p, 103, 68, 128, 118), fabsf(repeat(p.x + p.y, 6)) - 1), NAVY);
    paint(b, line(p, 38, 156, 103, 100, 1), CORAL);
    paint(b, either(disc(p, 53, 143, 2.6f), either(disc(p, 78, 121.5f, 2.6f), disc(p, 103, 100, 2.6f))),
          CORAL);
    paint(b, outline(disc(p, 38, 156, 5), 1), FERN);
    paint(b, either(lettering(p, "DDA", 180, 74, 14), line(p, 158, 87, 204, 85, 0.8f)), NAVY);
    paint(b, either(lettering(p, "X += DX", 180, 103, 10), lettering(p, "H = 1/D", 180, 121, 10)), CHARCOAL);
    paint(b, either(lettering(p, "LEAK?", 172, 153, 10), outline(oval(p, 172, 153, 33, 14), 0.7f)), CORAL);
    sticky_note(b, 224, 146, 8, MUSTARD);
    sticky_note(b, 220, 167, -6, 0x78b0c8);
}

static bool sheet(Brush *b, Vec2 p, float half_width, float half_height, uint32_t color) {
    bool on =
        lay(b, box(p, -half_width, -half_height, half_width, half_height), color, 4.5f + p.y * 0.02f, 0);
    if (on && p.y > 6 && p.y < half_height - 4)
        paint(b,
              box((Vec2){p.x, repeat(p.y, 5)}, 5 - half_width, -0.7f,
                  half_width * (0.2f + 0.6f * chance(slot(p.y, 5), half_width, 1)), 0.7f),
              SLATE);
    return !lay(b, disc(p, 0, 3 - half_height, 2.2f), CORAL, 8, 2) && on;
}

static void notices(Brush *b) {
    campus_concrete(b);
    lay(b, box(b->at, 22, 56, 234, 186), WALNUT, 6, 2);
    if (!lay(b, box(b->at, 28, 62, 228, 180), OAK, 3, 0)) return;
    shade(b, 0.85f + 0.09f * clouds(b, 50, 50, 1, 1));
    Vec2 p = turned(moved(b->at, 64, 112), -3);
    if (sheet(b, p, 28, 42, NAVY)) {
        paint(b, lettering(p, "JAM", 0, -24, 13), PAPER);
        paint(b, star(moved(p, 0, -4), 5, 10, 4.5f), MUSTARD);
    }
    p = turned(moved(b->at, 131, 122), 2);
    if (sheet(b, p, 31, 46, PAPER)) {
        paint(b, lettering(p, "LOST", 0, -31, 12), CORAL);
        paint(b, line(mirrored(p, 0), 8, -19, 0, -6, 1.2f), TEAL);
        paint(b, rounded(p, -5, -6, 5, 6, 1), NAVY);
    }
    p = turned(moved(b->at, 196, 98), 6);
    if (sheet(b, p, 22, 28, MUSTARD)) paint(b, lettering(p, "EXAM", 0, -10, 9), CHARCOAL);
    sticky_note(b, 186, 152, -9, FERN);
    sticky_note(b, 209, 160, 7, CORAL);
}

static void books(Brush *b) {
    static const uint32_t SPINES[] = {CORAL, NAVY, TEAL, PAPER, MUSTARD, SLATE, 0x7c3c54, FERN};
    Vec2 p = b->at;
    float shelf = slot(p.y - 8, 47), above = 41 - (p.y - 8 - shelf * 47);
    float x = p.x + 2.5f * sinf(p.x * 0.21f + shelf * 2), book = slot(x, 8),
          tall = 24 + 13 * chance(book, shelf, 1);
    lay(b, ALL, WALNUT, 0, 0);
    shade(b, 0.45f);
    if (chance(slot(book, 2), shelf, 2) < 0.88f &&
        lay(b, both(fabsf(repeat(x, 8)) - 3.7f, above - tall),
            PICK(SPINES, chance(slot(book + shelf, 1.5f), shelf, 3)), 6, 2)) {
        shade(b, 0.85f);
        if (chance(book, shelf, 4) < 0.6f && band(tall - above, 5, 8) < 0) paint(b, ALL, BIRCH);
    }
    if (lay(b, either(above, either(p.y - 8, 58 - fabsf(repeat(p.x, 128)) + 2)), WALNUT, 9, 1.5f))
        shade(b, 1 + 0.08f * clouds(b, 3, 3, 1, 5));
    lay(b, 243 - p.y, CHARCOAL, 7, 1);
}

static void sunset(Brush *b, Vec2 p) {
    static const uint32_t SKIES[] = {0x46587c, 0x7c3c54, CORAL, 0xdc6e1e, MUSTARD, MUSTARD, MUSTARD, MUSTARD};
    static const uint32_t RIDGES[] = {0x7c3c54, 0x46587c, CHARCOAL};
    paint(b, ALL, SKIES[int_clamp((int)slot(p.y + 56 + 3 * sinf(p.x * 0.05f), 16), 0, 7)]);
    paint(b, disc(p, 22, -2, 24), 0xe0d8a8);
    for (int i = 0; i < COUNT_OF(RIDGES); i++) {
        float step = (float)i;
        paint(b,
              4 + step * 15 + 0.45f * fabsf(repeat(p.x + step * 43 + 110, 120 - 20 * step)) +
                  2 * sinf(p.x * 0.17f + step) - p.y,
              RIDGES[i]);
    }
}

static void waves(Brush *b, Vec2 p) {
    paint(b, ALL, PAPER);
    paint(b, disc(p, -40, -30, 15), CORAL);
    for (int row = 0; row < 7; row++) {
        float radius = disc((Vec2){repeat(p.x + 22 * (float)row, 44), p.y}, 0, 4 + 11 * (float)row, 0);
        if (radius < 24) paint(b, ALL, fmodf(radius, 6) > 4.2f ? PAPER : row % 3 == 1 ? TEAL : NAVY);
    }
}

static void blocks(Brush *b, Vec2 p) {
    static const uint32_t INKS[] = {CORAL, MUSTARD, NAVY, PAPER, CHARCOAL, TEAL};
    float column = slot(p.x + 90, 36), row = slot(p.y + 54, 36);
    int ink = (int)(6 * chance(column, row, 3));
    Vec2 tile = turned(tiled(moved(p, -90, -54), 36, 36), 90 * floorf(4 * chance(column, row, 4)));
    float figures[] = {disc(tile, -18, -18, 36), disc(tile, 0, 18, 18), tile.x + tile.y,
                       disc(tile, 0, 0, 12)};
    paint(b, ALL, INKS[ink]);
    paint(b, PICK(figures, chance(column, row, 5)), INKS[(ink + 1 + (int)(4 * chance(column, row, 6))) % 6]);
}

static void orbits(Brush *b, Vec2 p) {
    static const uint32_t PLANETS[] = {CORAL, PAPER, TEAL, MUSTARD, STEEL};
    Vec2 sun = moved(p, -34, 8);
    paint(b, ALL, 0x26345a);
    if (chance(slot(p.x, 7), slot(p.y, 7), 2) < 0.12f) paint(b, disc(tiled(p, 7, 7), 0, 0, 0.9f), PAPER);
    paint(b, disc(sun, 0, 0, 17), MUSTARD);
    for (int i = 0; i < COUNT_OF(PLANETS); i++) {
        float radius = 30 + 19 * (float)i, pick = chance((float)i, 0, 4);
        paint(b, outline(disc(sun, 0, 0, radius), 0.5f), STEEL);
        paint(b, disc(turned(sun, i % 2 ? 20 : -24), radius, 0, 4 + 6 * pick), PLANETS[i]);
    }
}

static void painting(Brush *b) {
    static void (*const WORKS[])(Brush *, Vec2) = {sunset, waves, blocks, orbits};
    Vec2 p = moved(b->at, 128, 122);
    campus_gallery(b);
    if (band(p.y, -74, 80) < 0)
        shade(b, 1 + 0.6f * smoothstep(126, 40, disc(p, 0, -30, 0)) * smoothstep(-74, -62, p.y));
    lay(b, box(mirrored(p, 0), 59.5f, -99, 60.5f, -52), SLATE, 1, 0);
    if (lay(b, box(p, -98, -62, 98, 62), b->variant % 3 ? PAPER : MUSTARD, 8, 3)) b->gloss = 0.5f;
    if (lay(b, box(p, -90, -54, 90, 54), PAPER, 5, 0)) {
        WORKS[b->variant](b, p);
        b->height += 0.3f * clouds(b, 14, 60, 1, 2);
    }
    if (lay(b, box(p, 66, 66, 98, 77), WHITE_PAINT, 1.5f, 0.5f))
        paint(b, either(box(p, 70, 69, 92, 71), box(p, 70, 73, 84, 74)), SLATE);
    lay(b, line(p, -34, -74, 34, -74, 4), CHARCOAL, 9, 4);
    shine(b, box(p, -32, -72, 32, -69), LIT_WARM);
}

const Surface CAMPUS_FITTINGS[] = {
    {"campus/lockers", lockers, .colors = 36},
    {"campus/whiteboard", whiteboard, .colors = 28},
    {"campus/notices", notices, .colors = 32},
    {"campus/books", books, .colors = 32},
    {"campus/painting-sun", painting, .colors = 56, .variant = 0},
    {"campus/painting-waves", painting, .colors = 44, .variant = 1},
    {"campus/painting-blocks", painting, .colors = 48, .variant = 2},
    {"campus/painting-orbits", painting, .colors = 52, .variant = 3},
    {0},
};

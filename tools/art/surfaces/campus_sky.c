// The city at night: the panorama, and the school seen from its forecourt.
#include "campus.h"
#include "sky.h"

static void night(Brush *b, Vec2 p, Vec2 moon) {
    b->color = sky_gradient(p, 0xa85878, 0x34306c, 0x0a0c24);
    sky_stars(b, p, 0.5f);
    sky_halo(b, p, moon, 22, 0x9c94c0, 0.9f);
    if (paint(b, disc(p, moon.x, moon.y, 12), 0xf0f6ff))
        stain(b, 0xaab2c8, smoothstep(0, 0.3f, sky_noise(p, 256, 32, 2, 3)));
    sky_clouds(b, p, 0.24f, rgb_hex(0x7c4c80), rgb_hex(0x2c2850));
}

// One row of towers; row 0 is the farthest.
static void towers(Brush *b, Vec2 p, int row) {
    static const uint32_t WALLS[] = {0x543870, 0x2c2c5c, 0x14183a};
    static const float PLOTS[] = {16, 32, 64}, HEIGHTS[] = {76, 112, 128};
    float x = fmodf(p.x + 12 * (float)row, SKY_WIDTH), plot = slot(x, PLOTS[row]),
          style = chance(plot, 1, row);
    float downtown = 0.72f + 0.28f * cosf(plot * PLOTS[row] * 4 * PI / SKY_WIDTH),
          pick = chance(plot, 0, row);
    float top = floorf(HEIGHTS[row] * downtown * (0.3f + 0.7f * pick * pick) / 4) * 4;
    float half = 4 * floorf(PLOTS[row] * (row == 2 ? 0.04f + 0.04f * chance(plot, 2, row)
                                                   : 0.1f + 0.05f * chance(plot, 2, row)));
    Vec2 at = {repeat(x, PLOTS[row]), p.y};
    float body = box(at, -half, -99, half, top), crown = INFINITY;
    if (style < 0.4f)
        crown = box(at, -half / 2, 0, half / 2, top + 6);
    else if (style < 0.55f)
        crown = box(at, -half, 0, half, top + (at.x + half) * 0.4f);
    bool mast = row > 0 && style < 0.3f;
    if (mast) crown = either(crown, box(at, 0, 0, 1, top + 18));
    if (paint(b, either(body, crown), WALLS[row])) {
        if (at.x > half - 4 && row > 0) shade(b, 1.35f);
        if (row > 0) stain(b, 0x604070, 0.12f * floorf(float_max(4 - p.y / 6, 0)));
    }
    if (mast) paint(b, box(at, -1, top + 17, 2, top + 19), 0xff4638);
    if (row == 0 || body > -2) return;
    if (style > 0.8f && paint(b, band(p.y, top - 4, top - 3), style > 0.9f ? LIT_CYAN : LIT_PINK)) return;
    float storey = slot(p.y, 4), lamp = chance(slot(x, style > 0.6f ? 12 : 4), storey, row);
    float pane =
        row == 2 ? box(tiled(p, 4, 4), -1, -1, style > 0.6f ? 2 : 1, 1) : box(tiled(p, 4, 4), -1, 0, 1, 1);
    if (lamp < 0.3f)
        paint(b, pane, lamp < 0.12f ? 0xc89860 : style > 0.6f ? 0x96c8f0 : 0xffd890);
    else if (row == 2)
        paint(b, pane, 0x242850);
}

static void city(Brush *b, Vec2 p, Vec2 moon) {
    night(b, p, moon);
    for (int row = 0; row < 3; row++) towers(b, p, row);
}

static void panorama(Brush *b) {
    city(b, sky_point(b), (Vec2){130, 112});
}

// Three storeys of glass. `p` is from the foot of the entrance, with y upwards.
static void school(Brush *b, Vec2 p) {
    static const float REACHES[] = {126, 150, 112}, SHIFTS[] = {0, 0, 26};
    if (p.y >= 72) return;
    float storey = slot(p.y, 24), reach = REACHES[(int)storey], x = p.x + SHIFTS[(int)storey];
    if (!paint(b, fabsf(x) - reach, 0x0c1024)) return;
    paint(b, band(fmodf(p.y, 24), 22, 24), 0x44486c);
    float bay = slot(x + 9, 18), mood = chance(slot(bay, 3), storey, 8);
    Vec2 pane = {repeat(x + 9, 18), fmodf(p.y, 24)};
    bool entrance = storey == 0 && fabsf(x) < 27;
    if (!paint(b, both(box(pane, -8, entrance ? 0 : 3, 8, 19), fabsf(x) - reach + 5), 0x1c2850)) return;
    if (entrance || mood < 0.3f) {
        b->color = rgb_mix(rgb_hex(0xdc8c3c), rgb_hex(0xffe6b4), pane.y / 19);
    } else if (mood < 0.8f) {
        b->color = rgb_mix(rgb_hex(0x2882d2), rgb_hex(0x1c2850), pane.y / 19);
        paint(b, box(mirrored(pane, 0), 2, 8, 7, 12), chance(bay, storey, 1) < 0.25f ? LIT_PINK : 0xc8ecff);
    }
    if (!entrance) paint(b, band(pane.y, 6, 7), 0x0c1024);
}

static void forecourt(Brush *b, Vec2 p) {
    city(b, (Vec2){p.x * 0.8f + 1100, p.y * 0.8f - 14}, (Vec2){1235, 128});
    school(b, p);
    Vec2 side = mirrored(p, 0);
    float foliage =
        either(oval(side, 226, 52, 34, 34), oval(side, 190, 2, 70, 14)) + 7 * sky_noise(p, 200, 25, 2, 2);
    paint(b, either(foliage, box(side, 224, 0, 228, 40)), 0x060818);
    stain(b, 0xffd890, 0.9f * expf(-disc(side, 170, 45, 0) / 7));
    paint(b, box(side, 169, 0, 171, 43), 0x060818);
    paint(b, disc(side, 170, 45, 3), 0xfff8e8);
    paint(b, either(disc(p, 4, 14, 2), line(p, 4, 2, 4, 9, 2.6f)), 0x0c1024);
}

static void backdrop(Brush *b) {
    Vec2 p = {b->at.x - BACKDROP_WIDTH / 2.0f, 212 - b->at.y};
    if (p.y >= 0) {
        forecourt(b, p);
        return;
    }
    float ripple = (chance(0, floorf(p.y), 3) - 0.5f) * (3 - p.y * 0.16f);
    forecourt(b, (Vec2){p.x + roundf(ripple), -floorf(p.y) * 1.1f});
    stain(b, 0x0a1028, 0.5f - floorf(p.y) * 0.007f);
}

const Surface CAMPUS_SKIES[] = {
    {"campus/sky", panorama, LAYOUT_SKY, .colors = 36},
    {"campus/intro", backdrop, LAYOUT_BACKDROP, .colors = 52},
    {0},
};

// The storm coast: panoramas at evening, by night and at dawn, and the view from a boat that comes in.
#include "sky.h"
#include "tide.h"

// The sea lies a little above the true horizon, so that it shows over a quay.
#define SEA_LINE 9.0f

typedef struct {
    Vec2 sun;          // or moon
    float cloud_base;  // how low the banks hang
    float bank_gap;    // and how far apart they are
    float stars, rain; // from 0 to 1
    uint32_t low, middle, high, light;
    uint32_t cloud, cloud_edge, land, sea;
} Weather;

// clang-format off
static const Weather WEATHERS[] = {
    {{SKY_WIDTH * 0.75f, 44}, 54, 18, 0, 1,
     0xb4d8d0, 0x6cacc0, 0x38587c, 0xffe0a0, 0x344c74, 0x84a4c4, 0x2c445c, 0x286880},
    {{SKY_WIDTH * 0.5f, 88}, 112, 10, 0.9f, 0,
     0x4878a0, 0x20406c, 0x0c1838, 0xd8f0f8, 0x182c54, 0x38588c, 0x14243c, 0x183c5c},
    {{SKY_WIDTH * 0.25f, 22}, 100, 12, 0, 0,
     0xf8d0b8, 0xa0c8dc, 0x5890cc, 0xfff0b8, 0x90a0cc, 0xf0c8c8, 0x587094, 0x4890a8},
};
// clang-format on

static float from_sun(Vec2 p, const Weather *weather) {
    return repeat(p.x - weather->sun.x + SKY_WIDTH / 2.0f, SKY_WIDTH);
}

// From 1 under the sun to 0 at `reach` or so to either side.
static float sunward(Vec2 p, const Weather *weather, float reach) {
    return expf(-powf(from_sun(p, weather) / reach, 2));
}

// The highest of a row of overlapping arcs, one about every `width`, which must divide the sky's.
static float billows(float x, float width, int seed) {
    float highest = 0;
    for (int i = -1; i <= 1; i++) {
        float arc = slot(x, width) + (float)i, id = fmodf(arc + SKY_WIDTH, SKY_WIDTH / width);
        float offset = x - (arc + 0.2f + 0.6f * chance(id, 0, seed)) * width;
        float radius = width * (0.55f + 0.4f * chance(id, 1, seed));
        highest = float_max(highest, sqrtf(float_max(radius * radius - offset * offset, 0)));
    }
    return 0.6f * (highest - 0.6f * width);
}

// Cumulus that stands on the horizon, in two rows.
static void far_clouds(Brush *b, Vec2 p, const Weather *weather) {
    for (int row = 0; row < 2 && p.y < 90; row++) {
        float top = 30 - 13 * (float)row + 40 * sky_noise((Vec2){p.x, 9}, 11, 1, 1, 3 + row) -
                    30 * sunward(p, weather, 80);
        if (p.y > top + billows(p.x, 32, row) + billows(p.x, 8, row)) continue;
        stain(b, row ? weather->cloud : weather->cloud_edge, row ? 0.3f : 0.7f);
        if (p.y > top + billows(p.x + 3, 32, row) - 4)
            stain(b, weather->light, 0.14f + 0.5f * sunward(p, weather, 300));
    }
}

// Banks that hang one before another, and part round the sun. Each is lit from below, in three tones.
static void cloud_banks(Brush *b, Vec2 p, const Weather *weather) {
    float near_sun = sunward(p, weather, 210);
    for (int bank = 4; bank >= 0; bank--) {
        float rank = (float)bank, lit = 0;
        float hem = weather->cloud_base + rank * (weather->bank_gap + 3 * rank) +
                    (44 - 9 * rank) * sunward(p, weather, 130) +
                    (26 + 3 * rank) * sky_noise((Vec2){p.x, 9}, 11 - bank, 1, 1, bank + 5);
        for (int tone = 0; tone < 3 && p.y > hem - 24; tone++) {
            float x = p.x + 3 * (float)tone, edge = hem + (float)tone * (5 + 1.5f * rank);
            if (p.y < edge - billows(x, bank < 2 ? 32 : 64, bank) - billows(x, 16, bank * 3 + tone)) break;
            lit = 1 - 0.36f * (float)tone;
        }
        if (lit == 0) continue;
        Rgb edge = rgb_mix(rgb_hex(weather->cloud_edge), rgb_hex(weather->light),
                           near_sun * lit * (1 - 0.2f * rank));
        b->color = rgb_mix(rgb_hex(weather->cloud), edge,
                           lit * (0.7f - 0.08f * rank + 0.3f * near_sun) + 0.28f - 0.09f * rank);
        break;
    }
    // The game repeats the top row overhead, so that one is plain.
    stain(b, weather->cloud, smoothstep(205, 245, p.y));
}

static void heavens(Brush *b, Vec2 p, const Weather *weather) {
    Vec2 sun = {from_sun(p, weather), p.y - weather->sun.y};
    b->color = sky_gradient(p, weather->low, weather->middle, weather->high);
    if (weather->stars > 0) sky_stars(b, p, weather->stars);
    stain(b, weather->light,
          (1.05f - 0.6f * weather->stars) * expf(-vec_length((Vec2){sun.x * 0.45f, sun.y}) / 42));
    if (sinf(atan2f(sun.y, sun.x) * 17) > 0.3f)
        stain(b, weather->light,
              0.3f * (1 - weather->stars) * smoothstep(14, 44, vec_length(sun)) *
                  expf(-vec_length(sun) / 70));
    if (paint(b, disc(sun, 0, 0, 12), FLAME) && weather->stars > 0 && sky_noise(p, 260, 32, 1, 1) > 0.12f)
        shade(b, 0.88f);
    far_clouds(b, p, weather);
    Vec2 slant = {p.x - p.y * 0.4f, 9};
    float shower = smoothstep(0, 0.4f, sky_noise(slant, 9, 1, 1, 4) - sunward(p, weather, 300));
    stain(b, weather->cloud, weather->rain * shower * (0.3f + 0.3f * sky_noise(slant, 260, 1, 1, 4)));
    cloud_banks(b, p, weather);
}

static void schooner(Brush *b, Vec2 p, uint32_t color) {
    float hull = both(fabsf(p.x) - 11 - p.y, band(p.y, 0, 3));
    float sails =
        either(both(band(p.x, 1, 14 - p.y * 0.6f), 4 - p.y), both(band(p.x, -12 + p.y * 0.62f, 0), 4 - p.y));
    paint(b, either(hull, sails), color);
}

// Headlands with a village's lights, sea stacks and ships. The sea is open under the sun.
static void coast(Brush *b, Vec2 p, const Weather *weather) {
    float y = p.y - SEA_LINE;
    if (y > 60) return;
    for (int range = 0; range < 2; range++) {
        Vec2 along = {p.x, 9};
        float land = sky_noise(along, 7, 1, 1, 11 + range) - 0.08f - sunward(p, weather, 170);
        float top = (24 - 7 * (float)range) * smoothstep(-0.02f, 0.16f, land) + 34 * land +
                    4 * sky_noise(along, 110, 1, 2, 2);
        if (land < 0 || y > top) continue;
        stain(b, weather->land, range ? 1 : 0.55f);
        if (sky_noise(moved(p, y * 0.4f, 0), 170, 5, 1, range) > 0.2f && y < top - 3)
            stain(b, weather->cloud_edge, 0.18f);
        if (range && land > 0.14f && y < top - 7 && chance(slot(p.x, 6), slot(y, 5), 1) < 0.16f)
            paint(b, box(tiled((Vec2){p.x, y}, 6, 5), -1, -0.5f, 1, 1.5f), LAMPLIGHT);
    }
    schooner(b, (Vec2){from_sun(p, weather) - 64, y}, weather->land);
    for (int stack = 0; stack < 3; stack++) {
        float x = from_sun(p, weather) + 84 + 19 * (float)stack, tall = 13 + 8 * (float)stack;
        paint(b, both(fabsf(x) - 7 + y * 0.16f + 2.5f * sky_noise(p, 200, 40, 1, 1), y - tall + x * 0.5f),
              weather->land);
    }
}

// Below the horizon the game repeats the last row, so that one is plain.
static void panorama(Brush *b) {
    const Weather *weather = &WEATHERS[b->variant];
    Vec2 p = sky_point(b);
    if (p.y > SEA_LINE) {
        heavens(b, p, weather);
        coast(b, p, weather);
        return;
    }
    paint(b, ALL, weather->sea);
    if (p.y < 1) return;
    float glint = chance(slot(p.x + 5 * floorf(p.y), 8), floorf(p.y), 1);
    if (glint < 0.12f) stain(b, weather->low, 0.35f);
    if (glint < 0.9f * sunward(p, weather, 34)) stain(b, weather->light, 0.85f);
}

// Its foot is the origin, and y is upward. The lamp is out.
static void lighthouse(Brush *b, Vec2 p) {
    Vec2 at = mirrored(p, 0);
    float half_width = 17 - p.y * 0.06f;
    if (paint(b, both(at.x - half_width, band(p.y, -9, 104)), repeat(p.y, 42) < 0 ? WHITEWASH : SIGNAL_RED)) {
        shade(b, p.x < -half_width * 0.35f ? 1 : 0.62f);
        paint(b, line((Vec2){p.x, repeat(p.y + 10, 42)}, 0, -2, 0, 2, 1.8f), LAMPLIGHT);
    }
    paint(b, box(at, -1, 106, 9, 124), SKY_BLUE);
    float gallery = either(box(at, -1, 102, 16, 106),
                           both(box(at, -1, 106, 16, 112), either(111 - p.y, fabsf(repeat(at.x, 4)) - 0.5f)));
    paint(b, either(gallery, box((Vec2){repeat(at.x, 6), p.y}, -0.6f, 106, at.x < 10 ? 0.6f : -1, 124)),
          SHADOW);
    paint(b, either(both(disc(at, 0, 122, 11.5f), 124 - p.y), box(at, -1, 124, 0.8f, 142)), DEEP_GREEN);
}

static void island(Brush *b, Vec2 p) {
    float rough = 6 * sky_noise(p, 120, 12, 2, 3);
    lighthouse(b, moved(p, 0, 38));
    for (int house = 0; house < 4; house++) {
        Vec2 at = mirrored(moved(p, 38 + 27 * (float)house, 32 - 5 * (float)house), 0);
        paint(b, box(at, -1, -9, 11, 14), house % 2 ? IRON : STEEL);
        paint(b, both(14 - at.y, at.y - 26 + at.x * 0.85f), 0x243450);
        paint(b, box(at, 3, 5, 7, 10), LAMPLIGHT);
    }
    float top = float_min(38 - 0.19f * fabsf(p.x), (p.x + 66) * 1.1f);
    if (paint(b, p.y - top + rough * 0.6f, 0x243450) &&
        sky_noise(moved(p, p.y * 0.6f, 0), 130, 8, 1, 1) > 0.12f)
        paint(b, ALL, 0x385070);
}

static void backdrop(Brush *b) {
    const Weather *weather = &WEATHERS[0];
    Vec2 p = {b->at.x - 140, 196 - b->at.y}, view = {weather->sun.x + p.x * 0.7f, SEA_LINE + p.y * 0.7f};
    heavens(b, view, weather);
    if (p.y < 0) paint(b, ALL, weather->sea);
    schooner(b, vec_scale(moved(p, -72, -2), 0.7f), weather->land);
    if (p.y > -8) island(b, moved(p, 196, -6));
    for (int wave = 0; wave < 8; wave++) {
        float near = (float)wave, length = 14 + 9 * near;
        float swell = fabsf(sinf((p.x + 37 * near * near) * PI / length / 2));
        float depth = -2 - near * (2.4f + 0.8f * near) - (1 + 1.5f * near) * swell - p.y;
        if (!paint(b, -depth, weather->sea)) continue;
        shade(b, 1.15f - 0.075f * near);
        float glitter = expf(-powf(p.x / (26 + 9 * near), 2));
        if (depth < (0.8f + 0.5f * near) * (1.3f - swell + glitter))
            stain(b, glitter > 0.35f ? weather->light : weather->low, 0.5f + 0.4f * glitter);
    }
}

const Surface TIDE_SKIES[] = {
    {"tide/sky", panorama, LAYOUT_SKY, .colors = 64},
    {"tide/sky-night", panorama, LAYOUT_SKY, .colors = 48, .variant = 1},
    {"tide/sky-dawn", panorama, LAYOUT_SKY, .colors = 72, .variant = 2},
    {"tide/intro", backdrop, LAYOUT_BACKDROP, .colors = 80},
    {0},
};

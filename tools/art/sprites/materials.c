#include "materials.h"

float lumps(Vec3 p) {
    return turbulence(p * 0.4f);
}

float creases(Vec3 p) {
    return turbulence(V(p[X] * 0.12f, p[Y] * 0.42f + p[X] * 0.15f, p[Z] * 0.12f));
}

static float grain(Vec3 p) {
    return 0.35f + 0.6f * turbulence(p * V(1.1f, 0.07f, 1.1f));
}

// Staggered rows of diamond holes round the Y axis.
static float piercing(Vec3 p) {
    float stagger = 11.25f * floorf(p[Y] / 3.4f + 0.5f);
    return within(fabsf(repeat(bearing(p) + stagger, 22.5f)) / 6.5f + fabsf(repeat(p[Y], 3.4f)) / 1.5f, 1);
}

static const Material CEDAR_GRAIN = {.color = {92, 44, 24}, .gloss = 0.2f};

const Material BRASS = {.color = {226, 168, 66}, .gloss = 0.7f, .mottle = 0.1f, .metal = true};
const Material DARK_BRASS = {.color = {136, 90, 38}, .gloss = 0.5f, .mottle = 0.16f, .metal = true};
const Material GOLD = {.color = {255, 200, 62}, .gloss = 0.9f, .metal = true};
const Material COPPER = {.color = {206, 112, 66}, .gloss = 0.6f, .mottle = 0.14f, .metal = true};
const Material IRON = {.color = {72, 66, 70}, .gloss = 0.4f, .mottle = 0.15f, .metal = true};
const Material STEEL = {.color = {176, 190, 210}, .gloss = 0.6f, .metal = true};
const Material CHARCOAL = {.color = {56, 60, 72}, .gloss = 0.3f};
const Material RUBBER = {.color = {30, 30, 38}, .gloss = 0.45f};
const Material WHITE_PLASTIC = {.color = {208, 212, 218}, .gloss = 0.5f};
const Material VOID = {.color = {8, 6, 14}};
const Material CEDAR = {.color = {172, 98, 50}, .gloss = 0.25f, .pattern = grain, .inlay = &CEDAR_GRAIN};
const Material TERRACOTTA = {.color = {196, 108, 66}, .gloss = 0.08f, .mottle = 0.1f};
const Material LEAF = {.color = {62, 134, 58}, .gloss = 0.25f, .mottle = 0.2f};
const Material SOIL = {.color = {58, 40, 30}, .mottle = 0.3f};
const Material SKIN = {.color = {204, 142, 102}, .edge = {26, 2, 0}, .gloss = 0.12f, .mottle = 0.03f};
const Material PIERCED_BRASS = {
    .color = {164, 108, 44}, .gloss = 0.6f, .metal = true, .pattern = piercing, .inlay = &LAMPLIGHT};

const Material FIRE = {.color = {255, 176, 40}, .edge = {244, 72, 16}, .glows = true};
const Material FIRE_CORE = {.color = {255, 250, 200}, .edge = {255, 190, 56}, .glows = true};
const Material EMBERS = {.color = {255, 118, 24}, .edge = {242, 56, 16}, .glows = true};
const Material LAMPLIGHT = {.color = {255, 230, 150}, .edge = {255, 176, 66}, .glows = true};
const Material CYAN_LIGHT = {.color = {190, 255, 255}, .edge = {50, 206, 250}, .glows = true};
const Material RED_LIGHT = {.color = {255, 110, 84}, .edge = {244, 24, 30}, .glows = true};
const Material GREEN_LIGHT = {.color = {190, 255, 200}, .edge = {30, 244, 120}, .glows = true};
const Material WHITE_LIGHT = {.color = {255, 255, 244}, .edge = {255, 238, 176}, .glows = true};

void flame(Model *m, Vec3 at, float radius, float height, float phase) {
    enum { TONGUES = 7 };
    for (int i = 0; i < TONGUES; i++) {
        float beat = phase + spoke(i * 3, TONGUES);
        Vec3 root = at + around(spoke(i, TONGUES), radius * 0.6f, radius * 0.3f);
        Vec3 rise = V(0, height * (0.58f + 0.2f * sine(beat)), 0);
        Vec3 sway = V(radius * 0.45f * cosine(beat), 0, 0);
        Vec3 out = (root - at) * V(0.7f, 0, 0.3f);
        strand(
            m, i % 2 ? &FIRE : &EMBERS,
            CURVE(root, root + out + rise * 0.35f + sway, root + rise * 0.65f - sway, root + rise + sway / 2),
            V(0.42f, 0.3f, 0) * radius);
    }
    Vec3 sway = V(radius * 0.6f * sine(phase), 0, 0);
    Vec3 rise = V(0, height, 0);
    Vec3 root = at + V(0, radius * 0.5f, 0);
    strand(m, &FIRE, CURVE(root, at + rise * 0.45f + sway, at + rise * 0.7f - sway, at + rise + sway / 2),
           V(0.75f, 0.5f, 0) * radius);
    for (int side = -1; side <= 1; side += 2) {
        root[Z] = at[Z] + (float)side * radius * 0.75f;
        strand(m, &FIRE_CORE,
               CURVE(root, root + rise * 0.2f + sway / 2, root + rise * 0.3f - sway / 2, root + rise * 0.5f),
               V(0.48f, 0.32f, 0) * radius);
    }
}

void sparks(Model *m, const Material *material, Vec3 at, float spread, float size, int count) {
    for (int i = 0; i < count; i++) {
        Vec3 way = dial(spoke(i, count) + 20 * scatter(i, count), 1) + V(0, 0, 0.6f * scatter(i, 3));
        Vec3 tip = at + way * spread * (0.75f + 0.25f * scatter(i, 5));
        limb(m, material, tip - way * size * 3, tip, size * 0.3f, size * (0.8f + 0.3f * scatter(i, 7)));
    }
}

void blade(Model *m, const Material *material, float length, float half_width) {
    plate(m, material, ORIGIN, 0, 0.35f,
          OUTLINE({0, 0}, {half_width * 0.8f, length * 0.2f}, {half_width, length * 0.45f},
                  {half_width * 0.6f, length * 0.75f}, {0, length}, {-half_width * 0.6f, length * 0.75f},
                  {-half_width, length * 0.45f}, {-half_width * 0.8f, length * 0.2f}));
}

// One of six walls: a pointed horseshoe arch of glass behind a lattice, with a pillar at its corner.
static void lantern_wall(Model *m, const Material *glass) {
    rod(m, &BRASS, around(30, 13.6f, 10), around(30, 17.2f, 34), 1.1f, 1.1f);
    ball(m, &BRASS, around(30, 19.2f, 38.6f), 1.2f);
    push(m, V(0, 10, 11.6f));
    turn(m, X, 7.4f);
    Outline arch = OUTLINE({-3.9f, 2.5f}, {3.9f, 2.5f}, {4.2f, 11.5f}, {3.4f, 12.3f}, {5.2f, 14.4f},
                           {5.2f, 17}, {3.4f, 19.4f}, {0, 22}, {-3.4f, 19.4f}, {-5.2f, 17}, {-5.2f, 14.4f},
                           {-3.4f, 12.3f}, {-4.2f, 11.5f});
    plate(m, &BRASS, ORIGIN, 0, 0.95f, arch);
    hollow(plate(m, glass, V(0, 0, 1.25f), 1, 0, arch), 0);
    star_plate(m, &DARK_BRASS, V(0, 16, 0.5f), 8, 3, 1.9f, 0.3f);
    hollow(rod(m, glass, V(0, 16, 0.3f), V(0, 16, 2), 1.3f, 1.3f), 0);
    for (int i = 0; i < 4; i++) {
        float side = i % 2 ? -3.9f : 3.9f;
        float low = i < 2 ? 2.5f : 7;
        limb(m, &DARK_BRASS, V(-side, low, 0.4f), V(side, low + 4.6f, 0.4f), 0.27f, 0.27f);
    }
    pop(m);
    plate(m, &BRASS, V(0, 36, 16.4f), 0, 0.4f,
          OUTLINE({-8, 0}, {8, 0}, {5.4f, 2.2f}, {3, 0.8f}, {0, 3.6f}, {-3, 0.8f}, {-5.4f, 2.2f}));
}

void lantern_body(Model *m, const Material *glass, const Material *dome) {
    lathe(m, dome, ORIGIN, 0, OUTLINE({0, 0}, {4, 0}, {9, 3}, {12, 8}, {0, 8}));
    lathe(m, &BRASS, ORIGIN, 6, OUTLINE({0, 8}, {12.4f, 8}, {13.6f, 9.2f}, {12.6f, 10.8f}, {0, 10.8f}));
    lathe(m, &DARK_BRASS, ORIGIN, 6, OUTLINE({0, 10}, {11.6f, 10}, {14.7f, 34}, {0, 34}));
    lathe(m, &BRASS, ORIGIN, 6, OUTLINE({0, 33.4f}, {15.4f, 33.4f}, {17, 35}, {16.6f, 36.4f}, {0, 36.4f}));
    curved(m, lathe(m, dome, ORIGIN, 0,
                    OUTLINE({0, 35}, {11, 35}, {15.5f, 42}, {12, 49}, {4, 53}, {1.6f, 57}, {0, 57})));
    ring(m, &BRASS, V(0, 53.4f, 0), Y, 3.8f, 1);
    ball(m, &BRASS, V(0, 57.4f, 0), 2.4f);
    limb(m, &BRASS, V(0, 59, 0), V(0, 62, 0), 1.2f, 0.4f);
    for (int i = 0; i < 6; i++) {
        push(m, ORIGIN);
        turn(m, Y, spoke(i, 6));
        lantern_wall(m, glass);
        pop(m);
    }
}

void cog(Model *m, const Material *material, Vec3 at, float radius, int teeth, float angle) {
    float tooth = 1.6f * radius / (float)teeth, depth = 0.12f * radius;
    push(m, at);
    turn(m, Z, angle);
    rod(m, material, V(0, 0, -depth), V(0, 0, depth), radius - tooth, radius - tooth);
    hollow(rod(m, material, V(0, 0, -radius), V(0, 0, radius), 1.6f, 1.6f), 0);
    for (int i = 0; i < teeth && teeth > 8; i++) {
        Vec3 hole = dial(spoke(i, teeth), (radius - tooth) * 0.68f);
        hollow(rod(m, material, hole - V(0, 0, radius), hole + V(0, 0, radius), tooth * 0.75f, tooth * 0.75f),
               0);
    }
    for (int i = 0; i < teeth; i++) {
        turn(m, Z, spoke(1, teeth));
        box(m, material, V(0, radius - tooth, 0), V(tooth * 0.9f, tooth * 1.3f, depth), tooth * 0.25f);
    }
    pop(m);
}

void flash(Model *m, const Material *outer, Vec3 at, float size, int rays) {
    for (int i = 0; i < rays; i++) {
        Vec3 ray = dial(spoke(i, rays) + size, size * (i % 2 ? 0.62f : 1));
        limb(m, outer, at, at + ray, size * 0.26f, 0.1f);
        limb(m, &WHITE_LIGHT, at + V(0, 0, size * 0.2f), at + ray * 0.6f + V(0, 0, size * 0.2f), size * 0.16f,
             0.1f);
    }
}

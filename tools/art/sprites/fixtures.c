// What triggers are made of. A switch and a sign hang on a wall, and leave the rest of their frame clear.
#include "sprite_defs.h"

static void lever(Model *m, bool is_on) {
    static const Material KNOB = {.color = {214, 44, 40}, .gloss = 0.9f};
    move(m, V(0, 50, 0));
    box(m, &DARK_BRASS, ORIGIN, V(17, 27, 2), 3);
    box(m, &CHARCOAL, V(0, 0, 1.5f), V(14, 24, 2), 2);
    for (int i = 0; i < 4; i++) ball(m, &BRASS, V(SIDES[i % 2] * 10.5f, SIDES[i / 2] * 20.5f, 3.5f), 1.7f);
    box(m, &STEEL, V(0, -5, 3), V(6, 15, 1.5f), 2);
    hollow(box(m, &VOID, V(0, -5, 5), V(2.2f, 12.5f, 2.5f), 1), 0.3f);
    ring(m, &BRASS, V(0, 17, 4), Z, 4.6f, 1.1f);
    ball(m, is_on ? &GREEN_LIGHT : &RED_LIGHT, V(0, 17, 3), 3.9f);
    Vec3 pivot = V(0, -5, 3), tip = pivot + V(0, is_on ? -12 : 10, 14);
    limb(m, &BRASS, pivot, tip, 2, 1.6f);
    limb(m, &KNOB, tip - V(6, 0, 0), tip + V(6, 0, 0), 3.2f, 3.2f);
}

static void switch_off(Model *m, int frame) {
    (void)frame;
    lever(m, false);
}

static void switch_on(Model *m, int frame) {
    (void)frame;
    lever(m, true);
}

static void sign(Model *m, int frame) {
    static const Material PAPER = {.color = {240, 226, 190}, .mottle = 0.06f};
    static const Material INK = {.color = {70, 48, 36}};
    (void)frame;
    move(m, V(0, 55, 0));
    box(m, &CEDAR, ORIGIN, V(29, 22, 2.5f), 2);
    box(m, &PAPER, V(0, 0, 2), V(25, 18, 1), 0.5f);
    for (int i = 0; i < 4; i++) ball(m, &BRASS, V(SIDES[i % 2] * 22, SIDES[i / 2] * 15, 3), 1.5f);
    box(m, &INK, V(0, 10.5f, 3), V(12, 1.6f, 0.3f), 0.2f);
    for (int row = 0; row < 4; row++) {
        float x = -19;
        for (int word = 0; x < (row == 3 ? 2.0f : 13.0f); word++) {
            float half = 3 + 1.2f * scatter(word, row);
            box(m, &INK, V(x + half, 3 - 5 * (float)row, 3), V(half, 0.8f, 0.3f), 0.2f);
            x += 2 * half + 2;
        }
    }
}

static float bull_rings(Vec3 p) {
    return fmodf(sqrtf(p[X] * p[X] + p[Y] * p[Y]), 14) < 7 ? 1 : 0;
}

static void target(Model *m, int frame) {
    static const Material RED = {.color = {226, 40, 44}, .gloss = 0.3f};
    static const Material FACE = {.color = {244, 238, 224}, .pattern = bull_rings, .inlay = &RED};
    (void)frame;
    for (int i = 0; i < 2; i++) limb(m, &CEDAR, V(SIDES[i] * 24, 2, 4), V(SIDES[i] * 8, 62, -6), 2.8f, 2.8f);
    limb(m, &CEDAR, V(-20, 16, 2), V(20, 16, 2), 2, 2);
    move(m, V(0, 61, 0));
    rod(m, &FACE, V(0, 0, -2), V(0, 0, 3), 34, 34);
    ring(m, &BRASS, ORIGIN, Z, 34.5f, 2.8f);
    egg(m, &RED_LIGHT, V(0, 0, 3), V(5, 5, 2));
}

static float staves(Vec3 p) {
    return within(fmodf(atan2f(p[X], p[Z]) + 7, 0.5f) - 0.25f, 0.025f);
}

static void keg(Model *m, int frame) {
    static const Material SEAM = {.color = {80, 16, 14}};
    static const Material STAVES = {
        .color = {196, 48, 34}, .gloss = 0.25f, .mottle = 0.15f, .pattern = staves, .inlay = &SEAM};
    (void)frame;
    curved(m, lathe(m, &STAVES, ORIGIN, 0,
                    OUTLINE({0, 0}, {27, 0}, {28, 2}, {37, 39}, {28, 76}, {27, 78}, {0, 78})));
    for (int i = 0; i < 2; i++) {
        ring(m, &IRON, V(0, 39 + SIDES[i] * 35, 0), Y, 27.5f, 2.4f);
        ring(m, &IRON, V(0, 39 + SIDES[i] * 20, 0), Y, 31.5f, 2.2f);
    }
    star_plate(m, &FIRE_CORE, V(0, 40, 34), 8, 14, 7, 2);
    strand(m, &CEDAR, CURVE(V(0, 77, 0), V(0, 90, 0), V(8, 86, 0), V(13, 92, 0)), V(1.8f, 1.6f, 1.4f));
}

// A ball of fire that swells, cools into smoke and comes apart.
static void blast(Model *m, int frame) {
    static const Material SMOKE = {.color = {84, 72, 70}, .relief = lumps, .depth = 1.2f};
    float age = (float)frame, reach = 8 + 22 * (1 - 1 / (1 + 0.8f * age));
    move(m, V(0, 46 + age, 0));
    if (frame < 2) star_plate(m, &FIRE_CORE, V(0, 0, 30), 9, 28 + 12 * age, 11 + 3 * age, 4);
    if (frame < 5)
        sparks(m, frame < 3 ? &FIRE_CORE : &EMBERS, V(0, 0, 25), 34 + 3 * age, 2 - 0.25f * age, 15);
    m->decay = 2.2f * float_max(age - 2, 0);
    for (int i = 0; i < 24; i++) {
        float out = i < 14 ? 1 : 0.45f, heat = 3.6f - age - 1.6f * out + 0.7f * scatter(i, 3);
        const Material *material = heat > 2       ? &FIRE_CORE
                                   : heat > 0.4f  ? &FIRE
                                   : heat > -0.8f ? &EMBERS
                                                  : &SMOKE;
        Vec3 at = dial(spoke(i, i < 14 ? 14 : 10), reach * out * (1 + 0.18f * scatter(i, 1)));
        ball(m, material, at + V(0, 0, 18 * (1 - out) + 3 * scatter(i, 5)),
             (12 + 3 * scatter(i, 4)) * (1 - 0.3f * float_max(age - 3, 0)));
    }
}

// A robot that points the way: the stand-in for anyone who talks.
static void character(Model *m, int frame) {
    static const Material COAT = {.color = {36, 150, 160}, .gloss = 0.4f};
    (void)frame;
    for (int i = 0; i < 2; i++) {
        box(m, &CHARCOAL, V(SIDES[i] * 8, 2.5f, 2), V(5.5f, 2.5f, 8), 2);
        limb(m, &STEEL, V(SIDES[i] * 8, 5, 0), V(SIDES[i] * 7, 24, 0), 2.6f, 3);
        ball(m, &BRASS, V(SIDES[i] * 16, 48, 0), 4.4f);
        egg(m, &CYAN_LIGHT, V(SIDES[i] * 5.5f, 68, 10.6f), V(2.4f, 3.2f, 1));
        rod(m, &BRASS, V(SIDES[i] * 14, 67, 0), V(SIDES[i] * 18, 67, 0), 4.4f, 3.4f);
    }
    curved(m, lathe(m, &COAT, ORIGIN, 0, OUTLINE({0, 20}, {13, 20}, {17, 32}, {14, 52}, {0, 54})));
    star_plate(m, &LAMPLIGHT, V(0, 40, 15), 5, 5.5f, 2.4f, 1);
    strand(m, &STEEL, CURVE(V(-17, 48, 0), V(-25, 42, 0), V(-24, 34, 2), V(-21, 29, 4)), V(2.4f, 2.2f, 2));
    strand(m, &STEEL, CURVE(V(17, 48, 0), V(28, 46, 2), V(31, 52, 4), V(31, 60, 4)), V(2.4f, 2.2f, 2));
    egg(m, &WHITE_PLASTIC, V(-21, 26, 4), V(3.6f, 4.4f, 3));
    egg(m, &WHITE_PLASTIC, V(31, 63, 4), V(4, 5, 2.6f));
    box(m, &WHITE_PLASTIC, V(0, 67, 0), V(15, 11.5f, 10), 7);
    box(m, &VOID, V(0, 66.5f, 7), V(11.5f, 8, 3.6f), 3.4f);
    strand(m, &CYAN_LIGHT, CURVE(V(-4, 62.5f, 11), V(-2, 60.5f, 11), V(2, 60.5f, 11), V(4, 62.5f, 11)),
           V(0.7f, 0.8f, 0.7f));
    limb(m, &BRASS, V(0, 78, 0), V(0, 86, 0), 1, 0.8f);
    ball(m, &LAMPLIGHT, V(0, 88, 0), 2.6f);
}

const SpriteDef FIXTURES[] = {
    {"common/switch", switch_off, FRAMING_FREE, .side = 192, .colors = 48},
    {"common/switch-on", switch_on, FRAMING_FREE, .side = 192, .colors = 48},
    {"common/sign", sign, FRAMING_FREE, .side = 192, .colors = 40},
    {"common/target", target, FRAMING_STANDING, .side = 128, .colors = 40},
    {"common/keg", keg, FRAMING_STANDING, .side = 128, .colors = 56, .pitch = 8},
    {"common/blast", blast, FRAMING_FREE, .side = 96, .frames = 6, .colors = 40},
    {"common/character", character, FRAMING_STANDING, .side = 160, .colors = 64, .yaw = -8},
    {0},
};

// The clockwork creatures of deep water: the jellyfish and the diving suit.
#include "clockwork.h"

static const Material VIOLET_GLASS = {.color = {166, 70, 255}, .gloss = 1};
static const Material VIOLET_LIGHT = {.color = {196, 120, 255}, .edge = {140, 56, 240}, .glows = true};
static const Material PINK_LIGHT = {.color = {255, 196, 236}, .edge = {255, 110, 200}, .glows = true};

static void jelly_bell(Model *m, int row, float swell) {
    const Material *light = row == ROW_DOWN ? &VIOLET_GLASS : &PINK_LIGHT;
    float wide = 27 + swell, tall = 30 - swell * 1.4f;
    egg(m, &VIOLET_GLASS, V(0, 4, 0), V(wide, tall, wide));
    hollow(box(m, &JOINT, V(0, -20, 0), V(40, 20, 40), 0), 0);
    for (int i = 0; i < 6; i++)
        coat(limb(m, light, around(spoke(i, 6) + 30, wide * 0.7f, 4 + tall * 0.72f),
                  around(spoke(i, 6) + 30, wide * 0.4f, 4 + tall * 0.92f), 4, 1.5f));
    if (row >= ROW_STAGGER)
        hollow(plate(m, light, ORIGIN, 40, 0,
                     OUTLINE({-1, -1}, {-5, 10}, {0, 16}, {-13, 38}, {13, 38}, {6, 17}, {1, 10})),
               0);
    ring(m, &BRASS, V(0, 1, 0), Y, wide, 1.8f);
    for (int i = 0; i < 12; i++)
        egg(m, row == ROW_DOWN ? light : &VIOLET_LIGHT, around(spoke(i, 12), wide - 1, -3),
            V(5.6f, 4.4f, 5.6f));
    for (int i = 0; i < 2; i++)
        angry_eye(m, &VIOLET_GLASS, eye_light(&PINK_LIGHT, row), around(SIDES[i] * 25, wide - 4.5f, 12),
                  SIDES[i], 1.6f);
    if (row < ROW_STAGGER) winding_key(m, V(0, tall + 2, 0), 0, 0.85f, row);
}

// A jellyfish under a glass bell. It lifts its tendrils, charged, before it stings.
static void jelly(Model *m, int row) {
    static const struct {
        float height, swell, lean;
        Vec3 tips; // how far out the tendrils end, how high, and how far ahead
    } POSES[SHEET_ROWS] = {
        {50, 0, 0, {20, -44, 0}},    {48, 2.5f, 0, {27, -40, 0}}, {50, 0, 0, {20, -44, 0}},
        {52, -2, 0, {12, -48, 0}},   {48, 3, -10, {45, 14, 0}},   {48, -2, 14, {18, -16, 28}},
        {52, -2, -18, {32, -34, 6}}, {50, 3, -6, {42, -20, 0}},   {26, 4, 12, {40, -22, 0}},
        {6, 5, 4, {45, -4, 0}},
    };
    Vec3 tips = POSES[row].tips;
    damage(m, row, V(0, 54, 0), 38);
    move(m, V(0, POSES[row].height, 0));
    for (int i = 0; i < 6; i++) {
        float angle = spoke(i, 6) + 30, wave = 9 * sine(cycle(row) + 120 * (float)i);
        Vec3 tip = around(angle, tips[X], tips[Y]) + V(0, 0, tips[Z]);
        float sag = float_max(-POSES[row].height / 2, -22);
        strand(m, row == ROW_DOWN ? &VIOLET_GLASS : &PINK_LIGHT,
               CURVE(around(angle, 17, 0), around(angle, 24 + wave, sag),
                     between(tip, V(0, sag, 0), 0.3f) - around(angle, wave, 0), tip),
               V(2.6f, 1.9f, 0.9f));
        ball(m, attacks(row) ? &WHITE_LIGHT : &VIOLET_GLASS, tip, attacks(row) ? 4 : 2.4f);
    }
    for (int i = 0; i < 4 && row < ROW_FALL; i++)
        egg(m, &VIOLET_GLASS, V(2.5f * sine(cycle(row) + 100 * (float)i), -7 - 7.5f * (float)i, 0),
            V(1, 0.6f, 1) * (10 - 2 * (float)i));
    turn(m, X, POSES[row].lean);
    jelly_bell(m, row, POSES[row].swell);
}

static const Material SUIT = {.color = {150, 122, 44}};
static const Material LIME_LIGHT = {.color = {206, 255, 70}, .edge = {96, 236, 16}, .glows = true};

static void diver_helmet(Model *m, int row) {
    const Material *light = row == ROW_WIND_UP ? &WHITE_LIGHT : eye_light(&LIME_LIGHT, row);
    ball(m, &BRASS, ORIGIN, 16);
    for (int i = -1; i <= 1; i++) {
        float radius = i ? 5.6f : 9;
        push(m, ORIGIN);
        turn(m, Y, 68 * (float)i);
        ring(m, &JOINT, V(0, 0, i ? 15 : 13.8f), Z, radius + 0.6f, 1.6f);
        egg(m, i ? eye_light(&LIME_LIGHT, row) : light, V(0, 0, i ? 14.6f : 13.6f), V(radius, radius, 3.8f));
        for (int bar = 0; bar < 2 && !i; bar++)
            limb(m, &JOINT, V(SIDES[bar] * 3.2f, 8, 16.6f), V(SIDES[bar] * 3.2f, -8, 16.6f), 0.8f, 0.8f);
        pop(m);
        limb(m, &STEEL, dial(34 * (float)i, 13) + V(0, 0, 5), dial(34 * (float)i, i ? 20 : 23) + V(0, 0, 11),
             3.4f, 0.6f);
    }
}

static void diver_arm(Model *m, float side, float raise, float spread, const Material *light) {
    push(m, V(side * 23, 25, 0));
    ball(m, &BRASS, V(0, 1, 0), 11);
    turn(m, X, -raise);
    turn(m, Z, side * spread);
    limb(m, &SUIT, ORIGIN, V(side * 3, -17, 0), 7.5f, 6.5f);
    move(m, V(side * 3, -17, 0));
    turn(m, X, -34);
    rod(m, &BRASS, V(0, -2, 0), V(0, -14, 0), 6.8f, 8.8f);
    ring(m, light, V(0, -9, 0), Y, 7.6f, 1.4f);
    box(m, &JOINT, V(0, -19, 0), V(7, 6.5f, 7), 4.5f);
    pop(m);
}

// An empty diving suit. It lowers its spiked helmet and vents steam before it charges.
static void diver(Model *m, int row) {
    static const struct {
        float hips, lean, raise, spread, step;
    } POSES[SHEET_ROWS] = {
        {36, 14, 10, 8, 0},    {38, 14, 10, 8, 0},    {36, 14, 10, 8, 0},   {38, 14, 10, 8, 0},
        {28, 38, -20, 30, 12}, {32, 56, -14, 14, 19}, {36, -14, 24, 26, 6}, {34, -20, 90, 30, 8},
        {20, 26, 30, 22, 0},   {9, 58, 118, 34, 0},
    };
    const Material *light = eye_light(&LIME_LIGHT, row);
    float hips = POSES[row].hips;
    damage(m, row, V(0, 58, 0), 38);
    move(m, V(0, 0, POSES[row].lean * -0.25f));
    for (int i = 0; i < 2; i++) {
        Vec3 foot = V(SIDES[i] * (row >= ROW_FALL ? 22 : 13), 5, SIDES[i] * POSES[row].step) +
                    stride(row, 180 * (float)i, 10);
        Vec3 hip = V(SIDES[i] * 9, hips, 0),
             knee = between(hip, foot, 0.5f) + V(SIDES[i] * 2, 1, (42 - hips) * 0.5f);
        limb(m, &SUIT, hip, knee, 8.5f, 7);
        blend(limb(m, &SUIT, knee, foot + V(0, 3, 0), 7, 6), 0);
        ball(m, &BRASS, knee + V(0, 0, 4), 5);
        box(m, &JOINT, foot + V(0, 0, 3), V(8, 5, 11), 3.4f);
        coat(box(m, &BRASS, foot + V(0, 2, 13), V(9, 5, 5), 0));
    }
    move(m, V(0, hips, 0));
    turn(m, X, POSES[row].lean);
    if (row < ROW_WIND_UP) turn(m, Z, 4 * sine(cycle(row)));
    limb(m, &SUIT, V(0, 4, 0), V(0, 19, 0), 14, 18);
    coat(box(m, &JOINT, V(0, 1, 0), V(20, 3, 20), 0));
    coat(box(m, &BRASS, V(0, 30, 0), V(24, 15, 24), 0));
    ball(m, light, V(0, 1, 13), 3.6f);
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        limb(m, &JOINT, V(side * 8, 10, -20), V(side * 8, 34, -18), 7, 7);
        coat(box(m, light, V(side * 8, 22, -20), V(9, 6, 10), 0));
        strand(m, &JOINT,
               CURVE(V(side * 8, 38, -18), V(side * 20, 52, -14), V(side * 20, 50, 0), V(side * 8, 42, 6)),
               V(2, 2, 2));
        for (int puff = 1; puff <= 3 && attacks(row); puff++)
            ball(m, &LIME_LIGHT,
                 V(side * (12 + 6 * (float)puff), 36 + 4 * (float)puff, -18 - 5 * (float)puff),
                 2 + 1.5f * (float)puff);
        diver_arm(m, side, POSES[row].raise + (row < ROW_WIND_UP ? side * 20 * cosine(cycle(row)) : 0),
                  POSES[row].spread, light);
    }
    move(m, V(0, 36, 9));
    turn(m, X, POSES[row].lean * -0.7f);
    diver_helmet(m, row);
}

const SpriteDef CLOCKWORK_DIVERS[] = {
    {"tide/jelly", jelly, FRAMING_SHEET, .side = 240, .pitch = 6, .footprint = 30},
    {"tide/diver", diver, FRAMING_SHEET, .side = 256, .pitch = 3, .footprint = 24},
    {0},
};

// The clockwork heron and gull.
#include "clockwork.h"

static const Material PORCELAIN = {.color = {250, 248, 255}, .gloss = 0.4f, .fluoresces = true};
static const Material MAGENTA = {.color = {255, 70, 200}, .edge = {236, 10, 140}, .glows = true};

// A fan of feathers from the origin: the first lies along X, and the rest droop from it.
static void feathers(Model *m, const Material *vane, const Material *tips, float side, float length,
                     float fan) {
    for (int i = 0; i < 5; i++) {
        float reach = length * (1 - 0.09f * (float)i);
        push(m, V(0, 0, -0.9f * (float)i));
        turn(m, Z, -side * fan * (float)i);
        egg(m, vane, V(side * reach / 2, 0, 0), V(reach / 2, length * 0.12f, 1.3f));
        coat(ball(m, tips, V(side * reach, 0, 0), reach * 0.27f));
        pop(m);
    }
}

static void heron_head(Model *m, int row) {
    egg(m, &PORCELAIN, ORIGIN, V(6, 6, 7.5f));
    rod(m, &JOINT, V(0, -2.5f, 4), V(0, -3.5f, 32), 2.8f, 1.4f);
    for (int i = 0; i < 3; i++)
        ring(m, &BRASS, V(0, -2.8f - 0.35f * (float)i, 10 + 11 * (float)i), Z, 2.4f - 0.4f * (float)i, 0.8f);
    ring(m, &JOINT, V(0, 2.6f, 6.4f), Z, 3.6f, 0.9f);
    ball(m, eye_light(&MAGENTA, row), V(0, 2.6f, 5.6f), 3.4f);
    egg(m, eye_light(&MAGENTA, row), V(0, 1, 1), V(6.8f, 2.4f, 2.6f));
    for (int i = -2; i <= 2; i++) {
        Vec3 plume = dial((float)i * (attacks(row) ? 36.0f : 17.0f), attacks(row) ? 17 : 12) + V(0, 0, -9);
        strand(m, row == ROW_DOWN ? &PORCELAIN : &MAGENTA,
               CURVE(V(0, 3, -2), plume * V(0.5f, 0.7f, 0.3f), plume * V(0.9f, 1, 0.7f),
                     plume * V(1.1f, 1, 1.5f)),
               V(1.2f, 1.6f, 0.3f));
    }
    if (row == ROW_WIND_UP) ball(m, &MAGENTA, V(0, -3.5f, 34), 3.4f);
    if (row == ROW_STRIKE) flash(m, &MAGENTA, V(0, -3.5f, 36), 15, 8);
}

// A heron whose beak is a rifle. It spreads its wings and its crest to take aim.
static void heron(Model *m, int row) {
    static const struct {
        float hips, lean, wings, nod;
        Vec3 head;
    } POSES[SHEET_ROWS] = {
        {46, 0, 0, 6, {0, 38, 8}},       {47, 0, 0, 6, {0, 38, 4}},       {46, 0, 0, 6, {0, 38, 8}},
        {47, 0, 0, 6, {0, 38, 4}},       {44, 8, 24, 0, {0, 32, 6}},      {44, -6, 38, -4, {0, 33, 0}},
        {45, -14, -20, -30, {5, 34, 0}}, {40, -10, 45, -50, {-9, 34, 2}}, {22, 14, -8, 40, {14, 26, 10}},
        {0, 0, -6, 0, {20, 6, 8}},
    };
    float hips = POSES[row].hips;
    damage(m, row, V(0, 52, 0), 26);
    for (int i = 0; i < 2; i++) {
        Vec3 step = stride(row, 180 * (float)i, 10);
        Vec3 foot = V(SIDES[i] * (attacks(row) ? 13 : 7), 1.4f, 0) + step;
        Vec3 knee = V(SIDES[i] * (7 + (47 - hips) * 0.6f), hips * 0.52f, -6) + step * 0.7f;
        if (row == ROW_DOWN) knee = V(-22, 14 + SIDES[i] * 6, 0), foot = V(-38, 4 + 10 * (float)i, 4);
        limb(m, &PORCELAIN, V(SIDES[i] * 5, hips + 6, 0), knee, 3.4f, 1.3f);
        limb(m, &JOINT, knee, foot, 1.5f, 1.2f);
        ball(m, eye_light(&MAGENTA, row), knee, 2.3f);
        for (int toe = 0; toe < 3; toe++)
            limb(m, &JOINT, foot, foot + around(50 * (float)(toe - 1), 7, -0.6f), 1.3f, 0.6f);
    }
    move(m, V(0, hips, 0));
    turn(m, X, POSES[row].lean);
    limb(m, &PORCELAIN, V(0, 11, 2), V(0, 3, -19), 9.5f, 1.5f);
    coat(egg(m, eye_light(&MAGENTA, row), V(0, 10, 11), V(2.6f, 6.5f, 5)));
    winding_key(m, V(0, 14, -6), -40, 0.8f, row);
    for (int i = 0; i < 2; i++) {
        push(m, V(SIDES[i] * 8.5f, 15, 3));
        if (row < ROW_WIND_UP) turn(m, Y, SIDES[i] * 72);
        turn(m, Z, SIDES[i] * (row < ROW_WIND_UP ? -20 : POSES[row].wings));
        feathers(m, &PORCELAIN, row == ROW_DOWN ? &JOINT : &MAGENTA, SIDES[i], row < ROW_WIND_UP ? 27 : 34,
                 row < ROW_WIND_UP || row == ROW_DOWN ? 6 : 17);
        pop(m);
    }
    Vec3 head = POSES[row].head;
    strand(m, &PORCELAIN, CURVE(V(0, 14, 6), V(0, 24, 18), head + V(0, -10, -14), head - V(0, 1, 2)),
           V(4, 2.3f, 2.6f));
    move(m, head);
    if (row >= ROW_FALL) turn(m, Y, 50);
    turn(m, X, POSES[row].nod - POSES[row].lean);
    heron_head(m, row);
}

static const Material CANARY = {.color = {255, 232, 24}, .gloss = 0.5f, .fluoresces = true};
static const Material CANARY_LIGHT = {.color = {255, 246, 90}, .edge = {250, 214, 10}, .glows = true};

static void gull_wing(Model *m, float side, float raise, float bend, const Material *light) {
    push(m, V(side * 7, 3, 0));
    turn(m, X, 32);
    turn(m, Z, side * raise);
    for (int i = 0; i < 3; i++)
        egg(m, &CANARY, V(side * (3 + 5.5f * (float)i), -6, -1 - 0.6f * (float)i), V(4, 9, 1.4f));
    limb(m, light, ORIGIN, V(side * 17, 1, 0), 3, 2.2f);
    move(m, V(side * 17, 1, 0));
    ball(m, &JOINT, V(0, 0, 1), 2.8f);
    turn(m, Z, side * bend);
    feathers(m, &CANARY, &JOINT, side, 26, 17);
    pop(m);
}

// A gull. It throws its wings up and shows its talons before it swoops.
static void gull(Model *m, int row) {
    static const struct {
        float height, lean, raise, bend, roll;
    } POSES[SHEET_ROWS] = {
        {36, 0, 42, -14, 0},  {38, 0, 14, 8, 0},    {41, 0, -18, -8, 0},  {38, 0, 22, -36, 0},
        {38, -26, 62, 10, 0}, {32, 22, 30, -62, 0}, {40, -24, 4, 44, 14}, {40, -20, 50, -60, -28},
        {24, 20, 56, 20, 50}, {8, 10, 22, -34, 10},
    };
    damage(m, row, V(0, 36, 0), 30);
    move(m, V(0, POSES[row].height, 0));
    turn(m, Z, POSES[row].roll);
    turn(m, X, POSES[row].lean);
    limb(m, &CANARY, V(0, 0, 4), V(0, -2, -20), 10, 3);
    coat(egg(m, &IVORY, V(0, -7, 8), V(7.5f, 8, 12)));
    ball(m, &CANARY, V(0, 8, 15), 8);
    float gape = row >= ROW_WIND_UP ? 6 : 0;
    strand(m, &VERMILION, CURVE(V(0, 6, 21), V(0, 7, 28), V(0, 6 + gape / 2, 34), V(0, 1 + gape / 2, 35)),
           V(3.4f, 2.4f, 0.5f));
    limb(m, &VERMILION, V(0, 4, 20), V(0, 2 - gape * 1.4f, 30), 2.6f, 0.7f);
    winding_key(m, V(0, 8, -3), -10, 0.9f, row);
    for (int i = -1; i <= 1; i++) {
        limb(m, &CANARY, V(0, -2, -16), V((float)i * 8, -4, -33), 3, 2.2f);
        coat(ball(m, &JOINT, V((float)i * 8, -4, -34), 5));
        limb(m, &CANARY, V(0, 14, 14), V((float)i * 4, 21, 7), 2, 0.4f);
    }
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        angry_eye(m, &JOINT, eye_light(&RED_LIGHT, row), V(side * 4.8f, 10.5f, 19.5f), side, 0.78f);
        gull_wing(m, side, POSES[row].raise, POSES[row].bend, row == ROW_DOWN ? &CANARY : &CANARY_LIGHT);
        Vec3 foot = attacks(row) ? V(side * 8, -15, 15) : V(side * 5, -13, -4);
        if (row == ROW_DOWN) continue;
        limb(m, &VERMILION, V(side * 4, -7, 0), foot, 1.6f, 1.2f);
        for (int toe = 0; toe < 3; toe++)
            limb(m, &VERMILION, foot, foot + dial(130 + 50 * (float)toe, attacks(row) ? 7 : 4) + V(0, 0, 2),
                 1.3f, 0.4f);
    }
}

const SpriteDef CLOCKWORK_BIRDS[] = {
    {"tide/heron", heron, FRAMING_SHEET, .side = 256, .pitch = 3, .footprint = 16},
    {"tide/gull", gull, FRAMING_SHEET, .side = 192, .pitch = 6, .footprint = 30},
    {0},
};

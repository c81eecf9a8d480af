// The creatures of the Tide Works. Each has one hot colour and one outline, and most a key in the back.
#include "sprite_defs.h"

static const Material JOINT = {.color = {52, 48, 70}};

static bool attacks(int row) {
    return row == ROW_WIND_UP || row == ROW_STRIKE;
}

// Eyes flare at a blow, and are out in a wreck.
static const Material *eye_light(const Material *light, int row) {
    return row == ROW_DOWN ? &JOINT : row == ROW_HURT ? &WHITE_LIGHT : light;
}

// It stands along +Y, and has made half a turn when the walk repeats.
static void winding_key(Model *m, Vec3 at, float lean, float size, int row) {
    push(m, at);
    turn(m, X, lean);
    turn(m, Y, cycle(row) / 2);
    zoom(m, size);
    limb(m, &BRASS, ORIGIN, V(0, 9, 0), 1.2f, 1.2f);
    for (int i = 0; i < 2; i++) ring(m, &BRASS, V(SIDES[i] * 4, 10, 0), Z, 3, 1.2f);
    pop(m);
}

// What comes loose: sparks at a blow, then gears, which fly out from `heart` and end on the floor.
static void damage(Model *m, int row, Vec3 heart, float spread) {
    if (row == ROW_HURT || row == ROW_STAGGER) sparks(m, &FIRE_CORE, heart, spread, 1.1f, 7);
    if (row == ROW_STAGGER) flash(m, &FIRE, heart + V(0, 0, 26), spread * 0.5f, 10);
    for (int i = 0; i < 4 && row >= ROW_STAGGER; i++) {
        float out = SIDES[i % 2] * spread * (i < 2 ? 1 : 0.6f), radius = 5.5f + 1.5f * scatter(i, 2);
        float height =
            row == ROW_DOWN ? 3 : heart[Y] * (row == ROW_FALL ? 0.8f : 1.1f) + (i < 2 ? 4.0f : 20.0f);
        push(m, V(out, height, 14));
        turn(m, X, row == ROW_DOWN ? -52 : 40 * scatter(i, row));
        turn(m, Y, 25 * scatter(i, 6));
        cog(m, &BRASS, ORIGIN, radius, 8, 0);
        pop(m);
    }
}

// Three pairs of pointed legs that walk as two tripods. `hip`, `knee` and `foot` are distance out and height.
static void six_legs(Model *m, const Material *shell, int row, Vec2 hip, Vec2 knee, Vec2 foot, float girth) {
    for (int i = 0; i < 6; i++) {
        int pair = i / 2;
        float angle = SIDES[i % 2] * (62 + 33 * (float)pair);
        Vec3 step = stride(row, 180 * (float)(i % 2 + pair), 6);
        Vec3 bend = around(angle, knee.x, knee.y + 3 * (float)pair) + step * 0.6f;
        Vec3 tip = around(angle, foot.x, foot.y) + step;
        limb(m, &JOINT, around(angle, hip.x, hip.y), bend, girth * 0.7f, girth * 0.6f);
        strand(m, shell,
               CURVE(bend, bend + around(angle, 5, -2), between(bend, tip, 0.7f) + around(angle, 3, 0), tip),
               V(girth, girth * 0.9f, 0.4f));
        ball(m, &BRASS, bend, girth * 1.1f);
    }
}

// A pincer that reaches along +Y from the origin, with its thumb toward the body.
static void pincer(Model *m, const Material *shell, const Material *tips, float side, float gape) {
    egg(m, shell, V(0, 6, 0), V(6.4f, 8, 5));
    strand(m, shell, CURVE(V(side * 2, 9, 0), V(side * 6, 15, 0), V(side * 4, 20, 0), V(-side, 24, 0)),
           V(4.2f, 3.2f, 0.5f));
    coat(ball(m, tips, V(0, 24, 0), 5.5f));
    push(m, V(side * -3, 10, 0));
    turn(m, Z, side * gape);
    strand(m, tips, CURVE(ORIGIN, V(side * -3, 4, 0), V(side * -2, 8, 0), V(side, 11, 0)), V(2.6f, 2, 0.4f));
    pop(m);
}

// A round eye that faces +Z, under a lid that slopes down toward the nose.
static void angry_eye(Model *m, const Material *lid, const Material *light, Vec3 at, float side, float size) {
    push(m, at);
    zoom(m, size);
    turn(m, Y, side * 18);
    turn(m, Z, side * 24);
    ball(m, light, ORIGIN, 4);
    coat(egg(m, &VOID, V(-side * 0.8f, 0, 4), V(1.1f, 2, 2)));
    ball(m, lid, ORIGIN, 4.7f);
    hollow(box(m, lid, V(0, -3.6f, 3.6f), V(6, 5, 5), 0), 0);
    pop(m);
}

static const Material VERMILION = {.color = {255, 58, 30}, .gloss = 0.7f, .fluoresces = true};
static const Material IVORY = {.color = {255, 232, 196}};

static void skitter_tail(Model *m, float curl) {
    push(m, V(0, 1, -6));
    for (int i = 0; i < 4; i++) {
        float girth = 11.5f - 1.5f * (float)i;
        turn(m, X, curl);
        egg(m, &VERMILION, V(0, 0, -5), V(girth, girth * 0.8f, 7));
        ring(m, &EMBERS, V(0, 0, -1), Z, girth * 0.72f, 1.2f);
        move(m, V(0, 0, -8));
    }
    turn(m, X, curl - 90);
    for (int i = -1; i <= 1; i++) {
        push(m, ORIGIN);
        turn(m, Z, 38 * (float)i);
        egg(m, &VERMILION, V(0, 8, 0), V(4.2f, 9, 1.8f));
        coat(ball(m, &IVORY, V(0, 19, 0), 6.5f));
        pop(m);
    }
    pop(m);
}

// A lobster. It rears with its pincers wide before it snaps.
static void skitter(Model *m, int row) {
    static const struct {
        float height, lean, raise, spread, gape, roll;
    } POSES[SHEET_ROWS] = {
        {17, 0, 24, 8, 22, 0},     {19, 0, 30, 4, 8, 0},      {17, 0, 24, 8, 22, 0},
        {19, 0, 18, 12, 34, 0},    {27, -32, 56, 26, 58, 0},  {17, 8, 14, -26, -6, 0},
        {22, -20, 40, 46, 40, 0},  {30, -26, 60, 50, 50, 24}, {26, -10, 20, 56, 40, 120},
        {11, 0, -14, 62, 30, 172},
    };
    float height = POSES[row].height;
    damage(m, row, V(0, 30, 0), 36);
    move(m, V(0, height, 0));
    turn(m, Z, POSES[row].roll);
    six_legs(m, &VERMILION, row, (Vec2){9, -2}, (Vec2){28, row >= ROW_FALL ? -8 : 6},
             row >= ROW_FALL ? (Vec2){20, -25} : (Vec2){45, -height}, 2.8f);
    turn(m, X, POSES[row].lean);
    egg(m, &VERMILION, V(0, 2, 5), V(14, 11, 17));
    blend(limb(m, &VERMILION, V(0, 6, 16), V(0, 7, 29), 4, 0.6f), 3);
    coat(box(m, &IVORY, V(0, -9, 5), V(16, 5, 22), 0));
    egg(m, attacks(row) ? &FIRE_CORE : eye_light(&EMBERS, row), V(0, -2, 19),
        V(7, attacks(row) ? 4.4f : 2.4f, 3.4f));
    skitter_tail(m, row >= ROW_FALL ? -8 : 20 + 3 * sine(cycle(row)));
    winding_key(m, V(0, 11, 0), 0, row >= ROW_FALL ? 0.1f : 1, row);
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        angry_eye(m, &VERMILION, eye_light(&FIRE_CORE, row), V(side * 7, 11, 17), side, 1.25f);
        if (row < ROW_FALL)
            strand(m, &IVORY,
                   CURVE(V(side * 6, 12, 12), V(side * 8, 34, 12), V(side * 20, 44, 2),
                         V(side * 32, 38 + 3 * sine(cycle(row)), -6)),
                   V(1, 0.8f, 0.5f));
        limb(m, &JOINT, V(side * 9, -2, 12), V(side * 21, -2, 17), 2.6f, 2.6f);
        push(m, V(side * 21, -2, 17));
        turn(m, Y, side * POSES[row].spread);
        turn(m, X, 90 - POSES[row].raise);
        pincer(m, &VERMILION, attacks(row) ? &FIRE_CORE : &IVORY, side, POSES[row].gape);
        pop(m);
    }
}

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

static const Material ORANGE = {.color = {255, 142, 16}, .gloss = 0.6f};
static const Material SOFT_LIGHT = {.color = {220, 255, 236}, .edge = {40, 236, 200}, .glows = true};

// Half of the shield: a claw whose teeth mesh with the other's. The origin is its hinge.
static void shield_claw(Model *m, float side) {
    push(m, V(side * -24, 0, 0));
    egg(m, &ORANGE, V(0, 0, -3), V(31, 28, 12));
    hollow(box(m, &JOINT, V(0, 0, -14), V(34, 32, 11), 0), 0);
    hollow(box(m, &JOINT, V(side * -19, 0, 0), V(20, 32, 16), 0), 0);
    coat(ring(m, &IVORY, V(0, 0, -3), Z, 31, 4.2f));
    for (int i = 0; i < 3; i++) {
        float y = 14 * (float)(i - 1) + side * 3.5f, z = 9 - fabsf(y) * 0.13f;
        limb(m, &IVORY, V(side * 6, y, z - 1), V(side * -4, y, z + 1), 3.6f, 0.6f);
        Vec3 way = dial(side * (42 + 42 * (float)i), 1);
        limb(m, &ORANGE, way * 27 - V(0, 0, 1), way * 37, 4, 0.5f);
        ball(m, &BRASS, way * 18 + V(0, 0, 6), 2.2f);
    }
    pop(m);
}

// A crab behind its claws. They part when it strikes, and nothing guards its back.
static void crab(Model *m, int row) {
    static const struct {
        float height, lean, open, raise, roll;
    } POSES[SHEET_ROWS] = {
        {32, 0, 0, 0, 2},     {34, 0, 0, 0, 0},    {32, 0, 0, 0, -2},   {34, 0, 0, 0, 0},
        {38, -10, 62, 16, 0}, {30, 10, 34, -2, 0}, {34, -12, 20, 4, 5}, {38, -16, 56, 12, -9},
        {22, 4, 66, 0, 10},   {10, 8, 30, 0, 4},
    };
    const Material *soft = row == ROW_DOWN ? &JOINT : &SOFT_LIGHT;
    float height = POSES[row].height;
    damage(m, row, V(0, 44, 0), 38);
    move(m, V(0, height, -4));
    six_legs(m, &ORANGE, row, (Vec2){14, -4}, (Vec2){34, 0}, (Vec2){44, -height}, 3.6f);
    turn(m, Z, POSES[row].roll);
    turn(m, X, POSES[row].lean);
    egg(m, &ORANGE, V(0, 6, 0), V(25, 18, 17));
    egg(m, soft, V(0, 2, 12), V(13, 9, 7));
    for (int i = -1; i <= 1; i++)
        limb(m, &JOINT, V((float)i * 6, 10, 17), V((float)i * 6, -6, 17), 1.1f, 1.1f);
    egg(m, soft, V(0, 10, -14), V(18, 16, 15 + sine(cycle(row))));
    for (int i = -1; i <= 1; i++) {
        push(m, V(0, 10, -13));
        turn(m, Y, 38 * (float)i);
        ring(m, &BRASS, ORIGIN, X, 16.6f, 0.9f);
        pop(m);
    }
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        Vec3 eye = row >= ROW_FALL ? V(side * 14, 22, 14) : V(side * 9, 36, 11);
        limb(m, &JOINT, V(side * 7, 18, 6), eye, 2, 1.7f);
        angry_eye(m, &ORANGE, eye_light(&FIRE_CORE, row), eye, side, 1.3f);
        Vec3 hinge = V(side * (24 + POSES[row].open * 0.1f), POSES[row].raise, 24 - POSES[row].open * 0.16f);
        limb(m, &JOINT, V(side * 18, 2, 4), hinge - V(0, 0, 5), 4, 3.4f);
        push(m, hinge);
        if (row == ROW_DOWN) turn(m, X, -62);
        turn(m, Y, side * POSES[row].open);
        turn(m, Z, side * POSES[row].open * -0.3f);
        shield_claw(m, side);
        pop(m);
    }
}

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

static float prisms(Vec3 p) {
    return within(repeat(p[Y], 4.4f), 0.9f);
}

// The lantern room of a lighthouse, with the bull's eye of its lens for an eye.
static void keeper_head(Model *m, int row) {
    static const Material LENS = {
        .color = {255, 196, 60}, .edge = {250, 110, 20}, .glows = true, .pattern = prisms, .inlay = &EMBERS};
    static const Material DARK_LENS = {
        .color = {110, 70, 50}, .gloss = 1, .pattern = prisms, .inlay = &JOINT};
    egg(m, row == ROW_DOWN ? &DARK_LENS : &LENS, V(0, 15, 0), V(17, 22, 17));
    static const float BARS[] = {44, 90, 150, 210, 270, 316}; // those in front leave room for the eye
    for (int i = 0; i < COUNT_OF(BARS); i++)
        limb(m, &GOLD, around(BARS[i], 17, 0), around(BARS[i], 18.5f, 29), 1.3f, 1.3f);
    rod(m, &GOLD, V(0, -2, 0), V(0, 2, 0), 19, 21);
    lathe(m, &GOLD, V(0, 28, 0), 0, OUTLINE({0, 0}, {22, 0}, {22, 2}, {15, 5}, {9, 10}, {2, 12}, {0, 19}));
    for (int i = 0; i < 8; i++)
        limb(m, &GOLD, around(spoke(i, 8), 20, 30), around(spoke(i, 8), 25, 38), 2, 0.3f);
    ring(m, &JOINT, V(0, 14, 16), Z, 10, 1.8f);
    egg(m, attacks(row) ? &WHITE_LIGHT : eye_light(&FIRE_CORE, row), V(0, 14, 16), V(9.5f, 9.5f, 5));
    if (!attacks(row)) coat(egg(m, &VOID, V(0, 14, 21), V(2, 6.5f, 4)));
    for (int i = 0; i < 2; i++) limb(m, &JOINT, V(0, 21, 21), V(SIDES[i] * 14, 27, 15), 2, 2.4f);
    if (attacks(row)) flash(m, &FIRE, V(0, 14, 25), row == ROW_STRIKE ? 27 : 13, 12);
}

// The engine under the lighthouse, on the legs of a crab.
static void keeper(Model *m, int row) {
    static const struct {
        float height, lean, raise, gape, tilt;
    } POSES[SHEET_ROWS] = {
        {30, 0, 40, 20, 2},  {32, 0, 46, 8, 0}, {30, 0, 40, 20, -2},  {32, 0, 34, 30, 0},
        {35, -8, 92, 55, 0}, {28, 9, 16, 0, 0}, {31, -12, 66, 40, 9}, {33, -10, 96, 55, -14},
        {20, 6, 20, 40, 22}, {9, 4, 0, 30, 58},
    };
    const Material *fire = eye_light(&FIRE, row);
    float height = POSES[row].height;
    damage(m, row, V(0, 52, 0), 38);
    move(m, V(0, height, 0));
    six_legs(m, &GOLD, row, (Vec2){14, -2}, (Vec2){35, 7}, (Vec2){46, -height}, 3.4f);
    turn(m, X, POSES[row].lean);
    egg(m, &JOINT, ORIGIN, V(22, 14, 20));
    coat(egg(m, fire, V(0, -3, 18), V(14, 7, 12)));
    coat(egg(m, fire, V(0, -3, -18), V(10, 6, 10)));
    ring(m, &GOLD, V(0, 5, 0), Y, 20, 2.6f);
    for (int i = -2; i <= 2; i++)
        limb(m, &GOLD, around(15 * (float)i, 20.5f, 4), around(15 * (float)i, 19.5f, -6), 1.8f, 0.4f);
    rod(m, &JOINT, V(0, 10, 0), V(0, 18, 0), 11, 9);
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        rod(m, &JOINT, V(side * 15, 4, -12), V(side * 26, 26, -17), 3, 4.2f);
        if (row < ROW_FALL)
            limb(m, &FIRE, V(side * 26, 27, -17),
                 V(side * 28 + 2 * sine(cycle(row)), attacks(row) ? 48 : 39, -17), 3.6f, 0.3f);
        limb(m, &JOINT, V(side * 16, 0, 10), V(side * 28, 2, 18), 3, 3);
        push(m, V(side * 28, 2, 18));
        turn(m, X, 90 - POSES[row].raise);
        turn(m, Z, side * -10);
        pincer(m, &GOLD, fire, side, POSES[row].gape);
        pop(m);
    }
    move(m, V(row == ROW_DOWN ? 8 : 0, 16, 0));
    turn(m, Z, POSES[row].tilt);
    keeper_head(m, row);
}

const SpriteDef CLOCKWORK[] = {
    {"tide/skitter", skitter, FRAMING_SHEET, .side = 176, .pitch = 14, .footprint = 40},
    {"tide/heron", heron, FRAMING_SHEET, .side = 256, .pitch = 3, .footprint = 16},
    {"tide/gull", gull, FRAMING_SHEET, .side = 192, .pitch = 6, .footprint = 30},
    {"tide/crab", crab, FRAMING_SHEET, .side = 224, .pitch = 7, .footprint = 40},
    {"tide/jelly", jelly, FRAMING_SHEET, .side = 240, .pitch = 6, .footprint = 30},
    {"tide/diver", diver, FRAMING_SHEET, .side = 256, .pitch = 3, .footprint = 24},
    {"tide/keeper", keeper, FRAMING_SHEET, .side = 256, .pitch = 3, .footprint = 40},
    {0},
};

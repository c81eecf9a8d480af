// The clockwork creatures on six legs: the lobster, the crab and the Keeper.
#include "clockwork.h"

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

const SpriteDef CLOCKWORK_CRABS[] = {
    {"tide/skitter", skitter, FRAMING_SHEET, .side = 176, .pitch = 14, .footprint = 40},
    {"tide/crab", crab, FRAMING_SHEET, .side = 224, .pitch = 7, .footprint = 40},
    {"tide/keeper", keeper, FRAMING_SHEET, .side = 256, .pitch = 3, .footprint = 40},
    {0},
};

// The campus's machines: a cleaning robot and a drone that listens.
#include "sprite_defs.h"

static float chevrons(Vec3 p) {
    return within(repeat(bearing(p) + p[Y] * 4, 30), 7.5f);
}

static const Material TEAL_PAINT = {.color = {26, 160, 166}, .gloss = 0.5f};
static const Material HAZARD = {.color = {226, 184, 40}, .pattern = chevrons, .inlay = &RUBBER};

static const Material *eye_light(int row, const Material *calm) {
    if (row == ROW_WIND_UP || row == ROW_STRIKE) return &RED_LIGHT;
    if (row == ROW_HURT || row == ROW_STAGGER) return &WHITE_LIGHT;
    return row >= ROW_FALL ? &CHARCOAL : calm;
}

static void brush(Model *m, Vec3 at, float spin) {
    static const Material BRISTLE = {.color = {226, 120, 36}};
    rod(m, &STEEL, at + V(0, 3, 0), at + V(0, 7, 0), 4, 3);
    for (int i = 0; i < 11; i++) {
        float angle = spoke(i, 11) + spin;
        limb(m, &BRISTLE, at + around(angle, 3, 4), at + around(angle + 25, 9.5f, 0.6f), 1.2f, 0.8f);
    }
}

static void sweeper_head(Model *m, int row) {
    box(m, &WHITE_PLASTIC, V(0, 8, 0), V(13, 8.5f, 10), 6.5f);
    coat(box(m, &RUBBER, V(0, 8, 9), V(10.4f, 5.4f, 7), 3.6f));
    for (int i = 0; i < 2; i++) {
        push(m, V(SIDES[i] * 4.8f, 8, 9.4f));
        turn(m, Z, row < ROW_WIND_UP ? 0 : SIDES[i] * -55);
        box(m, eye_light(row, &CYAN_LIGHT), ORIGIN, V(1.7f, 3, 1.2f), 1.1f);
        pop(m);
    }
    rod(m, &TEAL_PAINT, V(-14.4f, 8, 0), V(14.4f, 8, 0), 4, 4);
    rod(m, &CHARCOAL, V(0, 15, -1), V(0, 18, -1), 4, 3.6f);
    limb(m, row >= ROW_FALL ? &COPPER : row % 2 ? &FIRE : &EMBERS, V(0, 18, -1), V(0, 21, -1), 3, 2.6f);
}

// Two jointed arms, one with a mop and one with a gripper.
static void sweeper_arms(Model *m, float raise) {
    static const Material YARN = {.color = {206, 200, 176}};
    for (int i = 0; i < 2; i++) {
        push(m, V(SIDES[i] * 16, 33, 0));
        ball(m, &TEAL_PAINT, ORIGIN, 4.2f);
        turn(m, X, -raise);
        Vec3 elbow = V(SIDES[i] * 6, -8, 0);
        Vec3 hand = elbow + V(SIDES[i] * 2, -2, 11);
        limb(m, &STEEL, ORIGIN, elbow, 1.8f, 1.8f);
        ball(m, &CHARCOAL, elbow, 2.6f);
        limb(m, &WHITE_PLASTIC, elbow, hand, 2, 2.8f);
        for (int jaw = 0; jaw < 2; jaw++)
            strand(m, &CHARCOAL,
                   CURVE(hand, hand + V(SIDES[jaw] * 5, 0, 3), hand + V(SIDES[jaw] * 4, 0, 7),
                         hand + V(SIDES[jaw], 0, 8)),
                   V(1.4f, 1.2f, 0.8f));
        if (i == 0) {
            move(m, hand + V(0, 0, 5));
            turn(m, X, raise * 1.2f);
            limb(m, &CEDAR, V(0, -12, 0), V(0, 28, 0), 1, 1);
            for (int k = 0; k < 10; k++) {
                float angle = spoke(k, 10);
                strand(m, &YARN,
                       CURVE(V(0, 27, 0), around(angle, 4, 35), around(angle, 6, 30),
                             around(angle, 6, 22 + 2 * scatter(k, 1))),
                       V(1.3f, 1.3f, 1));
            }
        }
        pop(m);
    }
}

static void sweeper(Model *m, int row) {
    static const Material WATER = {.color = {60, 140, 220}, .gloss = 0.9f};
    static const struct {
        float lean, roll, raise, nod, neck;
    } POSES[SHEET_ROWS] = {
        {.lean = 2, .raise = 5},
        {.lean = 3, .roll = 2, .raise = 12, .nod = 2, .neck = 1},
        {.lean = 2, .raise = 5},
        {.lean = 3, .roll = -2, .raise = -2, .nod = 2, .neck = 1},
        {.lean = -10, .raise = 70, .nod = -8, .neck = 5},
        {.lean = 14, .raise = 45, .nod = 4, .neck = 3},
        {.lean = -14, .roll = 6, .raise = 90, .nod = -20, .neck = 6},
        {.lean = -6, .roll = 16, .raise = 110, .nod = -25, .neck = 13},
        {.lean = 6, .roll = 42, .raise = 20, .nod = 25, .neck = 6},
        {.roll = 84, .raise = -20, .nod = 30, .neck = 2},
    };
    float tipped = sine(POSES[row].roll);
    if (row == ROW_HURT || row == ROW_STAGGER) sparks(m, &FIRE_CORE, V(0, 50, 0), 30, 0.9f, 9);
    if (row == ROW_DOWN) egg(m, &WATER, ORIGIN, V(30, 1, 26));
    move(m, V(28 * tipped * tipped, 18 * fabsf(tipped), 0));
    turn(m, Z, POSES[row].roll);
    turn(m, X, POSES[row].lean);
    for (int i = 0; i < 2; i++) {
        brush(m, V(SIDES[i] * 13, 0, 15), SIDES[i] * 8.2f * (float)row);
        rod(m, &RUBBER, V(SIDES[i] * 14, 7, -6), V(SIDES[i] * 20.5f, 7, -6), 7, 6.6f);
        ball(m, &STEEL, V(SIDES[i] * 19, 7, -6), 3);
        limb(m, &WATER, V(SIDES[i] * 5.5f, 20, -16), V(SIDES[i] * 5.5f, 37, -15), 5, 5);
        ring(m, &STEEL, V(SIDES[i] * 5.5f, 29, -15.5f), Y, 4.8f, 0.9f);
    }
    rod(m, &HAZARD, V(0, 5, 0), V(0, 12, 0), 18.6f, 18.6f);
    curved(m, lathe(m, &WHITE_PLASTIC, ORIGIN, 0,
                    OUTLINE({0, 10}, {18.5f, 10}, {17.5f, 22}, {14, 41}, {0, 41})));
    coat(box(m, &TEAL_PAINT, V(0, 16, 0), V(20, 2.2f, 20), 0));
    hollow(box(m, &CHARCOAL, V(0, 27, 17), V(7, 5, 3.6f), 2), 0.4f);
    for (int i = 0; i < 3; i++)
        box(m, row >= ROW_FALL ? &RUBBER : &GREEN_LIGHT, V(3.8f * (float)(i - 1), 27, 13.6f),
            V(1.1f, 2.6f, 0.8f), 0.4f);
    sweeper_arms(m, POSES[row].raise);
    rod(m, &CHARCOAL, V(0, 38, 0), V(0, 46 + POSES[row].neck, 0), 3.4f, 3.4f);
    move(m, V(0, 43 + POSES[row].neck, 1));
    turn(m, X, POSES[row].nod);
    if (row < ROW_WIND_UP) turn(m, Y, 9 * sine(cycle(row)));
    sweeper_head(m, row);
}

static void rotor(Model *m, float angle, float spin) {
    Vec3 hub = around(angle, 24, 17);
    strand(m, &CHARCOAL,
           CURVE(around(angle, 6, 8), around(angle, 12, 15), around(angle, 18, 13), hub - V(0, 3, 0)),
           V(2.4f, 1.7f, 1.7f));
    rod(m, &STEEL, hub - V(0, 5, 0), hub + V(0, 1.5f, 0), 2.4f, 1.8f);
    ring(m, &WHITE_PLASTIC, hub, Y, 10, 1.3f);
    limb(m, &RUBBER, hub + around(spin, 8.6f, 2), hub + around(spin, -8.6f, 2), 0.9f, 0.9f);
}

// A dish that opens along +Y, with a microphone at its focus.
static void ear(Model *m, const Material *light) {
    static const Material LINING = {.color = {226, 112, 40}, .gloss = 0.3f};
    rod(m, &CHARCOAL, V(0, -8, 0), V(0, 1, 0), 2.6f, 2.6f);
    rod(m, &WHITE_PLASTIC, ORIGIN, V(0, 6, 0), 4, 11.5f);
    hollow(egg(m, &LINING, V(0, 7, 0), V(10.4f, 5, 10.4f)), 0);
    limb(m, &STEEL, ORIGIN, V(0, 9, 0), 0.8f, 0.6f);
    ball(m, light, V(0, 10, 0), 1.6f);
}

static void drone(Model *m, int row) {
    static const struct {
        float height, lean, roll, ears;
    } POSES[SHEET_ROWS] = {
        {.height = 52, .lean = 9, .ears = 38},
        {.height = 54, .lean = 10, .roll = 3, .ears = 50},
        {.height = 52, .lean = 9, .ears = 38},
        {.height = 50, .lean = 10, .roll = -3, .ears = 26},
        {.height = 58, .lean = -8, .ears = 70},
        {.height = 48, .lean = 18, .ears = 78},
        {.height = 56, .lean = -22, .roll = 14, .ears = 5},
        {.height = 46, .lean = -10, .roll = -32},
        {.height = 30, .lean = 25, .roll = 40, .ears = -10},
        {.height = 11, .lean = 32, .roll = -16, .ears = -20},
    };
    const Material *light = eye_light(row, &EMBERS);
    move(m, V(0, POSES[row].height, 0));
    if (row >= ROW_HURT && row < ROW_DOWN) sparks(m, &FIRE_CORE, ORIGIN, 32, 0.9f, row);
    turn(m, Z, POSES[row].roll);
    turn(m, X, POSES[row].lean);
    egg(m, &WHITE_PLASTIC, ORIGIN, V(14, 13, 14));
    coat(box(m, &CHARCOAL, V(0, -11, 0), V(16, 7, 16), 0));
    coat(box(m, &HAZARD, V(0, -3, -6), V(16, 2, 10), 0));
    hollow(ball(m, &RUBBER, V(0, 0, 14), 8.6f), 0.6f);
    ring(m, &STEEL, V(0, 0, 11), Z, 7.8f, 1.2f);
    ball(m, light, V(0, 0, 8), 6.4f);
    egg(m, row >= ROW_FALL ? &VOID : &WHITE_LIGHT, V(0, 0, 13.8f), V(2, 2, 1));
    limb(m, &STEEL, V(0, 12, -3), V(0, 28, -7), 0.8f, 0.5f);
    ball(m, row % 2 ? &CHARCOAL : &RED_LIGHT, V(0, 28, -7), 1.7f);
    for (int i = 0; i < 4; i++) rotor(m, spoke(i, 4) + 45, 45 * (float)(row + i));
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        Vec3 prong = V(side * 5, -21, row == ROW_STRIKE ? 15 : 6);
        strand(m, &STEEL, CURVE(V(side * 5, -10, 0), V(side * 11, -16, -2), V(side * 9, -21, 2), prong),
               V(1.4f, 1.1f, 0.6f));
        if (light == &RED_LIGHT) sparks(m, &CYAN_LIGHT, prong, row == ROW_STRIKE ? 11 : 5, 0.9f, 6);
        push(m, V(side * 19, -2, 0));
        turn(m, Y, side * -POSES[row].ears);
        turn(m, Z, side * -90);
        ear(m, light);
        pop(m);
    }
}

const SpriteDef ROBOTS[] = {
    {"campus/sweeper", sweeper, FRAMING_SHEET, .side = 256, .pitch = 8, .footprint = 14},
    {"campus/drone", drone, FRAMING_SHEET, .side = 256, .pitch = 5, .footprint = 14},
    {0},
};

// The figures that walk upright: the night warden and the wanderer.
#include "sprite_defs.h"

// Joint angles. Of each pair the first is the figure's right, which holds the torch.
typedef struct {
    float hips, lean, nod;
    float thigh[2], knee[2];
    float shoulder[2], spread[2], elbow[2];
} Stance;

static const Stance WARDEN_STANCES[SHEET_ROWS] = {
    {.hips = 38.5f,
     .lean = 4,
     .thigh = {28, -20},
     .knee = {6, 22},
     .shoulder = {14, 28},
     .spread = {12, 10},
     .elbow = {68, 30}},
    {.hips = 40.5f,
     .lean = 2,
     .thigh = {-2, 30},
     .knee = {4, 72},
     .shoulder = {20, 0},
     .spread = {12, 10},
     .elbow = {66, 18}},
    {.hips = 38.5f,
     .lean = 4,
     .thigh = {-20, 28},
     .knee = {22, 6},
     .shoulder = {26, -28},
     .spread = {12, 10},
     .elbow = {60, 12}},
    {.hips = 40.5f,
     .lean = 2,
     .thigh = {30, -2},
     .knee = {72, 4},
     .shoulder = {20, 0},
     .spread = {12, 10},
     .elbow = {66, 18}},
    [ROW_WIND_UP] = {.hips = 39,
                     .lean = -4,
                     .nod = -4,
                     .thigh = {-12, 20},
                     .knee = {14, 16},
                     .shoulder = {70, 125},
                     .spread = {25, 35},
                     .elbow = {25, 40}},
    [ROW_STRIKE] = {.hips = 35,
                    .lean = 20,
                    .nod = -16,
                    .thigh = {-22, 52},
                    .knee = {20, 52},
                    .shoulder = {72, 112},
                    .spread = {38, 14},
                    .elbow = {35, 5}},
    [ROW_HURT] = {.hips = 38.5f,
                  .lean = -16,
                  .nod = -14,
                  .thigh = {22, -6},
                  .knee = {16, 26},
                  .shoulder = {30, 95},
                  .spread = {50, 20},
                  .elbow = {80, 105}},
    [ROW_STAGGER] = {.hips = 32,
                     .lean = -18,
                     .nod = -16,
                     .thigh = {52, 26},
                     .knee = {62, 70},
                     .shoulder = {60, 40},
                     .spread = {65, 60},
                     .elbow = {40, 30}},
    [ROW_FALL] = {.hips = 17,
                  .lean = -14,
                  .nod = 12,
                  .thigh = {98, 84},
                  .knee = {70, 46},
                  .shoulder = {10, -10},
                  .spread = {45, 45},
                  .elbow = {25, 25}},
    [ROW_DOWN] = {.hips = 6,
                  .lean = 12,
                  .nod = 34,
                  .thigh = {88, 112},
                  .knee = {0, 58},
                  .shoulder = {6, 12},
                  .spread = {18, 16},
                  .elbow = {28, 30}},
};

static const Material UNIFORM = {.color = {52, 92, 204}, .edge = {10, 16, 30}};
static const Material TROUSERS = {.color = {44, 60, 124}, .edge = {10, 14, 26}};

static void warden_leg(Model *m, const Stance *stance, int i) {
    push(m, V(SIDES[i] * 5, 0, 0));
    turn(m, Z, SIDES[i] * 3);
    turn(m, Y, SIDES[i] * (stance->hips < 20 ? 24.0f : 5.0f));
    turn(m, X, -stance->thigh[i]);
    limb(m, &TROUSERS, ORIGIN, V(0, -18, 0), 5.6f, 4.4f);
    move(m, V(0, -18, 0));
    turn(m, X, stance->knee[i]);
    blend(limb(m, &TROUSERS, ORIGIN, V(0, -14, 0), 4.4f, 3.7f), 0);
    move(m, V(0, -18, 0));
    rod(m, &RUBBER, V(0, 4, 0), V(0, -2, 0), 3.6f, 3.5f);
    blend(box(m, &RUBBER, V(0, -2, 2.6f), V(3.6f, 2.5f, 6.6f), 2.2f), 1);
    pop(m);
}

// Points along -Y.
static void torch(Model *m, bool lit) {
    rod(m, &RUBBER, V(0, 4, 0), V(0, -6, 0), 1.7f, 1.7f);
    rod(m, &STEEL, V(0, -5, 0), V(0, -10, 0), 2, 4.2f);
    if (!lit) return;
    egg(m, &WHITE_LIGHT, V(0, -10.5f, 0), V(4.4f, 2.8f, 4.4f));
    lamp(m, V(0, -17, 0), V(190, 170, 110), 38);
}

static void warden_arm(Model *m, const Stance *stance, int i, int row) {
    push(m, V(SIDES[i] * 11.6f, 23, 0));
    box(m, &GOLD, V(SIDES[i] * -0.8f, 4.2f, 0), V(2.8f, 0.6f, 1.7f), 0.5f);
    turn(m, X, -stance->shoulder[i]);
    turn(m, Z, SIDES[i] * stance->spread[i]);
    limb(m, &UNIFORM, ORIGIN, V(0, -12, 0), 4.5f, 3.7f);
    move(m, V(0, -12, 0));
    turn(m, X, -stance->elbow[i]);
    blend(limb(m, &UNIFORM, ORIGIN, V(0, -9, 0), 3.7f, 3.1f), 0);
    move(m, V(0, -13.4f, 0));
    egg(m, &SKIN, ORIGIN, V(2.8f, 3.2f, 2.8f));
    if (i == 0 && row < ROW_FALL) torch(m, true);
    if (i == 1 && (row == ROW_WIND_UP || row == ROW_STRIKE))
        for (int finger = 0; finger < 5; finger++)
            limb(m, &SKIN, ORIGIN, dial(120 + 30 * (float)finger, 5.6f) + V(0, 0, 2), 1.2f, 0.85f);
    pop(m);
}

static void warden_head(Model *m, int row) {
    static const Material HAIR = {.color = {168, 166, 168}};
    egg(m, &SKIN, V(0, 6, 0.5f), V(5.6f, 6.8f, 5.8f));
    blend(box(m, &SKIN, V(0, 2.6f, 1.8f), V(4.2f, 2.8f, 4), 2.6f), 1);
    blend(limb(m, &SKIN, V(0, 6.6f, 6), V(0, 4.9f, 7), 0.8f, 1.3f), 0.5f);
    coat(box(m, &HAIR, V(0, 8, -4.4f), V(8, 5, 3.4f), 1));
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        egg(m, &SKIN, V(side * 5.7f, 5.6f, 0.4f), V(1, 1.8f, 1.2f));
        limb(m, &HAIR, V(side * 0.8f, 3.4f, 6.4f), V(side * 3.4f, 2.2f, 5.6f), 1.3f, 0.9f);
        limb(m, &HAIR, V(side * 1.2f, 7.9f, 6), V(side * 4, 8.7f, 4.8f), 0.6f, 0.7f);
        egg(m, &VOID, V(side * 2.4f, 6.9f, 5.5f), V(1.1f, row >= ROW_HURT ? 0.4f : 0.9f, 0.8f));
    }
    push(m, V(0, row == ROW_HURT || row == ROW_STAGGER ? 12.5f : 9.6f, 0.3f));
    turn(m, X, -7);
    rod(m, &RUBBER, V(0, -0.6f, 0), V(0, 2, 0), 6, 6.1f);
    curved(m, lathe(m, &UNIFORM, ORIGIN, 0, OUTLINE({0, 1}, {5.6f, 1}, {9.6f, 4.6f}, {6, 6}, {0, 6})));
    egg(m, &GOLD, V(0, 2.8f, 7.2f), V(1.7f, 1.9f, 1));
    turn(m, X, 17);
    egg(m, &RUBBER, V(0, 0.6f, 5), V(5.6f, 0.8f, 5.6f));
    pop(m);
}

static void warden_torso(Model *m) {
    static const Material VEST = {.color = {240, 236, 30}};
    static const Material REFLECTOR = {.color = {226, 240, 244}, .edge = {200, 224, 242}, .glows = true};
    box(m, &UNIFORM, V(0, 19, 0), V(10.4f, 8.4f, 6.4f), 5.4f);
    blend(egg(m, &UNIFORM, V(0, 9.5f, 1), V(9.8f, 10.5f, 8.2f)), 3);
    coat(box(m, &VEST, V(0, 17, 0), V(8.8f, 12, 12), 0));
    coat(box(m, &VEST, V(0, 10.5f, 0), V(12, 5.5f, 12), 0));
    coat(box(m, &REFLECTOR, V(0, 11, 0), V(12, 1, 12), 0));
    for (int i = 0; i < 2; i++) coat(box(m, &REFLECTOR, V(SIDES[i] * 5.4f, 20, 0), V(0.9f, 9, 12), 0));
    coat(plate(m, &UNIFORM, V(0, 0, 7), 5, 0,
               OUTLINE({-0.6f, 0}, {0.6f, 0}, {0.6f, 16}, {4.4f, 29}, {-4.4f, 29}, {-0.6f, 16})));
    box(m, &TROUSERS, V(0, 0.5f, 0), V(9.6f, 4.4f, 6.4f), 4);
    box(m, &RUBBER, V(0, 3.6f, 0.6f), V(9.8f, 1.5f, 7.6f), 1.5f);
    box(m, &GOLD, V(0, 3.6f, 8.2f), V(1.8f, 1.4f, 0.6f), 0.4f);
    box(m, &RUBBER, V(10.6f, 2, 2), V(1.5f, 3.2f, 2), 0.8f);
    ring(m, &GOLD, V(-10.4f, 0, 2), X, 2, 0.6f);
    ring(m, &UNIFORM, V(0, 27.4f, 0), Y, 3.8f, 1.6f);
}

// Nobody is hurt: a defeated warden sits down and dozes off.
static void warden(Model *m, int row) {
    const Stance *stance = &WARDEN_STANCES[row];
    if (row >= ROW_FALL) {
        push(m, V(-22, row == ROW_FALL ? 22 : 4, 0));
        turn(m, Z, row == ROW_FALL ? -130 : -85);
        turn(m, X, -40);
        torch(m, row == ROW_FALL);
        pop(m);
    }
    move(m, V(0, stance->hips, row >= ROW_FALL ? -10 : 0));
    for (int i = 0; i < 2; i++) warden_leg(m, stance, i);
    turn(m, X, stance->lean);
    if (row < ROW_WIND_UP) turn(m, Z, 2 * sine(cycle(row)));
    warden_torso(m);
    for (int i = 0; i < 2; i++) warden_arm(m, stance, i, row);
    move(m, V(0, 28.4f, 0.8f));
    turn(m, X, stance->nod);
    zoom(m, 1.14f);
    warden_head(m, row);
}

static float folds(Vec3 p) {
    return sine(bearing(p) * 9 + 110 * turbulence(p * 0.07f));
}

static float toward_hem(Vec3 p) {
    return smoothstep(32, -2, p[Y]);
}

static const Material HEM = {.color = {96, 214, 214}, .edge = {30, 90, 110}};
static const Material SHROUD = {.color = {78, 96, 142}, .edge = {16, 84, 100}, .mottle = 0.05f};
static const Material ROBE = {
    .color = {62, 78, 124}, .edge = {16, 84, 100}, .pattern = toward_hem, .inlay = &HEM};

// Long tatters that hang from the waist, trail behind and ripple. On the floor they spread.
static void wanderer_robe(Model *m, float waist, float phase) {
    enum { TATTERS = 13 };
    float slump = 1 - waist / 50;
    limb(m, &ROBE, V(0, waist, 0), V(0, waist * 0.45f, -1), 7.5f, 9.5f * (1 - slump * slump));
    for (int i = 0; i < TATTERS; i++) {
        float angle = spoke(i, TATTERS);
        float ripple = sine(phase + angle * 2);
        Vec3 trail = V(2.5f * sine(phase), 0, -7) * (1 - slump);
        Vec3 tip = around(angle + 10 * ripple, 15 + 2.5f * ripple + 13 * slump,
                          (2.5f + 3 * scatter(i, 1)) * (1 - slump));
        strand(m, &ROBE,
               CURVE(around(angle, 5, waist), around(angle, 10, waist * 0.6f),
                     around(angle, 11 + 8 * slump, waist * 0.22f), tip + trail),
               V(2.6f, 4, 0.3f));
    }
}

static void wanderer_arm(Model *m, float side, float raise, float spread) {
    static const Material BONE = {.color = {200, 226, 226}, .edge = {0, 40, 50}};
    push(m, V(side * 9.5f, 13, 0));
    turn(m, X, -raise);
    turn(m, Z, side * spread);
    limb(m, &SHROUD, ORIGIN, V(0, -12, 0), 3.8f, 3.6f);
    move(m, V(0, -12, 0));
    turn(m, X, -35);
    blend(rod(m, &SHROUD, ORIGIN, V(0, -12, -1.5f), 3.6f, 5.4f), 1);
    blend(limb(m, &SHROUD, V(0, -8, -3), V(0, -13, -13), 3.2f, 0.4f), 2);
    hollow(ball(m, &VOID, V(0, -13, -1), 4), 0.5f);
    limb(m, &BONE, V(0, -9, 0), V(0, -15, 0), 1.2f, 1.8f);
    for (int i = 0; i < 4; i++) {
        float fan = (float)i * 2.4f - 3.6f;
        strand(m, &BONE,
               CURVE(V(0, -15, 0), V(fan, -19, 1.5f), V(fan * 1.3f, -22, 0), V(fan * 1.2f, -24, -3)),
               V(0.9f, 0.75f, 0.3f));
    }
    pop(m);
}

static void wanderer_hood(Model *m, float eyes, bool howls) {
    egg(m, &SHROUD, V(0, 7, 1), V(8.6f, 10, 9));
    blend(limb(m, &SHROUD, V(0, 11, 0), V(0, 18, -6), 5.6f, 1.6f), 3);
    blend(limb(m, &SHROUD, V(0, 18, -6), V(0, 11, -14), 1.8f, 0.4f), 1);
    hollow(curved(m, plate(m, &VOID, V(0, 0, 10), 6, 0.5f,
                           OUTLINE({0, -3}, {7.4f, 3}, {4.6f, 11}, {0, 15.5f}, {-4.6f, 11}, {-7.4f, 3}))),
           0.8f);
    if (eyes <= 0) return;
    for (int i = 0; i < 2; i++)
        limb(m, &CYAN_LIGHT, V(SIDES[i] * 2, 6.2f, 6), V(SIDES[i] * 3.7f, 7.4f, 5.6f), 1.25f * eyes,
             0.9f * eyes);
    if (howls) egg(m, &CYAN_LIGHT, V(0, 1.8f, 5.4f), V(1.3f, 2.1f, 1));
}

static void wanderer(Model *m, int row) {
    static const Material CAPE = {
        .color = {78, 96, 142}, .edge = {16, 84, 100}, .relief = folds, .depth = 0.7f};
    static const struct {
        float waist, lean, raise, spread, eyes;
    } POSES[SHEET_ROWS] = {
        {48, 9, 22, 12, 1},      {49.5f, 8, 26, 14, 1},  {48, 9, 30, 12, 1},      {46.5f, 10, 26, 10, 1},
        {50, -8, 105, 40, 1.3f}, {45, 26, 88, 18, 1.4f}, {48, -22, 50, 55, 0.6f}, {42, -14, 120, 35, 1.3f},
        {22, 26, 10, 35, 0.7f},  {7, 0, 0, 0, 0},
    };
    wanderer_robe(m, POSES[row].waist, cycle(row));
    if (row == ROW_DOWN) { // an empty cloak
        turn(m, Z, 20);
        move(m, V(3, 7, 3));
        wanderer_hood(m, 0, false);
        return;
    }
    move(m, V(0, POSES[row].waist, 0));
    turn(m, X, POSES[row].lean);
    limb(m, &SHROUD, ORIGIN, V(0, 10, 0), 7, 8);
    ring(m, &CHARCOAL, V(0, -1, 0), Y, 7.6f, 1.1f);
    curved(m, lathe(m, &CAPE, ORIGIN, 0, OUTLINE({0, 8}, {14, 5}, {12, 15}, {4, 20}, {0, 20})));
    ball(m, &CYAN_LIGHT, V(0, 14, 11), 1.3f);
    for (int i = 0; i < 2; i++)
        wanderer_arm(m, SIDES[i], POSES[row].raise + SIDES[i] * 10 * cosine(cycle(row)), POSES[row].spread);
    move(m, V(0, 19, 2));
    turn(m, X, -POSES[row].lean * 0.5f);
    wanderer_hood(m, POSES[row].eyes, row >= ROW_WIND_UP && row <= ROW_STAGGER);
}

const SpriteDef PEOPLE[] = {
    {"campus/warden", warden, FRAMING_SHEET, .side = 256, .pitch = 2, .footprint = 14},
    {"common/wanderer", wanderer, FRAMING_SHEET, .side = 256, .pitch = 4, .footprint = 14},
    {0},
};

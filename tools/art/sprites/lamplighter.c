// The figure of a player in a game of several: a young lamplighter in a coat and a bobble hat.
// The engine replaces green with the player's colour: as much as it exceeds the mean of red and blue. So
// every other material keeps at or below that mean.
#include "sprite_defs.h"

static const Material DYED = {.color = {0, 228, 0}};
static const Material DARK_DYED = {.color = {0, 150, 0}};
static const Material WOOL = {.color = {250, 232, 214}};
static const Material FACE = {.color = {226, 160, 116}};
static const Material BLUSH = {.color = {236, 122, 100}};
static const Material HAIR = {.color = {84, 50, 36}};
static const Material LEATHER = {.color = {150, 92, 52}, .gloss = 0.3f};
static const Material LEGGINGS = {.color = {62, 66, 96}};
static const Material BRONZE = {.color = {236, 156, 70}, .gloss = 0.7f};
static const Material GLASS = {.color = {255, 234, 196}, .edge = {255, 176, 90}, .glows = true};

typedef enum { LOOK_GLAD, LOOK_KEEN, LOOK_WINCING, LOOK_CALLING } Look;

// Joint angles. Of each pair the first is the figure's right, which carries the lantern.
typedef struct {
    float hips, lean, nod, tilt;
    float thigh[2], knee[2];
    float shoulder[2], spread[2], elbow[2];
    Look look;
} Posture;

// The row of an enemy's wind-up is for standing. In the last two it sits on the floor, and waves for help.
// clang-format off
static const Posture POSTURES[SHEET_ROWS] = {
    {.hips = 24, .lean = 8, .nod = -6, .tilt = 3, .thigh = {38, -28}, .knee = {8, 38},
     .shoulder = {20, 42}, .spread = {24, 20}, .elbow = {62, 50}},
    {.hips = 27, .lean = 6, .nod = -5, .thigh = {-4, 40}, .knee = {6, 90},
     .shoulder = {28, 0}, .spread = {24, 22}, .elbow = {62, 35}},
    {.hips = 24, .lean = 8, .nod = -6, .tilt = -3, .thigh = {-28, 38}, .knee = {38, 8},
     .shoulder = {38, -42}, .spread = {24, 20}, .elbow = {58, 25}},
    {.hips = 27, .lean = 6, .nod = -5, .thigh = {40, -4}, .knee = {90, 6},
     .shoulder = {28, 0}, .spread = {24, 22}, .elbow = {62, 35}},
    [ROW_WIND_UP] = {.hips = 25.5f, .nod = -3, .thigh = {3, -3},
                     .shoulder = {24, 0}, .spread = {26, 20}, .elbow = {66, 18}},
    [ROW_STRIKE] = {.hips = 24, .lean = 5, .nod = -3, .thigh = {26, -20}, .knee = {22, 14},
                    .shoulder = {96, -30}, .spread = {14, 34}, .elbow = {8, 50}, .look = LOOK_KEEN},
    [ROW_HURT] = {.hips = 25, .lean = -14, .nod = -8, .tilt = 8, .thigh = {34, -4}, .knee = {30, 14},
                  .shoulder = {36, 50}, .spread = {54, 54}, .elbow = {56, 80}, .look = LOOK_WINCING},
    [ROW_STAGGER] = {.hips = 18, .lean = -18, .nod = 2, .tilt = -10, .thigh = {74, 52}, .knee = {40, 64},
                     .shoulder = {30, 30}, .spread = {96, 104}, .elbow = {30, 30}, .look = LOOK_WINCING},
    [ROW_FALL] = {.hips = 6, .lean = 4, .nod = 12, .tilt = 12, .thigh = {88, 88},
                  .shoulder = {4, 4}, .spread = {32, 32}, .elbow = {16, 16}, .look = LOOK_WINCING},
    [ROW_DOWN] = {.hips = 6, .lean = -2, .nod = -8, .tilt = 9, .thigh = {88, 88},
                  .shoulder = {4, 10}, .spread = {32, 128}, .elbow = {16, 20}, .look = LOOK_CALLING},
};
// clang-format on

static void leg(Model *m, const Posture *posture, int i) {
    push(m, V(SIDES[i] * 5.8f, 0, 0));
    turn(m, Y, SIDES[i] * (posture->hips < 20 ? 32.0f : 7.0f));
    turn(m, X, -posture->thigh[i]);
    limb(m, &LEGGINGS, ORIGIN, V(0, -11, 0), 5, 4);
    move(m, V(0, -11, 0));
    turn(m, X, posture->knee[i]);
    blend(limb(m, &LEGGINGS, ORIGIN, V(0, -5, 0), 4, 3.8f), 0);
    ring(m, &WOOL, V(0, -4, 0), Y, 3.6f, 1.6f);
    rod(m, &LEATHER, V(0, -4.5f, 0), V(0, -12, 0), 4.6f, 4.3f);
    blend(box(m, &LEATHER, V(0, -11.3f, 2.4f), V(4.6f, 3.2f, 7.2f), 3), 1);
    coat(box(m, &HAIR, V(0, -14.4f, 2), V(7, 1.3f, 10), 0));
    pop(m);
}

// It hangs from the origin.
static void lantern(Model *m) {
    ring(m, &BRONZE, V(0, -2, 0), X, 2.6f, 0.7f);
    rod(m, &BRONZE, V(0, -4, 0), V(0, -7.5f, 0), 1.6f, 5.4f);
    egg(m, &GLASS, V(0, -11.5f, 0), V(5, 5.6f, 5));
    rod(m, &BRONZE, V(0, -15.6f, 0), V(0, -17.6f, 0), 3.8f, 4.8f);
}

static void arm(Model *m, const Posture *posture, int i, int row) {
    push(m, V(SIDES[i] * 11, 20, 0));
    turn(m, X, -posture->shoulder[i]);
    turn(m, Z, SIDES[i] * posture->spread[i]);
    limb(m, &DYED, ORIGIN, V(0, -9, 0), 4.6f, 4.1f);
    move(m, V(0, -9, 0));
    turn(m, X, -posture->elbow[i]);
    blend(limb(m, &DYED, ORIGIN, V(0, -6, 0), 4.1f, 4), 0);
    ring(m, &WOOL, V(0, -8, 0), Y, 3, 1.5f);
    move(m, V(0, -11.6f, 0));
    egg(m, &FACE, ORIGIN, V(3.2f, 3.6f, 3.2f));
    if (i == 0 && row < ROW_FALL) {
        // Undoes the arm's turns, so that the lantern hangs straight down.
        turn(m, X, posture->elbow[i]);
        turn(m, Z, -SIDES[i] * posture->spread[i]);
        turn(m, X, posture->shoulder[i] - posture->lean);
        lantern(m);
        if (row == ROW_STRIKE) sparks(m, &GLASS, V(0, -11, 5), 17, 1.5f, 9);
        if (row == ROW_STRIKE) ball(m, &WHITE_LIGHT, V(0, -11.5f, 4), 7);
    }
    pop(m);
}

static void torso(Model *m) {
    curved(m, lathe(m, &DYED, ORIGIN, 0, OUTLINE({0, -4}, {14, -4}, {15, -2}, {12, 12}, {11, 24}, {0, 26})));
    coat(box(m, &DARK_DYED, V(0, -3.4f, 0), V(20, 1.8f, 20), 0));
    coat(box(m, &DARK_DYED, V(0, 10, 12), V(0.6f, 16, 8), 0));
    for (int i = 0; i < 2; i++)
        limb(m, &BRONZE, V(-2, 5 + 7 * (float)i, 13.6f - 1.4f * (float)i),
             V(2, 5 + 7 * (float)i, 13.6f - 1.4f * (float)i), 1.2f, 1.2f);
    // A satchel on its back, small enough to leave the colour showing.
    box(m, &LEATHER, V(0, 11, -13), V(6.6f, 6.4f, 3.6f), 2.6f);
    box(m, &HAIR, V(0, 14.6f, -13.6f), V(7, 3.2f, 3.8f), 2.4f);
    ball(m, &BRONZE, V(0, 11.6f, -17.2f), 1.4f);
}

// Its end flies behind a walker.
static void scarf(Model *m, int row) {
    float flight = row < ROW_WIND_UP ? 1 : 0, flutter = 3 * flight * sine(cycle(row));
    ring(m, &WOOL, V(0, 25, 0.5f), Y, 7.4f, 3.4f);
    Vec3 end = between(V(9, 11, 10.6f), V(11, 27 + flutter, -22), flight);
    Vec3 knot = between(V(6.5f, 24, 8), V(7, 25, -6), flight);
    strand(m, &WOOL,
           CURVE(knot, between(knot, end, 0.3f) + V(1, flutter, 1),
                 between(knot, end, 0.7f) - V(0, flutter, 0), end),
           V(2.4f, 2.4f, 2.8f));
}

static void eye(Model *m, float side, Look look) {
    push(m, V(0, 11, 0));
    turn(m, Y, side * 24);
    move(m, V(0, 0, 12.1f));
    if (look == LOOK_WINCING) {
        for (int i = 0; i < 2; i++)
            limb(m, &VOID, V(-side * 1.6f, 0, 0.4f), V(side * 1.8f, SIDES[i] * 1.6f, 0), 0.65f, 0.65f);
    } else {
        egg(m, &VOID, ORIGIN, V(1.9f, look == LOOK_KEEN ? 1.9f : 2.7f, 1));
        ball(m, &WHITE_LIGHT, V(-0.5f, 0.9f, 0.6f), 0.7f);
    }
    pop(m);
}

static void head(Model *m, Look look) {
    egg(m, &FACE, V(0, 11.5f, 0), V(13.4f, 12, 12.4f));
    for (int i = 0; i < 2; i++) coat(ball(m, &BLUSH, V(SIDES[i] * 8.2f, 6.8f, 8.8f), 2.4f));
    coat(box(m, &HAIR, V(0, 14, -9), V(16, 11, 8), 4));
    if (look == LOOK_GLAD)
        strand(m, &HAIR, CURVE(V(-3, 6, 10.9f), V(-1.5f, 4, 10.4f), V(1.5f, 4, 10.4f), V(3, 6, 10.9f)),
               V(0.55f, 0.7f, 0.55f));
    else
        egg(m, &HAIR, V(0, 5, 10.2f), look == LOOK_CALLING ? V(2.2f, 2.2f, 1.2f) : V(2.2f, 1, 1));
    ball(m, &BLUSH, V(0, 8.4f, 11.8f), 1.3f);
    for (int i = 0; i < 2; i++) {
        eye(m, SIDES[i], look);
        egg(m, &FACE, V(SIDES[i] * 13.2f, 9.6f, 0), V(1.8f, 2.8f, 2));
    }
    move(m, V(0, 18, -1));
    turn(m, X, -13);
    for (int i = -2; i <= 2; i++) egg(m, &HAIR, around(24 * (float)i, 11, -2.2f), V(3.2f, 2.6f, 2));
    curved(m, lathe(m, &DYED, ORIGIN, 0, OUTLINE({0, 0}, {13.4f, 0}, {13, 8}, {7, 14}, {0, 14})));
    ring(m, &DARK_DYED, V(0, 1.4f, 0), Y, 11.4f, 2.7f);
    ball(m, &WOOL, V(0, 16.6f, -1), 4.6f);
}

static void lamplighter(Model *m, int row) {
    const Posture *posture = &POSTURES[row];
    if (row >= ROW_FALL) {
        push(m, V(-31, 17.6f, 0));
        lantern(m);
        pop(m);
    }
    move(m, V(0, posture->hips, row >= ROW_FALL ? -6 : 0));
    for (int i = 0; i < 2; i++) leg(m, posture, i);
    turn(m, X, posture->lean);
    torso(m);
    scarf(m, row);
    for (int i = 0; i < 2; i++) arm(m, posture, i, row);
    move(m, V(0, 26, 1));
    turn(m, X, posture->nod);
    turn(m, Z, posture->tilt);
    zoom(m, 1.08f);
    head(m, posture->look);
}

const SpriteDef PLAYERS[] = {
    {"together/lamplighter", lamplighter, FRAMING_SHEET, .side = 192, .pitch = 3, .footprint = 14},
    {0},
};

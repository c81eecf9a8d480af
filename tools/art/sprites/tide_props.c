// What stands about the harbour and the waterworks, at its true size in a frame one cell high.
#include "sprite_defs.h"

// They are duller than any creature, and only lamps glow.
static const Material NAVY_IRON = {.color = {70, 88, 124}, .gloss = 0.5f};
static const Material VERDIGRIS = {.color = {84, 166, 150}, .gloss = 0.3f};
static const Material BRONZE = {.color = {186, 146, 84}, .gloss = 0.7f};
static const Material DEAL = {.color = {172, 140, 100}};
static const Material OAK = {.color = {116, 86, 62}};
static const Material HEMP = {.color = {200, 180, 134}};
static const Material WHITEWASH = {.color = {228, 230, 226}};
static const Material RED_LEAD = {.color = {172, 66, 56}, .gloss = 0.3f};

static void coil(Model *m, Vec3 at, float radius, int turns) {
    for (int i = 0; i < turns; i++) ring(m, &HEMP, at + V(0, 2.8f * (float)i, 0), Y, radius, 1.5f);
}

static void chain(Model *m, Vec3 top, int links) {
    for (int i = 0; i < links; i++)
        ring(m, &NAVY_IRON, top - V(0, 2 + 4 * (float)i, 0), i % 2 ? X : Z, 2.2f, 0.8f);
}

static void bollard(Model *m, int frame) {
    (void)frame;
    box(m, &NAVY_IRON, V(0, 1.5f, 0), V(14, 1.5f, 14), 1);
    rod(m, &NAVY_IRON, ORIGIN, V(0, 27, 0), 9.5f, 7.5f);
    egg(m, &WHITEWASH, V(0, 28, 0), V(12.5f, 5, 12.5f));
    coil(m, V(0, 10, 0), 9.4f, 3);
    strand(m, &HEMP, CURVE(V(9, 12, 4), V(20, 10, 6), V(14, 0, 12), V(32, 1.5f, 10)), V(1.5f, 1.5f, 1.5f));
}

static void crate(Model *m, Vec3 at, float half, float angle) {
    push(m, at + V(0, half, 0));
    turn(m, Y, angle);
    box(m, &DEAL, ORIGIN, V(1, 1, 1) * (half - 1), 0);
    for (int i = -1; i <= 1; i++)
        coat(box(m, &OAK, V(0, half * 0.42f * (float)i, 0), V(half, 0.35f, half), 0));
    for (int face = 0; face < 4; face++) {
        turn(m, Y, 90);
        for (int i = 0; i < 2; i++) box(m, &OAK, V(0, SIDES[i] * (half - 2), half - 1), V(half, 2, 1), 0.2f);
        box(m, &OAK, V(half - 2, 0, half - 2), V(2, half, 2), 0.2f);
        limb(m, &OAK, V(3 - half, 3 - half, half - 1.6f), V(half - 3, half - 3, half - 1.6f), 1.7f, 1.7f);
    }
    pop(m);
}

static void crates(Model *m, int frame) {
    (void)frame;
    crate(m, V(-19, 0, 0), 17, 20);
    crate(m, V(22, 0, 0), 15, -24);
    crate(m, V(-8, 34, -2), 13, -32);
}

static float staves(Vec3 p) {
    return within(repeat(bearing(p), 24), 1.3f);
}

static void barrel(Model *m, int frame) {
    static const Material STAVES = {.color = {150, 116, 82}, .pattern = staves, .inlay = &OAK};
    (void)frame;
    curved(m, lathe(m, &STAVES, ORIGIN, 0,
                    OUTLINE({0, 0}, {14, 0}, {14.5f, 1}, {20, 21}, {14.5f, 41}, {14, 42}, {0, 42})));
    for (int i = 0; i < 4; i++)
        coat(box(m, &NAVY_IRON, V(0, 21 + SIDES[i % 2] * (i < 2 ? 8 : 17), 0), V(22, 1.7f, 22), 0));
    ring(m, &OAK, V(0, 42, 0), Y, 13.6f, 1.2f);
}

static void lobster_pot(Model *m, Vec3 at, float angle) {
    push(m, at);
    turn(m, Y, angle);
    box(m, &OAK, V(0, 1.5f, 0), V(19, 1.5f, 12), 0.5f);
    for (int i = -2; i <= 2; i++) {
        float x = 9 * (float)i, girth = i % 2 ? 0.6f : 1.3f;
        strand(m, i % 2 ? &VERDIGRIS : &DEAL, CURVE(V(x, 2, 11), V(x, 27, 11), V(x, 27, -11), V(x, 2, -11)),
               V(girth, girth, girth));
        Vec3 slat =
            curve_at(CURVE(V(0, 2, 11), V(0, 27, 11), V(0, 27, -11), V(0, 2, -11)), 0.5f + 0.2f * (float)i);
        limb(m, &VERDIGRIS, slat - V(18, 0, 0), slat + V(18, 0, 0), 0.7f, 0.7f);
    }
    egg(m, &CHARCOAL, V(0, 6, 0), V(16, 10, 7));
    pop(m);
}

static void lobster_pots(Model *m, int frame) {
    (void)frame;
    lobster_pot(m, V(-21, 0, 0), 22);
    lobster_pot(m, V(22, 0, 0), -50);
    lobster_pot(m, V(-2, 21, -2), -14);
    egg(m, &WHITEWASH, V(4, 5, 17), V(7, 5, 5));
    coat(box(m, &RED_LEAD, V(4, 5, 17), V(2, 6, 6), 0));
}

static void anchor(Model *m, int frame) {
    (void)frame;
    turn(m, Z, -9);
    limb(m, &NAVY_IRON, V(0, 3, 0), V(0, 60, 0), 3.8f, 2.6f);
    ring(m, &NAVY_IRON, V(0, 66, 0), Z, 5, 1.5f);
    box(m, &OAK, V(0, 52, 0), V(19, 2.6f, 3.6f), 1.4f);
    for (int i = 0; i < 2; i++) {
        strand(m, &NAVY_IRON,
               CURVE(V(0, 3, 0), V(SIDES[i] * 14, 3, 0), V(SIDES[i] * 24, 10, 0), V(SIDES[i] * 26, 22, 0)),
               V(4, 3.2f, 2.2f));
        plate(m, &NAVY_IRON, V(SIDES[i] * 26, 20, 0), 1, 0.8f, OUTLINE({-6, -1}, {6, -1}, {SIDES[i], 12}));
    }
    strand(m, &HEMP, CURVE(V(3, 63, 2), V(22, 40, 14), V(-22, 30, 14), V(-4, 18, -4)), V(1.3f, 1.3f, 1.3f));
}

static void buoy(Model *m, int frame) {
    (void)frame;
    turn(m, Z, 5);
    lathe(m, &RED_LEAD, ORIGIN, 0, OUTLINE({0, 0}, {15, 0}, {23, 8}, {23, 15}, {14, 24}, {0, 24}));
    coat(box(m, &WHITEWASH, V(0, 11.5f, 0), V(25, 3.5f, 25), 0));
    for (int i = 0; i < 4; i++)
        limb(m, &RED_LEAD, around(spoke(i, 4) + 35, 13, 23), around(spoke(i, 4) + 35, 5, 58), 1.4f, 1.4f);
    rod(m, &WHITEWASH, V(0, 40, 0), V(0, 49, 0), 10.4f, 8.4f);
    rod(m, &RED_LEAD, V(0, 57, 0), V(0, 60, 0), 8, 8);
    egg(m, &LAMPLIGHT, V(0, 65, 0), V(4.6f, 6, 4.6f));
    rod(m, &RED_LEAD, V(0, 69, 0), V(0, 75, 0), 6.4f, 0.5f);
}

static void boat(Model *m, int frame) {
    static const Material HULL = {.color = {72, 126, 168}};
    (void)frame;
    move(m, V(0, 22, 0));
    egg(m, &HULL, V(0, 8, 0), V(52, 28, 20));
    for (int i = 0; i < 2; i++) coat(box(m, &NAVY_IRON, V(0, -9 - 5 * (float)i, 0), V(54, 0.4f, 22), 0));
    coat(box(m, &WHITEWASH, ORIGIN, V(54, 4, 22), 0));
    hollow(box(m, &OAK, V(0, 21, 0), V(56, 20, 24), 0), 0);
    hollow(egg(m, &DEAL, V(0, 8, 0), V(48, 25, 17.4f)), 0);
    for (int i = -1; i <= 1; i++) box(m, &OAK, V(22 * (float)i, -2, 0), V(3.4f, 0.8f, i ? 15 : 17), 0.3f);
    limb(m, &OAK, V(49, -2, 0), V(51, 7, 0), 1.8f, 1.8f);
    limb(m, &DEAL, V(18, -3, -4), V(-24, 13, 6), 1.1f, 1.1f);
    limb(m, &DEAL, V(-24, 13, 6), V(-38, 18, 9), 1.4f, 3);
}

// A caged ship's lamp, 24 high, that hangs from `top`.
static void ship_lamp(Model *m, Vec3 top) {
    lathe(m, &VERDIGRIS, top, 0, OUTLINE({0, 0}, {2.4f, 0}, {4, -4}, {12, -8}, {12, -9}, {0, -9}));
    egg(m, &LAMPLIGHT, top - V(0, 13, 0), V(6.6f, 9, 6.6f));
    for (int i = 0; i < 4; i++)
        limb(m, &NAVY_IRON, top + around(spoke(i, 4) + 35, 7.4f, -9),
             top + around(spoke(i, 4) + 35, 5.4f, -21), 0.6f, 0.6f);
    rod(m, &NAVY_IRON, top - V(0, 21, 0), top - V(0, 24, 0), 6, 2);
}

static void lamp_post(Model *m, int frame) {
    (void)frame;
    lathe(m, &NAVY_IRON, ORIGIN, 0,
          OUTLINE({0, 0}, {8, 0}, {8, 3}, {5, 6}, {4.4f, 20}, {2.4f, 24}, {1.8f, 74}, {0, 74}));
    ring(m, &BRONZE, V(0, 21, 0), Y, 3.8f, 1.2f);
    limb(m, &NAVY_IRON, V(-9, 67, 0), V(9, 67, 0), 1, 1);
    ship_lamp(m, V(0, 97, 0));
    ball(m, &BRONZE, V(0, 97.6f, 0), 2);
}

static void hanging_lamp(Model *m, int frame) {
    (void)frame;
    chain(m, V(0, 100, 0), 2);
    ship_lamp(m, V(0, 92, 0));
}

static void hanging_lamp_long(Model *m, int frame) {
    (void)frame;
    chain(m, V(0, 200, 0), 19);
    ship_lamp(m, V(0, 124, 0));
}

static void hook_on(Model *m, float top, int links) {
    chain(m, V(0, top, 0), links);
    move(m, V(0, top - 4 * (float)links - 4, 0));
    rod(m, &RED_LEAD, V(0, 0, -2), V(0, 0, 2), 6, 6);
    ball(m, &BRONZE, V(0, 0, 2), 1.8f);
    strand(m, &STEEL, CURVE(V(0, -5, 0), V(1, -12, 0), V(-9, -13, 0), V(-5, -21, 0)), V(1.6f, 1.8f, 2.2f));
    strand(m, &STEEL, CURVE(V(-5, -21, 0), V(-2, -26, 0), V(8, -24, 0), V(6, -15, 0)), V(2.2f, 1.9f, 0.4f));
}

static void hook(Model *m, int frame) {
    (void)frame;
    hook_on(m, 100, 4);
}

static void hook_long(Model *m, int frame) {
    (void)frame;
    hook_on(m, 200, 23);
}

static void pump(Model *m, int frame) {
    box(m, &NAVY_IRON, V(0, 3, 0), V(31, 3, 12), 1);
    rod(m, &VERDIGRIS, V(-17, 6, 0), V(-17, 38, 0), 10, 10);
    for (int i = 0; i < 2; i++) ring(m, &BRONZE, V(-17, 10 + 27 * (float)i, 0), Y, 10, 1.6f);
    egg(m, &LAMPLIGHT, V(-17, 25, 9), V(4, 4, 2.4f));
    limb(m, &NAVY_IRON, V(0, 4, -6), V(0, 60, -6), 4, 2.4f);
    Vec3 hub = V(15, 24, 4), crank = hub + dial(cycle(frame), 7) + V(0, 0, 3),
         rock = V(17, 7 * cosine(cycle(frame)), 0);
    ring(m, &RED_LEAD, hub, Z, 15, 2.2f);
    for (int i = 0; i < 5; i++)
        limb(m, &RED_LEAD, hub, hub + dial(spoke(i, 5) + cycle(frame) / 5, 15), 1.6f, 1.1f);
    Vec3 pivot = V(0, 60, 0);
    limb(m, &VERDIGRIS, pivot - rock, pivot + rock, 2.8f, 2.8f);
    ball(m, &BRONZE, pivot + V(0, 0, 2), 3);
    limb(m, &STEEL, pivot - rock, V(-17, 36, 0), 1.4f, 1.4f);
    limb(m, &STEEL, pivot + rock + V(0, 0, 3), crank, 1.2f, 1.6f);
}

static void valve(Model *m, int frame) {
    Vec3 hub = V(0, 42, 12);
    rod(m, &VERDIGRIS, ORIGIN, V(0, 42, 0), 7, 7);
    for (int i = 0; i < 2; i++)
        rod(m, &NAVY_IRON, V(0, 20 * (float)i, 0), V(0, 3 + 20 * (float)i, 0), 11, 11);
    ball(m, &VERDIGRIS, V(0, 42, 0), 10);
    ring(m, &RED_LEAD, hub, Z, 15, 2);
    for (int i = 0; i < 5; i++)
        limb(m, &RED_LEAD, hub, hub + dial(spoke(i, 5) + cycle(frame) / 5, 19), 1.5f, 1.3f);
    ball(m, &BRONZE, hub, 3.6f);
}

static void gear(Model *m, int frame) {
    cog(m, &BRONZE, V(0, 50, 0), 44, 12, spoke(frame, 48));
    for (int i = 0; i < 2; i++) limb(m, &NAVY_IRON, V(0, 50, 9), V(SIDES[i] * 24, 3, 9), 3.4f, 4);
    box(m, &NAVY_IRON, V(0, 3, 4), V(32, 3, 11), 1);
    ball(m, &VERDIGRIS, V(0, 50, 9), 7.5f);
}

static void column_tall(Model *m, int frame) {
    (void)frame;
    rod(m, &NAVY_IRON, ORIGIN, V(0, 200, 0), 7.6f, 6.4f);
    lathe(m, &NAVY_IRON, ORIGIN, 8,
          OUTLINE({0, 0}, {14, 0}, {14, 6}, {11, 9}, {10.4f, 30}, {7, 35}, {0, 35}));
    lathe(m, &VERDIGRIS, V(0, 200, 0), 8, OUTLINE({0, 0}, {17, 0}, {17, -4}, {10, -10}, {7, -22}, {0, -22}));
    for (int i = 0; i < 3; i++) ring(m, &BRONZE, V(0, 36 + 70 * (float)i, 0), Y, 7.2f, 1.6f);
    for (int i = 0; i < 2; i++)
        strand(m, &NAVY_IRON,
               CURVE(V(SIDES[i] * 6, 160, 0), V(SIDES[i] * 9, 182, 0), V(SIDES[i] * 20, 196, 0),
                     V(SIDES[i] * 36, 199, 0)),
               V(1.8f, 1.8f, 1.8f));
}

static void fish(Model *m, int frame) {
    static const Material SCALES = {.color = {190, 208, 216}, .gloss = 0.8f};
    static const Material BACK = {.color = {74, 124, 150}, .gloss = 0.8f};
    (void)frame;
    for (int i = 0; i < 2; i++) limb(m, &HEMP, V(SIDES[i] * 28, 100, 0), V(SIDES[i] * 28, 93, 0), 0.8f, 0.8f);
    limb(m, &OAK, V(-33, 93, 0), V(33, 93, 0), 1.6f, 1.6f);
    for (int i = 0; i < 4; i++) {
        push(m, V(14 * (float)i - 21, 93, 0));
        turn(m, Z, 5 * scatter(i, 2));
        zoom(m, 0.95f + 0.15f * scatter(i, 1));
        limb(m, &HEMP, ORIGIN, V(0, -8, 0), 0.5f, 0.5f);
        plate(m, &BACK, V(0, -4, 0), 0.3f, 0.4f, OUTLINE({-4.4f, 0}, {0, -2}, {4.4f, 0}, {0, -8}));
        egg(m, &SCALES, V(0, -22, 0), V(4.8f, 13, 3));
        coat(box(m, &BACK, V(4, -22, 0), V(3, 14, 4), 0));
        coat(ball(m, &VOID, V(0, -30.5f, 2), 1.1f));
        pop(m);
    }
}

static void bell(Model *m, int frame) {
    (void)frame;
    for (int i = 0; i < 2; i++) {
        box(m, &OAK, V(SIDES[i] * 24, 39, 0), V(3, 39, 3), 0.6f);
        box(m, &NAVY_IRON, V(SIDES[i] * 24, 3, 0), V(5, 3, 9), 1);
        limb(m, &VERDIGRIS, V(0, 92, 0), V(SIDES[i] * 33, 78, 0), 3, 3);
    }
    box(m, &OAK, V(0, 75, 0), V(28, 3, 3.6f), 0.6f);
    lathe(
        m, &BRONZE, V(0, 44, 0), 0,
        OUTLINE({0, 0}, {16, 0}, {15.4f, 3}, {11.4f, 9}, {9.4f, 20}, {6.4f, 25}, {2, 26}, {2, 29}, {0, 29}));
    ball(m, &NAVY_IRON, V(0, 42, 0), 3);
    strand(m, &HEMP, CURVE(V(0, 40, 0), V(0, 32, 0), V(3, 28, 0), V(2, 20, 0)), V(1, 1, 2));
}

static void beacon(Model *m, int frame) {
    static const Material PRISM = {.color = {255, 214, 110}, .edge = {240, 160, 50}, .glows = true};
    lathe(m, &VERDIGRIS, ORIGIN, 8, OUTLINE({0, 0}, {22, 0}, {22, 4}, {12, 9}, {10, 19}, {22, 25}, {0, 25}));
    lathe(m, &BRONZE, V(0, 84, 0), 0, OUTLINE({0, 0}, {18, 0}, {12, 6}, {2, 9}, {0, 15}));
    move(m, V(0, 55, 0));
    turn(m, Y, cycle(frame) / 4);
    egg(m, &LAMPLIGHT, ORIGIN, V(23, 33, 23));
    for (int i = 0; i < 6; i++)
        ring(m, &PRISM, V(0, SIDES[i % 2] * (17 + 2.5f * (float)(i - i % 2)), 0), Y,
             20 - 1.3f * (float)(i - i % 2), 2);
    for (int i = 0; i < 4; i++) {
        turn(m, Y, 90);
        egg(m, &WHITE_LIGHT, V(0, 0, 21), V(8, 8, 5));
        ring(m, &PRISM, V(0, 0, 20.5f), Z, 11, 1.6f);
        strand(m, &BRONZE,
               CURVE(around(45, 17, -30), around(45, 28, -14), around(45, 28, 14), around(45, 16, 30)),
               V(1.4f, 1.4f, 1.4f));
    }
}

static void mast_tall(Model *m, int frame) {
    (void)frame;
    rod(m, &DEAL, ORIGIN, V(0, 198, 0), 4.6f, 1.8f);
    coil(m, V(0, 14, 0), 5.4f, 4);
    rod(m, &OAK, V(0, 142, 0), V(0, 153, 0), 8, 10);
    plate(m, &RED_LEAD, V(2, 192, 0), 0.2f, 0.3f, OUTLINE({0, 5}, {24, 0}, {0, -5}));
    for (int yard = 0; yard < 2; yard++) {
        float height = yard ? 174 : 122, half = yard ? 28 : 46;
        limb(m, &OAK, V(-half, height, 5), V(half, height, 5), 1.7f, 1.7f);
        for (int i = 0; i < 4; i++)
            egg(m, &WHITEWASH, V(half * 0.46f * ((float)i - 1.5f), height - 4, 6), V(half * 0.26f, 5, 4));
    }
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        limb(m, &HEMP, V(side * 45, 122, 3), V(0, 168, 0), 0.5f, 0.5f);
        for (int line = 0; line < 2; line++)
            limb(m, &HEMP, V(side * (28 + 14 * (float)line), 0, -6), V(side * 5, 142, -6), 0.7f, 0.7f);
        for (int rung = 1; rung < 11; rung++) {
            float up = (float)rung / 13;
            limb(m, &HEMP, V(side * (28 - 23 * up), 142 * up, -6), V(side * (42 - 37 * up), 142 * up, -6),
                 0.5f, 0.5f);
        }
    }
}

static void pilot(Model *m, int frame) {
    static const Material COAT = {.color = {44, 110, 170}};
    static const Material FACE = {.color = {240, 172, 132}};
    (void)frame;
    for (int i = 0; i < 2; i++) {
        limb(m, &CHARCOAL, V(SIDES[i] * 6, 26, 0), V(SIDES[i] * 7, 4, 0), 4.6f, 4);
        egg(m, &CHARCOAL, V(SIDES[i] * 7.5f, 3, 3), V(4.4f, 3, 7.5f));
        egg(m, &VOID, V(SIDES[i] * 2.9f, 71.4f, 7), V(0.9f, 1.2f, 1));
        limb(m, &WHITEWASH, V(SIDES[i] * 1.8f, 74, 7.2f), V(SIDES[i] * 5, 73.4f, 6.2f), 0.9f, 0.9f);
        limb(m, &WHITEWASH, V(SIDES[i], 66.6f, 8.6f), V(SIDES[i] * 5.4f, 65.4f, 7.4f), 1.7f, 1);
        for (int button = 0; button < 3; button++)
            ball(m, &GOLD, V(SIDES[i] * 3.6f, 34 + 7 * (float)button, 12.6f - 0.5f * (float)button), 1.2f);
    }
    curved(m, lathe(m, &COAT, ORIGIN, 0,
                    OUTLINE({0, 21}, {15, 20}, {13.6f, 30}, {12.6f, 46}, {12, 61}, {0, 63})));
    strand(m, &COAT, CURVE(V(-11, 56, 0), V(-24, 46, 0), V(-22, 42, 2), V(-14, 37, 5)), V(4.6f, 3.8f, 3.4f));
    strand(m, &COAT, CURVE(V(11, 56, 0), V(22, 48, 2), V(26, 54, 4), V(27, 62, 4)), V(4.6f, 3.8f, 3.4f));
    ball(m, &FACE, V(28, 66, 5), 3.2f);
    egg(m, &FACE, V(0, 70, 0), V(7.4f, 8.4f, 7.6f));
    ball(m, &FACE, V(0, 69, 8), 2.1f);
    egg(m, &WHITEWASH, V(0, 62, 5), V(7.4f, 7, 6.4f));
    rod(m, &CHARCOAL, V(0, 75.5f, 0), V(0, 79, 0), 7.6f, 7.8f);
    egg(m, &CHARCOAL, V(0, 76, 6), V(6.6f, 0.9f, 6));
    egg(m, &WHITEWASH, V(0, 80.5f, 0), V(10.4f, 3, 10));
    ball(m, &GOLD, V(0, 78.4f, 8.6f), 1.6f);
    move(m, V(31, 65, 11));
    zoom(m, 0.75f);
    ship_lamp(m, ORIGIN);
}

static void pearl(Model *m, int frame) {
    static const Material SHELL = {.color = {240, 150, 170}, .gloss = 0.5f};
    static const Material PEARL = {.color = {255, 255, 255}, .edge = {170, 206, 250}, .glows = true};
    (void)frame;
    for (int half = 0; half < 2; half++)
        for (int i = -3; i <= 3; i++) {
            push(m, V(0, 14, -20));
            turn(m, X, half ? 88 : -6);
            limb(m, &SHELL, ORIGIN, dial(16 * (float)i, 46), 3, 8);
            pop(m);
        }
    ball(m, &PEARL, V(0, 36, 10), 18);
    flash(m, &WHITE_LIGHT, V(15, 50, 30), 14, 4);
}

const SpriteDef TIDE_PROPS[] = {
    {"tide/bollard", bollard, FRAMING_STANDING, .side = 256, .pitch = 12},
    {"tide/crates", crates, FRAMING_STANDING, .side = 256, .pitch = 7},
    {"tide/barrel", barrel, FRAMING_STANDING, .side = 256, .pitch = 10},
    {"tide/lobster-pots", lobster_pots, FRAMING_STANDING, .side = 256, .pitch = 10},
    {"tide/anchor", anchor, FRAMING_STANDING, .side = 256, .yaw = -14},
    {"tide/buoy", buoy, FRAMING_STANDING, .side = 256, .pitch = 6},
    {"tide/boat", boat, FRAMING_STANDING, .side = 256, .pitch = 20, .yaw = -26},
    {"tide/lamp-post", lamp_post, FRAMING_FREE, .side = 256},
    {"tide/lamp", hanging_lamp, FRAMING_FREE, .side = 256},
    {"tide/lamp-long", hanging_lamp_long, FRAMING_FREE, .side = 256, .storeys = 2},
    {"tide/hook", hook, FRAMING_FREE, .side = 256, .yaw = 20},
    {"tide/hook-long", hook_long, FRAMING_FREE, .side = 256, .storeys = 2, .yaw = 20},
    {"tide/pump", pump, FRAMING_STANDING, .side = 192, .frames = 4, .pitch = 5},
    {"tide/valve", valve, FRAMING_STANDING, .side = 192, .frames = 4, .pitch = 5, .yaw = -14},
    {"tide/gear", gear, FRAMING_FREE, .side = 192, .frames = 4, .yaw = -10},
    {"tide/column-tall", column_tall, FRAMING_FREE, .side = 256, .storeys = 2},
    {"tide/fish", fish, FRAMING_FREE, .side = 256},
    {"tide/bell", bell, FRAMING_STANDING, .side = 256, .pitch = 3, .yaw = -14},
    {"tide/beacon", beacon, FRAMING_FREE, .side = 192, .frames = 4},
    {"tide/mast-tall", mast_tall, FRAMING_FREE, .side = 256, .storeys = 2},
    {"tide/pilot", pilot, FRAMING_STANDING, .side = 256, .yaw = -8},
    {"tide/pearl", pearl, FRAMING_STANDING, .side = 96, .pitch = 14},
    {0},
};

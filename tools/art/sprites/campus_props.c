// The furniture of the campus, at its true size: a person is 85 high.
#include "sprite_defs.h"

static const Material BIRCH = {.color = {206, 168, 116}, .gloss = 0.2f, .mottle = 0.06f};
static const Material CONCRETE = {.color = {160, 160, 164}, .mottle = 0.1f};
static const Material ORANGE_CLOTH = {.color = {214, 104, 44}, .edge = {30, 14, 6}, .mottle = 0.05f};
static const Material SCREEN = {.color = {30, 110, 244}, .edge = {30, 110, 244}, .glows = true};

static void mug(Model *m, const Material *glaze, Vec3 at) {
    rod(m, glaze, at, at + V(0, 5, 0), 2, 2.4f);
    hollow(ball(m, &SOIL, at + V(0, 5.6f, 0), 1.9f), 0);
    ring(m, glaze, at + V(2.6f, 2.6f, 0), Z, 1.4f, 0.5f);
}

static void desk(Model *m, int frame) {
    static const float INDENTS[] = {0, 2, 4, 4, 2, 0};
    (void)frame;
    box(m, &BIRCH, V(0, 33, 0), V(36, 1.4f, 16), 0.7f);
    for (int i = 0; i < 4; i++)
        box(m, &CHARCOAL, V(SIDES[i % 2] * 33, 16, SIDES[i / 2] * 13), V(1.2f, 16, 1.2f), 0.3f);
    box(m, &WHITE_PLASTIC, V(22, 18, 0), V(8, 12, 13), 0.8f);
    for (int i = 0; i < 3; i++)
        hollow(box(m, &CHARCOAL, V(22, 12 + 7.5f * (float)i, 13), V(4, 0.6f, 1), 0), 0);
    box(m, &STEEL, V(-2, 35, -6), V(6, 0.5f, 4), 0.4f);
    box(m, &STEEL, V(-2, 40, -8), V(2, 6, 0.8f), 0.4f);
    box(m, &RUBBER, V(-2, 51, -6), V(18, 11.5f, 1), 0.9f);
    box(m, &SCREEN, V(-2, 51.4f, -5.2f), V(16.6f, 9.8f, 0.4f), 0);
    for (int i = 0; i < COUNT_OF(INDENTS); i++) {
        float half = 7 + 4 * scatter(i, 6);
        box(m, i % 3 == 1 ? &LAMPLIGHT : &CYAN_LIGHT,
            V(-16 + INDENTS[i] + half, 58.6f - 2.9f * (float)i, -4.8f), V(half, 0.55f, 0.2f), 0);
    }
    box(m, &CHARCOAL, V(-4, 35, 8), V(11, 0.8f, 3.6f), 0.5f);
    egg(m, &WHITE_PLASTIC, V(13, 35, 8), V(2, 1.4f, 2.8f));
    mug(m, &ORANGE_CLOTH, V(26, 34.4f, 2));
    box(m, &LEAF, V(-27, 35.4f, 2), V(5, 1, 7), 0.3f);
    box(m, &ORANGE_CLOTH, V(-26, 37.4f, 1), V(4.6f, 1, 6), 0.3f);
    lamp(m, V(-2, 50, 6), V(40, 110, 200), 34);
}

static void chair(Model *m, int frame) {
    (void)frame;
    for (int i = 0; i < 5; i++) {
        limb(m, &STEEL, V(0, 7, 0), around(spoke(i, 5), 14, 4.6f), 1.5f, 1);
        ball(m, &RUBBER, around(spoke(i, 5), 14, 2), 2.1f);
    }
    rod(m, &RUBBER, V(0, 6, 0), V(0, 21, 0), 1.9f, 1.4f);
    box(m, &ORANGE_CLOTH, V(0, 23, 0), V(12, 2.6f, 12), 2.5f);
    for (int i = 0; i < 2; i++) {
        limb(m, &CHARCOAL, V(SIDES[i] * 12, 21, -2), V(SIDES[i] * 14, 32, -2), 1, 1);
        box(m, &RUBBER, V(SIDES[i] * 14, 33, 0), V(1.8f, 0.9f, 7), 0.8f);
    }
    move(m, V(0, 22, -12));
    turn(m, X, -9);
    box(m, &CHARCOAL, V(0, 14, -2), V(2, 16, 0.9f), 0.6f);
    box(m, &ORANGE_CLOTH, V(0, 17, 0), V(11, 11, 2.4f), 2.4f);
    box(m, &ORANGE_CLOTH, V(0, 33, 0), V(7, 3.4f, 2), 2);
}

static void plant(Model *m, int frame) {
    static const Material YOUNG_LEAF = {.color = {112, 176, 66}, .gloss = 0.3f, .mottle = 0.12f};
    (void)frame;
    curved(m,
           lathe(m, &WHITE_PLASTIC, ORIGIN, 0, OUTLINE({0, 0}, {8, 0}, {9, 2}, {12, 21}, {12, 23}, {0, 23})));
    hollow(rod(m, &SOIL, V(0, 21, 0), V(0, 26, 0), 10, 10), 0);
    for (int i = 0; i < 17; i++) {
        float young = (float)i / 16;
        push(m, V(0, 21, 0));
        turn(m, Y, 137.5f * (float)i);
        Vec3 top = V(0, 12 + 27 * young, 11 - 8 * young);
        strand(m, &LEAF, CURVE(V(0, 0, 2), V(0, top[Y] * 0.5f, 2), top - V(0, 4, 2), top),
               V(0.7f, 0.6f, 0.5f));
        move(m, top);
        turn(m, X, 88 - 66 * young);
        turn(m, Y, 50 * scatter(i, 3));
        blade(m, i % 3 ? &LEAF : &YOUNG_LEAF, 21, 5.6f);
        pop(m);
    }
}

static void vending_machine(Model *m, int frame) {
    static const Material CASE = {.color = {190, 40, 48}, .gloss = 0.5f};
    static const Material CANS[] = {{.color = {220, 50, 44}, .gloss = 0.7f},
                                    {.color = {50, 180, 90}, .gloss = 0.7f},
                                    {.color = {240, 190, 40}, .gloss = 0.7f},
                                    {.color = {60, 100, 220}, .gloss = 0.7f}};
    (void)frame;
    box(m, &RUBBER, V(0, 2, 0), V(20, 2, 13), 0.5f);
    box(m, &CASE, V(0, 45, 0), V(23, 42, 15), 2);
    hollow(box(m, &CHARCOAL, V(-5, 50, 15), V(14.5f, 25, 7), 1), 0);
    hollow(box(m, &VOID, V(-5, 14, 15), V(13, 4.4f, 5), 1), 0);
    box(m, &CYAN_LIGHT, V(-5, 50, 8), V(14, 24.5f, 0.4f), 0);
    for (int shelf = 0; shelf < 4; shelf++) {
        float y = 27 + 12 * (float)shelf;
        box(m, &STEEL, V(-5, y - 1, 11), V(14.5f, 0.9f, 3.6f), 0);
        for (int i = 0; i < 5; i++) {
            Vec3 at = V(-16.2f + 5.6f * (float)i, y, 12);
            rod(m, &CANS[(shelf + i / 2) % COUNT_OF(CANS)], at, at + V(0, 7.4f, 0), 2.1f, 2.1f);
            coat(box(m, &WHITE_PLASTIC, at + V(0, 4, 0), V(3, 0.9f, 3), 0));
        }
    }
    box(m, &LAMPLIGHT, V(0, 81, 15), V(19, 2.4f, 0.6f), 0.5f);
    box(m, &RUBBER, V(16, 55, 15), V(4.4f, 18, 0.6f), 0.5f);
    box(m, &GREEN_LIGHT, V(16, 68, 15.6f), V(3, 1.8f, 0.3f), 0);
    for (int i = 0; i < 8; i++)
        ball(m, &STEEL, V(16 + SIDES[i % 2] * 1.8f, 61 - 3.8f * (float)(i >> 1), 15.4f), 1.1f);
    lamp(m, V(-5, 55, 26), V(110, 130, 140), 40);
}

static void sofa(Model *m, int frame) {
    static const Material CLOTH = {.color = {36, 132, 140}, .edge = {16, 36, 40}, .mottle = 0.06f};
    (void)frame;
    box(m, &CLOTH, V(0, 11, 0), V(38, 5, 15), 2);
    box(m, &CLOTH, V(0, 24, -14), V(38, 14, 3), 2.6f);
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        box(m, &CLOTH, V(side * 38, 18, 0), V(4.6f, 12, 16.5f), 3.6f);
        box(m, &CLOTH, V(side * 16.6f, 19, 3), V(16.6f, 3.8f, 14), 3.2f);
        box(m, &CLOTH, V(side * 16.6f, 32, -9), V(16.4f, 10, 4.4f), 4);
        for (int k = 0; k < 2; k++)
            rod(m, &BIRCH, V(side * 37, 0, SIDES[k] * 13), V(side * 36, 7, SIDES[k] * 12), 1.1f, 1.9f);
    }
    move(m, V(-24, 30, -1));
    turn(m, Z, 18);
    turn(m, X, -22);
    box(m, &ORANGE_CLOTH, ORIGIN, V(8, 8, 1.4f), 1.4f);
    blend(egg(m, &ORANGE_CLOTH, ORIGIN, V(7, 7, 3.6f)), 2);
}

// A trefoil knot in polished copper.
static Vec3 knot_at(float degrees) {
    return V(sine(degrees) + 2 * sine(2 * degrees), 2 * cosine(2 * degrees) - cosine(degrees),
             -sine(3 * degrees)) *
               V(6.6f, -7.4f, 6) +
           V(0, 58, 0);
}

static void sculpture(Model *m, int frame) {
    enum { PIECES = 72 };
    (void)frame;
    for (int i = 0; i < PIECES; i++)
        limb(m, &COPPER, knot_at(spoke(i, PIECES)), knot_at(spoke(i + 1, PIECES)), 3.3f, 3.3f);
    ball(m, &CYAN_LIGHT, V(0, 58, 0), 3);
    rod(m, &STEEL, V(0, 32, 0), V(0, 48, 0), 1.6f, 1);
    turn(m, Y, 24);
    box(m, &CHARCOAL, V(0, 1.5f, 0), V(10, 1.5f, 10), 0.3f);
    box(m, &WHITE_PLASTIC, V(0, 18, 0), V(11, 15, 11), 0.5f);
    box(m, &BRASS, V(0, 25, 11), V(5, 2, 0.4f), 0.2f);
}

static void ceiling_lamp(Model *m, int frame) {
    (void)frame;
    rod(m, &CHARCOAL, V(0, 98, 0), V(0, 104, 0), 4, 5);
    limb(m, &RUBBER, V(0, 100, 0), V(0, 88, 0), 0.6f, 0.6f);
    move(m, V(0, 79, 0));
    turn(m, X, -14);
    rod(m, &COPPER, V(0, 8, 0), V(0, 13, 0), 2.8f, 2);
    egg(m, &COPPER, ORIGIN, V(15, 9.5f, 15));
    hollow(box(m, &LAMPLIGHT, V(0, -10, 0), V(17, 10, 17), 0), 0);
    ring(m, &COPPER, ORIGIN, Y, 14.8f, 0.7f);
    ball(m, &WHITE_LIGHT, V(0, -1, 0), 4.2f);
}

static void roof_vent(Model *m, int frame) {
    static const Material ZINC = {.color = {158, 168, 176}, .gloss = 0.3f, .mottle = 0.13f};
    for (int i = 0; i < 2; i++) box(m, &CONCRETE, V(SIDES[i] * 19, 2.5f, 0), V(4, 2.5f, 15), 0.6f);
    box(m, &ZINC, V(0, 23, 0), V(28, 18, 13), 1.4f);
    hollow(rod(m, &VOID, V(-9, 23, 7), V(-9, 23, 16), 14, 14), 0);
    for (int i = 0; i < 6; i++) hollow(box(m, &VOID, V(17, 11 + 3.4f * (float)i, 13), V(7, 0.8f, 2), 0), 0);
    ball(m, &GREEN_LIGHT, V(22, 35, 13), 1.2f);
    box(m, &ORANGE_CLOTH, V(14, 35, 13), V(4, 1.8f, 0.3f), 0);
    rod(m, &STEEL, V(14, 40, -2), V(14, 54, -2), 6, 6);
    ring(m, &ZINC, V(14, 46, -2), Y, 6, 0.8f);
    lathe(m, &ZINC, V(14, 55, -2), 0, OUTLINE({0, 0}, {11, 0}, {0, 6}));
    move(m, V(-9, 23, 11));
    ring(m, &STEEL, V(0, 0, 2), Z, 14, 1);
    ring(m, &STEEL, V(0, 0, 2.5f), Z, 8.5f, 0.4f);
    ball(m, &STEEL, ORIGIN, 3);
    turn(m, Z, spoke(frame, 16));
    for (int i = 0; i < 4; i++) {
        turn(m, Z, 90);
        plate(m, &ZINC, ORIGIN, 0, 0.4f, OUTLINE({0, 0}, {-3, 12}, {4, 11.6f}, {3, 3}));
    }
}

static void antenna(Model *m, int frame) {
    static const Material RED_PAINT = {.color = {186, 50, 44}, .gloss = 0.3f};
    box(m, &CONCRETE, V(0, 2.5f, 0), V(14, 2.5f, 12), 0.8f);
    for (int level = 0; level < 6; level++) {
        const Material *paint = level % 2 ? &WHITE_PLASTIC : &RED_PAINT;
        float low = 5 + 12 * (float)level;
        float wide = 11 - 1.5f * (float)level;
        for (int i = 0; i < 3; i++) {
            Vec3 foot = around(spoke(i, 3), wide, low);
            limb(m, paint, foot, around(spoke(i, 3), wide - 1.5f, low + 12), 0.9f, 0.9f);
            limb(m, paint, foot, around(spoke(i + 1, 3), wide - 1.5f, low + 12), 0.5f, 0.5f);
        }
    }
    limb(m, &STEEL, V(0, 74, 0), V(0, 91, 0), 1.6f, 0.7f);
    for (int i = 0; i < 2; i++) box(m, &WHITE_PLASTIC, V(SIDES[i] * 6.5f, 74, 0), V(1.6f, 7, 1.4f), 0.8f);
    limb(m, &STEEL, V(-6, 74, 0), V(6, 74, 0), 0.6f, 0.6f);
    ball(m, frame < 2 ? &RED_LIGHT : &RED_PAINT, V(0, 92, 0), frame < 2 ? 3 : 2.2f);
    if (frame == 0) star_plate(m, &RED_LIGHT, V(0, 92, 0), 4, 6, 1.4f, 0.3f);
    move(m, V(-9, 50, 6));
    turn(m, Y, -45);
    turn(m, X, 68);
    rod(m, &WHITE_PLASTIC, ORIGIN, V(0, 4, 0), 4, 11);
    hollow(egg(m, &WHITE_PLASTIC, V(0, 5, 0), V(10.4f, 3.6f, 10.4f)), 0);
    limb(m, &CHARCOAL, ORIGIN, V(0, 10, 0), 0.5f, 1);
}

static void coffee_machine(Model *m, int frame) {
    static const Material ENAMEL = {.color = {196, 52, 44}, .gloss = 0.7f};
    (void)frame;
    box(m, &RUBBER, V(0, 2, 0), V(19, 2, 11), 0);
    for (int i = 0; i < 2; i++) {
        box(m, &BIRCH, V(SIDES[i] * 10.6f, 18, 0), V(10.3f, 14, 13), 0.6f);
        limb(m, &CHARCOAL, V(SIDES[i] * 3, 21, 14), V(SIDES[i] * 3, 28, 14), 0.6f, 0.6f);
    }
    box(m, &CHARCOAL, V(0, 33, 0), V(23, 1.3f, 14.5f), 0.6f);
    box(m, &ENAMEL, V(-4, 48, -1), V(15, 13.5f, 10), 3);
    hollow(box(m, &RUBBER, V(-4, 43.5f, 9), V(12, 6.5f, 8), 1), 0);
    box(m, &STEEL, V(-4, 36, 5), V(12.5f, 1.4f, 7), 0.6f);
    box(m, &STEEL, V(-4, 55, 9), V(12, 3.6f, 0.6f), 0.5f);
    box(m, &LAMPLIGHT, V(-4, 55, 9.6f), V(4, 2, 0.3f), 0.2f);
    for (int i = 0; i < 2; i++) {
        float x = -4 + SIDES[i] * 6;
        ball(m, i ? &GREEN_LIGHT : &RED_LIGHT, V(x + SIDES[i] * 2.4f, 55, 9.4f), 1.3f);
        rod(m, &STEEL, V(x, 45.5f, 6), V(x, 50, 6), 2, 3);
        mug(m, &WHITE_PLASTIC, V(x, 37.4f, 7));
    }
    rod(m, &SOIL, V(-9, 61, -2), V(-9, 69, -2), 2.6f, 5.4f);
    rod(m, &RUBBER, V(-9, 69, -2), V(-9, 70.4f, -2), 5.8f, 5.4f);
    for (int i = 0; i < 3; i++)
        mug(m, i == 1 ? &ORANGE_CLOTH : &WHITE_PLASTIC, V(17, 34.3f + 4.4f * (float)i, 6));
}

static void lamp_post(Model *m, int frame) {
    (void)frame;
    lathe(m, &CHARCOAL, ORIGIN, 0,
          OUTLINE({0, 0}, {6, 0}, {6, 2}, {3, 4}, {2.6f, 22}, {1.5f, 24}, {1.2f, 76}, {5, 80}, {0, 80}));
    rod(m, &WHITE_LIGHT, V(0, 80, 0), V(0, 91, 0), 4, 6);
    for (int i = 0; i < 4; i++)
        limb(m, &CHARCOAL, around(spoke(i, 4) + 45, 4.6f, 80), around(spoke(i, 4) + 45, 7, 91), 0.5f, 0.5f);
    lathe(m, &CHARCOAL, ORIGIN, 0, OUTLINE({0, 91}, {12, 91}, {3, 95}, {0, 97}));
}

const SpriteDef CAMPUS_PROPS[] = {
    {"campus/desk", desk, FRAMING_STANDING, .side = 128, .colors = 64, .pitch = 9, .yaw = -10},
    {"campus/chair", chair, FRAMING_STANDING, .side = 128, .colors = 40, .pitch = 10, .yaw = 30},
    {"campus/plant", plant, FRAMING_STANDING, .side = 128, .colors = 40, .pitch = 8},
    {"campus/vending-machine", vending_machine, FRAMING_STANDING, .side = 128, .colors = 72, .yaw = -12},
    {"campus/sofa", sofa, FRAMING_STANDING, .side = 128, .colors = 48, .pitch = 11, .yaw = -8},
    {"campus/sculpture", sculpture, FRAMING_STANDING, .side = 128, .colors = 48, .pitch = 6},
    {"campus/pendant", ceiling_lamp, FRAMING_FREE, .side = 128, .colors = 32},
    {"campus/roof-vent", roof_vent, FRAMING_STANDING, .side = 128, .frames = 4, .colors = 40, .pitch = 7,
     .yaw = -14},
    {"campus/antenna", antenna, FRAMING_STANDING, .side = 128, .frames = 4, .colors = 40, .pitch = 3,
     .yaw = 16},
    {"campus/coffee-machine", coffee_machine, FRAMING_STANDING, .side = 128, .colors = 64, .pitch = 6,
     .yaw = -14},
    {"campus/lamp-post", lamp_post, FRAMING_STANDING, .side = 128, .colors = 24},
    {0},
};

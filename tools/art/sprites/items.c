// Things to pick up, and effects. Each fills its frame.
#include "sprite_defs.h"

static const Vec3 MIDDLE = {0, 50, 0};

static float ribbon_stripe(Vec3 p) {
    return within(p[X], 2.2f);
}

static void medal(Model *m, int frame) {
    static const Material RIBBON = {
        .color = {206, 40, 52}, .gloss = 0.2f, .pattern = ribbon_stripe, .inlay = &WHITE_PLASTIC};
    static const Material FIELD = {.color = {214, 136, 30}, .gloss = 0.6f, .metal = true};
    static const Material SHINE = {.color = {255, 240, 150}, .edge = {255, 190, 50}, .glows = true};
    turn(m, Y, spoke(frame, 16)); // its two faces are alike, so half a turn loops
    for (int i = 0; i < 2; i++) {
        push(m, V(0, 68, SIDES[i] * 1.2f));
        turn(m, Z, SIDES[i] * 27);
        turn(m, X, SIDES[i] * -3);
        box(m, &RIBBON, V(0, 14, 0), V(8, 14, 1.4f), 1);
        pop(m);
    }
    box(m, &GOLD, V(0, 68, 0), V(10, 3.5f, 4), 2);
    move(m, V(0, 34, 0));
    rod(m, &FIELD, V(0, 0, -3), V(0, 0, 3), 28, 28);
    ring(m, &GOLD, ORIGIN, Z, 28, 4.6f);
    for (int i = 0; i < 20; i++) egg(m, &GOLD, dial(spoke(i, 20), 20.6f), V(1.5f, 1.5f, 4.6f));
    star_plate(m, &SHINE, ORIGIN, 5, 13, 3.6f, 6);
}

// The shaft and teeth of a key whose bow is centred on the origin.
static void key_shaft(Model *m, const Material *metal) {
    move(m, MIDDLE);
    turn(m, Z, 24);
    turn(m, Y, -16);
    move(m, V(0, 23, 0));
    limb(m, metal, V(0, -20, 0), V(0, -67, 0), 4.6f, 4.2f);
    ring(m, &STEEL, V(0, -27, 0), Y, 5, 2.4f);
    ring(m, &STEEL, V(0, -33, 0), Y, 4, 1.8f);
    box(m, metal, V(9, -61, 0), V(9, 3.8f, 3), 1.4f);
    box(m, metal, V(7, -49, 0), V(7, 3.4f, 3), 1.4f);
}

static void key_red(Model *m, int frame) {
    static const Material METAL = {.color = {250, 56, 52}, .gloss = 0.8f};
    (void)frame;
    key_shaft(m, &METAL);
    ring(m, &METAL, ORIGIN, Z, 18, 5.6f);
    ring(m, &RED_LIGHT, ORIGIN, Z, 11, 2.4f);
}

// A key whose bow is a polygon or a star, lined with light.
static void cornered_key(Model *m, const Material *metal, const Material *light, Outline bow) {
    key_shaft(m, metal);
    for (int i = 0; i < bow.count; i++) {
        Vec2 next = bow.corners[(i + 1) % bow.count];
        Vec3 from = V(bow.corners[i].x, bow.corners[i].y, 0);
        Vec3 to = V(next.x, next.y, 0);
        limb(m, metal, from, to, 4.6f, 4.6f);
        limb(m, light, from * 0.6f, to * 0.6f, 2.4f, 2.4f);
    }
}

static void key_green(Model *m, int frame) {
    static const Material METAL = {.color = {44, 200, 88}, .gloss = 0.8f};
    (void)frame;
    cornered_key(m, &METAL, &GREEN_LIGHT, OUTLINE({0, 22}, {22, -16}, {-22, -16}));
}

static void key_blue(Model *m, int frame) {
    static const Material METAL = {.color = {56, 120, 255}, .gloss = 0.8f};
    (void)frame;
    cornered_key(m, &METAL, &CYAN_LIGHT, OUTLINE({-17, 15}, {17, 15}, {17, -18}, {-17, -18}));
}

static void key_yellow(Model *m, int frame) {
    static const Material METAL = {.color = {255, 214, 40}, .gloss = 0.8f};
    (void)frame;
    key_shaft(m, &METAL);
    star_plate(m, &METAL, V(0, -3, 0), 5, 27, 10.5f, 5);
    star_plate(m, &WHITE_LIGHT, V(0, -3, 5), 5, 13, 5, 1);
}

static void health(Model *m, int frame) {
    static const Material GLASS = {.color = {236, 30, 58}, .edge = {90, 30, 40}, .gloss = 1};
    static const Material CORK = {.color = {190, 142, 90}, .mottle = 0.2f};
    (void)frame;
    for (int i = 0; i < 2; i++) {
        Part *lobe = limb(m, &GLASS, V(SIDES[i] * 18, 53, 0), V(0, 8, 0), 22, 5);
        if (i) blend(lobe, 3);
    }
    rod(m, &GOLD, V(0, 62, 0), V(0, 84, 0), 9, 7);
    ring(m, &GOLD, V(0, 84, 0), Y, 8, 3);
    rod(m, &CORK, V(0, 84, 0), V(0, 96, 0), 6, 7.5f);
    box(m, &WHITE_LIGHT, V(0, 44, 20), V(13, 4, 3), 2);
    box(m, &WHITE_LIGHT, V(0, 44, 20), V(4, 13, 3), 2);
}

// A flask of lamp oil.
static void ammo(Model *m, int frame) {
    (void)frame;
    egg(m, &FIRE, V(0, 34, 0), V(25, 24, 25));
    for (int i = 0; i < 6; i++) {
        float angle = spoke(i, 6) + 30;
        strand(
            m, &BRASS,
            CURVE(around(angle, 14, 13), around(angle, 30, 24), around(angle, 30, 46), around(angle, 12, 56)),
            V(2, 2, 2));
    }
    lathe(m, &BRASS, ORIGIN, 0, OUTLINE({0, 4}, {18, 4}, {17, 8}, {12, 11}, {21, 19}, {0, 19}));
    curved(m, lathe(m, &BRASS, ORIGIN, 0,
                    OUTLINE({0, 48}, {24, 47}, {16, 57}, {6, 62}, {6, 76}, {14, 82}, {0, 84})));
    ring(m, &COPPER, V(0, 67, 0), Y, 7, 2.2f);
    limb(m, &COPPER, V(0, 86, 0), V(0, 96, 0), 5.5f, 1);
    strand(m, &BRASS, CURVE(V(-22, 30, 0), V(-42, 32, 0), V(-27, 64, 0), V(-44, 70, 0)), V(6, 3.6f, 2.2f));
    strand(m, &BRASS, CURVE(V(7, 73, 0), V(48, 88, 0), V(50, 40, 0), V(24, 29, 0)), V(2.4f, 3.2f, 2.4f));
}

static void lanyard(Model *m, int frame) {
    static const Material STRAP = {.color = {20, 196, 190}, .gloss = 0.2f};
    static const Material CARD = {.color = {242, 250, 255}, .edge = {200, 230, 250}, .glows = true};
    static const Material PHOTO = {.color = {40, 110, 190}};
    turn(m, Y, spoke(frame, 16));
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        strand(m, &STRAP,
               CURVE(V(0, 54, 0), V(side * 22, 72, side * 6), V(side * 30, 96, side * 8), V(0, 95, 0)),
               V(3, 3.4f, 3.4f));
    }
    box(m, &STEEL, V(0, 52, 0), V(5, 4, 4.4f), 1.4f);
    ring(m, &STEEL, V(0, 45, 0), X, 4, 1.6f);
    box(m, &STRAP, V(0, 23, 0), V(30, 20, 3), 3);
    for (int i = 0; i < 2; i++) {
        turn(m, Y, 180);
        box(m, &CARD, V(0, 22, 2.6f), V(26, 15, 1), 0.8f);
        box(m, &PHOTO, V(-13, 22, 3.2f), V(9.5f, 11, 0.8f), 0.5f);
        egg(m, &SKIN, V(-13, 25, 4), V(4, 4.6f, 1.4f));
        egg(m, &WHITE_PLASTIC, V(-13, 15, 4), V(7, 4, 1.4f));
        box(m, &PHOTO, V(11, 30, 3.2f), V(11, 2, 0.8f), 0.5f);
        box(m, &CHARCOAL, V(11, 22, 3.2f), V(11, 1.1f, 0.8f), 0.5f);
        box(m, &CHARCOAL, V(7, 16, 3.2f), V(7, 1.1f, 0.8f), 0.5f);
    }
}

// An arrow of light bobs over a ring, among rising motes.
static void exit_marker(Model *m, int frame) {
    static const Material DEEP = {.color = {60, 250, 150}, .edge = {0, 242, 130}, .glows = true};
    ring(m, &CHARCOAL, V(0, 1, 0), Y, 35, 2.4f);
    ring(m, &GREEN_LIGHT, V(0, 2, 0), Y, 31, 2);
    ring(m, &DEEP, V(0, 2, 0), Y, 24 - 5.5f * (float)frame, 1.1f);
    for (int i = 0; i < 12; i++) {
        float rise = fmodf((float)frame / 4 + (scatter(i, 2) + 1) / 2, 1);
        Vec3 at = around(spoke(i, 12) + 15, 31, 5 + 58 * rise);
        limb(m, i % 2 ? &DEEP : &GREEN_LIGHT, at, at + V(0, 12 - 9 * rise, 0), 0.3f, 1.3f - 0.6f * rise);
    }
    float bob = 3 * sine(cycle(frame));
    plate(m, &GREEN_LIGHT, V(0, 28 + bob, 0), 0, 3.4f,
          OUTLINE({0, 0}, {15, 17}, {4.5f, 17}, {4.5f, 31}, {-4.5f, 31}, {-4.5f, 17}, {-15, 17}));
    box(m, &DEEP, V(0, 67 + bob * 1.3f, 0), V(7.5f, 2.2f, 2), 2);
    box(m, &DEEP, V(0, 74 + bob * 1.6f, 0), V(7.5f, 1.4f, 1.4f), 1.4f);
}

static void missile(Model *m, int frame) {
    static const Material GRIT = {.color = {226, 170, 96}, .mottle = 0.2f};
    move(m, MIDDLE);
    ball(m, &FIRE_CORE, V(0, 0, 10), 17);
    for (int i = 0; i < 12; i++) {
        float angle = spoke(i, 12) + spoke(frame, 24);
        Vec3 back = V(0, 0, i % 2 ? -8 : 0);
        strand(m, i % 2 ? &EMBERS : &FIRE,
               CURVE(dial(angle, 12) + back, dial(angle + 25, 28) + back, dial(angle + 55, 32) + back,
                     dial(angle + 70, i % 2 ? 46 : 37) + back),
               V(10, 6, 0));
        ball(m, &GRIT, dial(angle + 20, 38 + 7 * scatter(i, frame)) + V(0, 0, 9), 2.2f + scatter(i, 9));
    }
}

static void puff(Model *m, int frame) {
    static const Material DUST = {.color = {186, 168, 152}, .relief = lumps, .depth = 1};
    float age = (float)frame;
    move(m, MIDDLE);
    if (frame < 2) {
        star_plate(m, &FIRE_CORE, V(0, 0, 20), 7, 20 + 8 * age, 6 + 3 * age, 5);
        star_plate(m, &FIRE, V(0, 0, 10), 5, 30 + 8 * age, 10 + 4 * age, 4);
    }
    sparks(m, frame < 3 ? &FIRE_CORE : &EMBERS, V(0, 0, 15), 36 + 4 * age, 3 - 0.4f * age, 9);
    if (frame == 0) return;
    m->decay = 2.4f * (age - 1);
    for (int i = 0; i < 9; i++) {
        Part *cloud =
            ball(m, &DUST, dial(spoke(i, 9), 9 + 7 * age + 4 * scatter(i, 1)), 12 + 3 * scatter(i, 4));
        if (i) blend(cloud, 2);
    }
}

const SpriteDef ITEMS[] = {
    {"common/medal", medal, FRAMING_FREE, .side = 64, .frames = 8, .colors = 48},
    {"common/key-red", key_red, FRAMING_FREE, .side = 64, .colors = 40},
    {"common/key-green", key_green, FRAMING_FREE, .side = 64, .colors = 40},
    {"common/key-blue", key_blue, FRAMING_FREE, .side = 64, .colors = 40},
    {"common/key-yellow", key_yellow, FRAMING_FREE, .side = 64, .colors = 40},
    {"common/health", health, FRAMING_FREE, .side = 64, .colors = 56, .yaw = -10},
    {"common/ammo", ammo, FRAMING_STANDING, .side = 64, .colors = 56, .pitch = 8},
    {"common/exit", exit_marker, FRAMING_STANDING, .side = 96, .frames = 4, .colors = 24, .pitch = 13},
    {"common/missile", missile, FRAMING_FREE, .side = 64, .frames = 4, .colors = 32},
    {"common/puff", puff, FRAMING_FREE, .side = 64, .frames = 4, .colors = 32},
    {"campus/lanyard", lanyard, FRAMING_FREE, .side = 64, .frames = 8, .colors = 40},
    {0},
};

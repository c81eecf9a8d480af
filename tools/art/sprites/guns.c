// The weapons of the Tide Works, in the hand (idle, fire, fire, recover) and as pick-ups, and what they fire.
// A gun is built round the top of its grip, and points along -Z.
#include "hand.h"
#include "sprite_defs.h"

static const Material RED_ENAMEL = {.color = {204, 44, 36}, .gloss = 0.7f};
static const Material BLUE_ENAMEL = {.color = {30, 120, 190}, .gloss = 0.7f};
static const Material GREEN_ENAMEL = {.color = {40, 140, 100}, .gloss = 0.6f};
static const Material WALNUT = {.color = {140, 76, 40}, .gloss = 0.35f};
static const Material ROPE = {.color = {214, 186, 128}};

// A dial that faces +Z.
static void gauge(Model *m, Vec3 at, float radius, float needle) {
    rod(m, &BRASS, at - V(0, 0, 3), at, radius, radius);
    ring(m, &BRASS, at, Z, radius, radius * 0.18f);
    egg(m, &LAMPLIGHT, at, V(radius, radius, 0.8f));
    limb(m, &RED_ENAMEL, at + V(0, 0, 1), at + dial(needle, radius * 0.8f) + V(0, 0, 1), 0.7f, 0.35f);
}

// From its head at the origin, along +Y.
static void rivet(Model *m, float length) {
    egg(m, &COPPER, ORIGIN, V(0.3f, 0.18f, 0.3f) * length);
    rod(m, &COPPER, ORIGIN, V(0, length, 0), length * 0.15f, length * 0.13f);
}

static void riveter(Model *m, int frame) {
    bool hot = frame == 1 || frame == 2;
    limb(m, &RED_ENAMEL, V(0, 8, 4), V(0, 8, -20), 11, 9.5f);
    ring(m, &BRASS, V(0, 8, 3), Z, 10.6f, 1.5f);
    ring(m, &BRASS, V(0, 8, -20), Z, 9.2f, 1.5f);
    rod(m, &BRASS, V(0, 8, 13), V(0, 8, hot ? 21 : 17), 3.6f, 4.6f);
    for (int i = 0; i < 3; i++)
        box(m, hot ? &FIRE_CORE : &EMBERS, V(-8.6f, 13, -3 - 5.5f * (float)i), V(1.2f, 2.6f, 1.3f), 1);
    rod(m, hot ? &FIRE : &CHARCOAL, V(0, 8, -24), V(0, 8, -56), 3.6f, 3);
    for (int i = 0; i < 6; i++) {
        Vec3 out = dial(spoke(i, 6) + 20 * (float)frame, 1);
        rod(m, &STEEL, V(0, 8, -24) + out * 5.8f, V(0, 8, -60) + out * 4.2f, 2.3f, 1.7f);
    }
    rod(m, &BRASS, V(0, 8, -39), V(0, 8, -42), 8.2f, 8);
    rod(m, &BRASS, V(0, 8, -54), V(0, 8, -57), 7, 6.8f);
    gauge(m, V(2, 24, -6), 5.6f, hot ? 50 : -40 + 15 * (float)frame);
    for (int i = 0; i < 7; i++) { // the belt
        float along = (float)i + 0.33f * (float)frame;
        push(m, V(-11, 6, -5) + V(-9 * sine(along * 17), -3.9f * along, 0));
        turn(m, X, -90);
        rivet(m, 9);
        box(m, &CHARCOAL, V(0, 5, 0), V(1.7f, 1.2f, 2.4f), 0.4f);
        pop(m);
    }
}

// From its tail at the origin, along +Y.
static void dart(Model *m, float length) {
    rod(m, &STEEL, ORIGIN, V(0, length - 8, 0), 1.8f, 1.5f);
    plate(m, &STEEL, V(0, length - 16, 0), 0.3f, 0.6f,
          OUTLINE({0, 3}, {6.5f, -2}, {4, 7}, {0, 16}, {-4, 7}, {-6.5f, -2}));
    limb(m, &CYAN_LIGHT, V(0, length - 12, 0), V(0, length - 3, 0), 1.7f, 1);
    ring(m, &RED_ENAMEL, V(0, length - 19, 0), Y, 1.8f, 1.2f);
}

static void harpoon(Model *m, int frame) {
    bool spent = frame == 1 || frame == 2;
    limb(m, &WALNUT, V(0, 3, 16), V(0, 5, -42), 7.5f, 4);
    rod(m, &BLUE_ENAMEL, V(0, 11, 8), V(0, 10, -24), 6.6f, 5.4f);
    egg(m, &BRASS, V(0, 11, 8), V(6.6f, 6.6f, 4));
    for (int i = 0; i < 3; i++)
        ring(m, i == 1 ? &CYAN_LIGHT : &BRASS, V(0, 10.7f, 1 - 12 * (float)i), Z, 6.2f - 0.5f * (float)i,
             1.2f);
    ring(m, &BRASS, V(0, 20, -4), Z, 3, 0.7f);
    box(m, &BRASS, V(0, 7, -42), V(5.5f, 4.5f, 3), 1.5f);
    for (int i = 0; i < 2; i++) { // the bow
        Vec3 tip = spent ? V(SIDES[i] * 28, 9, -47) : V(SIDES[i] * 25, 9, -30);
        strand(m, &IRON, CURVE(V(0, 8, -42), V(SIDES[i] * 10, 8, -44), V(SIDES[i] * 20, 9, -42), tip),
               V(2.8f, 2, 1.3f));
        ball(m, &BRASS, tip, 2.2f);
        limb(m, &ROPE, tip, V(0, 11, spent ? -40 : -14), 0.6f, 0.6f);
    }
    for (int i = 0; i < 4; i++) ring(m, &ROPE, V(-8 - 1.7f * (float)i, 1, -6), X, 6, 1.1f);
    rod(m, &BRASS, V(-14, 1, -6), V(-15.5f, 1, -6), 7.6f, 7.6f);
    ball(m, &RED_ENAMEL, V(-17, 1 + 4 * cosine(cycle(frame)), -6 + 4 * sine(cycle(frame))), 2.2f);
    if (spent) return;
    push(m, V(0, 12.5f, frame ? -4 : -18));
    turn(m, X, -90);
    dart(m, 56);
    pop(m);
}

static void bomb(Model *m, float radius, const Material *band) {
    ball(m, &CHARCOAL, ORIGIN, radius);
    coat(box(m, band, ORIGIN, V(1.1f, 0.18f, 1.1f) * radius, 0));
    rod(m, &BRASS, V(0, radius * 0.8f, 0), V(0, radius * 1.25f, 0), radius * 0.3f, radius * 0.3f);
}

static void mortar(Model *m, int frame) {
    push(m, V(0, 11, 8));
    turn(m, X, -90);
    curved(m, lathe(m, &GREEN_ENAMEL, ORIGIN, 0,
                    OUTLINE({0, -9}, {12, -7}, {15, 6}, {12, 22}, {11, 38}, {0, 38})));
    lathe(m, &BRASS, ORIGIN, 0,
          OUTLINE({0, 32}, {11, 32}, {11, 44}, {13, 52}, {16.5f, 58}, {13, 58}, {0, 40}));
    ring(m, &BRASS, V(0, 58, 0), Y, 15.4f, 1.8f);
    ring(m, &BRASS, V(0, 2, 0), Y, 13.4f, 1.7f);
    ring(m, &IRON, V(0, 31, 0), Y, 11.4f, 1.7f);
    ball(m, &BRASS, V(0, -9, 0), 4);
    for (int i = 0; i < 10; i++) {
        ball(m, &BRASS, around(spoke(i, 10), 11.9f, 25), 1.2f);
        limb(m,
             frame == 1   ? &WHITE_LIGHT
             : frame == 2 ? &FIRE
                          : &EMBERS,
             around(spoke(i, 10), 12.8f, 9), around(spoke(i, 10), 11.8f, 18), 1.3f, 1.2f);
    }
    pop(m);
    limb(m, &IRON, V(0, 22, 8), V(0, frame ? 27 : 30, frame ? 0 : 12), 2, 1.6f);
    ball(m, &RED_ENAMEL, V(0, frame ? 27 : 30, frame ? 0 : 12), 2.8f);
}

// Aims toward the middle of the view, which is above the frame's left edge.
static void hold(Model *m, void gun(Model *, int), int frame, float kick) {
    move(m, V(11 + kick * 0.25f, 22 - kick * 0.6f, 0));
    push(m, V(3, -12, 16));
    turn(m, Z, 8);
    turn(m, Y, 20);
    fist(m, 28, -22);
    rod(m, &GRIP, V(0, -14, 0), V(0, 14, -3), 3.4f, 3.4f);
    pop(m);
    turn(m, X, 33 + kick * 0.7f);
    turn(m, Y, 27);
    gun(m, frame);
}

static void smoke_puffs(Model *m, Vec3 at, float spread, float size) {
    static const Material SMOKE = {.color = {210, 210, 220}, .edge = {20, 20, 30}};
    for (int i = 0; i < 7; i++) {
        Part *puff = ball(m, &SMOKE, at + dial(spoke(i, 7), spread * (1 + 0.3f * scatter(i, 1))),
                          size * (1 + 0.3f * scatter(i, 2)));
        if (i) blend(puff, 1.5f);
    }
}

static void riveter_hand(Model *m, int frame) {
    static const float KICKS[] = {0, 5, 3, 1};
    if (frame == 1 || frame == 2) {
        flash(m, &FIRE, V(-19, 62, -70), frame == 1 ? 25 : 16, frame == 1 ? 10 : 8);
        sparks(m, &FIRE_CORE, V(-19, 62, -70), 27, 0.7f, 7 + frame);
        lamp(m, V(-18, 66, -20), V(240, 150, 60), 60);
    }
    hold(m, riveter, frame, KICKS[frame]);
}

static void harpoon_hand(Model *m, int frame) {
    static const float KICKS[] = {0, 11, 14, 5};
    if (frame == 1) {
        flash(m, &CYAN_LIGHT, V(-10, 56, -70), 22, 8);
        limb(m, &CYAN_LIGHT, V(-10, 56, -60), V(-35, 86, -60), 3.4f, 0.4f);
        lamp(m, V(-10, 60, -10), V(90, 200, 240), 60);
    }
    if (frame == 2) smoke_puffs(m, V(-8, 58, -70), 8, 4);
    hold(m, harpoon, frame, KICKS[frame]);
}

static void mortar_hand(Model *m, int frame) {
    static const float KICKS[] = {0, 10, 17, 6};
    if (frame == 1) {
        flash(m, &FIRE, V(-13, 63, -80), 35, 14);
        lamp(m, V(-14, 74, -10), V(250, 150, 50), 70);
    }
    if (frame == 2) {
        smoke_puffs(m, V(-10, 66, -90), 13, 8);
        sparks(m, &FIRE, V(-10, 66, -70), 30, 1, 11);
        ball(m, &FIRE, V(-8, 63, -80), 11);
    }
    if (frame == 3) smoke_puffs(m, V(-14, 72, -90), 7, 3.2f);
    hold(m, mortar, frame, KICKS[frame]);
}

// From the side. `middle` is how far ahead of the grip the middle of the gun is.
static void display(Model *m, void gun(Model *, int), float middle, float scale) {
    move(m, V(0, 34, 0));
    zoom(m, scale);
    turn(m, Z, -16);
    turn(m, X, 24);
    turn(m, Y, 80);
    move(m, V(0, 0, middle));
    limb(m, &GRIP, ORIGIN, V(0, -19, 8), 4, 4.6f);
    ring(m, &BRASS, V(0, -5, -6), X, 4.6f, 1);
    gun(m, 0);
}

static void riveter_pickup(Model *m, int frame) {
    (void)frame;
    display(m, riveter, 21, 1.15f);
}

static void harpoon_pickup(Model *m, int frame) {
    (void)frame;
    display(m, harpoon, 26, 0.98f);
}

static void mortar_pickup(Model *m, int frame) {
    (void)frame;
    display(m, mortar, 16, 1.2f);
}

// Ammunition has the colour of its gun.
static void rivets(Model *m, int frame) {
    (void)frame;
    box(m, &RED_ENAMEL, V(0, 20, 0), V(34, 20, 18), 3);
    box(m, &BRASS, V(0, 39, 0), V(36, 3, 20), 2);
    egg(m, &LAMPLIGHT, V(0, 27, 18), V(11, 5, 1.5f));
    box(m, &LAMPLIGHT, V(0, 16, 18), V(4, 10, 1.2f), 1);
    for (int i = 0; i < 4; i++) {
        push(m, V(17 * (float)i - 25.5f, 66 + 5 * scatter(i, 2), 6 * SIDES[i % 2]));
        turn(m, Z, 192 - 8 * (float)i);
        rivet(m, 32);
        pop(m);
    }
}

static void harpoons(Model *m, int frame) {
    (void)frame;
    for (int i = -1; i <= 1; i++) {
        push(m, V(0, 28, 0));
        turn(m, Z, 24 * (float)i);
        zoom(m, 1.7f);
        move(m, V(0, -15, 2 * (float)i));
        dart(m, 55);
        pop(m);
    }
    rod(m, &BLUE_ENAMEL, V(0, 14, 0), V(0, 40, 0), 12, 13);
    for (int i = 0; i < 2; i++) ring(m, &BRASS, V(0, 27 + SIDES[i] * 13, 0), Y, 12, 2.2f);
}

static void shells(Model *m, int frame) {
    (void)frame;
    box(m, &GREEN_ENAMEL, V(0, 9, 0), V(42, 9, 20), 3);
    for (int i = -1; i <= 1; i++) {
        push(m, V(20 * (float)i, i ? 30 : 60, 0));
        turn(m, Z, -25 * (float)i);
        bomb(m, 19, &FIRE);
        pop(m);
    }
}

static void shell(Model *m, int frame) {
    move(m, V(0, 50, 0));
    turn(m, Z, cycle(frame) + 20);
    turn(m, X, 20);
    bomb(m, 23, &FIRE);
    flash(m, &FIRE, V(0, 33, 0), 14, 8);
}

static void bolt(Model *m, int frame) {
    static const Material PLASMA = {.color = {255, 120, 220}, .edge = {240, 20, 150}, .glows = true};
    move(m, V(0, 50, 0));
    turn(m, Z, spoke(frame, 16));
    flash(m, &PLASMA, ORIGIN, frame % 2 ? 40 : 47, 8);
    ring(m, &PLASMA, ORIGIN, Z, 22 + 4 * (float)frame, 3 - 0.5f * (float)frame);
    ball(m, &WHITE_LIGHT, V(0, 0, 10), 11);
}

static void spark_burst(Model *m, int frame) {
    float age = (float)frame;
    move(m, V(0, 52 - age * age * 0.6f, 0));
    if (frame < 2) flash(m, &FIRE, ORIGIN, frame ? 20 : 36, 8);
    sparks(m, frame < 2 ? &FIRE_CORE : frame < 3 ? &FIRE : &EMBERS, ORIGIN, 30 + 5 * age, 4 - 0.7f * age, 11);
}

const SpriteDef GUNS[] = {
    {"common/riveter-hand", riveter_hand, FRAMING_FREE, .side = 224, .frames = 4, .colors = 72},
    {"common/harpoon-hand", harpoon_hand, FRAMING_FREE, .side = 224, .frames = 4, .colors = 72},
    {"common/mortar-hand", mortar_hand, FRAMING_FREE, .side = 224, .frames = 4, .colors = 72},
    {"common/riveter", riveter_pickup, FRAMING_STANDING, .side = 160},
    {"common/harpoon", harpoon_pickup, FRAMING_STANDING, .side = 160},
    {"common/mortar", mortar_pickup, FRAMING_STANDING, .side = 160},
    {"common/rivets", rivets, FRAMING_STANDING, .side = 96, .pitch = 12, .yaw = -18},
    {"common/harpoons", harpoons, FRAMING_STANDING, .side = 96, .pitch = 8},
    {"common/shells", shells, FRAMING_STANDING, .side = 96, .pitch = 12, .yaw = -12},
    {"common/shell", shell, FRAMING_FREE, .side = 96, .frames = 4},
    {"common/sparks", spark_burst, FRAMING_FREE, .side = 96, .frames = 4},
    {"tide/bolt", bolt, FRAMING_FREE, .side = 96, .frames = 4},
    {0},
};

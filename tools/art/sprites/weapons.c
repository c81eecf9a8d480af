// The lantern and the bellows, in the hand (idle, fire, fire, recover) and as pick-ups.
#include "hand.h"
#include "sprite_defs.h"

// Brightest at the flame, behind the middle of each pane.
static float flame_behind(Vec3 p) {
    return smoothstep(11, 0, flat_norm(p[X] * 1.9f, p[Y] - 10));
}

static const Material AMBER_GLASS = {.color = {250, 128, 22},
                                     .edge = {242, 96, 16},
                                     .glows = true,
                                     .pattern = flame_behind,
                                     .inlay = &FIRE_CORE};
static const Material BLAZING_GLASS = {.color = {255, 226, 120},
                                       .edge = {255, 200, 80},
                                       .glows = true,
                                       .pattern = flame_behind,
                                       .inlay = &WHITE_LIGHT};

static void lantern_flash(Model *m, Vec3 at, float size) {
    for (int i = 0; i < 16; i++) {
        float reach = size * (i % 2 ? 0.72f : 1) * (1 + 0.1f * scatter(i, (int)size));
        limb(m, i % 2 ? &LAMPLIGHT : &WHITE_LIGHT, at, at + dial(spoke(i, 16) + size, reach), size / 7, 0.1f);
    }
    sparks(m, &WHITE_LIGHT, at, size + 5, 0.7f, 13);
}

static void lantern_hand(Model *m, int frame) {
    static const Material TASSEL = {.color = {184, 34, 44}, .mottle = 0.2f};
    static const struct {
        float rise, tip, flash, swing;
    } POSES[] = {
        {0},
        {.rise = 2, .tip = -13, .flash = 37, .swing = 5},
        {.rise = -1, .tip = -6, .flash = 30, .swing = -3},
        {.rise = -4, .tip = 7, .swing = -4},
    };
    float flash = POSES[frame].flash;
    move(m, V(-2, 20 + POSES[frame].rise, 0));
    turn(m, Z, 7 + POSES[frame].tip / -4);
    if (flash > 0) lantern_flash(m, V(0, 39, -40), flash);
    turn(m, X, 5 + POSES[frame].tip);
    lamp(m, V(-3, 26, 24), flash > 0 ? V(230, 170, 110) : V(170, 100, 30), 44);
    fist(m, 33, -22);
    rod(m, &GRIP, V(0, -13, 0), V(0, 14, 0), 3.3f, 3.3f);
    ball(m, &BRASS, V(0, -14, 0), 4.2f);
    ring(m, &BRASS, V(0, 14.6f, 0), Y, 3.6f, 1.5f);
    Vec3 knot = V(-15 + POSES[frame].swing, 10, 4);
    limb(m, &TASSEL, V(-13, 24, 4), knot, 0.45f, 0.45f);
    ball(m, &GOLD, knot, 1.8f);
    for (int i = 0; i < 9; i++)
        limb(m, &TASSEL, knot + around(spoke(i, 9), 0.8f, -2),
             knot + around(spoke(i, 9), 2.2f, -11) + V(POSES[frame].swing - 1, 0, 0), 0.9f, 0.6f);
    move(m, V(0, 15, 0));
    turn(m, Y, -9);
    lantern_body(m, flash > 0 ? &BLAZING_GLASS : &AMBER_GLASS, &PIERCED_BRASS);
}

static void lantern_pickup(Model *m, int frame) {
    (void)frame;
    zoom(m, 1.3f);
    lathe(m, &BRASS, ORIGIN, 6, OUTLINE({0, 0}, {10, 0}, {9, 2}, {3, 5}, {0, 5}));
    ring(m, &BRASS, V(0, 68, 0), Z, 4, 1);
    move(m, V(0, 4, 0));
    lantern_body(m, &AMBER_GLASS, &PIERCED_BRASS);
}

// A leaf of the bellows: a teardrop that hangs from the hinge at the origin.
static Part *teardrop(Model *m, const Material *material, float inset, float half_depth, float rounding) {
    float wide = 24 - inset;
    float low = -52 + inset;
    return curved(m, plate(m, material, ORIGIN, half_depth, rounding,
                           OUTLINE({4, 2 - inset}, {9 - inset * 0.7f, -11}, {wide, -28}, {wide - 2, low + 6},
                                   {0, low - 3}, {2 - wide, low + 6}, {-wide, -28}, {inset * 0.7f - 9, -11},
                                   {-4, 2 - inset})));
}

// The top board's studs and its inlaid star, through whose middle the coals show.
static void bellows_ornament(Model *m, const Material *coals) {
    static const Material BONE = {.color = {226, 208, 168}, .gloss = 0.3f};
    static const Material TURQUOISE = {.color = {24, 150, 150}, .gloss = 0.6f};
    for (int i = 0; i < 24; i++) {
        float t = ((float)(i >> 1) + 0.5f) / 12;
        Vec3 stud = curve_at(CURVE(V(4, -5, 2.4f), V(14, -22, 2.4f), V(35, -47, 2.4f), V(0, -50, 2.4f)), t);
        ball(m, &GOLD, stud * V(SIDES[i % 2], 1, 1), 1.15f);
    }
    Vec3 middle = V(0, -33, 2.2f);
    ring(m, &BRASS, middle, Z, 13.2f, 0.7f);
    rod(m, &TURQUOISE, middle, middle + V(0, 0, 0.3f), 13, 13);
    star_plate(m, &BONE, middle, 8, 12, 8.2f, 0.7f);
    star_plate(m, &DARK_BRASS, middle, 8, 8.6f, 5.8f, 1.1f);
    egg(m, coals, middle, V(4.6f, 4.6f, 2.6f));
    ring(m, &GOLD, middle + V(0, 0, 1), Z, 4.8f, 0.7f);
    plate(m, &BONE, V(0, -13, 2.2f), 0, 0.4f, OUTLINE({0, 5}, {2.6f, -1}, {0, -4.4f}, {-2.6f, -1}));
}

// Its nozzle points along +Y from the origin. Leaves the transform on the top board's handle.
static void bellows(Model *m, float opening, const Material *coals) {
    static const Material LEATHER = {.color = {160, 42, 34}, .gloss = 0.3f, .mottle = 0.15f};
    static const Material FOLD = {.color = {84, 22, 22}, .mottle = 0.15f};
    box(m, &DARK_BRASS, V(0, 0, 0), V(6.4f, 4, 4.6f), 1.8f);
    lathe(m, &BRASS, ORIGIN, 0, OUTLINE({0, 3}, {4.6f, 3}, {3.2f, 12}, {2.3f, 23}, {4.2f, 28}, {0, 27}));
    ring(m, &COPPER, V(0, 5.5f, 0), Y, 4.2f, 1.2f);
    ring(m, &COPPER, V(0, 13, 0), Y, 3, 1);
    ring(m, &EMBERS, V(0, 28, 0), Y, 3.6f, 0.9f);
    turn(m, X, opening);
    teardrop(m, &CEDAR, 1, 0.8f, 1);
    limb(m, &CEDAR, V(0, -50, 0), V(0, -68, 0), 3, 3.6f);
    for (int i = 1; i < 8; i++) {
        turn(m, X, -opening / 4);
        teardrop(m, i % 2 ? &FOLD : &LEATHER, i % 2 ? 4.5f : 1.6f, 0, i % 2 ? 2.2f : 1.5f);
    }
    turn(m, X, -opening / 4);
    teardrop(m, &CEDAR, 0.6f, 1.5f, 1);
    bellows_ornament(m, coals);
    rod(m, &GRIP, V(0, -51, 0), V(0, -73, 0), 3.2f, 3.2f);
    ball(m, &BRASS, V(0, -74, 0), 4);
    move(m, V(0, -65, 0));
}

static void bellows_hand(Model *m, int frame) {
    static const struct {
        float kick, opening, blast;
    } POSES[] = {{0, 15, 0}, {-3, 8, 1}, {-5, 6, 1.2f}, {-3, 17, 0}};
    float blast = POSES[frame].blast;
    move(m, V(-12, 57 + POSES[frame].kick, 0));
    turn(m, Z, 14);
    if (blast > 0) {
        flame(m, V(0, 14, -45), 10 * blast, 25, spoke(frame, 3));
        sparks(m, &FIRE_CORE, V(0, 20, -35), 18 * blast, 0.8f, 14);
        sparks(m, &EMBERS, V(0, 12, -35), 29 * blast, 1, 17);
        lamp(m, V(0, 16, 10), V(230, 130, 50), 55);
    } else {
        sparks(m, &FIRE, V(0, 25, -35), frame ? 10 : 5, 0.5f, frame ? 6 : 3);
    }
    turn(m, X, -36);
    turn(m, Y, 24);
    zoom(m, 0.98f);
    bellows(m, POSES[frame].opening, blast > 0 ? &FIRE_CORE : &FIRE);
    turn(m, Y, -14);
    fist(m, 14, 16);
}

static void bellows_pickup(Model *m, int frame) {
    (void)frame;
    move(m, V(-17, 69, 0));
    turn(m, Z, 40);
    turn(m, Y, 34);
    zoom(m, 1.04f);
    bellows(m, 13, &FIRE);
}

const SpriteDef WEAPONS[] = {
    {"common/lantern-hand", lantern_hand, FRAMING_FREE, .side = 192, .frames = 4, .colors = 90},
    {"common/bellows-hand", bellows_hand, FRAMING_FREE, .side = 192, .frames = 4, .colors = 90},
    {"common/lantern", lantern_pickup, FRAMING_STANDING, .side = 96, .colors = 56, .pitch = 6},
    {"common/bellows", bellows_pickup, FRAMING_FREE, .side = 96, .colors = 56},
    {0},
};

// The furnishings of the medina, at their true size: a person is 85 high.
#include "sprite_defs.h"

// Bands of diamonds, as painted on pots and cut in tile.
static float diamonds(Vec3 p) {
    float across = fabsf(repeat(bearing(p), 45)) / 22.5f;
    float up = fabsf(repeat(p[Y], 11));
    return within(across + up / 4 - 0.75f, 0.2f) + within(across + up / 4, 0.28f) + within(up - 5.5f, 0.7f);
}

static float chequers(Vec3 p) {
    return within(fabsf(repeat(bearing(p), 15)) / 7.5f + fabsf(repeat(p[Y], 7)) / 3.5f, 0.92f);
}

static float green_rows(Vec3 p) {
    return within(repeat(p[Y], 14), 3.5f);
}

static float weave(Vec3 p) {
    return sine(p[Y] * 170) * sine(bearing(p) * 9);
}

static float bark(Vec3 p) {
    return 1 - fabsf(repeat(p[Y] + fabsf(repeat(p[X], 4)), 3.6f));
}

static const Material COBALT = {.color = {36, 70, 170}, .gloss = 0.7f};
static const Material GREEN_GLAZE = {.color = {30, 132, 96}, .gloss = 0.8f, .mottle = 0.16f};
static const Material FEZ_WARE = {
    .color = {222, 216, 200}, .gloss = 0.7f, .pattern = diamonds, .inlay = &COBALT};
static const Material TILE = {
    .color = {36, 80, 170}, .gloss = 0.6f, .pattern = green_rows, .inlay = &GREEN_GLAZE};
static const Material ZELLIGE = {
    .color = {218, 210, 188}, .gloss = 0.5f, .pattern = chequers, .inlay = &TILE};
static const Material MARBLE = {.color = {216, 204, 182}, .gloss = 0.3f, .mottle = 0.07f};

// The chain is long enough for a frame two storeys high, and a lower frame cuts it off.
static void hanging_lantern(Model *m, const Material *glass) {
    for (int i = 0; i < 39; i++)
        ring(m, &DARK_BRASS, V(0, 93.4f + 2.8f * (float)i, 0), i % 2 ? X : Z, 1.4f, 0.55f);
    move(m, V(0, 64, 0));
    turn(m, X, -6);
    zoom(m, 0.47f);
    limb(m, &BRASS, ORIGIN, V(0, -7, 0), 3, 0.6f);
    turn(m, Y, 30);
    lantern_body(m, glass, &PIERCED_BRASS);
}

static void amber_lantern(Model *m, int frame) {
    (void)frame;
    hanging_lantern(m, &LAMPLIGHT);
}

static void blue_lantern(Model *m, int frame) {
    static const Material GLASS = {.color = {90, 220, 255}, .edge = {40, 150, 250}, .glows = true};
    (void)frame;
    hanging_lantern(m, &GLASS);
}

static void rose_lantern(Model *m, int frame) {
    static const Material GLASS = {.color = {255, 110, 130}, .edge = {244, 50, 90}, .glows = true};
    (void)frame;
    hanging_lantern(m, &GLASS);
}

static void standing_lantern(Model *m, int frame) {
    (void)frame;
    lathe(m, &DARK_BRASS, ORIGIN, 6, OUTLINE({0, 0}, {9, 0}, {9, 1.6f}, {4, 4}, {2, 9}, {3.4f, 12}, {0, 12}));
    ring(m, &BRASS, V(0, 56, 0), Z, 2.6f, 0.7f);
    move(m, V(0, 11, 0));
    zoom(m, 0.7f);
    lantern_body(m, &LAMPLIGHT, &PIERCED_BRASS);
}

static void brazier(Model *m, int frame) {
    for (int i = 0; i < 3; i++) {
        float angle = spoke(i, 3) + 60;
        strand(
            m, &IRON,
            CURVE(around(angle, 11, 26), around(angle, 0, 16), around(angle, 10, 6), around(angle, 16, 1.4f)),
            V(1.5f, 1.3f, 1.2f));
        ball(m, &BRASS, around(angle, 16, 2), 2);
    }
    ring(m, &BRASS, V(0, 13, 0), Y, 6.6f, 0.9f);
    lathe(m, &PIERCED_BRASS, ORIGIN, 0, OUTLINE({0, 21}, {7, 22}, {13, 26}, {16, 33}, {0, 33}));
    ring(m, &BRASS, V(0, 33, 0), Y, 16, 1.3f);
    for (int i = 0; i < 10; i++) ball(m, i % 3 ? &IRON : &EMBERS, around(spoke(i, 10), 11.5f, 34), 3);
    flame(m, V(0, 33, 0), 9.5f, 33, cycle(frame));
    sparks(m, &FIRE, V(0, 56 + 3 * (float)frame, 0), 11 + (float)frame, 0.5f, 3 + frame % 2);
    lamp(m, V(0, 42, 12), V(255, 130, 40), 28);
}

static void frond(Model *m, const Material *leaf, float angle, float lift) {
    Curve rib = {ORIGIN, around(angle, 8, 8 + lift * 0.6f), around(angle, 24 - lift * 0.3f, 10 + lift),
                 around(angle, 39 - lift * 0.7f, lift * 1.7f - 8)};
    strand(m, leaf, rib, V(0.9f, 0.6f, 0.3f));
    for (int i = 3; i <= 15; i++) {
        float t = (float)i / 15;
        Vec3 at = curve_at(rib, t);
        float length = 3 + 5.5f * sine(165 * t);
        for (int k = 0; k < 2; k++)
            limb(m, leaf, at, at + around(angle + SIDES[k] * 55, 0.8f, -0.7f) * length, 0.6f, 0.1f);
    }
}

static void palm(Model *m, int frame) {
    static const Material TRUNK = {.color = {140, 100, 62}, .mottle = 0.2f, .relief = bark, .depth = 0.7f};
    static const Material SUNLIT = {.color = {116, 160, 62}, .gloss = 0.2f};
    static const Material DATES = {.color = {214, 128, 40}, .gloss = 0.3f, .relief = lumps, .depth = 0.8f};
    (void)frame;
    lathe(m, &ZELLIGE, ORIGIN, 8, OUTLINE({0, 0}, {13, 0}, {13, 7}, {0, 7}));
    lathe(m, &MARBLE, ORIGIN, 8, OUTLINE({0, 7}, {14, 7}, {14, 9}, {0, 9}));
    hollow(rod(m, &SOIL, V(0, 8.4f, 0), V(0, 12, 0), 11, 11), 0);
    strand(m, &TRUNK, CURVE(V(0, 8, 0), V(-5, 30, 0), V(-3, 50, 0), V(2, 70, 0)), V(4.6f, 3, 3.6f));
    move(m, V(2, 70, 0));
    for (int i = 0; i < 2; i++) egg(m, &DATES, V(SIDES[i] * 5, -5, 3), V(2.6f, 4.4f, 2.6f));
    for (int i = 0; i < 17; i++) frond(m, i % 2 ? &LEAF : &SUNLIT, 137.5f * (float)i, 1.55f * (float)i - 6);
}

static void orange_tree(Model *m, int frame) {
    static const Material SHADE = {.color = {24, 62, 36}, .relief = lumps, .depth = 2};
    static const Material SUNLIT = {.color = {96, 160, 62}, .gloss = 0.4f};
    static const Material ORANGE = {.color = {255, 150, 28}, .edge = {50, 20, 0}, .gloss = 0.3f};
    static const Material WOOD = {.color = {104, 76, 52}, .mottle = 0.25f};
    static const Vec3 CROWN = {0, 65, 0};
    (void)frame;
    curved(m, lathe(m, &FEZ_WARE, ORIGIN, 0, OUTLINE({0, 0}, {8, 0}, {9, 1}, {15, 12}, {12, 20}, {0, 20})));
    ring(m, &COBALT, V(0, 19, 0), Y, 12, 1.5f);
    egg(m, &SOIL, V(0, 19.5f, 0), V(11, 1.2f, 11));
    for (int i = -1; i <= 1; i++)
        strand(m, &WOOD, CURVE(V(0, 19, 0), V(2, 32, 0), V(-2, 38, 0), V((float)i * 12, 54, 0)),
               V(2.4f, 1.7f, 1.2f));
    egg(m, &SHADE, CROWN, V(20, 16, 19));
    for (int i = 0; i < 330; i++) {
        Vec3 way = unit(scatter3(i, 1));
        if (i % 11 == 0) {
            ball(m, &ORANGE, CROWN + way * V(24, 19.5f, 25), 2.4f);
            continue;
        }
        push(m, CROWN + way * V(23, 19, 22) * (1 + 0.12f * turbulence(way * 2.5f)));
        turn(m, Z, 180 + 70 * way[X] + 70 * scatter(i, 7));
        turn(m, X, 25 + 30 * scatter(i, 8));
        blade(m, way[Y] + scatter(i, 9) > 0.3f ? &SUNLIT : &LEAF, 6.4f, 1.5f);
        pop(m);
    }
}

static void jar(Model *m, const Material *clay, const Material *trim, Vec3 at, float size) {
    push(m, at);
    zoom(m, size);
    curved(m, lathe(m, clay, ORIGIN, 0,
                    OUTLINE({0, 0}, {7, 0}, {7, 2}, {16, 22}, {12, 33}, {4, 36}, {6, 45}, {0, 45})));
    ring(m, trim, V(0, 44, 0), Y, 5.4f, 1.3f);
    egg(m, &VOID, V(0, 44.6f, 0), V(4.6f, 0.8f, 4.6f));
    for (int i = 0; i < 2; i++)
        strand(m, trim,
               CURVE(V(SIDES[i] * 5, 40, 0), V(SIDES[i] * 14, 43, 0), V(SIDES[i] * 15, 35, 0),
                     V(SIDES[i] * 12, 29, 0)),
               V(1.1f, 1.1f, 1.1f));
    pop(m);
}

static void pots(Model *m, int frame) {
    (void)frame;
    jar(m, &FEZ_WARE, &COBALT, V(-3, 0, -6), 1.1f);
    jar(m, &GREEN_GLAZE, &GREEN_GLAZE, V(19, 0, 4), 0.68f);
    move(m, V(-17, 0, 11)); // a tagine
    lathe(m, &TERRACOTTA, ORIGIN, 0,
          OUTLINE({0, 0}, {8, 0}, {13, 4.4f}, {11, 5}, {6, 10}, {1.8f, 17}, {3.2f, 20}, {0, 20}));
    coat(box(m, &GREEN_GLAZE, V(0, 8.5f, 0), V(12, 0.9f, 12), 0));
    coat(box(m, &MARBLE, V(0, 11.5f, 0), V(12, 0.6f, 12), 0));
}

static void spice_cones(Model *m, int frame) {
    static const Material BASKET = {.color = {190, 150, 88}, .relief = weave, .depth = 0.4f};
    static const Material SPICES[] = {
        {.color = {200, 50, 30}, .mottle = 0.08f},  {.color = {244, 184, 32}, .mottle = 0.08f},
        {.color = {116, 140, 52}, .mottle = 0.08f}, {.color = {232, 116, 30}, .mottle = 0.08f},
        {.color = {128, 44, 66}, .mottle = 0.08f},
    };
    static const Vec3 PLACES[] = {{-21, 17, -8}, {0, 20, -9}, {21, 17, -8}, {-12, 0, 13}, {12, 0, 13}};
    (void)frame;
    box(m, &CEDAR, V(0, 8.5f, -8), V(32, 8.5f, 10), 0.8f);
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        push(m, PLACES[i]);
        rod(m, i < 3 ? &BRASS : &BASKET, V(0, -3 * (float)(i == 1), 0), V(0, 8, 0), 7.4f, 9.6f);
        ring(m, i < 3 ? &COPPER : &BASKET, V(0, 8, 0), Y, 9.5f, 0.9f);
        rod(m, &SPICES[i], V(0, 8, 0), V(0, i < 3 ? 31 : 24, 0), 9, 0.3f);
        pop(m);
    }
}

static float kilim_motif(Vec3 p) {
    float zigzag = fabsf(repeat(bearing(p), 72)) / 36 * 3.4f;
    return within(repeat(p[Y] + zigzag, 17) - 1.7f, 0.9f) + within(fabsf(repeat(p[Y], 17)) - 6, 0.55f);
}

static void rolled_rugs(Model *m, int frame) {
    static const Material WOOL = {.color = {220, 200, 160}};
    static const Material RUGS[] = {
        {.color = {170, 36, 40}, .mottle = 0.15f, .pattern = kilim_motif, .inlay = &WOOL},
        {.color = {40, 62, 134}, .mottle = 0.15f, .pattern = kilim_motif, .inlay = &WOOL},
        {.color = {214, 136, 36}, .mottle = 0.15f, .pattern = kilim_motif, .inlay = &SOIL},
        {.color = {28, 116, 104}, .mottle = 0.15f, .pattern = kilim_motif, .inlay = &WOOL},
    };
    static const struct {
        Vec3 at;
        float tilt, length;
    } ROLLS[] = {{{-17, 0, -4}, -7, 62}, {{0, 0, -10}, 0, 70}, {{17, 0, -3}, 6, 54}, {{-24, 6, 11}, -90, 50}};
    (void)frame;
    for (int i = 0; i < COUNT_OF(ROLLS); i++) {
        push(m, ROLLS[i].at);
        turn(m, Z, ROLLS[i].tilt);
        Vec3 end = V(0, ROLLS[i].length, 0);
        rod(m, &RUGS[i], ORIGIN, end, 6.4f, 6.4f);
        rod(m, &RUGS[i], end, end + V(0, 1.8f, 0), 4, 3.6f);
        hollow(ball(m, &VOID, end + V(0, 2, 0), 2), 0);
        for (int k = 0; k < 12; k++)
            limb(m, &WOOL, end + around(spoke(k, 12), 6.2f, 0), end + around(spoke(k, 12), 8, -3.4f), 0.6f,
                 0.4f);
        pop(m);
    }
}

// Drops run along an arc, a quarter of their spacing a frame.
static void water_jet(Model *m, Curve arc, int frame) {
    static const Material WATER = {.color = {120, 226, 255}, .edge = {60, 170, 244}, .glows = true};
    for (int i = 0; i < 5; i++) {
        float t = ((float)i + (float)frame / 4) / 5;
        limb(m, i % 2 ? &WATER : &CYAN_LIGHT, curve_at(arc, t), curve_at(arc, float_min(t + 0.12f, 1)), 0.15f,
             0.5f);
    }
}

static void basin(Model *m, int frame) {
    static const Material POOL = {.color = {40, 150, 196}, .gloss = 0.8f, .mottle = 0.25f};
    lathe(m, &ZELLIGE, ORIGIN, 8, OUTLINE({0, 0}, {35, 0}, {35, 14}, {0, 14}));
    lathe(m, &MARBLE, ORIGIN, 8, OUTLINE({0, 13.6f}, {37, 13.6f}, {37, 16.6f}, {0, 16.6f}));
    hollow(rod(m, &POOL, V(0, 15.4f, 0), V(0, 20, 0), 32, 32), 0);
    ring(m, &CYAN_LIGHT, V(0, 15.3f, 0), Y, 21 + 2.4f * (float)frame, 0.3f);
    curved(m, lathe(m, &MARBLE, ORIGIN, 0,
                    OUTLINE({0, 14}, {9, 14}, {3, 22}, {6, 27}, {2.6f, 32}, {14, 36}, {19, 42}, {0, 42})));
    for (int i = 0; i < 14; i++)
        blend(limb(m, &MARBLE, around(spoke(i, 14), 5, 34), around(spoke(i, 14), 16, 40.4f), 1, 2.2f), 0);
    egg(m, &POOL, V(0, 42.2f, 0), V(14.5f, 0.8f, 14.5f));
    limb(m, &BRASS, V(0, 42, 0), V(0, 50, 0), 2.4f, 1);
    for (int i = 0; i < 6; i++) {
        float angle = spoke(i, 6) + 22;
        water_jet(m, CURVE(V(0, 50, 0), around(angle, 2, 72), around(angle, 12, 68), around(angle, 13, 43)),
                  frame);
        water_jet(
            m,
            CURVE(around(angle, 18, 41), around(angle, 23, 39), around(angle, 24, 28), around(angle, 24, 16)),
            frame);
    }
}

static float fluting(Vec3 p) {
    return sine(bearing(p) * 8 + p[Y] * 26);
}

// `extra` lengthens the shaft.
static void column_of(Model *m, float extra) {
    static const Material SHAFT = {
        .color = {216, 204, 182}, .gloss = 0.3f, .mottle = 0.06f, .relief = fluting, .depth = 0.35f};
    lathe(m, &MARBLE, ORIGIN, 8, OUTLINE({0, 0}, {11.5f, 0}, {11.5f, 3}, {9.6f, 5}, {0, 5}));
    rod(m, &ZELLIGE, V(0, 4, 0), V(0, 32, 0), 8.6f, 8.6f);
    ring(m, &GREEN_GLAZE, V(0, 32, 0), Y, 8, 1.4f);
    rod(m, &SHAFT, V(0, 32, 0), V(0, 76 + extra, 0), 7, 6.4f);
    move(m, V(0, extra, 0));
    ring(m, &BRASS, V(0, 75, 0), Y, 6.8f, 1.2f);
    for (int tier = 0; tier < 3; tier++) { // a capital of stepped niches
        float radius = 7.6f + 2.2f * (float)tier;
        float y = 77 + 5.6f * (float)tier;
        rod(m, &MARBLE, V(0, y, 0), V(0, y + 5.6f, 0), radius - 0.8f, radius + 0.8f);
        for (int i = 0; i < 12; i++) {
            Vec3 at = around(spoke(i, 12) + 15 * (float)tier, radius + 0.4f, y);
            hollow(limb(m, tier == 1 ? &COBALT : &TERRACOTTA, at, at + V(0, 3, 0), 1.6f, 1.4f), 0);
        }
    }
    box(m, &CEDAR, V(0, 98, 0), V(15, 4.4f, 12), 0.8f);
}

static void column(Model *m, int frame) {
    (void)frame;
    column_of(m, 0);
}

static void tall_column(Model *m, int frame) {
    (void)frame;
    column_of(m, 100);
}

const SpriteDef MEDINA_PROPS[] = {
    {"medina/lantern", amber_lantern, FRAMING_FREE, .side = 192, .colors = 40},
    {"medina/lantern-blue", blue_lantern, FRAMING_FREE, .side = 192, .colors = 40},
    {"medina/lantern-rose", rose_lantern, FRAMING_FREE, .side = 192, .colors = 40},
    {"medina/lantern-standing", standing_lantern, FRAMING_STANDING, .side = 192, .colors = 48, .pitch = 5},
    {"medina/brazier", brazier, FRAMING_STANDING, .side = 128, .frames = 4, .colors = 56, .pitch = 8},
    {"medina/palm", palm, FRAMING_STANDING, .side = 192, .colors = 64, .pitch = 5},
    {"medina/orange-tree", orange_tree, FRAMING_STANDING, .side = 128, .colors = 64, .pitch = 5},
    {"medina/pots", pots, FRAMING_STANDING, .side = 128, .colors = 80, .pitch = 9},
    {"medina/spice-cones", spice_cones, FRAMING_STANDING, .side = 128, .colors = 80, .pitch = 9, .yaw = -6},
    {"medina/rolled-rugs", rolled_rugs, FRAMING_STANDING, .side = 128, .colors = 80, .pitch = 8, .yaw = -12},
    {"medina/basin", basin, FRAMING_STANDING, .side = 128, .frames = 4, .colors = 64, .pitch = 11},
    {"medina/column", column, FRAMING_FREE, .side = 128, .colors = 64},
    {"medina/column-tall", tall_column, FRAMING_FREE, .side = 128, .storeys = 2, .colors = 64},
    {"medina/lantern-long", amber_lantern, FRAMING_FREE, .side = 192, .storeys = 2, .colors = 40},
    {"medina/lantern-blue-long", blue_lantern, FRAMING_FREE, .side = 192, .storeys = 2, .colors = 40},
    {"medina/lantern-rose-long", rose_lantern, FRAMING_FREE, .side = 192, .storeys = 2, .colors = 40},
    {0},
};

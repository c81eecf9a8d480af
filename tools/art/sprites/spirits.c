// The medina's spirits: weather with eyes. Smoke is a violet cloud, sand a turquoise giant, ember a black
// imp.
#include "sprite_defs.h"

typedef struct {
    float lean, sink, raise, spread, decay;
} Pose;

static const Pose POSES[SHEET_ROWS] = {
    {.lean = 10, .raise = 22, .spread = 24},
    {.lean = 12, .sink = -1.5f, .raise = 26, .spread = 27},
    {.lean = 10, .raise = 22, .spread = 24},
    {.lean = 8, .sink = 1.5f, .raise = 18, .spread = 21},
    {.lean = -10, .raise = 125, .spread = 42},
    {.lean = 26, .sink = 5, .raise = 68, .spread = 14},
    {.lean = -24, .sink = 2, .raise = 55, .spread = 62, .decay = 0.4f},
    {.lean = -16, .sink = 5, .raise = 115, .spread = 58, .decay = 1.6f},
    {.lean = 14, .sink = 22, .raise = 30, .spread = 60, .decay = 3.6f},
    {0},
};

static float cracks(Vec3 p) {
    return within(turbulence(p * 0.11f + 7), 0.07f);
}

static const Material MIST = {.color = {206, 190, 255}};
static const Material SMOKE = {.color = {122, 84, 232}};
static const Material VIOLET_LIGHT = {.color = {196, 170, 255}, .edge = {130, 100, 244}, .glows = true};
static const Material SOOT = {.color = {36, 28, 54}, .edge = {44, 38, 76}};
static const Material SAND = {.color = {255, 240, 204}};
static const Material GLAZE = {.color = {16, 204, 190}, .gloss = 0.8f};
static const Material LAPIS = {.color = {22, 70, 120}};
static const Material COAL = {.color = {50, 34, 38}, .gloss = 0.25f, .pattern = cracks, .inlay = &EMBERS};

// Ribbons that wind up round a funnel, from a point on the floor.
static void whirl(Model *m, const Material *core, const Material *ribbon, float height, float radius,
                  float phase) {
    enum { RIBBONS = 3, STEPS = 16 };
    Curve spine = {V(5 * sine(phase), 1, -7), V(-8 * sine(phase + 60), height * 0.25f, -7),
                   V(0, height * 0.6f, 1), V(0, height, 0)};
    strand(m, core, spine, V(0.6f, radius * 0.42f, radius * 0.75f));
    for (int i = 0; i < RIBBONS; i++) {
        Vec3 from = spine.from;
        float girth = 0.3f;
        for (int step = 1; step <= STEPS; step++) {
            float t = (float)step / STEPS;
            Vec3 to = curve_at(spine, t) + around(spoke(i, RIBBONS) + phase / RIBBONS + 520 * t,
                                                  2 + radius * t * (0.7f + 0.5f * t), 0);
            float next = 0.4f + radius * 0.17f * sine(180 * t * t);
            limb(m, ribbon, from, to, girth, next);
            from = to;
            girth = next;
        }
    }
}

// A tongue of smoke or fire that leaves `at` along `way` and curls.
static void wisp(Model *m, const Material *material, Vec3 at, Vec3 way, float radius, float phase) {
    Vec3 curl = V(sine(phase), 0.4f * cosine(phase), 0.6f * cosine(phase)) * norm(way) * 0.36f;
    strand(m, material, CURVE(at, at + way * 0.4f + curl, at + way * 0.7f - curl, at + way + curl * 0.6f),
           V(radius, radius * 0.68f, 0));
}

// A thread of smoke that rises from `at` and rolls up to one side.
static void scroll(Model *m, const Material *material, Vec3 at, float side, float size, float phase) {
    enum { STEPS = 14 };
    push(m, at);
    turn(m, Y, side * 35);
    Vec3 from = ORIGIN;
    for (int step = 0; step < STEPS; step++) {
        float t = (float)step / STEPS;
        Vec3 to =
            from + dial(side * (70 - 190 * t + 620 * t * t + 16 * sine(phase)), size * (0.2f - 0.1f * t));
        limb(m, material, from, to, size * 0.1f * (1.2f - t), size * 0.1f * (1.13f - t));
        from = to;
    }
    pop(m);
}

static void glare(Model *m, const Material *light, Vec3 at, float size) {
    for (int i = 0; i < 2; i++) {
        push(m, at);
        turn(m, Y, SIDES[i] * 24);
        zoom(m, size);
        plate(m, light, ORIGIN, 0.9f, 0.2f,
              OUTLINE({SIDES[i] * 1.3f, -0.9f}, {SIDES[i] * 4, -0.7f}, {SIDES[i] * 5.6f, 2.1f}));
        pop(m);
    }
}

static void rock(Model *m, const Material *material, Vec3 at, float size, int seed) {
    push(m, at);
    turn(m, Z, 50 * scatter(seed, 1));
    turn(m, X, 50 * scatter(seed, 2));
    turn(m, Y, 90 * scatter(seed, 3));
    lathe(m, material, ORIGIN, 5,
          OUTLINE({0, -size}, {size * 0.5f, -size * 0.9f}, {size * 0.92f, -size * 0.2f},
                  {size * 0.8f, size * 0.5f}, {size * 0.3f, size}, {0, size}));
    pop(m);
}

static void heap(Model *m, const Material *dust, const Material *stones, float radius) {
    curved(m,
           lathe(m, dust, ORIGIN, 0,
                 OUTLINE({0, -1}, {radius * 1.3f, -1}, {radius * 0.5f, radius * 0.16f}, {0, radius * 0.5f})));
    for (int i = 0; i < 6; i++)
        rock(m, stones, around(spoke(i, 6) + 20, radius * (0.65f + 0.25f * scatter(i, 4)), 2),
             radius * (0.15f + 0.05f * scatter(i, 5)), i);
}

// Moves to a shoulder and turns so that the arm lies along -Y. The caller pops.
static void push_arm(Model *m, Vec3 shoulder, float side, Pose pose, int row) {
    push(m, shoulder * V(side, 1, 1));
    turn(m, X, -pose.raise - (row < ROW_WIND_UP ? side * 14 * cosine(cycle(row)) : 0));
    turn(m, Z, side * pose.spread);
}

static void smoke_arm(Model *m, float side, float phase) {
    Vec3 wrist = V(-side * 2, -21, 8);
    strand(m, &SMOKE, CURVE(ORIGIN, V(side * 2, -10, -4), V(0, -15, 0), wrist), V(5, 2.6f, 2.8f));
    wisp(m, &MIST, V(side, -12, -1), V(side * 5, 5, -11), 2.2f, phase);
    for (int i = -1; i <= 1; i++) {
        float fan = (float)i * 4.6f;
        Vec3 bend = wrist + V(fan, -6, 5);
        limb(m, &SOOT, wrist, bend, 1.9f, 1.3f);
        limb(m, &CYAN_LIGHT, bend, bend + V(fan * 0.15f, -6.5f, -1), 0.85f, 0.1f);
    }
}

// A bank of cloud that rolls along the floor, and narrows to a waist at `height`.
static void billow(Model *m, float height, float phase) {
    limb(m, &SMOKE, V(0, 14, -3), V(0, height, 0), 12, 5);
    for (int i = 0; i < 7; i++) {
        float angle = spoke(i, 7), radius = 8.5f + 1.6f * sine(phase + angle * 2);
        ball(m, &SMOKE, around(angle, 19, radius), radius);
        ball(m, &MIST, around(angle + 25, 11, 8 + height * 0.25f), 14.5f - radius);
    }
}

static void smoke(Model *m, int row) {
    Pose pose = POSES[row];
    float phase = cycle(row);
    if (row == ROW_DOWN) {
        heap(m, &SMOKE, &SOOT, 22);
        scroll(m, &MIST, V(0, 5, 0), 1, 13, 0);
        return;
    }
    m->decay = pose.decay * 0.4f;
    billow(m, 44 - pose.sink, phase);
    move(m, V(0, 44 - pose.sink, 0));
    turn(m, X, pose.lean);
    limb(m, &SMOKE, ORIGIN, V(0, 12, 0), 5, 9);
    blend(limb(m, &SMOKE, V(-10, 16, -1), V(10, 16, -1), 5, 5), 4);
    plate(m, &CYAN_LIGHT, V(0, 11, 8.8f), 0.6f, 0.3f, OUTLINE({0, 4}, {1.8f, 0}, {0, -6}, {-1.8f, 0}));
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        scroll(m, &MIST, V(side * 12, 18, -1), side, 17, phase + side * 70);
        wisp(m, &VIOLET_LIGHT, V(side * 5, 14, -7), V(side * 6, 13, -13), 1.6f, phase - side * 50);
        push_arm(m, V(12, 15, 0), side, pose, row);
        smoke_arm(m, side, phase);
        pop(m);
    }
    move(m, V(0, 25, 5));
    turn(m, X, -pose.lean * 0.7f);
    limb(m, &SOOT, V(0, 1, 0), V(0, -6, 3.4f), 6.4f, 2);
    for (int i = -2; i <= 2; i++) {
        float fan = (float)i;
        wisp(m, i % 2 ? &MIST : &SMOKE, V(fan * 2.3f, 4.4f - fabsf(fan), -1.6f),
             V(fan * 3, 18 - 2 * fabsf(fan), -10), 3.6f, phase + fan * 70);
    }
    m->decay = 0;
    glare(m, row == ROW_HURT ? &WHITE_LIGHT : &CYAN_LIGHT, V(0, 0.4f, 6), 1.15f);
    if (row >= ROW_WIND_UP) egg(m, &CYAN_LIGHT, V(0, -4, 5.4f), V(1.7f, 2, 1.2f));
}

// Boulders that hang in a stream of sand, ending in a fist.
static void stone_arm(Model *m, float side, bool holds_fire, float phase) {
    Vec3 fist = V(0, -23, 7);
    strand(m, &SAND, CURVE(ORIGIN, V(side * 2, -9, -3), V(0, -15, 0), fist), V(4.4f, 3.4f, 4));
    rock(m, &GLAZE, V(side, -11, -1), 4.2f, 4);
    rock(m, &GLAZE, fist + V(0, 2, -1), 7, 7);
    for (int i = -1; i <= 1; i++) rock(m, &LAPIS, fist + V((float)i * 4, -4.4f, 2.5f), 2.9f, i + 12);
    if (!holds_fire) return;
    ball(m, &FIRE_CORE, fist + V(0, -8, 4), 5.6f);
    for (int i = 0; i < 7; i++)
        wisp(m, &FIRE, fist + V(0, -8, 4) + dial(spoke(i, 7), 4), dial(spoke(i, 7) + 40, 8), 2.6f, phase);
}

// The blades of a desert rose, fanned out from `at`.
static void crystals(Model *m, Vec3 at, float side, float length) {
    for (int i = 0; i < 3; i++) {
        push(m, at);
        turn(m, Z, side * (-8 - 26 * (float)i));
        turn(m, X, -24 + 14 * (float)i);
        float tall = length * (1 - 0.14f * (float)i);
        lathe(m, &SAND, ORIGIN, 4, OUTLINE({0, 0}, {2.2f, tall * 0.5f}, {0, tall}));
        pop(m);
    }
}

static void grit(Model *m, float radius, float height, float phase) {
    for (int i = 0; i < 9; i++) {
        float up = 0.25f + (float)i / 12;
        rock(m, &LAPIS, around(137 * (float)i + phase, radius * (0.5f + up * 0.7f), height * up),
             1.5f + 0.6f * scatter(i, 8), i);
    }
}

// Two legs from hips at `hips`, which walk with the row and buckle as the hips sink.
static void legs(Model *m, const Material *shins, const Material *feet, int row, float hips, float girth) {
    for (int i = 0; i < 2; i++) {
        Vec3 hip = V(SIDES[i] * (3 + girth), hips, 0);
        Vec3 foot = V(SIDES[i] * (6 + girth), girth * 0.7f + 1, 0) + stride(row, 180 * (float)i, 9);
        Vec3 knee = between(hip, foot, 0.5f) + V(SIDES[i] * 3, 1, 5);
        limb(m, shins, hip, knee, girth * 0.8f, girth * 0.7f);
        limb(m, shins, knee, foot, girth * 0.7f, girth * 0.8f);
        rock(m, feet, knee + V(0, 0, 1), girth * 1.1f, 3);
        box(m, feet, foot + V(0, 0, 2), V(girth * 1.15f, girth * 0.7f + 1, girth + 3), 2);
    }
}

static void sand(Model *m, int row) {
    Pose pose = POSES[row];
    float phase = cycle(row);
    if (row == ROW_DOWN) {
        heap(m, &SAND, &GLAZE, 28);
        crystals(m, V(3, 6, 0), 1, 14);
        return;
    }
    m->decay = pose.decay * 0.4f;
    legs(m, &SAND, &GLAZE, row, 38 - pose.sink, 6.5f);
    egg(m, &LAPIS, V(0, 37 - pose.sink, 0), V(13, 7, 9));
    move(m, V(0, 38 - pose.sink, 0));
    turn(m, X, pose.lean * 0.7f);
    rock(m, &LAPIS, V(0, 13, 0), 12.5f, 21);
    ball(m, &FIRE, V(0, 11, 8.6f), 4.2f);
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        rock(m, &GLAZE, V(side * 8, 18, 5.5f), 6.6f, 30 + i);
        rock(m, &GLAZE, V(side * 18, 22, 0), 7.6f, 40 + i);
        crystals(m, V(side * 17, 23, -1), side, 18);
        bool throws = i == 0 && (row == ROW_WIND_UP || row == ROW_STRIKE);
        Pose arm = throws || row >= ROW_HURT ? pose : (Pose){.raise = 10, .spread = 14};
        arm.spread *= 0.6f;
        push_arm(m, V(20, 19, 0), side, arm, row);
        zoom(m, throws && row == ROW_WIND_UP ? 0.85f : 1);
        stone_arm(m, side, throws && row == ROW_WIND_UP, phase);
        pop(m);
    }
    move(m, V(0, 31 + pose.decay * 2, 4));
    lathe(m, &GLAZE, ORIGIN, 6, OUTLINE({0, -6.5f}, {4.6f, -6.5f}, {7.2f, 2}, {6, 7}, {0, 9}));
    hollow(plate(m, &VOID, V(0, 0, 8), 3.4f, 0,
                 OUTLINE({0, 0.6f}, {8, 4}, {7, -1.6f}, {1.4f, -2.4f}, {0, -7}, {-1.4f, -2.4f}, {-7, -1.6f},
                         {-8, 4})),
           0);
    for (int i = -1; i <= 1; i++)
        lathe(m, &SAND, V((float)i * 4.4f, 5, 0), 4, OUTLINE({0, 0}, {2.2f, 2}, {0, i ? 8 : 12}));
    m->decay = 0;
    glare(m, row == ROW_HURT ? &WHITE_LIGHT : &FIRE_CORE, V(0, -0.4f, 5.8f), 1.05f);
}

// A live coal with horns, on spindly legs.
static void ember(Model *m, int row) {
    Pose pose = POSES[row];
    float phase = cycle(row);
    if (row == ROW_DOWN) {
        heap(m, &COAL, &COAL, 20);
        return;
    }
    m->decay = pose.decay * 0.4f;
    legs(m, &SOOT, &EMBERS, row, 25 - pose.sink * 0.7f, 2.6f);
    move(m, V(0, 32 - pose.sink * 0.7f, 0));
    turn(m, X, pose.lean * 0.6f);
    for (int i = 0; i < 2; i++) {
        push_arm(m, V(11, -3, 0), SIDES[i], pose, row);
        limb(m, &SOOT, ORIGIN, V(SIDES[i] * 7, -10, 3), 2.4f, 1.8f);
        ball(m, &FIRE, V(SIDES[i] * 8, -12, 4), row == ROW_WIND_UP ? 6.5f : 3.8f);
        pop(m);
        strand(m, &SOOT,
               CURVE(V(SIDES[i] * 7, 6, 4), V(SIDES[i] * 17, 8, 4), V(SIDES[i] * 19, 14, 4),
                     V(SIDES[i] * 16, 22, 4)),
               V(3.6f, 2.4f, 0.3f));
    }
    push(m, V(0, 3, -3));
    turn(m, X, -22);
    flame(m, ORIGIN, 10, row == ROW_WIND_UP || row == ROW_STRIKE ? 44 : 34 - 5 * pose.decay, phase);
    pop(m);
    zoom(m, 1.15f);
    lathe(m, &COAL, ORIGIN, 7, OUTLINE({0, -11}, {6, -10}, {11.6f, -2}, {11, 5}, {6, 10}, {0, 11}));
    coat(box(m, &SOOT, V(0, 0, 10), V(9.6f, 8, 5), 3));
    m->decay = 0;
    glare(m, row == ROW_HURT ? &WHITE_LIGHT : &FIRE_CORE, V(0, 0.6f, 12), 1.6f);
    float gape = row >= ROW_WIND_UP ? -9 : -6.6f;
    plate(m, &FIRE, V(0, 0, 9.4f), 1.6f, 0,
          OUTLINE({-5, -3.6f}, {-2.4f, -5}, {0, -3.8f}, {2.4f, -5}, {5, -3.6f}, {2.6f, gape}, {0, gape + 1},
                  {-2.6f, gape}));
}

// A lion's mask of sandstone in a mane of smoke and fire.
static void lion_head(Model *m, float phase, float jaw, const Material *eyes) {
    for (int i = 0; i < 14; i++) {
        float angle = spoke(i, 14);
        wisp(m, &SMOKE, dial(angle, 8) + V(0, 0, -3), dial(angle + 12, 16) + V(0, 1, -6), 4.6f,
             phase + angle * 3);
        wisp(m, i % 2 ? &EMBERS : &FIRE, dial(angle + 13, 9) + V(0, 0, -7),
             dial(angle + 20, 16) + V(0, 2, -8), 3, phase + angle * 2);
        wisp(m, &SOOT, dial(angle, 7) + V(0, 0, 1), dial(angle - 10, 9), 3.2f, angle);
    }
    for (int i = 0; i < 7; i++)
        wisp(m, &SMOKE, dial(spoke(i, 7), 5) + V(0, 0, -8), dial(spoke(i, 7), 9) + V(0, -4, -17), 5,
             phase + spoke(i, 7));
    egg(m, &SAND, V(0, 1.5f, 3), V(8.2f, 8.2f, 7));
    blend(limb(m, &SAND, V(0, 3, 8), V(0, -1, 12.6f), 2.2f, 2.3f), 1.5f);
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        blend(egg(m, &SAND, V(side * 2.5f, -3.2f, 11), V(3, 2.4f, 3.2f)), 0.6f);
        blend(limb(m, &SAND, V(side * 1.6f, 3.6f, 9.4f), V(side * 6.4f, 6.4f, 6.8f), 1.4f, 1.3f), 0.8f);
        blend(ball(m, &SAND, V(side * 7, 8.6f, 3), 2.7f), 0.6f);
    }
    for (int i = 0; i < 2; i++) {
        hollow(ball(m, &VOID, V(SIDES[i] * 7.2f, 8.8f, 5.2f), 1.6f), 0);
        hollow(limb(m, &VOID, V(SIDES[i] * 3, 1.6f, 9.8f), V(SIDES[i] * 6, 3.2f, 8), 1.6f, 1.7f), 0);
    }
    glare(m, eyes, V(0, 2, 9.6f), 1.1f);
    plate(m, &VOID, V(0, -1, 14.2f), 0.5f, 0.5f, OUTLINE({-2, 0.6f}, {2, 0.6f}, {0, -1.4f}));
    egg(m, &FIRE, V(0, -5.6f - jaw / 2, 7), V(4, 1.4f + jaw / 2, 4.4f));
    egg(m, &SAND, V(0, -8.2f - jaw, 8), V(4, 2, 4.6f));
    for (int i = 0; i < 2; i++)
        limb(m, &WHITE_PLASTIC, V(SIDES[i] * 3, -4.6f, 12), V(SIDES[i] * 2.8f, -8.6f, 12.4f), 1, 0.15f);
}

static void boss(Model *m, int row) {
    Pose pose = POSES[row];
    float phase = cycle(row);
    if (row == ROW_DOWN) {
        heap(m, &SAND, &LAPIS, 35);
        crystals(m, V(-8, 6, 0), -1, 22);
        crystals(m, V(9, 5, 3), 1, 16);
        return;
    }
    m->decay = pose.decay * 0.4f;
    whirl(m, &SMOKE, &SAND, 38 - pose.sink, 18, phase);
    grit(m, 30, 32 - pose.sink, phase);
    move(m, V(0, 36 - pose.sink, 0));
    turn(m, X, pose.lean * 0.6f);
    limb(m, &SMOKE, ORIGIN, V(0, 16, -2), 11, 14);
    blend(limb(m, &SMOKE, V(-17, 23, -3), V(17, 23, -3), 8, 8), 5);
    ball(m, row == ROW_WIND_UP ? &FIRE_CORE : &FIRE, V(0, 8, 9), 6.4f);
    for (int i = 0; i < 7; i++) rock(m, &LAPIS, V(0, 8, 11) + dial(spoke(i, 7), 8.4f), 3.6f, i + 50);
    for (int i = 0; i < 2; i++) {
        float side = SIDES[i];
        rock(m, &LAPIS, V(side * 24, 25, -1), 9, 60 + i);
        crystals(m, V(side * 26, 27, -2), side, 21);
        Pose arm = {.raise = pose.raise, .spread = pose.spread * 0.36f};
        push_arm(m, V(27, 21, 0), side, arm, row);
        zoom(m, row >= ROW_WIND_UP ? 1 : 1.15f);
        stone_arm(m, side, row == ROW_WIND_UP, phase);
        pop(m);
    }
    move(m, V(0, 33, 9));
    turn(m, X, -pose.lean * 0.6f);
    zoom(m, 1.08f);
    lion_head(m, phase, row >= ROW_WIND_UP ? 3.6f : 0.6f, row == ROW_HURT ? &WHITE_LIGHT : &CYAN_LIGHT);
}

const SpriteDef SPIRITS[] = {
    {"medina/smoke", smoke, FRAMING_SHEET, .side = 256, .pitch = 4, .footprint = 14},
    {"medina/sand", sand, FRAMING_SHEET, .side = 256, .pitch = 6, .footprint = 14},
    {"medina/ember", ember, FRAMING_SHEET, .side = 256, .pitch = 4, .footprint = 14},
    {"medina/boss", boss, FRAMING_SHEET, .side = 256, .pitch = 4, .footprint = 14},
    {0},
};

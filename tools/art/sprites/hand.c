#include "hand.h"

#include "materials.h"

static float embroidery(Vec3 p) {
    float zigzag = fabsf(repeat(bearing(p), 30)) / 15 * 3.4f;
    return within(p[Y] + 11.7f - zigzag, 0.5f) + within(fabsf(p[Y] + 10) - 3, 0.45f);
}

static float binding(Vec3 p) {
    return 1 - fabsf(repeat(p[Y] + bearing(p) / 120, 3)) * 1.3f;
}

const Material GRIP = {.color = {110, 44, 30}, .gloss = 0.3f, .relief = binding, .depth = 0.3f};

void fist(Model *m, float arm_out, float arm_back) {
    static const Material NAIL = {.color = {226, 178, 152}, .gloss = 0.4f};
    static const Material THREAD = {.color = {226, 184, 92}, .gloss = 0.3f};
    static const Material CUFF = {.color = {128, 28, 40}, .pattern = embroidery, .inlay = &THREAD};
    static const Material SLEEVE = {
        .color = {46, 62, 120}, .edge = {14, 20, 44}, .mottle = 0.08f, .relief = creases, .depth = 1.1f};
    for (int i = 0; i < 4; i++) {
        float y = 6.4f - 4.7f * (float)i;
        float girth = 2.65f - 0.13f * (float)i;
        Vec3 knuckle = V(-6.4f + 0.35f * (float)i, y + 0.4f, 1);
        Vec3 joint = V(-3.4f, y - 0.4f, 5.6f);
        Vec3 tip = V(1.6f - 0.4f * (float)i, y - 1.3f, 6.2f);
        limb(m, &SKIN, V(5, y + 1, -6), V(-3, y + 1, -5), girth, girth);
        blend(limb(m, &SKIN, V(-3, y + 1, -5), knuckle, girth, girth + 0.1f), 0.3f);
        blend(limb(m, &SKIN, knuckle, joint, girth, girth - 0.15f), 0.3f);
        blend(limb(m, &SKIN, joint, tip, girth - 0.15f, girth - 0.45f), 0.3f);
        coat(egg(m, &NAIL, tip + V(-0.2f, 0, 2), V(1.7f, 1.25f, 1.2f)));
    }
    egg(m, &SKIN, V(7.4f, 0.5f, -1), V(5.4f, 10.6f, 7.4f));
    blend(egg(m, &SKIN, V(7.6f, -0.5f, 5), V(4.6f, 6.8f, 4.8f)), 2);
    blend(limb(m, &SKIN, V(8.4f, 3, 5.6f), V(4.6f, 10.2f, 6.4f), 4, 3), 1.5f);
    blend(limb(m, &SKIN, V(4.6f, 10.2f, 6.4f), V(-2.4f, 10.6f, 6.8f), 3, 2.5f), 0.5f);
    coat(egg(m, &NAIL, V(-2.2f, 11.2f, 9), V(2.2f, 1.6f, 1.5f)));
    push(m, V(8, -4, 1));
    turn(m, Z, arm_out);
    turn(m, X, arm_back);
    blend(limb(m, &SKIN, ORIGIN, V(0, -10, 0), 6, 5.8f), 3);
    rod(m, &CUFF, V(0, -6, 0), V(0, -14, 0), 8.2f, 9.2f);
    ring(m, &THREAD, V(0, -6, 0), Y, 7.6f, 0.9f);
    rod(m, &SLEEVE, V(0, -14, 0), V(0, -55, 0), 9.4f, 15);
    pop(m);
}

#include "clockwork.h"

const Material JOINT = {.color = {52, 48, 70}};
const Material VERMILION = {.color = {255, 58, 30}, .gloss = 0.7f, .fluoresces = true};
const Material IVORY = {.color = {255, 232, 196}};

bool attacks(int row) {
    return row == ROW_WIND_UP || row == ROW_STRIKE;
}

const Material *eye_light(const Material *light, int row) {
    return row == ROW_DOWN ? &JOINT : row == ROW_HURT ? &WHITE_LIGHT : light;
}

void winding_key(Model *m, Vec3 at, float lean, float size, int row) {
    push(m, at);
    turn(m, X, lean);
    turn(m, Y, cycle(row) / 2);
    zoom(m, size);
    limb(m, &BRASS, ORIGIN, V(0, 9, 0), 1.2f, 1.2f);
    for (int i = 0; i < 2; i++) ring(m, &BRASS, V(SIDES[i] * 4, 10, 0), Z, 3, 1.2f);
    pop(m);
}

void damage(Model *m, int row, Vec3 heart, float spread) {
    if (row == ROW_HURT || row == ROW_STAGGER) sparks(m, &FIRE_CORE, heart, spread, 1.1f, 7);
    if (row == ROW_STAGGER) flash(m, &FIRE, heart + V(0, 0, 26), spread * 0.5f, 10);
    for (int i = 0; i < 4 && row >= ROW_STAGGER; i++) {
        float out = SIDES[i % 2] * spread * (i < 2 ? 1 : 0.6f), radius = 5.5f + 1.5f * scatter(i, 2);
        float height =
            row == ROW_DOWN ? 3 : heart[Y] * (row == ROW_FALL ? 0.8f : 1.1f) + (i < 2 ? 4.0f : 20.0f);
        push(m, V(out, height, 14));
        turn(m, X, row == ROW_DOWN ? -52 : 40 * scatter(i, row));
        turn(m, Y, 25 * scatter(i, 6));
        cog(m, &BRASS, ORIGIN, radius, 8, 0);
        pop(m);
    }
}

void angry_eye(Model *m, const Material *lid, const Material *light, Vec3 at, float side, float size) {
    push(m, at);
    zoom(m, size);
    turn(m, Y, side * 18);
    turn(m, Z, side * 24);
    ball(m, light, ORIGIN, 4);
    coat(egg(m, &VOID, V(-side * 0.8f, 0, 4), V(1.1f, 2, 2)));
    ball(m, lid, ORIGIN, 4.7f);
    hollow(box(m, lid, V(0, -3.6f, 3.6f), V(6, 5, 5), 0), 0);
    pop(m);
}

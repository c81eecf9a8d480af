#include "model.h"

#include <assert.h>
#include <string.h>

Vec3 curve_at(Curve curve, float t) {
    Vec3 middle = between(curve.pull, curve.far_pull, t);
    return between(between(between(curve.from, curve.pull, t), middle, t),
                   between(middle, between(curve.far_pull, curve.to, t), t), t);
}

void model_clear(Model *m) {
    m->part_count = m->corner_count = m->depth = 0;
    m->decay = m->lamp_reach = 0;
    m->transforms[0] = (Transform){{V(1, 0, 0), V(0, 1, 0), V(0, 0, 1)}, ORIGIN, 1};
}

static Transform *current(Model *m) {
    return &m->transforms[m->depth];
}

static Vec3 in_frame(const Transform *t, Vec3 p) {
    return t->origin + (t->axes[X] * p[X] + t->axes[Y] * p[Y] + t->axes[Z] * p[Z]) * t->scale;
}

void push(Model *m, Vec3 offset) {
    assert(m->depth + 1 < NESTING_LIMIT);
    m->transforms[m->depth + 1] = *current(m);
    m->depth++;
    move(m, offset);
}

void pop(Model *m) {
    assert(m->depth > 0);
    m->depth--;
}

void move(Model *m, Vec3 offset) {
    current(m)->origin = in_frame(current(m), offset);
}

void turn(Model *m, int axis, float degrees) {
    Vec3 *first = &current(m)->axes[(axis + 1) % 3];
    Vec3 *second = &current(m)->axes[(axis + 2) % 3];
    Vec3 turned = *first * cosine(degrees) + *second * sine(degrees);
    *second = *second * cosine(degrees) - *first * sine(degrees);
    *first = turned;
}

void zoom(Model *m, float factor) {
    current(m)->scale *= factor;
}

void lamp(Model *m, Vec3 at, Vec3 color, float reach) {
    m->lamp = in_frame(current(m), at);
    m->lamp_color = color / 255;
    m->lamp_reach = reach * current(m)->scale;
}

static Part *add(Model *m, const Material *material, Part part, Vec3 center, float reach) {
    assert(m->part_count < PART_LIMIT);
    part.material = material;
    part.transform = *current(m);
    part.center = in_frame(current(m), center);
    part.reach = (reach + material->depth) * current(m)->scale;
    part.group = m->part_count;
    part.decay = m->decay;
    m->parts[m->part_count] = part;
    return &m->parts[m->part_count++];
}

Part *ball(Model *m, const Material *material, Vec3 at, float radius) {
    return egg(m, material, at, V(radius, radius, radius));
}

Part *egg(Model *m, const Material *material, Vec3 at, Vec3 radii) {
    float reach = float_max(radii[X], float_max(radii[Y], radii[Z]));
    return add(m, material, (Part){.shape = SHAPE_EGG, .at = at, .size = radii}, at, reach);
}

Part *limb(Model *m, const Material *material, Vec3 from, Vec3 to, float radius, float far_radius) {
    Part part = {
        .shape = SHAPE_LIMB, .at = from, .size = to - from, .radius = radius, .far_radius = far_radius};
    return add(m, material, part, (from + to) / 2, norm(to - from) / 2 + float_max(radius, far_radius));
}

Part *rod(Model *m, const Material *material, Vec3 from, Vec3 to, float radius, float far_radius) {
    Part *part = limb(m, material, from, to, radius, far_radius);
    part->shape = SHAPE_ROD;
    return part;
}

Part *box(Model *m, const Material *material, Vec3 at, Vec3 half_size, float rounding) {
    Part part = {.shape = SHAPE_BOX, .at = at, .size = half_size, .radius = rounding};
    return add(m, material, part, at, norm(half_size));
}

Part *ring(Model *m, const Material *material, Vec3 at, int axis, float radius, float thickness) {
    Part part = {.shape = SHAPE_RING, .at = at, .radius = radius, .far_radius = thickness};
    part.size[axis] = 1;
    return add(m, material, part, at, radius + thickness);
}

static Vec2 *take_corners(Model *m, int count) {
    assert(m->corner_count + count <= CORNER_LIMIT);
    m->corner_count += count;
    return &m->corners[m->corner_count - count];
}

// Adds a lathe or a plate, whose bounds reach `margin` past the outline.
static Part *add_outlined(Model *m, const Material *material, Part part, Outline outline, float margin) {
    part.corner_count = outline.count;
    part.corners = take_corners(m, outline.count);
    memcpy(part.corners, outline.corners, (size_t)outline.count * sizeof(Vec2));
    Vec2 middle = {0, 0};
    for (int i = 0; i < outline.count; i++) middle.y += outline.corners[i].y / (float)outline.count;
    float reach = 0;
    for (int i = 0; i < outline.count; i++)
        reach = float_max(reach, vec_length(vec_sub(outline.corners[i], middle)));
    if (part.sides) reach /= cosine(spoke(1, part.sides) / 2);
    return add(m, material, part, part.at + V(0, middle.y, 0), reach + margin);
}

Part *lathe(Model *m, const Material *material, Vec3 at, int sides, Outline profile) {
    return add_outlined(m, material, (Part){.shape = SHAPE_LATHE, .at = at, .sides = sides}, profile, 0);
}

Part *plate(Model *m, const Material *material, Vec3 at, float half_depth, float rounding, Outline outline) {
    Part part = {.shape = SHAPE_PLATE, .at = at, .size = V(0, 0, half_depth), .radius = rounding};
    return add_outlined(m, material, part, outline, half_depth + rounding);
}

Part *star_plate(Model *m, const Material *material, Vec3 at, int points, float outer, float inner,
                 float half_depth) {
    Vec2 corners[32];
    assert(points * 2 <= COUNT_OF(corners));
    for (int i = 0; i < points * 2; i++) {
        Vec3 corner = dial(spoke(i, points * 2), i % 2 ? inner : outer);
        corners[i] = (Vec2){corner[X], corner[Y]};
    }
    return plate(m, material, at, half_depth / 2, half_depth / 2, (Outline){corners, points * 2});
}

static float strand_radius(Vec3 radii, float t) {
    float pull = 2 * radii[1] - (radii[0] + radii[2]) / 2;
    return float_max(float_mix(float_mix(radii[0], pull, t), float_mix(pull, radii[2], t), t), 0.1f);
}

void strand(Model *m, const Material *material, Curve curve, Vec3 radii) {
    float span =
        norm(curve.pull - curve.from) + norm(curve.far_pull - curve.pull) + norm(curve.to - curve.far_pull);
    int pieces = int_clamp((int)(span * current(m)->scale / 5), 3, 12);
    for (int i = 0; i < pieces; i++) {
        float from = (float)i / (float)pieces;
        float to = (float)(i + 1) / (float)pieces;
        Part *piece = limb(m, material, curve_at(curve, from), curve_at(curve, to),
                           strand_radius(radii, from), strand_radius(radii, to));
        if (i > 0) blend(piece, 0);
    }
}

// Chaikin's corner cutting, twice.
Part *curved(Model *m, Part *part) {
    for (int pass = 0; pass < 2; pass++) {
        int count = part->corner_count;
        Vec2 *finer = take_corners(m, count * 2);
        for (int i = 0; i < count * 2; i++)
            finer[i] =
                vec_mix(part->corners[i / 2], part->corners[(i / 2 + 1) % count], i % 2 ? 0.75f : 0.25f);
        part->corners = finer;
        part->corner_count = count * 2;
    }
    return part;
}

static void attach(Part *part, Join join, float softness) {
    part->group = part[-1].group;
    part->join = join;
    part->softness = softness * part->transform.scale;
    part->reach += part->softness;
}

void blend(Part *part, float softness) {
    attach(part, JOIN_ADD, softness);
    part[-1].reach += part->softness;
}

void hollow(Part *part, float softness) {
    attach(part, JOIN_CUT, softness);
}

void coat(Part *part) {
    attach(part, JOIN_PAINT, 0);
}

#include "field.h"

#include <stddef.h>

enum { MARCH_LIMIT = 160 };

static const float FAR = 1000;

void field_gather(Field *field, const Model *m, Vec3 from, Vec3 direction, float length, float margin) {
    field->count = 0;
    field->enter = length;
    field->leave = 0;
    for (const Part *part = m->parts; part < m->parts + m->part_count; part++) {
        float along = float_clamp(dot(part->center - from, direction), 0, length);
        Vec3 aside = part->center - from - direction * along;
        float reach = part->reach + margin;
        if (dot(aside, aside) > reach * reach) continue;
        field->parts[field->count++] = part;
        field->enter = float_min(field->enter, along - reach);
        field->leave = float_max(field->leave, along + reach);
    }
}

Vec3 part_space(const Part *part, Vec3 p) {
    const Transform *t = &part->transform;
    p -= t->origin;
    return V(dot(p, t->axes[X]), dot(p, t->axes[Y]), dot(p, t->axes[Z])) / t->scale;
}

// The distance to where two shapes at right angles overlap, from the distances to each.
static float overlap(float a, float b) {
    return float_min(float_max(a, b), 0) + flat_norm(float_max(a, 0), float_max(b, 0));
}

static float outline_distance(const Part *part, Vec2 p) {
    float nearest = FAR * FAR;
    bool inside = false;
    Vec2 from = part->corners[part->corner_count - 1];
    for (int i = 0; i < part->corner_count; i++) {
        Vec2 to = part->corners[i];
        Vec2 side = vec_sub(to, from);
        Vec2 offset = vec_sub(p, from);
        float along = float_clamp(vec_dot(offset, side) / (vec_dot(side, side) + 1e-9f), 0, 1);
        Vec2 gap = vec_sub(offset, vec_scale(side, along));
        nearest = float_min(nearest, vec_dot(gap, gap));
        if ((from.y > p.y) != (to.y > p.y) && (side.x * offset.y > side.y * offset.x) == (side.y > 0))
            inside = !inside;
        from = to;
    }
    return inside ? -sqrtf(nearest) : sqrtf(nearest);
}

static float tube_distance(const Part *part, Vec3 p) {
    float length = norm(part->size) + 1e-6f;
    float along = dot(p, part->size) / length;
    float aside = sqrtf(float_max(dot(p, p) - along * along, 0));
    float slope = (part->far_radius - part->radius) / length;
    if (part->shape == SHAPE_ROD)
        return overlap((aside - part->radius - slope * along) / flat_norm(1, slope),
                       fabsf(along - length / 2) - length / 2);
    float nearest = float_clamp(along + aside * slope, 0, length);
    return flat_norm(aside, along - nearest) - part->radius - slope * nearest;
}

static float shape_distance(const Part *part, Vec3 p) {
    switch (part->shape) {
    case SHAPE_EGG: {
        float scaled = norm(p / (part->size + (Vec3){0, 0, 0, 1}));
        return scaled * (scaled - 1) / (norm(p / (part->size * part->size + (Vec3){0, 0, 0, 1})) + 1e-9f);
    }
    case SHAPE_LIMB:
    case SHAPE_ROD: return tube_distance(part, p);
    case SHAPE_BOX: {
        Vec3 past = V(fabsf(p[X]), fabsf(p[Y]), fabsf(p[Z])) - part->size + part->radius;
        return overlap(overlap(past[X], past[Y]), past[Z]) - part->radius;
    }
    case SHAPE_RING: {
        float height = dot(p, part->size);
        return flat_norm(norm(p - part->size * height) - part->radius, height) - part->far_radius;
    }
    case SHAPE_LATHE: {
        float radius = flat_norm(p[X], p[Z]);
        if (part->sides) radius *= cosine(repeat(bearing(p), spoke(1, part->sides)));
        return outline_distance(part, (Vec2){radius, p[Y]});
    }
    case SHAPE_PLATE:
        return overlap(outline_distance(part, (Vec2){p[X], p[Y]}), fabsf(p[Z]) - part->size[Z]) -
               part->radius;
    }
    return FAR;
}

static float part_distance(const Part *part, Vec3 p) {
    Vec3 local = part_space(part, p);
    float distance = shape_distance(part, local - part->at);
    const Material *material = part->material;
    if (material->relief)
        distance -= material->depth * (distance < 2 * material->depth + 0.5f ? material->relief(local) : 1);
    distance *= part->transform.scale;
    if (part->decay > 0 && distance < 1)
        distance += part->decay * float_max(0.6f + 1.4f * turbulence(p * V(0.17f, 0.11f, 0.17f)), 0);
    return distance;
}

static float soft_min(float a, float b, float softness) {
    float closeness = softness - fabsf(a - b);
    return float_min(a, b) - (closeness > 0 ? closeness * closeness / (4 * softness) : 0);
}

static Nearest join_part(Nearest group, const Part *part, float distance) {
    switch (part->join) {
    case JOIN_ADD:
        return (Nearest){soft_min(group.distance, distance, part->softness),
                         distance < group.distance ? part : group.part};
    case JOIN_CUT:
        return (Nearest){-soft_min(-group.distance, distance, part->softness),
                         -distance > group.distance ? part : group.part};
    case JOIN_PAINT: return (Nearest){group.distance, distance < 0 ? part : group.part};
    }
    return group;
}

Nearest field_nearest(const Field *field, Vec3 p) {
    Nearest best = {FAR, NULL};
    Nearest group = best;
    for (int i = 0; i < field->count; i++) {
        const Part *part = field->parts[i];
        if (group.part && part->group != group.part->group) {
            if (group.distance < best.distance) best = group;
            group = (Nearest){FAR, NULL};
        }
        if (part->join != JOIN_ADD && !group.part) continue;
        float matters_within = part->join == JOIN_ADD ? float_min(best.distance, group.distance) : 0;
        if (norm(p - part->center) - part->reach > float_max(matters_within, 0)) continue;
        group = join_part(group, part, part_distance(part, p));
    }
    return group.distance < best.distance ? group : best;
}

Vec3 field_normal(const Field *field, Vec3 p) {
    static const Vec3 TETRAHEDRON[] = {{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}};
    Vec3 slope = ORIGIN;
    for (int i = 0; i < COUNT_OF(TETRAHEDRON); i++)
        slope += TETRAHEDRON[i] * field_nearest(field, p + TETRAHEDRON[i] * 0.12f).distance;
    return unit(slope);
}

const Part *field_march(const Field *field, Vec3 from, Vec3 *hit) {
    float along = field->enter;
    for (int i = 0; i < MARCH_LIMIT && along < field->leave; i++) {
        *hit = from + AWAY * along;
        Nearest nearest = field_nearest(field, *hit);
        if (nearest.distance < 0.04f) return nearest.part;
        // Relief and decay make distances overestimates, so step short.
        along += float_max(nearest.distance * (nearest.part && nearest.part->decay > 0 ? 0.4f : 0.8f), 0.06f);
    }
    return NULL;
}

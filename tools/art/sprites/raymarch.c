#include "raymarch.h"

#include "field.h"

#include <assert.h>
#include <stddef.h>

enum { SAMPLES = 3, OUTLINE_WIDTH = 2, BRIGHTEST_MATTE = 222 };

typedef struct {
    Vec3 color;
    float depth, glow;
    bool solid;
} Sample;

// How much light reaches a spot. It is the costly part of shading, so close samples share it.
typedef struct {
    Vec3 at, normal;
    float ambient, key;
} Lighting;

static Lighting lighting_at(const Model *m, Vec3 at, Vec3 normal) {
    Lighting lighting = {at, normal, 1, 1};
    Field field;
    field_gather(&field, m, at, normal, 5, 3);
    for (int i = 1; i <= 3; i++) {
        float out = 0.55f * (float)(i * i);
        lighting.ambient -=
            0.3f * float_clamp(1 - field_nearest(&field, at + normal * out).distance / out, 0, 1);
    }
    if (dot(normal, KEY) < -0.25f) return lighting;
    Vec3 from = at + normal * 0.7f;
    field_gather(&field, m, from, KEY, 36, 1);
    for (float along = 1; along < float_min(field.leave, 36) && lighting.key > 0;) {
        Nearest nearest = field_nearest(&field, from + KEY * along);
        if (nearest.part && !nearest.part->material->glows)
            lighting.key = float_clamp(5 * nearest.distance / along, 0, lighting.key);
        along += float_max(nearest.distance, 1);
    }
    return lighting;
}

static Vec3 lamp_light(const Model *m, const Lighting *spot) {
    if (m->lamp_reach <= 0) return ORIGIN;
    Vec3 toward = m->lamp - spot->at;
    float falloff = smoothstep(m->lamp_reach, 0, norm(toward));
    return m->lamp_color * falloff * float_max(0.2f + dot(spot->normal, unit(toward)), 0);
}

// What polished metal mirrors: a bright sky, a dark horizon, a dim floor and two soft boxes.
static float environment_map(Vec3 mirrored) {
    return 0.3f + 0.4f * smoothstep(-0.1f, 0.7f, mirrored[Y]) + 0.2f * smoothstep(-0.4f, -0.9f, mirrored[Y]) +
           0.6f * smoothstep(0.35f, 0.9f, dot(mirrored, KEY)) + 0.3f * smoothstep(0.6f, 0.95f, mirrored[X]);
}

static Vec3 shade(const Model *m, const Material *material, const Lighting *spot, Vec3 local) {
    Vec3 normal = spot->normal;
    float facing = float_clamp(normal[Z], 0, 1);
    if (material->glows) return between(material->edge, material->color, smoothstep(0.35f, 1, facing));

    float wear = turbulence(local * 0.21f) + 0.6f * turbulence(local * 0.83f);
    Vec3 color = material->color * (1 + material->mottle * wear);
    Vec3 mirrored = AWAY + normal * 2 * facing;
    float key = float_max((dot(normal, KEY) + 0.2f) / 1.2f, 0) * spot->key;
    Vec3 light =
        between(V(0.36f, 0.31f, 0.34f), V(0.52f, 0.55f, 0.66f), normal[Y] / 2 + 0.5f) * spot->ambient +
        V(0.74f, 0.68f, 0.55f) * key * (0.5f + spot->ambient / 2);
    if (material->metal) {
        float shine = environment_map(mirrored) * spot->ambient;
        light = between(light, V(shine, shine * (0.8f + shine / 5), shine * (0.7f + shine * 0.3f)), 0.6f);
    }
    float glint =
        powf(float_max(dot(mirrored, KEY), 0), 4 + 22 * material->gloss) * material->gloss * spot->key;
    float rim = smoothstep(0.15f, 0.85f, dot(normal, RIM)) * spot->ambient;
    Vec3 lit = color * (light + lamp_light(m, spot)) + V(150, 142, 122) * glint +
               (color * 0.3f + V(18, 24, 32)) * rim + material->edge * powf(1 - facing, 1.6f) * spot->ambient;
    for (int i = 0; i < 3; i++) // roll highlights off below the level at which the game makes texels glow
        if (lit[i] > 170) lit[i] = 170 + (BRIGHTEST_MATTE - 170) * tanhf((lit[i] - 170) / 60);
    return lit;
}

static Sample sample_ray(const Model *m, const Field *field, Vec3 from, Lighting *shared) {
    Vec3 hit = from;
    const Part *part = field_march(field, from, &hit);
    if (!part) return (Sample){.depth = 2 * CAMERA};
    Vec3 normal = field_normal(field, hit);
    if (!part->material->glows && (norm(hit - shared->at) > 1.6f || dot(normal, shared->normal) < 0.75f))
        *shared = lighting_at(m, hit, normal);
    Lighting spot = {hit, normal, shared->ambient, shared->key};
    Vec3 local = part_space(part, hit);
    Sample sample = {.depth = CAMERA - hit[Z], .solid = true};
    float share = 1;
    for (const Material *layer = part->material; layer && share > 0; layer = layer->inlay) {
        float covered = layer->pattern ? float_clamp(layer->pattern(local), 0, 1) : 0;
        sample.color += shade(m, layer, &spot, local) * share * (1 - covered);
        if (layer->glows) sample.glow += share * (1 - covered);
        share *= covered;
    }
    return sample;
}

static void trace(const Model *m, Sample *samples, int side) {
    float pixel = 100 / (float)side;
    Field field;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            Vec3 corner = V((float)x * pixel - 50, 100 - (float)y * pixel, CAMERA);
            field_gather(&field, m, corner + V(pixel, -pixel, 0) / 2, AWAY, 2 * CAMERA, pixel);
            Lighting shared = {.at = corner};
            for (int row = 0; row < SAMPLES; row++)
                for (int column = 0; column < SAMPLES; column++) {
                    Vec3 offset = V((float)column + 0.5f, -(float)row - 0.5f, 0) * (pixel / SAMPLES);
                    samples[((y * SAMPLES + row) * side + x) * SAMPLES + column] =
                        sample_ray(m, &field, corner + offset, &shared);
                }
        }
}

// A sample just outside the edge of something nearer is darkened, which outlines the whole and its limbs.
static Sample outlined(const Sample *samples, int width, int x, int y) {
    static const Cell NEIGHBOURS[] = {{OUTLINE_WIDTH, 0},
                                      {-OUTLINE_WIDTH, 0},
                                      {0, OUTLINE_WIDTH},
                                      {0, -OUTLINE_WIDTH},
                                      {1, 1},
                                      {1, -1},
                                      {-1, 1},
                                      {-1, -1}};
    Sample sample = samples[y * width + x];
    for (int i = 0; i < COUNT_OF(NEIGHBOURS); i++) {
        const Sample *near = &samples[int_clamp(y + NEIGHBOURS[i].y, 0, width - 1) * width +
                                      int_clamp(x + NEIGHBOURS[i].x, 0, width - 1)];
        if (near->depth > sample.depth - 4.5f) continue;
        if (near->glow > 0.5f) return sample.solid ? sample : *near;
        if (sample.glow > 0.5f) continue;
        sample.color = sample.solid ? sample.color * 0.55f : near->color * 0.2f + V(8, 6, 12);
        sample.solid = true;
        break;
    }
    return sample;
}

static Texel resolve_texel(const Sample *samples, int side, int x, int y) {
    Vec3 sum = ORIGIN;
    float covered = 0;
    float glow = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        Sample sample =
            outlined(samples, side * SAMPLES, x * SAMPLES + i % SAMPLES, y * SAMPLES + i / SAMPLES);
        if (!sample.solid) continue;
        sum += sample.color;
        glow += sample.glow;
        covered++;
    }
    if (covered * 2 < SAMPLES * SAMPLES) return (Texel){.alpha = 0};
    Vec3 color = sum / covered;
    // A pixel either glows or does not: keep it well to one side of the game's threshold.
    float brightest = float_max(color[X], float_max(color[Y], float_max(color[Z], 1)));
    float wanted =
        glow > covered * 0.55f ? float_clamp(brightest, 242, 255) : float_min(brightest, BRIGHTEST_MATTE);
    color *= wanted / brightest / 255;
    return (Texel){{color[X], color[Y], color[Z]}, 1};
}

void raymarch_frame(const Model *m, Canvas *frame) {
    static Sample samples[FRAME_LIMIT * SAMPLES * FRAME_LIMIT * SAMPLES];
    int side = frame->width;
    assert(side <= FRAME_LIMIT);
    trace(m, samples, side);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) *canvas_at(frame, x, y) = resolve_texel(samples, side, x, y);
}

float raymarch_lowest(const Model *m) {
    Field field;
    for (int row = -60; row < 200; row++)
        for (int x = -50; x < 50; x++) {
            Vec3 from = V((float)x, (float)row / 2, CAMERA);
            Vec3 hit;
            field_gather(&field, m, from, AWAY, 2 * CAMERA, 0);
            if (field_march(&field, from, &hit)) return from[Y];
        }
    return 0;
}

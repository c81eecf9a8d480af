#include "cel.h"

#include "field.h"

#include <assert.h>
#include <stddef.h>

typedef enum { TONE_INK, TONE_DEEP, TONE_SHADOW, TONE_BODY, TONE_LIGHT, TONE_GLINT } Tone;

// What one pixel's ray met.
typedef struct {
    const Material *material; // NULL for nothing
    Vec3 normal;
    float z;
} Hit;

typedef struct {
    int side;
    Hit hits[CEL_SIDE_LIMIT * CEL_SIDE_LIMIT];
} Hits;

static const Hit *hit_at(const Hits *all, int x, int y) {
    return &all->hits[int_clamp(y, 0, all->side - 1) * all->side + int_clamp(x, 0, all->side - 1)];
}

static Hit cast(const Model *m, Vec3 from) {
    Field field;
    Vec3 at;
    field_gather(&field, m, from, AWAY, 2 * CAMERA, 0.2f);
    const Part *part = field_march(&field, from, &at);
    if (!part) return (Hit){.z = -CAMERA};
    const Material *material = part->material;
    while (material->pattern && material->pattern(part_space(part, at)) > 0.5f) material = material->inlay;
    return (Hit){material, field_normal(&field, at), at[Z]};
}

// Screen-space shadows: steps toward the key light, and looks for a surface a little in front of the step.
static bool is_shadowed(const Hits *all, int x, int y) {
    float scale = (float)all->side / 100, z = hit_at(all, x, y)->z;
    for (int step = 2; step < 14; step++) {
        Vec3 way = KEY * (float)step * 0.5f;
        const Hit *other = hit_at(all, x + (int)lroundf(way[X] * scale), y - (int)lroundf(way[Y] * scale));
        float ahead = other->z - z - way[Z];
        if (ahead > 1 && ahead < 22 && !other->material->glows) return true;
    }
    return false;
}

static Tone tone_at(const Hits *all, int x, int y) {
    const Hit *hit = hit_at(all, x, y);
    Vec3 normal = hit->normal;
    if (hit->material->glows)
        return normal[Z] > 0.86f ? TONE_LIGHT : normal[Z] > 0.6f ? TONE_BODY : TONE_SHADOW;
    float key = dot(normal, KEY), gloss = hit->material->gloss;
    if (key < -0.1f) return dot(normal, RIM) > 0.5f ? TONE_SHADOW : TONE_DEEP;
    if (key < 0.3f || is_shadowed(all, x, y)) return TONE_SHADOW;
    if (dot(normal, unit(KEY - AWAY)) > 1 - 0.035f * gloss) return TONE_GLINT;
    return key > 0.8f ? TONE_LIGHT : TONE_BODY;
}

// Shadows lean to violet and lights to yellow, as a painter's do. Past 224, a colour glows.
static Color color_of(const Material *material, Tone tone) {
    static const struct {
        Vec3 gain, lift;
    } TONES[] = {
        [TONE_INK] = {{0, 0, 0}, {18, 12, 26}},
        [TONE_DEEP] = {{0.48f, 0.38f, 0.42f}, {8, 6, 20}},
        [TONE_SHADOW] = {{0.7f, 0.62f, 0.66f}, {6, 6, 16}},
        [TONE_BODY] = {{0.86f, 0.84f, 0.83f}, {2, 2, 4}},
        [TONE_LIGHT] = {{0.98f, 1, 0.92f}, {22, 24, 20}},
        [TONE_GLINT] = {{0.3f, 0.3f, 0.3f}, {160, 162, 150}},
    };
    Vec3 color = material->color * TONES[tone].gain + TONES[tone].lift;
    if (material->glows) color = between(material->edge, material->color, (float)(tone - TONE_SHADOW) / 2);
    float brightest = material->glows || material->fluoresces ? 255 : 224;
    return RGB((int)float_min(color[X], brightest), (int)float_min(color[Y], brightest),
               (int)float_min(color[Z], brightest));
}

static const Cell NEIGHBOURS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

// Ink lies just outside the nearer thing, so that thin parts keep their colour. Light has no outline.
static Color inked_color(const Hits *all, int x, int y) {
    const Hit *hit = hit_at(all, x, y);
    for (int i = 0; i < COUNT_OF(NEIGHBOURS) && !(hit->material && hit->material->glows); i++) {
        const Hit *near = hit_at(all, x + NEIGHBOURS[i].x, y + NEIGHBOURS[i].y);
        if (!near->material || near->material->glows) continue;
        if (near->z > hit->z + 2.4f || (i < 2 && dot(near->normal, hit->normal) < 0.35f))
            return color_of(near->material, TONE_INK);
    }
    return hit->material ? color_of(hit->material, tone_at(all, x, y)) : 0;
}

// A pixel that is like none of the eight round it is noise, and costs the most to store.
static void despeckle(Color *out, int side, int pitch) {
    for (int y = 1; y < side - 1; y++)
        for (int x = 1; x < side - 1; x++) {
            Color *pixel = out + (ptrdiff_t)y * pitch + x;
            int alike = 0;
            for (int i = 0; i < 9; i++) alike += pixel[(i / 3 - 1) * pitch + i % 3 - 1] == *pixel;
            if (alike == 1) *pixel = pixel[1] == pixel[-pitch] ? pixel[1] : pixel[-1];
        }
}

void cel_frame(const Model *m, int side, Color *out, int pitch) {
    static Hits all;
    assert(side <= CEL_SIDE_LIMIT);
    all.side = side;
    float pixel = 100 / (float)side;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            all.hits[y * side + x] =
                cast(m, V(((float)x + 0.5f) * pixel - 50, 100 - ((float)y + 0.5f) * pixel, CAMERA));
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) out[y * pitch + x] = inked_color(&all, x, y);
    despeckle(out, side, pitch);
}

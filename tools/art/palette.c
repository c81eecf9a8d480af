#include "palette.h"

#include "base/random.h"

#include <math.h>

static const Ramp BASIC_RAMPS[] = {
    {0x000000, 0x808080, 0xffffff}, {0x06080e, 0x707a8c, 0xf0f6ff}, {0x0e0a06, 0x8c806e, 0xfff8e8}, // greys
    {0x1a0404, 0xc82828, 0xffb4a0}, {0x1c0a02, 0xdc6e1e, 0xffdca0}, {0x1a1202, 0xdcb428, 0xfff8c0},
    {0x0c1404, 0x78a032, 0xe6ffb4}, {0x02140a, 0x28a050, 0xbeffd2}, {0x021414, 0x1ea0a0, 0xc8fffa},
    {0x020e1c, 0x2882d2, 0xc8ecff}, {0x04061c, 0x3246c8, 0xbecdff}, {0x0e041a, 0x8246c8, 0xe6d2ff},
    {0x180410, 0xc83c82, 0xffc8e6}, {0x100804, 0x784c28, 0xe0b884}, {0x160a08, 0xbe8264, 0xffe0c8},
    {0x04060e, 0x2c3a60, 0x96aad2}, {0x0c0812, 0x5a4c6e, 0xcdc0dc}, {0x140c02, 0xaa7c28, 0xffe69a},
    {0xe82010, 0xff8c1e, 0xfff05a}, {0x1e50f0, 0x28c8ff, 0x50ffb4}, {0x14e83c, 0x5aff78, 0xdcff96}, // lights
};

enum { SWATCH_LIMIT = 8192, SHADE_STEP = 5, OWN_SAMPLES = 700 };

typedef struct {
    Rgb color;
    int uses;
    int nearest; // the swatch that would take over its texels
} Swatch;

typedef struct {
    Swatch swatches[SWATCH_LIMIT];
    int count;
} Swatches;

static Rgb rounded(Rgb color) {
    return (Rgb){roundf(color.r * 255) / 255, roundf(color.g * 255) / 255, roundf(color.b * 255) / 255};
}

static bool glows(Rgb color) {
    return rgb_peak(color) >= GLOW_LEVEL - 0.001f;
}

static void add_run(Swatches *all, Rgb from, Rgb to) {
    int steps = 1 + (int)(rgb_peak(rgb_add(to, rgb_scale(from, -1))) * 255 / SHADE_STEP);
    for (int step = 0; step <= steps && all->count < SWATCH_LIMIT; step++) {
        Rgb color = rounded(rgb_mix(from, to, (float)step / (float)steps));
        all->swatches[all->count++] = (Swatch){.color = glows(color) ? color : rounded(rgb_matte(color))};
    }
}

static void add_ramps(Swatches *all, const Ramp *ramps, int count) {
    for (int i = 0; i < count; i++) {
        add_run(all, rgb_hex(ramps[i].shadow), rgb_hex(ramps[i].body));
        add_run(all, rgb_hex(ramps[i].body), rgb_hex(ramps[i].highlight));
    }
}

// A change of hue within one material shows as a stain, so it costs more than a change of brightness.
static float difference(Rgb a, Rgb b) {
    float red = a.r - b.r, green = a.g - b.g, blue = a.b - b.b;
    float light = 0.3f * red + 0.55f * green + 0.15f * blue;
    float hue = (red - light) * (red - light) + 0.6f * (blue - light) * (blue - light);
    return light * light + 0.7f * hue + (glows(a) == glows(b) ? 0.0f : 10.0f);
}

static int nearest(const Swatches *all, Rgb color, int except) {
    int best = 0;
    float least = INFINITY;
    for (int i = 0; i < all->count; i++) {
        float cost = difference(color, all->swatches[i].color);
        if (cost < least && i != except) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static void drop_unused(Swatches *all) {
    int kept = 0;
    for (int i = 0; i < all->count; i++)
        if (all->swatches[i].uses) all->swatches[kept++] = all->swatches[i];
    all->count = kept;
}

// Gives up the swatch that will be missed least. Uses count by their root, which spares small accents.
static void drop_cheapest(Swatches *all) {
    int cheapest = 0;
    float least = INFINITY;
    for (int i = 0; i < all->count; i++) {
        Swatch *swatch = &all->swatches[i];
        swatch->nearest = nearest(all, swatch->color, i);
        float cost =
            sqrtf((float)swatch->uses) * difference(swatch->color, all->swatches[swatch->nearest].color);
        if (cost < least) {
            least = cost;
            cheapest = i;
        }
    }
    all->swatches[all->swatches[cheapest].nearest].uses += all->swatches[cheapest].uses;
    all->swatches[cheapest] = all->swatches[--all->count];
}

static Rgb texel_color(Texel texel) {
    Rgb color = texel.color;
    return (Rgb){float_clamp(color.r, 0, 1), float_clamp(color.g, 0, 1), float_clamp(color.b, 0, 1)};
}

static void add_samples(Swatches *all, const Canvas *canvas) {
    Random random = {1};
    while (all->count < OWN_SAMPLES) {
        Texel texel = canvas->texels[random_below(&random, canvas->width * canvas->height)];
        all->swatches[all->count++] = (Swatch){.color = rounded(texel_color(texel))};
    }
}

static Color to_color(Rgb color) {
    return RGB(lroundf(color.r * 255), lroundf(color.g * 255), lroundf(color.b * 255));
}

bool palette_apply(Arena *arena, const Palette *palette, const Canvas *canvas, int color_limit,
                   Image *image) {
    int area = canvas->width * canvas->height;
    *image =
        (Image){.width = canvas->width, .height = canvas->height, .pixels = ARENA_NEW(arena, Color, area)};
    Swatches *all = ARENA_NEW(arena, Swatches, 1);
    uint16_t *matches = ARENA_NEW(arena, uint16_t, 1 << 24); // for each colour seen, its swatch plus one
    if (arena->exhausted) return false;
    if (palette->ramps)
        add_ramps(all, palette->ramps, palette->ramp_count);
    else
        add_samples(all, canvas);
    add_ramps(all, BASIC_RAMPS, COUNT_OF(BASIC_RAMPS));

    bool transparent = false;
    for (int i = 0; i < area; i++) {
        if (canvas->texels[i].alpha < 0.5f) {
            transparent = true;
            continue;
        }
        Rgb color = rounded(texel_color(canvas->texels[i]));
        uint16_t *match = &matches[to_color(color) & 0xffffff];
        if (!*match) *match = (uint16_t)(nearest(all, color, -1) + 1);
        all->swatches[*match - 1].uses++;
    }
    drop_unused(all);
    while (all->count > color_limit - transparent) drop_cheapest(all);

    for (int i = 0; i < area; i++)
        if (canvas->texels[i].alpha >= 0.5f)
            image->pixels[i] =
                to_color(all->swatches[nearest(all, rounded(texel_color(canvas->texels[i])), -1)].color);
    return true;
}

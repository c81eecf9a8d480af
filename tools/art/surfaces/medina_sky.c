// The old town under the mountains: panoramas at dusk and by night, and the view through a gate.
#include "medina.h"
#include "sky.h"

#define SUN_X (SKY_WIDTH * 0.75f)

typedef struct {
    uint32_t mountains, snow, far_town, near_town;
} SkylineColors;

static const SkylineColors DUSK = {
    .mountains = 0x7c5088, .snow = 0xe0a0a0, .far_town = 0x7c4058, .near_town = 0x482840};
static const SkylineColors NIGHT = {
    .mountains = 0x243460, .snow = 0x6078a8, .far_town = 0x182048, .near_town = 0x0c1230};

static void crescent(Brush *b, Vec2 p, Vec2 moon) {
    sky_halo(b, p, moon, 16, 0xc8d0e8, 0.35f);
    paint(b, both(disc(p, moon.x, moon.y, 10), -disc(p, moon.x + 4.5f, moon.y + 3, 9.4f)), 0xfff8e8);
}

static void dusk(Brush *b, Vec2 p) {
    float west = powf(0.5f + 0.5f * cosf((p.x - SUN_X) * 2 * PI / SKY_WIDTH), 1.5f);
    b->color = rgb_mix(sky_gradient(p, 0xe08c7c, 0x7c5490, 0x24285c),
                       sky_gradient(p, 0xffd090, 0xd87880, 0x483c78), west);
    sky_stars(b, p, 0.25f * (1 - west));
    sky_halo(b, p, (Vec2){SUN_X, 58}, 50, 0xffd090, 1);
    paint(b, disc(p, SUN_X, 58, 13), 0xfff0d0);
    crescent(b, p, (Vec2){SUN_X + 390, 124});
    sky_clouds(b, p, 0.36f, rgb_mix(rgb_hex(0xd87880), rgb_hex(0xffc090), west),
               rgb_mix(rgb_hex(0x54407c), rgb_hex(0xa86490), west));
}

static void night(Brush *b, Vec2 p) {
    b->color = sky_gradient(p, 0x48609c, 0x1c2c60, 0x060a20);
    float galaxy = expf(-powf((p.y - 130 - 70 * sinf(p.x * 2 * PI / SKY_WIDTH)) / 30, 2));
    stain(b, 0x6078a8, galaxy * (0.22f + 0.22f * sky_noise(p, 40, 6, 4, 7)));
    sky_stars(b, p, 0.9f);
    sky_stars(b, moved(p, -805, 7), 0.01f + galaxy);
    crescent(b, p, (Vec2){90, 118});
    sky_clouds(b, p, 0.12f, rgb_hex(0x405488), rgb_hex(0x182450));
}

static void mountains(Brush *b, Vec2 p, const SkylineColors *colors) {
    float ridge = sky_ridge(p.x, 20, 66 - 20 * expf(-powf((p.x - SUN_X) / 160, 2)), 4);
    if (!paint(b, p.y - ridge, colors->mountains)) return;
    float gullies = sky_noise(moved(p, p.y * 0.5f, 0), 150, 9, 3, 2);
    if (p.y + 14 * gullies > 54)
        stain(b, colors->snow, gullies > 0.05f ? 0.9f : 0.45f);
    else
        shade(b, gullies > 0.1f ? 1.06f : 1);
    stain(b, colors->snow, 0.3f * smoothstep(44, 10, p.y));
}

// A square minaret with its lantern and three orbs, standing at the origin.
static void minaret(Brush *b, Vec2 p, float tall, uint32_t color) {
    Vec2 at = mirrored(vec_scale(p, 100 / tall), 0);
    float shaft = box(at, -9, 0, 9, fabsf(repeat(at.x + 1.8f, 3.6f)) < 1.1f ? 73 : 70);
    float lantern = either(box(at, -4, 0, 4, 85), disc(at, 0, 85, 3.2f));
    float orbs = either(disc(at, 0, 90.5f, 1.6f), either(disc(at, 0, 93.6f, 1.2f), disc(at, 0, 96, 0.9f)));
    if (!paint(b, either(either(shaft, lantern), either(orbs, box(at, -1, 0, 0.4f, 100))), color)) return;
    shade(b, p.x < -tall * 0.03f ? 1.45f : 1.1f);
    if (band(at.y, 64, 68) < 0) stain(b, TURQUOISE, 0.3f);
    paint(b,
          either(line(at, 3.2f, 54, 3.2f, 59, 1.3f),
                 either(line(at, 0, 77, 0, 80, 1.2f), line(at, 0, 38, 0, 43, 1.5f))),
          0xe8a050);
}

static void palm(Brush *b, Vec2 p, float tall, float lean, uint32_t color) {
    if (fabsf(p.x) > tall * 0.6f) return;
    paint(b, both(fabsf(p.x - lean * p.y * p.y / (tall * tall)) - tall * 0.017f, p.y - tall), color);
    Vec2 crown = vec_scale(moved(p, lean, tall), 60 / tall);
    crown.y += crown.x * crown.x * 0.035f;
    Vec2 frond = folded(crown, 13);
    float leaflets = 0.75f + 0.45f * sinf((frond.x - frond.y) * 4);
    if (crown.y > -frond.x * 0.6f)
        paint(b, both(frond.y - 1.7f * leaflets * sinf(frond.x * PI / 16), frond.x - 16), color);
}

static void rooftops(Brush *b, Vec2 p, float plot_width, float tall, uint32_t color) {
    float plot = slot(p.x, plot_width), top = floorf(tall * (0.5f + 0.5f * chance(plot, tall, 1))),
          style = chance(plot, tall, 2);
    Vec2 at = {repeat(p.x, plot_width), p.y - top};
    float roof = at.y;
    if (style < 0.1f)
        roof = either(roof, disc(at, 0, 0, plot_width * 0.3f));
    else if (style < 0.22f)
        roof = at.y - float_max(plot_width * 0.25f - 0.6f * fabsf(at.x), 0);
    else if (style < 0.55f && fabsf(repeat(p.x, 4)) < 1)
        roof = at.y - 2;
    if (!paint(b, roof, color)) return;
    shade(b, at.x < -plot_width * 0.3f ? 1.25f : 0.9f + 0.2f * style);
    if (at.y < -3 && chance(slot(p.x, 8), slot(at.y, 8), 3) < 0.16f)
        paint(b, box(tiled((Vec2){p.x, at.y}, 8, 8), -1, -2, 1, 1), 0xe8a050);
}

static void town(Brush *b, Vec2 p, const SkylineColors *colors) {
    mountains(b, p, colors);
    minaret(b, (Vec2){repeat(p.x + 60, SKY_WIDTH / 5.0f), p.y}, 62, colors->far_town);
    rooftops(b, p, 16, 28, colors->far_town);
    minaret(b, (Vec2){repeat(p.x + 130, SKY_WIDTH / 2.0f), p.y}, 128, colors->near_town);
    float grove = slot(p.x, 64), pick = chance(grove, 0, 9);
    if (pick < 0.45f)
        palm(b, (Vec2){repeat(p.x, 64), p.y}, 46 + 70 * pick, 14 * chance(grove, 1, 9) - 7,
             colors->near_town);
    rooftops(b, p, 32, 17, colors->near_town);
}

static void dusk_panorama(Brush *b) {
    dusk(b, sky_point(b));
    town(b, sky_point(b), &DUSK);
}

static void night_panorama(Brush *b) {
    night(b, sky_point(b));
    town(b, sky_point(b), &NIGHT);
}

static void hanging_lantern(Brush *b, Vec2 p) {
    Vec2 at = mirrored(p, 0);
    float width = float_min(float_min(11 * smoothstep(-26, -9, at.y), 10 - at.y * 0.15f), 21 - at.y);
    stain(b, 0xf4986c, 0.8f * expf(-vec_length(p) / 20));
    paint(b, either(both(at.x - width, band(at.y, -26, 21)), both(at.x - 0.6f, at.y)), 0x140c14);
    paint(b, box(at, -1, -7, 4, 10), 0xfff0c0);
    paint(b, box(at, 5, -7, width - 1.5f, 10), 0xe8a050);
}

static void backdrop(Brush *b) {
    Vec2 p = moved(b->at, BACKDROP_WIDTH / 2.0f, 0), view = {SUN_X - 62 + p.x * 0.62f, (244 - p.y) * 0.62f};
    dusk(b, view);
    town(b, view, &DUSK);
    float gate = horseshoe((Vec2){p.x * 0.72f, p.y - 168}, 136);
    float scallop = disc((Vec2){folded((Vec2){p.x * 0.72f, p.y - 168}, 40).y, gate}, 0, -3, 10);
    if (paint(b, both(-gate, p.y < 240 ? -scallop : ALL), 0x281830)) {
        if (gate > 16 && strapwork(p, 56) < 1) paint(b, ALL, 0x482840);
        paint(b, band(gate, 12, 14), 0x7c4058);
    }
    if (paint(b, 246 - p.y, 0x1c1024))
        paint(b, either(strapwork(moved(p, 0, 261), 28) - 0.6f, p.y - 248), 0x482840);
    hanging_lantern(b, moved(p, -196, 74));
    hanging_lantern(b, moved(p, 196, 74));
}

const Surface MEDINA_SKIES[] = {
    {"medina/sky", dusk_panorama, LAYOUT_SKY, .colors = 90},
    {"medina/sky-night", night_panorama, LAYOUT_SKY, .colors = 56},
    {"medina/intro", backdrop, LAYOUT_BACKDROP, .colors = 90},
    {0},
};

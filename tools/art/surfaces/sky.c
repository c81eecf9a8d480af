#include "sky.h"

float sky_noise(Vec2 p, int across, int up, int octaves, int seed) {
    return noise_fractal((Vec2){p.x / SKY_WIDTH, p.y / SKY_HEIGHT}, across, up, octaves, seed);
}

Rgb sky_gradient(Vec2 p, uint32_t low, uint32_t middle, uint32_t high) {
    // The ripple turns the bands of a small palette into thin haze.
    float up = p.y + 4 * sky_noise(p, 12, 24, 2, 1);
    if (up < 80) return rgb_mix(rgb_hex(low), rgb_hex(middle), sinf(float_max(up, 0) / 80 * PI / 2));
    return rgb_mix(rgb_hex(middle), rgb_hex(high), float_min((up - 80) / 140, 1));
}

void sky_stars(Brush *b, Vec2 p, float share) {
    float column = slot(p.x, 16), row = slot(p.y, 16), pick = chance(column, row, 2) / share;
    Vec2 place = {floorf(14 * chance(column, row, 3)) - 6.5f, floorf(14 * chance(column, row, 4)) - 6.5f};
    if (pick < smoothstep(30, 130, p.y) && disc(tiled(p, 16, 16), place.x, place.y, 0.6f) < 0)
        stain(b, 0xdce0f0, 1 - 0.75f * pick);
}

void sky_halo(Brush *b, Vec2 p, Vec2 source, float reach, uint32_t color, float strength) {
    Vec2 offset = {repeat(p.x - source.x + SKY_WIDTH / 2.0f, SKY_WIDTH), p.y - source.y};
    stain(b, color, strength * expf(-vec_length(offset) / reach));
}

void sky_clouds(Brush *b, Vec2 p, float cover, Rgb lit, Rgb shadow) {
    Vec2 far = {p.x, 130 * logf(1 + float_max(p.y, 0) / 40)};
    float density = sky_noise(far, 13, 9, 5, 5) + cover - 0.5f - 0.8f * smoothstep(150, 250, p.y);
    if (density <= 0) return;
    float beneath = sky_noise(moved(far, 3, 4), 13, 9, 4, 5) + cover - 0.5f;
    Rgb cloud = rgb_mix(lit, shadow, smoothstep(-0.1f, 0.4f, beneath));
    b->color = rgb_mix(b->color, cloud, 0.85f * smoothstep(0, 0.18f, density));
}

float sky_ridge(float x, int peaks, float height, int seed) {
    Vec2 p = {x, 77};
    return height * (1 + 0.5f * sky_noise(p, 5, 1, 1, seed) - 0.7f * fabsf(sky_noise(p, peaks, 1, 1, seed)) +
                     0.16f * sky_noise(p, peaks * 3, 1, 3, seed + 1));
}

static void daytime(Brush *b) {
    static const uint32_t RANGES[] = {0xa4bcd4, 0x7c9cb4, 0x5a808c};
    Vec2 p = sky_point(b);
    b->color = sky_gradient(p, 0xdce8f2, 0x8cbcec, 0x3c78d2);
    sky_halo(b, p, (Vec2){700, 125}, 36, 0xffffff, 1.3f);
    sky_clouds(b, p, 0.42f, rgb_hex(0xffffff), rgb_hex(0xccd8ec));
    for (int i = 0; i < COUNT_OF(RANGES); i++)
        paint(b, p.y - sky_ridge(p.x, 14 + 3 * i, 50 - 17 * (float)i, 3 * i), RANGES[i]);
}

const Surface COMMON_SKIES[] = {
    {"common/sky", daytime, LAYOUT_SKY, .colors = 48},
    {0},
};

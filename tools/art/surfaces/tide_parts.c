// The finishes, walls and parts that the Tide Works painters share.
#include "tide.h"

void tide_facets(Brush *b, int across, int down, float amount) {
    NoiseCell facet = noise_cells(vec_scale(b->at, 1 / SIDE), across, down, 3);
    shade(b, 1 + amount * (floorf(facet.pick * 3) - 1));
}

void tide_patches(Brush *b, int across, int down, uint32_t color, float amount) {
    if (clouds(b, across, down, 3, 5) > 0.22f) stain(b, color, amount);
}

void tide_grain(Brush *b, bool upright, int seed) {
    float grain = upright ? clouds(b, 40, 2, 1, seed) : clouds(b, 2, 40, 1, seed);
    if (fabsf(grain) > 0.3f) shade(b, grain > 0 ? 1.09f : 0.89f);
}

void tide_masonry(Brush *b, float length, float course, uint32_t color) {
    Brick block = bond(b->at, length, course, 2.4f);
    float chips = 5 * float_max(clouds(b, 13, 13, 1, 1) - 0.25f, 0);
    lay(b, ALL, MORTAR, 0, 0);
    if (!lay(b, block.shape + chips, color, 3, 3)) return;
    shade(b, 0.88f + 0.07f * floorf(block.pick * 4));
    if (fmodf(block.pick * 4, 1) < 0.25f) stain(b, MINT, 0.25f);
    tide_facets(b, 11, 15, 0.045f);
    pits(b, 14, 0.2f, 2);
}

// Limewash over rubble, whose joints show here and there.
void tide_whitewash(Brush *b, uint32_t color) {
    NoiseCell stone = noise_cells(vec_scale(b->at, 1 / SIDE), 6, 11, 4);
    float showing = smoothstep(-0.15f, 0.35f, clouds(b, 3, 3, 1, 2));
    lay(b, ALL, color, 2, 0);
    shade(b, stone.pick < 0.3f ? 0.95f : 1);
    carve(b, stone.edge * 30 - 2.2f * showing, 0.9f * showing, 2);
}

void tide_plates(Brush *b, float across, float down, uint32_t color) {
    Vec2 p = moved(b->at, slot(b->at.y, down) * across / 2, 0), at = tiled(p, across, down);
    lay(b, ALL, SHADOW, 0, 0);
    if (!lay(b, grid(p, across, down, 1.6f), color, 2, 2)) return;
    shade(b, 0.92f + 0.08f * floorf(3 * bond(b->at, across, down, 0).pick));
    tide_patches(b, 14, 2, STEEL, 0.12f);
    tide_rivet(b, (Vec2){repeat(p.x, 16), fabsf(at.y) - down / 2 + 8}, 2.6f);
    tide_rivet(b, (Vec2){fabsf(at.x) - across / 2 + 8, repeat(p.y, 16)}, 2.6f);
}

void tide_boards(Brush *b, float width, bool upright, uint32_t color) {
    Vec2 p = upright ? (Vec2){b->at.y, b->at.x} : b->at;
    float board = slot(p.y, width), butt = repeat(p.x + SIDE * chance(board, 1, 3), SIDE);
    lay(b, ALL, SHADOW, 0, 0);
    if (!lay(b, both(fabsf(repeat(p.y, width)) - width / 2 + 1, 0.8f - fabsf(butt)), color, 2.5f, 2)) return;
    shade(b, 0.9f + 0.1f * floorf(3 * chance(board, 0, 3)));
    tide_grain(b, upright, (int)board);
    paint(b, disc((Vec2){fabsf(butt), fabsf(repeat(p.y, width))}, 6, width / 5, 1.4f), SHADOW);
}

void tide_line(Brush *b, float y) {
    Vec2 p = moved(b->at, 0, y + 9 * noise_smooth((Vec2){b->at.x / SIDE, 0.3f}, 5, 1, 2));
    if (p.y > -24 + 14 * clouds(b, 18, 2, 1, 3)) b->color = rgb_multiply(b->color, (Rgb){0.68f, 0.78f, 0.8f});
    NoiseCell shell = noise_cells(vec_scale(b->at, 1 / SIDE), 26, 26, 5);
    if (shell.pick < 0.6f - fabsf(p.y + 4) / 30 && lay(b, shell.middle * 10 - 3, CREAM, b->height + 2, 2))
        paint(b, shell.middle * 10 - 1, MORTAR);
    for (int layer = 0; layer < 2; layer++) {
        float x = fmodf(p.x + SIDE + 5 * (float)layer + 1.6f * sinf(p.y / 4), SIDE), width = SIDE / 24;
        float length = (14 + 30 * chance(slot(x, width), 0, layer)) * (layer ? 0.62f : 1.15f);
        float frond = fabsf(repeat(x, width)) - 7 * sqrtf(float_max(1 - p.y / length, 0));
        lay(b, both(frond, 3 * clouds(b, 30, 30, 1, 4) - p.y), layer ? WEED : KELP, 5 + (float)layer, 1.5f);
    }
}

void tide_chalk_fish(Brush *b, Vec2 p, uint32_t color) {
    p = turned(p, -12);
    paint(b, either(outline(fish_shape(p, 24), 1.1f), disc(p, -14, -1, 1.6f)), color);
}

bool tide_metal(Brush *b, float shape, uint32_t color, float height, float bevel) {
    if (!lay(b, shape, color, height, bevel)) return false;
    b->gloss = 0.8f;
    return true;
}

void tide_rivet(Brush *b, Vec2 p, float radius) {
    if (carve(b, disc(p, 0, 0, radius), -0.7f * radius, radius)) b->gloss = 0.8f;
}

// The relief lights slopes from above, so a painted streak is what makes an upright pipe round.
void tide_pipe(Brush *b, Vec2 p, float radius, uint32_t color, float height) {
    float joint = fabsf(repeat(p.y, 128));
    if (tide_metal(b, fabsf(p.x) - radius, color, height, radius) && fabsf(p.x / radius + 0.4f) < 0.14f)
        stain(b, WHITEWASH, 0.4f);
    tide_metal(b, both(fabsf(p.x) - radius - 4, band(joint, 0.6f, 7)), BRASS, height + 2, 3);
}

// It has a hole for each tooth, so that a turn by one tooth closes the loop.
void tide_gear(Brush *b, Vec2 p, float radius, int teeth, float teeth_turned, uint32_t color, float height) {
    float pitch = 2 * PI * radius / (float)teeth, distance = vec_length(p);
    if (distance > radius + pitch) return;
    Vec2 arm = folded(turned(p, teeth_turned * 360 / (float)teeth), teeth);
    float tooth = both(arm.y - pitch * 0.23f + 0.3f * (arm.x - radius), arm.x - radius - pitch * 0.22f);
    float hole = both(band(distance, radius * 0.36f, radius * 0.66f), pitch * 0.11f - arm.y);
    tide_metal(b, both(either(distance - radius + pitch * 0.24f, tooth), -hole), color, height, 2);
    tide_metal(b, distance - radius * 0.24f, color, height + 3, 2);
    tide_metal(b, distance - radius * 0.12f, STEEL, height + 6, 3);
}

void tide_wheel(Brush *b, Vec2 p, float radius, uint32_t color, float height) {
    float distance = vec_length(p), thickness = 1.2f + radius * 0.09f;
    tide_metal(b, both(folded(p, 5).y - thickness * 0.6f, distance - radius), color, height - 1, 2);
    tide_metal(b, fabsf(distance - radius) - thickness, color, height, thickness);
    tide_metal(b, distance - thickness * 1.6f, BRASS, height + 2, 3);
}

void tide_gauge(Brush *b, Vec2 p, float radius, float degrees, float height) {
    tide_metal(b, disc(p, 0, 0, radius * 1.2f), BRASS, height, 3);
    if (!shine(b, disc(p, 0, 0, radius), 0xf8ecc8)) return;
    b->height = height - 2;
    if (p.y < radius * 0.5f) paint(b, box(folded(p, 12), radius * 0.68f, -1, radius * 0.9f, 0.9f), NAVY);
    paint(b, both(band(vec_length(p) / radius, 0.66f, 0.92f), fabsf(p.y) - p.x * 0.45f), SIGNAL_RED);
    paint(b, either(line(turned(p, degrees), 0, 3, 0, -radius * 0.75f, 1.2f), disc(p, 0, 0, 3)), SHADOW);
}

void tide_porthole(Brush *b, Vec2 p, float radius, uint32_t light) {
    if (tide_metal(b, disc(p, 0, 0, radius + 10), BRASS, 8, 3))
        tide_rivet(b, moved(folded(p, 8), radius + 5, 0), 2.2f);
    lay(b, disc(p, 0, 0, radius), SHADOW, 4, 0);
    if (shine(b, disc(p, 0, 0, radius - 1.5f), light) &&
        disc(p, -radius / 5, -radius / 5, radius * 0.55f) < 0)
        stain(b, FLAME, 0.55f);
}

void tide_lantern(Brush *b, Vec2 p) {
    Vec2 at = mirrored(p, 0);
    float glass = both(at.x - 15 + at.y * 0.2f, fabsf(at.y) - 19);
    stain(b, LAMPLIGHT, 0.1f * floorf(float_max(4.4f - vec_length(p) / 17, 0)));
    lay(b, either(box(at, -1, 20, 3, 44), disc(at, 0, 44, 7)), SHADOW, 9, 2);
    lay(b, either(glass - 3, outline(disc(at, 0, -41, 4), 1.4f)), SHADOW, 13, 1);
    tide_metal(b, both(at.x - 24 - (at.y + 19) * 1.1f, band(at.y, -37, -19)), VERDIGRIS, 15, 3);
    if (shine(b, both(glass, 0.9f - fabsf(at.x - 8 + at.y * 0.1f)), LAMPLIGHT))
        shine(b, oval(at, 0, 3, 5, 10), FLAME);
}

void tide_lamplit(Brush *b, float opening, Vec2 from_lamp) {
    if (shine(b, opening, AMBER))
        stain(b, LAMPLIGHT, floorf(float_max(4.6f - vec_length(from_lamp) / 20, 0)) / 3);
}

void tide_hazard_stripes(Brush *b, float shape, float height) {
    if (lay(b, shape, SIGNAL_YELLOW, height, 1.5f)) paint(b, repeat(b->at.x + b->at.y, 32), SHADOW);
}

float round_arch(Vec2 p, float radius) {
    return p.y < 0 ? vec_length(p) - radius : fabsf(p.x) - radius;
}

void tide_voussoirs(Brush *b, Vec2 p, float radius, float width, uint32_t color) {
    float ring = band(round_arch(p, radius), 0, width);
    float along = p.y < 0 ? atan2f(fabsf(p.x), -p.y) * radius : PI / 2 * radius + p.y,
          stone = PI * radius / 11;
    lay(b, ring - 1, MORTAR, 3, 0);
    if (lay(b, both(ring, 1 - fabsf(repeat(along, stone))), color, 7, 2.5f))
        shade(b, 0.9f + 0.08f * floorf(3 * chance(slot(along + stone / 2, stone), 0, 1)));
}

float fish_shape(Vec2 p, float half_length) {
    Vec2 at = {p.x / half_length, fabsf(p.y) / half_length};
    float tail = both(0.8f * at.y - 0.6f * (at.x - 0.5f), at.x - 1);
    return either(disc(at, -0.18f, -0.78f, 1.12f), tail) * half_length;
}

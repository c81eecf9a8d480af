// Stone of the Tide Works: the sea wall and its quays, cliffs, the cistern and the lighthouse.
#include "tide.h"

enum { SECRET = 1, LIT = 1 };

static void granite(Brush *b) {
    tide_masonry(b, SIDE / 3, SIDE / 6, GRANITE);
}

static void coping(Brush *b, float top, float bottom) {
    lay(b, band(b->at.y, top, bottom), MORTAR, 7, 0);
    if (lay(b, both(band(b->at.y, top, bottom), 1 - fabsf(repeat(b->at.x + 32, 128))), PALE_GRANITE, 11, 4))
        tide_facets(b, 9, 9, 0.035f);
}

static void seawall(Brush *b) {
    granite(b);
    tide_line(b, 216);
}

static void loose_seawall(Brush *b) {
    granite(b);
    cracks(b, 0.45f, 3);
    tide_chalk_fish(b, moved(b->at, 128, 148), WHITEWASH);
    tide_line(b, 216);
}

static void seawall_lamp(Brush *b) {
    seawall(b);
    tide_lantern(b, moved(b->at, 128, 84));
}

static void seawall_buoy(Brush *b) {
    Vec2 p = moved(b->at, 128, 108);
    seawall(b);
    lay(b, line(mirrored(p, 0), 0, -68, 20, -38, 1.8f), ROPE, 7, 1.5f);
    tide_metal(b, disc(p, 0, -68, 5), NAVY, 10, 3);
    lay(b, outline(rounded(p, -47, -47, 47, 47, 36), 1.8f), ROPE, 7, 1.5f);
    if (lay(b, outline(disc(p, 0, 0, 33), 11), WHITEWASH, 15, 9)) paint(b, folded(p, 4).y - 10, SIGNAL_RED);
}

// A parapet on corbels.
static void seawall_top(Brush *b) {
    Vec2 p = {repeat(b->at.x, SIDE / 4), b->at.y};
    granite(b);
    if (p.y < 86) b->height += 8;
    lay(b, rounded(p, -12, 88, 12, 130, 9), PALE_GRANITE, 10, 4);
    coping(b, 84, 100);
    coping(b, -4, 26);
}

static void quay(Brush *b) {
    Vec2 p = b->at;
    granite(b);
    if (lay(b, fabsf(p.x - 48) - 13, OAK, 9, 4)) tide_grain(b, true, 1);
    if (tide_metal(b, box((Vec2){p.x, repeat(p.y, 128)}, 32, -6, 64, 6), NAVY, 11, 2))
        tide_rivet(b, (Vec2){p.x - 48, repeat(p.y, 128)}, 3);
    tide_metal(b, disc(p, 170, 50, 9), NAVY, 7, 3);
    tide_metal(b, outline(disc(p, 170, 68, 17), 3.4f), NAVY, 10, 3);
    tide_line(b, 120);
    coping(b, -4, 28);
}

// A nosing for each quarter of a cell, so that it suits a step at any level.
static void steps(Brush *b) {
    tide_masonry(b, 128, 64, GRANITE);
    for (int step = 0; step < 4; step++) coping(b, 64 * (float)step, 64 * (float)step + 16);
}

// A scale of depths, for the basins of the locks.
static void depth_scale(Brush *b) {
    static const char *const MARKS[] = {"IV", "III", "II", "I"};
    Vec2 p = moved(b->at, 128, 0);
    granite(b);
    if (!lay(b, fabsf(p.x) - 40, WHITEWASH, 6, 2)) return;
    paint(b, box((Vec2){p.x, repeat(p.y, 16)}, -35, -4, fabsf(repeat(p.y + 8, 64)) < 8 ? -14 : -24, 4), NAVY);
    paint(b, lettering((Vec2){p.x * 1.5f, repeat(p.y, 64)}, MARKS[(int)slot(p.y, 64)], 18, 0, 26), NAVY);
}

// Level beds of slate, since on a tall cliff a repeat shows least along the beds.
static void cliff(Brush *b) {
    static const float BEDS[] = {0, 58, 80, 150, 168, 214, SIDE};
    static const uint32_t ROCKS[] = {0x94a8bc, WET_STONE, 0xa8b8c0, 0x7890a8, 0x88a8b8, 0x8094a4};
    float y = fmodf(b->at.y + SIDE + 9 * clouds(b, 3, 4, 1, 1) + 4 * clouds(b, 11, 6, 1, 2), SIDE);
    int bed = 0;
    while (y >= BEDS[bed + 1]) bed++;
    NoiseCell block = noise_cells(vec_scale(b->at, 1 / SIDE), 3 + bed % 3, 2, bed);
    lay(b, ALL, MORTAR, 0, 0);
    if (lay(b, band(y, BEDS[bed], BEDS[bed + 1]), ROCKS[bed], (bed % 2 ? 4.0f : 8.0f) + 3 * block.pick, 5)) {
        shade(b, 0.94f + 0.06f * floorf(block.pick * 3));
        tide_facets(b, 5, 22, 0.05f);
        if (bed % 2 == 0) paint(b, y - BEDS[bed] - 26 * (clouds(b, 7, 5, 3, 8) - 0.1f), WEED);
    }
    if (b->variant & SECRET) tide_chalk_fish(b, moved(b->at, 128, 120), WHITEWASH);
}

static void cliff_top(Brush *b) {
    cliff(b);
    for (int layer = 0; layer < 3; layer++) {
        float x = fmodf(b->at.x + 5 * (float)layer, SIDE), tuft = chance(slot(x, 8), 0, layer);
        float hem =
            66 - 22 * (float)layer + 22 * clouds(b, 5, 1, 1, layer) + 14 * tuft - 3 * fabsf(repeat(x, 8));
        if (lay(b, b->at.y - hem, layer ? TURF : WEED, 20 + 2 * (float)layer, 1))
            shade(b, 0.8f + 0.12f * (float)layer);
    }
    NoiseCell flower = noise_cells(vec_scale(b->at, 1 / SIDE), 16, 16, 1);
    if (b->at.y < 40 && flower.pick < 0.3f) paint(b, flower.middle * 16 - 2.2f, WHITEWASH);
}

// It grows along the joints of the brick, as thick as `growth` says.
static void algae(Brush *b, float growth) {
    NoiseCell spot = noise_cells(vec_scale(b->at, 1 / SIDE), 22, 22, 7);
    growth += clouds(b, 5, 4, 2, 9);
    if (growth > 0.1f) stain(b, VERDIGRIS, growth > 0.3f ? 0.55f : 0.28f);
    if (spot.pick < growth) shine(b, spot.middle * 12 - 1 - 2.4f * (growth - spot.pick), ALGAE);
}

static void cistern(Brush *b) {
    tide_masonry(b, SIDE / 4, 32, 0x74a4b4);
    algae(b, 1.1f * smoothstep(110, 256, b->at.y) - 0.45f);
    if (b->variant & SECRET) tide_chalk_fish(b, moved(b->at, 128, 112), WHITEWASH);
}

static void cistern_arch(Brush *b) {
    Vec2 p = moved(b->at, 128, 124);
    tide_masonry(b, SIDE / 4, 32, 0x74a4b4);
    if (carve(b, round_arch(p, 84), 12, 1)) {
        shade(b, 0.62f);
        algae(b, 0.9f * smoothstep(-40, 130, p.y) - 0.35f);
    }
    tide_voussoirs(b, p, 84, 26, GRANITE);
    coping(b, 236, 260);
}

static void outfall(Brush *b) {
    Vec2 p = moved(b->at, 128, 92);
    cistern(b);
    tide_metal(b, disc(p, 0, 0, 58), VERDIGRIS, 10, 5);
    tide_rivet(b, moved(folded(p, 12), 51, 0), 3);
    if (lay(b, disc(p, 0, 0, 43), SHADOW, 2, 0)) lay(b, fabsf(repeat(p.x + 9, 18)) - 2.5f, NAVY, 5, 2);
    float strand = slot(p.x, 6), fall = repeat(p.y - 64 * (phase(b) + chance(strand, 0, 1)), 64);
    float stream = both(fabsf(p.x) - 35 - 0.03f * p.y, 20 - p.y);
    if (lay(b, stream, VERDIGRIS, 12, 3)) shine(b, oval((Vec2){repeat(p.x, 6), fall}, 0, 0, 2.2f, 22), ALGAE);
    float foam = 152 - 9 * fabsf(sinf(p.x / 7 + PI * phase(b))) + p.x * p.x / 230 - p.y;
    if (lay(b, foam, WHITEWASH, 14, 3)) stain(b, MINT, 0.4f);
}

static void tower(Brush *b) {
    tide_whitewash(b, WHITEWASH);
    if (b->at.y > 172) granite(b);
    coping(b, 158, 174);
}

// A red band between two halves of white, so that storeys stack into even stripes.
static void tower_bands(Brush *b) {
    tide_whitewash(b, fabsf(b->at.y - 128) < 64 ? SIGNAL_RED : WHITEWASH);
    if (b->variant & LIT) tide_porthole(b, moved(b->at, 128, 128), 24, LAMPLIGHT);
}

// The stair hall: whitewash over a panelled dado, with a brass handrail.
static void tower_inside(Brush *b) {
    Vec2 p = b->at;
    tide_whitewash(b, WHITEWASH);
    if (p.y > 160) tide_boards(b, SIDE / 12, true, DEEP_GREEN);
    lay(b, either(band(p.y, 154, 166), 240 - p.y), NAVY, 6, 2);
    tide_metal(b, line((Vec2){repeat(p.x, 128), p.y}, 0, 136, 0, 148, 4), BRASS, 6, 3);
    tide_metal(b, fabsf(p.y - 136) - 3.5f, BRASS, 10, 3.5f);
    if (b->variant & LIT) tide_lantern(b, moved(p, 128, 66));
}

// A Fresnel lens behind diagonal glazing bars, between a copper roof and a gallery.
static void lamp_room(Brush *b) {
    Vec2 p = moved(b->at, 128, 122);
    float ring = floorf(vec_length(p) / 15);
    lay(b, ALL, NAVY, 0, 0);
    stain(b, SKY_BLUE, 0.5f - 0.06f * ring + 0.14f * fmodf(ring, 2));
    if (b->variant & LIT && shine(b, ALL, 0xffc060))
        stain(b, FLAME, 1.15f - 0.14f * ring - 0.22f * fmodf(ring, 2));
    lay(b, either(fabsf(fabsf(repeat(p.x, 256)) - 64 - fabsf(p.y) * 0.8f) - 2.5f, 123 - fabsf(p.x)), SHADOW,
        3, 1);
    if (tide_metal(b, b->at.y - 44, VERDIGRIS, 8, 2)) carve(b, fabsf(repeat(p.x, 32)) - 2, -2, 2);
    tide_metal(b, band(b->at.y, 40, 52), BRASS, 12, 4);
    lay(b, 204 - b->at.y, WHITEWASH, 4, 1);
    lay(b, either(band(b->at.y, 180, 186), both(fabsf(repeat(p.x, 32)) - 2.5f, 184 - b->at.y)), SHADOW, 9, 1);
    lay(b, 232 - b->at.y, NAVY, 12, 3);
}

const Surface TIDE_SHORE[] = {
    {"tide/seawall", seawall, .colors = 26},
    {"tide/seawall-loose", loose_seawall, .colors = 26},
    {"tide/seawall-lamp", seawall_lamp, .colors = 40},
    {"tide/seawall-buoy", seawall_buoy, .colors = 36},
    {"tide/seawall-upper", granite, .colors = 16},
    {"tide/seawall-top", seawall_top, .colors = 18},
    {"tide/seawall-scale", depth_scale, .colors = 16},
    {"tide/quay", quay, .colors = 30},
    {"tide/steps", steps, .colors = 14},
    {"tide/cliff", cliff, LAYOUT_PLANE, .colors = 16},
    {"tide/cliff-loose", cliff, LAYOUT_PLANE, .colors = 17, .variant = SECRET},
    {"tide/cliff-top", cliff_top, .colors = 24},
    {"tide/cistern", cistern, .colors = 24},
    {"tide/cistern-loose", cistern, .colors = 25, .variant = SECRET},
    {"tide/cistern-arch", cistern_arch, .colors = 28},
    {"tide/cistern-outfall", outfall, .colors = 32, .frames = 4},
    {"tide/tower", tower, .colors = 16},
    {"tide/tower-upper", tower_bands, .colors = 12},
    {"tide/tower-window", tower_bands, .colors = 26, .variant = LIT},
    {"tide/tower-inside", tower_inside, .colors = 26},
    {"tide/tower-inside-lamp", tower_inside, .colors = 40, .variant = LIT},
    {"tide/lamp-room", lamp_room, .colors = 32, .variant = LIT},
    {"tide/lamp-room-dark", lamp_room, .colors = 28},
    {0},
};

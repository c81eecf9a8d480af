// The stalls of the souk, and the doors of the town.
#include "medina.h"

static void stall_back(Brush *b) {
    lay(b, ALL, DARK_CEDAR, 0, 0);
    shade(b, 0.6f);
    carve(b, fabsf(repeat(b->at.x, 20)) - 0.7f, 1, 0.7f);
}

// Posts and a striped awning, in front of the goods.
static void stall_front(Brush *b, uint32_t stripe) {
    Vec2 p = b->at;
    if (lay(b, 121 - fabsf(p.x - 128), CEDAR, 16, 4)) wood_grain(b, true, 4);
    float across = repeat(p.x, SIDE / 12), hem = 22 + sqrtf(float_max(114 - across * across, 0)) * 0.7f;
    if (!lay(b, p.y - hem, (int)slot(p.x, SIDE / 12) % 2 ? stripe : CHALK, 22, 1)) return;
    b->height += 0.9f * clouds(b, 16, 3, 1, 2) + 0.25f * float_min(p.y - 17, 0);
    mottle(b, 0.08f, 3);
}

// A knotted rug of nested lozenges, centred on the origin.
static void rug(Brush *b, Vec2 at, float half_width, float half_height, const uint32_t wools[4],
                float height) {
    float folds = height + 0.7f * sinf(at.x * 0.16f + half_width);
    lay(b, both(box(at, -half_width, 0, half_width, half_height + 6), fabsf(repeat(at.x, 3)) - 0.9f), CHALK,
        folds - 1, 0);
    if (!lay(b, box(at, -half_width, -half_height, half_width, half_height), wools[0], folds, 1)) return;
    Vec2 p = {fabsf(slot(at.x + 1, 2) * 2), fabsf(slot(at.y + 1, 2) * 2)};
    float inset = -box(p, -half_width, -half_height, half_width, half_height);
    if (inset < 13) {
        float along = half_width - p.x < half_height - p.y ? p.y : p.x;
        if (paint(b, band(inset, 1, 13), wools[1]))
            paint(b, fabsf(inset - 7) + fabsf(repeat(along, 12)) - 5, wools[2]);
    } else {
        float lozenge = p.x + 0.8f * fabsf(repeat(p.y + 24, 48)), ring = slot(lozenge, 3.6f);
        if (ring < 6)
            paint(b, ALL, wools[(int)(ring + 2 + slot(p.y + 24, 48)) % 4]);
        else if (fabsf(repeat(p.x, 12)) + fabsf(repeat(p.y, 12)) < 3)
            paint(b, ALL, wools[3]);
    }
    shade(b, 0.94f + 0.1f * chance(0, slot(at.y, 4), 1));
}

static void rugs(Brush *b) {
    static const uint32_t WOOLS[][4] = {
        {MADDER, IRON, SAFFRON, CHALK}, {COBALT, MADDER, CHALK, SAFFRON}, {SAFFRON, PLUM, CHALK, EMERALD}};
    static const uint32_t STOCK[] = {MADDER, PLUM, HENNA, CHALK, COBALT, SAFFRON, EMERALD};
    Vec2 p = b->at;
    stall_back(b);
    rug(b, moved(p, 46, 108), 38, 78, WOOLS[1], 3);
    rug(b, moved(p, 210, 104), 38, 74, WOOLS[2], 3);
    rug(b, moved(p, 128, 116), 50, 86, WOOLS[0], 7);
    float pile = slot(p.x - 8, 60), layer = slot(p.y - 1, 11);
    Vec2 fold = {repeat(p.x - 8, 60) + 4 * chance(pile, layer, 1) - 2, repeat(p.y - 1, 11)};
    if (layer > 18.4f - 2 * chance(pile, 0, 5) &&
        lay(b, rounded(fold, -28, -5.6f, 28, 5.6f, 5), PICK(STOCK, chance(pile, layer, 2)), 14, 5))
        stain(b, PICK(STOCK, chance(pile, layer, 3)), fabsf(repeat(fold.x + fabsf(fold.y), 14)) < 2 ? 1 : 0);
    stall_front(b, MADDER);
}

static void shelf(Brush *b, float y, float height) {
    if (lay(b, band(b->at.y, y, y + 6), CEDAR, height, 1.5f)) wood_grain(b, false, 5);
}

// A heap of spice in a basket whose foot is at the origin.
static void heap(Brush *b, Vec2 p, float radius, uint32_t spice, float height) {
    float width = (p.y + radius * 2.7f) * 0.5f;
    if (lay(b, both(fabsf(p.x) - width, p.y + radius * 0.8f), spice, height, 0)) {
        b->height += 0.55f * sqrtf(width * width - p.x * p.x);
        shade(b, 1 + 0.1f * clouds(b, 70, 70, 1, 1));
    }
    float basket = both(fabsf(p.x) - radius * 0.8f + p.y * 0.25f, band(p.y, -radius * 0.85f, 0));
    if (!lay(b, basket, 0xc0a060, height + radius * 0.55f, 3)) return;
    b->height += 0.7f * sinf(p.y * 1.57f) * sinf(p.x * 0.6f + PI * slot(p.y, 4)) - p.x * p.x / radius * 0.3f;
    if (band(p.y, -radius * 0.55f, -radius * 0.35f) < 0) paint(b, ALL, PLUM);
}

static void spices(Brush *b) {
    static const uint32_t SPICES[] = {MADDER, SAFFRON, OLIVE, HENNA, COBALT, SAND, MADDER, SAFFRON, PLUM};
    Vec2 p = b->at, jar = {repeat(p.x - 8, 24), p.y - 86};
    stall_back(b);
    if (lay(b, rounded(jar, -9, -30, 9, 0, 4), 0x78a090, 6, 7)) {
        float pick = chance(slot(p.x - 8, 24), 0, 4);
        paint(b, both(rounded(jar, -8, -29, 8, -1, 3), 8 * pick - 25 - jar.y), PICK(SPICES, pick));
        b->gloss = 1;
    }
    lay(b, rounded(jar, -7, -35, 7, -29, 1), BRASS, 6, 3);
    shelf(b, 86, 8);
    if (fabsf(p.x - 128) < 120)
        heap(b, (Vec2){repeat(p.x - 8, 48), p.y - 156}, 21, SPICES[(int)slot(p.x - 8, 48)], 2);
    shelf(b, 156, 12);
    if (fabsf(p.x - 128) < 120)
        heap(b, (Vec2){repeat(p.x - 8, 60), p.y - 222}, 27, SPICES[(int)slot(p.x - 8, 60) + 5], 8);
    if (p.y > 222) {
        zellige_star_and_cross(b, moved(p, 0, 242), 32, EMERALD, SAFFRON);
        b->height += 16;
    }
    shelf(b, 221, 21);
    stall_front(b, EMERALD);
}

static void plate(Brush *b, Vec2 p, float radius, uint32_t ink, uint32_t second) {
    float from_middle = vec_length(p) / radius;
    if (!lay(b, disc(p, 0, 0, radius), CHALK, 3 + 4 * from_middle * from_middle, 1.5f)) return;
    b->gloss = 1;
    paint(b, either(0.9f - from_middle, star(p, 8, radius * 0.48f, radius * 0.3f)), ink);
    paint(b,
          either(oval(folded(p, 12), radius * 0.68f, 0, radius * 0.17f, radius * 0.1f), from_middle - 0.16f),
          second);
}

// A thrown pot whose foot is at the origin: a tagine, or a jar.
static void pot(Brush *b, Vec2 p, float tall, bool tagine, uint32_t color) {
    float up = -p.y / tall, width = tall * (0.21f + 0.13f * sinf(up * 5.9f - 0.6f));
    if (tagine)
        width = tall * float_min(0.3f + up, 0.06f + 0.72f * (1 - up) * (1 - up) + (up > 0.9f ? 0.04f : 0));
    if (!lay(b, both(fabsf(p.x) - width, band(up, 0, 1)), color, 4, 0)) return;
    b->height += 0.6f * sqrtf(width * width - p.x * p.x);
    b->gloss = 1;
    if (band(up, 0.26f, 0.48f) < 0 && paint(b, ALL, CHALK))
        paint(b, fabsf(repeat(asinf(p.x / width) * 12, 8)) + fabsf(up - 0.37f) * tall - 3.6f, IRON);
}

static void pottery(Brush *b) {
    static const uint32_t GLAZES[] = {COBALT, EMERALD, MADDER, TURQUOISE, SAFFRON, CLAY, COBALT};
    Vec2 p = b->at;
    int narrow = int_clamp((int)slot(p.x - 8, 48), 0, 4), wide = int_clamp((int)slot(p.x - 8, 60), 0, 3);
    stall_back(b);
    plate(b, (Vec2){repeat(p.x - 8, 60), p.y - 72}, wide % 2 ? 24 : 28, GLAZES[wide], GLAZES[wide + 3]);
    pot(b, (Vec2){repeat(p.x - 8, 48), p.y - 160}, 46, true, GLAZES[narrow + 1]);
    shelf(b, 160, 14);
    pot(b, (Vec2){repeat(p.x - 8, 60), p.y - 246}, wide % 2 ? 62 : 74, false, GLAZES[(wide * 2 + 3) % 7]);
    lay(b, 246 - p.y, STONE, 16, 2);
    stall_front(b, COBALT);
}

// Studded cedar leaves inlaid with stars. The variant is the mark of the key that opens them.
static void door(Brush *b) {
    static const uint32_t PAINTS[] = {EARTH, MADDER, EMERALD, DEEP_WASH, SAFFRON};
    Mark mark = (Mark)b->variant;
    Vec2 p = moved(b->at, 128, 118), side = mirrored(p, 0);
    lay(b, ALL, DARK_CEDAR, 3, 0);
    lay(b, arabesque(p, 52), CEDAR, 5, 1.2f);
    if (lay(b, -box(p, -118, -108, 118, 200), CEDAR, 8, 2)) wood_grain(b, true, 1);
    float opening = horseshoe(p, 84);
    if (lay(b, opening - 9, PLASTER, 8, 2))
        carve(b, disc((Vec2){folded(p, 40).y, opening}, 0, 1, 4.6f), 3, 2);
    if (!lay(b, opening, PAINTS[mark], -1, 0)) return;
    shade(b, mark == MARK_NONE ? 0.6f : 0.72f);
    lay(b, strapwork(moved(side, 36, 68), 64) - 1.7f, PAINTS[mark], 0.8f, 1.3f);
    float rails = either(either(side.x - 7, -opening - 8), either(band(p.y, 26, 37), 99 - p.y));
    lay(b, rails, PAINTS[mark], 2, 1.5f);
    wood_grain(b, true, 6);
    if (carve(b, side.x - 0.9f, 3, 0.5f)) shade(b, 0.4f);
    float studs = either(disc((Vec2){repeat(p.x, 12), p.y}, 0, 31.5f, 2.4f),
                         both(disc(tiled(p, 12, 14), 0, 0, 2.4f), band(p.y, 100, 128)));
    if (lay(b, either(studs, star(moved(side, 36, 4), 8, 8, 6)), BRASS, 4.5f, 2.4f)) b->gloss = 1;
    if (lay(b, outline(disc(side, 36, 16, 10), 2), BRASS, 7, 2)) b->gloss = 1;
    if (mark == MARK_NONE) return;
    if (lay(b, star(moved(p, 0, -36), 8, 43, 33), BRASS, 5, 2)) b->gloss = 1;
    lay(b, disc(p, 0, -36, 29), IRON, 3, 0);
    shine(b, mark_shape(moved(p, 0, -36), mark, 23), mark_color(mark));
}

const Surface MEDINA_SOUK[] = {
    {"medina/rugs", rugs, .colors = 64},
    {"medina/spices", spices, .colors = 80},
    {"medina/pottery", pottery, .colors = 80},
    {"medina/door", door, .colors = 32, .variant = MARK_NONE},
    {"medina/door-red", door, .colors = 48, .variant = MARK_ROUND},
    {"medina/door-green", door, .colors = 48, .variant = MARK_TRIANGLE},
    {"medina/door-blue", door, .colors = 48, .variant = MARK_SQUARE},
    {"medina/door-yellow", door, .colors = 48, .variant = MARK_STAR},
    {0},
};

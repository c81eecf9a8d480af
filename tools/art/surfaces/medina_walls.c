// Medina walls of lime, earth, tile and carved plaster.
#include "medina.h"

// A lean-to of green glazed tiles on cedar corbels.
void medina_eaves(Brush *b) {
    Vec2 p = b->at;
    float across = repeat(p.x, 16);
    lay(b, p.y - 21, DARK_CEDAR, 3, 1);
    lay(b, rounded((Vec2){repeat(p.x, 32), p.y}, -4, 0, 4, 27, 2), CEDAR, 7, 2);
    lay(b, p.y - 12, IRON, 7, 0);
    if (lay(b, line((Vec2){across, p.y}, 0, -9, 0, 10, 7), EMERALD, 14, 6)) {
        shade(b, 0.8f + 0.45f * chance(slot(p.x, 16), 0, 3));
        b->gloss = 0.9f;
    }
}

// Lime render, trowelled by hand and damp at the foot.
void medina_render(Brush *b, uint32_t color, uint32_t patches) {
    lay(b, ALL, color, 1.5f + 0.9f * clouds(b, 7, 9, 4, 1), 0);
    stain(b, patches, 0.3f + 0.8f * clouds(b, 4, 3, 4, 2));
    shade(b, 1 - 0.1f * smoothstep(0, 0.6f, clouds(b, 26, 1, 2, 3)) * smoothstep(130, 20, b->at.y));
    pits(b, 18, 0.14f, 4);
}

// Where the render has fallen, thin bricks show. `loss` is how much has gone.
static void peel(Brush *b, float loss) {
    float bare = (0.55f - loss - clouds(b, 3, 4, 5, 8)) * 30;
    if (bare > 0) {
        shade(b, 1 + 0.1f * smoothstep(3, 0, bare));
        return;
    }
    Brick brick = bond(b->at, 32, 9, 2.4f);
    lay(b, ALL, 0xb09478, -1.6f, 0);
    if (lay(b, brick.shape + clouds(b, 30, 30, 1, 5), CLAY, -0.4f, 1.5f)) shade(b, 0.78f + 0.3f * brick.pick);
}

static void footing(Brush *b) {
    Brick block = bond(moved(b->at, 0, 228), SIDE / 6, 14, 2);
    stain(b, 0x7c5c48, 0.45f * smoothstep(180, 240, b->at.y + 22 * clouds(b, 8, 3, 3, 6)));
    if (!lay(b, 228 - b->at.y, DARK_CEDAR, 1, 0)) return;
    if (lay(b, block.shape + 1.2f * clouds(b, 24, 24, 2, 7), STONE, 4 + clouds(b, 24, 24, 2, 8), 3))
        shade(b, 0.75f + 0.3f * block.pick);
}

void medina_ochre(Brush *b) {
    medina_render(b, OCHRE, ROSE);
    peel(b, 0.95f * smoothstep(150, 240, b->at.y) - 0.3f);
    footing(b);
    medina_eaves(b);
}

// The tell of a secret: a doorway, bricked up and badly rendered over.
static void loose_ochre(Brush *b) {
    float doorway = horseshoe(moved(b->at, 128, 116), 62);
    medina_render(b, OCHRE, ROSE);
    peel(b, doorway < 0 ? 0.65f : -0.2f);
    cracks(b, 0.5f, 9);
    footing(b);
    if (carve(b, outline(doorway + clouds(b, 20, 20, 1, 1), 1.4f), 3, 1)) shade(b, 0.45f);
    medina_eaves(b);
}

static void blue(Brush *b) {
    float brushed = b->at.y + 2.5f * clouds(b, 16, 2, 3, 3);
    if (brushed < 66)
        medina_render(b, CHALK, 0xb4c4d8);
    else if (brushed < 186)
        medina_render(b, 0x88acd8, SKY_WASH);
    else
        medina_render(b, DEEP_WASH, SKY_WASH);
    if (clouds(b, 12, 12, 3, 12) > 0.68f && carve(b, ALL, 0.5f, 0)) stain(b, 0xb4c4d8, 0.5f);
    cracks(b, 0.1f, 5);
    carve(b, 236 - brushed, -3, 5);
    medina_eaves(b);
}

static void scrollwork(Brush *b, Vec2 p, float shape, float height) {
    Vec2 cell = mirrored(tiled(p, 24, 24), 0);
    float scroll = outline(disc((Vec2){cell.x, fabsf(cell.y)}, 6, 6, 4.6f), 0.8f);
    lay(b, both(either(scroll, 11.1f - cell.x), shape), IRON, height, 0.8f);
}

// A lit window behind wrought iron. The variant chooses the blue wall.
static void window(Brush *b) {
    Vec2 p = moved(b->at, 128, 96);
    float opening = both(horseshoe(p, 31), p.y - 66);
    (b->variant ? blue : medina_ochre)(b);
    medina_carving(b, box(p, -50, -54, 50, 70), 50, 4);
    lay(b, outline(box(p, -50, -54, 50, 70), 2), CHALK, 5.5f, 1.5f);
    lay(b, opening - 6, b->variant ? DEEP_WASH : CEDAR, 6, 2);
    if (shine(b, opening, 0xf08c32)) stain(b, LAMPLIGHT, smoothstep(60, 0, disc(p, 0, 34, 0)));
    scrollwork(b, moved(p, 12, 6), opening, 5);
    if (lay(b, both(box(p, -56, 68, 56, 78), grid(p, 14, 512, 0.8f)), EMERALD, 10, 2)) b->gloss = 1;
}

// Rammed earth keeps the lines of its shuttering and the holes of the poles that held it.
void medina_earth(Brush *b) {
    Vec2 p = moved(b->at, 2 * clouds(b, 10, 10, 2, 1), 2 * clouds(b, 8, 8, 3, 2));
    Brick lift = bond(p, 128, 64, 1.5f);
    lay(b, ALL, EARTH, 1.1f * clouds(b, 5, 22, 3, 3) + 0.5f * clouds(b, 40, 40, 1, 4), 0);
    stain(b, CLAY, 0.3f * lift.pick + 0.25f + 0.6f * clouds(b, 2, 14, 3, 5));
    if (carve(b, -lift.shape - 1, 1.2f, 2)) shade(b, 0.92f);
    pits(b, 26, 0.3f, 6);
    cracks(b, 0.15f, 7);
    Vec2 hole = tiled(moved(p, 32 * slot(p.y, 64), 22), 64, 64);
    if (carve(b, rounded(hole, -4, -4, 4, 5, 3), 5, 2)) shade(b, 0.6f);
}

static void earth(Brush *b) {
    medina_earth(b);
    shade(b, 1 - 0.2f * smoothstep(190, 256, b->at.y - 2 * clouds(b, 8, 8, 3, 2)));
}

// The game shows the sky through the holes of a wall.
void medina_merlons(Brush *b) {
    Vec2 p = moved(b->at, 0, clouds(b, 24, 4, 2, 1)), merlon = mirrored((Vec2){repeat(p.x, 64), p.y}, 0);
    carve(b, band(p.y, 70, 78), -4, 2);
    float lozenge = fabsf(repeat(p.x, 32)) + fabsf(p.y - 98) * 0.8f;
    if (carve(b, band(lozenge, 4, 11), 4, 1.5f)) shade(b, 0.8f);
    float wall = either(both(merlon.x - 21, 4 + 7 * floorf(merlon.x / 5.3f) - p.y), 60 - p.y);
    if (carve(b, rounded(merlon, -3, 32, 2.5f, 56, 2), 5, 1)) shade(b, 0.5f);
    carve(b, -wall - 3, 2, 3);
    cut(b, -wall);
}

static void battlement(Brush *b) {
    earth(b);
    medina_merlons(b);
}

void medina_carving(Brush *b, float shape, float period, float height) {
    if (!lay(b, shape, PLASTER, height - 2, 0)) return;
    shade(b, 0.68f);
    lay(b, arabesque(moved(b->at, 128, 0), period), PLASTER, height, 1.2f);
}

static void moulding(Brush *b, float y) {
    lay(b, fabsf(b->at.y - y) - 2.5f, CHALK, 4.5f, 2.5f);
}

// A row of little arches with a shell in each.
void medina_frieze(Brush *b, float top) {
    Vec2 p = {repeat(b->at.x, 32), b->at.y - top - 17};
    medina_carving(b, band(b->at.y, top, top + 36), 32, 3);
    lay(b, both(horseshoe(p, 11) - 3, p.y - 19), CHALK, 4.5f, 1.5f);
    if (lay(b, both(horseshoe(p, 11), p.y - 19), PLASTER, 0, 0))
        b->height += 1.1f * cosf(11 * atan2f(p.x, 15 - p.y));
    moulding(b, top + 37);
}

static void cedar_beam(Brush *b) {
    if (!lay(b, b->at.y - 14, CEDAR, 7, 2)) return;
    wood_grain(b, false, 3);
    if (carve(b, fabsf(repeat(b->at.x, 16)) + 1.4f * fabsf(b->at.y - 6.5f) - 6, 2, 2)) shade(b, 0.7f);
}

// Stepped merlons, dark and light, crown a tiled dado.
static void dado_border(Brush *b, float top, uint32_t color) {
    Vec2 p = {fabsf(repeat(b->at.x, 16)), b->at.y - top};
    if (!lay(b, band(p.y, 0, 20), CHALK, 1.2f, 0.8f)) return;
    paint(b, 3 + 3 * floorf(p.x / 2) - p.y, IRON);
    lay(b, both(band(p.y, 15, 19.5f), p.x - 7.7f), color, 1.4f, 0.8f);
}

// The wall of a riad: tiles below, then carved plaster, then cedar. The variant chooses green.
static void zellige(Brush *b) {
    Vec2 p = b->at;
    if (b->variant)
        zellige_eightfold(b, moved(p, 0, 182), SIDE / 4, &GLAZES_GREEN);
    else
        zellige_sixteenfold(b, moved(p, 64, 182), SIDE / 2, &GLAZES_BLUE);
    lay(b, both(246 - p.y, grid(p, 16, 512, 0.8f)), b->variant ? EMERALD : COBALT, 1.5f, 1);
    dado_border(b, 98, b->variant ? EMERALD : COBALT);
    medina_carving(b, p.y - 98, 64, 3);
    if (band(p.y, 52, 98) < 0) {
        Vec2 medallion = {repeat(p.x, 64), p.y - 74};
        float rim = star(medallion, 8, 19, 14.5f);
        lay(b, rim - 1.5f, CHALK, 4.5f, 1.5f);
        if (lay(b, rim + 1.5f, PLASTER, 1, 0))
            lay(b, oval(folded(medallion, 8), 7.5f, 0, 6, 2.3f), CHALK, 3.5f, 2);
    }
    moulding(b, 96);
    medina_frieze(b, 14);
    cedar_beam(b);
}

// Sebka: a net of lobed lozenges over foliage.
static void plaster(Brush *b) {
    Vec2 p = b->at;
    medina_carving(b, ALL, 32, 2.5f);
    shade(b, 0.9f);
    float wave = 16 + 14 * cosf((p.y - 54) * PI / 38) + 2 * cosf((p.y - 54) * 3 * PI / 38);
    float net = fabsf(fabsf(repeat(p.x, 64)) - wave);
    if (lay(b, net - 5.5f, CHALK, 7, 2.5f) && carve(b, net - 1.4f, 1, 1)) stain(b, TURQUOISE, 0.7f);
    if (p.y > 206) zellige_star_and_cross(b, moved(p, 0, 232), 32, COBALT, TURQUOISE);
    lay(b, both(both(16 - fabsf(p.y - 232), 206 - p.y), grid(p, 16, 512, 0.8f)), EMERALD, 1.5f, 1);
    moulding(b, 207);
    medina_frieze(b, 14);
    cedar_beam(b);
}

float medina_arch(Brush *b, Vec2 p, float radius, float bottom) {
    float opening = both(horseshoe(p, radius), p.y - bottom),
          frame = box(p, -radius - 24, -radius - 32, radius + 24, bottom + 4);
    medina_carving(b, frame, 64, 5);
    if (frame < 0 && p.y > radius * 0.7f) {
        zellige_star_and_cross(b, p, 16, COBALT, SAFFRON);
        b->height += 4;
    }
    lay(b, outline(frame, 2.5f), CHALK, 7, 2);
    if (lay(b, opening - 9, CHALK, 8, 2) && p.y < radius * 0.65f)
        carve(b, disc((Vec2){folded(p, 32).y, opening}, 0, 1, 4.8f), 3, 2.5f);
    return opening;
}

static void niche(Brush *b) {
    Vec2 p = moved(b->at, 128, 118), lamp = mirrored(moved(p, 0, 22), 0);
    medina_ochre(b);
    if (!lay(b, medina_arch(b, p, 50, 88), ROSE, -6, 0)) return;
    stain(b, LAMPLIGHT, 0.95f * expf(-disc(lamp, 0, 0, 8) / 22));
    float width = float_min(float_min(17 * smoothstep(-38, -14, lamp.y), 15 - lamp.y * 0.12f), 31 - lamp.y);
    lay(b, both(lamp.x - 0.9f, lamp.y), IRON, -3, 0);
    if (lay(b, both(lamp.x - width, band(lamp.y, -34, 30)), BRASS, 2, 4)) b->gloss = 1;
    shine(b, box(lamp, -1, -11, 6, 16), 0xfff0c0);
    shine(b, box(lamp, 8, -11, width - 2, 16), 0xf08c32);
    if (lamp.y < -15 && lamp.x < width - 2) shine(b, disc(tiled(lamp, 5, 6), 0, 0, 1.1f), LAMPLIGHT);
}

static void water(Brush *b, Vec2 p) {
    float fall = p.y - 8 * (float)b->frame;
    float stream = fabsf(p.x) - 1.8f - 0.012f * p.y - 0.6f * sinf(fall * PI / 8);
    if (lay(b, both(stream, band(p.y, 0, 62)), 0x88acd8, 2, 2))
        stain(b, 0xdce8f0, 0.6f + 0.5f * sinf(fall * PI / 16 + p.x));
    for (int drop = 0; drop < 8; drop++) {
        float age = (float)((b->frame + drop) % 4 + 1) / 4, speed = (float)(drop * 2 - 7) * 3.4f;
        lay(b, disc(p, speed * age, 60 - 46 * age * (1.1f - age), 1.4f), 0xc8d8e0, 2, 0);
    }
}

static void fountain(Brush *b) {
    Vec2 p = moved(b->at, 128, 124);
    medina_ochre(b);
    if (medina_arch(b, p, 62, 124) < 0) {
        zellige_sixteenfold(b, moved(p, 0, 2), 124, &GLAZES_BLUE);
        b->height -= 3;
    }
    water(b, moved(p, 0, 8));
    if (lay(b, star(moved(p, 0, 2), 8, 11, 8), BRASS, 1, 2)) b->gloss = 1;
    if (lay(b, line(p, 0, 2, 0, 9, 3.4f), BRASS, 5, 3)) b->gloss = 1;
    if (box(p, -96, 76, 96, 140) < 0) {
        zellige_eightfold(b, moved(p, 0, 104), 48, &GLAZES_GREEN);
        b->height += 12;
    }
    if (lay(b, rounded(p, -101, 70, 101, 80, 3), CHALK, 17, 3)) mottle(b, 0.08f, 2);
    lay(b, box(p, -99, 127, 99, 140), STONE, 15, 2);
}

static void mashrabiya(Brush *b) {
    Vec2 p = b->at, knot = tiled(p, 16, 16);
    float diagonal = fabsf(fabsf(knot.x) - fabsf(knot.y)) * 0.707f;
    cut(b, ALL);
    lay(b, diagonal - 1.3f, CEDAR, 2, 1.3f);
    lay(b, disc(knot, 0, 0, 3.4f), CEDAR, 4, 3.4f);
    float opening = both(horseshoe((Vec2){repeat(p.x, 128), p.y - 104}, 30), p.y - 160);
    lay(b, opening - 5, DARK_CEDAR, 5, 2);
    cut(b, opening);
    if (lay(b, 190 - p.y, DARK_CEDAR, 1, 0)) lay(b, strapwork(moved(p, 32, 219), 64) - 1.5f, CEDAR, 3, 1.2f);
    if (lay(b, either(-box(p, 7, 14, 249, 246), either(fabsf(p.x - 128) - 5, band(p.y, 182, 192))), CEDAR, 6,
            2))
        wood_grain(b, true, 2);
}

// An open arch closed by wrought iron.
static void grille(Brush *b) {
    Vec2 p = moved(b->at, 128, 126);
    medina_ochre(b);
    float opening = medina_arch(b, p, 76, 140);
    cut(b, opening);
    scrollwork(b, vec_scale(moved(p, 18, 0), 1 / 1.5f), opening, 1);
}

const Surface MEDINA_WALLS[] = {
    {"medina/ochre", medina_ochre, .colors = 48},
    {"medina/ochre-loose", loose_ochre, .colors = 48},
    {"medina/ochre-window", window, .colors = 72},
    {"medina/blue", blue, .colors = 52},
    {"medina/blue-window", window, .colors = 76, .variant = 1},
    {"medina/earth", earth, .colors = 18},
    {"medina/battlement", battlement, .colors = 20},
    {"medina/zellige", zellige, .colors = 64},
    {"medina/zellige-green", zellige, .colors = 64, .variant = 1},
    {"medina/plaster", plaster, .colors = 48},
    {"medina/niche", niche, .colors = 76},
    {"medina/fountain", fountain, .colors = 76, .frames = 4},
    {"medina/mashrabiya", mashrabiya, .colors = 16},
    {"medina/grille", grille, .colors = 56},
    {0},
};

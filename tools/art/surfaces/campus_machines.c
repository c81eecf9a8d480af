// Campus walls that glow: computers, servers, signs.
#include "campus.h"

enum { SCREEN_DARK = 0x10203c };

// Rows of coloured words; the last is being typed.
static void code(Brush *b, Vec2 p, float width, int seed) {
    static const uint32_t INKS[] = {LIT_CYAN, LIT_CYAN, LIT_WHITE, LIT_WHITE, LIT_GREEN, LIT_AMBER, LIT_PINK};
    float row = slot(p.y, 4), indent = 6 * floorf(3.4f * chance(slot(row, 2), 0, seed)) * float_min(row, 1);
    float end = indent + 12 + (width - 26) * chance(row, 1, seed);
    if (row > 8) end = row < 10 ? indent + 9 * (float)(b->frame + 1) : 0;
    float x = p.x - indent + floorf(9 * chance(row, 2, seed));
    if (fmodf(p.y, 4) < 2 && fmodf(x, 13) < 11)
        shine(b, band(p.x, indent, end), PICK(INKS, chance(slot(x, 13), row, seed)));
}

// A corridor as a raycaster sees it, walking forwards.
static void corridor(Brush *b, Vec2 p, float half_width) {
    float depth = half_width / float_max(fabsf(p.x), half_width * 0.16f), top = half_width * 0.8f / depth;
    float stripe = fmodf(depth + (float)b->frame / 4, 1);
    if (fabsf(p.y) > top)
        shine(b, ALL, p.y < 0 ? SCREEN_DARK : 0x34306c);
    else if (depth > 6.2f)
        shine(b, ALL, LIT_WHITE);
    else if (p.x < 0)
        shine(b, ALL, stripe < 0.5f ? 0x28a0ff : 0x1e64f0);
    else
        shine(b, ALL, stripe < 0.5f ? LIT_PINK : 0xe83c96);
}

static void workstation(Brush *b, Vec2 p, int seat) {
    if (lay(b, box(p, -6, 140, 6, 168), STEEL, 6, 2)) b->gloss = 0.6f;
    lay(b, rounded(p, -19, 164, 19, 169, 2), STEEL, 9, 2);
    lay(b, rounded(p, -51, 82, 51, 152, 4), WHITE_PAINT, 10, 2);
    lay(b, both(rounded(p, -51, 82, 51, 152, 4), p.y - 143), 0x14161c, 10, 1.5f);
    if (shine(b, box(p, -47, 86, 47, 140), SCREEN_DARK)) {
        shine(b, p.y - 90, seat ? 0xe83c96 : 0x2882f0);
        if (seat == 1 && p.y > 90 && b->variant == 0)
            corridor(b, moved(p, 0, 115), 47);
        else if (p.y > 94 && p.x > -43 && p.x < 44)
            code(b, moved(p, -43, 94), 86, seat + 2 * b->variant);
    }
    if (lay(b, rounded(p, -32, 166, 22, 172, 1), WHITE_PAINT, 15, 1)) carve(b, -grid(p, 4, 3, 1), 0.6f, 0.5f);
    lay(b, oval(p, 33, 170, 5, 3), WHITE_PAINT, 15, 2);
}

static void cluster(Brush *b) {
    Vec2 p = b->at, local = {repeat(p.x, 128), p.y};
    int seat = p.x > 128;
    campus_painted(b, 0x46587c);
    lay(b, both(grid(moved(p, 0, 6), 64, 58, 2), band(p.y, 6, 64)), SLATE, 3, 2);
    shine(b, band(p.y, 66, 68), LIT_CYAN);
    if (lay(b, 180 - p.y, CHARCOAL, 0, 0)) {
        lay(b, outline(oval(local, 18, 176, 22, 34), 0.9f), SLATE, 2, 1);
        if (lay(b, rounded(local, -46, 198, -20, 254, 2), SLATE, 7, 2)) {
            carve(b, both(fabsf(repeat(p.y, 4)) - 1, box(local, -42, 220, -24, 248)), 1, 0.5f);
            shine(b, box(local, -29, 205, -25, 207), (b->frame + seat) % 2 ? LIT_GREEN : FERN);
        }
        lay(b, 60 - fabsf(local.x), STEEL, 9, 2);
    }
    if (lay(b, band(p.y, 170, 181), BIRCH, 13, 2)) shade(b, 1 + 0.08f * clouds(b, 2, 50, 1, 1));
    workstation(b, local, seat);
    lay(b, outline(disc(p, 132, 163, 3), 1), CORAL, 14, 1);
    lay(b, rounded(p, 120, 157, 131, 171, 2), CORAL, 16, 4);
}

// A wall display with a plan and its fan of rays beside the view that they make.
static void screen(Brush *b) {
    static const char PLAN[7][8] = {"#######", "#..#..#", "#.....#", "##...##",
                                    "#.....#", "#.....#", "#######"};
    Vec2 p = b->at;
    campus_painted(b, SLATE);
    carve(b, -grid(moved(p, 64, 0), 128, 512, 2), 1.5f, 1);
    lay(b, rounded(p, 10, 46, 246, 186, 4), 0x14161c, 7, 2);
    if (!shine(b, box(p, 15, 51, 241, 181), SCREEN_DARK)) return;
    shine(b, lettering(p, "CAST A RAY", 128, 66, 12), LIT_WHITE);
    if (box(p, 120, 83, 234, 174) < 0) corridor(b, moved(p, 177, 128), 57);
    if (box(p, 22, 83, 113, 174) >= 0) return;
    Vec2 eye = moved(p, 67.5f, 152 - 2 * (float)b->frame);
    float angle = atan2f(eye.x, -eye.y);
    if (fabsf(angle) < 0.5f) shine(b, fabsf(repeat(angle, 0.16f)) * vec_length(eye) - 0.8f, LIT_AMBER);
    if (PLAN[(int)slot(p.y - 83, 13)][(int)slot(p.x - 22, 13)] == '#')
        shine(b, grid(moved(p, 22, 83), 13, 13, 2), 0x28a0ff);
    shine(b, disc(eye, 0, 0, 3.5f), LIT_WHITE);
}

static void server_unit(Brush *b, Vec2 p, float rack, float unit) {
    static const uint32_t LAMPS[] = {LIT_GREEN, LIT_GREEN, LIT_CYAN, LIT_CYAN, LIT_AMBER};
    float kind = chance(rack, unit, 11), bay = slot(p.x, 12);
    if (!lay(b, box(p, -50, -7.5f, 50, 7.5f), kind < 0.2f ? STEEL : 0x626a7a, 3, 1)) return;
    Vec2 local = {repeat(p.x, 12), p.y};
    if (fabsf(p.x) > 48) return;
    if (kind < 0.45f && p.x < 12) {
        if (carve(b, box((Vec2){repeat(p.x, 3), p.y}, -0.8f, -4, 0.8f, 4), 1, 0.5f)) shade(b, 0.4f);
        return;
    }
    lay(b, box(local, -5, -5, 5, 5), CHARCOAL, 2, 0);
    bool lit = chance(bay + 9 * rack, unit, 20 + b->frame) < 0.62f;
    if (lit) shine(b, box(local, -4, -4, 2, 0), PICK(LAMPS, chance(rack + slot(bay, 3), unit, 12)));
    lay(b, box(local, -4, 2, 4, 4), SLATE, 3, 0.5f);
}

static void servers(Brush *b) {
    static const uint32_t CABLES[] = {MUSTARD, NAVY, CORAL, TEAL};
    Vec2 p = b->at, local = {repeat(p.x, 128), p.y};
    lay(b, ALL, 0x101218, 0, 0);
    server_unit(b, (Vec2){local.x, repeat(p.y, 16)}, slot(p.x, 128), slot(p.y, 16));
    for (int i = 0; i < COUNT_OF(CABLES); i++) {
        float step = (float)i;
        lay(b,
            both(outline(oval(p, 104 - 5 * step, 90, 16 + 9 * step, 30 + 9 * step), 1.1f),
                 both(90 - p.y, p.x - 116)),
            CABLES[i], 6, 1.1f);
    }
    if (lay(b, -box(local, -54, 32, 54, 240), SLATE, 7, 2)) b->gloss = 0.4f;
    carve(b, 63 - fabsf(local.x), 3, 1);
    shine(b, box(local, -44, 14, 44, 20), LIT_CYAN);
}

static void neon_tube(Brush *b, float shape, uint32_t color, uint32_t core) {
    b->color = rgb_add(b->color, rgb_scale(rgb_hex(color), 0.42f * expf(-float_max(shape, 0) / 16)));
    shine(b, shape, color);
    shine(b, shape + 1.5f, core);
}

static void neon(Brush *b) {
    campus_brick(b);
    shade(b, 1 - 0.35f * smoothstep(126, 80, fabsf(b->at.x - 128)));
    neon_tube(b, lettering(b->at, "</>", 128, 92, 56) + 1.2f, LIT_PINK, 0xffe6f8);
    neon_tube(b, lettering(b->at, "HELLO", 128, 160, 27) + 0.2f, LIT_CYAN, LIT_WHITE);
}

static void vending(Brush *b) {
    static const uint32_t CANS[] = {0xff4638, LIT_AMBER, LIT_GREEN, 0x2882f0, LIT_PINK, 0xff8c1e};
    Vec2 p = b->at;
    campus_concrete(b);
    if (!lay(b, rounded(p, 50, 40, 206, 260, 6), CORAL, 14, 4)) return;
    b->gloss = 0.6f;
    shine(b, lettering(p, "COLD", 110, 56, 12), LIT_WHITE);
    lay(b, rounded(p, 58, 69, 162, 203, 3), CHARCOAL, 13, 0);
    if (shine(b, box(p, 62, 72, 158, 200), 0xc8ecff)) {
        Vec2 shelf = moved(p, 62, 72), can = tiled(shelf, 16, 32);
        float pick = chance(slot(shelf.x, 32), slot(shelf.y, 32), 5);
        if (chance(slot(shelf.x, 16), slot(shelf.y, 32), 6) < 0.88f &&
            shine(b, rounded(can, -5, -9, 5, 12, 2), PICK(CANS, pick)))
            shine(b, either(band(can.y, -1, 3), can.y + 7), LIT_WHITE);
        shine(b, 11 - can.y, SLATE);
    }
    lay(b, rounded(p, 169, 69, 198, 170, 3), CHARCOAL, 13, 0);
    shine(b, box(p, 173, 76, 194, 86), LIT_GREEN);
    lay(b, both(grid(moved(p, 173, 94), 7, 8, 2), box(p, 173, 94, 194, 126)), STEEL, 15, 1);
    lay(b, box(p, 181, 138, 186, 158), STEEL, 15, 1);
    lay(b, rounded(p, 66, 214, 154, 238, 3), CHARCOAL, 10, 0);
}

const Surface CAMPUS_MACHINES[] = {
    {"campus/cluster", cluster, .colors = 48, .frames = 4},
    {"campus/cluster-code", cluster, .colors = 48, .frames = 4, .variant = 1},
    {"campus/screen", screen, .colors = 26, .frames = 4},
    {"campus/servers", servers, .colors = 40, .frames = 4},
    {"campus/neon", neon, .colors = 32},
    {"campus/vending", vending, .colors = 36},
    {0},
};

#include "shape.h"

#include <string.h>

Vec2 turned(Vec2 p, float degrees) {
    float sine = sinf(degrees * PI / 180), cosine = cosf(degrees * PI / 180);
    return (Vec2){p.x * cosine + p.y * sine, p.y * cosine - p.x * sine};
}

Vec2 folded(Vec2 p, int count) {
    float arm = 2 * PI / (float)count;
    float angle = fabsf(repeat(atan2f(p.x, -p.y) + arm / 2, arm));
    return vec_scale((Vec2){cosf(angle), sinf(angle)}, vec_length(p));
}

float rounded(Vec2 p, float left, float top, float right, float bottom, float radius) {
    Vec2 out = {band(p.x, left, right) + radius, band(p.y, top, bottom) + radius};
    return vec_length((Vec2){float_max(out.x, 0), float_max(out.y, 0)}) + float_min(both(out.x, out.y), 0) -
           radius;
}

float oval(Vec2 p, float x, float y, float half_width, float half_height) {
    return (vec_length((Vec2){(p.x - x) / half_width, (p.y - y) / half_height}) - 1) *
           float_min(half_width, half_height);
}

float line(Vec2 p, float from_x, float from_y, float to_x, float to_y, float radius) {
    Vec2 along = {to_x - from_x, to_y - from_y}, offset = moved(p, from_x, from_y);
    float share = float_clamp(vec_dot(offset, along) / float_max(vec_dot(along, along), 1e-6f), 0, 1);
    return vec_length(vec_sub(offset, vec_scale(along, share))) - radius;
}

float polygon(Vec2 p, int sides, float inner_radius) {
    return folded(p, sides).x - inner_radius;
}

float star(Vec2 p, int points, float radius, float inner_radius) {
    float half = PI / (float)points;
    Vec2 outward = {inner_radius * sinf(half), radius - inner_radius * cosf(half)};
    return vec_dot(moved(folded(p, points), radius, 0), outward) / vec_length(outward);
}

float mark_shape(Vec2 p, Mark mark, float radius) {
    switch (mark) {
    case MARK_ROUND: return disc(p, 0, 0, radius * 0.85f);
    case MARK_TRIANGLE: return polygon((Vec2){p.x, radius * 0.1f - p.y}, 3, radius * 0.52f);
    case MARK_SQUARE: return polygon(p, 4, radius * 0.72f);
    case MARK_STAR: return star(p, 5, radius * 1.05f, radius * 0.45f);
    default: return INFINITY;
    }
}

// Strokes through points on a grid 5 wide and 7 high, each point as two digits. A space lifts the pen.
static const char *const GLYPHS[128] = {
    ['A'] = "062046 1434",
    ['B'] = "030030414233033344453606 0306",
    ['C'] = "4130100105163645",
    ['D'] = "00304145360600",
    ['E'] = "40000646 0333",
    ['F'] = "400006 0333",
    ['G'] = "41301001051636454323",
    ['H'] = "0006 4046 0343",
    ['I'] = "2026 1030 1636",
    ['J'] = "4045361605",
    ['K'] = "0006 401346 0313",
    ['L'] = "000646",
    ['M'] = "0600244046",
    ['N'] = "06004640",
    ['O'] = "103041453616050110",
    ['P'] = "06003041423303",
    ['R'] = "06003041423303 2346",
    ['S'] = "413010010213334445361605",
    ['T'] = "0040 2026",
    ['U'] = "000516364540",
    ['V'] = "002640",
    ['W'] = "0016223640",
    ['X'] = "0046 4006",
    ['Y'] = "002340 2326",
    ['1'] = "112026",
    ['2'] = "01103041420646",
    ['<'] = "410345",
    ['>'] = "014305",
    ['/'] = "3016",
    ['='] = "0242 0444",
    ['+'] = "0343 2125",
    ['?'] = "01103041422324 2626",
    ['_'] = "0646",
};

float lettering(Vec2 p, const char *text, float x, float y, float height) {
    float unit = height / 6, length = (float)strlen(text);
    Vec2 at = {(p.x - x) / unit + length * 3, (p.y - y) / unit + 3};
    float index = float_clamp(slot(at.x, 6), 0, length - 1), nearest = INFINITY;
    at.x -= index * 6 + 1;
    const char *pen = GLYPHS[(int)text[(int)index]];
    for (; pen && pen[2]; pen += 2) {
        if (pen[2] == ' ')
            pen++;
        else
            nearest = either(nearest, line(at, (float)(pen[0] - '0'), (float)(pen[1] - '0'),
                                           (float)(pen[2] - '0'), (float)(pen[3] - '0'), 0.45f));
    }
    return nearest * unit;
}

// The geometry of Moroccan ornament: rosettes, stars, arabesques and the horseshoe arch.
#include "medina.h"

const Glazes GLAZES_BLUE = {SAFFRON, IRON, COBALT, TURQUOISE, SAFFRON};
const Glazes GLAZES_GREEN = {MADDER, SAFFRON, EMERALD, IRON, TURQUOISE};

typedef enum { PIECE_GROUND, PIECE_PETAL, PIECE_KITE, PIECE_HEART, PIECE_ACCENT } PieceKind;

typedef struct {
    PieceKind kind;
    float edge; // distance to the piece's outline
} Piece;

// A rosette is `count` straight strips that run out from its middle and end in points. Where one strip
// passes there is a petal, where two overlap a kite, and where more do the central star.
static Piece rosette(Vec2 p, int count, float radius, float half_width) {
    Vec2 arm = folded(p, count);
    float step = 2 * PI / (float)count;
    float tip = (arm.x - radius) * cosf(step / 2) + arm.y * sinf(step / 2);
    float strips[] = {both(arm.y - half_width, tip), arm.x * sinf(step) - arm.y * cosf(step) - half_width,
                      arm.x * sinf(step) + arm.y * cosf(step) - half_width};
    Piece piece = {PIECE_GROUND, INFINITY};
    for (int i = 0; i < COUNT_OF(strips); i++) {
        if (strips[i] < 0) piece.kind++;
        piece.edge = float_min(piece.edge, fabsf(strips[i]));
    }
    return piece;
}

static Piece inlay(Piece piece, float shape) {
    if (shape < 0) return (Piece){PIECE_ACCENT, -shape};
    return (Piece){piece.kind, float_min(piece.edge, shape)};
}

// The khatam: two squares, one turned by an eighth.
static float seal(Vec2 p, float radius) {
    return star(p, 8, radius, radius * 0.7654f);
}

static Vec2 from_star(Vec2 p, float period) {
    return tiled(moved(p, period / 2, period / 2), period, period);
}

// Rosettes that touch at their points leave five-pointed stars and an octagon between them.
static Piece eightfold(Vec2 p, float period) {
    float radius = period / 2;
    Piece piece = rosette(from_star(p, period), 8, radius, radius * 0.225f);
    return inlay(piece, polygon(turned(tiled(p, period, period), 22.5f), 8, radius * 0.3827f));
}

static Piece sixteenfold(Vec2 p, float period) {
    float radius = period / 2;
    Piece large = rosette(from_star(p, period), 16, radius, radius * 0.14f);
    Piece small = rosette(tiled(p, period, period), 8, radius * 0.4142f, radius * 0.105f);
    if (large.kind == PIECE_HEART) return inlay(large, seal(from_star(p, period), radius * 0.2f));
    if (small.kind != PIECE_GROUND)
        return (Piece){small.kind == PIECE_PETAL ? PIECE_ACCENT : small.kind, small.edge};
    return (Piece){large.kind, float_min(large.edge, small.edge)};
}

// Pieces are cut by hand and fired unevenly, so no two take the light alike.
static void glaze(Brush *b, float edge, float strap, uint32_t color) {
    lay(b, ALL, STONE, 0, 0);
    if (!lay(b, strap - edge, color, 0.7f, 1))
        lay(b, edge - strap + 0.3f, CHALK, 0.6f, 0.6f);
    else
        shade(b, 1 + 0.2f * clouds(b, 22, 22, 1, 1));
    b->gloss = 0.8f;
}

static void glaze_piece(Brush *b, Piece piece, float strap, const Glazes *glazes) {
    const uint32_t colors[] = {glazes->ground, glazes->petals, glazes->kites, glazes->heart, glazes->accent};
    glaze(b, piece.edge, strap, colors[piece.kind]);
}

void zellige_eightfold(Brush *b, Vec2 p, float period, const Glazes *glazes) {
    glaze_piece(b, eightfold(p, period), 0.6f + period / 110, glazes);
}

void zellige_sixteenfold(Brush *b, Vec2 p, float period, const Glazes *glazes) {
    glaze_piece(b, sixteenfold(p, period), 0.6f + period / 170, glazes);
}

void zellige_star_and_cross(Brush *b, Vec2 p, float period, uint32_t star_glaze, uint32_t cross_glaze) {
    float shape = seal(from_star(p, period), period / 2);
    glaze(b, fabsf(shape), 0.4f + period / 40, shape < 0 ? star_glaze : cross_glaze);
    if (period > 24 && seal(from_star(p, period), period / 5.5f) < 0) paint(b, ALL, CHALK);
}

float strapwork(Vec2 p, float period) {
    return eightfold(p, period).edge;
}

float arabesque(Vec2 p, float period) {
    float scale = period / 64;
    Vec2 tile = vec_scale(tiled(p, period, period), 1 / scale), quarter = {fabsf(tile.x), fabsf(tile.y)};
    Vec2 coil = moved(quarter, 16, 16);
    float radius = vec_length(coil), angle = atan2f(coil.y, coil.x);
    float across = repeat(radius - angle * 8 / (2 * PI), 8);
    float leaf = 3.4f * fabsf(sinf(angle * (radius < 9 ? 2.5f : 4.5f) + across * 0.5f));
    float tendril = both(band(across, -1.9f - leaf * 0.6f, 0.2f + leaf * 0.6f), radius - 15.5f);
    Vec2 between = tiled(moved(quarter, 16, 16), 32, 32);
    float flower = oval(folded(between, 4), 4.4f, 0, 4.2f, 2.3f);
    return either(either(tendril, radius - 3), flower) * scale;
}

float horseshoe(Vec2 p, float radius) {
    Vec2 side = mirrored(p, 0);
    return either(disc(side, -0.2f * radius, 0, 1.2f * radius), both(side.x - 0.8f * radius, -p.y));
}

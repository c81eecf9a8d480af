#include "tester/picture/test_card.h"

#include "base/numbers.h"

#include <string.h>

enum { RED, GREEN, BLUE };
enum { RGB_ORDER, RBG_ORDER, GRB_ORDER, BGR_ORDER, GBR_ORDER, BRG_ORDER };
enum { LEAST_CHROMA = 12, GRID = 64, PITCH = GRID / MARK_COUNT, SIGN_SIDE = 5, SIGN_DOT = 2 };

static const struct {
    int channels[3];
    const char *words;
} ORDERS[CHANNEL_ORDER_COUNT] = {
    {{RED, GREEN, BLUE}, "the channels are in order"},  {{RED, BLUE, GREEN}, "green and blue are swapped"},
    {{GREEN, RED, BLUE}, "red and green are swapped"},  {{BLUE, GREEN, RED}, "red and blue are swapped"},
    {{GREEN, BLUE, RED}, "red, green and blue rotate"}, {{BLUE, RED, GREEN}, "red, green and blue rotate"},
};

// A hue is the channels' order from the strongest to the weakest, and the step at which the middle one lies
// between those. Swapping channels keeps the step, so no swap turns one kind of part into another.
typedef struct {
    int order, step, weakest, strongest;
} Paint;

static const Paint PAINTS[LABEL_NONE] = {
    [NORTH] = {RGB_ORDER, 0, 16, 176},
    [EAST] = {GBR_ORDER, 2, 0, 144},
    [SOUTH] = {BGR_ORDER, 3, 16, 192},
    [WEST] = {BRG_ORDER, 7, 8, 152},
    [LABEL_BAND] = {RBG_ORDER, 1, 64, 240},
    {GRB_ORDER, 1, 48, 208},
    {BGR_ORDER, 1, 64, 240},
    {BRG_ORDER, 1, 0, 160},
    [LABEL_STRIPE] = {RGB_ORDER, 6, 48, 224},
    {GBR_ORDER, 6, 16, 176},
    {BGR_ORDER, 6, 16, 176},
    {RBG_ORDER, 6, 16, 176},
    [LABEL_FLOOR] = {RGB_ORDER, 4, 40, 152},
    [LABEL_CEILING] = {BGR_ORDER, 5, 128, 240},
};

const char *const WALL_KEYS[COMPASS_POINTS] = {"NO", "EA", "SO", "WE"};

// Between the middle bands stand the key's two letters and an arrow, each between two stripes.
static const char SIGNS[COMPASS_POINTS][SIGN_SIDE][3 * (SIGN_SIDE + 1)] = {
    {"#   #  ###    #  ", //
     "##  # #   #    # ", //
     "# # # #   # #####", //
     "#  ## #   #    # ", //
     "#   #  ###    #  "},
    {"#####  ###    #  ", //
     "#     #   #    # ", //
     "####  ##### #####", //
     "#     #   #    # ", //
     "##### #   #   #  "},
    {" ####  ###    #  ", //
     "#     #   #    # ", //
     " ###  #   # #####", //
     "    # #   #    # ", //
     "####   ###    #  "},
    {"#   # #####   #  ", //
     "#   # #        # ", //
     "# # # ####  #####", //
     "## ## #        # ", //
     "#   # #####   #  "},
};

static Color paint_color(Paint paint) {
    const int *channels = ORDERS[paint.order].channels;
    int values[3];
    values[channels[0]] = paint.strongest;
    values[channels[1]] =
        paint.weakest + (paint.strongest - paint.weakest) * (2 * paint.step + 1) / (2 * HUE_STEPS);
    values[channels[2]] = paint.weakest;
    return RGB(values[RED], values[GREEN], values[BLUE]);
}

Color label_color(Label label) {
    return paint_color(PAINTS[label]);
}

// The band or stripe on a line of the grid, or -1.
static int mark_at(int line) {
    int width = PITCH / MARK_PITCH, within = line % PITCH - (PITCH - width) / 2;
    return within >= 0 && within < width ? line / PITCH : -1;
}

// An arrow that points up stands above the second letter.
static bool is_lettered(Compass side, int x, int y) {
    int inset = PITCH - SIGN_SIDE * SIGN_DOT / 2;
    if (x < inset || y < inset) return false;
    Cell sign = {(x - inset) / PITCH, (y - inset) / PITCH};
    Cell dot = {(x - inset) % PITCH / SIGN_DOT, (y - inset) % PITCH / SIGN_DOT};
    if (dot.x >= SIGN_SIDE || dot.y >= SIGN_SIDE || sign.x > 2) return false;
    if (sign.x == 1 && sign.y == 0) return SIGNS[side][dot.x][3 * SIGN_SIDE + 1 - dot.y] == '#';
    return sign.y == 1 && SIGNS[side][dot.y][sign.x * (SIGN_SIDE + 1) + dot.x] == '#';
}

static Color card_color(Compass side, int x, int y) {
    if (mark_at(y) >= 0) return label_color((Label)(LABEL_BAND + mark_at(y)));
    if (mark_at(x) >= 0) return label_color((Label)(LABEL_STRIPE + mark_at(x)));
    Paint paint = PAINTS[side];
    if (is_lettered(side, x, y)) paint = (Paint){paint.order, paint.step, 175, 255};
    return paint_color(paint);
}

void test_card_draw(Compass side, Image *texture) {
    int size = texture->width;
    for (int i = 0; i < size * size; i++)
        texture->pixels[i] = card_color(side, i % size * GRID / size, i / size * GRID / size);
}

const char *channel_order_words(int order) {
    return ORDERS[order].words;
}

// An index of Palette.labels, or -1 for a grey.
static int hue_of(int red, int green, int blue) {
    int strongest = int_max(red, int_max(green, blue)), weakest = int_min(red, int_min(green, blue));
    int middle = red + green + blue - strongest - weakest;
    if (strongest - weakest < LEAST_CHROMA) return -1;
    int order = (red == strongest     ? 0 + (green < blue)
                 : green == strongest ? 2 + (red < blue)
                                      : 4 + (red < green));
    return order * HUE_STEPS + int_min((middle - weakest) * HUE_STEPS / (strongest - weakest), HUE_STEPS - 1);
}

Palette palette_of(int order, bool sideways) {
    Palette palette;
    memset(palette.labels, LABEL_NONE, sizeof palette.labels);
    const int *from = ORDERS[order].channels;
    for (int label = 0; label < LABEL_NONE; label++) {
        Color color = label_color((Label)label);
        int values[3] = {color_red(color), color_green(color), color_blue(color)}, shown = label;
        if (sideways && label >= LABEL_BAND && label < LABEL_FLOOR)
            shown += label < LABEL_STRIPE ? MARK_COUNT : -MARK_COUNT;
        palette.labels[hue_of(values[from[0]], values[from[1]], values[from[2]])] = (uint8_t)shown;
    }
    return palette;
}

Label palette_label(const Palette *palette, Color color) {
    int hue = hue_of(color_red(color), color_green(color), color_blue(color));
    return hue < 0 ? LABEL_NONE : (Label)palette->labels[hue];
}

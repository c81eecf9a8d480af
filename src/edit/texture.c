#include "edit/texture.h"

#include "base/numbers.h"
#include "image/quantize.h"
#include "image/xpm_write.h"

#include <stdlib.h>

enum { FEWEST_LINK_COLORS = 14, MOST_LINK_COLORS = 32 };
// Above 2 characters a pixel, MiniLibX searches the whole palette for each pixel.
enum { EXPORT_COLOR_LIMIT = XPM_SYMBOL_COUNT * XPM_SYMBOL_COUNT };

typedef struct {
    int width, height;
} Size;

static int frame_count(FrameLayout layout) {
    return layout.sheet ? SHEET_COLUMNS * SHEET_ROWS : layout.frames;
}

static void consider(const Picture *picture, const char *file, FrameLayout *best) {
    FrameLayout layout = {.frames = int_max(picture->frames, 1), .sheet = picture->sheet};
    if (picture_is_file(picture, file) && frame_count(layout) > frame_count(*best)) *best = layout;
}

// Only tiles and props have frames. The four walls, floors, ceilings, the sky and the intro are whole.
FrameLayout layout_in_map(const Map *map, const char *file) {
    FrameLayout best = {.frames = 1};
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        consider(&tile->picture, file, &best);
        for (int i = 0; i < ENEMY_PICTURES; i++) consider(&tile->enemy_def.pictures[i], file, &best);
    }
    for (WeaponId id = 0; id < map->weapon_count; id++)
        for (int i = 0; i < WEAPON_PICTURES; i++) consider(&map->weapon_defs[id].pictures[i], file, &best);
    consider(&map->puff, file, &best);
    return best;
}

FrameLayout layout_from_shape(const Image *image) {
    return (FrameLayout){.frames = image->width % image->height ? 1 : image->width / image->height,
                         .sheet = image->width * SHEET_ROWS == image->height * SHEET_COLUMNS};
}

// An image as the renderer cuts it: pixels that are left over at the right and the bottom are in no frame.
typedef struct {
    int columns, rows;
    Size frame;
} FrameGrid;

static FrameGrid frame_grid(const Image *image, FrameLayout layout) {
    int columns = layout.sheet ? SHEET_COLUMNS : int_max(layout.frames, 1),
        rows = layout.sheet ? SHEET_ROWS : 1;
    if (columns > image->width || rows > image->height) columns = rows = 1;
    return (FrameGrid){
        .columns = columns, .rows = rows, .frame = {image->width / columns, image->height / rows}};
}

// How much of source pixel `from` lies in target pixel `to`, on an axis where the frame is `from_size` times
// `to_size` units long.
static int overlap(int from, int from_size, int to, int to_size) {
    return int_min((from + 1) * to_size, (to + 1) * from_size) - int_max(from * to_size, to * from_size);
}

// A box filter with exact coverage: the mean of the opaque part of the pixel's area, or transparent if that
// is less than half. `frame` is the frame's top left pixel.
static Color scaled_pixel(const Color *frame, int stride, Size from, Size to, Cell at) {
    int64_t red = 0, green = 0, blue = 0, opaque = 0;
    int left = at.x * from.width / to.width, right = ((at.x + 1) * from.width - 1) / to.width;
    for (int y = at.y * from.height / to.height; y * to.height < (at.y + 1) * from.height; y++) {
        int64_t height = overlap(y, from.height, at.y, to.height);
        for (int x = left; x <= right; x++) {
            Color color = frame[y * stride + x];
            int64_t area = color_alpha(color) < 128 ? 0 : height * overlap(x, from.width, at.x, to.width);
            red += area * color_red(color);
            green += area * color_green(color);
            blue += area * color_blue(color);
            opaque += area;
        }
    }
    if (opaque == 0 || 2 * opaque < (int64_t)from.width * from.height) return 0;
    return RGB((red + opaque / 2) / opaque, (green + opaque / 2) / opaque, (blue + opaque / 2) / opaque);
}

void texture_thumbnail(const Image *image, FrameLayout layout, int side, FILE *out) {
    Size frame = frame_grid(image, layout).frame;
    for (int i = 0; i < side * side; i++) {
        Color color =
            scaled_pixel(image->pixels, image->width, frame, (Size){side, side}, (Cell){i % side, i / side});
        fwrite(&color, sizeof color, 1, out);
    }
}

// Each frame is scaled alone, so that none bleeds into the next.
static bool write_reduced(const Image *image, FrameGrid grid, Size frame, int color_limit, FILE *out) {
    Image copy = {.width = frame.width * grid.columns, .height = frame.height * grid.rows};
    if (!(copy.pixels = calloc((size_t)copy.width * (size_t)copy.height, sizeof(Color)))) return false;
    for (int y = 0; y < copy.height; y++) {
        const Color *row = image->pixels + y / frame.height * grid.frame.height * image->width;
        for (int x = 0; x < copy.width; x++)
            copy.pixels[y * copy.width + x] =
                scaled_pixel(row + x / frame.width * grid.frame.width, image->width, grid.frame, frame,
                             (Cell){x % frame.width, y % frame.height});
    }
    bool written = image_quantize(&copy, color_limit) && xpm_write(out, &copy);
    free(copy.pixels);
    return written;
}

static Size scaled(Size size, int numerator, int denominator) {
    return (Size){int_max(size.width * numerator / denominator, 1),
                  int_max(size.height * numerator / denominator, 1)};
}

bool texture_shrink(const Image *image, FrameLayout layout, int side, FILE *out) {
    FrameGrid grid = frame_grid(image, layout);
    int shorter = int_min(grid.frame.width, grid.frame.height);
    return write_reduced(image, grid, scaled(grid.frame, int_min(side, shorter), shorter),
                         int_clamp(side / 2, FEWEST_LINK_COLORS, MOST_LINK_COLORS), out);
}

bool texture_export(const Image *image, FrameLayout layout, FILE *out) {
    int longer = int_max(image->width, image->height);
    FrameGrid grid = frame_grid(image, longer > EXPORT_SIDE_LIMIT ? layout : (FrameLayout){.frames = 1});
    return write_reduced(image, grid, scaled(grid.frame, int_min(EXPORT_SIDE_LIMIT, longer), longer),
                         EXPORT_COLOR_LIMIT, out);
}

#include "edit/texture.h"

#include "base/numbers.h"
#include "image/quantize.h"
#include "image/xpm_write.h"

#include <stdlib.h>

enum { FEWEST_LINK_COLORS = 14, MOST_LINK_COLORS = 32 };

typedef struct {
    int width, height;
} Size;

// An image as the renderer cuts it: pixels that are left over at the right and the bottom are in no frame.
typedef struct {
    int columns, rows;
    Size frame;
} FrameGrid;

static FrameGrid frame_grid(const Image *image, FrameLayout layout) {
    Size frame = {layout.frame_width, layout.frame_height};
    if (frame.width > 0 && frame.height > 0 && frame.width <= image->width && frame.height <= image->height)
        return (FrameGrid){image->width / frame.width, image->height / frame.height, frame};
    int columns = layout.sheet ? SHEET_COLUMNS : int_max(layout.frames, 1),
        rows = layout.sheet ? SHEET_ROWS : 1;
    if (columns > image->width || rows > image->height) columns = rows = 1;
    return (FrameGrid){
        .columns = columns, .rows = rows, .frame = {image->width / columns, image->height / rows}};
}

// A size of frames counts as the most, since that picture must not be scaled at all.
static int frame_count(FrameLayout layout) {
    return layout.frame_width ? FRAME_LIMIT + 1 : layout.sheet ? SHEET_COLUMNS * SHEET_ROWS : layout.frames;
}

FrameLayout layout_of(const Picture *picture) {
    const StripOptions *options = &picture->options;
    bool has_several = picture->file_count > 1;
    return (FrameLayout){
        .frames = options->frame_width ? 1 : int_max(has_several ? options->columns : picture->frames, 1),
        .sheet = picture->sheet && !has_several,
        .frame_width = options->frame_width,
        .frame_height = options->frame_height,
        .key = options->key,
    };
}

// 0 where the picture is not loaded.
static int shorter_side(const Picture *picture) {
    if (picture->source_width || !picture->image)
        return int_min(picture->source_width, picture->source_height);
    Size frame = frame_grid(picture->image, layout_of(picture)).frame;
    return int_min(frame.width, frame.height);
}

// `leader` is the picture whose scale this one shares, or NULL.
static void consider(const Picture *picture, const Picture *leader, const char *file, FrameLayout *best) {
    FrameLayout layout = layout_of(picture);
    if (!picture_is_file(picture, file) || frame_count(layout) <= frame_count(*best)) return;
    *best = layout;
    if (leader && !picture->options.stretch) best->shared_side = shorter_side(leader);
}

FrameLayout layout_in_map(const Map *map, const char *file) {
    FrameLayout best = {0};
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        consider(&tile->picture, &tile->picture, file, &best);
        consider(&tile->wiring.on_picture, &tile->picture, file, &best);
        consider(&tile->side, NULL, file, &best);
        consider(&tile->upper, NULL, file, &best);
        consider(&tile->crown, NULL, file, &best);
        consider(&tile->floor, NULL, file, &best);
        consider(&tile->ceiling, NULL, file, &best);
        for (int i = 0; i < ENEMY_PICTURES; i++) {
            const Picture *picture = &tile->enemy_def.pictures[i];
            consider(picture, i == ENEMY_MISSILE ? picture : &tile->picture, file, &best);
        }
    }
    for (WeaponId id = 0; id < map->weapon_count; id++) {
        const Picture *pictures = map->weapon_defs[id].pictures;
        for (int i = 0; i < WEAPON_PICTURES; i++)
            consider(&pictures[i], &pictures[i == WEAPON_MISSILE ? i : WEAPON_HELD], file, &best);
    }
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) consider(&map->walls[way], NULL, file, &best);
    consider(&map->sky, NULL, file, &best);
    consider(&map->intro, NULL, file, &best);
    consider(&map->puff, NULL, file, &best);
    return best.frames ? best : (FrameLayout){.frames = 1};
}

FrameLayout layout_from_shape(const Image *image) {
    return (FrameLayout){.frames = image->width % image->height ? 1 : image->width / image->height,
                         .sheet = image->width * SHEET_ROWS == image->height * SHEET_COLUMNS};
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

void texture_thumbnail(Image *image, FrameLayout layout, int side, FILE *out) {
    color_key_apply(image, layout.key);
    Size frame = frame_grid(image, layout).frame;
    for (int i = 0; i < side * side; i++) {
        Color color =
            scaled_pixel(image->pixels, image->width, frame, (Size){side, side}, (Cell){i % side, i / side});
        fwrite(&color, sizeof color, 1, out);
    }
}

Color *texture_scale(const Image *image, int width, int height) {
    Color *pixels = calloc((size_t)width * (size_t)height, sizeof(Color));
    for (int i = 0; pixels && i < width * height; i++)
        pixels[i] = scaled_pixel(image->pixels, image->width, (Size){image->width, image->height},
                                 (Size){width, height}, (Cell){i % width, i / width});
    return pixels;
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

// A colour key would blur into its neighbours and be lost among the few colours, so it becomes transparency.
bool texture_shrink(Image *image, FrameLayout layout, int side, FILE *out) {
    color_key_apply(image, layout.key);
    FrameGrid grid = frame_grid(image, layout);
    int shorter = layout.shared_side ? layout.shared_side : int_min(grid.frame.width, grid.frame.height);
    if (layout.frame_width) shorter = 1;
    return write_reduced(image, grid, scaled(grid.frame, int_min(side, shorter), shorter),
                         int_clamp(side / 2, FEWEST_LINK_COLORS, MOST_LINK_COLORS), out);
}

bool texture_export(const Image *image, FrameLayout layout, FILE *out) {
    // Scaling would spoil a size of frames, and blur a colour key.
    int longer = layout.frame_width || layout.key ? 1 : int_max(image->width, image->height);
    FrameGrid grid = frame_grid(image, longer > EXPORT_SIDE_LIMIT ? layout : (FrameLayout){.frames = 1});
    return write_reduced(image, grid, scaled(grid.frame, int_min(EXPORT_SIDE_LIMIT, longer), longer),
                         XPM_QUICK_COLOR_LIMIT, out);
}

#include "edit/texture.h"

#include "base/numbers.h"
#include "base/random.h"
#include "image/xpm_write.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_COLORS = 14, MOST_COLORS = 32, SAMPLE_LIMIT = 4096 };

typedef struct {
    Color colors[MOST_COLORS];
    int count;
} Palette;

FrameLayout layout_in_map(const Map *map, const char *file) {
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        const Picture *pictures[] = {&tile->picture, &tile->floor, &tile->ceiling};
        for (int i = 0; i < 3; i++)
            if (pictures[i]->file && strcmp(pictures[i]->file, file) == 0)
                return (FrameLayout){int_max(pictures[i]->frames, 1), pictures[i]->sheet};
    }
    return (FrameLayout){.frames = 1};
}

FrameLayout layout_from_shape(const Image *image) {
    return (FrameLayout){.frames = image->width % image->height ? 1 : image->width / image->height,
                         .sheet = image->width * SHEET_ROWS == image->height * SHEET_COLUMNS};
}

// One pixel of the image's top left `part`, scaled to `size`: the mean of the opaque pixels that it covers,
// or transparent if most are.
static Color scaled_pixel(const Image *image, Cell part, Cell size, Cell at) {
    int left = at.x * part.x / size.x, right = int_max((at.x + 1) * part.x / size.x, left + 1);
    int top = at.y * part.y / size.y, bottom = int_max((at.y + 1) * part.y / size.y, top + 1);
    int64_t red = 0, green = 0, blue = 0, opaque = 0;
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            Color color = image->pixels[y * image->width + x];
            if (color_alpha(color) < 128) continue;
            red += color_red(color);
            green += color_green(color);
            blue += color_blue(color);
            opaque++;
        }
    }
    if (!opaque || 2 * opaque < (right - left) * (bottom - top)) return 0;
    return RGB(red / opaque, green / opaque, blue / opaque);
}

void texture_thumbnail(const Image *image, FrameLayout layout, int side, FILE *out) {
    Cell frame = {image->width / layout.frames, image->height};
    if (layout.sheet) frame = (Cell){int_max(frame.x / SHEET_COLUMNS, 1), int_max(frame.y / SHEET_ROWS, 1)};
    for (int i = 0; i < side * side; i++) {
        Color color = scaled_pixel(image, frame, (Cell){side, side}, (Cell){i % side, i / side});
        fwrite(&color, sizeof color, 1, out);
    }
}

static int color_distance(Color a, Color b) {
    int red = color_red(a) - color_red(b), green = color_green(a) - color_green(b);
    int blue = color_blue(a) - color_blue(b);
    return 2 * red * red + 4 * green * green + blue * blue;
}

static Color nearest(const Palette *palette, Color color) {
    Color best = 0;
    for (int i = 0, least = INT_MAX; i < palette->count; i++) {
        int distance = color_distance(palette->colors[i], color);
        if (distance < least) least = distance, best = palette->colors[i];
    }
    return best;
}

// Each new colour is drawn from the pixels, the likelier the worse a pixel is matched so far (k-means++).
static Palette pick_palette(const Color *pixels, int count, int limit) {
    Palette palette = {0};
    Random random = {1};
    for (int step = count / SAMPLE_LIMIT + 1; palette.count < limit;) {
        Color pick = 0;
        float total = 0;
        for (int i = 0; i < count; i += step) {
            if (!pixels[i]) continue;
            float error = palette.count ? (float)color_distance(nearest(&palette, pixels[i]), pixels[i]) : 1;
            total += error;
            if (random_unit(&random) * total < error) pick = pixels[i];
        }
        if (!pick) break;
        palette.colors[palette.count++] = pick;
    }
    return palette;
}

bool texture_shrink(const Image *image, FrameLayout layout, int side, FILE *out) {
    int color_limit = int_clamp(side / 2, FEWEST_COLORS, MOST_COLORS);
    int shorter = int_min(image->width, image->height);
    side = int_min(layout.sheet ? side * SHEET_COLUMNS : side, shorter);
    Cell whole = {image->width, image->height}, size = {whole.x * side / shorter, whole.y * side / shorter};
    int count = size.x * size.y;
    Color *pixels = calloc((size_t)count, sizeof *pixels);
    if (!pixels) return false;
    for (int i = 0; i < count; i++)
        pixels[i] = scaled_pixel(image, whole, size, (Cell){i % size.x, i / size.x});
    Palette palette = pick_palette(pixels, count, color_limit);
    for (int i = 0; i < count; i++)
        if (pixels[i]) pixels[i] = nearest(&palette, pixels[i]);
    bool written = xpm_write(out, &(Image){size.x, size.y, .pixels = pixels});
    free(pixels);
    return written;
}

bool texture_export(const Image *image, FrameLayout layout, FILE *out) {
    (void)layout;
    return xpm_write(out, image);
}

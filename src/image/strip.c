#include "image/strip.h"

#include "base/numbers.h"
#include "files/path.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    int width, height;
    Color *pixels;
} Bitmap;

// Files are read one at a time, and only their frames, already scaled down, are kept.
typedef struct {
    const StripRecipe *recipe;
    Strip *strip;
    Bitmap *frames;
    int count;
    Color key;         // COLOR_KEY_AUTO until a file shows its background
    int width, height; // that hold every frame, before scaling
    int shift;         // frames are halved this many times
} Builder;

static int reduced(int size, int shift) {
    return ((size - 1) >> shift) + 1;
}

// The mean of a block, weighted by opacity so that transparent pixels leave no dark fringe.
static Color block_mean(const Color *block, int pitch, int width, int height) {
    uint64_t red = 0, green = 0, blue = 0, alpha = 0;
    for (int y = 0; y < height; y++, block += pitch)
        for (int x = 0; x < width; x++) {
            uint32_t weight = block[x] >> 24;
            red += weight * (block[x] & 255), green += weight * (block[x] >> 8 & 255);
            blue += weight * (block[x] >> 16 & 255), alpha += weight;
        }
    uint64_t opacity = alpha / (uint64_t)(width * height);
    return opacity ? RGBA(red / alpha, green / alpha, blue / alpha, opacity) : 0;
}

static void reduce_into(Color *to, int to_pitch, Bitmap from, int pitch, int shift) {
    for (int y = 0, side = 1 << shift; y < from.height; y += side, to += to_pitch)
        for (int x = 0; x < from.width; x += side) {
            const Color *block = from.pixels + y * pitch + x;
            to[x >> shift] = shift ? block_mean(block, pitch, int_min(side, from.width - x),
                                                int_min(side, from.height - y))
                                   : *block;
        }
}

// Without pixels when memory runs out.
static Bitmap reduced_copy(Bitmap from, int pitch, int shift) {
    Bitmap to = {reduced(from.width, shift), reduced(from.height, shift), NULL};
    to.pixels = malloc(sizeof(Color) * (size_t)to.width * (size_t)to.height);
    if (to.pixels) reduce_into(to.pixels, to.width, from, pitch, shift);
    return to;
}

// Halves all frames until this many of them fit the budget.
static bool make_room(Builder *builder, int frames) {
    int before = builder->shift;
    while ((int64_t)frames * reduced(builder->width, builder->shift) *
               reduced(builder->height, builder->shift) >
           int_max(builder->recipe->budget.pixels, frames))
        builder->shift++;
    for (int i = 0; i < builder->count && builder->shift > before; i++) {
        Bitmap *frame = &builder->frames[i];
        Bitmap smaller = reduced_copy(*frame, frame->width, builder->shift - before);
        free(frame->pixels);
        *frame = smaller;
        if (!smaller.pixels) return false;
    }
    return true;
}

// Only the first problem is kept.
static void note_problem(const Builder *builder, const char *file, int line, const char *message) {
    Strip *strip = builder->strip;
    char place[24] = "";
    if (*strip->problem) return;
    if (line) snprintf(place, sizeof place, "line %d: ", line);
    if (builder->recipe->file_count == 1)
        snprintf(strip->problem, sizeof strip->problem, "%s%s", place, message);
    else
        snprintf(strip->problem, sizeof strip->problem, "in `%s`, %s%s", path_name(file), place, message);
}

static bool is_empty(Bitmap frame, int pitch) {
    for (int y = 0; y < frame.height; y++)
        for (int x = 0; x < frame.width; x++)
            if (frame.pixels[y * pitch + x]) return false;
    return true;
}

static Bitmap grid_frame(const Image *image, Bitmap size, int index) {
    int columns = image->width / size.width;
    size.pixels = image->pixels + index / columns * size.height * image->width + index % columns * size.width;
    return size;
}

static Bitmap frame_size(const Builder *builder, const Image *image, const char *file) {
    const StripOptions *options = &builder->recipe->options;
    Bitmap size = {options->frame_width, options->frame_height, NULL};
    if (!size.width) size = (Bitmap){image->width / int_max(options->columns, 1), image->height, NULL};
    if (size.width > 0 && size.width <= image->width && size.height <= image->height) return size;
    note_problem(builder, file, 0, "the image is too small for its frames, so it is shown whole");
    return (Bitmap){image->width, image->height, NULL};
}

static bool add_frames(Builder *builder, const Image *image, const char *file, int files_left) {
    Bitmap size = frame_size(builder, image, file);
    int count = (image->width / size.width) * (image->height / size.height);
    // The last row of a grid is often not full.
    while (count > 1 && is_empty(grid_frame(image, size, count - 1), image->width)) count--;
    if (count > FRAME_LIMIT - builder->count) {
        char message[80];
        snprintf(message, sizeof message, "the frames past the limit of %d are left out", FRAME_LIMIT);
        note_problem(builder, file, 0, message);
        count = FRAME_LIMIT - builder->count;
    }
    builder->width = int_max(builder->width, size.width);
    builder->height = int_max(builder->height, size.height);
    if (!make_room(builder, builder->count + count + files_left)) return false;
    for (int i = 0; i < count; i++) {
        Bitmap frame = reduced_copy(grid_frame(image, size, i), image->width, builder->shift);
        if (!frame.pixels) return false;
        builder->frames[builder->count++] = frame;
    }
    return true;
}

static void place_frame(Bitmap frame, Bitmap cell, int pitch, bool stretch) {
    int width = stretch ? cell.width : frame.width, height = stretch ? cell.height : frame.height;
    Color *to = cell.pixels + (cell.height - height) * pitch + (cell.width - width) / 2;
    for (int y = 0; y < height; y++, to += pitch) {
        const Color *from = frame.pixels + (2 * y + 1) * frame.height / (2 * height) * frame.width;
        if (width == frame.width)
            memcpy(to, from, sizeof(Color) * (size_t)width);
        else
            for (int x = 0; x < width; x++) to[x] = from[(2 * x + 1) * frame.width / (2 * width)];
    }
}

static bool join_frames(const Builder *builder) {
    Image *image = &builder->strip->image;
    Bitmap cell = {reduced(builder->width, builder->shift), reduced(builder->height, builder->shift), NULL};
    image->width = cell.width * builder->count;
    image->height = cell.height;
    if (!(image->pixels = calloc((size_t)image->width * (size_t)image->height, sizeof(Color)))) return false;
    for (int i = 0; i < builder->count; i++) {
        cell.pixels = image->pixels + i * cell.width;
        place_frame(builder->frames[i], cell, image->width, builder->recipe->options.stretch);
    }
    builder->strip->frames = builder->count;
    builder->strip->source_width = builder->width;
    builder->strip->source_height = builder->height;
    return true;
}

// The frames share a key, since in some of them the sprite may cover the corners.
static void clear_background(Builder *builder, Image *image) {
    if (builder->recipe->options.key == COLOR_KEY_AUTO && !image_is_opaque(image)) return;
    Color key = color_key_resolve(image, builder->key);
    if (key) color_key_apply(image, builder->key = key);
}

// A file that holds no picture leaves the image without pixels. False when memory runs out.
static bool read_file(Builder *builder, const char *file, Image *image, Diagnostics *scratch) {
    int budget = builder->recipe->budget.pixels ? builder->recipe->budget.pixels : INT_MAX;
    if (image_read_runs(file, strip_allows_runs(builder->recipe) ? budget : 0, image, scratch))
        clear_background(builder, image);
    else
        *image = (Image){0};
    diagnostics_finish(scratch);
    const Diagnostic *first = scratch->count ? &scratch->items[0] : NULL;
    if (first) note_problem(builder, file, *first->excerpt ? first->line : 0, first->message);
    bool exhausted = scratch->arena.exhausted;
    diagnostics_free(scratch);
    if (!exhausted) return true;
    free(image->pixels);
    *image = (Image){0};
    return false;
}

// Reading takes as long as the files are large, so an animation of huge ones is thinned out.
static int files_within_budget(const StripRecipe *recipe, Strip *strip) {
    int64_t bytes = 1, budget = recipe->budget.file_bytes;
    struct stat status;
    for (int i = 0; i < recipe->file_count; i++)
        if (stat(recipe->files[i], &status) == 0) bytes += status.st_size;
    int count = bytes <= budget ? recipe->file_count : int_max((int)(recipe->file_count * budget / bytes), 1);
    strip->file_bytes = (int)(bytes <= budget ? bytes : budget);
    strip->share_read = (float)count / (float)recipe->file_count;
    return count;
}

static bool gather_frames(Builder *builder, Diagnostics *scratch) {
    const StripRecipe *recipe = builder->recipe;
    int count = files_within_budget(recipe, builder->strip);
    for (int i = 0; i < count; i++) {
        const char *file = recipe->files[i * recipe->file_count / count];
        Image image;
        if (!read_file(builder, file, &image, scratch)) return false;
        bool added = !image.pixels || add_frames(builder, &image, file, count - 1 - i);
        free(image.pixels);
        if (!added) return false;
    }
    return true;
}

static int halvings_for(const Strip *strip, StripBudget budget) {
    int shift = 0;
    while (budget.pixels && strip->source_width &&
           reduced(strip->source_width, shift) * reduced(strip->source_height, shift) > budget.pixels)
        shift++;
    return shift;
}

bool strip_is_scaled_alike(const Strip *strip, const StripRecipe *made_by, const StripRecipe *recipe) {
    return halvings_for(strip, recipe->budget) == strip->halvings &&
           (strip->halvings == 0 || (made_by->columns == recipe->columns && made_by->rows == recipe->rows));
}

// False when memory runs out.
static bool fit_budget(const StripRecipe *recipe, Strip *strip) {
    Image *image = &strip->image;
    strip->source_width = image->width;
    strip->source_height = image->height;
    int shift = strip->halvings = halvings_for(strip, recipe->budget);
    if (shift == 0) return true;
    bool has_frames = recipe->columns <= image->width && recipe->rows <= image->height;
    int columns = has_frames ? int_max(recipe->columns, 1) : 1,
        rows = has_frames ? int_max(recipe->rows, 1) : 1;
    Bitmap frame = {image->width / columns, image->height / rows, NULL};
    int width = reduced(frame.width, shift), height = reduced(frame.height, shift), pitch = width * columns;
    Color *pixels = malloc(sizeof(Color) * (size_t)pitch * (size_t)(height * rows));
    for (int i = 0; pixels && i < columns * rows; i++) {
        frame.pixels = image->pixels + i / columns * frame.height * image->width + i % columns * frame.width;
        reduce_into(pixels + i / columns * height * pitch + i % columns * width, pitch, frame, image->width,
                    shift);
    }
    free(image->pixels);
    image->pixels = pixels;
    image->width = pitch;
    image->height = height * rows;
    return pixels;
}

bool strip_read(const StripRecipe *recipe, Strip *strip, Diagnostics *scratch) {
    *strip = (Strip){.share_read = 1};
    Bitmap frames[FRAME_LIMIT];
    Builder builder = {.recipe = recipe, .strip = strip, .frames = frames, .key = recipe->options.key};
    if (!strip_is_assembled(recipe))
        return read_file(&builder, recipe->files[0], &strip->image, scratch) && fit_budget(recipe, strip);
    bool has_memory = gather_frames(&builder, scratch) && (builder.count == 0 || join_frames(&builder));
    for (int i = 0; i < builder.count; i++) free(frames[i].pixels);
    return has_memory;
}

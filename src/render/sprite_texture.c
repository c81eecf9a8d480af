#include "render/sprite_texture.h"

#include "image/runs.h"

#include <stdlib.h>
#include <string.h>

// Smaller levels gain little from runs, and a crowd far away is drawn faster without them.
enum { TALLEST_PLAIN_LEVEL = 32, LONGEST_RUN = 255 };
// A photograph has a run for each texel, and would be larger and slower as runs.
enum { LEAST_MEAN_RUN = 3, TALLEST_AS_RUNS = IMAGE_SIDE_LIMIT / SHEET_ROWS };

// Returns how many runs there are.
static int find_runs(const Color *texels, int count, TexelRun runs[TALLEST_AS_RUNS]) {
    // Runs are short and irregular, so within a vector their ends are found without a branch.
    int ends[TALLEST_AS_RUNS + LANES], found = 0;
    for (int y = 1; y < count; y += LANES) {
        if (!pixels_any(pixels_load(texels + y) ^ pixels_load(texels + y - 1))) continue;
        for (int end = y; end < y + LANES; end++) {
            ends[found] = end;
            found += (texels[end] != texels[end - 1]) & (end < count);
        }
    }
    ends[found] = count;
    int made = 0;
    for (int y = 0, i = 0; y < count; i += y == ends[i]) {
        int length = int_min(ends[i] - y, LONGEST_RUN);
        runs[made++] = (TexelRun){texels[y], (uint8_t)length};
        y += length;
    }
    return made;
}

// Of at least LANES texels, so that the last vector can overlap the one before it.
static bool columns_equal(const Color *a, const Color *b, int count) {
    int last = count - LANES;
    for (int y = 0; y < last; y += LANES)
        if (pixels_any(pixels_load(a + y) ^ pixels_load(b + y))) return false;
    return !pixels_any(pixels_load(a + last) ^ pixels_load(b + last));
}

// Columns are counted across the whole row of frames, and `kept` has those before this one. NULL when memory
// runs out.
static const TexelRun *keep_column(Arena *arena, const Mip *row, int column, const TexelRun **kept) {
    const Color *texels = mip_column(row, 0, column);
    const int others[] = {column - 1, column % row->width, (SHEET_COLUMNS + 1) * row->width - 1 - column};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (others[i] >= 0 && others[i] < column &&
            columns_equal(mip_column(row, 0, others[i]), texels, row->height))
            return kept[others[i]];
    TexelRun runs[TALLEST_AS_RUNS];
    int count = find_runs(texels, row->height, runs);
    TexelRun *copy = ARENA_NEW(arena, TexelRun, count);
    return copy ? memcpy(copy, runs, (size_t)count * sizeof *runs) : NULL;
}

// False when memory runs out.
static bool add_level(Arena *arena, Mip *mip, const Mip *row, int frames, int index, int rows) {
    int columns = frames * row->width, texels = columns * row->height;
    if (index == 0) {
        *mip = (Mip){.width = row->width, .height = row->height};
        if (row->height > TALLEST_PLAIN_LEVEL)
            mip->runs = ARENA_NEW(arena, const TexelRun *, rows *columns);
        else
            mip->texels = ARENA_NEW(arena, Color, rows * texels + FRAME_SPILL);
    }
    if (mip->texels)
        memcpy(mip->texels + (ptrdiff_t)index * texels, row->texels, (size_t)texels * sizeof(Color));
    for (int column = 0; mip->runs && column < columns && !arena->exhausted; column++) {
        const TexelRun **kept = mip->runs + (ptrdiff_t)index * columns;
        kept[column] = keep_column(arena, row, column, kept);
    }
    return !arena->exhausted;
}

// Adds one of a texture's `rows` rows of frames. False when memory runs out.
static bool add_row(Arena *arena, Texture *texture, const Texture *row, int index, int rows) {
    for (int level = 0; level < row->level_count; level++)
        if (!add_level(arena, &texture->levels[level], &row->levels[level], row->frames, index, rows))
            return false;
    texture->frames += row->frames;
    texture->level_count = row->level_count;
    texture->has_holes |= row->has_holes;
    texture->glows |= row->glows;
    texture->could_glow |= row->could_glow;
    return true;
}

static bool suits_runs(const Image *image) {
    int area = image->width * image->height, changes = 0;
    for (int i = image->width; i < area; i++) changes += image->pixels[i] != image->pixels[i - image->width];
    return image->height <= TALLEST_AS_RUNS && changes <= area / LEAST_MEAN_RUN;
}

const Texture *sprite_texture_new(Arena *arena, const Picture *picture, int budget) {
    if (!suits_runs(picture->image)) return texture_within(arena, picture, TEXTURE_PLAIN, budget);
    Arena scratch = {0};
    const Texture *plain = texture_within(&scratch, picture, TEXTURE_PLAIN, budget);
    Texture *texture = ARENA_NEW(arena, Texture, 1);
    bool is_whole = plain && texture && add_row(arena, texture, plain, 0, 1);
    arena_free(&scratch);
    return is_whole ? texture : NULL;
}

// `strip` has room for one row of frames.
static const Texture *join_rows(Arena *arena, const Color *runs, const Picture *strip, int budget) {
    Texture *sheet = ARENA_NEW(arena, Texture, 1);
    for (int index = 0; sheet && index < SHEET_ROWS; index++) {
        Arena scratch = {0};
        runs = runs_to_pixels(runs, strip->image->pixels, strip->image->width * strip->image->height);
        const Texture *row = texture_within(&scratch, strip, TEXTURE_PLAIN, budget / SHEET_ROWS);
        if (!row || !add_row(arena, sheet, row, index, SHEET_ROWS)) sheet = NULL;
        arena_free(&scratch);
    }
    return sheet;
}

const Texture *sheet_texture_new(Arena *arena, const Picture *picture, TextureUse use, int budget) {
    const Image *image = picture->image;
    Image row = {.width = image->width, .height = image->height / SHEET_ROWS};
    if (!(row.pixels = malloc((size_t)row.width * (size_t)row.height * sizeof(Color)))) return NULL;
    Picture strip = *picture;
    strip.image = &row;
    strip.frames = SHEET_COLUMNS;
    strip.sheet = false;
    if (use != TEXTURE_SPRITE) runs_to_pixels(image->pixels, row.pixels, row.width * row.height);
    const Texture *texture = use == TEXTURE_SPRITE ? join_rows(arena, image->pixels, &strip, budget)
                                                   : texture_within(arena, &strip, use, budget);
    free(row.pixels);
    return texture;
}

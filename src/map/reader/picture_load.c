#include "map/reader/picture_load.h"

#include "base/numbers.h"
#include "map/syntax/diagnostic_kinds.h"
#include "map/syntax/value.h"

// Of all the strips that are put together for one map. Each may take a quarter of what is left, so a few
// large ones stay sharp, and any number of them fit.
enum { MAP_STRIP_PIXELS = 20 << 20, MAP_STRIP_FILE_BYTES = 256 << 20, LEAST_STRIP_PIXELS = 1 << 14 };

void picture_placeholder(Reader *reader, Picture *picture, Placeholder placeholder) {
    picture->frames = 1;
    picture->sheet = false;
    if (opens_files(reader) &&
        !(picture->image = image_cache_acquire_placeholder(reader->options->images, placeholder)))
        diagnose_out_of_memory(reader->diagnostics);
}

// Each file may take half of what is left. One that is named again is scaled as before, and so is shared.
static int budget_of_file(const Reader *reader, const Picture *picture) {
    int budget = int_max((MAP_KEPT_PIXEL_LIMIT - reader->kept_pixels) / 2, LEAST_STRIP_PIXELS);
    for (const PictureRequest *request = reader->requests; request->picture != picture; request++) {
        const Picture *earlier = request->picture;
        if (earlier->image && earlier->file && earlier->file_count <= 1 &&
            strcmp(earlier->file, picture->file) == 0 &&
            memcmp(&earlier->options, &picture->options, sizeof picture->options) == 0)
            budget = int_max(budget, earlier->image->width * earlier->image->height);
    }
    return budget;
}

static StripRecipe recipe_of(const Reader *reader, const Picture *picture, bool is_requested) {
    StripRecipe recipe = {.files = picture->file_count ? picture->files : &picture->file,
                          .file_count = int_max(picture->file_count, 1),
                          .options = picture->options,
                          .columns = picture->sheet ? SHEET_COLUMNS : picture->frames,
                          .rows = picture->sheet ? SHEET_ROWS : 1};
    if (!strip_is_assembled(&recipe)) {
        recipe.budget.pixels = is_requested ? budget_of_file(reader, picture) : 0;
        return recipe;
    }
    recipe.budget.pixels =
        int_clamp((MAP_STRIP_PIXELS - reader->strips.pixels) / 4, LEAST_STRIP_PIXELS, STRIP_PIXEL_LIMIT);
    recipe.budget.file_bytes =
        int_clamp((MAP_STRIP_FILE_BYTES - reader->strips.file_bytes) / 4, 0, STRIP_FILE_BYTE_LIMIT);
    return recipe;
}

static void take_frames(Picture *picture, const Strip *strip) {
    picture->frames = strip->frames;
    picture->source_width = strip->source_width;
    picture->source_height = strip->source_height;
    picture->sheet = false;
    // An animation that was thinned out lasts as long as before.
    if (strip->share_read < 1)
        picture->fps = (picture->fps > 0 ? picture->fps : DEFAULT_FPS) * strip->share_read;
}

static bool is_acquired(const LoadedMap *loaded, const Image *image) {
    for (int i = 0; i < loaded->acquired_count; i++)
        if (loaded->acquired[i] == image) return true;
    return false;
}

static void count_pixels(Reader *reader, const Strip *strip) {
    int pixels = strip->image.width * strip->image.height;
    reader->pixels += strip->frames ? pixels : strip->source_width * strip->source_height;
    if (!strip->frames) {
        reader->kept_pixels += pixels;
        return;
    }
    reader->strips.pixels += pixels;
    reader->strips.file_bytes = int_min(reader->strips.file_bytes + strip->file_bytes, MAP_STRIP_FILE_BYTES);
}

// Returns what is wrong with the files, or NULL. The art that a map gets unasked is never scaled down.
static const char *acquire_image(Reader *reader, Picture *picture, bool is_requested) {
    const char *problem;
    StripRecipe recipe = recipe_of(reader, picture, is_requested);
    const Strip *strip = image_cache_acquire_strip(reader->options->images, &recipe, &problem);
    if (image_cache_exhausted(reader->options->images)) diagnose_out_of_memory(reader->diagnostics);
    picture->image = strip ? &strip->image : NULL;
    if (!strip) return problem;
    if (strip->frames) take_frames(picture, strip);
    if (strip->halvings) {
        picture->source_width = strip->source_width / recipe.columns;
        picture->source_height = strip->source_height / recipe.rows;
    }
    if (!is_acquired(reader->loaded, picture->image)) count_pixels(reader, strip);
    reader->loaded->acquired[reader->loaded->acquired_count++] = picture->image;
    // Runs are small, and slow to decode.
    if (reader->options->defers_pixels && !picture->image->has_runs)
        image_cache_discard_pixels(reader->options->images, picture->image);
    return problem;
}

static bool frames_fit(const Picture *picture) {
    const Image *image = picture->image;
    return picture->sheet ? image->width >= SHEET_COLUMNS && image->height >= SHEET_ROWS
                          : picture->frames <= image->width;
}

static bool is_one_file_scaled_down(const Picture *picture) {
    return picture->source_height && picture->file_count <= 1 && !picture->options.frame_width;
}

// False if the files hold no picture.
static bool load(Reader *reader, const Line *line, TextLocation place, Picture *picture) {
    Diagnostics *diagnostics = diagnostics_of(reader, line);
    Span name = picture->file_count > 1 ? value_unquote(place.part) : span_of(picture->file);
    if (reader->pixels > MAP_PIXEL_LIMIT) {
        diagnose(diagnostics, &BROKEN_TEXTURE, place,
                 "the map's pictures have passed the limit of %d million pixels, so a stand-in shows; make "
                 "them smaller",
                 MAP_PIXEL_LIMIT / 1000000);
        return true;
    }
    const char *problem = acquire_image(reader, picture, true);
    if (!picture->image) {
        diagnose(diagnostics, &BROKEN_TEXTURE, place, "`%.*s` cannot be decoded, so a stand-in shows: %s",
                 SPAN_ARGS(name), problem);
        return false;
    }
    if (problem)
        diagnose(diagnostics, &ODD_TEXTURE, place, "`%.*s` loads with a flaw: %s", SPAN_ARGS(name), problem);
    if (picture->image->type == IMAGE_PNG)
        diagnose(diagnostics, &PNG_TEXTURE, place,
                 "this is a PNG image, which many students' programs refuse");
    if (line->key < HEADER_F) image_check_minilibx(picture->image, picture->file, place, diagnostics);
    if (!frames_fit(picture)) {
        diagnose(diagnostics, &BAD_VALUE, place, "`%s` has fewer pixels than frames, so it is shown whole",
                 picture->file);
        picture->frames = 1;
        picture->sheet = false;
    }
    if (is_one_file_scaled_down(picture))
        diagnose(diagnostics, &ODD_TEXTURE, place,
                 "`%.*s` is scaled down to %dx%d, to keep the map's pictures within the limit of %d million "
                 "pixels",
                 SPAN_ARGS(name), picture->image->width, picture->image->height,
                 MAP_KEPT_PIXEL_LIMIT / 1000000);
    return true;
}

bool picture_load(Reader *reader, const PictureRequest *request, TextLocation place) {
    Picture *picture = request->picture;
    picture->frames = picture->sheet ? 1 : int_max(picture->frames, 1);
    if (picture->file_count > 1) {
        picture->options.columns = picture->frames;
        picture->options.stretch = request->placeholder != PLACEHOLDER_SPRITE;
        picture->streamed =
            picture == &reader->map->intro && picture->frames == 1 && !picture->options.frame_width;
    }
    if (picture->streamed) {
        picture->frames = picture->file_count;
        return true;
    }
    bool decodes = !picture->file || !opens_files(reader) || load(reader, request->line, place, picture);
    if (!picture->image && (opens_files(reader) || !picture->file))
        picture_placeholder(reader, picture, request->placeholder);
    return decodes;
}

bool picture_load_quietly(Reader *reader, Picture *picture) {
    acquire_image(reader, picture, false);
    return picture->image && frames_fit(picture);
}

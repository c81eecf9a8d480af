#include "map/picture_load.h"

#include "base/numbers.h"
#include "map/diagnostic_kinds.h"
#include "map/value.h"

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

static StripRecipe recipe_of(const Reader *reader, const Picture *picture) {
    StripRecipe recipe = {.files = picture->file_count ? picture->files : &picture->file,
                          .file_count = int_max(picture->file_count, 1),
                          .options = picture->options};
    if (!strip_is_assembled(&recipe)) return recipe;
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

// Returns what is wrong with the files, or NULL.
static const char *acquire_image(Reader *reader, Picture *picture) {
    const char *problem;
    StripRecipe recipe = recipe_of(reader, picture);
    const Strip *strip = image_cache_acquire_strip(reader->options->images, &recipe, &problem);
    if (image_cache_exhausted(reader->options->images)) diagnose_out_of_memory(reader->diagnostics);
    picture->image = strip ? &strip->image : NULL;
    if (!strip) return problem;
    if (strip->frames) take_frames(picture, strip);
    if (strip->frames && !is_acquired(reader->loaded, picture->image)) {
        reader->strips.pixels += strip->image.width * strip->image.height;
        reader->strips.file_bytes =
            int_min(reader->strips.file_bytes + strip->file_bytes, MAP_STRIP_FILE_BYTES);
    }
    reader->loaded->acquired[reader->loaded->acquired_count++] = picture->image;
    return problem;
}

static bool frames_fit(const Picture *picture) {
    const Image *image = picture->image;
    return picture->sheet ? image->width >= SHEET_COLUMNS && image->height >= SHEET_ROWS
                          : picture->frames <= image->width;
}

// The renderer makes a texture for each way in which an image is cut into frames.
static int64_t pixels_added_by(const Reader *reader, const Picture *picture) {
    for (const PictureRequest *earlier = reader->requests; earlier->picture != picture; earlier++)
        if (earlier->picture->image == picture->image && earlier->picture->frames == picture->frames)
            return 0;
    return (int64_t)picture->image->width * picture->image->height;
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
    const char *problem = acquire_image(reader, picture);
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
    reader->pixels += pixels_added_by(reader, picture);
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
    acquire_image(reader, picture);
    return picture->image && frames_fit(picture);
}

// Finds and loads the files that a map names, and says what is wrong with each.
#include "base/numbers.h"
#include "files/file.h"
#include "files/path.h"
#include "map/diagnostic_kinds.h"
#include "map/reader.h"
#include "map/value.h"

#include <string.h>

enum { MAP_FRAME_FILE_LIMIT = 2048 };
// Beside the requests: their frames, the sounds, two default pictures for each tile and weapon, and a few
// more.
enum {
    FILE_LIMIT =
        REQUEST_LIMIT + MAP_FRAME_FILE_LIMIT + MAP_SOUND_LIMIT + 2 * (MAP_TILE_LIMIT + WEAPON_LIMIT) + 16
};

// One path in the map. `key` is what a message calls the line: `NO`, or `DEF a`.
typedef struct {
    const Line *line;
    Span written, key;
    const char *fallback; // what happens without the file
} PathUse;

static PathUse path_use(const Line *line, Span written, const char *fallback) {
    Span key =
        line->key == HEADER_DEF ? span_between(line->name.at, span_end(legend_symbol(line))) : line->name;
    return (PathUse){line, written, key, fallback};
}

void picture_request(Reader *reader, Picture *picture, const Line *line, Span written,
                     Placeholder placeholder) {
    reader->requests[reader->request_count++] = (PictureRequest){picture, line, written, placeholder};
}

SoundId sound_request(Reader *reader, const Line *line, Span written) {
    Map *map = reader->map;
    for (int id = 1; id <= map->sound_count; id++)
        if (span_equal(reader->sounds[id].written, written)) return (SoundId)id;
    if (map->sound_count == MAP_SOUND_LIMIT) {
        diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, written),
                 "the map has passed the limit of %d sounds, so a built-in one plays", MAP_SOUND_LIMIT);
        return 0;
    }
    reader->sounds[++map->sound_count] = (SoundRequest){line, written};
    return (SoundId)map->sound_count;
}

// Without quotes and backslashes.
static const char *plain_path(Reader *reader, Span written) {
    Span text = span_clip(value_unquote(written), PATH_LIMIT);
    char *path = arena_string(&reader->map->arena, text.at, (size_t)text.length);
    for (char *slash = path; slash && (slash = strchr(slash, '\\'));) *slash = '/';
    return path ? path : "";
}

static Span first_word(Span written) {
    return value_take(&written);
}

static void add_once(const char **list, int *count, const char *path) {
    for (int i = 0; i < *count; i++)
        if (strcmp(list[i], path) == 0) return;
    list[(*count)++] = path;
}

static void report_missing(Reader *reader, const PathUse *use, const char *problem) {
    const char *path = plain_path(reader, use->written);
    LoadedMap *loaded = reader->loaded;
    add_once(loaded->missing, &loaded->missing_count, path);
    if (diagnostics_fold(diagnostics_of(reader, use->line), &MISSING_FILE)) return;
    const char *suggestion = finder_suggest(reader->options->finder, path, &reader->map->arena);
    const char *fix = suggestion ? "did you mean `" : "add the file or correct the path";
    if (!span_is_utf8(use->written))
        suggestion = NULL, fix = "the path is not UTF-8, so save the map as UTF-8";
    diagnose(diagnostics_of(reader, use->line), &MISSING_FILE, line_location(use->line, use->written),
             "`%.*s` names `%.*s`, which %s, so %s; %s%s%s", QUOTED(use->key),
             QUOTED(value_unquote(use->written)), problem, use->fallback, fix, suggestion ? suggestion : "",
             suggestion ? "`?" : "");
}

static void report_found(Reader *reader, const PathUse *use, const FileMatch *found) {
    TextLocation place = line_location(use->line, use->written);
    Span path = value_unquote(use->written);
    if (found->kind == MATCH_UNICODE_FORM)
        diagnose(diagnostics_of(reader, use->line), &MISSPELT_PATH, place,
                 "`%.*s` names `%.*s`, which differs from the file in Unicode normalisation (NFC and NFD). "
                 "That file is used, but another program will not find it; rename it by typing its name",
                 QUOTED(use->key), QUOTED(path));
    if (found->kind == MATCH_CASE)
        diagnose(diagnostics_of(reader, use->line), &MISSPELT_PATH, place,
                 "`%.*s` names `%.*s`, which differs from the file in letter case; did you mean `%s`? That "
                 "file is used",
                 QUOTED(use->key), QUOTED(path), found->spelling);
    if (found->kind == MATCH_NAME)
        diagnose(diagnostics_of(reader, use->line), &MISSPELT_PATH, place,
                 "`%.*s` names `%.*s`, which %s; did you mean `%s`? That file is used", QUOTED(use->key),
                 QUOTED(path), found->problem, found->spelling);
    if (found->kind == MATCH_BUILT_IN)
        diagnose(diagnostics_of(reader, use->line), &BUILT_IN_TEXTURE, place,
                 "this is cubcast's built-in art; another program needs a copy of the file");
}

// When the whole line leads nowhere. In `a.xpm old/b.xpm` the first word is the one that was meant, even if
// some file has the last name.
static void try_first_word(Reader *reader, PathUse *use, FileMatch *found) {
    Span word = first_word(use->written), extra = span_trim(span_skip(use->written, word.length));
    if (extra.length == 0) return;
    FileMatch first = finder_find(reader->options->finder, plain_path(reader, word), &reader->map->arena);
    bool is_better = first.kind && (!found->kind || first.kind != MATCH_NAME);
    if (!is_better && !path_is_image(value_unquote(word))) return;
    diagnose(diagnostics_of(reader, use->line), &MISSPELT_PATH, line_location(use->line, extra),
             "only the first word after `%.*s` is taken for the path; remove `%.*s`", QUOTED(use->key),
             QUOTED(extra));
    *found = first;
    use->written = word;
}

static FileMatch find_file(Reader *reader, PathUse *use) {
    FileMatch found =
        finder_find(reader->options->finder, plain_path(reader, use->written), &reader->map->arena);
    if (!found.kind || found.kind == MATCH_NAME) try_first_word(reader, use, &found);
    LoadedMap *loaded = reader->loaded;
    loaded->uses[loaded->use_count++] = (FileUse){use->written, use->line->origin, use->line->number,
                                                  found.file, .built_in = found.kind == MATCH_BUILT_IN};
    if (found.file) add_once(loaded->files, &loaded->file_count, found.file);
    if (found.kind)
        report_found(reader, use, &found);
    else
        report_missing(reader, use, found.problem);
    return found;
}

// Takes the next item off a `;` list.
static Span take_item(Span *rest) {
    const char *end = span_find(*rest, ";");
    Span item = span_between(rest->at, end ? end : span_end(*rest));
    *rest = span_skip(*rest, item.length + (end != NULL));
    return span_trim(item);
}

// In `a.xpm ; north` the semicolon starts a comment.
static bool is_list(Span text) {
    const char *mark = span_find(text, ";");
    return mark && mark > text.at && !is_blank(mark[-1]);
}

// A file that really has this name comes before any other reading of it.
static bool names_one_file(const FileMatch *found, const char *path) {
    return found->kind && (found->kind != MATCH_NAME || strpbrk(path_name(path), "*;"));
}

// The files of one pattern or folder.
static FrameFiles find_matches(Reader *reader, const PathUse *use) {
    MatchKind kind;
    FrameFiles frames = finder_find_frames(reader->options->finder, plain_path(reader, use->written), &kind,
                                           &reader->map->arena);
    if (frames.count && kind == MATCH_CASE)
        diagnose(diagnostics_of(reader, use->line), &MISSPELT_PATH, line_location(use->line, use->written),
                 "`%.*s` names `%.*s`, which differs from the files in letter case. They are used",
                 QUOTED(use->key), QUOTED(value_unquote(use->written)));
    return frames;
}

// False past a limit.
static bool add_frame(Reader *reader, const PathUse *use, FrameFiles *frames, const char *file) {
    bool is_full = frames->count == FRAME_LIMIT;
    if (is_full || reader->frame_files == MAP_FRAME_FILE_LIMIT) {
        diagnose(diagnostics_of(reader, use->line), &BAD_VALUE, line_location(use->line, use->written),
                 "this passes the limit of %d frames for a %s, so the rest are left out",
                 is_full ? FRAME_LIMIT : MAP_FRAME_FILE_LIMIT, is_full ? "picture" : "map");
        return false;
    }
    reader->frame_files++;
    if (!file) return true;
    const char **files = ARENA_GROW(&reader->map->arena, const char *, frames->files, frames->count);
    if (!files) return false;
    frames->files = files;
    files[frames->count++] = file;
    add_once(reader->loaded->files, &reader->loaded->file_count, file);
    return true;
}

static bool add_frames(Reader *reader, const PathUse *use, FrameFiles *frames, FrameFiles more) {
    for (int i = 0; i < more.count; i++)
        if (!add_frame(reader, use, frames, more.files[i])) return false;
    return true;
}

static bool add_item(Reader *reader, const PathUse *item, FrameFiles *frames) {
    const char *path = plain_path(reader, item->written);
    FileMatch found = finder_find(reader->options->finder, path, &reader->map->arena);
    FrameFiles matches = names_one_file(&found, path) ? (FrameFiles){0} : find_matches(reader, item);
    if (matches.count) return add_frames(reader, item, frames, matches);
    if (!add_frame(reader, item, frames, found.file)) return false;
    if (found.kind)
        report_found(reader, item, &found);
    else
        report_missing(reader, item, found.problem);
    return true;
}

// False if the text is no list, and no pattern or folder that has images.
static bool find_frames(Reader *reader, const PathUse *use, FrameFiles *frames) {
    const char *path = plain_path(reader, use->written);
    FileMatch found = finder_find(reader->options->finder, path, &reader->map->arena);
    Span rest = value_unquote(use->written);
    bool has_real_name = found.kind == MATCH_NAME ? strchr(path_name(path), ';') != NULL : found.kind;
    if (is_list(rest) && !has_real_name) {
        PathUse item = {.line = use->line, .key = use->key, .fallback = "that frame is left out"};
        while (rest.length > 0)
            if ((item.written = take_item(&rest)).length > 0 && !add_item(reader, &item, frames)) break;
        return true;
    }
    FrameFiles matches = names_one_file(&found, path) ? (FrameFiles){0} : find_matches(reader, use);
    add_frames(reader, use, frames, matches);
    return matches.count > 0;
}

static void find_picture(Reader *reader, PathUse *use, Picture *picture) {
    FrameFiles frames = {0};
    LoadedMap *loaded = reader->loaded;
    if (find_frames(reader, use, &frames)) {
        picture->file = frames.count ? frames.files[0] : NULL;
        loaded->uses[loaded->use_count++] = (FileUse){.written = use->written,
                                                      .origin = use->line->origin,
                                                      .line = use->line->number,
                                                      .file = picture->file,
                                                      .frames = frames};
        if (use->line->origin == ORIGIN_MAP)
            diagnose(reader->diagnostics, &PATH_SPELLING, line_location(use->line, use->written),
                     "the 42 subject wants the path of one file");
    } else {
        picture->file = find_file(reader, use).file;
        frames = (FrameFiles){&loaded->uses[loaded->use_count - 1].file, picture->file != NULL};
    }
    picture->files = frames.files;
    picture->file_count = frames.count;
}

static bool opens_files(const Reader *reader) {
    return reader->options->finder && !reader->options->names_only;
}

void picture_placeholder(Reader *reader, Picture *picture, Placeholder placeholder) {
    picture->frames = 1;
    picture->sheet = false;
    if (opens_files(reader) &&
        !(picture->image = image_cache_acquire_placeholder(reader->options->images, placeholder)))
        diagnose_out_of_memory(reader->diagnostics);
}

// Returns what is wrong with the file, or NULL.
static const char *acquire_image(Reader *reader, Picture *picture) {
    const char *problem;
    StripRecipe recipe = {picture->file_count ? picture->files : &picture->file,
                          int_max(picture->file_count, 1), picture->options};
    const Strip *strip = image_cache_acquire_strip(reader->options->images, &recipe, &problem);
    picture->image = strip ? &strip->image : NULL;
    if (strip) reader->loaded->acquired[reader->loaded->acquired_count++] = picture->image;
    if (strip && strip->frames) {
        picture->frames = strip->frames;
        picture->source_side = strip->source_side;
        picture->sheet = false;
    }
    // An animation that was thinned out lasts as long as before.
    if (strip && strip->share_read < 1)
        picture->fps = (picture->fps > 0 ? picture->fps : DEFAULT_FPS) * strip->share_read;
    if (image_cache_exhausted(reader->options->images)) diagnose_out_of_memory(reader->diagnostics);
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

static void load(Reader *reader, const PathUse *use, Picture *picture) {
    TextLocation place = line_location(use->line, use->written);
    if (reader->pixels > MAP_PIXEL_LIMIT) {
        diagnose(diagnostics_of(reader, use->line), &BROKEN_TEXTURE, place,
                 "the map's pictures have passed the limit of %d million pixels, so a stand-in shows; make "
                 "them smaller",
                 MAP_PIXEL_LIMIT / 1000000);
        return;
    }
    const char *problem = acquire_image(reader, picture);
    if (!picture->image) {
        reader->loaded->uses[reader->loaded->use_count - 1].broken = true;
        diagnose(diagnostics_of(reader, use->line), &BROKEN_TEXTURE, place,
                 "`%s` cannot be decoded, so a stand-in shows: %s", picture->file, problem);
        return;
    }
    if (problem)
        diagnose(diagnostics_of(reader, use->line), &ODD_TEXTURE, place, "`%s` loads with a flaw: %s",
                 picture->file, problem);
    if (picture->image->type == IMAGE_PNG)
        diagnose(diagnostics_of(reader, use->line), &PNG_TEXTURE, place,
                 "this is a PNG image, which many students' programs refuse");
    if (use->line->key < HEADER_F)
        image_check_minilibx(picture->image, picture->file, place, diagnostics_of(reader, use->line));
    if (!frames_fit(picture)) {
        diagnose(diagnostics_of(reader, use->line), &BAD_VALUE, place,
                 "`%s` has fewer pixels than frames, so it is shown whole", picture->file);
        picture->frames = 1;
        picture->sheet = false;
    }
    reader->pixels += pixels_added_by(reader, picture);
}

static void check_strict_spelling(Reader *reader, const PathUse *use) {
    if (use->line->key >= HEADER_F || use->line->origin != ORIGIN_MAP) return;
    TextLocation place = line_location(use->line, use->written);
    Span path = value_unquote(use->written);
    if (path.length < use->written.length || span_find(path, "\\"))
        diagnose(diagnostics_of(reader, use->line), &PATH_SPELLING, place,
                 "the 42 subject wants a bare path, with `/` and no quotes");
    if (!check_ending(reader, path, ".xpm", place) && !check_ending(reader, path, ".png", place))
        diagnose(diagnostics_of(reader, use->line), &TEXTURE_ENDING, place,
                 "the name of a texture must end in `.xpm` or `.png`");
}

static void resolve(Reader *reader, const PictureRequest *request) {
    PathUse use = path_use(request->line, request->written, "a stand-in shows");
    Picture *picture = request->picture;
    picture->frames = picture->sheet ? 1 : int_max(picture->frames, 1);
    find_picture(reader, &use, picture);
    check_strict_spelling(reader, &use);
    if (picture->file_count > 1) {
        picture->options.columns = picture->frames;
        picture->options.stretch = request->placeholder != PLACEHOLDER_SPRITE;
        picture->streamed =
            picture == &reader->map->intro && picture->frames == 1 && !picture->options.frame_width;
    }
    if (picture->streamed) {
        picture->frames = picture->file_count;
        return;
    }
    if (picture->file && opens_files(reader)) load(reader, &use, picture);
    if (!picture->image && (opens_files(reader) || !picture->file))
        picture_placeholder(reader, picture, request->placeholder);
}

void picture_load_built_in(Reader *reader, Picture *picture, const char *name, Placeholder placeholder) {
    if (!reader->options->finder) return;
    char path[64];
    snprintf(path, sizeof path, "textures/%s.xpm", name);
    picture->file = finder_built_in(reader->options->finder, path, &reader->map->arena);
    if (picture->file) add_once(reader->loaded->files, &reader->loaded->file_count, picture->file);
    if (!opens_files(reader)) return;
    if (picture->file) acquire_image(reader, picture);
    if (picture->image && frames_fit(picture)) return;
    diagnose(reader->diagnostics, &MISSING_ART, (TextLocation){0},
             "the built-in picture `%s` is not installed, so a stand-in shows", path);
    picture->file = NULL;
    picture_placeholder(reader, picture, placeholder);
}

static void find_music(Reader *reader) {
    const Line *line = layers_key(reader->layers, HEADER_MUSIC);
    PathUse use = path_use(line, line->value, "there is no music");
    reader->map->music_file = find_file(reader, &use).file;
    if (!reader->map->music_file) reader->map->music = MUSIC_NONE;
}

static void find_sounds(Reader *reader) {
    for (int id = 1; id <= reader->map->sound_count; id++) {
        PathUse use = path_use(reader->sounds[id].line, reader->sounds[id].written, "a built-in sound plays");
        reader->map->sounds[id] = find_file(reader, &use).file;
    }
}

// The next map is none of this one's files: a map may well be shared without it.
static const char *find_level(Reader *reader, const Line *line, const char *consequence) {
    Finder *finder = reader->options->finder;
    Arena *arena = &reader->map->arena;
    const char *path = plain_path(reader, line->value);
    const char *file = line->origin == ORIGIN_MAP ? finder_find_beside(finder, path, arena) : NULL;
    if (!file) file = finder_find(finder, path, arena).file;
    if (!file)
        diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, line->value),
                 "`%.*s` names `%.*s`, which does not exist, so %s", QUOTED(line->name),
                 QUOTED(value_unquote(line->value)), consequence);
    return file;
}

static void find_levels(Reader *reader) {
    LoadedMap *loaded = reader->loaded;
    if (reader->map->next)
        reader->map->next_file =
            find_level(reader, layers_key(reader->layers, HEADER_NEXT), "no map follows this one");
    if (loaded->game && loaded->game->keys[HEADER_FIRST].number)
        loaded->first_file =
            find_level(reader, &loaded->game->keys[HEADER_FIRST], "the best map opens first");
}

static bool begin_lookup(Reader *reader) {
    LoadedMap *loaded = reader->loaded;
    Arena *arena = &reader->map->arena;
    int most = reader->request_count + 1 + reader->map->sound_count, count = 0;
    const char **paths = ARENA_NEW(arena, const char *, 3 * most);
    loaded->files = ARENA_NEW(arena, const char *, FILE_LIMIT);
    loaded->acquired = ARENA_NEW(arena, const Image *, FILE_LIMIT);
    loaded->missing = ARENA_NEW(arena, const char *, most + MAP_FRAME_FILE_LIMIT);
    loaded->uses = ARENA_NEW(arena, FileUse, most);
    if (arena->exhausted) return false;
    for (int i = 0; i < reader->request_count; i++) {
        Span written = reader->requests[i].written;
        paths[count++] = plain_path(reader, written);
        if (first_word(written).length < written.length)
            paths[count++] = plain_path(reader, first_word(written));
        Span rest = value_unquote(written), item = take_item(&rest);
        const char *path = plain_path(reader, item), *name = path_name(path);
        if (strchr(name, '*') && name > path)
            paths[count++] = plain_path(reader, span_between(path, name));
        else if (item.length < value_unquote(written).length)
            paths[count++] = path;
    }
    loaded->root =
        arena_printf(arena, "%s", finder_enter(reader->options->finder, reader->path, paths, count));
    return true;
}

void pictures_find(Reader *reader) {
    if (!reader->options->finder || !begin_lookup(reader)) return;
    for (int i = 0; i < reader->request_count; i++) resolve(reader, &reader->requests[i]);
    if (reader->map->music == MUSIC_FILE) find_music(reader);
    find_sounds(reader);
    find_levels(reader);
}

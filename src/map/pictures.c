// Finds and loads the files that a map names, and says what is wrong with each.
#include "base/numbers.h"
#include "files/file.h"
#include "files/path.h"
#include "map/diagnostic_kinds.h"
#include "map/reader.h"
#include "map/value.h"

#include <string.h>

// Beside the requests: the sounds, a default picture for each tile, and the props.
enum { FILE_LIMIT = REQUEST_LIMIT + MAP_SOUND_LIMIT + MAP_TILE_LIMIT + 16 };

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
    picture->image = image_cache_acquire(reader->options->images, picture->file, &problem);
    if (picture->image) reader->loaded->acquired[reader->loaded->acquired_count++] = picture->image;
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
    picture->file = find_file(reader, &use).file;
    check_strict_spelling(reader, &use);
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
    const char **paths = ARENA_NEW(arena, const char *, 2 * most);
    loaded->files = ARENA_NEW(arena, const char *, FILE_LIMIT);
    loaded->acquired = ARENA_NEW(arena, const Image *, FILE_LIMIT);
    loaded->missing = ARENA_NEW(arena, const char *, most);
    loaded->uses = ARENA_NEW(arena, FileUse, most);
    if (arena->exhausted) return false;
    for (int i = 0; i < reader->request_count; i++) {
        Span written = reader->requests[i].written;
        paths[count++] = plain_path(reader, written);
        if (first_word(written).length < written.length)
            paths[count++] = plain_path(reader, first_word(written));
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

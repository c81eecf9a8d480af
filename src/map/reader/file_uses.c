// Finds the files that a map names, and says what is wrong with each path.
#include "files/file.h"
#include "files/path.h"
#include "files/sound_type.h"
#include "map/reader/picture_load.h"
#include "map/syntax/diagnostic_kinds.h"
#include "map/syntax/value.h"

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
    bool is_picture;
} PathUse;

static PathUse path_use(const Line *line, Span written, const char *fallback) {
    Span key =
        line->key == HEADER_DEF ? span_between(line->name.at, span_end(legend_symbol(line))) : line->name;
    return (PathUse){.line = line, .written = written, .key = key, .fallback = fallback};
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

const char *plain_path(Reader *reader, Span written) {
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
    if (problem == FILE_ABSENT && strchr(path_name(path), '*') && use->is_picture)
        problem = "matches no image";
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

static void keep_first_word(Reader *reader, PathUse *use) {
    Span extra = use->written;
    use->written = value_take(&extra);
    diagnose(diagnostics_of(reader, use->line), &MISSPELT_PATH, line_location(use->line, extra),
             "only the first word after `%.*s` is taken for the path; remove `%.*s`", QUOTED(use->key),
             QUOTED(extra));
}

// When the whole line leads nowhere, its first word is tried. In `a.xpm old/b.xpm` that is the one that was
// meant, even if some file has the last name.
static FileMatch look_up(Reader *reader, PathUse *use) {
    Finder *finder = reader->options->finder;
    FileMatch found = finder_find(finder, plain_path(reader, use->written), &reader->map->arena);
    Span word = first_word(use->written);
    if ((found.kind && found.kind != MATCH_NAME) || word.length == use->written.length) return found;
    FileMatch first = finder_find(finder, plain_path(reader, word), &reader->map->arena);
    bool is_better = first.kind && (!found.kind || first.kind != MATCH_NAME);
    if (!is_better && !path_is_image(value_unquote(word))) return found;
    keep_first_word(reader, use);
    return first;
}

static void report_match(Reader *reader, const PathUse *use, const FileMatch *found) {
    if (found->kind)
        report_found(reader, use, found);
    else
        report_missing(reader, use, found->problem);
}

static FileMatch find_file(Reader *reader, PathUse *use) {
    FileMatch found = look_up(reader, use);
    LoadedMap *loaded = reader->loaded;
    loaded->uses[loaded->use_count++] = (FileUse){use->written, use->line->origin, use->line->number,
                                                  found.file, .built_in = found.kind == MATCH_BUILT_IN};
    if (found.file) add_once(loaded->files, &loaded->file_count, found.file);
    report_match(reader, use, &found);
    return found;
}

// In `a.xpm ; north` the semicolon starts a comment.
static bool is_list(Span text) {
    const char *mark = span_find(text, ";");
    return mark && mark > text.at && !is_blank(mark[-1]);
}

// A file that really has this name comes before any other reading of it. A match by the last name alone
// counts only if the `*` or `;` is in that name.
static bool names_one_file(Reader *reader, const char *path) {
    MatchKind kind = finder_find(reader->options->finder, path, &reader->map->arena).kind;
    return kind == MATCH_NAME ? strpbrk(path_name(path), "*;") != NULL : kind != MATCH_NONE;
}

static FrameFiles matches_of(Reader *reader, Span written, MatchKind *kind) {
    const char *path = plain_path(reader, written);
    bool is_one_image = path_is_image(span_of(path)) && !strchr(path_name(path), '*');
    if (is_one_image || names_one_file(reader, path)) return (FrameFiles){0};
    return finder_find_frames(reader->options->finder, path, kind, &reader->map->arena);
}

// The files of one pattern or folder.
static FrameFiles find_matches(Reader *reader, PathUse *use) {
    MatchKind kind = MATCH_NONE;
    FrameFiles frames = matches_of(reader, use->written, &kind);
    Span word = first_word(use->written);
    if (!frames.count && word.length < use->written.length && span_find(word, "*") &&
        (frames = matches_of(reader, word, &kind)).count)
        keep_first_word(reader, use);
    if (frames.count && kind == MATCH_CASE)
        diagnose(diagnostics_of(reader, use->line), &MISSPELT_PATH, line_location(use->line, use->written),
                 "`%.*s` names `%.*s`, which differs from the files in letter case. They are used",
                 QUOTED(use->key), QUOTED(value_unquote(use->written)));
    return frames;
}

// A NULL file, which is missing, counts toward the map's limit too. False past a limit.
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

static bool add_item(Reader *reader, PathUse *item, FrameFiles *frames) {
    FrameFiles matches = find_matches(reader, item);
    if (matches.count) return add_frames(reader, item, frames, matches);
    FileMatch found = look_up(reader, item);
    if (!add_frame(reader, item, frames, found.file)) return false;
    report_match(reader, item, &found);
    return true;
}

// False if the text is no list, and no pattern or folder that has images.
static bool find_frames(Reader *reader, PathUse *use, FrameFiles *frames) {
    Span rest = value_unquote(use->written);
    if (is_list(rest) && !names_one_file(reader, plain_path(reader, use->written))) {
        PathUse item = *use;
        item.fallback = "that frame is left out";
        while (rest.length > 0)
            if ((item.written = value_take_item(&rest, ';')).length > 0 && !add_item(reader, &item, frames))
                break;
        return true;
    }
    FrameFiles matches = find_matches(reader, use);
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
        if (use->line->origin == ORIGIN_MAP && use->line->key < HEADER_F)
            diagnose(reader->diagnostics, &PATH_SPELLING, line_location(use->line, use->written),
                     "the 42 subject wants the path of one file");
    } else {
        picture->file = find_file(reader, use).file;
        frames = (FrameFiles){&loaded->uses[loaded->use_count - 1].file, picture->file != NULL};
    }
    picture->files = frames.files;
    picture->file_count = frames.count;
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
    use.is_picture = true;
    find_picture(reader, &use, request->picture);
    check_strict_spelling(reader, &use);
    LoadedMap *loaded = reader->loaded;
    loaded->uses[loaded->use_count - 1].broken =
        !picture_load(reader, request, line_location(use.line, use.written));
}

void picture_load_built_in(Reader *reader, Picture *picture, const char *name, Placeholder placeholder) {
    if (!reader->options->finder) return;
    char path[64];
    snprintf(path, sizeof path, "textures/%s.xpm", name);
    picture->file = finder_built_in(reader->options->finder, path, &reader->map->arena);
    if (picture->file) add_once(reader->loaded->files, &reader->loaded->file_count, picture->file);
    if (reader->options->names_only || (picture->file && picture_load_quietly(reader, picture))) return;
    if (picture->file) // a finder with no folder of art misses none
        diagnose(reader->diagnostics, &MISSING_ART, (TextLocation){0},
                 "the built-in picture `%s` is not installed, so a stand-in shows", path);
    picture->file = NULL;
    picture_placeholder(reader, picture, placeholder);
}

// Only its first bytes are read: it is decoded when it plays.
static const char *find_sound(Reader *reader, const Line *line, Span written, const char *fallback) {
    PathUse use = path_use(line, written, fallback);
    const char *file = find_file(reader, &use).file;
    // The page lists a large sound at once, and writes it once the game runs.
    bool is_there = file && opens_files(reader) && !file_problem(file);
    const char *problem = is_there ? sound_file_signature(file).problem : NULL;
    if (problem)
        diagnose(diagnostics_of(reader, line), &BROKEN_SOUND, line_location(line, use.written),
                 "`%s` cannot be played, so %s: %s", file, fallback, problem);
    return file;
}

static void find_music(Reader *reader) {
    const Line *line = layers_key(reader->layers, HEADER_MUSIC);
    reader->map->music_file = find_sound(reader, line, line->value, "there is no music");
    if (!reader->map->music_file) reader->map->music = MUSIC_NONE;
}

static void find_sounds(Reader *reader) {
    for (int id = 1; id <= reader->map->sound_count; id++)
        reader->map->sounds[id] =
            find_sound(reader, reader->sounds[id].line, reader->sounds[id].written, "a built-in sound plays");
}

// For the choice of a root: the first file of a list, or the folder of a pattern.
static const char *place_of_frames(Reader *reader, Span written) {
    Span rest = value_unquote(written);
    const char *path = plain_path(reader, value_take_item(&rest, ';')), *name = path_name(path);
    return strchr(name, '*') ? plain_path(reader, span_between(path, name)) : path;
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
        if (span_find(written, "*;")) paths[count++] = place_of_frames(reader, written);
    }
    if (loaded->manifest.level_count) paths[count++] = GAME_FILE;
    loaded->root =
        arena_printf(arena, "%s", finder_enter(reader->options->finder, reader->path, paths, count));
    return true;
}

void pictures_find(Reader *reader) {
    if (!reader->options->finder || !begin_lookup(reader)) return;
    for (int i = 0; i < reader->request_count; i++) resolve(reader, &reader->requests[i]);
    if (reader->map->music == MUSIC_FILE) find_music(reader);
    find_sounds(reader);
}

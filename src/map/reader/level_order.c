// Finds the levels that a map and its game name, and with them what comes before and after this map. They
// are none of its own files: a map may well be shared without them.
#include "files/path.h"
#include "map/reader/reader.h"
#include "map/syntax/diagnostic_kinds.h"
#include "map/syntax/value.h"

// A path is tried beside the file that holds it, and then as a picture's is.
static const char *find_named(Reader *reader, const Line *line, Span written, const char *consequence) {
    Finder *finder = reader->options->finder;
    Arena *arena = &reader->map->arena;
    const char *path = plain_path(reader, written);
    LoadedMap *loaded = reader->loaded;
    NamedPath *named = ARENA_GROW(arena, NamedPath, loaded->named, loaded->named_count);
    if (!named) return NULL;
    loaded->named = named;
    named[loaded->named_count++] = (NamedPath){path, line->origin};
    const char *file = finder_find_beside(
        finder, line->origin == ORIGIN_GAME ? loaded->game_file : reader->path, path, arena);
    if (!file) file = finder_find(finder, path, arena).file;
    if (file || diagnostics_fold(diagnostics_of(reader, line), &BAD_VALUE)) return file;
    const char *suggestion = finder_suggest(finder, path, arena);
    diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, written),
             "`%.*s` names `%.*s`, which does not exist, so %s%s%s%s", QUOTED(line->name),
             QUOTED(value_unquote(written)), consequence, suggestion ? "; did you mean `" : "",
             suggestion ? suggestion : "", suggestion ? "`?" : "");
    return NULL;
}

static void find_listed_level(Reader *reader, const Manifest *manifest, Level *level) {
    const Line *line = &level->line;
    const char *file = find_named(reader, line, level->written, "the game passes over it");
    const Level *earlier = manifest_level(manifest, file);
    if (earlier)
        diagnose(
            diagnostics_of(reader, line), &REPEATED_KEY, line_location(line, level->written),
            "this level is on line %d already, so the game passes over it here; to play it twice, copy it",
            earlier->line.number);
    else if (file && !span_ends_with(span_of(file), ".cub"))
        diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, level->written),
                 "a level is a map, whose name ends in `.cub`, so the game passes over this");
    else
        level->file = file;
}

static void find_cover(Reader *reader, Manifest *manifest) {
    const Line *line = &manifest->cover;
    if (path_is_image(value_unquote(line->value)))
        manifest->cover_file = find_named(reader, line, line->value, "the game has no cover");
    else
        diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, line->value),
                 "`%.*s` is not the path of one image, so the game has no cover", QUOTED(line->value));
}

static void find_game(Reader *reader, Manifest *manifest) {
    for (int i = 0; i < manifest->level_count; i++) find_listed_level(reader, manifest, &manifest->levels[i]);
    if (manifest->cover.number) find_cover(reader, manifest);
    const Level *first = manifest_level_after(manifest, NULL);
    const Line *line = &reader->loaded->game->keys[HEADER_FIRST];
    if (line->number)
        manifest->first_file = find_named(
            reader, line, line->value, first ? "the first `LEVEL` opens first" : "the best map opens first");
    if (first && !manifest->first_file) manifest->first_file = first->file;
}

static void add_story(Reader *reader, const char *story) {
    Map *map = reader->map;
    if (story) map->story = map->story ? arena_printf(&map->arena, "%s\n%s", map->story, story) : story;
}

// In a list of levels, a map's own story hides neither the game's opening nor the cards before the level.
static void join_stories(Reader *reader, const Level *level) {
    const Manifest *manifest = &reader->loaded->manifest;
    const char *own = reader->source->keys[HEADER_STORY].number ? reader->map->story : NULL;
    reader->map->story = NULL;
    if (!reader->options->skips_opening && level == manifest_level(manifest, manifest->first_file))
        add_story(reader, manifest->opening);
    add_story(reader, level->story);
    add_story(reader, own);
}

void level_order_find(Reader *reader) {
    LoadedMap *loaded = reader->loaded;
    Map *map = reader->map;
    if (!loaded->root) return;
    if (loaded->game) find_game(reader, &loaded->manifest);
    loaded->file =
        finder_find_beside(reader->options->finder, reader->path, path_name(reader->path), &map->arena);
    loaded->level = manifest_level(&loaded->manifest, loaded->file);
    const Level *after = loaded->level ? manifest_level_after(&loaded->manifest, loaded->level) : NULL;
    const Line *next = layers_key(reader->layers, HEADER_NEXT);
    if (next)
        map->next_file = find_named(reader, next, next->value,
                                    after ? "the game's next level follows" : "no map follows this one");
    if (after && !map->next_file) map->next_file = after->file;
    for (int i = 0; i < map->tile_count; i++) {
        const TileInfo *info = &reader->tile_info[i];
        if (info->next.length > 0)
            map->tiles[i].wiring.next_file =
                find_named(reader, info->line, info->next, "the usual level follows");
    }
    if (loaded->level) join_stories(reader, loaded->level);
}

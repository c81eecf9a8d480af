#include "map/load.h"

#include "files/file.h"
#include "map/reader/reader.h"
#include "map/syntax/diagnostic_kinds.h"

#include <stdlib.h>

#define DEFAULT_FLOOR RGB(92, 88, 84)
#define DEFAULT_CEILING RGB(54, 60, 74)

static const Source *read_game_file(Reader *reader) {
    LoadedMap *loaded = reader->loaded;
    Arena *arena = &reader->map->arena;
    Finder *finder = reader->options->finder;
    Span text;
    loaded->game_file = finder ? finder_find_above(finder, reader->path, GAME_FILE, arena) : NULL;
    if (!loaded->game_file) return NULL;
    if (file_read(loaded->game_file, GAME_FILE_LIMIT, GAME_FILE, arena, &text, &reader->unreported) &&
        source_is_text(text, &reader->unreported))
        loaded->game = ARENA_NEW(arena, Source, 1);
    if (loaded->game) source_read_header(loaded->game, text, ORIGIN_GAME, &loaded->game_diagnostics);
    if (reader->unreported.refused)
        diagnose(&loaded->game_diagnostics, &BAD_VALUE, (TextLocation){0}, "%s; the maps play without it",
                 diagnostics_first_error(&reader->unreported));
    return loaded->game;
}

static const Source *read_guesses(Reader *reader) {
    Arena *arena = &reader->map->arena;
    Span text = reader->options->guesses.text;
    if (text.length == 0) return NULL;
    Source *guesses = ARENA_NEW(arena, Source, 1);
    text.at = arena_string(arena, text.at, (size_t)text.length);
    if (!guesses || !text.at) return NULL;
    source_read_header(guesses, text, ORIGIN_GUESS, &reader->unreported);
    reader->map->has_guesses = true;
    return guesses;
}

static void read_layers(Reader *reader) {
    const Source *game = read_game_file(reader);
    const Line *left_out = layers_merge(&reader->loaded->layers, reader->source, game, read_guesses(reader));
    if (reader->options->skips_opening) layers_drop_opening(&reader->loaded->layers);
    for (HeaderKey key = 0; key <= HEADER_S; key++) {
        const Line *own = &reader->source->keys[key];
        if (own->number && reader->layers->keys[key].origin == ORIGIN_GUESS)
            diagnose(reader->diagnostics, &PATH_SPELLING, line_location(own, own->value),
                     "the 42 subject has no frames or further paths for `%.*s`", QUOTED(own->name));
    }
    if (left_out)
        diagnose(diagnostics_of(reader, left_out), &BAD_VALUE,
                 line_location(left_out, legend_symbol(left_out)),
                 "with the map's own, the legend passes the limit of %d symbols, so the rest is skipped",
                 MAP_LEGEND_LIMIT);
}

static void read_map(Reader *reader, Span text) {
    Map *map = reader->map;
    bool has_grid = source_read(reader->source, text, reader->options->guesses.explained, &map->arena,
                                reader->diagnostics);
    // Without rows, this is no text, or past a limit, and further diagnostics would be noise.
    if (!reader->source->rows) return;
    if (!check_ending(reader, span_of(reader->path), ".cub", (TextLocation){0}))
        diagnose(reader->diagnostics, &FILE_ENDING, (TextLocation){0},
                 "the name of a map should end in `.cub`; rename the file");
    read_layers(reader);
    manifest_read(reader);
    header_read(reader);
    legend_read(reader);
    if (has_grid) grid_read(reader);
    heights_read_layers(reader);
    pictures_find(reader);
    level_order_find(reader);
    if (map->arena.exhausted) return;
    defaults_apply(reader);
    grounds_inherit(reader);
    heights_resolve(reader);
    wiring_connect(reader);
    if (!reader->options->skips_winnable) winnable_check(reader);
    map->hash = map_hash(map);
}

static bool get_text(Reader *reader, const char *text, size_t length, Span *bytes) {
    Arena *arena = &reader->map->arena;
    if (!text) return file_read(reader->path, MAP_FILE_LIMIT, "a map", arena, bytes, reader->diagnostics);
    if (!file_fits((long long)length, MAP_FILE_LIMIT, "a map", reader->diagnostics)) return false;
    *bytes = (Span){arena_string(arena, text, length), (int)length};
    return bytes->at;
}

// Reads the file if `text` is NULL.
static LoadedMap *load(const char *path, const char *text, size_t length, const LoadOptions *options) {
    LoadedMap *loaded = calloc(1, sizeof *loaded);
    Reader *reader = calloc(1, sizeof *reader);
    if (!loaded || !reader) {
        free(loaded);
        free(reader);
        return NULL;
    }
    Map *map = reader->map = &loaded->map;
    reader->path = path;
    reader->options = options;
    reader->loaded = loaded;
    reader->source = &loaded->source;
    reader->layers = &loaded->layers;
    reader->diagnostics = &loaded->diagnostics;
    loaded->cache = options->images;
    map->start = (Cell){-1, -1};
    map->mode = options->extras.mode;
    map->floor = DEFAULT_FLOOR;
    map->ceiling = DEFAULT_CEILING;
    symbols_begin(reader);

    Span bytes;
    if (get_text(reader, text, length, &bytes)) read_map(reader, bytes);
    map->arena.exhausted |= reader->unreported.arena.exhausted || loaded->game_diagnostics.arena.exhausted;
    diagnostics_free(&reader->unreported);
    free(reader);
    loaded->source.explained = (ExplainedLines){0};
    diagnostics_finish(&loaded->game_diagnostics);
    if (map->arena.exhausted) diagnose_out_of_memory(&loaded->diagnostics);
    diagnostics_finish(&loaded->diagnostics);
    loaded->playable = !loaded->diagnostics.refused;
    loaded->strict = !loaded->diagnostics.breaks_strict;
    return loaded;
}

LoadedMap *map_load(const char *path, const LoadOptions *options) {
    return load(path, NULL, 0, options);
}

LoadedMap *map_load_text(const char *path, const char *text, size_t length, const LoadOptions *options) {
    return load(path, text ? text : "", length, options);
}

LoadedMap *map_load_game(const char *path, const LoadOptions *options) {
    return load(path, "1", 1, options);
}

void map_unload(LoadedMap *loaded) {
    if (!loaded) return;
    for (int i = 0; i < loaded->acquired_count; i++) image_cache_release(loaded->cache, loaded->acquired[i]);
    diagnostics_free(&loaded->diagnostics);
    diagnostics_free(&loaded->game_diagnostics);
    arena_free(&loaded->map.arena);
    free(loaded);
}

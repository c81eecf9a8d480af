#include "map/load.h"

#include "files/file.h"
#include "map/diagnostic_kinds.h"
#include "map/reader.h"

#include <stdlib.h>

#define DEFAULT_FLOOR RGB(92, 88, 84)
#define DEFAULT_CEILING RGB(54, 60, 74)

static void read_map(Reader *reader, Span text) {
    Map *map = reader->map;
    bool has_grid = source_read(reader->source, text, &map->arena, reader->diagnostics);
    // Without rows, this is no text, or past a limit, and further diagnostics would be noise.
    if (!reader->source->rows) return;
    if (!check_ending(reader, span_of(reader->path), ".cub", (TextLocation){0}))
        diagnose(reader->diagnostics, &FILE_ENDING, (TextLocation){0},
                 "the name of a map should end in `.cub`; rename the file");
    header_read(reader);
    legend_read(reader);
    if (has_grid) grid_read(reader);
    pictures_find(reader);
    if (map->arena.exhausted) return;
    defaults_apply(reader);
    if (!reader->options->names_only) grounds_inherit(reader);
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
    reader->diagnostics = &loaded->diagnostics;
    loaded->cache = options->images;
    map->start = (Cell){-1, -1};
    map->floor = DEFAULT_FLOOR;
    map->ceiling = DEFAULT_CEILING;
    symbols_begin(reader);

    Span bytes;
    if (get_text(reader, text, length, &bytes)) read_map(reader, bytes);
    free(reader);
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

void map_unload(LoadedMap *loaded) {
    if (!loaded) return;
    for (int i = 0; i < loaded->acquired_count; i++) image_cache_release(loaded->cache, loaded->acquired[i]);
    diagnostics_free(&loaded->diagnostics);
    arena_free(&loaded->map.arena);
    free(loaded);
}

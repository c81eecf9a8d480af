#include "map/report.h"

#include <string.h>

void report_diagnostics(Json *json, const char *key, const Diagnostics *diagnostics, ReportDetail detail) {
    json_array(json, key);
    for (int i = 0; i < diagnostics->count; i++) {
        const Diagnostic *item = &diagnostics->items[i];
        if (item->kind->severity == SEVERITY_NOTE && detail == REPORT_PLAYABLE) continue;
        json_object(json, NULL);
        json_string(json, "severity", diagnostic_severity(item, detail == REPORT_STRICT));
        json_integer(json, "line", item->line);
        json_integer(json, "column", item->column);
        json_string(json, "message", item->message);
        json_string(json, "kind", item->kind->name);
        json_bool(json, "strict", item->kind->breaks_strict);
        json_integer(json, "length", item->length);
        json_string(json, "source", item->excerpt);
        json_integer(json, "source_column", item->excerpt_column);
        json_end(json);
    }
    json_end(json);
}

static void write_integers(Json *json, const char *key, const int *numbers, int count) {
    json_array(json, key);
    for (int i = 0; i < count; i++) json_integer(json, NULL, numbers[i]);
    json_end(json);
}

static void write_color(Json *json, const char *key, Color color, bool is_image) {
    if (is_image)
        json_null(json, key);
    else
        write_integers(json, key, (int[]){color_red(color), color_green(color), color_blue(color)}, 3);
}

static void write_paths(Json *json, const char *key, const char *const *paths, int count) {
    json_array(json, key);
    for (int i = 0; i < count; i++) json_string(json, NULL, paths[i]);
    json_end(json);
}

static void write_spawn(Json *json, const LoadedMap *loaded) {
    const Map *map = &loaded->map;
    if (!loaded->has_start) {
        json_null(json, "spawn");
        return;
    }
    json_object(json, "spawn");
    json_integer(json, "line", loaded->source.rows[map->start.y].number);
    json_string(json, "facing", word_name(FACING_WORDS, (int)map->facing));
    json_number(json, "x", cell_middle(map->start).x);
    json_number(json, "y", cell_middle(map->start).y);
    json_end(json);
}

static void write_unknown(Json *json, const LoadedMap *loaded) {
    json_array(json, "unknown");
    for (int i = 0; i < loaded->unknown_count; i++) {
        json_object(json, NULL);
        json_string(json, "symbol", loaded->unknown[i].symbol);
        json_integer(json, "count", loaded->unknown[i].count);
        json_integer(json, "line", loaded->unknown[i].line);
        json_end(json);
    }
    json_end(json);
}

// `line` is the symbol's legend line, or NULL.
static const char *symbol_kind_word(const Tile *tile, const Line *line) {
    static const DefKind KINDS[] = {[TILE_DOOR] = DEF_DOOR,
                                    [TILE_DECOR] = DEF_DECOR,
                                    [TILE_ITEM] = DEF_ITEM,
                                    [TILE_ENEMY] = DEF_ENEMY,
                                    [TILE_MARKER] = DEF_MARKER};
    Span rest = line ? line->value : (Span){0};
    if (line) span_take_word(&rest);
    const Word *word = line ? word_find(KIND_WORDS, span_take_word(&rest)) : NULL;
    return word ? word->name : word_name(KIND_WORDS, (int)KINDS[tile->kind]);
}

// NULL where built-in art stands in.
static const char *named_file(const LoadedMap *loaded, const Picture *picture) {
    for (int i = 0; i < loaded->use_count; i++)
        if (loaded->uses[i].file && picture_is_file(picture, loaded->uses[i].file)) return picture->file;
    return NULL;
}

static void write_symbols(Json *json, const LoadedMap *loaded) {
    json_object(json, "symbols");
    for (int i = 0; i < loaded->map.tile_count; i++) {
        const Tile *tile = &loaded->map.tiles[i];
        if (!loaded->symbols[i].in_grid || (!tile->symbol[1] && strchr("01NSEW", *tile->symbol))) continue;
        const Line *line = layers_symbol(&loaded->layers, span_of(tile->symbol));
        json_object(json, tile->symbol);
        json_string(json, "kind", symbol_kind_word(tile, line));
        json_string(json, "picture", named_file(loaded, &tile->picture));
        if (line && line->origin == ORIGIN_GUESS) json_span(json, "guess", line->comment);
        json_end(json);
    }
    json_end(json);
}

static void write_parts(Json *json, const LoadedMap *loaded) {
    const Map *map = &loaded->map;
    const char *weapon = NULL;
    for (WeaponId id = map->weapon_count - 1; id > WEAPON_NONE; id--)
        if (map->weapons >> id & 1) weapon = named_file(loaded, &map->weapon_defs[id].pictures[WEAPON_HELD]);
    json_string(json, "sky", named_file(loaded, &map->sky));
    json_string(json, "weapon", weapon);
    json_string(json, "intro", map->intro.file);
    json_string(json, "music", map->music_file);
}

static void write_leak(Json *json, const LoadedMap *loaded) {
    const Leak *leak = &loaded->leak;
    if (leak->count == 0) {
        json_null(json, "leak");
        return;
    }
    TextLocation place = source_cell_location(&loaded->source, leak->hole);
    json_object(json, "leak");
    json_integer(json, "line", place.line);
    json_integer(json, "column", location_column(place));
    json_array(json, "path");
    for (int i = 0; i < leak->count; i++)
        write_integers(json, NULL, (int[]){leak->corners[i].x, leak->corners[i].y}, 2);
    json_end(json);
    json_end(json);
}

void report_map(Json *json, const char *file, const LoadedMap *loaded, ReportDetail detail) {
    const Map *map = &loaded->map;
    json_string(json, "file", file);
    json_string(json, "name", map->name);
    json_bool(json, "playable", loaded->playable);
    json_bool(json, "strict", loaded->strict);
    json_integer(json, "width", map->width);
    json_integer(json, "height", map->height);
    write_spawn(json, loaded);
    write_color(json, "floor", map->floor, loaded->floor_is_image);
    write_color(json, "ceiling", map->ceiling, loaded->ceiling_is_image);
    json_object(json, "textures");
    for (int i = 0; i < COMPASS_POINTS; i++)
        json_string(json, HEADER_WORDS[i].name, map->walls[HEADER_WORDS[i].value].file);
    json_end(json);
    write_paths(json, "files", loaded->files, loaded->file_count);
    write_paths(json, "missing", loaded->missing, loaded->missing_count);
    json_string(json, "root", loaded->root);
    json_string(json, "next", map->next_file);
    json_integer(json, "par", map->par_seconds);
    write_symbols(json, loaded);
    write_parts(json, loaded);
    json_string(json, "game", loaded->game_file);
    write_unknown(json, loaded);
    write_leak(json, loaded);
    report_diagnostics(json, "game_diagnostics", &loaded->game_diagnostics, REPORT_PLAYABLE);
    report_diagnostics(json, "diagnostics", &loaded->diagnostics, detail);
}

void report_game(Json *json, const Manifest *manifest) {
    json_string(json, "name", manifest->name);
    json_string(json, "about", manifest->about);
    json_string(json, "cover", manifest->cover_file);
    json_string(json, "first", manifest->first_file);
    json_array(json, "carry");
    for (const Word *word = CARRY_WORDS; word->name; word++)
        if (manifest->carry & (unsigned)word->value) json_string(json, NULL, word->name);
    json_end(json);
    json_array(json, "levels");
    for (int i = 0; i < manifest->level_count; i++) {
        const Level *level = &manifest->levels[i];
        json_object(json, NULL);
        json_string(json, "file", level->file);
        json_integer(json, "line", level->line.number);
        json_bool(json, "secret", level->secret);
        json_end(json);
    }
    json_end(json);
}

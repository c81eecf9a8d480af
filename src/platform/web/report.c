#include "app/thumbnail.h"
#include "base/numbers.h"
#include "map/syntax/diagnostic_kinds.h"
#include "platform/web/web.h"

#include <string.h>

static FileList files_of(const Mount *mount, const LoadedMap *loaded) {
    return mount_file_list(mount, loaded->files, loaded->file_count);
}

FileList web_map_files(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    return loaded ? files_of(source.mount, loaded) : (FileList){0};
}

FileList web_map_files_opened(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    bool has_guessed_file = false;
    for (int i = 0; loaded && i < loaded->use_count; i++)
        has_guessed_file |= loaded->uses[i].origin == ORIGIN_GUESS;
    loaded = has_guessed_file ? mount_parse(source, PARSE_ALL) : NULL;
    return loaded ? files_of(source.mount, loaded) : (FileList){0};
}

// A message names a file by its path in the page's file system, of which the user knows nothing.
static const char *without_root(const char *message, const char *root) {
    const char *at = strstr(message, root);
    if (!at || at[strlen(root)] != '/') return reply_span(span_of(message));
    return arena_printf(&reply_arena, "%.*s%s", (int)(at - message), message, at + strlen(root) + 1);
}

DiagnosticList diagnostics_for_page(const Mount *mount, const Diagnostics *diagnostics) {
    DiagnosticList list;
    REPLY_LIST(list, diagnostics->count);
    for (int i = 0; i < list.count; i++) {
        const Diagnostic *item = &diagnostics->items[i];
        list.items[i] = (ReportedDiagnostic){
            .severity = item->kind == &GUESSED_SYMBOL ? SEVERITY_NOTE : item->kind->severity,
            .kind = item->kind->name,
            .breaks_strict = item->kind->breaks_strict,
            .line = item->line,
            .column = item->column,
            .length = item->length,
            .message = without_root(item->message, mount->root),
            .excerpt = reply_span(span_of(item->excerpt)),
            .excerpt_column = item->excerpt_column,
        };
    }
    return list;
}

static const ReportedLeak *leak_of(const LoadedMap *loaded) {
    const Leak *leak = &loaded->leak;
    if (leak->count == 0) return NULL;
    CellList path = {reply_copy(leak->corners, sizeof(Cell) * (size_t)leak->count), leak->count};
    return REPLY_COPY((ReportedLeak){loaded->source.rows[leak->hole.y].number, path});
}

static StringList broken_files(const Mount *mount, const LoadedMap *loaded) {
    StringList broken;
    int count = 0;
    REPLY_LIST(broken, loaded->use_count);
    for (int i = 0; i < broken.count; i++) {
        const FileRef *file = loaded->uses[i].broken ? mount_file_ref(mount, loaded->uses[i].file) : NULL;
        if (file && !file->built_in) broken.items[count++] = file->path;
    }
    broken.count = count;
    return broken;
}

// It points at nothing of the map's, which may be gone before the page reads it.
MapReport report_for_page(const Mount *mount, const LoadedMap *loaded) {
    const Map *map = &loaded->map;
    const FileRef *next = mount_file_ref(mount, map->next_file);
    const FileRef *game_file = mount_file_ref(mount, loaded->game_file);
    MapReport report = {
        .playable = loaded->playable,
        .strict = loaded->strict,
        .has_grid = map->width > 0,
        .leak = leak_of(loaded),
        .files = files_of(mount, loaded),
        .broken = broken_files(mount, loaded),
        .next = next ? next->path : NULL,
        .diagnostics = diagnostics_for_page(mount, &loaded->diagnostics),
        .game_diagnostics = diagnostics_for_page(mount, &loaded->game_diagnostics),
        .game_file = game_file ? game_file->path : NULL,
    };
    for (int i = 0; i < loaded->diagnostics.count; i++)
        report.has_extra_starts |= loaded->diagnostics.items[i].kind == &EXTRA_START;
    if (loaded->has_start)
        report.start = REPLY_COPY((ReportedStart){map->start, word_name(FACING_WORDS, (int)map->facing)});
    REPLY_LIST(report.missing, loaded->missing_count);
    for (int i = 0; i < report.missing.count; i++)
        report.missing.items[i] = reply_span(span_of(loaded->missing[i]));
    REPLY_LIST(report.unknown, loaded->unknown_count);
    for (int i = 0; i < report.unknown.count; i++)
        report.unknown.items[i] = reply_span(span_of(loaded->unknown[i].symbol));
    return report;
}

MapReport web_map_report(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_ALL);
    return loaded ? report_for_page(source.mount, loaded) : (MapReport){0};
}

bool web_map_has_grid(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    return loaded && loaded->map.width > 0;
}

static const char *variant_of(const Tile *tile) {
    if (tile->kind == TILE_ENEMY) return word_name(ENEMY_WORDS, (int)tile->enemy);
    if (tile->key) return word_name(KEY_COLOR_WORDS, (int)tile->key);
    return tile->kind == TILE_ITEM ? word_name(ITEM_WORDS, (int)tile->item) : NULL;
}

static LegendLine legend_line(const Mount *mount, const LoadedMap *loaded, const Line *line) {
    Span rest = line->value, symbol = span_take_word(&rest);
    const Word *kind = word_find(KIND_WORDS, span_take_word(&rest));
    LegendLine described = {.symbol = reply_span(symbol),
                            .line = line->origin == ORIGIN_MAP ? line->number : 0,
                            .kind = kind ? kind->name : ""};
    for (int i = 0; i < loaded->map.tile_count && !described.variant; i++)
        if (span_equal(symbol, span_of(loaded->map.tiles[i].symbol)))
            described.variant = variant_of(&loaded->map.tiles[i]);
    for (int i = 0; i < loaded->use_count && !described.picture; i++)
        if (loaded->uses[i].origin == line->origin && loaded->uses[i].line == line->number)
            described.picture = mount_file_ref(mount, loaded->uses[i].file);
    return described;
}

MapContents web_map_contents(MapSource source) {
    const Mount *mount = source.mount;
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    if (!loaded) return (MapContents){0};
    const Map *map = &loaded->map;
    MapContents contents = {
        .width = map->width,
        .height = map->height,
        .cells = {map->cells, map->cells ? map->width * map->height : 0},
        .sky = mount_file_ref(mount, map->sky.file),
        .has_goal = map->cells && map_has_goal(map),
        .floor = loaded->floor_is_image ? 0 : map->floor,
        .ceiling = loaded->ceiling_is_image ? 0 : map->ceiling,
    };
    for (Compass way = NORTH; way < COMPASS_POINTS; way++)
        contents.walls[way] = mount_file_ref(mount, map->walls[way].file);
    REPLY_LIST(contents.tiles, map->tile_count);
    for (int i = 0; i < contents.tiles.count; i++) {
        const Tile *tile = &map->tiles[i];
        contents.tiles.items[i] = (ReportedTile){
            .symbol = tile->symbol,
            .kind = tile->kind,
            .picture = mount_file_ref(mount, tile->picture.file),
            .floor = mount_file_ref(mount, tile->floor.file),
            .ceiling = mount_file_ref(mount, tile->ceiling.file),
            .layout = layout_of(&tile->picture),
            .lamp = tile->lamp.color & RGBA(255, 255, 255, 0),
        };
    }
    REPLY_LIST(contents.legend, loaded->layers.legend_count);
    for (int i = 0; i < contents.legend.count; i++)
        contents.legend.items[i] = legend_line(mount, loaded, &loaded->layers.legend[i]);
    return contents;
}

FrameLayout web_map_frames(MapSource source, FileRef picture) {
    const LoadedMap *loaded = mount_parse(source, PARSE_ALL);
    return loaded ? layout_in_map(&loaded->map, mount_file_path(source.mount, picture)) : (FrameLayout){0};
}

ByteList web_map_thumbnail(MapSource source, int width, int height) {
    const LoadedMap *loaded = mount_parse(source, PARSE_ALL);
    if (!loaded || !loaded->playable) return (ByteList){0};
    return reply_adopt(thumbnail_draw(&page_host.app, &loaded->map, width, height),
                       sizeof(Color) * (size_t)width * (size_t)height);
}

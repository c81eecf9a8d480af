#include "edit/header.h"
#include "edit/plain.h"
#include "edit/repair.h"
#include "edit/substitute.h"
#include "game/terrain.h"
#include "platform/web/web.h"

#include <string.h>

StrokeResult web_draw_stroke(MapSource source, BrushStroke brush) {
    StrokeResult result = {0};
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    FILE *out = loaded ? reply_stream_open() : NULL;
    Stroke stroke = {.tool = brush.tool,
                     .cells = brush.cells.items,
                     .count = brush.cells.count,
                     .symbol = span_of(brush.symbol),
                     .walkable = kind_is_walkable(brush.kind)};
    if (out) draw_stroke(loaded, stroke, out, &result.shift);
    result.text = reply_stream_close(out);
    return result;
}

CellList web_line_cells(Cell from, Cell to) {
    CellList cells;
    REPLY_LIST(cells, abs(to.x - from.x) + abs(to.y - from.y) + 1);
    for (int i = 0; i < cells.count; i++) cells.items[i] = i ? line_step(from, to, cells.items[i - 1]) : from;
    return cells;
}

static ByteList adopt_text(char *text) {
    return text ? reply_adopt(text, strlen(text)) : (ByteList){0};
}

ByteList web_draw_heights(MapSource source, HeightStroke stroke) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    return adopt_text(loaded ? draw_heights(loaded, stroke) : NULL);
}

static bool is_ledge(const Map *map, Cell cell, Compass way) {
    Cell next = cell_toward(cell, way);
    return map->has_relief && !tile_is_wall(map_tile(map, cell)) && !tile_is_wall(map_tile(map, next)) &&
           terrain_crossing(&(Terrain){.relief = map}, cell, next) != CROSSING_WALK;
}

ByteList web_map_heights(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    if (!loaded || !loaded->map.heights) return (ByteList){0};
    const Map *map = &loaded->map;
    int count = 3 * map->width * map->height;
    int16_t *numbers = ARENA_NEW(&reply_arena, int16_t, count), *at = numbers;
    if (!numbers) return (ByteList){0};
    for (Cell cell = {0, 0}; cell.y < map->height; cell.y++)
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            CellHeights heights = map_heights(map, cell);
            *at++ = heights.floor;
            *at++ = (int16_t)(heights_have_roof(heights) ? heights.roof : HEIGHT_NONE);
            *at++ =
                (int16_t)(is_ledge(map, cell, EAST) * LEDGE_EAST | is_ledge(map, cell, SOUTH) * LEDGE_SOUTH);
        }
    return (ByteList){(uint8_t *)numbers, count * (int)sizeof *numbers};
}

ByteList web_repair_leaks(ByteList text) {
    return adopt_text(repair_leaks(bytes_span(text)));
}

ByteList web_define_symbol(ByteList text, const char *symbol, const char *meaning) {
    return adopt_text(define_symbol(bytes_span(text), symbol, meaning));
}

ByteList web_keep_first_start(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    return adopt_text(loaded ? keep_first_start(loaded) : NULL);
}

ByteList web_with_built_in_art(MapSource source, Origin text) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    FILE *out = loaded ? reply_stream_open() : NULL;
    if (out) substitute_built_in(loaded, text, out);
    return reply_stream_close(out);
}

static FrameFiles files_of_use(FileUse *use) {
    return use->frames.count ? use->frames : (FrameFiles){&use->file, use->file != NULL};
}

// Several frames become a list.
static Span new_path_of(const Mount *mount, FileUse *use, NewPaths paths) {
    FrameFiles files = files_of_use(use);
    const char *list = "";
    for (int i = 0; i < files.count; i++) {
        const FileRef *file = mount_file_ref(mount, files.files[i]);
        for (const NewPath *path = paths.items; file && list && path < paths.items + paths.count; path++)
            if (path->file.built_in == file->built_in && strcmp(path->file.path, file->path) == 0)
                list = arena_printf(&reply_arena, "%s%s%s", list, *list ? ";" : "", path->path);
    }
    return span_of(list ? list : "");
}

ByteList web_with_paths(MapSource source, NewPaths paths) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    Span *by_use = loaded ? ARENA_NEW(&reply_arena, Span, loaded->use_count + 1) : NULL;
    FILE *out = by_use ? reply_stream_open() : NULL;
    if (!out) return (ByteList){0};
    for (int i = 0; i < loaded->use_count; i++)
        by_use[i] = new_path_of(source.mount, &loaded->uses[i], paths);
    header_relink(loaded, by_use, out);
    return reply_stream_close(out);
}

ByteList web_plain_map(MapSource source, StringList walls) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    FILE *out = loaded ? reply_stream_open() : NULL;
    if (out) plain_write(&loaded->map, walls.items, out);
    return reply_stream_close(out);
}

ExportLosses web_export_losses(MapSource source) {
    ExportLosses losses = {0};
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    PlainLosses *plain = ARENA_NEW(&reply_arena, PlainLosses, 1);
    if (!loaded || !plain) return losses;
    *plain = plain_losses(loaded);
    losses.heights = plain->heights;
    losses.keys = (StringList){plain->keys, plain->key_count};
    losses.walls = (StringList){plain->walls, plain->wall_count};
    losses.floors = (StringList){plain->floors, plain->floor_count};
    const char **files = NULL;
    int count = 0;
    for (FileUse *use = loaded->uses; use < loaded->uses + loaded->use_count; use++) {
        FrameFiles named = use->origin == ORIGIN_MAP ? files_of_use(use) : (FrameFiles){0};
        for (int i = 0; i < named.count; i++) {
            if (!(files = ARENA_GROW(&reply_arena, const char *, files, count))) return losses;
            files[count++] = named.files[i];
        }
    }
    losses.files = mount_file_list(source.mount, files, count);
    return losses;
}

// Any bytes as a map: it loads, is reported and repaired without a fault, and its invariants hold.
#include "edit/draw_heights.h"
#include "edit/repair.h"
#include "map/report.h"

#include <assert.h>
#include <stdlib.h>

static void check_invariants(const LoadedMap *loaded) {
    const Map *map = &loaded->map;
    assert(loaded->playable || !loaded->strict);
    assert(loaded->playable == !diagnostics_first_error(&loaded->diagnostics));
    for (int i = 0; i < map->width * map->height; i++)
        assert(map->cells[i] < map->tile_count && map->grounds[i] < map->tile_count);
    for (int i = 0; map->heights && i < map->width * map->height; i++) {
        CellHeights heights = map->heights[i];
        assert(heights.floor <= heights.roof && heights.side < map->tile_count);
        assert(!heights_have_roof(heights) || heights.roof <= heights.top);
    }
    assert(!map->heights || !loaded->strict);
    if (!loaded->playable) return;
    assert(map_tile(map, map->start)->kind == TILE_FLOOR);
    for (int way = 0; way < COMPASS_POINTS; way++) assert(map->walls[way].image);
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        assert(tile->picture.frames >= 1 && tile->size > 0);
        assert(!tile->picture.image || tile->picture.frames <= tile->picture.image->width);
        assert(tile->item_def.weapon < map->weapon_count);
        assert(!tile_drop(map, tile) || tile_drop(map, tile)->kind == TILE_ITEM);
    }
    for (WeaponId id = 0; id < map->weapon_count; id++) {
        const WeaponDef *weapon = &map->weapon_defs[id];
        if (!map_offers_weapon(map, id)) continue;
        assert(weapon->pictures[WEAPON_HELD].image && weapon->reload > 0 && weapon->ammo <= weapon->capacity);
    }
}

static void report(const LoadedMap *loaded) {
    Json json = {0};
    json_object(&json, NULL);
    report_map(&json, "map.cub", loaded, REPORT_ALL);
    json_end(&json);
    free(json_take(&json));
}

static void check_repair(Span text) {
    char *repaired = repair_leaks(text);
    if (!repaired) return;
    LoadedMap *loaded =
        map_load_text("map.cub", repaired, (size_t)span_of(repaired).length, &(LoadOptions){0});
    assert(loaded->leak.count == 0);
    map_unload(loaded);
    free(repaired);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static LoadOptions options;
    if (!options.finder)
        options = (LoadOptions){.finder = finder_new("tests/fuzz/xpm", NULL), .images = image_cache_new()};
    Span text = {(const char *)data, (int)size};
    LoadedMap *loaded = map_load_text("tests/fuzz/xpm/map.cub", text.at, size, &options);
    check_invariants(loaded);
    report(loaded);
    if (loaded->leak.count) check_repair(text);
    if (loaded->map.heights)
        free(draw_heights(loaded, (HeightStroke){.tool = (HeightTool)(size % 4), .to = {3, 2}, .amount = 1}));
    if (loaded->unknown_count) free(define_symbol(text, loaded->unknown[0].symbol, "door"));
    map_unload(loaded);
    return 0;
}

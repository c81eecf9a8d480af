// A map as its file describes it, never changed by play. Every cell names a tile: what one grid symbol means.
// The reader resolves every default, so that the game and the renderer never look at symbols or keys.
#pragma once

#include "base/arena.h"
#include "base/vec.h"
#include "map/heights.h"
#include "map/things.h"
#include "map/triggers.h"

#include <stdint.h>

enum { MAP_SIDE_LIMIT = 4096, MAP_FILE_LIMIT = 32 << 20, MAP_TILE_LIMIT = 256, MAP_LEGEND_LIMIT = 200 };
enum { MAP_SOUND_LIMIT = 64 };
// A run keeps state for each of these. The fixtures are doors, secret walls and items together.
enum { MAP_ENEMY_LIMIT = 1000000, MAP_FIXTURE_LIMIT = 4000000 };
// A file of a few bytes can claim the largest image, and a map can name hundreds. These are how many pixels
// are decoded, and how many of them are kept, the rest being scaled away.
enum { MAP_PIXEL_LIMIT = 250000000, MAP_KEPT_PIXEL_LIMIT = 70000000 };

typedef enum {
    TILE_OUTSIDE, // solid, and left off the minimap
    TILE_FLOOR,
    TILE_WALL,
    TILE_GRATE,
    TILE_WINDOW,
    TILE_DOOR,
    TILE_SECRET,
    TILE_EXIT,
    TILE_DECOR,
    TILE_ITEM,
    TILE_ENEMY,
    TILE_MARKER, // an unknown symbol
} TileKind;

typedef enum { KEY_NONE, KEY_RED, KEY_GREEN, KEY_BLUE, KEY_YELLOW, KEY_COLORS } KeyColor;
typedef enum {
    MUSIC_NONE,
    MUSIC_TITLE,
    MUSIC_CAMPUS,
    MUSIC_MEDINA,
    MUSIC_FILE,
    MUSIC_TIDE,
    MUSIC_TIDE_ENGINE
} Music;

typedef struct {
    Color color;
    float radius; // 0 for no light
    bool flickers;
} Lamp;

typedef struct {
    TileKind kind;
    bool moves;      // its floor does, as `wiring` says
    bool is_decal;   // a switch or a sign: its picture hangs on a wall like those beside it
    char symbol[5];  // as UTF-8
    Picture picture; // a wall or secret wall without one shows the map's four
    // Without a picture, the map's flat colour shows, or the sky where `open_sky`.
    Picture floor, ceiling;
    // `side` covers the faces that its heights expose. Above its first storey, a wall or a side shows
    // `upper`, and
    // in its last `crown`. Each may be absent.
    Picture side, upper, crown;
    Height base; // where that first storey begins
    bool open_sky;

    bool gloss; // in a lit map, the floor mirrors the walls
    Lamp lamp;
    float size; // a sprite's height in cells
    bool solid, hanging;
    KeyColor key; // a key's colour, or a door's lock
    Compass facing;
    ItemKind item; // these two name the built-in thing that it began as
    EnemyKind enemy;
    ItemDef item_def;
    EnemyDef enemy_def;
    const char *name; // of an enemy; of an item, or NULL
    SoundId sound;    // of a door or secret wall that moves, an item taken, or an enemy that gives chase
    Wiring wiring;
    bool has_own_picture;
    bool is_spawn; // a floor on which players may enter in MODE_VERSUS
    bool is_used;  // it is in the grid, or an enemy there drops it
} Tile;

// How a map is played: by one player, or by several with or against each other.
typedef enum { MODE_ALONE, MODE_TOGETHER, MODE_VERSUS } Mode;

typedef struct {
    int width, height;
    uint8_t *cells;       // indexes into `tiles`, row by row; tile 0 is the outside
    uint8_t *grounds;     // for each cell, the tile whose floor and ceiling it shows; may be `cells` itself
    CellHeights *heights; // for each cell; NULL where no line names a height
    Height highest_floor, highest_top;
    bool has_relief; // the heights bear on play; without, the rules and the hash ignore them
    Tile tiles[MAP_TILE_LIMIT];
    int tile_count;
    int first_spare, spare_count; // a run of tiles: items that no cell has, for MODE_VERSUS to place

    uint8_t wired[MAP_TILE_LIMIT]; // the tiles that fire or answer, by symbol
    Cell *wired_cells;             // theirs, tile by tile, in reading order
    const char *tags[TAG_LIMIT];
    int wired_count, wired_cell_count, tag_count;

    Cell start;
    Compass facing;

    Picture walls[COMPASS_POINTS]; // by the way you face when you see it
    Color floor, ceiling;
    Picture sky;
    bool lit; // false where no key sets light or fog: the author's colours show untouched
    Color ambient, skylight, fog;
    float fog_distance; // 0 for no fog

    // The built-in pictures of weapons that the map cannot need are not loaded.
    WeaponDef weapon_defs[WEAPON_LIMIT];
    int weapon_count;
    unsigned weapons, weapons_to_find; // the sets in hand at the start, and that lie about or are dropped
    unsigned weapons_to_carry;         // that the player may bring from another level
    Picture puff, sparks, blast; // where a shot lands, where a shield stops one, and where something blows up
    Picture figure;              // the sheet of the other players, unless it is loaded for MODE_ALONE
    Music music;
    const char *music_file;
    const char *sounds[MAP_SOUND_LIMIT + 1]; // the files of its own sounds, by SoundId
    int sound_count;

    const char *name, *hint, *story, *next; // NULL where the map has none
    const char *next_file;                  // the file that `next` names, if there is one
    const char *game_name;                  // the title of its project, or NULL
    Picture intro;
    int par_seconds;

    Mode mode;        // that it was loaded for
    bool has_guesses; // some of this is what its author probably meant, and no line says
    uint64_t hash;    // of all that affects play, and nothing else: spelling and pictures leave it alone
    Arena arena;
} Map;

// Beyond the grid is outside.
static inline const Tile *map_tile(const Map *map, Cell cell) {
    bool within = (unsigned)cell.x < (unsigned)map->width && (unsigned)cell.y < (unsigned)map->height;
    return &map->tiles[within ? map->cells[cell.y * map->width + cell.x] : 0];
}

// The outside is open, and as low as can be. A floor that moves is at its cell's own level.
static inline CellHeights map_heights(const Map *map, Cell cell) {
    const Tile *tile = map_tile(map, cell);
    if (tile->kind == TILE_OUTSIDE) return (CellHeights){HEIGHT_LOWEST, HEIGHT_LOWEST, HEIGHT_NONE, 0};
    int index = cell.y * map->width + cell.x;
    if (map->heights) return map->heights[index];
    if (tile->kind == TILE_WALL) return (CellHeights){HEIGHT_ONE, HEIGHT_ONE, HEIGHT_NONE, map->cells[index]};
    return (CellHeights){0, HEIGHT_ONE, map->tiles[map->grounds[index]].open_sky ? HEIGHT_NONE : HEIGHT_ONE,
                         1};
}

// Those of a tile that fires or answers: `wiring.cell_count` of them.
static inline const Cell *tile_cells(const Map *map, const Tile *tile) {
    return map->wired_cells + tile->wiring.first_cell;
}

// With a floor that moves so many ticks on its way.
static inline CellHeights heights_moved(CellHeights heights, const Tile *tile, float ticks) {
    Height floor = wiring_floor(&tile->wiring, heights.floor, ticks);
    heights.floor = (Height)(floor < heights.roof ? floor : heights.roof);
    return heights;
}

// The damage of a second on it. Moving is answer enough to a tag, so such a floor goes on hurting.
static inline int tile_hurts(const Tile *tile, bool changed) {
    const Wiring *wiring = &tile->wiring;
    return (wiring->starts_off ? changed : !changed || tile->moves) ? wiring->hurts : 0;
}

static inline bool tile_is_wall(const Tile *tile) {
    return tile->kind == TILE_WALL || tile->kind == TILE_OUTSIDE;
}

// A secret wall looks like a wall until it is pushed.
static inline bool tile_looks_like_wall(const Tile *tile) {
    return tile_is_wall(tile) || tile->kind == TILE_SECRET;
}

static inline bool tile_is_pane(const Tile *tile) {
    return tile->kind == TILE_DOOR || tile->kind == TILE_GRATE || tile->kind == TILE_WINDOW;
}

static inline bool map_is_outside(const Map *map, Cell cell) {
    return map_tile(map, cell)->kind == TILE_OUTSIDE;
}

// Whether it can be walked into without pushing anything.
static inline bool kind_is_walkable(TileKind kind) {
    return kind != TILE_OUTSIDE && kind != TILE_WALL && kind != TILE_GRATE && kind != TILE_WINDOW &&
           kind != TILE_SECRET;
}

static inline bool tile_is_medal(const Tile *tile) {
    return tile->kind == TILE_ITEM && tile->item == ITEM_MEDAL;
}

// Of an item: health, ammunition or a weapon.
static inline bool tile_is_supply(const Tile *tile) {
    return tile->item != ITEM_MEDAL && tile->item != ITEM_KEY && tile->item != ITEM_TREASURE;
}

static inline void tile_make_item(Tile *tile, ItemKind kind) {
    tile->item = kind;
    tile->item_def = BUILT_IN_ITEMS[kind].def;
}

static inline void tile_make_enemy(Tile *tile, EnemyKind kind) {
    tile->enemy = kind;
    tile->enemy_def = BUILT_IN_ENEMIES[kind].def;
    tile->name = BUILT_IN_ENEMIES[kind].name;
}

// The item that an enemy of this tile leaves, or NULL.
static inline const Tile *tile_drop(const Map *map, const Tile *tile) {
    return tile->enemy_def.drop ? &map->tiles[tile->enemy_def.drop] : NULL;
}

// Whether the player starts with it, or may find it or bring it along.
static inline bool map_offers_weapon(const Map *map, WeaponId weapon) {
    return (map->weapons | map->weapons_to_find | map->weapons_to_carry) >> weapon & 1;
}

// A cell as the rules see it. Nothing in play rises more than a storey above the highest floor, so to them
// all is solid from there up, and what a map has above that is only its look.
typedef struct {
    Height floor, roof, top; // under open sky, the last two are that limit
    Height filled;           // the top of a door, window or secret wall in it; a wall's own top
} PlayHeights;

// Only for a map that has relief. `moved` counts, by tile, the ticks that each moving floor is on its way.
PlayHeights map_play_heights(const Map *map, Cell cell, const Ticks *moved);

// The wall that a switch or a sign in this cell hangs on: one beside it, or else its own tile.
const Tile *map_wall_behind(const Map *map, Cell cell);

// The axis along which the door, grate or window in this cell stretches, through the cell's middle.
Axis map_pane_axis(const Map *map, Cell cell);

// Whether anything in it can win a run.
bool map_has_goal(const Map *map);

// Computes `hash`. Recordings and best times store it, so the numbers of the enums here and in things.h must
// never change.
uint64_t map_hash(const Map *map);

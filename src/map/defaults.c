// Fills in all that a map leaves unsaid, so that the game and the renderer need no defaults of their own.
#include "map/reader.h"

enum { DEFAULT_FPS = 8 };

#define DIM_AMBIENT RGB(96, 96, 112)
#define FULL_AMBIENT RGB(255, 255, 255)

typedef struct {
    const char *name;
    int frames; // 0 for a sheet
} Art;

static const Art ENEMY_ART[ENEMY_KINDS] = {
    [ENEMY_WANDERER] = {"common/wanderer", 0}, [ENEMY_PATROL] = {"campus/warden", 0},
    [ENEMY_HUNTER] = {"medina/smoke", 0},      [ENEMY_THROWER] = {"medina/sand", 0},
    [ENEMY_BOSS] = {"medina/boss", 0},
};

static const Art ITEM_ART[] = {
    [ITEM_MEDAL] = {"common/medal", 8},     [ITEM_HEALTH] = {"common/health", 1},
    [ITEM_AMMO] = {"common/ammo", 1},       [ITEM_LANTERN] = {"common/lantern", 1},
    [ITEM_BELLOWS] = {"common/bellows", 1},
};

static const Art KEY_ART[KEY_COLORS] = {
    [KEY_RED] = {"common/key-red", 1},
    [KEY_GREEN] = {"common/key-green", 1},
    [KEY_BLUE] = {"common/key-blue", 1},
    [KEY_YELLOW] = {"common/key-yellow", 1},
};

static const Art HAND_ART[WEAPON_KINDS] = {
    [WEAPON_LANTERN] = {"common/lantern-hand", 4},
    [WEAPON_BELLOWS] = {"common/bellows-hand", 4},
};

static void load_art(Reader *reader, Picture *picture, Art art, Placeholder look) {
    picture->frames = art.frames ? art.frames : 1;
    picture->sheet = art.frames == 0;
    picture->glows = true;
    picture_load_built_in(reader, picture, art.name, look);
}

static void borrow(Picture *picture, const Picture *lender) {
    picture->image = lender->image;
    picture->file = lender->file;
    picture->frames = 1;
    picture->sheet = false;
}

static void give_default_picture(Reader *reader, Tile *tile, const TileNotes *notes) {
    Picture *picture = &tile->picture;
    switch (tile->kind) {
    case TILE_GRATE: load_art(reader, picture, (Art){"common/grate", 1}, PLACEHOLDER_SPRITE); break;
    case TILE_WINDOW: load_art(reader, picture, (Art){"common/window", 1}, PLACEHOLDER_SPRITE); break;
    case TILE_EXIT: load_art(reader, picture, (Art){"common/exit", 4}, PLACEHOLDER_SPRITE); break;
    case TILE_ENEMY: load_art(reader, picture, ENEMY_ART[tile->enemy], PLACEHOLDER_SPRITE); break;
    case TILE_ITEM:
        load_art(reader, picture, tile->item == ITEM_KEY ? KEY_ART[tile->key] : ITEM_ART[tile->item],
                 PLACEHOLDER_SPRITE);
        break;
    case TILE_DOOR:
        if (reader->source->keys[HEADER_DO].number)
            borrow(picture, &reader->door);
        else
            load_art(reader, picture, (Art){"common/door", 1}, PLACEHOLDER_SURFACE);
        break;
    case TILE_DECOR:
        if (notes->line)
            picture_placeholder(reader, picture, PLACEHOLDER_SPRITE);
        else
            borrow(picture, &reader->sprite);
        // The programs of the 2020 subject leave out the black pixels of `S`.
        picture->black_is_clear = !notes->line;
        break;
    default: break;
    }
}

static float default_size(const Tile *tile) {
    if (tile->kind == TILE_ITEM) return 0.45f;
    if (tile->kind == TILE_MARKER) return 0.5f;
    return tile->kind == TILE_ENEMY && tile->enemy == ENEMY_BOSS ? 1.3f : 1;
}

static void settle_timing(Picture *picture) {
    if (picture->frames == 0) picture->frames = 1;
    if (picture->fps == 0) picture->fps = DEFAULT_FPS;
}

static void complete_tile(Reader *reader, int index, bool open_by_default) {
    Map *map = reader->map;
    Tile *tile = &map->tiles[index];
    const TileNotes *notes = &reader->notes[index];
    if (!notes->has_picture) give_default_picture(reader, tile, notes);
    if (notes->as_wall > index && map->tiles[notes->as_wall].symbol[0] == tile->symbol[0])
        map->tiles[notes->as_wall].picture = tile->picture;
    if (tile->size == 0) tile->size = default_size(tile);
    tile->catches |= tile->kind == TILE_ENEMY && tile->enemy == ENEMY_WANDERER;
    if (!notes->has_floor) tile->floor = reader->floor;
    if (!notes->has_ceiling) {
        tile->open_sky = open_by_default;
        if (!open_by_default) tile->ceiling = reader->ceiling;
    }
    tile->floor.glows = tile->ceiling.glows = map->lit;
    settle_timing(&tile->picture);
    settle_timing(&tile->floor);
    settle_timing(&tile->ceiling);
}

// A colour that was read is opaque, so zero is one that was not.
static void complete_light(Map *map) {
    bool has_lamps = false;
    for (int i = 0; i < map->tile_count; i++) has_lamps |= map->tiles[i].lamp.radius > 0;
    map->lit |= has_lamps;
    if (!map->ambient) map->ambient = has_lamps ? DIM_AMBIENT : FULL_AMBIENT;
    if (!map->skylight) map->skylight = map->ambient;
}

// Returns whether cells that name no ceiling are open to the sky.
static bool complete_sky(Reader *reader) {
    Map *map = reader->map;
    bool has_own = reader->source->keys[HEADER_SKY].number, has_open_cells = false;
    for (int i = 0; i < map->tile_count; i++) has_open_cells |= map->tiles[i].open_sky;
    bool switched_on = reader->options->extras.sky && !has_own && !has_open_cells;
    if (!has_own && (switched_on || has_open_cells))
        load_art(reader, &map->sky, (Art){"common/sky", 1}, PLACEHOLDER_SURFACE);
    bool has_ceiling = reader->loaded->ceiling_is_image || reader->source->keys[HEADER_CT].number;
    return switched_on || (has_own && !has_ceiling);
}

static void load_props(Reader *reader) {
    Map *map = reader->map;
    unsigned lying_about = 0;
    bool has_throwers = false;
    for (int i = 0; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        if (!reader->notes[i].uses) continue;
        if (tile->kind == TILE_ITEM && tile->item == ITEM_LANTERN) lying_about |= 1 << WEAPON_LANTERN;
        if (tile->kind == TILE_ITEM && tile->item == ITEM_BELLOWS) lying_about |= 1 << WEAPON_BELLOWS;
        has_throwers |=
            tile->kind == TILE_ENEMY && (tile->enemy == ENEMY_THROWER || tile->enemy == ENEMY_BOSS);
    }
    if (reader->options->extras.weapon && !map->weapons && !lying_about)
        map->weapons = 1 << WEAPON_LANTERN | 1 << WEAPON_BELLOWS;
    unsigned weapons = map->weapons | lying_about;
    for (int kind = WEAPON_LANTERN; kind < WEAPON_KINDS; kind++) {
        if (weapons >> kind & 1)
            load_art(reader, &map->props.hands[kind], HAND_ART[kind], PLACEHOLDER_SPRITE);
        settle_timing(&map->props.hands[kind]);
    }
    if (has_throwers) load_art(reader, &map->props.missile, (Art){"common/missile", 4}, PLACEHOLDER_SPRITE);
    if (has_throwers || weapons)
        load_art(reader, &map->props.puff, (Art){"common/puff", 4}, PLACEHOLDER_SPRITE);
    settle_timing(&map->props.missile);
    settle_timing(&map->props.puff);
}

void defaults_apply(Reader *reader) {
    Map *map = reader->map;
    for (int way = 0; way < COMPASS_POINTS; way++) {
        if (!reader->source->keys[way].number)
            picture_placeholder(reader, &map->walls[way], (Placeholder)way);
        settle_timing(&map->walls[way]);
    }
    complete_light(map);
    bool open_by_default = complete_sky(reader);
    settle_timing(&map->sky);
    settle_timing(&map->intro);
    for (int i = 0; i < map->tile_count; i++) complete_tile(reader, i, open_by_default);
    load_props(reader);
    if (reader->options->extras.music && map->music == MUSIC_NONE) map->music = MUSIC_MEDINA;
}

// Fills in all that a map does not set, so that the game and the renderer need no defaults of their own.
#include "map/reader.h"

#define DIM_AMBIENT RGB(96, 96, 112)
#define FULL_AMBIENT RGB(255, 255, 255)

typedef struct {
    const char *name;
    int frames; // of a strip
    bool sheet;
} BuiltInArt;

static const BuiltInArt ENEMY_ART[ENEMY_KINDS] = {
    [ENEMY_WANDERER] = {.name = "common/wanderer", .sheet = true},
    [ENEMY_PATROL] = {.name = "campus/warden", .sheet = true},
    [ENEMY_HUNTER] = {.name = "medina/smoke", .sheet = true},
    [ENEMY_THROWER] = {.name = "medina/sand", .sheet = true},
    [ENEMY_BOSS] = {.name = "medina/boss", .sheet = true},
};

static const BuiltInArt ITEM_ART[] = {
    [ITEM_MEDAL] = {.name = "common/medal", .frames = 8},
    [ITEM_HEALTH] = {.name = "common/health"},
    [ITEM_AMMO] = {.name = "common/ammo"},
    [ITEM_LANTERN] = {.name = "common/lantern"},
    [ITEM_BELLOWS] = {.name = "common/bellows"},
};

static const BuiltInArt KEY_ART[KEY_COLORS] = {
    [KEY_RED] = {.name = "common/key-red"},
    [KEY_GREEN] = {.name = "common/key-green"},
    [KEY_BLUE] = {.name = "common/key-blue"},
    [KEY_YELLOW] = {.name = "common/key-yellow"},
};

static const BuiltInArt HAND_ART[WEAPON_KINDS] = {
    [WEAPON_LANTERN] = {.name = "common/lantern-hand", .frames = 4},
    [WEAPON_BELLOWS] = {.name = "common/bellows-hand", .frames = 4},
};

static void load_art(Reader *reader, Picture *picture, BuiltInArt art, Placeholder placeholder) {
    picture->frames = art.frames ? art.frames : 1;
    picture->sheet = art.sheet;
    picture->glows = true;
    picture_load_built_in(reader, picture, art.name, placeholder);
}

static void share_image(Picture *picture, const Picture *from) {
    picture->image = from->image;
    picture->file = from->file;
    picture->files = from->files;
    picture->file_count = from->file_count;
    picture->options = from->options;
    picture->frames = from->frames;
    if (picture->fps == 0) picture->fps = from->fps;
    picture->sheet = false;
}

static void default_picture(Reader *reader, Tile *tile, const TileInfo *info) {
    Picture *picture = &tile->picture;
    switch (tile->kind) {
    case TILE_GRATE:
        load_art(reader, picture, (BuiltInArt){.name = "common/grate"}, PLACEHOLDER_SPRITE);
        break;
    case TILE_WINDOW:
        load_art(reader, picture, (BuiltInArt){.name = "common/window"}, PLACEHOLDER_SPRITE);
        break;
    case TILE_EXIT:
        load_art(reader, picture, (BuiltInArt){.name = "common/exit", .frames = 4}, PLACEHOLDER_SPRITE);
        break;
    case TILE_ENEMY: load_art(reader, picture, ENEMY_ART[tile->enemy], PLACEHOLDER_SPRITE); break;
    case TILE_ITEM:
        load_art(reader, picture, tile->item == ITEM_KEY ? KEY_ART[tile->key] : ITEM_ART[tile->item],
                 PLACEHOLDER_SPRITE);
        break;
    case TILE_DOOR:
        if (layers_key(reader->layers, HEADER_DO))
            share_image(picture, &reader->door);
        else
            load_art(reader, picture, (BuiltInArt){.name = "common/door"}, PLACEHOLDER_SURFACE);
        break;
    case TILE_DECOR:
        if (info->line)
            picture_placeholder(reader, picture, PLACEHOLDER_SPRITE);
        else
            share_image(picture, &reader->sprite);
        // The programs of the 2020 subject leave out the black pixels of `S`.
        picture->black_is_clear = !info->line;
        break;
    default: break;
    }
}

static float default_size(const Tile *tile) {
    if (tile->kind == TILE_ITEM) return 0.45f;
    if (tile->kind == TILE_MARKER) return 0.5f;
    return tile->kind == TILE_ENEMY && tile->enemy == ENEMY_BOSS ? 1.3f : 1;
}

static void default_timing(Picture *picture) {
    if (picture->frames == 0) picture->frames = 1;
    if (picture->fps == 0) picture->fps = DEFAULT_FPS;
}

static void default_tile(Reader *reader, int index, bool open_by_default) {
    Map *map = reader->map;
    Tile *tile = &map->tiles[index];
    const TileInfo *info = &reader->tile_info[index];
    if (!info->has_picture) default_picture(reader, tile, info);
    if (info->as_wall > index && map->tiles[info->as_wall].symbol[0] == tile->symbol[0])
        map->tiles[info->as_wall].picture = tile->picture;
    if (tile->size == 0) tile->size = default_size(tile);
    tile->catches |= tile->kind == TILE_ENEMY && tile->enemy == ENEMY_WANDERER;
    if (!info->has_floor) tile->floor = reader->floor;
    if (!info->has_ceiling) {
        tile->open_sky = open_by_default;
        if (!open_by_default) tile->ceiling = reader->ceiling;
    }
    tile->floor.glows = tile->ceiling.glows = map->lit;
    default_timing(&tile->picture);
    default_timing(&tile->floor);
    default_timing(&tile->ceiling);
}

// A colour that was read is opaque, so zero is one that was not.
static void default_light(Map *map) {
    bool has_lamps = false;
    for (int i = 0; i < map->tile_count; i++) has_lamps |= map->tiles[i].lamp.radius > 0;
    map->lit |= has_lamps;
    if (!map->ambient) map->ambient = has_lamps ? DIM_AMBIENT : FULL_AMBIENT;
    if (!map->skylight) map->skylight = map->ambient;
}

// Returns whether cells that name no ceiling are open to the sky.
static bool default_sky(Reader *reader) {
    Map *map = reader->map;
    bool has_own = layers_key(reader->layers, HEADER_SKY), has_open_cells = false;
    for (int i = 0; i < map->tile_count; i++) has_open_cells |= map->tiles[i].open_sky;
    bool switched_on = reader->options->extras.sky && !has_own && !has_open_cells;
    if (!has_own && (switched_on || has_open_cells))
        load_art(reader, &map->sky, (BuiltInArt){.name = "common/sky"}, PLACEHOLDER_SURFACE);
    bool has_ceiling = reader->loaded->ceiling_is_image || layers_key(reader->layers, HEADER_CT);
    return switched_on || (has_own && !has_ceiling);
}

static void load_props(Reader *reader) {
    Map *map = reader->map;
    unsigned pickups = 0;
    bool has_throwers = false;
    for (int i = 0; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        if (!reader->tile_info[i].uses) continue;
        if (tile->kind == TILE_ITEM && tile->item == ITEM_LANTERN) pickups |= 1 << WEAPON_LANTERN;
        if (tile->kind == TILE_ITEM && tile->item == ITEM_BELLOWS) pickups |= 1 << WEAPON_BELLOWS;
        has_throwers |=
            tile->kind == TILE_ENEMY && (tile->enemy == ENEMY_THROWER || tile->enemy == ENEMY_BOSS);
    }
    if (reader->options->extras.weapon && !map->weapons && !pickups)
        map->weapons = 1 << WEAPON_LANTERN | 1 << WEAPON_BELLOWS;
    unsigned weapons = map->weapons | pickups;
    for (int kind = WEAPON_LANTERN; kind < WEAPON_KINDS; kind++) {
        if (weapons >> kind & 1)
            load_art(reader, &map->props.hands[kind], HAND_ART[kind], PLACEHOLDER_SPRITE);
        default_timing(&map->props.hands[kind]);
    }
    if (has_throwers)
        load_art(reader, &map->props.missile, (BuiltInArt){.name = "common/missile", .frames = 4},
                 PLACEHOLDER_SPRITE);
    if (has_throwers || weapons)
        load_art(reader, &map->props.puff, (BuiltInArt){.name = "common/puff", .frames = 4},
                 PLACEHOLDER_SPRITE);
    default_timing(&map->props.missile);
    default_timing(&map->props.puff);
}

void defaults_apply(Reader *reader) {
    Map *map = reader->map;
    for (int way = 0; way < COMPASS_POINTS; way++) {
        if (!layers_key(reader->layers, (HeaderKey)way))
            picture_placeholder(reader, &map->walls[way], (Placeholder)way);
        default_timing(&map->walls[way]);
    }
    default_light(map);
    bool open_by_default = default_sky(reader);
    default_timing(&map->sky);
    default_timing(&map->intro);
    for (int i = 0; i < map->tile_count; i++) default_tile(reader, i, open_by_default);
    load_props(reader);
    if (reader->options->extras.music && map->music == MUSIC_NONE) map->music = MUSIC_MEDINA;
}

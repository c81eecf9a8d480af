// Fills in all that a map does not set, so that the game and the renderer need no defaults of their own.
#include "base/numbers.h"
#include "map/reader/reader.h"

enum { HAND_ART_FPS = 12 };

#define DIM_AMBIENT RGB(96, 96, 112)
#define FULL_AMBIENT RGB(255, 255, 255)

static const BuiltInArt KEY_ART[KEY_COLORS] = {
    [KEY_RED] = {.name = "common/key-red"},
    [KEY_GREEN] = {.name = "common/key-green"},
    [KEY_BLUE] = {.name = "common/key-blue"},
    [KEY_YELLOW] = {.name = "common/key-yellow"},
};

static const BuiltInArt MISSILE_ART = {.name = "common/missile", .frames = 4};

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

static BuiltInArt item_art(const Map *map, const Tile *tile) {
    if (tile->item == ITEM_KEY) return KEY_ART[tile->key];
    for (WeaponId id = 0; id < map->weapon_count; id++) {
        BuiltInArt ammo = BUILT_IN_WEAPONS[map->weapon_defs[id].kind].ammo;
        if (tile->item_def.loads == 1u << id && ammo.name) return ammo;
    }
    WeaponKind weapon = map->weapon_defs[tile->item_def.weapon].kind;
    return BUILT_IN_ITEMS[weapon ? BUILT_IN_WEAPONS[weapon].pickup : tile->item].art;
}

static void default_picture(Reader *reader, Tile *tile, const TileInfo *info) {
    static const BuiltInArt ROLE_ART[] = {[ROLE_SWITCH] = {.name = "common/switch"},
                                          [ROLE_SIGN] = {.name = "common/sign"},
                                          [ROLE_CHARACTER] = {.name = "common/character"}};
    Picture *picture = &tile->picture;
    Role role = tile->wiring.role;
    if (role < (Role)COUNT_OF(ROLE_ART) && ROLE_ART[role].name) {
        load_art(reader, picture, ROLE_ART[role], PLACEHOLDER_SPRITE);
        return;
    }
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
    case TILE_ENEMY: load_art(reader, picture, BUILT_IN_ENEMIES[tile->enemy].art, PLACEHOLDER_SPRITE); break;
    case TILE_ITEM: load_art(reader, picture, item_art(reader->map, tile), PLACEHOLDER_SPRITE); break;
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
    return tile->kind == TILE_ENEMY ? BUILT_IN_ENEMIES[tile->enemy].size : 1;
}

static void default_timing(Picture *picture) {
    if (picture->frames == 0) picture->frames = 1;
    if (picture->fps == 0) picture->fps = DEFAULT_FPS;
}

// Whether the map names it, even if no file was opened.
static bool is_named(const Reader *reader, const Picture *picture) {
    for (int i = 0; i < reader->request_count; i++)
        if (reader->requests[i].picture == picture) return true;
    return false;
}

static bool is_squares(const Picture *picture, int count) {
    return picture->image && picture->image->width == count * picture->image->height;
}

// A floor's line has one `frames=` for several pictures, as for water that ripples under a still roof.
static void share_frames(Tile *tile, const TileInfo *info) {
    int frames = tile->picture.frames;
    if (tile->kind != TILE_FLOOR || frames < 2 || !info->has_floor) return;
    if (is_squares(&tile->floor, frames) && tile->side.image == tile->floor.image) tile->side = tile->floor;
    if (!info->has_ceiling) return;
    if (is_squares(&tile->floor, frames) && is_squares(&tile->ceiling, 1)) tile->ceiling.frames = 1;
    if (is_squares(&tile->ceiling, frames) && is_squares(&tile->floor, 1)) tile->floor.frames = 1;
}

static void default_tile(Reader *reader, int index, bool open_by_default) {
    Map *map = reader->map;
    Tile *tile = &map->tiles[index];
    const TileInfo *info = &reader->tile_info[index];
    if (!tile->has_own_picture) default_picture(reader, tile, info);
    if (tile->wiring.role == ROLE_SWITCH && !tile->has_own_picture &&
        !is_named(reader, &tile->wiring.on_picture))
        load_art(reader, &tile->wiring.on_picture, (BuiltInArt){.name = "common/switch-on"},
                 PLACEHOLDER_SPRITE);
    if (info->as_wall > index && map->tiles[info->as_wall].symbol[0] == tile->symbol[0])
        map->tiles[info->as_wall].picture = tile->picture;
    if (tile->size == 0) tile->size = default_size(tile);
    share_frames(tile, info);
    if (!info->has_floor) tile->floor = reader->floor;
    if (!info->has_ceiling) {
        tile->open_sky = open_by_default;
        if (!open_by_default) tile->ceiling = reader->ceiling;
    }
    tile->floor.glows = tile->ceiling.glows = map->lit;
    default_timing(&tile->picture);
    default_timing(&tile->wiring.on_picture);
    default_timing(&tile->side);
    default_timing(&tile->upper);
    default_timing(&tile->crown);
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
    // The switch is for the look alone, and with relief, taking the roofs off would change the play.
    bool switched_on =
        reader->options->extras.sky && !has_own && !has_open_cells && !heights_may_make_relief(reader);
    if (!has_own && (switched_on || has_open_cells))
        load_art(reader, &map->sky, (BuiltInArt){.name = "common/sky"}, PLACEHOLDER_SURFACE);
    bool has_ceiling = reader->loaded->ceiling_is_image || layers_key(reader->layers, HEADER_CT);
    return switched_on || (has_own && !has_ceiling);
}

static void default_missile(Reader *reader, Picture *missile, BuiltInArt art) {
    if (!is_named(reader, missile))
        load_art(reader, missile, art.name ? art : MISSILE_ART, PLACEHOLDER_SPRITE);
    default_timing(missile);
}

// Nothing that is held is three times as wide as high, so such a picture is a strip of squares.
static void cut_into_squares(Picture *picture) {
    const Image *image = picture->image;
    if (!image || picture->frames > 1 || picture->options.frame_width || image->width % image->height) return;
    int count = image->width / image->height;
    if (count >= 3 && count <= FRAME_LIMIT) picture->frames = count;
}

static void default_weapon(Reader *reader, WeaponDef *weapon) {
    if (is_named(reader, &weapon->pictures[WEAPON_HELD])) {
        weapon->glow = 0;
        cut_into_squares(&weapon->pictures[WEAPON_HELD]);
    } else {
        load_art(reader, &weapon->pictures[WEAPON_HELD], BUILT_IN_WEAPONS[weapon->kind].held,
                 PLACEHOLDER_SPRITE);
        weapon->pictures[WEAPON_HELD].fps = HAND_ART_FPS;
        if (weapon->place == PLACE_BY_SHAPE) weapon->place = PLACE_BUILT_IN;
    }
    if (weapon->missile_speed > 0)
        default_missile(reader, &weapon->pictures[WEAPON_MISSILE], BUILT_IN_WEAPONS[weapon->kind].missile);
    cut_into_squares(&weapon->pictures[WEAPON_FIRE]);
    for (int i = 0; i < WEAPON_PICTURES; i++) default_timing(&weapon->pictures[i]);
}

// Ammunition with no `for=` loads every weapon on offer that uses any, and lends them its name.
static void default_ammo(Reader *reader) {
    Map *map = reader->map;
    unsigned loadable = 0;
    for (WeaponId id = 0; id < map->weapon_count; id++)
        if (map_offers_weapon(map, id) && weapon_uses_ammo(&map->weapon_defs[id])) loadable |= 1u << id;
    for (int i = 0; i < map->first_spare; i++) {
        Tile *tile = &map->tiles[i];
        if (tile->item != ITEM_AMMO) continue;
        if (loadable && reader->tile_info[i].link.length == 0) tile->item_def.loads = loadable;
        for (WeaponId id = 0; id < map->weapon_count && tile->name; id++)
            if (tile->item_def.loads >> id & 1) map->weapon_defs[id].ammo_name = tile->name;
    }
}

static void mark_used_tiles(Reader *reader) {
    Tile *tiles = reader->map->tiles;
    for (int i = 0; i < reader->map->tile_count; i++)
        if (reader->tile_info[i].uses) tiles[i].is_used = tiles[tiles[i].enemy_def.drop].is_used = true;
}

// What is shot and thrown.
static void default_arms(Reader *reader) {
    Map *map = reader->map;
    bool has_shots = false, has_shields = false, has_blasts = false;
    mark_used_tiles(reader);
    for (Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        if (!tile->is_used) continue;
        if (tile->item_def.weapon) map->weapons_to_find |= 1u << tile->item_def.weapon;
        EnemyDef *enemy = &tile->enemy_def;
        if (enemy_def_shoots(enemy))
            default_missile(reader, &enemy->pictures[ENEMY_MISSILE], BUILT_IN_ENEMIES[tile->enemy].missile);
        has_shots |= enemy_def_shoots(enemy) || enemy->young;
        has_shields |= enemy->has_shield;
        has_blasts |= enemy->blast_damage > 0;
    }
    if (reader->loaded->manifest.carry & CARRY_WEAPONS)
        map->weapons_to_carry = (1u << map->weapon_count) - (1u << WEAPON_LANTERN);
    if (reader->options->extras.weapon && !(map->weapons | map->weapons_to_find | map->weapons_to_carry))
        map->weapons = 1 << WEAPON_LANTERN | 1 << WEAPON_BELLOWS;
    for (WeaponId id = 0; id < map->weapon_count; id++) {
        if (!map_offers_weapon(map, id)) continue;
        default_weapon(reader, &map->weapon_defs[id]);
        has_shots |= weapon_fires(&map->weapon_defs[id]);
        has_blasts |= map->weapon_defs[id].burst > 0;
    }
    default_ammo(reader);
    if (has_shots)
        load_art(reader, &map->puff, (BuiltInArt){.name = "common/puff", .frames = 4}, PLACEHOLDER_SPRITE);
    if (has_shields)
        load_art(reader, &map->sparks, (BuiltInArt){.name = "common/sparks", .frames = 4},
                 PLACEHOLDER_SPRITE);
    if (has_blasts)
        load_art(reader, &map->blast, (BuiltInArt){.name = "common/blast", .frames = 6}, PLACEHOLDER_SPRITE);
    default_timing(&map->sparks);
    default_timing(&map->puff);
    default_timing(&map->blast);
}

// A weapon that never runs out, and the items that a game against each other places, most wanted first.
static void arm_rivals(Reader *reader) {
    static const ItemKind SPARES[] = {ITEM_RIVETER, ITEM_HEALTH, ITEM_BELLOWS,
                                      ITEM_HARPOON, ITEM_MORTAR, ITEM_HEALTH};
    Map *map = reader->map;
    bool is_armed = false;
    for (WeaponId id = 0; id < map->weapon_count; id++)
        is_armed |= map->weapons >> id & 1 && weapon_fires(&map->weapon_defs[id]) &&
                    !weapon_uses_ammo(&map->weapon_defs[id]);
    if (!is_armed) map->weapons |= 1 << WEAPON_LANTERN;
    for (int i = 0; i < COUNT_OF(SPARES) && map->tile_count < MAP_TILE_LIMIT; i++)
        symbols_add_spare(reader, SPARES[i]);
    for (WeaponId id = WEAPON_BELLOWS; id < WEAPON_KINDS && map->tile_count < MAP_TILE_LIMIT; id++) {
        ItemDef *ammo = &symbols_add_spare(reader, ITEM_AMMO)->item_def;
        ammo->loads = 1u << id;
        if (BUILT_IN_WEAPONS[id].rounds) ammo->amount = BUILT_IN_WEAPONS[id].rounds;
    }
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
    map->first_spare = map->tile_count;
    if (reader->options->extras.mode == MODE_VERSUS) arm_rivals(reader);
    for (int i = 0; i < map->tile_count; i++) default_tile(reader, i, open_by_default);
    default_arms(reader);
    if (reader->options->extras.mode != MODE_ALONE)
        load_art(reader, &map->figure, (BuiltInArt){.name = "together/lamplighter", .sheet = true},
                 PLACEHOLDER_SPRITE);
    if (reader->options->extras.music && map->music == MUSIC_NONE) map->music = MUSIC_MEDINA;
}

// Legend lines: DEF symbol kind [what] [picture] [options]
#include "map/legend/definition.h"
#include "map/syntax/diagnostic_kinds.h"
#include "map/syntax/value.h"

enum { DEFAULT_RADIUS = 6 };

static const TileKind TILE_OF_KIND[] = {
    [DEF_WALL] = TILE_WALL,       [DEF_GRATE] = TILE_GRATE,   [DEF_WINDOW] = TILE_WINDOW,
    [DEF_SECRET] = TILE_SECRET,   [DEF_DOOR] = TILE_DOOR,     [DEF_FLOOR] = TILE_FLOOR,
    [DEF_EXIT] = TILE_EXIT,       [DEF_LIGHT] = TILE_FLOOR,   [DEF_DECOR] = TILE_DECOR,
    [DEF_KEY] = TILE_ITEM,        [DEF_ITEM] = TILE_ITEM,     [DEF_ENEMY] = TILE_ENEMY,
    [DEF_START] = TILE_FLOOR,     [DEF_MARKER] = TILE_MARKER, [DEF_WEAPON] = TILE_ITEM,
    [DEF_SWITCH] = TILE_WALL,     [DEF_TRIGGER] = TILE_FLOOR, [DEF_TARGET] = TILE_ENEMY,
    [DEF_EXPLOSIVE] = TILE_ENEMY, [DEF_SIGN] = TILE_WALL,     [DEF_CHARACTER] = TILE_DECOR,
    [DEF_RELAY] = TILE_FLOOR,     [DEF_ARRIVAL] = TILE_FLOOR, [DEF_SPAWN] = TILE_FLOOR,
};

void definition_reject(const Definition *definition, Span word, const char *why) {
    diagnose(diagnostics_of(definition->reader, definition->line), &BAD_VALUE,
             line_location(definition->line, word), "`%.*s` %s", QUOTED(word), why);
}

static Span option_name(Span word) {
    const char *equals = span_find(word, "=");
    return span_between(word.at, equals ? equals : span_end(word));
}

static bool is_picture(Span word) {
    Span name = option_name(word);
    return name.length == word.length ? span_find(word, "./\\*") != NULL : span_find(name, "./\\\"'") != NULL;
}

// Which key, item or enemy it is. Without a word for that, it is the first of its list.
static int read_subtype(const Definition *definition, const Word *choices, Span *rest) {
    Span after = *rest, word = value_take(&after);
    int value = choices->value;
    // `health` and `ammo` are both items and options.
    bool is_option = word_find(OPTION_WORDS, option_name(word)) && !word_find(choices, word);
    if (word.length == 0 || is_picture(word) || is_option) return value;
    read_choice(definition->reader, definition->line, word, choices, &value);
    *rest = after;
    return value;
}

static void read_kind_argument(Definition *definition, DefKind kind, Span *rest) {
    Tile *tile = definition->tile;
    switch (kind) {
    case DEF_LIGHT:
        read_color(definition->reader, definition->line, value_take(rest), &tile->lamp.color);
        break;
    case DEF_ITEM: tile_make_item(tile, (ItemKind)read_subtype(definition, ITEM_WORDS, rest)); break;
    case DEF_ENEMY: tile_make_enemy(tile, (EnemyKind)read_subtype(definition, ENEMY_WORDS, rest)); break;
    case DEF_KEY:
        tile_make_item(tile, ITEM_KEY);
        tile->key = (KeyColor)read_subtype(definition, KEY_COLOR_WORDS, rest);
        break;
    case DEF_WEAPON:
        tile_make_item(tile, ITEM_WEAPON);
        tile->item_def.weapon =
            thing_begin_weapon(definition, (WeaponKind)read_subtype(definition, WEAPON_KIND_WORDS, rest));
        break;
    case DEF_TARGET: tile_make_enemy(tile, ENEMY_TARGET); break;
    case DEF_EXPLOSIVE:
        tile_make_enemy(tile, ENEMY_EXPLOSIVE);
        tile->solid = true;
        break;
    case DEF_CHARACTER:
        tile->wiring.role = ROLE_CHARACTER;
        tile->solid = true;
        break;
    case DEF_SWITCH:
    case DEF_SIGN:
        tile->wiring.role = kind == DEF_SIGN ? ROLE_SIGN : ROLE_SWITCH;
        tile->is_decal = true;
        break;
    case DEF_TRIGGER: tile->wiring.role = ROLE_TRIGGER; break;
    case DEF_RELAY: tile->wiring.role = ROLE_RELAY; break;
    case DEF_ARRIVAL: tile->wiring.role = ROLE_ARRIVAL; break;
    default: break;
    }
}

bool definition_read_number(const Definition *definition, Span text, float *number) {
    const OptionRule *rule = definition->rule;
    return read_number(definition->reader, definition->line, text, rule->low, rule->high, number);
}

void definition_read_height(const Definition *definition, Span text, Height *height) {
    if (!value_height(text, height))
        definition_reject(definition, text, "is not a number from -8 to 32, so it is skipped");
}

// A `frames=` that follows is about `cut`.
static void name_picture(Definition *definition, Span *written, Span value, Picture *cut) {
    *written = value;
    definition->last_named = cut;
}

static void apply_option(Definition *definition, DefOption option, Span value) {
    Reader *reader = definition->reader;
    const Line *line = definition->line;
    Tile *tile = definition->tile;
    int choice;
    switch (option) {
    case OPTION_FLOOR: name_picture(definition, &definition->floor, value, &tile->picture); break;
    case OPTION_CEILING: name_picture(definition, &definition->ceiling, value, &tile->picture); break;
    case OPTION_LEVEL: definition_read_height(definition, value, &definition->info->level); break;
    case OPTION_ROOF: definition_read_height(definition, value, &definition->info->roof); break;
    case OPTION_HEIGHT: definition_read_height(definition, value, &definition->info->height); break;
    case OPTION_SIDE: name_picture(definition, &definition->side, value, &tile->side); break;
    case OPTION_UPPER: name_picture(definition, &definition->upper, value, &tile->upper); break;
    case OPTION_CROWN: name_picture(definition, &definition->crown, value, &tile->crown); break;
    case OPTION_GLOSS: tile->gloss = true; break;
    case OPTION_LIGHT: read_color(reader, line, value, &tile->lamp.color); break;
    case OPTION_RADIUS: definition_read_number(definition, value, &tile->lamp.radius); break;
    case OPTION_FLICKER: tile->lamp.flickers = true; break;
    case OPTION_GLOW: tile->picture.glows = true; break;
    case OPTION_SIZE: definition_read_number(definition, value, &tile->size); break;
    case OPTION_SOLID: tile->solid = true; break;
    case OPTION_HANGING: tile->hanging = true; break;
    case OPTION_SHEET: tile->picture.sheet = true; break;
    case OPTION_FRAMES: picture_read_option(reader, line, definition->last_named, option, value); break;
    case OPTION_FRAME:
    case OPTION_FPS:
    case OPTION_CLEAR: picture_read_option(reader, line, &tile->picture, option, value); break;
    case OPTION_LOCK:
        if (read_choice(reader, line, value, KEY_COLOR_WORDS, &choice)) tile->key = (KeyColor)choice;
        break;
    case OPTION_FACING:
        if (read_choice(reader, line, value, FACING_WORDS, &choice)) tile->facing = (Compass)choice;
        tile->wiring.turns_player = tile->wiring.role == ROLE_ARRIVAL;
        break;
    default:
        if (!trigger_apply_option(definition, option, value)) thing_apply_option(definition, option, value);
    }
}

static void read_option(Definition *definition, Span word) {
    Span name = option_name(word);
    int option;
    if (!read_choice(definition->reader, definition->line, name, OPTION_WORDS, &option)) return;
    Span value = span_skip(word, name.length + (name.length < word.length));
    bool takes_value = word_find(OPTION_WORDS, name)->takes;
    Subjects subjects =
        option_subjects(definition->tile, definition->weapon, definition->line->key == HEADER_DEF);
    definition->rule = option_rule((DefOption)option, subjects);
    if (!definition->rule)
        diagnose(diagnostics_of(definition->reader, definition->line), &BAD_VALUE,
                 line_location(definition->line, name), "`%.*s` is only for %s, so it is skipped",
                 QUOTED(name), option_any_rule((DefOption)option)->only_for);
    else if (takes_value != (value.length > 0))
        definition_reject(definition, name,
                          takes_value ? "needs `=` and a value, with no space between"
                                      : "takes no value, so it is skipped");
    else
        apply_option(definition, (DefOption)option, value);
}

static void read_picture(Definition *definition, Span word) {
    if (definition->tile->kind == TILE_FLOOR)
        definition_reject(definition, word, "is skipped; a floor's pictures follow `floor=` and `ceiling=`");
    else if (definition->picture.length > 0)
        definition_reject(definition, word,
                          "is a second picture, so it is skipped; a path with spaces needs quotes");
    else
        name_picture(definition, &definition->picture, word, &definition->tile->picture);
}

static void read_words(Definition *definition, Span rest) {
    definition->last_named = &definition->tile->picture;
    for (Span word; (word = value_take(&rest)).length > 0;) {
        if (is_picture(word))
            read_picture(definition, word);
        else
            read_option(definition, word);
    }
}

static void request_pictures(const Definition *definition, TileInfo *info) {
    Reader *reader = definition->reader;
    Tile *tile = definition->tile;
    bool opaque = (tile_looks_like_wall(tile) && !tile->is_decal) || tile->kind == TILE_DOOR;
    tile->has_own_picture = definition->picture.length > 0;
    info->has_floor = definition->floor.length > 0;
    info->has_ceiling = definition->ceiling.length > 0;
    tile->open_sky = span_is(definition->ceiling, "sky");
    if (tile->has_own_picture)
        picture_request(reader, &tile->picture, definition->line, definition->picture,
                        opaque ? PLACEHOLDER_SURFACE : PLACEHOLDER_SPRITE);
    else if (tile->kind == TILE_DECOR && !tile->wiring.role)
        definition_reject(definition, legend_symbol(definition->line),
                          "is a decoration without a picture, so a stand-in shows; add its path");
    // A floor has no picture of its own, so its options are for those below and above it.
    if (tile->kind == TILE_FLOOR && info->has_floor) tile->floor = tile->picture;
    if (tile->kind == TILE_FLOOR && info->has_ceiling) tile->ceiling = tile->picture;
    if (info->has_floor)
        picture_request(reader, &tile->floor, definition->line, definition->floor, PLACEHOLDER_SURFACE);
    if (info->has_ceiling && !tile->open_sky)
        picture_request(reader, &tile->ceiling, definition->line, definition->ceiling, PLACEHOLDER_SURFACE);
}

static void request_side(const Definition *definition, Picture *picture, Span written) {
    picture->glows = definition->tile->picture.glows;
    picture->fps = definition->tile->picture.fps;
    if (written.length > 0)
        picture_request(definition->reader, picture, definition->line, written, PLACEHOLDER_SURFACE);
}

// What depends on the cell as well is checked in heights.c.
static void check_height_options(const Definition *definition) {
    const TileInfo *info = definition->info;
    const Tile *tile = definition->tile;
    Span symbol = legend_symbol(definition->line);
    Span storey = definition->upper.length > 0 ? definition->upper : definition->crown;
    if (tile->kind == TILE_WALL && info->roof != HEIGHT_NONE && info->height == HEIGHT_NONE)
        definition_reject(definition, symbol, "is a wall, so `roof=` does nothing; its top is `height=`");
    if (storey.length > 0 && !tile_looks_like_wall(tile) && !info->has_side)
        definition_reject(definition, storey, "never shows: `upper=` and `crown=` need a wall, or `side=`");
}

static void read_definition(Reader *reader, const Line *line) {
    Span rest = line->value, symbol = span_take_word(&rest);
    int kind;
    if (!read_choice(reader, line, span_take_word(&rest), KIND_WORDS, &kind)) return;
    int index = symbol_define(reader, symbol, TILE_OF_KIND[kind]);
    TileInfo *info = &reader->tile_info[index];
    Definition definition = {
        .reader = reader, .line = line, .tile = &reader->map->tiles[index], .info = info};
    info->line = line;
    info->is_ground = kind == DEF_FLOOR;
    info->is_start = kind == DEF_START;
    info->stays_open |= kind == DEF_START;
    definition.tile->is_spawn = kind == DEF_SPAWN;
    if (kind == DEF_START || kind == DEF_SPAWN) definition.tile->facing = NORTH;
    read_kind_argument(&definition, (DefKind)kind, &rest);
    read_words(&definition, rest);
    request_pictures(&definition, info);
    request_side(&definition, &definition.tile->side, definition.side);
    request_side(&definition, &definition.tile->upper, definition.upper);
    request_side(&definition, &definition.tile->crown, definition.crown);
    info->has_side = definition.side.length > 0;
    if (info->level != HEIGHT_NONE) definition.tile->base = info->level;
    reader->loaded->legend_has_levels |= info->level != HEIGHT_NONE;
    check_height_options(&definition);
    thing_finish(&definition);
    Lamp *lamp = &definition.tile->lamp;
    if (!lamp->color && kind != DEF_LIGHT && (lamp->radius > 0 || lamp->flickers))
        definition_reject(&definition, symbol,
                          "gives no light, so `radius` and `flicker` are skipped; add `light=r,g,b`");
    if (!lamp->color) *lamp = (Lamp){0};
    if (lamp->color && lamp->radius == 0) lamp->radius = DEFAULT_RADIUS;
    trigger_finish(&definition);
}

// `WEAPON PICTURE [options]`: a weapon that lies nowhere, so its tile is thrown away.
static WeaponId read_held_weapon(Reader *reader, const Line *line, Span words) {
    Tile tile = {.kind = TILE_ITEM};
    Definition definition = {.reader = reader, .line = line, .tile = &tile, .info = &(TileInfo){0}};
    WeaponId weapon = thing_begin_weapon(&definition, WEAPON_LANTERN);
    if (!definition.weapon) return weapon;
    read_words(&definition, words);
    thing_apply_option(&definition, OPTION_HELD, definition.picture);
    definition.weapon->pictures[WEAPON_HELD].frames = tile.picture.frames;
    thing_finish(&definition);
    return weapon;
}

static void read_start_weapons(Reader *reader, const Line *line) {
    Span rest = line->value;
    for (Span words = rest, word; (word = value_take(&rest)).length > 0; words = rest) {
        WeaponId defined = thing_find_weapon(reader, word);
        int built_in;
        if (defined) {
            reader->map->weapons |= 1u << defined;
        } else if (is_picture(word)) {
            reader->map->weapons |= 1u << read_held_weapon(reader, line, words);
            return;
        } else if (span_character_count(word) == 1) {
            diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, word),
                     "`%.*s` is no weapon, so it is skipped; define it with `DEF %.*s weapon`", QUOTED(word),
                     QUOTED(word));
        } else if (read_choice(reader, line, word, WEAPON_WORDS, &built_in)) {
            reader->map->weapons |= (unsigned)built_in;
        }
    }
}

void legend_read(Reader *reader) {
    Map *map = reader->map;
    for (map->weapon_count = 0; map->weapon_count < WEAPON_KINDS; map->weapon_count++)
        map->weapon_defs[map->weapon_count] = BUILT_IN_WEAPONS[map->weapon_count].def;
    for (int i = 0; i < reader->layers->legend_count; i++)
        read_definition(reader, &reader->layers->legend[i]);
    const Line *weapons = layers_key(reader->layers, HEADER_WEAPON);
    if (weapons) read_start_weapons(reader, weapons);
    for (int i = RESERVED_TILES; i < map->tile_count; i++) thing_link(reader, i);
}

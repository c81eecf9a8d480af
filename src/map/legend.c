// Legend lines: DEF symbol kind [what] [picture] [options]
#include "map/diagnostic_kinds.h"
#include "map/reader.h"
#include "map/value.h"

enum { DEFAULT_RADIUS = 6, RADIUS_LIMIT = 32, SIZE_LIMIT = 4 };

static const TileKind TILE_OF_KIND[] = {
    [DEF_WALL] = TILE_WALL,     [DEF_GRATE] = TILE_GRATE,   [DEF_WINDOW] = TILE_WINDOW,
    [DEF_SECRET] = TILE_SECRET, [DEF_DOOR] = TILE_DOOR,     [DEF_FLOOR] = TILE_FLOOR,
    [DEF_EXIT] = TILE_EXIT,     [DEF_LIGHT] = TILE_FLOOR,   [DEF_DECOR] = TILE_DECOR,
    [DEF_KEY] = TILE_ITEM,      [DEF_ITEM] = TILE_ITEM,     [DEF_ENEMY] = TILE_ENEMY,
    [DEF_START] = TILE_FLOOR,   [DEF_MARKER] = TILE_MARKER,
};

typedef struct {
    Reader *reader;
    const Line *line;
    Tile *tile;
    TileInfo *info;
    Span picture, floor, ceiling; // as written; the last of each counts
} Definition;

static void reject(const Definition *definition, Span word, const char *why) {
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
    if (word.length == 0 || is_picture(word) || word_find(OPTION_WORDS, option_name(word))) return value;
    read_choice(definition->reader, definition->line, word, choices, &value);
    *rest = after;
    return value;
}

static void read_kind_argument(const Definition *definition, DefKind kind, Span *rest) {
    Tile *tile = definition->tile;
    switch (kind) {
    case DEF_LIGHT:
        read_color(definition->reader, definition->line, value_take(rest), &tile->lamp.color);
        break;
    case DEF_ITEM: tile->item = (ItemKind)read_subtype(definition, ITEM_WORDS, rest); break;
    case DEF_ENEMY: tile->enemy = (EnemyKind)read_subtype(definition, ENEMY_WORDS, rest); break;
    case DEF_KEY:
        tile->item = ITEM_KEY;
        tile->key = (KeyColor)read_subtype(definition, KEY_COLOR_WORDS, rest);
        break;
    default: break;
    }
}

static void apply_option(Definition *definition, DefOption option, Span value) {
    Reader *reader = definition->reader;
    const Line *line = definition->line;
    Tile *tile = definition->tile;
    int choice;
    switch (option) {
    case OPTION_FLOOR: definition->floor = value; break;
    case OPTION_CEILING: definition->ceiling = value; break;
    case OPTION_GLOSS: tile->gloss = true; break;
    case OPTION_LIGHT: read_color(reader, line, value, &tile->lamp.color); break;
    case OPTION_RADIUS: read_number(reader, line, value, 0.5f, RADIUS_LIMIT, &tile->lamp.radius); break;
    case OPTION_FLICKER: tile->lamp.flickers = true; break;
    case OPTION_GLOW: tile->picture.glows = true; break;
    case OPTION_SIZE: read_number(reader, line, value, 0.05f, SIZE_LIMIT, &tile->size); break;
    case OPTION_SOLID: tile->solid = true; break;
    case OPTION_HANGING: tile->hanging = true; break;
    case OPTION_SHEET: tile->picture.sheet = true; break;
    case OPTION_CATCHES: tile->catches = true; break;
    case OPTION_FRAMES:
    case OPTION_FRAME:
    case OPTION_FPS:
    case OPTION_CLEAR: picture_read_option(reader, line, &tile->picture, option, value); break;
    case OPTION_LOCK:
        if (read_choice(reader, line, value, KEY_COLOR_WORDS, &choice)) tile->key = (KeyColor)choice;
        break;
    case OPTION_FACING:
        if (read_choice(reader, line, value, FACING_WORDS, &choice)) tile->facing = (Compass)choice;
        break;
    }
}

static const char *why_inapplicable(DefOption option, TileKind kind) {
    if (option == OPTION_LOCK && kind != TILE_DOOR) return "is only for a door, so it is skipped";
    if (option == OPTION_SOLID && kind != TILE_DECOR) return "is only for a decoration, so it is skipped";
    if (option == OPTION_CATCHES && kind != TILE_ENEMY) return "is only for an enemy, so it is skipped";
    if (option == OPTION_SHEET && kind != TILE_ENEMY && kind != TILE_DECOR)
        return "is only for an enemy or a decoration, so it is skipped";
    return NULL;
}

static void read_option(Definition *definition, Span word) {
    Span name = option_name(word);
    int option;
    if (!read_choice(definition->reader, definition->line, name, OPTION_WORDS, &option)) return;
    Span value = span_skip(word, name.length + (name.length < word.length));
    bool takes_value = word_find(OPTION_WORDS, name)->takes;
    const char *why = why_inapplicable((DefOption)option, definition->tile->kind);
    if (why)
        reject(definition, name, why);
    else if (takes_value != (value.length > 0))
        reject(definition, name,
               takes_value ? "needs `=` and a value, with no space between"
                           : "takes no value, so it is skipped");
    else
        apply_option(definition, (DefOption)option, value);
}

static void read_picture(Definition *definition, Span word) {
    if (definition->tile->kind == TILE_FLOOR)
        reject(definition, word, "is skipped; a floor's pictures follow `floor=` and `ceiling=`");
    else if (definition->picture.length > 0)
        reject(definition, word, "is a second picture, so it is skipped; a path with spaces needs quotes");
    else
        definition->picture = word;
}

static void request_pictures(const Definition *definition) {
    Reader *reader = definition->reader;
    Tile *tile = definition->tile;
    TileInfo *info = definition->info;
    bool opaque = tile->kind == TILE_WALL || tile->kind == TILE_SECRET || tile->kind == TILE_DOOR;
    info->has_picture = definition->picture.length > 0;
    info->has_floor = definition->floor.length > 0;
    info->has_ceiling = definition->ceiling.length > 0;
    tile->open_sky = span_is(definition->ceiling, "sky");
    if (info->has_picture)
        picture_request(reader, &tile->picture, definition->line, definition->picture,
                        opaque ? PLACEHOLDER_SURFACE : PLACEHOLDER_SPRITE);
    else if (tile->kind == TILE_DECOR)
        reject(definition, legend_symbol(definition->line),
               "is a decoration without a picture, so a stand-in shows; add its path");
    if (info->has_floor)
        picture_request(reader, &tile->floor, definition->line, definition->floor, PLACEHOLDER_SURFACE);
    if (info->has_ceiling && !tile->open_sky)
        picture_request(reader, &tile->ceiling, definition->line, definition->ceiling, PLACEHOLDER_SURFACE);
}

static void read_definition(Reader *reader, const Line *line) {
    Span rest = line->value, symbol = span_take_word(&rest);
    int kind;
    if (!read_choice(reader, line, span_take_word(&rest), KIND_WORDS, &kind)) return;
    int index = symbol_define(reader, symbol, TILE_OF_KIND[kind]);
    Definition definition = {.reader = reader,
                             .line = line,
                             .tile = &reader->map->tiles[index],
                             .info = &reader->tile_info[index]};
    definition.info->line = line;
    definition.info->is_ground = kind == DEF_FLOOR;
    definition.info->is_start = kind == DEF_START;
    definition.info->stays_open |= kind == DEF_START;
    if (kind == DEF_START) definition.tile->facing = NORTH;
    read_kind_argument(&definition, (DefKind)kind, &rest);
    for (Span word; (word = value_take(&rest)).length > 0;) {
        if (is_picture(word))
            read_picture(&definition, word);
        else
            read_option(&definition, word);
    }
    request_pictures(&definition);
    Lamp *lamp = &definition.tile->lamp;
    if (!lamp->color && kind != DEF_LIGHT && (lamp->radius > 0 || lamp->flickers))
        reject(&definition, symbol,
               "gives no light, so `radius` and `flicker` are skipped; add `light=r,g,b`");
    if (!lamp->color) *lamp = (Lamp){0};
    if (lamp->color && lamp->radius == 0) lamp->radius = DEFAULT_RADIUS;
}

void legend_read(Reader *reader) {
    for (int i = 0; i < reader->layers->legend_count; i++)
        read_definition(reader, &reader->layers->legend[i]);
}

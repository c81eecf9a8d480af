#include "edit/fields.h"
#include "edit/header.h"
#include "edit/level_list.h"
#include "edit/repair.h"
#include "map/syntax/value.h"
#include "platform/web/web.h"

#include <stdlib.h>
#include <string.h>

static FileList files_named_in(const Mount *mount, const LoadedMap *loaded, Span written) {
    for (const FileUse *use = loaded->uses; use < loaded->uses + loaded->use_count; use++) {
        if (use->written.at != written.at || !use->file) continue;
        return use->frames.count ? mount_file_list(mount, use->frames.files, use->frames.count)
                                 : mount_file_list(mount, &use->file, 1);
    }
    return (FileList){0};
}

static void add_string(StringList *list, Span text) {
    list->items = ARENA_GROW(&reply_arena, const char *, list->items, list->count);
    if (list->items) list->items[list->count] = reply_span(text);
    list->count = list->items ? list->count + 1 : 0;
}

static LineFields list_fields(const Mount *mount, const LoadedMap *loaded, HeaderKey key, Span value) {
    int count;
    const Field *fields = fields_read(key, value, &reply_arena, &count);
    LineFields list;
    REPLY_LIST(list, count);
    for (int i = 0; i < list.count; i++)
        list.items[i] =
            (LineField){fields[i].name, fields[i].value,
                        loaded ? files_named_in(mount, loaded, fields[i].written) : (FileList){0}};
    return list;
}

LineFields web_line_fields(const char *name, const char *value) {
    return list_fields(NULL, NULL, line_name_read(name, &(Span){0}), span_of(value));
}

static HeaderLine describe_line(const Mount *mount, const LoadedMap *loaded, const Line *line) {
    GameLine text = line_for_page(line);
    HeaderLine described = {
        .name = text.name, .value = text.value, .reason = line_reason(line), .line = line->number};
    Span value = line->value;
    if (line->key == HEADER_DEF) span_take_word(&value);
    described.fields = list_fields(mount, loaded, line->key, span_trim(value));
    while (line->key != HEADER_DEF && value.length > 0) add_string(&described.words, value_take(&value));
    return described;
}

HeaderLines web_map_lines(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    HeaderLines lines = {ARENA_NEW(&reply_arena, HeaderLine, HEADER_KEYS + MAP_TILE_LIMIT), 0};
    if (!loaded || !lines.items) return lines;
    for (const Line *line = loaded->layers.keys; line < loaded->layers.keys + HEADER_KEYS; line++)
        if (line->number && line->key != HEADER_DEF)
            lines.items[lines.count++] = describe_line(source.mount, loaded, line);
    for (int i = 0; i < loaded->map.tile_count; i++) {
        Line line = line_of_tile(source.mount, loaded, &loaded->map.tiles[i]);
        if (line.value.length > 0) lines.items[lines.count++] = describe_line(source.mount, loaded, &line);
    }
    return lines;
}

static float usual_number(const Map *map, const Tile *tile, DefOption option) {
    const WeaponDef *weapon = tile->item_def.weapon ? &map->weapon_defs[tile->item_def.weapon] : NULL;
    const EnemyDef *enemy = &tile->enemy_def;
    Ticks interval = weapon ? weapon->reload : enemy->throws ? enemy->throw_cooldown : enemy->melee_cooldown;
    switch (option) {
    case OPTION_SIZE: return weapon ? weapon->scale : tile->size;
    case OPTION_FPS: return DEFAULT_FPS;
    case OPTION_RADIUS: return tile->lamp.radius;
    case OPTION_AMOUNT: return (float)tile->item_def.amount;
    case OPTION_HEALTH: return enemy->immortal ? 0 : (float)enemy->health;
    case OPTION_RATE: return interval ? (float)TICKS_A_SECOND / (float)interval : 0;
    case OPTION_RANGE: return weapon ? weapon->range : enemy->blast_range;
    case OPTION_AMMO: return weapon ? (float)weapon->ammo : 0;
    case OPTION_CAPACITY: return weapon ? (float)weapon->capacity : 0;
    case OPTION_SPEED:
        return tile->kind == TILE_FLOOR ? (float)tile->wiring.speed / HEIGHT_ONE : enemy->chase_speed;
    case OPTION_DAMAGE:
        return (float)(weapon                ? weapon->damage
                       : enemy->blast_damage ? enemy->blast_damage
                       : enemy->throws       ? enemy->missile_damage
                                             : enemy->melee_damage);
    default: return 0;
    }
}

// The reader itself says what a kind is, from a map that has nothing else.
OptionList web_kind_options(const char *kind) {
    OptionList options = {0};
    const char *text = arena_printf(&reply_arena, "DEF x %s\n111\n1x1\n111", kind);
    LoadedMap *loaded = text ? map_load_text("kind.cub", text, strlen(text), &(LoadOptions){0}) : NULL;
    if (!reply_require(loaded)) return options;
    const Tile *tile = map_tile(&loaded->map, (Cell){1, 1});
    Subjects subjects = option_subjects(tile, tile->item == ITEM_WEAPON, true);
    for (const Word *word = OPTION_WORDS; word->name && !web_out_of_memory(); word++) {
        const OptionRule *rule = option_rule((DefOption)word->value, subjects);
        if (!rule || !option_matters(rule, subjects)) continue;
        OptionInfo option = {word->name, rule->type, rule->low, rule->high,
                             .usual = usual_number(&loaded->map, tile, rule->option)};
        for (const Word *choice = word->choices; choice && choice->name; choice++)
            add_string(&option.choices, span_of(choice->name));
        options.items = ARENA_GROW(&reply_arena, OptionInfo, options.items, options.count);
        if (options.items) options.items[options.count++] = option;
    }
    map_unload(loaded);
    return options;
}

StringList web_list_items(const char *list, const char *separator) {
    StringList items = {0};
    for (Span rest = span_of(list); rest.length > 0;) add_string(&items, value_take_item(&rest, *separator));
    return items;
}

const char *web_with_fields(const char *name, const char *value, FieldChanges changes) {
    Span symbol;
    HeaderKey key = line_name_read(name, &symbol);
    for (const FieldChange *change = changes.items; value && change < changes.items + changes.count;
         change++) {
        char *text = NULL;
        size_t length;
        FILE *out = open_memstream(&text, &length);
        if (out) fields_set(key, span_of(value), (Field){.name = change->name, .value = change->value}, out);
        value = reply_require(out && fclose(out) == 0) ? reply_span(span_trim(span_of(text))) : NULL;
        free(text);
    }
    return value;
}

ByteList web_set_line(ByteList text, Origin origin, const char *name, const char *value) {
    FILE *out = reply_stream_open();
    if (out) header_set_line(bytes_span(text), origin, name, value, out);
    return reply_stream_close(out);
}

ByteList web_set_levels(ByteList text, LevelList levels) {
    ListedLevel *listed = ARENA_NEW(&reply_arena, ListedLevel, levels.count + 1);
    FILE *out = listed ? reply_stream_open() : NULL;
    if (!out) return (ByteList){0};
    for (int i = 0; i < levels.count; i++) {
        const LevelInfo *level = &levels.items[i];
        listed[i] = (ListedLevel){level->line, level->written, level->story, level->secret};
    }
    level_list_set(bytes_span(text), listed, levels.count, out);
    return reply_stream_close(out);
}

ByteList web_erase_symbol(MapSource source, const char *symbol) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    char *text = loaded ? erase_symbol(loaded, span_of(symbol)) : NULL;
    return reply_adopt(text, text ? strlen(text) : 0);
}

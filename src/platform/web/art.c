#include "base/numbers.h"
#include "edit/answers.h"
#include "edit/line_parts.h"
#include "image/runs.h"
#include "platform/web/web.h"

#include <string.h>

enum { FRAMES_SHOWN = 32 };

// The floor and the ceiling are listed only where they are not the map's own.
static const HeaderKey ART_KEYS[] = {HEADER_FT,     HEADER_CT,    HEADER_SKY,
                                     HEADER_WEAPON, HEADER_INTRO, HEADER_MUSIC};

GameLine line_for_page(const Line *line) {
    Span value = line->value, symbol = line->key == HEADER_DEF ? span_take_word(&value) : span_of("");
    return (GameLine){.name = arena_printf(&reply_arena, "%s%s%.*s", word_name(HEADER_WORDS, (int)line->key),
                                           symbol.length ? " " : "", SPAN_ARGS(symbol)),
                      .value = reply_span(span_trim(value)),
                      .is_answer = line_is_answer(line)};
}

HeaderKey line_name_read(const char *name, Span *symbol) {
    Span rest = span_of(name);
    const Word *key = word_find(HEADER_WORDS, span_take_word(&rest));
    *symbol = span_trim(rest);
    return key ? (HeaderKey)key->value : HEADER_NAME; // like it, a game's own keys take no options
}

static const Tile *tile_of(const Map *map, Span symbol) {
    const Tile *unused = NULL;
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        if (!span_equal(span_of(tile->symbol), symbol)) continue;
        if (tile->is_used) return tile;
        if (!unused) unused = tile;
    }
    return unused;
}

static const Picture *further_picture(const Map *map, const Tile *tile, DefOption option) {
    const Picture *poses = tile->enemy_def.pictures, *held = map->weapon_defs[tile->item_def.weapon].pictures;
    switch (option) {
    case OPTION_FLOOR: return &tile->floor;
    case OPTION_CEILING: return &tile->ceiling;
    case OPTION_SIDE: return &tile->side;
    case OPTION_UPPER: return &tile->upper;
    case OPTION_CROWN: return &tile->crown;
    case OPTION_ON: return &tile->wiring.on_picture;
    case OPTION_ATTACK: return &poses[ENEMY_ATTACK];
    case OPTION_HURT: return &poses[ENEMY_HURT];
    case OPTION_DEFEAT: return &poses[ENEMY_DEFEAT];
    case OPTION_HELD: return &held[WEAPON_HELD];
    case OPTION_FIRE: return &held[WEAPON_FIRE];
    case OPTION_MISSILE: return tile->item_def.weapon ? &held[WEAPON_MISSILE] : &poses[ENEMY_MISSILE];
    default: return NULL;
    }
}

static const Picture *picture_of(const Map *map, HeaderKey key, Span symbol) {
    const Tile *tile = tile_of(map, key == HEADER_DEF ? symbol : span_of("0"));
    switch (key) {
    case HEADER_SKY: return &map->sky;
    case HEADER_INTRO: return &map->intro;
    case HEADER_WEAPON:
        return map->weapons ? &map->weapon_defs[__builtin_ctz(map->weapons)].pictures[WEAPON_HELD] : NULL;
    case HEADER_FT: return tile && tile->is_used ? &tile->floor : NULL;
    case HEADER_CT: return tile && tile->is_used ? &tile->ceiling : NULL;
    case HEADER_DEF: return !tile ? NULL : tile->kind == TILE_FLOOR ? &tile->floor : &tile->picture;
    default: return NULL;
    }
}

static FileList files_of(const Mount *mount, const Map *map, HeaderKey key, const Picture *picture) {
    if (key == HEADER_MUSIC) return mount_file_list(mount, &map->music_file, map->music_file != NULL);
    if (!picture || !picture->file) return (FileList){0};
    return picture->file_count ? mount_file_list(mount, picture->files, picture->file_count)
                               : mount_file_list(mount, &picture->file, 1);
}

Reason line_reason(const Line *line) {
    if (!line->number) return REASON_DEFAULT;
    if (line->origin == ORIGIN_GAME) return line_is_answer(line) ? REASON_ANSWER : REASON_GAME;
    return line->origin == ORIGIN_MAP ? REASON_MAP : REASON_GUESS;
}

// A line without a number says what holds by default.
static Art describe(const Mount *mount, const LoadedMap *loaded, const Line *line) {
    GameLine text = line_for_page(line);
    if (web_out_of_memory()) return (Art){0};
    Span symbol = line->key == HEADER_DEF ? legend_symbol(line) : span_of("");
    LineParts parts = line_parts_read(line->key, span_of(text.value));
    const Picture *picture = picture_of(&loaded->map, line->key, symbol);
    Art art = {.name = text.name,
               .value = text.value,
               .symbol = reply_span(symbol),
               .kind = reply_span(parts.kind),
               .picture = reply_span(parts.picture),
               .reason = line_reason(line),
               .line = line->number,
               .comment = reply_span(line->comment),
               .files = files_of(mount, &loaded->map, line->key, picture)};
    art.stands_in = parts.picture.length == 0 && art.files.count > 0 && art.files.items[0].built_in;
    return art;
}

static const char *default_meaning(const Mount *mount, const Tile *tile) {
    const FileRef *file = mount_file_ref(mount, tile->picture.file);
    switch (tile->kind) {
    case TILE_DOOR: return "door";
    case TILE_ENEMY: return "enemy wanderer";
    case TILE_ITEM: return "item medal";
    case TILE_DECOR:
        return file ? arena_printf(&reply_arena, "decor \"%s\" clear=black", file->path) : "decor";
    default: return "marker";
    }
}

Line line_of_tile(const Mount *mount, const LoadedMap *loaded, const Tile *tile) {
    Span symbol = span_of(tile->symbol);
    const Line *line = layers_symbol(&loaded->layers, symbol);
    if (line) return *line;
    const char *meaning =
        symbol.length && !span_find(symbol, " 01NSEW") ? default_meaning(mount, tile) : NULL;
    const char *value = meaning ? arena_printf(&reply_arena, "%s %s", tile->symbol, meaning) : NULL;
    return (Line){.key = HEADER_DEF, .value = span_of(value ? value : "")};
}

ArtList art_for_page(const Mount *mount, const LoadedMap *loaded) {
    const Map *map = &loaded->map;
    ArtList list;
    REPLY_LIST(list, map->tile_count + COUNT_OF(ART_KEYS));
    if (!list.items) return list;
    list.count = 0;
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        Line line = line_of_tile(mount, loaded, tile);
        if (line.value.length == 0 || !tile->is_used || tile_of(map, span_of(tile->symbol)) != tile) continue;
        list.items[list.count++] = describe(mount, loaded, &line);
        if (web_out_of_memory()) return (ArtList){0};
    }
    for (const HeaderKey *key = ART_KEYS; key < ART_KEYS + COUNT_OF(ART_KEYS); key++) {
        Line line = loaded->layers.keys[*key];
        if (!line.number) line = (Line){.key = *key, .value = span_of("")};
        if ((*key == HEADER_FT || *key == HEADER_CT) && line.origin == ORIGIN_MAP) continue;
        list.items[list.count++] = describe(mount, loaded, &line);
    }
    return list;
}

ArtList web_map_art(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    return loaded ? art_for_page(source.mount, loaded) : (ArtList){0};
}

Frames web_art_frames(MapSource source, const char *name, const char *option, int side) {
    const LoadedMap *loaded = mount_parse(source, PARSE_ALL);
    Span symbol;
    HeaderKey key = line_name_read(name, &symbol);
    const Picture *picture = loaded ? picture_of(&loaded->map, key, symbol) : NULL;
    const Word *further = word_find(OPTION_WORDS, span_of(option));
    if (picture && further)
        picture = further_picture(&loaded->map, tile_of(&loaded->map, symbol), (DefOption)further->value);
    FILE *out = picture && picture->file && picture->image && picture->frames ? reply_stream_open() : NULL;
    if (!out) return (Frames){0};
    int count = picture->sheet ? SHEET_ATTACK - SHEET_WALK : picture->frames;
    int step = (count + FRAMES_SHOWN - 1) / FRAMES_SHOWN;
    FrameLayout layout = {.frames = picture->frames, .sheet = picture->sheet};
    const Image *image = picture->image;
    int width = image->width / (picture->sheet ? SHEET_COLUMNS : count);
    int height = image->height / (picture->sheet ? SHEET_ROWS : 1);
    const Color *runs = image->pixels;
    Color *row = image->has_runs ? ARENA_NEW(&reply_arena, Color, height * image->width) : NULL;
    for (int frame = 0; frame < count && (row || !image->has_runs); frame += step) {
        Image from_frame = *image;
        if (row) runs = runs_to_pixels(runs, row, height * image->width);
        from_frame.pixels =
            row ? row : image->pixels + frame * (picture->sheet ? height * image->width : width);
        texture_thumbnail(&from_frame, layout, side, out);
    }
    return (Frames){reply_stream_close(out), picture->fps / (float)step, (float)width / (float)height};
}

const char *web_change_meaning(GameLine line, OptionalString kind, OptionalString picture) {
    Span symbol;
    FILE *out = reply_stream_open();
    if (out) line_parts_change(line_name_read(line.name, &symbol), span_of(line.value), kind, picture, out);
    return reply_span(bytes_span(reply_stream_close(out)));
}

GameLines web_game_lines(ByteList text) {
    GameLines lines;
    Source *source = ARENA_NEW(&reply_arena, Source, 1);
    Diagnostics *ignored = ARENA_NEW(&reply_arena, Diagnostics, 1);
    REPLY_LIST(lines, HEADER_KEYS + MAP_LEGEND_LIMIT);
    if (web_out_of_memory()) return (GameLines){0};
    source_read_header(source, bytes_span(text), ORIGIN_GAME, ignored);
    diagnostics_free(ignored);
    lines.count = 0;
    for (int key = 0; key < HEADER_KEYS; key++)
        if (key != HEADER_DEF && source->keys[key].number)
            lines.items[lines.count++] = line_for_page(&source->keys[key]);
    for (int i = 0; i < source->legend_count; i++)
        lines.items[lines.count++] = line_for_page(&source->legend[i]);
    return lines;
}

ByteList web_set_answer(ByteList text, GameLine line) {
    Span symbol;
    HeaderKey key = line_name_read(line.name, &symbol);
    FILE *out = reply_stream_open();
    if (out) answer_set(bytes_span(text), key, symbol, line.value, out);
    return reply_stream_close(out);
}

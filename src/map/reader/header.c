// The values of the keys. cubcast's own keys never refuse a map, since a student's key may share their name.
#include "base/numbers.h"
#include "map/reader/reader.h"
#include "map/syntax/diagnostic_kinds.h"
#include "map/syntax/value.h"

#include <string.h>

enum { DEFAULT_FOG_DISTANCE = 16, PAR_MINUTE_LIMIT = 9999 };

static const Line *key_line(const Reader *reader, HeaderKey key) {
    return layers_key(reader->layers, key);
}

static void read_picture(Reader *reader, HeaderKey key, Picture *picture, Placeholder placeholder) {
    const Line *line = key_line(reader, key);
    if (line)
        picture_request(reader, picture, line, picture_take_options(reader, line, picture, line->value),
                        placeholder);
}

static void report_inherited_keys(Reader *reader) {
    for (HeaderKey key = 0; key < HEADER_MAIN_KEYS; key++)
        if (key_line(reader, key) && !reader->source->keys[key].number)
            diagnose(reader->diagnostics, &INHERITED_KEY, (TextLocation){0},
                     "the 42 subject wants the key `%s` in the map itself",
                     word_name(HEADER_WORDS, (int)key));
}

static void report_missing_keys(Reader *reader) {
    char names[64];
    int length = 0, count = 0, missing = 0;
    for (int i = 0; i < HEADER_MAIN_KEYS; i++) missing += !key_line(reader, (HeaderKey)i);
    for (int i = 0; i < HEADER_MAIN_KEYS; i++) {
        if (key_line(reader, (HeaderKey)HEADER_WORDS[i].value)) continue;
        const char *separator = ++count == 1 ? "" : count == missing ? " and " : ", ";
        length += snprintf(names + length, sizeof names - (size_t)length, "%s`%s`", separator,
                           HEADER_WORDS[i].name);
    }
    if (missing == 1)
        diagnose(reader->diagnostics, &MISSING_KEY, (TextLocation){0},
                 "the key %s is missing, so a default is used; add it above the grid", names);
    if (missing > 1)
        diagnose(reader->diagnostics, &MISSING_KEY, (TextLocation){0},
                 "the keys %s are missing, so defaults are used; add them above the grid", names);
}

static void check_flat_color(Reader *reader, const Line *line) {
    bool is_image = value_is_path(line->value);
    ColorValue value = value_color(line->value);
    if (value.fault && !is_image)
        diagnose(diagnostics_of(reader, line), &BAD_COLOR, line_location(line, value.bad_part),
                 "`%.*s` %s%s `%.*s` takes three numbers from 0 to 255, such as `220,100,0`",
                 QUOTED(value.bad_part), value.fault, strchr(value.fault, '?') ? "" : ";",
                 QUOTED(line->name));
    else if (!value.plain)
        diagnose(diagnostics_of(reader, line), &COLOR_SPELLING, line_location(line, line->value),
                 "the 42 subject wants three plain numbers after `%.*s`, such as `220,100,0`",
                 QUOTED(line->name));
}

// Even a line that a later one overrides must hold a colour.
static void check_flat_colors(Reader *reader) {
    LineReader lines = line_reader(reader->source->text);
    int last = int_max(reader->source->keys[HEADER_F].number, reader->source->keys[HEADER_C].number);
    for (Line line; lines.number < last && line_read(&lines, &line);)
        if (line.kind == LINE_KEY && (line.key == HEADER_F || line.key == HEADER_C) && line.value.length > 0)
            check_flat_color(reader, &line);
}

// Returns whether the key names an image in place of a colour.
static bool read_plane(Reader *reader, HeaderKey key, HeaderKey texture_key, Color *color, Picture *picture) {
    const Line *line = key_line(reader, key);
    bool is_image = line && value_is_path(line->value), has_texture = key_line(reader, texture_key);
    if (line && line->origin != ORIGIN_MAP && !is_image)
        read_color(reader, line, line->value, color);
    else if (line && !is_image && !value_color(line->value).fault)
        *color = value_color(line->value).color;
    if (is_image || has_texture)
        read_picture(reader, has_texture ? texture_key : key, picture, PLACEHOLDER_SURFACE);
    return is_image;
}

static void read_light(Reader *reader) {
    Map *map = reader->map;
    const Line *line;
    if ((line = key_line(reader, HEADER_AMBIENT)))
        map->lit |= read_color(reader, line, line->value, &map->ambient);
    if ((line = key_line(reader, HEADER_SKYLIGHT)))
        map->lit |= read_color(reader, line, line->value, &map->skylight);
    if (!(line = key_line(reader, HEADER_FOG))) return;
    Span rest = line->value;
    if (!read_color(reader, line, value_take(&rest), &map->fog)) return;
    map->lit = true;
    map->fog_distance = DEFAULT_FOG_DISTANCE;
    if (rest.length > 0) read_number(reader, line, rest, 1, MAP_SIDE_LIMIT, &map->fog_distance);
}

static void read_par(Reader *reader, const Line *line) {
    const char *colon = span_find(line->value, ":");
    int minutes = 0, seconds = 0;
    bool valid =
        span_to_int(colon ? span_between(colon + 1, span_end(line->value)) : line->value, &seconds) &&
        (!colon || (span_to_int(span_between(line->value.at, colon), &minutes) && seconds < 60));
    if (valid && minutes >= 0 && minutes <= PAR_MINUTE_LIMIT && seconds >= 0 &&
        seconds <= 60 * PAR_MINUTE_LIMIT)
        reader->map->par_seconds = 60 * minutes + seconds;
    else
        diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, line->value),
                 "`%.*s` is not a time, so it is skipped; write it like `1:30`", QUOTED(line->value));
}

static void read_game_keys(Reader *reader) {
    Map *map = reader->map;
    map->name = read_key_text(reader, key_line(reader, HEADER_NAME), NAME_LIMIT);
    map->hint = read_key_text(reader, key_line(reader, HEADER_HINT), HINT_LIMIT);
    const Manifest *manifest = &reader->loaded->manifest;
    const Line *story = key_line(reader, HEADER_STORY);
    map->story =
        story && story->origin == ORIGIN_GAME ? manifest->opening : read_key_text(reader, story, STORY_LIMIT);
    map->next = read_key_text(reader, key_line(reader, HEADER_NEXT), STORY_LIMIT);
    map->game_name = manifest->name;
    const Line *line;
    int choice;
    if ((line = key_line(reader, HEADER_PAR))) read_par(reader, line);
    if (!(line = key_line(reader, HEADER_MUSIC))) return;
    if (span_find(line->value, "./\\"))
        map->music = MUSIC_FILE;
    else if (read_choice(reader, line, line->value, MUSIC_WORDS, &choice))
        map->music = (Music)choice;
}

void header_read(Reader *reader) {
    Map *map = reader->map;
    report_missing_keys(reader);
    report_inherited_keys(reader);
    for (int way = 0; way < COMPASS_POINTS; way++)
        read_picture(reader, (HeaderKey)way, &map->walls[way], (Placeholder)way);
    check_flat_colors(reader);
    reader->loaded->floor_is_image = read_plane(reader, HEADER_F, HEADER_FT, &map->floor, &reader->floor);
    reader->loaded->ceiling_is_image =
        read_plane(reader, HEADER_C, HEADER_CT, &map->ceiling, &reader->ceiling);
    read_picture(reader, HEADER_DO, &reader->door, PLACEHOLDER_SURFACE);
    read_picture(reader, HEADER_S, &reader->sprite, PLACEHOLDER_SPRITE);
    read_picture(reader, HEADER_SKY, &map->sky, PLACEHOLDER_SURFACE);
    read_picture(reader, HEADER_INTRO, &map->intro, PLACEHOLDER_SURFACE);
    read_light(reader);
    read_game_keys(reader);
}

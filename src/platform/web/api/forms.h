// What the editor's forms read from the lines of a header, and write to them.
#pragma once

#include "map/legend/option_rules.h"
#include "platform/web/api/art.h"
#include "platform/web/api/project.h"

// src/edit/fields.h has their names.
typedef struct {
    const char *name, *value;
    FileList files; // that it names
} LineField;
typedef LIST(LineField) LineFields;

// Null takes a field out, and an option without a value is empty.
typedef struct {
    const char *name;
    OptionalString value;
} FieldChange;
typedef LIST(FieldChange) FieldChanges;

typedef struct {
    const char *name, *value; // as in Art
    Reason reason;
    int line;
    LineFields fields;
    StringList words; // of a key's value, as written
} HeaderLine;
typedef LIST(HeaderLine) HeaderLines;

typedef struct {
    const char *name;
    ValueType type;
    float low, high;
    float usual; // the number that holds without it, or 0
    StringList choices;
} OptionInfo;
typedef LIST(OptionInfo) OptionList;

enum {
    LIMIT_NAME_LENGTH = NAME_LIMIT,
    LIMIT_HINT_LENGTH = HINT_LIMIT,
    LIMIT_STORY_LENGTH = STORY_LIMIT,
    LIMIT_LEVELS = GAME_LEVEL_LIMIT,
    LIMIT_BRUSHES = MAP_LEGEND_LIMIT,
};

// The lines that hold in a map, whichever text they are from, and what its other symbols mean by default.
HeaderLines web_map_lines(MapSource source);
// Of a line that no map has, so they name no files.
LineFields web_line_fields(const char *name, const char *value);
// The options that do something on a kind, such as `enemy hunter`.
OptionList web_kind_options(const char *kind);
// The parts of a list, such as the cards of a story between their `|`.
StringList web_list_items(const char *list, const char *separator);
// The value with these fields changed, and the rest as it was typed.
const char *web_with_fields(const char *name, const char *value, FieldChanges changes);
// The text of a map or a game.cubcast, with this value on the line of that name. An empty one removes it.
ByteList web_set_line(ByteList text, Origin origin, const char *name, const char *value);
// The text of a game.cubcast, with these levels. One that has a `line` stays as that line was typed.
ByteList web_set_levels(ByteList text, LevelList levels);
// The map's text, with floor or wall in the place of this symbol.
ByteList web_erase_symbol(MapSource source, const char *symbol);

// What each option of a legend line is for, and which values it takes. The reader checks a line by these
// rules, and the editor makes its forms from them.
#pragma once

#include "map/map.h"
#include "map/syntax/vocabulary.h"

typedef enum {
    VALUE_FLAG,
    VALUE_NUMBER,
    VALUE_INTEGER,
    VALUE_CHOICE, // one of its word's choices
    VALUE_COLOR,
    VALUE_COLOR_KEY,
    VALUE_FRAME_SIZE,
    VALUE_SURFACE, // a picture on the cell
    VALUE_POSE,    // a further picture of the thing, with `frames=` of its own
    VALUE_SOUND,
    VALUE_TEXT,
    VALUE_PAGES,
    VALUE_TAGS,
    VALUE_THING, // the symbol or the word of an item or a weapon
    VALUE_MAP,
} ValueType;

// A set of what an option can be for, such as doors and enemies.
typedef unsigned Subjects;

typedef struct {
    DefOption option;
    ValueType type;
    Subjects subjects;    // none for an option of any tile
    const char *only_for; // those of all the option's rules, in words
    float low, high;      // of a number; `high` is also the most characters of a text
    Subjects matters;     // if any, it does nothing on the others, though it is no fault there
} OptionRule;

// `is_cell` is false for the line of the key WEAPON.
Subjects option_subjects(const Tile *tile, bool is_weapon, bool is_cell);
// NULL if the option is for none of these.
const OptionRule *option_rule(DefOption option, Subjects subjects);
// Its first rule.
const OptionRule *option_any_rule(DefOption option);

static inline bool option_matters(const OptionRule *rule, Subjects subjects) {
    return !rule->matters || rule->matters & subjects;
}

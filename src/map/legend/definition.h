// One legend line, or the line of the key WEAPON, while it is read. legend.c reads its words and what any
// tile may have; thing_options.c reads what makes it a weapon, an enemy or an item of its own, and
// trigger_options.c what it fires and answers.
#pragma once

#include "map/legend/option_rules.h"
#include "map/reader/reader.h"

typedef struct {
    Picture *picture;
    Span written;
} OtherPicture;

typedef struct {
    Reader *reader;
    const Line *line;
    Tile *tile;
    WeaponDef *weapon; // NULL unless it defines one
    TileInfo *info;
    const OptionRule *rule;                           // of the option that is being read
    Span picture, floor, ceiling, side, upper, crown; // as written; the last of each counts
    OtherPicture others[ENEMY_PICTURES];              // a weapon has fewer
    int other_count;
    Picture *last_named; // which `frames=` is about
    bool says_how_it_fights;
} Definition;

void definition_reject(const Definition *definition, Span word, const char *why);
// These warn of a value that they cannot use.
bool definition_read_number(const Definition *definition, Span text, float *number);
bool definition_read_integer(const Definition *definition, Span text, int *integer);
void definition_read_height(const Definition *definition, Span text, Height *height);

// False for an option that is not about triggers.
bool trigger_apply_option(Definition *definition, DefOption option, Span value);
// After the line's last word.
void trigger_finish(Definition *definition);

// Makes it a new weapon, like a built-in one. Past OWN_WEAPON_LIMIT it warns and gives the built-in one.
WeaponId thing_begin_weapon(Definition *definition, WeaponKind kind);
void thing_apply_option(Definition *definition, DefOption option, Span value);
// A picture beside the main one, which is cut, keyed and timed as that is.
void thing_name_picture(Definition *definition, Picture *picture, Span written);
// After the line's last word.
void thing_finish(Definition *definition);

// The weapon that this built-in name or defined symbol stands for, or WEAPON_NONE.
WeaponId thing_find_weapon(const Reader *reader, Span word);
// Once every line is read: looks up what one tile's `drop=` or `for=` names.
void thing_link(Reader *reader, int index);

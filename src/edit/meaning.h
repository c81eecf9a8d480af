// What a legend line says after its symbol, such as `door lock=red tag=gate`. A new meaning lies in the
// arena, and is empty if that is exhausted.
#pragma once

#include "map/syntax/source.h"

const char *or_empty(const char *text);
#define arena_text(...) or_empty(arena_printf(__VA_ARGS__))

// A word that is no kind counts as a marker.
DefKind meaning_kind(const char *meaning);
// Whether they say the same, in whatever order.
bool meaning_equal(const char *a, const char *b);

// The option's value. It is empty for one that takes none, and `at` is NULL for one that is absent.
Span meaning_option(const char *meaning, const char *option);
// As fields_set: an empty value gives an option that takes none, and NULL takes the field out.
const char *meaning_with(Arena *arena, const char *meaning, const char *field, const char *value);

// COMPASS_POINTS for what faces no way.
Compass meaning_facing(const char *meaning);
const char *meaning_with_facing(Arena *arena, const char *meaning, Compass facing);

// A list of tags, such as `gate,lamp`. Taking gives an empty tag past the last.
Span tag_list_take(Span *tags);
bool tag_list_has(Span tags, Span tag);
// The list with all the tags of this meaning.
Span tag_list_join(Arena *arena, Span list, const char *meaning);
// Adds a tag that the list lacks, and gives it: the stem without its digits, and a number.
Span tag_list_invent(Arena *arena, Span *taken, Span stem);

// Those that fire, and then those that answer.
enum { FIRST_ANSWERING_OPTION = 2, TAG_OPTION_COUNT = 4 };
extern const char *const TAG_OPTIONS[TAG_OPTION_COUNT];

// The meaning with another name for a tag, in every option that has it.
const char *meaning_rename_tag(Arena *arena, const char *meaning, Span old, Span new);
// The option's tags less one and with another; either may be empty.
const char *meaning_swap_tag(Arena *arena, const char *meaning, const char *option, Span old, Span new);

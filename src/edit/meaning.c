#include "edit/meaning.h"

#include "edit/fields.h"
#include "map/syntax/value.h"

#include <stdlib.h>
#include <string.h>

const char *or_empty(const char *text) {
    return text ? text : "";
}

static const char *after_kind(const char *meaning) {
    return meaning + strcspn(meaning, " \t");
}

DefKind meaning_kind(const char *meaning) {
    const Word *kind = word_find(KIND_WORDS, span_between(meaning, after_kind(meaning)));
    return kind ? (DefKind)kind->value : DEF_MARKER;
}

static bool is_option(Span word, const char *option) {
    const char *equals = span_find(word, "=");
    return span_is(equals ? span_between(word.at, equals) : word, option);
}

// Of two alike, the last counts.
Span meaning_option(const char *meaning, const char *option) {
    Span found = {0};
    int name = (int)strlen(option);
    for (Span rest = span_of(after_kind(meaning)), word; (word = value_take(&rest)).length > 0;)
        if (is_option(word, option)) found = span_skip(word, name + (word.length > name));
    return value_unquote(found);
}

const char *meaning_with(Arena *arena, const char *meaning, const char *field, const char *value) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (out) fields_set(HEADER_DEF, span_of(meaning), (Field){.name = field, .value = value}, out);
    arena->exhausted |= !out || fclose(out) != 0;
    meaning = or_empty(arena_string(arena, or_empty(text), length));
    free(text);
    return meaning;
}

static Compass default_facing(DefKind kind) {
    return kind == DEF_START || kind == DEF_SPAWN ? NORTH : kind == DEF_ENEMY ? SOUTH : COMPASS_POINTS;
}

Compass meaning_facing(const char *meaning) {
    const Word *facing = word_find(FACING_WORDS, meaning_option(meaning, "facing"));
    return facing ? (Compass)facing->value : default_facing(meaning_kind(meaning));
}

const char *meaning_with_facing(Arena *arena, const char *meaning, Compass facing) {
    bool is_default = facing == default_facing(meaning_kind(meaning));
    return meaning_with(arena, meaning, "facing", is_default ? NULL : word_name(FACING_WORDS, (int)facing));
}

static bool has_word(const char *meaning, Span wanted) {
    for (Span rest = span_of(meaning), word; (word = value_take(&rest)).length > 0;)
        if (span_equal(word, wanted)) return true;
    return false;
}

static bool has_words_of(const char *meaning, const char *other) {
    for (Span rest = span_of(other), word; (word = value_take(&rest)).length > 0;)
        if (!is_option(word, "facing") && !has_word(meaning, word)) return false;
    return true;
}

bool meaning_equal(const char *a, const char *b) {
    return has_words_of(a, b) && has_words_of(b, a) && meaning_facing(a) == meaning_facing(b);
}

Span tag_list_take(Span *tags) {
    while (tags->length > 0 && (*tags->at == ',' || is_blank(*tags->at))) *tags = span_skip(*tags, 1);
    if (tags->length == 0) return *tags;
    const char *end = span_find(*tags, ", \t");
    Span tag = end ? span_between(tags->at, end) : *tags;
    *tags = span_skip(*tags, tag.length);
    return tag;
}

bool tag_list_has(Span tags, Span tag) {
    for (Span each; (each = tag_list_take(&tags)).length > 0;)
        if (span_equal_ignoring_case(each, tag)) return true;
    return false;
}

const char *meaning_swap_tag(Arena *arena, const char *meaning, const char *option, Span old, Span new) {
    const char *list = "";
    for (Span rest = meaning_option(meaning, option), tag; (tag = tag_list_take(&rest)).length > 0;)
        if (!span_equal_ignoring_case(tag, old) && !span_equal_ignoring_case(tag, new))
            list = arena_text(arena, "%s,%.*s", list, SPAN_ARGS(tag));
    if (new.length > 0) list = arena_text(arena, "%s,%.*s", list, SPAN_ARGS(new));
    return meaning_with(arena, meaning, option, *list ? list + 1 : NULL);
}

const char *const TAG_OPTIONS[TAG_OPTION_COUNT] = {"fires", "phase-fires", "tag", "reset"};

// Each tag keeps its place, which for a boss is its phase.
const char *meaning_rename_tag(Arena *arena, const char *meaning, Span old, Span new) {
    for (int i = 0; i < TAG_OPTION_COUNT; i++) {
        Span rest = meaning_option(meaning, TAG_OPTIONS[i]);
        if (!tag_list_has(rest, old)) continue;
        const char *list = "";
        while (rest.length > 0) {
            Span tag = value_take_item(&rest, ',');
            if (span_equal_ignoring_case(tag, old)) tag = new;
            list = arena_text(arena, "%s,%.*s", list, SPAN_ARGS(tag));
        }
        if (*list) meaning = meaning_with(arena, meaning, TAG_OPTIONS[i], list + 1);
    }
    return meaning;
}

Span tag_list_join(Arena *arena, Span list, const char *meaning) {
    for (int i = 0; i < TAG_OPTION_COUNT; i++) {
        Span tags = meaning_option(meaning, TAG_OPTIONS[i]);
        if (tags.length > 0) list = span_of(arena_text(arena, "%.*s,%.*s", SPAN_ARGS(list), SPAN_ARGS(tags)));
    }
    return list;
}

Span tag_list_invent(Arena *arena, Span *taken, Span stem) {
    enum { STEM_LIMIT = 16 };
    stem = span_clip(stem, STEM_LIMIT);
    while (stem.length > 1 && is_digit(stem.at[stem.length - 1])) stem.length--;
    for (int number = 1;; number++) {
        Span name = span_of(arena_text(arena, "%.*s%d", SPAN_ARGS(stem), number));
        if (name.length == 0 || !tag_list_has(*taken, name)) {
            *taken = span_of(arena_text(arena, "%.*s,%s", SPAN_ARGS(*taken), name.at));
            return name;
        }
    }
}

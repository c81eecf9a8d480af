// A piece of UTF-8 text that lies in a longer one, so it is not terminated. A zeroed Span is empty.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *at;
    int length;
} Span;

// For "%.*s".
#define SPAN_ARGS(span) (span).length, (span).at

Span span_of(const char *text);

static inline const char *span_end(Span span) {
    return span.at + span.length;
}

static inline Span span_between(const char *start, const char *end) {
    return (Span){start, (int)(end - start)};
}

static inline Span span_skip(Span span, int bytes) {
    return (Span){span.at + bytes, span.length - bytes};
}

static inline bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool span_equal(Span a, Span b);
// Whether these bytes stand at this offset.
bool span_has_at(Span span, int offset, const char *bytes);
// These three ignore letter case.
bool span_equal_ignoring_case(Span a, Span b);
bool span_is(Span span, const char *word);
bool span_ends_with(Span span, const char *ending);
// The first of any of these bytes, or NULL.
const char *span_find(Span span, const char *bytes);

// At most this many bytes, and no half character.
Span span_clip(Span span, int bytes);
// Without the spaces and tabs at both ends.
Span span_trim(Span span);
Span span_skip_byte_order_mark(Span text);
// Takes the first word off `rest`. It is empty when there is none.
Span span_take_word(Span *rest);
// Takes the first line off `rest`, and gives it without its LF, CRLF or CR.
Span span_take_line(Span *rest);

// The bytes of the first character, or 0 if they are not UTF-8.
int span_character_length(Span span);
// Takes one character off `rest`, or one byte that is not UTF-8.
Span span_take_character(Span *rest);
Span span_take_characters(Span *rest, int count);
int span_character_count(Span span);
bool span_is_utf8(Span span);
// Whether one character is a control other than the tab, or a byte that is not UTF-8.
bool span_is_unprintable(Span character);

// Digits after an optional sign. A number too large for an int becomes the largest one.
bool span_to_int(Span text, int *number);

#include "base/span.h"

#include "base/numbers.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

enum { SEARCH_STEP = 512 };

Span span_of(const char *text) {
    return (Span){text, (int)strlen(text)};
}

bool span_equal(Span a, Span b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.at, b.at, (size_t)a.length) == 0);
}

bool span_has_at(Span span, int offset, const char *bytes) {
    size_t length = strlen(bytes);
    return span.length >= offset + (int)length && memcmp(span.at + offset, bytes, length) == 0;
}

bool span_equal_ignoring_case(Span a, Span b) {
    return a.length == b.length && (a.length == 0 || strncasecmp(a.at, b.at, (size_t)a.length) == 0);
}

bool span_is(Span span, const char *word) {
    return span_equal_ignoring_case(span, span_of(word));
}

bool span_ends_with(Span span, const char *ending) {
    int length = (int)strlen(ending);
    return span.length >= length && span_is(span_skip(span, span.length - length), ending);
}

const char *span_find(Span span, const char *bytes) {
    const char *first = NULL;
    for (; *bytes && span.length > 0; bytes++) {
        const char *found = memchr(span.at, *bytes, (size_t)span.length);
        if (found) span = span_between(span.at, first = found);
    }
    return first;
}

Span span_clip(Span span, int bytes) {
    if (span.length <= bytes) return span;
    for (int i = 0; i < 3 && bytes > 0 && (span.at[bytes] & 0xc0) == 0x80; i++) bytes--;
    return (Span){span.at, bytes};
}

static Span skip_blanks(Span span) {
    while (span.length > 0 && is_blank(*span.at)) span = span_skip(span, 1);
    return span;
}

Span span_trim(Span span) {
    span = skip_blanks(span);
    while (span.length > 0 && is_blank(span.at[span.length - 1])) span.length--;
    return span;
}

Span span_skip_byte_order_mark(Span text) {
    return span_has_at(text, 0, "\xef\xbb\xbf") ? span_skip(text, 3) : text;
}

Span span_take_word(Span *rest) {
    *rest = skip_blanks(*rest);
    Span word = {rest->at, 0};
    while (word.length < rest->length && !is_blank(word.at[word.length])) word.length++;
    if (word.length > 0) *rest = skip_blanks(span_skip(*rest, word.length));
    return word;
}

// In steps, since a search of all the rest for a line end that the file never uses would be quadratic.
Span span_take_line(Span *rest) {
    const char *start = rest->at, *end = NULL;
    for (Span left = *rest; !end && left.length > 0;) {
        int step = int_min(left.length, SEARCH_STEP);
        end = span_find((Span){left.at, step}, "\n\r");
        left = span_skip(left, step);
    }
    Span line = span_between(start, end ? end : span_end(*rest));
    *rest = span_skip(*rest, line.length);
    if (rest->length > 0)
        *rest = span_skip(*rest, rest->length > 1 && memcmp(rest->at, "\r\n", 2) == 0 ? 2 : 1);
    return line;
}

int span_character_length(Span span) {
    const unsigned char *bytes = (const unsigned char *)span.at;
    if (span.length == 0) return 0;
    if (bytes[0] < 0x80) return 1;
    int length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || length > span.length) return 0;
    // The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF.
    int low = bytes[0] == 0xe0 ? 0xa0 : bytes[0] == 0xf0 ? 0x90 : 0x80;
    int high = bytes[0] == 0xed ? 0x9f : bytes[0] == 0xf4 ? 0x8f : 0xbf;
    if (bytes[1] < low || bytes[1] > high) return 0;
    for (int i = 2; i < length; i++)
        if ((bytes[i] & 0xc0) != 0x80) return 0;
    return length;
}

Span span_take_character(Span *rest) {
    if (rest->length == 0) return *rest;
    Span character = {rest->at, int_max(span_character_length(*rest), 1)};
    *rest = span_skip(*rest, character.length);
    return character;
}

Span span_take_characters(Span *rest, int count) {
    const char *start = rest->at;
    for (; count > 0 && rest->length > 0; count--) span_take_character(rest);
    return span_between(start, rest->at);
}

int span_character_count(Span span) {
    int count = 0;
    for (; span.length > 0; count++) span_take_character(&span);
    return count;
}

bool span_is_utf8(Span span) {
    for (int length; (length = span_character_length(span));) span = span_skip(span, length);
    return span.length == 0;
}

bool span_is_unprintable(Span character) {
    const unsigned char *bytes = (const unsigned char *)character.at;
    if (character.length == 2) return bytes[0] == 0xc2 && bytes[1] < 0xa0;
    return character.length == 1 && bytes[0] != '\t' && (bytes[0] < ' ' || bytes[0] >= 0x7f);
}

bool span_to_int(Span text, int *number) {
    bool negative = text.length > 0 && *text.at == '-';
    if (negative || (text.length > 0 && *text.at == '+')) text = span_skip(text, 1);
    int value = 0;
    for (int i = 0; i < text.length; i++) {
        if (!is_digit(text.at[i])) return false;
        value = value >= INT_MAX / 10 ? INT_MAX : value * 10 + (text.at[i] - '0');
    }
    *number = negative ? -value : value;
    return text.length > 0;
}

#include "net/names.h"

#include <string.h>

// U+2028 to U+202E and U+2066 to U+2069: line separators, and bidirectional overrides and isolates.
static bool changes_layout(Span character) {
    const unsigned char *bytes = (const unsigned char *)character.at;
    if (character.length != 3 || bytes[0] != 0xe2) return false;
    return (bytes[1] == 0x80 && bytes[2] >= 0xa8 && bytes[2] <= 0xae) ||
           (bytes[1] == 0x81 && bytes[2] >= 0xa6 && bytes[2] <= 0xa9);
}

void name_clean(char *out, int size, Span text) {
    int length = 0;
    while (text.length > 0) {
        Span character = span_take_character(&text);
        if (is_blank(*character.at)) {
            if (length == 0) continue;
            character = span_of(" ");
        }
        if (span_is_unprintable(character) || changes_layout(character)) continue;
        if (length + character.length >= size) break;
        memcpy(out + length, character.at, (size_t)character.length);
        length += character.length;
    }
    while (length > 0 && out[length - 1] == ' ') length--;
    memset(out + length, 0, (size_t)(size - length));
}

#include "base/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void put(Json *json, Span text) {
    size_t needed = json->length + (size_t)text.length + 1;
    if (needed > json->capacity && !json->exhausted) {
        char *grown = realloc(json->text, needed * 2);
        json->exhausted = !grown;
        if (grown) json->text = grown, json->capacity = needed * 2;
    }
    if (json->exhausted) return;
    memcpy(json->text + json->length, text.at, (size_t)text.length);
    json->length += (size_t)text.length;
    json->text[json->length] = '\0';
}

static void put_quoted(Json *json, Span text) {
    put(json, span_of("\""));
    while (text.length > 0) {
        bool valid = span_character_length(text) > 0;
        Span character = span_take_character(&text);
        unsigned char first = (unsigned char)*character.at;
        char escape[8];
        if (first == '"' || first == '\\') put(json, span_of("\\"));
        // The last byte of a control character is its code point, for the two-byte C1 controls too.
        unsigned code = valid ? (unsigned char)span_end(character)[-1] : 0xfffdu;
        if (first == '\t' || span_is_unprintable(character))
            character = (Span){escape, snprintf(escape, sizeof escape, "\\u%04x", code)};
        put(json, character);
    }
    put(json, span_of("\""));
}

static void put_value(Json *json, const char *key, const char *text) {
    if (json->needs_comma) put(json, span_of(", "));
    if (key) {
        put_quoted(json, span_of(key));
        put(json, span_of(": "));
    }
    put(json, span_of(text));
    json->needs_comma = true;
}

static void open_bracket(Json *json, const char *key, bool array) {
    put_value(json, key, array ? "[" : "{");
    json->arrays = json->arrays << 1 | array;
    json->needs_comma = false;
}

void json_object(Json *json, const char *key) {
    open_bracket(json, key, false);
}

void json_array(Json *json, const char *key) {
    open_bracket(json, key, true);
}

void json_end(Json *json) {
    put(json, span_of(json->arrays & 1 ? "]" : "}"));
    json->arrays >>= 1;
    json->needs_comma = true;
}

void json_string(Json *json, const char *key, const char *text) {
    if (text)
        json_span(json, key, span_of(text));
    else
        json_null(json, key);
}

void json_span(Json *json, const char *key, Span text) {
    put_value(json, key, "");
    put_quoted(json, text);
}

void json_integer(Json *json, const char *key, int64_t value) {
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, value);
    put_value(json, key, text);
}

void json_number(Json *json, const char *key, double value) {
    char text[24];
    snprintf(text, sizeof text, "%.7g", value);
    put_value(json, key, isfinite(value) ? text : "null");
}

void json_bool(Json *json, const char *key, bool value) {
    put_value(json, key, value ? "true" : "false");
}

void json_null(Json *json, const char *key) {
    put_value(json, key, "null");
}

char *json_take(Json *json) {
    char *text = json->exhausted ? NULL : json->text;
    if (!text) free(json->text);
    *json = (Json){0};
    return text;
}

bool json_print(Json *json, FILE *out) {
    char *text = json_take(json);
    bool written = text && fprintf(out, "%s\n", text) >= 0;
    free(text);
    return written;
}

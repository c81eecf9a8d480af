// Writes JSON on one line, into memory. A zeroed Json is empty and ready. Each value takes its key, which is
// NULL in an array and at the top. Text is escaped, and bytes that are not UTF-8 become U+FFFD.
//
//     json_object(&json, NULL);
//     json_string(&json, "file", path);
//     json_end(&json);
#pragma once

#include "base/span.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    char *text;
    size_t length, capacity;
    uint64_t arrays; // a bit for each open bracket, the innermost lowest
    bool needs_comma, exhausted;
} Json;

void json_object(Json *json, const char *key);
void json_array(Json *json, const char *key);
// Closes the innermost object or array.
void json_end(Json *json);

// NULL gives null.
void json_string(Json *json, const char *key, const char *text);
void json_span(Json *json, const char *key, Span text);
void json_integer(Json *json, const char *key, int64_t value);
// Seven significant digits; null if it is not finite.
void json_number(Json *json, const char *key, double value);
void json_bool(Json *json, const char *key, bool value);
void json_null(Json *json, const char *key);

// These two leave `json` empty. The text is the caller's to free, and NULL if memory ran out.
char *json_take(Json *json);
// Writes it with a newline; false if memory ran out or the file refused.
bool json_print(Json *json, FILE *out);

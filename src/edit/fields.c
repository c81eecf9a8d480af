#include "edit/fields.h"

#include "edit/line_parts.h"
#include "map/syntax/value.h"

#include <string.h>

enum { FIELD_NAME_SIZE = 48 };

// Goes through the words of a value, and names each.
typedef struct {
    HeaderKey key;
    LineParts parts;
    Span rest;
    Span owner; // of a `frames=` here
    char name[FIELD_NAME_SIZE];
    Span word, value;
} FieldReader;

static FieldReader field_reader(HeaderKey key, Span value) {
    return (FieldReader){.key = key, .parts = line_parts_read(key, value), .rest = value};
}

static bool field_read(FieldReader *reader) {
    Span word = reader->word = reader->value = value_take(&reader->rest), name = option_name(word);
    LineParts parts = reader->parts;
    if (word.length == 0) return false;
    reader->owner = frames_owner(word, reader->owner);
    if (reader->key == HEADER_DEF && word.at < span_end(parts.kind)) {
        name = span_of(word.at == parts.kind.at ? "kind" : "variant");
    } else if (name.length > 0) {
        reader->value = span_skip(word, name.length + (name.length < word.length));
        const Word *option = word_find(OPTION_WORDS, name);
        if (option) name = span_of(option->name);
    } else {
        name = span_of("picture");
        if (reader->key != HEADER_DEF && word.at == parts.picture.at) {
            reader->word = reader->value = parts.picture;
            reader->rest = parts.options;
        }
    }
    Span owner = span_is(name, "frames") && reader->owner.length > 0 ? reader->owner : span_of("");
    snprintf(reader->name, sizeof reader->name, "%.*s%s%.*s", SPAN_ARGS(owner), owner.length ? "." : "",
             SPAN_ARGS(name));
    return true;
}

static Field copy_field(Arena *arena, const char *name, Span value) {
    return (Field){arena_printf(arena, "%s", name),
                   arena_printf(arena, "%.*s", SPAN_ARGS(value_unquote(value))), value};
}

Field *fields_read(HeaderKey key, Span value, Arena *arena, int *count) {
    Field *fields = NULL;
    *count = 0;
    if (key != HEADER_DEF && (fields = ARENA_GROW(arena, Field, fields, 0)))
        fields[(*count)++] = copy_field(arena, "text", value);
    for (FieldReader reader = field_reader(key, value); field_read(&reader); ++*count) {
        if (!(fields = ARENA_GROW(arena, Field, fields, *count))) break;
        fields[*count] = copy_field(arena, reader.name, reader.value);
    }
    if (!fields) *count = 0;
    return fields;
}

void field_write_text(const char *text, bool in_quotes, FILE *out) {
    char quote = strchr(text, '"') && !strchr(text, '\'') ? '\'' : '"';
    if (in_quotes) fputc(quote, out);
    for (; *text; text++)
        fputc(*text == '\r' || *text == '\n' ? ' ' : in_quotes && *text == quote ? '\'' : *text, out);
    if (in_quotes) fputc(quote, out);
}

static void write_field(HeaderKey key, Field field, FILE *out) {
    Span name = span_of(field.name), value = span_of(field.value);
    bool is_picture = span_is(name, "picture");
    if (!is_picture && !span_is(name, "kind") && !span_is(name, "variant"))
        fprintf(out, "%s%s", span_ends_with(name, ".frames") ? "frames" : field.name,
                value.length ? "=" : "");
    // The 42 subject wants no quotes after its keys, where a path may hold spaces without them.
    bool is_bare = is_picture && key < HEADER_MAIN_KEYS;
    bool breaks_word = span_find(value, " \t\r\n\"'") || span_ends_with(value, ",");
    field_write_text(field.value, breaks_word && !is_bare, out);
}

// A `frames=` must follow its picture, and the picture comes before the options.
static const char *place_for(HeaderKey key, Span value, Span name) {
    FieldReader reader = field_reader(key, value);
    const char *place = key == HEADER_DEF ? span_end(reader.parts.kind) : value.at;
    if (span_is(name, "variant") || span_is(name, "picture")) return place;
    const char *dot = span_find(name, ".");
    if (!dot && !span_is(name, "frames")) return span_end(value);
    Span owner = dot ? span_between(name.at, dot) : span_of("picture");
    while (field_read(&reader))
        if (span_is(owner, reader.name)) place = span_end(reader.word);
    return place;
}

// A further picture takes its `frames=` with it, or that would be about the picture before.
static bool goes_with(Field field, const char *name) {
    size_t length = strlen(field.name);
    return strncmp(name, field.name, length) == 0 && (!name[length] || (!field.value && name[length] == '.'));
}

void fields_set(HeaderKey key, Span value, Field field, FILE *out) {
    if (strcmp(field.name, "text") == 0) {
        Span text = span_of(field.value ? field.value : "");
        field_write_text(text.at, value_unquote(text).length < text.length, out);
        return;
    }
    const char *copied = value.at, *after_last = value.at;
    bool is_due = field.value;
    for (FieldReader reader = field_reader(key, value); field_read(&reader);
         after_last = span_end(reader.word)) {
        if (!goes_with(field, reader.name)) continue;
        fprintf(out, "%.*s", SPAN_ARGS(span_between(copied, is_due ? reader.word.at : after_last)));
        if (is_due) write_field(key, field, out);
        is_due = false;
        copied = span_end(reader.word);
    }
    if (is_due) {
        copied = place_for(key, value, span_of(field.name));
        fprintf(out, "%.*s%s", SPAN_ARGS(span_between(value.at, copied)), copied > value.at ? " " : "");
        write_field(key, field, out);
        if (copied == value.at && value.length > 0) fputc(' ', out);
    }
    fprintf(out, "%.*s", SPAN_ARGS(span_between(copied, span_end(value))));
}

// Splits a map into lines and tells what each is.
#include "map/syntax/source.h"

#include "base/numbers.h"
#include "files/path.h"
#include "map/syntax/value.h"

#include <ctype.h>
#include <string.h>

enum { KEY_LENGTH_LIMIT = 24, COLOR_LENGTH_LIMIT = 24 };

LineReader line_reader(Span text) {
    return (LineReader){.rest = span_skip_byte_order_mark(text)};
}

bool line_gives_symbol_a_picture(const Line *line) {
    Span rest = span_trim(line->text);
    span_take_character(&rest);
    return rest.length > 0 && is_blank(*rest.at) && path_is_image(value_unquote(value_take(&rest)));
}

bool line_is_bare_color(const Line *line) {
    Span text = span_trim(line->text);
    return text.length <= COLOR_LENGTH_LIMIT && !value_color(text).fault;
}

static bool is_identifier(Span word) {
    for (int i = 0; i < word.length; i++)
        if (!isalnum((unsigned char)word.at[i]) && word.at[i] != '_') return false;
    return word.length <= KEY_LENGTH_LIMIT && isalpha((unsigned char)*word.at);
}

// As in `1_INVENTORY K`. As a first row it would leak, at a start with no wall above it.
static bool is_numbered_key(Span text) {
    Span value = text, name = span_take_word(&value);
    return name.length > 2 && name.at[1] == '_' && is_identifier(span_skip(name, 2)) && value.length > 0 &&
           span_find(text, "NSEW");
}

static bool is_certainly_a_row(const Line *line) {
    Span text = span_trim(line->text);
    if (*text.at >= '1' && *text.at <= '9')
        return !line_gives_symbol_a_picture(line) && !line_is_bare_color(line) && !is_numbered_key(text);
    bool has_digit = false;
    for (int i = 0; i < text.length; i++) {
        char c = text.at[i];
        if (c == '0' || c == '1')
            has_digit = true;
        else if (!is_blank(c) && c != 'N' && c != 'S' && c != 'E' && c != 'W')
            return false;
    }
    return has_digit;
}

static bool is_capitals(Span word) {
    for (int i = 0; i < word.length; i++)
        if (islower((unsigned char)word.at[i])) return false;
    return true;
}

static bool resembles_color(Span value) {
    if (value.length == 0) return false;
    if (*value.at == '#') return value.length == 7;
    return (is_digit(*value.at) || *value.at == '+' || *value.at == '-') && span_find(value, ",");
}

static bool read_key(Line *line, bool in_grid) {
    const Word *key = word_find(HEADER_WORDS, line->name);
    // `D` and `S` are grid symbols too, as in `D 0 0 1`.
    bool is_symbol = key && line->name.length == 1 && (key->value == HEADER_DO || key->value == HEADER_S);
    if (!key || key->value >= HEADER_LEVELS ||
        (in_grid && is_symbol && line->value.length > 0 && !span_find(line->value, "./\\")))
        return false;
    line->key = (HeaderKey)key->value;
    return true;
}

// `F30,30,30` and `NO./a.xpm`, but not `FOO 1,2,3`, `F1 a.xpm` or `west.xpm`.
static bool read_key_without_space(Line *line, Span text) {
    for (int i = 0; i < HEADER_MAIN_KEYS; i++) {
        const Word *key = &HEADER_WORDS[i];
        Span name = {text.at, (int)strlen(key->name)};
        if (text.length <= name.length || !span_is(name, key->name)) continue;
        Span value = span_skip(text, name.length);
        unsigned char first = (unsigned char)*value.at;
        bool is_color = key->value >= HEADER_F && resembles_color(value) &&
                        (!is_identifier(line->name) ||
                         span_find((Span){line->value.at, int_min(line->value.length, 1)}, ","));
        bool is_path = value_is_path(value) && !is_identifier(line->name) &&
                       (!isalpha(first) || (is_capitals(name) && islower(first)));
        if (!is_color && !is_path) continue;
        line->key = (HeaderKey)key->value;
        line->name = name;
        line->value = value;
        return true;
    }
    return false;
}

// In the grid, where nearly anything is a row, only a path or a colour makes a word a key.
static bool is_unknown_key(const Line *line, bool in_grid) {
    if (line_gives_symbol_a_picture(line)) return true;
    Span name = {line->name.at, line->name.length - span_ends_with(line->name, ":")};
    if (!is_identifier(name) || line->value.length == 0) return false;
    return value_is_path(line->value) || resembles_color(line->value) ||
           (!in_grid && is_capitals(line->name));
}

static bool read_heading(Line *line) {
    const Word *key = line->value.length == 0 ? word_find(HEADER_WORDS, line->name) : NULL;
    if (!key || key->value < HEADER_LEVELS) return false;
    line->key = (HeaderKey)key->value;
    return true;
}

static LineKind classify(const LineReader *reader, Line *line) {
    Span text = span_trim(line->text);
    if (text.length == 0) return LINE_BLANK;
    if (reader->after_map) return LINE_ROW;
    if (*text.at == '#' || *text.at == ';' || *text.at == '/') return LINE_COMMENT;
    if (is_certainly_a_row(line)) return LINE_ROW;
    if (span_is(text, "MAP")) return LINE_MAP;
    line->value = text;
    line->name = span_take_word(&line->value);
    // Layers stand above the grid, where their lines could mean nothing else.
    if (!reader->in_grid && reader->after_heading && *text.at == '|') return LINE_LAYER_ROW;
    if (!reader->in_grid && read_heading(line)) return LINE_LAYER;
    if (read_key(line, reader->in_grid) || read_key_without_space(line, text)) return LINE_KEY;
    if (is_unknown_key(line, reader->in_grid)) return LINE_UNKNOWN_KEY;
    return reader->in_grid ? LINE_ROW : LINE_JUNK;
}

bool line_read(LineReader *reader, Line *line) {
    if (reader->rest.length == 0) return false;
    *line = (Line){.number = ++reader->number, .text = span_take_line(&reader->rest)};
    line->ending = span_between(span_end(line->text), reader->rest.at);
    line->kind = classify(reader, line);
    reader->in_grid |= line->kind == LINE_ROW;
    reader->after_heading |= line->kind == LINE_LAYER;
    reader->after_map |= line->kind == LINE_MAP;
    return true;
}

bool header_line_read(LineReader *reader, Origin origin, Line *line) {
    reader->in_grid = reader->after_map = false;
    if (!line_read(reader, line)) return false;
    line->origin = origin;
    return true;
}

bool line_is_explained(ExplainedLines explained, const Line *line) {
    for (int i = 0; i < explained.count; i++)
        if (explained.numbers[i] == line->number) return line->origin == ORIGIN_MAP;
    return false;
}

Span legend_symbol(const Line *line) {
    Span rest = line->value;
    return span_take_word(&rest);
}

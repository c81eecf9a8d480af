#include "map/syntax/source.h"

#include "base/edit_distance.h"
#include "base/numbers.h"
#include "files/path.h"
#include "map/reader/manifest.h"
#include "map/syntax/diagnostic_kinds.h"
#include "map/syntax/value.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

static TextLocation whole_line(const Line *line) {
    return line_location(line, span_trim(line->text));
}

static void read_newline(Source *source, Diagnostics *diagnostics) {
    const char *end = span_find(source->text, "\n\r");
    if (!end || *end == '\n') return;
    source->newline = end + 1 < span_end(source->text) && end[1] == '\n' ? "\r\n" : "\r";
    diagnose(diagnostics, &CRLF, (TextLocation){0},
             "the lines end in %s, which many students' programs refuse; save the file with LF",
             source->newline[1] ? "CRLF" : "CR");
}

static void check_key_spelling(const Line *line, Diagnostics *diagnostics) {
    const char *name = word_find(HEADER_WORDS, line->name)->name;
    TextLocation place = line_location(line, line->name);
    if (line->key >= HEADER_MAIN_KEYS)
        diagnose(diagnostics, &EXTRA_KEY, place,
                 "the 42 subject has no key `%s`, only `NO`, `SO`, `WE`, `EA`, `F` and `C`", name);
    else if (!span_equal(line->name, span_of(name)))
        diagnose(diagnostics, &KEY_SPELLING, place, "the 42 subject spells this key in capitals: `%s`", name);
    else if (line->value.length > 0 && line->value.at == span_end(line->name))
        diagnose(diagnostics, &KEY_SPELLING, place, "the 42 subject wants a space after `%s`", name);
}

// A file may hold millions of legend lines, so this compares in place.
static bool defines(const Line *line, Span symbol) {
    Span value = line->value;
    int same = 0;
    while (same < symbol.length && same < value.length && value.at[same] == symbol.at[same]) same++;
    return same == symbol.length;
}

static void add_legend_line(Source *source, const Line *line, Diagnostics *diagnostics) {
    Span symbol = legend_symbol(line);
    if (span_character_length(symbol) != symbol.length) {
        diagnose(diagnostics, &BAD_VALUE, line_location(line, symbol),
                 "a symbol is one character of UTF-8, so this line is skipped; write it like `DEF a wall "
                 "brick.xpm`");
        return;
    }
    int i = 0;
    while (i < source->legend_count && !defines(&source->legend[i], symbol)) i++;
    if (i == MAP_LEGEND_LIMIT) {
        diagnose(diagnostics, &PAST_LIMIT, whole_line(line),
                 "the legend is too long; the limit is %d symbols", MAP_LEGEND_LIMIT);
        return;
    }
    if (i < source->legend_count)
        diagnose(
            diagnostics, &REPEATED_KEY, line_location(line, symbol),
            "`%.*s` is defined on line %d and again on line %d; the last one counts, so remove the other",
            QUOTED(symbol), source->legend[i].number, line->number);
    source->legend[i] = *line;
    source->legend_count = int_max(source->legend_count, i + 1);
}

static const char *expected_value(const Line *line) {
    if (line->key == HEADER_F || line->key == HEADER_C) return "a colour such as `220,100,0`";
    const char *takes = word_find(HEADER_WORDS, line->name)->takes;
    return strcmp(takes, "PICTURE") == 0 ? "the path of an image" : takes;
}

void report_empty_key(const Line *line, const char *takes, Diagnostics *diagnostics) {
    diagnose(diagnostics, &EMPTY_KEY, line_location(line, line->name),
             "`%.*s` has no value, so it counts as missing; it must be followed by %s", QUOTED(line->name),
             takes);
}

void report_repeated_key(const Line *earlier, const Line *line, Diagnostics *diagnostics) {
    diagnose(diagnostics, &REPEATED_KEY, line_location(line, line->name),
             "`%.*s` is on line %d and again on line %d; the last one counts, so remove the other",
             QUOTED(line->name), earlier->number, line->number);
}

static void add_key(Source *source, const Line *line, Diagnostics *diagnostics) {
    TextLocation place = line_location(line, line->name);
    if (line->kind == LINE_KEY && line->value.length == 0) {
        report_empty_key(line, expected_value(line), diagnostics);
        return;
    }
    check_key_spelling(line, diagnostics);
    if (line->key == HEADER_DEF)
        add_legend_line(source, line, diagnostics);
    else if (source->keys[line->key].number && line_is_explained(source->explained, line))
        diagnose(diagnostics, &EXTRA_KEY, place, "the 42 subject allows `%.*s` only once",
                 QUOTED(line->name));
    else if (source->keys[line->key].number)
        report_repeated_key(&source->keys[line->key], line, diagnostics);
    source->keys[line->key] = *line;
}

// Short keys are all one edit apart, so only one that the map lacks is worth suggesting.
static const Word *suggest_key(const Source *source, Span name) {
    static const Word SPELT_OUT[] = {
        {.name = "NORTH", .value = HEADER_NO}, {.name = "SOUTH", .value = HEADER_SO},
        {.name = "WEST", .value = HEADER_WE},  {.name = "EAST", .value = HEADER_EA},
        {.name = "FLOOR", .value = HEADER_F},  {.name = "CEILING", .value = HEADER_C},
        {.name = "DOOR", .value = HEADER_DO},  {0},
    };
    const Word *long_form = word_nearest(SPELT_OUT, name), *best = NULL;
    if (long_form) return word_find(HEADER_WORDS, span_of(word_name(HEADER_WORDS, long_form->value)));
    for (int i = HEADER_MAIN_KEYS - 1; i >= 0; i--) {
        const Word *key = &HEADER_WORDS[i];
        if (source->keys[key->value].number || edit_distance(name, span_of(key->name)) > 1) continue;
        if (!best || toupper((unsigned char)*name.at) == *key->name) best = key;
    }
    if (best) return best;
    best = word_nearest(HEADER_WORDS, name);
    return best && strlen(best->name) > 2 && best->value < HEADER_LEVELS ? best : NULL;
}

// Whether a line that is skipped may have been meant as the first row.
static bool may_start_grid(const Line *line, LineReader rest) {
    Line next;
    return !rest.in_grid && !value_is_path(line->text) && line_read(&rest, &next) && next.kind == LINE_ROW;
}

static const char START_WITH_MAP[] = "if the grid starts here, put a line `MAP` above it";

static void report_unknown_key(const Source *source, const Line *line, LineReader rest,
                               Diagnostics *diagnostics) {
    if (diagnostics_fold(diagnostics, &UNKNOWN_KEY)) return;
    const Word *suggestion = line->origin == ORIGIN_GAME ? word_nearest(GAME_WORDS, line->name) : NULL;
    if (!suggestion) suggestion = suggest_key(source, line->name);
    // Any one character is one edit away from `F` and `C`.
    bool is_legend = line_gives_symbol_a_picture(line) &&
                     !(suggestion && *suggestion->name == toupper((unsigned char)*line->name.at));
    char hint[128] = "";
    if (game_word_of(line))
        snprintf(hint, sizeof hint, "it belongs in `" GAME_FILE "`");
    else if (is_legend)
        snprintf(hint, sizeof hint,
                 "to give a symbol a picture, write `DEF %.*s wall PATH` or `DEF %.*s decor PATH`",
                 SPAN_ARGS(line->name), SPAN_ARGS(line->name));
    else if (suggestion)
        snprintf(hint, sizeof hint, "did you mean `%s`?", suggestion->name);
    else if (may_start_grid(line, rest))
        snprintf(hint, sizeof hint, "%s", START_WITH_MAP);
    diagnose(diagnostics, &UNKNOWN_KEY, line_location(line, line->name),
             "the key `%.*s` is unknown, so this line is skipped%s%s", QUOTED(line->name), *hint ? "; " : "",
             hint);
}

static const char *hint_for_junk(const Line *line, LineReader rest) {
    if (*span_trim(line->text).at == '|' && !may_start_grid(line, rest))
        return "rows of heights need a line `LEVELS` or `ROOFS` above them";
    if (rest.after_heading) return "a row of heights starts with `|`";
    if (line_is_bare_color(line)) return "a colour needs `F` or `C` before it";
    if (path_is_image(span_trim(line->text))) return "a path needs a key before it, such as `NO`";
    return may_start_grid(line, rest) ? START_WITH_MAP : "a comment starts with `#`";
}

static void report_junk(const Line *line, LineReader rest, Diagnostics *diagnostics) {
    if (!diagnostics_fold(diagnostics, &UNKNOWN_LINE))
        diagnose(diagnostics, &UNKNOWN_LINE, whole_line(line),
                 "this line is neither a key nor a row, so it is skipped; %s", hint_for_junk(line, rest));
}

// The first pass: what each key is, and how many rows there are.
static void collect_keys(Source *source, Diagnostics *diagnostics) {
    LineReader reader = line_reader(source->text);
    LayerRows *layer = source->layers;
    for (Line line; line_read(&reader, &line);) {
        if (line.kind == LINE_KEY || line.kind == LINE_LAYER) add_key(source, &line, diagnostics);
        if (line.kind == LINE_LAYER) {
            layer = &source->layers[line.key - HEADER_LEVELS];
            *layer = (LayerRows){.reader = reader};
        }
        layer->count += line.kind == LINE_LAYER_ROW;
        if (line.kind == LINE_MAP) source->map_line = line;
        if (line.kind == LINE_ROW && ++source->row_count == MAP_SIDE_LIMIT + 1) {
            diagnose(diagnostics, &PAST_LIMIT, whole_line(&line),
                     "the grid has too many rows; the limit is %d", MAP_SIDE_LIMIT);
            return;
        }
    }
}

// The first of these bytes that no double quotes enclose, or NULL.
static const char *find_unquoted(Span text, const char *bytes) {
    if (!span_find(text, (char[]){*bytes, 0})) return NULL;
    bool is_quoted = false;
    for (int i = 0; i < text.length; i++) {
        is_quoted ^= text.at[i] == '"';
        if (!is_quoted && text.at[i] == *bytes && span_has_at(text, i, bytes)) return text.at + i;
    }
    return NULL;
}

// Text from a web page or a word processor has these, and no other message about the line would make sense.
static void check_typography(const Line *line, Diagnostics *diagnostics) {
    if (line->kind == LINE_COMMENT || (line->kind == LINE_KEY && key_takes_prose(line->key))) return;
    const char *space = find_unquoted(line->text, "\u00a0");
    const char *quote = line->kind == LINE_KEY ? find_unquoted(line->text, "=\u201c") : NULL;
    if (space)
        diagnose(diagnostics, &NO_BREAK_SPACE, line_location(line, (Span){space, 2}),
                 "this is a no-break space, which does not count as a space; type a plain one");
    if (quote)
        diagnose(diagnostics, &BAD_VALUE, line_location(line, (Span){quote + 1, 3}),
                 "this is a curly quote, which does not count as a quote; type a plain `\"` at each end");
}

// A path has a warning of its own for words that follow it.
static void check_late_comment(const Line *line, Diagnostics *diagnostics) {
    bool is_color = line->kind == LINE_KEY && (line->key == HEADER_F || line->key == HEADER_C);
    if (line->kind != LINE_ROW && !is_color) return;
    Span text = span_trim(line->text);
    const char *mark = span_find(text, "#/");
    if (!mark || mark == text.at || !is_blank(mark[-1])) return;
    Span comment = span_between(mark, span_end(text)), words = comment, opener = span_take_word(&words);
    // `1 # 1` is a row with separating spaces.
    bool has_word = words.length > 1 && isalpha((unsigned char)words.at[0]) && !is_blank(words.at[1]);
    if (has_word && (span_is(opener, "#") || span_is(opener, "//")))
        diagnose(diagnostics, &LATE_COMMENT, line_location(line, comment),
                 "this is read as part of the %s; a comment needs a line of its own",
                 is_color ? "value" : "row");
}

static void check_late_layer(const Line *row, Diagnostics *diagnostics) {
    Span text = span_trim(row->text);
    const Word *key = word_find(HEADER_WORDS, text);
    if (key && key->value >= HEADER_LEVELS)
        diagnose(diagnostics, &LATE_HEADER, whole_line(row),
                 "here `%s` is read as a row of the grid; move it and its rows above the grid and any `MAP`",
                 key->name);
}

// A row can start with `F`, `C` or `R` and a space.
static bool may_be_row(const Line *line) {
    return line->name.length == 1 && !span_find(line->value, ",.");
}

// The second pass: the rows, and the lines that are out of place. Returns whether any line is skipped that
// could have been a row.
static bool collect_rows(Source *source, Diagnostics *diagnostics) {
    LineReader reader = line_reader(source->text);
    int rows = 0;
    bool has_skipped = false;
    for (Line line; line_read(&reader, &line);) {
        check_typography(&line, diagnostics);
        if (!reader.after_map) check_late_comment(&line, diagnostics);
        has_skipped |= line.kind == LINE_JUNK || line.kind == LINE_COMMENT;
        if (line.kind != LINE_KEY && line_is_explained(source->explained, &line)) {
            diagnose(diagnostics, &EXTRA_KEY, whole_line(&line),
                     "the 42 subject has no keys but `NO`, `SO`, `WE`, `EA`, `F` and `C`");
            continue;
        }
        switch (line.kind) {
        case LINE_ROW:
            check_late_layer(&line, diagnostics);
            source->rows[rows++] = line;
            break;
        case LINE_LAYER:
        case LINE_LAYER_ROW: break;
        case LINE_JUNK: report_junk(&line, reader, diagnostics); break;
        case LINE_UNKNOWN_KEY: report_unknown_key(source, &line, reader, diagnostics); break;
        case LINE_COMMENT:
            diagnose(diagnostics, &COMMENT, whole_line(&line), "the 42 subject allows no comments");
            break;
        case LINE_MAP:
            diagnose(diagnostics, &EXTRA_KEY, whole_line(&line), "the 42 subject has no `MAP` line");
            break;
        case LINE_BLANK:
            if (rows > 0 && rows < source->row_count)
                diagnose(diagnostics, &BLANK_ROW, (TextLocation){.line = line.number},
                         "a blank line inside the grid is skipped; remove it");
            break;
        case LINE_KEY:
            if (rows > 0)
                diagnose(diagnostics, &LATE_HEADER, line_location(&line, line.name),
                         "`%.*s` comes after the start of the grid on line %d; move it above%s",
                         QUOTED(line.name), source->rows[0].number,
                         may_be_row(&line) ? ", or if this is a row, put a line `MAP` above the grid" : "");
            break;
        }
    }
    return has_skipped;
}

// How many symbols the row has if exactly one space stands between them; else 0.
static int count_separated(Span text) {
    for (int count = 1;; count++) {
        if (is_blank(*span_take_character(&text).at)) return 0;
        if (text.length == 0) return count;
        if (*span_take_character(&text).at != ' ') return 0;
    }
}

static void detect_separation(Source *source) {
    int longest = 0;
    for (int y = 0; y < source->row_count; y++) {
        int count = count_separated(span_trim(source->rows[y].text));
        if (count == 0) return;
        longest = int_max(longest, count);
    }
    if (longest == 1) return;
    int indent = INT_MAX;
    for (int y = 0; y < source->row_count; y++) {
        RowReader reader = row_reader(source, y);
        row_read(&reader);
        indent = int_min(indent, reader.x);
    }
    source->separated = true;
    source->indent = indent;
}

static void check_grid_spelling(Source *source, Diagnostics *diagnostics) {
    for (int y = 0; y < source->row_count && !source->has_tabs; y++) {
        const Line *row = &source->rows[y];
        const char *tab = span_find(span_between(row->text.at, span_end(span_trim(row->text))), "\t");
        source->has_tabs = tab != NULL;
        if (tab)
            diagnose(diagnostics, &GRID_SPELLING, line_location(row, (Span){tab, 1}),
                     "the 42 subject allows no tabs in the grid; use spaces");
    }
    detect_separation(source);
    if (source->separated)
        diagnose(diagnostics, &GRID_SPELLING, whole_line(&source->rows[0]),
                 "the 42 subject has no spaces between cells; remove them");
}

bool source_is_text(Span text, Diagnostics *diagnostics) {
    const char *nul = text.length ? memchr(text.at, '\0', (size_t)text.length) : NULL;
    if (nul) {
        LineReader reader = line_reader(span_between(text.at, nul + 1));
        for (Line line; line_read(&reader, &line);) continue;
        diagnose(diagnostics, &NOT_TEXT, (TextLocation){.line = reader.number},
                 "the file holds a NUL byte, so it is not UTF-8 text; save it as UTF-8");
    }
    return !nul;
}

static void begin(Source *source, Span text) {
    memset(source, 0, sizeof *source);
    source->text = text;
    source->newline = "\n";
    source->tab_stop = 4;
}

void source_read_header(Source *source, Span text, Origin origin, Diagnostics *diagnostics) {
    begin(source, text);

    read_newline(source, diagnostics);
    LineReader reader = line_reader(text);
    Span comment = {0};
    for (Line line; header_line_read(&reader, origin, &line);) {
        line.comment = comment;
        comment = line.kind == LINE_COMMENT ? span_trim(span_skip(span_trim(line.text), 1)) : (Span){0};
        const Word *game_word = game_word_of(&line);
        if (game_word && (game_word->value == GAME_ABOUT || game_word->value == GAME_CREDITS))
            continue; // prose
        check_typography(&line, diagnostics);
        if (game_word) continue; // manifest.c reads it
        if (line.kind == LINE_KEY)
            add_key(source, &line, diagnostics);
        else if (line.kind == LINE_UNKNOWN_KEY)
            report_unknown_key(source, &line, line_reader(span_of("")), diagnostics);
        else if (line.kind != LINE_BLANK && line.kind != LINE_COMMENT)
            diagnose(diagnostics, &UNKNOWN_LINE, whole_line(&line),
                     "this line is no key, so it is skipped; a grid belongs in a map, and a comment starts "
                     "with `#`");
    }
}

bool source_read(Source *source, Span text, ExplainedLines explained, Arena *arena,
                 Diagnostics *diagnostics) {
    begin(source, text);
    source->explained = explained;
    if (text.length == 0)
        diagnose(diagnostics, &NO_GRID, (TextLocation){0}, "the file is empty, so there is no grid");
    if (text.length == 0 || !source_is_text(text, diagnostics)) return false;
    if (span_skip_byte_order_mark(text).at != text.at)
        diagnose(diagnostics, &BYTE_ORDER_MARK, (TextLocation){0},
                 "the file starts with a byte order mark, which many students' programs refuse; save it "
                 "without one");
    read_newline(source, diagnostics);
    collect_keys(source, diagnostics);
    if (source->row_count <= MAP_SIDE_LIMIT) source->rows = ARENA_NEW(arena, Line, source->row_count + 1);
    if (!source->rows) {
        source->row_count = 0;
        return false;
    }
    bool has_skipped = collect_rows(source, diagnostics);
    if (source->row_count == 0) {
        diagnose(diagnostics, &NO_GRID, (TextLocation){0},
                 "there is no grid; after the keys, add rows such as `111`, `1N1` and `111`%s",
                 has_skipped ? ". Rows that start with other symbols need a line `MAP` above them" : "");
        return false;
    }
    check_grid_spelling(source, diagnostics);
    return true;
}

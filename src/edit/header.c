#include "edit/header.h"

#include "edit/answers.h"

static void copy(const char *from, const char *to, FILE *out) {
    fwrite(from, 1, (size_t)(to - from), out);
}

Span header_newline(Span text) {
    Span rest = text, first = span_take_line(&rest), ending = span_between(span_end(first), rest.at);
    return ending.length > 0 ? ending : span_of("\n");
}

typedef struct {
    Span text;
    Origin origin;
    Span key, symbol;
    const Word *word; // NULL for a key that only game.cubcast has
} LineSearch;

static bool next_line(const LineSearch *search, LineReader *reader, Line *line) {
    return search->origin == ORIGIN_MAP ? line_read(reader, line)
                                        : header_line_read(reader, search->origin, line);
}

static bool is_wanted(const LineSearch *search, const Line *line) {
    if (!search->word)
        return line->name.length > 0 && game_word_of(line) == word_find(GAME_WORDS, search->key);
    return line->kind == LINE_KEY && (int)line->key == search->word->value &&
           (search->symbol.length == 0 || span_equal(legend_symbol(line), search->symbol));
}

// Every such line goes, or an earlier one would take over. So does the comment that marks it as an answer.
static void remove_lines(const LineSearch *search, FILE *out) {
    const char *copied = search->text.at;
    LineReader reader = line_reader(search->text);
    for (Line line, above = {0}; next_line(search, &reader, &line); above = line) {
        if (!is_wanted(search, &line)) continue;
        copy(copied, line_marks_answer(&above) ? above.text.at : line.text.at, out);
        copied = reader.rest.at;
    }
    copy(copied, span_end(search->text), out);
}

// After the last key, but before the legend unless it belongs there.
static void add_line(const LineSearch *search, const char *value, FILE *out) {
    LineReader reader = line_reader(search->text);
    const char *position = reader.rest.at;
    bool follows = false;
    for (Line line; next_line(search, &reader, &line) && line.kind != LINE_ROW && line.kind != LINE_MAP;) {
        bool is_key = line.kind == LINE_KEY ? line.key != HEADER_DEF || search->symbol.length > 0
                                            : search->origin == ORIGIN_GAME && game_word_of(&line);
        if (is_key) position = span_end(line.text), follows = true;
    }
    Span newline = header_newline(search->text);
    copy(search->text.at, position, out);
    fprintf(out, "%.*s%.*s %.*s%s%s%.*s", follows ? newline.length : 0, newline.at, SPAN_ARGS(search->key),
            SPAN_ARGS(search->symbol), search->symbol.length ? " " : "", value, follows ? 0 : newline.length,
            newline.at);
    copy(position, span_end(search->text), out);
}

void header_set_line(Span text, Origin origin, const char *name, const char *value, FILE *out) {
    Span rest = span_of(name), key = span_take_word(&rest);
    LineSearch search = {text, origin, key, span_take_word(&rest), word_find(HEADER_WORDS, key)};
    Line last = {0};
    LineReader reader = line_reader(text);
    for (Line line; *value && next_line(&search, &reader, &line);)
        if (is_wanted(&search, &line) && line.value.length > 0) last = line;
    if (!*value) {
        remove_lines(&search, out);
    } else if (!last.number) {
        add_line(&search, value, out);
    } else {
        Span old = span_trim(span_skip(last.value, search.symbol.length));
        copy(text.at, old.at, out);
        fprintf(out, "%s%s", is_blank(old.at[-1]) ? "" : " ", value);
        copy(span_end(old), span_end(text), out);
    }
}

// The uses are not in the text's order. Gives -1 past the last.
static int first_use_from(const LoadedMap *loaded, const char *position) {
    int first = -1;
    for (int i = 0; i < loaded->use_count; i++) {
        const char *at = loaded->uses[i].written.at;
        if (loaded->uses[i].origin == ORIGIN_MAP && at >= position &&
            (first < 0 || at < loaded->uses[first].written.at))
            first = i;
    }
    return first;
}

void header_relink(const LoadedMap *loaded, const Span *paths, FILE *out) {
    const char *copied = loaded->source.text.at;
    for (int i; (i = first_use_from(loaded, copied)) >= 0;) {
        Span written = loaded->uses[i].written, path = paths[i].length ? paths[i] : written;
        copy(copied, written.at, out);
        copy(path.at, span_end(path), out);
        copied = span_end(written);
    }
    copy(copied, span_end(loaded->source.text), out);
}

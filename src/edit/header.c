#include "edit/header.h"

static void copy(const char *from, const char *to, FILE *out) {
    fwrite(from, 1, (size_t)(to - from), out);
}

static bool is_about(const Line *line, HeaderKey key, Span subject) {
    return line->kind == LINE_KEY && line->key == key &&
           (subject.length == 0 || span_equal(legend_symbol(line), subject));
}

// Every such line goes, or an earlier one would take over.
static void remove_lines(const Source *source, HeaderKey key, Span subject, FILE *out) {
    const char *copied = source->text.at;
    LineReader reader = line_reader(source->text);
    for (Line line; line_read(&reader, &line);) {
        if (!is_about(&line, key, subject)) continue;
        copy(copied, line.text.at, out);
        copied = reader.rest.at;
    }
    copy(copied, span_end(source->text), out);
}

// Legend lines come last.
static void add_line(const Source *source, HeaderKey key, Span subject, const char *value, FILE *out) {
    LineReader reader = line_reader(source->text);
    const char *position = reader.rest.at;
    bool follows = false;
    for (Line line; line_read(&reader, &line) && line.kind != LINE_ROW && line.kind != LINE_MAP;) {
        if (line.kind != LINE_KEY || (line.key == HEADER_DEF && key != HEADER_DEF)) continue;
        position = span_end(line.text);
        follows = true;
    }
    copy(source->text.at, position, out);
    fprintf(out, "%s%s %.*s%s%s%s", follows ? source->newline : "", word_name(HEADER_WORDS, (int)key),
            SPAN_ARGS(subject), subject.length ? " " : "", value, follows ? "" : source->newline);
    copy(position, span_end(source->text), out);
}

static const Line *line_that_counts(const Source *source, HeaderKey key, Span subject) {
    for (const Line *line = source->legend; line < source->legend + source->legend_count; line++)
        if (is_about(line, key, subject)) return line;
    return key != HEADER_DEF && source->keys[key].number ? &source->keys[key] : NULL;
}

void header_set_line(const Source *source, HeaderKey key, Span subject, const char *value, FILE *out) {
    const Line *line = line_that_counts(source, key, subject);
    if (!*value) {
        remove_lines(source, key, subject, out);
    } else if (!line) {
        add_line(source, key, subject, value, out);
    } else {
        Span old = span_trim(span_skip(line->value, subject.length));
        copy(source->text.at, old.at, out);
        fprintf(out, "%s%s", is_blank(old.at[-1]) ? "" : " ", value);
        copy(span_end(old), span_end(source->text), out);
    }
}

void header_set(const Source *source, HeaderKey key, const char *value, FILE *out) {
    header_set_line(source, key, span_of(""), value, out);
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

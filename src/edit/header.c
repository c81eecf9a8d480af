#include "edit/header.h"

static void copy(const char *from, const char *to, FILE *out) {
    fwrite(from, 1, (size_t)(to - from), out);
}

// Every line of the key goes, or an earlier one would take over.
static void remove_key(const Source *source, HeaderKey key, FILE *out) {
    const char *copied = source->text.at;
    LineReader reader = line_reader(source->text);
    for (Line line; line_read(&reader, &line);) {
        if (line.kind != LINE_KEY || line.key != key) continue;
        copy(copied, line.text.at, out);
        copied = reader.rest.at;
    }
    copy(copied, span_end(source->text), out);
}

static void add_key(const Source *source, HeaderKey key, const char *value, FILE *out) {
    LineReader reader = line_reader(source->text);
    const char *position = reader.rest.at;
    bool follows = false;
    for (Line line; line_read(&reader, &line) && line.kind != LINE_ROW && line.kind != LINE_MAP;) {
        if (line.kind != LINE_KEY || line.key == HEADER_DEF) continue;
        position = span_end(line.text);
        follows = true;
    }
    copy(source->text.at, position, out);
    fprintf(out, "%s%s %s%s", follows ? source->newline : "", word_name(HEADER_WORDS, (int)key), value,
            follows ? "" : source->newline);
    copy(position, span_end(source->text), out);
}

void header_set(const Source *source, HeaderKey key, const char *value, FILE *out) {
    const Line *line = &source->keys[key];
    if (!*value) {
        remove_key(source, key, out);
    } else if (!line->number) {
        add_key(source, key, value, out);
    } else {
        copy(source->text.at, line->value.at, out);
        fprintf(out, "%s%s", line->value.at == span_end(line->name) ? " " : "", value);
        copy(span_end(line->value), span_end(source->text), out);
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

#include "edit/level_list.h"

#include "edit/fields.h"
#include "edit/header.h"

#include <string.h>

static bool lists_level(const Line *line) {
    const Word *key = game_word_of(line);
    return key && key->value == GAME_LEVEL;
}

static void write_level(Span text, ListedLevel level, FILE *out) {
    if (level.line) {
        Span rest = span_skip_byte_order_mark(text), line = rest;
        for (int number = 0; number < level.line; number++) line = span_take_line(&rest);
        fprintf(out, "%.*s", SPAN_ARGS(line));
        return;
    }
    fputs("LEVEL ", out);
    field_write_text(level.path, strpbrk(level.path, " \t\"'"), out);
    if (level.secret) fputs(" secret", out);
    if (!*level.story) return;
    fputs(" story=", out);
    field_write_text(level.story, true, out);
}

void level_list_set(Span text, const ListedLevel *levels, int count, FILE *out) {
    Span newline = header_newline(text);
    const char *copied = text.at;
    int written = 0;
    bool is_in_line = false;
    LineReader reader = line_reader(text);
    for (Line line; header_line_read(&reader, ORIGIN_GAME, &line);) {
        if (!lists_level(&line)) continue;
        fprintf(out, "%.*s", SPAN_ARGS(span_between(copied, line.text.at)));
        is_in_line = written < count;
        if (is_in_line) write_level(text, levels[written++], out);
        copied = is_in_line ? span_end(line.text) : reader.rest.at;
    }
    // Further levels follow the last, and a new list goes at the end.
    bool is_new = !is_in_line && written < count;
    if (is_new) {
        fprintf(out, "%.*s", SPAN_ARGS(text));
        copied = span_end(text);
        is_in_line = text.length > 0 && !strchr("\r\n", copied[-1]);
    }
    for (; written < count; is_in_line = true) {
        if (is_in_line) fprintf(out, "%.*s", SPAN_ARGS(newline));
        write_level(text, levels[written++], out);
    }
    fprintf(out, "%.*s", SPAN_ARGS(is_new ? newline : span_between(copied, span_end(text))));
}

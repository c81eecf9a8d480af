#include "edit/answers.h"

#define ANSWER_COMMENT "chosen in Your game's art"

bool line_is_answer(const Line *line) {
    return line->origin == ORIGIN_GAME && span_is(line->comment, ANSWER_COMMENT);
}

bool line_marks_answer(const Line *line) {
    return span_is(span_trim(line->text), "# " ANSWER_COMMENT);
}

static void write_answer(HeaderKey key, Span symbol, const char *value, Span newline, FILE *out) {
    fprintf(out, "# " ANSWER_COMMENT "%.*s%s %.*s%s%s", SPAN_ARGS(newline), word_name(HEADER_WORDS, (int)key),
            SPAN_ARGS(symbol), symbol.length ? " " : "", value);
}

void answer_set(Span text, HeaderKey key, Span symbol, const char *value, FILE *out) {
    const char *copied = text.at;
    Span newline = span_of("\n");
    Line above = {0};
    LineReader reader = line_reader(text);
    for (Line line; line_read(&reader, &line); above = line, reader.in_grid = reader.after_map = false) {
        if (line.number == 1 && line.ending.length > 0) newline = line.ending;
        if (line.kind != LINE_KEY || line.key != key) continue;
        if (key == HEADER_DEF && !span_equal(legend_symbol(&line), symbol)) continue;
        const char *start = line_marks_answer(&above) ? above.text.at : line.text.at;
        fwrite(copied, 1, (size_t)(start - copied), out);
        copied = *value ? span_end(line.text) : reader.rest.at;
        if (*value) write_answer(key, symbol, value, newline, out);
        value = ""; // a repeat of the line would win over the answer, so it goes
    }
    fwrite(copied, 1, (size_t)(span_end(text) - copied), out);
    if (!*value) return;
    if (above.text.length > 0 && above.ending.length == 0) fprintf(out, "%.*s", SPAN_ARGS(newline));
    write_answer(key, symbol, value, newline, out);
    fprintf(out, "%.*s", SPAN_ARGS(newline));
}

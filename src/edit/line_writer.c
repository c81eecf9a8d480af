#include "edit/line_writer.h"

#include <stdlib.h>

static void put(LineWriter *writer, Span text) {
    fwrite(text.at, 1, (size_t)text.length, writer->out);
}

bool line_writer_open(LineWriter *writer, const Source *source) {
    *writer = (LineWriter){.source = source};
    writer->out = open_memstream(&writer->text, &writer->length);
    if (writer->out) put(writer, span_between(source->text.at, span_skip_byte_order_mark(source->text).at));
    return writer->out;
}

char *line_writer_close(LineWriter *writer) {
    bool whole = !ferror(writer->out);
    if (fclose(writer->out) == 0 && whole) return writer->text;
    free(writer->text);
    return NULL;
}

void line_writer_end(LineWriter *writer, Span ending) {
    put(writer, ending);
    writer->line_open = ending.length == 0;
}

void line_writer_begin(LineWriter *writer) {
    if (writer->line_open) line_writer_end(writer, span_of(writer->source->newline));
}

void line_writer_copy(LineWriter *writer, const Line *line) {
    line_writer_begin(writer);
    put(writer, line->text);
    line_writer_end(writer, line->ending);
}

void line_writer_add_map_line(LineWriter *writer, LineReader rest, RowTest *is_row, const void *context) {
    for (Line line; line_read(&rest, &line);)
        if (line.kind != LINE_BLANK && !is_row(&line, context)) line_writer_copy(writer, &line);
    line_writer_copy(writer, &(Line){.text = span_of("MAP"), .ending = span_of(writer->source->newline)});
}

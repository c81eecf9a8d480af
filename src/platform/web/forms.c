// What the editor's forms read from the lines of a header, and write to them.

#include "edit/answers.h"
#include "edit/fields.h"
#include "edit/header.h"
#include "edit/repair.h"
#include "platform/web/web.h"

#include <stdlib.h>
#include <string.h>

LineFields web_line_fields(const char *name, const char *value) {
    Span symbol;
    int count;
    Field *fields = fields_read(line_name_read(name, &symbol), span_of(value), &reply_arena, &count);
    LineFields list;
    REPLY_LIST(list, count);
    for (int i = 0; i < list.count; i++) list.items[i] = (LineField){fields[i].name, fields[i].value};
    return list;
}

static void list_line(HeaderLines *lines, const Line *line) {
    GameLine text = line_for_page(line);
    if (web_out_of_memory()) return;
    lines->items[lines->count++] =
        (HeaderLine){text.name, text.value, line_reason(line), web_line_fields(text.name, text.value)};
}

HeaderLines web_map_lines(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    HeaderLines lines = {ARENA_NEW(&reply_arena, HeaderLine, HEADER_KEYS + MAP_TILE_LIMIT), 0};
    if (!loaded || !lines.items) return lines;
    for (const Line *line = loaded->layers.keys; line < loaded->layers.keys + HEADER_KEYS; line++)
        if (line->number && line->key != HEADER_DEF) list_line(&lines, line);
    for (int i = 0; i < loaded->map.tile_count; i++) {
        Line line = line_of_tile(source.mount, loaded, &loaded->map.tiles[i]);
        if (line.value.length > 0) list_line(&lines, &line);
    }
    return lines;
}

const char *web_with_fields(const char *name, const char *value, LineFields changes) {
    Span symbol;
    HeaderKey key = line_name_read(name, &symbol);
    for (const LineField *change = changes.items; value && change < changes.items + changes.count; change++) {
        char *text = NULL;
        size_t length;
        FILE *out = open_memstream(&text, &length);
        if (out) fields_set(key, span_of(value), (Field){change->name, change->value}, out);
        value = reply_require(out && fclose(out) == 0) ? reply_span(span_trim(span_of(text))) : NULL;
        free(text);
    }
    return value;
}

ByteList web_set_line(ByteList text, Origin origin, const char *name, const char *value) {
    Span symbol;
    HeaderKey key = line_name_read(name, &symbol);
    // A symbol that has had no meaning may also need a `MAP` line.
    bool defines = origin == ORIGIN_MAP && key == HEADER_DEF && *value;
    Source *source = ARENA_NEW(&reply_arena, Source, 1);
    Diagnostics *ignored = ARENA_NEW(&reply_arena, Diagnostics, 1);
    if (!source || !ignored) return (ByteList){0};
    if (origin == ORIGIN_MAP)
        source_read(source, bytes_span(text), (ExplainedLines){0}, &reply_arena, ignored);
    else
        source_read_header(source, bytes_span(text), origin, ignored);
    diagnostics_free(ignored);
    for (int i = 0; i < source->legend_count; i++)
        defines &= !span_equal(legend_symbol(&source->legend[i]), symbol);
    char *defined = defines ? define_symbol(bytes_span(text), symbol.at, value) : NULL;
    if (defined) return reply_adopt(defined, strlen(defined));
    FILE *out = reply_stream_open();
    if (out && origin == ORIGIN_GAME && !*value)
        answer_set(bytes_span(text), key, symbol, "", out); // with the comment that marks an answer
    else if (out)
        header_set_line(source, key, symbol, value, out);
    return reply_stream_close(out);
}

// What the page's editor and share dialog call. Their other half is in web/src/editor and web/src/share.
#include "edit/draw.h"
#include "edit/header.h"
#include "edit/plain.h"
#include "edit/substitute.h"
#include "edit/tokens.h"
#include "map/report.h"
#include "platform/web/exports.h"

#include <stdlib.h>
#include <string.h>

// A map, and the stream for the answer about it.
typedef struct {
    LoadedMap *loaded;
    FILE *out;
} Request;

static bool request_open(Request *request, const WebProject *project, const char *path, const char *text,
                         size_t length, bool names_only) {
    request->loaded = web_map_load(project, path, text, length, (LoadOptions){.names_only = names_only});
    request->out = request->loaded ? reply_open() : NULL;
    if (!request->out) map_unload(request->loaded);
    return request->out;
}

// `whole` is false if memory ran out on the way.
static const char *request_close(Request *request, bool whole) {
    map_unload(request->loaded);
    const char *reply = reply_close();
    return whole ? reply : NULL;
}

static void write_tile(Json *json, const Tile *tile) {
    json_object(json, NULL);
    json_string(json, "symbol", tile->symbol);
    json_integer(json, "kind", tile->kind);
    json_string(json, "picture", tile->picture.file);
    json_string(json, "floor", tile->floor.file);
    json_string(json, "ceiling", tile->ceiling.file);
    json_integer(json, "lamp", tile->lamp.color & 0xffffff);
    json_end(json);
}

static void write_legend_line(Json *json, const Line *line) {
    Span meaning = line->value;
    json_object(json, NULL);
    json_span(json, "symbol", span_take_word(&meaning));
    json_span(json, "meaning", meaning);
    json_integer(json, "line", line->number);
    json_end(json);
}

// One line of JSON, then the cells.
WEB_EXPORT const char *web_edit_survey(const WebProject *project, const char *path, const char *text,
                                       size_t length) {
    Request request;
    if (!request_open(&request, project, path, text, length, false)) return NULL;
    const Map *map = &request.loaded->map;
    const Source *source = &request.loaded->source;
    Json json = {0};
    json_object(&json, NULL);
    report_map(&json, path, request.loaded, REPORT_ALL);
    json_string(&json, "sky", map->sky.file);
    json_array(&json, "tiles");
    for (int i = 0; i < map->tile_count; i++) write_tile(&json, &map->tiles[i]);
    json_end(&json);
    json_array(&json, "legend");
    for (int i = 0; i < source->legend_count; i++) write_legend_line(&json, &source->legend[i]);
    json_end(&json);
    json_end(&json);
    bool whole = json_print(&json, request.out);
    if (map->cells) fwrite(map->cells, (size_t)map->width, (size_t)map->height, request.out);
    return request_close(&request, whole);
}

// The new text and then the shift as a Cell, or nothing if the stroke cannot be drawn.
WEB_EXPORT const char *web_edit_draw(const WebProject *project, const char *path, const char *text,
                                     size_t length, Tool tool, const Cell *cells, size_t cell_bytes,
                                     const char *symbol, TileKind kind) {
    Request request;
    if (!request_open(&request, project, path, text, length, true)) return NULL;
    Stroke stroke = {tool, cells, (int)(cell_bytes / sizeof *cells), span_of(symbol), kind_is_walkable(kind)};
    Cell shift;
    if (draw_stroke(&request.loaded->source, stroke, request.out, &shift))
        fwrite(&shift, sizeof shift, 1, request.out);
    return request_close(&request, true);
}

WEB_EXPORT const char *web_edit_line(int from_x, int from_y, int to_x, int to_y) {
    FILE *out = reply_open();
    if (!out) return NULL;
    Cell from = {from_x, from_y}, to = {to_x, to_y};
    for (Cell at = from;; at = line_step(from, to, at)) {
        fwrite(&at, sizeof at, 1, out);
        if (cell_equal(at, to)) return reply_close();
    }
}

WEB_EXPORT const char *web_edit_set(const WebProject *project, const char *path, const char *text,
                                    size_t length, const char *key, const char *value) {
    Request request;
    if (!request_open(&request, project, path, text, length, true)) return NULL;
    header_set(&request.loaded->source, (HeaderKey)word_find(HEADER_WORDS, span_of(key))->value, value,
               request.out);
    return request_close(&request, true);
}

// `lines` has a line for each of the uses that web_edit_losses lists: its new path, or nothing.
WEB_EXPORT const char *web_edit_relink(const WebProject *project, const char *path, const char *text,
                                       size_t length, char *lines) {
    Request request;
    if (!request_open(&request, project, path, text, length, true)) return NULL;
    Span *paths = ARENA_NEW(&request.loaded->map.arena, Span, request.loaded->use_count);
    for (int i = 0; paths && lines && i < request.loaded->use_count; i++)
        paths[i] = span_of(strsep(&lines, "\n"));
    if (paths) header_relink(request.loaded, paths, request.out);
    return request_close(&request, paths);
}

WEB_EXPORT const char *web_edit_built_in(const WebProject *project, const char *path, const char *text,
                                         size_t length) {
    Request request;
    if (!request_open(&request, project, path, text, length, true)) return NULL;
    return request_close(&request, substitute_built_in(request.loaded, request.out));
}

WEB_EXPORT const char *web_edit_plain(const WebProject *project, const char *path, const char *text,
                                      size_t length, const char *north, const char *east, const char *south,
                                      const char *west) {
    Request request;
    if (!request_open(&request, project, path, text, length, true)) return NULL;
    plain_write(&request.loaded->map, (const char *[]){north, east, south, west}, request.out);
    return request_close(&request, true);
}

WEB_EXPORT const char *web_edit_losses(const WebProject *project, const char *path, const char *text,
                                       size_t length) {
    Request request;
    if (!request_open(&request, project, path, text, length, true)) return NULL;
    Json json = {0};
    json_object(&json, NULL);
    plain_losses(request.loaded, &json);
    json_array(&json, "uses");
    for (int i = 0; i < request.loaded->use_count; i++)
        json_string(&json, NULL, request.loaded->uses[i].file);
    json_end(&json);
    json_end(&json);
    return request_close(&request, json_print(&json, request.out));
}

WEB_EXPORT const char *web_edit_vocabulary(void) {
    Json json = {0};
    vocabulary_json(&json, NULL);
    return reply_json(&json);
}

// `state` is 0 at the top of a text. The answer is the state after this line as a digit, and then a Token
// for each of the line's bytes.
WEB_EXPORT const char *web_edit_tokens(const char *line, int state) {
    LineReader reader = {.rest = span_of(line), .in_grid = state & 1, .after_map = state & 2};
    size_t size = (size_t)reader.rest.length + 1;
    char *reply = calloc(size, 1);
    if (!reply) return NULL;
    tokens_read(&reader, reply + 1);
    reply[0] = (char)('0' + reader.in_grid + 2 * reader.after_map);
    return reply_bytes(reply, size);
}

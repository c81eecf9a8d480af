#include "platform/web/web.h"

#include <string.h>

static GridClip clip_from_page(Clipping clip) {
    return (GridClip){clip.width,         clip.height,        (ClipCell *)clip.cells.items,
                      clip.symbols.items, clip.symbols.count, clip.inner_tags};
}

static Clipping clip_for_page(GridClip clip) {
    ByteList cells = {(uint8_t *)clip.cells, clip.width * clip.height * (int)sizeof(ClipCell)};
    return (Clipping){clip.width, clip.height, cells, {clip.symbols, clip.symbol_count}, clip.inner_tags};
}

static EditResult result_of(Edited edited) {
    if (!edited.text) return (EditResult){.problem = edited.problem};
    return (EditResult){reply_adopt(edited.text, strlen(edited.text)), edited.shift, NULL};
}

const Clipping *web_copy(MapSource source, Area area) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    GridClip clip;
    if (!loaded || !clip_copy(&clip, loaded, area, &reply_arena)) return NULL;
    Clipping copy = clip_for_page(clip);
    return REPLY_COPY(copy);
}

Clipping web_turn(Clipping clipping, Turn turn) {
    GridClip clip = clip_from_page(clipping);
    return clip_for_page(clip_turn(&clip, turn, &reply_arena));
}

EditResult web_paste(MapSource source, Placement placement) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    Span under = bytes_span(placement.under);
    LoadedMap *earlier =
        under.length ? map_load_text(source.path, under.at, (size_t)under.length, &(LoadOptions){0}) : NULL;
    EditResult result = {0};
    if (reply_require(loaded && (earlier || !under.length))) {
        GridClip clip = placement.clip ? clip_from_page(*placement.clip) : (GridClip){0};
        Paste what = {placement.taken, placement.clip ? &clip : NULL, placement.corner, placement.kind};
        result = result_of(paste(earlier ? earlier : loaded, &loaded->layers, what));
    }
    map_unload(earlier);
    return result;
}

WireList web_map_wires(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    WireList wires = {0};
    if (loaded) wires.items = wires_list(&loaded->map, &reply_arena, &wires.count);
    return wires;
}

WireHold web_wire_end(MapSource source, Cell cell, const Area *selection) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    WireEnd end = loaded ? wire_end(&loaded->map, cell, selection, &reply_arena) : (WireEnd){0};
    WireHold hold = {
        {end.cells, end.count}, end.can_fire, {ARENA_NEW(&reply_arena, Effect, EFFECT_RELAY + 1), 0}};
    for (Effect effect = 0; effect <= EFFECT_RELAY && hold.effects.items; effect++)
        if (end.effects >> effect & 1) hold.effects.items[hold.effects.count++] = effect;
    return hold;
}

EditResult web_connect(MapSource source, Connection connection) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    return loaded ? result_of(wire_connect(loaded, connection)) : (EditResult){0};
}

EditResult web_disconnect(MapSource source, const char *cause, const char *effect) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    return loaded ? result_of(wire_remove(loaded, span_of(cause), span_of(effect))) : (EditResult){0};
}

const Cell *web_cell_at(MapSource source, int line, int column) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    for (int y = 0; loaded && loaded->source.rows && y < loaded->source.row_count; y++) {
        const Line *row = &loaded->source.rows[y];
        if (row->number != line) continue;
        Span rest = row->text;
        span_take_characters(&rest, column - 1);
        for (RowReader reader = row_reader(&loaded->source, y); row_read(&reader);)
            if (reader.symbol.at == rest.at) return REPLY_COPY((Cell){reader.x, y});
    }
    return NULL;
}

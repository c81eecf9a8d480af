#include "edit/map_buffer.h"

#include "edit/line_parts.h"

#include <stdlib.h>
#include <string.h>

static const char TOO_LARGE[] = "the map would pass its limit of 4096 cells a side, or of 32 MiB";
static const char LEGEND_FULL[] =
    "the map would pass its limit of 200 brushes; remove some that it does not use";

static const char *const DEFAULTS[] = {"0floor",          "1wall",           "Nstart",
                                       "Estart facing=E", "Sstart facing=S", "Wstart facing=W",
                                       "Ddoor",           "Penemy wanderer", "Gitem medal"};

static uint16_t *slot_of(MapBuffer *buffer, Symbol symbol) {
    for (uint32_t i = symbol * 0x9e3779b1u >> 16;; i++) {
        uint16_t *slot = &buffer->slots[i % ENTRY_SLOTS];
        if (!*slot || buffer->entries[*slot].symbol == symbol) return slot;
    }
}

Entry *map_buffer_find(MapBuffer *buffer, Symbol symbol) {
    int index = *slot_of(buffer, symbol);
    return index || !symbol ? &buffer->entries[index] : NULL;
}

Entry *map_buffer_named(MapBuffer *buffer, Span word) {
    return span_character_count(word) == 1 ? map_buffer_find(buffer, symbol_of(word)) : NULL;
}

// The first to give a symbol a meaning counts.
static Entry *enter(MapBuffer *buffer, Symbol symbol, const char *meaning) {
    Entry *entry = map_buffer_find(buffer, symbol);
    if (entry) return entry;
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it takes a null entry for a null buffer
    if (buffer->count == ENTRY_LIMIT || !meaning) return buffer->problem = LEGEND_FULL, buffer->entries;
    *slot_of(buffer, symbol) = (uint16_t)buffer->count;
    entry = &buffer->entries[buffer->count++];
    *entry = (Entry){.symbol = symbol, .meaning = meaning, .kind = meaning_kind(meaning)};
    return entry;
}

Entry *map_buffer_entry(MapBuffer *buffer, Symbol symbol) {
    return enter(buffer, symbol, "marker");
}

static void enter_line(MapBuffer *buffer, const Line *line) {
    Span meaning = line->value;
    Symbol symbol = symbol_of(span_take_word(&meaning));
    Entry *entry = enter(buffer, symbol, arena_printf(&buffer->arena, "%.*s", SPAN_ARGS(span_trim(meaning))));
    entry->has_line = true;
    entry->is_own = entry->is_written |= line->origin == ORIGIN_MAP;
}

// What a legend line would say of the symbol `2`.
static const char *sprite_meaning(Arena *arena, const Line *key) {
    if (!key) return "marker";
    LineParts parts = line_parts_read(HEADER_S, key->value);
    const char *quote = span_find(parts.picture, " \t") && !span_find(parts.picture, "\"'") ? "\"" : "";
    return arena_printf(arena, "decor %s%.*s%s clear=black %.*s", quote, SPAN_ARGS(parts.picture), quote,
                        SPAN_ARGS(parts.options));
}

MapBuffer *map_buffer_read(const LoadedMap *loaded, const Layers *inherited, const Cell *cells, int count) {
    MapBuffer *buffer = calloc(1, sizeof *buffer);
    const Source *source = &loaded->source;
    if (!buffer || !grid_buffer_read(&buffer->grid, source, cells, count, &buffer->arena))
        return map_buffer_free(buffer), NULL;
    buffer->map = &loaded->map;
    buffer->entries[buffer->count++] = (Entry){.meaning = "", .kind = DEF_WALL};
    for (int i = 0; i < source->legend_count; i++) enter_line(buffer, &source->legend[i]);
    for (int i = 0; i < inherited->legend_count; i++)
        if (inherited->legend[i].origin != ORIGIN_MAP) enter_line(buffer, &inherited->legend[i]);
    for (size_t i = 0; i < sizeof DEFAULTS / sizeof *DEFAULTS; i++)
        enter(buffer, (Symbol)*DEFAULTS[i], DEFAULTS[i] + 1);
    enter(buffer, '2', sprite_meaning(&buffer->arena, layers_key(inherited, HEADER_S)));
    FOR_ENTRIES (entry, buffer) {
        Entry *dropped = map_buffer_named(buffer, meaning_option(entry->meaning, "drop"));
        if (dropped) dropped->is_dropped = true;
    }
    for (int i = 0; i < buffer->grid.width * buffer->grid.height; i++) map_buffer_at(buffer, i)->cells++;
    return buffer;
}

void map_buffer_free(MapBuffer *buffer) {
    if (buffer) arena_free(&buffer->arena);
    free(buffer);
}

void map_buffer_set(MapBuffer *buffer, int index, Entry *entry) {
    map_buffer_at(buffer, index)->cells--;
    entry->cells++;
    grid_buffer_set(&buffer->grid, index, entry->symbol);
}

void entry_define(Entry *entry, const char *meaning) {
    if (strcmp(entry->meaning, meaning) == 0) return;
    entry->meaning = meaning;
    entry->kind = meaning_kind(meaning);
    entry->has_line = entry->is_own = entry->is_changed = true;
}

bool entry_is_wired(const Entry *entry) {
    for (int i = 0; i < TAG_OPTION_COUNT; i++)
        if (meaning_option(entry->meaning, TAG_OPTIONS[i]).at) return true;
    return false;
}

const char *entry_symbol(MapBuffer *buffer, const Entry *entry) {
    char bytes[sizeof(Symbol)];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (char)(entry->symbol >> 8 * i);
    return arena_text(&buffer->arena, "%.*s", (int)sizeof bytes, bytes);
}

// After the plain characters come the accented letters, from U+00C0, which outnumber the entries.
static Symbol nth_symbol(unsigned n) {
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyz3456789ABHIJKLMOQTUVXYZ+*=%&@$!~^<>";
    if (n < sizeof PLAIN - 1) return (Symbol)PLAIN[n];
    unsigned code = 0xc0 + n - (unsigned)(sizeof PLAIN - 1);
    return (0xc0 | code >> 6) | (0x80 | (code & 63)) << 8;
}

Entry *map_buffer_add(MapBuffer *buffer, Symbol symbol, const char *meaning) {
    for (unsigned n = 0; map_buffer_find(buffer, symbol); n++) symbol = nth_symbol(n);
    Entry *entry = enter(buffer, symbol, "");
    entry_define(entry, meaning);
    return entry;
}

// A marker shows its symbol, so no two are alike.
Entry *map_buffer_twin(MapBuffer *buffer, const char *meaning, const Entry *except) {
    DefKind kind = meaning_kind(meaning);
    Entry *twin = NULL;
    FOR_ENTRIES (entry, buffer) {
        if (entry == except || entry->is_removed || entry->kind != kind || kind == DEF_MARKER) continue;
        if ((!twin || entry->cells > twin->cells) && meaning_equal(entry->meaning, meaning)) twin = entry;
    }
    return twin;
}

Entry *map_buffer_entry_for(MapBuffer *buffer, Symbol symbol, const char *meaning) {
    Entry *twin = map_buffer_twin(buffer, meaning, NULL);
    return twin ? twin : map_buffer_add(buffer, symbol, meaning);
}

Span map_buffer_tags(MapBuffer *buffer, bool only_in_grid) {
    Span list = span_of("");
    FOR_ENTRIES (entry, buffer)
        if (entry->cells > 0 || !only_in_grid) list = tag_list_join(&buffer->arena, list, entry->meaning);
    return list;
}

// Other lines may name a weapon or what is dropped, and two wired symbols are two causes or effects.
static bool must_stay(const Entry *entry) {
    return entry->is_dropped || entry->kind == DEF_WEAPON || entry_is_wired(entry);
}

static void merge_twins(MapBuffer *buffer) {
    bool any = false;
    Entry *twins[ENTRY_LIMIT] = {0};
    FOR_ENTRIES (entry, buffer) {
        Entry *twin =
            entry->is_changed && !entry->is_removed ? map_buffer_twin(buffer, entry->meaning, entry) : NULL;
        if (!twin || must_stay(entry)) continue;
        twins[entry - buffer->entries] = twin;
        any = entry->is_removed = true;
    }
    for (int i = 0; any && i < buffer->grid.width * buffer->grid.height; i++)
        for (Entry *twin; (twin = twins[map_buffer_at(buffer, i) - buffer->entries]);)
            map_buffer_set(buffer, i, twin);
}

static void write_entry(MapBuffer *buffer, const Entry *entry, LineWriter *writer, Span ending) {
    if (entry->is_removed) return;
    line_writer_begin(writer);
    fprintf(writer->out, "DEF %s %s", entry_symbol(buffer, entry), entry->meaning);
    line_writer_end(writer, ending);
}

// New lines follow the last key above the grid.
static char *write_legend(MapBuffer *buffer, Span text) {
    const Source *source = buffer->grid.source;
    LineWriter writer;
    if (!line_writer_open(&writer, source)) return NULL;
    int after_keys = 1;
    Line line;
    for (LineReader reader = line_reader(text); line_read(&reader, &line) && !reader.in_grid;)
        if (line.kind == LINE_KEY) after_keys = line.number + 1;
    for (LineReader reader = line_reader(text); line_read(&reader, &line);) {
        if (line.number == after_keys)
            FOR_ENTRIES (entry, buffer)
                if (entry->is_changed && !entry->is_written)
                    write_entry(buffer, entry, &writer, span_of(source->newline));
        bool defines = line.kind == LINE_KEY && line.key == HEADER_DEF;
        const Entry *entry = defines ? map_buffer_find(buffer, symbol_of(legend_symbol(&line))) : NULL;
        if (entry && entry->is_changed)
            write_entry(buffer, entry, &writer, line.ending);
        else
            line_writer_copy(&writer, &line);
    }
    return line_writer_close(&writer);
}

static bool is_left_behind(const Entry *entry) {
    return entry->is_written && !entry->is_removed && !entry_is_in_play(entry) && entry->kind != DEF_WEAPON &&
           entry_is_wired(entry);
}

static char *write_text(MapBuffer *buffer, Cell *shift) {
    merge_twins(buffer);
    int lines = 0;
    bool is_changed = false;
    FOR_ENTRIES (entry, buffer) {
        lines += entry->has_line && !entry->is_removed;
        is_changed |= entry->is_changed;
    }
    // Wires that were painted over leave their lines behind, which go once the room is needed.
    FOR_ENTRIES (entry, buffer) {
        if (!is_changed || lines <= MAP_LEGEND_LIMIT || !is_left_behind(entry)) continue;
        entry->is_changed = entry->is_removed = true;
        lines--;
    }
    if (is_changed && lines > MAP_LEGEND_LIMIT) buffer->problem = LEGEND_FULL;
    char *drawn = buffer->problem ? NULL : grid_buffer_write(&buffer->grid, shift);
    if (!drawn || !is_changed) return drawn;
    char *text = write_legend(buffer, span_of(drawn));
    free(drawn);
    return text;
}

Edited map_buffer_finish(MapBuffer *buffer) {
    Edited edited = {0};
    if (buffer) edited.text = write_text(buffer, &edited.shift);
    if (!edited.text || buffer->arena.exhausted) {
        free(edited.text);
        edited = (Edited){.problem = buffer && buffer->problem ? buffer->problem : TOO_LARGE};
    }
    map_buffer_free(buffer);
    return edited;
}

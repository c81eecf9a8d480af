#include "edit/wire.h"

#include <string.h>

// The symbols of one end.
typedef struct {
    bool has[ENTRY_LIMIT];
} Group;

// What each effect writes: a kind in place of `floor`, and an option, whose value is the connection's if
// NULL.
static const struct {
    const char *kind, *option, *value;
} EFFECTS[EFFECT_RELAY + 1] = {
    [EFFECT_WITH_OTHERS] = {NULL, "needs", "all"},
    [EFFECT_APPEAR] = {NULL, "hidden", ""},
    [EFFECT_LIGHT_ON] = {NULL, "off", ""},
    [EFFECT_MOVE_TO] = {NULL, "to", NULL},
    [EFFECT_MOVE_FROM] = {NULL, "from", NULL},
    [EFFECT_ARRIVE] = {"arrival", "facing", NULL},
    [EFFECT_SAY] = {"relay", "say", NULL},
    [EFFECT_SOUND] = {"relay", "sound", NULL},
    [EFFECT_CHECKPOINT] = {"relay", "checkpoint", ""},
    [EFFECT_END] = {"relay", "ends", ""},
    [EFFECT_RELAY] = {"relay", NULL, NULL},
};

// Each list ends with NULL.
static const char *const OF_AN_ANSWER[] = {"reset", "needs",  "toggle", "returns", "open",
                                           "off",   "hidden", "to",     "from",    NULL};
static const char *const OF_A_CAUSE[] = {"fires", "say",   "sound",  "checkpoint", "ends",
                                         "next",  "delay", "repeat", NULL};

static bool has(const Entry *entry, const char *option) {
    return meaning_option(entry->meaning, option).at;
}

static bool has_tag(const Entry *entry, const char *option, Span tag) {
    return tag_list_has(meaning_option(entry->meaning, option), tag);
}

static void set(MapBuffer *buffer, Entry *entry, const char *field, const char *value) {
    entry_define(entry, meaning_with(&buffer->arena, entry->meaning, field, value));
}

static void drop(MapBuffer *buffer, Entry *entry, const char *const *options) {
    for (; *options; options++) set(buffer, entry, *options, NULL);
}

static void swap_tag(MapBuffer *buffer, Entry *entry, const char *option, Span old, Span new) {
    entry_define(entry, meaning_swap_tag(&buffer->arena, entry->meaning, option, old, new));
}

static Entry *entry_in(MapBuffer *buffer, Cell cell) {
    Entry *entry = map_buffer_at(buffer, grid_buffer_index(&buffer->grid, cell));
    return entry->symbol ? entry : map_buffer_entry(buffer, '0'); // a space inside the map
}

static bool does_more_than_fire(const Entry *entry) {
    return has(entry, "say") || has(entry, "checkpoint") || has(entry, "ends") || has(entry, "next");
}

// Whether a symbol whose every cell is being wired takes the wire itself, and so leaves no unused line. Some
// lines stay as they are, since removing the wire needs them to tell what the cells were.
static bool is_wired_in_place(const Entry *entry) {
    // A copy of a weapon would be another weapon.
    if (entry_is_wired(entry) || entry->is_changed || entry->kind == DEF_WEAPON) return true;
    if (!entry->is_own || entry->is_dropped || entry->symbol == '0' || entry->kind == DEF_WALL) return false;
    return (entry->kind != DEF_SWITCH && entry->kind != DEF_TRIGGER) || does_more_than_fire(entry);
}

static Group isolate(MapBuffer *buffer, WireEnd end) {
    Group group = {0};
    int counts[ENTRY_LIMIT] = {0};
    Entry *own[ENTRY_LIMIT] = {0};
    for (int i = 0; i < end.count; i++) counts[entry_in(buffer, end.cells[i]) - buffer->entries]++;
    for (int i = 0; i < end.count; i++) {
        Entry *entry = entry_in(buffer, end.cells[i]), **its = &own[entry - buffer->entries];
        if (!*its && counts[entry - buffer->entries] == entry->cells && is_wired_in_place(entry))
            *its = entry;
        if (!*its) *its = map_buffer_add(buffer, entry->symbol, entry->meaning);
        group.has[*its - buffer->entries] = true;
        map_buffer_set(buffer, grid_buffer_index(&buffer->grid, end.cells[i]), *its);
    }
    return group;
}

// Whether the group, and nothing else, answers the tag with this option.
static bool is_answered_by(MapBuffer *buffer, Span tag, const Group *group, const char *option) {
    FOR_ENTRIES (entry, buffer)
        for (int i = FIRST_ANSWERING_OPTION; i < TAG_OPTION_COUNT && entry_is_in_play(entry); i++) {
            bool should = group->has[entry - buffer->entries] && strcmp(option, TAG_OPTIONS[i]) == 0;
            if (has_tag(entry, TAG_OPTIONS[i], tag) != should) return false;
        }
    return true;
}

static Span invent_tag(MapBuffer *buffer, const Entry *effect) {
    Span taken = map_buffer_tags(buffer, false);
    return tag_list_invent(&buffer->arena, &taken, span_of(word_name(KIND_WORDS, (int)effect->kind)));
}

static Span tag_for(MapBuffer *buffer, const Entry *first, const Group *effects, const char *option) {
    for (Span tags = meaning_option(first->meaning, option), tag; (tag = tag_list_take(&tags)).length > 0;)
        if (is_answered_by(buffer, tag, effects, option)) return tag;
    return invent_tag(buffer, first);
}

static void make_cause(MapBuffer *buffer, Entry *entry, Effect effect) {
    bool is_plain = entry->kind == DEF_WALL || entry->kind == DEF_FLOOR;
    if (entry->kind == DEF_WALL) entry_define(entry, "switch");
    if (entry->kind == DEF_FLOOR) set(buffer, entry, "kind", "trigger");
    if (is_plain && effect == EFFECT_ARRIVE) set(buffer, entry, "repeat", "");
}

static void make_effect(MapBuffer *buffer, Entry *entry, Connection connection) {
    const char *kind = EFFECTS[connection.effect].kind, *option = EFFECTS[connection.effect].option;
    const char *value = EFFECTS[connection.effect].value;
    if (kind) set(buffer, entry, "kind", kind);
    if (option && (value || *connection.value)) set(buffer, entry, option, value ? value : connection.value);
    if (connection.effect == EFFECT_END && *connection.value) set(buffer, entry, "next", connection.value);
}

static void connect(MapBuffer *buffer, Connection connection) {
    WireEnd from = wire_end(buffer->map, connection.from, connection.selection, &buffer->arena);
    WireEnd to = wire_end(buffer->map, connection.to, connection.selection, &buffer->arena);
    if (!from.can_fire || !(to.effects >> connection.effect & 1)) {
        buffer->problem = from.can_fire ? "its effect cannot do that" : "its cause cannot fire";
        return;
    }
    // A trigger may move its own floor, but an arrival or a relay takes its cell out of it.
    if (connection.effect >= EFFECT_ARRIVE) to.count = 1;
    for (int i = 0; i < from.count && connection.effect >= EFFECT_ARRIVE; i++)
        if (cell_equal(from.cells[i], connection.to)) from.cells[i] = from.cells[--from.count];
    if (from.count == 0) buffer->problem = "its cause and its effect need a cell each";
    Group causes = isolate(buffer, from);
    FOR_ENTRIES (entry, buffer)
        if (causes.has[entry - buffer->entries]) make_cause(buffer, entry, connection.effect);
    Group effects = isolate(buffer, to);
    FOR_ENTRIES (entry, buffer)
        if (effects.has[entry - buffer->entries]) make_effect(buffer, entry, connection);
    const char *option = connection.effect == EFFECT_RESET ? "reset" : "tag";
    Span tag = tag_for(buffer, entry_in(buffer, connection.to), &effects, option), none = {0};
    FOR_ENTRIES (entry, buffer) {
        if (causes.has[entry - buffer->entries]) swap_tag(buffer, entry, "fires", none, tag);
        if (effects.has[entry - buffer->entries]) swap_tag(buffer, entry, option, none, tag);
    }
}

Edited wire_connect(const LoadedMap *loaded, Connection connection) {
    MapBuffer *buffer = map_buffer_read(loaded, &loaded->layers, NULL, 0);
    if (buffer) connect(buffer, connection);
    return map_buffer_finish(buffer);
}

// Where a tag has other causes and other effects too, the effect gets a new one, which those causes fire.
static void part(MapBuffer *buffer, Entry *cause, Entry *effect, const char *option, Span tag) {
    Group alone = {0};
    alone.has[effect - buffer->entries] = true;
    bool is_shared = !is_answered_by(buffer, tag, &alone, option), is_fired = false;
    Span new = is_shared ? invent_tag(buffer, effect) : tag, none = {0};
    FOR_ENTRIES (other, buffer) {
        // A phase has room for one tag only, so its wires cannot be rearranged.
        bool is_of_phase = has_tag(other, "phase-fires", tag) && entry_is_in_play(other);
        if (is_of_phase && (is_shared || other == cause))
            buffer->problem = "a boss fires this tag as a phase begins; change that in the boss's brush";
        is_fired |= is_of_phase;
        if (other == cause || !has_tag(other, "fires", tag) || !entry_is_in_play(other)) continue;
        is_fired = true;
        if (is_shared) swap_tag(buffer, other, "fires", none, new);
    }
    if (!is_shared) swap_tag(buffer, cause, "fires", tag, none);
    if (is_shared || !is_fired) swap_tag(buffer, effect, option, tag, is_fired ? new : none);
}

static const char *wall_behind(MapBuffer *buffer, const Entry *entry) {
    const Map *map = buffer->map;
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        if (symbol_of(span_of(tile->symbol)) != entry->symbol || !tile->wiring.cell_count) continue;
        const Tile *wall = map_wall_behind(map, *tile_cells(map, tile));
        const Entry *behind = map_buffer_entry(buffer, symbol_of(span_of(wall->symbol)));
        if (behind->kind == DEF_WALL) return behind->meaning;
    }
    return "wall";
}

// A switch or a trigger stays one if it does more than fire, or if it was painted with a brush.
static void settle_cause(MapBuffer *buffer, Entry *entry) {
    if (has(entry, "fires") || entry->kind == DEF_RELAY || does_more_than_fire(entry)) return;
    if (map_buffer_twin(buffer, entry->meaning, entry)) return;
    set(buffer, entry, "delay", NULL);
    set(buffer, entry, "repeat", NULL);
    if (map_buffer_twin(buffer, entry->meaning, entry)) return;
    if (entry->kind == DEF_TRIGGER && !has(entry, "sound")) set(buffer, entry, "kind", "floor");
    if (strcmp(entry->meaning, "switch") == 0) entry_define(entry, wall_behind(buffer, entry));
}

static void settle_effect(MapBuffer *buffer, Entry *entry) {
    if (has(entry, "tag")) return;
    // Whatever changed it back would go on firing to no end.
    for (Span tags = meaning_option(entry->meaning, "reset"), tag; (tag = tag_list_take(&tags)).length > 0;)
        FOR_ENTRIES (cause, buffer) {
            if (!has_tag(cause, "fires", tag) || !entry_is_in_play(cause) || !has_tag(entry, "reset", tag))
                continue;
            part(buffer, cause, entry, "reset", tag);
            settle_cause(buffer, cause);
        }
    if (entry->kind != DEF_ENEMY && entry->kind != DEF_WEAPON) set(buffer, entry, "speed", NULL);
    drop(buffer, entry, OF_AN_ANSWER);
    if (entry->kind != DEF_ARRIVAL && (entry->kind != DEF_RELAY || has(entry, "fires"))) return;
    drop(buffer, entry, OF_A_CAUSE);
    set(buffer, entry, "facing", NULL);
    set(buffer, entry, "kind", "floor");
    entry->is_removed = entry->cells == 0;
}

Edited wire_remove(const LoadedMap *loaded, Span cause_symbol, Span effect_symbol) {
    MapBuffer *buffer = map_buffer_read(loaded, &loaded->layers, NULL, 0);
    if (!buffer) return map_buffer_finish(NULL);
    Entry *cause = map_buffer_entry(buffer, symbol_of(cause_symbol));
    Entry *effect = map_buffer_entry(buffer, symbol_of(effect_symbol));
    for (int firing = 0; firing < FIRST_ANSWERING_OPTION; firing++)
        for (Span fired = meaning_option(cause->meaning, TAG_OPTIONS[firing]), tag;
             (tag = tag_list_take(&fired)).length > 0;)
            for (int i = FIRST_ANSWERING_OPTION; i < TAG_OPTION_COUNT; i++)
                if (has_tag(effect, TAG_OPTIONS[i], tag)) part(buffer, cause, effect, TAG_OPTIONS[i], tag);
    settle_effect(buffer, effect);
    settle_cause(buffer, cause);
    if (cause->kind == DEF_RELAY) settle_effect(buffer, cause);
    return map_buffer_finish(buffer);
}

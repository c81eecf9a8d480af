#include "edit/line_parts.h"

#include "map/legend/option_rules.h"
#include "map/syntax/value.h"

// Options that say how to read one picture, those that name more of the same art, and those of any cell.
static const char CUTTING[] = "frames frame sheet clear";
static const char POSES[] = "attack hurt defeat fire on";
static const char OF_ANY_KIND[] = "frames frame sheet clear fps glow floor ceiling gloss light radius "
                                  "flicker level roof height side upper crown";

static const char SPRITES[] = "exit decor key item enemy weapon grate window target explosive character";
static const char WITHOUT_PICTURE[] = "floor light start marker trigger relay arrival spawn";

static bool is_among(Span word, const char *list) {
    for (Span rest = span_of(list); rest.length > 0;)
        if (span_equal_ignoring_case(span_take_word(&rest), word)) return true;
    return false;
}

Span option_name(Span word) {
    const char *end = span_find(word, "=./\\\"';*");
    if (end) return span_between(word.at, *end == '=' ? end : word.at);
    return word_find(OPTION_WORDS, word) ? word : (Span){0};
}

bool option_cuts_picture(Span word) {
    return is_among(option_name(word), CUTTING);
}

Span frames_owner(Span word, Span before) {
    Span name = option_name(word);
    if (name.length == 0 || is_among(name, "floor ceiling")) return (Span){0};
    const Word *option = word_find(OPTION_WORDS, name);
    ValueType type = option ? option_any_rule((DefOption)option->value)->type : VALUE_FLAG;
    return type == VALUE_POSE || type == VALUE_SURFACE ? span_of(option->name) : before;
}

static Span first_word(Span text) {
    return span_take_word(&text);
}

static LineParts read_definition(Span value) {
    LineParts parts = {.picture = {value.at, 0}, .options = value};
    const Word *kind = word_find(KIND_WORDS, span_take_word(&parts.options));
    Span after = parts.options, what = value_take(&after);
    if (kind && (kind->value == DEF_LIGHT || (kind->choices && word_find(kind->choices, what))))
        parts.options = after;
    parts.kind = span_trim(span_between(value.at, parts.options.at));
    bool is_floor = kind && kind->value == DEF_FLOOR;
    for (Span rest = parts.options, word; !parts.picture.length && (word = value_take(&rest)).length;) {
        Span name = option_name(word);
        if (is_floor ? span_is(name, "floor") : name.length == 0)
            parts.picture = span_skip(word, name.length + (name.length > 0 && name.length < word.length));
    }
    return parts;
}

LineParts line_parts_read(HeaderKey key, Span value) {
    if (key == HEADER_DEF) return read_definition(value);
    // After a key, a path may hold spaces without quotes.
    Span options = value;
    for (Span rest = value, word; (word = value_take(&rest)).length && !option_name(word).length;)
        options = rest;
    return (LineParts){.picture = span_trim(span_between(value.at, options.at)), .options = options};
}

void line_parts_change(HeaderKey key, Span value, const char *kind, const char *picture, FILE *out) {
    LineParts old = line_parts_read(key, value), new = old;
    if (kind) new.kind = span_of(kind);
    if (picture && *picture && span_is(new.kind, "marker")) new.kind = span_of("decor");
    Span base = first_word(new.kind), old_base = first_word(old.kind);
    bool is_other_kind = !span_equal_ignoring_case(base, old_base), was_floor = span_is(old_base, "floor");
    bool loses_picture = is_other_kind && (was_floor || is_among(base, WITHOUT_PICTURE));
    if (picture || loses_picture) new.picture = span_of(picture ? picture : "");
    bool is_other_picture = picture || loses_picture, is_file = span_find(new.picture, "./");
    bool is_sprite = key == HEADER_WEAPON || is_among(base, SPRITES);

    fprintf(out, "%.*s", SPAN_ARGS(new.kind));
    if (new.picture.length > 0)
        fprintf(out, "%s%s%.*s", new.kind.length ? " " : "", span_is(base, "floor") ? "floor=" : "",
                SPAN_ARGS(new.picture));
    if (key != HEADER_DEF && !is_file) return;
    bool has_clear = false;
    for (Span rest = old.options, owner = {0}, word; (word = value_take(&rest)).length > 0;) {
        owner = frames_owner(word, owner);
        Span name = option_name(word);
        // A further picture's `frames=` stays or goes with it.
        if (owner.length > 0 && span_is(name, "frames")) name = owner;
        bool goes = name.length == 0 || (was_floor && span_is(name, "floor")) ||
                    (is_other_kind && !is_among(name, OF_ANY_KIND)) ||
                    (is_other_kind && !is_sprite && span_is(name, "clear")) ||
                    (is_other_picture && (is_among(name, CUTTING) || (!is_file && is_among(name, POSES))));
        if (goes) continue;
        has_clear |= span_is(name, "clear");
        fprintf(out, " %.*s", SPAN_ARGS(word));
    }
    if (is_sprite && is_file && !has_clear && (is_other_picture || is_other_kind)) fputs(" clear=auto", out);
}

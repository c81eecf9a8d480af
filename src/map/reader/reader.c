#include "map/reader/reader.h"

#include "map/syntax/diagnostic_kinds.h"
#include "map/syntax/value.h"

bool check_ending(Reader *reader, Span name, const char *ending, TextLocation place) {
    if (!span_ends_with(name, ending)) return false;
    Span written = span_skip(name, name.length - span_of(ending).length);
    if (!span_equal(written, span_of(ending)))
        diagnose(reader->diagnostics, &ENDING_CASE, place,
                 "the name ends in `%.*s`, which many students' programs refuse; they want `%s`",
                 SPAN_ARGS(written), ending);
    return true;
}

bool read_color(Reader *reader, const Line *line, Span text, Color *color) {
    ColorValue value = value_color(text);
    if (text.length == 0)
        diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, text),
                 "a colour is missing here, such as `255,200,120`");
    else if (value.fault)
        diagnose(
            diagnostics_of(reader, line), &BAD_VALUE, line_location(line, value.bad_part),
            "`%.*s` %s, so this is skipped; a colour is three numbers from 0 to 255, such as `255,200,120`",
            QUOTED(value.bad_part), value.fault);
    else
        *color = value.color;
    return !value.fault;
}

bool read_number(Reader *reader, const Line *line, Span text, float low, float high, float *number) {
    float value;
    bool valid = value_decimal(text, &value) && value >= low && value <= high;
    if (valid)
        *number = value;
    else
        diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, text),
                 "`%.*s` is not a number from %g to %g, so it is skipped", QUOTED(text), (double)low,
                 (double)high);
    return valid;
}

bool read_choice(Reader *reader, const Line *line, Span text, const Word *choices, int *value) {
    const Word *word = word_find(choices, text);
    if (word) *value = word->value;
    if (word || diagnostics_fold(diagnostics_of(reader, line), &BAD_VALUE)) return word;
    char hint[2048]; // twice the longest list
    if ((word = word_nearest(choices, text))) {
        snprintf(hint, sizeof hint, "did you mean `%s`?", word->name);
    } else {
        int length = snprintf(hint, sizeof hint, "choose from");
        for (word = choices; word->name; word++)
            length += snprintf(hint + length, sizeof hint - (size_t)length, "%s `%s`",
                               word == choices ? ""
                               : word[1].name  ? ","
                                               : " and",
                               word->name);
    }
    if (text.length == 0)
        diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, text),
                 "a word is missing here; %s", hint);
    else
        diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, text),
                 "`%.*s` means nothing here, so it is skipped; %s", QUOTED(text), hint);
    return false;
}

const char *read_text(Reader *reader, const Line *line, Span text, Span label, int limit) {
    Span rest = value_unquote(text), kept = span_take_characters(&rest, limit);
    if (rest.length > 0)
        diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, rest),
                 "`%.*s` has room for %d characters, so the rest is left out", QUOTED(label), limit);
    return arena_string(&reader->map->arena, kept.at, (size_t)kept.length);
}

const char *read_key_text(Reader *reader, const Line *line, int limit) {
    return line && line->number ? read_text(reader, line, line->value, line->name, limit) : NULL;
}

// The options that say how a picture is cut and shown: `frames=4 frame=64x64 fps=8 clear=magenta`.
#include "image/color_names.h"
#include "map/legend/option_rules.h"
#include "map/reader/reader.h"
#include "map/syntax/diagnostic_kinds.h"
#include "map/syntax/value.h"

static void reject(Reader *reader, const Line *line, Span value, const char *wanted) {
    diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, value),
             "`%.*s` is not %s, so it is skipped", QUOTED(value), wanted);
}

static bool read_in_range(Reader *reader, const Line *line, DefOption option, Span value, float *number) {
    const OptionRule *rule = option_any_rule(option);
    return read_number(reader, line, value, rule->low, rule->high, number);
}

static void read_frame_count(Reader *reader, const Line *line, Span value, int *frames) {
    float number;
    if (span_find(value, "."))
        reject(reader, line, value, "a whole number");
    else if (read_in_range(reader, line, OPTION_FRAMES, value, &number))
        *frames = (int)number;
}

static bool read_side(Span text, int *side) {
    return span_to_int(text, side) && *side >= 1 && *side <= IMAGE_SIDE_LIMIT;
}

static void read_frame_size(Reader *reader, const Line *line, Span value, StripOptions *options) {
    const char *times = span_find(value, "xX");
    int width, height;
    if (!times || !read_side(span_between(value.at, times), &width) ||
        !read_side(span_between(times + 1, span_end(value)), &height)) {
        reject(reader, line, value, "a size in pixels, such as `64x64`");
        return;
    }
    options->frame_width = width;
    options->frame_height = height;
}

static void read_color_key(Reader *reader, const Line *line, Span value, Color *key) {
    Color named;
    if (span_is(value, "auto"))
        *key = COLOR_KEY_AUTO;
    else if (span_find(value, "#,"))
        read_color(reader, line, value, key);
    else if (color_named(value, &named))
        *key = named;
    else
        reject(reader, line, value, "`auto` or a colour, such as `magenta` or `255,0,255`");
}

bool picture_read_option(Reader *reader, const Line *line, Picture *picture, DefOption option, Span value) {
    switch (option) {
    case OPTION_FRAMES: read_frame_count(reader, line, value, &picture->frames); return true;
    case OPTION_FRAME: read_frame_size(reader, line, value, &picture->options); return true;
    case OPTION_FPS: read_in_range(reader, line, option, value, &picture->fps); return true;
    case OPTION_CLEAR: read_color_key(reader, line, value, &picture->options.key); return true;
    default: return false;
    }
}

static bool read_word(Reader *reader, const Line *line, Picture *picture, Span word) {
    const char *equals = span_find(word, "=");
    const Word *option = equals ? word_find(OPTION_WORDS, span_between(word.at, equals)) : NULL;
    return option && picture_read_option(reader, line, picture, (DefOption)option->value,
                                         span_between(equals + 1, span_end(word)));
}

// The path may hold spaces, so it ends only where the first option begins.
Span picture_take_options(Reader *reader, const Line *line, Picture *picture, Span value) {
    Span rest = value, path = value_take(&rest);
    bool has_options = false;
    for (Span word; (word = value_take(&rest)).length > 0;) {
        if (read_word(reader, line, picture, word))
            has_options = true;
        else if (has_options)
            reject(reader, line, word, "one of `frames=`, `frame=`, `fps=` and `clear=`");
        else
            path = span_between(path.at, span_end(word));
    }
    if (has_options && line->origin == ORIGIN_MAP && line->key < HEADER_F)
        diagnose(reader->diagnostics, &PATH_SPELLING, line_location(line, value),
                 "the 42 subject wants nothing after the path");
    return path;
}

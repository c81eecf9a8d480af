#include "edit/completion.h"

#include <string.h>

// A legend line's first words: DEF, the symbol and the kind.
enum { LEGEND_HEAD = 3 };

static Completion value_of(const Word *word, Span typed) {
    const char *takes = word && word->takes ? word->takes : "";
    return (Completion){.typed = typed,
                        .words = word ? word->choices : NULL,
                        .pictures = strstr(takes, "PICTURE"),
                        .sounds = strstr(takes, "SOUND")};
}

static Completion after_kind(const Word *kind, bool is_first, Span typed) {
    const char *equals = span_find(typed, "=");
    if (equals)
        return value_of(word_find(OPTION_WORDS, span_between(typed.at, equals)),
                        span_between(equals + 1, span_end(typed)));
    if (is_first && kind && kind->choices) return (Completion){.typed = typed, .words = kind->choices};
    Completion completion = value_of(kind, typed);
    completion.words = OPTION_WORDS;
    return completion;
}

Completion completion_after(Span line) {
    const char *start = span_end(line);
    while (start > line.at && !is_blank(start[-1])) start--;
    Span typed = span_between(start, span_end(line)), rest = span_between(line.at, start);
    Span head[LEGEND_HEAD] = {0};
    int count = 0;
    for (Span word; (word = span_take_word(&rest)).length; count++)
        if (count < LEGEND_HEAD) head[count] = word;

    if (count == 0) return (Completion){.typed = typed, .words = HEADER_WORDS};
    const Word *key = word_find(HEADER_WORDS, head[0]);
    if (key && key->value == HEADER_WEAPON && count > 1) return after_kind(NULL, false, typed);
    if (!key || key->value != HEADER_DEF) return value_of(count == 1 ? key : NULL, typed);
    if (count < LEGEND_HEAD) return (Completion){.typed = typed, .words = count == 2 ? KIND_WORDS : NULL};
    return after_kind(word_find(KIND_WORDS, head[2]), count == LEGEND_HEAD, typed);
}

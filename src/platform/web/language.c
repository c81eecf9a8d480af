#include "edit/completion.h"
#include "platform/web/web.h"

TokenizedLine web_tokenize(const char *line, LineState state) {
    Span text = span_of(line);
    LineReader reader = {.rest = text,
                         .in_grid = state.in_grid,
                         .after_map = state.after_map,
                         .after_heading = state.after_heading};
    TokenRuns runs;
    char *tokens = ARENA_NEW(&reply_arena, char, text.length + 1);
    REPLY_LIST(runs, text.length + 1);
    if (web_out_of_memory()) return (TokenizedLine){0};
    tokens_read(&reader, tokens);
    runs.count = 0;
    for (int units = 0; text.length > 0;) {
        Token token = (Token)tokens[text.at - line];
        units += span_take_character(&text).length == 4 ? 2 : 1; // a surrogate pair
        runs.count += runs.count == 0 || runs.items[runs.count - 1].token != token;
        runs.items[runs.count - 1] = (TokenRun){token, units};
    }
    return (TokenizedLine){runs, {reader.in_grid, reader.after_map, reader.after_heading}};
}

static int count_words(const Word *words) {
    int count = 0;
    while (words && words[count].name) count++;
    return count;
}

static WordList list_words(const Word *words) {
    WordList list;
    REPLY_LIST(list, count_words(words));
    for (int i = 0; i < list.count; i++) {
        WordInfo *word = &list.items[i];
        *word = (WordInfo){.name = words[i].name, .help = words[i].help, .takes = words[i].takes};
        REPLY_LIST(word->choices, count_words(words[i].choices));
        for (int j = 0; j < word->choices.count; j++) word->choices.items[j] = words[i].choices[j].name;
    }
    return list;
}

Completions web_complete(const char *line) {
    Completion next = completion_after(span_of(line));
    Completions reply = {reply_span(next.typed), list_words(next.words), next.pictures, next.sounds};
    for (int i = 0; next.words == OPTION_WORDS && i < reply.words.count; i++) {
        WordInfo *option = &reply.words.items[i];
        if (option->takes) option->name = arena_printf(&reply_arena, "%s=", option->name);
    }
    return reply;
}

WordList web_legend_kinds(void) {
    return list_words(KIND_WORDS);
}

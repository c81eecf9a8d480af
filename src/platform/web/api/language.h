// Highlighting and completion for the text editor, by the reader's own rules and words.
#pragma once

#include "edit/tokens.h"
#include "platform/web/api/reply.h"

typedef struct {
    bool in_grid, after_map, after_heading;
} LineState;

typedef struct {
    Token token;
    int end; // in UTF-16 units
} TokenRun;
typedef LIST(TokenRun) TokenRuns;

typedef struct {
    TokenRuns runs;
    LineState state; // for the next line
} TokenizedLine;

typedef struct {
    const char *name, *help;
    OptionalString takes;
    StringList choices;
} WordInfo;
typedef LIST(WordInfo) WordList;

typedef struct {
    const char *typed; // the end of the line that a choice replaces
    WordList words;
    bool pictures, sounds; // whether their paths may stand here
} Completions;

TokenizedLine web_tokenize(const char *line, LineState state);
// What may follow this start of a line.
Completions web_complete(const char *line);
// The kinds that a legend line may give.
WordList web_legend_kinds(void);

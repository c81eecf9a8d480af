// Splits C source into tokens, without preprocessing it. Comments, `#if 0` blocks and directives other than
// `#define` are left out. Any bytes give some tokens, and none gives an error.
#pragma once

#include "base/span.h"

typedef enum {
    C_END,
    C_NAME,
    C_NUMBER,
    C_CHARACTER, // these two are without their quotes
    C_STRING,
    C_DEFINE, // its line ends with a `;`
    C_SIGN,
} CTokenKind;

typedef struct {
    CTokenKind kind;
    int line;
    Span text;
} CToken;

typedef struct {
    Span rest;
    int line;
    bool in_define;
} CLexer;

CLexer c_lexer(Span text);
CToken c_lexer_next(CLexer *lexer);

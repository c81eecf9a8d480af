// Classifies the characters of a map's text for syntax highlighting, a line at a time, by the reader's own
// rules.
#pragma once

#include "map/syntax/source.h"

typedef enum {
    TOKEN_PLAIN = ' ',
    TOKEN_COMMENT = 'c',
    TOKEN_KEY = 'k',
    TOKEN_WORD = 'w',
    TOKEN_NUMBER = 'n',
    TOKEN_PATH = 'p',
    TOKEN_SYMBOL = 's',
    TOKEN_FLOOR = 'f',
    TOKEN_START = 'b',
    TOKEN_HEIGHT = 'h',
    TOKEN_UNKNOWN = 'x',
} Token;

// Reads the next line, and puts a Token for each of its bytes in `tokens`.
void tokens_read(LineReader *reader, char *tokens);

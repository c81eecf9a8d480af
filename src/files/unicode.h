// Unicode normalisation and case folding of file names. macOS stores `é` as `e` and a combining accent (NFD),
// while keyboards type it as one character (NFC). The table is small on purpose: it covers the Latin and
// Cyrillic alphabets of Europe, kana and Hangul. All else, and bytes that are not UTF-8, stay as they are.
#pragma once

#include "files/path.h"

typedef enum {
    FORM_NFC,
    FORM_NFD,
    FORM_FOLDED, // NFD in lower case: one spelling for all that differ only in form and letter case
} UnicodeForm;

// False if the result is too long.
bool unicode_normalize(Path *result, const char *text, UnicodeForm form);

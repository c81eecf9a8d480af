// Every kind of diagnostic for a map, and whether the map is then playable and strict: the table of
// docs/checking.md.
#pragma once

#include "files/file.h"

// Errors: the file is refused.
extern const DiagnosticKind NOT_TEXT, NO_GRID, NO_START, EXTRA_START, LEAK, BAD_COLOR;

// Warnings: the map plays, and breaks the strict rules.
extern const DiagnosticKind REPEATED_KEY, OPEN_FLOOR, ENCLOSED_SPACE, BLANK_ROW, LATE_HEADER, LATE_COMMENT,
    UNKNOWN_LINE, MISSING_KEY, EMPTY_KEY, MISSING_FILE, BROKEN_TEXTURE, UNKNOWN_KEY, UNKNOWN_SYMBOL,
    GUESSED_SYMBOL, MISSPELT_PATH, FILE_ENDING, BAD_VALUE, WALLED_THING, BAD_HEIGHT, LAYER_SIZE;

// Warnings that do not break the strict rules.
extern const DiagnosticKind NO_BREAK_SPACE, ODD_TEXTURE, MISSING_ART, ASSUMED_ENEMY, BROKEN_SOUND, ODD_HEIGHT,
    UNFIRED_TAG, UNANSWERED_TAG, UNWINNABLE;

// Fine for play, and against the strict rules.
extern const DiagnosticKind COMMENT, KEY_SPELLING, PATH_SPELLING, GRID_SPELLING, COLOR_SPELLING,
    TEXTURE_ENDING, EXTRA_KEY, EXTRA_SYMBOL, INHERITED_KEY;

// Fine under both, though a student's own program may disagree.
extern const DiagnosticKind CRLF, BYTE_ORDER_MARK, ENDING_CASE, PNG_TEXTURE, BUILT_IN_TEXTURE;

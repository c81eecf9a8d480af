#include "map/syntax/diagnostic_kinds.h"

#define UNPLAYABLE .severity = SEVERITY_ERROR, .breaks_strict = true
#define STRICT_WARNING .severity = SEVERITY_WARNING, .breaks_strict = true
#define STRICT_NOTE .severity = SEVERITY_NOTE, .breaks_strict = true

const DiagnosticKind NOT_TEXT = {.name = "not-text", UNPLAYABLE, .shown = 1};
const DiagnosticKind NO_GRID = {.name = "no-grid", UNPLAYABLE, .shown = 1};
const DiagnosticKind NO_START = {.name = "no-start", UNPLAYABLE, .shown = 1};
const DiagnosticKind EXTRA_START = {.name = "extra-start", UNPLAYABLE, .shown = 3};
const DiagnosticKind LEAK = {.name = "leak", UNPLAYABLE, .shown = 3};
const DiagnosticKind BAD_COLOR = {.name = "bad-color", UNPLAYABLE, .shown = 4};

const DiagnosticKind REPEATED_KEY = {.name = "repeated-key", STRICT_WARNING, .shown = 8};
const DiagnosticKind OPEN_FLOOR = {.name = "open-floor", STRICT_WARNING, .shown = 1};
const DiagnosticKind ENCLOSED_SPACE = {.name = "enclosed-space", STRICT_WARNING, .shown = 1};
const DiagnosticKind BLANK_ROW = {.name = "blank-row", STRICT_WARNING, .shown = 1};
const DiagnosticKind LATE_HEADER = {.name = "late-header", STRICT_WARNING, .shown = 1};
const DiagnosticKind LATE_COMMENT = {.name = "late-comment", STRICT_WARNING, .shown = 3};
const DiagnosticKind UNKNOWN_LINE = {.name = "unknown-line", STRICT_WARNING, .shown = 3};
const DiagnosticKind MISSING_KEY = {.name = "missing-key", STRICT_WARNING, .shown = 1};
const DiagnosticKind EMPTY_KEY = {.name = "empty-key", STRICT_WARNING, .shown = 6};
const DiagnosticKind MISSING_FILE = {.name = "missing-file", STRICT_WARNING, .shown = 24};
const DiagnosticKind BROKEN_TEXTURE = {.name = "broken-texture", STRICT_WARNING, .shown = 24};
const DiagnosticKind UNKNOWN_KEY = {.name = "unknown-key", STRICT_WARNING, .shown = 48};
const DiagnosticKind UNKNOWN_SYMBOL = {.name = "unknown-symbol", STRICT_WARNING, .shown = 96};
const DiagnosticKind GUESSED_SYMBOL = {.name = "guessed-symbol", STRICT_WARNING, .shown = 48};
const DiagnosticKind MISSPELT_PATH = {.name = "misspelt-path", STRICT_WARNING, .shown = 24};
const DiagnosticKind FILE_ENDING = {.name = "file-ending", STRICT_WARNING, .shown = 1};
const DiagnosticKind BAD_VALUE = {.name = "bad-value", STRICT_WARNING, .shown = 24};
const DiagnosticKind WALLED_THING = {.name = "walled-thing", STRICT_WARNING, .shown = 3};
const DiagnosticKind BAD_HEIGHT = {.name = "bad-height", STRICT_WARNING, .shown = 6};
const DiagnosticKind LAYER_SIZE = {.name = "layer-size", STRICT_WARNING, .shown = 4};

const DiagnosticKind ODD_HEIGHT = {.name = "odd-height", .severity = SEVERITY_WARNING, .shown = 6};
const DiagnosticKind UNFIRED_TAG = {.name = "unfired-tag", .severity = SEVERITY_WARNING, .shown = 12};
const DiagnosticKind UNANSWERED_TAG = {.name = "unanswered-tag", .severity = SEVERITY_WARNING, .shown = 12};
const DiagnosticKind UNWINNABLE = {.name = "unwinnable", .severity = SEVERITY_WARNING, .shown = 1};
const DiagnosticKind NO_BREAK_SPACE = {.name = "no-break-space", .severity = SEVERITY_WARNING, .shown = 3};
const DiagnosticKind BROKEN_SOUND = {.name = "broken-sound", .severity = SEVERITY_WARNING, .shown = 8};
const DiagnosticKind ODD_TEXTURE = {.name = "odd-texture", .severity = SEVERITY_WARNING, .shown = 8};
const DiagnosticKind ASSUMED_ENEMY = {.name = "assumed-enemy", .severity = SEVERITY_WARNING, .shown = 1};
const DiagnosticKind MISSING_ART = {.name = "missing-art", .severity = SEVERITY_WARNING, .shown = 3};

const DiagnosticKind COMMENT = {.name = "comment", STRICT_NOTE, .shown = 1};
const DiagnosticKind KEY_SPELLING = {.name = "key-spelling", STRICT_NOTE, .shown = 6};
const DiagnosticKind PATH_SPELLING = {.name = "path-spelling", STRICT_NOTE, .shown = 4};
const DiagnosticKind GRID_SPELLING = {.name = "grid-spelling", STRICT_NOTE, .shown = 2};
const DiagnosticKind COLOR_SPELLING = {.name = "color-spelling", STRICT_NOTE, .shown = 2};
const DiagnosticKind TEXTURE_ENDING = {.name = "texture-ending", STRICT_NOTE, .shown = 4};
const DiagnosticKind EXTRA_KEY = {.name = "extra-key", STRICT_NOTE, .shown = 6};
const DiagnosticKind INHERITED_KEY = {.name = "inherited-key", STRICT_NOTE, .shown = 6};
const DiagnosticKind EXTRA_SYMBOL = {.name = "extra-symbol", STRICT_NOTE, .shown = 6};

const DiagnosticKind CRLF = {.name = "crlf", .severity = SEVERITY_NOTE, .shown = 1};
const DiagnosticKind BYTE_ORDER_MARK = {.name = "byte-order-mark", .severity = SEVERITY_NOTE, .shown = 1};
const DiagnosticKind ENDING_CASE = {.name = "ending-case", .severity = SEVERITY_NOTE, .shown = 5};
const DiagnosticKind PNG_TEXTURE = {.name = "png-texture", .severity = SEVERITY_NOTE, .shown = 1};
const DiagnosticKind BUILT_IN_TEXTURE = {.name = "built-in-texture", .severity = SEVERITY_NOTE, .shown = 1};

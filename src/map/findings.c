#include "map/findings.h"

const DiagnosticKind NOT_TEXT = {"not-text", SEVERITY_ERROR, true, 1};
const DiagnosticKind NO_GRID = {"no-grid", SEVERITY_ERROR, true, 1};
const DiagnosticKind NO_START = {"no-start", SEVERITY_ERROR, true, 1};
const DiagnosticKind EXTRA_START = {"extra-start", SEVERITY_ERROR, true, 3};
const DiagnosticKind LEAK = {"leak", SEVERITY_ERROR, true, 3};
const DiagnosticKind BAD_COLOR = {"bad-color", SEVERITY_ERROR, true, 4};

const DiagnosticKind REPEATED_KEY = {"repeated-key", SEVERITY_WARNING, true, 8};
const DiagnosticKind OPEN_FLOOR = {"open-floor", SEVERITY_WARNING, true, 1};
const DiagnosticKind ENCLOSED_SPACE = {"enclosed-space", SEVERITY_WARNING, true, 1};
const DiagnosticKind BLANK_ROW = {"blank-row", SEVERITY_WARNING, true, 1};
const DiagnosticKind LATE_HEADER = {"late-header", SEVERITY_WARNING, true, 1};
const DiagnosticKind LATE_COMMENT = {"late-comment", SEVERITY_WARNING, true, 3};
const DiagnosticKind UNKNOWN_LINE = {"unknown-line", SEVERITY_WARNING, true, 3};
const DiagnosticKind MISSING_KEY = {"missing-key", SEVERITY_WARNING, true, 1};
const DiagnosticKind EMPTY_KEY = {"empty-key", SEVERITY_WARNING, true, 6};
const DiagnosticKind MISSING_FILE = {"missing-file", SEVERITY_WARNING, true, 24};
const DiagnosticKind BROKEN_TEXTURE = {"broken-texture", SEVERITY_WARNING, true, 24};
const DiagnosticKind UNKNOWN_KEY = {"unknown-key", SEVERITY_WARNING, true, 48};
const DiagnosticKind UNKNOWN_SYMBOL = {"unknown-symbol", SEVERITY_WARNING, true, 96};
const DiagnosticKind MISSPELT_PATH = {"misspelt-path", SEVERITY_WARNING, true, 24};
const DiagnosticKind FILE_ENDING = {"file-ending", SEVERITY_WARNING, true, 1};
const DiagnosticKind BAD_VALUE = {"bad-value", SEVERITY_WARNING, true, 24};
const DiagnosticKind WALLED_THING = {"walled-thing", SEVERITY_WARNING, true, 3};

const DiagnosticKind NO_BREAK_SPACE = {"no-break-space", SEVERITY_WARNING, false, 3};
const DiagnosticKind ODD_TEXTURE = {"odd-texture", SEVERITY_WARNING, false, 8};
const DiagnosticKind MISSING_ART = {"missing-art", SEVERITY_WARNING, false, 3};

const DiagnosticKind COMMENT = {"comment", SEVERITY_NOTE, true, 1};
const DiagnosticKind KEY_SPELLING = {"key-spelling", SEVERITY_NOTE, true, 6};
const DiagnosticKind PATH_SPELLING = {"path-spelling", SEVERITY_NOTE, true, 4};
const DiagnosticKind GRID_SPELLING = {"grid-spelling", SEVERITY_NOTE, true, 2};
const DiagnosticKind COLOR_SPELLING = {"color-spelling", SEVERITY_NOTE, true, 2};
const DiagnosticKind TEXTURE_ENDING = {"texture-ending", SEVERITY_NOTE, true, 4};
const DiagnosticKind EXTRA_KEY = {"extra-key", SEVERITY_NOTE, true, 6};
const DiagnosticKind EXTRA_SYMBOL = {"extra-symbol", SEVERITY_NOTE, true, 6};

const DiagnosticKind CRLF = {"crlf", SEVERITY_NOTE, false, 1};
const DiagnosticKind BYTE_ORDER_MARK = {"byte-order-mark", SEVERITY_NOTE, false, 1};
const DiagnosticKind ENDING_CASE = {"ending-case", SEVERITY_NOTE, false, 5};
const DiagnosticKind PNG_TEXTURE = {"png-texture", SEVERITY_NOTE, false, 1};
const DiagnosticKind BUILT_IN_TEXTURE = {"built-in-texture", SEVERITY_NOTE, false, 1};

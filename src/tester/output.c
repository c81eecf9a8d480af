#include "tester/output.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// ECMA-48: a control sequence is ESC [, parameters, and a final byte from @ to ~.
int output_strip_escapes(char *text) {
    int length = 0;
    for (const char *at = text; *at; at++) {
        if (at[0] == '\033' && at[1] == '[') {
            for (at++; at[1] >= ' ' && at[1] < '@';) at++;
            if (at[1] >= '@' && at[1] <= '~') at++;
        } else if (*at != '\033' && *at != '\r') {
            text[length++] = *at;
        }
    }
    text[length] = '\0';
    return length;
}

static const char ERROR_WORD[] = "error";

bool output_has_error(const char *text) {
    return strcasestr(text, ERROR_WORD) != NULL;
}

bool output_has_message(const char *text) {
    for (; *text; text++) {
        if (strncasecmp(text, ERROR_WORD, sizeof ERROR_WORD - 1) == 0)
            text += sizeof ERROR_WORD - 2;
        else if (isalpha((unsigned char)*text) || (unsigned char)*text > 127)
            return true;
    }
    return false;
}

Span output_last_line(const char *text) {
    Span last = {text, 0};
    for (Span rest = span_of(text); rest.length > 0;) {
        Span line = span_trim(span_take_line(&rest));
        if (line.length > 0) last = line;
    }
    return last;
}

Span output_sanitizer_fault(const char *text) {
    static const char MARK[] = "ERROR: AddressSanitizer: ";
    const char *found = strstr(text, MARK);
    if (!found) return (Span){text, 0};
    found += sizeof MARK - 1;
    return (Span){found, (int)strcspn(found, " \n")};
}

#include "guess/c_lexer.h"

#include "base/numbers.h"

#include <ctype.h>
#include <string.h>

CLexer c_lexer(Span text) {
    return (CLexer){.rest = span_skip_byte_order_mark(text), .line = 1};
}

static bool is_at(const CLexer *lexer, const char *text) {
    int length = (int)strlen(text);
    return lexer->rest.length >= length && memcmp(lexer->rest.at, text, (size_t)length) == 0;
}

static bool is_at_line_end(const CLexer *lexer) {
    return lexer->rest.length == 0 || *lexer->rest.at == '\n' || *lexer->rest.at == '\r';
}

// Takes so many bytes, and CRLF as one.
static void advance(CLexer *lexer, int count) {
    for (; count > 0 && lexer->rest.length > 0; count--) {
        lexer->line += is_at_line_end(lexer);
        lexer->rest = span_skip(lexer->rest, *lexer->rest.at == '\r' && is_at(lexer, "\r\n") ? 2 : 1);
    }
}

// Stops at `end`, or at the end of the line. A backslash escapes both.
static Span take_until(CLexer *lexer, char end) {
    const char *start = lexer->rest.at;
    while (!is_at_line_end(lexer) && *lexer->rest.at != end) advance(lexer, *lexer->rest.at == '\\' ? 2 : 1);
    return span_between(start, lexer->rest.at);
}

static Span take_name(CLexer *lexer) {
    Span name = {lexer->rest.at, 0};
    while (name.length < lexer->rest.length &&
           (isalnum((unsigned char)*span_end(name)) || *span_end(name) == '_'))
        name.length++;
    lexer->rest = span_skip(lexer->rest, name.length);
    return name;
}

static Span take_directive(CLexer *lexer) {
    do advance(lexer, 1);
    while (lexer->rest.length > 0 && is_blank(*lexer->rest.at));
    return take_name(lexer);
}

static void skip_disabled_block(CLexer *lexer) {
    for (int depth = 1; depth > 0 && lexer->rest.length > 0;) {
        if (*lexer->rest.at != '#') {
            advance(lexer, 1);
            continue;
        }
        Span name = take_directive(lexer);
        depth += name.length >= 2 && memcmp(name.at, "if", 2) == 0;
        depth -= span_is(name, "endif") || (depth == 1 && (span_is(name, "else") || span_is(name, "elif")));
    }
}

// Returns whether it is `#define`.
static bool read_directive(CLexer *lexer) {
    Span name = take_directive(lexer);
    if (span_is(name, "define")) return true;
    Span condition = span_trim(take_until(lexer, '/'));
    if (span_is(name, "if") && span_is(condition, "0")) skip_disabled_block(lexer);
    if (span_is(name, "include")) take_until(lexer, '\n');
    return false;
}

static bool skip_comment(CLexer *lexer) {
    if (is_at(lexer, "//")) return take_until(lexer, '\n').length > 0;
    if (!is_at(lexer, "/*")) return false;
    const char *at = lexer->rest.at + 2, *end = span_end(lexer->rest);
    // Every source of 42 starts with 900 bytes of comment, so this does without `advance`.
    for (; at + 1 < end && !(at[0] == '*' && at[1] == '/'); at++)
        lexer->line += at[0] == '\n' || (at[0] == '\r' && at[1] != '\n');
    lexer->rest = span_between(at + 1 < end ? at + 2 : end, end);
    return true;
}

static CToken read_token(CLexer *lexer) {
    static const char *const PAIRS[] = {"==", "!=", ">=", "<=", "&&", "||", "->"};
    char first = *lexer->rest.at;
    CToken token = {.line = lexer->line};
    if (first == '"' || first == '\'') {
        token.kind = first == '"' ? C_STRING : C_CHARACTER;
        advance(lexer, 1);
        token.text = take_until(lexer, first);
        advance(lexer, !is_at_line_end(lexer));
    } else if ((token.text = take_name(lexer)).length > 0) {
        token.kind = is_digit(first) ? C_NUMBER : C_NAME;
    } else {
        token.kind = C_SIGN;
        token.text.length = 1;
        for (int i = 0; i < COUNT_OF(PAIRS); i++)
            token.text.length += first == *PAIRS[i] && is_at(lexer, PAIRS[i]);
        advance(lexer, token.text.length);
    }
    return token;
}

CToken c_lexer_next(CLexer *lexer) {
    for (;;) {
        if (lexer->in_define && is_at_line_end(lexer)) {
            lexer->in_define = false;
            return (CToken){C_SIGN, lexer->line, span_of(";")};
        }
        if (lexer->rest.length == 0) return (CToken){C_END, lexer->line, lexer->rest};
        char next = *lexer->rest.at;
        if (next == '\\' || (unsigned char)next <= ' ') {
            advance(lexer, next == '\\' ? 2 : 1);
        } else if (next == '#' && !lexer->in_define) {
            lexer->in_define = read_directive(lexer);
            if (lexer->in_define) return (CToken){C_DEFINE, lexer->line, span_of("#")};
        } else if (next != '/' || !skip_comment(lexer)) {
            return read_token(lexer);
        }
    }
}

#include "guess/c_syntax.h"

#include <string.h>

enum { WINDOW = 160, BRANCH_WINDOW = 40 }; // in tokens

bool token_is(const CToken *token, const char *text) {
    return token->kind != C_STRING && token->kind != C_CHARACTER && token->text.length > 0 &&
           *token->text.at == *text && span_equal(token->text, span_of(text));
}

// These two run for each token near each literal. No sign of two characters starts with any of theirs.
static int sign_of(const CToken *token) {
    return token->kind == C_SIGN ? *token->text.at : '\0';
}

bool ends_statement(const CToken *token) {
    int sign = sign_of(token);
    return token->kind == C_END || token->kind == C_DEFINE || sign == ';' || sign == '{' || sign == '}';
}

int nesting(const CToken *token) {
    int sign = sign_of(token);
    return (sign == '(' || sign == '[') - (sign == ')' || sign == ']');
}

// A literal in a list takes the list's name.
static const CToken *statement_start(const CToken *token) {
    const CToken *first = token;
    while (token - first < WINDOW &&
           (!ends_statement(first - 1) || (token_is(first - 1, "{") && token_is(first - 2, "="))))
        first--;
    return first;
}

static const CToken *statement_end(const CToken *token) {
    const CToken *end = token;
    while (end - token < WINDOW && !ends_statement(end)) end++;
    return end;
}

Range statement_round(const CToken *token) {
    return (Range){statement_start(token), statement_end(token)};
}

Range naming_round(const CToken *token) {
    Range statement = statement_round(token);
    for (const CToken *brace = statement.first; brace < token; brace++)
        if (token_is(brace, "{")) return (Range){statement.first, brace};
    return statement;
}

Range test_round(const CToken *token) {
    Range statement = statement_round(token);
    for (const CToken *keyword = token; keyword >= statement.first; keyword--) {
        if (!token_is(keyword, "if") && !token_is(keyword, "while")) continue;
        const CToken *end = keyword + 1;
        for (int depth = 0; end < statement.end && (depth += nesting(end++)) > 0;) continue;
        return end > token ? (Range){keyword, end} : (Range){end, statement.end};
    }
    return statement;
}

Range with_branch(Range test) {
    const CToken *end = test.end;
    if (!token_is(test.first, "if")) return test;
    if (!token_is(end, "{")) return (Range){test.first, statement_end(end)};
    while (end - test.end < BRANCH_WINDOW && end->kind != C_END && !token_is(end, "}")) end++;
    return (Range){test.first, end};
}

Range row_from(const CToken *token) {
    const CToken *end = token;
    while (end - token < BRANCH_WINDOW && end->kind != C_END && !token_is(end, ";") && !token_is(end, "}"))
        end++;
    return (Range){token, end};
}

Range value_from(const CToken *token) {
    Range row = row_from(token);
    int depth = 0;
    for (const CToken *end = token; end < row.end; end++) {
        depth += nesting(end) + token_is(end, "{");
        if (depth == 0 && token_is(end, ",")) return (Range){token, end};
    }
    return row;
}

Range operand_before(const CToken *sign) {
    const CToken *first = sign;
    for (int depth = 0; sign - first < WINDOW && !ends_statement(first - 1); first--) {
        depth -= nesting(first - 1);
        if (depth < 0 || (depth == 0 && (token_is(first - 1, "&&") || token_is(first - 1, "||") ||
                                         token_is(first - 1, ","))))
            break;
    }
    return (Range){first, sign};
}

bool is_passed_to(const CToken *token, const char *part) {
    const CToken *open = token - 1;
    for (int depth = 0; token - open < WINDOW && !ends_statement(open) && (depth += nesting(open)) <= 0;)
        open--;
    return token_is(open, "(") && memmem(open[-1].text.at, (size_t)open[-1].text.length, part, strlen(part));
}

// The code round a token, told by brackets and semicolons alone. Each function looks only so far, and stops
// at the C_END tokens, of which C_SENTINELS must stand at each end of the array.
#pragma once

#include "guess/c_lexer.h"

enum { C_SENTINELS = 2 };

// From `first` up to `end`.
typedef struct {
    const CToken *first, *end;
} Range;

// Whether it is this name or sign.
bool token_is(const CToken *token, const char *text);
bool ends_statement(const CToken *token);
// 1 for an opening bracket, -1 for a closing one.
int nesting(const CToken *token);

Range statement_round(const CToken *token);
// What says which thing a value is: its statement or, in a list, the list's declaration.
Range naming_round(const CToken *token);
// The `if (...)` or `while (...)` that the token is in; else its statement.
Range test_round(const CToken *token);
// An `if`, with the start of the statement or block that it guards.
Range with_branch(Range test);
// A case's value and its first statement, or the rest of a table's row.
Range row_from(const CToken *token);
// The same, up to the comma before a list's next value.
Range value_from(const CToken *token);
Range operand_before(const CToken *sign);
// Whether the token is an argument of a function with this in its name.
bool is_passed_to(const CToken *token, const char *part);

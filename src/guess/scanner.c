#include "guess/scanner.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "files/path.h"
#include "guess/c_syntax.h"
#include "guess/evidence.h"
#include "guess/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { NAMES_LIMIT = 160, SUBJECT_LIMIT = 200, KEY_LIMIT = 24, PLACE_LIMIT = 120 };
enum { TABLE_SIZE = 1 << 13, FINDINGS_A_SYMBOL = 32, SYMBOLS_A_TEST = 8 };

typedef struct {
    Span name;
    CToken value;
} Constant;

typedef struct {
    Lexicon lexicon;
    Constant
        constants[TABLE_SIZE]; // a hash table of the macros and enum constants that are characters or strings
    uint64_t written[TABLE_SIZE]; // a hash set of the findings
    int constant_count, finding_count, symbol_findings[128];
    Concepts mentioned;
    FILE *out;

    const char *file;
    CToken *tokens; // of that file, with a C_END at each side
    int capacity;
    Span function; // the one being scanned; empty outside any
} Scanner;

// ---- Constants

static Constant *constant_slot(Scanner *scanner, Span name) {
    for (uint32_t i = word_hash(name);; i++) {
        Constant *slot = &scanner->constants[i % TABLE_SIZE];
        if (!slot->name.at || span_equal(slot->name, name)) return slot;
    }
}

// The name that this literal is the whole value of, by `#define` or outside a function; or NULL.
static const CToken *constant_name(const Scanner *scanner, const CToken *literal) {
    if (literal[-1].kind == C_NAME && literal[-2].kind == C_DEFINE)
        return token_is(literal + 1, ";") ? literal - 1 : NULL;
    return !scanner->function.length && token_is(literal - 1, "=") && literal[-2].kind == C_NAME ? literal - 2
                                                                                                 : NULL;
}

static void remember_constant(Scanner *scanner, const CToken *token) {
    bool is_literal = token->kind == C_CHARACTER || token->kind == C_STRING;
    const CToken *name = is_literal ? constant_name(scanner, token) : NULL;
    if (!name || scanner->constant_count == TABLE_SIZE / 2) return;
    scanner->mentioned |= concepts_in(&scanner->lexicon, name->text);
    Constant *slot = constant_slot(scanner, name->text);
    scanner->constant_count += !slot->name.at;
    *slot = (Constant){name->text, *token};
}

static const CToken *value_of(Scanner *scanner, const CToken *token) {
    const Constant *constant =
        token->kind == C_NAME && scanner->function.length ? constant_slot(scanner, token->text) : NULL;
    return constant && constant->name.at ? &constant->value : token;
}

// ---- Findings

static bool is_word(Span text, int limit) {
    for (int i = 0; i < text.length; i++)
        if (!isalnum((unsigned char)text.at[i]) && text.at[i] != '_') return false;
    return text.length > 0 && text.length <= limit;
}

// `error_exit(EXIT_FAILURE)` ends the program. `add_exit(EXIT_DOOR)` is about a level's exit.
static bool ends_program(Scanner *scanner, const CToken *name) {
    Span text = name->text;
    bool is_call = token_is(name + 1, "(") && memmem(text.at, (size_t)text.length, "exit", 4);
    bool is_status = token_is(name + 1, ")") && memmem(text.at, (size_t)text.length, "EXIT_", 5) == text.at;
    Span rest = text, verb = name_take_word(&rest);
    return (is_call || is_status) && !span_is(verb, "add") && !span_is(verb, "is") &&
           !(concepts_in(&scanner->lexicon, text) & (CONCEPT_DOOR | CONCEPT_START | CONCEPT_SPRITE));
}

static bool is_telling(Scanner *scanner, const CToken *name) {
    if (name->text.length == 1) return token_is(name - 1, "->") && !nesting(name + 1);
    if (ends_program(scanner, name)) return false;
    Span rest = name->text;
    for (Span word; (word = name_take_word(&rest)).length > 0;)
        if (!(concepts_in(&scanner->lexicon, word) & CONCEPT_FILLER)) return true;
    return false;
}

// Subscripts, and the structs that lead to a member, say where a thing is kept, not what it is.
static Span names_in(Scanner *scanner, Range range, bool with_files, char buffer[NAMES_LIMIT]) {
    int length = 0;
    for (const CToken *token = range.first; token < range.end; token++) {
        Span value = value_of(scanner, token)->text;
        if (with_files && value_of(scanner, token)->kind == C_STRING && path_is_image(value)) {
            const char *slash = memrchr(value.at, '/', (size_t)value.length),
                       *dot = memrchr(value.at, '.', (size_t)value.length);
            Span stem = span_between(slash ? slash + 1 : value.at, dot);
            if (is_word(stem, NAMES_LIMIT - length - 2))
                length += sprintf(buffer + length, "%.*s ", SPAN_ARGS(stem));
        }
        if (token->kind != C_NAME || length + token->text.length + 2 > NAMES_LIMIT ||
            !is_telling(scanner, token))
            continue;
        bool is_path = token_is(token + 1, "->") || token_is(token + 1, ".");
        if (is_path && !(concepts_in(&scanner->lexicon, token->text) &
                         ~(Concepts)(CONCEPT_START | CONCEPT_GRID | CONCEPT_FILLER)))
            continue;
        length +=
            sprintf(buffer + length, "%.*s%s ", SPAN_ARGS(token->text), token_is(token + 1, "(") ? "(" : "");
    }
    return span_trim((Span){buffer, length});
}

static bool is_new(Scanner *scanner, const Finding *finding) {
    uint64_t hash =
        hash_mix(hash_mix(hash_mix(word_hash(finding->names), word_hash(finding->context)),
                          word_hash(finding->subject)),
                 (uint64_t)(*finding->subject.at * 1000 + finding->share * RELATIONS) + finding->relation) |
        1;
    for (uint64_t i = hash >> 32;; i++) {
        uint64_t *slot = &scanner->written[i % TABLE_SIZE];
        if (*slot == hash) return false;
        if (*slot) continue;
        *slot = hash;
        return true;
    }
}

static void report(Scanner *scanner, Finding finding, Range names, int line) {
    char buffer[NAMES_LIMIT + 1], place[PLACE_LIMIT + 16];
    if (scanner->finding_count == FINDING_LIMIT) return;
    finding.names = names_in(scanner, names, finding.relation == RELATION_BRANCH, buffer);
    finding.context = span_clip(scanner->function, NAMES_LIMIT);
    if (!is_new(scanner, &finding)) return;
    snprintf(place, sizeof place, "%.*s:%d", SPAN_ARGS(span_clip(span_of(scanner->file), PLACE_LIMIT)), line);
    finding.place = span_of(place);
    finding_write(&finding, scanner->out);
    scanner->finding_count++;
}

static bool is_guessed_at(char symbol) {
    return symbol > ' ' && symbol <= '~' && !strchr("01NSEW", symbol);
}

static bool wants_findings(const Scanner *scanner, char symbol) {
    return is_guessed_at(symbol) && scanner->symbol_findings[(int)symbol] < FINDINGS_A_SYMBOL;
}

static void report_symbol(Scanner *scanner, Relation relation, char symbol, int share, Range names,
                          int line) {
    if (!is_guessed_at(symbol) || share == 0) return;
    int *count = &scanner->symbol_findings[(int)symbol], before = scanner->finding_count;
    if (relation == RELATION_CONSTANT || wants_findings(scanner, symbol))
        report(scanner, (Finding){relation, {&symbol, 1}, .share = share}, names, line);
    *count += scanner->finding_count - before;
}

// ---- Symbols

// How surely this is a cell of the grid, in percent.
static int cell_share(Scanner *scanner, Range operand) {
    Concepts concepts = 0;
    int depth = 0, subscripts = 0;
    for (const CToken *token = operand.first; token < operand.end; depth += nesting(token++)) {
        subscripts += depth == 0 && token_is(token, "[");
        // Of `map->line[0]`, the last name counts.
        if (token->kind == C_NAME && depth == 0) concepts = concepts_in(&scanner->lexicon, token->text);
    }
    // `line[0]` is a key's first letter, but `line[i]` may be in a row.
    bool is_scanned = subscripts == 1 && operand.end[-2].kind == C_NAME;
    if (concepts & (CONCEPT_TEXT | CONCEPT_KEY) && !(concepts & CONCEPT_GRID))
        return subscripts > 1 || is_scanned ? 60 : 0;
    return concepts & CONCEPT_GRID || subscripts > 1 ? 100 : 80;
}

// The symbols that one test names.
typedef struct {
    bool has[128];
    int count; // without `0` and `1`
} SymbolSet;

static void add_symbols(SymbolSet *set, Span symbols) {
    for (int i = 0; i < symbols.length && !span_find(symbols, "\\"); i++) {
        int symbol = symbols.at[i] & 127;
        set->count += !set->has[symbol] && symbol != '0' && symbol != '1';
        set->has[symbol] = true;
    }
}

static void scan_test(Scanner *scanner, const CToken *token, Span symbols, int share, bool selects) {
    Range test = test_round(token);
    SymbolSet set = {0};
    add_symbols(&set, symbols);
    for (const CToken *other = test.first; other < test.end; other++)
        if (value_of(scanner, other)->kind == C_CHARACTER ||
            (token->kind == C_NUMBER && other->kind == C_NUMBER && token_is(other - 1, "==")))
            add_symbols(&set, value_of(scanner, other)->text);
    // A test that takes in the starts is of what is valid, not of what a symbol is.
    if ((set.has['N'] && set.has['W']) || set.count > SYMBOLS_A_TEST) return;
    share = share * (set.count == 1 ? 4 : set.count == 2 ? 3 : 2) / 4;
    if (set.has['0'] || set.has['1']) share = share * 3 / 4;
    Range names = selects ? with_branch(test) : (Range){token, token};
    for (int i = 0; i < symbols.length; i++) {
        report_symbol(scanner, RELATION_BRANCH, symbols.at[i], share, names, token->line);
        if (set.has['1'] && !set.has['0'])
            report_symbol(scanner, RELATION_SOLID, symbols.at[i], 100, (Range){token, token}, token->line);
    }
}

// `c >= '2' && c <= '4'` names a few digits.
static Span digit_range(Scanner *scanner, const CToken *token, char low) {
    static const char DIGITS[] = "0123456789";
    for (const CToken *next = token, *end = statement_round(token).end; next < end; next++) {
        const CToken *high = value_of(scanner, next + 1);
        if (token_is(next, "<=") && high->kind == C_CHARACTER && high->text.length == 1 && low > '0' &&
            low < *high->text.at && *high->text.at <= '9')
            return (Span){DIGITS + (low - '0'), *high->text.at - low + 1};
    }
    return (Span){0};
}

static void scan_character(Scanner *scanner, const CToken *token, Span symbol) {
    const CToken *name = constant_name(scanner, token), *sign = token - 1;
    // Most tests are of `0` and `1`, which matter only as the start of a range.
    if (!name && !wants_findings(scanner, *symbol.at) && !token_is(sign, ">=")) return;
    // The start of the alphabet, as in `'a' <= c`.
    if (token_is(token + 1, "<=") || token_is(token + 1, "+") || token_is(token + 1, "-")) return;
    if (name) {
        report_symbol(scanner, RELATION_CONSTANT, *symbol.at, 100, (Range){name, name + 1}, token->line);
    } else if (token_is(sign, "case")) {
        report_symbol(scanner, RELATION_BRANCH, *symbol.at, 80, row_from(token), token->line);
    } else if (token_is(sign, "=")) {
        // Code also writes a symbol where something else was, or has been.
        scan_test(scanner, token, symbol, cell_share(scanner, operand_before(sign)) * 7 / 10, true);
    } else if (token_is(sign, "==") || token_is(sign, "!=")) {
        scan_test(scanner, token, symbol, cell_share(scanner, operand_before(sign)), !token_is(sign, "!="));
    } else if (token_is(sign, ">=")) {
        scan_test(scanner, token, digit_range(scanner, token, *symbol.at),
                  cell_share(scanner, operand_before(sign)), true);
    } else if (token_is(sign, "[") && token_is(token + 1, "]") && token_is(token + 2, "=") &&
               !is_digit(*symbol.at)) {
        // A table that the symbol is the index of. One of digits is a font.
        report_symbol(scanner, RELATION_BRANCH, *symbol.at, 100, value_from(token + 2), token->line);
    } else if (token_is(sign, "{") && value_of(scanner, token + 2)->kind != C_CHARACTER) {
        // A row of a table, which may give the symbol a list of its own.
        report_symbol(scanner, RELATION_BRANCH, *symbol.at, 100, row_from(token), token->line);
    } else if (token_is(sign, ",") || token_is(sign, "(") || token_is(token + 1, "==")) {
        scan_test(scanner, token, symbol, 80, true);
    }
}

// Some programs keep the grid as numbers: `map[y][x] == 2`.
static void scan_number(Scanner *scanner, const CToken *token) {
    if (!token_is(token - 1, "==") || !token_is(token - 2, "]") || !wants_findings(scanner, *token->text.at))
        return;
    const CToken *array = operand_before(token - 1).first;
    while (!token_is(array + 1, "[") && array < token) array++;
    if (array < token && concepts_in(&scanner->lexicon, array->text) & CONCEPT_GRID)
        scan_test(scanner, token, token->text, 80, true);
}

// ---- Strings

static bool is_path(Span text) {
    if (memchr(text.at, '\0', (size_t)text.length)) return false;
    if (text.length > SUBJECT_LIMIT || span_find(text, "\\\t:") || !span_is_utf8(text)) return false;
    if (path_is_image(text) || path_is_sound(text)) return *text.at != '.' || span_find(text, "/");
    return text.length > 3 && span_find(text, "/") && !span_find(text, " ") && !span_ends_with(text, ".cub");
}

static void scan_string(Scanner *scanner, const CToken *token, Span text) {
    const CToken *name = constant_name(scanner, token);
    Span word = span_trim(text);
    if (is_path(text)) {
        Range names = name ? (Range){name, name + 1} : naming_round(token);
        report(scanner, (Finding){RELATION_FILE, text, .share = 100}, names, token->line);
    } else if (!is_word(word, KEY_LIMIT)) {
        return;
    } else if (name) {
        // `#define ENEMIES "xyz"`, but not the keys `#define DOOR "DO"` and `#define SP1_KEY "2"`.
        Concepts concepts = concepts_in(&scanner->lexicon, name->text) & ~(Concepts)CONCEPT_KEY;
        bool is_set = span_ends_with(name->text, "s") && !concepts_in(&scanner->lexicon, word) &&
                      !span_find(word, "0N");
        for (int i = 0; i < word.length && (is_set || word.length == 1) && concepts & THING_CONCEPTS; i++)
            report_symbol(scanner, RELATION_CONSTANT, word.at[i], 80, (Range){name, name + 1}, token->line);
    } else if (is_passed_to(token, "chr")) {
        scan_test(scanner, token, word, 80, true);
    } else if (is_passed_to(token, "cmp") && isupper((unsigned char)*word.at)) {
        report(scanner, (Finding){RELATION_KEY, word, .share = 100}, with_branch(test_round(token)),
               token->line);
    }
}

static void scan_token(Scanner *scanner, const CToken *token) {
    remember_constant(scanner, token);
    if (token->kind == C_NAME && scanner->function.length)
        scanner->mentioned |= concepts_in(&scanner->lexicon, token->text);
    const CToken *value = value_of(scanner, token);
    if (value->kind == C_CHARACTER && value->text.length == 1) scan_character(scanner, token, value->text);
    if (token->kind == C_NUMBER && token->text.length == 1) scan_number(scanner, token);
    if (value->kind == C_STRING) scan_string(scanner, token, value->text);
}

// ---- Files

static bool tokenize(Scanner *scanner, Span text) {
    CLexer lexer = c_lexer(text);
    for (int count = 0, ends = 0; ends < C_SENTINELS; count++) {
        if (count == scanner->capacity) {
            CToken *tokens = realloc(scanner->tokens, sizeof *tokens * (size_t)(2 * count + 1024));
            if (!tokens) return false;
            scanner->tokens = tokens;
            scanner->capacity = 2 * count + 1024;
        }
        scanner->tokens[count] = count < C_SENTINELS ? (CToken){.text = span_of("")} : c_lexer_next(&lexer);
        ends += count >= C_SENTINELS && scanner->tokens[count].kind == C_END;
    }
    return true;
}

static bool visit_tokens(Scanner *scanner, const SourceFile *file, void (*visit)(Scanner *, const CToken *)) {
    if (!tokenize(scanner, file->text)) return false;
    scanner->file = file->name;
    scanner->function = span_of("");
    Span declared = scanner->function;
    int braces = 0, brackets = 0;
    for (const CToken *token = scanner->tokens + C_SENTINELS; token->kind != C_END; token++) {
        if (token->kind != C_SIGN) {
            visit(scanner, token);
            continue;
        }
        char sign = *token->text.at;
        if (braces == 0 && brackets == 0 && sign == '(' && token[-1].kind == C_NAME)
            declared = token[-1].text;
        brackets = ends_statement(token) ? 0 : brackets + nesting(token);
        if (sign == '{' && braces++ == 0 && token_is(token - 1, ")")) scanner->function = declared;
        if (sign == '}' && braces > 0 && --braces == 0) scanner->function = span_of("");
    }
    return true;
}

static void report_mentions(const Scanner *scanner) {
    for (Concepts concept = 1; concept < CONCEPT_GRID; concept *= 2) {
        Span word = lexicon_word((Concept) concept), none = span_of("");
        if (scanner->mentioned & concept)
            finding_write(&(Finding){RELATION_MENTION, word, 100, none, none, none}, scanner->out);
    }
}

// A test of a constant counts as a test of its value. Those of the headers come first; a source declares its
// own above their use.
bool scan_sources(const SourceFile *files, int count, FILE *out) {
    Scanner *scanner = calloc(1, sizeof *scanner);
    if (!scanner) return false;
    scanner->out = out;
    bool whole = true;
    for (int i = 0; i < count && whole; i++)
        if (span_ends_with(span_of(files[i].name), ".h"))
            whole = visit_tokens(scanner, &files[i], remember_constant);
    for (int i = 0; i < count && whole; i++) whole = visit_tokens(scanner, &files[i], scan_token);
    report_mentions(scanner);
    free(scanner->tokens);
    free(scanner);
    return whole;
}

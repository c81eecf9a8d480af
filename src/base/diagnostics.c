#include "base/diagnostics.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { EXCERPT_WIDTH = 100, EXCERPT_LEAD = 60, MESSAGE_LIMIT = 2048 };

static const DiagnosticKind OUT_OF_MEMORY = {
    .name = "out-of-memory", .severity = SEVERITY_ERROR, .breaks_strict = true, .shown = 1};
static const char OUT_OF_MEMORY_MESSAGE[] = "there is not enough memory to read this file";

static int slot_of(Diagnostics *diagnostics, const DiagnosticKind *kind) {
    int i = 0;
    while (i < DIAGNOSTIC_KIND_LIMIT - 1 && diagnostics->kinds[i].kind && diagnostics->kinds[i].kind != kind)
        i++;
    diagnostics->kinds[i].kind = kind;
    return i;
}

bool diagnostics_fold(Diagnostics *diagnostics, const DiagnosticKind *kind) {
    int slot = slot_of(diagnostics, kind), listed = diagnostics->kinds[slot].listed;
    // There is always room for the first of each kind.
    bool nearly_full = diagnostics->count >= DIAGNOSTIC_LIMIT - DIAGNOSTIC_KIND_LIMIT;
    if (listed == 0 || (listed < kind->shown && !nearly_full)) return false;
    diagnostics->items[diagnostics->kinds[slot].last].folded++;
    return true;
}

static Diagnostic *append(Diagnostics *diagnostics, const DiagnosticKind *kind) {
    int slot = slot_of(diagnostics, kind);
    diagnostics->kinds[slot].listed++;
    diagnostics->kinds[slot].last = diagnostics->count;
    diagnostics->refused |= kind->severity == SEVERITY_ERROR;
    diagnostics->breaks_strict |= kind->breaks_strict;
    Diagnostic *diagnostic = &diagnostics->items[diagnostics->count++];
    *diagnostic = (Diagnostic){.kind = kind,
                               .line = 1,
                               .column = 1,
                               .length = 1,
                               .message = OUT_OF_MEMORY_MESSAGE,
                               .excerpt = "",
                               .excerpt_column = 1};
    return diagnostic;
}

void diagnose_out_of_memory(Diagnostics *diagnostics) {
    if (!diagnostics->kinds[slot_of(diagnostics, &OUT_OF_MEMORY)].listed) append(diagnostics, &OUT_OF_MEMORY);
    diagnostics->arena.exhausted = true;
}

static void locate(Diagnostic *diagnostic, TextLocation place, Arena *arena) {
    diagnostic->line = int_max(place.line, 1);
    if (!place.text.at) return;
    diagnostic->column = location_column(place);
    diagnostic->length = int_max(span_character_count(place.part), 1);
    int skipped = diagnostic->column > EXCERPT_WIDTH - 10 ? diagnostic->column - EXCERPT_LEAD : 0;
    span_take_characters(&place.text, skipped);
    Span shown = span_take_characters(&place.text, EXCERPT_WIDTH);
    const char *excerpt = arena_string(arena, shown.at, (size_t)shown.length);
    if (excerpt) diagnostic->excerpt = excerpt;
    diagnostic->excerpt_column = skipped + 1;
}

void diagnose(Diagnostics *diagnostics, const DiagnosticKind *kind, TextLocation place, const char *format,
              ...) {
    if (diagnostics_fold(diagnostics, kind)) return;
    char text[MESSAGE_LIMIT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Diagnostic *diagnostic = append(diagnostics, kind);
    const char *message = arena_string(&diagnostics->arena, text, strlen(text));
    if (message) diagnostic->message = message;
    locate(diagnostic, place, &diagnostics->arena);
}

static int sort_rank(const Diagnostic *diagnostic) {
    return (diagnostic->kind->severity == SEVERITY_ERROR) + diagnostic->kind->breaks_strict;
}

static int compare_diagnostics(const void *left, const void *right) {
    const Diagnostic *a = left, *b = right;
    if (sort_rank(a) != sort_rank(b)) return sort_rank(b) - sort_rank(a);
    if (a->line != b->line) return a->line - b->line;
    return a->column != b->column ? a->column - b->column : strcmp(a->message, b->message);
}

void diagnostics_finish(Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->count; i++) {
        Diagnostic *item = &diagnostics->items[i];
        if (!item->folded) continue;
        const char *message =
            arena_printf(&diagnostics->arena, "%s (and %d more like it)", item->message, item->folded);
        if (message) item->message = message;
    }
    if (diagnostics->arena.exhausted) diagnose_out_of_memory(diagnostics);
    qsort(diagnostics->items, (size_t)diagnostics->count, sizeof(Diagnostic), compare_diagnostics);
}

const char *diagnostics_first_error(const Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->count; i++)
        if (diagnostics->items[i].kind->severity == SEVERITY_ERROR) return diagnostics->items[i].message;
    return NULL;
}

void diagnostics_free(Diagnostics *diagnostics) {
    arena_free(&diagnostics->arena);
    memset(diagnostics, 0, sizeof *diagnostics);
}

static Severity severity_under(const Diagnostic *diagnostic, bool strict) {
    return strict && diagnostic->kind->breaks_strict ? SEVERITY_ERROR : diagnostic->kind->severity;
}

const char *diagnostic_severity(const Diagnostic *diagnostic, bool strict) {
    static const char *const names[] = {"note", "warning", "error"};
    return names[severity_under(diagnostic, strict)];
}

void print_plain(const char *text, FILE *out) {
    const char *unprinted = text;
    for (Span rest = span_of(text); rest.length > 0;) {
        Span character = span_take_character(&rest);
        if (!span_is_unprintable(character)) continue;
        fprintf(out, "%.*s\xef\xbf\xbd", SPAN_ARGS(span_between(unprinted, character.at)));
        unprinted = rest.at;
    }
    fputs(unprinted, out);
}

void vprint_plain(const char *format, va_list arguments, FILE *out) {
    char text[MESSAGE_LIMIT];
    vsnprintf(text, sizeof text, format, arguments);
    print_plain(text, out);
}

static void print_excerpt(const Diagnostic *diagnostic, const char *tint, const char *plain, FILE *out) {
    const char *ellipsis = diagnostic->excerpt_column > 1 ? "..." : "";
    int margin = fprintf(out, "%5d", diagnostic->line);
    fprintf(out, " | %s", ellipsis);
    print_plain(diagnostic->excerpt, out);
    fprintf(out, "\n%*s | %*s", margin, "", (int)strlen(ellipsis), "");
    Span rest = span_of(diagnostic->excerpt);
    for (int column = diagnostic->excerpt_column; column < diagnostic->column && rest.length > 0; column++)
        fputc(*span_take_character(&rest).at == '\t' ? '\t' : ' ', out);
    fprintf(out, "%s^", tint);
    for (int i = int_min(diagnostic->length, span_character_count(rest)); i > 1; i--) fputc('~', out);
    fprintf(out, "%s\n", plain);
}

void diagnostics_print(const Diagnostics *diagnostics, const char *file, PrintStyle style, FILE *out) {
    static const char *const tints[] = {"\033[1;36m", "\033[1;33m", "\033[1;31m"};
    const char *bold = style.color ? "\033[1m" : "", *plain = style.color ? "\033[0m" : "";
    if (diagnostics_refuse(diagnostics, style.strict)) fputs("Error\n", out);
    for (int i = 0; i < diagnostics->count; i++) {
        const Diagnostic *item = &diagnostics->items[i];
        if (item->kind->severity == SEVERITY_NOTE && !style.strict) continue;
        const char *tint = style.color ? tints[severity_under(item, style.strict)] : "";
        fputs(bold, out);
        print_plain(file, out);
        fprintf(out, ":%d:%d: %s%s:%s ", item->line, item->column, tint,
                diagnostic_severity(item, style.strict), plain);
        print_plain(item->message, out);
        fputc('\n', out);
        if (*item->excerpt) print_excerpt(item, tint, plain, out);
    }
    fflush(out);
}

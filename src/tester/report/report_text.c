#include "base/diagnostics.h"
#include "tester/report/entries.h"
#include "tester/report/report.h"

#include <string.h>

// Of the failures of one rule that say the same, the later ones get only their command, and the last
// are left to the page.
enum { SHOWN_IN_FULL = 2, LISTED = 12, MAP_LINES = 24, OUTPUT_LINES = 6, WIDTH = 100 };

typedef struct {
    TestRun *run;
    FILE *out;
    const char *bold, *red, *dim, *plain;
} Printer;

static void print_block(const Printer *printer, const char *label, const char *text) {
    for (Span rest = span_of(text); rest.length > 0; label = "") {
        Span line = span_take_line(&rest);
        fprintf(printer->out, "    %s%-7s│%s %.*s\n", printer->dim, label, printer->plain, SPAN_ARGS(line));
    }
}

static void print_failure(const Printer *printer, const Entry *entry, bool in_full) {
    const Result *result = entry->result;
    Arena *arena = &printer->run->arena;
    FILE *out = printer->out;
    fprintf(out, "%s  %s%s%s: ", in_full ? "\n" : "", printer->red, result->name, printer->plain);
    print_plain(result->detail ? result->detail : result->got, out);
    fputc('\n', out);
    if (in_full && result->cause) fprintf(out, "    Usual cause: %s\n", result->cause);
    if (in_full)
        print_block(printer, result->is_shrunk ? "shrunk" : "map", excerpt_of_map(result, MAP_LINES, arena));
    if (in_full && result->output)
        print_block(printer, "output", excerpt_of(span_of(result->output), OUTPUT_LINES, false, arena));
    fprintf(out, "    %s$%s ", printer->dim, printer->plain);
    print_plain(test_run_command(printer->run, entry->job, result), out);
    fputc('\n', out);
}

static void print_rule(const Printer *printer, const Entry *group) {
    fprintf(printer->out, "\n%s%s%s (%d failed)\n", printer->bold, group->result->rule, printer->plain,
            group->group_size);
    bool was_in_full = true;
    int left_out = 0;
    for (int i = 0; i < group->group_size; i++) {
        int alike = 0;
        for (int k = 0; k < i; k++) alike += strcmp(group[k].result->got, group[i].result->got) == 0;
        bool in_full =
            alike < SHOWN_IN_FULL || group[i].job->part != PART_PARSER || group[i].result->is_shrunk;
        if (!in_full && alike >= LISTED && printer->run->page) {
            left_out++;
            continue;
        }
        if (was_in_full && !in_full) fputc('\n', printer->out);
        print_failure(printer, &group[i], was_in_full = in_full);
    }
    if (left_out) fprintf(printer->out, "  and %d more of the kind, in the whole report\n", left_out);
}

// A group's detail, and as many of its names as fit in a few lines.
static void print_names(const Printer *printer, const Entry *group) {
    enum { LINE_LIMIT = 3 };
    FILE *out = printer->out;
    fputs("  ", out);
    print_plain(group->result->detail ? group->result->detail : "", out);
    fprintf(out, " (%d)%s", group->group_size, printer->dim);
    for (int i = 0, column = WIDTH, lines = 0; i < group->group_size; i++) {
        const char *name = group[i].result->name;
        if (column + (int)strlen(name) >= WIDTH) {
            if (++lines > LINE_LIMIT) {
                fputs(" …", out);
                break;
            }
            column = fprintf(out, "\n   ");
        }
        column += fprintf(out, " %s", name);
    }
    fprintf(out, "%s\n", printer->plain);
}

static void print_others(const Printer *printer, Verdict verdict, const char *title) {
    Entries entries = entries_with(printer->run, verdict);
    if (entries.count) fprintf(printer->out, "\n%s%s%s\n", printer->bold, title, printer->plain);
    for (int i = 0; i < entries.count; i += entries.items[i].group_size)
        print_names(printer, &entries.items[i]);
}

void report_print_text(TestRun *run, bool color, FILE *out) {
    Printer printer = color ? (Printer){run, out, "\033[1m", "\033[31m", "\033[2m", "\033[0m"}
                            : (Printer){run, out, "", "", "", ""};
    print_others(&printer, VERDICT_DISPUTED, DISPUTED_TITLE);
    print_others(&printer, VERDICT_UNJUDGED, UNJUDGED_TITLE);
    Entries failures = entries_with(run, VERDICT_FAIL);
    for (int i = 0; i < failures.count; i += failures.items[i].group_size)
        print_rule(&printer, &failures.items[i]);
    fputc('\n', out);
    for (int part = 0; part < PART_COUNT; part++) {
        const char *counts = counts_in_words(run->counts[part], &run->arena);
        if (*counts) fprintf(out, "%-8s %s\n", PART_NAMES[part], counts);
    }
    const char *summary = test_run_summary(run);
    fprintf(out, "%s%s%s%s (%.1f s)\n", printer.bold, failures.count ? printer.red : "", summary,
            printer.plain, run->seconds);
}

#include "tester/report/entries.h"

#include "files/file.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 100, MAP_SIZE_LIMIT = 1 << 20 };

static const char *group_of(const Result *result) {
    const char *group = result->verdict == VERDICT_FAIL ? result->rule : result->detail;
    return group ? group : "";
}

// After the last of its group, or at the end.
static void insert(Entries *entries, Entry entry) {
    int at = 0;
    while (at < entries->count && strcmp(group_of(entries->items[at].result), group_of(entry.result)) != 0)
        at += entries->items[at].group_size;
    if (at < entries->count)
        at += entries->items[at].group_size++;
    else
        entry.group_size = 1;
    memmove(&entries->items[at + 1], &entries->items[at], (size_t)(entries->count++ - at) * sizeof entry);
    entries->items[at] = entry;
}

Entries entries_with(TestRun *run, Verdict verdict) {
    Entries entries = {ARENA_NEW(&run->arena, Entry, test_run_count(run, verdict) + 1), 0};
    for (Part part = 0; entries.items && part < PART_COUNT; part++)
        for (const Job *job = run->jobs.items; job < run->jobs.items + run->jobs.count; job++)
            for (const Result *result = job->results; result; result = result->next)
                if (job->part == part && result->verdict == verdict)
                    insert(&entries, (Entry){job, result, 0});
    return entries;
}

// Unlike span_take_line it leaves a carriage return in, to be shown.
static Span take_line(Span *rest) {
    const char *end = memchr(rest->at, '\n', (size_t)rest->length);
    Span line = end ? span_between(rest->at, end) : *rest;
    *rest = span_skip(*rest, line.length + (end != NULL));
    return line;
}

static void print_line(Span line, bool marks_spaces, FILE *out) {
    const char *blanks = span_end(line);
    while (marks_spaces && blanks > line.at && blanks[-1] == ' ') blanks--;
    for (int column = 0; line.length > 0 && column < LINE_WIDTH; column++) {
        Span character = span_take_character(&line);
        if (character.at >= blanks)
            fputs("␣", out);
        else if (span_is_unprintable(character))
            for (int i = 0; i < character.length; i++)
                fprintf(out, "\\x%02x", (unsigned char)character.at[i]);
        else
            fwrite(character.at, 1, (size_t)character.length, out);
    }
    fputs(line.length > 0 ? "…\n" : "\n", out);
}

const char *excerpt_of(Span text, int line_limit, bool marks_spaces, Arena *arena) {
    int count = 0;
    for (Span rest = text; rest.length > 0; count++) take_line(&rest);
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    if (!out) return "";
    int left_out = count > line_limit + 1 ? count - line_limit : 0, gap = line_limit / 2;
    for (int i = 0; i < count; i++) {
        Span line = take_line(&text);
        if (i < gap || i >= gap + left_out)
            print_line(line, marks_spaces, out);
        else if (i == gap)
            fprintf(out, "[%d more lines]\n", left_out);
    }
    const char *excerpt = fclose(out) == 0 ? arena_string(arena, bytes, size) : NULL;
    free(bytes);
    return excerpt ? excerpt : "";
}

const char *excerpt_of_map(const Result *result, int line_limit, Arena *arena) {
    Diagnostics diagnostics = {0};
    Span text = {0};
    bool is_read =
        result->file && file_read(result->file, MAP_SIZE_LIMIT, "a map", arena, &text, &diagnostics);
    diagnostics_free(&diagnostics);
    return is_read ? excerpt_of(text, line_limit, true, arena) : "";
}

const char *counts_in_words(const int counts[VERDICT_COUNT], Arena *arena) {
    static const char *const WORDS[VERDICT_COUNT] = {"passed", "failed", "disputed", "not judged"};
    const char *text = "";
    for (int i = 0; text && i < VERDICT_COUNT; i++)
        if (counts[i]) text = arena_printf(arena, "%s%s%d %s", text, *text ? ", " : "", counts[i], WORDS[i]);
    return text ? text : "";
}

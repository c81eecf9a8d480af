#include "guess/evidence.h"

#include "base/numbers.h"
#include "files/file.h"
#include "files/path.h"
#include "guess/scanner.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { SOURCE_TOTAL_LIMIT = 16 << 20 };

static const char *const RELATION_NAMES[RELATIONS] = {"constant", "branch", "solid",
                                                      "file",     "key",    "mention"};

void finding_write(const Finding *finding, FILE *out) {
    fprintf(out, "%s\t%.*s\t%d\t%.*s\t%.*s\t%.*s\n", RELATION_NAMES[finding->relation],
            SPAN_ARGS(finding->subject), finding->share, SPAN_ARGS(finding->names),
            SPAN_ARGS(finding->context), SPAN_ARGS(finding->place));
}

bool evidence_begin(Span *text) {
    return text->length > 0 && span_is(span_take_line(text), EVIDENCE_SIGNATURE);
}

static Span take_field(Span *line) {
    const char *tab = span_find(*line, "\t");
    Span field = span_between(line->at, tab ? tab : span_end(*line));
    *line = span_skip(*line, field.length + (tab != NULL));
    return field;
}

bool finding_read(Span *text, Finding *finding) {
    while (text->length > 0) {
        Span line = span_take_line(text), relation = take_field(&line);
        *finding = (Finding){.subject = take_field(&line)};
        bool has_share = span_to_int(take_field(&line), &finding->share);
        finding->share = int_clamp(finding->share, 0, 100);
        finding->names = take_field(&line);
        finding->context = take_field(&line);
        finding->place = take_field(&line);
        while (finding->relation < RELATIONS && !span_is(relation, RELATION_NAMES[finding->relation]))
            finding->relation++;
        if (finding->relation < RELATIONS && has_share && finding->subject.length > 0) return true;
    }
    return false;
}

// A file that cannot be read is no evidence, and no fault of any map.
static int read_sources(const Program *program, SourceFile *files, Arena *arena) {
    Diagnostics *ignored = ARENA_NEW(arena, Diagnostics, 1);
    int count = 0, total = 0;
    for (int i = 0; ignored && i < program->sources.count && total < SOURCE_TOTAL_LIMIT; i++) {
        Path path;
        struct stat status;
        files[count].name = program->sources.items[i];
        if (path_resolve(&path, program->folder, files[count].name) && stat(path.text, &status) == 0 &&
            status.st_size <= SOURCE_FILE_LIMIT &&
            file_read(path.text, 1 << 20, "a source", arena, &files[count].text, ignored))
            total += files[count++].text.length;
    }
    if (ignored) diagnostics_free(ignored);
    return count;
}

bool evidence_write(const Program *program, FILE *out) {
    Arena arena = {0};
    SourceFile *files = ARENA_NEW(&arena, SourceFile, program->sources.count + 1);
    fputs(EVIDENCE_SIGNATURE "\n", out);
    bool whole = files && scan_sources(files, read_sources(program, files, &arena), out) && !arena.exhausted;
    arena_free(&arena);
    return whole && !ferror(out);
}

// Any bytes as a C source: the scanner writes only whole findings, and a catalogue can be built of them.
#include "guess/catalogue.h"
#include "guess/scanner.h"

#include <assert.h>
#include <stdlib.h>

static void check_findings(Span text) {
    int lines = 0, findings = 0;
    for (Span rest = text; rest.length > 0; lines++) span_take_line(&rest);
    assert(evidence_begin(&text));
    for (Finding finding; finding_read(&text, &finding);) findings++;
    assert(findings == lines - 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *ASSETS[] = {"a/1.png",   "a/2.png",   "coin.xpm", "gun1.xpm",
                                   "mob_0.xpm", "mob_1.xpm", "music.wav"};
    static Lexicon lexicon;
    static Catalogue catalogue;
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    fputs(EVIDENCE_SIGNATURE "\n", out);
    assert(scan_sources(&(SourceFile){"a.c", {(const char *)data, (int)size}}, 1, out));
    fclose(out);
    check_findings((Span){text, (int)length});
    Arena arena = {0};
    catalogue_build(&catalogue, (PathList){ASSETS, sizeof ASSETS / sizeof *ASSETS}, (Span){text, (int)length},
                    &lexicon, &arena);
    arena_free(&arena);
    free(text);
    return 0;
}

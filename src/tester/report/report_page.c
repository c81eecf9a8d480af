// The report as one HTML page. It has no script, and its pictures are data URLs.
#include "tester/image_files.h"
#include "tester/report/entries.h"
#include "tester/report/report.h"

#include <stdlib.h>
#include <string.h>

enum { MAP_LINES = 40, OUTPUT_LINES = 24 };

static const char HEAD[] =
    "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
    "<meta name=viewport content='width=device-width,initial-scale=1'>\n"
    "<meta http-equiv=Content-Security-Policy content=\"default-src 'none';img-src data:;style-src "
    "'unsafe-inline'\">\n"
    "<style>\n"
    ":root{color-scheme:dark;--dim:#a39d92;--line:#38342e}\n"
    "body{max-width:68rem;margin:auto;padding:1rem 1rem 4rem;font:1rem/1.5 system-ui,sans-serif;"
    "background:#171512;color:#ece7dc;overflow-wrap:anywhere}\n"
    "h1{margin-bottom:0}h2{margin-top:2.5rem}a{color:#f0c060}small,figcaption,.dim{color:var(--dim)}\n"
    ".fail{color:#ff8470}.pass{color:#8fd480}th{text-align:left;padding-right:1.5rem}\n"
    "details{margin:.5rem 0;padding:.6rem 1rem;border:1px solid "
    "var(--line);border-radius:6px;background:#201d19}\n"
    "summary{cursor:pointer}figure{margin:0;min-width:0}img{width:100%;border-radius:4px}\n"
    ".pair{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(20rem,100%),1fr));gap:1rem;margin:."
    "7rem 0}\n"
    "pre{margin:0;padding:.6rem;border-radius:4px;background:#0e0d0b;font-size:.85rem;line-height:1.25;"
    "overflow:auto}\n"
    ".command{user-select:all;white-space:pre-wrap}\n"
    "</style>\n";

static void print_text(const char *text, FILE *out) {
    for (Span rest = span_of(text ? text : ""); rest.length > 0;) {
        Span character = span_take_character(&rest);
        if (strchr("<>&\"'", *character.at))
            fprintf(out, "&#%d;", *character.at);
        else if (*character.at != '\n' && span_is_unprintable(character))
            fputs("&#xfffd;", out);
        else
            fwrite(character.at, 1, (size_t)character.length, out);
    }
}

static void print_between(const char *before, const char *text, const char *after, FILE *out) {
    fputs(before, out);
    print_text(text, out);
    fputs(after, out);
}

static void print_base64(const unsigned char *bytes, size_t size, FILE *out) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        unsigned group = 0;
        for (size_t i = at; i < at + 3; i++) group = group << 8 | (i < size ? bytes[i] : 0);
        for (size_t i = 0; i < 4; i++) fputc(at + i <= size ? DIGITS[group >> (18 - 6 * i) & 63] : '=', out);
    }
}

static void print_picture(const char *caption, const Image *image, FILE *out) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *png = image->pixels ? open_memstream(&bytes, &size) : NULL;
    if (!png) return;
    bool written = png_write(png, image);
    if (fclose(png) == 0 && written) {
        fprintf(out, "<figure><figcaption>%s</figcaption><img alt='%s' src='data:image/png;base64,", caption,
                caption);
        print_base64((const unsigned char *)bytes, size, out);
        fputs("'></figure>\n", out);
    }
    free(bytes);
}

static void print_listing(const char *caption, const char *text, FILE *out) {
    if (!*text) return;
    fprintf(out, "<figure><figcaption>%s</figcaption>", caption);
    print_between("<pre>\n", text, "</pre></figure>\n", out);
}

static void print_entry(TestRun *run, const Entry *entry, bool open, FILE *out) {
    const Result *result = entry->result;
    fprintf(out, "<details%s><summary><b class=%s>", open ? " open" : "", VERDICT_NAMES[result->verdict]);
    print_between("", result->name, "</b> ", out);
    print_between("", result->detail, "</summary>\n", out);
    if (result->cause) print_between("<p><span class=dim>Usual cause:</span> ", result->cause, "\n", out);
    fputs("<div class=pair>", out);
    print_picture("Your picture", &result->theirs, out);
    print_picture("The right one", &result->ours, out);
    fputs("</div><div class=pair>", out);
    print_listing(result->is_shrunk ? "The map, shrunk" : "The map",
                  excerpt_of_map(result, MAP_LINES, &run->arena), out);
    if (result->output)
        print_listing("What it printed",
                      excerpt_of(span_of(result->output), OUTPUT_LINES, false, &run->arena), out);
    print_between("</div><pre class=command>", test_run_command(run, entry->job, result),
                  "</pre></details>\n", out);
}

static void print_failures(TestRun *run, FILE *out) {
    Entries failures = entries_with(run, VERDICT_FAIL);
    fputs("<ul>\n", out);
    for (int i = 0; i < failures.count; i += failures.items[i].group_size) {
        fprintf(out, "<li><a href=#rule-%d>", i);
        print_text(failures.items[i].result->rule, out);
        fprintf(out, "</a> <small>%d failed</small>\n", failures.items[i].group_size);
    }
    fputs("</ul>\n", out);
    for (int i = 0; i < failures.count; i++) {
        if (failures.items[i].group_size) {
            fprintf(out, "<h2 id=rule-%d>", i);
            print_between("", failures.items[i].result->rule, "</h2>\n", out);
        }
        const Entry *entry = &failures.items[i];
        print_entry(run, entry, entry->group_size || entry->job->part != PART_PARSER, out);
    }
}

static void print_right_pictures(TestRun *run, FILE *out) {
    Entries passed = entries_with(run, VERDICT_PASS);
    for (int i = 0, shown = 0; i < passed.count; i++) {
        if (!passed.items[i].result->theirs.pixels) continue;
        if (shown == 0) fputs("<h2>Pictures that passed</h2>\n", out);
        print_entry(run, &passed.items[i], shown++ == 0, out);
    }
}

static void print_groups(TestRun *run, Verdict verdict, const char *title, FILE *out) {
    Entries entries = entries_with(run, verdict);
    if (entries.count) fprintf(out, "<h2>%s</h2>\n", title);
    for (const Entry *group = entries.items; group < entries.items + entries.count;
         group += group->group_size) {
        print_between("<details><summary>", group->result->detail, "", out);
        fprintf(out, " <small>%d</small></summary>\n", group->group_size);
        for (int i = 0; i < group->group_size; i++) print_entry(run, &group[i], false, out);
        fputs("</details>\n", out);
    }
}

bool report_write_page(TestRun *run) {
    const char *path = work_folder_path(&run->program.work, "report.html", &run->arena);
    FILE *out = path ? fopen(path, "we") : NULL;
    if (!out) return false;
    fputs(HEAD, out);
    print_between("<title>cubcast test: ", run->program.name, "</title>\n", out);
    fprintf(out, "<h1 class=%s>%s</h1>\n", test_run_count(run, VERDICT_FAIL) ? "fail" : "pass",
            test_run_summary(run));
    print_between("<p class=dim>", run->program.path, "\n<table>\n", out);
    for (int part = 0; part < PART_COUNT; part++) {
        const char *counts = counts_in_words(run->counts[part], &run->arena);
        if (*counts) fprintf(out, "<tr><th>%s<td>%s\n", PART_NAMES[part], counts);
    }
    fputs("</table>\n", out);
    print_failures(run, out);
    print_right_pictures(run, out);
    print_groups(run, VERDICT_DISPUTED, DISPUTED_TITLE, out);
    print_groups(run, VERDICT_UNJUDGED, UNJUDGED_TITLE, out);
    bool written = !ferror(out);
    if (fclose(out) == 0 && written) run->page = path;
    return run->page != NULL;
}

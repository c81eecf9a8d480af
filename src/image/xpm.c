#include "image/xpm.h"

#include "base/numbers.h"
#include "files/file.h"
#include "image/color_names.h"
#include "image/runs.h"
#include "image/xpm_palette.h"

#include <stdlib.h>
#include <string.h>

static const DiagnosticKind ODD_XPM_COLOR = {
    .name = "odd-xpm-color", .severity = SEVERITY_WARNING, .shown = 3};
static const DiagnosticKind ODD_XPM_ROW = {.name = "odd-xpm-row", .severity = SEVERITY_WARNING, .shown = 3};
static const DiagnosticKind ODD_XPM_PIXEL = {
    .name = "odd-xpm-pixel", .severity = SEVERITY_WARNING, .shown = 1};

enum { FEWEST_PIXELS_AS_RUNS = 1 << 20 };

// XPM2 and XPM42 have lines in place of strings. XPM42, of the MLX42 library, spells colours `#rrggbbaa`.
typedef enum { DIALECT_XPM3, DIALECT_XPM2, DIALECT_XPM42 } Dialect;

typedef struct {
    Span text, rest;
    Diagnostics *diagnostics;
    int width, height, color_count, code_length;
    bool has_extensions, in_pixels;
    Dialect dialect;
    const char *minilibx_fault; // the first
    XpmPalette palette;
} Decoder;

// This counts lines from the top, so it is only for diagnostics that get listed.
static TextLocation place_of(const Decoder *decoder, Span part) {
    const char *start = decoder->text.at, *end = part.at, *limit = span_end(decoder->text);
    int line = 1;
    for (const char *found; (found = memchr(start, '\n', (size_t)(part.at - start))); line++)
        start = found + 1;
    while (end < limit && *end != '\n' && *end != '\r') end++;
    if (span_end(part) > end) part = span_between(part.at, end);
    return (TextLocation){line, span_between(start, end), part};
}

static void note_minilibx_fault(Decoder *decoder, const char *fault) {
    if (!decoder->minilibx_fault) decoder->minilibx_fault = fault;
}

static void skip_comment(Span *rest) {
    if (rest->at[1] == '/') {
        span_take_line(rest);
        return;
    }
    const char *close = memmem(rest->at + 2, (size_t)rest->length - 2, "*/", 2);
    *rest = span_between(close ? close + 2 : span_end(*rest), span_end(*rest));
}

enum { RANK_SYMBOLIC = 1, RANK_MONO, RANK_GREY4, RANK_GREY, RANK_COLOR };

// How much the entry after this word is preferred, or 0 if the word starts none.
static int entry_rank(Span word) {
    if (word.length != 1) return word.length == 2 && span_is(word, "g4") ? RANK_GREY4 : 0;
    switch (*word.at | 32) {
    case 'c': return RANK_COLOR;
    case 'g': return RANK_GREY;
    case 'm': return RANK_MONO;
    case 's': return RANK_SYMBOLIC;
    default: return 0;
    }
}

// In XPM2 a comment starts with `!`, but so may the code of a colour.
static bool is_xpm2_comment(const Decoder *decoder, Span line) {
    if (decoder->dialect != DIALECT_XPM2 || *line.at != '!') return false;
    int length = decoder->code_length;
    if (length == 0 || line.length < length) return true;
    Color color;
    if (!decoder->in_pixels) {
        Span entries = span_skip(line, length);
        return !entry_rank(span_take_word(&entries));
    }
    return line.length != decoder->width * length ||
           xpm_palette_apply(&decoder->palette, line.at, 1, &color) == 0;
}

static bool next_line(Decoder *decoder, Span *line) {
    while (decoder->rest.length > 0)
        if ((*line = span_take_line(&decoder->rest)).length > 0 && !is_xpm2_comment(decoder, *line))
            return true;
    return false;
}

// What stands between the next two quotes, or after a last one that is never closed.
static bool next_string(Decoder *decoder, Span *string) {
    if (decoder->dialect != DIALECT_XPM3) return next_line(decoder, string);
    Span rest = decoder->rest;
    while (rest.length > 0 && *rest.at != '"') {
        int second = rest.length > 1 && *rest.at == '/' ? rest.at[1] : 0;
        if (second == '*' || second == '/')
            skip_comment(&rest);
        else
            rest = span_skip(rest, 1);
    }
    decoder->rest = rest;
    if (rest.length == 0) return false;
    rest = span_skip(rest, 1);
    const char *close = memchr(rest.at, '"', (size_t)rest.length);
    if (!close) note_minilibx_fault(decoder, "it is cut short");
    *string = span_between(rest.at, close ? close : span_end(rest));
    decoder->rest = span_skip(rest, string->length + (close != NULL));
    return true;
}

static bool read_numbers(Decoder *decoder, Span *header) {
    int *const fields[] = {&decoder->width, &decoder->height, &decoder->color_count, &decoder->code_length};
    if (!next_string(decoder, header)) return false;
    Span rest = *header;
    for (int i = 0; i < COUNT_OF(fields); i++)
        if (!span_to_int(span_take_word(&rest), fields[i])) return false;
    decoder->has_extensions = span_ends_with(span_trim(rest), "XPMEXT");
    return true;
}

static bool read_header(Decoder *decoder) {
    Diagnostics *diagnostics = decoder->diagnostics;
    Span header = {decoder->text.at, 0};
    if (!read_numbers(decoder, &header)) {
        if (memmem(decoder->text.at, (size_t)int_min(decoder->text.length, 64), "XPM", 3))
            diagnose(
                diagnostics, &BAD_IMAGE, place_of(decoder, header),
                "an XPM starts with a string of four numbers: width, height, colours, characters a pixel");
        else
            diagnose(diagnostics, &BAD_IMAGE, (TextLocation){0},
                     "the file is not an XPM, PNG, JPEG, BMP or TGA image");
        return false;
    }
    TextLocation place = place_of(decoder, header);
    if (decoder->width > IMAGE_SIDE_LIMIT || decoder->height > IMAGE_SIDE_LIMIT)
        diagnose(diagnostics, &PAST_LIMIT, place, "the image is too large; the limit is %d pixels a side",
                 IMAGE_SIDE_LIMIT);
    else if (decoder->width < 1 || decoder->height < 1 || decoder->color_count < 1)
        diagnose(diagnostics, &BAD_IMAGE, place,
                 "the width, the height and the number of colours must be at least 1");
    else if (decoder->code_length < 1 || decoder->code_length > XPM_CODE_LIMIT)
        diagnose(diagnostics, &BAD_IMAGE, place, "a pixel must have from 1 to %d characters", XPM_CODE_LIMIT);
    else if (decoder->color_count > decoder->rest.length / (decoder->code_length + 2))
        diagnose(diagnostics, &BAD_IMAGE, place,
                 "the header claims more colours than the file has room for; is it cut short?");
    else
        return true;
    return false;
}

// Of `m white c light blue s sky`, the `light blue`. `has_c` says whether a lower-case `c` has a value.
static Span best_entry(Span rest, bool *has_c) {
    Span best = {rest.at, 0}, value = best;
    int best_rank = 0, rank = 0;
    char key = 0;
    for (Span word; (word = span_take_word(&rest)).length > 0;) {
        int starts = rank && value.length == 0 ? 0 : entry_rank(word);
        if (starts) {
            rank = starts;
            key = *word.at;
            value.length = 0;
            continue;
        }
        value = span_between(value.length ? value.at : word.at, span_end(word));
        *has_c |= key == 'c';
        if (rank >= best_rank) best = value, best_rank = rank;
    }
    return best;
}

static bool read_color(Span value, Color *color) {
    bool hashed = value.length > 0 && *value.at == '#';
    if (hashed) value = span_skip(value, 1);
    if (hashed && color_from_hex(value, color)) return true;
    *color = 0;
    return span_is(value, "None") || span_is(value, "transparent") || (!hashed && color_named(value, color));
}

static bool read_xpm42_color(Span value, Color *color) {
    if (value.length != 9) return read_color(value, color);
    Color tail; // its blue is the alpha
    if (!read_color((Span){value.at, 7}, color) || !color_from_hex(span_skip(value, 3), &tail)) return false;
    *color = color_blue(tail)
                 ? RGBA(color_red(*color), color_green(*color), color_blue(*color), color_blue(tail))
                 : 0;
    return true;
}

static bool read_colors(Decoder *decoder) {
    for (int i = 0; i < decoder->color_count; i++) {
        Span string;
        if (!next_string(decoder, &string)) {
            diagnose(decoder->diagnostics, &BAD_IMAGE, place_of(decoder, decoder->rest),
                     "the file is cut short: it ends after %d of its %d colours", i, decoder->color_count);
            return false;
        }
        bool has_code = string.length >= decoder->code_length, has_c = false;
        Span value =
            has_code ? best_entry(span_skip(string, decoder->code_length), &has_c) : (Span){string.at, 0};
        if (!has_c) note_minilibx_fault(decoder, "a line of its palette has no `c` colour");
        // It indexes a table with a short code, which it reads as a signed number.
        if (has_code && decoder->code_length <= 2 && *string.at & 0x80)
            note_minilibx_fault(decoder, "its pixels are spelt with characters beyond ASCII");
        Color color;
        if (!(decoder->dialect == DIALECT_XPM42 ? read_xpm42_color : read_color)(value, &color)) {
            color = RGB(0, 0, 0);
            Span shown = value.length ? value : string;
            if (!diagnostics_fold(decoder->diagnostics, &ODD_XPM_COLOR))
                diagnose(decoder->diagnostics, &ODD_XPM_COLOR, place_of(decoder, shown),
                         "`%.*s` is neither `#rrggbb`, an X11 colour name nor `None`, so it is black",
                         QUOTED(shown));
        }
        if (has_code) xpm_palette_add(&decoder->palette, string.at, color);
    }
    return true;
}

// Returns how many pixels the row had.
static int read_row(Decoder *decoder, Span row, Color *pixels) {
    int length = decoder->code_length, count = int_min(row.length / length, decoder->width);
    int unknown = xpm_palette_apply(&decoder->palette, row.at, count, pixels);
    if (unknown >= 0 && !diagnostics_fold(decoder->diagnostics, &ODD_XPM_PIXEL)) {
        Span code = {row.at + unknown * length, length};
        diagnose(decoder->diagnostics, &ODD_XPM_PIXEL, place_of(decoder, code),
                 "the pixel `%.*s` is not among the colours, so it is transparent", SPAN_ARGS(code));
    }
    if (row.length != decoder->width * length && !diagnostics_fold(decoder->diagnostics, &ODD_XPM_ROW))
        diagnose(decoder->diagnostics, &ODD_XPM_ROW, place_of(decoder, span_skip(row, count * length)),
                 "this row has %d characters, not %d, so %s", row.length, decoder->width * length,
                 count < decoder->width ? "the rest of it is transparent" : "its end is left out");
    return count;
}

static void check_row_count(Decoder *decoder, int rows) {
    Span extra;
    if (rows < decoder->height)
        diagnose(decoder->diagnostics, &ODD_XPM_ROW, place_of(decoder, decoder->rest),
                 "the file ends after %d of its %d rows, so the rest is transparent", rows, decoder->height);
    else if (!decoder->has_extensions && next_string(decoder, &extra))
        diagnose(decoder->diagnostics, &ODD_XPM_ROW, place_of(decoder, extra),
                 "the image has more rows than the %d of its header; they are left out", decoder->height);
}

// Leaves room for a row after the first `count` runs. Frees them and returns NULL when memory runs out.
static Color *make_room(Color *runs, size_t count, size_t *capacity, size_t width) {
    if (count + width <= *capacity) return runs;
    *capacity = count + count / 4 + width;
    Color *grown = realloc(runs, *capacity * sizeof *runs);
    if (!grown) free(runs);
    return grown;
}

static Color *read_pixels(Decoder *decoder, bool as_runs, const char **minilibx_fault) {
    size_t width = (size_t)decoder->width, total = as_runs ? width : width * (size_t)decoder->height,
           used = 0;
    // Clearing the pixels first would take a third of the time. But a file that is too short to fill them
    // gets fresh zero pages, which cost nothing until they are touched.
    bool cleared = !as_runs && (size_t)decoder->rest.length < total;
    Color *pixels = cleared ? calloc(total, sizeof *pixels) : malloc(total * sizeof *pixels);
    decoder->in_pixels = true;
    int rows = 0;
    for (int y = 0; pixels && y < decoder->height; y++) {
        Color *line = pixels + used;
        Span row;
        bool present = next_string(decoder, &row);
        bool is_whole = present && row.length == decoder->width;
        int count =
            as_runs && is_whole ? xpm_palette_apply_runs(&decoder->palette, row.at, row.length, line) : 0;
        if (count == 0) {
            size_t filled = present ? (size_t)read_row(decoder, row, line) : 0;
            if (!cleared) memset(line + filled, 0, (width - filled) * sizeof *line);
            count = as_runs ? runs_from_pixels(line, line, decoder->width) : decoder->width;
        }
        rows += present;
        used += (size_t)count;
        if (as_runs) pixels = make_room(pixels, used, &total, width);
    }
    if (!pixels) return NULL;
    if (rows < decoder->height) note_minilibx_fault(decoder, "it has fewer rows than its header says");
    *minilibx_fault = decoder->minilibx_fault; // it reads no further than this
    check_row_count(decoder, rows);
    return pixels;
}

static void read_dialect(Decoder *decoder) {
    Span rest = decoder->text, line = span_trim(span_take_line(&rest));
    if (line.length == 0 || *line.at != '!') return;
    Span name = span_trim(span_skip(line, 1));
    if (!span_is(name, "XPM2") && !span_is(name, "XPM42")) return;
    decoder->dialect = span_is(name, "XPM2") ? DIALECT_XPM2 : DIALECT_XPM42;
    decoder->rest = rest;
    note_minilibx_fault(decoder, decoder->dialect == DIALECT_XPM2 ? "it is an XPM2" : "it is an XPM42");
}

bool xpm_decode(Span text, int pixel_limit, Image *image, Diagnostics *diagnostics) {
    text = span_skip_byte_order_mark(text);
    Decoder decoder = {.text = text, .rest = text, .diagnostics = diagnostics};
    read_dialect(&decoder);
    if (!read_header(&decoder)) return false;
    bool has_memory = xpm_palette_open(&decoder.palette, decoder.code_length, decoder.color_count);
    *image = (Image){.width = decoder.width, .height = decoder.height, .type = IMAGE_XPM};
    int area = image->width * image->height;
    // XPM42 alone has pixels that are partly transparent.
    image->has_runs =
        area >= FEWEST_PIXELS_AS_RUNS && area <= pixel_limit && decoder.dialect != DIALECT_XPM42;
    if (has_memory && read_colors(&decoder))
        has_memory = (image->pixels = read_pixels(&decoder, image->has_runs, &image->minilibx_fault));
    xpm_palette_close(&decoder.palette);
    if (!has_memory) diagnose_out_of_memory(diagnostics);
    return image->pixels;
}

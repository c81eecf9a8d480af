#include "map/syntax/height_layer.h"

#include "base/numbers.h"
#include "map/syntax/diagnostic_kinds.h"
#include "map/syntax/value.h"

Paint paint_of(int height) {
    int above_lowest = int_clamp(height, HEIGHT_LOWEST, HEIGHT_HIGHEST) - HEIGHT_LOWEST;
    return (Paint)(1 + (above_lowest + HEIGHT_STEP / 2) / HEIGHT_STEP);
}

bool paint_read(Span sign, Paint *paint) {
    Height height;
    bool is_height = value_height(sign, &height) && height % HEIGHT_STEP == 0;
    *paint = is_height ? paint_of(height) : UNPAINTED;
    return is_height || span_is(sign, ".");
}

// A bar may close the row too, as in a table.
Span height_layer_signs(const Line *row) {
    Span signs = span_skip(span_trim(row->text), 1);
    signs.length -= span_ends_with(signs, "|");
    return span_trim(signs);
}

static void read_row(const Line *row, Paint *cells, int width, Diagnostics *diagnostics) {
    Span rest = height_layer_signs(row), sign;
    for (int x = 0; (sign = span_take_word(&rest)).length > 0; x++) {
        Paint paint;
        if (!paint_read(sign, &paint) && diagnostics && !diagnostics_fold(diagnostics, &BAD_HEIGHT))
            diagnose(
                diagnostics, &BAD_HEIGHT, line_location(row, sign),
                "`%.*s` is no height, so this cell is not painted; write `.` or a number from -8 to 32 in "
                "quarters, such as `1.25`, with a space between cells",
                QUOTED(sign));
        if (x < width) {
            cells[x] = paint;
        } else if (paint) {
            if (diagnostics && !diagnostics_fold(diagnostics, &LAYER_SIZE))
                diagnose(diagnostics, &LAYER_SIZE, line_location(row, sign),
                         "this is cell %d of its row, and the grid is %d wide, so it is skipped", x + 1,
                         width);
            return;
        }
    }
}

void height_layer_read(const Source *source, HeightLayer layer, Paint *cells, int width, int stride,
                       Diagnostics *diagnostics) {
    const Line *heading = height_layer_heading(source, layer);
    int count = source->layers[layer].count;
    if (diagnostics && count != source->row_count)
        diagnose(diagnostics, &LAYER_SIZE, line_location(heading, heading->name),
                 "`%.*s` has %d row%s and the grid has %d, so %s; give it one line that starts with `|` for "
                 "each row",
                 SPAN_ARGS(heading->name), count, count == 1 ? "" : "s", source->row_count,
                 count < source->row_count ? "the rest is not painted" : "the rest is skipped");
    LineReader reader = source->layers[layer].reader;
    Line line;
    for (int y = 0; y < int_min(count, source->row_count) && line_read(&reader, &line);)
        if (line.kind == LINE_LAYER_ROW) read_row(&line, cells + y++ * stride, width, diagnostics);
}

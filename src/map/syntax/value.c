#include "map/syntax/value.h"

#include "files/path.h"
#include "image/color_names.h"

#include <string.h>

bool value_decimal(Span text, float *number) {
    double digits = 0, scale = 1;
    bool after_point = false;
    if (text.length > 20) return false;
    for (int i = 0; i < text.length; i++) {
        if (text.at[i] == '.' && !after_point) {
            after_point = true;
            continue;
        }
        if (!is_digit(text.at[i])) return false;
        digits = digits * 10 + (text.at[i] - '0');
        if (after_point) scale *= 10;
    }
    *number = (float)(digits / scale);
    return text.length > after_point;
}

bool value_height(Span text, Height *height) {
    bool is_negative = text.length > 0 && *text.at == '-';
    float cells;
    if (!value_decimal(span_skip(text, is_negative), &cells) ||
        cells > height_in_cells(is_negative ? -HEIGHT_LOWEST : HEIGHT_HIGHEST))
        return false;
    *height = (Height)((is_negative ? -1 : 1) * (int)(cells * HEIGHT_ONE + 0.5f));
    return true;
}

static ColorValue color_fault(Span bad_part, const char *fault) {
    return (ColorValue){.fault = fault, .bad_part = bad_part};
}

ColorValue value_color(Span text) {
    ColorValue value = {.color = RGB(0, 0, 0)};
    if (text.length > 0 && *text.at == '#') {
        if (text.length == 7 && color_from_hex(span_skip(text, 1), &value.color)) return value;
        return color_fault(text, "needs six hexadecimal digits after the `#`");
    }
    value.plain = !span_find(text, "+");
    Span rest = text;
    for (int channel = 0; channel < 3; channel++) {
        const char *comma = span_find(rest, ",");
        Span field = span_trim(span_between(rest.at, comma ? comma : span_end(rest)));
        int number;
        if (field.length == 0) return color_fault(text, "has a number missing");
        if (!span_to_int(field, &number))
            return color_fault(field, span_find(field, " \t") ? "is not one number; is a comma missing?"
                                                              : "is not a whole number");
        if (*field.at == '-' || number > 255) return color_fault(field, "is out of range");
        if (!comma && channel < 2) return color_fault(text, "has too few numbers");
        if (comma && channel == 2)
            return color_fault(span_between(comma, span_end(text)), "comes after the third number");
        value.color |= (Color)number << 8 * channel;
        if (comma) rest = span_between(comma + 1, span_end(rest));
    }
    return value;
}

bool value_is_path(Span text) {
    return span_find(text, "/\\") || path_is_image(value_unquote(text));
}

static bool is_quote(char c) {
    return c == '"' || c == '\'';
}

Span value_unquote(Span text) {
    bool quoted = text.length >= 2 && is_quote(*text.at) && text.at[text.length - 1] == *text.at;
    return quoted ? (Span){text.at + 1, text.length - 2} : text;
}

Span value_take(Span *rest) {
    Span text = span_trim(*rest), word = {text.at, 0};
    char quote = 0;
    for (int i = 0; i < text.length; i++) {
        char c = text.at[i];
        if (is_blank(c) && !quote) continue;
        bool after_gap = i > word.length;
        if (after_gap && c != ',' && text.at[word.length - 1] != ',') break;
        if (c == quote)
            quote = 0;
        else if (!quote && is_quote(c) && (i == 0 || text.at[i - 1] == '='))
            quote = c;
        word.length = i + 1;
    }
    *rest = span_trim(span_skip(text, word.length));
    return word;
}

Span value_take_item(Span *rest, char separator) {
    const char *end = span_find(*rest, (char[]){separator, 0});
    Span item = span_between(rest->at, end ? end : span_end(*rest));
    *rest = span_skip(*rest, item.length + (end != NULL));
    return span_trim(item);
}

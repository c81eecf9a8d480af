#include "raster/text.h"

#include "base/numbers.h"
#include "raster/glyphs.h"

#include <ctype.h>
#include <string.h>

// In the units of the glyphs.
#define CAPITAL_HEIGHT 10.0f
#define STROKE_WIDTH 1.45f
#define LETTER_GAP 2.9f
enum { SPACE_WIDTH = 2, DIGIT_WIDTH = 6 };
// As shares of a capital's.
#define SMALL_LETTER_WIDTH 0.84f
#define SMALL_LETTER_HEIGHT 0.7f

enum { USUAL_LINE_LIMIT = 5 };

typedef struct {
    Frame *frame;
    Vec2 origin, scale;
    float width;
    Color color;
} Pen;

static int hex_digit(char digit) {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

static Vec2 read_point(const Pen *pen, const char **strokes) {
    Vec2 point = {(float)hex_digit((*strokes)[0]) * pen->scale.x,
                  (float)hex_digit((*strokes)[1]) * pen->scale.y};
    *strokes += 2;
    return vec_add(pen->origin, point);
}

static void draw_curve(const Pen *pen, Vec2 from, Vec2 control, Vec2 to) {
    int pieces = int_clamp((int)pen->scale.y + 2, 3, 8);
    Vec2 last = from;
    for (int i = 1; i <= pieces; i++) {
        float t = (float)i / (float)pieces;
        Vec2 next = vec_mix(vec_mix(from, control, t), vec_mix(control, to, t), t);
        paint_line(pen->frame, last, next, pen->width, pen->color);
        last = next;
    }
}

static void draw_glyph(const Pen *pen, const char *strokes) {
    while (*strokes) {
        Vec2 at = read_point(pen, &strokes);
        while (*strokes && *strokes != ' ') {
            bool curved = *strokes == '~';
            strokes += curved;
            Vec2 point = read_point(pen, &strokes), end = curved ? read_point(pen, &strokes) : point;
            if (curved)
                draw_curve(pen, at, point, end);
            else
                paint_line(pen->frame, at, end, pen->width, pen->color);
            at = end;
        }
        strokes += *strokes == ' ';
    }
}

static float narrowing(Glyph glyph) {
    return glyph.kind >= GLYPH_SMALL ? SMALL_LETTER_WIDTH : 1;
}

static float advance(Glyph glyph, TextStyle style) {
    // Digits are all as wide, so that a changing number stands still.
    int widest = !*glyph.strokes ? SPACE_WIDTH : glyph.kind == GLYPH_DIGIT ? DIGIT_WIDTH : 0;
    for (const char *at = glyph.strokes; *at; at += isxdigit(*at) ? 2 : 1)
        if (isxdigit(*at)) widest = int_max(widest, hex_digit(*at));
    return (((float)widest * narrowing(glyph) + LETTER_GAP) / CAPITAL_HEIGHT + style.spacing) * style.size;
}

float text_width(const char *text, size_t length, TextStyle style) {
    float width = -(LETTER_GAP / CAPITAL_HEIGHT + style.spacing) * style.size;
    for (const char *at = text; *at && (size_t)(at - text) < length;)
        width += advance(glyph_next(&at), style);
    return float_max(width, 0);
}

static void draw_run(Pen pen, const char *text, size_t length, TextStyle style) {
    for (const char *at = text; (size_t)(at - text) < length && pen.origin.x < (float)pen.frame->width;) {
        Glyph glyph = glyph_next(&at);
        Pen own = pen;
        own.scale.x *= narrowing(glyph);
        if (glyph.kind == GLYPH_SMALL_CAPITAL) {
            own.scale.y *= SMALL_LETTER_HEIGHT;
            own.origin.y += (1 - SMALL_LETTER_HEIGHT) * style.size;
        }
        draw_glyph(&own, glyph.strokes);
        pen.origin.x += advance(glyph, style);
    }
}

static void draw_line(Frame *frame, Vec2 at, const char *text, size_t length, TextStyle style) {
    float unit = style.size / CAPITAL_HEIGHT;
    Vec2 origin = {at.x - text_width(text, length, style) * (float)style.alignment / 2,
                   at.y - style.size / 2};
    Pen pen = {frame, origin, {unit, unit}, float_max(STROKE_WIDTH * unit, 1), style.color};
    if (style.shadowed) {
        Pen shadow = pen;
        shadow.origin.y += 0.5f * unit;
        shadow.width += 1.3f * unit;
        shadow.color = RGBA(0, 0, 0, color_alpha(style.color) * 2 / 5);
        draw_run(shadow, text, length, style);
    }
    draw_run(pen, text, length, style);
}

void text_draw(Frame *frame, Vec2 at, const char *text, TextStyle style) {
    draw_line(frame, at, text, strlen(text), style);
}

// Returns the length of the next line, and moves past it.
static size_t take_line(const char **text, float width, TextStyle style) {
    const char *line = *text;
    size_t length = strcspn(line, " \n");
    while (line[length] == ' ') {
        size_t longer = length + 1 + strcspn(line + length + 1, " \n");
        if (text_width(line, longer, style) > width) break;
        length = longer;
    }
    *text += length + (line[length] != '\0');
    return length;
}

static int line_limit(TextStyle style) {
    return style.line_limit ? style.line_limit : USUAL_LINE_LIMIT;
}

Vec2 text_wrapped_size(const char *text, float width, TextStyle style) {
    Vec2 size = {0, (1 - TEXT_LINE_PITCH) * style.size};
    for (int lines = 0; *text && lines < line_limit(style); lines++) {
        const char *line = text;
        size.x = float_max(size.x, float_min(text_width(line, take_line(&text, width, style), style), width));
        size.y += TEXT_LINE_PITCH * style.size;
    }
    return size;
}

void text_draw_wrapped(Frame *frame, Vec2 at, float width, const char *text, TextStyle style) {
    for (int lines = 0; *text && lines < line_limit(style); lines++) {
        const char *line = text;
        size_t length = take_line(&text, width, style);
        // A single word that is too long shrinks to fit.
        TextStyle fitted = style;
        fitted.size *= float_clamp(width / float_max(text_width(line, length, style), 1), 0, 1);
        draw_line(frame, at, line, length, fitted);
        at.y += TEXT_LINE_PITCH * style.size;
    }
}

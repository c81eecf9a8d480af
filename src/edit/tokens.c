#include "edit/tokens.h"

#include "map/syntax/height_layer.h"
#include "map/syntax/value.h"

#include <string.h>

static void mark(const Line *line, Span part, Token token, char *tokens) {
    if (part.length) memset(tokens + (part.at - line->text.at), (int)token, (size_t)part.length);
}

static Token value_token(Span value) {
    if (value.length && (is_digit(value.at[value.length > 1 && *value.at == '-']) || value.at[0] == '#'))
        return TOKEN_NUMBER;
    return span_find(value, "./\\") ? TOKEN_PATH : TOKEN_WORD;
}

static void mark_legend(const Line *line, char *tokens) {
    Span rest = line->value;
    mark(line, span_take_word(&rest), TOKEN_SYMBOL, tokens);
    for (Span word; (word = value_take(&rest)).length;) {
        const char *equals = span_find(word, "=");
        Span value = equals ? span_between(equals + 1, span_end(word)) : word;
        mark(line, word, TOKEN_WORD, tokens);
        mark(line, value, value_token(value), tokens);
    }
}

static Token cell_token(char c) {
    if (c == '1' || is_blank(c)) return TOKEN_PLAIN;
    if (c == '0') return TOKEN_FLOOR;
    return strchr("NSEW", c) ? TOKEN_START : TOKEN_SYMBOL;
}

static void mark_signs(const Line *line, char *tokens) {
    Paint paint;
    for (Span rest = height_layer_signs(line), sign; (sign = span_take_word(&rest)).length;)
        if (!paint_read(sign, &paint))
            mark(line, sign, TOKEN_UNKNOWN, tokens);
        else if (paint)
            mark(line, sign, TOKEN_HEIGHT, tokens);
}

void tokens_read(LineReader *reader, char *tokens) {
    Line line;
    if (!line_read(reader, &line)) return;
    bool unknown = line.kind == LINE_UNKNOWN_KEY || line.kind == LINE_JUNK;
    mark(&line, line.text, unknown ? TOKEN_UNKNOWN : TOKEN_PLAIN, tokens);
    if (line.kind == LINE_COMMENT) mark(&line, line.text, TOKEN_COMMENT, tokens);
    if (line.kind == LINE_LAYER_ROW) mark_signs(&line, tokens);
    if (line.kind == LINE_MAP || line.kind == LINE_LAYER) mark(&line, line.text, TOKEN_KEY, tokens);
    if (line.kind == LINE_ROW)
        for (int i = 0; i < line.text.length; i++) tokens[i] = (char)cell_token(line.text.at[i]);
    if (line.kind != LINE_KEY) return;

    mark(&line, line.name, TOKEN_KEY, tokens);
    bool prose = key_takes_prose(line.key);
    if (line.key == HEADER_DEF)
        mark_legend(&line, tokens);
    else if (!prose)
        mark(&line, line.value, value_token(line.value), tokens);
}

#include "unit/support/guessing.h"

#include "guess/guess.h"

static void write_all(const char *content, const char *path, va_list more) {
    for (; path; path = va_arg(more, const char *)) sandbox_write(path, content);
}

void write_sprites(const char *path, ...) {
    va_list more;
    va_start(more, path);
    write_all(SPRITE_XPM, path, more);
    va_end(more);
}

void write_surfaces(const char *path, ...) {
    va_list more;
    va_start(more, path);
    write_all(ONE_PIXEL_XPM, path, more);
    va_end(more);
}

const LoadedMap *sandbox_guess(Sandbox *sandbox, const char *text) {
    sandbox_write("maps/a.cub", text);
    finder_refresh(sandbox->options.finder);
    LoadOptions options = sandbox->options;
    options.guesser = guesser_new();
    map_unload(sandbox->loaded);
    sandbox->loaded = guess_and_load("maps/a.cub", &options);
    guesser_free(options.guesser);
    assert_non_null(sandbox->loaded);
    return sandbox->loaded;
}

static const Line *find_line(const LoadedMap *loaded, const char *name) {
    if (!name[1]) return layers_symbol(&loaded->layers, span_of(name));
    return layers_key(&loaded->layers, (HeaderKey)word_find(HEADER_WORDS, span_of(name))->value);
}

static const char *terminated(Span text) {
    static char copy[1024];
    snprintf(copy, sizeof copy, "%.*s", SPAN_ARGS(text));
    return copy;
}

const char *line_for(const LoadedMap *loaded, const char *symbol_or_key) {
    const Line *line = find_line(loaded, symbol_or_key);
    return !line ? "" : terminated(line->key == HEADER_DEF ? span_skip(line->value, 2) : line->value);
}

const char *why_for(const LoadedMap *loaded, const char *symbol_or_key) {
    const Line *line = find_line(loaded, symbol_or_key);
    return line ? terminated(line->comment) : "";
}

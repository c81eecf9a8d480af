#include "map/syntax/layers.h"

// The name is the game's, and a level that followed every level would never end.
static bool is_inherited(HeaderKey key) {
    return key != HEADER_NAME && key != HEADER_FIRST && key != HEADER_NEXT;
}

static bool rereads(const Line *guess, const Line *line) {
    return guess->origin == ORIGIN_GUESS && line->origin == ORIGIN_MAP && guess->key <= HEADER_S;
}

static const Line *add_layer(Layers *layers, const Source *source) {
    for (HeaderKey key = 0; key < HEADER_KEYS; key++) {
        const Line *line = &source->keys[key];
        if (!line->number || (line->origin != ORIGIN_MAP && !is_inherited(key))) continue;
        if (!layers->keys[key].number || rereads(line, &layers->keys[key])) layers->keys[key] = *line;
    }
    for (const Line *line = source->legend; line < source->legend + source->legend_count; line++) {
        if (layers_symbol(layers, legend_symbol(line))) continue;
        if (layers->legend_count == MAP_LEGEND_LIMIT) return line;
        layers->legend[layers->legend_count++] = *line;
    }
    return NULL;
}

const Line *layers_merge(Layers *layers, const Source *map, const Source *game, const Source *guesses) {
    add_layer(layers, map);
    const Line *left_out = game ? add_layer(layers, game) : NULL;
    if (guesses) add_layer(layers, guesses);
    return left_out;
}

void layers_drop_opening(Layers *layers) {
    for (Line *line = layers->keys; line < layers->keys + HEADER_KEYS; line++)
        if (line->origin != ORIGIN_MAP && (line->key == HEADER_INTRO || line->key == HEADER_STORY))
            *line = (Line){0};
}

const Line *layers_key(const Layers *layers, HeaderKey key) {
    const Line *line = &layers->keys[key];
    bool may_be_none = key == HEADER_SKY || key == HEADER_WEAPON || key == HEADER_MUSIC ||
                       key == HEADER_INTRO || key == HEADER_FT || key == HEADER_CT;
    return line->number && !(may_be_none && span_is(line->value, "none")) ? line : NULL;
}

const Line *layers_symbol(const Layers *layers, Span symbol) {
    for (const Line *line = layers->legend; line < layers->legend + layers->legend_count; line++)
        if (span_equal(legend_symbol(line), symbol)) return line;
    return NULL;
}

#include "guess/art.h"

#include "files/path.h"

#include <stdlib.h>

Span path_before_number(const char *path) {
    Span stem = path_without_ending(path);
    while (stem.length > 0 && is_digit(span_end(stem)[-1])) stem.length--;
    return stem;
}

// A Bloom filter of the words that say which thing a path shows, and not in what state or from where.
static uint64_t thing_words(Span path, Lexicon *lexicon) {
    const Concepts idle = STATE_CONCEPTS | CONCEPT_REST | CONCEPT_FILLER | CONCEPT_SPRITE;
    uint64_t words = 0;
    for (Span word; (word = name_take_word(&path)).length > 0;) {
        // A word of one or two letters is a direction or a frame.
        if (word.length < 3 || is_digit(*word.at) || concepts_in(lexicon, word) & idle) continue;
        uint32_t hash = noun_hash(word);
        words |= 1ull << hash % 64 | 1ull << hash / 64 % 64;
    }
    return words;
}

Art *art_add(ArtList *list, PathList files, ArtOrigin origin, Lexicon *lexicon, Arena *arena) {
    Art *items =
        list->count < ART_LIMIT && files.count > 0 ? ARENA_GROW(arena, Art, list->items, list->count) : NULL;
    if (!items) return NULL;
    list->items = items;
    Art *art = &items[list->count++];
    const char *path = files.items[0], *name = path_name(path);
    *art = (Art){files, .is_sound = path_is_sound(span_of(path)), .origin = origin, .order = list->count};
    // Frames that are bare numbers go by their folder's name.
    if (name > path && is_digit(*name) && path_before_number(name).length == 0)
        for (name--; name > path && name[-1] != '/';) name--;
    names_add(&art->stem, span_between(name, path_ending(path)), lexicon, arena);
    art->thing = thing_words(path_without_ending(path), lexicon);
    names_add(&art->folders, span_between(path, name), lexicon, arena);
    return art;
}

void art_name(Art *art, Span names, Lexicon *lexicon, Arena *arena) {
    if (art->names.count == 0) {
        art->series = 0;
        for (int i = 0; i < names.length; i++)
            if (!is_digit(names.at[i])) art->series = art->series * 31 + (unsigned char)names.at[i];
    }
    names_add(&art->names, names, lexicon, arena);
}

static bool is_numbered_still(const Art *art) {
    const char *path = art->files.items[0];
    return art->files.count == 1 && !art->is_sound &&
           path_before_number(path).length < path_without_ending(path).length;
}

static bool continues(const Art *first, const Art *next) {
    return is_numbered_still(next) && next->series == first->series &&
           span_equal(first->symbol, next->symbol) &&
           span_equal(path_before_number(first->files.items[0]), path_before_number(next->files.items[0]));
}

static int compare_files(const void *a, const void *b) {
    return natural_compare(((const Art *)a)->files.items[0], ((const Art *)b)->files.items[0]);
}

void art_join_series(ArtList *list, Arena *arena) {
    int count = list->count;
    if (count > 0) qsort(list->items, (size_t)count, sizeof *list->items, compare_files);
    for (int first = 0; first < count && list->count < ART_LIMIT; first++) {
        if (!is_numbered_still(&list->items[first]) || list->items[first].is_part) continue;
        Art series = list->items[first];
        series.files = (PathList){0};
        for (int i = first; i < count; i++) {
            Art *next = &list->items[i];
            if (!continues(&list->items[first], next)) continue;
            path_list_add(&series.files, next->files.items[0], arena);
            next->is_part = series.files.count > 1;
        }
        Art *items = series.files.count > 1 ? ARENA_GROW(arena, Art, list->items, list->count) : NULL;
        if (!items) continue;
        list->items = items;
        items[first].is_part = true;
        items[list->count++] = series;
    }
}

#include "files/frames.h"

#include "files/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Without its leading zeros.
static Span take_number(Span *rest) {
    while (rest->length > 0 && *rest->at == '0') *rest = span_skip(*rest, 1);
    Span number = {rest->at, 0};
    while (number.length < rest->length && is_digit(number.at[number.length])) number.length++;
    *rest = span_skip(*rest, number.length);
    return number;
}

static int compare_loosely(Span a, Span b) {
    int order = 0;
    while (!order && a.length > 0 && b.length > 0) {
        if (is_digit(*a.at) && is_digit(*b.at)) {
            Span x = take_number(&a), y = take_number(&b);
            order = x.length != y.length ? x.length - y.length : memcmp(x.at, y.at, (size_t)x.length);
        } else {
            order = tolower((unsigned char)*a.at) - tolower((unsigned char)*b.at);
            a = span_skip(a, 1), b = span_skip(b, 1);
        }
    }
    return order ? order : a.length - b.length;
}

int natural_compare(const char *a, const char *b) {
    int order = compare_loosely(span_of(a), span_of(b));
    return order ? order : strcmp(a, b);
}

// A mismatch only ever retries the last star, so no pattern takes exponential time.
bool pattern_matches(const char *pattern, const char *path) {
    const char *after_star = NULL, *retry = NULL;
    while (*path) {
        if (*pattern == '*')
            after_star = ++pattern, retry = path;
        else if (*pattern == *path)
            pattern++, path++;
        else if (after_star && *retry != '/')
            pattern = after_star, path = ++retry;
        else
            return false;
    }
    return !pattern[strspn(pattern, "*")];
}

static int ending_rank(const char *image) {
    int rank = 0;
    while (!span_ends_with(span_of(image), IMAGE_ENDINGS[rank])) rank++;
    return rank;
}

static int compare_images(const void *left, const void *right) {
    const char *a = *(const char *const *)left, *b = *(const char *const *)right;
    Span stem_a = path_without_ending(a), stem_b = path_without_ending(b);
    int order = compare_loosely(stem_a, stem_b);
    if (!order) order = stem_a.length - stem_b.length;
    if (!order) order = memcmp(a, b, (size_t)stem_a.length);
    if (!order) order = ending_rank(a) - ending_rank(b);
    return order ? order : strcmp(a, b);
}

static void sort_and_drop_twins(FrameFiles *frames) {
    qsort(frames->files, (size_t)frames->count, sizeof *frames->files, compare_images);
    int kept = 1;
    for (int i = 1; i < frames->count; i++)
        if (!span_equal(path_without_ending(frames->files[i]), path_without_ending(frames->files[kept - 1])))
            frames->files[kept++] = frames->files[i];
    frames->count = kept;
}

FrameFiles frames_in_index(const FileIndex *index, const char *pattern, bool ignore_case, Arena *arena) {
    FrameFiles frames = {0};
    Path folded;
    if (ignore_case && !unicode_normalize(&folded, pattern, FORM_FOLDED)) return frames;
    for (int i = 0; i < index->count; i++) {
        const IndexEntry *entry = &index->entries[i];
        bool matches =
            ignore_case ? pattern_matches(folded.text, entry->key) : pattern_matches(pattern, entry->path);
        if (!matches || *entry->name == '.' || !path_is_image(span_of(entry->path))) continue;
        if (!(frames.files = ARENA_GROW(arena, const char *, frames.files, frames.count)))
            return (FrameFiles){0};
        frames.files[frames.count++] = entry->path;
    }
    if (frames.count) sort_and_drop_twins(&frames);
    return frames;
}

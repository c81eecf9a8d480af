// A picture, an animation or a sound that might be some part of a game, with the names that it goes by.
#pragma once

#include "guess/names.h"
#include "guess/program.h"

enum { ART_LIMIT = 1500 };

typedef enum {
    ART_UNUSED,  // nothing but its name speaks for it
    ART_OF_CODE, // the sources name it
    ART_OF_MAP,  // a key of the map names it
} ArtOrigin;

typedef struct {
    PathList files;
    const char *pattern; // that matches just those files, or NULL
    bool is_sound;
    bool is_part; // one frame of another Art

    ArtOrigin origin;
    Span place; // in the sources
    int line;   // in the map
    Span key;
    const char *framing; // options that cut it into frames, or NULL
    Span symbol;         // that the key names

    Names names, stem, folders; // the identifiers beside it; its file's name; the rest of its path
    Concepts context;           // of the functions and sources that name it
    uint64_t thing;             // the same for each frame, state and view of one thing
    int order;                  // in which it was named
    uint32_t series;            // the hash of its first identifier without digits
} Art;

typedef struct {
    Art *items;
    int count;
} ArtList;

// NULL past ART_LIMIT.
Art *art_add(ArtList *list, PathList files, ArtOrigin origin, Lexicon *lexicon, Arena *arena);
// Gives it more identifiers.
void art_name(Art *art, Span names, Lexicon *lexicon, Arena *arena);
// Adds an animation for each run of stills that differ only in the numbers of their files and identifiers.
void art_join_series(ArtList *list, Arena *arena);

static inline Concepts art_concepts(const Art *art) {
    return art->names.concepts | art->stem.concepts;
}

// Whether it shows the same thing as `plain`, or a special sort of it: `door_red.xpm` beside `door.xpm`.
static inline bool art_is_sort_of(const Art *art, const Art *plain) {
    return (plain->thing & ~art->thing) == 0;
}

// A path without its ending, and without the number before that.
Span path_before_number(const char *path);

// Identifiers and file names, split into words: `TEX_ENEMY0` and `texEnemy0` both hold tex, enemy and 0.
#pragma once

#include "guess/lexicon.h"

typedef struct {
    uint32_t hash;
    Concepts concepts;
    char initial;   // in lower case
    bool is_whole;  // a whole identifier
    bool is_letter; // one letter or digit
} NameWord;

typedef struct {
    Concepts concepts; // of all its words
    NameWord *words;   // but for fillers
    int count;
} Names;

// Takes the next run of letters or of digits off `rest`. It is empty when there is none.
Span name_take_word(Span *rest);
// The same for a word and its plural in -s.
uint32_t noun_hash(Span word);
// Of any text.
Concepts concepts_in(Lexicon *lexicon, Span text);
// Adds the identifiers in any text, until `names` is full.
void names_add(Names *names, Span text, Lexicon *lexicon, Arena *arena);

typedef enum {
    LINK_NONE,
    LINK_KNOWN_WORD,
    LINK_PROPER_NAME, // a word that the lexicon lacks
    LINK_IDENTIFIER,
} NameLink;

// What two sets of names have in common.
NameLink names_link(const Names *a, const Names *b);
// How many words both have.
int names_shared(const Names *a, const Names *b);
// Whether both have a word that the lexicon lacks, and that starts with the symbol.
bool names_share_proper_name(const Names *a, const Names *b, char symbol);
bool names_have(const Names *names, uint32_t hash);
// Whether one of the words is this letter or digit alone.
bool names_spell(const Names *names, char symbol);
// The concepts of the words that start with this letter, with CONCEPT_FILLER if there is any such word.
Concepts names_starting_with(const Names *names, char symbol);

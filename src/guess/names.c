#include "guess/names.h"

#include <ctype.h>

enum { NAME_WORD_LIMIT = 64 };

static bool is_letter(char c) {
    return (c | 32) >= 'a' && (c | 32) <= 'z';
}

static bool continues_word(const char *at) {
    if (is_digit(at[-1])) return is_digit(*at);
    return is_letter(*at) && !(at[-1] >= 'a' && *at < 'a');
}

Span name_take_word(Span *rest) {
    while (rest->length > 0 && !is_letter(*rest->at) && !is_digit(*rest->at)) *rest = span_skip(*rest, 1);
    Span word = {rest->at, rest->length > 0};
    while (word.length < rest->length && continues_word(span_end(word))) word.length++;
    // These pairs of words say something else apart.
    if (rest->length >= 9 && span_is((Span){word.at, 9}, "game_over")) word.length = 9;
    if (rest->length >= 10 && span_is((Span){word.at, 10}, "flashlight")) word.length = 10;
    *rest = span_skip(*rest, word.length);
    return word;
}

uint32_t noun_hash(Span word) {
    word.length -= word.length > 3 && span_ends_with(word, "s");
    return word_hash(word);
}

static Concepts concepts_of_word(Lexicon *lexicon, Span word) {
    return is_digit(*word.at) || word.length == 1 ? 0 : lexicon_find(lexicon, word);
}

Concepts concepts_in(Lexicon *lexicon, Span text) {
    Concepts concepts = 0;
    for (Span word; (word = name_take_word(&text)).length > 0;) concepts |= concepts_of_word(lexicon, word);
    return concepts;
}

static void add_word(Names *names, NameWord word, Arena *arena) {
    for (int i = 0; i < names->count; i++) {
        if (names->words[i].hash != word.hash) continue;
        names->words[i].is_whole |= word.is_whole;
        return;
    }
    NameWord *words =
        names->count < NAME_WORD_LIMIT ? ARENA_GROW(arena, NameWord, names->words, names->count) : NULL;
    if (!words) return;
    names->words = words;
    words[names->count++] = word;
}

static void add_identifier(Names *names, Span identifier, bool is_called, Lexicon *lexicon, Arena *arena) {
    int telling = 0;
    Span rest = identifier;
    for (Span word; (word = name_take_word(&rest)).length > 0;) {
        Concepts concepts = concepts_of_word(lexicon, word);
        names->concepts |= concepts;
        if (concepts & CONCEPT_FILLER) continue;
        telling++;
        if (word.length > 1 && is_digit(*word.at)) continue;
        add_word(names,
                 (NameWord){noun_hash(word), concepts, (char)(*word.at | 32), .is_letter = word.length == 1},
                 arena);
    }
    // Two things that are passed to one function are not thereby the same.
    if (telling > 0 && !is_called && identifier.length > 1 && !is_digit(*identifier.at))
        add_word(names, (NameWord){noun_hash(identifier), .is_whole = true}, arena);
}

void names_add(Names *names, Span text, Lexicon *lexicon, Arena *arena) {
    while (text.length > 0) {
        Span identifier = {text.at, 0};
        while (identifier.length < text.length &&
               (isalnum((unsigned char)*span_end(identifier)) || *span_end(identifier) == '_'))
            identifier.length++;
        bool is_called = identifier.length < text.length && *span_end(identifier) == '(';
        if (identifier.length > 0) add_identifier(names, identifier, is_called, lexicon, arena);
        text = span_skip(text, identifier.length + (identifier.length < text.length));
    }
}

NameLink names_link(const Names *a, const Names *b) {
    int shared = 0, plain = 0;
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++) {
            const NameWord *word = &a->words[i];
            if (word->hash != b->words[j].hash || word->is_letter) continue;
            // That both are sprites says nothing of which.
            if (word->concepts & (CONCEPT_SPRITE | CONCEPT_TEXT)) continue;
            if (word->is_whole && b->words[j].is_whole) return LINK_IDENTIFIER;
            shared++;
            plain += word->initial && !word->concepts;
        }
    // Two words in common that the lexicon lacks, as of `add_witch_cat` and `witchCat.xpm`, are as good as
    // one name.
    return plain > 1 ? LINK_IDENTIFIER : plain ? LINK_PROPER_NAME : shared ? LINK_KNOWN_WORD : LINK_NONE;
}

bool names_share_proper_name(const Names *a, const Names *b, char symbol) {
    for (const NameWord *word = a->words; word && word < a->words + a->count; word++)
        for (int i = 0; i < b->count && !word->concepts && !word->is_letter && word->initial == (symbol | 32);
             i++)
            if (word->hash == b->words[i].hash) return true;
    return false;
}

bool names_have(const Names *names, uint32_t hash) {
    for (int i = 0; i < names->count; i++)
        if (names->words[i].hash == hash) return true;
    return false;
}

int names_shared(const Names *a, const Names *b) {
    int count = 0;
    for (int i = 0; i < a->count; i++)
        count += a->words[i].initial && !a->words[i].is_letter && names_have(b, a->words[i].hash);
    return count;
}

bool names_spell(const Names *names, char symbol) {
    for (int i = 0; i < names->count; i++)
        if (names->words[i].is_letter && names->words[i].initial == (symbol | 32)) return true;
    return false;
}

Concepts names_starting_with(const Names *names, char symbol) {
    Concepts concepts = 0;
    for (int i = 0; i < names->count && is_letter(symbol); i++)
        if (!names->words[i].is_letter && names->words[i].initial == (symbol | 32))
            concepts |= names->words[i].concepts | CONCEPT_FILLER;
    return concepts;
}

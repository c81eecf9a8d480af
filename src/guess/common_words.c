#include "guess/common_words.h"

#include "base/numbers.h"

enum { COMMON = 3, WORD_SLOTS = 1 << 12 };

// A hash table of the words, with how many things have each among their names.
typedef struct {
    uint32_t hash;
    int things;
    uint64_t last_thing;
} WordCount;

typedef struct {
    WordCount slots[WORD_SLOTS];
    int used;
} WordCounts;

static WordCount *word_slot(WordCounts *counts, uint32_t hash) {
    for (uint32_t i = hash;; i++) {
        WordCount *slot = &counts->slots[i % WORD_SLOTS];
        if (!slot->hash || slot->hash == hash) return slot;
    }
}

// The names of one thing come together.
static void count_word(WordCounts *counts, uint32_t hash, uint64_t thing) {
    WordCount *slot = word_slot(counts, hash);
    if (slot->hash ? slot->last_thing == thing : counts->used == WORD_SLOTS / 2) return;
    counts->used += !slot->hash;
    *slot = (WordCount){hash, slot->things + 1, thing};
}

void forget_common_words(Catalogue *catalogue, Arena *arena) {
    WordCounts *by_symbols = ARENA_NEW(arena, WordCounts, 2);
    if (!by_symbols) return;
    WordCounts *by_art = by_symbols + 1;
    for (int i = 0; i < COUNT_OF(catalogue->symbols); i++)
        for (int j = 0; j < catalogue->symbols[i].names.count; j++)
            count_word(by_symbols, catalogue->symbols[i].names.words[j].hash, (uint64_t)i);
    for (int i = 0; i < catalogue->art.count; i++) {
        const Art *art = &catalogue->art.items[i];
        for (int j = 0; j < art->names.count; j++)
            if (!names_have(&art->stem, art->names.words[j].hash))
                count_word(by_art, art->names.words[j].hash, art->thing);
    }
    for (int i = 0; i < COUNT_OF(catalogue->symbols); i++) {
        Names *names = &catalogue->symbols[i].names;
        int kept = 0;
        for (int j = 0; j < names->count; j++) {
            NameWord word = names->words[j];
            if (word.concepts & ROLE_CONCEPTS || (word_slot(by_symbols, word.hash)->things < COMMON &&
                                                  word_slot(by_art, word.hash)->things < COMMON))
                names->words[kept++] = word;
        }
        names->count = kept;
    }
}

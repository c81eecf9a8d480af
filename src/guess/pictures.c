// Weighs which picture is meant for each symbol.
#include "base/numbers.h"
#include "guess/choice.h"
#include "guess/inquiry.h"

enum {
    NEEDED = 4,
    LEAD = 2,                // over the best picture of another thing
    LEAD_AMONG_SIBLINGS = 6, // where nothing says which of several symbols it is for
    NEEDED_TIE = 5,          // for a picture to be this symbol's own
    NEVER = -100,
};

typedef struct {
    int weight;
    bool holds;
} Clue;

static int clues_sum(const Clue *clues, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) sum += clues[i].weight * clues[i].holds;
    return sum;
}

bool art_is_namesake(const Art *art, const Symbol *symbol) {
    const Names *own = &symbol->notes->names;
    return names_share_proper_name(own, &art->stem, symbol->letter) ||
           names_share_proper_name(own, &art->folders, symbol->letter);
}

// What the picture has in common with this symbol, and not with every symbol of its kind.
static int tie_to_symbol(const Art *art, const Symbol *symbol) {
    const Names *own = &symbol->notes->names;
    NameLink by_file = names_link(own, &art->stem),
             link = (NameLink)int_max((int)by_file, (int)names_link(own, &art->names));
    char letter = symbol->letter;
    // A letter in a file's name is a direction, and a digit in a folder's is a level.
    bool is_spelt = letter && (names_spell(&art->names, letter) ||
                               names_spell(is_digit(letter) ? &art->stem : &art->folders, letter));
    bool is_frame_number =
        is_digit(letter) && symbol->meaning != MEANING_WALL &&
        (art->is_part || art->files.count > 1 || art_fit(art, meaning_concepts(symbol->meaning)) == 0);
    const Clue clues[] = {
        {8, link == LINK_IDENTIFIER},
        {3, link == LINK_KNOWN_WORD || link == LINK_PROPER_NAME},
        {3, by_file == LINK_PROPER_NAME}, // `spawn_well()` and well.xpm
        {3, names_shared(own, &art->stem) > 1},
        {8, art_is_namesake(art, symbol)},
        {5, is_spelt && !is_frame_number},
        {2, names_starting_with(&art->names, letter) || names_starting_with(&art->stem, letter)},
    };
    return clues_sum(clues, COUNT_OF(clues));
}

static Concepts wanted_for(const Symbol *symbol, bool is_tied) {
    Concepts wanted = meaning_concepts(symbol->meaning);
    if (symbol->meaning != MEANING_ITEM) return wanted;
    if (symbol->standard == MEANING_ITEM) // a medal is a goal
        wanted = (wanted & ~(Concepts)(CONCEPT_KEY | CONCEPT_HEALTH)) | CONCEPT_EXIT;
    return is_tied ? wanted | CONCEPT_WEAPON : wanted;
}

// Whether the symbol has this picture. An enemy also has each of its frames.
static bool shows(const Symbol *symbol, const Art *art) {
    const Art *own = symbol->picture;
    return own && (own->files.items[0] == art->files.items[0] ||
                   (symbol->meaning == MEANING_ENEMY && art->is_part && art->thing == own->thing));
}

// Doors and enemies often look alike. Two other symbols differ for a reason.
static bool looks_alike(Meaning meaning) {
    return meaning == MEANING_DOOR || meaning == MEANING_ENEMY;
}

bool picture_is_taken(const Inquiry *inquiry, const Art *art, Meaning meaning) {
    for (const Symbol *other = inquiry->symbols; other < inquiry->symbols + inquiry->symbol_count; other++) {
        if (!shows(other, art)) continue;
        bool is_its_own = meaning == MEANING_ENEMY ? tie_to_symbol(art, other) >= NEEDED_TIE
                                                   : names_spell(&art->names, other->letter);
        if (other->meaning != meaning || !looks_alike(meaning) || is_its_own) return true;
    }
    return false;
}

static int score_for_symbol(const Inquiry *inquiry, const Art *art, const Symbol *symbol) {
    if (art->is_sound || art->symbol.length) return 0;
    Meaning meaning = symbol->meaning;
    int tie = tie_to_symbol(art, symbol);
    bool is_tied = tie >= NEEDED_TIE, is_unused = art->origin == ART_UNUSED;
    Concepts own = art_concepts(art), stem = art->stem.concepts, wanted = wanted_for(symbol, is_tied),
             roles = wanted_for(symbol, false) & ROLE_CONCEPTS,
             sort = own & (CONCEPT_ITEM | CONCEPT_KEY | CONCEPT_HEALTH);
    int fit = art_fit(art, wanted);
    const Clue clues[] = {
        // A door's frames show it opening, and a wall's may be other walls.
        {2, art->is_part && (meaning == MEANING_WALL || meaning == MEANING_DOOR)},
        // It is called something else, or nothing.
        {NEVER, fit < 0 || (fit == 0 && !is_tied)},
        {NEVER, own & CONCEPT_MENU},
        // Of many walls, none is the wall.
        {NEVER, meaning == MEANING_WALL && (is_unused || !is_tied)},
        // What is only called a sprite needs the code to name it.
        {NEVER, is_unused && !((own | art->folders.concepts) & roles)},
        // A key is no coin, though either may be called an item.
        {-4, meaning == MEANING_ITEM && sort && symbol->concepts & roles && !(sort & symbol->concepts)},
        // More than a letter must speak for an enemy.
        {NEVER, meaning == MEANING_ENEMY && fit == 0 && !names_link(&symbol->notes->names, &art->stem) &&
                    !names_link(&symbol->notes->names, &art->names)},
        // A boss's door is no boss.
        {NEVER, meaning == MEANING_ENEMY && stem & CONCEPT_DOOR},
        // What shows the player is nothing in the grid.
        {NEVER, meaning == MEANING_ENEMY && art->folders.concepts & CONCEPT_HANDS},
        {NEVER, stem & CONCEPT_START && !(stem & THING_CONCEPTS) && !is_tied},
    };
    int score = tie + fit + art_merit(art) + clues_sum(clues, COUNT_OF(clues));
    return score > 0 && !picture_is_taken(inquiry, art, meaning) ? score : 0;
}

static bool wants_picture(const Inquiry *inquiry, const Symbol *symbol) {
    if (symbol->meaning == MEANING_DOOR && layers_key(&inquiry->loaded->layers, HEADER_DO)) return false;
    return !symbol->picture && symbol->meaning != MEANING_NONE && symbol->meaning != MEANING_FLOOR;
}

// Whether another symbol of its kind may be the one that the picture is for.
static bool has_sibling(const Inquiry *inquiry, const Symbol *symbol) {
    for (const Symbol *other = inquiry->symbols; other < inquiry->symbols + inquiry->symbol_count; other++)
        if (other != symbol && other->meaning == symbol->meaning && looks_alike(symbol->meaning)) return true;
    return false;
}

// Built-in art is better than a toss-up between two things. Two views of one thing are no toss-up, and
// nor is a file that nothing names.
static Choice best_for_symbol(const Inquiry *inquiry, const Symbol *symbol) {
    Choice best = {.score = NEEDED - 1};
    for (int i = 0; i < inquiry->art_count && wants_picture(inquiry, symbol); i++)
        choice_offer(&best, inquiry->art[i], score_for_symbol(inquiry, inquiry->art[i], symbol));
    if (!best.art) return best;
    bool is_namesake = art_is_namesake(best.art, symbol);
    bool is_its_own = best.art->origin == ART_OF_MAP || tie_to_symbol(best.art, symbol) >= NEEDED_TIE;
    int lead = !is_its_own && has_sibling(inquiry, symbol) ? LEAD_AMONG_SIBLINGS : LEAD;
    for (int i = 0; i < inquiry->art_count; i++) {
        const Art *rival = inquiry->art[i];
        bool is_same = art_is_sort_of(rival, best.art) || (is_namesake && art_is_namesake(rival, symbol));
        bool is_leftover = rival->origin == ART_UNUSED && best.art->origin != ART_UNUSED;
        if (!is_same && !is_leftover &&
            score_for_symbol(inquiry, rival, symbol) > int_max(best.score - lead, NEEDED - 1))
            return (Choice){0};
    }
    return best;
}

// Greedy: the symbol that is surest of its picture chooses first, which may settle another's toss-up.
void pictures_assign(Inquiry *inquiry) {
    int scores[MAP_TILE_LIMIT];
    for (int i = 0; i < inquiry->symbol_count; i++) {
        Symbol *symbol = &inquiry->symbols[i];
        const Art *keyed = symbol->keyed;
        bool fits = keyed && (!symbol->is_keyed_by_initial || !(keyed->names.concepts & ROLE_CONCEPTS) ||
                              art_fit(keyed, meaning_concepts(symbol->meaning)) >= 0);
        if (fits && symbol->meaning != MEANING_NONE && symbol->meaning != MEANING_FLOOR)
            symbol->picture = keyed;
    }
    for (int i = 0; i < inquiry->symbol_count; i++)
        scores[i] = 1 + best_for_symbol(inquiry, &inquiry->symbols[i]).score;
    for (int turn = 0; turn < inquiry->symbol_count; turn++) {
        int next = 0;
        for (int i = 0; i < inquiry->symbol_count; i++)
            if (scores[i] > scores[next]) next = i;
        scores[next] = 0;
        const Art *art = best_for_symbol(inquiry, &inquiry->symbols[next]).art;
        if (art) inquiry->symbols[next].picture = art;
    }
}

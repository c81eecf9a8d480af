// Weighs which picture or sound is meant for a thing.
#include "base/numbers.h"
#include "files/path.h"
#include "guess/inquiry.h"

#include <string.h>

enum {
    // Where the thing's word is found.
    WEIGHT_IDENTIFIER = 5,
    WEIGHT_FILE_NAME = 4,
    WEIGHT_FOLDER = 3,
    WEIGHT_FUNCTION = 2,
    // What the art has in common with one symbol.
    WEIGHT_SAME_IDENTIFIER = 8,
    WEIGHT_SAME_WORD = 3,
    WEIGHT_SAME_LETTER = 5,
    WEIGHT_SAME_INITIAL = 2,
    WEIGHT_OWN_NAME = 8,
    // What it is.
    WEIGHT_OF_MAP = 7,
    WEIGHT_OF_CODE = 3,
    WEIGHT_ONE_FRAME = -1,
    WEIGHT_AT_REST = 1,
    WEIGHT_IN_A_STATE = -3,
    WEIGHT_OF_HUD = -3,
    WEIGHT_OF_MENU = -9,

    NEEDED_FOR_SYMBOL = 4,
    NEEDED_FOR_PART = 7,
};

// How well its names say that it is one of `wanted`. Negative if they say that it is something else.
static int fit(const Art *art, Concepts wanted) {
    // The nearest name that says anything decides: `door = "walls/wood.xpm"` is no wall.
    Concepts said = art->names.concepts & ROLE_CONCEPTS ? art->names.concepts : art->stem.concepts;
    if (said & ROLE_CONCEPTS && !(said & wanted & ROLE_CONCEPTS)) return -1;
    return (art->names.concepts & wanted ? WEIGHT_IDENTIFIER : 0) +
           (art->stem.concepts & wanted ? WEIGHT_FILE_NAME : 0) + (art->folder & wanted ? WEIGHT_FOLDER : 0) +
           (art->context & wanted ? WEIGHT_FUNCTION : 0);
}

static int merit(const Art *art) {
    Concepts own = art_concepts(art), all = own | art->folder;
    return (art->origin == ART_OF_MAP    ? WEIGHT_OF_MAP
            : art->origin == ART_OF_CODE ? WEIGHT_OF_CODE
                                         : 0) +
           (art->is_part ? WEIGHT_ONE_FRAME : 0) + (own & CONCEPT_REST ? WEIGHT_AT_REST : 0) +
           (own & STATE_CONCEPTS ? WEIGHT_IN_A_STATE : 0) + (all & CONCEPT_HUD ? WEIGHT_OF_HUD : 0) +
           (all & (CONCEPT_MENU | CONCEPT_ICON) ? WEIGHT_OF_MENU : 0);
}

typedef struct {
    const Art *art;
    int score, runner_up;
} Choice;

static void offer(Choice *choice, const Art *art, int score) {
    if (!art->is_part && choice->art && !choice->art->is_part)
        choice->runner_up = int_max(choice->runner_up, int_min(score, choice->score));
    // Of equals, programs name first what shows first.
    if (score > choice->score || (score == choice->score && choice->art && art->order < choice->art->order))
        *choice = (Choice){art, score, choice->runner_up};
}

// ---- Symbols

static int tie_to_symbol(const Art *art, const Symbol *symbol) {
    NameLink link = (NameLink)int_max((int)names_link(&symbol->notes->names, &art->names),
                                      (int)names_link(&symbol->notes->names, &art->stem));
    bool spells = symbol->letter && (names_spell(&art->names, symbol->letter) ||
                                     (is_digit(symbol->letter) && names_spell(&art->stem, symbol->letter)));
    bool starts =
        names_starting_with(&art->names, symbol->letter) || names_starting_with(&art->stem, symbol->letter);
    bool is_own_name = names_share_proper_name(&symbol->notes->names, &art->stem, symbol->letter);
    return (link == LINK_IDENTIFIER ? WEIGHT_SAME_IDENTIFIER
            : link == LINK_WORD     ? WEIGHT_SAME_WORD
                                    : 0) +
           (spells ? WEIGHT_SAME_LETTER : 0) + (starts ? WEIGHT_SAME_INITIAL : 0) +
           (is_own_name ? WEIGHT_OWN_NAME : 0);
}

// Doors and enemies often look alike. Two other symbols differ for a reason.
static bool is_taken(const Inquiry *inquiry, const Art *art, Meaning meaning) {
    for (const Symbol *other = inquiry->symbols; other < inquiry->symbols + inquiry->symbol_count; other++) {
        bool may_share = other->meaning == meaning && (meaning == MEANING_DOOR || meaning == MEANING_ENEMY) &&
                         !names_spell(&art->names, other->letter);
        if (other->picture && other->picture->files.items[0] == art->files.items[0] && !may_share)
            return true;
    }
    return false;
}

static int score_for_symbol(const Inquiry *inquiry, const Art *art, const Symbol *symbol) {
    Meaning meaning = symbol->meaning;
    Concepts wanted = meaning_concepts(meaning);
    if (symbol->standard == MEANING_ITEM && meaning == MEANING_ITEM)
        wanted = (wanted & ~(Concepts)(CONCEPT_KEY | CONCEPT_HEALTH)) | CONCEPT_EXIT; // a medal is a goal
    if (art->is_sound || art->symbol.length || (art->origin == ART_UNUSED && meaning == MEANING_WALL))
        return 0;
    bool is_flat = meaning == MEANING_WALL || meaning == MEANING_DOOR;
    int tie = tie_to_symbol(art, symbol);
    int fitting =
        fit(art, meaning == MEANING_ITEM && tie >= WEIGHT_SAME_LETTER ? wanted | CONCEPT_WEAPON : wanted);
    bool is_tied = tie >= WEIGHT_SAME_LETTER;
    // A key is no coin, and of many walls none is the wall.
    Concepts sort = art_concepts(art) & (CONCEPT_ITEM | CONCEPT_KEY | CONCEPT_HEALTH);
    if (meaning == MEANING_ITEM && sort && symbol->concepts & wanted & ROLE_CONCEPTS &&
        !(sort & symbol->concepts))
        return 0;
    if (art_concepts(art) & CONCEPT_MENU) return 0;
    // A boss's door is no boss, and what shows the player is nothing in the grid.
    if (meaning == MEANING_ENEMY && (art->stem.concepts & CONCEPT_DOOR || art->folder & CONCEPT_HANDS))
        return 0;
    if (art->stem.concepts & CONCEPT_START && !(art->stem.concepts & THING_CONCEPTS) && !is_tied) return 0;
    if (fitting < 0 || (!is_tied && (fitting == 0 || meaning == MEANING_WALL)) ||
        is_taken(inquiry, art, meaning))
        return 0;
    // What is only called a sprite needs the code to name it.
    if (art->origin == ART_UNUSED && !((art_concepts(art) | art->folder) & wanted & ROLE_CONCEPTS)) return 0;
    return tie + fitting + merit(art) - (is_flat && art->is_part ? 2 * WEIGHT_ONE_FRAME : 0);
}

static bool wants_picture(const Inquiry *inquiry, const Symbol *symbol) {
    if (symbol->meaning == MEANING_DOOR && layers_key(&inquiry->loaded->layers, HEADER_DO)) return false;
    return !symbol->picture && symbol->meaning != MEANING_NONE && symbol->meaning != MEANING_FLOOR;
}

static Choice best_for_symbol(const Inquiry *inquiry, const Symbol *symbol) {
    Choice choice = {.score = NEEDED_FOR_SYMBOL - 1};
    for (int i = 0; i < inquiry->art_count && wants_picture(inquiry, symbol); i++)
        offer(&choice, inquiry->art[i], score_for_symbol(inquiry, inquiry->art[i], symbol));
    // Any of a game's doors or enemies will do for one. A barrel will not do for a tree.
    bool is_particular = symbol->meaning == MEANING_DECOR || symbol->meaning == MEANING_ITEM;
    bool is_doubtful = choice.art && choice.score - choice.runner_up < 2 &&
                       tie_to_symbol(choice.art, symbol) < WEIGHT_SAME_WORD;
    return is_particular && is_doubtful ? (Choice){0} : choice;
}

// Greedy: the symbol that is surest of its picture chooses first.
void pictures_assign(Inquiry *inquiry) {
    int scores[MAP_TILE_LIMIT];
    for (int i = 0; i < inquiry->symbol_count; i++) {
        Symbol *symbol = &inquiry->symbols[i];
        const Art *keyed = symbol->keyed;
        bool fits = keyed && (!symbol->is_keyed_by_initial || !(keyed->names.concepts & ROLE_CONCEPTS) ||
                              fit(keyed, meaning_concepts(symbol->meaning)) >= 0);
        if (fits && symbol->meaning != MEANING_NONE && symbol->meaning != MEANING_FLOOR)
            symbol->picture = keyed;
    }
    for (int i = 0; i < inquiry->symbol_count; i++)
        scores[i] = best_for_symbol(inquiry, &inquiry->symbols[i]).score;
    for (int turn = 0; turn < inquiry->symbol_count; turn++) {
        int next = 0;
        for (int i = 0; i < inquiry->symbol_count; i++)
            if (scores[i] > scores[next]) next = i;
        scores[next] = 0;
        const Art *art = best_for_symbol(inquiry, &inquiry->symbols[next]).art;
        if (art) inquiry->symbols[next].picture = art;
    }
}

// ---- The other parts of a game

static bool is_a_wall(const Inquiry *inquiry, const Art *art) {
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        const char *file = inquiry->loaded->map.walls[way].file;
        if (file && strcmp(path_name(file), path_name(art->files.items[0])) == 0) return true;
    }
    return false;
}

// A piece of music for each level is often named as that level's pictures are.
static bool is_named_as_the_map(const Inquiry *inquiry, const Art *art) {
    Span rest = span_of(path_name(art->files.items[0])), word = name_take_word(&rest);
    for (Compass way = NORTH; way < COMPASS_POINTS && word.length > 3; way++) {
        const char *file = inquiry->loaded->map.walls[way].file;
        Span name = span_of(file ? path_name(file) : "");
        if (span_equal(name_take_word(&name), word)) return true;
    }
    return false;
}

static int score_for_part(const Inquiry *inquiry, const Art *art, Concepts wanted) {
    const Catalogue *catalogue = inquiry->catalogue;
    int fitting = fit(art, wanted);
    if (fitting >= 0 && wanted & CONCEPT_MUSIC && is_named_as_the_map(inquiry, art))
        fitting += WEIGHT_IDENTIFIER + WEIGHT_FILE_NAME;
    if (fitting <= 0 || art->is_part || is_taken(inquiry, art, MEANING_NONE) || is_a_wall(inquiry, art))
        return 0;
    // What the hands hold is a part of the HUD.
    int score =
        fitting + merit(art) -
        (wanted & CONCEPT_WEAPON && (art_concepts(art) | art->folder) & CONCEPT_HUD ? WEIGHT_OF_HUD : 0);
    if (art->context & CONCEPT_MENU && !(wanted & CONCEPT_INTRO)) score += WEIGHT_OF_HUD;
    if (art->origin != ART_UNUSED) return score;
    // Without sources, a name is all that there can be. With them, a file that they never name is a last
    // resort.
    bool is_plain_name =
        art->stem.concepts & wanted & (CONCEPT_SKY | CONCEPT_WEAPON | CONCEPT_MUSIC | CONCEPT_INTRO);
    if (art->stem.concepts & (CONCEPT_DOOR | CONCEPT_WALL)) return 0;
    if (!catalogue->has_sources) return is_plain_name ? score + WEIGHT_OF_CODE : 0;
    return catalogue->mentioned & wanted & (CONCEPT_WEAPON | CONCEPT_MUSIC) && is_plain_name
               ? int_min(score + WEIGHT_OF_CODE, NEEDED_FOR_PART)
               : 0;
}

const Art *art_for_part(Inquiry *inquiry, Concepts wanted, bool is_sound) {
    Choice choice = {.score = NEEDED_FOR_PART - 1};
    for (int i = 0; i < inquiry->art_count; i++) {
        const Art *art = inquiry->art[i];
        int score = art->is_sound == is_sound ? score_for_part(inquiry, art, wanted) : 0;
        // An opaque weapon hides the view, which is too much to risk on a name.
        bool must_be_sprite = wanted & CONCEPT_WEAPON && art->origin == ART_UNUSED && score > choice.score;
        if (!must_be_sprite || art_look(inquiry, art).kind != LOOK_SURFACE) offer(&choice, art, score);
    }
    return choice.art;
}

static int shared_start(const char *a, const char *b) {
    int length = 0;
    while (a[length] && a[length] == b[length]) length++;
    return length;
}

const Art *art_sequel(const Inquiry *inquiry, const Art *art) {
    for (int i = 0; i < inquiry->art_count && art->pattern; i++) {
        const Art *next = inquiry->art[i];
        if (!next->pattern || next->origin != art->origin) continue;
        int shared = shared_start(art->pattern, next->pattern);
        const char *own = art->pattern + shared, *other = next->pattern + shared;
        int number = is_digit(*own) ? *own++ : '1';
        if (number == '1' && is_digit(other[*other == '_'])) other += *other == '_';
        if (*other == number + 1 && !is_digit(*own) && strcmp(own, other + 1) == 0) return next;
    }
    return NULL;
}

// In a game with no enemies, whatever rests and attacks is the player.
const Art *art_for_nameless_weapon(const Inquiry *inquiry) {
    bool has_enemies = false;
    for (int i = 0; i < inquiry->art_count; i++)
        has_enemies |= (art_concepts(inquiry->art[i]) | inquiry->art[i]->folder | inquiry->art[i]->context) &
                       CONCEPT_ENEMY;
    for (int i = 0; i < inquiry->symbol_count; i++)
        has_enemies |= inquiry->symbols[i].meaning == MEANING_ENEMY;
    for (int i = 0; i < inquiry->art_count && !has_enemies; i++) {
        const Art *art = inquiry->art[i];
        bool rests = art->origin == ART_OF_CODE &&
                     (art_concepts(art) & (ROLE_CONCEPTS | CONCEPT_REST)) == CONCEPT_REST;
        if (rests && !art->is_sound && art_for_state(inquiry, art, CONCEPT_WEAPON, CONCEPT_ATTACK, true))
            return art;
    }
    return NULL;
}

// Of several, the one whose path is most like the thing's.
const Art *art_for_state(const Inquiry *inquiry, const Art *thing, Concepts kind, Concept state,
                         bool may_be_bare) {
    Choice choice = {0};
    const char *path = thing->files.items[0];
    for (int i = 0; i < inquiry->art_count; i++) {
        const Art *art = inquiry->art[i];
        Concepts own = art_concepts(art);
        if (art->is_sound || art->is_part || art->origin != thing->origin || !(own & (Concepts)state) ||
            strcmp(art->files.items[0], path) == 0)
            continue;
        int fitting = fit(art, kind), shared = shared_start(path, art->files.items[0]);
        bool is_beside = shared >= path_name(path) - path && !strchr(art->files.items[0] + shared, '/');
        bool is_namesake = names_link(&thing->stem, &art->stem) != LINK_NONE;
        // `dead = "death.png"` alone is the screen for the player's own end.
        bool belongs =
            fitting >= WEIGHT_FOLDER || (fitting >= 0 && is_beside && (may_be_bare || is_namesake));
        bool is_rival = art->stem.concepts & kind & ROLE_CONCEPTS && thing->stem.concepts & kind &&
                        !is_namesake && state == CONCEPT_ATTACK;
        if (belongs && !is_rival && !((own | art->folder) & (CONCEPT_MENU | CONCEPT_ICON)))
            offer(&choice, art, 1 + 2 * shared + (art->files.count > 1));
    }
    return choice.art;
}

const Art *sound_for_thing(const Inquiry *inquiry, const Names *names, Concepts kind, Concepts state) {
    Choice choice = {.score = WEIGHT_FILE_NAME - 1};
    for (int i = 0; i < inquiry->art_count; i++) {
        const Art *art = inquiry->art[i];
        Concepts own = art_concepts(art), states = own & STATE_CONCEPTS & ~(Concepts)CONCEPT_ALTERED;
        if (!art->is_sound || art->origin == ART_UNUSED || own & (CONCEPT_MUSIC | CONCEPT_MENU) ||
            states & ~state)
            continue;
        int fitting =
            fit(art, kind & ROLE_CONCEPTS) + (own & state && kind & CONCEPT_WEAPON ? WEIGHT_FILE_NAME : 0);
        if (fitting < WEIGHT_FILE_NAME) continue;
        // The plainest name wins a tie: door.wav before unlock_door.wav.
        offer(&choice, art,
              8 * (fitting + (names && names_link(names, &art->stem) ? WEIGHT_SAME_IDENTIFIER : 0)) -
                  int_min(art->stem.count, 7));
    }
    return choice.art;
}

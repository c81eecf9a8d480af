// Weighs which picture or sound is meant for a part of a game that is no symbol, or for a thing's other
// states.
#include "base/numbers.h"
#include "files/path.h"
#include "guess/choice.h"
#include "guess/inquiry.h"

#include <string.h>

enum { NEEDED_FOR_PART = 7, WEIGHT_NAMESAKE = 8 };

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
    int fitting = art_fit(art, wanted);
    if (fitting >= 0 && wanted & CONCEPT_MUSIC && is_named_as_the_map(inquiry, art))
        fitting += WEIGHT_IDENTIFIER + WEIGHT_FILE_NAME;
    if (fitting <= 0 || art->is_part || picture_is_taken(inquiry, art, MEANING_NONE) ||
        is_a_wall(inquiry, art))
        return 0;
    // What the hands hold is a part of the HUD.
    int score =
        fitting + art_merit(art) -
        (wanted & CONCEPT_WEAPON && (art_concepts(art) | art->folders.concepts) & CONCEPT_HUD ? WEIGHT_OF_HUD
                                                                                              : 0);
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
        if (!must_be_sprite || art_look(inquiry, art).kind != LOOK_SURFACE) choice_offer(&choice, art, score);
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

// A torch that the code loads, and neither calls a sprite nor gives to a symbol, is in the player's hand.
const Art *art_for_torch(Inquiry *inquiry) {
    Choice choice = {0};
    for (int i = 0; i < inquiry->art_count; i++) {
        const Art *art = inquiry->art[i];
        Concepts round = art->names.concepts | art->folders.concepts | art->context;
        if (art->origin == ART_OF_CODE && !art->is_sound &&
            names_have(&art->stem, noun_hash(span_of("torch"))) &&
            !((round | art->stem.concepts) & (CONCEPT_SPRITE | CONCEPT_WALL | CONCEPT_ITEM)))
            choice_offer(&choice, art, art_merit(art));
    }
    for (int i = 0; i < inquiry->symbol_count && choice.art; i++) {
        const Symbol *symbol = &inquiry->symbols[i];
        if (symbol->meaning == MEANING_DECOR ||
            (symbol->picture && symbol->picture->thing == choice.art->thing))
            return NULL;
    }
    return choice.art && art_look(inquiry, choice.art).kind != LOOK_SURFACE ? choice.art : NULL;
}

static bool may_have_sprites_in_grid(const Inquiry *inquiry) {
    for (int i = 0; i < inquiry->symbol_count; i++)
        if (inquiry->symbols[i].meaning != MEANING_DOOR && inquiry->symbols[i].meaning != MEANING_WALL)
            return true;
    const Catalogue *catalogue = inquiry->catalogue;
    for (int i = 0; i < COUNT_OF(catalogue->symbols); i++)
        if (catalogue->symbols[i].names.concepts & SPRITE_CONCEPTS & ~(Concepts)CONCEPT_KEY) return true;
    return layers_key(&inquiry->loaded->layers, HEADER_S) || catalogue->mentioned & CONCEPT_ENEMY;
}

// Where the grid has no sprites, the subject's "animated sprite" is drawn over the view. Only the longest
// animation is looked at, since the page must load what it looks at.
const Art *art_for_held_sprite(Inquiry *inquiry) {
    const Concepts other = (ROLE_CONCEPTS & ~(Concepts)CONCEPT_START) | CONCEPT_MENU | CONCEPT_ICON;
    Choice choice = {.score = 1};
    for (int i = 0; i < inquiry->art_count; i++) {
        const Art *art = inquiry->art[i];
        Concepts own = art_concepts(art) | art->folders.concepts;
        if (art->origin == ART_OF_CODE && !art->is_sound && !art->is_part && !(own & other) &&
            !is_a_wall(inquiry, art))
            choice_offer(&choice, art,
                         own & STATE_CONCEPTS ? 2 : art->files.count + !!(own & CONCEPT_SPRITE));
    }
    if (!choice.art || may_have_sprites_in_grid(inquiry)) return NULL;
    Look look = art_look(inquiry, choice.art);
    return look.is_held || look.kind == LOOK_UNSEEN ? choice.art : NULL;
}

// In a game with no enemies, whatever rests and attacks is the player.
const Art *art_for_nameless_weapon(const Inquiry *inquiry) {
    bool has_enemies = false;
    for (int i = 0; i < inquiry->art_count; i++)
        has_enemies |=
            (art_concepts(inquiry->art[i]) | inquiry->art[i]->folders.concepts | inquiry->art[i]->context) &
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
        int fitting = art_fit(art, kind), shared = shared_start(path, art->files.items[0]);
        bool is_beside = shared >= path_name(path) - path && !strchr(art->files.items[0] + shared, '/');
        bool is_namesake = names_link(&thing->stem, &art->stem) != LINK_NONE;
        // `dead = "death.png"` alone is the screen for the player's own end.
        bool belongs =
            fitting >= WEIGHT_FOLDER || (fitting >= 0 && is_beside && (may_be_bare || is_namesake));
        bool is_rival = art->stem.concepts & kind & ROLE_CONCEPTS && thing->stem.concepts & kind &&
                        !is_namesake && state == CONCEPT_ATTACK;
        if (belongs && !is_rival && !((own | art->folders.concepts) & (CONCEPT_MENU | CONCEPT_ICON)))
            choice_offer(&choice, art, 1 + 2 * shared + (art->files.count > 1));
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
        int fitting = art_fit(art, kind & ROLE_CONCEPTS) +
                      (own & state && kind & CONCEPT_WEAPON ? WEIGHT_FILE_NAME : 0);
        if (fitting < WEIGHT_FILE_NAME) continue;
        // The plainest name wins a tie: door.wav before unlock_door.wav.
        choice_offer(&choice, art,
                     8 * (fitting + (names && names_link(names, &art->stem) ? WEIGHT_NAMESAKE : 0)) -
                         int_min(art->stem.count, 7));
    }
    return choice.art;
}

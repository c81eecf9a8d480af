// Weighs the evidence for what a symbol is. Each kind of clue counts once for a meaning, at its strongest.
#include "base/numbers.h"
#include "guess/inquiry.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    CLUE_CONSTANT,
    CLUE_KEY,
    CLUE_TRANSPARENT,
    CLUE_OPAQUE,
    CLUE_BRANCH,
    CLUE_FUNCTION,
    CLUE_SOURCE_NAME,
    CLUE_SOLID,
    CLUE_LINKED_ART,
    CLUE_INITIAL,
    CLUE_ANY_ART,
    CLUE_LETTER,
    CLUE_STANDARD,
    CLUE_DOORWAY,
    CLUE_ONLY_SYMBOL,
    CLUE_OUTER_WALL,
    CLUE_RUNS,
    CLUE_NO_SPRITE,
    CLUE_NO_DOORWAY,

    CLUE_SPRITE,
    CLUE_FREE,

    CLUE_SEALS,
    CLUE_GROUND,
    CLUE_UNMENTIONED,
    CLUE_NOT_SAID,
    CLUE_OTHER_SYMBOL,
    CLUE_WAY_OUT,
    CLUES,
} Clue;

// `%s` is the place or the name that the clue comes with.
static const struct {
    int weight;
    const char *why;
} CLUE_TABLE[CLUES] = {
    [CLUE_CONSTANT] = {10, "of its name at %s"},
    [CLUE_KEY] = {7, "of the key %s"},
    [CLUE_TRANSPARENT] = {6, "its picture is transparent"},
    [CLUE_OPAQUE] = {7, "its picture is opaque"},
    [CLUE_BRANCH] = {5, "of the code at %s"},
    [CLUE_FUNCTION] = {3, "of the function at %s"},
    [CLUE_SOURCE_NAME] = {2, "of the code at %s"},
    [CLUE_SOLID] = {2, "it is tested with the walls at %s"},
    [CLUE_LINKED_ART] = {3, "of the name of %s"},
    [CLUE_INITIAL] = {3, "it is the initial of %s"},
    [CLUE_ANY_ART] = {2, "the project has %s"},
    [CLUE_LETTER] = {2, "it often is"},
    [CLUE_STANDARD] = {4, "it usually is"},
    [CLUE_DOORWAY] = {5, "it stands between two walls"},
    [CLUE_ONLY_SYMBOL] = {2, "no other symbol can be"},
    [CLUE_OUTER_WALL] = {7, "it stands in the outer wall"},
    [CLUE_RUNS] = {2, "it runs along the walls"},
    [CLUE_NO_SPRITE] = {-3, NULL}, // its picture is opaque
    [CLUE_NO_DOORWAY] = {-3, NULL},
    [CLUE_SPRITE] = {-3, NULL}, // a door is none
    [CLUE_FREE] = {-2, NULL},
    [CLUE_SEALS] = {-2, NULL},
    [CLUE_GROUND] = {-10, NULL}, // a wall has no floor
    [CLUE_UNMENTIONED] = {-4, NULL},
    [CLUE_NOT_SAID] = {-4, NULL},     // the code has a use for the symbol, and it is not the usual one
    [CLUE_OTHER_SYMBOL] = {-3, NULL}, // the code says so of another symbol, and not of this one
    [CLUE_WAY_OUT] = {-7, NULL},      // a door that is called the exit is the exit
};

// Some clues tell only that a symbol is a sprite, or that rays stop at it. They count, up to a limit, for
// each meaning of that family.
enum { FAMILY_SPRITE = MEANINGS, FAMILY_SOLID, ROWS, FAMILY_LIMIT = 5 };

// A meaning that kills, ends the map or blocks a way needs more evidence, and a clear lead.
static const struct {
    Concepts concepts;
    bool is_sprite, is_solid;
    int needed, lead;
    const char *letters; // that students often give it
} MEANING_TABLE[MEANINGS] = {
    [MEANING_DECOR] = {CONCEPT_DECOR, .is_sprite = true, .needed = 5, .lead = 0, .letters = "BT"},
    [MEANING_ITEM] = {CONCEPT_ITEM | CONCEPT_KEY | CONCEPT_HEALTH, .is_sprite = true, .needed = 4, .lead = 1,
                      .letters = "CK"},
    [MEANING_DOOR] = {CONCEPT_DOOR, .is_solid = true, .needed = 5, .lead = 1, .letters = "DdO"},
    [MEANING_FLOOR] = {CONCEPT_FLOOR | CONCEPT_START | CONCEPT_SKY, .needed = 7, .lead = 3, .letters = ""},
    [MEANING_PANE] = {CONCEPT_PANE, .is_solid = true, .needed = 7, .lead = 2, .letters = ""},
    [MEANING_WALL] = {CONCEPT_WALL, .is_solid = true, .needed = 7, .lead = 2, .letters = ""},
    [MEANING_EXIT] = {CONCEPT_EXIT, .is_sprite = true, .is_solid = true, .needed = 7, .lead = 2,
                      .letters = ""},
    [MEANING_ENEMY] = {CONCEPT_ENEMY, .is_sprite = true, .needed = 7, .lead = 2, .letters = "MZ"},
};

Concepts meaning_concepts(Meaning meaning) {
    return MEANING_TABLE[meaning].concepts | (MEANING_TABLE[meaning].is_sprite ? CONCEPT_SPRITE : 0);
}

typedef struct {
    int share; // in percent
    Concepts concepts;
    Span detail;
} Vote;

typedef struct {
    Vote votes[ROWS][CLUES];
} Tally;

static void vote_for(Tally *tally, int row, Clue clue, Vote vote) {
    if (vote.concepts && vote.share > tally->votes[row][clue].share) tally->votes[row][clue] = vote;
}

static void vote(Tally *tally, Clue clue, Concepts concepts, int share, Span detail) {
    // In code, whatever a ray hits is called a wall.
    if (clue >= CLUE_BRANCH && clue <= CLUE_SOLID) {
        vote_for(tally, FAMILY_SOLID, clue, (Vote){share, concepts & CONCEPT_WALL, detail});
        concepts &= ~(Concepts)CONCEPT_WALL;
    }
    vote_for(tally, FAMILY_SPRITE, clue, (Vote){share, concepts & CONCEPT_SPRITE, detail});
    for (int meaning = MEANING_DECOR; meaning < MEANINGS; meaning++)
        vote_for(tally, meaning, clue, (Vote){share, concepts & MEANING_TABLE[meaning].concepts, detail});
}

static void look_at_sources(Tally *tally, const Symbol *symbol) {
    // Nearly all code is about the player and the floor, and much of it about keys that are pressed.
    const Concepts idle =
        CONCEPT_START | CONCEPT_FLOOR | CONCEPT_SKY | ((symbol->letter | 32) == 'k' ? 0 : CONCEPT_KEY);
    for (int i = 0; i < symbol->notes->count; i++) {
        const SymbolFinding *note = &symbol->notes->findings[i];
        int share = note->finding.share;
        Span place = note->finding.place;
        bool is_other_use = note->names & (CONCEPT_TEXT | CONCEPT_MUSIC | CONCEPT_NOISE) ||
                            (note->names & CONCEPT_KEY && symbol->letter >= 'a');
        if (note->finding.relation == RELATION_SOLID) vote(tally, CLUE_SOLID, CONCEPT_WALL, share, place);
        // A weapon in the grid is there to be picked up.
        Concepts named = note->names |
                         (note->names & CONCEPT_WEAPON && !(note->names & THING_CONCEPTS) ? CONCEPT_ITEM : 0);
        if (note->finding.relation == RELATION_CONSTANT)
            vote(tally, CLUE_CONSTANT, named, is_other_use ? share / 3 : share, place);
        if (note->finding.relation != RELATION_BRANCH) continue;
        vote(tally, CLUE_BRANCH, note->names & ~idle, share, place);
        vote(tally, CLUE_FUNCTION, note->function & ~idle, share, place);
        vote(tally, CLUE_SOURCE_NAME, note->file & ~idle, share, place);
    }
}

// Returns false where the picture is known by name only, as in the page before it is loaded.
static bool look_at_key(Inquiry *inquiry, Tally *tally, const Symbol *symbol) {
    const Art *art = symbol->keyed;
    int share = symbol->is_keyed_by_initial ? 70 : 100;
    Concepts named = art->names.concepts & THING_CONCEPTS;
    vote(tally, CLUE_KEY, named ? named : art->stem.concepts & THING_CONCEPTS, named ? share : share * 2 / 3,
         art->key.length ? art->key : span_of("NO"));
    if (named & ~(Concepts)CONCEPT_SPRITE) return true;

    LookKind look = art_look(inquiry, art).kind;
    if (look < LOOK_SURFACE) return look != LOOK_UNSEEN;
    bool is_sprite = look == LOOK_SPRITE;
    if (is_sprite)
        vote(tally, CLUE_TRANSPARENT, CONCEPT_SPRITE, share, (Span){0});
    else if (!named)
        vote(tally, CLUE_OPAQUE,
             CONCEPT_WALL | (art->stem.concepts & THING_CONCEPTS & ~(Concepts)CONCEPT_DECOR), share,
             (Span){0});
    if (!is_sprite) vote(tally, CLUE_NO_SPRITE, CONCEPT_DECOR, 100, (Span){0});
    return true;
}

// Where the code and a picture agree on what the letter stands for, it stands for nothing else.
static bool has_namesake(const Inquiry *inquiry, const Symbol *symbol) {
    for (int i = 0; i < inquiry->art_count; i++)
        if (!inquiry->art[i]->is_sound && art_is_namesake(inquiry->art[i], symbol)) return true;
    return false;
}

static void look_at_art(const Inquiry *inquiry, Tally *tally, const Symbol *symbol, bool is_named) {
    for (int i = 0; i < inquiry->art_count; i++) {
        const Art *art = inquiry->art[i];
        Concepts all = art_concepts(art),
                 things =
                     (all & ROLE_CONCEPTS ? all
                                          : all | art->folders.concepts | (art->context & SPRITE_CONCEPTS)) &
                     THING_CONCEPTS;
        if (art->is_sound || art->symbol.length || art == symbol->keyed ||
            all & (CONCEPT_MENU | CONCEPT_HUD | CONCEPT_ICON))
            continue;
        Span name = span_of(art->files.items[0]);
        bool is_unnamed =
            art->origin == ART_UNUSED || (symbol->notes->count == 0 && art->origin != ART_OF_MAP);
        int share = is_unnamed && inquiry->catalogue->has_sources ? 50 : 100;
        bool is_namesake = is_named && art_is_namesake(art, symbol);
        if (is_named && !is_namesake) continue;
        Concepts initial = names_starting_with(&art->names, symbol->letter) |
                           names_starting_with(&art->stem, symbol->letter);
        vote(tally, CLUE_INITIAL, initial & THING_CONCEPTS & ~(Concepts)CONCEPT_SPRITE, share, name);
        if (art->origin == ART_UNUSED) continue;
        // As in `sprites/enemy/bob.xpm`.
        if (!symbol->standard && names_starting_with(&art->stem, symbol->letter) == CONCEPT_FILLER &&
            !(art->stem.concepts & ROLE_CONCEPTS))
            vote(tally, CLUE_INITIAL, things & SPRITE_CONCEPTS & ~(Concepts)CONCEPT_SPRITE, share, name);
        vote(tally, CLUE_ANY_ART, things & ~(Concepts)(CONCEPT_WALL | CONCEPT_SPRITE), share, name);
        if (is_namesake || names_link(&symbol->notes->names, &art->names) == LINK_IDENTIFIER ||
            names_link(&symbol->notes->names, &art->stem) == LINK_IDENTIFIER)
            vote(tally, CLUE_LINKED_ART, things, share, name);
    }
}

static void look_at_grid(Tally *tally, const Symbol *symbol) {
    const Shape *shape = &symbol->shape;
    const Span none = {0};
    int inner = shape->cells - shape->in_outer_wall;
    if (shape->in_doorways == 0)
        vote(tally, CLUE_NO_DOORWAY, CONCEPT_DOOR, symbol->standard == MEANING_DOOR ? 0 : 100, none);
    if (2 * shape->in_runs < shape->cells && !symbol->keyed) vote(tally, CLUE_FREE, CONCEPT_WALL, 100, none);
    if (symbol->has_ground) vote(tally, CLUE_GROUND, CONCEPT_WALL, 100, none);
    if (shape->seals) vote(tally, CLUE_SEALS, CONCEPT_WALL, 100, none);
    // An enemy or a medal may well stand in a corridor.
    if (symbol->standard != MEANING_NONE && symbol->standard != MEANING_DOOR) return;
    if (2 * shape->in_doorways > inner)
        vote(tally, CLUE_DOORWAY, CONCEPT_DOOR, shape->in_doorways == inner ? 100 : 60, none);
    if (symbol->standard != MEANING_NONE) return;
    if (shape->in_outer_wall > 0) vote(tally, CLUE_OUTER_WALL, CONCEPT_WALL, 100, none);
    if (shape->cells > 2 && 4 * shape->in_runs >= 3 * shape->cells && 2 * shape->in_doorways <= inner)
        vote(tally, CLUE_RUNS, CONCEPT_WALL, 100, none);
}

static void consider_habits(const Inquiry *inquiry, Tally *tally, const Symbol *symbol, bool is_named) {
    for (Meaning meaning = MEANING_DECOR; meaning < MEANINGS; meaning++) {
        Vote *votes = tally->votes[meaning];
        if (symbol->letter && !is_named && strchr(MEANING_TABLE[meaning].letters, symbol->letter))
            votes[CLUE_LETTER].share = 100;
        if (symbol->standard == meaning) votes[CLUE_STANDARD].share = 100;
    }
    if (!(inquiry->catalogue->mentioned & CONCEPT_DOOR))
        vote(tally, CLUE_UNMENTIONED, CONCEPT_DOOR, 100, (Span){0});
}

// Whether any name, in the sources or the map, speaks for a meaning.
static bool is_spoken_for(const Tally *tally, Meaning meaning) {
    for (Clue clue = 0; clue <= CLUE_LINKED_ART; clue++)
        if (tally->votes[meaning][clue].share > 0) return true;
    return false;
}

// `P` is an enemy and `G` a medal only until their program has another use for them. A `D` is nearly always a
// door.
static void doubt_the_standard(Tally *tally, const Symbol *symbol) {
    Meaning usual = symbol->standard;
    bool has_use = symbol->notes->names.count > 0 || (symbol->keyed && !symbol->is_keyed_by_initial);
    bool is_confirmed = usual == MEANING_DOOR || is_spoken_for(tally, usual) ||
                        (usual == MEANING_ITEM && is_spoken_for(tally, MEANING_EXIT));
    if (has_use && !is_confirmed) vote(tally, CLUE_NOT_SAID, MEANING_TABLE[usual].concepts, 100, (Span){0});
}

// Much that is no door stands between two walls.
static void weigh_as_door(const Inquiry *inquiry, Tally *tally, const Symbol *symbol) {
    const Span none = {0};
    const Vote *votes = tally->votes[MEANING_DOOR];
    if (inquiry->symbol_count == 1 && votes[CLUE_ANY_ART].share && votes[CLUE_DOORWAY].share)
        vote(tally, CLUE_ONLY_SYMBOL, CONCEPT_DOOR, 100, none);
    if (symbol->notes->names.concepts & CONCEPT_EXIT) vote(tally, CLUE_WAY_OUT, CONCEPT_DOOR, 100, none);
    for (int i = 0; i < inquiry->symbol_count && !is_spoken_for(tally, MEANING_DOOR); i++)
        vote(tally, CLUE_OTHER_SYMBOL, inquiry->symbols[i].notes->names.concepts & CONCEPT_DOOR, 100, none);
}

// In hundredths of a weight.
static int row_sum(const Tally *tally, int row) {
    int sum = 0;
    for (Clue clue = 0; clue < CLUES; clue++) sum += tally->votes[row][clue].share * CLUE_TABLE[clue].weight;
    return sum;
}

static int score(const Tally *tally, Meaning meaning) {
    int family = int_max(MEANING_TABLE[meaning].is_sprite * row_sum(tally, FAMILY_SPRITE),
                         MEANING_TABLE[meaning].is_solid * row_sum(tally, FAMILY_SOLID));
    int own = row_sum(tally, (int)meaning);
    // Unless something speaks for another, a sprite is a decoration, and what stops rays is a wall.
    bool is_plain = meaning == MEANING_DECOR || meaning == MEANING_WALL;
    return own + (own > 100 * CLUE_TABLE[CLUE_ANY_ART].weight || is_plain
                      ? int_min(family, 100 * FAMILY_LIMIT)
                      : 0);
}

static Meaning winner(const Tally *tally) {
    Meaning best = MEANING_DECOR;
    int runner_up = 0;
    for (Meaning meaning = MEANING_ITEM; meaning < MEANINGS; meaning++) {
        runner_up = int_max(runner_up, int_min(score(tally, meaning), score(tally, best)));
        if (score(tally, meaning) > score(tally, best)) best = meaning;
    }
    int top = score(tally, best);
    return top >= 100 * MEANING_TABLE[best].needed && top - runner_up >= 100 * MEANING_TABLE[best].lead
               ? best
               : MEANING_NONE;
}

static void explain(Inquiry *inquiry, const Tally *tally, Symbol *symbol) {
    // That the project has some decoration is no reason why this symbol is one.
    int idle = symbol->meaning == MEANING_DECOR ? 100 * CLUE_TABLE[CLUE_ANY_ART].weight : 0;
    bool is_by_family = row_sum(tally, (int)symbol->meaning) <= idle;
    const Vote *votes = tally->votes[!is_by_family                     ? (int)symbol->meaning
                                     : symbol->meaning == MEANING_WALL ? FAMILY_SOLID
                                                                       : FAMILY_SPRITE];
    Clue strongest = 0;
    for (Clue clue = 0; clue < CLUES; clue++) {
        if (votes[clue].share * CLUE_TABLE[clue].weight >
            votes[strongest].share * CLUE_TABLE[strongest].weight)
            strongest = clue;
        if (clue < CLUE_ANY_ART) symbol->concepts |= votes[clue].concepts;
    }
    const char *why = CLUE_TABLE[strongest].why, *gap = strstr(why, "%s");
    if (strongest == CLUE_STANDARD) return;
    symbol->why = gap ? arena_printf(&inquiry->arena, "%.*s%.*s%s", (int)(gap - why), why,
                                     SPAN_ARGS(votes[strongest].detail), gap + 2)
                      : why;
}

void meaning_weigh(Inquiry *inquiry, Symbol *symbol) {
    Tally tally = {0};
    look_at_sources(&tally, symbol);
    bool is_named = has_namesake(inquiry, symbol);
    look_at_art(inquiry, &tally, symbol, is_named);
    look_at_grid(&tally, symbol);
    consider_habits(inquiry, &tally, symbol, is_named);
    if (row_sum(&tally, FAMILY_SPRITE) > 100 * FAMILY_LIMIT)
        vote(&tally, CLUE_SPRITE, CONCEPT_DOOR, 100, (Span){0});
    bool is_unseen = symbol->keyed && !look_at_key(inquiry, &tally, symbol);
    if (symbol->standard)
        doubt_the_standard(&tally, symbol);
    else
        weigh_as_door(inquiry, &tally, symbol);
    symbol->meaning = is_unseen ? MEANING_DECOR : winner(&tally);
    if (symbol->meaning) explain(inquiry, &tally, symbol);
    if (!symbol->meaning && !tally.votes[symbol->standard][CLUE_NOT_SAID].share)
        symbol->meaning = symbol->standard;
}

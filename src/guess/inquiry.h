// The steps of guessing at one map, and the state that they share. Only guess.c calls them.
#pragma once

#include "guess/catalogue.h"
#include "guess/shapes.h"

// From the most harmless, if wrong.
typedef enum {
    MEANING_NONE,
    MEANING_DECOR,
    MEANING_ITEM,
    MEANING_DOOR,
    MEANING_FLOOR,
    MEANING_PANE,
    MEANING_WALL,
    MEANING_EXIT,
    MEANING_ENEMY,
    MEANINGS,
} Meaning;

// A symbol of the grid that no line defines.
typedef struct {
    Span text;
    char letter; // the symbol, if it is ASCII; else 0
    const SymbolNotes *notes;
    Shape shape;
    Meaning standard; // what it means without a guess

    const Art *keyed; // what a key of the map gives it, or NULL
    bool is_keyed_by_initial;

    Meaning meaning;
    Concepts concepts; // that spoke for that
    const char *why;
    const Art *picture;
    bool has_ground; // a key gives it a floor or a ceiling
} Symbol;

enum { KEY_LINE_LIMIT = 256 };

typedef struct {
    const LoadedMap *loaded; // as its lines alone describe it
    const LoadOptions *options;
    const Catalogue *catalogue;
    Lexicon *lexicon;
    const PathList *broken; // files that are not to be guessed at

    Symbol symbols[MAP_TILE_LIMIT];
    int symbol_count;
    ArtList map_art;
    const Art **art; // the map's, then the program's
    int art_count;

    FILE *out;
    int explained[KEY_LINE_LIMIT], explained_count;
    Arena arena;
} Inquiry;

// ---- looks.c

typedef enum {
    LOOK_UNSEEN, // known by name only, as in the page before it is loaded
    LOOK_BROKEN,
    LOOK_SURFACE,
    LOOK_SPRITE,
} LookKind;

typedef struct {
    LookKind kind;
    bool is_tile; // a small square
    bool is_held; // a sprite that comes in from the bottom edge, as an arm does
} Look;

// Opens its first picture. Any guess that uses one has it loaded, and the next can look at it.
Look art_look(Inquiry *inquiry, const Art *art);

// " clear=magenta" for a wall or a door with a cut top, such as battlements; else "".
const char *art_wall_options(Inquiry *inquiry, const Art *art);

// ---- map_keys.c

// Gathers the art that unknown keys name, and writes the guesses at the four walls.
void map_keys_read(Inquiry *inquiry);

// ---- meanings.c

// The concepts of a picture that could show this.
Concepts meaning_concepts(Meaning meaning);
void meaning_weigh(Inquiry *inquiry, Symbol *symbol);

// ---- pictures.c

// The best picture for each symbol that has a meaning.
void pictures_assign(Inquiry *inquiry);
// Whether its path has the word that the code has for the symbol, and that the symbol is the initial of.
bool art_is_namesake(const Art *art, const Symbol *symbol);
// Whether a symbol has it, and would not share it with something of this meaning.
bool picture_is_taken(const Inquiry *inquiry, const Art *art, Meaning meaning);

// ---- parts.c

// The best picture or sound for a part of the game that is no symbol, or NULL.
const Art *art_for_part(Inquiry *inquiry, Concepts wanted, bool is_sound);
// The animation that goes on from this one, as `intro2/` does from `intro/`; or NULL.
const Art *art_sequel(const Inquiry *inquiry, const Art *art);
const Art *art_for_torch(Inquiry *inquiry);
const Art *art_for_held_sprite(Inquiry *inquiry);
const Art *art_for_nameless_weapon(const Inquiry *inquiry);
// The picture or sound of a thing in another state, such as CONCEPT_ATTACK; or NULL. With `may_be_bare` it
// need not say whose it is.
const Art *art_for_state(const Inquiry *inquiry, const Art *thing, Concepts kind, Concept state,
                         bool may_be_bare);
const Art *sound_for_thing(const Inquiry *inquiry, const Names *names, Concepts kind, Concepts state);

// ---- lines.c

void explain_line(Inquiry *inquiry, int number);
void write_files(const Inquiry *inquiry, PathList files);
void lines_write(Inquiry *inquiry);

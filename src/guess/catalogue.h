// All that is known of one program, whichever of its maps is played: what its sources say of each symbol and
// key, and its art.
#pragma once

#include "guess/art.h"
#include "guess/evidence.h"

typedef struct {
    Finding finding;
    Concepts names, function, file; // of the finding's names, context and place
} SymbolFinding;

typedef struct {
    SymbolFinding *findings;
    int count;
    Names names; // of the findings that are about this symbol alone
} SymbolNotes;

typedef struct {
    bool has_sources;
    Concepts mentioned; // anywhere in them; all, if there are none
    SymbolNotes symbols[128];
    Finding *keys;
    int key_count;
    ArtList art;
} Catalogue;

// `evidence` is the text of evidence.h, or empty, and must outlive the catalogue.
void catalogue_build(Catalogue *catalogue, PathList assets, Span evidence, Lexicon *lexicon, Arena *arena);

// What a program's sources say about its maps and art, as a text that stands in for them from then on. The
// page stores it, and never the sources. After its first line, each line is one finding, with tabs between
// its fields:
//
//     relation   subject   share   names   context   place
//     constant   2         100     DOOR              inc/cub3d.h:41
//     file       a.xpm     100     door    init_art  src/init.c:12
#pragma once

#include "guess/program.h"

#include <stdio.h>

#define EVIDENCE_FILE "evidence.cubcast"
#define EVIDENCE_SIGNATURE "cubcast evidence 1"

enum { EVIDENCE_FILE_LIMIT = 2 << 20, FINDING_LIMIT = 4000 };

typedef enum {
    RELATION_CONSTANT, // the subject is a symbol, and the names are those of a constant with that value
    RELATION_BRANCH,   // the names are in the code that runs for the symbol
    RELATION_SOLID,    // the symbol is tested together with `1`
    RELATION_FILE,     // the subject is a path, or a pattern of them, and the names stand beside it
    RELATION_KEY,      // the subject is a key of the program's maps
    RELATION_MENTION,  // the names are words that the program uses somewhere
    RELATIONS,
} Relation;

typedef struct {
    Relation relation;
    Span subject;
    int share;    // in percent: less where a test is of several symbols, or perhaps of no cell
    Span names;   // identifiers, with spaces between; that of a function ends in `(`
    Span context; // the function round it
    Span place;   // file:line
} Finding;

void finding_write(const Finding *finding, FILE *out);
// Takes the signature off the text. False if it is not that of this version.
bool evidence_begin(Span *text);
// False at the end. A line that is no finding is passed over.
bool finding_read(Span *text, Finding *finding);

// Reads the program's sources, as text. False if memory runs out.
bool evidence_write(const Program *program, FILE *out);

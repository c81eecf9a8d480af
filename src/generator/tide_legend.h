// The legend of a tide map. Rooms are drawn in signs, which mean the same everywhere. With a room's style and
// wiring, a sign gives a legend line, and each different line gets a symbol of its own.
#pragma once

#include "base/vec.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// The first three are under the sky.
typedef enum {
    STYLE_QUAY,
    STYLE_BLUE_TOWN,
    STYLE_MINT_TOWN,
    STYLE_BOATHOUSE,
    STYLE_CANNERY,
    STYLE_PUMP_HOUSE,
    STYLE_CISTERN,
    TIDE_STYLES
} TideStyle;

// How an enemy or a prize is wired.
typedef enum {
    CUE_NONE,
    CUE_LEVER,
    CUE_FIRST_WAVE,
    CUE_SECOND_WAVE,
    CUE_WITH_KEEPER,
    CUE_PRIZE,
    CUE_BAIT
} Cue;

typedef struct {
    TideStyle style;
    Compass facing;
    int stage; // a digit that sets its tags apart, or 0 in a room that has none
    Cue cue;
} SignContext;

enum { LEGEND_LINES = 200, LEGEND_LINE_SIZE = 320 };

typedef struct {
    char lines[LEGEND_LINES][LEGEND_LINE_SIZE];
    int count;
    uint8_t known[TIDE_STYLES][COMPASS_POINTS][128]; // the line numbers of signs at stage 0
} TideLegend;

// The number of the sign's line, from 1. The line is added if it is new.
uint8_t tide_legend_number(TideLegend *legend, const SignContext *context, char sign);
void tide_legend_write(const TideLegend *legend, FILE *out);
void tide_symbol_write(uint8_t number, FILE *out);

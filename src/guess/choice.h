// Choosing one picture or sound of many: what pictures.c and parts.c both weigh.
#pragma once

#include "guess/art.h"

enum {
    // Where the thing's word is found.
    WEIGHT_IDENTIFIER = 5,
    WEIGHT_FILE_NAME = 4,
    WEIGHT_FOLDER = 3,
    WEIGHT_FUNCTION = 2,
    // What the art is.
    WEIGHT_OF_MAP = 7,
    WEIGHT_OF_CODE = 3,
    WEIGHT_ONE_FRAME = -1,
    WEIGHT_AT_REST = 1,
    WEIGHT_IN_A_STATE = -3,
    WEIGHT_OF_HUD = -3,
    WEIGHT_OF_MENU = -9,
};

// How well its names say that it is one of `wanted`. Negative if they say that it is something else.
int art_fit(const Art *art, Concepts wanted);
// How likely it is to be what first shows of anything.
int art_merit(const Art *art);

typedef struct {
    const Art *art;
    int score;
} Choice;

// Keeps the better.
void choice_offer(Choice *choice, const Art *art, int score);

// A map's STORY as cards in time. The text before the first `|` is the title, and an empty card is left out.
// Each line of the text is a story with a title of its own.
#pragma once

#include "base/span.h"

// A long card stays longer.
#define STORY_CARD_SECONDS 4.0f

typedef struct {
    Span text; // empty after the last card
    int index;
    bool is_title;
    float start, end; // in seconds
} Card;

// `story` may be NULL. After the last card, `index` is the number of cards and `start` the time they take.
Card story_card_at(const char *story, float seconds);

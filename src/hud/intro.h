// The title sequence: a map's STORY, card by card, over its drifting INTRO picture; or that picture alone.
// A game's ending is shown in the same way.
#pragma once

#include "render/renderer.h"

// How long a picture without a story stays, or the last of its frames.
#define INTRO_STILL_SECONDS 3.0f

typedef struct {
    const char *story;      // or NULL
    const Picture *picture; // the open map's INTRO, which may have no file
} Intro;

static inline Intro intro_of(const Map *map) {
    return (Intro){map->story, &map->intro};
}

// How long it lasts: 0 with neither a picture nor a story.
float intro_length(Intro intro);
// When the card after this one begins, or else the end.
float intro_next_card(Intro intro, float seconds);
// `prompt` says how to go on.
void intro_draw(const Renderer *renderer, Intro intro, float seconds, bool calm, const char *prompt,
                Frame *frame);
// Frees the frame that showed last.
void intro_end(const Renderer *renderer);

// The title sequence: a map's STORY, card by card, over its drifting INTRO picture; or that picture alone.
#pragma once

#include "render/renderer.h"

// How long a picture without a story stays, or the last of its frames.
#define INTRO_STILL_SECONDS 3.0f

// How long it lasts: 0 for a map with neither a picture nor a story.
float intro_length(const Map *map);
// When the card after this one begins, or else the end.
float intro_next_card(const Map *map, float seconds);
// `prompt` says how to go on.
void intro_draw(const Renderer *renderer, const Map *map, float seconds, bool calm, const char *prompt,
                Frame *frame);
// Frees the frame that showed last.
void intro_end(const Renderer *renderer);

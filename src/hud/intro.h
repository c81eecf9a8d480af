// The title sequence: a map's STORY, card by card, over its drifting INTRO picture.
#pragma once

#include "render/renderer.h"

#define INTRO_CARD_SECONDS 4.0f

// 0 for a map without a story.
int intro_cards(const Map *map);
// `seconds` runs from 0 to INTRO_CARD_SECONDS for each card. `prompt` says how to go on.
void intro_draw(const Renderer *renderer, const Map *map, float seconds, bool calm, const char *prompt,
                Frame *frame);

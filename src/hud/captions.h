// The HUD's words: the level's title and hint, messages, speech, and what can be used now. They keep to the
// top of the view, clear of the weapon and of what the player aims at.
#pragma once

#include "hud/feedback.h"
#include "hud/layout.h"

// They stack downward from the top of `column`. A conversation goes at the bottom of `foot`, unless that has
// no width, so that it hides no face.
void captions_draw(const Layout *layout, const Feedback *feedback, Box column, Box foot);
// `friend` is the name of the player whom the prompt is about.
void captions_draw_prompt(const Layout *layout, Prompt prompt, const char *friend);
// `share` is where the spare height goes: none of it above the banner for 0, and half for 0.5.
void captions_draw_banner(const Layout *layout, const char *words, float share);

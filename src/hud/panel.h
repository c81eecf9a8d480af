// The dark boxes that the HUD draws on, and the small parts that stand on them.
#pragma once

#include "hud/layout.h"

// Whether a panel must be painted, and then ended. Its look follows from its box, its words and `detail`.
bool panel_begin(const Layout *layout, Box box, const char *words, uint64_t detail);
// The same for a rounded one of a single line, whose left end is at `at`. This paints its background.
bool panel_begin_chip(const Layout *layout, Vec2 at, float width, const char *words, uint64_t detail);
void panel_end(const Layout *layout);

// A few small words on a panel, `at` being their middle.
void panel_draw_label(const Layout *layout, Vec2 at, const char *words, float opacity);
// The sign of health, whose arms end `reach` pixels from its middle.
void panel_draw_cross(Frame *frame, Vec2 middle, float reach, Color color);
// A bar from `at` rightward, `share` of it filled.
void panel_draw_bar(const Layout *layout, Vec2 at, float width, float share, Color color);

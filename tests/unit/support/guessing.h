// Small cub3D projects in a sandbox, and what is guessed of them.
#pragma once

#include "unit/support/sandbox.h"

// A sprite: a figure on a transparent ground.
#define SPRITE_XPM "\"3 3 2 1\", \"  c None\", \"a c #804020\", \"   \", \" a \", \"   \""
// `X` stands in the open, or in a doorway.
#define ROOM_WITH(symbol) "1111111\n1000001\n100" symbol "001\n1000001\n100N001\n1111111\n"
#define DOORWAY_WITH(symbol) "11111\n10001\n11" symbol "11\n10001\n10N01\n11111\n"

// Each path is made a sprite, or a surface; the list ends with NULL.
void write_sprites(const char *path, ...);
void write_surfaces(const char *path, ...);

// Writes `maps/a.cub`, and loads it with a fresh Guesser. The result lasts until the next load.
const LoadedMap *sandbox_guess(Sandbox *sandbox, const char *text);

// The line that counts for a symbol, or for a key, without its `DEF x ` or key; "" for none.
const char *line_for(const LoadedMap *loaded, const char *symbol_or_key);
// The comment above that line.
const char *why_for(const LoadedMap *loaded, const char *symbol_or_key);

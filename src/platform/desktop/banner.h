// The words that the desktop shows in place of a menu: how the run stands, and which keys do what.
#pragma once

#include "app/app.h"

#include <SDL.h>

// Whether the player has made this a key that pauses. On the pause screen it then does nothing else.
bool banner_key_pauses(const App *app, SDL_Scancode key);
// R, or Backspace where R is taken for pausing.
SDL_Keycode banner_restart_key(const App *app);
// Whether guesses can be switched. While a recording is watched or raced, they stay as it has them.
bool banner_offers_guesses(const App *app);

// For the pause screen or the end of a run.
void banner_print(const App *app, FILE *out);
// For a game that the player has begun before, and that waits in a level they have reached.
void banner_print_offer(const App *app, bool had_checkpoint, bool has_other_levels, FILE *out);

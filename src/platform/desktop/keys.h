// Between SDL's scancodes and the key names of app/bindings.h.
#pragma once

#include "app/bindings.h"

#include <SDL.h>

void key_name(SDL_Scancode scancode, char name[KEY_NAME_SIZE]);
// What is printed on the key of this name, on this keyboard. It lasts until the next call.
const char *key_label(const char *name);

// Every WAV that SDL reads, as plain PCM. Browsers refuse ADPCM, and miniaudio trusts a damaged one.
#pragma once

#include "base/arena.h"
#include "base/span.h"

// The bytes of a WAV file, in the arena. Empty, with SDL_GetError() saying why, if it cannot be read.
Span wav_read_as_pcm(const char *path, Arena *arena);

// The code of the libraries behind decoders.h. miniaudio takes stb_vorbis if it finds it declared.

#include <stb_vorbis.c> // NOLINT(bugprone-suspicious-include)

// Macros that stb_vorbis leaves behind.
#undef L
#undef C
#undef R

#define MINIAUDIO_IMPLEMENTATION
#include "platform/desktop/decoders.h"

// The code of the libraries behind decoders.h. miniaudio takes stb_vorbis if it finds it declared.

// A damaged file must not end the program at one of their assertions.
#define NDEBUG
#define STB_VORBIS_NO_COMMENTS
#include <stb_vorbis.h>

// Macros that stb_vorbis leaves behind.
#undef L
#undef C
#undef R

#define MINIAUDIO_IMPLEMENTATION
#include "platform/desktop/decoders.h"

// What a sound file holds, by its first bytes and not by its name. Decoding is the platform's job.
#pragma once

#include "base/span.h"

// Music may have any length. A sound effect is held whole, as samples.
enum { SOUND_FILE_LIMIT = 128 << 20, SOUND_SECONDS_LIMIT = 20 };

typedef enum { SOUND_UNKNOWN, SOUND_WAV, SOUND_MP3, SOUND_OGG } SoundType;

typedef struct {
    SoundType type;
    const char *problem; // why the type is unknown, such as "the file is empty"
} SoundSignature;

SoundSignature sound_signature(Span start);
// Reads only the start of the file.
SoundSignature sound_file_signature(const char *path);

// A map's own music and sounds, which the browser decodes.
#pragma once

#include "files/sound_type.h"
#include "platform/web/api/reply.h"

typedef struct {
    StringList files; // in the engine's file system, or empty: the music, and then each SoundId's
    float music_gain;
    bool audible;
} OwnSound;

OwnSound web_own_sound(void);
SoundSignature web_sound_signature(const char *file);
// One channel of 16 bits, at the rate of the AudioContext. With no samples, the built-in sound plays again.
void web_set_sound(int id, ByteList samples);
// For a WAV that the browser refuses. Empty if the engine does too.
ByteList web_wav_as_pcm(const char *file);

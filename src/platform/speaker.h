// The sound device. A zeroed Speaker is silent, and so is one that finds no device: every call is still fine.
#pragma once

#include "audio/audio.h"

#include <SDL.h>

typedef struct {
    SDL_AudioDeviceID device;
    Audio *audio;   // NULL while silent; use it only between speaker_lock and speaker_unlock
    char *file;     // the WAV that was last asked for
    float *samples; // its sound, or NULL if it could not be read
} Speaker;

// `buffer` is in samples: more of them bear longer stalls, and are heard later.
void speaker_open(Speaker *speaker, int buffer);
void speaker_close(Speaker *speaker);

void speaker_lock(Speaker *speaker);
void speaker_unlock(Speaker *speaker);

// Asking for what is already playing changes nothing. `file` is the WAV for MUSIC_FILE.
void speaker_play(Speaker *speaker, Music music, const char *file);

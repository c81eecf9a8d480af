// The sound device. A zeroed Speaker is silent, and so is one that finds no device: every call is still fine.
#pragma once

#include "audio/audio.h"

#include <SDL.h>

typedef struct {
    SDL_AudioDeviceID device;
    Audio *audio; // NULL while silent; use it only between speaker_lock and speaker_unlock
    int rate;
} Speaker;

// `buffer` is in samples: more of them bear longer stalls, and are heard later.
void speaker_open(Speaker *speaker, int buffer);
void speaker_close(Speaker *speaker);

void speaker_lock(Speaker *speaker);
void speaker_unlock(Speaker *speaker);

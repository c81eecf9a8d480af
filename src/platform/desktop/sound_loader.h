// Gives the speaker a map's own music and sounds. A thread reads them, so the map opens without waiting.
// A zeroed SoundLoader holds none.
#pragma once

#include "app/app.h"
#include "platform/desktop/sound_file.h"
#include "platform/speaker.h"

typedef struct {
    Speaker *speaker;
    SDL_Thread *thread; // while there is one, the main thread changes nothing below but `cancelled`
    SDL_atomic_t cancelled;
    char *files[SOUND_SLOTS];
    bool pending[SOUND_SLOTS];
    MusicFile *music;
} SoundLoader;

// Drops what is no longer wanted, at once, and starts on the rest. A file that stays plays on.
void sound_loader_update(SoundLoader *loader, Speaker *speaker, const SoundFiles *wanted);
// Call before the speaker closes.
void sound_loader_close(SoundLoader *loader);

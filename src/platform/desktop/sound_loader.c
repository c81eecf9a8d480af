#include "platform/desktop/sound_loader.h"

// Puts these in the slot's place, and frees what was there.
static void install(SoundLoader *loader, int slot, MusicFile *music, Clip clip) {
    Audio *audio = loader->speaker->audio;
    speaker_lock(loader->speaker);
    if (slot == MUSIC_SLOT)
        audio_stream_music(audio, music ? music_file_stream(music) : (MusicStream){0});
    else
        audio_set_sound(audio, (SoundId)slot, clip);
    speaker_unlock(loader->speaker);
    if (slot != MUSIC_SLOT) return;
    music_file_close(loader->music);
    loader->music = music;
}

static void warn(const char *file, const char *fallback, const char *problem) {
    flockfile(stderr);
    print_plain(file, stderr);
    fprintf(stderr, ": warning: it cannot be played, so %s: ", fallback);
    print_plain(problem, stderr);
    fputc('\n', stderr);
    funlockfile(stderr);
}

static void load_slot(SoundLoader *loader, int slot) {
    Diagnostics diagnostics = {0};
    const char *file = loader->files[slot];
    int rate = loader->speaker->rate;
    if (slot == MUSIC_SLOT)
        install(loader, slot, music_file_open(file, rate, &diagnostics), (Clip){0});
    else
        install(loader, slot, NULL, clip_read(file, rate, &diagnostics));
    const char *problem = diagnostics_first_error(&diagnostics);
    if (problem) warn(file, slot == MUSIC_SLOT ? "there is no music" : "a built-in sound plays", problem);
    diagnostics_free(&diagnostics);
    loader->pending[slot] = false;
}

static int load_pending(void *context) {
    SoundLoader *loader = context;
    for (int slot = 0; slot < SOUND_SLOTS && !SDL_AtomicGet(&loader->cancelled); slot++)
        if (loader->pending[slot]) load_slot(loader, slot);
    return 0;
}

static bool same_file(const char *a, const char *b) {
    return a && b ? SDL_strcmp(a, b) == 0 : a == b;
}

static void stop_thread(SoundLoader *loader) {
    SDL_AtomicSet(&loader->cancelled, true);
    SDL_WaitThread(loader->thread, NULL);
    loader->thread = NULL;
    SDL_AtomicSet(&loader->cancelled, false);
}

void sound_loader_update(SoundLoader *loader, Speaker *speaker, const SoundFiles *wanted) {
    if (!speaker->audio) return;
    bool changed = false, has_work = false;
    for (int slot = 0; slot < SOUND_SLOTS; slot++)
        changed |= !same_file(loader->files[slot], wanted->slots[slot]);
    if (!changed) return;

    stop_thread(loader);
    loader->speaker = speaker;
    for (int slot = 0; slot < SOUND_SLOTS; slot++) {
        const char *file = wanted->slots[slot];
        if (!same_file(loader->files[slot], file)) {
            install(loader, slot, NULL, (Clip){0});
            SDL_free(loader->files[slot]);
            loader->files[slot] = file ? SDL_strdup(file) : NULL;
            loader->pending[slot] = loader->files[slot] != NULL;
        }
        has_work |= loader->pending[slot];
    }
    if (has_work && !(loader->thread = SDL_CreateThread(load_pending, "sound loader", loader)))
        load_pending(loader);
}

void sound_loader_close(SoundLoader *loader) {
    if (loader->speaker) sound_loader_update(loader, loader->speaker, &(SoundFiles){0});
}

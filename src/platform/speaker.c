#include "platform/speaker.h"

enum { CHANNELS = 2, BYTES_A_SAMPLE = CHANNELS * sizeof(float) };

static void mix(void *context, Uint8 *stream, int bytes) {
    const Speaker *speaker = context;
    audio_mix(speaker->audio, (float *)stream, bytes / BYTES_A_SAMPLE);
}

void speaker_open(Speaker *speaker, int buffer) {
    if (speaker->device || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    SDL_AudioSpec wanted = {.freq = 48000,
                            .format = AUDIO_F32SYS,
                            .channels = CHANNELS,
                            .samples = (Uint16)buffer,
                            .callback = mix,
                            .userdata = speaker};
    SDL_AudioSpec got;
    speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, &got, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (!speaker->device) return;
    speaker->rate = got.freq;
    speaker->audio = audio_new(got.freq);
    if (speaker->audio) SDL_PauseAudioDevice(speaker->device, false);
}

void speaker_close(Speaker *speaker) {
    if (speaker->device) SDL_CloseAudioDevice(speaker->device);
    if (speaker->audio) audio_free(speaker->audio);
    *speaker = (Speaker){0};
}

void speaker_lock(Speaker *speaker) {
    if (speaker->device) SDL_LockAudioDevice(speaker->device);
}

void speaker_unlock(Speaker *speaker) {
    if (speaker->device) SDL_UnlockAudioDevice(speaker->device);
}

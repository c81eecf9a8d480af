#include "platform/speaker.h"

#include "base/diagnostics.h"

#include <limits.h>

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
    speaker->audio = audio_new(got.freq);
    if (speaker->audio) SDL_PauseAudioDevice(speaker->device, false);
}

void speaker_close(Speaker *speaker) {
    if (speaker->device) SDL_CloseAudioDevice(speaker->device);
    if (speaker->audio) audio_free(speaker->audio);
    SDL_free(speaker->file);
    SDL_free(speaker->samples);
    *speaker = (Speaker){0};
}

void speaker_lock(Speaker *speaker) {
    if (speaker->device) SDL_LockAudioDevice(speaker->device);
}

void speaker_unlock(Speaker *speaker) {
    if (speaker->device) SDL_UnlockAudioDevice(speaker->device);
}

// The whole file in the mixer's format but at its own rate, or NULL.
static float *read_wav(const char *file, size_t *count, int *rate) {
    SDL_AudioSpec spec;
    Uint8 *bytes = NULL;
    Uint32 size = 0;
    if (!SDL_LoadWAV(file, &spec, &bytes, &size)) return NULL;

    SDL_AudioCVT conversion = {0};
    bool convertible = SDL_BuildAudioCVT(&conversion, spec.format, spec.channels, spec.freq, AUDIO_F32SYS,
                                         CHANNELS, spec.freq) >= 0;
    if (convertible && size > 0 && size <= (Uint32)(INT_MAX / conversion.len_mult))
        conversion.buf = SDL_malloc((size_t)size * (size_t)conversion.len_mult);
    if (conversion.buf) SDL_memcpy(conversion.buf, bytes, size);
    SDL_FreeWAV(bytes);
    conversion.len = (int)size;
    if (!conversion.buf || SDL_ConvertAudio(&conversion) != 0 || conversion.len_cvt < BYTES_A_SAMPLE) {
        SDL_free(conversion.buf);
        return NULL;
    }
    *rate = spec.freq;
    *count = (size_t)conversion.len_cvt / BYTES_A_SAMPLE;
    Uint8 *trimmed = SDL_realloc(conversion.buf, (size_t)conversion.len_cvt);
    return (float *)(trimmed ? trimmed : conversion.buf);
}

void speaker_play(Speaker *speaker, Music music, const char *file) {
    if (music != MUSIC_FILE) file = NULL;
    if (!speaker->audio || (file && speaker->file && SDL_strcmp(file, speaker->file) == 0)) return;

    size_t count = 0;
    int rate = 0;
    float *samples = file ? read_wav(file, &count, &rate) : NULL;
    if (file && !samples) {
        print_plain(file, stderr);
        fputs(": warning: it cannot be played: ", stderr);
        print_plain(SDL_GetError(), stderr);
        fputc('\n', stderr);
    }
    speaker_lock(speaker);
    if (samples)
        audio_play_samples(speaker->audio, samples, count, rate);
    else
        audio_play_music(speaker->audio, music == MUSIC_FILE ? MUSIC_NONE : music);
    speaker_unlock(speaker);

    SDL_free(speaker->file);
    SDL_free(speaker->samples);
    speaker->file = file ? SDL_strdup(file) : NULL;
    speaker->samples = samples;
}

#include "platform/desktop/sound_file.h"

#include "files/file.h"
#include "files/sound_type.h"
#include "platform/desktop/decoders.h"
#include "platform/wav.h"

#include <SDL.h>
#include <stdlib.h>

typedef struct {
    Arena arena; // the file's bytes
    ma_decoder decoder;
} OpenSound;

struct MusicFile {
    OpenSound sound;
};

static const ma_encoding_format FORMATS[] = {[SOUND_WAV] = ma_encoding_format_wav,
                                             [SOUND_MP3] = ma_encoding_format_mp3,
                                             [SOUND_OGG] = ma_encoding_format_vorbis};

// A file with no samples fails too.
static bool start_decoder(ma_decoder *decoder, Span bytes, SoundType type, ma_decoder_config config) {
    config.encodingFormat = FORMATS[type];
    if (ma_decoder_init_memory(bytes.at, (size_t)bytes.length, &config, decoder) != MA_SUCCESS) return false;

    float frame[2];
    ma_uint64 count = 0;
    ma_decoder_read_pcm_frames(decoder, frame, 1, &count);
    if (count == 1 && ma_decoder_seek_to_pcm_frame(decoder, 0) == MA_SUCCESS) return true;
    ma_decoder_uninit(decoder);
    return false;
}

// Returns what is wrong with the file, which `bytes` holds, or NULL.
static const char *open_bytes(OpenSound *sound, const char *path, Span bytes, ma_decoder_config config) {
    SoundSignature signature = sound_signature(bytes);
    if (signature.problem) return signature.problem;
    if (signature.type == SOUND_WAV) {
        arena_free(&sound->arena);
        bytes = wav_read_as_pcm(path, &sound->arena);
        if (bytes.length == 0) return SDL_GetError();
    }
    return start_decoder(&sound->decoder, bytes, signature.type, config) ? NULL : "it is damaged";
}

static bool open_sound(OpenSound *sound, const char *path, ma_decoder_config config,
                       Diagnostics *diagnostics) {
    Span bytes;
    sound->arena = (Arena){0};
    if (file_read(path, SOUND_FILE_LIMIT, "a sound", &sound->arena, &bytes, diagnostics)) {
        const char *problem = open_bytes(sound, path, bytes, config);
        if (!problem) return true;
        diagnose(diagnostics, &UNREADABLE_FILE, (TextLocation){0}, "%s", problem);
    }
    arena_free(&sound->arena);
    return false;
}

static void close_sound(OpenSound *sound) {
    ma_decoder_uninit(&sound->decoder);
    arena_free(&sound->arena);
}

static int decode(OpenSound *sound, void *samples, int frames) {
    ma_uint64 count = 0;
    ma_decoder_read_pcm_frames(&sound->decoder, samples, (ma_uint64)frames, &count);
    return (int)count;
}

MusicFile *music_file_open(const char *path, int rate, Diagnostics *diagnostics) {
    MusicFile *music = malloc(sizeof *music);
    ma_decoder_config config = ma_decoder_config_init(ma_format_f32, 2, (ma_uint32)rate);
    if (!music) diagnose_out_of_memory(diagnostics);
    if (music && open_sound(&music->sound, path, config, diagnostics)) return music;
    free(music);
    return NULL;
}

void music_file_close(MusicFile *music) {
    if (music) close_sound(&music->sound);
    free(music);
}

static int read_music(void *context, float *samples, int frames) {
    MusicFile *music = context;
    int count = decode(&music->sound, samples, frames);
    if (count < frames) ma_decoder_seek_to_pcm_frame(&music->sound.decoder, 0);
    return count;
}

MusicStream music_file_stream(MusicFile *music) {
    return (MusicStream){read_music, music};
}

Clip clip_read(const char *path, int rate, Diagnostics *diagnostics) {
    OpenSound sound;
    ma_decoder_config config = ma_decoder_config_init(ma_format_s16, 1, (ma_uint32)rate);
    if (!open_sound(&sound, path, config, diagnostics)) return (Clip){0};
    // An MP3 does not say how long it is. The margin is for what its encoder adds.
    int room = SOUND_SECONDS_LIMIT * rate + rate / 2;
    int16_t *samples = malloc((size_t)room * sizeof *samples);
    int count = samples ? decode(&sound, samples, room) : 0;
    close_sound(&sound);
    if (count > 0 && count < room) {
        int16_t *trimmed = realloc(samples, (size_t)count * sizeof *samples);
        return (Clip){trimmed ? trimmed : samples, count};
    }
    if (count == 0)
        diagnose_out_of_memory(diagnostics);
    else
        diagnose(diagnostics, &PAST_LIMIT, (TextLocation){0},
                 "it is longer than %d seconds, the limit for a sound effect", SOUND_SECONDS_LIMIT);
    free(samples);
    return (Clip){0};
}

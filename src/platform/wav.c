#include "platform/wav.h"

#include "files/file.h"
#include "files/sound_type.h"

#include <SDL.h>

enum { FORMAT_PCM = 1, FORMAT_FLOAT = 3 };
enum { FIRST_CHUNK = 12, CHUNK_SIZE_AT = 4, CHUNK_HEADER_SIZE = 8 };

// Little-endian, like every processor that cubcast runs on.
typedef struct {
    char riff[4];
    Uint32 riff_size;
    char wave[4], format_name[4];
    Uint32 format_size;
    Uint16 format, channels;
    Uint32 rate, bytes_a_second;
    Uint16 frame_size, bits;
    char data_name[4];
    Uint32 data_size;
} WavHeader;

static WavHeader header_for(const SDL_AudioSpec *spec, Uint32 size) {
    Uint16 bits = SDL_AUDIO_BITSIZE(spec->format), frame_size = (Uint16)(spec->channels * bits / 8);
    return (WavHeader){
        .riff = {'R', 'I', 'F', 'F'},
        .riff_size = (Uint32)sizeof(WavHeader) - 8 + size,
        .wave = {'W', 'A', 'V', 'E'},
        .format_name = {'f', 'm', 't', ' '},
        .format_size = 16,
        .format = SDL_AUDIO_ISFLOAT(spec->format) ? FORMAT_FLOAT : FORMAT_PCM,
        .channels = spec->channels,
        .rate = (Uint32)spec->freq,
        .bytes_a_second = (Uint32)spec->freq * frame_size,
        .frame_size = frame_size,
        .bits = bits,
        .data_name = {'d', 'a', 't', 'a'},
        .data_size = size,
    };
}

// SDL allocates what a chunk claims before it reads any. A WAV that was written to a pipe claims 4 GB.
static void clamp_chunk_sizes(char *file, Uint32 length) {
    for (Uint32 at = FIRST_CHUNK, size; at + CHUNK_HEADER_SIZE <= length;
         at += CHUNK_HEADER_SIZE + size + size % 2) {
        SDL_memcpy(&size, file + at + CHUNK_SIZE_AT, sizeof size);
        size = SDL_min(size, length - at - CHUNK_HEADER_SIZE);
        SDL_memcpy(file + at + CHUNK_SIZE_AT, &size, sizeof size);
    }
}

static bool load_samples(const char *path, SDL_AudioSpec *spec, Uint8 **samples, Uint32 *size) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Span file;
    bool loaded = file_read(path, SOUND_FILE_LIMIT, "a sound", &arena, &file, &diagnostics);
    if (loaded) {
        clamp_chunk_sizes((char *)file.at, (Uint32)file.length);
        loaded = SDL_LoadWAV_RW(SDL_RWFromConstMem(file.at, file.length), true, spec, samples, size);
    } else {
        SDL_SetError("%s", diagnostics_first_error(&diagnostics));
    }
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return loaded;
}

Span wav_read_as_pcm(const char *path, Arena *arena) {
    SDL_AudioSpec spec;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    if (!load_samples(path, &spec, &samples, &size)) return (Span){0};
    WavHeader header = header_for(&spec, size);
    // ADPCM grows fourfold.
    char *bytes = size <= 4u * SOUND_FILE_LIMIT ? ARENA_NEW(arena, char, sizeof header + size) : NULL;
    if (bytes) {
        SDL_memcpy(bytes, &header, sizeof header);
        if (size) SDL_memcpy(bytes + sizeof header, samples, size);
    } else {
        SDL_OutOfMemory();
    }
    SDL_FreeWAV(samples);
    return (Span){bytes, bytes ? (int)(sizeof header + size) : 0};
}

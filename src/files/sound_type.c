#include "files/sound_type.h"

#include "files/file.h"

enum { START_BYTES = 4096, OGG_FIRST_PACKET = 28 };

// Eleven set bits and a layer; AAC has the bits but no layer. Some encoders put zeros before it.
static bool has_mpeg_frame(Span bytes) {
    const unsigned char *at = (const unsigned char *)bytes.at;
    int i = 0;
    while (i < bytes.length && i < START_BYTES && at[i] == 0) i++;
    return i + 1 < bytes.length && at[i] == 0xff && (at[i + 1] & 0xe0) == 0xe0 && (at[i + 1] & 0x06);
}

static SoundSignature unknown(const char *problem) {
    return (SoundSignature){SOUND_UNKNOWN, problem};
}

SoundSignature sound_signature(Span start) {
    if (span_has_at(start, 0, "RIFF") && span_has_at(start, 8, "WAVE"))
        return (SoundSignature){.type = SOUND_WAV};
    if (span_has_at(start, 0, "ID3") || has_mpeg_frame(start)) return (SoundSignature){.type = SOUND_MP3};
    if (span_has_at(start, 0, "OggS"))
        return span_has_at(start, OGG_FIRST_PACKET, "\1vorbis")
                   ? (SoundSignature){.type = SOUND_OGG}
                   : unknown("it is an Ogg file, but not Vorbis");
    if (span_has_at(start, 0, "version https://git-lfs"))
        return unknown("it is a Git LFS pointer, not the sound itself; run `git lfs pull`");
    return unknown(start.length ? "it is not a WAV, MP3 or Ogg file" : "the file is empty");
}

SoundSignature sound_file_signature(const char *path) {
    char start[START_BYTES];
    int length = file_read_start(path, start, sizeof start);
    return length < 0 ? unknown("the file cannot be read") : sound_signature((Span){start, length});
}

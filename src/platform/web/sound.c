#include "platform/wav.h"
#include "platform/web/web.h"

#include <stdlib.h>
#include <string.h>

OwnSound web_own_sound(void) {
    SoundFiles files = app_sound_files(&page_host.app);
    OwnSound own = {.music_gain = OWN_MUSIC_GAIN * host_volumes(&page_host).music,
                    .audible = page_is_audible()};
    REPLY_LIST(own.files, SOUND_SLOTS);
    for (int slot = 0; slot < own.files.count; slot++)
        own.files.items[slot] = files.slots[slot] ? files.slots[slot] : "";
    return own;
}

SoundSignature web_sound_signature(const char *file) {
    return sound_file_signature(file);
}

void web_set_sound(int id, ByteList samples) {
    size_t size = (size_t)samples.count;
    Clip clip = {size ? malloc(size) : NULL, samples.count / (int)sizeof *clip.samples};
    if (clip.samples) memcpy(clip.samples, samples.items, size);
    if (reply_require(clip.samples || !size)) audio_set_sound(page_host.speaker.audio, (SoundId)id, clip);
}

ByteList web_wav_as_pcm(const char *file) {
    Span bytes = wav_read_as_pcm(file, &reply_arena);
    return (ByteList){(uint8_t *)bytes.at, bytes.length};
}

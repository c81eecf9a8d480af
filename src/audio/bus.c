#include "audio/bus.h"

#include "base/numbers.h"

#define VOLUME_GLIDE_SECONDS 0.03f

void bus_init(Bus *bus, Arena *arena, int sample_rate) {
    *bus = (Bus){.sample_rate = sample_rate, .volume = 1};
    for (int i = 0; i < BUS_VOICES; i++)
        bus->voices[i].string = ARENA_NEW(arena, float, (size_t)voice_string_size(sample_rate));
}

static int quietest_voice(const Bus *bus) {
    int quietest = 0;
    for (int i = 1; i < BUS_VOICES; i++)
        if (voice_loudness(&bus->voices[i]) < voice_loudness(&bus->voices[quietest])) quietest = i;
    return quietest;
}

uint32_t bus_play(Bus *bus, const Sound *sound, Note note) {
    uint32_t taken = 0;
    for (int layer = 0; layer < SOUND_LAYERS && sound->layers[layer].gain > 0; layer++) {
        const Patch *patch = &sound->layers[layer];
        int index = quietest_voice(bus);
        float loudness = patch->gain * note.gain * (note.panning.left + note.panning.right);
        if (loudness <= voice_loudness(&bus->voices[index])) continue;
        voice_start(&bus->voices[index], patch, note, bus->sample_rate, &bus->random);
        taken |= 1u << index;
    }
    return taken;
}

void bus_fade_out(Bus *bus, float seconds) {
    for (int i = 0; i < BUS_VOICES; i++) voice_fade_out(&bus->voices[i], seconds);
}

void bus_render(Bus *bus, Block *block, Block *mix) {
    for (int i = 0; i < BUS_VOICES; i++) voice_render(&bus->voices[i], block);
    float most = BLOCK_FRAMES / (VOLUME_GLIDE_SECONDS * (float)bus->sample_rate);
    float from = bus->smoothed_volume, to = float_clamp(bus->volume, from - most, from + most);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float volume = float_mix(from, to, (float)i / BLOCK_FRAMES);
        mix->left[i] += block->left[i] * volume;
        mix->right[i] += block->right[i] * volume;
        mix->reverb[i] += block->reverb[i] * volume;
    }
    bus->smoothed_volume = to;
}

// A fixed number of voices under one volume. When all are busy, a new note takes the quietest one's place.
#pragma once

#include "audio/voice.h"
#include "base/arena.h"

enum { BUS_VOICES = 32, SOUND_LAYERS = 4 };

// Patches that play together. The first with no gain ends them.
typedef struct {
    Patch layers[SOUND_LAYERS];
} Sound;

typedef struct {
    Voice voices[BUS_VOICES];
    Random random;
    int sample_rate;
    float volume, smoothed_volume; // it glides from the second to the first
} Bus;

// If memory runs out, the arena says so.
void bus_init(Bus *bus, Arena *arena, int sample_rate);
// Returns a bit for each voice that it took.
uint32_t bus_play(Bus *bus, const Sound *sound, Note note);
void bus_fade_out(Bus *bus, float seconds);
// Adds `block`, which may already hold sound, and the voices to `mix` at the bus's volume.
void bus_render(Bus *bus, Block *block, Block *mix);

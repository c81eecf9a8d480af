// The kinds of patch that effects are made of. Each takes the rest of its fields as arguments.
#pragma once

#include "audio/bus.h"

// clang-format off
// A struck bar, for the jingles. They keep to D and A, which suit every piece of music.
#define CHIME(...) {WAVE_SINE, .gain = 0.24f, .reverb = 0.6f, .ratio = 2, .index = 1.4f, .sweep_time = 0.5f, __VA_ARGS__}
// A latch, a catch or a heel.
#define CLICK(...) \
    {WAVE_NOISE, .reverb = 0.25f, .filter = FILTER_BAND, .resonance = 3, .release = 0.06f, .jitter = 0.12f, __VA_ARGS__}
#define THUD(...) \
    {WAVE_SINE, .reverb = 0.25f, .ratio = 1.4f, .index = 1, .bend = 1, .sweep_time = 0.1f, .jitter = 0.08f, __VA_ARGS__}
// Air or sand. A `sweep` above 0 falls to the cutoff, and one below rises to it.
#define RUSH(...) {WAVE_NOISE, .reverb = 0.5f, .filter = FILTER_BAND, .resonance = 1.5f, .jitter = 0.1f, __VA_ARGS__}
// Struck metal, whose overtones are out of tune.
#define CLANK(...) {WAVE_SINE, .reverb = 0.5f, .ratio = 1.41f, .index = 3.5f, .sweep_time = 0.3f, .jitter = 0.03f, __VA_ARGS__}
// A pawl on a wheel, which clicks `lfo_hertz` times a second.
#define RATCHET(...) {WAVE_NOISE, .reverb = 0.2f, .filter = FILTER_BAND, .resonance = 6, .tremolo = 1, .jitter = 0.08f, __VA_ARGS__}
// A pure tone, which `bend` makes a chirp or a bubble.
#define TONE(...) {WAVE_SINE, .reverb = 0.5f, .attack = 0.008f, __VA_ARGS__}
// clang-format on

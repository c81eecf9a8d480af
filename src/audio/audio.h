// Turns a world's events and a choice of music into samples. It knows no device and no thread:
// the caller keeps audio_mix apart from the other calls.
#pragma once

#include "game/world.h"

typedef struct Audio Audio;

// NULL when memory runs out.
Audio *audio_new(int sample_rate);
void audio_free(Audio *audio);

// Each from 0 to 1.
void audio_set_volumes(Audio *audio, float music, float effects);
// Asking for what is already playing changes nothing.
void audio_play_music(Audio *audio, Music music);
// Loops a map's own music: stereo samples, `rate` frames a second, which must outlive their playing.
void audio_play_samples(Audio *audio, const float *samples, size_t frames, int rate);

// Call after each tick.
void audio_observe(Audio *audio, const World *world);
// Writes stereo samples, left first.
void audio_mix(Audio *audio, float *samples, int frames);

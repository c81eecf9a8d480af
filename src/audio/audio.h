// Turns a world's events and a choice of music into samples. It knows no device and no thread:
// the caller keeps audio_mix apart from the other calls.
#pragma once

#include "audio/voice.h"
#include "game/world.h"

typedef struct Audio Audio;

// NULL when memory runs out.
Audio *audio_new(int sample_rate);
void audio_free(Audio *audio);

// Each from 0 to 1.
void audio_set_volumes(Audio *audio, float music, float effects);
// Asking for what is already playing changes nothing.
void audio_play_music(Audio *audio, Music music);

// Writes up to `frames` of stereo at the mixer's rate, and returns how many. Fewer say that the piece has
// ended, and that the next call starts it again.
typedef struct {
    int (*read)(void *context, float *samples, int frames);
    void *context;
} MusicStream;

// How loud a map's own music is at full volume: a recording is usually made as loud as can be.
#define OWN_MUSIC_GAIN 0.375f

// Plays a map's own music, until it is given another stream or a zeroed one.
void audio_stream_music(Audio *audio, MusicStream stream);
// Takes over samples from malloc, for the events that name this sound. Without any, the built-in effect
// plays.
void audio_set_sound(Audio *audio, SoundId id, Clip clip);

// Call after each tick.
void audio_observe(Audio *audio, const World *world);
// Writes stereo samples, left first.
void audio_mix(Audio *audio, float *samples, int frames);

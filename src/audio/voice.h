// The one synthesiser behind all music and effects: a wave, through a filter, under an envelope.
// A Patch describes a timbre as plain data, and a Voice plays one note of it, a block at a time.
#pragma once

#include "base/random.h"

#include <stdbool.h>

// Pitch, filter and envelope move once a block.
enum { BLOCK_FRAMES = 64, STRING_LOWEST_HERTZ = 40 };

typedef enum {
    WAVE_SINE,   // with `index`, frequency-modulated by a second sine, for bells and iron
    WAVE_SAWS,   // two, slightly detuned
    WAVE_STRING, // plucked; it dies away by itself
    WAVE_NOISE,
    WAVE_CLIP, // the note's own samples
} Wave;

// A recorded sound: one channel, at the mixer's rate.
typedef struct {
    int16_t *samples;
    int count;
} Clip;

typedef enum { FILTER_LOW, FILTER_BAND, FILTER_HIGH } Filter;

// Times are in seconds. Whatever is left at 0 has no effect, but a patch needs a `gain` and a `release`.
typedef struct {
    Wave wave;
    float gain, reverb;
    float hertz;        // a fixed pitch, in place of the note's
    float ratio, index; // the second sine's pitch over the first's, and its strength
    Filter filter;
    float cutoff, resonance;
    float delay, attack, hold, release; // a release loses 60 dB
    bool sustains;                      // it also holds for the length of the note
    float bend, sweep, sweep_time;      // pitch and cutoff start off by these shares, and settle in this time
    float lfo_hertz, vibrato, tremolo;  // a rate in hertz, and how far it moves pitch and loudness
    float jitter;                       // how far pitch and cutoff differ from one note to the next
} Patch;

// Where a sound is heard. `muffle` goes from 0, in the open, toward 1.
typedef struct {
    float left, right, muffle;
} Panning;

typedef struct {
    float hertz, seconds, gain;
    Panning panning;
    const Clip *clip;
} Note;

typedef struct {
    float left[BLOCK_FRAMES], right[BLOCK_FRAMES], reverb[BLOCK_FRAMES];
} Block;

typedef struct {
    const Patch *patch;                // NULL while the voice is free
    Panning panning, smoothed_panning; // it glides from the second to the first
    float rate, hertz, cutoff, gain;
    float age, hold_until; // the age is negative during the delay
    float level, release_factor;
    float sweep_envelope, sweep_factor;
    float phase, second_phase;
    float band, low, muffled;
    Random random;
    float *string; // the owner's memory, of voice_string_size() floats
    int string_at;
    float string_low;
    const Clip *clip;
    int clip_at;
} Voice;

int voice_string_size(int sample_rate);
void voice_start(Voice *voice, const Patch *patch, Note note, int sample_rate, Random *random);
// Ends it within about this many seconds.
void voice_fade_out(Voice *voice, float seconds);
// How much it would be missed.
float voice_loudness(const Voice *voice);
// Adds its next block to the mix.
void voice_render(Voice *voice, Block *mix);

// `pan` goes from -1 at the left to 1 at the right, at even power.
Panning panning_new(float pan, float gain);

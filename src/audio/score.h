// Music as text, and the sequencer that plays it round and round.
//
// A phrase has a word for each step: a note (`D2`, `Bb4`, `C#5`), a chord (`D3+A3+F4`), `x` for a stroke with
// no pitch, `-` to hold the last one or `.` to rest. `!` after it accents it and `?` softens it. `|` is for
// the eye. A form has a character for each bar: `A` starts the first phrase, `B` the second and so on, `-`
// continues, and `.` rests. A phrase that runs out starts again. Spaces in a form are for the eye.
#pragma once

#include "audio/bus.h"
#include "map/map.h"

enum { SCORE_TRACKS = 10, BEAT_STEPS_LIMIT = 4, BAR_BEATS = 4 };

typedef struct {
    const Sound *sound;
    float gain, pan;
    int stride; // steps a word
    int lag;    // steps that it plays late, as an echo
    int octave; // how many it plays above what is written
    const char *form;
    const char *const *phrases;
} Track;

typedef struct {
    float tempo, last_tempo; // beats a minute; it moves evenly from the first to the last
    int beat_steps;
    float swing[BEAT_STEPS_LIMIT]; // how much longer each step of a beat is than an even one
    Track tracks[SCORE_TRACKS];    // the first with no sound ends them
} Score;

// NULL for a choice that has no score.
const Score *score_for(Music music);
int score_steps(const Score *score);
float score_step_seconds(const Score *score, int step);

typedef struct {
    const Score *score; // NULL for silence
    int step, step_count;
    float wait; // seconds until that step
    const char *phrase[SCORE_TRACKS], *word[SCORE_TRACKS];
} Sequencer;

Sequencer sequencer_new(const Score *score);
// Starts the notes of the next block.
void sequencer_advance(Sequencer *sequencer, Bus *bus);

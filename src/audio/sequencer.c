#include "audio/score.h"

#include "base/numbers.h"

#include <string.h>

static const char BETWEEN_WORDS[] = " |";

static int form_bars(const char *form) {
    int bars = 0;
    for (; *form; form++) bars += *form != ' ';
    return bars;
}

static char form_at(const char *form, int bar) {
    while (*form == ' ' || bar-- > 0) form++;
    return *form;
}

int score_steps(const Score *score) {
    return form_bars(score->tracks[0].form) * BAR_BEATS * score->beat_steps;
}

float score_step_seconds(const Score *score, int step) {
    float tempo = float_mix(score->tempo, score->last_tempo, (float)step / (float)score_steps(score));
    return 60 / tempo / (float)score->beat_steps * (1 + score->swing[step % score->beat_steps]);
}

Sequencer sequencer_new(const Score *score) {
    return (Sequencer){.score = score, .step_count = score ? score_steps(score) : 0};
}

static const char *next_word(const char *word) {
    word += strcspn(word, BETWEEN_WORDS);
    return word + strspn(word, BETWEEN_WORDS);
}

// Reads a name such as "Bb4", and moves past it.
static float read_hertz(const char **text, int octave) {
    static const int SEMITONES_FROM_A[] = {0, 2, -9, -7, -5, -4, -2};
    const char *at = *text;
    int semitones = SEMITONES_FROM_A[*at++ - 'A'];
    if (*at == '#' || *at == 'b') semitones += *at++ == '#' ? 1 : -1;
    semitones += 12 * (*at++ - '4' + octave);
    *text = at;
    return 440 * expf((float)semitones * (float)M_LN2 / 12);
}

static void play_word(const Track *track, const char *word, float step_seconds, Bus *bus) {
    if (*word == '.' || *word == '-') return;
    int words = 1;
    for (const char *next = next_word(word); *next == '-'; next = next_word(next)) words++;
    char mark = word[strcspn(word, BETWEEN_WORDS) - 1];
    float stress = mark == '!' ? 1.35f : mark == '?' ? 0.55f : 1;
    Note note = {
        .seconds = step_seconds * (float)(words * track->stride),
        .gain = stress * (0.92f + 0.16f * random_unit(&bus->random)), // no hand plays two notes alike
        .panning = panning_new(track->pan, track->gain),
    };
    do {
        if (*word != 'x') note.hertz = read_hertz(&word, track->octave);
        bus_play(bus, track->sound, note);
    } while (*word++ == '+');
}

static void step_track(Sequencer *sequencer, int index, float step_seconds, Bus *bus) {
    const Track *track = &sequencer->score->tracks[index];
    const char **phrase = &sequencer->phrase[index], **word = &sequencer->word[index];
    int step = (sequencer->step - track->lag + sequencer->step_count) % sequencer->step_count;
    int bar_steps = BAR_BEATS * sequencer->score->beat_steps;
    if (step % bar_steps == 0) {
        char letter = form_at(track->form, step / bar_steps);
        if (letter != '-') *word = *phrase = letter == '.' ? NULL : track->phrases[letter - 'A'];
    }
    if (!*phrase || step % track->stride != 0) return;
    play_word(track, *word, step_seconds, bus);
    *word = next_word(*word);
    if (!**word) *word = *phrase;
}

void sequencer_advance(Sequencer *sequencer, Bus *bus) {
    const Score *score = sequencer->score;
    if (!score) return;
    if (sequencer->wait <= 0) {
        float seconds = score_step_seconds(score, sequencer->step);
        for (int i = 0; i < SCORE_TRACKS && score->tracks[i].sound; i++)
            step_track(sequencer, i, seconds, bus);
        sequencer->wait += seconds;
        sequencer->step = (sequencer->step + 1) % sequencer->step_count;
    }
    sequencer->wait -= BLOCK_FRAMES / (float)bus->sample_rate;
}

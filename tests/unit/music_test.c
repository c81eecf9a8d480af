#include "audio/audio.h"
#include "audio/instruments.h"
#include "audio/score.h"
#include "base/numbers.h"

#include <regex.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { RATE = 8000 };

static const Music PIECES[] = {MUSIC_TITLE, MUSIC_CAMPUS, MUSIC_MEDINA, MUSIC_TIDE, MUSIC_TIDE_ENGINE};

static float score_seconds(const Score *score) {
    float seconds = 0;
    for (int step = 0; step < score_steps(score); step++) seconds += score_step_seconds(score, step);
    return seconds;
}

static int count_valid_words(const char *phrase) {
    regex_t valid;
    const char *pattern = "^([.-]|(x|[A-G][#b]?[1-6](\\+[A-G][#b]?[1-6])*)[!?]?)$";
    assert_int_equal(regcomp(&valid, pattern, REG_EXTENDED | REG_NOSUB), 0);
    char *copy = strdup(phrase), *rest;
    int count = 0;
    for (char *word = strtok_r(copy, " |", &rest); word; word = strtok_r(NULL, " |", &rest), count++)
        if (regexec(&valid, word, 0, NULL, 0) != 0) fail_msg("\"%s\" in \"%s\"", word, phrase);
    free(copy);
    regfree(&valid);
    return count;
}

// A word too many or too few would put a track out of step for the rest of its line.
static void assert_track_fills_its_bars(const Score *score, const Track *track) {
    int bar_steps = BAR_BEATS * score->beat_steps, steps = 0;
    for (const char *at = track->form; *at; at++) {
        steps += *at == ' ' ? 0 : bar_steps;
        if (strchr(" .-", *at)) continue;
        const char *phrase = track->phrases[*at - 'A'];
        int span = bar_steps * (1 + (int)strspn(at + 1, "-")),
            length = count_valid_words(phrase) * track->stride;
        bool fits = length > 0 && (length % bar_steps == 0 || span % length == 0);
        if (!fits) fail_msg("\"%s\" has %d steps", phrase, length);
    }
    assert_int_equal(steps, score_steps(score));
}

static void scores_are_well_formed_and_over_a_minute(void **state) {
    (void)state;
    for (int piece = 0; piece < COUNT_OF(PIECES); piece++) {
        const Score *score = score_for(PIECES[piece]);
        assert_true(score_seconds(score) > 60);
        for (int i = 0; i < SCORE_TRACKS && score->tracks[i].sound; i++)
            assert_track_fills_its_bars(score, &score->tracks[i]);
    }
}

static float *render(Audio *audio, int frames) {
    float *samples = malloc(2 * (size_t)frames * sizeof *samples);
    assert_non_null(samples);
    audio_mix(audio, samples, frames);
    return samples;
}

static float peak_of(const float *samples, int from, int to) {
    float peak = 0;
    for (int i = 2 * from; i < 2 * to; i++) {
        assert_true(isfinite(samples[i]));
        peak = float_max(peak, fabsf(samples[i]));
    }
    return peak;
}

static float largest_jump(const float *samples, int from, int to) {
    float jump = 0;
    for (int i = 2 * from + 2; i < 2 * to; i++) jump = float_max(jump, fabsf(samples[i] - samples[i - 2]));
    return jump;
}

static void pieces_loop_with_no_gap_click_or_clipping(void **state) {
    (void)state;
    for (int piece = 0; piece < COUNT_OF(PIECES); piece++) {
        Audio *audio = audio_new(RATE);
        audio_play_music(audio, PIECES[piece]);
        int seam = (int)(score_seconds(score_for(PIECES[piece])) * RATE), frames = seam + 2 * RATE;
        float *samples = render(audio, frames);
        assert_true(peak_of(samples, 0, frames) < 0.8f);
        for (int at = 0; at + RATE <= frames; at += RATE)
            assert_true(peak_of(samples, at, at + RATE) > 0.01f);
        // The loop point is no rougher than the first bars, which follow it.
        assert_true(largest_jump(samples, seam - RATE / 4, seam + RATE / 4) <
                    2 * largest_jump(samples, 0, 3 * RATE));
        free(samples);
        audio_free(audio);
    }
}

// The period, in frames, at which a note is most like itself, looked for within a fourth of `expected`.
static int period_of(const Sound *sound, const char *word, int rate, float expected) {
    enum { BLOCKS = 160, WINDOW = 4096, START = 2048 };
    Score score = {60, 60, 1, .tracks = {{sound, .gain = 1, .stride = 1, .form = "A", .phrases = &word}}};
    Sequencer sequencer = sequencer_new(&score);
    Arena arena = {0};
    Bus bus;
    bus_init(&bus, &arena, rate);
    static float wave[BLOCKS * BLOCK_FRAMES];
    for (int i = 0; i < BLOCKS; i++) {
        Block voices = {0}, mix = {0};
        sequencer_advance(&sequencer, &bus);
        bus_render(&bus, &voices, &mix);
        memcpy(wave + i * BLOCK_FRAMES, mix.left, sizeof mix.left);
    }
    arena_free(&arena);
    int period = 0;
    float best = 0;
    for (int lag = (int)(0.75f * expected); lag < (int)(1.33f * expected); lag++) {
        float likeness = 0;
        for (int i = START; i < START + WINDOW; i++) likeness += wave[i] * wave[i + lag];
        if (likeness > best) best = likeness, period = lag;
    }
    return period;
}

static void instruments_are_in_tune_at_any_rate(void **state) {
    (void)state;
    static const struct {
        const Sound *sound;
        const char *word;
        float hertz;
    } NOTES[] = {{&GUEMBRI, "D2", 73.42f}, {&GUEMBRI, "A1!", 55},        {&LUTE, "C#4", 277.18f},
                 {&PAD, "Bb2", 116.54f},   {&SQUEEZEBOX, "D3", 146.83f}, {&HORN, "G3", 196},
                 {&GLASS_BELL, "A3?", 220}};
    static const int RATES[] = {44100, 96000};
    for (int i = 0; i < COUNT_OF(NOTES); i++)
        for (int r = 0; r < COUNT_OF(RATES); r++) {
            float expected = (float)RATES[r] / NOTES[i].hertz;
            float period = (float)period_of(NOTES[i].sound, NOTES[i].word, RATES[r], expected);
            assert_float_equal(period, expected, 0.01f * expected);
        }
}

static void neither_buffer_size_nor_asking_again_changes_the_music(void **state) {
    (void)state;
    Audio *whole = audio_new(RATE), *pieces = audio_new(RATE);
    audio_play_music(whole, MUSIC_MEDINA);
    float *expected = render(whole, RATE), part[2 * 125];
    for (int at = 0, count = 1; count <= 125; at += count++) {
        audio_play_music(pieces, MUSIC_MEDINA);
        audio_mix(pieces, part, count);
        assert_memory_equal(part, expected + 2 * at, 2 * (size_t)count * sizeof *part);
    }
    free(expected);
    audio_free(whole);
    audio_free(pieces);
}

static void stopping_the_music_fades_it(void **state) {
    (void)state;
    Audio *audio = audio_new(RATE);
    audio_play_music(audio, MUSIC_TITLE);
    free(render(audio, 2 * RATE));
    audio_play_music(audio, MUSIC_NONE);
    float *samples = render(audio, 5 * RATE);
    assert_true(peak_of(samples, RATE / 50, RATE / 10) > 0.01f);
    assert_true(peak_of(samples, 4 * RATE, 5 * RATE) < 1e-4f);
    free(samples);
    audio_free(audio);
}

typedef struct {
    const float *samples;
    int frames, at;
} Recorded;

static int read_recorded(void *context, float *samples, int frames) {
    Recorded *recorded = context;
    int count = int_min(frames, recorded->frames - recorded->at);
    memcpy(samples, recorded->samples + 2 * recorded->at, 2 * (size_t)count * sizeof *samples);
    recorded->at = count < frames ? 0 : recorded->at + count;
    return count;
}

static void own_music_loops_and_stops_without_a_click(void **state) {
    (void)state;
    enum { LENGTH = 1000 };
    float *ramp = malloc(2 * LENGTH * sizeof *ramp); // its end is as far from its start as can be
    assert_non_null(ramp);
    for (int i = 0; i < LENGTH; i++) ramp[2 * i] = 2.0f * (float)i / LENGTH - 1, ramp[2 * i + 1] = 0;
    Audio *audio = audio_new(RATE);
    audio_stream_music(audio, (MusicStream){read_recorded, &(Recorded){ramp, LENGTH, 0}});
    static float samples[2 * 5 * LENGTH];
    audio_mix(audio, samples, 3900);
    audio_stream_music(audio, (MusicStream){0});
    free(ramp); // the sanitizer sees to it that they are not read again
    audio_mix(audio, samples + 2 * 3900, 1100);

    assert_float_equal(samples[2 * 1900], 0.8f * OWN_MUSIC_GAIN, 1e-4f);
    assert_float_equal(samples[2 * 1900], samples[2 * 2900], 1e-4f);
    assert_float_equal(samples[2 * 1900 + 1], 0, 1e-6f);
    assert_true(largest_jump(samples, 0, 5 * LENGTH) < 0.05f);
    assert_true(peak_of(samples, 4900, 5000) < 1e-4f);
    audio_free(audio);
}

static void broken_or_empty_own_music_does_no_harm(void **state) {
    (void)state;
    const float broken[] = {NAN, INFINITY, -INFINITY, 1e30f};
    for (int frames = 0; frames <= 2; frames++) {
        Audio *audio = audio_new(RATE);
        audio_stream_music(audio, (MusicStream){read_recorded, &(Recorded){broken, frames, 0}});
        float *samples = render(audio, RATE / 4);
        assert_true(peak_of(samples, 0, RATE / 4) < 1);
        free(samples);
        audio_free(audio);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_are_well_formed_and_over_a_minute),
        cmocka_unit_test(pieces_loop_with_no_gap_click_or_clipping),
        cmocka_unit_test(instruments_are_in_tune_at_any_rate),
        cmocka_unit_test(neither_buffer_size_nor_asking_again_changes_the_music),
        cmocka_unit_test(stopping_the_music_fades_it),
        cmocka_unit_test(own_music_loops_and_stops_without_a_click),
        cmocka_unit_test(broken_or_empty_own_music_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

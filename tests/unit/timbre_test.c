// Weapons and enemies must be told apart by ear, so their sounds are compared as coarse spectrograms.
#include "audio/effects.h"
#include "audio/enemy_sounds.h"
#include "base/numbers.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { RATE = 48000, BANDS = 14, SLICES = 8, SLICE_BLOCKS = 94 }; // half octaves from 70 Hz, over a second

#define MARGIN 4.0f // decibels
#define SAME 0.9f   // the likeness of two plays of one sound is above this, and that of two sounds below

typedef struct {
    float energy[SLICES][BANDS];
    float total, peak;
    float loudness; // of its loudest slice, in decibels
} Spectrogram;

// A band-pass with two poles.
typedef struct {
    float gain, feedback[2], past[2];
} Resonator;

static Resonator resonator_at(float hertz) {
    float angle = 2 * PI * hertz / RATE, radius = expf(-angle / 10);
    return (Resonator){2 * (1 - radius) * sinf(angle),
                       .feedback = {2 * radius * cosf(angle), -radius * radius}};
}

static float energy_through(Resonator *resonator, const float *samples) {
    float energy = 0, last = resonator->past[0], before = resonator->past[1];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float next =
            resonator->gain * samples[i] + resonator->feedback[0] * last + resonator->feedback[1] * before;
        before = last;
        last = next;
        energy += next * next;
    }
    resonator->past[0] = last;
    resonator->past[1] = before;
    return energy;
}

static Spectrogram measure(const Sound *sound, uint64_t seed) {
    Arena arena = {0};
    Bus bus;
    bus_init(&bus, &arena, RATE);
    bus.smoothed_volume = 1;
    bus.random = (Random){seed};
    bus_play(&bus, sound, (Note){.gain = 1, .panning = panning_new(0, 1)});
    Spectrogram result = {.loudness = -INFINITY};
    Resonator resonators[BANDS];
    for (int band = 0; band < BANDS; band++) resonators[band] = resonator_at(70 * exp2f((float)band / 2));
    for (int slice = 0; slice < SLICES; slice++) {
        float power = 0;
        for (int block = 0; block < SLICE_BLOCKS; block++) {
            Block voices = {0}, mix = {0};
            bus_render(&bus, &voices, &mix);
            for (int i = 0; i < BLOCK_FRAMES; i++) {
                power += mix.left[i] * mix.left[i] / (SLICE_BLOCKS * BLOCK_FRAMES);
                result.peak = float_max(result.peak, fabsf(mix.left[i]));
            }
            for (int band = 0; band < BANDS; band++) {
                float energy = energy_through(&resonators[band], mix.left);
                result.energy[slice][band] += energy;
                result.total += energy;
            }
        }
        result.loudness = float_max(result.loudness, 10 * log10f(power));
    }
    arena_free(&arena);
    return result;
}

// The Bhattacharyya coefficient: 1 for the same shape, and 0 for two with nothing in common.
static float likeness(const Spectrogram *a, const Spectrogram *b) {
    float sum = 0;
    for (int slice = 0; slice < SLICES; slice++)
        for (int band = 0; band < BANDS; band++)
            sum += sqrtf(a->energy[slice][band] * b->energy[slice][band]);
    return sum / sqrtf(a->total * b->total);
}

// None clips, and each is about as loud as `soft` or `loud`, or between them.
static void assert_distinct_and_balanced(const char *what, const Sound *const *sounds, int count,
                                         const Sound *soft, const Sound *loud) {
    Spectrogram heard[ENEMY_KINDS];
    float least = measure(soft, 1).loudness - MARGIN, most = measure(loud, 1).loudness + MARGIN;
    for (int i = 0; i < count; i++) {
        heard[i] = measure(sounds[i], 1);
        Spectrogram again = measure(sounds[i], 2);
        if (heard[i].peak > 0.9f || heard[i].loudness < least || heard[i].loudness > most)
            fail_msg("%s %d peaks at %.2f, and has %.1f dB", what, i, heard[i].peak, heard[i].loudness);
        if (likeness(&heard[i], &again) < SAME) fail_msg("%s %d is not like itself", what, i);
        for (int j = 0; j < i; j++)
            if (likeness(&heard[i], &heard[j]) > SAME) fail_msg("%s %d is too like %d", what, i, j);
    }
}

static const Sound *sound_of(EventKind kind, int detail, Special special) {
    return effect_of((Event){.kind = kind, .detail = detail}, special).sound;
}

static void each_weapon_has_a_shot_of_its_own(void **state) {
    (void)state;
    const Sound *shots[WEAPON_KINDS - WEAPON_LANTERN];
    for (int i = 0; i < COUNT_OF(shots); i++)
        shots[i] = sound_of(EVENT_SHOT, WEAPON_LANTERN + i, SPECIAL_NONE);
    assert_distinct_and_balanced("shot", shots, COUNT_OF(shots), &IMPACT, shots[1]);
}

static void each_clockwork_enemy_has_a_voice_of_its_own(void **state) {
    (void)state;
    static const char *const NAMES[] = {"step", "alert", "attack", "hurt", "defeat"};
    for (EventKind event = EVENT_ENEMY_STEP; event <= EVENT_ENEMY_DEFEATED; event++) {
        const Sound *sounds[ENEMY_KEEPER - ENEMY_RUSHER + 1];
        for (int i = 0; i < COUNT_OF(sounds); i++)
            sounds[i] = sound_of(event, ENEMY_RUSHER + i, BUILT_IN_ENEMIES[ENEMY_RUSHER + i].def.specials[0]);
        assert_distinct_and_balanced(NAMES[event - EVENT_ENEMY_STEP], sounds, COUNT_OF(sounds),
                                     sound_of(event, ENEMY_THROWER, SPECIAL_NONE),
                                     sound_of(event, ENEMY_BOSS, SPECIAL_NONE));
    }
}

static void what_a_shot_or_a_charge_comes_to_is_plain(void **state) {
    (void)state;
    const Sound *sounds[] = {&IMPACT, &SHIELD_CLANG, &SPLIT, &AIMED_SHOT, &SWOOP, &CHARGE, &DAZED};
    assert_distinct_and_balanced("outcome", sounds, COUNT_OF(sounds), &IMPACT, &BLAST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_weapon_has_a_shot_of_its_own),
        cmocka_unit_test(each_clockwork_enemy_has_a_voice_of_its_own),
        cmocka_unit_test(what_a_shot_or_a_charge_comes_to_is_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "audio/voice.h"

#include "base/numbers.h"

#include <math.h>
#include <stddef.h>

#define INAUDIBLE 0.0005f
#define SAW_DETUNE 1.006f
#define STRING_CORNER_HERTZ 3200.0f
#define STRING_FEEDBACK 0.965f
#define MUFFLE_CORNER_HERTZ 700.0f

static float fraction(float value) {
    return value - floorf(value);
}

// The sine of a number of turns, from two parabolas: within 0.1 % and much cheaper than sinf.
static float sine(float turns) {
    float x = 1 - 2 * fraction(turns);
    float rough = 4 * x * (1 - fabsf(x));
    return rough * (0.775f + 0.225f * fabsf(rough));
}

static float noise(Random *random) {
    return 2 * random_unit(random) - 1;
}

// The drop is rounded over a sample each side (a PolyBLEP); a sharp one would alias.
static float saw(float *phase, float step) {
    *phase += step;
    if (*phase >= 1) *phase -= 1;
    float after = float_max(1 - *phase / step, 0), before = float_max(1 - (1 - *phase) / step, 0);
    return 2 * *phase - 1 + after * after - before * before;
}

// What to multiply by each block, to lose 60 dB in so many seconds.
static float decay_factor(float seconds, float rate) {
    return seconds > 0 ? expf(-6.9f * BLOCK_FRAMES / (seconds * rate)) : 0;
}

// The weight of each new sample in a one-pole low-pass.
static float smoothing(float hertz, float rate) {
    return 2 * PI * hertz / (2 * PI * hertz + rate);
}

Panning panning_new(float pan, float gain) {
    return (Panning){.left = gain * sqrtf((1 - pan) / 2), .right = gain * sqrtf((1 + pan) / 2)};
}

int voice_string_size(int sample_rate) {
    return sample_rate / STRING_LOWEST_HERTZ + 2;
}

// Fills the delay line with the force on the bridge of a string pulled aside near its end, which is a pulse.
static void pluck(Voice *voice) {
    int size = voice_string_size((int)voice->rate);
    float place = 0.17f + 0.06f * random_unit(&voice->random), finger = smoothing(1500, voice->rate),
          force = 0;
    for (int i = 0; i < size; i++) {
        float pulse = fraction((float)i * voice->hertz / voice->rate) < place ? 1 - place : -place;
        force += finger * (pulse + 0.2f * noise(&voice->random) - force);
        voice->string[i] = force;
    }
}

void voice_start(Voice *voice, const Patch *patch, Note note, int sample_rate, Random *random) {
    float rate = (float)sample_rate, jitter = 1 + patch->jitter * noise(random);
    *voice = (Voice){
        .patch = patch,
        .panning = note.panning,
        .smoothed_panning = note.panning,
        .rate = rate,
        .hertz = (patch->hertz > 0 ? patch->hertz : note.hertz) * jitter,
        .cutoff = patch->cutoff * jitter,
        .gain = patch->gain * note.gain,
        .age = -patch->delay,
        .hold_until = float_max(patch->attack + patch->hold, patch->sustains ? note.seconds : 0),
        .release_factor = decay_factor(patch->release, rate),
        .sweep_envelope = 1,
        .sweep_factor = decay_factor(patch->sweep_time, rate),
        .random = {random_next(random)},
        .string = voice->string,
        .clip = note.clip,
    };
    if (patch->wave == WAVE_SAWS)
        voice->phase = random_unit(random), voice->second_phase = random_unit(random);
    if (patch->wave == WAVE_STRING) pluck(voice);
}

void voice_fade_out(Voice *voice, float seconds) {
    if (voice->age <= 0) voice->patch = NULL;
    if (!voice->patch) return;
    voice->hold_until = 0;
    voice->release_factor = float_min(voice->release_factor, decay_factor(seconds, voice->rate));
}

float voice_loudness(const Voice *voice) {
    if (!voice->patch) return 0;
    float level = voice->age <= voice->hold_until ? 1 : voice->level;
    return level * voice->gain * (voice->panning.left + voice->panning.right);
}

static void oscillate_sine(Voice *voice, float step, float *wave) {
    float depth = voice->patch->index * (0.25f + 0.75f * voice->sweep_envelope) / (2 * PI);
    float first = voice->phase, second = voice->second_phase, second_step = step * voice->patch->ratio;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        wave[i] = sine(first + (float)i * step + depth * sine(second + (float)i * second_step));
    voice->phase = fraction(first + BLOCK_FRAMES * step);
    voice->second_phase = fraction(second + BLOCK_FRAMES * second_step);
}

static void oscillate_saws(Voice *voice, float step, float *wave) {
    float first = voice->phase, second = voice->second_phase;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        wave[i] = 0.6f * saw(&first, step) + 0.4f * saw(&second, step * SAW_DETUNE);
    voice->phase = first;
    voice->second_phase = second;
}

// Karplus and Strong's string: a delay of one period, which loses a little treble on each trip.
static void oscillate_string(Voice *voice, float step, float *wave) {
    int size = voice_string_size((int)voice->rate), at = voice->string_at;
    float weight = smoothing(STRING_CORNER_HERTZ, voice->rate), low = voice->string_low;
    float delay = float_clamp(1 / step - (1 - weight) / weight, 1, (float)size - 2); // the filter delays too
    int whole = (int)delay;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        int newer = at >= whole ? at - whole : at - whole + size, older = (newer ? newer : size) - 1;
        low += weight * (float_mix(voice->string[newer], voice->string[older], delay - (float)whole) - low);
        wave[i] = voice->string[at] = low * STRING_FEEDBACK;
        if (++at == size) at = 0;
    }
    voice->string_at = at;
    voice->string_low = low;
}

static void read_clip(Voice *voice, float *wave) {
    const Clip *clip = voice->clip;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        wave[i] = voice->clip_at < clip->count ? (float)clip->samples[voice->clip_at++] / -INT16_MIN : 0;
}

static void oscillate(Voice *voice, float hertz, float *wave) {
    float step = float_min(hertz / voice->rate, 0.45f);
    switch (voice->patch->wave) {
    case WAVE_SINE: oscillate_sine(voice, step, wave); break;
    case WAVE_SAWS: oscillate_saws(voice, step, wave); break;
    case WAVE_STRING: oscillate_string(voice, step, wave); break;
    case WAVE_CLIP: read_clip(voice, wave); break;
    case WAVE_NOISE:
        for (int i = 0; i < BLOCK_FRAMES; i++) wave[i] = noise(&voice->random);
        break;
    }
}

// A state-variable filter by the trapezoid rule, which stays stable while its cutoff moves.
static void filter(Voice *voice, float cutoff, float *wave) {
    float angle = PI * float_min(cutoff / voice->rate, 0.45f);
    float slope = angle * (15 - angle * angle) / (15 - 6 * angle * angle); // its tangent
    float damping = 1.4f / (1 + voice->patch->resonance), scale = 1 / (1 + slope * (slope + damping));
    float band_state = voice->band, low_state = voice->low;
    Filter kind = voice->patch->filter;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float high = (wave[i] - (damping + slope) * band_state - low_state) * scale;
        float band = band_state + slope * high, low = low_state + slope * band;
        band_state = 2 * band - band_state;
        low_state = 2 * low - low_state;
        wave[i] = kind == FILTER_LOW ? low : kind == FILTER_BAND ? band : high;
    }
    voice->band = band_state;
    voice->low = low_state;
}

static void muffle(Voice *voice, float *wave) {
    float weight = smoothing(MUFFLE_CORNER_HERTZ, voice->rate), low = voice->muffled;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        low += weight * (wave[i] - low);
        wave[i] = float_mix(wave[i], low, voice->panning.muffle);
    }
    voice->muffled = low;
}

static float loudness_now(const Voice *voice) {
    const Patch *patch = voice->patch;
    return voice->gain * voice->level *
           (1 - patch->tremolo * (0.5f + 0.5f * sine(voice->age * patch->lfo_hertz)));
}

static void advance_envelopes(Voice *voice) {
    float seconds = BLOCK_FRAMES / voice->rate;
    if (voice->age <= voice->hold_until)
        voice->level = float_min(voice->level + seconds / float_max(voice->patch->attack, seconds), 1);
    else
        voice->level *= voice->release_factor;
    voice->sweep_envelope =
        voice->sweep_envelope > INAUDIBLE ? voice->sweep_envelope * voice->sweep_factor : 0;
    voice->age += seconds;
}

void voice_render(Voice *voice, Block *mix) {
    const Patch *patch = voice->patch;
    if (!patch) return;
    if (voice->age < 0) {
        voice->age = float_min(voice->age + BLOCK_FRAMES / voice->rate, 0);
        return;
    }
    float wave[BLOCK_FRAMES];
    float vibrato = patch->vibrato * sine(voice->age * patch->lfo_hertz);
    oscillate(voice, voice->hertz * (1 + patch->bend * voice->sweep_envelope + vibrato), wave);
    if (voice->cutoff > 0) filter(voice, voice->cutoff * (1 + patch->sweep * voice->sweep_envelope), wave);
    if (voice->panning.muffle > 0) muffle(voice, wave);

    float before = loudness_now(voice);
    advance_envelopes(voice);
    float after = loudness_now(voice), reverb = patch->reverb;
    Panning from = voice->smoothed_panning, to = voice->panning;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float along = (float)i / BLOCK_FRAMES;
        float left = wave[i] * float_mix(before * from.left, after * to.left, along);
        float right = wave[i] * float_mix(before * from.right, after * to.right, along);
        mix->left[i] += left;
        mix->right[i] += right;
        mix->reverb[i] += (left + right) * reverb;
    }
    voice->smoothed_panning = to;
    if (voice->age > voice->hold_until && voice->level < INAUDIBLE) voice->patch = NULL;
}

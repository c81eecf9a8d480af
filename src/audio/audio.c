#include "audio/audio.h"

#include "audio/effects.h"
#include "audio/reverb.h"
#include "audio/score.h"
#include "base/numbers.h"

#include <string.h>

#define CEILING 0.95f
#define LIMITER_RELEASE_SECONDS 0.25f
#define MUSIC_CHANGE_SECONDS 0.5f
#define DECLICK_SECONDS 0.004f
#define MUSIC_LEVEL 0.75f // leaves room to hear footsteps over it
#define LOOP_LEVEL 0.5f   // a WAV is usually made as loud as can be

// A map's own music. Where it starts, wraps or stops, the jump is taken out and given back slowly: no click.
typedef struct {
    const float *samples;
    size_t frames;
    double at, step; // in its own frames
    bool at_loop_point;
    float last[2], jump[2];
} Loop;

// Where an effect's voice is in the world, so that it stays there as the player moves and turns.
typedef struct {
    Vec2 position;
    float range;
    bool occluded;
} Source;

struct Audio {
    Arena arena;
    float rate;
    Bus music, effects;
    Sequencer sequencer;
    Loop loop;
    Source sources[BUS_VOICES];
    Reverb reverb;
    float peak;
    float ready[BLOCK_FRAMES][2];
    int ready_count; // the frames at its end that have not gone out
};

Audio *audio_new(int sample_rate) {
    Arena arena = {0};
    Audio *audio = ARENA_NEW(&arena, Audio, 1);
    if (!audio) return NULL;
    audio->rate = (float)sample_rate;
    bus_init(&audio->music, &arena, sample_rate);
    bus_init(&audio->effects, &arena, sample_rate);
    reverb_init(&audio->reverb, &arena, sample_rate);
    audio_set_volumes(audio, 1, 1);
    audio->arena = arena;
    if (!arena.exhausted) return audio;
    audio_free(audio);
    return NULL;
}

void audio_free(Audio *audio) {
    if (!audio) return;
    Arena arena = audio->arena;
    arena_free(&arena);
}

void audio_set_volumes(Audio *audio, float music, float effects) {
    audio->music.volume = MUSIC_LEVEL * float_clamp(music, 0, 1);
    audio->effects.volume = float_clamp(effects, 0, 1);
}

static void change_music(Audio *audio, const Score *score, const float *samples, size_t frames, int rate) {
    Loop *loop = &audio->loop;
    if (score == audio->sequencer.score && samples == loop->samples && frames == loop->frames) return;
    bus_fade_out(&audio->music, MUSIC_CHANGE_SECONDS);
    audio->sequencer = sequencer_new(score);
    *loop = (Loop){samples, frames, .step = rate / (double)audio->rate, .at_loop_point = true,
                   .last = {loop->last[0], loop->last[1]}};
}

void audio_play_music(Audio *audio, Music music) {
    change_music(audio, score_for(music), NULL, 0, 0);
}

void audio_play_samples(Audio *audio, const float *samples, size_t frames, int rate) {
    change_music(audio, NULL, samples, frames, rate);
}

static Panning panning_of(Source source, const Player *player) {
    if (source.range <= 0) return panning_new(0, 1);
    Vec2 offset = vec_sub(source.position, player->position), ahead = angle_direction(player->angle);
    float distance = vec_length(offset);
    Vec2 way = vec_scale(offset, 1 / float_max(distance, 1)); // what is very near is all around
    float gain = float_max(1 - distance / source.range, 0) / (1 + 2 * distance / source.range);
    Panning panning =
        panning_new(0.9f * vec_dot(way, vec_right(ahead)), source.occluded ? 0.7f * gain : gain);
    // Two ears cannot tell behind from ahead but by the treble that the head takes away.
    panning.muffle = source.occluded ? 0.85f : 0.5f * float_max(-vec_dot(way, ahead), 0);
    return panning;
}

// A door's sound comes from inside the door, so the look stops short of the source's own cell.
static bool is_occluded(const World *world, Vec2 position) {
    Vec2 eye = world->player.position;
    float distance = vec_length(vec_sub(position, eye));
    return distance > 1 && !world_sees(world, eye, vec_mix(position, eye, 0.75f / distance));
}

static void play_event(Audio *audio, const World *world, Event event) {
    Effect effect = effect_of(event);
    Source source = {.position = event.position, .range = effect.range};
    if (source.range > 0) {
        if (vec_length(vec_sub(source.position, world->player.position)) >= source.range) return;
        source.occluded = is_occluded(world, source.position);
    }
    Note note = {.gain = 1, .panning = panning_of(source, &world->player)};
    uint32_t voices = bus_play(&audio->effects, effect.sound, note);
    for (int i = 0; i < BUS_VOICES; i++)
        if (voices >> i & 1) audio->sources[i] = source;
}

void audio_observe(Audio *audio, const World *world) {
    for (int i = 0; i < BUS_VOICES; i++) {
        Voice *voice = &audio->effects.voices[i];
        if (voice->patch) voice->panning = panning_of(audio->sources[i], &world->player);
    }
    for (int i = 0; i < world->event_count; i++) play_event(audio, world, world->events[i]);
}

// Changing the rate as it plays spares a long wait at its start. The clamps also keep out infinities and
// NaNs.
static float loop_sample(const Loop *loop, size_t side) {
    size_t before = (size_t)loop->at, after = before + (before + 1 < loop->frames);
    return float_mix(float_clamp(loop->samples[2 * before + side], -1, 1),
                     float_clamp(loop->samples[2 * after + side], -1, 1), (float)(loop->at - (double)before));
}

static void loop_render(Loop *loop, float rate, Block *block) {
    float *channels[2] = {block->left, block->right}, kept = 1 - 1 / (DECLICK_SECONDS * rate);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (size_t side = 0; side < 2; side++) {
            float sample = loop->frames ? LOOP_LEVEL * loop_sample(loop, side) : 0;
            float jump = loop->at_loop_point ? loop->last[side] - sample : loop->jump[side];
            loop->jump[side] = fabsf(jump) > 1e-6f ? jump * kept : 0;
            channels[side][i] = loop->last[side] = sample + jump;
        }
        loop->at += loop->step;
        loop->at_loop_point = loop->frames && loop->at >= (double)loop->frames;
        if (loop->at_loop_point) loop->at = 0;
    }
}

// Turns everything down at once when a sample would clip, and back up slowly.
static void limit(Audio *audio, const Block *mix) {
    float kept = 1 - 1 / (LIMITER_RELEASE_SECONDS * audio->rate), peak = audio->peak;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        peak =
            float_max(float_max(peak * kept, CEILING), float_max(fabsf(mix->left[i]), fabsf(mix->right[i])));
        audio->ready[i][0] = mix->left[i] * (CEILING / peak);
        audio->ready[i][1] = mix->right[i] * (CEILING / peak);
    }
    audio->peak = peak;
}

static void render_block(Audio *audio) {
    Block mix = {0}, music = {0}, effects = {0};
    sequencer_advance(&audio->sequencer, &audio->music);
    loop_render(&audio->loop, audio->rate, &music);
    bus_render(&audio->music, &music, &mix);
    bus_render(&audio->effects, &effects, &mix);
    reverb_render(&audio->reverb, &mix);
    limit(audio, &mix);
    audio->ready_count = BLOCK_FRAMES;
}

void audio_mix(Audio *audio, float *samples, int frames) {
    while (frames > 0) {
        if (audio->ready_count == 0) render_block(audio);
        int count = int_min(frames, audio->ready_count);
        memcpy(samples, audio->ready[BLOCK_FRAMES - audio->ready_count],
               (size_t)count * sizeof audio->ready[0]);
        audio->ready_count -= count;
        samples += 2 * count;
        frames -= count;
    }
}

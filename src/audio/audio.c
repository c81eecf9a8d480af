#include "audio/audio.h"

#include "audio/effects.h"
#include "audio/reverb.h"
#include "audio/score.h"
#include "base/numbers.h"
#include "game/viewer.h"

#include <stdlib.h>
#include <string.h>

#define CEILING 0.95f
#define LIMITER_RELEASE_SECONDS 0.25f
#define MUSIC_CHANGE_SECONDS 0.5f
#define DECLICK_SECONDS 0.004f
#define MUSIC_LEVEL 0.75f // leaves room to hear footsteps over it
#define RESTART_SECONDS 0.05f
#define CUT_SHORT_SECONDS 0.1f

// A map's own music. Where it starts, wraps or stops, the jump is taken out and given back slowly: no click.
typedef struct {
    MusicStream stream;
    bool at_loop_point;
    float last[2], jump[2];
} Loop;

// Where an effect's voice is in the world, so that it stays there as the player moves and turns.
typedef struct {
    Vec2 position;
    float range;
    bool occluded;
    bool winds_up; // it warns of a special attack, and ends if that is cut short
    int enemy;     // whose attack that is
} Source;

static const Sound RECORDED = {
    {{.wave = WAVE_CLIP, .gain = 0.7f, .reverb = 0.05f, .sustains = true, .release = RESTART_SECONDS}}};

struct Audio {
    Arena arena;
    float rate;
    Bus music, effects;
    Sequencer sequencer;
    Loop loop;
    Clip clips[MAP_SOUND_LIMIT + 1];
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
    for (int id = 1; id <= MAP_SOUND_LIMIT; id++) free(audio->clips[id].samples);
    Arena arena = audio->arena;
    arena_free(&arena);
}

void audio_set_volumes(Audio *audio, float music, float effects) {
    audio->music.volume = MUSIC_LEVEL * float_clamp(music, 0, 1);
    audio->effects.volume = float_clamp(effects, 0, 1);
}

void audio_play_music(Audio *audio, Music music) {
    const Score *score = score_for(music);
    if (score == audio->sequencer.score) return;
    bus_fade_out(&audio->music, MUSIC_CHANGE_SECONDS);
    audio->sequencer = sequencer_new(score);
}

void audio_stream_music(Audio *audio, MusicStream stream) {
    audio->loop.stream = stream;
    audio->loop.at_loop_point = true;
}

void audio_set_sound(Audio *audio, SoundId id, Clip clip) {
    for (int i = 0; i < BUS_VOICES; i++)
        if (audio->effects.voices[i].clip == &audio->clips[id]) audio->effects.voices[i].patch = NULL;
    free(audio->clips[id].samples);
    audio->clips[id] = clip;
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
    Vec2 eye = world_viewer(world)->position;
    float distance = vec_length(vec_sub(position, eye));
    return distance > 1 && !world_sees(world, eye, vec_mix(position, eye, 0.75f / distance));
}

// A recorded sound may be long, so it has one voice, and starts again in place of piling up. False if it
// should play on, because it is much nearer than the new one.
static bool make_way(Bus *bus, Note note) {
    float loudness = RECORDED.layers[0].gain * (note.panning.left + note.panning.right);
    for (int i = 0; i < BUS_VOICES; i++) {
        Voice *voice = &bus->voices[i];
        if (voice->clip != note.clip) continue;
        if (voice_loudness(voice) > 2 * loudness) return false;
        voice_fade_out(voice, RESTART_SECONDS);
    }
    return true;
}

static void play_at(Audio *audio, const Sound *sound, Note note, Source source) {
    uint32_t voices = bus_play(&audio->effects, sound, note);
    for (int i = 0; i < BUS_VOICES; i++)
        if (voices >> i & 1) audio->sources[i] = source;
}

// A sound can outlast its world, so there may be no such enemy.
static Special special_under_way(const World *world, int enemy) {
    bool attacks = enemy < world->enemy_count && world->enemies[enemy].pose == POSE_ATTACK;
    return attacks ? world->enemies[enemy].special : SPECIAL_NONE;
}

static void play_event(Audio *audio, const World *world, Event event) {
    Special special =
        event.kind == EVENT_ENEMY_ATTACK ? special_under_way(world, event.subject) : SPECIAL_NONE;
    Effect effect = effect_heard(world, event, special);
    if (!effect.sound) return;
    // The event has the place that the blow came from.
    if (event.kind == EVENT_PLAYER_HURT) event.position = world->players[event.player].position;
    Source source = {event.position, effect.range, .winds_up = special != SPECIAL_NONE,
                     .enemy = event.subject};
    if (source.range > 0) {
        if (vec_length(vec_sub(source.position, world_viewer(world)->position)) >= source.range) return;
        source.occluded = is_occluded(world, source.position);
    }
    Note note = {.gain = 1, .panning = panning_of(source, world_viewer(world))};
    const Clip *clip = &audio->clips[event.sound];
    if (clip->count > 0) {
        effect.sound = &RECORDED;
        source.winds_up = false;
        note.clip = clip;
        note.seconds = (float)clip->count / audio->rate;
        if (!make_way(&audio->effects, note)) return;
    }
    play_at(audio, effect.sound, note, source);
}

void audio_observe(Audio *audio, const World *world) {
    for (int i = 0; i < BUS_VOICES; i++) {
        Voice *voice = &audio->effects.voices[i];
        Source source = audio->sources[i];
        if (!voice->patch) continue;
        voice->panning = panning_of(source, world_viewer(world));
        if (source.winds_up && !special_under_way(world, source.enemy))
            voice_fade_out(voice, CUT_SHORT_SECONDS);
    }
    bool has_hit = false;
    for (int i = 0; i < world->event_count; i++) {
        Event event = world->events[i];
        play_event(audio, world, event);
        bool hits_enemy = event.kind == EVENT_ENEMY_HURT || event.kind == EVENT_ENEMY_DEFEATED;
        has_hit |= (hits_enemy && !event.sound && !event_is_anothers(world, &event)) ||
                   event_is_hit_on_rival(world, &event);
    }
    if (has_hit) play_at(audio, &HIT_TICK, (Note){.gain = 1, .panning = panning_new(0, 1)}, (Source){0});
}

// The clamp also keeps out infinities and NaNs.
static void loop_put(Loop *loop, const float frame[2], float kept, Block *block, int at) {
    float *channels[2] = {block->left, block->right};
    for (int side = 0; side < 2; side++) {
        float sample = OWN_MUSIC_GAIN / MUSIC_LEVEL * float_clamp(frame[side], -1, 1);
        float jump = loop->at_loop_point ? loop->last[side] - sample : loop->jump[side];
        loop->jump[side] = fabsf(jump) > 1e-6f ? jump * kept : 0;
        channels[side][at] = loop->last[side] = sample + jump;
    }
    loop->at_loop_point = false;
}

static void loop_render(Loop *loop, float rate, Block *block) {
    MusicStream stream = loop->stream;
    float frames[BLOCK_FRAMES][2] = {0}, kept = 1 - 1 / (DECLICK_SECONDS * rate);
    int end = stream.read ? stream.read(stream.context, frames[0], BLOCK_FRAMES) : BLOCK_FRAMES;
    if (end < BLOCK_FRAMES) stream.read(stream.context, frames[end], BLOCK_FRAMES - end);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        loop->at_loop_point |= i == end;
        loop_put(loop, frames[i], kept, block, i);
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

#include "audio/audio.h"
#include "base/numbers.h"
#include "game/enemies.h"
#include "map/load.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { RATE = 16000 };

// The player stands at 10.5,4.5 and faces north, with a closed room to the north-east.
static const char HALL[] = "1111111111111111111111111111111111111111\n"
                           "1000000000001000100000000000000000000001\n"
                           "1000000000001000100000000000000000000001\n"
                           "1000000000001111100000000000000000000001\n"
                           "1000000000N00000000000000000000000000001\n"
                           "1000000000000000000000000000000000000001\n"
                           "1000000000000000000000000000000000000001\n"
                           "1000000000000000000000000000000000000001\n"
                           "1111111111111111111111111111111111111111\n";

typedef struct {
    LoadedMap *loaded;
    World *world;
    Audio *audio;
} Scene;

// Root mean squares: of each side, and of the change from one sample to the next, which is the treble.
typedef struct {
    float left, right, treble, peak;
} Heard;

static int set_up(void **state) {
    static Scene scene;
    scene.loaded = map_load_text("hall.cub", HALL, strlen(HALL), &(LoadOptions){0});
    scene.world = world_new(&scene.loaded->map, DIFFICULTY_NORMAL);
    scene.audio = audio_new(RATE);
    *state = &scene;
    return 0;
}

static int tear_down(void **state) {
    Scene *scene = *state;
    audio_free(scene->audio);
    world_free(scene->world);
    map_unload(scene->loaded);
    return 0;
}

static Heard listen_for(Scene *scene, float seconds) {
    Heard sum = {0};
    float frame[2], last = 0;
    int frames = (int)(seconds * RATE);
    for (int i = 0; i < frames; i++) {
        audio_mix(scene->audio, frame, 1);
        assert_true(isfinite(frame[0]) && isfinite(frame[1]));
        sum.left += frame[0] * frame[0] / (float)frames;
        sum.right += frame[1] * frame[1] / (float)frames;
        sum.treble += (frame[0] + frame[1] - last) * (frame[0] + frame[1] - last) / (float)frames;
        sum.peak = float_max(sum.peak, float_max(fabsf(frame[0]), fabsf(frame[1])));
        last = frame[0] + frame[1];
    }
    return (Heard){sqrtf(sum.left), sqrtf(sum.right), sqrtf(sum.treble), sum.peak};
}

static void observe(Scene *scene, Event event, int count) {
    for (int i = 0; i < count; i++) scene->world->events[i] = event;
    scene->world->event_count = count;
    audio_observe(scene->audio, scene->world);
}

// On a new mixer, so that only the place differs from one time to the next.
static Heard hear_impact(Scene *scene, float east, float south) {
    audio_free(scene->audio);
    scene->audio = audio_new(RATE);
    listen_for(scene, 0.1f);
    observe(
        scene,
        (Event){EVENT_IMPACT, .position = vec_add(scene->world->players[0].position, (Vec2){east, south})},
        1);
    return listen_for(scene, 0.1f);
}

static int details_of(EventKind kind) {
    if (kind == EVENT_PICKUP) return ITEM_BELLOWS + 1;
    if (kind == EVENT_SHOT) return WEAPON_KINDS;
    bool of_enemy = kind >= EVENT_ENEMY_STEP && kind <= EVENT_ENEMY_DEFEATED;
    return of_enemy || kind == EVENT_ENEMY_CHARGES ? ENEMY_KINDS : 1;
}

static bool is_a_prop_acting(EventKind kind, int detail) {
    return kind >= EVENT_ENEMY_STEP && kind < EVENT_ENEMY_HURT && BUILT_IN_ENEMIES[detail].def.is_prop;
}

static void every_event_is_heard_and_then_ends(void **state) {
    Scene *scene = *state;
    assert_true(listen_for(scene, 0.1f).peak < 1e-6f);
    scene->world->tick = 2 * TICKS_A_SECOND;
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        for (int detail = 0; detail < details_of(kind); detail++) {
            if (is_a_prop_acting(kind, detail)) continue;
            // Nobody hears themselves enter.
            observe(scene,
                    (Event){kind, {10.5f, 2.5f}, .detail = detail, .player = kind == EVENT_PLAYER_ENTERS}, 1);
            if (listen_for(scene, 0.5f).peak < 0.03f) fail_msg("event %d, %d is too quiet", kind, detail);
            for (int waited = 0; listen_for(scene, 0.25f).peak > 0.002f; waited++) assert_true(waited < 24);
        }
}

static void a_sound_comes_from_its_side(void **state) {
    Heard east = hear_impact(*state, 3, 0), west = hear_impact(*state, -3, 0),
          ahead = hear_impact(*state, 0, -3);
    assert_true(east.right > 2.5f * east.left);
    assert_true(west.left > 2.5f * west.right);
    assert_float_equal(ahead.left, ahead.right, 0.1f * ahead.left);
}

// Of the player in the second slot, who stands this far east.
static Heard hear_another(Scene *scene, EventKind kind, int subject, float east) {
    audio_free(scene->audio);
    scene->audio = audio_new(RATE);
    Vec2 own = scene->world->players[0].position;
    Vec2 position = scene->world->players[1].position = vec_add(own, (Vec2){east, 0});
    // A wound's event has the place that it came from.
    observe(scene, (Event){kind, kind == EVENT_PLAYER_HURT ? own : position, .subject = subject, .player = 1},
            1);
    return listen_for(scene, 0.12f);
}

static void another_player_is_heard_from_where_they_are(void **state) {
    static const EventKind KINDS[] = {EVENT_STEP,        EVENT_SHOT,        EVENT_PICKUP,
                                      EVENT_SWITCH,      EVENT_NO_AMMO,     EVENT_PLAYER_HURT,
                                      EVENT_PLAYER_DOWN, EVENT_PLAYER_RISES};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Heard east = hear_another(*state, KINDS[i], NO_PLAYER, 2),
              west = hear_another(*state, KINDS[i], NO_PLAYER, -2);
        assert_true(east.peak > 0.01f && east.right > 2 * east.left && west.left > 2 * west.right);
        assert_true(hear_another(*state, KINDS[i], NO_PLAYER, 70).peak < 1e-6f);
    }
}

static void only_the_viewers_own_hits_tick(void **state) {
    assert_true(hear_another(*state, EVENT_ENEMY_HURT, 0, 70).peak < 1e-6f);
    assert_true(hear_another(*state, EVENT_PLAYER_HURT, 2, 70).peak < 1e-6f);
    assert_true(hear_another(*state, EVENT_PLAYER_HURT, 0, 70).peak > 0.03f);
}

static void a_sound_stays_in_its_place_as_the_player_turns(void **state) {
    Scene *scene = *state;
    observe(scene, (Event){EVENT_SECRET, .position = {13.5f, 4.5f}}, 1);
    Heard before = listen_for(scene, 0.14f);
    scene->world->players[0].angle = ANGLE_HALF;
    observe(scene, (Event){0}, 0);
    Heard after = listen_for(scene, 0.14f);
    assert_true(before.right > 2 * before.left);
    assert_true(after.left > 2 * after.right);
}

static void a_sound_fades_with_distance(void **state) {
    assert_true(hear_impact(*state, 2, 0).right > 2 * hear_impact(*state, 10, 0).right);
    assert_true(hear_impact(*state, 10, 0).right > 0.001f);
    assert_true(hear_impact(*state, 25, 0).peak < 1e-6f);
}

static void a_sound_is_duller_from_behind_or_through_a_wall(void **state) {
    assert_true(hear_impact(*state, 0, 3).treble < 0.8f * hear_impact(*state, 0, -3).treble);
    assert_true(hear_impact(*state, 4, -2.5f).treble < 0.5f * hear_impact(*state, -4, -2.5f).treble);
}

static void a_hit_ticks_however_far_away(void **state) {
    Scene *scene = *state;
    observe(scene, (Event){EVENT_ENEMY_ALERT, {90, 4}, .detail = ENEMY_RUSHER}, 1);
    assert_true(listen_for(scene, 0.2f).peak < 1e-6f);
    observe(scene, (Event){EVENT_ENEMY_HURT, {90, 4}, .detail = ENEMY_RUSHER}, 1);
    assert_true(listen_for(scene, 0.2f).peak > 0.05f);
}

// Plays a sniper's wind-up up to where its aim is fixed, and gives the peak of what follows.
static float hear_end_of_wind_up(Scene *scene, bool is_cut_short) {
    static const char RANGE[] = "DEF h enemy sniper\n\n111111111\n1E00000h1\n111111111\n";
    LoadedMap *loaded = map_load_text("range.cub", RANGE, strlen(RANGE), &(LoadOptions){0});
    World *world = world_new(&loaded->map, DIFFICULTY_NORMAL);
    Enemy *sniper = world->enemies;
    sniper->angle = angle_of((Vec2){-1, 0});
    for (int tick = 0; sniper->pose != POSE_ATTACK || sniper->pose_ticks < SNIPE_WINDUP - SNIPE_LOCK - 6;
         tick++) {
        assert_true(tick < 10 * TICKS_A_SECOND);
        world_tick(world, (Command){0});
        audio_observe(scene->audio, world);
        listen_for(scene, 1.0f / TICKS_A_SECOND);
    }
    if (is_cut_short) enemy_set_pose(sniper, POSE_HURT, 1);
    audio_observe(scene->audio, world);
    world_free(world);
    map_unload(loaded);
    listen_for(scene, 0.1f);
    return listen_for(scene, 0.3f).peak;
}

static void a_wind_up_that_is_cut_short_gives_no_last_warning(void **state) {
    float cut_short = hear_end_of_wind_up(*state, true);
    assert_true(hear_end_of_wind_up(*state, false) > 3 * cut_short);
}

static void a_crowd_of_sounds_never_clips(void **state) {
    Scene *scene = *state;
    audio_play_music(scene->audio, MUSIC_MEDINA);
    float peak = 0;
    for (int tick = 0; tick < 30; tick++) {
        observe(scene, (Event){.kind = EVENT_PLAYER_HURT}, EVENT_LIMIT);
        peak = float_max(peak, listen_for(scene, 1.0f / TICKS_A_SECOND).peak);
    }
    assert_true(peak > 0.9f && peak < 1);
}

static void each_volume_silences_only_its_own_sounds(void **state) {
    Scene *scene = *state;
    audio_set_volumes(scene->audio, 0, 1);
    audio_play_music(scene->audio, MUSIC_MEDINA);
    assert_true(listen_for(scene, 0.5f).peak < 1e-6f);
    observe(scene, (Event){.kind = EVENT_SHOT}, 1);
    assert_true(listen_for(scene, 0.2f).peak > 0.1f);

    audio_set_volumes(scene->audio, 1, 0);
    audio_play_music(scene->audio, MUSIC_NONE);
    listen_for(scene, 5);
    observe(scene, (Event){.kind = EVENT_SHOT}, 1);
    assert_true(listen_for(scene, 0.2f).peak < 1e-4f);
    audio_play_music(scene->audio, MUSIC_MEDINA);
    assert_true(listen_for(scene, 0.2f).peak > 0.1f);
}

enum { OWN_SOUND = 3 };

// Three seconds of a high square wave.
static void give_own_sound(Scene *scene) {
    Clip clip = {malloc(3 * RATE * sizeof *clip.samples), 3 * RATE};
    assert_non_null(clip.samples);
    for (int i = 0; i < clip.count; i++) clip.samples[i] = i & 2 ? 8000 : -8000;
    audio_set_sound(scene->audio, OWN_SOUND, clip);
}

static Heard hear_own_sound(Scene *scene, float east, float south) {
    Vec2 place = vec_add(scene->world->players[0].position, (Vec2){east, south});
    observe(scene, (Event){EVENT_IMPACT, place, .sound = OWN_SOUND}, 1);
    listen_for(scene, 0.2f);
    return listen_for(scene, 0.1f);
}

static Heard hear_own_sound_alone(Scene *scene, float east, float south) {
    give_own_sound(scene);
    return hear_own_sound(scene, east, south);
}

static void an_own_sound_is_placed_like_a_built_in_one(void **state) {
    Heard near = hear_own_sound_alone(*state, 2, 0);
    assert_true(near.right > 0.05f && near.right > 2.5f * near.left);
    assert_true(near.right > 2 * hear_own_sound_alone(*state, 10, 0).right);
    assert_true(hear_own_sound_alone(*state, 4, -2.5f).treble <
                0.5f * hear_own_sound_alone(*state, -4, -2.5f).treble);
}

static void an_own_sound_plays_to_its_end_and_never_piles_up(void **state) {
    Scene *scene = *state;
    float once = hear_own_sound_alone(scene, 0, -1).left;
    for (int i = 0; i < 5; i++) assert_float_equal(hear_own_sound(scene, 0, -1).left, once, 0.1f * once);
    // The same sound from far away does not cut it short.
    assert_float_equal(hear_own_sound(scene, 15, 0).left, once, 0.1f * once);
    listen_for(scene, 2.2f);
    assert_float_equal(listen_for(scene, 0.1f).left, once, 0.1f * once);
    listen_for(scene, 1);
    assert_true(listen_for(scene, 0.1f).left < 0.05f * once);
}

static void without_its_samples_an_own_sound_is_the_built_in_one(void **state) {
    Scene *scene = *state;
    hear_own_sound_alone(scene, 0, -1);
    audio_set_sound(scene->audio, OWN_SOUND, (Clip){0});
    listen_for(scene, 2);
    observe(scene, (Event){.kind = EVENT_SHOT, .sound = OWN_SOUND}, 1);
    assert_true(listen_for(scene, 0.2f).peak > 0.1f);
}

#define SCENE_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(every_event_is_heard_and_then_ends),
        SCENE_TEST(a_sound_comes_from_its_side),
        SCENE_TEST(another_player_is_heard_from_where_they_are),
        SCENE_TEST(only_the_viewers_own_hits_tick),
        SCENE_TEST(a_sound_stays_in_its_place_as_the_player_turns),
        SCENE_TEST(a_sound_fades_with_distance),
        SCENE_TEST(a_sound_is_duller_from_behind_or_through_a_wall),
        SCENE_TEST(an_own_sound_is_placed_like_a_built_in_one),
        SCENE_TEST(an_own_sound_plays_to_its_end_and_never_piles_up),
        SCENE_TEST(without_its_samples_an_own_sound_is_the_built_in_one),
        SCENE_TEST(a_hit_ticks_however_far_away),
        SCENE_TEST(a_wind_up_that_is_cut_short_gives_no_last_warning),
        SCENE_TEST(a_crowd_of_sounds_never_clips),
        SCENE_TEST(each_volume_silences_only_its_own_sounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// A map's own music and sounds on the desktop, from the file to the mixer's samples.
#include "base/numbers.h"
#include "files/file.h"
#include "platform/desktop/sound_loader.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>

enum { RATE = 16000, FILE_ROOM = 16384 };

static const struct {
    const char *name;
    int hertz;
} TONES[] = {{"1000.mp3", 1000}, {"1500.ogg", 1500}, {"2000.wav", 2000}, {"500-adpcm.wav", 500}};

typedef struct {
    char bytes[FILE_ROOM];
    size_t size;
} Tone;

static Tone read_tone(const Sandbox *sandbox, int index) {
    char path[2048];
    snprintf(path, sizeof path, "%s/tests/fixtures/sound/%s", sandbox->outer, TONES[index].name);
    Tone tone;
    int size = file_read_start(path, tone.bytes, FILE_ROOM);
    assert_true(size > 0);
    tone.size = (size_t)size;
    return tone;
}

static void write_tone(const Sandbox *sandbox, int index, const char *path) {
    Tone tone = read_tone(sandbox, index);
    sandbox_write_bytes(path, tone.bytes, tone.size);
}

// The amplitude of one pitch on the left, over the next fifth of a second.
static float level_of(Audio *audio, int hertz) {
    enum { FRAMES = RATE / 5 };
    static float samples[2 * FRAMES];
    audio_mix(audio, samples, FRAMES);
    Vec2 sum = {0};
    for (int i = 0; i < FRAMES; i++) {
        float phase = 2 * PI * (float)(i * hertz % RATE) / RATE;
        sum = vec_add(sum, vec_scale((Vec2){cosf(phase), sinf(phase)}, samples[2 * i]));
    }
    return 2 * vec_length(sum) / FRAMES;
}

static void load(SoundLoader *loader, Speaker *speaker, SoundFiles files) {
    sound_loader_update(loader, speaker, &files);
    SDL_WaitThread(loader->thread, NULL);
    loader->thread = NULL;
}

static void each_type_plays_and_loops_whatever_its_name(void **state) {
    for (int i = 0; i < COUNT_OF(TONES); i++) {
        write_tone(*state, i, "tune.mp3");
        Speaker speaker = {.audio = audio_new(RATE), .rate = RATE};
        SoundLoader loader = {0};
        load(&loader, &speaker, (SoundFiles){{"tune.mp3"}});
        level_of(speaker.audio, 0);
        float first = level_of(speaker.audio, TONES[i].hertz), later = 0;
        assert_float_equal(first, 0.5f * OWN_MUSIC_GAIN, 0.04f);
        for (int wait = 0; wait < 10; wait++) level_of(speaker.audio, 0);
        for (int wait = 0; wait < 4; wait++)
            later = float_max(later, level_of(speaker.audio, TONES[i].hertz));
        assert_float_equal(later, first, 0.02f);

        sound_loader_close(&loader);
        level_of(speaker.audio, 0);
        assert_true(level_of(speaker.audio, TONES[i].hertz) < 1e-4f);
        speaker_close(&speaker);
    }
}

static void a_map_that_is_left_at_once_is_never_heard(void **state) {
    write_tone(*state, 0, "first.mp3");
    write_tone(*state, 1, "second.ogg");
    Speaker speaker = {.audio = audio_new(RATE), .rate = RATE};
    SoundLoader loader = {0};
    sound_loader_update(&loader, &speaker, &(SoundFiles){{"first.mp3", "first.mp3"}});
    load(&loader, &speaker, (SoundFiles){{"second.ogg"}});
    assert_true(level_of(speaker.audio, 1000) < 0.005f);
    assert_true(level_of(speaker.audio, 1500) > 0.1f);

    // The next level has the same music, which plays on.
    const MusicFile *playing = loader.music;
    remove("second.ogg");
    load(&loader, &speaker, (SoundFiles){{"second.ogg", "first.mp3"}});
    assert_ptr_equal(loader.music, playing);
    sound_loader_close(&loader);
    speaker_close(&speaker);
}

static void an_effect_keeps_its_length_and_pitch(void **state) {
    for (int i = 0; i < COUNT_OF(TONES); i++) {
        write_tone(*state, i, "effect");
        Diagnostics diagnostics = {0};
        Clip clip = clip_read("effect", RATE, &diagnostics);
        assert_in_range(clip.count, RATE * 49 / 100, RATE * 58 / 100);
        int rises = 0;
        for (int at = RATE / 5; at < 2 * RATE / 5; at++)
            rises += clip.samples[at - 1] < 0 && clip.samples[at] >= 0;
        assert_in_range(rises, TONES[i].hertz / 5 - 1, TONES[i].hertz / 5 + 1);
        free(clip.samples);
    }
}

static void expect_refusal(const char *path, const char *words) {
    Diagnostics diagnostics = {0};
    assert_null(clip_read(path, RATE, &diagnostics).samples);
    const char *message = diagnostics_first_error(&diagnostics);
    if (!message || !strstr(message, words)) fail_msg("%s: %s", path, message);
    diagnostics_free(&diagnostics);
}

static void a_file_that_cannot_be_played_says_why(void **state) {
    sandbox_write("empty.wav", "");
    expect_refusal("empty.wav", "empty");
    expect_refusal("wall.xpm", "not a WAV, MP3 or Ogg");
    expect_refusal("absent.wav", "does not exist");
    sandbox_write("tag.mp3", "ID3 and nothing more");
    expect_refusal("tag.mp3", "damaged");

    Tone ogg = read_tone(*state, 1);
    sandbox_write_bytes("cut.ogg", ogg.bytes, 150);
    expect_refusal("cut.ogg", "damaged");
    memcpy(ogg.bytes + 28, "OpusHead", 8);
    sandbox_write_bytes("opus.ogg", ogg.bytes, ogg.size);
    expect_refusal("opus.ogg", "not Vorbis");

    // At 100 samples a second, its 4,000 last 40 seconds.
    Tone wav = read_tone(*state, 2);
    memcpy(wav.bytes + 24, "\x64\0\0\0", 4);
    sandbox_write_bytes("long.wav", wav.bytes, wav.size);
    expect_refusal("long.wav", "longer than 20 seconds");
}

static void a_damaged_file_plays_or_is_refused(void **state) {
    Random random = {1};
    for (int round = 0; round < 400; round++) {
        Tone tone = read_tone(*state, round % COUNT_OF(TONES));
        size_t reach = round % 3 ? tone.size : 64;
        for (int i = 0; i < 3; i++) tone.bytes[random_next(&random) % reach] = (char)random_next(&random);
        sandbox_write_bytes("damaged", tone.bytes, round % 5 ? tone.size : random_next(&random) % tone.size);
        Diagnostics diagnostics = {0};
        Clip clip = clip_read("damaged", RATE, &diagnostics);
        assert_int_not_equal(clip.count > 0, diagnostics.refused);
        free(clip.samples);
        diagnostics_free(&diagnostics);
    }
}

// Room for so many comments overflows 32 bits.
static void an_ogg_file_with_a_crafted_header_does_no_harm(void **state) {
    Tone ogg = read_tone(*state, 1);
    char *vendor = (char *)memmem(ogg.bytes, ogg.size, "\3vorbis", 7) + 7;
    memcpy(vendor, (char[16]){[4] = 1, [7] = 0x20}, 16); // no vendor, and 2^29 + 1 comments
    sandbox_write_bytes("crafted.ogg", ogg.bytes, ogg.size);
    Clip clip = clip_read("crafted.ogg", RATE, &(Diagnostics){0});
    assert_true(clip.count > 0);
    free(clip.samples);
}

// Decoding it must not ask for that much, which the page could never give back.
static void a_wav_that_claims_gigabytes_plays_what_it_has(void **state) {
    Tone wav = read_tone(*state, 2);
    memset((char *)memmem(wav.bytes, wav.size, "data", 4) + 4, 0xff, 4);
    sandbox_write_bytes("piped.wav", wav.bytes, wav.size);
    Clip clip = clip_read("piped.wav", RATE, &(Diagnostics){0});
    assert_in_range(clip.count, RATE * 49 / 100, RATE * 51 / 100);
    free(clip.samples);
}

// So an allocation of that size fails the test.
const char *__asan_default_options(void) { // NOLINT(bugprone-reserved-identifier)
    return "max_allocation_size_mb=256";
}

static void a_map_is_warned_of_a_file_that_is_no_sound(void **state) {
    sandbox_write("lfs.mp3", "version https://git-lfs.github.com/spec/v1\n");
    write_tone(*state, 0, "fine.wav");
    const LoadedMap *loaded = sandbox_load(*state, SIX_KEYS "MUSIC lfs.mp3\n" SMALL_ROOM);
    assert_int_equal(expect_diagnostic(&loaded->diagnostics, "broken-sound", "git lfs pull")->line, 7);
    loaded =
        sandbox_load(*state, SIX_KEYS "MUSIC fine.wav\nDEF d door sound=wall.xpm\n11111\n1Nd01\n11111\n");
    assert_int_equal(expect_diagnostic(&loaded->diagnostics, "broken-sound", "a built-in sound plays")->line,
                     8);
    assert_true(loaded->playable);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(each_type_plays_and_loops_whatever_its_name),
        SANDBOX_TEST(a_map_that_is_left_at_once_is_never_heard),
        SANDBOX_TEST(an_effect_keeps_its_length_and_pitch),
        SANDBOX_TEST(a_file_that_cannot_be_played_says_why),
        SANDBOX_TEST(a_damaged_file_plays_or_is_refused),
        SANDBOX_TEST(an_ogg_file_with_a_crafted_header_does_no_harm),
        SANDBOX_TEST(a_wav_that_claims_gigabytes_plays_what_it_has),
        SANDBOX_TEST(a_map_is_warned_of_a_file_that_is_no_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

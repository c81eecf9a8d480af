// What the title sequence shows, and for how long.
#include "hud/intro.h"
#include "hud/story.h"
#include "raster/glyphs.h"
#include "unit/support/render_fixture.h"

#include <string.h>

#define RED RGB(255, 0, 0)
#define BLUE RGB(0, 0, 255)
#define BLACK RGB(0, 0, 0)
#define BACKDROP RGB(8, 10, 20)

static void draw_at(RenderFixture *fixture, float seconds, int width, int height) {
    assert_true(frame_resize(&fixture->frame, width, height));
    intro_draw(fixture->renderer, intro_of(fixture->world->map), seconds, true, NULL, &fixture->frame);
}

static void a_picture_alone_is_whole_and_undimmed(void **state) {
    RenderFixture *fixture = *state;
    fixture_picture("title.xpm", 2, 2, (Color[]){RED, BLUE, BLUE, RED});
    fixture_load(fixture, SIX_KEYS "INTRO title.xpm\n" SMALL_ROOM);
    assert_float_equal(intro_length(intro_of(fixture->world->map)), INTRO_STILL_SECONDS, 1e-4f);
    draw_at(fixture, 0, 160, 80);
    assert_int_equal(fixture_count(fixture, RED), 2 * 40 * 40);
    assert_int_equal(fixture_count(fixture, BLUE), 2 * 40 * 40);
    assert_int_equal(fixture_pixel(fixture, 39, 0), BLACK);
    assert_int_equal(fixture_pixel(fixture, 40, 0), RED);
    draw_at(fixture, 2, 80, 160);
    assert_int_equal(fixture_count(fixture, RED), 2 * 40 * 40);
    assert_int_equal(fixture_count(fixture, BLACK), 80 * 80);
}

static void frames_play_once_and_the_last_one_stays(void **state) {
    RenderFixture *fixture = *state;
    sandbox_write("intro/notes.txt", "");
    fixture_plain_picture("intro/9.xpm", RED);
    fixture_plain_picture("intro/10.xpm", BLUE);
    fixture_load(fixture, SIX_KEYS "INTRO intro/ fps=2\n" SMALL_ROOM);
    assert_float_equal(intro_length(intro_of(fixture->world->map)), 0.5f + INTRO_STILL_SECONDS, 1e-4f);
    for (int tenths = 0; tenths < 35; tenths++) {
        draw_at(fixture, (float)tenths / 10, 16, 16);
        assert_int_equal(fixture_pixel(fixture, 8, 8), tenths < 5 ? RED : BLUE);
    }
}

static void a_missing_picture_or_an_empty_story_is_no_intro(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture, SIX_KEYS "INTRO absent.xpm\nSTORY | |\n" SMALL_ROOM);
    assert_float_equal(intro_length(intro_of(fixture->world->map)), 0, 0);
}

static void empty_cards_are_left_out_and_a_long_one_stays_longer(void **state) {
    (void)state;
    char story[256];
    snprintf(story, sizeof story, " | one || %0200d | ", 0);
    Card first = story_card_at(story, 0), second = story_card_at(story, first.end);
    assert_true(span_is(first.text, "one") && !first.is_title);
    assert_float_equal(first.end, STORY_CARD_SECONDS, 0);
    assert_int_equal(second.text.length, 200);
    assert_float_equal(second.end - second.start, 10, 1e-4f);
    assert_int_equal(story_card_at(story, second.end).index, 2);
    assert_true(story_card_at("Title", 0).is_title);
}

// Only the last word differs, so the pictures differ only if it shows.
static void the_longest_card_shows_to_its_last_word(void **state) {
    RenderFixture *fixture = *state;
    int plain[2];
    for (int i = 0; i < 2; i++) {
        char text[4096] = SIX_KEYS "STORY ";
        size_t length = strlen(text);
        for (int word = 0; word < 160; word++) length += (size_t)sprintf(text + length, "été à ");
        sprintf(text + length, "%s\n" SMALL_ROOM, i ? "MMMMMM" : ".");
        fixture_load(fixture, text);
        draw_at(fixture, 1, 400, 300);
        plain[i] = fixture_count(fixture, BACKDROP);
        for (int x = 0; x < 400; x++) assert_int_equal(fixture_pixel(fixture, x, 0), BACKDROP);
    }
    assert_true(plain[1] < plain[0] - 50);
}

static void expect_same_glyphs(const char *text, const char *like) {
    while (*text && *like) assert_string_equal(glyph_next(&text).strokes, glyph_next(&like).strokes);
    assert_true(!*text && !*like);
}

static void letters_lose_only_their_accents(void **state) {
    (void)state;
    expect_same_glyphs("«Ça» ¡Łódź şğı ž…日", "\"Ca\" !Lodz sgi z.?");
    expect_same_glyphs("Nguyễn Ștefan Zoe\u0301", "Nguyen Stefan Zoe");
    expect_same_glyphs("Έλενα ώ Ёё Її", "Eλεvα ω Ee Ii");
}

static void no_two_letters_of_an_alphabet_look_the_same(void **state) {
    (void)state;
    static const char *const ALPHABETS[] = {"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЂЄЅІЈЉЊЋЏ",
                                            "абвгдежзийклмнопрстуфхцчшщъыьэюяђєѕіјљњћџ",
                                            "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "αβγδεζηθικλμνξοπρςστυφχψω"};
    for (int i = 0; i < COUNT_OF(ALPHABETS); i++)
        for (const char *at = ALPHABETS[i]; *at;) {
            Glyph glyph = glyph_next(&at);
            assert_true(i % 2 ? glyph.kind >= GLYPH_SMALL : glyph.kind == GLYPH_CAPITAL);
            for (const char *other = at; *other;)
                assert_string_not_equal(glyph.strokes, glyph_next(&other).strokes);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RENDER_TEST(a_picture_alone_is_whole_and_undimmed),
        RENDER_TEST(frames_play_once_and_the_last_one_stays),
        RENDER_TEST(a_missing_picture_or_an_empty_story_is_no_intro),
        cmocka_unit_test(empty_cards_are_left_out_and_a_long_one_stays_longer),
        RENDER_TEST(the_longest_card_shows_to_its_last_word),
        cmocka_unit_test(letters_lose_only_their_accents),
        cmocka_unit_test(no_two_letters_of_an_alphabet_look_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

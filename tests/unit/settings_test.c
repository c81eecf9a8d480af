// Settings, key bindings and the field of view.
#include "app/settings.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>

static const char *apply(Settings *settings, const char *line) {
    return settings_apply(settings, span_of(line));
}

static Action action_of(const Settings *settings, const char *key) {
    return bindings_find(&settings->bindings, span_of(key)).action;
}

static char *printed(const Settings *settings) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    settings_print(settings, out);
    fclose(out);
    return text;
}

static void assert_same(const Settings *a, const Settings *b) {
    char *first = printed(a), *second = printed(b);
    assert_string_equal(first, second);
    free(first);
    free(second);
}

static void numbers_are_clamped(void **state) {
    (void)state;
    Settings settings = settings_default();
    assert_null(apply(&settings, "  FOV=400 "));
    assert_null(apply(&settings, "resolution = 0.01"));
    assert_float_equal(settings.fov, 110, 0);
    assert_float_equal(settings.resolution, 0.25f, 0);
    assert_null(apply(&settings, "resolution = 0"));
    assert_float_equal(settings.resolution, 0, 0);
}

static void a_wrong_line_changes_nothing(void **state) {
    (void)state;
    Settings settings = settings_default(), defaults = settings_default();
    const char *lines[] = {
        "fov",          "fov =",     "fov = nan",          "fov = 9o",  "muted = 2",
        "colour = red", "fire = F5", "fire = ControlLeft", "use = Tab", "use = KeyW KeyA KeyS"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) assert_non_null(apply(&settings, lines[i]));
    assert_null(apply(&settings, "# fov = 90"));
    assert_same(&settings, &defaults);
}

static void what_is_printed_reads_back(void **state) {
    (void)state;
    Settings changed = settings_default(), read = settings_default();
    const char *lines[] = {"fov = 91.5", "invert = true", "forward = KeyS KeyI", "map ="};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) assert_null(apply(&changed, lines[i]));
    char *text = printed(&changed), *rest = text;
    for (char *line; (line = strsep(&rest, "\n"));) {
        assert_false(settings_are_newer(span_of(line)));
        assert_null(apply(&read, line));
    }
    free(text);
    assert_same(&read, &changed);
    assert_true(read.invert);
    assert_true(settings_are_newer(span_of("version = 2")));
}

static void a_key_has_one_action(void **state) {
    (void)state;
    Settings settings = settings_default();
    assert_null(apply(&settings, "fire = Space Space"));
    assert_int_equal(action_of(&settings, "Space"), ACTION_FIRE);
    assert_int_equal(action_of(&settings, "KeyF"), ACTION_COUNT);
    assert_int_equal(action_of(&settings, ""), ACTION_COUNT);
    // The prompt shows an action's first key, so the one that is left moves up.
    assert_string_equal(settings.bindings.keys[ACTION_USE][0], "KeyE");
}

static void the_view_suits_any_shape_of_window(void **state) {
    (void)state;
    Settings settings = settings_default();
    assert_float_equal(settings_fov(&settings, 16.0f / 9), settings.fov, 0.01f);
    assert_in_range(settings_fov(&settings, 21.0f / 9), 90, 96);
    assert_in_range(settings_fov(&settings, 9.0f / 19.5f), 48, 54);
    assert_in_range(settings_fov(&settings, 8000), 100, 120);
    assert_true(settings_fov(&settings, 1.0f / 8000) > 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_clamped),
        cmocka_unit_test(a_wrong_line_changes_nothing),
        cmocka_unit_test(what_is_printed_reads_back),
        cmocka_unit_test(a_key_has_one_action),
        cmocka_unit_test(the_view_suits_any_shape_of_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

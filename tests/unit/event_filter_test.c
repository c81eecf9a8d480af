// Which of the predicted and the confirmed events are shown.
#include "app/event_filter.h"
#include "unit/support/sandbox.h"

static const Event SHOT = {.kind = EVENT_SHOT, .player = 1};
static const Event DOWN = {.kind = EVENT_PLAYER_DOWN, .player = 1};

static EventFilter filter;
static World world;

static int set_up(void **state) {
    (void)state;
    filter = (EventFilter){0};
    return 0;
}

static void fill(Ticks tick, Event event, int count) {
    world.tick = tick;
    for (world.event_count = 0; world.event_count < count; world.event_count++)
        world.events[world.event_count] = event;
}

static void confirm(Ticks tick, Event event, int count) {
    fill(tick, event, count);
    event_filter_confirm(&filter, &world);
}

// Returns how many events are shown.
static int predict(Ticks tick, Event event, int count) {
    fill(tick, event, count);
    event_filter_apply(&filter, &world);
    return world.event_count;
}

static void a_prediction_shows_at_once_and_not_again(void **state) {
    (void)state;
    assert_int_equal(predict(10, SHOT, 1), 1);
    confirm(12, SHOT, 1);
    assert_int_equal(predict(20, SHOT, 0), 0);
    confirm(13, SHOT, 1);
    assert_int_equal(predict(21, SHOT, 0), 1);
}

static void a_false_prediction_hides_nothing_later(void **state) {
    (void)state;
    predict(10, SHOT, 1);
    confirm(11 + EVENT_MATCH_TICKS, SHOT, 1);
    assert_int_equal(predict(40, SHOT, 0), 1);
    assert_int_equal(filter.predicted_count, 0);
}

static void a_fall_waits_until_it_is_confirmed(void **state) {
    (void)state;
    assert_int_equal(predict(10, DOWN, 1), 0);
    confirm(10, DOWN, 1);
    assert_int_equal(predict(20, DOWN, 0), 1);
    assert_int_equal(world.events[0].kind, EVENT_PLAYER_DOWN);
}

static void the_host_shows_each_event_in_its_own_tick(void **state) {
    (void)state;
    for (Ticks tick = 1; tick < 100; tick++) {
        Event event = tick % 2 ? SHOT : DOWN;
        confirm(tick, event, EVENT_LIMIT);
        assert_int_equal(predict(tick, event, EVENT_LIMIT), EVENT_LIMIT);
        assert_int_equal(filter.predicted_count + filter.confirmed_count, 0);
    }
}

static void what_a_full_tick_has_no_room_for_comes_next(void **state) {
    (void)state;
    confirm(5, DOWN, 1);
    assert_int_equal(predict(10, SHOT, EVENT_LIMIT), EVENT_LIMIT);
    assert_int_equal(predict(11, SHOT, 0), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_prediction_shows_at_once_and_not_again, set_up),
        cmocka_unit_test_setup(a_false_prediction_hides_nothing_later, set_up),
        cmocka_unit_test_setup(a_fall_waits_until_it_is_confirmed, set_up),
        cmocka_unit_test_setup(the_host_shows_each_event_in_its_own_tick, set_up),
        cmocka_unit_test_setup(what_a_full_tick_has_no_room_for_comes_next, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

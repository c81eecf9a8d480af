#include "tester/picture/driver.h"

#include "base/numbers.h"
#include "tester/output.h"
#include "tester/picture/faults.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define REPEAT_SECONDS 0.03
#define TITLE_SECONDS 0.8 // before each key that may leave a title screen
#define SETTLE_SECONDS 1.5

enum { POLL_MILLISECONDS = 4, GARBLED_LOOKS = 10, KEPT_WIDTH = 640 };

static const char GARBLED[] = "the walls do not show their textures whole";
static const char CRASH_CAUSE[] =
    "The map is valid. An index runs past an array, the map or a texture; valgrind names the line.";
static const Key TITLE_KEYS[] = {KEY_ENTER, KEY_SPACE, KEY_ENTER};

static bool give_up(Driver *driver, const char *obstacle) {
    driver->obstacle = obstacle;
    return false;
}

// Each job has files of its own, since jobs run side by side.
static bool write_textures(Driver *driver) {
    Arena *arena = &driver->job->arena;
    int side = driver->program->texture_side;
    Image card = {.width = side, .height = side, .pixels = ARENA_NEW(arena, Color, side * side)};
    for (Compass way = NORTH; card.pixels && way < COMPASS_POINTS; way++) {
        test_card_draw(way, &card);
        const char *name = arena_printf(arena, "%s-%s", driver->job->name, COMPASS_WORDS[way]);
        driver->textures[way] = name ? program_write_texture(driver->program, name, &card, arena) : NULL;
        if (!driver->textures[way]) return false;
    }
    return card.pixels != NULL;
}

static bool write_map(Driver *driver, Room room) {
    if (!driver->textures[WEST] && !write_textures(driver)) return false;
    Arena *arena = &driver->job->arena;
    const char *text = room_text(room, driver->textures, arena);
    const char *name = arena_printf(arena, "maps/%s-%s%s.cub", driver->job->name, COMPASS_WORDS[room.facing],
                                    room.kind == ROOM_CLOSE ? "-close" : "");
    driver->map = text && name ? work_folder_write(&driver->program->work, name, span_of(text), arena) : NULL;
    return driver->map != NULL;
}

bool driver_wait(Driver *driver, double seconds) {
    double end = child_seconds(&driver->child) + seconds;
    do {
        if (child_wait(&driver->child, POLL_MILLISECONDS)) continue;
        driver->child.output_length = output_strip_escapes(driver->child.output);
        return give_up(driver, "the program ended");
    } while (child_seconds(&driver->child) < end);
    return true;
}

// A program may replace its first window.
bool driver_look(Driver *driver) {
    Display *display = driver->program->display;
    driver->survey.shape = SHAPE_NONE;
    WindowId window = window_find(display, driver->child.pid);
    if (!window) return false;
    if (window != driver->window) window_keep_pixels(display, window);
    driver->window = window;
    if (window_capture(display, window, &driver->picture)) survey_picture(&driver->picture, &driver->survey);
    return driver->survey.shape != SHAPE_NONE;
}

bool driver_settle(Driver *driver, double seconds) {
    for (double end = child_seconds(&driver->child) + SETTLE_SECONDS; child_seconds(&driver->child) < end;) {
        Survey before = driver->survey;
        if (!driver_wait(driver, seconds)) return false;
        if (driver_look(driver) && surveys_agree(&before, &driver->survey)) return true;
    }
    return give_up(driver, driver->survey.shape == SHAPE_NONE
                               ? GARBLED
                               : "the view does not stand still, which the mouse may cause");
}

void driver_press(Driver *driver, Key key, double seconds) {
    Display *display = driver->program->display;
    double end = child_seconds(&driver->child) + seconds, left = seconds;
    do {
        window_send_key(display, driver->window, key, true);
        bool runs = left <= 0 || driver_wait(driver, fmin(left, REPEAT_SECONDS));
        left = runs ? end - child_seconds(&driver->child) : 0;
        window_send_key(display, driver->window, key, false);
    } while (left > 0);
}

static bool await_window(Driver *driver) {
    while (!window_find(driver->program->display, driver->child.pid)) {
        if (!driver_wait(driver, LOOK_SECONDS / 4)) return false;
        if (child_seconds(&driver->child) > driver->program->patience)
            return give_up(driver, "no window opened");
    }
    return true;
}

static bool await_test_card(Driver *driver) {
    const Program *program = driver->program;
    double next_key = child_seconds(&driver->child) + program->start_seconds + TITLE_SECONDS;
    int keys = program->hides_map ? COUNT_OF(TITLE_KEYS) : 0; // they were tried before
    for (int garbled = 0; driver_wait(driver, LOOK_SECONDS);) {
        if (driver_look(driver)) {
            driver->sighting = SIGHTING_CARD;
            return true;
        }
        if (shows_map_colors(&driver->picture)) {
            driver->sighting = SIGHTING_GARBLED;
            if (++garbled == GARBLED_LOOKS) return give_up(driver, GARBLED);
        }
        if (child_seconds(&driver->child) < next_key) continue;
        if (keys == COUNT_OF(TITLE_KEYS))
            return give_up(driver, "the window does not show the map's textures, and may be at a menu");
        driver_press(driver, TITLE_KEYS[keys++], 2 * REPEAT_SECONDS);
        next_key += TITLE_SECONDS;
    }
    return false;
}

static int start_program(Driver *driver, Room room) {
    const Program *program = driver->program;
    if (!write_map(driver, room)) return errno;
    const char *command[] = {program->path, program_spell_map(program, driver->map, &driver->job->arena),
                             NULL};
    return command[1] ? program_start_command(program, command, &driver->child) : errno;
}

bool driver_start(Driver *driver, Room room) {
    driver_stop(driver);
    driver->child.state = CHILD_RUNNING;
    driver->survey.shape = SHAPE_NONE;
    driver->sighting = SIGHTING_NOTHING;
    driver->obstacle = NULL;
    int error = start_program(driver, room);
    if (error)
        return give_up(driver,
                       arena_printf(&driver->job->arena, "it could not be started: %s", strerror(error)));
    driver->started = true;
    return await_window(driver) && await_test_card(driver) && driver_settle(driver, LOOK_SECONDS);
}

bool driver_start_facing_step(Driver *driver, Room room) {
    if (driver_start(driver, room) && faces_step(&driver->survey)) return true;
    if (driver->sighting == SIGHTING_NOTHING || driver_has_crashed(driver)) return false;
    return driver_start(driver, room) && driver_settle(driver, STILL_SECONDS) && faces_step(&driver->survey);
}

void driver_stop(Driver *driver) {
    if (driver->started) child_stop(&driver->child);
    driver->started = false;
    driver->window = 0;
    free(driver->picture.pixels);
    driver->picture = (Image){0};
}

Image driver_keep_picture(const Driver *driver) {
    const Image *picture = &driver->picture;
    if (!picture->pixels) return (Image){0};
    int stride = (picture->width + KEPT_WIDTH - 1) / KEPT_WIDTH;
    Image kept = {.width = picture->width / stride, .height = picture->height / stride};
    kept.pixels = ARENA_NEW(&driver->job->arena, Color, kept.width * kept.height);
    if (!kept.pixels) return (Image){0};
    for (int y = 0; y < kept.height; y++)
        for (int x = 0; x < kept.width; x++)
            kept.pixels[y * kept.width + x] = picture->pixels[(y * picture->width + x) * stride];
    return kept;
}

bool driver_has_crashed(const Driver *driver) {
    const Child *child = &driver->child;
    return child->state == CHILD_SIGNALLED ||
           (child->state == CHILD_EXITED && output_sanitizer_fault(child->output).length > 0);
}

Result driver_complete(Driver *driver, Result result) {
    result.file = driver->map;
    if (result.verdict != VERDICT_PASS) result.theirs = driver_keep_picture(driver);
    if (!driver_has_crashed(driver)) return result;
    result.verdict = VERDICT_FAIL;
    job_describe_child(driver->job, &driver->child, &result);
    Span fault = output_sanitizer_fault(driver->child.output);
    if (fault.length > 0)
        result.detail = arena_printf(&driver->job->arena, "crashes: %.*s", fault.length, fault.at);
    result.got = "crash";
    result.command = program_map_command(driver->program, driver->map, &driver->job->arena);
    if (!result.cause) result.cause = CRASH_CAUSE;
    return result;
}

// Escape and the close button must each end the program cleanly.

#include "tester/picture/driver.h"
#include "tester/picture/jobs.h"

#define END_SECONDS 2.0
#define MENU_SECONDS 0.4

typedef struct {
    const char *name, *rule, *ignored, *cause;
    bool (*ask)(Driver *driver); // true if that brought up a menu
} Ending;

static bool shows_menu(Driver *driver) {
    Survey before = driver->survey;
    driver_look(driver);
    return !surveys_agree(&before, &driver->survey) &&
           window_find(driver->program->display, driver->child.pid);
}

// A tap would open a menu. A program that polls the key once a frame may need it held.
static bool press_escape(Driver *driver) {
    driver_press(driver, KEY_ESCAPE, 0);
    if (!driver_wait(driver, MENU_SECONDS)) return false;
    if (shows_menu(driver)) return true;
    driver_press(driver, KEY_ESCAPE, END_SECONDS / 2);
    return false;
}

static bool click_close(Driver *driver) {
    window_request_close(driver->program->display, driver->window);
    return false;
}

static const Ending ESCAPE = {
    "key-escape", "Escape ends the program cleanly", "Escape does not end it",
    "The key is not hooked, or is compared with another system's key code: on X11 it is XK_Escape, 65307.",
    press_escape};
static const Ending CLOSE = {
    "close-button", "The window's close button ends the program cleanly", "the close button does not end it",
    "MiniLibX reports the button only to a hook on DestroyNotify, event 17.", click_close};

static const char CRASH_CAUSE[] = "Something is freed twice, or used after the display was destroyed. A "
                                  "close hook gets only the one pointer, and no key code before it.";

// It asks the X server between its waits, to be held up just as the program is.
static bool has_ended(Driver *driver) {
    int waits = (int)((END_SECONDS + driver->program->start_seconds) / LOOK_SECONDS);
    while (driver_wait(driver, LOOK_SECONDS)) {
        if (waits-- == 0) return false;
        window_find(driver->program->display, driver->child.pid);
    }
    return true;
}

// Any exit status is taken, since the subject names none.
static Result judge_ending(Driver *driver, const Ending *ending) {
    Result result = {.name = ending->name, .rule = ending->rule, .expected = "ends", .got = "unknown"};
    driver_start(driver, (Room){ROOM_STEP, NORTH});
    bool plays = driver->sighting != SIGHTING_NOTHING;
    result.verdict = VERDICT_UNJUDGED;
    result.detail = driver->obstacle;
    if (!driver->window || driver->child.state != CHILD_RUNNING) return result;

    bool has_menu = ending->ask(driver);
    if (has_ended(driver)) {
        result.verdict = VERDICT_PASS;
        result.got = "ends";
        result.detail = NULL;
        if (driver_has_crashed(driver)) result.cause = CRASH_CAUSE;
    } else if (has_menu) {
        result.verdict = VERDICT_DISPUTED;
        result.detail = "Escape changes the picture, perhaps to a menu, and does not end the program";
    } else if (plays) {
        result.verdict = VERDICT_FAIL;
        result.got = "stays";
        result.detail = ending->ignored;
        result.cause = ending->cause;
    }
    return result;
}

static void run(Job *job, const Program *program, const Ending *ending) {
    Driver driver = {.job = job, .program = program};
    Result result = driver_complete(&driver, judge_ending(&driver, ending));
    if (result.verdict == VERDICT_FAIL) result.theirs = (Image){0};
    job_report(job, result);
    driver_stop(&driver);
}

void run_escape_job(Job *job, const Program *program) {
    run(job, program, &ESCAPE);
}

void run_close_job(Job *job, const Program *program) {
    run(job, program, &CLOSE);
}

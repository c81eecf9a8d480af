// Presses W, A, S, D and the arrows, facing two ways, and sees how the view moves.

#include "base/numbers.h"
#include "tester/picture/driver.h"
#include "tester/picture/faults.h"
#include "tester/picture/jobs.h"
#include "tester/picture/motion.h"

#define FIRST_HOLD_SECONDS 0.004
#define LONGEST_HOLD_SECONDS 0.3
#define KEY_SECONDS 1.5   // of holding, before a key is taken to do nothing
#define CREEP_SECONDS 5.0 // of holding a key that moves the view a little with each slow frame
#define DRIFT_LIMIT 1.25f // of the wall's height from that at the start

static const char NO_STEP[] = "the end of the wall ahead could not be measured";

typedef struct {
    Key key;
    Motion motion;
    const char *name, *label, *rule;
} Control;

// Each pair first moves the way that keeps the step in view.
static const Control CONTROLS[] = {
    {KEY_S, MOTION_BACK, "key-s", "S", "S moves back"},
    {KEY_W, MOTION_FORWARD, "key-w", "W", "W moves forward"},
    {KEY_D, MOTION_RIGHT, "key-d", "D", "D moves to the right"},
    {KEY_A, MOTION_LEFT, "key-a", "A", "A moves to the left"},
    {KEY_RIGHT, MOTION_TURN_RIGHT, "key-right", "the right arrow", "The right arrow turns right"},
    {KEY_LEFT, MOTION_TURN_LEFT, "key-left", "the left arrow", "The left arrow turns left"},
};

static const struct {
    const char *word, *phrase;
} MOTIONS[] = {
    [MOTION_FORWARD] = {"forward", "moves forward"},
    [MOTION_BACK] = {"back", "moves back"},
    [MOTION_LEFT] = {"left", "moves to the left"},
    [MOTION_RIGHT] = {"right", "moves to the right"},
    [MOTION_TURN_LEFT] = {"turn-left", "turns left"},
    [MOTION_TURN_RIGHT] = {"turn-right", "turns right"},
    [MOTION_NONE] = {"nothing", "does nothing"},
    [MOTION_SLIGHT] = {"unknown", "moves the view too little to tell how"},
    [MOTION_LOST] = {"unknown", "moves the view too far to tell how"},
};

typedef struct {
    Driver driver;
    Room room;
    float start_height; // of the wall
    Result results[COUNT_OF(CONTROLS)];
    Motion motions[COUNT_OF(CONTROLS)];
    double pause;                         // after a press, for its frame to come
    double holds[COUNT_OF(CONTROLS) / 2]; // to begin with, for each pair of keys
} Walk;

static bool restart(Walk *walk) {
    Driver *driver = &walk->driver;
    bool ready = driver_start_facing_step(driver, walk->room) && can_measure_motion(&driver->survey);
    walk->start_height = driver->survey.wall_height;
    if (!ready && !driver->obstacle) driver->obstacle = NO_STEP;
    return ready;
}

static bool can_go_on(const Walk *walk) {
    const Survey *survey = &walk->driver.survey;
    float drift = survey->wall_height / walk->start_height;
    return !walk->driver.obstacle && faces_step(survey) && can_measure_motion(survey) &&
           drift < DRIFT_LIMIT && drift > 1 / DRIFT_LIMIT;
}

// Speeds differ a hundredfold, and often go by the frame rate, so it holds the key ever longer.
// It leaves in `hold` half of what was enough.
static Motion press_until_moved(Driver *driver, Key key, double *hold, double pause) {
    Survey before = driver->survey;
    Motion motion = MOTION_NONE;
    for (double held = 0;
         motion == MOTION_NONE ? held < KEY_SECONDS : motion == MOTION_SLIGHT && held < CREEP_SECONDS;) {
        driver_press(driver, key, *hold);
        if (!driver_wait(driver, pause)) return MOTION_LOST;
        driver_look(driver);
        motion = motion_between(&before, &driver->survey);
        if (motion != MOTION_NONE && motion != MOTION_SLIGHT) { // a frame may have been half drawn
            if (!driver_settle(driver, LOOK_SECONDS)) return MOTION_LOST;
            motion = motion_between(&before, &driver->survey);
        }
        held += *hold;
        *hold = fmin(fmax(*hold * 2, FIRST_HOLD_SECONDS), LONGEST_HOLD_SECONDS);
    }
    *hold = motion < MOTION_NONE ? *hold / 4 : 0;
    return motion;
}

// An earlier key may still have been at work, so only a fresh start that stands still can show a fault.
static Motion try_control(Walk *walk, const Control *control) {
    Driver *driver = &walk->driver;
    if (!can_go_on(walk) && !restart(walk)) return MOTION_LOST;
    double *hold = &walk->holds[(control - CONTROLS) / 2];
    Motion first = press_until_moved(driver, control->key, hold, walk->pause);
    if (first == control->motion || first == MOTION_SLIGHT || driver_has_crashed(driver)) return first;
    if (!restart(walk) || !driver_settle(driver, STILL_SECONDS) || !can_go_on(walk)) return MOTION_LOST;
    // Presses pile up behind slow frames.
    if (first == MOTION_LOST) walk->pause = STILL_SECONDS;
    *hold = 0;
    Motion second = press_until_moved(driver, control->key, hold, fmax(walk->pause, LOOK_SECONDS));
    walk->pause = fmin(walk->pause, 2 * LOOK_SECONDS);
    return second == control->motion || second == first || second > MOTION_NONE ? second : MOTION_LOST;
}

static const char *usual_cause(const Control *control, Motion motion) {
    bool turns = control->motion >= MOTION_TURN_LEFT;
    if (motion == MOTION_NONE)
        return "The key is not hooked, or is compared with another system's or another keyboard's key code.";
    if (turns != (motion >= MOTION_TURN_LEFT))
        return "The subject has W, A, S and D move, and the arrows turn.";
    if (turns) return "Since y grows downwards, the usual rotation by a positive angle turns right.";
    return "Forward is the direction (x, y), whichever way the player faces. Since y grows downwards, its "
           "right is (-y, x).";
}

static Result judge_control(Walk *walk, const Control *control, Motion motion) {
    Driver *driver = &walk->driver;
    Result result = {.name = control->name,
                     .rule = control->rule,
                     .expected = MOTIONS[control->motion].word,
                     .got = MOTIONS[motion].word};
    if (motion != control->motion) {
        result.verdict = motion <= MOTION_NONE ? VERDICT_FAIL : VERDICT_UNJUDGED;
        result.cause = motion <= MOTION_NONE ? usual_cause(control, motion) : NULL;
        result.detail = driver->obstacle ? driver->obstacle
                                         : arena_printf(&driver->job->arena, "facing %s, %s %s",
                                                        COMPASS_WORDS[walk->room.facing], control->label,
                                                        MOTIONS[motion].phrase);
    }
    return driver_complete(driver, result);
}

// False if this start cannot be used. A failure stands, and so does a pass unless it fails facing another
// way.
static bool try_controls(Walk *walk, Compass facing) {
    walk->room = (Room){ROOM_STEP, facing};
    if (!restart(walk)) return false;
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        Result *kept = &walk->results[i];
        if (kept->verdict == VERDICT_FAIL) continue;
        Motion motion = try_control(walk, &CONTROLS[i]);
        Result result = judge_control(walk, &CONTROLS[i], motion);
        if (kept->name && result.verdict == VERDICT_UNJUDGED) continue;
        *kept = result;
        walk->motions[i] = motion;
    }
    return true;
}

static bool has_moved(const Walk *walk) {
    for (int i = 0; i < COUNT_OF(CONTROLS); i++)
        if (walk->results[i].name && walk->motions[i] != MOTION_NONE) return true;
    return false;
}

void run_move_job(Job *job, const Program *program) {
    Walk *walk = ARENA_NEW(&job->arena, Walk, 1);
    if (!walk) return;
    Driver *driver = &walk->driver;
    *driver = (Driver){.job = job, .program = program};
    walk->pause = LOOK_SECONDS / 2;
    // One start on each axis, or its opposite if that one is wrong.
    for (Compass way = NORTH; way <= EAST; way++) {
        if (try_controls(walk, way)) continue;
        if (driver->obstacle != NO_STEP) break;
        try_controls(walk, way ^ 2);
    }
    if (has_moved(walk)) {
        for (int i = 0; i < COUNT_OF(CONTROLS); i++) job_report(job, walk->results[i]);
    } else {
        const char *why = driver->obstacle
                              ? driver->obstacle
                              : "no key moves the view: the game is paused, or has the key codes of macOS";
        job_report(job, driver_complete(driver, (Result){.name = job->name,
                                                         .rule = "W, A, S and D move, and the arrows turn",
                                                         .verdict = VERDICT_UNJUDGED,
                                                         .expected = "right",
                                                         .got = "unknown",
                                                         .detail = why}));
    }
    driver_stop(driver);
}

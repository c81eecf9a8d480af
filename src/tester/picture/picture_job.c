// Starts the program facing each way and then close to a wall, and reports every check.

#include "base/numbers.h"
#include "tester/picture/driver.h"
#include "tester/picture/faults.h"
#include "tester/picture/jobs.h"
#include "tester/picture/reference.h"

#define USUAL_FOV 66.0f

enum { APPROACH_PRESSES = 12 };

typedef struct {
    Driver driver;
    Evidence evidence;
    struct {
        Room room;
        const char *map;
        Image theirs, ours;
    } shots[VIEW_COUNT];
} Examination;

static void keep_view(Examination *exam, int view, Room room) {
    exam->evidence.views[view] = exam->driver.survey;
    if (exam->driver.obstacle) exam->evidence.views[view].shape = SHAPE_NONE;
    exam->shots[view].room = room;
    exam->shots[view].map = exam->driver.map;
    exam->shots[view].theirs = driver_keep_picture(&exam->driver);
}

static void take_start(Examination *exam, Compass facing) {
    Room room = {ROOM_STEP, facing};
    driver_start_facing_step(&exam->driver, room);
    keep_view(exam, (int)facing, room);
}

// A player who starts at the top left of its cell is inside a wall to its north or west, and a whole cell
// from one to its south or east.
static void take_close_view(Examination *exam) {
    static const Compass CHOICES[] = {SOUTH, EAST, NORTH, WEST};
    Evidence *evidence = &exam->evidence;
    int choice = 0;
    while (choice < COUNT_OF(CHOICES) && !faces_step(&evidence->views[CHOICES[choice]])) choice++;
    if (choice == COUNT_OF(CHOICES)) return;
    Room room = {ROOM_CLOSE, evidence->close_facing = CHOICES[choice]};
    Driver *driver = &exam->driver;
    bool shows = driver_start(driver, room);
    for (int presses = 1; shows && presses <= APPROACH_PRESSES; presses++) {
        evidence->views[VIEW_CLOSE] = driver->survey;
        if (is_close_enough(evidence)) break;
        driver_press(driver, KEY_W, 0.005 * presses);
        shows = driver_settle(driver, LOOK_SECONDS);
    }
    keep_view(exam, VIEW_CLOSE, room);
}

static float measured_fov(const Evidence *evidence) {
    for (const Survey *survey = evidence->views; survey < evidence->views + COMPASS_POINTS; survey++)
        if (faces_step(survey) && survey->cell_width != 0)
            return atanf((float)survey->width / 2 / (NEAR_DISTANCE * fabsf(survey->cell_width))) * 360 / PI;
    return USUAL_FOV;
}

static void draw_references(Examination *exam) {
    for (int view = 0; view < VIEW_COUNT; view++) {
        const Image *theirs = &exam->shots[view].theirs;
        ReferenceView wish = {theirs->width, theirs->height, measured_fov(&exam->evidence),
                              reads_keys_as_faces(&exam->evidence)};
        if (theirs->pixels)
            exam->shots[view].ours = reference_draw(&exam->driver.program->work, exam->shots[view].room, wish,
                                                    &exam->driver.job->arena);
    }
}

// Of the checks that pass, one for each room shows its pictures.
static void report_checks(Examination *exam) {
    Job *job = exam->driver.job;
    draw_references(exam);
    for (Check check = 0; check < CHECK_COUNT; check++) {
        int view;
        Result result = judge_picture(check, &exam->evidence, &view, &job->arena);
        result.file = exam->shots[view].map;
        if (result.verdict != VERDICT_PASS || check == CHECK_START || check == CHECK_SQUEEZED) {
            result.theirs = exam->shots[view].theirs;
            result.ours = exam->shots[view].ours;
        }
        job_report(job, result);
    }
}

static void report_texture_size(Job *job, const Program *program) {
    int right = program->texture_side, wrong = program->garbled_side;
    job_report(job,
               (Result){"texture-size", "A texture may have any size", VERDICT_DISPUTED, "right", "wrong",
                        arena_printf(&job->arena, "%dx%d textures are drawn right, and %dx%d ones are not",
                                     right, right, wrong, wrong),
                        .cause = "A constant stands where the width and height of the loaded image belong."});
}

void run_picture_job(Job *job, const Program *program) {
    Examination *exam = ARENA_NEW(&job->arena, Examination, 1);
    if (!exam) return;
    Driver *driver = &exam->driver;
    *driver = (Driver){.job = job, .program = program};
    exam->evidence.pointer_is_still = display_is_private(program->display);
    take_start(exam, NORTH);
    bool shows = !driver->obstacle;
    for (Compass way = EAST; shows && !driver_has_crashed(driver) && way < COMPASS_POINTS; way++)
        take_start(exam, way);
    if (shows && !driver_has_crashed(driver)) take_close_view(exam);
    if (!shows || driver_has_crashed(driver))
        job_report(job, driver_complete(driver, (Result){.name = "picture",
                                                         .rule = "The window shows the map",
                                                         .verdict = VERDICT_UNJUDGED,
                                                         .expected = "right",
                                                         .got = "unknown",
                                                         .detail = driver->obstacle}));
    driver_stop(driver);
    if (shows) report_checks(exam);
    if (program->garbled_side) report_texture_size(job, program);
}

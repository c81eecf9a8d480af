#include "tester/picture/calibration.h"

#include "base/numbers.h"
#include "tester/picture/driver.h"
#include "tester/picture/faults.h"

#define EDGE_SLACK 0.2f // in cells

enum { LARGEST_SIDE = 1024 };

static const int SIDES[] = {64, 128, 256, 512, LARGEST_SIDE, 32, 100, 200, 500};

typedef struct {
    Sighting sighting;
    float cell_width;
    bool may_repeat; // the card, several times across a cell
} Attempt;

// A corner of a card that is larger than the program assumes looks like a wall up close, and no wall here is.
static Sighting sighting_of(const Driver *driver) {
    bool is_corner =
        driver->sighting == SIGHTING_CARD && driver->survey.wall_height > (float)driver->survey.height;
    return is_corner || driver_has_crashed(driver) ? SIGHTING_GARBLED : driver->sighting;
}

static Attempt try_side(Program *program, int side) {
    Job job = {.name = "calibration"};
    Driver driver = {.job = &job, .program = program};
    program->texture_side = side;
    driver_start(&driver, (Room){ROOM_STEP, NORTH});
    const Survey *survey = &driver.survey;
    float cell = fabsf(survey->cell_width), aside = fabsf(survey->edge - (float)survey->width / 2);
    Attempt attempt = {sighting_of(&driver), cell,
                       !driver.obstacle && faces_step(survey) && cell > 0 &&
                           aside > (EDGE_ASIDE + EDGE_SLACK) * cell};
    // A program that follows the mouse wants it there.
    if (driver.window) window_center_pointer(program->display, driver.window);
    driver_stop(&driver);
    arena_free(&job.arena);
    return attempt;
}

// A card that is narrower than the program assumes may look whole, and only repeat.
static int widen(Program *program, int side, Attempt attempt) {
    for (; attempt.may_repeat && side * 2 <= LARGEST_SIDE; side *= 2) {
        Attempt wider = try_side(program, side * 2);
        if (wider.sighting != SIGHTING_CARD || wider.cell_width < 1.5f * attempt.cell_width) break;
        attempt = wider;
    }
    return side;
}

void calibrate_textures(Program *program) {
    int accepted = program->texture_side, side = accepted;
    Attempt attempt = try_side(program, side);
    program->hides_map = attempt.sighting == SIGHTING_NOTHING;
    for (int i = 0; !program->hides_map && attempt.sighting != SIGHTING_CARD && i < COUNT_OF(SIDES); i++)
        if (SIDES[i] != accepted) attempt = try_side(program, side = SIDES[i]);
    program->texture_side = attempt.sighting == SIGHTING_CARD ? widen(program, side, attempt) : accepted;
    if (program->texture_side != accepted) program->garbled_side = accepted;
}

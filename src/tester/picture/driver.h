// Starts the program in a room, takes its pictures and presses its keys.
#pragma once

#include "tester/job.h"
#include "tester/picture/room.h"
#include "tester/picture/survey.h"
#include "tester/x11/window.h"

#define LOOK_SECONDS 0.04 // between two pictures
#define STILL_SECONDS 0.3 // without motion, before a fault is believed

typedef enum {
    SIGHTING_NOTHING,
    SIGHTING_GARBLED, // the map, but no test card that can be read
    SIGHTING_CARD,
} Sighting;

// Set `job` and `program`, and zero the rest. It may be started again and again.
typedef struct {
    Job *job;
    const Program *program;
    const char *textures[COMPASS_POINTS];

    const char *map;
    Child child;
    bool started;
    WindowId window;
    Sighting sighting;    // the most that this start has shown
    Image picture;        // the last one taken
    Survey survey;        // of that picture
    const char *obstacle; // why it cannot be judged, or NULL
} Driver;

// Returns when the picture shows the test card and stands still. False with `obstacle` if it never does; the
// program may still run.
bool driver_start(Driver *driver, Room room);
// The same, but if the step is not ahead it starts once more, since the mouse may have turned the view.
bool driver_start_facing_step(Driver *driver, Room room);
void driver_stop(Driver *driver);

// Lets the program run for this long on its own clock. False if it has ended.
bool driver_wait(Driver *driver, double seconds);
bool driver_look(Driver *driver);
// Looks until two pictures, this far apart, agree.
bool driver_settle(Driver *driver, double seconds);
// Holds a key, with auto-repeat.
void driver_press(Driver *driver, Key key, double seconds);

bool driver_has_crashed(const Driver *driver);
// Adds the map and the last picture. If the program has crashed, that becomes the verdict.
Result driver_complete(Driver *driver, Result result);
// A copy of the last picture in the job's arena, no larger than the report needs.
Image driver_keep_picture(const Driver *driver);

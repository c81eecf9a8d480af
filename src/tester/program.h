// The program under test: how it is started, and what it was found to take. It does not change while jobs
// run.
#pragma once

#include "tester/child.h"
#include "tester/work_folder.h"

typedef struct Display Display;

typedef enum { PATHS_ABSOLUTE, PATHS_DOTTED, PATHS_BARE } PathStyle; // "/tmp/a.xpm", "./a.xpm", "a.xpm"

// How to tell that it has accepted a map.
typedef enum {
    ACCEPTS_WITH_WINDOW,
    ACCEPTS_BY_STAYING, // its window cannot be seen, as on macOS
    ACCEPTS_NOTHING,    // it ends on a plain map too: it may lack a display, or be only a parser so far
} Acceptance;

typedef struct {
    const char *name;   // as the user typed it
    const char *path;   // absolute
    const char *folder; // where it runs, so that it finds its own assets
    const char
        *map_folder; // if `folder` is the link folder, the name that maps must be under; otherwise NULL
    WorkFolder work;
    Display *display; // NULL if there is none

    const char *texture_ending; // ".xpm", ".png" or ".xpm42"
    int texture_side;           // a size that it takes; it may take no other
    PathStyle path_style;
    double start_seconds; // how long it took to open its window, alone
    double patience;      // the seconds after which a program that has not answered hangs
    double late_seconds;  // how long after it has opened its window it may still refuse a map
    Acceptance acceptance;
    int garbled_side;  // a size of texture that it accepts but draws wrong, or 0
    bool writes_files; // in its folder, so two copies of it would disturb each other
    bool hides_map;    // its window shows something else, such as a menu
} Program;

// An absolute path as a map spells it in this style. NULL gives NULL.
const char *program_spell_path(const Program *program, const char *path, PathStyle style, Arena *arena);
// The argument that names the map at this absolute path. NULL, with errno, on failure.
const char *program_spell_map(const Program *program, const char *path, Arena *arena);
// Writes a texture of `texture_side` pixels a side in the program's format. `name` has no ending. Returns the
// path as a map must spell it, or NULL with errno.
const char *program_write_texture(const Program *program, const char *name, const Image *image, Arena *arena);

// Starts a command line, which ends with NULL, in its folder and on the display. Returns as child_start does.
int program_start_command(const Program *program, const char *const *arguments, Child *child);
// A line for a shell that does the same. NULL if memory ran out.
const char *program_shell_command(const Program *program, const char *const *arguments, Arena *arena);
// The same for the program on one map, which is given by its absolute path.
const char *program_map_command(const Program *program, const char *map, Arena *arena);
// Quoted for a shell, if it needs that.
const char *shell_word(const char *word, Arena *arena);

// A fresh temporary folder to read maps in. It holds a project, `project/`, which is the current directory
// and has the texture `wall.xpm`, and an empty folder of built-in art, `data/textures/`.
#pragma once

#include "map/load.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define WALL_KEYS "NO wall.xpm\nSO wall.xpm\nWE wall.xpm\nEA wall.xpm\n"
#define SIX_KEYS WALL_KEYS "F 10,20,30\nC 40,50,60\n"
#define SMALL_ROOM "111\n1N1\n111\n"
#define ONE_PIXEL_XPM "\"1 1 1 1\", \"a c #102030\", \"a\""

typedef struct {
    char folder[1024], outer[1024];
    LoadOptions options;
    LoadedMap *loaded;
} Sandbox;

int sandbox_open(void **state);
int sandbox_close(void **state);
#define SANDBOX_TEST(test) cmocka_unit_test_setup_teardown(test, sandbox_open, sandbox_close)

// These make the folders on the way.
void sandbox_write(const char *path, const char *text);
void sandbox_write_bytes(const char *path, const void *bytes, size_t length);

// Starts afresh with this root, which is NULL for the command line's rule.
void sandbox_set_root(Sandbox *sandbox, const char *root);
// These results last until the next load.
const LoadedMap *sandbox_load(Sandbox *sandbox, const char *text);
const LoadedMap *sandbox_load_file(Sandbox *sandbox, const char *path);

// The first diagnostic of this kind, or NULL.
const Diagnostic *diagnostic_named(const Diagnostics *diagnostics, const char *kind);
// Fails unless there is one whose message holds these words.
const Diagnostic *expect_diagnostic(const Diagnostics *diagnostics, const char *kind, const char *words);

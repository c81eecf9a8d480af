// Finds out what a program takes, by trying it on a plain map in each likely way: the folder that it must run
// in, the format and size of its textures, and how their paths are spelt.
#pragma once

#include "tester/parser/trial.h"

typedef struct {
    Trial trial;         // on the plain map: the one that was accepted, or else the most telling
    const char *map;     // that trial's
    bool is_old_subject; // it takes a map only with the `R` and `S` lines of 2020
} Probe;

// Needs the program's `path`, `work` and `display`, and fills in the rest. It leaves the plain map's textures
// in the work folder. False, with errno, if a file could not be written.
bool probe_program(Program *program, Probe *probe, Arena *arena);

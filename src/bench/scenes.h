// The benchmark's own maps: an everyday one for each look, and the worst cases.
// They use the built-in art.
#pragma once

#include "bench/bench.h"
#include "map/load.h"

typedef struct {
    const char *name;
    const char *header; // before the grid
    int width, height;
    int (*symbol_at)(int x, int y); // inside the outer wall
    BenchPath path;
    bool has_steps; // its legend also has a flight of steps
    bool photos;    // its walls get 1024-pixel pictures
} Scene;

int scene_count(void);
const Scene *scene_at(int index);

// NULL when memory runs out or the art is missing.
LoadedMap *scene_load(const Scene *scene, const LoadOptions *options);

// Times the renderer against the textbook one and against a plain fill, on the same frames, in turns,
// so that a busy machine slows all three alike.
#pragma once

#include "base/json.h"
#include "map/map.h"

typedef struct {
    const char *name;
    const Map *map;
    int width, height;
    bool classic;
    bool stays; // the camera sways about the start; else it walks through the map
} BenchCase;

// In milliseconds: medians, but for `worst`, the 99th percentile.
typedef struct {
    double draw, worst, textbook, fill;
    double hud, tick;     // the overlay, and a step of the game
    double upright, copy; // turning the frame upright without a GPU, and a plain copy of it
    int sprites;          // in view, in the median frame
} BenchResult;

// False when memory runs out.
bool bench_run(const BenchCase *bench, BenchResult *result);
void bench_report(Json *json, const BenchCase *bench, const BenchResult *result);

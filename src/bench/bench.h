// Times the renderer against the textbook one and against a plain fill, on the same frames, in turns,
// so that a busy machine slows all three alike.
#pragma once

#include "base/json.h"
#include "map/map.h"

// How the camera moves. Only on a tour does the game run meanwhile.
typedef enum {
    BENCH_TOUR,   // see tour.h
    BENCH_SWAY,   // about the start, to keep what a scene is about in view
    BENCH_WANDER, // ahead while there is room, on one level
} BenchPath;

typedef struct {
    const char *name;
    const Map *map;
    int width, height;
    bool classic;
    bool quick; // only the frame and the HUD are timed, on ten times as many frames
    BenchPath path;
} BenchCase;

// In milliseconds: medians, but for `mean` and for `worst`, the 99th percentile.
typedef struct {
    double draw, worst, mean; // a frame as a GPU takes it
    double without_gpu;       // the same and turning it upright
    double textbook;
    double fill, copy;           // of the frame's memory, for scale
    double hud, weapon;          // the HUD is without the weapon
    double tick, snapshot, hash; // world_tick, world_copy and world_hash
    int sprites;                 // in view, in the median frame
} BenchResult;

// False when memory runs out.
bool bench_run(const BenchCase *options, BenchResult *result);
void bench_report(Json *json, const BenchCase *bench, const BenchResult *result);

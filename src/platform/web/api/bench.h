// The benchmark, on the visitor's own device.
#pragma once

#include "bench/bench.h"
#include "platform/web/api/mount.h"

typedef struct {
    const char *scene;
    bool classic;
    BenchResult times;
} BenchRow;

// Times one scene in one look; NULL past the last. All the built-in art must have been written.
const BenchRow *web_bench(Mount *built_in, int index, int width, int height);

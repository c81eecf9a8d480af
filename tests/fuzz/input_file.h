// For a reader that takes a path and no bytes.
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char input_path[] = "/tmp/cubcast-fuzz-XXXXXX";

static inline void input_file_remove(void) {
    unlink(input_path);
}

// The path of a file that holds the input until the next call.
static inline const char *input_file(const uint8_t *data, size_t size) {
    static int file = -1;
    if (file < 0 && ((file = mkstemp(input_path)) < 0 || atexit(input_file_remove) != 0)) abort();
    if (pwrite(file, data, size, 0) != (ssize_t)size || ftruncate(file, (off_t)size) != 0) abort();
    return input_path;
}

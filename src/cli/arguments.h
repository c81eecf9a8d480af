// Reads the values of options that several commands share.
#pragma once

#include <stdbool.h>

// "1920x1080", each from 1 to `limit`.
bool argument_size(const char *text, int limit, int *width, int *height);
// Exactly `count` finite numbers, with commas between them.
bool argument_numbers(const char *text, float *numbers, int count);

// Says how the command is used, and returns EXIT_FINE.
int argument_help(const char *usage);
// Says what is wrong and how the command is used, and returns EXIT_USAGE. `format` is NULL where getopt has
// said what.
__attribute__((format(printf, 2, 3))) int argument_refuse(const char *usage, const char *format, ...);

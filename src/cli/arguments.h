// Reads options and the values that several commands share, and reports wrong usage.
#pragma once

#include <getopt.h>
#include <stdbool.h>

// getopt_long, with messages that cannot carry escape codes to the terminal. `letters` starts with a colon.
// Returns '?' after saying what is wrong.
int argument_next_option(int argc, char **argv, const char *letters, const struct option *options);

// The value of --size: "1920x1080", each from 1 to `limit`. Returns EXIT_FINE, or refuses it as
// argument_refuse does.
int argument_take_size(const char *usage, const char *text, int limit, int *width, int *height);
// Exactly `count` finite numbers, with commas between them.
bool argument_numbers(const char *text, float *numbers, int count);

// Says how the command is used, and returns EXIT_FINE.
int argument_help(const char *usage);
// Says what is wrong and how the command is used, and returns EXIT_USAGE. The message may quote any argument.
// `format` is NULL where the cause has been said already.
__attribute__((format(printf, 2, 3))) int argument_refuse(const char *usage, const char *format, ...);

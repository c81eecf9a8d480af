#include "cli/arguments.h"

#include "cli/commands.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

int argument_next_option(int argc, char **argv, const char *letters, const struct option *options) {
    int before = optind, option = getopt_long(argc, argv, letters, options, NULL);
    if (option != '?' && option != ':') return option;
    // Within a group of letters such as `-xy`, optind has not moved on.
    bool is_long = optind > before && optind <= argc && strncmp(argv[optind - 1], "--", 2) == 0;
    const char letter[] = {'-', (char)optopt, '\0'}, *name = is_long ? argv[optind - 1] : letter;
    argument_refuse("", option == ':' ? "%s needs a value" : "%s is not an option of this command", name);
    return '?';
}

static bool read_size(const char *text, int limit, int *width, int *height) {
    char *end;
    long across = strtol(text, &end, 10);
    if (*end != 'x' && *end != 'X') return false;
    long down = strtol(end + 1, &end, 10);
    if (*end || across < 1 || down < 1 || across > limit || down > limit) return false;
    *width = (int)across;
    *height = (int)down;
    return true;
}

int argument_take_size(const char *usage, const char *text, int limit, int *width, int *height) {
    if (read_size(text, limit, width, height)) return EXIT_FINE;
    return argument_refuse(usage, "--size takes WxH, each from 1 to %d, not \"%s\"", limit, text);
}

bool argument_numbers(const char *text, float *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *end;
        numbers[i] = strtof(text, &end);
        if (end == text || !isfinite(numbers[i]) || *end != (i + 1 < count ? ',' : '\0')) return false;
        text = end + 1;
    }
    return true;
}

int argument_help(const char *usage) {
    fputs(usage, stdout);
    return EXIT_FINE;
}

int argument_refuse(const char *usage, const char *format, ...) {
    if (format) {
        va_list arguments;
        va_start(arguments, format);
        fputs("cubcast: ", stderr);
        vprint_plain(format, arguments, stderr);
        fputc('\n', stderr);
        va_end(arguments);
    }
    fputs(usage, stderr);
    return EXIT_USAGE;
}

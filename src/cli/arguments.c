#include "cli/arguments.h"

#include "cli/commands.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>

bool argument_size(const char *text, int limit, int *width, int *height) {
    char *end;
    long across = strtol(text, &end, 10);
    if (*end != 'x' && *end != 'X') return false;
    long down = strtol(end + 1, &end, 10);
    if (*end || across < 1 || down < 1 || across > limit || down > limit) return false;
    *width = (int)across;
    *height = (int)down;
    return true;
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
        vfprintf(stderr, format, arguments);
        fputc('\n', stderr);
        va_end(arguments);
    }
    fputs(usage, stderr);
    return EXIT_USAGE;
}

#include "platform/desktop/settings_file.h"

#include "base/diagnostics.h"
#include "platform/desktop/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void warn(const char *path, int line, const char *problem) {
    print_plain(path, stderr);
    if (line) fprintf(stderr, ":%d", line);
    fprintf(stderr, ": warning: %s\n", problem);
}

static void read_lines(Settings *settings, FILE *file, const char *path) {
    Settings read = *settings;
    char *line = NULL;
    size_t capacity = 0;
    bool newer = false;
    for (int number = 1; !newer && getline(&line, &capacity, file) >= 0; number++) {
        line[strcspn(line, "\r\n")] = 0;
        newer = settings_are_newer(span_of(line));
        const char *problem = newer ? "this file is for a newer cubcast, so the defaults are used"
                                    : settings_apply(&read, span_of(line));
        if (problem) warn(path, number, problem);
    }
    free(line);
    if (!newer) *settings = read;
}

void settings_file_read(Settings *settings) {
    char *path = settings_file_path();
    if (!path) return;
    FILE *file = fopen(path, "r");
    if (file) {
        read_lines(settings, file, path);
        fclose(file);
    } else if (errno != ENOENT) {
        warn(path, 0, strerror(errno));
    }
    free(path);
}

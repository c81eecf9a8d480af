#include "platform/desktop/run_file.h"

#include "platform/desktop/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAP_NAME_BYTES = 100 };

// Named after the map, the moment and the ticks. Making the file claims the name, also against another
// cubcast.
static const char *claim_path(Arena *arena, const char *folder, const Recording *recording) {
    char moment[32];
    time_t now = time(NULL);
    strftime(moment, sizeof moment, "%Y%m%d-%H%M%S", localtime(&now));
    const char *name = recording->map_name;
    Span map = span_clip((Span){name, (int)strcspn(name, ".")}, MAP_NAME_BYTES);
    const char *stem = arena_printf(arena, "%s%.*s-%s-%d", folder, SPAN_ARGS(map), moment, recording->ticks);
    for (int copy = 1; stem; copy++) {
        const char *path = copy == 1 ? arena_printf(arena, "%s.cubrec", stem)
                                     : arena_printf(arena, "%s-%d.cubrec", stem, copy);
        FILE *file = path ? fopen(path, "wbx") : NULL;
        if (file) return fclose(file) == 0 ? path : NULL;
        if (!path || errno != EEXIST) break;
    }
    return NULL;
}

// The file gets all of the bytes, or is removed.
static bool fill(const char *path, const uint8_t *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) == 0 && written) return true;
    int reason = errno;
    remove(path);
    errno = reason;
    return false;
}

void run_file_save(const Recording *recording) {
    Arena arena = {0};
    size_t size = 0;
    uint8_t *bytes = recording_encode(recording, &size);
    char *folder = folder_of_runs();
    const char *path = bytes && folder ? claim_path(&arena, folder, recording) : NULL;
    if (path && fill(path, bytes, size)) {
        fputs("Recorded in ", stdout);
        print_plain(path, stdout);
        putchar('\n');
        fflush(stdout);
    } else {
        fprintf(stderr, "cubcast: warning: this run cannot be saved: %s\n", strerror(errno));
    }
    free(folder);
    free(bytes);
    arena_free(&arena);
}

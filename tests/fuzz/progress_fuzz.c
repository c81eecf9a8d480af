// Any bytes as the desktop's saved progress: it is of no level, or the level to go on with is among its own.
#include "platform/desktop/folders.h"
#include "platform/desktop/progress.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char folder[] = "/tmp/cubcast-fuzz-XXXXXX/";
static Progress none; // for its path

// In place of the player's own.
char *folder_of_saves(void) {
    return strdup(folder);
}

static void clean_up(void) {
    unlink(none.path);
    rmdir(folder);
    progress_free(&none);
}

static void set_up(void) {
    char *slash = strrchr(folder, '/');
    *slash = '\0';
    if (!mkdtemp(folder) || atexit(clean_up) != 0) abort();
    *slash = '/';
    progress_read(&none, ".", DIFFICULTY_NORMAL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!none.path) set_up();
    unlink(none.path); // truncating it would wait for the disk
    FILE *file = fopen(none.path, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0) abort();
    Progress progress;
    progress_read(&progress, ".", DIFFICULTY_NORMAL);
    assert(progress.current >= 0 && progress.current <= progress.level_count);
    for (int i = 0; i < progress.level_count; i++) assert(strlen(progress.levels[i].file) < size);
    progress_free(&progress);
    return 0;
}

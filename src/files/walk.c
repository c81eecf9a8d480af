#include "files/walk.h"

#include "base/arena.h"
#include "files/path.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *top;
    int entries_left;
    WalkVisitor *visit;
    void *context;
    const char **queue; // of folders
    int queued;
    Arena arena;
} Walk;

// macOS keeps the metadata of `a.cub` in `._a.cub` on other systems' disks.
static bool is_skipped(const char *name) {
    return !strncmp(name, "._", 2) || !strcmp(name, ".") || !strcmp(name, "..") || !strcmp(name, ".git") ||
           !strcmp(name, "__MACOSX");
}

static bool join(Path *result, const char *folder, const char *name, const char *slash) {
    bool fits = snprintf(result->text, PATH_LIMIT, "%s%s%s", folder, slash, name) < PATH_LIMIT;
    if (!fits) errno = ENAMETOOLONG;
    return fits;
}

static WalkEntry classify(const Walk *walk, const char *path, int type) {
    if (type != DT_LNK && type != DT_UNKNOWN)
        return type == DT_REG ? WALK_FILE : type == DT_DIR ? WALK_FOLDER : WALK_OTHER;
    Path whole;
    struct stat status;
    if (!join(&whole, walk->top, path, "/") || stat(whole.text, &status) != 0)
        return errno == ENOENT || errno == ENOTDIR || errno == ELOOP ? WALK_OTHER : WALK_UNREADABLE;
    if (!S_ISDIR(status.st_mode)) return S_ISREG(status.st_mode) ? WALK_FILE : WALK_OTHER;
    return lstat(whole.text, &status) == 0 && S_ISDIR(status.st_mode) ? WALK_FOLDER : WALK_FOLDER_LINK;
}

static void enqueue(Walk *walk, const char *folder) {
    const char *copy = arena_printf(&walk->arena, "%s", folder);
    const char **queue = ARENA_GROW(&walk->arena, const char *, walk->queue, walk->queued);
    if (!copy || !queue) return;
    walk->queue = queue;
    queue[walk->queued++] = copy;
}

// Returns 0, or the errno that kept it from listing all.
static int list(Walk *walk, const char *folder) {
    Path path;
    DIR *stream = join(&path, walk->top, folder, "/") ? opendir(path.text) : NULL;
    if (!stream) return errno;
    int error = 0;
    while (walk->entries_left > 0) {
        errno = 0;
        const struct dirent *entry = readdir(stream);
        if (entry && is_skipped(entry->d_name)) continue;
        if (!entry || !join(&path, folder, entry->d_name, *folder ? "/" : "")) {
            error = errno;
            break;
        }
        walk->entries_left--;
        WalkEntry kind = classify(walk, path.text, entry->d_type);
        if (walk->visit(walk->context, path.text, kind) && kind == WALK_FOLDER) enqueue(walk, path.text);
    }
    closedir(stream);
    return error;
}

bool walk_folder(const char *folder, int entry_limit, WalkVisitor *visit, void *context) {
    Walk walk = {.top = folder, .entries_left = entry_limit, .visit = visit, .context = context};
    enqueue(&walk, "");
    for (int i = 0; i < walk.queued && walk.entries_left > 0; i++)
        if ((errno = list(&walk, walk.queue[i]))) visit(context, walk.queue[i], WALK_UNREADABLE);
    bool whole = !walk.arena.exhausted;
    arena_free(&walk.arena);
    return whole;
}

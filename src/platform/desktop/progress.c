#include "platform/desktop/progress.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "files/file.h"
#include "platform/desktop/folders.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char MAGIC[] = {'C', 'U', 'B', 'S', 'A', 'V'};
enum { PROGRESS_VERSION = 1, PROGRESS_FILE_LIMIT = 8 << 20, REACHED_LIMIT = 1000 };

static void warn(const Progress *progress, const char *problem) {
    print_plain(progress->path, stderr);
    fprintf(stderr, ": warning: %s\n", problem);
}

static void stop_keeping(Progress *progress, const char *why) {
    warn(progress, why);
    free(progress->path);
    progress->path = NULL;
}

static void forget_levels(Progress *progress) {
    for (int i = 0; i < progress->level_count; i++) {
        free(progress->levels[i].file);
        save_free(&progress->levels[i].entry);
    }
    free(progress->levels);
    save_free(&progress->checkpoint);
    *progress = (Progress){.path = progress->path};
}

void progress_free(Progress *progress) {
    forget_levels(progress);
    free(progress->path);
    progress->path = NULL;
}

// Takes over `file`. NULL if there is no room.
static ReachedLevel *add_level(Progress *progress, char *file) {
    size_t size = (size_t)(progress->level_count + 1) * sizeof(ReachedLevel);
    ReachedLevel *levels =
        file && progress->level_count < REACHED_LIMIT ? realloc(progress->levels, size) : NULL;
    if (!levels) {
        free(file);
        return NULL;
    }
    progress->levels = levels;
    levels[progress->level_count] = (ReachedLevel){.file = file};
    return &levels[progress->level_count++];
}

static Save get_save(Cursor *in) {
    Save save;
    save.bytes = (uint8_t *)get_block(in, SAVE_LIMIT, &save.size);
    return save_copy(save);
}

static void get_progress(Cursor *in, Progress *progress) {
    for (int count = get_number(in, REACHED_LIMIT); count > 0 && !in->faulty; count--) {
        size_t length;
        const char *file = (const char *)get_block(in, PATH_MAX, &length);
        ReachedLevel *level = add_level(progress, strndup(file, length));
        in->faulty |= !level;
        if (level) level->entry = get_save(in);
    }
    progress->current = get_number(in, progress->level_count);
    progress->checkpoint = get_save(in);
}

static void decode(Progress *progress, Span bytes) {
    Cursor in = {(const uint8_t *)bytes.at, (const uint8_t *)span_end(bytes), false};
    for (size_t i = 0; i < sizeof MAGIC; i++) in.faulty |= (char)get_fixed(&in, 1) != MAGIC[i];
    if (get_fixed(&in, 1) > PROGRESS_VERSION) {
        stop_keeping(progress, "a newer cubcast saved this progress; it is left untouched, and none is kept");
        return;
    }
    get_progress(&in, progress);
    if (!in.faulty && in.at == in.end) return;
    warn(progress, "this saved progress is damaged, so the game begins anew");
    forget_levels(progress);
}

// Named by a hash of the folder's real path, so that it outlasts any edit to the game.
static char *path_for(const char *game_folder, Difficulty difficulty) {
    char *real = realpath(game_folder, NULL), *folder = folder_of_saves(), *path = NULL;
    uint64_t hash = 0;
    for (const char *at = real; at && *at; at++) hash = hash_mix(hash, (uint8_t)*at);
    if (!real || !folder ||
        asprintf(&path, "%s%016llx%s.cubsav", folder, (unsigned long long)hash,
                 difficulty == DIFFICULTY_HARD ? "-hard" : "") < 0)
        path = NULL;
    free(real);
    free(folder);
    return path;
}

void progress_read(Progress *progress, const char *folder, Difficulty difficulty) {
    *progress = (Progress){.path = path_for(folder, difficulty)};
    if (!progress->path) fputs("cubcast: warning: there is no folder in which to keep progress\n", stderr);
    if (!progress->path || file_problem(progress->path) == FILE_ABSENT) return;
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Span bytes;
    if (file_read(progress->path, PROGRESS_FILE_LIMIT, "saved progress", &arena, &bytes, &diagnostics))
        decode(progress, bytes);
    else
        stop_keeping(progress, diagnostics_first_error(&diagnostics));
    diagnostics_free(&diagnostics);
    arena_free(&arena);
}

static void put_progress(Writer *out, const Progress *progress) {
    for (size_t i = 0; i < sizeof MAGIC; i++) put_fixed(out, (uint8_t)MAGIC[i], 1);
    put_fixed(out, PROGRESS_VERSION, 1);
    put_number(out, progress->level_count);
    for (int i = 0; i < progress->level_count; i++) {
        const ReachedLevel *level = &progress->levels[i];
        put_block(out, level->file, strlen(level->file));
        put_block(out, level->entry.bytes, level->entry.size);
    }
    put_number(out, progress->current);
    put_block(out, progress->checkpoint.bytes, progress->checkpoint.size);
}

// By a rename, so that the old file stays whole until the new one is.
static bool replace_file(const char *path, Writer content) {
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s.%d", path, (int)getpid());
    FILE *file = content.bytes ? fopen(draft, "wb") : NULL;
    bool written = file && fwrite(content.bytes, 1, content.size, file) == content.size;
    if (file && fclose(file) == 0 && written && rename(draft, path) == 0) return true;
    int reason = errno;
    remove(draft);
    errno = reason;
    return false;
}

static void write_file(Progress *progress) {
    if (!progress->path) return;
    Writer measure = {0};
    put_progress(&measure, progress);
    Writer out = {malloc(measure.size), 0};
    put_progress(&out, progress);
    if (!replace_file(progress->path, out)) {
        char why[160];
        snprintf(why, sizeof why, "progress cannot be saved: %s", strerror(errno));
        stop_keeping(progress, why);
    }
    free(out.bytes);
}

static ReachedLevel *find_or_add(Progress *progress, const char *path) {
    char *file = realpath(path, NULL);
    for (int i = 0; file && i < progress->level_count; i++) {
        if (strcmp(progress->levels[i].file, file) != 0) continue;
        free(file);
        return &progress->levels[i];
    }
    return add_level(progress, file);
}

static void replace_save(Save *kept, Save save) {
    Save copy = save_copy(save);
    save_free(kept);
    *kept = copy;
}

void progress_reach(Progress *progress, const char *level, Save entry, Save checkpoint) {
    ReachedLevel *reached = progress->path ? find_or_add(progress, level) : NULL;
    if (!reached) return;
    progress->current = (int)(reached - progress->levels);
    replace_save(&reached->entry, entry);
    replace_save(&progress->checkpoint, checkpoint);
    write_file(progress);
}

void progress_finish(Progress *progress) {
    progress->current = progress->level_count;
    save_free(&progress->checkpoint);
    write_file(progress);
}

void progress_clear(Progress *progress) {
    forget_levels(progress);
    write_file(progress);
}

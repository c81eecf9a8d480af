#include "unit/support/sandbox.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void sandbox_write_bytes(const char *path, const void *bytes, size_t length) {
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        char folder[1024];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0700);
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

void sandbox_write(const char *path, const char *text) {
    sandbox_write_bytes(path, text, strlen(text));
}

void sandbox_set_root(Sandbox *sandbox, const char *root) {
    char data[sizeof sandbox->folder + 8];
    snprintf(data, sizeof data, "%s/data", sandbox->folder);
    finder_free(sandbox->options.finder);
    sandbox->options.finder = finder_new(root, data);
}

int sandbox_open(void **state) {
    Sandbox *sandbox = *state = calloc(1, sizeof *sandbox);
    char folder[] = "/tmp/cubcast-test-XXXXXX";
    if (!sandbox || !getcwd(sandbox->outer, sizeof sandbox->outer) || !mkdtemp(folder) ||
        chdir(folder) != 0 || !getcwd(sandbox->folder, sizeof sandbox->folder))
        return -1;
    sandbox_write("project/wall.xpm", ONE_PIXEL_XPM);
    if (mkdir("data", 0700) != 0 || mkdir("data/textures", 0700) != 0 || chdir("project") != 0) return -1;
    sandbox->options.images = image_cache_new();
    sandbox_set_root(sandbox, NULL);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int sandbox_close(void **state) {
    Sandbox *sandbox = *state;
    map_unload(sandbox->loaded);
    finder_free(sandbox->options.finder);
    image_cache_free(sandbox->options.images);
    int failed = chdir(sandbox->outer) || nftw(sandbox->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(sandbox);
    return failed;
}

static const LoadedMap *keep(Sandbox *sandbox, LoadedMap *loaded) {
    assert_non_null(loaded);
    map_unload(sandbox->loaded);
    return sandbox->loaded = loaded;
}

const LoadedMap *sandbox_load(Sandbox *sandbox, const char *text) {
    finder_refresh(sandbox->options.finder);
    return keep(sandbox, map_load_text("map.cub", text, strlen(text), &sandbox->options));
}

const LoadedMap *sandbox_load_file(Sandbox *sandbox, const char *path) {
    finder_refresh(sandbox->options.finder);
    return keep(sandbox, map_load(path, &sandbox->options));
}

const Diagnostic *diagnostic_named(const Diagnostics *diagnostics, const char *kind) {
    for (int i = 0; i < diagnostics->count; i++)
        if (strcmp(diagnostics->items[i].kind->name, kind) == 0) return &diagnostics->items[i];
    return NULL;
}

const Diagnostic *expect_diagnostic(const Diagnostics *diagnostics, const char *kind, const char *words) {
    const Diagnostic *diagnostic = diagnostic_named(diagnostics, kind);
    if (diagnostic && strstr(diagnostic->message, words)) return diagnostic;
    diagnostics_print(diagnostics, "found", (PrintStyle){.strict = true}, stderr);
    fail_msg("no `%s` diagnostic says \"%s\"", kind, words);
    abort();
}

#include "cli/save_file.h"

#include "cli/commands.h"
#include "files/file.h"
#include "files/path.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// This and the functions below return what went wrong, or NULL.
static const char *write_stream(Span bytes, FILE *file) {
    if (cli_is_terminal(file)) return "it would go to the terminal; redirect it to a file or a pipe";
    fwrite(bytes.at, 1, (size_t)bytes.length, file);
    return fflush(file) == 0 && !ferror(file) ? NULL : strerror(errno);
}

static const char *write_and_close(Span bytes, FILE *file) {
    if (!file) return strerror(errno);
    const char *error = write_stream(bytes, file);
    return fclose(file) != 0 && !error ? strerror(errno) : error;
}

// Unlike rename, link fails if a file has appeared there meanwhile. Some file systems have no links.
static int rename_unless_taken(const char *from, const char *to) {
    if (link(from, to) == 0) return unlink(from);
    return errno == EEXIST ? -1 : rename(from, to);
}

// Writes a temporary file in the same folder and moves it, so that a failure leaves the path as it was.
static const char *write_atomically(Span bytes, const char *path, mode_t mode,
                                    int (*move)(const char *from, const char *to)) {
    char temporary[PATH_MAX + 16];
    snprintf(temporary, sizeof temporary, "%.*s.cubcast-XXXXXX", (int)(path_name(path) - path), path);
    int descriptor = mkstemp(temporary);
    if (descriptor < 0) return strerror(errno);
    const char *error = write_and_close(bytes, fopen(temporary, "wb"));
    fchmod(descriptor, mode); // some file systems have no modes
    if (!error && (fsync(descriptor) != 0 || move(temporary, path) != 0)) error = strerror(errno);
    close(descriptor);
    if (error) unlink(temporary);
    return error;
}

static const char *create(Span bytes, const char *path) {
    mode_t mask = umask(0);
    umask(mask);
    return write_atomically(bytes, path, 0666 & ~mask, rename_unless_taken);
}

// An empty file has nothing to lose, and may be open in the caller, as /dev/fd/3 is. It keeps its inode.
static const char *fill_empty(Span bytes, const char *path) {
    const char *error = write_and_close(bytes, fopen(path, "wb"));
    return error && truncate(path, 0) != 0 ? strerror(errno) : error;
}

static const char *replace(Span bytes, const char *path, mode_t mode) {
    char target[PATH_MAX];
    FILE *old = fopen(path, "r+b"); // fails for a read-only file, which a rename would replace
    if (!old) return strerror(errno);
    fclose(old);
    return realpath(path, target) ? write_atomically(bytes, target, mode, rename) : strerror(errno);
}

static const char *write_regular_file(Span bytes, const char *path) {
    struct stat status;
    if (stat(path, &status) == 0)
        return status.st_size == 0 ? fill_empty(bytes, path) : replace(bytes, path, status.st_mode & 0777);
    if (errno != ENOENT) return strerror(errno);
    bool is_dangling_link = lstat(path, &status) == 0;
    return is_dangling_link ? fill_empty(bytes, path) : create(bytes, path);
}

static const char *write_uninterrupted(Span bytes, const char *path) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const char *error = write_regular_file(bytes, path);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return error;
}

static bool is_standard_output(const char *path) {
    struct stat file, out;
    return strcmp(path, "-") == 0 || (stat(path, &file) == 0 && fstat(STDOUT_FILENO, &out) == 0 &&
                                      out.st_dev == file.st_dev && out.st_ino == file.st_ino);
}

const char *save_file_objection(const char *path, KeepRule *keep) {
    if (is_standard_output(path) || file_problem(path)) return NULL;
    char start[32];
    int length = file_read_start(path, start, sizeof start);
    return length < 0 ? strerror(errno) : keep((Span){start, length});
}

const char *save_file(const char *path, Span bytes, KeepRule *keep) {
    const char *objection = save_file_objection(path, keep);
    if (objection) return objection;
    // Past `ulimit -f`, the write then fails and the temporary file is removed.
    signal(SIGXFSZ, SIG_IGN);
    if (is_standard_output(path)) return write_stream(bytes, stdout);
    struct stat status;
    if (stat(path, &status) != 0 || S_ISREG(status.st_mode)) return write_uninterrupted(bytes, path);
    return S_ISBLK(status.st_mode) ? "this is a disk" : write_and_close(bytes, fopen(path, "wb"));
}

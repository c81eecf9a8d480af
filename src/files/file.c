#include "files/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const DiagnosticKind UNREADABLE_FILE = {
    .name = "unreadable-file", .severity = SEVERITY_ERROR, .breaks_strict = true, .shown = 1};
const DiagnosticKind PAST_LIMIT = {
    .name = "past-limit", .severity = SEVERITY_ERROR, .breaks_strict = true, .shown = 1};

const char FILE_ABSENT[] = "does not exist", FILE_IS_FOLDER[] = "is a folder";

static const char *stat_regular_file(const char *path, struct stat *status) {
    if (stat(path, status) != 0) {
        if (errno == ELOOP) return "is a link that leads round in a loop";
        if (errno == EACCES) return "is in a folder that may not be entered";
        return lstat(path, status) == 0 ? "is a link to a file that does not exist" : FILE_ABSENT;
    }
    if (S_ISREG(status->st_mode)) return NULL;
    if (S_ISDIR(status->st_mode)) return FILE_IS_FOLDER;
    if (S_ISFIFO(status->st_mode)) return "is a pipe, not a regular file";
    return S_ISSOCK(status->st_mode) ? "is a socket, not a regular file" : "is a device, not a regular file";
}

const char *file_problem(const char *path) {
    struct stat status;
    return stat_regular_file(path, &status);
}

bool file_fits(long long size, int limit, const char *what, Diagnostics *diagnostics) {
    if (size > limit)
        diagnose(diagnostics, &PAST_LIMIT, (TextLocation){0},
                 "the file has %lld bytes; the limit for %s is %d MiB", size, what, limit >> 20);
    return size <= limit;
}

int file_read_start(const char *path, char *buffer, int size) {
    // Should a FIFO have taken the file's place since it was examined, this still does not wait.
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC), length = 0;
    if (file < 0) return -1;
    ssize_t count = 1;
    while (length < size && (count = read(file, buffer + length, (size_t)(size - length))) > 0)
        length += (int)count;
    int cause = errno;
    close(file);
    errno = cause;
    return count < 0 ? -1 : length;
}

bool file_read(const char *path, int limit, const char *what, Arena *arena, Span *bytes,
               Diagnostics *diagnostics) {
    struct stat status;
    const char *problem = stat_regular_file(path, &status);
    if (problem) {
        diagnose(diagnostics, &UNREADABLE_FILE, (TextLocation){0}, "%s %s",
                 problem == FILE_ABSENT ? "the file" : "this", problem);
        return false;
    }
    if (!file_fits(status.st_size, limit, what, diagnostics)) return false;
    char *buffer = ARENA_NEW(arena, char, status.st_size + 1);
    if (!buffer) {
        diagnose_out_of_memory(diagnostics);
        return false;
    }
    int length = file_read_start(path, buffer, (int)status.st_size);
    if (length < 0) {
        diagnose(diagnostics, &UNREADABLE_FILE, (TextLocation){0}, "the file cannot be read: %s",
                 strerror(errno));
        return false;
    }
    *bytes = (Span){buffer, length};
    return true;
}

#include "tester/x11/xvfb.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FIRST_NUMBER = 200, NUMBER_COUNT = 5000, ATTEMPTS = 4, START_MILLISECONDS = 20000 };

static const char PROTOCOL[] = "MIT-MAGIC-COOKIE-1";

extern char **environ; // NOLINT(readability-redundant-declaration): macOS declares it nowhere

XcbAuthority xvfb_authority(const Xvfb *server) {
    return (XcbAuthority){sizeof PROTOCOL - 1, PROTOCOL, sizeof server->cookie, server->cookie};
}

static bool make_cookie(Xvfb *server) {
    int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (source < 0) return false;
    bool filled = read(source, server->cookie, sizeof server->cookie) == sizeof server->cookie;
    close(source);
    return filled;
}

// One Xauthority entry, for any host and display: a family, then four strings after their big-endian lengths.
static bool write_authority(Xvfb *server, const char *folder) {
    snprintf(server->authority_file, sizeof server->authority_file, "%s/xauthority-XXXXXX", folder);
    int file = mkstemp(server->authority_file);
    if (file < 0) return false;
    uint8_t start[] = {0xff, 0xff, 0, 0, 0, 0, 0, sizeof PROTOCOL - 1}, length[] = {0, sizeof server->cookie};
    struct iovec parts[] = {{start, sizeof start},
                            {(void *)PROTOCOL, sizeof PROTOCOL - 1},
                            {length, sizeof length},
                            {server->cookie, sizeof server->cookie}};
    bool written = writev(file, parts, 4) > 0;
    return close(file) == 0 && written;
}

// Left to choose, Xvfb starts at :0, and may take the socket of a desktop that runs on Wayland.
static int free_display_number(void) {
    static atomic_int taken;
    for (int i = 0; i < NUMBER_COUNT; i++) {
        int number = FIRST_NUMBER + (getpid() * 4 + taken++) % NUMBER_COUNT;
        char lock[32], socket[32];
        snprintf(lock, sizeof lock, "/tmp/.X%d-lock", number);
        snprintf(socket, sizeof socket, "/tmp/.X11-unix/X%d", number);
        if (access(lock, F_OK) != 0 && access(socket, F_OK) != 0) return number;
    }
    return -1;
}

static bool spawn(Xvfb *server, int output) {
    const char *arguments[] = {"Xvfb",       server->name, "-displayfd", "1",
                               "-nolisten",  "tcp",        "-auth",      server->authority_file,
                               "-terminate", "-screen",    "0",          "1920x1080x24",
                               NULL};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (posix_spawnp(&server->pid, "Xvfb", &files, NULL, (char **)arguments, environ) != 0) server->pid = 0;
    posix_spawn_file_actions_destroy(&files);
    return server->pid != 0;
}

// It prints a line when it is ready, and gives up if the pipe closes before that line's end.
static bool await_line(int reader) {
    struct pollfd waiting = {.fd = reader, .events = POLLIN};
    for (char byte = 0; byte != '\n';)
        if (poll(&waiting, 1, START_MILLISECONDS) != 1 || read(reader, &byte, 1) != 1) return false;
    return true;
}

static void end_process(Xvfb *server) {
    if (!server->pid) return;
    kill(server->pid, SIGTERM);
    while (waitpid(server->pid, NULL, 0) < 0 && errno == EINTR) continue;
    server->pid = 0;
}

static bool start_once(Xvfb *server) {
    int number = free_display_number(), ends[2];
    if (number < 0 || pipe(ends) != 0) return false;
    snprintf(server->name, sizeof server->name, ":%d", number);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    bool spawned = spawn(server, ends[1]);
    close(ends[1]);
    bool ready = spawned && await_line(ends[0]);
    close(ends[0]);
    if (!ready) end_process(server);
    return ready;
}

bool xvfb_start(Xvfb *server, const char *folder) {
    *server = (Xvfb){0};
    if (!make_cookie(server) || !write_authority(server, folder)) return false;
    for (int i = 0; i < ATTEMPTS; i++) // another server may take the number first
        if (start_once(server)) return true;
    unlink(server->authority_file);
    return false;
}

void xvfb_stop(Xvfb *server) {
    if (server->pid) unlink(server->authority_file);
    end_process(server);
}

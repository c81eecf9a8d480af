#include "tester/child.h"

#include "base/numbers.h"
#include "tester/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#else
extern char **environ;
#endif

enum { POLL_MILLISECONDS = 4, READ_SIZE = CHILD_OUTPUT_LIMIT / 4, READS_IN_A_ROW = 32 };

static atomic_bool interrupted;
// Held from opening a descriptor to forking, so that no child inherits another's before it is close-on-exec.
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;

void children_interrupt(void) {
    interrupted = true;
}

bool children_interrupted(void) {
    return interrupted;
}

double monotonic_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int count_strings(const char *const *strings) {
    int count = 0;
    while (strings && strings[count]) count++;
    return count;
}

static bool is_changed(const char *variable, const char *const *changes) {
    size_t length = strcspn(variable, "=");
    for (; changes && *changes; changes++)
        if (strcspn(*changes, "=") == length && strncmp(*changes, variable, length) == 0) return true;
    return false;
}

// The list is the caller's to free.
static const char **changed_environment(const char *const *changes) {
    int ours = count_strings((const char *const *)environ), changed = count_strings(changes), count = 0;
    const char **list = (const char **)calloc((size_t)ours + (size_t)changed + 1, sizeof *list);
    if (!list) return NULL;
    for (int i = 0; i < ours; i++)
        if (!is_changed(environ[i], changes)) list[count++] = environ[i];
    for (int i = 0; i < changed; i++)
        if (strchr(changes[i], '=')) list[count++] = changes[i];
    return list;
}

static bool open_terminal(int ends[2]) {
    ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
    if (ends[0] < 0) return false;
    const char *name = grantpt(ends[0]) == 0 && unlockpt(ends[0]) == 0 ? ptsname(ends[0]) : NULL;
    ends[1] = name ? open(name, O_RDWR | O_NOCTTY) : -1;
    if (ends[1] < 0) {
        close(ends[0]);
        return false;
    }
    struct termios modes;
    if (tcgetattr(ends[1], &modes) == 0) {
        cfmakeraw(&modes);
        tcsetattr(ends[1], TCSANOW, &modes);
    }
    return true;
}

static void close_on_exec(const int ends[2]) {
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

// Runs between fork and exec, where other threads' locks are frozen: nothing here may allocate.
static _Noreturn void execute(const ChildCommand *command, const char **environment, int output, int errors) {
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signal(SIGPIPE, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    if (nothing >= 0) dup2(nothing, STDIN_FILENO);
    environ = (char **)environment;
    char *const *arguments = (char *const *)command->arguments;
    // execvp would hand another system's binary to the shell.
    if (!command->folder || chdir(command->folder) == 0)
        (strchr(arguments[0], '/') ? execv : execvp)(arguments[0], arguments);
    int error = errno;
    _exit(write(errors, &error, sizeof error) < 0 ? 126 : 127);
}

// Gives a pipe that closes at the exec, or brings the errno of its failure.
static int fork_child(Child *child, const ChildCommand *command, const char **environment, int *errors) {
    int output[2], report[2];
    if (!open_terminal(output) && pipe(output) != 0) return errno;
    close_on_exec(output);
    fcntl(output[0], F_SETFL, O_NONBLOCK);
    child->reader = output[0];
    child->writer = output[1]; // macOS drops what is unread when the last writer closes
    if (pipe(report) != 0) return errno;
    close_on_exec(report);
    child->pid = fork();
    if (child->pid == 0) execute(command, environment, output[1], report[1]);
    int error = child->pid < 0 ? errno : 0;
    close(report[1]);
    *errors = report[0];
    return error;
}

int child_start(Child *child, const ChildCommand *command) {
    *child = (Child){.reader = -1, .writer = -1};
    const char **environment = changed_environment(command->environment);
    if (!environment) return ENOMEM;
    int errors = -1;
    pthread_mutex_lock(&starting);
    int error = fork_child(child, command, environment, &errors);
    pthread_mutex_unlock(&starting);
    free((void *)environment);
    if (errors >= 0) {
        while (!error && read(errors, &error, sizeof error) < 0 && errno == EINTR) continue;
        close(errors);
    }
    child->started = monotonic_seconds();
    if (error) child_stop(child);
    return error;
}

static void read_output(Child *child) {
    for (int i = 0; i < READS_IN_A_ROW; i++) {
        char bytes[READ_SIZE];
        int count = (int)read(child->reader, bytes, sizeof bytes);
        if (count <= 0) return;
        child->printed += count;
        int excess = child->output_length + count - CHILD_OUTPUT_LIMIT;
        if (excess > 0) {
            char *middle = child->output + CHILD_OUTPUT_LIMIT / 2;
            child->output_length -= excess;
            memmove(middle, middle + excess, (size_t)(child->output_length - CHILD_OUTPUT_LIMIT / 2));
        }
        for (int k = 0; k < count; k++)
            if (bytes[k]) child->output[child->output_length++] = bytes[k];
        child->output[child->output_length] = '\0';
        child->said_error |=
            output_has_error(child->output + int_max(0, child->output_length - 2 * READ_SIZE));
    }
}

// Leaves the zombie, which keeps the group's number from being given to a stranger before child_stop.
static void notice_end(Child *child) {
    siginfo_t end = {0};
    if (waitid(P_PID, (id_t)child->pid, &end, WEXITED | WNOHANG | WNOWAIT) != 0 || end.si_pid == 0) return;
    if (end.si_code != CLD_EXITED && end.si_code != CLD_KILLED && end.si_code != CLD_DUMPED) return;
    child->state = end.si_code == CLD_EXITED ? CHILD_EXITED : CHILD_SIGNALLED;
    child->code = end.si_status;
}

bool child_wait(Child *child, int milliseconds) {
    double deadline = monotonic_seconds() + milliseconds * 1e-3;
    while (child->reader >= 0 && child->state == CHILD_RUNNING && !interrupted) {
        notice_end(child);
        read_output(child);
        if (child->state != CHILD_RUNNING) break;
        int left = (int)((deadline - monotonic_seconds()) * 1e3);
        if (left <= 0) return true;
        poll(&(struct pollfd){.fd = child->reader, .events = POLLIN}, 1, int_min(left, POLL_MILLISECONDS));
    }
    return false;
}

void child_stop(Child *child) {
    if (child->reader < 0) return;
    if (child->pid > 0) kill(-child->pid, SIGKILL);
    close(child->reader);
    close(child->writer);
    child->reader = child->writer = -1;
    while (child->pid > 0 && waitpid(child->pid, NULL, 0) < 0 && errno == EINTR) continue;
}

// Of a file about a process in Linux's /proc; 0 on other systems.
static double second_number(pid_t pid, const char *name) {
    char text[96];
    snprintf(text, sizeof text, "/proc/%d/%s", (int)pid, name);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    if (file < 0) return 0;
    ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    return strtod(text + strcspn(text, " "), NULL);
}

double child_seconds(const Child *child) {
    return monotonic_seconds() - child->started - second_number(child->pid, "schedstat") * 1e-9;
}

double child_resident_bytes(const Child *child) {
    return second_number(child->pid, "statm") * (double)sysconf(_SC_PAGESIZE);
}

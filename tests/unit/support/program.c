#include "unit/support/program.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) fail_msg("%s\nlacks %s", text, part);
}

int count_files(void) {
    struct dirent **entries;
    int count = scandir(".", &entries, NULL, NULL);
    for (int i = 0; i < count; i++) free(entries[i]);
    free((void *)entries);
    return count - 2;
}

static void read_descriptor(int file, char *text, size_t size) {
    size_t length = 0;
    for (ssize_t count; (count = read(file, text + length, size - 1 - length)) > 0;) length += (size_t)count;
    text[length] = '\0';
    close(file);
}

void read_file_start(const char *path, char *text, size_t size) {
    int file = open(path, O_RDONLY);
    *text = '\0';
    if (file < 0)
        fail_msg("%s cannot be read", path);
    else
        read_descriptor(file, text, size);
}

static void apply_limits(RunOptions options) {
    rlim_t bytes = (rlim_t)options.file_size_limit;
    if (bytes) setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = bytes, .rlim_max = bytes});
#ifdef __linux__
    if (!options.unprivileged) return;
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH);
#endif
}

static int spawn(const Sandbox *sandbox, const char *const *arguments, RunOptions options,
                 const char *terminal) {
    char program[sizeof sandbox->outer + 16];
    snprintf(program, sizeof program, "%s/build/cubcast", sandbox->outer);
    fflush(NULL);
    if (fork() == 0) {
        apply_limits(options);
        if (freopen(terminal ? terminal : "../out", "w", stdout) &&
            freopen(terminal ? terminal : "../err", "w", stderr))
            execv(program, (char *const *)arguments);
        _exit(127);
    }
    int status;
    assert_true(wait(&status) > 0 && WIFEXITED(status));
    return WEXITSTATUS(status);
}

Run program_run(const Sandbox *sandbox, const char *const *arguments, RunOptions options) {
    Run result = {0};
    if (options.on_terminal) {
        int terminal = posix_openpt(O_RDWR | O_NOCTTY);
        assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
        result.status = spawn(sandbox, arguments, options, ptsname(terminal));
        read_descriptor(terminal, result.out, sizeof result.out);
    } else {
        result.status = spawn(sandbox, arguments, options, NULL);
        read_file_start("../out", result.out, sizeof result.out);
        read_file_start("../err", result.err, sizeof result.err);
    }
    return result;
}

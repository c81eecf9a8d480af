// Times the readers: XPM against libXpm, and how time and memory grow with the input.
#include "base/numbers.h"
#include "base/random.h"
#include "map/load.h"

#include <X11/xpm.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { ROUNDS = 9, CODE_ALPHABET = 90 };

static void require(bool condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "reader_bench: %s\n", what);
    exit(1);
}

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static char *put_code(char *out, int color, int length) {
    for (int i = 0; i < length; i++, color /= CODE_ALPHABET) *out++ = (char)('#' + color % CODE_ALPHABET);
    return out;
}

// Noise, which caches and branch predictors cannot exploit.
static Span make_xpm(int side, int colors, int length) {
    char *text = malloc((size_t)side * (size_t)(side * length + 4) + (size_t)colors * 24 + 128), *out = text;
    require(text, "out of memory");
    Random random = {1};
    out +=
        sprintf(out, "/* XPM */\nstatic char *noise[] = {\n\"%d %d %d %d\",\n", side, side, colors, length);
    for (int i = 0; i < colors; i++) {
        out = put_code(stpcpy(out, "\""), i, length);
        out += sprintf(out, " c #%06X\",\n", random_next(&random) >> 8);
    }
    for (int y = 0; y < side; y++) {
        *out++ = '"';
        for (int x = 0; x < side; x++) out = put_code(out, random_below(&random, colors), length);
        out = stpcpy(out, y + 1 < side ? "\",\n" : "\"};\n");
    }
    return span_between(text, out);
}

static double time_ours(Span text) {
    static Diagnostics diagnostics;
    Image image;
    double start = cpu_ms();
    require(image_decode(text, &image, &diagnostics) && diagnostics.count == 0, "an XPM did not decode");
    double taken = cpu_ms() - start;
    free(image.pixels);
    return taken;
}

static double time_libxpm(Span text) {
    XpmImage image;
    double start = cpu_ms();
    require(XpmCreateXpmImageFromBuffer((char *)text.at, &image, NULL) == XpmSuccess,
            "libXpm refused an XPM");
    double taken = cpu_ms() - start;
    XpmFreeXpmImage(&image);
    return taken;
}

static void compare_with_libxpm(int length, int colors) {
    Span text = make_xpm(1024, colors, length);
    double ours = INFINITY, theirs = INFINITY, megabytes = text.length / 1e6;
    for (int i = 0; i < ROUNDS; i++) {
        ours = fmin(ours, time_ours(text));
        theirs = fmin(theirs, time_libxpm(text));
    }
    printf("%10d %8d %14.0f %14.0f %7.1fx\n", length, colors, megabytes / ours * 1e3,
           megabytes / theirs * 1e3, theirs / ours);
    free((void *)text.at);
}

// A hall with pillars, inside a margin of spaces.
static Span make_map(int side, bool leaks) {
    size_t stride = (size_t)side + 1;
    char *text = malloc(stride * (size_t)side);
    require(text, "out of memory");
    Random random = {1};
    for (int y = 0; y < side; y++) {
        char *row = text + (size_t)y * stride;
        for (int x = 0; x < side; x++) {
            int depth = int_min(int_min(x - 1, side - 1 - x), int_min(y, side - 1 - y));
            row[x] = " 10"[depth < 0                                                    ? 0
                           : depth == 0 || (depth > 1 && random_below(&random, 8) == 0) ? 1
                                                                                        : 2];
        }
        row[side] = '\n';
    }
    text[stride + 2] = 'N';
    if (leaks) text[stride * (size_t)side - 3] = '0';
    return (Span){text, (int)stride * side};
}

static Span make_closed_map(int side) {
    return make_map(side, false);
}

static Span make_leaking_map(int side) {
    return make_map(side, true);
}

static Span make_photo(int side) {
    return make_xpm(side, 4000, 2);
}

static double time_map(Span text) {
    double start = cpu_ms();
    LoadedMap *loaded = map_load_text("hall.cub", text.at, (size_t)text.length, &(LoadOptions){0});
    double taken = cpu_ms() - start;
    require(loaded && loaded->has_start && loaded->playable == !loaded->leak.count, "a map did not load");
    map_unload(loaded);
    return taken;
}

typedef struct {
    const char *name;
    Span (*make)(int side);
    double (*time)(Span text);
    int side;
} Job;

typedef struct {
    double ms, megabytes;
} Cost;

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

// Each round has a process of its own, so that a small input gets no more reuse of memory than a large one.
static Cost cost_of(const Job *job, int side) {
    Cost *shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(shared != MAP_FAILED, "out of memory");
    *shared = (Cost){INFINITY, 0};
    for (int i = 0; i < ROUNDS; i++) {
        if (fork() == 0) {
            Span text = job->make(side);
            double before = peak_megabytes();
            shared->ms = fmin(shared->ms, job->time(text));
            shared->megabytes = peak_megabytes() - before;
            _exit(0);
        }
        int status;
        require(wait(&status) > 0 && status == 0, "a round failed");
    }
    Cost cost = *shared;
    munmap(shared, sizeof *shared);
    return cost;
}

int main(void) {
    static const Job jobs[] = {
        {.name = "closed map", .make = make_closed_map, .time = time_map, .side = MAP_SIDE_LIMIT},
        {.name = "leaking map", .make = make_leaking_map, .time = time_map, .side = MAP_SIDE_LIMIT},
        {.name = "XPM", .make = make_photo, .time = time_ours, .side = 4096},
    };
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("Reading %-16s %8s %8s   against a tenth of the size: time, memory\n", "", "ms", "MB");
    for (const Job *job = jobs; job < jobs + COUNT_OF(jobs); job++) {
        Cost small = cost_of(job, (int)lround(job->side / sqrt(10))), large = cost_of(job, job->side);
        printf("%-12s %6dx%-4d %8.1f %8.1f %35.1fx %6.1fx\n", job->name, job->side, job->side, large.ms,
               large.megabytes, large.ms / small.ms, large.megabytes / small.megabytes);
    }
    printf("\nXPM, 1024x1024: cubcast to RGBA, libXpm to palette indices\n");
    printf("%10s %8s %14s %14s %8s\n", "characters", "colours", "cubcast MB/s", "libXpm MB/s", "ratio");
    static const struct {
        int code_length, colors;
    } cases[] = {{.code_length = 1, .colors = 90},
                 {.code_length = 2, .colors = 256},
                 {.code_length = 2, .colors = 8000},
                 {.code_length = 3, .colors = 50000},
                 {.code_length = 4, .colors = 50000}};
    for (int i = 0; i < COUNT_OF(cases); i++) compare_with_libxpm(cases[i].code_length, cases[i].colors);
    return 0;
}

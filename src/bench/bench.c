#include "bench/bench.h"

#include "bench/textbook.h"
#include "bench/timer.h"
#include "hud/hud.h"
#include "render/renderer_internal.h"

#include <stdlib.h>
#include <string.h>

enum { FRAMES = 120, FRAMES_A_TURN = 10, TICKS_A_FRAME = 12, CACHE_LINE_PIXELS = 16 };
typedef enum { DRAW, WITHOUT_GPU, TEXTBOOK, FILL, HUD, COPY, TICK, SNAPSHOT, HASH, SERIES_COUNT } Series;

typedef struct {
    const BenchCase *options;
    Renderer *renderer;
    World *world, *snapshot;
    Hud *hud;
    Frame frame;
    TextbookTarget rows;
    View views[FRAMES];
    Timer timer;
    int next_frames[SERIES_COUNT];
    double samples[SERIES_COUNT][FRAMES], sprites[FRAMES];
    volatile uint64_t hash;
} Bench;

static Camera swaying(const Player *start, int frame) {
    Vec2 round = angle_direction((Angle)(frame * ANGLE_TURN / FRAMES));
    return (Camera){vec_add(start->position, vec_scale(round, 0.24f)),
                    (Angle)(start->angle + (int)(round.x * ANGLE_TURN / 36)), .fov = DEFAULT_FOV};
}

// Goes on while there is room ahead, bearing slightly left, and turns right where there is none.
static Camera walking(World *walker) {
    const Player *player = &walker->player;
    for (int tick = 0; tick < TICKS_A_FRAME; tick++) {
        Vec2 forward = angle_direction(player->angle);
        bool open = world_sees(walker, player->position, vec_add(player->position, vec_scale(forward, 1.5f)));
        Vec2 next = vec_add(player->position, vec_scale(forward, open ? PLAYER_SPEED / TICKS_A_SECOND : 0));
        world_place_player(walker, next, (Angle)(player->angle + (open ? -40 : KEYBOARD_TURN)));
    }
    return (Camera){player->position, player->angle, .fov = DEFAULT_FOV};
}

static bool plan_views(Bench *bench) {
    World *walker = world_new(bench->options->map, (Difficulty){0});
    if (!walker) return false;
    for (int i = 0; i < FRAMES; i++) {
        Camera camera = bench->options->stays ? swaying(&bench->world->player, i) : walking(walker);
        bench->views[i] = (View){.camera = camera, .blend = 1, .classic = bench->options->classic};
    }
    world_free(walker);
    return true;
}

typedef struct {
    Bench *bench;
    Series series;
} Job;

static void perform(void *context, int frame_number) {
    static const HudOptions HUD_OPTIONS = {.scale = 1, .minimap = true, .use_key = "SPACE"};
    const Job *job = context;
    Bench *bench = job->bench;
    const View *view = &bench->views[frame_number % FRAMES];
    Frame *frame = &bench->frame;
    switch (job->series) {
    case DRAW: renderer_draw(bench->renderer, bench->world, view, frame); break;
    case WITHOUT_GPU:
        renderer_draw(bench->renderer, bench->world, view, frame);
        frame_upright(frame, bench->rows.pixels, frame->width);
        break;
    case TEXTBOOK: textbook_draw(bench->renderer, bench->world, view, &bench->rows); break;
    case FILL: frame_fill(frame, view->camera.angle); break;
    case HUD: hud_draw(bench->hud, bench->renderer, bench->world, view, &HUD_OPTIONS, frame); break;
    case COPY:
        memcpy(bench->rows.pixels, frame->pixels, (size_t)(frame->width * frame->height) * sizeof(Color));
        break;
    case SNAPSHOT: world_copy(bench->snapshot, bench->world); break;
    case HASH: bench->hash = world_hash(bench->world); break;
    default:
        // The enemies would soon end the run, and with it their work.
        bench->world->outcome = OUTCOME_PLAYING;
        bench->world->player.health = PLAYER_HEALTH;
        world_tick(bench->world, (Command){.forward = COMMAND_FULL_SPEED, .turn = 100});
    }
}

static void measure(Bench *bench, Series series, int sample) {
    bench->samples[series][sample] =
        timer_sample(&bench->timer, perform, &(Job){bench, series}, &bench->next_frames[series]);
}

static void measure_turn(Bench *bench, int first) {
    int end = first + FRAMES_A_TURN;
    for (int i = first; i < end; i++) measure(bench, FILL, i);
    for (int i = first; i < end; i++) {
        measure(bench, DRAW, i);
        measure(bench, HUD, i);
        bench->sprites[i] = bench->options->classic ? 0 : bench->renderer->sprites->count;
    }
    for (int i = first; i < end; i++) measure(bench, WITHOUT_GPU, i);
    for (int i = first; i < end; i++) measure(bench, TEXTBOOK, i);
}

static void measure_all(Bench *bench) {
    // One turn more comes first, since it touches new memory and a browser is still compiling.
    measure_turn(bench, 0);
    for (int first = 0; first < FRAMES; first += FRAMES_A_TURN) measure_turn(bench, first);
    for (int i = 0; i < FRAMES; i++) measure(bench, COPY, i);
    for (int i = 0; i < FRAMES; i++) {
        measure(bench, TICK, i);
        measure(bench, SNAPSHOT, i);
        measure(bench, HASH, i);
    }
}

static int compare_samples(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double percentile(double samples[FRAMES], int percent) {
    qsort(samples, FRAMES, sizeof(double), compare_samples);
    return samples[(FRAMES * percent - 1) / 100];
}

static BenchResult result_of(Bench *bench) {
    double medians[SERIES_COUNT];
    for (Series series = 0; series < SERIES_COUNT; series++)
        medians[series] = percentile(bench->samples[series], 50);
    return (BenchResult){
        .draw = medians[DRAW],
        .worst = percentile(bench->samples[DRAW], 99),
        .without_gpu = medians[WITHOUT_GPU],
        .textbook = medians[TEXTBOOK],
        .fill = medians[FILL],
        .copy = medians[COPY],
        .hud = medians[HUD],
        .tick = medians[TICK],
        .snapshot = medians[SNAPSHOT],
        .hash = medians[HASH],
        .sprites = (int)percentile(bench->sprites, 50),
    };
}

// The textbook draws walls down its rows. With an odd number of cache lines to a row, a column spreads over
// all the sets of a cache; at 1920 pixels it would have an eighth of them.
static bool allocate_rows(TextbookTarget *rows, int width, int height) {
    int pitch = ((width + CACHE_LINE_PIXELS - 1) / CACHE_LINE_PIXELS | 1) * CACHE_LINE_PIXELS;
    *rows = (TextbookTarget){calloc((size_t)pitch * (size_t)height, sizeof(Color)), width, height, pitch,
                             .coarse_light = true};
    return rows->pixels != NULL;
}

bool bench_run(const BenchCase *options, BenchResult *result) {
    Bench bench = {
        .options = options,
        .renderer = renderer_new(),
        .world = world_new(options->map, (Difficulty){0}),
        .snapshot = world_new(options->map, (Difficulty){0}),
        .timer = timer_new(clock_monotonic),
    };
    bench.hud = bench.world ? hud_new(bench.world) : NULL;
    bool ready = bench.renderer && bench.hud && bench.snapshot &&
                 renderer_load(bench.renderer, options->map) &&
                 frame_resize(&bench.frame, options->width, options->height) &&
                 allocate_rows(&bench.rows, options->width, options->height) && plan_views(&bench);
    if (ready) {
        measure_all(&bench);
        *result = result_of(&bench);
    }
    frame_free(&bench.frame);
    free(bench.rows.pixels);
    hud_free(bench.hud);
    world_free(bench.snapshot);
    world_free(bench.world);
    renderer_free(bench.renderer);
    return ready;
}

void bench_report(Json *json, const BenchCase *bench, const BenchResult *result) {
    char size[32];
    snprintf(size, sizeof size, "%dx%d", bench->width, bench->height);
    json_object(json, NULL);
    json_string(json, "map", bench->name);
    json_string(json, "size", size);
    json_string(json, "look", bench->classic ? "classic" : "full");
    json_number(json, "ms", result->draw);
    json_number(json, "worst_ms", result->worst);
    json_number(json, "without_gpu_ms", result->without_gpu);
    json_number(json, "textbook_ms", result->textbook);
    json_number(json, "fill_ms", result->fill);
    json_number(json, "hud_ms", result->hud);
    json_number(json, "upright_ms",
                result->without_gpu > result->draw ? result->without_gpu - result->draw : 0);
    json_number(json, "copy_ms", result->copy);
    json_number(json, "tick_ms", result->tick);
    json_number(json, "snapshot_ms", result->snapshot);
    json_number(json, "hash_ms", result->hash);
    json_integer(json, "sprites", result->sprites);
    json_end(json);
}

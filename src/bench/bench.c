#include "bench/bench.h"

#include "base/numbers.h"
#include "bench/textbook.h"
#include "bench/timer.h"
#include "bench/tour.h"
#include "hud/hud.h"
#include "render/renderer_internal.h"

#include <stdlib.h>
#include <string.h>

// Frames are timed in clips: a few in a row, after one that is not timed, so that the caches are as warm as
// in play. The clips are spread evenly over the camera's path.
enum { CLIP_FRAMES = 3, FULL_FRAMES = 120, QUICK_FRAMES = 1200 };
enum { TICKS_A_FRAME = 12, CACHE_LINE_PIXELS = 16 };
typedef enum {
    DRAW,
    WITHOUT_GPU,
    TEXTBOOK,
    FILL,
    WEAPON,
    HUD,
    COPY,
    TICK,
    SNAPSHOT,
    HASH,
    SERIES_COUNT
} Series;

typedef struct {
    const BenchCase *options;
    Renderer *renderer;
    World *world, *snapshot;
    Hud *hud;
    Frame frame;
    TextbookTarget rows;
    Tour tour;
    Camera cameras[FULL_FRAMES]; // of the other two paths
    View clip[1 + CLIP_FRAMES];
    int frame_count;
    Timer timer;
    double samples[SERIES_COUNT][QUICK_FRAMES], sprites[QUICK_FRAMES];
    volatile uint64_t hash;
} Bench;

static Camera swaying(const Player *start, int frame) {
    Vec2 round = angle_direction((Angle)(frame * ANGLE_TURN / FULL_FRAMES));
    return (Camera){vec_add(start->position, vec_scale(round, 0.24f)),
                    (Angle)(start->angle + (int)(round.x * ANGLE_TURN / 36)), .fov = DEFAULT_FOV,
                    .level = start->level};
}

// Goes on while there is room ahead, bearing slightly left, and turns right where there is none.
static Camera wandering(World *walker) {
    const Player *player = &walker->players[0];
    for (int tick = 0; tick < TICKS_A_FRAME; tick++) {
        Vec2 forward = angle_direction(player->angle);
        bool open = world_sees(walker, player->position, vec_add(player->position, vec_scale(forward, 1.5f)));
        Vec2 next = vec_add(player->position, vec_scale(forward, open ? PLAYER_SPEED / TICKS_A_SECOND : 0));
        world_place_player(walker, next, (Angle)(player->angle + (open ? -40 : KEYBOARD_TURN)));
    }
    return (Camera){player->position, player->angle, .fov = DEFAULT_FOV};
}

static bool plan_path(Bench *bench) {
    const BenchCase *options = bench->options;
    if (options->path == BENCH_TOUR) return tour_plan(&bench->tour, bench->world);
    World *walker = world_new(options->map, DIFFICULTY_NORMAL);
    if (!walker) return false;
    for (int i = 0; i < FULL_FRAMES; i++)
        bench->cameras[i] = options->path == BENCH_SWAY ? swaying(&walker->players[0], i) : wandering(walker);
    world_free(walker);
    return true;
}

// On a tour, the game runs on to where the clip begins.
static void begin_clip(Bench *bench, int first_frame) {
    const BenchCase *options = bench->options;
    bool tours = options->path == BENCH_TOUR;
    while (tours && bench->world->tick < bench->tour.length * first_frame / bench->frame_count) {
        tour_tick(&bench->tour, bench->world);
        hud_observe(bench->hud, bench->world);
    }
    for (int i = 0; i < COUNT_OF(bench->clip); i++) {
        Camera camera = tours ? tour_camera(&bench->tour, options->map, bench->world->tick + i)
                              : bench->cameras[(first_frame + i + FULL_FRAMES - 1) % FULL_FRAMES];
        bench->clip[i] = (View){.camera = camera, .blend = 1, .classic = options->classic};
    }
}

typedef struct {
    Bench *bench;
    Series series;
} Job;

static void perform(void *context, int frame_number) {
    static const HudOptions HUD_OPTIONS = {.scale = 1, .minimap = true, .use_key = "SPACE"};
    const Job *job = context;
    Bench *bench = job->bench;
    const View *view = &bench->clip[frame_number % COUNT_OF(bench->clip)];
    Frame *frame = &bench->frame;
    switch (job->series) {
    case DRAW: renderer_draw(bench->renderer, bench->world, view, frame); break;
    case WITHOUT_GPU:
        renderer_draw(bench->renderer, bench->world, view, frame);
        frame_upright(frame, bench->rows.pixels, frame->width);
        break;
    case TEXTBOOK: textbook_draw(bench->renderer, bench->world, view, &bench->rows); break;
    case FILL: frame_fill(frame, view->camera.angle); break;
    case WEAPON: hud_draw_weapon(bench->hud, bench->renderer, bench->world, view, &HUD_OPTIONS, frame); break;
    case HUD: hud_draw_panels(bench->hud, bench->renderer, bench->world, view, &HUD_OPTIONS, frame); break;
    case COPY:
        memcpy(bench->rows.pixels, frame->pixels, (size_t)(frame->width * frame->height) * sizeof(Color));
        break;
    case SNAPSHOT: world_copy(bench->snapshot, bench->world); break;
    case HASH: bench->hash = world_hash(bench->world); break;
    default:
        // The enemies would soon end the run, and with it their work.
        bench->world->outcome = OUTCOME_PLAYING;
        bench->world->players[0].health = PLAYER_HEALTH;
        world_tick(bench->world, (Command){.forward = COMMAND_FULL_SPEED, .turn = 100});
    }
}

// `frame` is its place in the clip.
static double measure(Bench *bench, Series series, int frame) {
    return timer_sample(&bench->timer, perform, &(Job){bench, series}, &frame);
}

static void measure_clip(Bench *bench, Series series, int first) {
    perform(&(Job){bench, series}, 0);
    // The HUD keeps a panel once it has been asked for twice.
    for (int i = 0; series == DRAW && i < 2; i++) perform(&(Job){bench, HUD}, 0);
    for (int i = 0; i < CLIP_FRAMES; i++) {
        bench->samples[series][first + i] = measure(bench, series, 1 + i);
        if (series != DRAW) continue;
        bench->samples[WEAPON][first + i] = measure(bench, WEAPON, 1 + i);
        bench->samples[HUD][first + i] = measure(bench, HUD, 1 + i);
        bench->sprites[first + i] = bench->options->classic ? 0 : bench->renderer->sprites->count;
    }
}

static void measure_frames(Bench *bench, int first) {
    bool is_full = !bench->options->quick;
    if (is_full) measure_clip(bench, FILL, first);
    measure_clip(bench, DRAW, first);
    if (is_full) measure_clip(bench, WITHOUT_GPU, first);
    if (is_full) measure_clip(bench, TEXTBOOK, first);
}

static void measure_all(Bench *bench) {
    // The first clip is repeated, since it touches new memory and a browser is still compiling.
    enum { WARM_UP_CLIPS = 3 };
    begin_clip(bench, 0);
    for (int i = 0; i < WARM_UP_CLIPS; i++) measure_frames(bench, 0);
    for (int first = 0; first < bench->frame_count; first += CLIP_FRAMES) {
        begin_clip(bench, first);
        measure_frames(bench, first);
    }
    if (bench->options->quick) return;
    for (int i = 0; i < FULL_FRAMES; i++) bench->samples[COPY][i] = measure(bench, COPY, 0);
    // The game is timed from its start, with every enemy standing.
    world_copy(bench->world, bench->snapshot);
    for (int i = 0; i < FULL_FRAMES; i++)
        for (Series series = TICK; series <= HASH; series++)
            bench->samples[series][i] = measure(bench, series, 0);
}

static int compare_samples(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double percentile(double *samples, int count, int percent) {
    qsort(samples, (size_t)count, sizeof(double), compare_samples);
    return samples[(count * percent - 1) / 100];
}

static double mean(const double *samples, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) sum += samples[i];
    return sum / count;
}

static BenchResult result_of(Bench *bench) {
    int count = bench->frame_count;
    double medians[SERIES_COUNT];
    for (Series series = 0; series < SERIES_COUNT; series++)
        medians[series] = percentile(bench->samples[series], count, 50);
    return (BenchResult){
        .draw = medians[DRAW],
        .worst = percentile(bench->samples[DRAW], count, 99),
        .mean = mean(bench->samples[DRAW], count),
        .without_gpu = medians[WITHOUT_GPU],
        .textbook = medians[TEXTBOOK],
        .fill = medians[FILL],
        .copy = medians[COPY],
        .hud = medians[HUD],
        .weapon = medians[WEAPON],
        .tick = medians[TICK],
        .snapshot = medians[SNAPSHOT],
        .hash = medians[HASH],
        .sprites = (int)percentile(bench->sprites, count, 50),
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
        .world = world_new(options->map, DIFFICULTY_NORMAL),
        .snapshot = world_new(options->map, DIFFICULTY_NORMAL),
        .frame_count = options->quick ? QUICK_FRAMES : FULL_FRAMES,
        .timer = timer_new(clock_of_thread),
    };
    bench.hud = bench.world ? hud_new(bench.world) : NULL;
    bool ready = bench.renderer && bench.hud && bench.snapshot &&
                 renderer_load(bench.renderer, options->map) &&
                 frame_resize(&bench.frame, options->width, options->height) &&
                 allocate_rows(&bench.rows, options->width, options->height) && plan_path(&bench);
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

static void report_other_series(Json *json, const BenchResult *result) {
    json_number(json, "without_gpu_ms", result->without_gpu);
    json_number(json, "textbook_ms", result->textbook);
    json_number(json, "fill_ms", result->fill);
    json_number(json, "upright_ms",
                result->without_gpu > result->draw ? result->without_gpu - result->draw : 0);
    json_number(json, "copy_ms", result->copy);
    json_number(json, "tick_ms", result->tick);
    json_number(json, "snapshot_ms", result->snapshot);
    json_number(json, "hash_ms", result->hash);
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
    json_number(json, "mean_ms", result->mean);
    json_number(json, "hud_ms", result->hud);
    json_number(json, "weapon_ms", result->weapon);
    json_integer(json, "sprites", result->sprites);
    if (!bench->quick) report_other_series(json, result);
    json_end(json);
}

#include "bench/bench.h"

#include "bench/textbook.h"
#include "hud/hud.h"
#include "render/renderer_internal.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FRAMES = 120, TURN = 10, TICKS_A_FRAME = 12 };
typedef enum { DRAW, TEXTBOOK, FILL, HUD, UPRIGHT, COPY, TICK, SPRITES, SERIES_COUNT } Series;

typedef struct {
    const BenchCase *bench;
    Renderer *renderer;
    World *world;
    Hud *hud;
    Frame frame, rows;
    View views[FRAMES];
    double samples[SERIES_COUNT][FRAMES];
    double shortest_sample;
} Run;

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static Camera swaying(const Player *start, int frame) {
    Vec2 round = angle_direction((Angle)(frame * ANGLE_TURN / FRAMES));
    return (Camera){vec_add(start->position, vec_scale(round, 0.24f)),
                    (Angle)(start->angle + (int)(round.x * ANGLE_TURN / 36)), 0, DEFAULT_FOV};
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
    return (Camera){player->position, player->angle, 0, DEFAULT_FOV};
}

static bool plan_views(Run *run) {
    World *walker = world_new(run->bench->map, (Difficulty){0});
    if (!walker) return false;
    for (int i = 0; i < FRAMES; i++) {
        Camera camera = run->bench->stays ? swaying(&run->world->player, i) : walking(walker);
        run->views[i] = (View){.camera = camera, .blend = 1, .classic = run->bench->classic};
    }
    world_free(walker);
    return true;
}

static void perform(Run *run, Series series, const View *view) {
    static const HudOptions HUD_OPTIONS = {.scale = 1, .minimap = true, .use_key = "SPACE"};
    Frame *frame = &run->frame;
    switch (series) {
    case DRAW: renderer_draw(run->renderer, run->world, view, frame); break;
    case TEXTBOOK:
        textbook_draw(run->renderer, run->world, view, frame->pixels, frame->width, frame->height);
        break;
    case FILL: frame_fill(frame, view->camera.angle); break;
    case HUD: hud_draw(run->hud, run->renderer, run->world, view, &HUD_OPTIONS, frame); break;
    case UPRIGHT: frame_upright(frame, run->rows.pixels, frame->width); break;
    case COPY:
        memcpy(run->rows.pixels, frame->pixels, (size_t)(frame->width * frame->height) * sizeof(Color));
        break;
    default:
        // The enemies would soon end the run, and with it their work.
        run->world->outcome = OUTCOME_PLAYING;
        run->world->player.health = PLAYER_HEALTH;
        world_tick(run->world, (Command){.forward = COMMAND_FULL_SPEED, .turn = 100});
    }
}

// Browsers blunt their clocks to as much as a millisecond. There, a job is repeated until several steps have
// passed.
static double shortest_sample(void) {
    enum { STEPS = 4 };
    double start = milliseconds(), now = start;
    for (int step = 0; step < STEPS; step++)
        for (double last = now; now == last;) now = milliseconds();
    return float_min((float)(now - start), STEPS);
}

static void measure(Run *run, Series series, int i) {
    double start = milliseconds(), elapsed = 0;
    int repeats = 0;
    do {
        perform(run, series, &run->views[i]);
        elapsed = milliseconds() - start;
        repeats++;
    } while (elapsed < run->shortest_sample);
    run->samples[series][i] = elapsed / repeats;
}

static void measure_turn(Run *run, int first) {
    for (int i = first; i < first + TURN; i++) measure(run, FILL, i);
    for (int i = first; i < first + TURN; i++) {
        measure(run, DRAW, i);
        measure(run, HUD, i);
        run->samples[SPRITES][i] = run->bench->classic ? 0 : run->renderer->sprites->count;
    }
    for (int i = first; i < first + TURN; i++) measure(run, TEXTBOOK, i);
}

static void measure_all(Run *run) {
    run->shortest_sample = shortest_sample();
    // The first turn is taken twice, since it touches new memory and a browser is still compiling.
    measure_turn(run, 0);
    for (int first = 0; first < FRAMES; first += TURN) measure_turn(run, first);
    for (int i = 0; i < FRAMES; i++) {
        measure(run, UPRIGHT, i);
        measure(run, COPY, i);
    }
    for (int i = 0; i < FRAMES; i++) measure(run, TICK, i);
}

static int compare_samples(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double percentile(Run *run, Series series, int percent) {
    qsort(run->samples[series], FRAMES, sizeof(double), compare_samples);
    return run->samples[series][(FRAMES * percent - 1) / 100];
}

bool bench_run(const BenchCase *bench, BenchResult *result) {
    Run run = {.bench = bench, .renderer = renderer_new(), .world = world_new(bench->map, (Difficulty){0})};
    run.hud = run.world ? hud_new(run.world) : NULL;
    bool ready = run.renderer && run.hud && renderer_load(run.renderer, bench->map) &&
                 frame_resize(&run.frame, bench->width, bench->height) &&
                 frame_resize(&run.rows, bench->width, bench->height) && plan_views(&run);
    if (ready) {
        measure_all(&run);
        *result = (BenchResult){
            percentile(&run, DRAW, 50),    percentile(&run, DRAW, 99), percentile(&run, TEXTBOOK, 50),
            percentile(&run, FILL, 50),    percentile(&run, HUD, 50),  percentile(&run, TICK, 50),
            percentile(&run, UPRIGHT, 50), percentile(&run, COPY, 50), (int)percentile(&run, SPRITES, 50)};
    }
    frame_free(&run.frame);
    frame_free(&run.rows);
    hud_free(run.hud);
    world_free(run.world);
    renderer_free(run.renderer);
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
    json_number(json, "textbook_ms", result->textbook);
    json_number(json, "fill_ms", result->fill);
    json_number(json, "hud_ms", result->hud);
    json_number(json, "upright_ms", result->upright);
    json_number(json, "copy_ms", result->copy);
    json_number(json, "tick_ms", result->tick);
    json_integer(json, "sprites", result->sprites);
    json_end(json);
}

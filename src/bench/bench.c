#include "bench/bench.h"

#include "bench/textbook.h"
#include "render/hud.h"
#include "render/workshop.h"

#include <stdlib.h>
#include <time.h>

enum { FRAMES = 120, TURN = 10, TICKS_A_FRAME = 12 };
enum { DRAW, TEXTBOOK, FILL, HUD, UPRIGHT, TICK, SPRITES, SERIES };

typedef struct {
    const BenchCase *bench;
    Renderer *renderer;
    World *world;
    Hud *hud;
    Frame frame, rows;
    View views[FRAMES];
    double samples[SERIES][FRAMES];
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
        Vec2 gaze = angle_direction(player->angle);
        bool open = world_sees(walker, player->position, vec_add(player->position, vec_scale(gaze, 1.5f)));
        Vec2 next = vec_add(player->position, vec_scale(gaze, open ? PLAYER_SPEED / TICKS_A_SECOND : 0));
        world_place_player(walker, next, (Angle)(player->angle + (open ? -40 : KEYBOARD_TURN)));
    }
    return (Camera){player->position, player->angle, 0, DEFAULT_FOV};
}

// The game runs in a world of its own, so that the one drawn is the same for both renderers.
static bool plan_views(Run *run) {
    World *walker = world_new(run->bench->map, (Difficulty){0}),
          *ticker = world_new(run->bench->map, (Difficulty){0});
    for (int i = 0; i < FRAMES && walker && ticker; i++) {
        Camera camera = run->bench->stays ? swaying(&run->world->player, i) : walking(walker);
        run->views[i] = (View){.camera = camera, .blend = 1, .classic = run->bench->classic};
        ticker->outcome = OUTCOME_PLAYING;
        double start = milliseconds();
        world_tick(ticker, (Command){.forward = COMMAND_FULL_SPEED, .turn = 100});
        run->samples[TICK][i] = milliseconds() - start;
    }
    bool planned = walker && ticker;
    world_free(walker);
    world_free(ticker);
    return planned;
}

static void draw_as_the_game_does(Run *run, int i) {
    HudOptions options = {.scale = 1, .minimap = true, .use_key = "SPACE"};
    double start = milliseconds();
    renderer_draw(run->renderer, run->world, &run->views[i], &run->frame);
    double drawn = milliseconds();
    hud_draw(run->hud, run->renderer, run->world, &run->views[i], &options, &run->frame);
    run->samples[DRAW][i] = drawn - start;
    run->samples[HUD][i] = milliseconds() - drawn;
    run->samples[SPRITES][i] = run->bench->classic ? 0 : run->renderer->sprites->count;
}

static void time_frame(Run *run, int series, int i) {
    Frame *frame = &run->frame;
    double start = milliseconds();
    if (series == TEXTBOOK)
        textbook_draw(run->renderer, run->world, &run->views[i], frame->pixels, frame->width, frame->height);
    if (series == FILL) frame_fill(frame, (Color)i);
    if (series == UPRIGHT) frame_upright(frame, run->rows.pixels, frame->width);
    run->samples[series][i] = milliseconds() - start;
}

static void time_all(Run *run) {
    // The first frames touch new memory, and a browser is still compiling.
    for (int i = 0; i < TURN; i++) {
        draw_as_the_game_does(run, i);
        time_frame(run, TEXTBOOK, i);
    }
    for (int first = 0; first < FRAMES; first += TURN) {
        for (int i = first; i < first + TURN; i++) time_frame(run, FILL, i);
        for (int i = first; i < first + TURN; i++) draw_as_the_game_does(run, i);
        for (int i = first; i < first + TURN; i++) time_frame(run, TEXTBOOK, i);
    }
    for (int i = 0; i < FRAMES; i++) time_frame(run, UPRIGHT, i);
}

static int compare_samples(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double percentile(Run *run, int series, int percent) {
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
        time_all(&run);
        *result = (BenchResult){percentile(&run, DRAW, 50),     percentile(&run, DRAW, 99),
                                percentile(&run, TEXTBOOK, 50), percentile(&run, FILL, 50),
                                percentile(&run, HUD, 50),      percentile(&run, UPRIGHT, 50),
                                percentile(&run, TICK, 50),     (int)percentile(&run, SPRITES, 50)};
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
    json_number(json, "tick_ms", result->tick);
    json_integer(json, "sprites", result->sprites);
    json_end(json);
}

#include "bot/bot.h"

#include "base/numbers.h"
#include "bot/controller.h"

#include <string.h>

enum { TIMEOUT_TICKS = 40 * TICKS_A_SECOND, TIMEOUT_TICKS_A_CELL = 2, NO_GOAL_TICKS = 4 * TICKS_A_SECOND };

typedef struct {
    BotResult result;
    int gains;       // things taken, secrets found and enemies defeated
    Ticks gained_at; // or a boss wounded
} Attempt;

static void count_events(Attempt *attempt, const World *world) {
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        bool gain =
            event->kind == EVENT_PICKUP || event->kind == EVENT_SECRET || event->kind == EVENT_ENEMY_DEFEATED;
        attempt->gains += gain;
        attempt->result.alarms += event->kind == EVENT_ENEMY_ALERT;
        attempt->result.defeated += event->kind == EVENT_ENEMY_DEFEATED;
        if (gain || (event->kind == EVENT_ENEMY_HURT && event->detail == ENEMY_BOSS))
            attempt->gained_at = world->tick;
    }
}

// Plays the first `repeated` commands of the recording again, and goes on by itself.
static Attempt play_once(World *world, Controller controller, Recording *recording, Ticks repeated) {
    Attempt attempt = {.result.end = BOT_NO_PROGRESS};
    Ticks timeout = TIMEOUT_TICKS + TIMEOUT_TICKS_A_CELL * world->map->width * world->map->height;
    memset(controller.memories, 0, (size_t)world->enemy_count * sizeof *controller.memories);
    while (world->outcome == OUTCOME_PLAYING && world->tick - attempt.gained_at < timeout &&
           controller.ticks_without_goal < NO_GOAL_TICKS) {
        Command command = world->tick < repeated ? recording->commands[world->tick]
                                                 : controller_command(&controller, world);
        replay_tick(recording, world, command);
        perception_observe(controller.memories, world);
        perception_watch_missiles(&controller.incoming, world);
        count_events(&attempt, world);
    }
    if (controller.ticks_without_goal >= NO_GOAL_TICKS) attempt.result.end = BOT_NO_WAY;
    if (world->outcome != OUTCOME_PLAYING)
        attempt.result.end = world->outcome == OUTCOME_WON ? BOT_WON : BOT_LOST;
    if (!replay_finish(recording, world)) attempt.result.end = BOT_NO_MEMORY;
    attempt.result.ticks = world->tick;
    attempt.result.player = world->player;
    attempt.result.secrets = world->secrets_found;
    return attempt;
}

// The more often it has failed without getting further, the earlier it tries something else.
static Ticks choose_branch_tick(const Attempt *attempt, int setbacks, Random *random) {
    Ticks from =
        attempt->result.end == BOT_LOST ? attempt->result.ticks : attempt->gained_at + 2 * TICKS_A_SECOND;
    int span = 3 * TICKS_A_SECOND << int_min(setbacks / 5, 5);
    return int_clamp(from - TICKS_A_SECOND - random_below(random, span), 0, attempt->result.ticks);
}

static void vary(Controller *controller, Ticks from, Random *random) {
    controller->variation.noise_seed = random_below(random, 2) ? random_next(random) : 0;
    controller->variation.exposure_cost = random_below(random, 80);
    controller->wait_until = from + (random_below(random, 2) ? random_below(random, 6 * TICKS_A_SECOND) : 0);
    controller->sneak_until =
        from + (random_below(random, 4) ? 0 : random_below(random, 10 * TICKS_A_SECOND));
    controller->fighting_distance = 3 + 4 * random_unit(random);
}

BotResult bot_play(const Map *map, const char *map_path, BotOptions options, Recording *recording) {
    Arena arena = {0};
    Controller controller = {
        .planner = planner_new(&arena, map), .variation.exposure_cost = 40, .fighting_distance = 4.5f};
    Random random = {options.seed};
    BotResult result = {.end = BOT_LOST};
    Ticks repeated = 0;
    int best_gains = 0, setbacks = 0;
    for (int count = 1;
         count <= options.attempts && (result.end == BOT_LOST || result.end == BOT_NO_PROGRESS); count++) {
        World *world = world_new(map, options.difficulty);
        if (world && !controller.memories)
            controller.memories = ARENA_NEW(&arena, Memory, world->enemy_count);
        Attempt attempt = {.result.end = BOT_NO_MEMORY};
        if (world && controller.memories && !arena.exhausted &&
            replay_begin(recording, world, map_path, (Extras){0}))
            attempt = play_once(world, controller, recording, repeated);
        world_free(world);
        result = attempt.result;
        result.attempts = count;
        setbacks = attempt.gains > best_gains ? 0 : (setbacks + 1) % 32;
        best_gains = int_max(best_gains, attempt.gains);
        repeated = choose_branch_tick(&attempt, setbacks, &random);
        vary(&controller, repeated, &random);
    }
    arena_free(&arena);
    return result;
}

#include "bot/bot.h"

#include "base/numbers.h"
#include "bot/pilot.h"

#include <string.h>

enum { PATIENCE = 40 * TICKS_A_SECOND, PATIENCE_A_CELL = 2, AIMLESS_LIMIT = 4 * TICKS_A_SECOND };

typedef struct {
    BotResult result;
    int gains;       // things taken, secrets found and enemies defeated
    Ticks gained_at; // or a boss wounded
} Attempt;

static void take_note(Attempt *attempt, const World *world) {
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
static Attempt play_once(World *world, Pilot pilot, Recording *recording, Ticks repeated) {
    Attempt attempt = {.result.end = BOT_NO_PROGRESS};
    Ticks patience = PATIENCE + PATIENCE_A_CELL * world->map->width * world->map->height;
    memset(pilot.memories, 0, (size_t)world->enemy_count * sizeof *pilot.memories);
    while (world->outcome == OUTCOME_PLAYING && world->tick - attempt.gained_at < patience &&
           pilot.aimless < AIMLESS_LIMIT) {
        Command command =
            world->tick < repeated ? recording->commands[world->tick] : pilot_command(&pilot, world);
        replay_tick(recording, world, command);
        senses_observe(pilot.memories, world);
        senses_watch_missiles(&pilot.incoming, world);
        take_note(&attempt, world);
    }
    if (pilot.aimless >= AIMLESS_LIMIT) attempt.result.end = BOT_NO_WAY;
    if (world->outcome != OUTCOME_PLAYING)
        attempt.result.end = world->outcome == OUTCOME_WON ? BOT_WON : BOT_LOST;
    if (!replay_finish(recording, world)) attempt.result.end = BOT_NO_MEMORY;
    attempt.result.ticks = world->tick;
    attempt.result.player = world->player;
    attempt.result.secrets = world->secrets_found;
    return attempt;
}

// The more often it has failed without getting further, the earlier it changes its ways.
static Ticks choose_turning_point(const Attempt *attempt, int setbacks, Random *random) {
    Ticks from =
        attempt->result.end == BOT_LOST ? attempt->result.ticks : attempt->gained_at + 2 * TICKS_A_SECOND;
    int span = 3 * TICKS_A_SECOND << int_min(setbacks / 5, 5);
    return int_clamp(from - TICKS_A_SECOND - random_below(random, span), 0, attempt->result.ticks);
}

static void change_ways(Pilot *pilot, Ticks from, Random *random) {
    pilot->temper.taste = random_below(random, 2) ? random_next(random) : 0;
    pilot->temper.shyness = random_below(random, 80);
    pilot->wait_until = from + (random_below(random, 2) ? random_below(random, 6 * TICKS_A_SECOND) : 0);
    pilot->sneak_until = from + (random_below(random, 4) ? 0 : random_below(random, 10 * TICKS_A_SECOND));
    pilot->fighting_distance = 3 + 4 * random_unit(random);
}

BotResult bot_play(const Map *map, const char *map_path, BotOptions options, Recording *recording) {
    Arena arena = {0};
    Pilot pilot = {.planner = planner_new(&arena, map), .temper.shyness = 40, .fighting_distance = 4.5f};
    Random random = {options.seed};
    BotResult result = {.end = BOT_LOST};
    Ticks repeated = 0;
    int best_gains = 0, setbacks = 0;
    for (int count = 1;
         count <= options.attempts && (result.end == BOT_LOST || result.end == BOT_NO_PROGRESS); count++) {
        World *world = world_new(map, options.difficulty);
        if (world && !pilot.memories) pilot.memories = ARENA_NEW(&arena, Memory, world->enemy_count);
        Attempt attempt = {.result.end = BOT_NO_MEMORY};
        if (world && pilot.memories && !arena.exhausted &&
            replay_begin(recording, world, map_path, (Extras){0}))
            attempt = play_once(world, pilot, recording, repeated);
        world_free(world);
        result = attempt.result;
        result.attempts = count;
        setbacks = attempt.gains > best_gains ? 0 : (setbacks + 1) % 32;
        best_gains = int_max(best_gains, attempt.gains);
        repeated = choose_turning_point(&attempt, setbacks, &random);
        change_ways(&pilot, repeated, &random);
    }
    arena_free(&arena);
    return result;
}

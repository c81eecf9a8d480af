#include "bot/bot.h"

#include "bot/diagnosis.h"
#include "bot/history.h"

#include <string.h>

enum { TIMEOUT_TICKS = 90 * TICKS_A_SECOND, TIMEOUT_TICKS_A_CELL = 1, NO_GOAL_TICKS = 4 * TICKS_A_SECOND };
// Being stuck is seldom bad luck, and each such attempt takes long.
enum { STUCK_LIMIT = 8 };

typedef struct {
    BotOptions options;
    const char *map_path;
    TagUses uses;
    Strategy strategy;
    Controller controller; // as each attempt begins
    History history;
    World *spare;
    Random random;
} Bot;

static BotEnd play_on(Bot *bot, Controller *controller) {
    const Snapshot *now = &bot->history.now;
    const World *world = now->world;
    int area = world->map->width * world->map->height;
    controller_begin(controller, world);
    while (world->outcome == OUTCOME_PLAYING) {
        if (controller->ticks_without_goal >= NO_GOAL_TICKS) return BOT_NO_WAY;
        if (world->tick - now->progress.gained_at > TIMEOUT_TICKS + TIMEOUT_TICKS_A_CELL * area)
            return BOT_NO_PROGRESS;
        if (!history_tick(&bot->history, controller_command(controller, world))) return BOT_NO_MEMORY;
    }
    return world->outcome == OUTCOME_WON ? BOT_WON : BOT_LOST;
}

// The more often it has failed without getting further, the earlier it tries something else.
static Ticks choose_branch_tick(Bot *bot, BotEnd end, int setbacks) {
    const Snapshot *now = &bot->history.now;
    Ticks from = end == BOT_LOST ? now->world->tick : now->progress.gained_at + 2 * TICKS_A_SECOND;
    int span =
        3 * TICKS_A_SECOND << int_min(end == BOT_LOST ? setbacks / 5 : 2 * setbacks, end == BOT_LOST ? 5 : 8);
    return int_clamp(from - TICKS_A_SECOND - random_below(&bot->random, span), 0, now->world->tick - 1);
}

static void vary(Controller *controller, Ticks from, Random *random) {
    controller->variation.noise_seed = random_below(random, 2) ? random_next(random) : 0;
    controller->variation.exposure_cost = random_below(random, 80);
    controller->wait_until = from + (random_below(random, 2) ? random_below(random, 6 * TICKS_A_SECOND) : 0);
    controller->sneak_until =
        from + (random_below(random, 4) ? 0 : random_below(random, 10 * TICKS_A_SECOND));
    controller->fighting_distance = 3 + 4 * random_unit(random);
    controller->gunner.thrift = 0.8f * random_unit(random);
}

// Plays the commands again in a world of their own, which the bot has never had its hands on.
static bool record(const Bot *bot, Recording *recording) {
    World *world = world_new(bot->spare->map, bot->options.difficulty);
    save_free(&recording->start);
    recording->start = save_copy(bot->options.start);
    bool fine = world && !save_restore(recording->start, world, &world->players[0]) &&
                replay_begin(recording, world, bot->map_path, (Extras){0});
    for (int i = 0; fine && i < bot->history.now.world->tick; i++)
        replay_tick(recording, world, bot->history.commands[i]);
    fine = fine && replay_finish(recording, world);
    world_free(world);
    return fine;
}

// A win is best, and more so for each secret and treasure.
static int64_t merit(const Snapshot *now) {
    const World *world = now->world;
    return world->outcome == OUTCOME_WON ? INT32_MAX + world->treasure_taken + world->secrets_found
                                         : now->progress.gains;
}

static void keep_best(Bot *bot, const Controller *controller, BotEnd end, Recording *recording,
                      BotResult *result) {
    const World *world = bot->history.now.world;
    result->end = record(bot, recording) ? end : BOT_NO_MEMORY;
    result->player = world->players[0];
    diagnose_run(controller, world, end, result->why);
}

// The style in which to start all over, or else the same. What it lacks may lie where it cannot go back to.
static Style next_style(const Bot *bot, BotEnd end, int stuck) {
    Style style = bot->controller.variation.style;
    if (end == BOT_WON && bot->options.all_secrets && !secrets_are_all_found(bot->history.now.world))
        return STYLE_GREEDY;
    return end == BOT_NO_WAY && stuck > 0 && style == STYLE_DIRECT ? STYLE_THOROUGH : style;
}

static BotResult play(Bot *bot, Recording *recording) {
    const Snapshot *now = &bot->history.now;
    BotResult result = {.end = BOT_LOST};
    int64_t best = -1;
    for (int setbacks = 0, stuck = 0; stuck < STUCK_LIMIT && result.attempts < bot->options.attempts;) {
        Controller controller = bot->controller;
        BotEnd end = play_on(bot, &controller);
        bool is_best = merit(now) > best;
        if (is_best) best = merit(now), keep_best(bot, &controller, end, recording, &result);
        if (end == BOT_NO_MEMORY || result.end == BOT_NO_MEMORY) return (BotResult){.end = BOT_NO_MEMORY};
        result.attempts++;
        result.losses += end == BOT_LOST;
        setbacks = is_best ? 0 : (setbacks + 1) % 32;
        stuck = is_best ? 0 : stuck + (end != BOT_LOST);
        Style style = next_style(bot, end, stuck);
        bool starts_over = style != controller.variation.style;
        if (end == BOT_WON && !starts_over) break;
        bot->controller.variation.style = style;
        history_rewind(&bot->history, starts_over ? 0 : choose_branch_tick(bot, end, setbacks));
        vary(&bot->controller, now->world->tick, &bot->random);
    }
    return result;
}

static bool prepare(Bot *bot, Arena *arena, const Map *map) {
    BotOptions options = bot->options;
    World *world = bot->history.now.world = world_new(map, options.difficulty);
    bot->spare = world_new(map, options.difficulty);
    if (!world || !bot->spare || save_restore(options.start, world, &world->players[0])) return false;
    bot->random = (Random){options.seed};
    bot->uses = tag_uses(map, options.all_secrets);
    bot->history.now.memories = ARENA_NEW(arena, Memory, world->enemy_count);
    bot->controller = (Controller){
        .strategy = &bot->strategy,
        .memories = bot->history.now.memories,
        .incoming = &bot->history.now.incoming,
        .searched = ARENA_NEW(arena, bool, map->width * map->height),
        .stands = options.stands,
        .variation = {.exposure_cost = 40, .style = options.all_secrets ? STYLE_THOROUGH : STYLE_DIRECT},
        .fighting_distance = 4.5f,
        .gunner.thrift = 0.55f,
    };
    // The first attempt is the plain one, unless a seed asks for another.
    if (options.seed) vary(&bot->controller, 0, &bot->random);
    bot->strategy.survey = (Survey){
        .planner = planner_new(arena, bot->spare, &bot->uses),
        .uses = &bot->uses,
        .memories = bot->controller.memories,
        .searched = bot->controller.searched,
        .wants_all = options.all_secrets,
    };
    return !arena->exhausted;
}

BotResult bot_play(const Map *map, const char *map_path, BotOptions options, Recording *recording) {
    Arena arena = {0};
    Bot bot = {.options = options, .map_path = map_path};
    BotResult result = {.end = BOT_NO_MEMORY};
    if (prepare(&bot, &arena, map)) result = play(&bot, recording);
    mechanisms_free(&bot.strategy.mechanisms);
    history_free(&bot.history);
    world_free(bot.history.now.world);
    world_free(bot.spare);
    arena_free(&arena);
    return result;
}

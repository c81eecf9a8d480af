#include "bot/program/checkpoints.h"

#include "bot/program/report.h"

static bool play_from(const World *world, BotOptions options) {
    Recording recording = {0};
    options.start = save_checkpoint(world, &world->players[0]);
    options.all_secrets = false;
    BotResult result = bot_play(world->map, "", options, &recording);
    printf("  from the checkpoint at %.1f,%.1f with health %d: ", world->players[0].position.x,
           world->players[0].position.y, world->players[0].health);
    report_result(&result, recording.ticks, stdout);
    save_free(&options.start);
    recording_free(&recording);
    return result.end == BOT_WON;
}

bool checkpoints_replay(const Recording *recording, const Map *map, BotOptions options) {
    const char *problem;
    World *world = replay_world(recording, map, &problem);
    bool fine = world != NULL;
    for (int tick = 0; world && tick + 1 < recording->ticks; tick++) {
        world_tick(world, recording->commands[tick]);
        for (int i = 0; i < world->event_count; i++)
            if (world->events[i].kind == EVENT_CHECKPOINT) fine &= play_from(world, options);
    }
    world_free(world);
    return fine;
}

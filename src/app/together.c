#include "app/together.h"

#include "game/party.h"

static void note_start(void *context, const World *confirmed) {
    Together *together = context;
    together->confirmed = confirmed;
    together->events = (EventFilter){0};
    run_record_start(&together->app->run, confirmed);
}

static void keep_tick(App *app, const World *confirmed, const TickInput *input) {
    run_record_tick(&app->run, confirmed, input);
    if (world_sets_checkpoint(confirmed)) app_keep_checkpoint(app, party_checkpoint(confirmed));
}

static void note_tick(void *context, const World *confirmed, const TickInput *input) {
    Together *together = context;
    event_filter_confirm(&together->events, confirmed);
    keep_tick(together->app, confirmed, input);
}

static void tick_alone(App *app, Command command) {
    World *world = app->run.world;
    TickInput input = {.present = (uint8_t)(1 << world->viewer)};
    input.commands[world->viewer] = command;
    world_tick_all(world, &input);
    keep_tick(app, world, &input);
    run_observe_tick(&app->run);
}

static void end_round(Round *round) {
    Together *together = (Together *)round;
    if (round->is_shared) net_exit(together->net);
    round->is_shared = false;
    together->confirmed = NULL;
}

bool together_open(Together *together, const NetSelf *self) {
    together_close(together);
    together->net = net_new(self, (NetListener){together, note_start, note_tick});
    together->resyncs_told = 0;
    return together->net != NULL;
}

// The host shows its confirmed world anyway.
static void drop_prediction(Together *together) {
    World *shown = together->app->run.world;
    if (shown != together->confirmed) world_copy(shown, together->confirmed);
}

static void show_confirmed_outcome(Together *together) {
    const World *confirmed = together->confirmed;
    if (!confirmed || confirmed->outcome == OUTCOME_PLAYING || !app_world_is_running(together->app)) return;
    drop_prediction(together);
    app_show_outcome(together->app);
}

// What was only predicted never happened, so the run and its recording go on from the confirmed world.
void together_close(Together *together) {
    App *app = together->app;
    if (together->round.is_shared) {
        show_confirmed_outcome(together);
        if (together->confirmed)
            drop_prediction(together);
        else
            run_record_start(&app->run, app->run.world);
        end_round(&together->round);
        app->needs_redraw = true;
    }
    net_free(together->net);
    together->net = NULL;
}

const char *together_enter(Together *together) {
    App *app = together->app;
    const Offer *offer = &net_status(together->net)->offer;
    if (!app->loaded || app_is_watching(app) || offer->match.mode == MODE_ALONE ||
        app->loaded->map.mode != offer->match.mode)
        return "The map of this game is not open.";

    const OpenOptions *options = &app->open_options;
    Save start = app->run.from_checkpoint ? app->checkpoint : options->entry;
    RunSetup setup = {options->name, offer->difficulty, options->extras, start, &options->watch};
    Run run = {0};
    const char *problem = run_begin_match(&run, &app->loaded->map, setup, offer->match);
    if (problem) {
        run_end(&run);
        return problem;
    }
    app_replace_run(app, run);
    together->round = (Round){.tick = tick_alone, .loadout = party_loadout, .end = end_round};
    app->round = &together->round;
    together->round.is_shared = net_enter(together->net, run.world);
    return together->round.is_shared ? NULL : NO_MEMORY_FOR_MAP;
}

static void tick(Together *together, Audio *audio) {
    App *app = together->app;
    net_tick(together->net, app_take_command(app));
    event_filter_apply(&together->events, app->run.world);
    run_observe_tick(&app->run);
    if (audio) audio_observe(audio, app->run.world);
}

void together_advance(Together *together, float seconds, Audio *audio) {
    if (!together->net) return;
    int due = net_advance(together->net, seconds);
    if (!together->round.is_shared) return;
    // After a stall, the sounds of all the ticks that are made up would come at once.
    for (; due > 0 && net_status(together->net)->in_round; due--)
        tick(together, due <= EVENT_MATCH_TICKS ? audio : NULL);
    together->app->tick_fraction = net_tick_fraction(together->net);
    show_confirmed_outcome(together);

    int resyncs = net_status(together->net)->resyncs;
    if (resyncs > together->resyncs_told) hud_announce(together->app->run.hud, "Back in step with the host");
    together->resyncs_told = resyncs;
}

#include "app/thumbnail.h"
#include "files/path.h"
#include "hud/story.h"
#include "platform/web/web.h"

#include <emscripten/heap.h>

static App *const app = &page_host.app;

static bool runs_built_in_map;

static OpenResult load_and_open(MapSource source, OpenOptions *options, bool is_built_in) {
    source.extras = options->extras;
    SDL_utf8strlcpy(options->name, path_name(source.path), sizeof options->name);
    LoadedMap *loaded = mount_take(source, is_built_in);
    image_cache_trim(page_images, IMAGE_CACHE_SPARE_BYTES);
    OpenResult result = {0};
    if (loaded) result.report = report_for_page(source.mount, loaded);
    if (loaded) result.art = art_for_page(source.mount, loaded);
    if (web_out_of_memory()) {
        map_unload(loaded);
        recording_free(&options->watch);
        return result;
    }
    const char *problem = app_open(app, loaded, options);
    result.ok = !problem;
    result.problem = result.report.playable ? problem : NULL;
    if (result.ok) mount_note_opened();
    return result;
}

// Takes over the options' recording.
static OpenResult open_map(MapSource source, OpenOptions *options) {
    // A page's memory never shrinks, so one built-in level makes room for the next, and never has all its
    // pixels at once. Only their files are sure to load, to load quickly, and to be there again.
    bool is_built_in =
        strcmp(source.mount->root, source.mount->built_in_root) == 0 && options->screen != SCREEN_EDITOR;
    bool makes_room = is_built_in && (runs_built_in_map || !app->loaded);
    if (makes_room) app_release_textures(app);
    OpenResult result = load_and_open(source, options, is_built_in);
    if (result.ok)
        runs_built_in_map = is_built_in;
    else if (makes_room)
        app_restore_textures(app);
    page_host.last_step = 0;
    page_refresh();
    return result;
}

static Save save_of(ByteList bytes) {
    return (Save){bytes.items, (size_t)bytes.count};
}

static ByteList reply_save(Save save) {
    return (ByteList){save.size ? reply_copy(save.bytes, save.size) : NULL, (int)save.size};
}

OpenResult web_open(MapSource source, RunOptions run) {
    OpenOptions options = {.screen = run.screen,
                           .extras = source.extras,
                           .difficulty = run.difficulty,
                           .entry = save_of(run.entry),
                           .checkpoint = save_of(run.checkpoint)};
    if (run.start) {
        options.placed = true;
        options.position = (Vec2){run.start->x, run.start->y};
        options.angle = angle_from_degrees(run.start->angle);
    }
    const char *problem =
        run.watch.count ? recording_decode(&options.watch, run.watch.items, (size_t)run.watch.count) : NULL;
    if (problem) return (OpenResult){.problem = problem};
    open_options_match_recording(&options);
    return open_map(source, &options);
}

OpenResult web_reload(MapSource source) {
    return open_map(source, &(OpenOptions){.extras = source.extras, .keep_run = true});
}

void web_close(void) {
    app_close(app);
    page_refresh();
}

void web_pause(void) {
    app_pause(app);
    page_refresh();
}

void web_resume(void) {
    app_resume(app);
    page_refresh();
}

void web_retry(void) {
    reply_require(app_retry(app));
    page_refresh();
}

void web_return_to_checkpoint(void) {
    reply_require(app_return_to_checkpoint(app));
    page_refresh();
}

void web_show_ending(void) {
    app_show_ending(app);
    page_refresh();
}

bool web_move_player(Viewpoint to) {
    bool moved = app_place(app, (Vec2){to.x, to.y}, angle_from_degrees(to.angle));
    page_refresh();
    return moved;
}

OptionalString web_race(ByteList recording) {
    Recording ghost = {0};
    const char *problem =
        recording.count ? recording_decode(&ghost, recording.items, (size_t)recording.count) : NULL;
    return problem ? problem : app_race(app, ghost);
}

static const char *hash_of(const Map *map) {
    return arena_printf(&reply_arena, "%016llx", (unsigned long long)map->hash);
}

GameState web_state(void) {
    const Player *player = app->loaded ? world_viewer(app->run.world) : &(Player){0};
    const Frame *frame = &page_host.frame;
    return (GameState){
        .screen = app->screen,
        .map = app->loaded ? app->open_options.name : "",
        .map_hash = app->loaded ? hash_of(&app->loaded->map) : "",
        .x = player->position.x,
        .y = player->position.y,
        .angle = angle_degrees(player->angle),
        .pitch = app->pitch,
        .fov = app->loaded && frame->pixels ? app_view(app, frame).camera.fov : app->settings.fov,
        .tick = app->loaded ? app->run.world->tick : 0,
        .frames = page_host.frames,
        .health = player->health,
        .ammo = player->ammo[player->weapon],
        .weapons = __builtin_popcount(app_weapons(app) & ~(1u << WEAPON_NONE)),
        .shots = app->run.shots,
        .whole_map = app->whole_map,
        .watching = app_is_watching(app),
        .racing = app->ghost.path,
        .width = frame->width,
        .height = frame->height,
        .webgl = page_host.display.renderer,
        .memory = emscripten_get_heap_size(),
    };
}

static const char *next_level(void) {
    const char *file = app_next_file(app);
    return file ? path_within(app->loaded->root, file) : NULL;
}

StringList web_story_cards(const char *story) {
    StringList cards;
    REPLY_LIST(cards, story_card_at(story, INFINITY).index);
    Card card = {0};
    for (int i = 0; i < cards.count; i++)
        cards.items[i] = reply_span((card = story_card_at(story, card.end)).text);
    return cards;
}

const RunSummary *web_run(void) {
    if (!app->loaded) return NULL;
    const World *world = app->run.world;
    RaceResult race = app_race_result(app);
    RunSummary summary = {
        .title = world->map->name,
        .game_title = world->map->game_name,
        .map_hash = hash_of(world->map),
        .outcome = world->outcome,
        .loss_reason = app_loss_reason(app),
        .seconds = (double)world_time(world) / TICKS_A_SECOND,
        .par = world->map->par_seconds,
        .rival_seconds = race.raced && race.rival_won
                             ? (double)(world->earlier_ticks + race.rival_ticks) / TICKS_A_SECOND
                             : 0,
        .tally = tally_of(world, world_viewer(world)),
        .difficulty = world->difficulty,
        .watching = app_is_watching(app),
        .in_intro = app->in_intro,
        .from_checkpoint = app->run.from_checkpoint,
        .has_checkpoint = app->checkpoint.size > 0,
        .next = next_level(),
        .ending_is_due = app_ending_is_due(app),
        .has_ended = app->has_ended,
        .credits = web_story_cards(app->loaded->manifest.credits),
        .extras = app->open_options.extras,
        .offers = app_offers(app),
    };
    return REPLY_COPY(summary);
}

ByteList web_run_picture(int width, int height) {
    if (!app->loaded) return (ByteList){0};
    return reply_adopt(thumbnail_draw_run(app->renderer, &app->run, width, height),
                       sizeof(Color) * (size_t)width * (size_t)height);
}

ByteList web_checkpoint(void) {
    return reply_save(app->checkpoint);
}

ByteList web_loadout(void) {
    Save loadout = app->loaded ? app_loadout(app) : (Save){0};
    ByteList bytes = reply_save(loadout);
    save_free(&loadout);
    return bytes;
}

ByteList web_recording(void) {
    if (!run_finish_recording(&app->run)) return (ByteList){0};
    size_t size = 0;
    uint8_t *bytes = recording_encode(&app->run.recording, &size);
    return reply_adopt(bytes, size);
}

RecordingInfo web_recording_info(ByteList file) {
    Recording recording = {0};
    RecordingInfo info = {.problem = recording_decode(&recording, file.items, (size_t)file.count)};
    info.map = reply_span(span_of(recording.map_name));
    info.extras = recording.extras;
    info.start = reply_save(recording.start);
    recording_free(&recording);
    return info;
}

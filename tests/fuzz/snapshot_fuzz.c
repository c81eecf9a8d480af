// Any snapshot: it is refused and changes nothing, or the game can be ticked, drawn, heard and recorded from
// it. Random bits would get past few of its checks, so an input also lists fields to change in a real one:
// two bytes for which, and two for where in its range.
#include "app/app.h"
#include "base/bytes.h"
#include "game/snapshot.h"
#include "game/world_check.h"
#include "game/world_fields.h"

#include <assert.h>
#include <stdlib.h>

enum { FIELD_LIMIT = 2048, UNCHANGED = -1, PLAYED_TICKS = 48, SAMPLES = 64 };

static const char *const MAPS[] = {"tests/soak/maps/things.cub", "tests/soak/maps/triggers.cub",
                                   "tests/replays/relief.cub"};
enum { SCENES = 2 * COUNT_OF(MAPS) };

typedef struct {
    FieldVisitor visitor;
    const World *world;
    bool is_careful; // it takes back each change that alone would have the snapshot refused
    int next;
    int codes[FIELD_LIMIT];
} Changer;

// A low code counts from the bottom of the range, or from 0; a high one from the top; the rest spread
// between.
static double number_in_range(const Field *field, int code) {
    if (code < 256) return field->low + code;
    if (code < 512) return code - 384;
    if (code > UINT16_MAX - 256) return field->high - (UINT16_MAX - code);
    return field->low + (field->high - field->low) * code / UINT16_MAX;
}

// A field that is not named is kept in range too, since a count that has grown brings in new ones.
static void change_field(FieldVisitor *visitor, const Field *field) {
    Changer *changer = (Changer *)visitor;
    int code = changer->codes[changer->next++ % FIELD_LIMIT];
    int64_t before = field_value(field);
    bool may_stay = field_allows(field, before);
    if (isinf(field->high) || (code == UNCHANGED && may_stay)) return;
    double number = fmin(fmax(number_in_range(field, int_max(code, 0)), field->low), field->high);
    if (!field->is_float)
        field_set(field, (int64_t)number);
    else
        *(float *)field->at =
            (double)(float)number > field->high ? nextafterf((float)number, 0) : (float)number;
    if (changer->is_careful && may_stay && !world_is_consistent(changer->world)) field_set(field, before);
}

static void change_fields(World *world, Cursor *in) {
    Changer changer = {{change_field}, world, .is_careful = get_fixed(in, 1) % 4 > 0};
    for (int i = 0; i < FIELD_LIMIT; i++) changer.codes[i] = UNCHANGED;
    while (in->end - in->at >= 4) {
        uint64_t index = get_fixed(in, 2) % FIELD_LIMIT;
        changer.codes[index] = (int)get_fixed(in, 2);
    }
    world_visit_fields(world, &changer.visitor);
}

static TickInput random_input(Random *random, uint8_t present) {
    TickInput input = {.present = present};
    for (Command *command = input.commands; command < input.commands + PLAYER_LIMIT; command++)
        *command = (Command){COMMAND_FULL_SPEED, (int8_t)random_next(random),
                             (int16_t)random_below(random, 2000), (uint8_t)random_next(random), PICK_NONE};
    return input;
}

// An App that holds the map and its renderer.
static App *scene(int index) {
    static App apps[SCENES];
    App *app = &apps[index];
    if (app->loaded) return app;
    static LoadOptions options;
    if (!options.finder)
        options = (LoadOptions){.finder = finder_new(NULL, "."), .images = image_cache_new()};
    options.extras = (Extras){.weapon = true, .mode = index % 2 ? MODE_VERSUS : MODE_TOGETHER};
    *app = (App){.settings = settings_default(),
                 .screen = SCREEN_PLAYING,
                 .loaded = map_load(MAPS[index / 2], &options),
                 .renderer = renderer_new()};
    assert(app->loaded && app->loaded->playable && app->renderer &&
           renderer_load(app->renderer, &app->loaded->map));
    return app;
}

static void hear(App *app) {
    static Audio *audio;
    if (!audio) audio = audio_new(22050);
    assert(audio);
    const World *world = app->run.world;
    audio_observe(audio, world);
    if (world->event_count > 0) audio_mix(audio, (float[2 * SAMPLES]){0}, SAMPLES);
}

static void draw(App *app) {
    static Frame frame;
    assert(frame_resize(&frame, 96, 64));
    Outcome outcome = app->run.world->outcome;
    app->screen = outcome == OUTCOME_LOST ? SCREEN_LOST : SCREEN_PLAYING;
    app->tick_fraction = 0.5f;
    app_draw(app, (HudOptions){.scale = 0.25f}, &frame, &frame);
}

static void play_on(App *app, Random *random, uint8_t present) {
    World *world = app->run.world;
    draw(app);
    run_record_start(&app->run, world);
    for (int tick = 0; tick < PLAYED_TICKS; tick++) {
        TickInput input = random_input(random, tick < PLAYED_TICKS / 2 ? present : UINT8_MAX);
        world_tick_all(world, &input);
        run_record_tick(&app->run, world, &input);
        run_observe_tick(&app->run);
        hear(app);
        if (tick % 32 == 0) draw(app);
    }
    size_t size;
    uint8_t *bytes = recording_encode(&app->run.recording, &size);
    Recording again;
    assert(bytes && !recording_decode(&again, bytes, size));
    recording_free(&again);
    free(bytes);
}

static bool takes(World *world, const uint8_t *bytes, size_t size) {
    uint64_t before = world_hash(world);
    bool taken = !snapshot_decode(world, bytes, size);
    assert(taken || world_hash(world) == before);
    return taken;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Cursor in = {data, data + size, false};
    App *app = scene((int)get_fixed(&in, 1) % SCENES);
    const Map *map = &app->loaded->map;
    Random random = {get_fixed(&in, 1)};
    uint8_t present = (uint8_t)get_fixed(&in, 1);
    Match match = {.mode = map->mode};
    assert(!run_begin_match(&app->run, map, (RunSetup){.name = "a.cub"}, match));
    app->run.world->viewer = (int)(get_fixed(&in, 1) % PLAYER_LIMIT);

    World *sender = world_new_match(map, DIFFICULTY_NORMAL, match);
    assert(sender);
    for (int ticks = random_below(&random, PLAYED_TICKS); ticks > 0; ticks--) {
        TickInput input = random_input(&random, present);
        world_tick_all(sender, &input);
    }
    change_fields(sender, &in);
    size_t length;
    uint8_t *bytes = snapshot_encode(sender, &length);
    assert(bytes);
    if (takes(app->run.world, bytes, length)) {
        assert(world_hash(app->run.world) == world_hash(sender));
        play_on(app, &random, present);
    }
    // The last one to three bytes of the input damage the bits themselves.
    if (in.at < in.end) {
        bytes[get_fixed(&in, (int)(in.end - in.at)) % length] ^= (uint8_t)(1u << random_below(&random, 8));
        if (takes(app->run.world, bytes, length)) play_on(app, &random, present);
    }
    free(bytes);
    world_free(sender);
    run_end(&app->run);
    return 0;
}

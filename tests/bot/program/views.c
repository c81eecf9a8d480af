#include "bot/program/views.h"

#include "bot/perception.h"
#include "bot/program/report.h"
#include "cli/commands.h"
#include "cli/save_picture.h"
#include "game/enemies.h"
#include "game/sight.h"
#include "hud/hud.h"

enum { VIEW_WIDTH = 960, VIEW_HEIGHT = 540 };

// Most for many enemies close by, and for a shot.
static float fight_interest(const World *world) {
    const Player *player = &world->players[0];
    float interest = 0;
    for (int i = 0; i < world->awake_count; i++) {
        const Enemy *enemy = world->awake[i];
        if (enemy_is_alive(enemy) && perception_sees(world, enemy))
            interest += 1 / float_max(vec_length(vec_sub(enemy->position, player->position)), 3);
    }
    return interest * (player->reload > 0 && player->reload_length - player->reload == 3 ? 1.3f : 1);
}

// A nose against a wall shows nothing. Otherwise the middle of the stretch is best, so that the views are no
// kinder to the level than chance.
static float walk_interest(const World *world, float from_middle) {
    Point eye = player_eye(&world->players[0]);
    Point ahead = {vec_add(eye.position, vec_scale(angle_direction(world->players[0].angle), 3)), eye.level};
    return sight_trace(world, eye, ahead, STOPS_SIGHT) - from_middle;
}

// One from each twelfth of the run; every second one is of its best fight, if it has any.
static void choose_ticks(const Recording *recording, World *world, Ticks ticks[VIEW_COUNT]) {
    float best[VIEW_COUNT];
    for (int i = 0; i < recording->ticks; i++) {
        world_tick(world, recording->commands[i]);
        float place = (float)i * VIEW_COUNT / (float)recording->ticks;
        int view = int_min((int)place, VIEW_COUNT - 1);
        float fight = view % 2 ? fight_interest(world) : 0;
        float interest =
            fight > 0 ? 1 + fight : walk_interest(world, view ? fabsf(place - (float)view - 0.5f) : place);
        if (ticks[view] == 0 || interest > best[view]) best[view] = interest, ticks[view] = world->tick;
    }
}

static bool write_view(Renderer *renderer, Hud *hud, const World *world, Frame *frame, const char *path) {
    const Player *player = &world->players[0];
    View view = {.blend = 1,
                 .camera = {.position = player->position,
                            .angle = player->angle,
                            .fov = DEFAULT_FOV,
                            .level = player_view_level(player, 1)}};
    renderer_draw(renderer, world, &view, frame);
    hud_draw(hud, renderer, world, &view, &(HudOptions){.scale = 1, .minimap = true, .use_key = "SPACE"},
             frame);
    const char *error = save_picture(frame, path, 0);
    if (error)
        cli_refuse_file(path, "cannot write the picture: %s", error);
    else
        printf("  %s at %s, --at %.1f,%.1f,%d\n", path, clock_of(world->tick).text, player->position.x,
               player->position.y, player->angle * 360 / ANGLE_TURN);
    return !error;
}

static bool write_views(const Recording *recording, World *world, const Ticks ticks[VIEW_COUNT],
                        const char *stem) {
    Renderer *renderer = renderer_new();
    Hud *hud = hud_new(world);
    Frame frame = {0};
    bool fine = renderer && hud && renderer_load(renderer, world->map) &&
                frame_resize(&frame, VIEW_WIDTH, VIEW_HEIGHT);
    if (!fine) cli_out_of_memory();
    for (int view = 0; fine && view < VIEW_COUNT; view++) {
        while (world->tick < ticks[view]) {
            world_tick(world, recording->commands[world->tick]);
            hud_observe(hud, world);
        }
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s-%02d.png", stem, view + 1);
        fine = write_view(renderer, hud, world, &frame, path);
    }
    frame_free(&frame);
    hud_free(hud);
    renderer_free(renderer);
    return fine;
}

bool views_write(const Recording *recording, const Map *map, const char *stem) {
    const char *problem;
    World *first = replay_world(recording, map, &problem), *second = replay_world(recording, map, &problem);
    Ticks ticks[VIEW_COUNT] = {0};
    if (first && second)
        choose_ticks(recording, first, ticks);
    else
        cli_out_of_memory();
    bool fine = first && second && write_views(recording, second, ticks, stem);
    world_free(first);
    world_free(second);
    return fine;
}

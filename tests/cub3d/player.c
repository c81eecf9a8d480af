#include "cub3d/player.h"

#include "base/numbers.h"
#include "cub3d/switches.h"

#define CELLS_A_SECOND 3.0f
#define RADIANS_A_SECOND 2.0f

Player player_start(const Scene *scene) {
    float inset = switched("corner-start") ? 0.001f : 0.5f, heading = (float)scene->facing * PI / 2;
    if (switched("start-direction")) heading = PI - heading; // as if y grew to the north
    return (Player){{(float)scene->start.x + inset, (float)scene->start.y + inset}, heading};
}

Vec2 player_direction(const Player *player) {
    return (Vec2){sinf(player->heading), -cosf(player->heading)};
}

static void walk(Player *player, const Scene *scene, Vec2 way, float distance) {
    Vec2 ahead = vec_add(player->position, vec_scale(way, distance + copysignf(0.1f, distance)));
    if (scene_cell(scene, cell_of(ahead)) != '1')
        player->position = vec_add(player->position, vec_scale(way, distance));
}

void player_move(Player *player, const Scene *scene, Control control, float seconds) {
    bool walks = control <= BACK, turns = control >= TURN_LEFT;
    if (control == BACK || control == STEP_LEFT || control == TURN_LEFT) seconds = -seconds;
    if (switched(walks ? "walk-reversed" : turns ? "turn-reversed" : "strafe-reversed")) seconds = -seconds;
    if (walks && switched("creeps")) seconds /= 40;
    if (control == BACK && switched("no-back")) return;

    Vec2 ahead = switched("map-axes") ? (Vec2){0, -1} : player_direction(player);
    if (turns || (!walks && switched("strafe-turns")))
        player->heading += seconds * RADIANS_A_SECOND;
    else
        walk(player, scene, walks ? ahead : vec_right(ahead), seconds * CELLS_A_SECOND);
}

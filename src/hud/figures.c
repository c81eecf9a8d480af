#include "hud/figures.h"

#include "render/player_colors.h"

#define OFFSET_DECAY 0.84f // what is left a tick later
#define LONGEST_GLIDE 2.0f // in cells; any further, and they were sent there
#define STRIDE 0.42f       // cells walked for each frame of a walk
#define SLOWEST_WALK 0.008f
#define TURN_SHARE 0.45f

enum {
    WALK_TICKS = 4,
    SHOT_TICKS = 10,
    HURT_TICKS = 12,
    FLASH_TICKS = 4,
    FALL_FRAME_TICKS = 9,
    WAVE_TICKS = 28
};

// In the figure's sheet, the row of an enemy's wind-up is for standing.
enum { ROW_STAND = SHEET_ATTACK, ROW_SHOOT, ROW_STAGGER = SHEET_DEFEAT, ROW_SLUMP, ROW_WAVE };

static void move(Figure *figure, Animation *animation, const Player *player, bool is_new) {
    // Without a correction, this tick began where the last one ended, and the offset is as it was.
    Vec2 offset = vec_sub(figure->position, player->previous_position);
    float level_offset = figure->level - player_view_level(player, 0);
    bool jumps = is_new || vec_length(offset) + fabsf(level_offset) > LONGEST_GLIDE;
    float kept = jumps ? 0 : OFFSET_DECAY;
    figure->previous_position = jumps ? player->previous_position : figure->position;
    figure->previous_level = jumps ? player_view_level(player, 0) : figure->level;
    figure->position = vec_add(player->position, vec_scale(offset, kept));
    figure->level = player_view_level(player, 1) + level_offset * kept;
    float turn = (int16_t)(player->angle - figure->angle);
    figure->angle += (Angle)lrintf(jumps ? turn : turn * TURN_SHARE);

    float step = vec_length(vec_sub(figure->position, figure->previous_position));
    animation->walked += step;
    if (step > SLOWEST_WALK) animation->walk_left = WALK_TICKS;
}

// A friend who is down waves for help.
static int row_of(const Animation *animation, const World *world) {
    if (animation->down_for > 0) {
        if (animation->down_for <= FALL_FRAME_TICKS) return ROW_STAGGER;
        return !world_is_versus(world) && animation->down_for / WAVE_TICKS % 3 ? ROW_WAVE : ROW_SLUMP;
    }
    if (animation->shot_left > 0) return ROW_SHOOT;
    if (animation->hurt_left > 0) return SHEET_HURT;
    if (animation->walk_left == 0) return ROW_STAND;
    return SHEET_WALK + (int)(animation->walked / STRIDE) % (ROW_STAND - SHEET_WALK);
}

static void animate(Figure *figure, Animation *animation, const World *world, const Player *player) {
    animation->down_for = player->down ? animation->down_for + 1 : 0;
    figure->row = row_of(animation, world);
    figure->color = profile_color(&world->profiles[player_slot(world, player)])->color;
    figure->is_protected =
        world_is_versus(world) && world->countdown == 0 && player_is_protected(world, player);
    figure->flashes = animation->hurt_left > HURT_TICKS - FLASH_TICKS;
    figure->shot_light = (float)animation->shot_left / SHOT_TICKS;
    animation->walk_left -= animation->walk_left > 0;
    animation->shot_left -= animation->shot_left > 0;
    animation->hurt_left -= animation->hurt_left > 0;
}

// Poses follow events and not the state, where a shot would be over by the time that it is known of.
void figures_observe(Figures *figures, const World *world) {
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == EVENT_SHOT) figures->animations[event->player].shot_left = SHOT_TICKS;
        if (event->kind == EVENT_PLAYER_HURT) figures->animations[event->player].hurt_left = HURT_TICKS;
    }
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
        const Player *player = &world->players[slot];
        Figure *figure = &figures->shown[slot];
        Animation *animation = &figures->animations[slot];
        bool respawns = world_is_versus(world) && animation->down_for > 0 && !player->down;
        bool is_new = !figure->present || respawns;
        figure->present = player->present && slot != world->viewer;
        if (!figure->present) {
            *animation = (Animation){0};
            continue;
        }
        move(figure, animation, player, is_new);
        animate(figure, animation, world, player);
    }
}

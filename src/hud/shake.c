#include "hud/shake.h"

#include "game/enemies.h"
#include "game/props.h"
#include "game/viewer.h"
#include "game/weapons.h"

// Of each, what is left a tick later.
#define KICK_DECAY 0.8f
#define TREMOR_DECAY 0.88f
#define AT_REST 0.02f

#define KICK_PITCH 0.035f
#define TREMOR_PITCH 0.03f
#define TREMOR_DEGREES 0.9f
#define FELT_WITHIN 12.0f // cells
#define HEAVIEST_DAMAGE 120.0f

float shake_weight(const WeaponDef *weapon) {
    return float_min((float)weapon->damage / HEAVIEST_DAMAGE, 1);
}

static float nearness(const World *world, Vec2 position) {
    return 1 - vec_length(vec_sub(position, world_viewer(world)->position)) / FELT_WITHIN;
}

static float tremor_of(const World *world, const Event *event) {
    switch (event->kind) {
    case EVENT_BURST: return nearness(world, event->position);
    case EVENT_ENEMY_DAZED: return 0.7f * nearness(world, event->position);
    case EVENT_ENEMY_DEFEATED: return enemy_def(&world->enemies[event->subject])->is_boss ? 1 : 0;
    case EVENT_PLAYER_HURT:
        return event_is_anothers(world, event) ? 0 : float_min(0.1f + (float)event->detail / 50, 0.8f);
    default: return 0;
    }
}

static float decayed(float amount, float decay) {
    return amount > AT_REST ? amount * decay : 0;
}

void shake_observe(Shake *shake, const World *world) {
    *shake = (Shake){decayed(shake->kick, KICK_DECAY), decayed(shake->tremor, TREMOR_DECAY)};
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == EVENT_SHOT && !event_is_anothers(world, event))
            shake->kick = shake_weight(weapon_in_hand(world, world_viewer(world)));
        shake->tremor = float_max(shake->tremor, tremor_of(world, event));
    }
    // An explosive goes off a fuse's length after its event.
    for (int i = 0; i < world->awake_count; i++) {
        const Enemy *prop = world->awake[i];
        if (!enemy_is_alive(prop) && prop->pose_ticks == FUSE_TICKS && enemy_def(prop)->blast_damage)
            shake->tremor = float_max(shake->tremor, nearness(world, prop->position));
    }
}

// Two sines whose periods share no beat stand in for noise.
void shake_apply(const Shake *shake, const World *world, View *view) {
    if (view->calm || world->outcome != OUTCOME_PLAYING) return;
    float seconds = view_seconds(view, world), kick = shake->kick * float_mix(1, KICK_DECAY, view->blend);
    Camera *camera = &view->camera;
    float pitch = KICK_PITCH * kick + TREMOR_PITCH * shake->tremor * sinf(71 * seconds);
    camera->pitch = float_clamp(camera->pitch + pitch, -PITCH_LIMIT, PITCH_LIMIT);
    camera->angle += angle_from_degrees(TREMOR_DEGREES * shake->tremor * sinf(53 * seconds));
}

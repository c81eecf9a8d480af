#include "bot/perception.h"

#include "base/numbers.h"
#include "game/enemies.h"
#include "game/enemy_moves.h"
#include "game/missiles.h"
#include "game/sight.h"

static const float VIEW_COSINE = 0.83f; // the usual 66 degrees

static bool is_on_screen(const World *world, Point point, float radius) {
    Vec2 offset = vec_sub(point.position, world->players[0].position);
    float distance = vec_length(offset);
    return distance < VIEW_DISTANCE &&
           vec_dot(angle_direction(world->players[0].angle), offset) > VIEW_COSINE * distance - radius &&
           sight_is_clear(world, player_eye(&world->players[0]), point, STOPS_SIGHT);
}

bool perception_sees(const World *world, const Enemy *enemy) {
    return !enemy_is_hidden(enemy) && !enemy_def(enemy)->is_prop &&
           is_on_screen(world, enemy_eye(enemy), enemy_radius(enemy));
}

static void note_attack(Observation *observation, const Enemy *enemy) {
    observation->attacking = enemy->pose == POSE_ATTACK;
    observation->special = observation->attacking ? enemy->special : SPECIAL_NONE;
    observation->attack_began = observation->tick - enemy->pose_ticks;
    observation->dazed = enemy->dazed;
}

static bool is_sound_of(const World *world, const Event *event, const Enemy *enemy) {
    if (event->kind == EVENT_ENEMY_STEP) return vec_length(vec_sub(event->position, enemy->position)) <= 0.1f;
    return ((event->kind > EVENT_ENEMY_STEP && event->kind <= EVENT_ENEMY_DEFEATED) ||
            (event->kind >= EVENT_ENEMY_BLOCKS && event->kind <= EVENT_ENEMY_SPLITS)) &&
           event->subject == enemy_index(world, enemy);
}

// Calm footsteps add nothing to a patrol route that it has already worked out.
static Observation listen_for(const World *world, const Enemy *enemy, const Memory *memory) {
    bool fresh = memory_is_fresh(memory, world->tick);
    Observation heard = {0};
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (!is_sound_of(world, event, enemy)) continue;
        if (event->kind == EVENT_ENEMY_STEP && fresh && memory->known.patrolling) continue;
        heard = (Observation){
            .tick = world->tick,
            .def = enemy_def(enemy),
            .position = cell_middle(cell_of(event->position)),
            .level = enemy->level,
            .angle = memory->known.angle,
            .alive = enemy_is_alive(enemy),
            .alert = event->kind != EVENT_ENEMY_STEP || (fresh && memory->known.alert),
        };
    }
    return heard;
}

static Observation observation_of(const Enemy *enemy, Ticks tick) {
    return (Observation){
        .tick = tick,
        .def = enemy_def(enemy),
        .position = enemy->position,
        .level = enemy->level,
        .velocity = vec_sub(enemy->position, enemy->previous_position),
        .angle = enemy->angle,
        .heading = enemy->heading,
        .waypoint = enemy->waypoint,
        .alive = enemy_is_alive(enemy),
        .alert = enemy->alert,
        .stunned = enemy->pose == POSE_HURT,
        .patrolling = enemy_def(enemy)->idle == IDLE_PATROL && enemy->ai == AI_CALM,
        .on_guard = enemy_def(enemy)->idle == IDLE_GUARD && enemy->ai == AI_CALM,
    };
}

void perception_observe(Memory *memories, const World *world) {
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (world->tick == 1 || enemy_is_hidden(enemy)) memories[i].home = cell_of(enemy->previous_position);
        if (enemy_is_hidden(enemy) || enemy_def(enemy)->is_prop) continue;
        Observation *slot = &memories[i].pending[world->tick % REACTION_TICKS];
        if (slot->tick) memories[i].known = *slot, memories[i].vain_looks = 0;
        bool seen = perception_sees(world, enemy);
        *slot = seen ? observation_of(enemy, world->tick) : listen_for(world, enemy, &memories[i]);
        if (slot->tick) note_attack(slot, enemy);
    }
}

void perception_watch_missiles(Incoming *incoming, const World *world) {
    Volley *slot = &incoming->pending[world->tick % REACTION_TICKS];
    incoming->known = *slot;
    slot->count = 0;
    for (int i = 0; i < world->missile_count && slot->count < VOLLEY_LIMIT; i++) {
        Missile missile = world->missiles[i];
        if (missile.weapon || !is_on_screen(world, (Point){missile.position, missile.level}, MISSILE_RADIUS))
            continue;
        missile.position = vec_add(missile.position, vec_scale(missile.velocity, REACTION_TICKS));
        slot->missiles[slot->count++] = missile;
    }
}

bool memory_is_fresh(const Memory *memory, Ticks now) {
    const Observation *known = &memory->known;
    Ticks lasts = known->on_guard     ? INT32_MAX
                  : known->patrolling ? FORECAST_STEP * FORECAST_LENGTH / 2
                                      : 2 * TICKS_A_SECOND;
    return known->alive && now - known->tick < lasts;
}

static void forecast_patrol(Memory *memory, const World *world) {
    Observation at = memory->known;
    float step = at.def->walk_speed / TICKS_A_SECOND * FORECAST_STEP;
    for (int i = 0; i < FORECAST_LENGTH; i++) {
        memory->forecast[i] = (Stance){at.position, angle_direction(at.angle)};
        int turn = angle_between(at.angle, angle_from_compass(at.heading)),
            most = PATROL_TURN * FORECAST_STEP;
        at.angle = (Angle)(at.angle + int_clamp(turn, -most, most));
        if (turn != 0) continue;
        Vec2 rest = vec_sub(cell_middle(at.waypoint), at.position);
        float distance = vec_length(rest);
        if (distance > 0) at.position = vec_add(at.position, vec_scale(rest, step / distance));
        if (distance > step) continue;
        at.heading = patrol_heading(&world->terrain, at.waypoint, at.heading);
        at.waypoint = cell_toward(at.waypoint, at.heading);
    }
    memory->forecast_of = memory->known.tick;
}

Stance memory_forecast(Memory *memory, const World *world, Ticks tick) {
    const Observation *known = &memory->known;
    Ticks ahead = tick - known->tick;
    if (!known->patrolling) {
        Vec2 drift = vec_scale(known->velocity, (float)int_min(ahead, 2 * REACTION_TICKS));
        return (Stance){vec_add(known->position, drift), angle_direction(known->angle)};
    }
    if (memory->forecast_of != known->tick) forecast_patrol(memory, world);
    return memory->forecast[int_min(ahead / FORECAST_STEP, FORECAST_LENGTH - 1)];
}

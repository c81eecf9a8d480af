#include "bot/footwork.h"

#include "bot/planner.h"
#include "game/enemies.h"
#include "game/missiles.h"
#include "game/sight.h"

enum { STRIDE_TICKS = 3, STRIDES = 14, SHORT_STRIDES = 5, WAYS = 8 };
static const float STRIDE = PLAYER_SPEED / TICKS_A_SECOND * STRIDE_TICKS;
static const float COST_OF_A_POINT = 0.1f; // of health
static const float CHARGE_PACE = 8.0f / TICKS_A_SECOND;

// Where it would be after each stride.
typedef struct {
    Vec2 places[STRIDES + 1];
    float level;
} Course;

// It stops short of a ledge, an exit, a floor that hurts and one that fires something again.
static bool take_stride(const World *world, Body *body, Vec2 way) {
    const Terrain *terrain = &world->terrain;
    Vec2 to = body_move(terrain, body, vec_scale(way, STRIDE));
    const Tile *here = map_tile(world->map, cell_of(body->position)),
               *there = map_tile(world->map, cell_of(to));
    if (here != there &&
        (there->kind == TILE_EXIT || (there->wiring.cause == CAUSE_STEP && there->wiring.repeats) ||
         (floor_hurts(world, cell_of(to)) && !floor_hurts(world, cell_of(body->position)))))
        return false;
    if (terrain_has_relief(terrain) && body_would_drop(terrain, *body, to)) return false;
    body->position = to;
    if (terrain_has_relief(terrain)) body_settle(body, body_floor(terrain, *body));
    return true;
}

// False if it could not even begin.
static bool imagine_course(const World *world, Vec2 way, int strides, Course *course) {
    Body body = player_body(&world->players[0]);
    course->places[0] = body.position;
    for (int i = 1; i <= STRIDES; i++) {
        if (i <= strides && !take_stride(world, &body, way)) {
            if (i <= 2) return false;
            strides = 0;
        }
        course->places[i] = body.position;
    }
    course->level = body.level;
    return true;
}

static Vec2 place_at(const Footing *footing, const Course *course, Ticks tick) {
    Ticks ahead = tick - footing->world->tick;
    return ahead < 0 ? footing->trail[tick % TRAIL_TICKS]
                     : course->places[int_min(ahead / STRIDE_TICKS, STRIDES)];
}

// 1 for a hit, and less for a near miss.
static float closeness(float gap, float margin) {
    return float_clamp(1 - gap / margin, 0, 1.5f);
}

static float missile_harm(const Missile *missile, const Course *course) {
    float nearest = INFINITY;
    for (int i = 1; i <= STRIDES; i++) {
        Vec2 there = vec_add(missile->position, vec_scale(missile->velocity, (float)(i * STRIDE_TICKS)));
        nearest = float_min(nearest, vec_length(vec_sub(there, course->places[i])));
    }
    return (float)missile->damage * closeness(nearest - PLAYER_RADIUS - MISSILE_RADIUS, 0.25f);
}

// An aimed shot or a charge keeps to the line through where the player was when it stopped turning.
static float special_harm(const Footing *footing, const Foe *foe, const Course *course) {
    const World *world = footing->world;
    const Observation *known = foe->known;
    bool snipes = known->special == SPECIAL_SNIPE;
    Ticks lands = known->attack_began + (snipes ? SNIPE_WINDUP : CHARGE_WINDUP);
    Ticks locks = lands - (snipes ? SNIPE_LOCK : CHARGE_LOCK);
    if (world->tick - locks >= TRAIL_TICKS || locks - world->tick > SHORT_STRIDES * STRIDE_TICKS) return 0;
    Vec2 from = known->position, aim = vec_sub(place_at(footing, course, locks), from);
    float run = snipes ? 0 : float_max(vec_length(aim) - known->def->radius - PLAYER_RADIUS, 0);
    lands = int_max(lands, known->tick) + (Ticks)(run / CHARGE_PACE);
    if (world->tick > lands + (snipes ? 0 : REACTION_TICKS)) return 0;
    Vec2 place = place_at(footing, course, int_max(lands, world->tick + STRIDE_TICKS));
    if (!sight_is_clear(world, (Point){from, known->level + EYE_HEIGHT},
                        (Point){place, course->level + EYE_HEIGHT}, STOPS_SHOTS))
        return 0;
    float aside = fabsf(vec_relative(vec_sub(place, from), angle_direction(angle_of(aim))).x);
    return snipes ? (float)known->def->missile_damage * closeness(aside - PLAYER_RADIUS, 0.4f)
                  : (float)known->def->melee_damage *
                        closeness(aside - PLAYER_RADIUS - known->def->radius, 0.4f);
}

// It lets the foe run straight at it.
static float melee_harm(const Foe *foe, const Course *course) {
    const Observation *known = foe->known;
    if (!known->alert || !(known->def->strikes || known->def->catches) || !foe->is_in_line) return 0;
    float pace = known->def->chase_speed / TICKS_A_SECOND * STRIDE_TICKS, harm = 0;
    Vec2 at = foe->position;
    for (int i = 1; i <= STRIDES; i++) {
        Vec2 offset = vec_sub(course->places[i], at);
        float distance = vec_length(offset), gap = distance - known->def->radius - PLAYER_RADIUS;
        if (gap > pace) at = vec_add(at, vec_scale(offset, pace / distance));
        harm += closeness(gap - 0.3f, 0.8f) / STRIDES;
    }
    return harm * (float)(known->def->catches ? PLAYER_HEALTH : known->def->melee_damage);
}

static float target_cost(const Footing *footing, const Course *course) {
    const Foe *target = footing->target;
    Vec2 end = course->places[STRIDES], offset = vec_sub(end, target->position);
    float distance = vec_length(offset);
    float cost =
        0.25f * float_max(footing->nearest - distance, 0) + 0.2f * float_max(distance - footing->farthest, 0);
    if (footing->flanks)
        cost += 0.6f * vec_dot(angle_direction(target->known->angle), offset) / (distance + 0.01f);
    Point eye = {end, course->level + EYE_HEIGHT},
          head = {target->position, target->known->level + BODY_HEIGHT - 0.01f};
    return cost + (sight_is_clear(footing->world, eye, head, STOPS_SHOTS) ? 0 : 0.35f);
}

static float course_cost(const Footing *footing, const Course *course) {
    float harm = 0;
    for (int i = 0; i < footing->missiles->count; i++)
        harm += missile_harm(&footing->missiles->missiles[i], course);
    for (const Foe *foe = footing->foes->foes; foe < footing->foes->foes + footing->foes->count; foe++)
        harm += foe->known->special ? special_harm(footing, foe, course) : melee_harm(foe, course);
    return harm * COST_OF_A_POINT + (footing->target ? target_cost(footing, course) : 0);
}

// Moving spoils its aim a little, and so does changing its mind.
static float way_cost(const Footing *footing, Vec2 way) {
    return 0.1f * vec_length(way) - 0.06f * vec_dot(way, footing->last) -
           footing->urgency * vec_dot(way, footing->errand);
}

Vec2 footwork_choose(const Footing *footing) {
    const World *world = footing->world;
    Course course;
    imagine_course(world, (Vec2){0, 0}, 0, &course);
    Vec2 best = {0, 0};
    float least = course_cost(footing, &course);
    // The plan may lead where it would not dodge to.
    if (footing->urgency > 0) {
        imagine_course(world, footing->errand, STRIDES, &course);
        float cost = course_cost(footing, &course) + way_cost(footing, footing->errand) - 0.1f;
        if (cost < least) least = cost, best = footing->errand;
    }
    for (int i = 0; i < 2 * WAYS; i++) {
        Vec2 way = angle_direction((Angle)(world->players[0].angle + i / 2 * (ANGLE_TURN / WAYS)));
        float cost = way_cost(footing, way);
        if (!footing->flanks && cost >= least) continue;
        if (!imagine_course(world, way, i % 2 ? STRIDES : SHORT_STRIDES, &course)) continue;
        cost += course_cost(footing, &course);
        if (cost < least) least = cost, best = way;
    }
    return best;
}

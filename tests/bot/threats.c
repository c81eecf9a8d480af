#include "bot/threats.h"

#include "game/weapons.h"

bool player_is_armed(const World *world) {
    for (WeaponId id = 0; id < world->map->weapon_count; id++)
        if (weapon_is_usable(world->map, &world->players[0], id)) return true;
    return false;
}

Threats threats_gather(const World *world, Memory *memories, int exposure_cost) {
    Threats threats = {.exposure_cost = exposure_cost};
    for (int i = 0; i < world->enemy_count && threats.count < THREAT_LIMIT; i++) {
        Memory *memory = &memories[i];
        if (!memory_is_fresh(memory, world->tick)) continue;
        if (memory->known.def->immortal ? !memory->known.stunned : !player_is_armed(world))
            threats.memories[threats.count++] = memory;
    }
    return threats;
}

static int threat_cost(const World *world, Memory *memory, Vec2 place, Ticks ticks, int exposure_cost) {
    const EnemyDef *def = memory->known.def;
    Stance stance = memory_forecast(memory, world, world->tick + ticks);
    Vec2 offset = vec_sub(place, stance.position);
    float distance = vec_length(offset);
    if (distance > 7 || ticks > 8 * TICKS_A_SECOND) return 0;
    float seconds = (float)int_min(ticks, 3 * TICKS_A_SECOND / 2) / TICKS_A_SECOND;
    float reach = memory->known.alert ? 0.8f + 0.7f * def->chase_speed * seconds : 1.2f;
    bool in_view =
        vec_dot(stance.direction, offset) > def->cos_half_fov * distance && distance < def->sight_range;
    if ((distance > reach + 1.5f && !in_view) || !world_sees(world, stance.position, place)) return 0;
    if (distance < reach) return DEADLY_COST;
    return (in_view ? exposure_cost : 0) + (distance < reach + 1.5f ? STEP_COST + exposure_cost : 0);
}

int threats_cost(const Threats *threats, const World *world, Vec2 place, Ticks ticks) {
    int cost = 0;
    for (int i = 0; i < threats->count; i++)
        cost += threat_cost(world, threats->memories[i], place, ticks, threats->exposure_cost);
    return cost;
}

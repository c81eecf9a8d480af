#include "game/props.h"

#include "game/enemies.h"
#include "game/hits.h"

void prop_explode(World *world, const Enemy *prop) {
    const EnemyDef *def = enemy_def(prop);
    blast_hurt_all(world, enemy_target(world, prop),
                   (Blast){enemy_eye(prop),
                           def->blast_damage,
                           def->blast_range,
                           {ATTACK_BLAST, .enemy = enemy_index(world, prop)}});
}

void prop_clear_away(World *world, const Enemy *prop) {
    if (prop->tile->solid) terrain_set(&world->terrain, cell_of(prop->position), 0);
}

#include "bot/foes.h"

#include "game/aim.h"
#include "game/enemies.h"

enum { RECENT_TICKS = REACTION_TICKS + 45 };

// One that winds up for long stays where it is meanwhile.
static bool is_recent(const Observation *known, Ticks now) {
    Ticks windup = known->special == SPECIAL_SNIPE ? SNIPE_WINDUP : known->special ? CHARGE_WINDUP : 0;
    return known->alive && (now - known->tick <= RECENT_TICKS ||
                            (windup && now - known->attack_began < windup + RECENT_TICKS));
}

void foes_gather(Foes *foes, const World *world, const Memory *memories) {
    foes->count = 0;
    for (int i = 0; i < world->enemy_count && foes->count < FOE_LIMIT; i++) {
        const Observation *known = &memories[i].known;
        if (!is_recent(known, world->tick)) continue;
        float lead = (float)int_min(world->tick - known->tick, REACTION_TICKS);
        Vec2 at = vec_add(known->position, vec_scale(known->velocity, lead));
        foes->foes[foes->count++] =
            (Foe){known, i, at, vec_length(vec_sub(at, world->players[0].position)),
                  aim_at_body(world, &world->players[0], &(Point){known->position, known->level})};
    }
}

bool foe_blocks(const Foe *foe, Vec2 from) {
    Enemy seen = {.position = foe->position, .angle = foe->known->angle};
    return foe->known->def->has_shield && !foe->known->attacking && enemy_faces(&seen, from);
}

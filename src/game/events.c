#include "game/events.h"

void event_push(World *world, Event event) {
    bool last = event.kind == EVENT_WON || event.kind == EVENT_LOST;
    int room = last                             ? EVENT_LIMIT
               : event.kind == EVENT_CHECKPOINT ? EVENT_LIMIT - 1
               : event.kind == EVENT_MESSAGE    ? EVENT_LIMIT - 2
               : event.kind == EVENT_ENEMY_STEP ? EVENT_LIMIT / 4
                                                : EVENT_LIMIT - 4;
    if (world->event_count < room) world->events[world->event_count++] = event;
}

void event_add(World *world, EventKind kind, Vec2 position, int detail) {
    event_push(world, (Event){.kind = kind, .position = position, .detail = detail, .player = NO_PLAYER});
}

void event_add_of_player(World *world, EventKind kind, const Player *player, int detail, int subject) {
    event_push(world, (Event){kind, player->position, detail, subject, .player = player_slot(world, player)});
}

void event_add_at_cell(World *world, EventKind kind, Cell cell) {
    event_push(world, (Event){kind, cell_middle(cell), .sound = map_tile(world->map, cell)->sound,
                              .player = NO_PLAYER});
}

static SoundId enemy_sound(const Tile *tile, EventKind kind) {
    switch (kind) {
    case EVENT_ENEMY_ALERT: return tile->sound;
    case EVENT_ENEMY_ATTACK: return tile->enemy_def.attack_sound;
    case EVENT_ENEMY_HURT: return tile->enemy_def.hurt_sound;
    case EVENT_ENEMY_DEFEATED: return tile->enemy_def.defeat_sound;
    default: return 0;
    }
}

void event_add_of_hit(World *world, EventKind kind, const Enemy *enemy, const Player *player) {
    event_push(world, (Event){kind, enemy->position, (int)enemy->tile->enemy, (int)(enemy - world->enemies),
                              .sound = enemy_sound(enemy->tile, kind),
                              .player = player ? player_slot(world, player) : NO_PLAYER});
}

void event_add_of_enemy(World *world, EventKind kind, const Enemy *enemy) {
    event_add_of_hit(world, kind, enemy, NULL);
}

void event_end_run(World *world, Outcome outcome, Vec2 position) {
    if (world->outcome != OUTCOME_PLAYING) return;
    world->outcome = outcome;
    event_add(world, outcome == OUTCOME_WON ? EVENT_WON : EVENT_LOST, position, 0);
}

Puff *puff_add(World *world, Vec2 position, float level) {
    Puff *oldest = world->puffs;
    for (Puff *puff = world->puffs; puff < world->puffs + PUFF_LIMIT; puff++)
        if (puff->left < oldest->left) oldest = puff;
    *oldest = (Puff){position, level, PUFF_TICKS, .kind = PUFF_SMOKE};
    return oldest;
}

void puffs_tick(World *world) {
    for (int i = 0; i < PUFF_LIMIT; i++) world->puffs[i].left -= world->puffs[i].left > 0;
}

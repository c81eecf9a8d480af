#include "game/enemy_grid.h"

#include <stddef.h>

EnemyQuery enemies_in_box(const World *world, Cell low, Cell high) {
    return (EnemyQuery){world, low, high, 0};
}

Enemy *enemy_query_next(EnemyQuery *query) {
    while (query->next < query->world->enemy_count) {
        Enemy *enemy = &query->world->enemies[query->next++];
        Cell cell = cell_of(enemy->position);
        if (cell.x >= query->low.x && cell.x <= query->high.x && cell.y >= query->low.y &&
            cell.y <= query->high.y)
            return enemy;
    }
    return NULL;
}

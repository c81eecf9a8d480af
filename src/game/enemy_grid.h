// A uniform grid of chunks, each with a list of the enemies in it. It finds those in a part of the map at a
// cost that follows that part, and keeps the list of those who are awake. It is all derived from positions,
// so it is neither hashed nor copied.
//
//     EnemyQuery query = enemies_in_box(world, low, high);
//     for (const Enemy *enemy; (enemy = enemy_query_next(&query));) ...
#pragma once

#include "game/enemies.h"

// An enemy is awake in the chunk of a player and so many chunks round it: always within 80 cells along both
// axes, which is past the reach of any weapon, and never beyond 96.
enum { ENEMY_CHUNK_SHIFT = 4, WAKE_CHUNKS = 5 };

typedef struct {
    int chunk, previous, next; // -1 for none
} EnemyLink;

struct EnemyGrid {
    int width, height;          // in chunks
    int *firsts;                // of each chunk's list
    EnemyLink *links;           // for each enemy
    uint64_t *marks;            // a bit for each enemy, to sort by; all clear between calls
    Cell centers[PLAYER_LIMIT]; // the players' chunks when `awake` was listed
    int center_count;           // 0 when it must be listed again
};

// The arena says whether memory ran out.
EnemyGrid *enemy_grid_new(Arena *arena, const Map *map, int enemy_count);
// A chunk of -1 takes it off the grid.
void enemy_grid_relink(EnemyGrid *grid, int enemy, int chunk);

// Call it for a new enemy, and for one that may have moved or appeared. A hidden one is in no chunk.
static inline void enemy_grid_place(World *world, const Enemy *enemy) {
    EnemyGrid *grid = world->enemy_grid;
    int index = enemy_index(world, enemy);
    int chunk = enemy_is_hidden(enemy) ? -1
                                       : ((int)enemy->position.y >> ENEMY_CHUNK_SHIFT) * grid->width +
                                             ((int)enemy->position.x >> ENEMY_CHUNK_SHIFT);
    if (chunk != grid->links[index].chunk) enemy_grid_relink(grid, index, chunk);
}

// Makes the world's `awake` the enemies near any player who is present.
void enemies_wake(World *world);

typedef struct {
    const World *world;
    Cell low, high, chunk;
    int next;
} EnemyQuery;

// Those whose middle is in a cell from `low` to `high` inclusive, alive or not, in no particular order. The
// box may reach beyond the map.
EnemyQuery enemies_in_box(const World *world, Cell low, Cell high);
// NULL after the last.
Enemy *enemy_query_next(EnemyQuery *query);

// Whether a living enemy, awake or not, reaches into this cell.
bool enemies_occupy(const World *world, Cell cell);

#include "game/enemy_grid.h"

#include "base/numbers.h"
#include "game/enemies.h"

#include <stdlib.h>

static Cell chunk_of(Cell cell) {
    return (Cell){cell.x >> ENEMY_CHUNK_SHIFT, cell.y >> ENEMY_CHUNK_SHIFT};
}

EnemyGrid *enemy_grid_new(Arena *arena, const Map *map, int enemy_count) {
    EnemyGrid *grid = ARENA_NEW(arena, EnemyGrid, 1);
    if (!grid) return NULL;
    Cell last = chunk_of((Cell){map->width, map->height});
    grid->width = last.x + 1;
    grid->height = last.y + 1;
    grid->firsts = ARENA_NEW(arena, int, grid->width * grid->height);
    grid->links = ARENA_NEW(arena, EnemyLink, enemy_count);
    grid->marks = ARENA_NEW(arena, uint64_t, enemy_count / 64 + 1);
    if (arena->exhausted) return NULL;
    for (int i = 0; i < grid->width * grid->height; i++) grid->firsts[i] = -1;
    for (int i = 0; i < enemy_count; i++) grid->links[i].chunk = -1;
    return grid;
}

static bool chunk_is_awake(const EnemyGrid *grid, int chunk) {
    for (const Cell *center = grid->centers; chunk >= 0 && center < grid->centers + grid->center_count;
         center++)
        if (abs(chunk % grid->width - center->x) <= WAKE_CHUNKS &&
            abs(chunk / grid->width - center->y) <= WAKE_CHUNKS)
            return true;
    return false;
}

void enemy_grid_relink(EnemyGrid *grid, int enemy, int chunk) {
    EnemyLink *links = grid->links, old = links[enemy];
    if (old.chunk >= 0) {
        *(old.previous < 0 ? &grid->firsts[old.chunk] : &links[old.previous].next) = old.next;
        if (old.next >= 0) links[old.next].previous = old.previous;
    }
    if (chunk_is_awake(grid, old.chunk) != chunk_is_awake(grid, chunk)) grid->center_count = 0;
    links[enemy].chunk = chunk;
    if (chunk < 0) return;
    int first = grid->firsts[chunk];
    links[enemy] = (EnemyLink){chunk, -1, first};
    if (first >= 0) links[first].previous = enemy;
    grid->firsts[chunk] = enemy;
}

EnemyQuery enemies_in_box(const World *world, Cell low, Cell high) {
    low = (Cell){int_max(low.x, 0), int_max(low.y, 0)};
    high = (Cell){int_min(high.x, world->map->width - 1), int_min(high.y, world->map->height - 1)};
    if (world->enemy_count == 0 || low.x > high.x || low.y > high.y)
        low = (Cell){0, 0}, high = (Cell){-1, -1};
    return (EnemyQuery){world, low, high, chunk_of(low), -1};
}

Enemy *enemy_query_next(EnemyQuery *query) {
    const EnemyGrid *grid = query->world->enemy_grid;
    Cell low = query->low, high = query->high, *chunk = &query->chunk;
    for (;;) {
        while (query->next >= 0) {
            Enemy *enemy = &query->world->enemies[query->next];
            query->next = grid->links[query->next].next;
            Cell cell = cell_of(enemy->position);
            if (cell.x >= low.x && cell.x <= high.x && cell.y >= low.y && cell.y <= high.y) return enemy;
        }
        if (chunk->y > chunk_of(high).y) return NULL;
        query->next = grid->firsts[chunk->y * grid->width + chunk->x];
        if (++chunk->x > chunk_of(high).x) *chunk = (Cell){chunk_of(low).x, chunk->y + 1};
    }
}

bool enemies_occupy(const World *world, Cell cell) {
    EnemyQuery query = enemies_in_box(world, (Cell){cell.x - 1, cell.y - 1}, (Cell){cell.x + 1, cell.y + 1});
    for (const Enemy *enemy; (enemy = enemy_query_next(&query));)
        if (enemy_is_alive(enemy) && body_overlaps(enemy->position, enemy_radius(enemy), cell)) return true;
    return false;
}

static void mark_round(EnemyGrid *grid, Cell center) {
    for (int y = int_max(center.y - WAKE_CHUNKS, 0); y <= int_min(center.y + WAKE_CHUNKS, grid->height - 1);
         y++)
        for (int x = int_max(center.x - WAKE_CHUNKS, 0);
             x <= int_min(center.x + WAKE_CHUNKS, grid->width - 1); x++)
            for (int i = grid->firsts[y * grid->width + x]; i >= 0; i = grid->links[i].next)
                grid->marks[i / 64] |= (uint64_t)1 << i % 64;
}

void enemies_wake(World *world) {
    EnemyGrid *grid = world->enemy_grid;
    bool is_current = grid->center_count > 0;
    int count = 0;
    for (unsigned rest = players_present(world); rest; count++) {
        Cell center = chunk_of(cell_of(world->players[slots_take(&rest)].position));
        is_current &= cell_equal(center, grid->centers[count]);
        grid->centers[count] = center;
    }
    if (is_current && grid->center_count == count) return;
    grid->center_count = count;
    for (int i = 0; i < world->awake_count; i++) enemy_stop_interpolation(world->awake[i]);
    world->awake_count = 0;
    if (world->enemy_count == 0) return;
    for (int i = 0; i < count; i++) mark_round(grid, grid->centers[i]);
    for (int word = 0; word <= world->enemy_count / 64; word++)
        for (uint64_t *marks = &grid->marks[word]; *marks; *marks &= *marks - 1)
            world->awake[world->awake_count++] = &world->enemies[word * 64 + __builtin_ctzll(*marks)];
}

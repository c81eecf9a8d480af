#include "map/grid/padded_grid.h"

#include <stdlib.h>
#include <string.h>

// In `came_from`: 1 + the Compass of the step that reached the cell, or this.
enum { CAME_FROM_START = COMPASS_POINTS + 1 };

// The frontier of a breadth-first search: a ring buffer of cell indexes. A zeroed Queue is empty and ready.
typedef struct {
    int *cells;
    unsigned head, count, capacity;
    bool exhausted;
} Queue;

static bool queue_grow(Queue *queue) {
    unsigned capacity = queue->capacity ? 2 * queue->capacity : 1024;
    int *cells = malloc(capacity * sizeof *cells);
    queue->exhausted |= !cells;
    if (!cells) return false;
    for (unsigned i = 0; i < queue->count; i++)
        cells[i] = queue->cells[(queue->head + i) & (queue->capacity - 1)];
    free(queue->cells);
    *queue =
        (Queue){.cells = cells, .count = queue->count, .capacity = capacity, .exhausted = queue->exhausted};
    return true;
}

static inline void queue_push(Queue *queue, int cell) {
    if (queue->count < queue->capacity || queue_grow(queue))
        queue->cells[(queue->head + queue->count++) & (queue->capacity - 1)] = cell;
}

// 0, which is in the border, when it is empty.
static inline int queue_pop(Queue *queue) {
    if (queue->count == 0) return 0;
    queue->count--;
    return queue->cells[queue->head++ & (queue->capacity - 1)];
}

static bool queue_free(Queue *queue) {
    free(queue->cells);
    return !queue->exhausted;
}

static size_t padded_size(const PaddedGrid *grid) {
    return (size_t)grid->stride * (size_t)(grid->height + 2);
}

bool padded_grid_init(PaddedGrid *grid, int width, int height) {
    *grid = (PaddedGrid){.width = width, .height = height, .stride = width + 2};
    return (grid->cells = calloc(padded_size(grid), 1));
}

void padded_grid_free(PaddedGrid *grid) {
    free(grid->cells);
    free(grid->came_from);
    *grid = (PaddedGrid){0};
}

static inline bool is_edge(const uint8_t *cell, int stride) {
    return (*cell != 0) & ((cell[-1] == 0) | (cell[1] == 0) | (cell[-stride] == 0) | (cell[stride] == 0));
}

int padded_grid_next_edge(const PaddedGrid *grid, int index) {
    enum { BLOCK = 32 };
    int stride = grid->stride, end = (grid->height + 1) * stride;
    index = index < stride ? stride : index + 1;
    while (index < end) {
        const uint8_t *cell = grid->cells + index;
        if (is_edge(cell, stride)) return index;
        // Most of a large grid is far from any edge, and a block of it is ruled out at once.
        uint8_t any = end - index < BLOCK;
        if (index % BLOCK == 0 && !any) {
            for (int i = 0; i < BLOCK; i++) any |= is_edge(cell + i, stride);
            if (!any) index += BLOCK - 1;
        }
        index++;
    }
    return 0;
}

Compass padded_grid_open_side(const PaddedGrid *grid, int index) {
    int way = 0;
    while (way < WEST && grid->cells[index + padded_step(grid, (Compass)way)] != OUTSIDE_TILE) way++;
    return (Compass)way;
}

// Scanline flood fill: clears a whole span of spaces, and queues the spans above and below it.
static void fill_span(PaddedGrid *grid, int index, Queue *queue) {
    uint8_t *cells = grid->cells;
    if (cells[index] != SPACE_TILE) return;
    int first = index, end = index;
    while (cells[first - 1] == SPACE_TILE) first--;
    while (cells[end] == SPACE_TILE) end++;
    memset(cells + first, OUTSIDE_TILE, (size_t)(end - first));
    for (int step = -grid->stride; step <= grid->stride; step += 2 * grid->stride)
        for (int i = first + step; i < end + step; i++)
            if (cells[i] == SPACE_TILE && (i == first + step || cells[i - 1] != SPACE_TILE))
                queue_push(queue, i);
}

static bool flood_fill_outside(PaddedGrid *grid) {
    Queue queue = {0};
    for (int edge = 0; grid->has_spaces && (edge = padded_grid_next_edge(grid, edge));)
        for (int index = edge; index; index = queue_pop(&queue)) fill_span(grid, index, &queue);
    return queue_free(&queue);
}

// Breadth-first, so the first hole that it meets is the nearest.
static bool search_from_start(PaddedGrid *grid, const Reader *reader) {
    bool walkable[MAP_TILE_LIMIT] = {0};
    for (int i = 0; i < reader->map->tile_count; i++) {
        const Tile *tile = &reader->map->tiles[i];
        walkable[i] = kind_is_walkable(tile->kind) || tile->kind == TILE_SECRET;
    }
    const uint8_t *cells = grid->cells;
    uint8_t *came_from = grid->came_from = calloc(padded_size(grid), 1);
    if (!came_from) return false;
    Queue queue = {0};
    came_from[grid->start] = CAME_FROM_START;
    for (int index = grid->start; index; index = queue_pop(&queue)) {
        if (!grid->hole && is_edge(cells + index, grid->stride)) grid->hole = index;
        for (int way = 0; way < COMPASS_POINTS; way++) {
            int next = index + padded_step(grid, (Compass)way);
            if (came_from[next] || !walkable[cells[next]]) continue;
            if (!reader->tile_info[cells[next]].stays_open && is_edge(cells + next, grid->stride)) continue;
            came_from[next] = (uint8_t)(way + 1);
            queue_push(&queue, next);
        }
    }
    return queue_free(&queue);
}

bool padded_grid_find_leak(PaddedGrid *grid, const Reader *reader) {
    if (!flood_fill_outside(grid)) return false;
    for (int edge = 0; !grid->is_open && (edge = padded_grid_next_edge(grid, edge));)
        grid->is_open = reader->tile_info[grid->cells[edge]].stays_open;
    return !grid->is_open || !grid->start || search_from_start(grid, reader);
}

// Follows `came_from` from the outside back to the start, and returns how many corners that path has.
static int trace_back(const PaddedGrid *grid, Cell *last_corner) {
    int step = (int)padded_grid_open_side(grid, grid->hole) + 1, count = 1;
    if (last_corner) *last_corner = cell_toward(padded_cell(grid, grid->hole), (Compass)(step - 1));
    for (int index = grid->hole;; index -= padded_step(grid, (Compass)(step - 1))) {
        if (grid->came_from[index] != step) {
            if (last_corner) last_corner[-count] = padded_cell(grid, index);
            count++;
        }
        step = grid->came_from[index];
        if (step == CAME_FROM_START) return count;
    }
}

bool padded_grid_leak_path(const PaddedGrid *grid, Leak *leak, Arena *arena) {
    int count = trace_back(grid, NULL);
    Cell *corners = ARENA_NEW(arena, Cell, count);
    if (!corners) return false;
    trace_back(grid, corners + count - 1);
    *leak = (Leak){corners, count, padded_cell(grid, grid->hole)};
    return true;
}

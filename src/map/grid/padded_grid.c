#include "map/grid/padded_grid.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

// A cell's mark has the step that reached it, as 1 + its Compass, and two flags.
enum { STEP_MASK = 7, FIRST_STEP = COMPASS_POINTS + 1, MARK_WALKABLE = 8, MARK_EDGE = 16 };

// The marks lie in upright strips this wide. The search's frontier crosses thousands of rows, and row by row
// each of them would be a page of memory of its own.
enum { STRIP_WIDTH = 64 };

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
    free(grid->marks);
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

static int strip_size(const PaddedGrid *grid) {
    return (grid->height + 2) * STRIP_WIDTH;
}

static int mark_index(const PaddedGrid *grid, int index) {
    int x = index % grid->stride, y = index / grid->stride;
    return x / STRIP_WIDTH * strip_size(grid) + y * STRIP_WIDTH + x % STRIP_WIDTH;
}

static int cell_index(const PaddedGrid *grid, int mark) {
    int x = mark / strip_size(grid) * STRIP_WIDTH + mark % STRIP_WIDTH;
    return mark % strip_size(grid) / STRIP_WIDTH * grid->stride + x;
}

static int step_to(const PaddedGrid *grid, int index) {
    return grid->marks[mark_index(grid, index)] & STEP_MASK;
}

bool padded_grid_is_reached(const PaddedGrid *grid, int index) {
    return grid->marks && step_to(grid, index);
}

static void mark_walkable_cells(PaddedGrid *grid, const Reader *reader) {
    uint8_t marks[MAP_TILE_LIMIT] = {0};
    for (int i = 0; i < reader->map->tile_count; i++) {
        TileKind kind = reader->map->tiles[i].kind;
        marks[i] = kind_is_walkable(kind) || kind == TILE_SECRET ? MARK_WALKABLE : 0;
    }
    for (int y = 1; y <= grid->height; y++)
        for (int x = 0; x < grid->stride; x += STRIP_WIDTH) {
            const uint8_t *from = &grid->cells[y * grid->stride + x];
            uint8_t *to = &grid->marks[mark_index(grid, y * grid->stride + x)];
            for (int i = 0, count = int_min(STRIP_WIDTH, grid->stride - x); i < count; i++)
                to[i] = marks[from[i]];
        }
    for (int edge = 0; (edge = padded_grid_next_edge(grid, edge));)
        grid->marks[mark_index(grid, edge)] =
            reader->tile_info[grid->cells[edge]].stays_open ? MARK_WALKABLE | MARK_EDGE : 0;
}

// Breadth-first, so the first hole that it meets is the nearest.
static bool search_from_start(PaddedGrid *grid, const Reader *reader) {
    uint8_t *marks = grid->marks = calloc((size_t)grid->stride / STRIP_WIDTH + 1, (size_t)strip_size(grid));
    if (!marks) return false;
    mark_walkable_cells(grid, reader);
    Queue queue = {0};
    int start = mark_index(grid, grid->start), to_next_strip = strip_size(grid) - (STRIP_WIDTH - 1);
    marks[start] |= FIRST_STEP;
    for (int at = start; at; at = queue_pop(&queue)) {
        if (marks[at] & MARK_EDGE && !grid->hole) grid->hole = cell_index(grid, at);
        const int steps[] = {[NORTH] = -STRIP_WIDTH,
                             [EAST] = (at + 1) % STRIP_WIDTH ? 1 : to_next_strip,
                             [SOUTH] = STRIP_WIDTH,
                             [WEST] = at % STRIP_WIDTH ? -1 : -to_next_strip};
        for (int way = 0; way < COMPASS_POINTS; way++) {
            int next = at + steps[way];
            if ((marks[next] & ~MARK_EDGE) != MARK_WALKABLE) continue;
            marks[next] |= (uint8_t)(way + 1);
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

// Follows the steps from the outside back to the start, and returns how many corners that path has.
static int trace_back(const PaddedGrid *grid, Cell *last_corner) {
    int step = (int)padded_grid_open_side(grid, grid->hole) + 1, count = 1;
    if (last_corner) *last_corner = cell_toward(padded_cell(grid, grid->hole), (Compass)(step - 1));
    for (int index = grid->hole;; index -= padded_step(grid, (Compass)(step - 1))) {
        if (step_to(grid, index) != step) {
            if (last_corner) last_corner[-count] = padded_cell(grid, index);
            count++;
        }
        step = step_to(grid, index);
        if (step == FIRST_STEP) return count;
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

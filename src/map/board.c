#include "map/board.h"

#include <stdlib.h>
#include <string.h>

// In the trail: 1 + the Compass of the step that reached the cell, or this.
enum { TRAIL_START = COMPASS_POINTS + 1 };

// The front of a breadth-first walk: a ring of cell indexes. A zeroed Queue is empty and ready.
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
    *queue = (Queue){cells, 0, queue->count, capacity, queue->exhausted};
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

static bool queue_close(Queue *queue) {
    free(queue->cells);
    return !queue->exhausted;
}

static size_t board_size(const Board *board) {
    return (size_t)board->stride * (size_t)(board->height + 2);
}

bool board_open(Board *board, int width, int height) {
    *board = (Board){.width = width, .height = height, .stride = width + 2};
    return (board->cells = calloc(board_size(board), 1));
}

void board_close(Board *board) {
    free(board->cells);
    free(board->trail);
    *board = (Board){0};
}

static inline bool is_edge(const uint8_t *cell, int stride) {
    return (*cell != 0) & ((cell[-1] == 0) | (cell[1] == 0) | (cell[-stride] == 0) | (cell[stride] == 0));
}

int board_next_edge(const Board *board, int index) {
    enum { BLOCK = 32 };
    int stride = board->stride, end = (board->height + 1) * stride;
    index = index < stride ? stride : index + 1;
    while (index < end) {
        const uint8_t *cell = board->cells + index;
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

Compass board_open_side(const Board *board, int index) {
    int way = 0;
    while (way < WEST && board->cells[index + board_step(board, (Compass)way)] != OUTSIDE_TILE) way++;
    return (Compass)way;
}

// Takes a whole run of spaces at a time, and queues the runs above and below it.
static void clear_run(Board *board, int index, Queue *queue) {
    uint8_t *cells = board->cells;
    if (cells[index] != SPACE_TILE) return;
    int first = index, end = index;
    while (cells[first - 1] == SPACE_TILE) first--;
    while (cells[end] == SPACE_TILE) end++;
    memset(cells + first, OUTSIDE_TILE, (size_t)(end - first));
    for (int step = -board->stride; step <= board->stride; step += 2 * board->stride)
        for (int i = first + step; i < end + step; i++)
            if (cells[i] == SPACE_TILE && (i == first + step || cells[i - 1] != SPACE_TILE))
                queue_push(queue, i);
}

static bool spread_outside(Board *board) {
    Queue queue = {0};
    for (int edge = 0; board->has_spaces && (edge = board_next_edge(board, edge));)
        for (int index = edge; index; index = queue_pop(&queue)) clear_run(board, index, &queue);
    return queue_close(&queue);
}

static bool walk(Board *board, const Reader *reader) {
    bool walkable[MAP_TILE_LIMIT] = {0};
    for (int i = 0; i < reader->map->tile_count; i++) {
        const Tile *tile = &reader->map->tiles[i];
        walkable[i] = kind_is_walkable(tile->kind) || tile->kind == TILE_SECRET;
    }
    const uint8_t *cells = board->cells;
    uint8_t *trail = board->trail = calloc(board_size(board), 1);
    if (!trail) return false;
    Queue queue = {0};
    trail[board->start] = TRAIL_START;
    for (int index = board->start; index; index = queue_pop(&queue)) {
        if (!board->hole && is_edge(cells + index, board->stride)) board->hole = index;
        for (int way = 0; way < COMPASS_POINTS; way++) {
            int next = index + board_step(board, (Compass)way);
            if (trail[next] || !walkable[cells[next]]) continue;
            if (!reader->notes[cells[next]].stays_open && is_edge(cells + next, board->stride)) continue;
            trail[next] = (uint8_t)(way + 1);
            queue_push(&queue, next);
        }
    }
    return queue_close(&queue);
}

bool board_enclose(Board *board, const Reader *reader) {
    if (!spread_outside(board)) return false;
    for (int edge = 0; !board->is_open && (edge = board_next_edge(board, edge));)
        board->is_open = reader->notes[board->cells[edge]].stays_open;
    return !board->is_open || !board->start || walk(board, reader);
}

// Goes from the outside back to the start, and returns how many corners that has.
static int trace_back(const Board *board, Cell *last_corner) {
    int came = (int)board_open_side(board, board->hole) + 1, count = 1;
    if (last_corner) *last_corner = cell_toward(board_cell(board, board->hole), (Compass)(came - 1));
    for (int index = board->hole;; index -= board_step(board, (Compass)(came - 1))) {
        if (board->trail[index] != came) {
            if (last_corner) last_corner[-count] = board_cell(board, index);
            count++;
        }
        came = board->trail[index];
        if (came == TRAIL_START) return count;
    }
}

bool board_trace_leak(const Board *board, Leak *leak, Arena *arena) {
    int count = trace_back(board, NULL);
    Cell *corners = ARENA_NEW(arena, Cell, count);
    if (!corners) return false;
    trace_back(board, corners + count - 1);
    *leak = (Leak){corners, count, board_cell(board, board->hole)};
    return true;
}

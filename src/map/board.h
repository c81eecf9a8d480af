// A grid of tiles while it is being read, inside a border of outside so that every cell has four neighbours.
// Works out what is outside, and whether the player can get there.
#pragma once

#include "map/reader.h"

typedef struct {
    int width, height, stride;
    uint8_t *cells;
    uint8_t *trail; // NULL unless a walk was needed; then nonzero wherever the player can get
    int start;      // 0 for none
    int hole;       // the nearest cell from which the player can step outside; 0 for none
    bool has_spaces;
    bool is_open; // some floor touches the outside, in or out of the player's reach
} Board;

// These return false when memory runs out.
bool board_open(Board *board, int width, int height);
// Turns the spaces that connect to the border into outside, then looks for a leak.
bool board_enclose(Board *board, const Reader *reader);
bool board_trace_leak(const Board *board, Leak *leak, Arena *arena);
void board_close(Board *board);

static inline int board_index(const Board *board, Cell cell) {
    return (cell.y + 1) * board->stride + cell.x + 1;
}

static inline Cell board_cell(const Board *board, int index) {
    return (Cell){index % board->stride - 1, index / board->stride - 1};
}

static inline int board_step(const Board *board, Compass way) {
    return way == NORTH ? -board->stride : way == SOUTH ? board->stride : way == EAST ? 1 : -1;
}

// The first cell after `index` that is inside and touches the outside, or 0. Start from 0.
int board_next_edge(const Board *board, int index);
// The side on which an edge cell touches the outside.
Compass board_open_side(const Board *board, int index);

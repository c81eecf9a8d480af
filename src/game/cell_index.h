// Numbers the cells of one kind in reading order, and finds a cell's number by a search of its row.
// It takes memory for those cells alone.
#pragma once

#include "map/map.h"

typedef struct {
    int *row_starts; // one more than there are rows
    uint16_t *columns;
    int rows, count;
} CellIndex;

// `count` is how many cells will be added. The arena says whether memory ran out.
CellIndex cell_index_new(Arena *arena, int rows, int count);
// Cells come in reading order, and every row is ended, empty or not.
void cell_index_add(CellIndex *index, Cell cell);
void cell_index_end_row(CellIndex *index, int row);

// -1 for a cell that was not added.
int cell_index_find(const CellIndex *index, Cell cell);

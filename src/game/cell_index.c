#include "game/cell_index.h"

CellIndex cell_index_new(Arena *arena, int rows, int count) {
    return (CellIndex){
        .row_starts = ARENA_NEW(arena, int, rows + 1),
        .columns = ARENA_NEW(arena, uint16_t, count),
        .rows = rows,
    };
}

void cell_index_add(CellIndex *index, Cell cell) {
    index->columns[index->count++] = (uint16_t)cell.x;
}

void cell_index_end_row(CellIndex *index, int row) {
    index->row_starts[row + 1] = index->count;
}

int cell_index_find(const CellIndex *index, Cell cell) {
    if (cell.y < 0 || cell.y >= index->rows) return -1;
    int low = index->row_starts[cell.y], high = index->row_starts[cell.y + 1];
    while (low < high) {
        int middle = (low + high) / 2;
        if (index->columns[middle] == cell.x) return middle;
        if (index->columns[middle] < cell.x)
            low = middle + 1;
        else
            high = middle;
    }
    return -1;
}

// A perfect maze, by a depth-first search (the recursive backtracker). Until the walk has left a junction for
// good, its cell holds the way back, so no stack is needed.
#include "generator/grid.h"

static Cell two_steps(Cell cell, Compass way) {
    return cell_toward(cell_toward(cell, way), way);
}

static bool is_uncut(const Grid *grid, Cell cell) {
    return cell.x > 0 && cell.y > 0 && cell.x < grid->width - 1 && cell.y < grid->height - 1 &&
           *grid_at(grid, cell) == SYMBOL_WALL;
}

void maze_carve(Grid *grid) {
    const Cell start = {1, 1};
    *grid_at(grid, start) = '0';
    for (Cell cell = start;;) {
        Compass ways[COMPASS_POINTS];
        int count = 0;
        for (Compass way = NORTH; way < COMPASS_POINTS; way++)
            if (is_uncut(grid, two_steps(cell, way))) ways[count++] = way;
        if (count > 0) {
            Compass way = ways[random_below(&grid->random, count)];
            *grid_at(grid, cell_toward(cell, way)) = '0';
            cell = two_steps(cell, way);
            *grid_at(grid, cell) = (char)((way + 2) % COMPASS_POINTS);
        } else if (cell_equal(cell, start)) {
            break;
        } else {
            Compass back = (Compass)*grid_at(grid, cell);
            *grid_at(grid, cell) = '0';
            cell = two_steps(cell, back);
        }
    }
    *grid_at(grid, start) = *grid_at(grid, cell_toward(start, EAST)) == '0' ? 'E' : 'S';
}

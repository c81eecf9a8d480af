// A perfect maze, by a walk that backs up at dead ends. Until the walk has left a junction for good, its cell
// holds the way back, so no stack is needed.
#include "generator/sketch.h"

static Cell two_steps(Cell cell, Compass way) {
    return cell_toward(cell_toward(cell, way), way);
}

static bool is_uncut(const Sketch *sketch, Cell cell) {
    return cell.x > 0 && cell.y > 0 && cell.x < sketch->width - 1 && cell.y < sketch->height - 1 &&
           *sketch_at(sketch, cell) == SYMBOL_WALL;
}

void sketch_maze(Sketch *sketch) {
    const Cell start = {1, 1};
    *sketch_at(sketch, start) = '0';
    for (Cell cell = start;;) {
        Compass ways[COMPASS_POINTS];
        int count = 0;
        for (Compass way = NORTH; way < COMPASS_POINTS; way++)
            if (is_uncut(sketch, two_steps(cell, way))) ways[count++] = way;
        if (count > 0) {
            Compass way = ways[random_below(&sketch->random, count)];
            *sketch_at(sketch, cell_toward(cell, way)) = '0';
            cell = two_steps(cell, way);
            *sketch_at(sketch, cell) = (char)((way + 2) % COMPASS_POINTS);
        } else if (cell_equal(cell, start)) {
            break;
        } else {
            Compass back = (Compass)*sketch_at(sketch, cell);
            *sketch_at(sketch, cell) = '0';
            cell = two_steps(cell, back);
        }
    }
    *sketch_at(sketch, start) = *sketch_at(sketch, cell_toward(start, EAST)) == '0' ? 'E' : 'S';
}

#include "edit/draw.h"

#include "base/numbers.h"
#include "edit/grid_buffer.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    GridBuffer grid;
    const Map *map;
    unsigned starts; // a bit for each letter of STARTS that no legend line has taken
    Arena arena;
} Drawing;

static const char STARTS[] = "NSEW";

Cell line_step(Cell from, Cell to, Cell at) {
    int across = (2 * abs(at.x - from.x) + 1) * abs(to.y - from.y);
    int down = (2 * abs(at.y - from.y) + 1) * abs(to.x - from.x);
    if (across < down) return cell_toward(at, to.x > from.x ? EAST : WEST);
    return cell_toward(at, to.y > from.y ? SOUTH : NORTH);
}

static unsigned start_bit(Symbol symbol) {
    const char *letter = symbol && symbol < 128 ? strchr(STARTS, (int)symbol) : NULL;
    return letter ? 1u << (letter - STARTS) : 0;
}

static bool is_start(const Drawing *drawing, Symbol symbol) {
    return start_bit(symbol) & drawing->starts;
}

static bool is_wall(const Map *map, Symbol symbol) {
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++)
        if (symbol_of(span_of(tile->symbol)) == symbol) return tile->kind == TILE_WALL;
    return false;
}

static void paint(Drawing *drawing, int index, Symbol symbol, bool walled) {
    GridBuffer *grid = &drawing->grid;
    Symbol old = grid->symbols[index];
    if (!is_start(drawing, old)) {
        // The top of a wall is not the height of the door that is cut into it.
        const Paint *roofs = grid->layers[LAYER_ROOFS].cells;
        if (roofs && roofs[index] && is_wall(drawing->map, old) != is_wall(drawing->map, symbol))
            layer_buffer_set(grid, LAYER_ROOFS, index, UNPAINTED);
        grid_buffer_set(grid, index, symbol);
    }
    for (int i = 0; walled && i < 9; i++) {
        int neighbour = index + (i / 3 - 1) * grid->width + i % 3 - 1;
        if (!grid->symbols[neighbour]) grid_buffer_set(grid, neighbour, '1');
    }
}

static void draw_line(Drawing *drawing, Cell from, Cell to, Symbol symbol, bool walled) {
    for (Cell at = from;; at = line_step(from, to, at)) {
        paint(drawing, grid_buffer_index(&drawing->grid, at), symbol, walled);
        if (cell_equal(at, to)) break;
    }
}

static void draw_room(Drawing *drawing, Cell a, Cell b, Symbol wall, Symbol floor) {
    for (int y = int_min(a.y, b.y); y <= int_max(a.y, b.y); y++) {
        for (int x = int_min(a.x, b.x); x <= int_max(a.x, b.x); x++) {
            bool edge = x == a.x || x == b.x || y == a.y || y == b.y;
            paint(drawing, grid_buffer_index(&drawing->grid, (Cell){x, y}), edge ? wall : floor, false);
        }
    }
}

// The outside has no end, so filling it does nothing.
static void draw_fill(Drawing *drawing, Cell from, Symbol symbol, bool walled) {
    const GridBuffer *grid = &drawing->grid;
    int size = grid->width * grid->height, count = 0;
    int *region = ARENA_NEW(&drawing->arena, int, size);
    bool *seen = ARENA_NEW(&drawing->arena, bool, size);
    if (drawing->arena.exhausted) return;
    region[count++] = grid_buffer_index(grid, from);
    seen[region[0]] = true;
    for (int i = 0; i < count; i++) {
        // The margin is empty and runs all round, so whatever reaches it comes to its top or bottom row.
        if (region[i] < grid->width || region[i] >= size - grid->width) return;
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            Cell step = cell_toward((Cell){0, 0}, way);
            int next = region[i] + step.y * grid->width + step.x;
            if (seen[next] || grid->symbols[next] != grid->symbols[region[0]]) continue;
            seen[next] = true;
            region[count++] = next;
        }
    }
    for (int i = 0; i < count; i++) paint(drawing, region[i], symbol, walled);
}

static void move_start(Drawing *drawing, Cell to, Symbol symbol) {
    GridBuffer *grid = &drawing->grid;
    for (int i = 0; i < grid->width * grid->height; i++)
        if (is_start(drawing, grid->symbols[i])) grid_buffer_set(grid, i, '0');
    paint(drawing, grid_buffer_index(grid, to), symbol, true);
}

static void draw(Drawing *drawing, Stroke stroke) {
    Symbol symbol = symbol_of(stroke.symbol);
    Cell first = stroke.cells[0], last = stroke.cells[stroke.count - 1];
    if (is_start(drawing, symbol)) {
        move_start(drawing, last, symbol);
    } else if (stroke.tool == TOOL_PENCIL) {
        for (int i = 0; i < stroke.count; i++)
            draw_line(drawing, stroke.cells[int_max(i - 1, 0)], stroke.cells[i], symbol, stroke.walkable);
    } else if (stroke.tool == TOOL_LINE) {
        draw_line(drawing, first, last, symbol, stroke.walkable);
    } else if (stroke.tool == TOOL_FILL) {
        draw_fill(drawing, last, symbol, stroke.walkable);
    } else if (stroke.walkable) {
        draw_room(drawing, first, last, '1', symbol);
    } else {
        draw_room(drawing, first, last, symbol, symbol ? '0' : 0);
    }
}

bool draw_stroke(const LoadedMap *loaded, Stroke stroke, FILE *out, Cell *shift) {
    const Source *source = &loaded->source;
    Drawing drawing = {.map = &loaded->map, .starts = ~0u};
    for (int i = 0; i < source->legend_count; i++)
        drawing.starts &= ~start_bit(symbol_of(legend_symbol(&source->legend[i])));
    bool done = grid_buffer_read(&drawing.grid, source, stroke.cells, stroke.count, &drawing.arena);
    if (done) draw(&drawing, stroke);
    char *text = done && !drawing.arena.exhausted ? grid_buffer_write(&drawing.grid, shift) : NULL;
    arena_free(&drawing.arena);
    if (!text) return false;
    fputs(text, out);
    free(text);
    return true;
}

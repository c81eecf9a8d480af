#include "edit/draw.h"

#include "base/numbers.h"
#include "edit/sheet.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Sheet sheet;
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

static int index_of(const Sheet *sheet, Cell cell) {
    return (cell.y + sheet->origin.y) * sheet->width + cell.x + sheet->origin.x;
}

static void paint(Drawing *drawing, int index, Symbol symbol, bool walled) {
    Sheet *sheet = &drawing->sheet;
    if (!is_start(drawing, sheet->symbols[index])) sheet_set(sheet, index, symbol);
    for (int i = 0; walled && i < 9; i++) {
        int neighbour = index + (i / 3 - 1) * sheet->width + i % 3 - 1;
        if (!sheet->symbols[neighbour]) sheet_set(sheet, neighbour, '1');
    }
}

static void draw_line(Drawing *drawing, Cell from, Cell to, Symbol symbol, bool walled) {
    for (Cell at = from;; at = line_step(from, to, at)) {
        paint(drawing, index_of(&drawing->sheet, at), symbol, walled);
        if (cell_equal(at, to)) break;
    }
}

static void draw_room(Drawing *drawing, Cell a, Cell b, Symbol wall, Symbol floor) {
    for (int y = int_min(a.y, b.y); y <= int_max(a.y, b.y); y++) {
        for (int x = int_min(a.x, b.x); x <= int_max(a.x, b.x); x++) {
            bool edge = x == a.x || x == b.x || y == a.y || y == b.y;
            paint(drawing, index_of(&drawing->sheet, (Cell){x, y}), edge ? wall : floor, false);
        }
    }
}

// The outside has no end, so filling it does nothing.
static void draw_fill(Drawing *drawing, Cell from, Symbol symbol, bool walled) {
    const Sheet *sheet = &drawing->sheet;
    int size = sheet->width * sheet->height, count = 0;
    int *region = ARENA_NEW(&drawing->arena, int, size);
    bool *seen = ARENA_NEW(&drawing->arena, bool, size);
    if (drawing->arena.exhausted) return;
    region[count++] = index_of(sheet, from);
    seen[region[0]] = true;
    for (int i = 0; i < count; i++) {
        // The margin is empty and runs all round, so whatever reaches it comes to its top or bottom row.
        if (region[i] < sheet->width || region[i] >= size - sheet->width) return;
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            Cell step = cell_toward((Cell){0, 0}, way);
            int next = region[i] + step.y * sheet->width + step.x;
            if (seen[next] || sheet->symbols[next] != sheet->symbols[region[0]]) continue;
            seen[next] = true;
            region[count++] = next;
        }
    }
    for (int i = 0; i < count; i++) paint(drawing, region[i], symbol, walled);
}

static void move_start(Drawing *drawing, Cell to, Symbol symbol) {
    Sheet *sheet = &drawing->sheet;
    for (int i = 0; i < sheet->width * sheet->height; i++)
        if (is_start(drawing, sheet->symbols[i])) sheet_set(sheet, i, '0');
    paint(drawing, index_of(sheet, to), symbol, true);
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

bool draw_stroke(const Source *source, Stroke stroke, FILE *out, Cell *shift) {
    Drawing drawing = {.starts = ~0u};
    for (int i = 0; i < source->legend_count; i++)
        drawing.starts &= ~start_bit(symbol_of(legend_symbol(&source->legend[i])));
    bool done = sheet_read(&drawing.sheet, source, stroke.cells, stroke.count, &drawing.arena);
    if (done) draw(&drawing, stroke);
    done = done && !drawing.arena.exhausted && sheet_write(&drawing.sheet, out, shift);
    arena_free(&drawing.arena);
    return done;
}

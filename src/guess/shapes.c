#include "guess/shapes.h"

#include <stdlib.h>

typedef struct {
    const Map *map;
    Shape *shapes;
    bool is_plain[MAP_TILE_LIMIT], is_wall[MAP_TILE_LIMIT];
} Survey;

// The reader has walled in every symbol that touches the outside, so any other has its four neighbours.
static void measure_cell(const Survey *survey, const uint8_t *cell) {
    int width = survey->map->width;
    const uint8_t around[COMPASS_POINTS] = {cell[-width], cell[1], cell[width], cell[-1]};
    int walls[2] = {0}, alike[2] = {0}; // north and south; east and west
    for (int way = 0; way < COMPASS_POINTS; way++) {
        alike[way % 2] += around[way] == *cell;
        walls[way % 2] += around[way] != *cell && survey->is_wall[around[way]];
    }
    Shape *shape = &survey->shapes[*cell];
    shape->cells++;
    for (int axis = 0; axis < 2; axis++)
        shape->in_doorways +=
            walls[axis] > 0 && walls[axis] + alike[axis] == 2 && walls[!axis] + alike[!axis] == 0;
    shape->in_runs += walls[0] + walls[1] + alike[0] + alike[1] >= 2;
}

// Flood fill from the start, as if each symbol that mostly runs along walls were one.
static bool find_seals(const Survey *survey) {
    const Map *map = survey->map;
    int area = map->width * map->height, count = 0;
    bool blocks[MAP_TILE_LIMIT], any = false;
    for (int i = 0; i < map->tile_count; i++) {
        const Shape *shape = &survey->shapes[i];
        bool runs =
            map->tiles[i].kind == TILE_MARKER && shape->cells > 0 && 2 * shape->in_runs >= shape->cells;
        blocks[i] = survey->is_wall[i] || (runs && shape->in_doorways < shape->cells);
        any |= runs;
    }
    if (!any || map->start.x < 0) return true;
    uint8_t *reached = calloc((size_t)area, 1);
    int *stack = malloc(sizeof *stack * (size_t)area);
    bool whole = reached && stack;
    if (whole) reached[stack[count++] = map->start.y * map->width + map->start.x] = true;
    while (count > 0) {
        int index = stack[--count];
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            Cell cell = cell_toward((Cell){index % map->width, index / map->width}, way);
            int next = cell.y * map->width + cell.x;
            if (!map_is_outside(map, cell) && !reached[next] && !blocks[map->cells[next]])
                reached[stack[count++] = next] = true;
        }
    }
    for (int index = 0; whole && index < area; index++) {
        if (survey->is_plain[map->cells[index]]) continue;
        const int around[] = {index - map->width, index + 1, index + map->width, index - 1};
        for (int way = 0; way < COMPASS_POINTS; way++)
            survey->shapes[map->cells[index]].seals |=
                !reached[around[way]] && map->tiles[map->cells[around[way]]].kind == TILE_FLOOR;
    }
    free(reached);
    free(stack);
    return whole;
}

bool shapes_measure(const LoadedMap *loaded, Shape shapes[MAP_TILE_LIMIT]) {
    const Map *map = &loaded->map;
    Survey survey = {.map = map, .shapes = shapes};
    for (int i = 0; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        int outer = loaded->symbols[i].in_outer_wall;
        shapes[i] = (Shape){.cells = outer, .in_outer_wall = outer, .in_runs = outer};
        survey.is_plain[i] = tile_is_wall(tile) || tile->kind == TILE_FLOOR;
        survey.is_wall[i] = tile_looks_like_wall(tile) || (outer > 0 && tile->kind == TILE_MARKER);
    }
    for (int i = 0, area = map->width * map->height; i < area; i++)
        if (!survey.is_plain[map->cells[i]]) measure_cell(&survey, &map->cells[i]);
    return find_seals(&survey);
}

#include "cub3d/scene.h"

#include <stdlib.h>
#include <string.h>

char scene_cell(const Scene *scene, Cell cell) {
    if (cell.x < 0 || cell.y < 0 || cell.y >= scene->row_count) return ' ';
    const char *row = scene->rows[cell.y];
    if (strnlen(row, (size_t)cell.x + 1) <= (size_t)cell.x) return ' ';
    return row[cell.x];
}

void scene_free(Scene *scene) {
    for (int side = 0; side < COMPASS_POINTS; side++) {
        free(scene->texture_paths[side]);
        free(scene->textures[side].pixels);
    }
    for (int y = 0; y < scene->row_count; y++) free(scene->rows[y]);
    free((void *)scene->rows);
}

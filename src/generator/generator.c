#include "generator/grid.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const THEME_NAMES[THEMES] = {"campus", "medina", "maze"};

const char *generate_problem(GeneratorOptions options) {
    if ((unsigned)options.theme >= THEMES) return "the theme is none of campus, medina and maze";
    if (options.width > GENERATE_SIDE_MOST || options.height > GENERATE_SIDE_MOST)
        return "a map has at most 4096 cells a side";
    int least = options.theme == THEME_MAZE ? MAZE_SIDE_LEAST : GENERATE_SIDE_LEAST;
    if (options.width >= least && options.height >= least) return NULL;
    return options.theme == THEME_MAZE ? "a maze needs at least 5 cells a side"
                                       : "a campus or medina needs at least 16 cells a side";
}

// Only the lines that the grid uses, so that no picture is fetched for nothing.
static void write_legend(const Grid *grid, const ThemeDef *theme, FILE *out) {
    bool used[128] = {0};
    for (const char *symbol = grid->rows; *symbol; symbol++) used[(int)*symbol] = true;
    for (const char *const *line = theme->legend; *line; line++)
        if (used[(int)**line]) fprintf(out, "DEF %s\n", *line);
    fputs("\nMAP\n", out);
}

static char *write_map(const Grid *grid, const ThemeDef *theme, uint32_t seed) {
    char *text = NULL;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    if (!out) return NULL;
    if (theme->title) fprintf(out, "NAME %s %" PRIu32 "\n", theme->title, seed);
    fprintf(out, "%s%s\n", theme->header, theme->lighting[0] ? theme->lighting[seed % 2] : "");
    if (theme->legend) write_legend(grid, theme, out);
    bool written = fputs(grid->rows, out) >= 0 && !ferror(out);
    if (fclose(out) == 0 && written) return text;
    free(text);
    return NULL;
}

char *generate_map(GeneratorOptions options) {
    if (generate_problem(options)) return NULL;
    size_t size = (size_t)(options.width + 1) * (size_t)options.height;
    Grid grid = {options.width,
                 options.height,
                 calloc(size + 1, 1),
                 {(uint64_t)options.seed * THEMES + options.theme}};
    if (!grid.rows) return NULL;
    memset(grid.rows, SYMBOL_WALL, size);
    for (int y = 0; y < grid.height; y++) *grid_at(&grid, (Cell){grid.width, y}) = '\n';

    const ThemeDef *theme = &THEME_DEFS[options.theme];
    bool drawn = true;
    if (options.theme == THEME_MAZE)
        maze_carve(&grid);
    else
        drawn = layout_build(&grid, theme);
    char *text = drawn ? write_map(&grid, theme, options.seed) : NULL;
    free(grid.rows);
    return text;
}

#include "generator/grid.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

const char *const THEME_NAMES[THEMES] = {"campus", "medina", "maze", "tide"};

// How many themes there were when the seeds were given their maps.
enum { SEED_STRIDE = 3 };
enum { DAY_SIDE = 48 };

const char *generate_problem(GeneratorOptions options) {
    if ((unsigned)options.theme >= THEMES) return "the theme is none of campus, medina, maze and tide";
    if (options.width > GENERATE_SIDE_MOST || options.height > GENERATE_SIDE_MOST)
        return "a map has at most 4096 cells a side";
    if (options.theme == THEME_TIDE && (options.width < TIDE_SIDE_LEAST || options.height < TIDE_SIDE_LEAST))
        return "a tide map needs at least 32 cells a side";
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

// False when memory runs out.
static bool write_map(Grid *grid, GeneratorOptions options, FILE *out) {
    if (options.theme == THEME_TIDE) return tide_write(grid, out);
    const ThemeDef *theme = &THEME_DEFS[options.theme];
    if (options.theme == THEME_MAZE)
        maze_carve(grid);
    else if (!layout_build(grid, theme))
        return false;
    fprintf(out, "%s%s\n", theme->header, theme->lighting[0] ? theme->lighting[options.seed % 2] : "");
    if (theme->legend) write_legend(grid, theme, out);
    return fputs(grid->rows, out) >= 0;
}

// With a date, that is the map's name.
static char *generate(GeneratorOptions options, const char *date) {
    Grid grid = grid_new(options.width, options.height,
                         (Random){(uint64_t)options.seed * SEED_STRIDE + options.theme});
    char *text = NULL;
    size_t length;
    FILE *out = grid.rows ? open_memstream(&text, &length) : NULL;
    bool written = false;
    if (out) {
        const char *title = THEME_DEFS[options.theme].title;
        if (date)
            fprintf(out, "NAME Level of the day, %s\n", date);
        else if (title)
            fprintf(out, "NAME %s %" PRIu32 "\n", title, options.seed);
        written = write_map(&grid, options, out) && !ferror(out);
        written &= fclose(out) == 0;
    }
    free(grid.rows);
    if (written) return text;
    free(text);
    return NULL;
}

char *generate_map(GeneratorOptions options) {
    return generate_problem(options) ? NULL : generate(options, NULL);
}

uint32_t day_seed(const char *date) {
    uint32_t seed = 0;
    for (const char *form = "0000-00-00"; *form; form++, date++) {
        if (*form == '-' ? *date != '-' : *date < '0' || *date > '9') return 0;
        if (*form != '-') seed = seed * 10 + (uint32_t)(*date - '0');
    }
    uint32_t year = seed / 10000, month = seed / 100 % 100, day = seed % 100;
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    const uint8_t days[] = {31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return !*date && month >= 1 && month <= 12 && day >= 1 && day <= days[month - 1] ? seed : 0;
}

char *generate_day(const char *date) {
    uint32_t seed = day_seed(date);
    return seed ? generate((GeneratorOptions){seed, DAY_SIDE, DAY_SIDE, THEME_TIDE}, date) : NULL;
}

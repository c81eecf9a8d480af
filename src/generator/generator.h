// Makes a map from a seed, as the text of a `.cub` file. The same options give the same text on every
// platform, and every campus and medina can be won.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A maze obeys the strict 42 rules, and so has nothing in it.
typedef enum { THEME_CAMPUS, THEME_MEDINA, THEME_MAZE, THEMES } Theme;

enum { GENERATE_SIDE_LEAST = 16, GENERATE_SIDE_USUAL = 32, GENERATE_SIDE_MOST = 4096, MAZE_SIDE_LEAST = 5 };

typedef struct {
    uint32_t seed;
    int width, height;
    Theme theme;
} GeneratorOptions;

extern const char *const THEME_NAMES[THEMES];

// Why there can be no such map, or NULL.
const char *generate_problem(GeneratorOptions options);
// The caller frees the text. NULL if the options have a problem or memory runs out.
char *generate_map(GeneratorOptions options);

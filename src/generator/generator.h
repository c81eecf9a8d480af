// Makes a map from a seed, as the text of a `.cub` file. The same options give the same text on every
// platform, and every map but a maze can be won.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A maze obeys the strict 42 rules, and so has nothing in it.
typedef enum { THEME_CAMPUS, THEME_MEDINA, THEME_MAZE, THEME_TIDE, THEMES } Theme;

enum { GENERATE_SIDE_LEAST = 16, GENERATE_SIDE_USUAL = 32, GENERATE_SIDE_MOST = 4096 };
enum { MAZE_SIDE_LEAST = 5, TIDE_SIDE_LEAST = 32 };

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

// The seed of a date's level: 2027-01-03 gives 20270103. It is 0 unless the text is a real date in that form.
uint32_t day_seed(const char *date);
// The level of the day, which the caller frees. NULL for a bad date, or if memory runs out.
char *generate_day(const char *date);

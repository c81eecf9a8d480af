#include "bench/scenes.h"

#include "base/numbers.h"
#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PLAIN_WALLS                                                                                          \
    "NO textures/plain/brick.xpm\nSO textures/plain/stone.xpm\nWE textures/plain/sandstone.xpm\nEA "         \
    "textures/plain/planks.xpm\n"                                                                            \
    "F 92,84,72\nC 120,160,210\n"
#define WANDERERS "DEF P enemy wanderer\n"
#define LIT_GROUNDS                                                                                          \
    PLAIN_WALLS                                                                                              \
    "FT textures/medina/cobbles.xpm\nSKY textures/medina/sky.xpm\nAMBIENT 90,84,110\nFOG 40,30,56 40\n"      \
    "DEF r floor floor=textures/medina/tiles.xpm ceiling=textures/medina/beams.xpm\nDEF l light "            \
    "255,190,110 radius=6\n"

#define TOWERS                                                                                               \
    LIT_GROUNDS "DEF a wall height=0.4\nDEF b wall height=1.5\nDEF c wall height=3\nDEF d wall height=6\n"   \
                "DEF e wall height=12 upper=textures/plain/brick.xpm\nDEF f wall height=32 "                 \
                "crown=textures/plain/stone.xpm\n"

// Each is an eighth of a cell above the last, floor and roof.
static const char STEPS[] = "abcdefghijkmnopqstuvwxyz23456789";
enum { STEP_COUNT = sizeof STEPS - 1, STEP_LINE_LIMIT = 128, PHOTO_SIDE = 1024 };

// Rooms of seven by seven, joined by doorways.
static int rooms(int x, int y) {
    if (x == 12 && y == 12) return 'N';
    return (x % 8 == 0 && y % 8 != 4) || (y % 8 == 0 && x % 8 != 4) ? '1' : '0';
}

static int closet(int x, int y) {
    return x == 4 && y == 1 ? 'N' : '0';
}

static int hall(int x, int y) {
    return x == 1000 && y == 1990 ? 'N' : '0';
}

// A market square, half roofed, with ten rows of five figures in view.
static int market(int x, int y) {
    if (x == 12 && y == 23) return 'N';
    if (x >= 8 && x <= 16 && x % 2 == 0 && y >= 5 && y <= 14) return (x / 2 + y) % 2 ? 'P' : 'G';
    if (x % 6 == 3 && y % 6 == 3) return 'l';
    if ((x == 6 || x == 18) && y % 4 == 2) return '1';
    return y > 18 || x < 6 || x > 18 ? 'r' : '0';
}

static int crowd(int x, int y) {
    return x == 6 && y == 11 ? 'N' : y < 11 ? 'P' : '0';
}

static int grates(int x, int y) {
    return x == 6 && y == 17 ? 'N' : y % 2 == 0 && y < 17 ? 'g' : '0';
}

static int horde(int x, int y) {
    if (x == 1 && y == 1) return 'E';
    return x >= 20 && x < 70 && y >= 20 && y < 60 && y % 2 == 0 ? "Phtp"[x % 4] : '0';
}

// Seen from its foot, so that every column crosses every step.
static int staircase(int x, int y) {
    if (x == 3 && y == 38) return 'N';
    return x == 3 && y % 8 == 2 ? 'l' : STEPS[int_clamp(36 - y, 0, STEP_COUNT - 1)];
}

// Blocks that rise from the middle outward, so that a ray passes over many of them.
static int skyline(int x, int y) {
    if (x == 48 && y == 48) return 'N';
    if (x % 4 < 2 || y % 4 < 2) return x % 8 == 4 && y % 8 == 4 ? 'l' : '0';
    int ring = int_max(abs(x - 48), abs(y - 48)) / 9;
    return "abcdef"[int_min(ring + (x / 4 * 7 + y / 4 * 3) % 3 / 2, 5)];
}

// No cell is level with its neighbours, above or below.
static int hall_of_steps(int x, int y) {
    if (x == 20 && y == 20) return 'N';
    return x % 8 == 0 && y % 8 == 0 ? 'l' : STEPS[10 - abs(x % 10 - 5) - abs(y % 10 - 5)];
}

static const Scene SCENES[] = {
    {.name = "rooms",
     .header = PLAIN_WALLS,
     .width = 33,
     .height = 33,
     .symbol_at = rooms,
     .path = BENCH_WANDER},
    {.name = "market",
     .header = LIT_GROUNDS WANDERERS,
     .width = 25,
     .height = 25,
     .symbol_at = market,
     .path = BENCH_SWAY},
    {.name = "nose-to-wall",
     .header = PLAIN_WALLS,
     .width = 9,
     .height = 3,
     .symbol_at = closet,
     .path = BENCH_SWAY},
    {.name = "photos",
     .header = PLAIN_WALLS,
     .width = 33,
     .height = 33,
     .symbol_at = rooms,
     .path = BENCH_WANDER,
     .photos = true},
    {.name = "open-hall",
     .header = PLAIN_WALLS,
     .width = 2000,
     .height = 2000,
     .symbol_at = hall,
     .path = BENCH_SWAY},
    {.name = "crowd",
     .header = LIT_GROUNDS WANDERERS,
     .width = 13,
     .height = 13,
     .symbol_at = crowd,
     .path = BENCH_SWAY},
    {.name = "grates",
     .header = LIT_GROUNDS "DEF g grate\n",
     .width = 13,
     .height = 19,
     .symbol_at = grates,
     .path = BENCH_SWAY},
    {.name = "1000-enemies",
     .header = LIT_GROUNDS WANDERERS "DEF h enemy hunter\nDEF t enemy thrower\nDEF p enemy patrol\n",
     .width = 80,
     .height = 80,
     .symbol_at = horde,
     .path = BENCH_WANDER},
    {.name = "staircase",
     .header = LIT_GROUNDS,
     .has_steps = true,
     .width = 7,
     .height = 40,
     .symbol_at = staircase,
     .path = BENCH_SWAY},
    {.name = "skyline", .header = TOWERS, .width = 97, .height = 97, .symbol_at = skyline},
    {.name = "hall-of-steps",
     .header = LIT_GROUNDS,
     .has_steps = true,
     .width = 41,
     .height = 41,
     .symbol_at = hall_of_steps},
};

int scene_count(void) {
    return COUNT_OF(SCENES);
}

const Scene *scene_at(int index) {
    return &SCENES[index];
}

// Noise, which is as hard on the caches as any photograph.
static bool use_photos(Map *map) {
    Random random = {1};
    for (int i = 0; i < COMPASS_POINTS; i++) {
        Image *image = ARENA_NEW(&map->arena, Image, 1);
        Color *pixels = ARENA_NEW(&map->arena, Color, PHOTO_SIDE * PHOTO_SIDE);
        if (!image || !pixels) return false;
        for (int pixel = 0; pixel < PHOTO_SIDE * PHOTO_SIDE; pixel++)
            pixels[pixel] = random_next(&random) | RGB(0, 0, 0);
        *image = (Image){.width = PHOTO_SIDE, .height = PHOTO_SIDE, .pixels = pixels};
        map->walls[i].image = image;
    }
    return true;
}

static bool has_warnings(const Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->count; i++)
        if (diagnostics->items[i].kind->severity != SEVERITY_NOTE) return true;
    return false;
}

static char *write_steps(char *end) {
    for (int i = 0; i < STEP_COUNT; i++)
        end += snprintf(end, STEP_LINE_LIMIT,
                        "DEF %c floor level=%g roof=%g floor=textures/medina/tiles.xpm "
                        "ceiling=textures/medina/beams.xpm\n",
                        STEPS[i], i / 8.0, 2 + i / 8.0);
    return end;
}

LoadedMap *scene_load(const Scene *scene, const LoadOptions *options) {
    Arena arena = {0};
    char *text = ARENA_NEW(&arena, char,
                           strlen(scene->header) + (size_t)STEP_COUNT * STEP_LINE_LIMIT + sizeof "MAP\n" +
                               (size_t)(scene->width + 1) * (size_t)scene->height);
    if (!text) return NULL;
    char *end = stpcpy(text, scene->header);
    end = stpcpy(scene->has_steps ? write_steps(end) : end, "MAP\n");
    for (int y = 0; y < scene->height; y++, *end++ = '\n')
        for (int x = 0; x < scene->width; x++) {
            bool rim = x == 0 || y == 0 || x == scene->width - 1 || y == scene->height - 1;
            *end++ = (char)(rim ? '1' : scene->symbol_at(x, y));
        }
    LoadedMap *loaded =
        map_load_text(arena_printf(&arena, "%s.cub", scene->name), text, (size_t)(end - text), options);
    arena_free(&arena);
    if (loaded && loaded->playable && !has_warnings(&loaded->diagnostics) &&
        (!scene->photos || use_photos(&loaded->map)))
        return loaded;
    map_unload(loaded);
    return NULL;
}

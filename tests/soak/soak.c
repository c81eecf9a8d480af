// Random input over generated maps, flat and with relief, and every playable map in the folders named, with a
// check after each tick that nobody is inside anything. Each map is played alone, and then by up to eight.
#include "game/weapons.h"
#include "generator/generator.h"
#include "map/load.h"
#include "unit/support/invariants.h"
#include "unit/support/random_heights.h"
#include "unit/support/random_input.h"
#include "unit/support/random_match.h"

#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { TICKS_A_MAP = 2000, TICKS_A_MATCH = 500, TICKS_A_PLACE = 250 };

typedef struct {
    RandomInput input;
    long ticks;
    int maps;
} Soak;

// A random walk does not get far by itself, or live long.
static void help_along(Soak *soak, World *world) {
    Random *random = &soak->input.random;
    Vec2 place;
    place.x = random_unit(random) * (float)world->map->width;
    place.y = random_unit(random) * (float)world->map->height;
    world_place_player(world, place, world->players[0].angle);
    weapon_give(world->map, &world->players[0], 1 + random_below(random, world->map->weapon_count - 1));
    world->players[0].health = PLAYER_HEALTH;
    world->outcome = OUTCOME_PLAYING;
}

static Mode next_mode(const Soak *soak) {
    return soak->maps / 2 % 2 ? MODE_VERSUS : MODE_TOGETHER;
}

#define NEXT_OPTIONS(soak) (&(LoadOptions){.names_only = true, .extras.mode = next_mode(soak)})

// Unloads the map. One that cannot be played is skipped.
static bool soak_map(Soak *soak, LoadedMap *loaded, const char *name) {
    Mode mode = next_mode(soak);
    bool playable = loaded && loaded->playable;
    World *world = playable ? world_new(&loaded->map, (Difficulty)(soak->maps++ % DIFFICULTIES)) : NULL;
    const char *fault = !loaded || (playable && !world) ? "out of memory" : NULL;
    for (int tick = 1; world && !fault && tick <= TICKS_A_MAP; tick++, soak->ticks++) {
        if (tick % TICKS_A_PLACE == 0 || world->outcome != OUTCOME_PLAYING) help_along(soak, world);
        world_tick(world, random_input_next(&soak->input));
        fault = invariants_check(world);
    }
    if (world && !fault) {
        fault = random_match(&loaded->map, mode, (uint32_t)soak->maps, TICKS_A_MATCH, (int[EVENT_KINDS]){0});
        soak->ticks += TICKS_A_MATCH;
    }
    if (fault) fprintf(stderr, "%s: %s, after %ld ticks in all\n", name, fault, soak->ticks);
    world_free(world);
    map_unload(loaded);
    return !fault;
}

static bool soak_generated(Soak *soak, long ticks) {
    bool fine = true;
    for (uint32_t seed = 0; fine && soak->ticks < ticks; seed++) {
        Theme theme = (Theme)(seed % THEMES);
        int least = theme == THEME_TIDE ? TIDE_SIDE_LEAST : GENERATE_SIDE_LEAST;
        char *text =
            generate_map((GeneratorOptions){seed, least + (int)(seed % 23), least + (int)(seed % 17), theme});
        fine = text && soak_map(soak, map_load_text("random.cub", text, strlen(text), NEXT_OPTIONS(soak)),
                                "a generated map");
        free(text);
        Arena arena = {0};
        const char *relief = seed % 3 ? random_heights_map(&arena, seed) : random_battle_map(&arena, seed);
        fine = fine && relief &&
               soak_map(soak, map_load_text("random.cub", relief, strlen(relief), NEXT_OPTIONS(soak)),
                        "a map of random heights");
        arena_free(&arena);
    }
    return fine;
}

static bool soak_folders(Soak *soak, char **folders) {
    FTS *tree = fts_open(folders, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL);
    bool fine = tree;
    for (FTSENT *entry; fine && (entry = fts_read(tree));) {
        const char *ending = strrchr(entry->fts_name, '.');
        if (entry->fts_info == FTS_NS)
            fprintf(stderr, "%s: %s\n", entry->fts_path, strerror(entry->fts_errno));
        fine = entry->fts_info != FTS_NS;
        if (entry->fts_info == FTS_F && ending && strcasecmp(ending, ".cub") == 0)
            fine = soak_map(soak, map_load(entry->fts_path, NEXT_OPTIONS(soak)), entry->fts_path);
    }
    if (tree) fts_close(tree);
    return fine;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: soak TICKS_ON_GENERATED_MAPS FOLDER...\n", stderr);
        return 2;
    }
    Soak soak = {0};
    if (!soak_generated(&soak, strtol(argv[1], NULL, 10)) || !soak_folders(&soak, argv + 2)) return 1;
    printf("%ld ticks of random input on %d maps: nobody was ever inside a wall, a floor or a roof.\n",
           soak.ticks, soak.maps);
    return 0;
}

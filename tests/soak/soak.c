// Random input over generated maps, flat and with heights, triggers and weapons of their own, and over every
// playable map in the folders named. Each map is played alone, and by up to eight in both modes, with a
// check after each tick that nobody is inside anything.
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

enum { TICKS_ALONE = 1000, TICKS_A_MATCH = 500, TICKS_A_PLACE = 250 };

typedef struct {
    RandomInput input;
    long ticks;
    int maps, with_heights, with_triggers, with_own_weapons;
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

// This and play_together return the first fault, or NULL.
static const char *play_alone(Soak *soak, const Map *map) {
    soak->maps++;
    soak->with_heights += map->has_relief;
    soak->with_triggers += map->wired_count > 0;
    soak->with_own_weapons += map->weapon_count > WEAPON_KINDS;
    World *world = world_new(map, (Difficulty)random_below(&soak->input.random, DIFFICULTIES));
    const char *fault = world ? NULL : "out of memory";
    for (int tick = 1; !fault && tick <= TICKS_ALONE; tick++, soak->ticks++) {
        if (tick % TICKS_A_PLACE == 0 || world->outcome != OUTCOME_PLAYING) help_along(soak, world);
        world_tick(world, random_input_next(&soak->input));
        fault = invariants_check(world);
    }
    world_free(world);
    return fault;
}

static const char *play_together(Soak *soak, const Map *map) {
    soak->ticks += TICKS_A_MATCH;
    return random_match(map, map->mode, random_next(&soak->input.random), TICKS_A_MATCH,
                        (int[EVENT_KINDS]){0});
}

// Without a text, `name` is the path of a file, which is skipped if it cannot be played.
static bool soak_map(Soak *soak, const char *name, const char *text) {
    static const char *const MODES[] = {"alone", "together", "against each other"};
    const char *fault = NULL;
    for (Mode mode = MODE_ALONE; mode <= MODE_VERSUS && !fault; mode++) {
        LoadOptions options = {.names_only = true, .extras.mode = mode};
        LoadedMap *loaded =
            text ? map_load_text("random.cub", text, strlen(text), &options) : map_load(name, &options);
        if (!loaded)
            fault = "out of memory";
        else if (loaded->playable)
            fault = (mode == MODE_ALONE ? play_alone : play_together)(soak, &loaded->map);
        else if (text)
            fault = "it cannot be played";
        if (fault)
            fprintf(stderr, "%s%s, %s: %s, after %ld ticks in all\n", text ? text : "", name, MODES[mode],
                    fault, soak->ticks);
        map_unload(loaded);
    }
    return !fault;
}

static bool soak_generated(Soak *soak, long ticks) {
    bool fine = true;
    for (uint32_t seed = 0; fine && soak->ticks < ticks; seed++) {
        Theme theme = (Theme)(seed % THEMES);
        int least = theme == THEME_TIDE ? TIDE_SIDE_LEAST : GENERATE_SIDE_LEAST;
        char *level =
            generate_map((GeneratorOptions){seed, least + (int)(seed % 23), least + (int)(seed % 17), theme});
        Arena arena = {0};
        const char *heights = random_heights_map(&arena, seed), *battle = random_battle_map(&arena, seed);
        fine = level && heights && battle && soak_map(soak, "this generated map", level) &&
               soak_map(soak, "this map of random heights", heights) &&
               soak_map(soak, "this random battle", battle);
        free(level);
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
            fine = soak_map(soak, entry->fts_path, NULL);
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
    printf("%ld ticks of random input on %d maps in three modes: %d with heights, %d with triggers and %d "
           "with their own weapons. Nobody was ever inside a wall, a floor or a roof.\n",
           soak.ticks, soak.maps, soak.with_heights, soak.with_triggers, soak.with_own_weapons);
    return 0;
}

#include "cli/first_level.h"

#include "cli/commands.h"
#include "cli/map_search.h"
#include "files/file.h"
#include "guess/best_map.h"
#include "guess/guess.h"

#include <stdlib.h>
#include <string.h>

// As in the page: once a playable map is found, no more than these are read.
enum { MAPS_READ = 64 };

typedef struct {
    const char *file, *next;
} Link;

static char *named_first(const char *game_file, const LoadOptions *options) {
    LoadedMap *loaded = file_problem(game_file) ? NULL : map_load_game(game_file, options);
    char *first = loaded && loaded->manifest.first_file ? strdup(loaded->manifest.first_file) : NULL;
    map_unload(loaded);
    return first;
}

// The map itself, if the levels that lead to it go round in a circle.
static const char *start_of_chain(const char *map, const Link *links, int count) {
    const char *level = map;
    for (int steps = 0; steps <= count; steps++) {
        const Link *link = links;
        while (link < links + count && strcmp(link->next, level) != 0) link++;
        if (link == links + count) return level;
        level = link->file;
    }
    return map;
}

static const char *best_start(const char *folder, const LoadOptions *options, Arena *arena) {
    SearchResults found = map_search(folder, arena);
    Link links[MAPS_READ];
    const char *best = NULL;
    int best_merit = -1, playable = 0, link_count = 0;
    for (int i = 0; i < found.count && playable < MAPS_READ; i++) {
        const char *path = found.items[i].path;
        LoadedMap *loaded = found.items[i].error ? NULL : guess_and_load(path, options);
        if (loaded && loaded->playable && loaded->file) {
            const char *name = path + strlen(folder), *file = arena_printf(arena, "%s", loaded->file);
            int merit = map_merit(loaded, name + (*name == '/'));
            if (!best || merit > best_merit) best = file, best_merit = merit;
            if (loaded->map.next_file)
                links[link_count++] = (Link){file, arena_printf(arena, "%s", loaded->map.next_file)};
            playable += !map_is_test(name);
        }
        map_unload(loaded);
        if (link_count == MAPS_READ) break;
    }
    return best && !arena->exhausted ? start_of_chain(best, links, link_count) : NULL;
}

char *cli_first_level(const char *folder, const LoadOptions *options) {
    LoadOptions quick = *options;
    quick.names_only = true;
    Arena arena = {0};
    const char *game_file = arena_printf(&arena, "%s/" GAME_FILE, folder);
    char *first = game_file ? named_first(game_file, &quick) : NULL;
    const char *best = first ? NULL : best_start(folder, &quick, &arena);
    if (best) first = strdup(best);
    if (!first)
        cli_refuse_file(folder,
                        "this folder has no map that can be played; `cubcast check` lists what is wrong");
    arena_free(&arena);
    return first;
}

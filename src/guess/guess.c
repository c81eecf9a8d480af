#include "guess/guess.h"

#include "files/file.h"
#include "files/path.h"
#include "guess/inquiry.h"

#include <stdlib.h>
#include <string.h>

// Each reading after the first leaves out the guessed pictures that turned out to be broken.
enum { READING_LIMIT = 4 };

struct Guesser {
    Lexicon lexicon;
    // The last program. Its catalogue stands while its folder and its stored evidence are the same.
    const char *folder;
    Span stored;
    Catalogue catalogue;
    Arena arena;
};

Guesser *guesser_new(void) {
    return calloc(1, sizeof(Guesser));
}

void guesser_free(Guesser *guesser) {
    if (guesser) arena_free(&guesser->arena);
    free(guesser);
}

// ---- The program

static Span read_sources(const Program *program, Arena *arena) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    bool whole = out && evidence_write(program, out);
    arena->exhausted |= !out || fclose(out) != 0 || !whole;
    const char *copy = arena->exhausted ? NULL : arena_string(arena, text, length);
    free(text);
    return copy ? (Span){copy, (int)length} : (Span){0};
}

static Span read_stored_evidence(const char *file, Arena *arena) {
    Span text = {0};
    Diagnostics *ignored = file ? ARENA_NEW(arena, Diagnostics, 1) : NULL;
    if (!ignored) return text;
    if (!file_read(file, EVIDENCE_FILE_LIMIT, "evidence", arena, &text, ignored)) text = (Span){0};
    diagnostics_free(ignored);
    return text;
}

// Evidence that was stored marks its program's folder, as the Makefile did. NULL when memory runs out.
static const Catalogue *catalogue_for(const LoadedMap *loaded, const LoadOptions *options, Arena *scratch) {
    Guesser *guesser = options->guesser;
    Finder *finder = options->finder;
    const char *root = strcmp(loaded->root, "/") == 0 ? "" : loaded->root, *file = NULL;
    Path at, candidate;
    for (bool more = path_resolve(&at, "", finder_map_folder(finder));
         more && !file && path_within(root, at.text); more = file || path_go_up(&at))
        if (path_resolve(&candidate, at.text, EVIDENCE_FILE) && finder_has_file(finder, candidate.text))
            file = candidate.text;
    const char *folder = file ? at.text : program_folder(finder, root, finder_map_folder(finder), scratch);
    Span stored = read_stored_evidence(file, scratch);
    if (!folder || scratch->exhausted) return NULL;
    if (guesser->folder && strcmp(guesser->folder, folder) == 0 && span_equal(guesser->stored, stored))
        return &guesser->catalogue;

    Arena *arena = &guesser->arena;
    arena_free(arena);
    *arena = (Arena){0};
    guesser->folder = arena_printf(arena, "%s", folder);
    guesser->stored =
        (Span){arena_string(arena, stored.at ? stored.at : "", (size_t)stored.length), stored.length};
    if (!arena->exhausted) {
        Program program = program_list(finder, guesser->folder, arena);
        // The page lists sources that it never loads. On disk they are newer than any evidence.
        bool has_sources = program.sources.count > 0 &&
                           path_resolve(&at, guesser->folder, program.sources.items[0]) &&
                           !file_problem(at.text);
        catalogue_build(&guesser->catalogue, program.assets,
                        has_sources ? read_sources(&program, arena) : guesser->stored, &guesser->lexicon,
                        arena);
    }
    if (arena->exhausted) guesser->folder = NULL;
    return arena->exhausted ? NULL : &guesser->catalogue;
}

// A map with none of its own walls belongs to no program, whatever lies round it.
static bool has_own_art(const LoadedMap *loaded, const Finder *finder) {
    int built_in = 0, absent = 0;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        const char *file = loaded->map.walls[way].file;
        built_in += file && finder_is_built_in(finder, file);
        absent += !loaded->layers.keys[way].number;
    }
    return built_in + absent < COMPASS_POINTS ||
           (built_in == 0 && !loaded->source.legend_count && !loaded->game);
}

// ---- One map

static Meaning standard_meaning(const Tile *tile) {
    return tile->kind == TILE_DOOR    ? MEANING_DOOR
           : tile->kind == TILE_ENEMY ? MEANING_ENEMY
           : tile->kind == TILE_ITEM  ? MEANING_ITEM
                                      : MEANING_NONE;
}

static bool is_open_to_guesses(const LoadedMap *loaded, int index) {
    const Tile *tile = &loaded->map.tiles[index];
    Span symbol = span_of(tile->symbol);
    return loaded->symbols[index].in_grid && (tile->kind == TILE_MARKER || standard_meaning(tile)) &&
           !span_is_unprintable(symbol) && !layers_symbol(&loaded->layers, symbol);
}

enum { MISREAD_SYMBOLS = 40 };

static void list_symbols(Inquiry *inquiry) {
    const LoadedMap *loaded = inquiry->loaded;
    int count = 0;
    for (int i = 0; i < loaded->map.tile_count; i++) count += is_open_to_guesses(loaded, i);
    // So many symbols in a map with errors are lines of text that were taken for rows.
    if (count > MISREAD_SYMBOLS && !loaded->playable) return;
    Shape *shapes = count ? ARENA_NEW(&inquiry->arena, Shape, MAP_TILE_LIMIT) : NULL;
    if (!shapes) return;
    inquiry->arena.exhausted |= !shapes_measure(loaded, shapes);
    for (int i = 0; i < loaded->map.tile_count; i++) {
        const Tile *tile = &loaded->map.tiles[i];
        char letter = (char)(tile->symbol[1] ? 0 : tile->symbol[0] & 127);
        if (is_open_to_guesses(loaded, i))
            inquiry->symbols[inquiry->symbol_count++] =
                (Symbol){span_of(tile->symbol), letter, &inquiry->catalogue->symbols[(int)letter], shapes[i],
                         .standard = standard_meaning(tile)};
    }
}

// Takes out of the symbols the one that is the start, if the grid has no other.
static void guess_start(Inquiry *inquiry) {
    static const char *const CANDIDATES[] = {"nesw", "P"};
    for (int i = 0; i < 2 && !inquiry->loaded->has_start; i++) {
        Symbol *found = NULL;
        int cells = 0;
        for (Symbol *symbol = inquiry->symbols; symbol < inquiry->symbols + inquiry->symbol_count; symbol++)
            if (symbol->letter && strchr(CANDIDATES[i], symbol->letter))
                cells += (found = symbol)->shape.cells;
        if (cells != 1 || found->shape.in_outer_wall) continue;
        fprintf(inquiry->out, "# the start, because the grid has no N, S, E or W\nDEF %c start facing=%c\n",
                found->letter, i == 0 ? found->letter & ~32 : 'N');
        *found = inquiry->symbols[--inquiry->symbol_count];
        return;
    }
}

static bool is_broken(const Inquiry *inquiry, const Art *art) {
    for (int i = 0; i < inquiry->broken->count; i++)
        if (strcmp(path_name(inquiry->broken->items[i]), path_name(art->files.items[0])) == 0)
            return art->origin != ART_OF_MAP;
    return false;
}

static void list_art(Inquiry *inquiry) {
    const ArtList lists[] = {inquiry->map_art, inquiry->catalogue->art};
    inquiry->art = ARENA_NEW(&inquiry->arena, const Art *, lists[0].count + lists[1].count + 1);
    for (int i = 0; i < 2 && inquiry->art; i++)
        for (int j = 0; j < lists[i].count; j++)
            if (!is_broken(inquiry, &lists[i].items[j]))
                inquiry->art[inquiry->art_count++] = &lists[i].items[j];
}

static void inquire(Inquiry *inquiry) {
    list_symbols(inquiry);
    guess_start(inquiry);
    if (!inquiry->loaded->strict) map_keys_read(inquiry);
    list_art(inquiry);
    for (int i = 0; i < inquiry->symbol_count; i++) meaning_weigh(inquiry, &inquiry->symbols[i]);
    pictures_assign(inquiry);
    lines_write(inquiry);
}

// Gives `literal` itself where there is nothing to guess, and NULL when memory runs out.
static LoadedMap *read_with_guesses(const char *path, LoadedMap *literal, const LoadOptions *options,
                                    const Catalogue *catalogue, const PathList *broken) {
    char *text = NULL;
    size_t length = 0;
    Inquiry *inquiry = calloc(1, sizeof *inquiry);
    FILE *out = inquiry ? open_memstream(&text, &length) : NULL;
    LoadedMap *loaded = NULL;
    if (out) {
        inquiry->loaded = literal;
        inquiry->options = options;
        inquiry->catalogue = catalogue;
        inquiry->lexicon = &options->guesser->lexicon;
        inquiry->broken = broken;
        inquiry->out = out;
        inquire(inquiry);
        bool whole = !ferror(out);
        LoadOptions guessing = *options;
        if (fclose(out) == 0 && whole && !inquiry->arena.exhausted) {
            guessing.guesses = (Guesses){{text, (int)length}, {inquiry->explained, inquiry->explained_count}};
            loaded = length == 0 ? literal
                                 : map_load_text(path, literal->source.text.at,
                                                 (size_t)literal->source.text.length, &guessing);
        }
        arena_free(&inquiry->arena);
    }
    free(text);
    free(inquiry);
    return loaded;
}

// Returns whether it found any. One that the page has yet to load stays among the map's files.
static bool note_broken_guesses(const LoadedMap *loaded, PathList *broken, Arena *arena) {
    int known = broken->count;
    for (int i = 0; i < loaded->use_count; i++)
        if (loaded->uses[i].broken && loaded->uses[i].origin == ORIGIN_GUESS &&
            !file_problem(loaded->uses[i].file))
            path_list_add(broken, arena_printf(arena, "%s", loaded->uses[i].file), arena);
    return broken->count > known;
}

LoadedMap *guess_and_load(const char *path, const LoadOptions *options) {
    static const Catalogue NO_PROGRAM = {.mentioned = ~0u};
    LoadedMap *literal = map_load(path, options);
    if (!literal || options->extras.literal || !options->guesser || !literal->root || !literal->map.cells)
        return literal;
    Arena arena = {0};
    const Catalogue *catalogue =
        has_own_art(literal, options->finder) ? catalogue_for(literal, options, &arena) : &NO_PROGRAM;
    PathList broken = {0};
    LoadedMap *loaded = NULL;
    for (int reading = 0; catalogue && reading < READING_LIMIT; reading++) {
        map_unload(loaded);
        loaded = read_with_guesses(path, literal, options, catalogue, &broken);
        if (!loaded || loaded == literal || !note_broken_guesses(loaded, &broken, &arena)) break;
    }
    arena_free(&arena);
    if (loaded != literal) map_unload(literal);
    return loaded;
}

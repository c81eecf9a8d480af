#include "guess/game_file.h"

#include "base/numbers.h"
#include "guess/best_map.h"
#include "guess/guess.h"

#include <string.h>

// A guess that only rereads one of the map's own lines is made again wherever the map goes.
static bool is_inherited(const LoadedMap *loaded, const Line *line) {
    return line->number && line->origin != ORIGIN_MAP &&
           (line->key == HEADER_DEF || !loaded->source.keys[line->key].number);
}

static bool has_symbol(const LoadedMap *loaded, Span symbol) {
    for (int i = 0; i < loaded->map.tile_count; i++)
        if (loaded->symbols[i].in_grid && span_equal(span_of(loaded->map.tiles[i].symbol), symbol))
            return true;
    return false;
}

static void write_line(const Line *line, FILE *out) {
    fprintf(out, "%.*s\n", SPAN_ARGS(span_trim(line->text)));
}

// With fewer files and no evidence, a guess might be made where there was none.
static void write_what_was_not_guessed(const LoadedMap *loaded, FILE *out) {
    static const HeaderKey KEYS[] = {HEADER_SKY, HEADER_WEAPON, HEADER_MUSIC};
    for (int i = 0; i < COUNT_OF(KEYS) && (loaded->map.has_guesses || loaded->game); i++)
        if (!loaded->layers.keys[KEYS[i]].number)
            fprintf(out, "%s none\n", word_name(HEADER_WORDS, (int)KEYS[i]));
    int room = MAP_LEGEND_LIMIT - loaded->layers.legend_count;
    for (int i = 0; i < loaded->unknown_count && i < room; i++)
        if (!span_is_unprintable(span_of(loaded->unknown[i].symbol)))
            fprintf(out, "DEF %s marker\n", loaded->unknown[i].symbol);
}

void game_file_write(const LoadedMap *loaded, FILE *out) {
    const Layers *layers = &loaded->layers;
    if (loaded->map.game_name) write_line(&loaded->game->keys[HEADER_NAME], out);
    if (loaded->manifest.carry) write_line(&loaded->manifest.carry_line, out);
    for (HeaderKey key = 0; key < HEADER_DEF; key++)
        if (key != HEADER_INTRO && is_inherited(loaded, &layers->keys[key]))
            write_line(&layers->keys[key], out);
    for (int i = 0; i < layers->legend_count; i++)
        if (is_inherited(loaded, &layers->legend[i])) write_line(&layers->legend[i], out);
    write_what_was_not_guessed(loaded, out);
}

// ---- A whole project

// The guess at one key or symbol.
typedef struct {
    HeaderKey key;
    const char *subject, *line, *why;
    bool is_disputed;
} Entry;

typedef struct {
    Entry entries[HEADER_KEYS + MAP_LEGEND_LIMIT];
    int count;
    const char *game_text, *best;
    int best_merit;
    bool has_first;
    Arena arena;
} Import;

static const char *copy_of(Import *import, Span text) {
    const char *copy = arena_string(&import->arena, text.at ? text.at : "", (size_t)text.length);
    return copy ? copy : "";
}

static void note_guess(Import *import, const LoadedMap *loaded, const Line *line) {
    if (line->origin != ORIGIN_GUESS || !is_inherited(loaded, line)) return;
    Span subject = line->key == HEADER_DEF ? legend_symbol(line) : line->name;
    for (Entry *entry = import->entries; entry < import->entries + import->count; entry++) {
        if (entry->key != line->key || !span_equal(span_of(entry->subject), subject)) continue;
        entry->is_disputed |= !span_equal(span_of(entry->line), line->text);
        return;
    }
    if (import->count < HEADER_KEYS + MAP_LEGEND_LIMIT)
        import->entries[import->count++] =
            (Entry){line->key, copy_of(import, subject), copy_of(import, line->text),
                    .why = copy_of(import, line->comment)};
}

static void note_guesses(Import *import, const LoadedMap *loaded) {
    for (HeaderKey key = 0; key < HEADER_DEF; key++) note_guess(import, loaded, &loaded->layers.keys[key]);
    for (int i = 0; i < loaded->layers.legend_count; i++)
        note_guess(import, loaded, &loaded->layers.legend[i]);
}

// A map that has the symbol or lacks the key, and got no guess at it, would be changed by one from another
// map.
static void note_disputes(Import *import, const LoadedMap *loaded) {
    for (Entry *entry = import->entries; entry < import->entries + import->count; entry++) {
        Span symbol = span_of(entry->subject);
        entry->is_disputed |= entry->key == HEADER_DEF
                                  ? has_symbol(loaded, symbol) && !layers_symbol(&loaded->layers, symbol)
                                  : !loaded->layers.keys[entry->key].number;
    }
}

static void note_project(Import *import, const LoadedMap *loaded, const char *name) {
    int merit = map_merit(loaded, name);
    if (merit > import->best_merit) import->best = name, import->best_merit = merit;
    if (!loaded->game || import->game_text) return;
    import->game_text = copy_of(import, loaded->game->text);
    import->has_first = loaded->game->keys[HEADER_FIRST].number || loaded->manifest.level_count;
}

static void write_import(const Import *import, FILE *out) {
    Span game = span_of(import->game_text ? import->game_text : "");
    fprintf(out, "%s%s", game.at, game.length == 0 || span_ends_with(game, "\n") ? "" : "\n");
    const char *gap = game.length > 0 ? "\n" : "";
    if (import->best && !import->has_first) {
        fprintf(out, "%s# the map with the most to show\nFIRST %s\n", gap, import->best);
        gap = "\n";
    }
    for (const Entry *entry = import->entries; entry < import->entries + import->count; entry++, gap = "\n") {
        char remark[96];
        snprintf(remark, sizeof remark, "# %s differs from map to map, so it is guessed for each\n",
                 entry->subject);
        if (!entry->is_disputed)
            fprintf(out, "%s# %s\n%s\n", gap, entry->why, entry->line);
        else if (!strstr(game.at, remark))
            fprintf(out, "%s%s", gap, remark);
    }
}

bool game_file_import(const char *const *maps, int count, const LoadOptions *options, FILE *out) {
    Import import = {.best_merit = -1};
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < count && !import.arena.exhausted; i++) {
            LoadedMap *loaded = guess_and_load(maps[i], options);
            import.arena.exhausted |= !loaded;
            if (loaded && pass == 0) note_project(&import, loaded, maps[i]);
            if (loaded && loaded->playable && !map_is_test(maps[i]))
                (pass == 0 ? note_guesses : note_disputes)(&import, loaded);
            map_unload(loaded);
        }
    bool whole = !import.arena.exhausted;
    if (whole) write_import(&import, out);
    arena_free(&import.arena);
    return whole;
}

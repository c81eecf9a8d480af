// The lines of a map that only its author's program knows: `DOOR a.xpm`, `B_T a.xpm`, `W02 a.xpm`, `3 a.xpm`,
// and walls with several paths, a frame size, or more than one line.
#include "base/numbers.h"
#include "files/path.h"
#include "guess/inquiry.h"
#include "map/syntax/value.h"

#include <stdlib.h>
#include <string.h>

static const char *existing_path(Inquiry *inquiry, Span written) {
    Span text = span_clip(value_unquote(written), PATH_LIMIT);
    if ((!path_is_image(text) && !path_is_sound(text)) || span_find(text, "\";*")) return NULL;
    char *path = arena_string(&inquiry->arena, text.at, (size_t)text.length);
    for (char *slash = path; slash && (slash = strchr(slash, '\\'));) *slash = '/';
    return path && finder_find(inquiry->options->finder, path, &inquiry->arena).file ? path : NULL;
}

// The images of a folder, whether or not its path ends in a slash.
static PathList frames_in_folder(Inquiry *inquiry, Span written) {
    PathList paths = {0};
    if (!span_find(written, "/") || span_find(written, "\";*") || path_is_image(written)) return paths;
    Arena *arena = &inquiry->arena;
    const char *folder =
        arena_printf(arena, "%.*s%s", SPAN_ARGS(written), span_ends_with(written, "/") ? "" : "/");
    FrameFiles frames = finder_find_frames(inquiry->options->finder, folder, NULL, arena);
    for (int i = 0; i < frames.count && frames.count <= FRAME_LIMIT; i++)
        path_list_add(&paths, arena_printf(arena, "%s%s", folder, path_name(frames.files[i])), arena);
    return paths;
}

// Takes the paths off the start of a value.
static PathList take_paths(Inquiry *inquiry, Span *rest) {
    PathList paths = {0};
    for (Span after = *rest; after.length > 0 && paths.count < FRAME_LIMIT; *rest = after) {
        const char *end = span_find(after, " \t;,");
        const char *path = existing_path(inquiry, span_between(after.at, end ? end : span_end(after)));
        if (!path) break;
        path_list_add(&paths, path, &inquiry->arena);
        after = span_trim(span_between(end ? end + 1 : span_end(after), span_end(after)));
    }
    const char *with_spaces = paths.count == 0 ? existing_path(inquiry, *rest) : NULL;
    if (!with_spaces && paths.count == 0 && (paths = frames_in_folder(inquiry, *rest)).count > 0)
        rest->length = 0;
    if (!with_spaces) return paths;
    path_list_add(&paths, with_spaces, &inquiry->arena);
    rest->length = 0;
    return paths;
}

// What follows a strip's path: a frame's size and its time in milliseconds, as in `64,64 100`, or else a
// count of frames. NULL if it is neither.
static const char *framing_of(Inquiry *inquiry, Span rest) {
    bool has_size = span_find(rest, ",x");
    int numbers[3] = {0}, count = 0;
    for (Span word; (word = name_take_word(&rest)).length > 0;)
        if (!span_is(word, "x") && (count == COUNT_OF(numbers) || !span_to_int(word, &numbers[count++])))
            return NULL;
    if (numbers[1] >= 8 && numbers[0] >= 8 && (has_size || numbers[0] == numbers[1]))
        return arena_printf(&inquiry->arena, " frame=%dx%d fps=%d", numbers[0], numbers[1],
                            numbers[2] ? int_clamp(1000 / numbers[2], 1, 60) : DEFAULT_FPS);
    return !has_size && numbers[0] > 1 && numbers[0] <= 32
               ? arena_printf(&inquiry->arena, " frames=%d", numbers[0])
               : NULL;
}

static Symbol *symbol_named(Inquiry *inquiry, Span text) {
    for (int i = 0; i < inquiry->symbol_count; i++)
        if (span_equal(inquiry->symbols[i].text, text)) return &inquiry->symbols[i];
    return NULL;
}

// ---- Unknown keys

// A key is a symbol, or has one before or after a `_`, or is `T` and one, or is a wall's word and a digit.
static Span symbol_of_key(Inquiry *inquiry, Span key) {
    Span last = span_skip(key, key.length - 1), rest = key, word = name_take_word(&rest);
    if (span_character_count(key) == 1) return key;
    if (key.at[1] == '_' && symbol_named(inquiry, (Span){key.at, 1}) && key.length > 3)
        return (Span){key.at, 1};
    if (last.at[-1] == '_' || (key.length == 2 && *key.at == 'T' && symbol_named(inquiry, last))) return last;
    int number;
    bool is_wall = span_is(word, "W") || span_is(word, "T") ||
                   concepts_in(inquiry->lexicon, word) & (CONCEPT_WALL | CONCEPT_FILLER);
    return is_wall && span_to_int(name_take_word(&rest), &number) && number < 10 && rest.length == 0
               ? last
               : (Span){0};
}

static void name_by_key(Inquiry *inquiry, Art *art) {
    Span rest = art->key, word = name_take_word(&rest);
    bool is_numbered = rest.length > 0 && is_digit(*rest.at);
    const char *spelt_out = !is_numbered         ? ""
                            : span_is(word, "F") ? "floor"
                            : span_is(word, "C") ? "ceiling"
                            : span_is(word, "W") ? "wall"
                                                 : "";
    art_name(art, art->key, inquiry->lexicon, &inquiry->arena);
    art_name(art, span_of(spelt_out), inquiry->lexicon, &inquiry->arena);
    for (int i = 0; i < inquiry->catalogue->key_count; i++)
        if (span_equal(inquiry->catalogue->keys[i].subject, art->key))
            art_name(art, inquiry->catalogue->keys[i].names, inquiry->lexicon, &inquiry->arena);
}

static Art *add_art(Inquiry *inquiry, PathList files, const Line *line) {
    Art *art = art_add(&inquiry->map_art, files, ART_OF_MAP, inquiry->lexicon, &inquiry->arena);
    if (art) art->line = line->number;
    return art;
}

static void read_unknown_key(Inquiry *inquiry, const Line *line) {
    Span rest = span_trim(line->text), key = span_take_word(&rest), symbol = {0};
    const char *path = memmem(key.at, (size_t)key.length, "./", 2);
    if (path) key = span_between(key.at, path), rest = span_trim(span_between(path, span_end(line->text)));
    key.length -= key.length > 1 && span_ends_with(key, ":");
    if (key.length == 0) return;
    // As in `SPRITE m a.xpm`.
    Span after = rest, word = span_take_word(&after);
    if (span_character_count(word) == 1) symbol = word, rest = after;
    PathList files = take_paths(inquiry, &rest);
    for (int i = 0; i < inquiry->map_art.count && files.count > 0; i++) {
        Art *earlier = &inquiry->map_art.items[i];
        if (!span_equal(earlier->key, key) || (symbol.length && !span_equal(earlier->symbol, symbol)))
            continue;
        path_list_add(&earlier->files, files.items[0], &inquiry->arena);
        explain_line(inquiry, line->number);
        return;
    }
    Art *art = add_art(inquiry, files, line);
    if (!art) return;
    art->key = key;
    art->symbol = symbol.length ? symbol : symbol_of_key(inquiry, key);
    // `W3 knife3.xpm` is a weapon's frame, and no wall.
    if (*key.at == 'W' && key.length > 1 && art->stem.concepts & CONCEPT_WEAPON) art->symbol = symbol;
    art->framing = framing_of(inquiry, rest);
    name_by_key(inquiry, art);
}

// ---- Known keys

static void write_known_key(Inquiry *inquiry, HeaderKey key, PathList files, const char *why) {
    fprintf(inquiry->out, "# %s, from line %d of the map\n%s ", why, inquiry->loaded->source.keys[key].number,
            word_name(HEADER_WORDS, (int)key));
    write_files(inquiry, files);
    explain_line(inquiry, inquiry->loaded->source.keys[key].number);
}

// Where the grid has digits for them, the further paths are further walls.
static bool read_numbered_walls(Inquiry *inquiry, const Line *line, PathList files) {
    bool any = false;
    for (int i = 1; i < int_min(files.count, 9); i++) {
        const Symbol *symbol = symbol_named(inquiry, (Span){&"123456789"[i], 1});
        any |= symbol != NULL;
        Art *art =
            symbol && line->key == HEADER_NO ? add_art(inquiry, (PathList){files.items + i, 1}, line) : NULL;
        if (!art) continue;
        art->symbol = symbol->text;
        art_name(art, span_of("wall"), inquiry->lexicon, &inquiry->arena);
    }
    return any;
}

// The line that counts comes first, so that the wall's first frame is what it shows without a guess.
static void read_known_key(Inquiry *inquiry, HeaderKey key, PathList earlier) {
    const Line *line = &inquiry->loaded->source.keys[key];
    // The reader takes a path for a folder only if it ends in a slash.
    PathList frames = line->number && !span_ends_with(line->value, "/")
                          ? frames_in_folder(inquiry, line->value)
                          : (PathList){0};
    if (frames.count > 0) {
        write_known_key(inquiry, key, frames, "a folder of frames");
        fputc('\n', inquiry->out);
        return;
    }
    if (!line->number || span_find(line->value, ";=") ||
        (earlier.count == 0 && !span_find(line->value, " \t,")))
        return;
    Span rest = line->value;
    PathList files = take_paths(inquiry, &rest);
    if (files.count == 0) return;
    if (rest.length > 0) {
        const char *framing = files.count == 1 && span_find(rest, ",x") ? framing_of(inquiry, rest) : NULL;
        if (framing) write_known_key(inquiry, key, files, "a strip of frames");
        if (framing) fprintf(inquiry->out, "%s\n", framing);
        return;
    }
    if (key >= HEADER_F) return;
    const char *why = "frames";
    if (files.count > 1 && read_numbered_walls(inquiry, line, files)) {
        files.count = 1;
        why = "the first of several walls";
    } else {
        for (int i = 0; i < earlier.count; i++)
            if (strcmp(earlier.items[i], files.items[0]) != 0)
                path_list_add(&files, earlier.items[i], &inquiry->arena);
        if (files.count == 1) return;
    }
    write_known_key(inquiry, key, files, why);
    fputc('\n', inquiry->out);
}

// Only the look depends on it, so a reading that opens no files leaves it out.
static void read_cut_top(Inquiry *inquiry, HeaderKey key) {
    const Line *line = &inquiry->loaded->source.keys[key];
    if (!line->number || inquiry->options->names_only || span_find(line->value, " \t,")) return;
    const char *path = existing_path(inquiry, line->value);
    const char *options = path ? art_wall_options(inquiry, &(Art){.files = {&path, 1}}) : "";
    if (!*options) return;
    write_known_key(inquiry, key, (PathList){&path, 1}, "a picture with a magenta top");
    fprintf(inquiry->out, "%s\n", options);
}

// ---- Giving symbols their keys

static bool has_numbered_key(const Art *art, char letter) {
    return art->key.length == 2 && *art->key.at == letter && is_digit(art->key.at[1]);
}

// The first key of a sprite is for the `2` of the 2020 subject, and further ones are for `3` and on. Beside
// `N1`, `S1` is the south wall.
static void number_sprites(Inquiry *inquiry) {
    const ArtList *list = &inquiry->map_art;
    bool has_first = inquiry->loaded->source.keys[HEADER_S].number, is_compass = false;
    for (int i = 0; i < list->count; i++) is_compass |= has_numbered_key(&list->items[i], 'N');
    int next = has_first ? 3 : 2, shift = 0;
    for (int i = 0, numbered = 0; i < list->count; i++) {
        Art *art = &list->items[i];
        if (art->symbol.length) continue;
        // By its number, so that a missing file moves no other.
        if (!is_compass && has_numbered_key(art, 'S')) {
            if (numbered++ == 0) shift = next - art->key.at[1];
            next = art->key.at[1] + shift;
        } else if (!has_first || *art->key.at != 'S' || !(art_concepts(art) & SPRITE_CONCEPTS)) {
            continue;
        }
        if (next >= 2 && next <= 9) art->symbol = (Span){&"0123456789"[next++], 1};
    }
}

// Where the grid has no `2`, the key `S` is for whichever symbol is the sprite.
static void offer_sprite_key(Inquiry *inquiry) {
    const LoadedMap *loaded = inquiry->loaded;
    const Line *line = &loaded->source.keys[HEADER_S];
    for (int i = 0; i < loaded->map.tile_count; i++)
        if (loaded->symbols[i].in_grid && strcmp(loaded->map.tiles[i].symbol, "2") == 0) return;
    Span value = line->value;
    Art *art = line->number ? add_art(inquiry, take_paths(inquiry, &value), line) : NULL;
    if (!art) return;
    art->key = line->name;
    art->framing = framing_of(inquiry, value);
    art_name(art, span_of("sprite"), inquiry->lexicon, &inquiry->arena);
}

// A key that means nothing else, such as `HO`, may be for the symbol that it alone starts with.
static const Art *key_with_initial(const Inquiry *inquiry, const Symbol *symbol) {
    const Art *found = NULL;
    for (int i = 0; i < inquiry->map_art.count; i++) {
        const Art *art = &inquiry->map_art.items[i];
        if (art->is_sound || art->is_part || art->symbol.length || *art->key.at != symbol->letter) continue;
        if (art_concepts(art) & (PART_CONCEPTS | STATE_CONCEPTS | CONCEPT_MENU | CONCEPT_HUD | CONCEPT_ICON))
            continue;
        if (found) return NULL;
        found = art;
    }
    return symbol->standard == MEANING_DOOR ? NULL : found;
}

// As in `F_x a.xpm`, which is what lies under an `x`, or `C_x`.
static bool is_ground_of_symbol(const Art *art) {
    return art->key.length == art->symbol.length + 2 && strchr("FC", *art->key.at) && art->key.at[1] == '_' &&
           *art->symbol.at != *art->key.at;
}

static void give_keys(Inquiry *inquiry) {
    for (Symbol *symbol = inquiry->symbols; symbol < inquiry->symbols + inquiry->symbol_count; symbol++) {
        for (int i = 0; i < inquiry->map_art.count; i++) {
            const Art *art = &inquiry->map_art.items[i];
            if (art->is_sound || art->is_part || !span_equal(art->symbol, symbol->text)) continue;
            if (art->folders.concepts & CONCEPT_ICON) continue; // a font has a key for every letter
            if (is_ground_of_symbol(art))
                symbol->has_ground = true;
            else
                symbol->keyed = art;
        }
        symbol->is_keyed_by_initial = !symbol->keyed;
        if (!symbol->keyed && !symbol->has_ground) symbol->keyed = key_with_initial(inquiry, symbol);
    }
}

void map_keys_read(Inquiry *inquiry) {
    const Source *source = &inquiry->loaded->source;
    PathList earlier[COMPASS_POINTS] = {0};
    LineReader reader = line_reader(source->text);
    int count = 0;
    for (Line line; count < KEY_LINE_LIMIT / 2 && line_read(&reader, &line);) {
        bool is_overridden =
            line.kind == LINE_KEY && line.key < HEADER_F && line.number != source->keys[line.key].number;
        if (is_overridden)
            path_list_add(&earlier[line.key], existing_path(inquiry, line.value), &inquiry->arena);
        bool is_unknown = line.kind == LINE_UNKNOWN_KEY || line.kind == LINE_JUNK;
        if (is_unknown) read_unknown_key(inquiry, &line);
        count += is_overridden || is_unknown;
    }
    number_sprites(inquiry);
    offer_sprite_key(inquiry);
    for (HeaderKey key = 0; key < HEADER_F; key++)
        if (earlier[key].count == 0) read_cut_top(inquiry, key);
    read_cut_top(inquiry, HEADER_DO);
    for (HeaderKey key = 0; key <= HEADER_S; key++)
        read_known_key(inquiry, key, key < HEADER_F ? earlier[key] : (PathList){0});
    art_join_series(&inquiry->map_art, &inquiry->arena);
    give_keys(inquiry);
}

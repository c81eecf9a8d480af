// Writes what was concluded as lines of a header, each below a comment that says why.
#include "files/path.h"
#include "guess/inquiry.h"
#include "image/strip.h"

#include <ctype.h>
#include <string.h>

static bool has_key(const Inquiry *inquiry, HeaderKey key) {
    return inquiry->loaded->layers.keys[key].number != 0;
}

void explain_line(Inquiry *inquiry, int number) {
    if (inquiry->explained_count < KEY_LINE_LIMIT) inquiry->explained[inquiry->explained_count++] = number;
}

void write_files(const Inquiry *inquiry, PathList files) {
    bool needs_quotes = false;
    for (int i = 0; i < files.count; i++) needs_quotes |= strpbrk(files.items[i], " \t,='") != NULL;
    for (int i = 0; i < files.count; i++)
        fprintf(inquiry->out, "%s%s", i > 0 ? ";" : needs_quotes ? "\"" : "", files.items[i]);
    if (needs_quotes) fputc('"', inquiry->out);
}

// After `lead`, such as " sound=". NULL writes nothing.
static void write_art(Inquiry *inquiry, const char *lead, const Art *art, bool is_still) {
    if (!art) return;
    const char *pattern = art->pattern;
    fputs(lead, inquiry->out);
    write_files(inquiry, is_still  ? (PathList){art->files.items, 1}
                         : pattern ? (PathList){&pattern, 1}
                                   : art->files);
    if (art->framing) fputs(art->framing, inquiry->out);
    for (int i = 0; i < inquiry->map_art.count && art->origin == ART_OF_MAP; i++) {
        const Art *keyed = &inquiry->map_art.items[i];
        bool is_frame = keyed == art;
        for (int j = 0; j < art->files.count && keyed->is_part; j++)
            is_frame |= keyed->files.items[0] == art->files.items[j];
        if (is_frame) explain_line(inquiry, keyed->line);
    }
}

static void write_origin(const Inquiry *inquiry, const Art *art) {
    fputs(path_name(art->files.items[0]), inquiry->out);
    if (art->origin == ART_OF_MAP) fprintf(inquiry->out, ", from line %d of the map", art->line);
    if (art->origin == ART_OF_CODE) fprintf(inquiry->out, ", from %.*s", SPAN_ARGS(art->place));
    if (art->origin == ART_UNUSED) fputs(", by its name", inquiry->out);
}

// ---- Symbols

// Nothing is locked or has to be collected on a guess, and only an armed player gets an enemy that fights.
static const char *legend_words(const Symbol *symbol, bool is_armed) {
    switch (symbol->meaning) {
    case MEANING_DECOR: return "decor";
    case MEANING_DOOR: return "door";
    case MEANING_FLOOR: return "floor";
    case MEANING_PANE: return "window";
    case MEANING_WALL: return "wall";
    case MEANING_EXIT: return "exit";
    case MEANING_ENEMY:
        return is_armed && symbol->standard != MEANING_ENEMY ? "enemy hunter" : "enemy wanderer";
    default: break;
    }
    if (symbol->standard == MEANING_ITEM) return "item medal";
    if (symbol->concepts & CONCEPT_HEALTH) return "item health";
    return symbol->concepts & CONCEPT_KEY && !symbol->picture ? "key yellow" : "item treasure";
}

// A file that is called after nothing that the lexicon knows is called after somebody.
static void write_name(const Inquiry *inquiry, const Art *art) {
    Span rest = span_of(path_name(art->files.items[0])), word = name_take_word(&rest);
    if (word.length > 4 && word.length < 16 && !is_digit(*word.at) && !concepts_in(inquiry->lexicon, word) &&
        art->stem.count <= 3)
        fprintf(inquiry->out, " name=%c%.*s", toupper((unsigned char)*word.at), word.length - 1, word.at + 1);
}

static void write_enemy_options(Inquiry *inquiry, const Art *art) {
    write_art(inquiry, " attack=", art_for_state(inquiry, art, CONCEPT_ENEMY, CONCEPT_ATTACK, false), false);
    write_art(inquiry, " hurt=", art_for_state(inquiry, art, CONCEPT_ENEMY, CONCEPT_HURT, false), false);
    write_art(inquiry, " defeat=", art_for_state(inquiry, art, CONCEPT_ENEMY, CONCEPT_DEFEAT, false), false);
    write_name(inquiry, art);
}

static void write_symbol(Inquiry *inquiry, const Symbol *symbol, bool is_armed) {
    static const char *const NOUNS[MEANINGS] = {
        [MEANING_DECOR] = "a decoration", [MEANING_ITEM] = "an item",  [MEANING_DOOR] = "a door",
        [MEANING_FLOOR] = "floor",        [MEANING_PANE] = "a window", [MEANING_WALL] = "a wall",
        [MEANING_EXIT] = "the exit",      [MEANING_ENEMY] = "an enemy"};
    Meaning meaning = symbol->meaning;
    const Art *art = symbol->picture, *sound = NULL;
    if (meaning == MEANING_DOOR) sound = sound_for_thing(inquiry, NULL, CONCEPT_DOOR, 0);
    if (meaning == MEANING_ITEM) sound = sound_for_thing(inquiry, &symbol->notes->names, symbol->concepts, 0);
    bool is_marker = meaning == MEANING_NONE || (meaning == MEANING_DECOR && !art);
    if (is_marker && symbol->standard)
        fprintf(inquiry->out, "# nothing, because its program does not take it for %s\nDEF %.*s marker\n",
                NOUNS[symbol->standard], SPAN_ARGS(symbol->text));
    bool says_nothing = meaning == symbol->standard && !sound && (meaning != MEANING_ENEMY || !symbol->why);
    if (is_marker || (!art && says_nothing)) return;

    fputs("# ", inquiry->out);
    if (art) write_origin(inquiry, art);
    fprintf(inquiry->out, "%s%s, because %s\n", art ? "; " : "", NOUNS[meaning],
            symbol->why ? symbol->why : "it usually is");
    fprintf(inquiry->out, "DEF %.*s %s", SPAN_ARGS(symbol->text), legend_words(symbol, is_armed));
    // A door's frames show it opening, which ours does by sliding.
    write_art(inquiry, " ", art, meaning == MEANING_DOOR);
    bool is_flat = meaning == MEANING_WALL || meaning == MEANING_DOOR;
    if (art) fputs(is_flat ? art_wall_options(inquiry, art) : " clear=auto", inquiry->out);
    if (art && meaning == MEANING_ENEMY) write_enemy_options(inquiry, art);
    write_art(inquiry, " sound=", sound, true);
    fputc('\n', inquiry->out);
}

// ---- The other parts of a game

static bool begin_key(Inquiry *inquiry, HeaderKey key, const Art *art, bool is_still) {
    if (!art || has_key(inquiry, key)) return false;
    fputs("# ", inquiry->out);
    write_origin(inquiry, art);
    fprintf(inquiry->out, "\n%s", word_name(HEADER_WORDS, (int)key));
    write_art(inquiry, " ", art, is_still);
    return true;
}

static void write_key(Inquiry *inquiry, HeaderKey key, const Art *art, bool is_still) {
    if (begin_key(inquiry, key, art, is_still)) fputc('\n', inquiry->out);
}

// Returns whether the player can fight.
static bool write_weapon(Inquiry *inquiry) {
    const Concepts kind = CONCEPT_WEAPON | CONCEPT_HANDS;
    const Art *art = art_for_part(inquiry, kind, false);
    if (!art) art = art_for_nameless_weapon(inquiry);
    if (!art) art = art_for_torch(inquiry);
    if (!art) art = art_for_held_sprite(inquiry);
    const Art *fire = art ? art_for_state(inquiry, art, kind, CONCEPT_ATTACK, true) : NULL;
    if (!begin_key(inquiry, HEADER_WEAPON, art, fire))
        return layers_key(&inquiry->loaded->layers, HEADER_WEAPON);
    bool fights =
        fire || inquiry->catalogue->mentioned & CONCEPT_ATTACK || art->stem.concepts & CONCEPT_WEAPON;
    fputs(fights ? " clear=auto" : " clear=auto damage=0", inquiry->out);
    write_art(inquiry, " fire=", fire, false);
    if (fights)
        write_art(inquiry, " sound=", sound_for_thing(inquiry, &art->names, CONCEPT_WEAPON, CONCEPT_ATTACK),
                  true);
    fputc('\n', inquiry->out);
    return fights;
}

// As in `W01 a.xpm`, where the map has no keys for the four walls.
static void write_plain_walls(Inquiry *inquiry) {
    for (int i = 0; i < inquiry->map_art.count; i++) {
        const Art *art = &inquiry->map_art.items[i];
        for (HeaderKey key = 0; key < HEADER_F && span_is(art->symbol, "1") && !art->is_part; key++)
            write_key(inquiry, key, art, false);
    }
}

static void write_surroundings(Inquiry *inquiry) {
    const LoadedMap *loaded = inquiry->loaded;
    const Art *floor = loaded->floor_is_image ? NULL : art_for_part(inquiry, CONCEPT_FLOOR, false);
    write_key(inquiry, HEADER_FT, floor, true);
    if (loaded->ceiling_is_image || has_key(inquiry, HEADER_CT)) return;
    const Art *sky = art_for_part(inquiry, CONCEPT_SKY, false);
    const Art *ceiling = sky ? NULL : art_for_part(inquiry, CONCEPT_CEILING, false);
    // A program that tiles its floor draws a tile overhead in the same way, whatever it calls it.
    bool tiles_floor = floor || loaded->floor_is_image || layers_key(&loaded->layers, HEADER_FT);
    if (sky && tiles_floor && art_look(inquiry, sky).is_tile) ceiling = sky;
    if (!has_key(inquiry, HEADER_SKY)) write_key(inquiry, HEADER_CT, ceiling, true);
    if (!ceiling)
        write_key(inquiry, HEADER_SKY, sky ? sky : art_for_part(inquiry, CONCEPT_BACKDROP, false), true);
}

static void write_intro(Inquiry *inquiry) {
    const Art *art = art_for_part(inquiry, CONCEPT_INTRO, false);
    if (!art) return;
    Art whole = *art;
    for (int frames = art->files.count;
         whole.pattern && (art = art_sequel(inquiry, art)) && (frames += art->files.count) <= FRAME_LIMIT;)
        whole.pattern = arena_printf(&inquiry->arena, "%s;%s", whole.pattern, art->pattern);
    write_key(inquiry, HEADER_INTRO, &whole, false);
}

void lines_write(Inquiry *inquiry) {
    write_plain_walls(inquiry);
    write_surroundings(inquiry);
    write_intro(inquiry);
    write_key(inquiry, HEADER_MUSIC, art_for_part(inquiry, CONCEPT_MUSIC | CONCEPT_BACKDROP, true), true);
    bool is_armed = write_weapon(inquiry);
    for (int i = 0; i < inquiry->symbol_count; i++) write_symbol(inquiry, &inquiry->symbols[i], is_armed);
}

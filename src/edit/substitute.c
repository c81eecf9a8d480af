#include "edit/substitute.h"

#include "edit/line_parts.h"
#include "map/syntax/value.h"

static const char *const WALLS[COMPASS_POINTS] = {"textures/plain/brick.xpm", "textures/plain/sandstone.xpm",
                                                  "textures/plain/stone.xpm", "textures/plain/planks.xpm"};

static const char GROUND[] = "textures/plain/rubble.xpm";

// A legend line without a picture takes the built-in one of its kind.
static const char *substitute_for_tile(const Tile *tile, int index) {
    switch (tile->kind) {
    case TILE_WALL:
    case TILE_SECRET: return WALLS[index % COMPASS_POINTS];
    case TILE_DOOR: return "textures/common/door.xpm";
    case TILE_DECOR: return "textures/common/lantern.xpm";
    default: return "";
    }
}

static const char *substitute_for_line(const Map *map, const Line *line) {
    if (line->key < HEADER_F) return WALLS[line->key];
    for (int i = 0; line->key == HEADER_DEF && i < map->tile_count; i++)
        if (span_equal(span_of(map->tiles[i].symbol), legend_symbol(line)))
            return substitute_for_tile(&map->tiles[i], i);
    switch (line->key) {
    case HEADER_DO: return substitute_for_tile(&(Tile){.kind = TILE_DOOR}, 0);
    case HEADER_S: return substitute_for_tile(&(Tile){.kind = TILE_DECOR}, 0);
    case HEADER_SKY: return "textures/common/sky.xpm";
    case HEADER_MUSIC: return "campus";
    case HEADER_WEAPON: return "textures/common/lantern-hand.xpm frames=4";
    default: return GROUND;
    }
}

// The use of one of the author's files that starts in this text, or NULL.
static const FileUse *own_use_in(const LoadedMap *loaded, Origin origin, Span text) {
    for (const FileUse *use = loaded->uses; use < loaded->uses + loaded->use_count; use++)
        if (use->origin == origin && use->file && !use->built_in && use->written.at >= text.at &&
            use->written.at < span_end(text))
            return use;
    return NULL;
}

// An option that names a pose, a storey or a sound goes, which leaves the built-in one.
static void substitute_in_line(const LoadedMap *loaded, Origin origin, const Line *line, FILE *out) {
    Span rest = line->value;
    const char *copied = rest.at;
    if (line->key == HEADER_DEF) span_take_word(&rest);
    bool has_new_picture = own_use_in(loaded, origin, line_parts_read(line->key, rest).picture);
    bool has_new_owner = false;
    for (Span owner = {0}, word; (word = value_take(&rest)).length > 0;) {
        const FileUse *use = own_use_in(loaded, origin, word);
        owner = frames_owner(word, owner);
        if (span_equal_ignoring_case(option_name(word), owner)) has_new_owner = use;
        bool is_stale = owner.length > 0 && span_is(option_name(word), "frames")
                            ? has_new_owner
                            : has_new_picture && option_cuts_picture(word);
        Span name = span_between(word.at, use ? use->written.at : word.at),
             gap = span_between(copied, word.at);
        const char *picture = use && name.length == 0 ? substitute_for_line(&loaded->map, line) : "";
        if (span_is(name, "missile=")) picture = "default"; // without one, the shot would play otherwise
        if (span_is(name, "floor=") || span_is(name, "ceiling=")) picture = GROUND;
        // Without `side=`, an `upper=` or `crown=` of built-in art would have nothing to stand on.
        if (span_is(name, "side=")) picture = WALLS[SOUTH];
        if (*picture) fprintf(out, "%.*s%.*s%s", SPAN_ARGS(gap), SPAN_ARGS(name), picture);
        if (!use && !is_stale) fprintf(out, "%.*s%.*s", SPAN_ARGS(gap), SPAN_ARGS(word));
        // After a key, a path may be several words.
        copied = use && span_end(use->written) > span_end(word) ? span_end(use->written) : span_end(word);
        rest = span_between(copied, span_end(line->value));
    }
}

void substitute_built_in(const LoadedMap *loaded, Origin origin, FILE *out) {
    const Source *source = origin == ORIGIN_MAP ? &loaded->source : loaded->game;
    if (!source) return;
    const char *copied = source->text.at;
    LineReader reader = line_reader(source->text);
    for (Line line; line_read(&reader, &line);) {
        if (line.kind != LINE_KEY || !own_use_in(loaded, origin, line.value)) continue;
        fwrite(copied, 1, (size_t)(line.value.at - copied), out);
        substitute_in_line(loaded, origin, &line, out);
        copied = span_end(line.value);
    }
    fwrite(copied, 1, (size_t)(span_end(source->text) - copied), out);
}

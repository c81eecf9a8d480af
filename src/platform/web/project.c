#include "guess/best_map.h"
#include "guess/evidence.h"
#include "guess/game_file.h"
#include "map/syntax/value.h"
#include "platform/web/web.h"

#include <string.h>

enum { STRAY_PATH_LIMIT = 64 };

static const char *folder_for_page(const Mount *mount, const Program *program) {
    const char *folder = program->folder + strlen(mount->root);
    return *folder ? arena_printf(&reply_arena, "%s/", folder + 1) : "";
}

ProgramList web_programs(Mount *mount) {
    Programs programs = programs_find(mount->finder, mount->root, &reply_arena);
    ProgramList list;
    REPLY_LIST(list, programs.count);
    for (int i = 0; i < list.count; i++) {
        PathList sources = programs.items[i].sources;
        list.items[i] =
            (ProgramFiles){folder_for_page(mount, &programs.items[i]), {sources.items, sources.count}};
    }
    return list;
}

ByteList web_evidence(Mount *mount, const char *folder) {
    Path clean;
    if (!path_resolve(&clean, mount->root, folder)) return (ByteList){0};
    Program program = program_list(mount->finder, clean.text, &reply_arena);
    FILE *out = reply_stream_open();
    if (out) reply_require(evidence_write(&program, out));
    return reply_stream_close(out);
}

bool web_map_is_test(const char *path) {
    return map_is_test(path);
}

int web_map_name_merit(const char *path) {
    return map_name_merit(path);
}

static const char *path_for_page(const Mount *mount, const char *file) {
    const FileRef *found = mount_file_ref(mount, file);
    return found && !found->built_in ? found->path : NULL;
}

static StringList exits_of(const Mount *mount, const Map *map) {
    StringList exits = {ARENA_NEW(&reply_arena, const char *, MAP_TILE_LIMIT), 0};
    for (int i = 0; exits.items && i < map->tile_count; i++) {
        const char *path = path_for_page(mount, map->tiles[i].wiring.next_file);
        if (path) exits.items[exits.count++] = path;
    }
    return exits;
}

MapRank web_map_rank(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    if (!loaded) return (MapRank){0};
    return (MapRank){.playable = loaded->playable,
                     .merit = map_merit(loaded, source.path),
                     .game_file = path_for_page(source.mount, loaded->game_file),
                     .first = path_for_page(source.mount, loaded->manifest.first_file),
                     .next = path_for_page(source.mount, loaded->map.next_file),
                     .title = loaded->map.name,
                     .exits = exits_of(source.mount, &loaded->map)};
}

NamedPaths web_named_paths(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    return loaded ? (NamedPaths){loaded->named, loaded->named_count} : (NamedPaths){0};
}

static const char *text_for_page(const char *text) {
    return text ? reply_span(span_of(text)) : "";
}

const GameInfo *web_game(MapSource source) {
    const Mount *mount = source.mount;
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    if (!loaded || !loaded->game_file) return NULL;
    const Manifest *manifest = &loaded->manifest;
    GameInfo game = {
        .file = path_for_page(mount, loaded->game_file),
        .name = text_for_page(manifest->name),
        .about = text_for_page(manifest->about),
        .opening = text_for_page(manifest->opening),
        .ending = text_for_page(manifest->ending),
        .credits = text_for_page(manifest->credits),
        .cover = mount_file_ref(mount, manifest->cover_file),
        .carry = {manifest->carry & CARRY_HEALTH, manifest->carry & CARRY_WEAPONS,
                  manifest->carry & CARRY_AMMO},
        .first = path_for_page(mount, manifest->first_file),
        .diagnostics = diagnostics_for_page(mount, &loaded->game_diagnostics),
    };
    REPLY_LIST(game.levels, manifest->level_count);
    for (int i = 0; i < game.levels.count; i++) {
        const Level *level = &manifest->levels[i];
        game.levels.items[i] = (LevelInfo){.written = reply_span(value_unquote(level->written)),
                                           .path = path_for_page(mount, level->file),
                                           .story = text_for_page(level->story),
                                           .secret = level->secret,
                                           .line = level->line.number};
    }
    return REPLY_COPY(game);
}

ByteList web_game_file(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_ALL);
    FILE *out = loaded ? reply_stream_open() : NULL;
    if (out) game_file_write(loaded, out);
    return reply_stream_close(out);
}

StringList web_stray_paths(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_NAMES);
    StringList paths = {ARENA_NEW(&reply_arena, const char *, STRAY_PATH_LIMIT), 0};
    if (!loaded || !paths.items) return paths;
    LineReader reader = line_reader(loaded->source.text);
    for (Line line; line_read(&reader, &line);) {
        if (line.kind == LINE_COMMENT || line.kind == LINE_ROW) continue;
        for (Span word;
             paths.count < STRAY_PATH_LIMIT && (word = value_unquote(value_take(&line.text))).length;) {
            bool is_known = line.kind == LINE_KEY && line.key == HEADER_DEF;
            for (int i = 0; i < loaded->use_count; i++) is_known |= span_equal(loaded->uses[i].written, word);
            if (!is_known && (path_is_image(word) || path_is_sound(word)))
                paths.items[paths.count++] = reply_span(word);
        }
    }
    return paths;
}

// Mounted projects, and a cache of the last map that was parsed. The page asks several things about each
// text, and the editor then shows it in 3D; all of that takes one parse.

#include "files/path.h"
#include "guess/guess.h"
#include "platform/web/web.h"

#include <stdlib.h>
#include <string.h>

// The maps in a list share their pictures, which may have the memory that no game is using.
enum { BROWSING_IMAGE_BYTES = 32 << 20 };

typedef struct {
    Path file;
    Extras extras;
    bool opens_game;
    int revision;
} ParseKey;

static struct {
    ParseKey key;
    ParseDepth depth;
    LoadedMap *loaded;
} last;
static ParseKey opened;

void web_unmount(Mount *mount) {
    guesser_free(mount->guesser);
    finder_free(mount->finder);
    free(mount->root);
    free(mount->built_in_root);
    free(mount);
}

Mount *web_mount(const char *root, const char *built_in_root, const char *listing) {
    Mount *mount = malloc(sizeof *mount);
    if (!reply_require(mount)) return NULL;
    *mount = (Mount){finder_new(root, built_in_root), guesser_new(), strdup(root), strdup(built_in_root)};
    bool whole = mount->finder && mount->guesser && mount->root && mount->built_in_root;
    if (reply_require(whole && finder_set_listing(mount->finder, listing))) return mount;
    web_unmount(mount);
    return NULL;
}

const FileRef *mount_file_ref(const Mount *mount, const char *file) {
    if (!file) return NULL;
    const char *built_in = path_within(mount->built_in_root, file);
    const char *path = built_in ? built_in : path_within(mount->root, file);
    return REPLY_COPY((FileRef){reply_span(span_of(path)), built_in != NULL});
}

FileList mount_file_list(const Mount *mount, const char *const *files, int count) {
    FileList list;
    REPLY_LIST(list, count);
    for (int i = 0; i < list.count; i++) {
        const FileRef *file = mount_file_ref(mount, files[i]);
        if (file) list.items[i] = *file;
    }
    return list;
}

const char *mount_file_path(const Mount *mount, FileRef file) {
    const char *path =
        arena_printf(&reply_arena, "%s/%s", file.built_in ? mount->built_in_root : mount->root, file.path);
    return path ? path : "";
}

static ParseKey key_of(MapSource source) {
    ParseKey key = {.extras = source.extras, .opens_game = source.opens_game, .revision = source.revision};
    snprintf(key.file.text, sizeof key.file.text, "%s/%s", source.mount->root, source.path);
    return key;
}

static bool key_equal(const ParseKey *a, const ParseKey *b) {
    return a->revision == b->revision && a->opens_game == b->opens_game &&
           strcmp(a->file.text, b->file.text) == 0 && memcmp(&a->extras, &b->extras, sizeof a->extras) == 0;
}

static LoadedMap *parse_cached(MapSource source, ParseDepth depth, bool defers_pixels) {
    ParseKey key = key_of(source);
    if (last.loaded && last.depth >= depth && key_equal(&last.key, &key)) return last.loaded;
    map_unload(last.loaded);
    if (page_host.app.screen == SCREEN_MENU) image_cache_trim(page_images, BROWSING_IMAGE_BYTES);
    LoadOptions options = {.finder = source.mount->finder,
                           .images = page_images,
                           .guesser = source.mount->guesser,
                           .extras = source.extras,
                           .skips_opening = !source.opens_game,
                           .names_only = depth == PARSE_NAMES,
                           .skips_winnable = depth == PARSE_NAMES,
                           .defers_pixels = defers_pixels};
    last.key = key;
    last.depth = depth;
    bool is_game = strcmp(path_name(source.path), GAME_FILE) == 0;
    last.loaded = (is_game ? map_load_game : guess_and_load)(key.file.text, &options);
    reply_require(last.loaded);
    return last.loaded;
}

const LoadedMap *mount_parse(MapSource source, ParseDepth depth) {
    ParseKey key = key_of(source);
    // A game frees its map's source pixels; the editor's view leaves the map whole.
    bool is_open = page_host.app.screen == SCREEN_EDITOR && key_equal(&opened, &key);
    return is_open ? page_host.app.loaded : parse_cached(source, depth, false);
}

LoadedMap *mount_take(MapSource source, bool defers_pixels) {
    LoadedMap *loaded = parse_cached(source, PARSE_ALL, defers_pixels);
    last.loaded = NULL;
    return loaded;
}

void mount_note_opened(void) {
    opened = last.key;
}

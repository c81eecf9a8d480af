// What the page asks about maps that are not being played. None of this disturbs the running game.

#include "app/thumbnail.h"
#include "edit/repair.h"
#include "map/report.h"
#include "platform/web/exports.h"

#include <stdlib.h>
#include <string.h>

// The maps in a list share their pictures, which may have the memory that no game is using.
enum { BROWSING_IMAGE_BYTES = 32 << 20 };

WEB_EXPORT void web_project_free(WebProject *project) {
    if (!project) return;
    finder_free(project->files);
    free(project->root);
    free(project);
}

// `listing` holds the paths from `root`, one a line.
WEB_EXPORT WebProject *web_project_new(const char *root, const char *data_folder, const char *listing) {
    WebProject *project = calloc(1, sizeof *project);
    if (!project) return NULL;
    *project = (WebProject){finder_new(root, data_folder), strdup(root)};
    if (project->files && project->root && finder_set_listing(project->files, listing)) return project;
    web_project_free(project);
    return NULL;
}

LoadedMap *web_map_load(const WebProject *project, const char *path, const char *text, size_t length,
                        LoadOptions options) {
    char *file = NULL;
    if (asprintf(&file, "%s/%s", project->root, path) < 0) return NULL;
    options.finder = project->files;
    options.images = web_images;
    if (web_host.app.screen == SCREEN_MENU) image_cache_trim(web_images, BROWSING_IMAGE_BYTES);
    LoadedMap *loaded = text ? map_load_text(file, text, length, &options) : map_load(file, &options);
    free(file);
    return loaded;
}

WEB_EXPORT const char *web_map_report(const WebProject *project, const char *path, const char *text,
                                      size_t length, bool weapon, bool sky, bool music, bool names_only,
                                      bool strict) {
    LoadOptions options = {.extras = {weapon, sky, music}, .names_only = names_only};
    LoadedMap *loaded = web_map_load(project, path, text, length, options);
    if (!loaded) return NULL;
    Json json = {0};
    json_object(&json, NULL);
    report_map(&json, path, loaded, strict ? REPORT_STRICT : REPORT_ALL);
    json_end(&json);
    map_unload(loaded);
    return reply_json(&json);
}

// The width and height as 32-bit numbers, then a TileKind for each cell.
WEB_EXPORT const char *web_map_plan(const WebProject *project, const char *path, const char *text,
                                    size_t length) {
    LoadedMap *loaded = web_map_load(project, path, text, length, (LoadOptions){.names_only = true});
    if (!loaded) return NULL;
    const Map *map = &loaded->map;
    int32_t size[] = {map->width, map->height};
    size_t cells = (size_t)map->width * (size_t)map->height;
    uint8_t *plan = malloc(sizeof size + cells);
    if (plan) {
        memcpy(plan, size, sizeof size);
        for (size_t i = 0; i < cells; i++) plan[sizeof size + i] = (uint8_t)map->tiles[map->cells[i]].kind;
    }
    map_unload(loaded);
    return reply_bytes(plan, sizeof size + cells);
}

// RGBA, row by row; nothing for a map that cannot be played.
WEB_EXPORT const char *web_map_picture(const WebProject *project, const char *path, const char *text,
                                       size_t length, int width, int height) {
    LoadedMap *loaded = web_map_load(project, path, text, length, (LoadOptions){0});
    if (!loaded) return NULL;
    const char *reply = loaded->playable ? reply_bytes(thumbnail_draw(&loaded->map, width, height),
                                                       sizeof(Color) * (size_t)width * (size_t)height)
                                         : reply_nothing();
    map_unload(loaded);
    return reply;
}

WEB_EXPORT const char *web_mend(const char *text, int length) {
    return reply_text(repair_leaks((Span){text, length}));
}

WEB_EXPORT const char *web_define(const char *text, int length, const char *symbol, const char *meaning) {
    return reply_text(define_symbol((Span){text, length}, symbol, meaning));
}

// What the functions that the page calls have in common. Their other half is web/src/engine.
#pragma once

#include "base/json.h"
#include "map/load.h"
#include "platform/host.h"

#include <emscripten.h>

#define WEB_EXPORT EMSCRIPTEN_KEEPALIVE

// The page's one game, and the decoded images that all its maps share.
extern Host web_host;
extern ImageCache *web_images;

// Call after anything that changes the App: it draws a still picture at once, or wakes the main loop.
void web_wake(void);

// A function answers with bytes by returning one of these, which the page copies and frees. NULL says that
// memory ran out. Write to the stream of reply_open, which is NULL if it did, and return reply_close().
FILE *reply_open(void);
const char *reply_close(void);
// These take over memory from malloc, which may be NULL.
const char *reply_bytes(void *bytes, size_t size);
const char *reply_text(char *text);
const char *reply_json(Json *json);
// No bytes at all.
const char *reply_nothing(void);

// A folder in the page's file system, and the names of the files that it has or could be given.
typedef struct {
    Finder *files;
    char *root;
} WebProject;

// Loads the map at `path` in a project, as if it held `text` unless that is NULL. Of the options, only
// `extras` and `names_only` count. NULL when memory runs out.
LoadedMap *web_map_load(const WebProject *project, const char *path, const char *text, size_t length,
                        LoadOptions options);

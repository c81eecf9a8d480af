// What the files behind api.h share.
#pragma once

#include "platform/host.h"
#include "platform/web/api.h"

// The page's one game, and the decoded images that all its maps share.
extern Host page_host;
extern ImageCache *page_images;
// Called in each pass of the main loop, unless it is NULL.
extern void (*page_before_frame)(void);

void page_send_event(PageEventKind kind);
// Call after anything that changes the App: it draws a still picture at once, or starts the main loop.
void page_refresh(void);
// Call after a change to the volumes.
void page_update_sound(void);
bool page_is_audible(void);

// Holds the result of the call under way. If it is exhausted, the call has failed for want of memory.
extern Arena reply_arena;

// Gives a list room for so many items, or for none if memory runs out.
#define REPLY_LIST(list, length)                                                                             \
    ((list).items = arena_alloc(&reply_arena, (size_t)(length), sizeof *(list).items),                       \
     (list).count = (list).items ? (length) : 0)
// A lasting copy of a value, or NULL.
#define REPLY_COPY(...) reply_copy(&(__VA_ARGS__), sizeof(__VA_ARGS__))

void *reply_copy(const void *value, size_t size);
const char *reply_span(Span text);
// Fails the call unless `succeeded`, and returns that.
static inline bool reply_require(bool succeeded) {
    reply_arena.exhausted |= !succeeded;
    return succeeded;
}

// Takes over memory from malloc, once in a call. NULL fails the call.
ByteList reply_adopt(void *bytes, size_t size);
// Write to the stream, unless it is NULL, and then get all of it. This counts as the call's one adoption.
FILE *reply_stream_open(void);
ByteList reply_stream_close(FILE *stream);

static inline Span bytes_span(ByteList bytes) {
    return (Span){(const char *)bytes.items, bytes.count};
}

struct Mount {
    Finder *finder;
    Guesser *guesser;
    char *root, *built_in_root;
};

// Parsing with PARSE_NAMES finds the files that a map uses, and opens none. Its diagnostics are not complete.
typedef enum { PARSE_NAMES, PARSE_ALL } ParseDepth;

// The map lasts until another is parsed or opened. NULL fails the call.
const LoadedMap *mount_parse(MapSource source, ParseDepth depth);
// The same with PARSE_ALL, but the map is the caller's, to give to the App.
LoadedMap *mount_take(MapSource source, bool defers_pixels);
// Says that the App now holds the map that was last taken, so that it need not be parsed again.
void mount_note_opened(void);

// Between the engine's paths and the page's. NULL gives NULL.
const FileRef *mount_file_ref(const Mount *mount, const char *file);
FileList mount_file_list(const Mount *mount, const char *const *files, int count);
const char *mount_file_path(const Mount *mount, FileRef file);

DiagnosticList diagnostics_for_page(const Mount *mount, const Diagnostics *diagnostics);
MapReport report_for_page(const Mount *mount, const LoadedMap *loaded);
ArtList art_for_page(const Mount *mount, const LoadedMap *loaded);

// The page knows a line by how it starts: `DEF x`, or a key such as `SKY`.
GameLine line_for_page(const Line *line);
HeaderKey line_name_read(const char *name, Span *symbol);
Reason line_reason(const Line *line);
// The line that gives a tile its meaning. Without a number, it says what holds by default. It has no value if
// the tile is one of the reader's own, such as the outside.
Line line_of_tile(const Mount *mount, const LoadedMap *loaded, const Tile *tile);

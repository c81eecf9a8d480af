// The memory of a call's result.

#include "platform/web/web.h"

#include <stdlib.h>
#include <string.h>

Arena reply_arena;

static char *adopted;
static size_t adopted_size;

bool web_out_of_memory(void) {
    return reply_arena.exhausted;
}

void web_end_call(void) {
    arena_free(&reply_arena);
    reply_arena = (Arena){0};
    free(adopted);
    adopted = NULL;
}

void *reply_copy(const void *value, size_t size) {
    void *copy = arena_alloc(&reply_arena, 1, size);
    return copy ? memcpy(copy, value, size) : NULL;
}

const char *reply_span(Span text) {
    return text.length ? arena_string(&reply_arena, text.at, (size_t)text.length) : "";
}

ByteList reply_adopt(void *bytes, size_t size) {
    adopted = bytes;
    return reply_require(bytes) ? (ByteList){bytes, (int)size} : (ByteList){0};
}

FILE *reply_stream_open(void) {
    FILE *stream = open_memstream(&adopted, &adopted_size);
    reply_require(stream);
    return stream;
}

ByteList reply_stream_close(FILE *stream) {
    if (!stream) return (ByteList){0};
    reply_require(!ferror(stream));
    reply_require(fclose(stream) == 0);
    return reply_adopt(adopted, adopted_size);
}

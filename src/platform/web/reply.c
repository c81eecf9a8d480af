#include "platform/web/exports.h"

#include <stdlib.h>
#include <string.h>

static struct {
    char *bytes;
    size_t size;
    FILE *stream;
} reply;

WEB_EXPORT size_t reply_size(void) {
    return reply.size;
}

WEB_EXPORT void reply_free(void) {
    free(reply.bytes);
    reply.bytes = NULL;
    reply.size = 0;
}

FILE *reply_open(void) {
    reply_free();
    return reply.stream = open_memstream(&reply.bytes, &reply.size);
}

const char *reply_close(void) {
    if (!reply.stream) return NULL;
    bool failed = ferror(reply.stream);
    if (fclose(reply.stream) != 0 || failed) reply_free();
    reply.stream = NULL;
    return reply.bytes;
}

const char *reply_bytes(void *bytes, size_t size) {
    reply_free();
    reply.size = size;
    return reply.bytes = bytes;
}

const char *reply_text(char *text) {
    return reply_bytes(text, text ? strlen(text) : 0);
}

const char *reply_json(Json *json) {
    return reply_text(json_take(json));
}

const char *reply_nothing(void) {
    return reply_text(strdup(""));
}

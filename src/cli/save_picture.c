#include "cli/save_picture.h"

#include "base/span.h"
#include "files/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

// Our own stream, because stb's does not notice a full disk.
static void write_bytes(void *file, void *bytes, int count) {
    fwrite(bytes, 1, (size_t)count, file);
}

static bool names_jpeg(const char *path) {
    return span_ends_with(span_of(path), ".jpg") || span_ends_with(span_of(path), ".jpeg");
}

bool save_picture_takes(const char *path) {
    return names_jpeg(path) || span_ends_with(span_of(path), ".png") || !strchr(path_name(path), '.');
}

bool save_picture(const Frame *frame, const char *path, int jpeg_quality) {
    int width = frame->width, height = frame->height;
    Color *rows = malloc((size_t)width * (size_t)height * sizeof *rows);
    FILE *file = rows ? fopen(path, "wb") : NULL;
    bool saved = file;
    if (file) {
        frame_upright(frame, rows, width);
        saved = names_jpeg(path)
                    ? stbi_write_jpg_to_func(write_bytes, file, width, height, 4, rows, jpeg_quality)
                    : stbi_write_png_to_func(write_bytes, file, width, height, 4, rows, 0);
        saved &= !ferror(file);
        saved &= fclose(file) == 0;
    }
    free(rows);
    return saved;
}

#include "cli/save_picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

// Our own stream, because stb's does not notice a full disk.
static void write_bytes(void *file, void *bytes, int count) {
    fwrite(bytes, 1, (size_t)count, file);
}

static bool names_jpeg(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && (strcasecmp(ending, ".jpg") == 0 || strcasecmp(ending, ".jpeg") == 0);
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

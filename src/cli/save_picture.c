#include "cli/save_picture.h"

#include "cli/save_file.h"
#include "files/path.h"
#include "image/image.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

static bool names_jpeg(const char *path) {
    return span_ends_with(span_of(path), ".jpg") || span_ends_with(span_of(path), ".jpeg");
}

bool save_picture_accepts(const char *path) {
    return names_jpeg(path) || span_ends_with(span_of(path), ".png") || !strchr(path_name(path), '.');
}

static void write_bytes(void *stream, void *bytes, int count) {
    fwrite(bytes, 1, (size_t)count, stream);
}

static bool encode(const Frame *frame, bool as_jpeg, int jpeg_quality, FILE *stream) {
    int width = frame->width, height = frame->height;
    Color *pixels = malloc((size_t)width * (size_t)height * sizeof(Color));
    if (!pixels) return false;
    frame_upright(frame, pixels, width);
    bool encoded = as_jpeg
                       ? stbi_write_jpg_to_func(write_bytes, stream, width, height, 4, pixels, jpeg_quality)
                       : stbi_write_png_to_func(write_bytes, stream, width, height, 4, pixels, 0);
    free(pixels);
    return encoded && !ferror(stream);
}

static const char *keep_unless_picture(Span start) {
    ImageType type = image_type_of(start);
    return start.length == 0 || type == IMAGE_PNG || type == IMAGE_JPEG
               ? NULL
               : "the file exists and is no PNG or JPEG; remove it, or choose another name";
}

const char *save_picture(const Frame *frame, const char *path, int jpeg_quality) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&bytes, &size);
    if (!stream) return strerror(ENOMEM);
    bool encoded = encode(frame, names_jpeg(path), jpeg_quality, stream);
    const char *error = fclose(stream) == 0 && encoded
                            ? save_file(path, (Span){bytes, (int)size}, keep_unless_picture)
                            : strerror(ENOMEM);
    free(bytes);
    return error;
}

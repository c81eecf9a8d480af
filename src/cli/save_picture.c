#include "cli/save_picture.h"

#include "cli/commands.h"
#include "files/path.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

typedef struct {
    Image image;
    int jpeg_quality;
} Output;

static bool names_jpeg(const char *path) {
    return span_ends_with(span_of(path), ".jpg") || span_ends_with(span_of(path), ".jpeg");
}

bool save_picture_accepts(const char *path) {
    return names_jpeg(path) || span_ends_with(span_of(path), ".png") || !strchr(path_name(path), '.');
}

// Our own stream, because stb's does not notice a full disk.
static void write_bytes(void *file, void *bytes, int count) {
    fwrite(bytes, 1, (size_t)count, file);
}

// This and the functions below return what went wrong, or NULL.
static const char *write_stream(const Output *output, FILE *file) {
    if (cli_is_terminal(file)) return "it would go to the terminal; redirect it to a file or a pipe";
    const Image *image = &output->image;
    bool encoded =
        image->type == IMAGE_JPEG
            ? stbi_write_jpg_to_func(write_bytes, file, image->width, image->height, 4, image->pixels,
                                     output->jpeg_quality)
            : stbi_write_png_to_func(write_bytes, file, image->width, image->height, 4, image->pixels, 0);
    return encoded && fflush(file) == 0 && !ferror(file) ? NULL : strerror(errno);
}

static const char *write_and_close(const Output *output, FILE *file) {
    if (!file) return strerror(errno);
    const char *error = write_stream(output, file);
    return fclose(file) != 0 && !error ? strerror(errno) : error;
}

// Writes a temporary file in the same folder and renames it, so that a failure leaves the path as it was.
static const char *write_atomically(const Output *output, const char *path, mode_t mode) {
    char temporary[PATH_MAX + 16];
    snprintf(temporary, sizeof temporary, "%.*s.cubcast-XXXXXX", (int)(path_name(path) - path), path);
    int descriptor = mkstemp(temporary);
    if (descriptor < 0) return strerror(errno);
    const char *error = write_and_close(output, fopen(temporary, "wb"));
    fchmod(descriptor, mode); // some file systems have no modes
    if (!error && (fsync(descriptor) != 0 || rename(temporary, path) != 0)) error = strerror(errno);
    close(descriptor);
    if (error) unlink(temporary);
    return error;
}

static const char *create(const Output *output, const char *path) {
    mode_t mask = umask(0);
    umask(mask);
    return write_atomically(output, path, 0666 & ~mask);
}

// An empty file has nothing to lose, and may be open in the caller, as /dev/fd/3 is. It keeps its inode.
static const char *fill_empty(const Output *output, const char *path) {
    const char *error = write_and_close(output, fopen(path, "wb"));
    return error && truncate(path, 0) != 0 ? strerror(errno) : error;
}

static const char *replace(const Output *output, const char *path, mode_t mode) {
    char signature[8], target[PATH_MAX];
    FILE *old = fopen(path, "r+b"); // fails for a read-only file, which a rename would replace
    if (!old) return strerror(errno);
    ImageType type = image_type_of((Span){signature, (int)fread(signature, 1, sizeof signature, old)});
    fclose(old);
    if (type != IMAGE_PNG && type != IMAGE_JPEG)
        return "the file exists and is no PNG or JPEG; remove it, or choose another name";
    return realpath(path, target) ? write_atomically(output, target, mode) : strerror(errno);
}

static bool is_standard_output(const struct stat *file) {
    struct stat out;
    return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file->st_dev && out.st_ino == file->st_ino;
}

static const char *write_path(const Output *output, const char *path) {
    struct stat status;
    if (strcmp(path, "-") == 0) return write_stream(output, stdout);
    if (stat(path, &status) != 0) {
        if (errno != ENOENT) return strerror(errno);
        bool is_dangling_link = lstat(path, &status) == 0;
        return is_dangling_link ? fill_empty(output, path) : create(output, path);
    }
    if (is_standard_output(&status)) return write_stream(output, stdout);
    if (S_ISBLK(status.st_mode)) return "this is a disk";
    if (!S_ISREG(status.st_mode)) return write_and_close(output, fopen(path, "wb"));
    return status.st_size == 0 ? fill_empty(output, path) : replace(output, path, status.st_mode & 0777);
}

const char *save_picture(const Frame *frame, const char *path, int jpeg_quality) {
    Output output = {.image = {.width = frame->width,
                               .height = frame->height,
                               .pixels = malloc((size_t)frame->width * (size_t)frame->height * sizeof(Color)),
                               .type = names_jpeg(path) ? IMAGE_JPEG : IMAGE_PNG},
                     .jpeg_quality = jpeg_quality};
    if (!output.image.pixels) return strerror(ENOMEM);
    frame_upright(frame, output.image.pixels, frame->width);
    // Past `ulimit -f`, the write then fails and the temporary file is removed.
    signal(SIGXFSZ, SIG_IGN);
    const char *error = write_path(&output, path);
    free(output.image.pixels);
    return error;
}

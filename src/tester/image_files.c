#include "tester/image_files.h"

#include <stdlib.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image_write.h>

bool png_write(FILE *file, const Image *image) {
    int size = 0;
    unsigned char *bytes =
        stbi_write_png_to_mem((const unsigned char *)image->pixels, 0, image->width, image->height, 4, &size);
    bool written = bytes && fwrite(bytes, 1, (size_t)size, file) == (size_t)size;
    free(bytes);
    return written;
}

// MLX42 finds a colour by a hash of its name, and ignores collisions. One-character names have none.
enum { FIRST_NAME = '#', NAME_COUNT = '~' - FIRST_NAME + 1 };

static int nearest_color(const Color *palette, int count, Color color) {
    int nearest = 0, least = 1 << 30;
    for (int i = 0; i < count; i++) {
        int distance = abs(color_red(palette[i]) - color_red(color)) +
                       abs(color_green(palette[i]) - color_green(color)) +
                       abs(color_blue(palette[i]) - color_blue(color));
        if (distance >= least) continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

bool xpm42_write(FILE *file, const Image *image) {
    Color palette[NAME_COUNT] = {image->pixels[0]};
    int count = 1, area = image->width * image->height;
    for (int i = 0; i < area && count < NAME_COUNT; i++)
        if (palette[nearest_color(palette, count, image->pixels[i])] != image->pixels[i])
            palette[count++] = image->pixels[i];
    fprintf(file, "!XPM42\n%d %d %d 1 c\n", image->width, image->height, count);
    for (int i = 0; i < count; i++)
        fprintf(file, "%c #%02X%02X%02XFF\n", FIRST_NAME + i, color_red(palette[i]), color_green(palette[i]),
                color_blue(palette[i]));
    for (int i = 0; i < area; i++) {
        fputc(FIRST_NAME + nearest_color(palette, count, image->pixels[i]), file);
        if ((i + 1) % image->width == 0) fputc('\n', file);
    }
    return !ferror(file);
}

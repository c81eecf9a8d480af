#include "art.h"

#include "image/xpm_write.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

bool art_wants(const Art *art, const char *name) {
    return strstr(name, art->filter) != NULL;
}

static bool write_file(Art *art, const char *name, const Image *image) {
    char *path = arena_printf(&art->scratch, "%s/%s.xpm", art->folder, name);
    char *folder = arena_printf(&art->scratch, "%s/%s", art->folder, name);
    if (art->scratch.exhausted || (mkdir(dirname(folder), 0777) != 0 && errno != EEXIST)) return false;
    FILE *file = fopen(path, "w");
    if (!file) return false;
    bool written = xpm_write(file, image);
    return fclose(file) == 0 && written;
}

void art_save_image(Art *art, const char *name, const Image *image) {
    if (write_file(art, name, image)) {
        art->saved++;
    } else {
        fprintf(stderr, "art: %s/%s.xpm: %s\n", art->folder, name, strerror(errno));
        art->failed = true;
    }
    arena_free(&art->scratch);
}

void art_save(Art *art, const char *name, const Canvas *canvas, const Palette *palette, int color_limit) {
    Image image;
    palette_apply(&art->scratch, palette, canvas, color_limit, &image); // an exhausted arena fails the save
    art_save_image(art, name, &image);
}

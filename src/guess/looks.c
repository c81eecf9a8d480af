// What a picture's pixels say of it.
#include "files/file.h"
#include "guess/inquiry.h"

enum { TILE_SIDE_LIMIT = 256 };

static bool has_cut_top(const Image *image) {
    const Color magenta = RGB(255, 0, 255), *top = image->pixels;
    return top[0] == magenta && top[image->width - 1] == magenta &&
           top[image->height / 2 * image->width + image->width / 2] != magenta;
}

// The top left corner is the background, whether that is transparent or a colour key.
static bool rises_from_below(const Image *image) {
    const Color *top = image->pixels, *bottom = top + (image->height - 1) * image->width;
    int balance = 0;
    for (int x = 0; x < image->width; x++) balance += (bottom[x] != *top) - (top[x] != *top);
    return 20 * balance > image->width;
}

// NULL if it cannot be read.
static const char *first_file(Inquiry *inquiry, const Art *art) {
    const char *file = finder_find(inquiry->options->finder, art->files.items[0], &inquiry->arena).file;
    return file && !file_problem(file) ? file : NULL;
}

static const Image *acquire(const Inquiry *inquiry, const char *file) {
    const char *problem;
    ImageCache *images = inquiry->options->images;
    return images && file ? image_cache_acquire(images, file, &problem) : NULL;
}

Look art_look(Inquiry *inquiry, const Art *art) {
    const char *file = first_file(inquiry, art);
    const Image *image = acquire(inquiry, file);
    if (!image) return (Look){.kind = file ? LOOK_BROKEN : LOOK_UNSEEN};
    Look look = {image_looks_like_sprite(image) ? LOOK_SPRITE : LOOK_SURFACE,
                 image->width == image->height && image->width <= TILE_SIDE_LIMIT, false};
    look.is_held = look.kind == LOOK_SPRITE && rises_from_below(image);
    image_cache_release(inquiry->options->images, image);
    return look;
}

// Every map asks this of its four walls, so it reads three pixels, where art_look reads all.
const char *art_wall_options(Inquiry *inquiry, const Art *art) {
    const Image *image = acquire(inquiry, first_file(inquiry, art));
    bool is_cut = image && has_cut_top(image);
    if (image) image_cache_release(inquiry->options->images, image);
    return is_cut ? " clear=magenta" : "";
}

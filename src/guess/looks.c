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

Look art_look(Inquiry *inquiry, const Art *art) {
    const char *file = finder_find(inquiry->options->finder, art->files.items[0], &inquiry->arena).file,
               *problem;
    if (!file || file_problem(file)) return (Look){.kind = LOOK_UNSEEN};
    ImageCache *images = inquiry->options->images;
    const Image *image = images ? image_cache_acquire(images, file, &problem) : NULL;
    if (!image) return (Look){.kind = LOOK_BROKEN};
    Look look = {image_looks_like_sprite(image) ? LOOK_SPRITE : LOOK_SURFACE,
                 image->width == image->height && image->width <= TILE_SIDE_LIMIT, has_cut_top(image), false};
    look.is_held = look.kind == LOOK_SPRITE && rises_from_below(image);
    image_cache_release(images, image);
    return look;
}

const char *art_wall_options(Inquiry *inquiry, const Art *art) {
    return art_look(inquiry, art).has_cut_top ? " clear=magenta" : "";
}

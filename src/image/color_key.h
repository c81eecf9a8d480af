// Colour keys: sprites drawn on a background of one colour, which is to be transparent.
#pragma once

#include "image/image.h"

// A key is an opaque colour, or one of these.
#define COLOR_KEY_NONE RGBA(0, 0, 0, 0)
#define COLOR_KEY_AUTO RGBA(0, 0, 0, 1)

bool image_is_opaque(const Image *image);

// What COLOR_KEY_AUTO comes to: the colour of the corners where they agree, unless the image has transparent
// pixels of its own. Any other key is given back.
Color color_key_resolve(const Image *image, Color key);
// Makes the pixels of that colour transparent. A vivid key, like magenta, takes its fringe with it.
void color_key_apply(Image *image, Color key);

// Whether it stands on a background that is transparent, black, or a vivid key. Most walls are told by their
// border alone.
bool image_looks_like_sprite(const Image *image);

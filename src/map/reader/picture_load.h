// Loads the pictures whose files have been found. It is for file_uses.c, which finds them.
#pragma once

#include "map/reader/reader.h"

// Gives the picture its image, or a placeholder, and says what is wrong with its files. False if they hold no
// picture.
bool picture_load(Reader *reader, const PictureRequest *request, TextLocation place);
// The same for built-in art, whose faults are not the author's. False if it has no image that fits.
bool picture_load_quietly(Reader *reader, Picture *picture);

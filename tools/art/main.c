// Paints the built-in art. The same source always gives the same pictures.
#include "art.h"

#include <stdio.h>

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3) {
        fputs("usage: art FOLDER [PART-OF-A-NAME]\n", stderr);
        return 2;
    }
    Art art = {.folder = argv[1], .filter = argc == 3 ? argv[2] : ""};
    surfaces_make(&art);
    sprites_make(&art);
    if (art.saved == 0 && !art.failed)
        fprintf(stderr, "art: no picture has \"%s\" in its name\n", art.filter);
    return art.failed || art.saved == 0;
}

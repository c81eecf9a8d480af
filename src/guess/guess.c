#include "guess/guess.h"

#include <stdlib.h>

struct Guesser {
    Arena arena;
};

Guesser *guesser_new(void) {
    return calloc(1, sizeof(Guesser));
}

void guesser_free(Guesser *guesser) {
    free(guesser);
}

LoadedMap *guess_and_load(const char *path, const LoadOptions *options) {
    return map_load(path, options);
}

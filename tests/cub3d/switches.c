#include "cub3d/switches.h"

#include <stdlib.h>
#include <string.h>

bool switched(const char *name) {
    for (const char *word = getenv("CUB3D"); word && *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        if (length == strlen(name) && strncmp(word, name, length) == 0) return true;
        word += length;
    }
    return false;
}

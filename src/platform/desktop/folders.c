#include "platform/desktop/folders.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *take_from_sdl(char *path) {
    char *copy = path ? strdup(path) : NULL;
    SDL_free(path);
    return copy;
}

char *folder_of_program(void) {
    return take_from_sdl(SDL_GetBasePath());
}

char *folder_of_runs(void) {
    return take_from_sdl(SDL_GetPrefPath("cubcast", "runs"));
}

char *folder_of_saves(void) {
    return take_from_sdl(SDL_GetPrefPath("cubcast", "saves"));
}

char *settings_file_path(void) {
    const char *config = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    char *path = NULL;
    if (config && config[0] == '/')
        return asprintf(&path, "%s/cubcast/settings.conf", config) < 0 ? NULL : path;
    return !home || asprintf(&path, "%s/.config/cubcast/settings.conf", home) < 0 ? NULL : path;
}

#include "cub3d/habits.h"

#include "cub3d/switches.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

enum { FLOOD_LINES = 4000, SCRATCH_MICROSECONDS = 100000 };

static void print_flood(void) {
    for (int i = 0; i < FLOOD_LINES; i++) puts("debug: <script>alert(1)</script> \033]0;a title\007 \xff");
    fflush(stdout);
}

bool take_on_habits(void) {
    if (switched("ignores-signals")) {
        signal(SIGTERM, SIG_IGN);
        signal(SIGINT, SIG_IGN);
        signal(SIGHUP, SIG_IGN);
    }
    if (switched("forks")) {
        pid_t copy = fork();
        if (copy == 0) hang();
        printf("forked %d\n", (int)copy);
    }
    if (switched("floods")) print_flood();
    return !switched("needs-own-art") || access("art/weapon.xpm", F_OK) == 0;
}

const char *copy_to_scratch(const char *path) {
    static const char SCRATCH[] = ".map";
    FILE *from = fopen(path, "r"), *to = fopen(SCRATCH, "w");
    for (int byte; from && to && (byte = fgetc(from)) != EOF;) fputc(byte, to);
    if (from) fclose(from);
    if (to) fclose(to);
    usleep(SCRATCH_MICROSECONDS);
    return SCRATCH;
}

void hang(void) {
    for (;;) {
        if (switched("floods")) print_flood();
        usleep(10000);
    }
}

bool load_png_of_128(const char *path, Bitmap *texture) {
    int channels;
    texture->pixels = (uint32_t *)stbi_load(path, &texture->width, &texture->height, &channels, 4);
    return texture->pixels && texture->width == 128 && texture->height == 128;
}

#include "unit/support/studio.h"

#include "image/xpm_write.h"

#include <stdlib.h>

#define UNDRAWN RGB(1, 254, 3)

int studio_open(void **state) {
    Studio *studio = calloc(1, sizeof *studio);
    if (!studio) return -1;
    *state = studio;
    studio->renderer = renderer_new();
    void *sandbox = NULL;
    int status = sandbox_open(&sandbox);
    studio->sandbox = sandbox;
    return status;
}

int studio_close(void **state) {
    Studio *studio = *state;
    void *sandbox = studio->sandbox;
    frame_free(&studio->frame);
    world_free(studio->world);
    renderer_free(studio->renderer);
    free(studio);
    return sandbox_close(&sandbox);
}

void studio_picture(const char *path, int width, int height, const Color *pixels) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(xpm_write(file, &(Image){.width = width, .height = height, .pixels = (Color *)pixels}));
    fclose(file);
}

void studio_plain_picture(const char *path, Color color) {
    studio_picture(path, 1, 1, &color);
}

void studio_load(Studio *studio, const char *text) {
    world_free(studio->world);
    studio->world = NULL;
    const LoadedMap *loaded = sandbox_load(studio->sandbox, text);
    assert_true(loaded->playable);
    assert_true(renderer_load(studio->renderer, &loaded->map));
    studio->world = world_new(&loaded->map, (Difficulty){0});
    assert_non_null(studio->world);
    studio->view =
        (View){.camera = {studio->world->player.position, studio->world->player.angle, 0, 90}, .blend = 1};
}

void studio_draw(Studio *studio, int width, int height) {
    assert_true(frame_resize(&studio->frame, width, height));
    frame_fill(&studio->frame, UNDRAWN);
    renderer_draw(studio->renderer, studio->world, &studio->view, &studio->frame);
    assert_int_equal(studio_count(studio, UNDRAWN), 0);
}

Color studio_pixel(const Studio *studio, int x, int y) {
    return frame_column(&studio->frame, x)[y] | RGB(0, 0, 0);
}

int studio_count(const Studio *studio, Color color) {
    int count = 0;
    for (int i = 0; i < studio->frame.width * studio->frame.height; i++)
        count += (studio->frame.pixels[i] | RGB(0, 0, 0)) == color;
    return count;
}

#include "unit/support/render_fixture.h"

#include "image/xpm_write.h"

#include <stdlib.h>

#define UNDRAWN RGB(1, 254, 3)

int fixture_open(void **state) {
    RenderFixture *fixture = calloc(1, sizeof *fixture);
    if (!fixture) return -1;
    *state = fixture;
    fixture->renderer = renderer_new();
    void *sandbox = NULL;
    int status = sandbox_open(&sandbox);
    fixture->sandbox = sandbox;
    return status;
}

int fixture_close(void **state) {
    RenderFixture *fixture = *state;
    void *sandbox = fixture->sandbox;
    frame_free(&fixture->frame);
    world_free(fixture->world);
    renderer_free(fixture->renderer);
    free(fixture);
    return sandbox_close(&sandbox);
}

void fixture_picture(const char *path, int width, int height, const Color *pixels) {
    sandbox_write(path, ""); // makes its folders
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(xpm_write(file, &(Image){.width = width, .height = height, .pixels = (Color *)pixels}));
    fclose(file);
}

void fixture_plain_picture(const char *path, Color color) {
    fixture_picture(path, 1, 1, &color);
}

void fixture_load(RenderFixture *fixture, const char *text) {
    world_free(fixture->world);
    fixture->world = NULL;
    const LoadedMap *loaded = sandbox_load(fixture->sandbox, text);
    assert_true(loaded->playable);
    assert_true(renderer_load(fixture->renderer, &loaded->map));
    fixture->world = world_new(&loaded->map, DIFFICULTY_NORMAL);
    assert_non_null(fixture->world);
    fixture->view =
        (View){.camera = {fixture->world->players[0].position, fixture->world->players[0].angle, .fov = 90},
               .blend = 1};
}

void fixture_draw(RenderFixture *fixture, int width, int height) {
    assert_true(frame_resize(&fixture->frame, width, height));
    frame_fill(&fixture->frame, UNDRAWN);
    renderer_draw(fixture->renderer, fixture->world, &fixture->view, &fixture->frame);
    assert_int_equal(fixture_count(fixture, UNDRAWN), 0);
}

Color fixture_pixel(const RenderFixture *fixture, int x, int y) {
    return frame_column(&fixture->frame, x)[y] | RGB(0, 0, 0);
}

int fixture_count(const RenderFixture *fixture, Color color) {
    int count = 0;
    for (int i = 0; i < fixture->frame.width * fixture->frame.height; i++)
        count += (fixture->frame.pixels[i] | RGB(0, 0, 0)) == color;
    return count;
}

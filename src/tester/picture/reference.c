#include "tester/picture/reference.h"

#include "map/load.h"
#include "render/renderer.h"
#include "tester/picture/test_card.h"

#include <string.h>

enum { CARD_SIDE = 64 };

// The program's own textures may be in a format that cubcast does not read.
static const char *write_map(const WorkFolder *work, Room room, bool keys_as_faces, Arena *arena) {
    Color pixels[CARD_SIDE * CARD_SIDE];
    Image card = {.width = CARD_SIDE, .height = CARD_SIDE, .pixels = pixels};
    const char *textures[COMPASS_POINTS];
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        test_card_draw(keys_as_faces ? way ^ 2 : way, &card);
        const char *name = arena_printf(arena, "reference/%s.xpm", COMPASS_WORDS[way]);
        if (!name || !work_folder_write_image(work, name, &card, arena)) return NULL;
        textures[way] = strchr(name, '/') + 1;
    }
    const char *text = room_text(room, textures, arena);
    return text ? work_folder_write(work, "reference/room.cub", span_of(text), arena) : NULL;
}

static Image draw_start(const Map *map, ReferenceView wish, Arena *arena) {
    World *world = world_new(map, DIFFICULTY_NORMAL);
    Renderer *renderer = renderer_new();
    Frame frame = {0};
    Image image = {0};
    Color *pixels = ARENA_NEW(arena, Color, wish.width * wish.height);
    if (pixels && world && renderer && renderer_load(renderer, map) &&
        frame_resize(&frame, wish.width, wish.height)) {
        const Player *player = &world->players[0];
        View view = {.camera = {.position = player->position, .angle = player->angle, .fov = wish.fov},
                     .blend = 1,
                     .classic = true};
        renderer_draw(renderer, world, &view, &frame);
        frame_upright(&frame, pixels, wish.width);
        image = (Image){.width = wish.width, .height = wish.height, .pixels = pixels};
    }
    frame_free(&frame);
    renderer_free(renderer);
    world_free(world);
    return image;
}

Image reference_draw(const WorkFolder *work, Room room, ReferenceView view, Arena *arena) {
    const char *path = write_map(work, room, view.keys_as_faces, arena);
    LoadOptions options = {
        .finder = finder_new(NULL, NULL), .images = image_cache_new(), .extras.literal = true};
    LoadedMap *loaded = path && options.finder && options.images ? map_load(path, &options) : NULL;
    Image image = loaded && loaded->playable ? draw_start(&loaded->map, view, arena) : (Image){0};
    map_unload(loaded);
    finder_free(options.finder);
    image_cache_free(options.images);
    return image;
}

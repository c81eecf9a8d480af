#include "render/generated_textures.h"

#include "raster/text.h"

enum { SIDE = 64 };

static const Texture *texture_of(Arena *arena, Image image) {
    Picture picture = {.image = &image, .frames = 1, .glows = true};
    return texture_new(arena, &picture, TEXTURE_PLAIN);
}

const Texture *texture_marker(Arena *arena, const char *symbol) {
    Color columns[SIDE * SIDE + FRAME_SPILL], rows[SIDE * SIDE];
    Frame frame = {.width = SIDE, .height = SIDE, .pixels = columns};
    Vec2 middle = {SIDE / 2.0f, SIDE / 2.0f};
    frame_fill(&frame, RGB(28, 32, 48));
    paint_ring(&frame, middle, middle.x - 3, 3, (Vec2){0, 0}, RGB(250, 196, 80));
    text_draw(&frame, middle, symbol,
              (TextStyle){.size = SIDE * 0.42f, .color = RGB(255, 255, 255), .alignment = ALIGN_MIDDLE});
    frame_upright(&frame, rows, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        rows[i] = paint_faded(
            rows[i], middle.x - vec_length(vec_sub(cell_middle((Cell){i % SIDE, i / SIDE}), middle)));
    return texture_of(arena, (Image){.width = SIDE, .height = SIDE, .pixels = rows});
}

// A head above a tapering body, brighter at the rim like a bubble.
const Texture *texture_ghost(Arena *arena) {
    Color rows[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        Vec2 at = vec_scale(cell_middle((Cell){i % SIDE, i / SIDE}), 1.0f / SIDE);
        float head = 0.12f - vec_length(vec_sub(at, (Vec2){0.5f, 0.14f}));
        float spine = float_clamp(at.y, 0.46f, 0.92f);
        float body = 0.32f - 0.3f * spine - vec_length(vec_sub(at, (Vec2){0.5f, spine}));
        float inside = float_max(head, body);
        rows[i] = paint_faded(RGB(130, 235, 255),
                              smoothstep(0, 0.015f, inside) * (0.8f - 0.5f * smoothstep(0, 0.07f, inside)));
    }
    return texture_of(arena, (Image){.width = SIDE, .height = SIDE, .pixels = rows});
}

#include "render/icons.h"

#include "base/angle.h"
#include "raster/text.h"

enum { SIDE = 64 };

static const Texture *texture_of(Arena *arena, Image image) {
    Picture picture = {.image = &image, .frames = 1, .glows = true};
    return texture_new(arena, &picture, TEXTURE_PLAIN);
}

const Texture *icon_marker(Arena *arena, const char *symbol) {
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
const Texture *icon_ghost(Arena *arena) {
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

Color icon_key_color(KeyColor key) {
    static const Color COLORS[KEY_COLORS] = {RGB(214, 160, 96), RGB(255, 92, 84), RGB(92, 220, 120),
                                             RGB(96, 160, 255), RGB(255, 220, 72)};
    return COLORS[key];
}

const char *icon_key_name(KeyColor key) {
    static const char *const NAMES[KEY_COLORS] = {"", "red round", "green triangle", "blue square",
                                                  "yellow star"};
    return NAMES[key];
}

static Vec2 corner(Vec2 middle, float radius, int index, int count) {
    return vec_add(middle, vec_scale(angle_direction((Angle)(index * ANGLE_TURN / count)), radius));
}

void icon_key(Frame *frame, Vec2 middle, float radius, KeyColor key) {
    Color color = icon_key_color(key);
    float half = radius * 0.85f;
    if (key == KEY_RED) paint_disc(frame, middle, radius * 0.95f, color);
    if (key == KEY_BLUE)
        paint_box(frame, (Box){middle.x - half, middle.y - half, middle.x + half, middle.y + half}, 0, color);
    if (key == KEY_GREEN)
        paint_triangle(frame, (Vec2){middle.x, middle.y - radius}, (Vec2){middle.x + radius, middle.y + half},
                       (Vec2){middle.x - radius, middle.y + half}, color);
    for (int i = 0; key == KEY_YELLOW && i < 5; i++)
        paint_triangle(frame, corner(middle, radius * 1.2f, i, 5),
                       corner(middle, radius * 0.46f, 2 * i + 3, 10),
                       corner(middle, radius * 0.46f, 2 * i + 7, 10), color);
}

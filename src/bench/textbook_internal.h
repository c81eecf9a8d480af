// What the two halves of the textbook renderer share.
#pragma once

#include "bench/textbook.h"
#include "render/renderer_internal.h"

typedef struct {
    const Material *material;
    Axis axis;
    float distance, across;
    float top, height; // in cells; `top` is above the eye
} Hit;

typedef struct {
    const RenderMap *render_map;
    const World *world;
    const View *view;
    Projection projection;
    Light light;
    float seconds;
    TextbookTarget target;
    float depths[FRAME_SIDE_LIMIT];
    int16_t tops[FRAME_SIDE_LIMIT], feet[FRAME_SIDE_LIMIT];
    uint8_t pane_counts[FRAME_SIDE_LIMIT];
} Textbook;

// The game's renderer never shares a look-up among more than 32 by 32 pixels.
enum { COARSE_LIGHT_SHIFT = 5 };

static inline Color shade_texel(Color texel, Shade shade) {
    int glow = color_alpha(texel);
    int red = (color_red(texel) * int_max(color_red(shade.gain), glow) >> GAIN_SHIFT) + color_red(shade.haze);
    int green =
        (color_green(texel) * int_max(color_green(shade.gain), glow) >> GAIN_SHIFT) + color_green(shade.haze);
    int blue =
        (color_blue(texel) * int_max(color_blue(shade.gain), glow) >> GAIN_SHIFT) + color_blue(shade.haze);
    return RGB(int_min(red, 255), int_min(green, 255), int_min(blue, 255));
}

static inline Hit hit_at(const Material *material, Axis axis, Vec2 ray, float distance, float along) {
    bool mirrored = axis == AXIS_X ? ray.x < 0 : ray.y > 0;
    return (Hit){material, axis, float_max(distance, 1e-3f), mirrored ? 1 - along : along, EYE_HEIGHT, 1};
}

static inline bool hit_pane(const Textbook *textbook, const Tile *tile, Cell cell, Vec2 ray, Hit *hit) {
    const Door *door = world_door_at(textbook->world, cell);
    float openness = door ? float_mix(door->previous_openness, door->openness, textbook->view->blend) : 0;
    Vec2 eye = vec_sub(textbook->projection.eye, (Vec2){(float)cell.x, (float)cell.y});
    Axis axis = map_pane_axis(textbook->world->map, cell) == AXIS_X ? AXIS_Y : AXIS_X;
    float distance = axis == AXIS_X ? (0.5f - eye.x) / ray.x : (0.5f - eye.y) / ray.y;
    float along = axis == AXIS_X ? eye.y + ray.y * distance : eye.x + ray.x * distance;
    if (!(distance >= 0 && along >= 0 && along < 1 - openness)) return false;
    *hit = hit_at(render_map_wall(textbook->render_map, tile, NORTH), axis, ray, distance, along + openness);
    return true;
}

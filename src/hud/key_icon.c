#include "hud/key_icon.h"

#include "base/angle.h"

Color key_icon_color(KeyColor key) {
    static const Color COLORS[KEY_COLORS] = {[KEY_NONE] = RGB(214, 160, 96),
                                             [KEY_RED] = RGB(255, 92, 84),
                                             [KEY_GREEN] = RGB(92, 220, 120),
                                             [KEY_BLUE] = RGB(96, 160, 255),
                                             [KEY_YELLOW] = RGB(255, 220, 72)};
    return COLORS[key];
}

const char *key_icon_name(KeyColor key) {
    static const char *const NAMES[KEY_COLORS] = {[KEY_NONE] = "",
                                                  [KEY_RED] = "red round",
                                                  [KEY_GREEN] = "green triangle",
                                                  [KEY_BLUE] = "blue square",
                                                  [KEY_YELLOW] = "yellow star"};
    return NAMES[key];
}

static Vec2 corner(Vec2 middle, float radius, int index, int count) {
    return vec_add(middle, vec_scale(angle_direction((Angle)(index * ANGLE_TURN / count)), radius));
}

void key_icon_draw(Frame *frame, Vec2 middle, float radius, KeyColor key) {
    Color color = key_icon_color(key);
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

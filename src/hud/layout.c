#include "hud/layout.h"

#include "base/numbers.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define MARGIN 18.0f // in points

// It shrinks to fit a phone, and grows a little on a large screen.
float hud_point_size(int width, int height, float scale) {
    float side = (float)int_min(width, height);
    return float_clamp(side / 800, float_min(scale, side / 480), 1.4f * scale);
}

Layout layout_new(Frame *frame, OverlayCache *overlays, const Renderer *renderer, const World *world,
                  const HudOptions *options) {
    float width = (float)frame->width, height = (float)frame->height, scale = options->scale;
    float unit = hud_point_size(frame->width, frame->height, scale);
    float margin = MARGIN * unit;
    Box safe = {margin + options->inset[WEST] * scale, margin + options->inset[NORTH] * scale,
                width - margin - options->inset[EAST] * scale,
                height - margin - options->inset[SOUTH] * scale};
    return (Layout){frame, overlays, renderer, world, options, unit, safe, {width / 2, height / 2}};
}

float layout_centered(const Layout *layout, Box room, float width) {
    return float_clamp(layout->middle.x, room.left + width / 2, room.right - width / 2);
}

TextStyle layout_text(const Layout *layout, float points, Color color, Alignment alignment) {
    return (TextStyle){.size = points * layout->unit, .color = color, .alignment = alignment};
}

float layout_text_width(const char *text, TextStyle style) {
    return text_width(text, strlen(text), style);
}

void layout_draw_fitted(const Layout *layout, Vec2 at, float width, const char *text, TextStyle style) {
    style.size *= float_min(width / float_max(layout_text_width(text, style), 1), 1);
    text_draw(layout->frame, at, text, style);
}

Heading layout_heading(const char *name) {
    Heading heading;
    snprintf(heading.text, sizeof heading.text, "%s", name);
    heading.text[0] = (char)toupper((unsigned char)heading.text[0]);
    return heading;
}

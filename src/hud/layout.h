// What the parts of the HUD share: where they may draw, how large, and in which colours.
#pragma once

#include "hud/hud.h"
#include "raster/overlay_cache.h"
#include "raster/text.h"

#define WHITE RGB(245, 246, 250)
#define GOLD RGB(255, 206, 84)
#define HEALTHY RGB(120, 230, 150)
#define DANGER RGB(255, 72, 64)
#define PANEL RGBA(10, 12, 22, 185)

// In points.
#define CHIP_HEIGHT 32.0f
#define PANEL_GAP 6.0f

typedef struct {
    Frame *frame;
    OverlayCache *overlays; // or NULL
    const Renderer *renderer;
    const World *world;
    const HudOptions *options;
    float unit; // a point, in pixels
    Box safe;
    Vec2 middle;
} Layout;

Layout layout_new(Frame *frame, OverlayCache *overlays, const Renderer *renderer, const World *world,
                  const HudOptions *options);

// The middle of a panel that is as near the view's as the room lets it be.
float layout_centered(const Layout *layout, Box room, float width);
TextStyle layout_text(const Layout *layout, float points, Color color, Alignment alignment);
float layout_text_width(const char *text, TextStyle style);
// It shrinks, if it must, to be no wider than `width`.
void layout_draw_fitted(const Layout *layout, Vec2 at, float width, const char *text, TextStyle style);

static inline Color health_color(int health) {
    return health > PLAYER_HEALTH * 3 / 10 ? HEALTHY : DANGER;
}

// The name of an enemy or a weapon, beginning with a capital.
typedef struct {
    char text[1 + 4 * THING_NAME_LIMIT];
} Heading;

Heading layout_heading(const char *name);

// The map of what is explored, north up: a round one about the player, or the whole of it.
#pragma once

#include "hud/explored.h"
#include "hud/layout.h"

typedef enum { SHAPE_ARROW, SHAPE_DOT, SHAPE_CROSS } MarkShape;

// Another player, or a pickup.
typedef struct {
    MarkShape shape;
    Vec2 position;
    Angle angle;
    Color color;
    float size;  // in points
    bool clamps; // to the rim, when it is beyond it
} MinimapMark;

typedef struct {
    const Explored *explored;
    const MinimapMark *marks;
    int mark_count;
} MinimapContents;

void minimap_draw_round(const Layout *layout, const View *view, MinimapContents contents, Vec2 middle,
                        float radius);
// As large as fits in `room`, beside, above or below what is `taken` of one corner.
void minimap_draw_whole(const Layout *layout, const View *view, MinimapContents contents, Box room,
                        Box taken);

// Flat shapes with smooth edges, laid over a frame and clipped to it. A colour's alpha is its opacity.
// The frame's alpha fades as its colours do, so painting on OVERLAY_CLEAR makes an overlay for pixels_cover.
#pragma once

#include "base/vec.h"
#include "raster/frame.h"

typedef struct {
    float left, top, right, bottom;
} Box;

typedef struct {
    int left, top, right, bottom;
} PixelBox;

// Those of the frame whose middles are in the box, or within `margin` of it.
PixelBox paint_pixels_of(const Frame *frame, Box box, float margin);

// Brings them into the cache. A short column waits for memory; here the waits of many overlap.
void paint_preload(const Frame *frame, PixelBox box);

Color paint_faded(Color color, float opacity);

// Whole pixels of one column.
void paint_span(Frame *frame, int x, int from, int to, Color color);
// Rows within the frame, each in its own colour from `paint_overlay_color`. It reads whole vectors of them.
void paint_column(Frame *frame, int x, int from, int to, const Color *overlay);
Color paint_overlay_color(Color color);
void paint_all(Frame *frame, Color color);
void paint_box(Frame *frame, Box box, float corner_radius, Color color);
// With round ends.
void paint_line(Frame *frame, Vec2 from, Vec2 to, float width, Color color);
void paint_disc(Frame *frame, Vec2 middle, float radius, Color color);
// The part of a ring that lies toward `heading`, a unit vector, fading to its ends; all of it for a zero
// vector.
void paint_ring(Frame *frame, Vec2 middle, float radius, float width, Vec2 heading, Color color);
// The corners go clockwise.
void paint_triangle(Frame *frame, Vec2 a, Vec2 b, Vec2 c, Color color);

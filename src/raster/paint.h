// Flat shapes with smooth edges, laid over a frame and clipped to it. A colour's alpha is its opacity.
#pragma once

#include "base/vec.h"
#include "raster/frame.h"

typedef struct {
    float left, top, right, bottom;
} Box;

Color paint_faded(Color color, float opacity);

// Whole pixels of one column.
void paint_span(Frame *frame, int x, int from, int to, Color color);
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

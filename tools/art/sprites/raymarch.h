// Renders a model by ray marching: an orthographic view under a warm key light and a cool rim light, with
// soft shadows, ambient occlusion and a dark outline. Only glowing materials come out brighter than 224 in
// any channel.
#pragma once

#include "canvas.h"
#include "model.h"

enum { FRAME_LIMIT = 256 };

// Fills a square frame, at most FRAME_LIMIT a side.
void raymarch_frame(const Model *m, Canvas *frame);

// The height in the frame of the model's lowest visible point.
float raymarch_lowest(const Model *m);

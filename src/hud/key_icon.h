// How the HUD shows and names keys, which differ in shape as well as in colour.
#pragma once

#include "map/map.h"
#include "raster/paint.h"

void key_icon_draw(Frame *frame, Vec2 middle, float radius, KeyColor key);
Color key_icon_color(KeyColor key);
const char *key_icon_name(KeyColor key);

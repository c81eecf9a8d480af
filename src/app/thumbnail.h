// Pictures for which the engine picks the view. Their pixels, row by row, are the caller's to free, and NULL
// when memory runs out.
#pragma once

#include "app/app.h"

// Of a playable map, to choose it by: from the start, looking where there is most to see. While the App
// has no map, its renderer keeps the textures, since the maps of a list share most of them.
Color *thumbnail_draw(App *app, const Map *map, int width, int height);
// Of a run, to share: the best of the views along its path. The renderer must have its map.
Color *thumbnail_draw_run(Renderer *renderer, Run *run, int width, int height);

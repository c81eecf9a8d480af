// The map from above, north up: a round one about the player, or the whole of it.
#pragma once

#include "raster/overlay_cache.h"
#include "render/renderer_internal.h"

enum { DISCOVERED_LIMIT = 256 };

// Enemies, goals and keys show on the minimap once the player has seen them.
typedef struct {
    bool *enemies; // one for each of the world's
    Cell things[DISCOVERED_LIMIT];
    int thing_count;
} Discovered;

// Adds what the renderer's last frame showed.
void minimap_discover(Discovered *discovered, const Renderer *renderer, const World *world);

// `unit` is the size of a point in pixels.
void minimap_draw_round(Frame *frame, OverlayCache *overlays, const World *world, const View *view,
                        const Discovered *discovered, Vec2 middle, float radius, float unit);
void minimap_draw_whole(Frame *frame, const World *world, const View *view, const Discovered *discovered,
                        Box room, float unit);

// Draws a world as a camera sees it. Drawing allocates nothing and never changes the world.
#pragma once

#include "game/world.h"
#include "image/image_cache.h"
#include "raster/frame.h"

#define DEFAULT_FOV 75.0f
#define PITCH_LIMIT 0.45f

typedef struct {
    Vec2 position;
    Angle angle;
    float pitch; // the slope of the view (y-shearing), up to PITCH_LIMIT either way; up is positive
    float fov;   // horizontal, in degrees
    float level; // of the feet, in cells; the eye is half a cell above
} Camera;

// An earlier run's player.
typedef struct {
    bool present;
    Vec2 position;
    float level;
} Ghost;

// Another player, as hud/figures.h has placed and posed them.
typedef struct {
    bool present;
    Vec2 position, previous_position;
    float level, previous_level;
    Angle angle;
    int row;     // of the sheet
    Color color; // of the coat and the hat
    bool flashes, is_protected;
    float shot_light; // 1 as it fires, fading to 0
} Figure;

#define FIGURE_SIZE 0.82f // the side of its frame, in cells

typedef struct {
    Camera camera;
    float blend;  // how far from the last tick but one (0) to the last (1)
    bool classic; // the subject's mandatory picture alone
    bool calm;    // no flashes or flicker
    Ghost ghost;
    const Enemy *killer;   // under the kill cam: it faces the eye, and no missile or puff covers it
    const Figure *figures; // one for each slot, or NULL in a run alone
} View;

static inline Vec2 figure_position(const Figure *figure, const View *view) {
    return vec_mix(figure->previous_position, figure->position, view->blend);
}

static inline float figure_level(const Figure *figure, const View *view) {
    return float_mix(figure->previous_level, figure->level, view->blend);
}

// The game's clock at the moment shown.
static inline float view_seconds(const View *view, const World *world) {
    return ((float)world->tick + view->blend) / TICKS_A_SECOND;
}

typedef struct Renderer Renderer;

// NULL when memory runs out.
Renderer *renderer_new(void);
void renderer_free(Renderer *renderer);

// Eight lanes in place of four, where the processor has them; a new renderer has chosen the faster. The
// picture differs only by rounding. Returns whether it now uses eight.
bool renderer_use_wide_vectors(Renderer *renderer, bool wanted);

// Prepares a map's textures and light; textures that the last map used too are kept. When memory runs
// out this returns false and the last map stays ready. The map must outlive its use here.
bool renderer_load(Renderer *renderer, const Map *map);
// From now on, loading frees the pixels of a map's images from this cache, which they must come from, so that
// no picture is in memory twice. NULL leaves them, for a map that will soon be loaded again.
void renderer_discard_source_pixels(Renderer *renderer, ImageCache *cache);
// The world must be a run through the loaded map.
void renderer_draw(Renderer *renderer, const World *world, const View *view, Frame *frame);

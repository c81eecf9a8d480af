// What the player has seen of a map, which is all that its minimap shows. No rule reads it.
// A map with no goal has nothing to give away, and is explored from the start. So is any for rivals.
#pragma once

#include "render/renderer_internal.h"

enum { SEEN_THING_LIMIT = 256 };

typedef enum {
    SEEN_NOT,
    SEEN_SOLID, // it looked like a wall, whatever it is
    SEEN_OPEN,
} Seen;

typedef struct {
    int width;
    uint8_t *cells; // a Seen in each two bits; NULL where all is explored
    Cell low, high; // the corners of a box round those that were seen
    Angle next_ray;
    bool *enemies;                 // one for each of the world's
    Cell things[SEEN_THING_LIMIT]; // keys, medals, weapons and exits
    int thing_count;
} Explored;

// How much zeroed memory `explored_new` must be given.
size_t explored_size(const World *world);
// It has what can be seen from where the player stands.
Explored explored_new(const World *world, void *memory);
// Adds the cells and things of another run through the same grid.
void explored_inherit(Explored *explored, const Explored *earlier, const World *world);

// Call after each tick. It casts a few rays of limited length, so its cost does not follow the map's size.
void explored_observe(Explored *explored, const World *world, const Player *player);
// All round at once, from a place that the player has not walked to.
void explored_look_round(Explored *explored, const World *world, Vec2 position, float level);
// Adds the enemies and things that the renderer's last frame showed.
void explored_add_sprites(Explored *explored, const Renderer *renderer, const World *world);

Seen explored_at(const Explored *explored, const World *world, Cell cell);
// Whether it gets a mark on the minimap.
bool explored_marks(const Tile *tile);

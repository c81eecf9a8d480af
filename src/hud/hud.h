// What is drawn over the view: the weapon, health, keys, prompts, signs of damage and sound, and the minimap.
#pragma once

#include "render/renderer.h"

typedef struct {
    float scale;                 // frame pixels to a CSS pixel or desktop point
    float inset[COMPASS_POINTS]; // the screen's unsafe edges, in the same units
    bool minimap, whole_map;
    bool sound_cues;
    bool hides_title;    // and the hint
    bool holstered;      // no weapon shows, whatever the player holds
    bool touch;          // thumbs cover the lower corners
    const char *use_key; // the label of the key or button that uses things
    const char *status;  // a small line in a corner, such as the frame time; or NULL
    const char *banner;  // words across the view, where there are no menus; or NULL
} HudOptions;

typedef struct Hud Hud;

// For one run. NULL when memory runs out.
Hud *hud_new(const World *world);
// For a game of several. Only this function leads to the code that shows the other players, so a program that
// never calls it links none of that.
Hud *hud_new_match(const World *world);
void hud_free(Hud *hud);
// From now on every panel is painted in every frame: the reference that tests compare with.
void hud_disable_cache(Hud *hud);

// How many pixels make a point of the HUD in a frame of this size and scale.
float hud_point_size(int width, int height, float scale);

// Goes on in a copy of the world, whose map was loaded again. It lets go of the old map's tiles.
void hud_move(Hud *hud, const World *world);
// The minimap keeps what an earlier run through the same map explored.
void hud_inherit_explored(Hud *hud, const Hud *earlier, const World *world);
// Explores from a camera that stands where the player does not.
void hud_look_round(Hud *hud, const World *world, const Camera *camera);
// Call after each tick. In a game of several, ticks that are played again after a rollback do not count.
void hud_observe(Hud *hud, const World *world);
// Adds a line to the feed of a game of several.
void hud_announce(Hud *hud, const char *words);
// For View.figures.
const Figure *hud_figures(const Hud *hud);
// Moves the camera by the kick of a shot and the shake of a blast.
void hud_shake_view(const Hud *hud, const World *world, View *view);
// Call after renderer_draw, with the same view.
void hud_draw(Hud *hud, const Renderer *renderer, const World *world, const View *view,
              const HudOptions *options, Frame *frame);
// Its two steps, for timing each.
void hud_draw_weapon(const Hud *hud, const Renderer *renderer, const World *world, const View *view,
                     const HudOptions *options, Frame *frame);
void hud_draw_panels(Hud *hud, const Renderer *renderer, const World *world, const View *view,
                     const HudOptions *options, Frame *frame);
// The banner alone, if there is one, over any other picture.
void hud_draw_banner(const HudOptions *options, Frame *frame);

#include "hud/held_placement.h"

// In units of `held_unit`, as cub3D programs draw their own: the height of a picture in the middle and at a
// side, the widest that either is, and how far from the middle the side is.
#define MIDDLE_HEIGHT 0.9f
#define SIDE_HEIGHT 0.8f
#define WIDEST 1.15f
#define ASIDE 0.53f

// Shares of the picture's sides: a smaller cut or lean is chance.
#define CUT 0.15f
#define LEAN 0.11f

#define WIDEST_SCREEN (16.0f / 9)
enum { NARROWEST_SCREEN = 320 }; // in pixels

float held_unit(const Frame *frame) {
    return float_min((float)frame->height * 0.56f, (float)frame->width * 0.62f);
}

// A large, wide picture that is mostly empty was laid over its author's whole screen.
static bool is_overlay(const Material *held, const Silhouette *shape, float aspect) {
    return aspect >= 1.25f && held->source_height * aspect >= NARROWEST_SCREEN && shape->area < 0.35f;
}

// An arm comes from the side where it is cut off, or away from which it leans, or in which it stands. Two
// arms come from neither.
static Place place_by_shape(const Silhouette *shape, bool overlay) {
    if ((shape->left_cut > CUT) != (shape->right_cut > CUT))
        return shape->left_cut > CUT ? PLACE_LEFT : PLACE_RIGHT;
    float lean = shape->bottom_x - shape->top_x;
    if (fabsf(lean) < LEAN) lean = (shape->box.left + shape->box.right) / 2 - 0.5f;
    if (overlay || shape->is_parted || fabsf(lean) < LEAN) return PLACE_MIDDLE;
    return lean < 0 ? PLACE_LEFT : PLACE_RIGHT;
}

static float width_of(Place place, bool overlay, float aspect, const Frame *frame) {
    float unit = held_unit(frame);
    if (place == PLACE_BUILT_IN) return unit * aspect;
    if (overlay)
        return float_min((float)frame->width, (float)frame->height * float_min(aspect, WIDEST_SCREEN));
    return unit * float_min(aspect * (place == PLACE_MIDDLE ? MIDDLE_HEIGHT : SIDE_HEIGHT), WIDEST);
}

// A side at which the picture is cut off stays beyond the screen's, however it sways.
static float left_of(Place place, const Silhouette *shape, float width, const Frame *frame) {
    float unit = held_unit(frame), room = (float)frame->width - width;
    float aside = float_min(ASIDE * unit, float_max(room / 2, ASIDE * unit / 2));
    switch (place) {
    case PLACE_BUILT_IN: return float_min((float)frame->width / 2 - 0.12f * width, room);
    case PLACE_LEFT: return shape->left_cut > CUT ? -HELD_SWAY * unit : room / 2 - aside;
    case PLACE_RIGHT: return shape->right_cut > CUT ? room + HELD_SWAY * unit : room / 2 + aside;
    default: return room / 2;
    }
}

Placement held_placement(const WeaponDef *weapon, const Material *held, const Silhouette *shape,
                         const Frame *frame) {
    const Mip *mip = held->texture->levels;
    float aspect = (float)mip->width / (float)mip->height;
    bool overlay = is_overlay(held, shape, aspect);
    Place place = weapon->place == PLACE_BY_SHAPE ? place_by_shape(shape, overlay) : weapon->place;
    float width = weapon->scale * width_of(place, overlay, aspect, frame);
    // Two arms that leave by the two sides need the screen's whole width.
    if (overlay && shape->left_cut > CUT && shape->right_cut > CUT)
        width = weapon->scale * ((float)frame->width + 2 * HELD_SWAY * held_unit(frame));
    float height = float_min(width / aspect, weapon->scale * (float)frame->height);
    // Its lowest texels stand on the bottom edge.
    float top = (float)frame->height - height * (place == PLACE_BUILT_IN ? 1 : shape->box.bottom);
    return (Placement){left_of(place, shape, width, frame), width, {top, height}};
}

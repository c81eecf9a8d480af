#include "hud/viewmodel.h"

#include "game/weapons.h"
#include "hud/held_placement.h"
#include "hud/shake.h"

typedef struct {
    const Material *material;
    int frame;
} Shown;

// Which of `count` frames of a shot shows, or -1 when it is over. They play at their own rate, or as much
// faster as leaves a moment's rest before the next shot.
static int firing_frame(const Player *player, int count, float fps) {
    float length = float_min(TICKS_A_SECOND / fps, (float)player->reload_length / (float)(count + 1));
    int frame = player->reload > 0 ? (int)((float)(player->reload_length - player->reload) / length) : count;
    return frame < count ? frame : -1;
}

// Frames that are no shot loop: at their full rate in a run, and at half of it in a stand.
static int looping_frame(const Material *held, const World *world, const View *view) {
    return material_frame(held, (view_seconds(view, world) + world_viewer(world)->walked / PLAYER_SPEED) / 2);
}

static Shown shown_now(const Material materials[WEAPON_PICTURES], const World *world, const View *view) {
    const Player *player = world_viewer(world);
    const Material *held = &materials[WEAPON_HELD], *fire = &materials[WEAPON_FIRE];
    if (!weapon_fires(weapon_in_hand(world, player))) return (Shown){held, looping_frame(held, world, view)};
    if (!fire->texture) return (Shown){held, 1 + firing_frame(player, held->texture->frames - 1, held->fps)};
    int frame = firing_frame(player, fire->texture->frames, fire->fps);
    return frame < 0 ? (Shown){held, looping_frame(held, world, view)} : (Shown){fire, frame};
}

// Another picture of the same weapon has texels of the same size, and the same bottom middle.
static Placement align(Placement placement, const Material *held, const Material *other) {
    const Mip *from = held->texture->levels, *to = other->texture->levels;
    float scale = other->source_height / held->source_height, height = placement.extent.height * scale;
    float width =
        placement.width * scale * (float)(to->width * from->height) / (float)(to->height * from->width);
    return (Placement){placement.left + (placement.width - width) / 2,
                       width,
                       {placement.extent.top + placement.extent.height - height, height}};
}

// In units of `held_unit`; it never lifts off the bottom edge.
static Vec2 sway(const World *world, const View *view, float bob, float raised) {
    const Player *player = world_viewer(world);
    Vec2 shift = {0, 0.02f + (1 - raised) * (1 - raised)};
    if (view->calm) return shift;
    float walked =
        player->walked - (1 - view->blend) * vec_length(vec_sub(player->position, player->previous_position));
    float swing = sinf(walked * 2.4f) * bob;
    float kick = player->reload > 0 ? (float)player->reload / (float)player->reload_length : 0;
    float recoil = float_mix(0.035f, 0.16f, shake_weight(weapon_in_hand(world, player))) * kick * kick;
    return vec_add(shift, (Vec2){HELD_SWAY * swing, 0.04f * swing * swing + recoil});
}

// It stays readable in the darkest room and in its own flash.
static Shade shade_in_hand(const Light *light, Vec2 position) {
    Shade shade = light_on_sprite(light, position, 0);
    Pixels gain = pixels_max(pixels_splat(shade.gain), pixels_splat(RGBA(76, 72, 72, 0)));
    shade.gain = ~pixels_max(~gain, ~pixels_splat(RGBA(150, 146, 140, 0)))[0];
    return shade;
}

void viewmodel_draw(const Renderer *renderer, const World *world, const View *view, float bob, float raised,
                    Frame *frame) {
    const Player *player = world_viewer(world);
    const RenderMap *render_map = renderer->render_map;
    const Material *materials = render_map->weapons[player->weapon], *held = &materials[WEAPON_HELD];
    if (!held->texture) return;
    Shown shown = shown_now(materials, world, view);
    Placement placement =
        held_placement(weapon_in_hand(world, player), held, &render_map->held_shapes[player->weapon], frame);
    if (shown.material != held) placement = align(placement, held, shown.material);
    Vec2 shift = vec_scale(sway(world, view, bob, raised), held_unit(frame));
    placement.left += shift.x;
    placement.extent.top += shift.y;

    DrawContext *context = renderer->context;
    Billboard billboard = billboard_new(shown.material->texture, shown.frame, placement,
                                        shade_in_hand(&context->light, view->camera.position), frame);
    billboard_draw(&billboard, &context->sprite_column, frame);
}

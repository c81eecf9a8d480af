#include "hud/viewmodel.h"

enum { FIRING_FRAME_TICKS = 5 };

// The first frame is at rest, and the others play once as the weapon fires.
static int firing_frame(const Player *player, int frames) {
    int frame = 1 + (player->reload_length - player->reload) / FIRING_FRAME_TICKS;
    return player->reload > 0 && frame < frames ? frame : 0;
}

void viewmodel_draw(const Renderer *renderer, const World *world, const View *view, float bob, float raised,
                    Frame *frame) {
    const Player *player = &world->player;
    const Texture *texture = renderer->render_map->weapons[player->weapon][WEAPON_HELD].texture;
    if (!texture) return;
    float height = float_min((float)frame->height * 0.56f, (float)frame->width * 0.62f);
    float width = height * (float)texture->levels[0].width / (float)texture->levels[0].height;
    // In heights of the picture; it never lifts off the bottom edge.
    Vec2 shift = {0, 0.02f + (1 - raised) * (1 - raised)};
    if (!view->calm) {
        float walked = player->walked -
                       (1 - view->blend) * vec_length(vec_sub(player->position, player->previous_position));
        float swing = sinf(walked * 2.4f) * bob;
        float kick = player->reload > 0 ? (float)player->reload / (float)player->reload_length : 0;
        shift = vec_add(shift, (Vec2){0.06f * swing, 0.04f * swing * swing + 0.05f * kick * kick});
    }
    float left = float_min((float)frame->width / 2 - 0.12f * width, (float)frame->width - width);
    Placement placement = {
        left + shift.x * height, width, {(float)frame->height - (1 - shift.y) * height, height}};

    DrawContext *context = renderer->context;
    Shade shade = light_on_sprite(&context->light, view->camera.position, 0);
    // It stays readable in the darkest room and in its own flash.
    Pixels gain = pixels_max(pixels_splat(shade.gain), pixels_splat(RGBA(76, 72, 72, 0)));
    shade.gain = ~pixels_max(~gain, ~pixels_splat(RGBA(150, 146, 140, 0)))[0];
    Billboard billboard =
        billboard_new(texture, firing_frame(player, texture->frames), placement, shade, frame);
    for (int x = billboard.left; x < billboard.right; x++)
        billboard_draw_column(&billboard, &context->sprite_column, frame, x);
}

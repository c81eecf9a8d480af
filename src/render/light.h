// How a point of the world is lit in this frame: the lightmap, the player's own light, and fog.
#pragma once

#include "game/world.h"
#include "render/lightmap.h"
#include "render/renderer.h"
#include "render/texture.h"

typedef struct {
    const Lightmap *lightmap;
    Color player_light; // the gain that the player's lantern or muzzle flash adds close by
    Color fog;
    float fog_density;
    bool shades; // false when every texel shows as it is
} Light;

// The part of lighting that depends on distance alone.
typedef struct {
    Color player_light, haze;
    int fog_factor; // in 256ths
} DepthCue;

// A texel is multiplied by `gain`, then `haze` is added.
typedef struct {
    Color gain, haze;
} Shade;

#define SHADE_NONE ((Shade){GAIN_NEUTRAL, 0})

// Also puts this frame's moving lamps into the lightmap.
Light light_for_frame(Lightmap *lightmap, const World *world, const View *view);

ALWAYS_INLINE DepthCue light_depth_cue(const Light *light, float distance) {
    float depth = distance * light->fog_density;
    // Close to exp(-depth squared), for a division.
    float fog_factor = 1 / (1 + depth * depth * (1 + depth * depth * 0.6f));
    int share = (int)(256 * fog_factor), player_light = (int)(256 / (1 + 0.22f * distance * distance));
    return (DepthCue){color_mix(0, light->player_light, player_light), color_mix(light->fog, 0, share),
                      share};
}

ALWAYS_INLINE Shade light_at(const Light *light, Vec2 position, DepthCue cue) {
    Color gain =
        pixels_add(pixels_splat(lightmap_gain(light->lightmap, position)), pixels_splat(cue.player_light))[0];
    return (Shade){color_mix(0, gain, cue.fog_factor), cue.haze};
}

// A wall is lit from just in front of it. Those that face east or west are a little darker, so that corners
// show.
ALWAYS_INLINE Shade light_on_wall(const Light *light, Vec2 eye, Vec2 ray, Axis facing, float distance) {
    if (!light->shades) return SHADE_NONE;
    Vec2 hit = vec_add(eye, vec_scale(ray, distance));
    const float gap = 0.14f;
    DepthCue cue = light_depth_cue(light, distance);
    if (facing == AXIS_Y)
        hit.y -= copysignf(gap, ray.y);
    else
        hit.x -= copysignf(gap, ray.x);
    if (facing == AXIS_X && light->lightmap->gains) cue.fog_factor = cue.fog_factor * 7 / 8;
    return light_at(light, hit, cue);
}

ALWAYS_INLINE Shade light_on_plane(const Light *light, Vec2 position, DepthCue cue, bool is_floor) {
    Shade shade = light_at(light, position, cue);
    if (is_floor && color_alpha(shade.gain)) shade.gain = color_mix(shade.gain, 0, color_alpha(shade.gain));
    return shade;
}

ALWAYS_INLINE Shade light_on_sprite(const Light *light, Vec2 position, float distance) {
    return light->shades ? light_at(light, position, light_depth_cue(light, distance)) : SHADE_NONE;
}

ALWAYS_INLINE Pixels shade_texels(Pixels texels, Pixels gain, Pixels haze) {
    return pixels_add(pixels_gain(texels, pixels_max(gain, pixels_alpha(texels))), haze);
}

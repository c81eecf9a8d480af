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
    Color indoors, outdoors; // the ambient gains
    bool shades;             // false when every texel shows as it is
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

// These two serve a float or a vector of them. The first is close to exp(-depth squared), for a division.
#define FOG_FACTOR(depth) (1 / (1 + (depth) * (depth) * (1 + (depth) * (depth)*0.6f)))
#define PLAYER_LIGHT_SHARE(distance) (1 / (1 + 0.22f * (distance) * (distance)))

ALWAYS_INLINE DepthCue light_depth_cue(const Light *light, float distance) {
    float depth = distance * light->fog_density;
    int share = (int)(256 * FOG_FACTOR(depth)), player_light = (int)(256 * PLAYER_LIGHT_SHARE(distance));
    return (DepthCue){color_mix(0, light->player_light, player_light), color_mix(light->fog, 0, share),
                      share};
}

ALWAYS_INLINE Shade light_with_cue(Color gain, DepthCue cue) {
    gain = pixels_add(pixels_splat(gain), pixels_splat(cue.player_light))[0];
    return (Shade){color_mix(0, gain, cue.fog_factor), cue.haze};
}

// The lightmap is the light near the floor. This far above, so many 256ths of it have given way to the
// ambient.
ALWAYS_INLINE int light_ambient_share(float rise) {
    return rise <= 1 ? 0 : (int)(256.5f - 256 / (1 + 0.35f * (rise - 1) * (rise - 1)));
}

// The light at the foot of a wall.
typedef struct {
    Color gain;
    DepthCue cue;
} WallLight;

// A wall is lit from just in front of it. Those that face east or west are a little darker, so that corners
// show.
ALWAYS_INLINE WallLight light_before_wall(const Light *light, Vec2 eye, Vec2 ray, Axis facing,
                                          float distance) {
    if (!light->shades) return (WallLight){0};
    Vec2 hit = vec_add(eye, vec_scale(ray, distance));
    const float gap = 0.14f;
    DepthCue cue = light_depth_cue(light, distance);
    if (facing == AXIS_Y)
        hit.y -= copysignf(gap, ray.y);
    else
        hit.x -= copysignf(gap, ray.x);
    if (facing == AXIS_X && light->lightmap->gains) cue.fog_factor = cue.fog_factor * 7 / 8;
    return (WallLight){lightmap_gain(light->lightmap, hit), cue};
}

// `rise` is the height above the floor before it.
ALWAYS_INLINE Shade light_on_wall(const Light *light, WallLight wall, float rise, bool is_outdoors) {
    if (!light->shades) return SHADE_NONE;
    if (rise > 1)
        wall.gain =
            color_mix(wall.gain, is_outdoors ? light->outdoors : light->indoors, light_ambient_share(rise));
    return light_with_cue(wall.gain, wall.cue);
}

typedef struct {
    Color ambient;
    int ambient_share;
} PlaneLight;

// `height` is above the eye. A high ceiling keeps some of the light of the lamps below it.
ALWAYS_INLINE PlaneLight light_for_plane(const Light *light, float height, bool is_top) {
    if (is_top) return (PlaneLight){light->outdoors, 192};
    return (PlaneLight){light->indoors, light_ambient_share(height + EYE_HEIGHT) * 5 / 8};
}

ALWAYS_INLINE Shade light_on_plane(const Light *light, Vec2 position, DepthCue cue, float height,
                                   bool is_top) {
    PlaneLight kind = light_for_plane(light, height, is_top);
    Color gain = lightmap_gain(light->lightmap, position);
    if (height < 0 && color_alpha(gain)) gain = color_mix(gain, 0, color_alpha(gain));
    return light_with_cue(color_mix(gain, kind.ambient, kind.ambient_share), cue);
}

ALWAYS_INLINE Shade light_on_sprite(const Light *light, Vec2 position, float distance) {
    return light->shades
               ? light_with_cue(lightmap_gain(light->lightmap, position), light_depth_cue(light, distance))
               : SHADE_NONE;
}

ALWAYS_INLINE Pixels shade_texels(Pixels texels, Pixels gain, Pixels haze) {
    return pixels_add(pixels_amplify(texels, gain_of(pixels_max(gain, pixels_alpha(texels)))), haze);
}

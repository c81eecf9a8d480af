#include "render/light.h"

#include "game/enemy_grid.h"
#include "game/props.h"
#include "game/weapons.h"

// Moving lamps fade out toward this distance, so that none is seen to switch on.
#define MOVING_RANGE 14.0f

enum { FLASH_TICKS = 9 };

static const Lamp MISSILE_LAMP = {.color = RGB(255, 140, 50), .radius = 3};
static const Lamp BLAST_LAMP = {.color = RGB(255, 160, 70), .radius = 6};
static const Lamp PUFF_LAMP = {.color = RGB(255, 215, 140), .radius = 2.5f};

typedef struct {
    Vec2 position;
    Lamp lamp;
    float strength, distance;
} MovingLamp;

// The lamps nearest to the eye, nearest first.
typedef struct {
    Vec2 eye;
    MovingLamp lamps[MOVING_LAMP_LIMIT];
    int count;
} NearestLamps;

static void consider_lamp(NearestLamps *nearest, Vec2 position, Lamp lamp, float strength) {
    float distance = vec_length(vec_sub(position, nearest->eye));
    if (distance >= MOVING_RANGE) return;
    int slot = nearest->count;
    for (; slot > 0 && nearest->lamps[slot - 1].distance > distance; slot--)
        if (slot < MOVING_LAMP_LIMIT) nearest->lamps[slot] = nearest->lamps[slot - 1];
    if (slot == MOVING_LAMP_LIMIT) return;
    strength *= smoothstep(MOVING_RANGE, MOVING_RANGE - 4, distance);
    nearest->lamps[slot] = (MovingLamp){position, lamp, strength, distance};
    nearest->count = int_min(nearest->count + 1, MOVING_LAMP_LIMIT);
}

static float flicker(Cell cell, float seconds) {
    float phase = (float)((cell.x * 7 + cell.y * 13) % 31);
    return 0.15f + 0.08f * sinf(seconds * 9 + phase) + 0.06f * sinf(seconds * 15.7f + 2 * phase);
}

static bool lamp_shines(const World *world, const Tile *tile) {
    return !world_hides(world, tile) && (!tile->wiring.switches_lamp || world_is_on(world, tile));
}

static void switch_lamps(Lightmap *lightmap, const World *world) {
    bool shines[MAP_TILE_LIMIT] = {0};
    for (int i = 0; i < world->map->wired_count; i++) {
        const Tile *tile = &world->map->tiles[world->map->wired[i]];
        shines[world->map->wired[i]] = lamp_is_switched(tile) && lamp_shines(world, tile);
    }
    lightmap_switch(lightmap, shines);
}

static void consider_enemy(NearestLamps *nearest, const World *world, const View *view, const Enemy *enemy) {
    Vec2 position = vec_mix(enemy->previous_position, enemy->position, view->blend);
    if (enemy_is_alive(enemy) && enemy->tile->lamp.radius > 0 && lamp_shines(world, enemy->tile))
        consider_lamp(nearest, position, enemy->tile->lamp, 1);
    bool burns =
        !enemy_is_alive(enemy) && enemy->pose_ticks >= FUSE_TICKS && enemy->pose_ticks < enemy->pose_length;
    if (burns && enemy_def(enemy)->blast_damage && !view->calm)
        consider_lamp(nearest, position, BLAST_LAMP,
                      2 - 2 * (float)enemy->pose_ticks / (float)enemy->pose_length);
}

static bool lamp_varies(const Tile *tile) {
    return tile->lamp.radius > 0 && (tile->kind == TILE_ITEM || (tile->lamp.flickers && lamp_is_baked(tile)));
}

static void consider_cell_lamps(NearestLamps *nearest, const World *world, const View *view) {
    const Map *map = world->map;
    bool any = false;
    for (int i = 0; i < map->tile_count; i++) any |= lamp_varies(&map->tiles[i]);
    if (!any) return;
    Cell eye = cell_of(nearest->eye), cell;
    for (cell.y = eye.y - (int)MOVING_RANGE; cell.y <= eye.y + (int)MOVING_RANGE; cell.y++)
        for (cell.x = eye.x - (int)MOVING_RANGE; cell.x <= eye.x + (int)MOVING_RANGE; cell.x++) {
            const Tile *tile = map_tile(map, cell);
            if (!lamp_varies(tile) || !lamp_shines(world, tile)) continue;
            if (tile->kind == TILE_ITEM) {
                if (!world_item_at(world, cell)->taken)
                    consider_lamp(nearest, cell_middle(cell), tile->lamp, 1);
            } else if (!view->calm) {
                Lamp flame = {tile->lamp.color, tile->lamp.radius * 0.7f, true};
                consider_lamp(nearest, cell_middle(cell), flame, flicker(cell, view_seconds(view, world)));
            }
        }
}

static void add_moving_lamps(Lightmap *lightmap, const World *world, const View *view) {
    NearestLamps nearest = {.eye = view->camera.position};
    Vec2 reach = {MOVING_RANGE, MOVING_RANGE};
    EnemyQuery query =
        enemies_in_box(world, cell_of(vec_sub(nearest.eye, reach)), cell_of(vec_add(nearest.eye, reach)));
    for (const Enemy *enemy; (enemy = enemy_query_next(&query));)
        consider_enemy(&nearest, world, view, enemy);
    for (const Missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++)
        consider_lamp(&nearest, vec_mix(missile->previous_position, missile->position, view->blend),
                      MISSILE_LAMP, 0.8f);
    for (const Puff *puff = world->puffs; puff < world->puffs + PUFF_LIMIT; puff++)
        if (puff->left > 0 && !view->calm)
            consider_lamp(&nearest, puff->position, puff->kind == PUFF_BURST ? BLAST_LAMP : PUFF_LAMP,
                          (puff->kind == PUFF_BURST ? 2 : 0.6f) * (float)puff->left / PUFF_TICKS);
    for (int slot = 0; view->figures && !view->calm && slot < PLAYER_LIMIT; slot++)
        if (view->figures[slot].present && view->figures[slot].shot_light > 0)
            consider_lamp(&nearest, figure_position(&view->figures[slot], view), PUFF_LAMP,
                          0.6f * view->figures[slot].shot_light);
    consider_cell_lamps(&nearest, world, view);
    for (const MovingLamp *moving = nearest.lamps; moving < nearest.lamps + nearest.count; moving++)
        lightmap_add_moving(lightmap, moving->position, moving->lamp, moving->strength);
}

static Color player_light(const World *world, const View *view) {
    const Player *player = world_viewer(world);
    const WeaponDef *weapon = weapon_in_hand(world, player);
    Color steady = world->map->lit ? weapon->glow : 0;
    int since_shot = player->reload_length - player->reload;
    if (view->calm || player->reload == 0 || since_shot >= FLASH_TICKS) return steady;
    return color_mix(weapon->flash, steady, 256 * since_shot / FLASH_TICKS);
}

Light light_for_frame(Lightmap *lightmap, const World *world, const View *view) {
    const Map *map = world->map;
    Light light = {.lightmap = lightmap, .indoors = GAIN_NEUTRAL, .outdoors = GAIN_NEUTRAL};
    lightmap_clear_moving(lightmap);
    if (view->classic) return light;
    light.player_light = player_light(world, view);
    light.shades = map->lit || light.player_light;
    if (!map->lit) return light;
    if (lightmap->unswitched) switch_lamps(lightmap, world);
    add_moving_lamps(lightmap, world, view);
    light.indoors = color_mix(0, map->ambient, GAIN_ONE + 1) & 0xffffff;
    light.outdoors = color_mix(0, map->skylight, GAIN_ONE + 1) & 0xffffff;
    light.fog = map->fog & 0xffffff;
    light.fog_density = map->fog_distance > 0 ? 1.8f / map->fog_distance : 0;
    return light;
}

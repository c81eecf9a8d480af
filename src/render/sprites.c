#include "render/sprites.h"

#include "game/enemies.h"
#include "game/enemy_grid.h"
#include "game/props.h"

#define NEAREST_DEPTH 0.12f
#define STRIDE 0.32f // cells walked for each frame of a walk
#define MISSILE_SIZE 0.4f
#define PUFF_SIZE 0.36f
#define SPARKS_SIZE 0.5f
#define YOUNG_SCALE 0.55f
#define AIM_DOT_SPACING 0.25f
#define POSE_SCALE_LIMIT 2.0f

#define NEAREST_FIGURE 0.45f

enum { DEPTH_GROUP = 32, HIT_FLASH_TICKS = 4, PICKUP_GROWTH_TICKS = 20 };

typedef struct {
    SpriteList *list;
    const RenderMap *render_map;
    const World *world;
    const View *view;
    const Projection *projection;
    float seconds, range;
    float feet; // of the camera
    float deepest[FRAME_SIDE_LIMIT / DEPTH_GROUP];
    Vec2 low, high;             // the corners of a box round all that is in view
    Cell first_cell, last_cell; // the same with a margin, on the grid
    bool overflowed;
} Collector;

static void measure_view(Collector *collector, const float *depths) {
    const Projection *projection = collector->projection;
    collector->low = collector->high = projection->eye;
    for (int left = 0; left < projection->width; left += DEPTH_GROUP) {
        int last = int_min(left + DEPTH_GROUP, projection->width) - 1;
        float deepest = 0;
        for (int x = left; x <= last; x++) deepest = float_max(deepest, depths[x]);
        collector->deepest[left / DEPTH_GROUP] = deepest;
        for (int edge = 0; edge < 2; edge++) {
            Vec2 end = vec_add(projection->eye, vec_scale(projection_ray(projection, edge ? last : left),
                                                          float_min(deepest, SPRITE_RANGE)));
            collector->low = (Vec2){float_min(collector->low.x, end.x), float_min(collector->low.y, end.y)};
            collector->high =
                (Vec2){float_max(collector->high.x, end.x), float_max(collector->high.y, end.y)};
        }
    }
}

// A wide sprite reaches into the view from a cell outside it.
static void find_cells(Collector *collector) {
    const int margin = 2;
    const Map *map = collector->render_map->map;
    Cell low = cell_of(collector->low), high = cell_of(collector->high);
    collector->first_cell = (Cell){int_max(low.x - margin, 0), int_max(low.y - margin, 0)};
    collector->last_cell =
        (Cell){int_min(high.x + margin, map->width - 1), int_min(high.y + margin, map->height - 1)};
}

static bool behind_walls(const Collector *collector, Placement placement, float depth) {
    int left = pixel_at(placement.left, collector->projection->width),
        right = pixel_at(placement.left + placement.width, collector->projection->width);
    for (int group = left / DEPTH_GROUP; left < right && group * DEPTH_GROUP < right; group++)
        if (collector->deepest[group] > depth) return false;
    return true;
}

// `lift` is the height of its lower edge. Returns NULL for one that cannot be seen.
static Sprite *add(Collector *collector, const Material *material, Vec2 position, float lift, float size) {
    const Projection *projection = collector->projection;
    Vec2 offset = vec_sub(position, projection->eye);
    float depth = vec_dot(offset, projection->forward);
    if (depth < NEAREST_DEPTH || depth > collector->range || !material->texture) return NULL;
    const Mip *mip = material->texture->levels;
    float scale = projection->focal / depth, height = size * scale,
          width = height * (float)mip->width / (float)mip->height;
    Placement placement = {
        projection_column(projection, offset, depth) - width / 2,
        width,
        {projection->horizon + (EYE_HEIGHT + collector->feet - lift) * scale - height, height}};
    if (behind_walls(collector, placement, depth)) return NULL;
    collector->overflowed |= collector->list->count == SPRITE_LIMIT;
    if (collector->overflowed) return NULL;
    Sprite *sprite = &collector->list->sprites[collector->list->count++];
    *sprite =
        (Sprite){material->texture, material_frame(material, collector->seconds), position, depth, placement,
                 .flashes = false};
    return sprite;
}

// An item floats, each out of step with its neighbours.
static float item_lift(const Collector *collector, Cell cell) {
    return 0.12f +
           (collector->view->calm ? 0 : 0.03f * sinf(collector->seconds * 2.5f + (float)(cell.x + cell.y)));
}

static void add_cell(Collector *collector, Cell cell) {
    const Map *map = collector->render_map->map;
    const Tile *tile = map_tile(map, cell);
    if (!tile_is_sprite(tile) || world_hides(collector->world, tile)) return;
    CellHeights heights =
        world_moved_heights(collector->world, tile, map_heights(map, cell), collector->view->blend);
    float lift = tile->hanging ? height_in_cells(heights.roof) - tile->size : height_in_cells(heights.floor);
    if (tile->kind == TILE_ITEM) {
        if (world_item_at(collector->world, cell)->taken) return;
        lift = height_in_cells(heights.floor) + item_lift(collector, cell);
    }
    Sprite *sprite =
        add(collector, &collector->render_map->tiles[tile - map->tiles], cell_middle(cell), lift, tile->size);
    if (sprite) sprite->tile = tile;
}

static void add_cells(Collector *collector) {
    const RenderMap *render_map = collector->render_map;
    if (!render_map->chunk_has_sprites) return;
    Cell low = collector->first_cell, high = collector->last_cell;
    for (int y = low.y; y <= high.y && !collector->overflowed; y++)
        for (int x = low.x; x <= high.x; x++) {
            if (render_map
                    ->chunk_has_sprites[(y >> CHUNK_SHIFT) * render_map->chunks_across + (x >> CHUNK_SHIFT)])
                add_cell(collector, (Cell){x, y});
            else
                x |= CHUNK_SIDE - 1;
        }
}

// One of `count` frames, played once through the enemy's pose.
static int pose_frame(const Enemy *enemy, int count) {
    return int_min(enemy->pose_ticks * count / int_max(enemy->pose_length, 1), count - 1);
}

// `turn` is how far it faces away from the eye.
static int frame_in_row(int row, Angle turn) {
    const int eighth = ANGLE_TURN / SHEET_COLUMNS;
    return row * SHEET_COLUMNS + (Angle)(turn + eighth / 2) / eighth;
}

static int sheet_frame(const Enemy *enemy, Angle turn) {
    int row = SHEET_HURT;
    if (enemy->pose == POSE_WALK)
        row = SHEET_WALK + (int)(enemy->walked / STRIDE) % (SHEET_ATTACK - SHEET_WALK);
    if (enemy->pose == POSE_ATTACK) row = SHEET_ATTACK + (enemy->pose_ticks >= enemy_windup(enemy));
    if (enemy->pose == POSE_DEFEAT) row = SHEET_DEFEAT + pose_frame(enemy, SHEET_ROWS - SHEET_DEFEAT);
    return frame_in_row(row, turn);
}

// The picture that the enemy has for its pose alone, or NULL.
static const Material *pose_material(const Material materials[ENEMY_PICTURES], Pose pose) {
    static const int PICTURES[] = {
        [POSE_ATTACK] = ENEMY_ATTACK, [POSE_HURT] = ENEMY_HURT, [POSE_DEFEAT] = ENEMY_DEFEAT};
    return pose != POSE_WALK && materials[PICTURES[pose]].texture ? &materials[PICTURES[pose]] : NULL;
}

// Beside pictures of other poses, frames are a walk, and stop when it does. Alone they may be a flame, which
// does not.
static bool is_standing(const Material materials[ENEMY_PICTURES], const Enemy *enemy) {
    bool walks =
        materials[ENEMY_ATTACK].texture || materials[ENEMY_HURT].texture || materials[ENEMY_DEFEAT].texture;
    return walks &&
           (enemy->pose != POSE_WALK || vec_length(vec_sub(enemy->position, enemy->previous_position)) == 0);
}

static void add_enemy(Collector *collector, const Enemy *enemy, Vec2 position, float level) {
    const RenderMap *render_map = collector->render_map;
    const Tile *tile = enemy->tile;
    const Material *walk = &render_map->tiles[tile - render_map->map->tiles],
                   *others = render_map->enemies[tile - render_map->map->tiles],
                   *posed = pose_material(others, enemy->pose);
    if (!walk->texture) return;
    bool sheet = tile->picture.sheet && walk->texture->frames == SHEET_COLUMNS * SHEET_ROWS;
    float size = tile->size * (enemy->is_young ? YOUNG_SCALE : 1);
    // Every picture of one enemy has texels of one size, so a corpse is as low as its picture.
    if (posed && tile->has_own_picture)
        size *= float_min(posed->source_height / walk->source_height, POSE_SCALE_LIMIT);
    // With no picture to fall in, it shrinks away.
    if (!posed && enemy_def(enemy)->blast_damage && !enemy_is_alive(enemy) && enemy->pose_ticks >= FUSE_TICKS)
        return;
    if (!posed && !sheet && enemy->pose == POSE_DEFEAT) size *= (float)(15 - pose_frame(enemy, 16)) / 16;
    Sprite *sprite = add(collector, posed ? posed : walk, position, level, size);
    if (!sprite) return;
    sprite->tile = tile;
    sprite->enemy = enemy;
    if (posed) {
        sprite->frame = pose_frame(enemy, posed->texture->frames);
    } else if (sheet) {
        Angle toward_eye = angle_of(vec_sub(collector->projection->eye, position));
        sprite->frame =
            sheet_frame(enemy, enemy == collector->view->killer ? 0 : (Angle)(enemy->angle - toward_eye));
    } else if (is_standing(others, enemy)) {
        sprite->frame = 0;
    }
    bool was_hit = (enemy->pose >= POSE_HURT && enemy->pose_ticks < HIT_FLASH_TICKS) ||
                   (enemy->hit_at && collector->world->tick - enemy->hit_at < HIT_FLASH_TICKS - 1);
    sprite->flashes = was_hit && !collector->view->calm;
}

// A line of dots in the picture of its missile. They grow once the aim is fixed, and again as it shoots.
static void add_aim(Collector *collector, const Enemy *enemy) {
    const RenderMap *render_map = collector->render_map;
    const Material *dot = &render_map->enemies[enemy->tile - render_map->map->tiles][ENEMY_MISSILE];
    Ticks left = SNIPE_WINDUP - enemy->pose_ticks;
    if (left < -2 * HIT_FLASH_TICKS) return;
    float size = left > SNIPE_LOCK ? 0.05f : left > 0 ? 0.1f : 0.22f;
    float length = vec_length(vec_sub(enemy->aim, enemy->position));
    for (int i = 2; (float)i * AIM_DOT_SPACING < length - PLAYER_RADIUS; i++) {
        float along = (float)i * AIM_DOT_SPACING / length;
        float level = float_mix(enemy->level + 0.7f * enemy->tile->size, enemy->aim_level, along);
        add(collector, dot, vec_mix(enemy->position, enemy->aim, along), level - size / 2, size);
    }
}

static float blast_size(float range) {
    return 0.6f + 0.3f * range;
}

static void add_blast(Collector *collector, const Enemy *prop, Vec2 position, float level) {
    Ticks length = prop->pose_length - FUSE_TICKS, age = prop->pose_ticks - FUSE_TICKS;
    if (enemy_is_alive(prop) || age < 0 || age >= length) return;
    float size = blast_size(enemy_def(prop)->blast_range);
    Sprite *sprite = add(collector, &collector->render_map->blast,
                         vec_sub(position, vec_scale(collector->projection->forward, 0.1f)),
                         level + 0.45f - size / 2, size);
    if (sprite) sprite->frame = age * sprite->texture->frames / length;
}

// It lies a little nearer than the body, so that it is drawn over it.
static void add_drop(Collector *collector, const Tile *drop, Vec2 body, float level) {
    const RenderMap *render_map = collector->render_map;
    add(collector, &render_map->tiles[drop - render_map->map->tiles],
        vec_sub(body, vec_scale(collector->projection->forward, 0.05f)),
        level + item_lift(collector, cell_of(body)), drop->size);
}

static void add_missile(Collector *collector, const Missile *missile) {
    const RenderMap *render_map = collector->render_map;
    Vec2 position = vec_mix(missile->previous_position, missile->position, collector->view->blend);
    float level = float_mix(missile->previous_level, missile->level, collector->view->blend);
    if (missile->weapon) {
        // It grows as it leaves the hand, or it would fill the view.
        float size =
            MISSILE_SIZE * float_min(vec_length(vec_sub(position, collector->projection->eye)) / 2.5f, 1);
        add(collector, &render_map->weapons[missile->weapon][WEAPON_MISSILE], position, level - size / 2,
            size);
    } else {
        const Tile *thrower = collector->world->enemies[missile->thrower].tile;
        add(collector, &render_map->enemies[thrower - render_map->map->tiles][ENEMY_MISSILE], position,
            level - MISSILE_SIZE / 2, MISSILE_SIZE);
    }
}

static void add_shots(Collector *collector) {
    const World *world = collector->world;
    const RenderMap *render_map = collector->render_map;
    for (int i = 0; i < world->missile_count; i++) add_missile(collector, &world->missiles[i]);
    for (const Puff *puff = world->puffs; puff < world->puffs + PUFF_LIMIT; puff++) {
        if (puff->left == 0) continue;
        const Material *materials[] = {&render_map->puff, &render_map->sparks, &render_map->blast};
        const float sizes[] = {PUFF_SIZE, SPARKS_SIZE, blast_size(puff->radius)};
        float size = sizes[puff->kind],
              distance = vec_length(vec_sub(puff->position, collector->projection->eye));
        // At arm's length, rapid fire would blind.
        if (puff->kind != PUFF_BURST) size = float_min(size, 0.25f * distance);
        Sprite *sprite = add(collector, materials[puff->kind], puff->position, puff->level - size / 2, size);
        if (sprite) sprite->frame = (PUFF_TICKS - puff->left) * sprite->texture->frames / PUFF_TICKS;
    }
}

static void add_figure(Collector *collector, const Figure *figure) {
    Vec2 position = figure_position(figure, collector->view),
         toward_eye = vec_sub(collector->projection->eye, position);
    // Players walk through one another, and one so near would fill the view.
    if (vec_length(toward_eye) < NEAREST_FIGURE) return;
    Sprite *sprite = add(collector, &collector->render_map->figure, position,
                         figure_level(figure, collector->view), FIGURE_SIZE);
    if (!sprite) return;
    sprite->figure = figure;
    sprite->flashes = figure->flashes && !collector->view->calm;
    // A stand-in for a missing sheet has one frame.
    sprite->frame =
        frame_in_row(figure->row, (Angle)(figure->angle - angle_of(toward_eye))) % sprite->texture->frames;
}

// It grows from nothing as it comes back.
static void add_pickup(Collector *collector, const Pickup *pickup) {
    if (pickup->return_in >= PICKUP_GROWTH_TICKS) return;
    const Map *map = collector->render_map->map;
    CellHeights heights = world_moved_heights(collector->world, map_tile(map, pickup->cell),
                                              map_heights(map, pickup->cell), collector->view->blend);
    float size = map->tiles[pickup->tile].size,
          missing = size * (float)pickup->return_in / PICKUP_GROWTH_TICKS;
    add(collector, &collector->render_map->tiles[pickup->tile], cell_middle(pickup->cell),
        height_in_cells(heights.floor) + item_lift(collector, pickup->cell) + missing / 2, size - missing);
}

static void add_movers(Collector *collector) {
    const World *world = collector->world;
    EnemyQuery query = enemies_in_box(world, collector->first_cell, collector->last_cell);
    for (const Enemy *enemy; (enemy = enemy_query_next(&query));) {
        Vec2 position = vec_mix(enemy->previous_position, enemy->position, collector->view->blend);
        float level = float_mix(enemy->previous_level, enemy->level, collector->view->blend);
        add_enemy(collector, enemy, position, level);
        if (enemy_is_sniping(enemy) && !collector->view->killer) add_aim(collector, enemy);
        if (enemy_def(enemy)->blast_damage) add_blast(collector, enemy, position, level);
        const Tile *drop = enemy_drop(world, enemy);
        if (drop) add_drop(collector, drop, position, level);
    }
    if (!collector->view->killer) add_shots(collector);
    for (int i = 0; i < world->pickup_count; i++) add_pickup(collector, &world->pickups[i]);
    for (int slot = 0; collector->view->figures && slot < PLAYER_LIMIT; slot++)
        if (collector->view->figures[slot].present) add_figure(collector, &collector->view->figures[slot]);
    const Ghost *ghost = &collector->view->ghost;
    // Running level with the player, it would fill the view.
    if (ghost->present && vec_length(vec_sub(ghost->position, collector->projection->eye)) > 0.6f)
        add(collector, &collector->render_map->ghost, ghost->position, ghost->level + 0.04f, 0.66f);
}

static bool is_farther(const Sprite *a, const Sprite *b) {
    return a->depth > b->depth;
}

// Shell's sort, since qsort may allocate.
static void sort(SpriteList *list) {
    static const int GAPS[] = {701, 301, 132, 57, 23, 10, 4, 1};
    for (const int *gap = GAPS; gap < GAPS + COUNT_OF(GAPS); gap++)
        for (int i = *gap; i < list->count; i++) {
            Sprite sprite = list->sprites[i];
            int slot = i;
            for (; slot >= *gap && is_farther(&sprite, &list->sprites[slot - *gap]); slot -= *gap)
                list->sprites[slot] = list->sprites[slot - *gap];
            list->sprites[slot] = sprite;
        }
}

void sprites_find(SpriteList *list, const RenderMap *render_map, const World *world, const View *view,
                  const Projection *projection, const float *depths) {
    Collector collector = {
        list, render_map, world, view, projection, view_seconds(view, world), .range = MAP_SIDE_LIMIT * 2};
    collector.feet = world->map->heights ? view->camera.level : 0;
    list->count = 0;
    if (render_map->chunk_has_sprites || world->enemy_count || render_map->puff.texture ||
        view->ghost.present || view->figures) {
        measure_view(&collector, depths);
        find_cells(&collector);
        for (float next_range = SPRITE_RANGE / 2.0f;; next_range *= 0.7f) {
            add_cells(&collector);
            add_movers(&collector);
            if (!collector.overflowed) break;
            collector.range = next_range;
            collector.overflowed = false;
            list->count = 0;
        }
        sort(list);
    }
}

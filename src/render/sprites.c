#include "render/sprites.h"

#define NEAREST_DEPTH 0.12f
#define STRIDE 0.32f // cells walked for each frame of a walk

enum { DEPTH_GROUP = 32, HIT_FLASH_TICKS = 4 };

typedef struct {
    SpriteList *list;
    const Scenery *scenery;
    const World *world;
    const View *view;
    const Projection *projection;
    float seconds, range;
    float deepest[FRAME_SIDE_LIMIT / DEPTH_GROUP];
    Vec2 low, high; // the corners of a box round all that is in view
    bool overflowed;
} Finder;

static void measure_view(Finder *finder, const float *depths) {
    const Projection *projection = finder->projection;
    finder->low = finder->high = projection->eye;
    for (int left = 0; left < projection->width; left += DEPTH_GROUP) {
        int last = int_min(left + DEPTH_GROUP, projection->width) - 1;
        float deepest = 0;
        for (int x = left; x <= last; x++) deepest = float_max(deepest, depths[x]);
        finder->deepest[left / DEPTH_GROUP] = deepest;
        for (int edge = 0; edge < 2; edge++) {
            Vec2 end = vec_add(projection->eye, vec_scale(projection_ray(projection, edge ? last : left),
                                                          float_min(deepest, SPRITE_RANGE)));
            finder->low = (Vec2){float_min(finder->low.x, end.x), float_min(finder->low.y, end.y)};
            finder->high = (Vec2){float_max(finder->high.x, end.x), float_max(finder->high.y, end.y)};
        }
    }
}

static bool behind_walls(const Finder *finder, Placement placement, float depth) {
    int left = pixel_at(placement.left, finder->projection->width),
        right = pixel_at(placement.left + placement.width, finder->projection->width);
    for (int group = left / DEPTH_GROUP; left < right && group * DEPTH_GROUP < right; group++)
        if (finder->deepest[group] > depth) return false;
    return true;
}

// `lift` is the height of its lower edge. Returns NULL for one that cannot be seen.
static Sprite *add(Finder *finder, const Skin *skin, Vec2 position, float lift, float size) {
    const Projection *projection = finder->projection;
    Vec2 offset = vec_sub(position, projection->eye);
    float depth = vec_dot(offset, projection->gaze);
    if (depth < NEAREST_DEPTH || depth > finder->range || !skin->texture) return NULL;
    const Mip *mip = skin->texture->levels;
    float scale = projection->focal / depth, height = size * scale,
          width = height * (float)mip->width / (float)mip->height;
    Placement placement = {projection_column(projection, offset, depth) - width / 2,
                           width,
                           {projection->horizon + (0.5f - lift) * scale - height, height}};
    if (behind_walls(finder, placement, depth)) return NULL;
    finder->overflowed |= finder->list->count == SPRITE_LIMIT;
    if (finder->overflowed) return NULL;
    Sprite *sprite = &finder->list->sprites[finder->list->count++];
    *sprite = (Sprite){skin->texture,   skin_frame(skin, finder->seconds), position, depth, placement,
                       .flashes = false};
    return sprite;
}

static void add_cell(Finder *finder, Cell cell) {
    const Map *map = finder->scenery->map;
    const Tile *tile = map_tile(map, cell);
    if (!tile_is_sprite(tile)) return;
    float lift = tile->hanging ? 1 - tile->size : 0;
    if (tile->kind == TILE_ITEM) {
        if (world_item_at(finder->world, cell)->taken) return;
        lift = 0.12f +
               (finder->view->calm ? 0 : 0.03f * sinf(finder->seconds * 2.5f + (float)(cell.x + cell.y)));
    }
    Sprite *sprite =
        add(finder, &finder->scenery->tiles[tile - map->tiles], cell_middle(cell), lift, tile->size);
    if (sprite) sprite->tile = tile;
}

static void add_cells(Finder *finder) {
    const Scenery *scenery = finder->scenery;
    if (!scenery->chunk_has_sprites) return;
    // A wide sprite reaches into the view from a cell outside it.
    const int margin = 2;
    Cell low = cell_of(finder->low), high = cell_of(finder->high);
    low = (Cell){int_max(low.x - margin, 0), int_max(low.y - margin, 0)};
    high = (Cell){int_min(high.x + margin, scenery->map->width - 1),
                  int_min(high.y + margin, scenery->map->height - 1)};
    for (int y = low.y; y <= high.y && !finder->overflowed; y++)
        for (int x = low.x; x <= high.x; x++) {
            if (scenery->chunk_has_sprites[(y >> CHUNK_SHIFT) * scenery->chunks_across + (x >> CHUNK_SHIFT)])
                add_cell(finder, (Cell){x, y});
            else
                x |= CHUNK_SIDE - 1;
        }
}

// One of `count` frames, played once through the enemy's pose.
static int pose_frame(const Enemy *enemy, int count) {
    return int_min(enemy->pose_ticks * count / int_max(enemy->pose_length, 1), count - 1);
}

static int sheet_frame(const Enemy *enemy, Vec2 toward_eye) {
    int row = SHEET_HURT;
    if (enemy->pose == POSE_WALK)
        row = SHEET_WALK + (int)(enemy->walked / STRIDE) % (SHEET_ATTACK - SHEET_WALK);
    if (enemy->pose == POSE_ATTACK) row = SHEET_ATTACK + pose_frame(enemy, SHEET_HURT - SHEET_ATTACK);
    if (enemy->pose == POSE_DEFEAT) row = SHEET_DEFEAT + pose_frame(enemy, SHEET_ROWS - SHEET_DEFEAT);
    const int eighth = ANGLE_TURN / SHEET_COLUMNS;
    return row * SHEET_COLUMNS + (Angle)(enemy->angle - angle_of(toward_eye) + eighth / 2) / eighth;
}

static void add_enemy(Finder *finder, const Enemy *enemy) {
    const Tile *tile = enemy->tile;
    const Skin *skin = &finder->scenery->tiles[tile - finder->scenery->map->tiles];
    bool sheet = tile->picture.sheet && skin->texture && skin->texture->frames == SHEET_COLUMNS * SHEET_ROWS;
    // A single picture has no way to fall, so it shrinks away.
    float size = !sheet && enemy->pose == POSE_DEFEAT ? tile->size * (float)(15 - pose_frame(enemy, 16)) / 16
                                                      : tile->size;
    Sprite *sprite =
        add(finder, skin, vec_mix(enemy->previous_position, enemy->position, finder->view->blend), 0, size);
    if (!sprite) return;
    sprite->tile = tile;
    sprite->enemy = enemy;
    if (sheet) sprite->frame = sheet_frame(enemy, vec_sub(finder->projection->eye, sprite->position));
    sprite->flashes = enemy->pose >= POSE_HURT && enemy->pose_ticks < HIT_FLASH_TICKS && !finder->view->calm;
}

static void add_movers(Finder *finder) {
    const World *world = finder->world;
    const Scenery *scenery = finder->scenery;
    for (int i = 0; i < world->enemy_count; i++) add_enemy(finder, &world->enemies[i]);
    for (const Missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++)
        add(finder, &scenery->missile,
            vec_mix(missile->previous_position, missile->position, finder->view->blend), 0.25f, 0.4f);
    for (const Puff *puff = world->puffs; puff < world->puffs + PUFF_LIMIT; puff++) {
        Sprite *sprite = puff->left > 0 ? add(finder, &scenery->puff, puff->position, 0.32f, 0.36f) : NULL;
        if (sprite) sprite->frame = (PUFF_TICKS - puff->left) * sprite->texture->frames / PUFF_TICKS;
    }
    const Ghost *ghost = &finder->view->ghost;
    // Running level with the player, it would fill the view.
    if (ghost->present && vec_length(vec_sub(ghost->position, finder->projection->eye)) > 0.6f)
        add(finder, &scenery->ghost, ghost->position, 0.04f, 0.66f);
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

void sprites_find(SpriteList *list, const Scenery *scenery, const World *world, const View *view,
                  const Projection *projection, const float *depths) {
    Finder finder = {
        list, scenery, world, view, projection, view_seconds(view, world), .range = MAP_SIDE_LIMIT * 2};
    list->count = 0;
    if (scenery->chunk_has_sprites || world->enemy_count || scenery->puff.texture || view->ghost.present) {
        measure_view(&finder, depths);
        for (float next_range = SPRITE_RANGE / 2.0f;; next_range *= 0.7f) {
            add_cells(&finder);
            add_movers(&finder);
            if (!finder.overflowed) break;
            finder.range = next_range;
            finder.overflowed = false;
            list->count = 0;
        }
        sort(list);
    }
}

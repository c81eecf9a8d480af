#include "render/lightmap.h"

enum { FINEST_SHIFT = 2, RADIUS_LIMIT = 64, MOVING_RADIUS_LIMIT = 6, CONTACT_SHADOW = 120 };
enum { MOVING_SIDE = (2 * MOVING_RADIUS_LIMIT << FINEST_SHIFT) + 2, MOVING_AREA = MOVING_SIDE * MOVING_SIDE };

// Texels that one bake may visit before it settles for a coarser map: about a tenth of a second.
#define WORK_BUDGET 16e6f
#define LAMP_PEAK 1.15f
#define LAMP_HEIGHT 0.75f
#define CORNER_SHADOW 0.13f

// The ambient light where four cells meet: a blend of the open ones, darker for each wall.
static Color corner_ambient(const Map *map, int x, int y) {
    int open = 0, under_sky = 0;
    for (int i = 0; i < 4; i++) {
        Cell cell = {x - i % 2, y - i / 2};
        if (tile_looks_like_wall(map_tile(map, cell))) continue;
        open++;
        under_sky += map->tiles[map->grounds[cell.y * map->width + cell.x]].open_sky;
    }
    Color light = color_mix(map->ambient, map->skylight, open ? 256 * under_sky / open : 0);
    return color_mix(0, light, (int)((GAIN_ONE + 1) * (1 - CORNER_SHADOW * (float)(4 - open)))) & 0xffffff;
}

static void bake_ambient(Lightmap *lightmap) {
    const Map *map = lightmap->map;
    int side = 1 << lightmap->shift, step = 256 >> lightmap->shift;
    for (int y = 0; y < map->height; y++) {
        Color upper_left = corner_ambient(map, 0, y), lower_left = corner_ambient(map, 0, y + 1);
        for (int x = 0; x < map->width; x++) {
            Color upper_right = corner_ambient(map, x + 1, y),
                  lower_right = corner_ambient(map, x + 1, y + 1);
            Color *row = lightmap->gains + ((ptrdiff_t)y * lightmap->width + x) * side;
            for (int down = step / 2; down < 256; down += step, row += lightmap->width) {
                Color left = color_mix(upper_left, lower_left, down),
                      right = color_mix(upper_right, lower_right, down);
                for (int i = 0; i < side; i++) row[i] = color_mix(left, right, i * step + step / 2);
            }
            upper_left = upper_right;
            lower_left = lower_right;
        }
    }
}

// A lamp, measured in texels.
typedef struct {
    Vec2 middle;
    Cell corner; // where its four quadrants meet
    float radius;
    TexelBox box;
    Color color;
    float peak;
    float floor, height; // of its cell, and of the lamp itself, in cells
} TexelLamp;

static TexelLamp texel_lamp(const Lightmap *lightmap, Vec2 position, Lamp lamp, float strength) {
    float scale = (float)(1 << lightmap->shift);
    TexelLamp light = {.middle = vec_scale(position, scale),
                       .color = lamp.color & 0xffffff,
                       .peak = strength * LAMP_PEAK * GAIN_ONE};
    light.radius = float_min(lamp.radius, lightmap->radius_limit) * scale;
    light.corner = (Cell){int_clamp((int)(light.middle.x + 0.5f), 0, lightmap->width),
                          int_clamp((int)(light.middle.y + 0.5f), 0, lightmap->height)};
    light.floor = height_in_cells(map_heights(lightmap->map, cell_of(position)).floor);
    light.height = light.floor + LAMP_HEIGHT;
    int reach = (int)light.radius + 1;
    light.box = (TexelBox){int_max(light.corner.x - reach, 0), int_max(light.corner.y - reach, 0),
                           int_min(light.corner.x + reach, lightmap->width),
                           int_min(light.corner.y + reach, lightmap->height)};
    return light;
}

// What a cell's heights do to a lamp's light.
typedef struct {
    float passes; // the share that gets through one texel
    float shows;  // the share that its floor takes of what reaches it
} Relief;

// A floor that moves is baked where it casts the least shadow.
static int lowest_floor(const Tile *tile, CellHeights heights) {
    if (!tile->moves) return heights.floor;
    return int_min(height_or(tile->wiring.from, heights.floor), height_or(tile->wiring.to, heights.floor));
}

// A floor above the lamp is in shadow, and so is all behind it; one far below is dim. A low wall is such a
// floor.
static Relief relief_at(const Lightmap *lightmap, const TexelLamp *light, int index) {
    const Map *map = lightmap->map;
    CellHeights heights = map->heights[index];
    float floor = height_in_cells(lowest_floor(&map->tiles[map->cells[index]], heights)),
          drop = (floor - light->floor) * (float)(1 << lightmap->shift) / light->radius;
    float below = smoothstep(light->height + 0.15f, light->height - 0.25f, floor);
    bool is_wall = map->tiles[map->cells[index]].kind == TILE_WALL;
    if (heights_have_roof(heights) && height_in_cells(heights.roof) <= light->floor) return (Relief){0, 0};
    if (is_wall) return (Relief){below, 1};
    if (map->tiles[map->cells[index]].moves) return (Relief){below > 0 ? 1.0f : 0.0f, 1};
    return (Relief){below > 0 ? lightmap->passes[map->cells[index]] : 0,
                    below * float_max(1 - drop * drop, 0)};
}

// How much of the lamp a texel sees is a blend of what its two neighbours on the lamp's side let through.
// One sweep outward so gives shadows whose edges soften with distance, and no ray is cast.
static void sweep_quadrant(Lightmap *lightmap, const TexelLamp *light, int step_x, int step_y) {
    const Map *map = lightmap->map;
    int columns = step_x > 0 ? light->box.right - light->corner.x : light->corner.x - light->box.left;
    int rows = step_y > 0 ? light->box.bottom - light->corner.y : light->corner.y - light->box.top;
    float through[(RADIUS_LIMIT << FINEST_SHIFT) + 1], falloff = 1 / (light->radius * light->radius);
    for (int i = 0; i < columns; i++) through[i] = 1;

    bool any_lit = true;
    for (int j = 0, y = light->corner.y - (step_y < 0); j < rows && any_lit; j++, y += step_y) {
        const uint8_t *cells = map->cells + (ptrdiff_t)(y >> lightmap->shift) * map->width;
        Color *gains = lightmap->gains + (ptrdiff_t)y * lightmap->width;
        float dy = (float)y + 0.5f - light->middle.y, beside = 1, diagonal = 1;
        any_lit = false;
        for (int i = 0, x = light->corner.x - (step_x < 0); i < columns; i++, x += step_x) {
            float dx = (float)x + 0.5f - light->middle.x, far = (dx * dx + dy * dy) * falloff;
            if (far >= 1) break;
            float slant = i == j ? 0.75f : (float)int_min(i, j) / (float)int_max(i, j);
            float straight = i == j ? (beside + through[i]) / 2 : i > j ? beside : through[i];
            float seen = float_mix(straight, diagonal, slant);
            diagonal = through[i];
            Relief relief = map->has_relief ? relief_at(lightmap, light,
                                                        (int)(cells - map->cells) + (x >> lightmap->shift))
                                            : (Relief){lightmap->passes[cells[x >> lightmap->shift]], 1};
            through[i] = beside = seen < 0.01f ? 0 : seen * relief.passes;
            if (seen < 0.01f) continue;
            any_lit = true;
            float amount = light->peak * seen * relief.shows * (1 - far) * (1 - far) / (1 + 6 * far);
            gains[x] = pixels_add(pixels_splat(gains[x]),
                                  pixels_splat(color_mix(0, light->color, int_min((int)amount, 256))))[0];
        }
    }
}

static void add_lamp(Lightmap *lightmap, const TexelLamp *light) {
    for (int quadrant = 0; quadrant < 4; quadrant++)
        sweep_quadrant(lightmap, light, quadrant & 1 ? 1 : -1, quadrant & 2 ? 1 : -1);
}

// A wall that shines, such as a screen, lights each open side from just in front of it.
static void bake_lamp(Lightmap *lightmap, Cell cell, const Tile *tile) {
    Vec2 middle = cell_middle(cell);
    float strength = tile->lamp.flickers ? 0.85f : 1;
    if (!tile_looks_like_wall(tile)) {
        TexelLamp light = texel_lamp(lightmap, middle, tile->lamp, strength);
        add_lamp(lightmap, &light);
        return;
    }
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        Cell front = cell_toward(cell, way);
        if (tile_looks_like_wall(map_tile(lightmap->map, front))) continue;
        TexelLamp light =
            texel_lamp(lightmap, vec_mix(middle, cell_middle(front), 0.75f), tile->lamp, strength / 2);
        add_lamp(lightmap, &light);
    }
}

// What stands on the floor darkens it a little, which keeps it from seeming to float.
static void bake_contact_shadow(Lightmap *lightmap, Cell cell) {
    int side = 1 << lightmap->shift;
    for (int y = side / 4; y < side - side / 4; y++)
        for (int x = side / 4; x < side - side / 4; x++)
            lightmap->gains[(cell.y * side + y) * lightmap->width + cell.x * side + x] |=
                RGBA(0, 0, 0, CONTACT_SHADOW);
}

static float baking_work(const Lightmap *lightmap, const int *cells_by_tile) {
    const Map *map = lightmap->map;
    float work = 0;
    for (int i = 0; i < map->tile_count; i++) {
        float radius =
            lamp_is_baked(&map->tiles[i]) ? float_min(map->tiles[i].lamp.radius, lightmap->radius_limit) : 0;
        work += (2 + PI * radius * radius) * (float)cells_by_tile[i];
    }
    return work * (float)(1 << 2 * lightmap->shift);
}

// Too much work first makes the lightmap coarser, and then the lamps smaller.
static void fit_budget(Lightmap *lightmap) {
    const Map *map = lightmap->map;
    int cells_by_tile[MAP_TILE_LIMIT] = {0}, cells = map->width * map->height;
    for (int i = 0; i < cells; i++) cells_by_tile[map->cells[i]]++;
    lightmap->shift = FINEST_SHIFT;
    lightmap->radius_limit = RADIUS_LIMIT;
    // Blending needs two texels each way.
    int coarsest = int_min(map->width, map->height) < 2;
    while (lightmap->shift > coarsest && baking_work(lightmap, cells_by_tile) > WORK_BUDGET)
        lightmap->shift--;
    while (baking_work(lightmap, cells_by_tile) > WORK_BUDGET + 8 * (float)cells)
        lightmap->radius_limit *= 0.9f;
}

bool lightmap_bake(Lightmap *lightmap, const Map *map, Arena *arena) {
    *lightmap = (Lightmap){.map = map};
    if (!map->lit) return true;
    fit_budget(lightmap);
    lightmap->width = map->width << lightmap->shift;
    lightmap->height = map->height << lightmap->shift;
    lightmap->gains = ARENA_NEW(arena, Color, lightmap->width * lightmap->height);
    lightmap->saved = ARENA_NEW(arena, Color, MOVING_LAMP_LIMIT * MOVING_AREA);
    if (!lightmap->gains || !lightmap->saved) return false;

    // Doors open and close, so they are baked as half open.
    float door = powf(0.5f, 1.0f / (float)(1 << lightmap->shift));
    for (int i = 0; i < map->tile_count; i++)
        lightmap->passes[i] = tile_looks_like_wall(&map->tiles[i]) ? 0
                              : map->tiles[i].kind == TILE_DOOR    ? door
                                                                   : 1;

    bake_ambient(lightmap);
    for (Cell cell = {0, 0}; cell.y < map->height; cell.y++)
        for (cell.x = 0; cell.x < map->width; cell.x++)
            if (lamp_is_baked(map_tile(map, cell)) && !lamp_is_switched(map_tile(map, cell)))
                bake_lamp(lightmap, cell, map_tile(map, cell));
    for (Cell cell = {0, 0}; cell.y < map->height && lightmap->shift == FINEST_SHIFT; cell.y++)
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            const Tile *tile = map_tile(map, cell);
            if (tile->kind == TILE_DECOR && !tile->hanging && !tile->wiring.is_hidden &&
                tile->lamp.radius == 0)
                bake_contact_shadow(lightmap, cell);
        }
    bool has_switched = false;
    for (int i = 0; i < map->wired_count; i++) has_switched |= lamp_is_switched(&map->tiles[map->wired[i]]);
    if (!has_switched) return true;
    size_t texels = (size_t)lightmap->width * (size_t)lightmap->height;
    lightmap->unswitched = ARENA_NEW(arena, Color, texels);
    if (lightmap->unswitched) memcpy(lightmap->unswitched, lightmap->gains, texels * sizeof(Color));
    return lightmap->unswitched;
}

// A wall's lamp stands up to a cell from its middle.
static void take_lamp_out(Lightmap *lightmap, Cell cell, const Tile *tile) {
    TexelBox box = texel_lamp(lightmap, cell_middle(cell), tile->lamp, 1).box;
    int margin = 1 << lightmap->shift, left = int_max(box.left - margin, 0),
        right = int_min(box.right + margin, lightmap->width);
    for (int y = int_max(box.top - margin, 0); y < int_min(box.bottom + margin, lightmap->height); y++) {
        ptrdiff_t first = (ptrdiff_t)y * lightmap->width + left;
        memcpy(lightmap->gains + first, lightmap->unswitched + first, (size_t)(right - left) * sizeof(Color));
    }
}

static void for_each_shining(Lightmap *lightmap, void (*visit)(Lightmap *, Cell, const Tile *)) {
    const Map *map = lightmap->map;
    for (int i = 0; i < map->wired_count; i++) {
        const Tile *tile = &map->tiles[map->wired[i]];
        for (int j = 0; j < tile->wiring.cell_count && lightmap->shines[map->wired[i]]; j++)
            visit(lightmap, tile_cells(map, tile)[j], tile);
    }
}

// Light that has saturated cannot be subtracted, so all of them go out and the right ones come back.
void lightmap_switch(Lightmap *lightmap, const bool shines[MAP_TILE_LIMIT]) {
    if (memcmp(lightmap->shines, shines, sizeof lightmap->shines) == 0) return;
    for_each_shining(lightmap, take_lamp_out);
    memcpy(lightmap->shines, shines, sizeof lightmap->shines);
    for_each_shining(lightmap, bake_lamp);
}

static void copy_box(Lightmap *lightmap, int slot, bool restore) {
    TexelBox box = lightmap->moved[slot];
    Color *saved = lightmap->saved + (ptrdiff_t)slot * MOVING_AREA;
    for (int y = box.top; y < box.bottom; y++, saved += MOVING_SIDE) {
        Color *row = lightmap->gains + (ptrdiff_t)y * lightmap->width + box.left;
        memcpy(restore ? row : saved, restore ? saved : row, (size_t)(box.right - box.left) * sizeof *row);
    }
}

void lightmap_add_moving(Lightmap *lightmap, Vec2 position, Lamp lamp, float strength) {
    if (!lightmap->gains || lightmap->moved_count == MOVING_LAMP_LIMIT) return;
    lamp.radius = float_min(lamp.radius, MOVING_RADIUS_LIMIT);
    TexelLamp light = texel_lamp(lightmap, position, lamp, strength);
    lightmap->moved[lightmap->moved_count] = light.box;
    copy_box(lightmap, lightmap->moved_count++, false);
    add_lamp(lightmap, &light);
}

void lightmap_clear_moving(Lightmap *lightmap) {
    while (lightmap->moved_count > 0) copy_box(lightmap, --lightmap->moved_count, true);
}

#include "bench/textbook_heights.h"

#include "render/sky.h"
#include "render/walls.h"

typedef struct {
    const Textbook *textbook;
    int x;
    Vec2 ray;
    float eye;
    float *depths; // infinite in a row that nothing has taken
    int free_rows;
} Column;

static float above_eye(const Column *column, int height) {
    return height_in_cells(height) - column->eye;
}

static int row_of(const Column *column, float height, float distance) {
    const Projection *projection = &column->textbook->projection;
    return pixel_at(projection_row(projection, height, 1 / float_max(distance, 1e-3f)), projection->height);
}

static void take_row(Column *column, int y, float distance, Color texel, Shade shade) {
    const TextbookTarget *target = &column->textbook->target;
    target->pixels[(ptrdiff_t)y * target->pitch + column->x] =
        column->textbook->light.shades ? shade_texel(texel, shade) : texel;
    column->depths[y] = distance;
    column->free_rows--;
}

static Color sky_texel(const Column *column, const SkyColumn *sky, int y) {
    return sky->texels ? sky->texels[column_texel(y, sky->count, sky->extent)]
                       : column->textbook->world->map->ceiling;
}

// `side` is -1 for what is seen from above, and 1 from below.
static void paint_plane(Column *column, const Plane *plane, Height level, float near, float far, float side,
                        bool is_top) {
    const Textbook *textbook = column->textbook;
    const Projection *projection = &textbook->projection;
    float height = above_eye(column, level);
    if (height * side <= 0) return;
    int first = row_of(column, height, side < 0 ? far : near),
        end = row_of(column, height, side < 0 ? near : far);
    const Mip *mip = plane->material.texture->levels;
    const Color *texels = mip_column(mip, material_frame(&plane->material, textbook->seconds), 0);
    Shade shade = SHADE_NONE;
    for (int y = first, lit_block = -1; y < end; y++) {
        if (column->depths[y] < INFINITY) continue;
        float distance = projection_row_distance(projection, y) * fabsf(height) / EYE_HEIGHT;
        Vec2 place = vec_add(projection->eye, vec_scale(column->ray, distance));
        int block = textbook->target.coarse_light ? y >> COARSE_LIGHT_SHIFT : y;
        if (textbook->light.shades && block != lit_block)
            shade = light_on_plane(&textbook->light, place, light_depth_cue(&textbook->light, distance),
                                   height, is_top);
        lit_block = block;
        int across = (int)floorf(place.x * (float)mip->width) & (mip->width - 1),
            down = (int)floorf(place.y * (float)mip->width) & (mip->width - 1);
        take_row(column, y, distance, texels[across * mip->width + down], shade);
    }
}

// From `foot` up to the face's top.
static void paint_face(Column *column, const Face *face, Hit hit, float foot) {
    const Textbook *textbook = column->textbook;
    const Projection *projection = &textbook->projection;
    int y = row_of(column, face->top, hit.distance), end = row_of(column, foot, hit.distance);
    while (y < end && column->depths[y] < INFINITY) y++;
    if (y >= end) return;
    WallLight light =
        light_before_wall(&textbook->light, projection->eye, column->ray, hit.axis, hit.distance);
    Storey storey = {.foot = INFINITY};
    const Color *texels = NULL;
    int count = 0;
    Shade upper = SHADE_NONE, lower = SHADE_NONE;
    for (; y < end; y++) {
        if (column->depths[y] < INFINITY) continue;
        float height = (projection->horizon - (float)y - 0.5f) * hit.distance / projection->focal;
        if (!texels || height < storey.foot) {
            storey = face_storey(textbook->render_map, face, height);
            const Mip *mip = storey.material->texture->levels;
            texels = mip_column(mip, material_frame(storey.material, textbook->seconds),
                                mip_column_at(mip, hit.across));
            count = mip->height;
            upper = light_on_wall(&textbook->light, light, storey.top - face->floor, face->roof == INFINITY);
            lower = light_on_wall(&textbook->light, light, storey.top - storey.height - face->floor,
                                  face->roof == INFINITY);
        }
        float down = float_clamp((storey.top - height) / storey.height, 0, 1);
        Shade shade = upper;
        if (upper.gain != lower.gain) shade.gain = color_mix(upper.gain, lower.gain, (int)(256 * down));
        take_row(column, y, hit.distance, texels[int_min((int)(down * (float)count), count - 1)], shade);
    }
}

// `before` is the cell that the ray has left. What shows above its top, or above a wall, has no floor before
// it.
static void paint_side(Column *column, Hit hit, Cell before, CellHeights heights, Height foot, Height top) {
    const RenderMap *render_map = column->textbook->render_map;
    const Map *map = render_map->map;
    CellHeights front = map_heights(map, before);
    Face face = {.base = above_eye(column, map->tiles[heights.side].base),
                 .top = above_eye(column, top),
                 .floor = -INFINITY,
                 .roof = INFINITY,
                 .has_storeys = true,
                 .tile = heights.side,
                 .material = render_map->sides[heights.side].texture ? &render_map->sides[heights.side]
                                                                     : hit.material};
    if (heights_have_roof(front)) paint_face(column, &face, hit, above_eye(column, int_max(front.top, foot)));
    if (heights_have_roof(front) || !tile_is_wall(map_tile(map, before)))
        face.floor = above_eye(column, front.floor);
    if (heights_have_roof(front)) face.roof = above_eye(column, front.roof);
    paint_face(column, &face, hit, above_eye(column, int_max(foot, front.floor)));
}

static void paint_planes(Column *column, Cell cell, float near, float far) {
    const RenderMap *render_map = column->textbook->render_map;
    const Tile *tile = map_tile(render_map->map, cell);
    if (tile->kind == TILE_OUTSIDE) return;
    CellHeights heights = map_heights(render_map->map, cell);
    const Ground *ground = render_map_ground(render_map, cell);
    const Plane *top = &render_map->tops[heights.side];
    if (heights_have_roof(heights)) paint_plane(column, top, heights.top, near, far, -1, true);
    if (heights_have_roof(heights)) paint_plane(column, ground->ceiling, heights.roof, near, far, 1, false);
    paint_plane(column, tile_is_wall(tile) ? top : ground->floor, heights.floor, near, far, -1,
                tile_is_wall(tile));
}

// A door, or a secret wall at its home, fills its cell's opening.
static void paint_block(Column *column, Hit hit, Cell before, CellHeights heights) {
    CellHeights front = map_heights(column->textbook->world->map, before);
    Face face = {.base = above_eye(column, heights.floor),
                 .top = above_eye(column, heights.roof),
                 .floor = above_eye(column, front.floor),
                 .roof = heights_have_roof(front) ? above_eye(column, front.roof) : INFINITY,
                 .material = hit.material};
    paint_face(column, &face, hit, face.base);
}

static void cross_cell(Textbook *textbook, Column *column, Cell cell, float near, float far, Hit *panes) {
    const Tile *tile = map_tile(textbook->world->map, cell);
    CellHeights heights = map_heights(textbook->world->map, cell);
    Hit pane;
    if (tile_is_pane(tile) && hit_pane(textbook, tile, cell, column->ray, &pane)) {
        pane.top = above_eye(column, heights.roof);
        pane.height = height_in_cells(heights.roof - heights.floor);
        if (tile->kind == TILE_DOOR) paint_planes(column, cell, near, pane.distance);
        if (tile->kind == TILE_DOOR) paint_block(column, pane, cell, heights);
        if (tile->kind != TILE_DOOR && textbook->pane_counts[column->x] < PANE_LIMIT)
            panes[textbook->pane_counts[column->x]++] = pane;
    }
    paint_planes(column, cell, near, far);
}

void textbook_heights_column(Textbook *textbook, int x, float *depths, Hit *panes) {
    const Projection *projection = &textbook->projection;
    const Map *map = textbook->world->map;
    Vec2 ray = projection_ray(projection, x), eye = projection->eye;
    Column column = {textbook, x, ray, textbook->view->camera.level + EYE_HEIGHT, depths, projection->height};
    for (int y = 0; y < projection->height; y++) depths[y] = INFINITY;
    textbook->pane_counts[x] = 0;

    Cell cell = cell_of(eye), step = {ray.x < 0 ? -1 : 1, ray.y < 0 ? -1 : 1};
    for (float near = 0;
         column.free_rows > 0 && cell.x >= 0 && cell.y >= 0 && cell.x < map->width && cell.y < map->height;) {
        float side_x = ray.x == 0 ? INFINITY : ((float)(cell.x + (step.x > 0)) - eye.x) / ray.x;
        float side_y = ray.y == 0 ? INFINITY : ((float)(cell.y + (step.y > 0)) - eye.y) / ray.y,
              far = float_min(side_x, side_y);
        cross_cell(textbook, &column, cell, near, far, panes);
        Cell before = cell;
        Axis axis = side_x < side_y ? AXIS_X : AXIS_Y;
        cell = axis == AXIS_X ? (Cell){cell.x + step.x, cell.y} : (Cell){cell.x, cell.y + step.y};
        Compass way = axis == AXIS_X ? (step.x > 0 ? EAST : WEST) : (step.y > 0 ? SOUTH : NORTH);
        float along =
            axis == AXIS_X ? eye.y + ray.y * far - (float)cell.y : eye.x + ray.x * far - (float)cell.x;
        CellHeights heights = map_heights(map, cell);
        Hit hit = hit_at(render_map_wall(textbook->render_map, &map->tiles[heights.side], way), axis, ray,
                         far, along);
        if (heights_have_roof(heights)) paint_side(&column, hit, before, heights, heights.roof, heights.top);
        paint_side(&column, hit, before, heights, HEIGHT_LOWEST, heights.floor);
        hit.material = render_map_wall(textbook->render_map, map_tile(map, cell), way);
        if (map_tile(map, cell)->kind == TILE_SECRET) paint_block(&column, hit, before, heights);
        near = far;
    }

    SkyColumn sky = textbook->render_map->sky.texture
                        ? sky_column(&textbook->render_map->sky, projection, ray, textbook->seconds)
                        : (SkyColumn){0};
    for (int y = 0; y < projection->height && column.free_rows > 0; y++)
        if (depths[y] == INFINITY)
            textbook->target.pixels[(ptrdiff_t)y * textbook->target.pitch + x] = sky_texel(&column, &sky, y);
}

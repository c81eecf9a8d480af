#include "cub3d/draw.h"

#include "base/numbers.h"
#include "cub3d/switches.h"

typedef struct {
    Compass side;   // the way that the ray was going
    float distance; // in lengths of the ray
    float along;    // from 0 at the left of the wall's face to 1
} Hit;

// Digital differential analysis.
static Hit cast(const Scene *scene, Vec2 from, Vec2 ray) {
    Cell cell = cell_of(from);
    Vec2 stride = {1 / float_max(fabsf(ray.x), 1e-9f), 1 / float_max(fabsf(ray.y), 1e-9f)};
    Vec2 next = {fabsf((float)(cell.x + (ray.x > 0)) - from.x) * stride.x,
                 fabsf((float)(cell.y + (ray.y > 0)) - from.y) * stride.y};
    Hit hit;
    do {
        bool crosses_x = next.x < next.y;
        hit.side = crosses_x ? (ray.x > 0 ? EAST : WEST) : (ray.y > 0 ? SOUTH : NORTH);
        hit.distance = float_max(crosses_x ? next.x : next.y, 1e-3f);
        next = vec_add(next, crosses_x ? (Vec2){stride.x, 0} : (Vec2){0, stride.y});
        cell = cell_toward(cell, hit.side);
    } while (scene_cell(scene, cell) != '1' && scene_cell(scene, cell) != ' ');

    Vec2 point = vec_add(switched("shifted") ? (Vec2){0} : from, vec_scale(ray, hit.distance));
    float along = hit.side == NORTH || hit.side == SOUTH ? point.x : point.y;
    if ((hit.side == SOUTH || hit.side == WEST) && !switched("mirrored")) along = -along;
    hit.along = along - floorf(along);
    return hit;
}

static uint32_t swap_red_and_blue(uint32_t color) {
    return (color & 0xff) << 16 | (color & 0xff00) | (color >> 16 & 0xff);
}

static uint32_t blend(uint32_t color, uint32_t toward, float amount) {
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (uint32_t)float_mix((float)(color >> shift & 255), (float)(toward >> shift & 255), amount)
                 << shift;
    return mixed;
}

static const Bitmap *texture_of(const Scene *scene, Compass side) {
    bool opposite = switched("other-reading") != (switched("sides-swapped") && side % 2 == 1);
    return &scene->textures[opposite ? (side + 2) % COMPASS_POINTS : side];
}

static void draw_wall(const Scene *scene, Hit hit, float height, Bitmap *screen, int x) {
    const Bitmap *texture = texture_of(scene, hit.side);
    int width = switched("fixed-width") ? 256 : switched("fixed-100") ? 100 : texture->width;
    int texture_rows = switched("fixed-100") ? 100 : texture->height;
    float rows = (float)screen->height;
    if (switched("squeezed")) height = float_min(height, rows);
    float top = (rows - height) / 2;
    int first = (int)ceilf(float_max(top, 0)), end = (int)float_min(top + height, rows);
    if (switched("slides")) top = float_max(top, 0);

    bool upside_down = switched("upside-down"), sideways = switched("sideways");
    bool swapped = switched("wall-channels"), foggy = switched("fog");
    float dimming = foggy || switched("shading") ? 1 - 1 / (1 + hit.distance / 3) : 0;
    if (switched("shading") && hit.side % 2 == 1) dimming = (1 + dimming) / 2;
    for (int y = first; y < end; y++) {
        float down = ((float)y - top) / height;
        Vec2 at = {hit.along, upside_down ? 1 - down : down};
        if (sideways) at = (Vec2){at.y, at.x};
        int column = int_clamp((int)(at.x * (float)width), 0, width - 1);
        int row = int_clamp((int)(at.y * (float)texture_rows), 0, texture_rows - 1);
        uint32_t color =
            texture->pixels[(row * texture->width + column) % (texture->width * texture->height)];
        if (swapped) color = swap_red_and_blue(color);
        if (dimming > 0) color = blend(color, foggy ? 0x909090 : 0, dimming);
        screen->pixels[y * screen->width + x] = color;
    }
}

static void draw_walls(const Scene *scene, const Player *player, Bitmap *screen) {
    float half_angle = (switched("narrow") ? 36.0f : switched("wide") ? 110.0f : 66.0f) * PI / 360;
    float scale =
        switched("square-walls") ? (float)screen->width / 2 / tanf(half_angle) : (float)screen->height;
    Vec2 ahead = player_direction(player);
    for (int x = 0; x < screen->width; x++) {
        float across = 2 * ((float)x + 0.5f) / (float)screen->width - 1;
        if (switched("view-mirrored")) across = -across;
        float slope = switched("equal-angles") ? tanf(across * half_angle) : across * tanf(half_angle);
        Vec2 ray = vec_add(ahead, vec_scale(vec_right(ahead), slope));
        Hit hit = cast(scene, player->position, ray);
        if (switched("marching"))
            hit.distance = ceilf(hit.distance * vec_length(ray) * 14) / 14 / vec_length(ray);
        draw_wall(scene, hit, scale / hit.distance / (switched("fish-eye") ? vec_length(ray) : 1), screen, x);
    }
}

static void fill(Bitmap *screen, Cell from, Cell to, uint32_t color) {
    for (int y = from.y; y < int_min(to.y, screen->height); y++)
        for (int x = from.x; x < int_min(to.x, screen->width); x++)
            screen->pixels[y * screen->width + x] = color;
}

void draw_artwork(Bitmap *screen, Cell from, Cell to) {
    for (int y = from.y; y < to.y; y++)
        for (int x = from.x; x < to.x; x++)
            screen->pixels[y * screen->width + x] = (uint32_t)(x / 7 * 997 + y / 5) * 2654435761u >> 8;
}

static void draw_background(const Scene *scene, Bitmap *screen) {
    uint32_t halves[2] = {scene->ceiling, scene->floor};
    for (int i = 0; i < 2; i++) {
        uint32_t color = halves[switched("floor-swapped") ? 1 - i : i];
        fill(screen, (Cell){0, screen->height * i / 2}, (Cell){screen->width, screen->height * (i + 1) / 2},
             switched("floor-channels") ? swap_red_and_blue(color) : color);
    }
    if (switched("sky")) draw_artwork(screen, (Cell){0, 0}, (Cell){screen->width, screen->height / 2});
}

static void draw_minimap(const Scene *scene, Bitmap *screen) {
    int size = screen->height / 24;
    for (int y = 0; y < scene->row_count; y++)
        for (int x = 0; scene->rows[y][x]; x++)
            fill(screen, (Cell){x * size, y * size}, (Cell){(x + 1) * size, (y + 1) * size},
                 scene->rows[y][x] == '1' ? scene->ceiling : scene->floor);
}

static void draw_weapon(Bitmap *screen) {
    Cell middle = {screen->width / 2, screen->height / 2};
    draw_artwork(screen, (Cell){middle.x * 4 / 5, middle.y * 11 / 10},
                 (Cell){middle.x * 7 / 5, screen->height});
    fill(screen, (Cell){middle.x - 8, middle.y - 1}, (Cell){middle.x + 8, middle.y + 1}, 0xff0000);
    fill(screen, (Cell){middle.x - 1, middle.y - 8}, (Cell){middle.x + 1, middle.y + 8}, 0xff0000);
}

void draw_view(const Scene *scene, const Player *player, Bitmap *screen) {
    draw_background(scene, screen);
    draw_walls(scene, player, screen);
    if (switched("minimap")) draw_minimap(scene, screen);
    if (switched("weapon")) draw_weapon(screen);
}

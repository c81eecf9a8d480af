// Builds each wanted sprite frame by frame, renders it and saves the strip or sheet.
#include "art.h"
#include "cel.h"
#include "raymarch.h"
#include "sprite_defs.h"

#include <stddef.h>

static Cell grid_of(const SpriteDef *sprite) {
    return sprite->framing == FRAMING_SHEET ? (Cell){SHEET_COLUMNS, SHEET_ROWS}
                                            : (Cell){int_max(sprite->frames, 1), int_max(sprite->storeys, 1)};
}

static void pose(Model *m, const SpriteDef *sprite, Cell frame, float lift) {
    bool sheet = sprite->framing == FRAMING_SHEET;
    model_clear(m);
    move(m, V(0, sheet ? lift : lift - 100 * (float)(grid_of(sprite).y - 1 - frame.y), 0));
    turn(m, X, sprite->pitch);
    turn(m, Y, sheet ? -spoke(frame.x, SHEET_COLUMNS) : sprite->yaw);
    sprite->build(m, sheet ? frame.y : frame.x);
}

static float lift_of(Model *m, const SpriteDef *sprite) {
    if (sprite->framing != FRAMING_STANDING) return sprite->footprint * sine(sprite->pitch);
    pose(m, sprite, (Cell){0, grid_of(sprite).y - 1}, 0);
    return -raymarch_lowest(m);
}

static void make_smooth(Art *art, Model *m, const SpriteDef *sprite, const Palette *palette) {
    Cell grid = grid_of(sprite);
    float lift = lift_of(m, sprite);
    Canvas canvas = canvas_new(&art->scratch, grid.x * sprite->side, grid.y * sprite->side);
    Canvas frame = canvas_new(&art->scratch, sprite->side, sprite->side);
    for (int row = 0; row < grid.y; row++)
        for (int column = 0; column < grid.x; column++) {
            pose(m, sprite, (Cell){column, row}, lift);
            raymarch_frame(m, &frame);
            canvas_paste(&canvas, &frame, column * sprite->side, row * sprite->side);
        }
    art_save(art, sprite->name, &canvas, palette, sprite->colors);
}

// The column of a sheet that this frame repeats, or its own. As in Doom, one side of a figure mirrors the
// other, and it is defeated facing the viewer. The site and the engine store a repeated frame only once.
static int original_column(Cell frame) {
    return frame.y >= ROW_STAGGER ? 0 : int_min(frame.x, SHEET_COLUMNS - frame.x);
}

static void copy_frame(Color *to, const Color *from, int side, int pitch, bool mirrors) {
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) to[y * pitch + x] = from[y * pitch + (mirrors ? side - 1 - x : x)];
}

static void make_cel(Art *art, Model *m, const SpriteDef *sprite) {
    Cell grid = grid_of(sprite);
    float lift = lift_of(m, sprite);
    int side = sprite->side;
    Image image = {.width = grid.x * side, .height = grid.y * side};
    image.pixels = ARENA_NEW(&art->scratch, Color, image.width * image.height);
    for (int i = 0; image.pixels && i < grid.x * grid.y; i++) {
        Cell frame = {i % grid.x, i / grid.x};
        Color *corner = image.pixels + (ptrdiff_t)(frame.y * image.width + frame.x) * side;
        int back = sprite->framing == FRAMING_SHEET ? frame.x - original_column(frame) : 0;
        if (back) {
            copy_frame(corner, corner - (ptrdiff_t)back * side, side, image.width, back != frame.x);
        } else {
            pose(m, sprite, frame, lift);
            cel_frame(m, side, corner, image.width);
        }
    }
    art_save_image(art, sprite->name, &image);
}

void sprites_make(Art *art) {
    static const struct {
        const SpriteDef *sprites;
        const Palette *palette; // NULL where all are cel-shaded
    } LISTS[] = {
        {ITEMS, &PALETTE_COMMON},
        {FIXTURES, &PALETTE_COMMON},
        {GUNS, &PALETTE_COMMON},
        {WEAPONS, &PALETTE_MEDINA},
        {CAMPUS_PROPS, &PALETTE_CAMPUS},
        {MEDINA_PROPS, &PALETTE_MEDINA},
        {TIDE_PROPS, NULL},
        {PEOPLE, NULL},
        {ROBOTS, NULL},
        {SPIRITS, NULL},
        {CLOCKWORK_CRABS, NULL},
        {CLOCKWORK_BIRDS, NULL},
        {CLOCKWORK_DIVERS, NULL},
        {PLAYERS, NULL},
    };
    static Model model;
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        for (const SpriteDef *sprite = LISTS[i].sprites; sprite->name; sprite++) {
            if (!art_wants(art, sprite->name)) continue;
            if (sprite->colors)
                make_smooth(art, &model, sprite, LISTS[i].palette);
            else
                make_cel(art, &model, sprite);
        }
}

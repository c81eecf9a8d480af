// Builds each wanted sprite frame by frame, renders it and saves the strip or sheet.
#include "art.h"
#include "raymarch.h"
#include "sprite_defs.h"

static void pose(Model *m, const SpriteDef *sprite, int column, int row, float lift) {
    bool sheet = sprite->framing == FRAMING_SHEET;
    model_clear(m);
    move(m, V(0, lift, 0));
    turn(m, X, sprite->pitch);
    turn(m, Y, sheet ? -spoke(column, SHEET_COLUMNS) : sprite->yaw);
    sprite->build(m, sheet ? row : column);
}

static void make(Art *art, Model *m, const SpriteDef *sprite, const Palette *palette) {
    bool sheet = sprite->framing == FRAMING_SHEET;
    int columns = sheet ? SHEET_COLUMNS : int_max(sprite->frames, 1);
    int rows = sheet ? SHEET_ROWS : int_max(sprite->storeys, 1);
    float lift = 0;
    if (sprite->framing == FRAMING_STANDING) {
        pose(m, sprite, 0, 0, 0);
        lift = -raymarch_lowest(m);
    } else if (sheet) {
        lift = 14 * sine(sprite->pitch); // room for what lies on the floor in front of the figure
    }
    Canvas canvas = canvas_new(&art->scratch, columns * sprite->side, rows * sprite->side);
    Canvas frame = canvas_new(&art->scratch, sprite->side, sprite->side);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            pose(m, sprite, column, row, sheet ? lift : lift - 100 * (float)(rows - 1 - row));
            raymarch_frame(m, &frame);
            canvas_paste(&canvas, &frame, column * sprite->side, row * sprite->side);
        }
    art_save(art, sprite->name, &canvas, palette, sprite->colors);
}

void sprites_make(Art *art) {
    static const Ramp SPIRIT_RAMPS[] = {
        {0x0a0818, 0x585098, 0xd0d0e0}, {0x1a0e06, 0xb88c54, 0xe0d4a8}, {0x8264f4, 0xa488fa, 0xc4aaff}};
    static const Palette PALETTE_SPIRITS = {SPIRIT_RAMPS, COUNT_OF(SPIRIT_RAMPS)};
    static const struct {
        const SpriteDef *sprites;
        const Palette *palette;
    } LISTS[] = {
        {ITEMS, &PALETTE_COMMON},    {WEAPONS, &PALETTE_MEDINA},      {PEOPLE, &PALETTE_CAMPUS},
        {ROBOTS, &PALETTE_CAMPUS},   {CAMPUS_PROPS, &PALETTE_CAMPUS}, {MEDINA_PROPS, &PALETTE_MEDINA},
        {SPIRITS, &PALETTE_SPIRITS}, {FIXTURES, &PALETTE_COMMON},
    };
    static Model model;
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        for (const SpriteDef *sprite = LISTS[i].sprites; sprite->name; sprite++)
            if (art_wants(art, sprite->name)) make(art, &model, sprite, LISTS[i].palette);
}

// Builds each wanted subject frame by frame, photographs it and saves the strip or sheet.
#include "art.h"
#include "studio.h"
#include "subjects.h"

static void pose(Model *m, const Subject *subject, int column, int row, float lift) {
    bool sheet = subject->framing == FRAMING_SHEET;
    model_clear(m);
    move(m, V(0, lift, 0));
    turn(m, X, subject->pitch);
    turn(m, Y, sheet ? -spoke(column, SHEET_COLUMNS) : subject->yaw);
    subject->build(m, sheet ? row : column);
}

static void make(Art *art, Model *m, const Subject *subject, const Palette *palette) {
    bool sheet = subject->framing == FRAMING_SHEET;
    int columns = sheet ? SHEET_COLUMNS : subject->frames;
    int rows = sheet ? SHEET_ROWS : 1;
    float lift = 0;
    if (subject->framing == FRAMING_STANDING) {
        pose(m, subject, 0, 0, 0);
        lift = -studio_lowest(m);
    } else if (sheet) {
        lift = 14 * sine(subject->pitch); // room for what lies on the floor in front of the figure
    }
    Canvas canvas = canvas_new(&art->scratch, columns * subject->side, rows * subject->side);
    Canvas frame = canvas_new(&art->scratch, subject->side, subject->side);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            pose(m, subject, column, row, lift);
            studio_shoot(m, &frame);
            canvas_paste(&canvas, &frame, column * subject->side, row * subject->side);
        }
    art_save(art, subject->name, &canvas, palette, subject->colors);
}

void sprites_make(Art *art) {
    static const Ramp SPIRIT_RAMPS[] = {
        {0x0a0818, 0x585098, 0xd0d0e0}, {0x1a0e06, 0xb88c54, 0xe0d4a8}, {0x8264f4, 0xa488fa, 0xc4aaff}};
    static const Palette PALETTE_SPIRITS = {SPIRIT_RAMPS, COUNT_OF(SPIRIT_RAMPS)};
    static const struct {
        const Subject *subjects;
        const Palette *palette;
    } LISTS[] = {
        {ITEMS, &PALETTE_COMMON},    {WEAPONS, &PALETTE_MEDINA},      {PEOPLE, &PALETTE_CAMPUS},
        {ROBOTS, &PALETTE_CAMPUS},   {CAMPUS_PROPS, &PALETTE_CAMPUS}, {MEDINA_PROPS, &PALETTE_MEDINA},
        {SPIRITS, &PALETTE_SPIRITS},
    };
    static Model model;
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        for (const Subject *subject = LISTS[i].subjects; subject->name; subject++)
            if (art_wants(art, subject->name)) make(art, &model, subject, LISTS[i].palette);
}

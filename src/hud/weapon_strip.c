#include "hud/weapon_strip.h"

#include "base/hash.h"
#include "game/weapons.h"
#include "hud/panel.h"

#include <stdio.h>

// In points.
#define SLOT_HEIGHT 46.0f
#define WIDEST_SLOT 104.0f
#define NARROWEST_SLOT 66.0f

#define DARK RGB(16, 18, 30)

// 0 for a weapon that has no key.
static int number_of(const Map *map, WeaponId weapon) {
    int number = PICK_LAST;
    while (number > 0 && weapon_of_number(map, number) != weapon) number--;
    return number;
}

static void draw_slot(const Layout *layout, Box box, WeaponId weapon) {
    const World *world = layout->world;
    const WeaponDef *def = &world->map->weapon_defs[weapon];
    bool in_hand = weapon == world_viewer(world)->weapon;
    int number = layout->options->touch ? 0 : number_of(world->map, weapon),
        ammo = world_viewer(world)->ammo[weapon];
    if (!panel_begin(layout, box, def->name, HASH_ALL(in_hand, number, ammo))) return;

    float unit = layout->unit, middle = (box.left + box.right) / 2, low = box.bottom - 13 * unit;
    Color text_color = in_hand ? DARK : WHITE;
    paint_box(layout->frame, box, 9 * unit, in_hand ? GOLD : PANEL);
    Heading name = layout_heading(def->name);
    layout_draw_fitted(layout, (Vec2){middle, box.top + 13 * unit}, box.right - box.left - 12 * unit,
                       name.text, layout_text(layout, 10, text_color, ALIGN_MIDDLE));
    if (number) {
        float left = box.left + 6 * unit;
        paint_box(layout->frame, (Box){left, low - 8 * unit, left + 16 * unit, low + 8 * unit}, 4 * unit,
                  text_color);
        text_draw(layout->frame, (Vec2){left + 8 * unit, low}, (char[]){(char)('0' + number), '\0'},
                  layout_text(layout, 9, in_hand ? GOLD : DARK, ALIGN_MIDDLE));
    }
    if (weapon_uses_ammo(def)) {
        char words[16];
        snprintf(words, sizeof words, "%d", ammo);
        text_draw(layout->frame, (Vec2){middle + (number ? 6 * unit : 0), low}, words,
                  layout_text(layout, 11, ammo || in_hand ? text_color : DANGER, ALIGN_MIDDLE));
    }
    panel_end(layout);
}

float weapon_strip_draw(const Layout *layout, Box column) {
    const World *world = layout->world;
    WeaponId held[WEAPON_LIMIT];
    int count = 0, in_hand = 0;
    // In the order of their keys, which a map's own begin.
    for (int i = 0; i < world->map->weapon_count; i++) {
        WeaponId weapon = (WEAPON_KINDS + i) % world->map->weapon_count;
        if (weapon == world_viewer(world)->weapon) in_hand = count;
        if (weapon != WEAPON_NONE && player_has_weapon(world_viewer(world), weapon)) held[count++] = weapon;
    }
    float unit = layout->unit, room = column.right - column.left, gap = PANEL_GAP / 2 * unit;
    // Of more than fit, those round the one in hand.
    int shown = int_min(count, (int)(room / (NARROWEST_SLOT * unit)));
    if (shown < 2) return column.top;
    int first = int_clamp(in_hand - shown / 2, 0, count - shown);
    float width = float_min(room / (float)shown, WIDEST_SLOT * unit),
          bottom = column.top + SLOT_HEIGHT * unit;
    float left = layout_centered(layout, column, width * (float)shown) - width * (float)shown / 2;
    for (int i = first; i < first + shown; i++, left += width)
        draw_slot(layout, (Box){left + gap, column.top, left + width - gap, bottom}, held[i]);
    return bottom + PANEL_GAP * unit;
}

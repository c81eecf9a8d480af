#include "hud/inventory.h"

#include "game/weapons.h"
#include "hud/item_icon.h"
#include "hud/key_icon.h"
#include "hud/panel.h"

#include <inttypes.h>
#include <stdio.h>

// In points.
#define ICON_RADIUS 11.5f
#define HEALTH_WIDTH 176.0f

// The page's pause and map buttons, in CSS pixels.
#define TOUCH_BUTTONS_WIDTH 104.0f
#define TOUCH_BUTTONS_HEIGHT 52.0f

// Chips, each above or below the last.
typedef struct {
    const Layout *layout;
    Box taken;
} Stack;

// Returns the left end of the next.
static Vec2 stack_add(Stack *stack, float width) {
    float unit = stack->layout->unit, step = (CHIP_HEIGHT + PANEL_GAP) * unit;
    Box *taken = &stack->taken;
    taken->right = float_max(taken->right, taken->left + width + PANEL_GAP * unit);
    if (!stack->layout->options->touch)
        return (Vec2){taken->left, (taken->top -= step) + step - CHIP_HEIGHT / 2 * unit};
    return (Vec2){taken->left, (taken->bottom += step) - step + CHIP_HEIGHT / 2 * unit};
}

static void draw_health(Stack *stack) {
    const Layout *layout = stack->layout;
    float unit = layout->unit, share = (float)world_viewer(layout->world)->health / PLAYER_HEALTH;
    Color color = health_color(world_viewer(layout->world)->health);
    char number[16];
    snprintf(number, sizeof number, "%d", int_max(world_viewer(layout->world)->health, 0));
    Vec2 at = stack_add(stack, HEALTH_WIDTH * unit);
    if (!panel_begin_chip(layout, at, HEALTH_WIDTH * unit, number, 0)) return;
    panel_draw_cross(layout->frame, (Vec2){at.x + 18 * unit, at.y}, 5 * unit, color);
    panel_draw_bar(layout, (Vec2){at.x + 34 * unit, at.y}, 92 * unit, share, color);
    text_draw(layout->frame, (Vec2){at.x + 162 * unit, at.y}, number,
              layout_text(layout, 11, WHITE, ALIGN_RIGHT));
    panel_end(layout);
}

static void draw_count(Stack *stack, ItemKind kind, Color color, const char *count) {
    const Layout *layout = stack->layout;
    float unit = layout->unit;
    TextStyle text = layout_text(layout, 11, WHITE, ALIGN_LEFT);
    float width = 48 * unit + layout_text_width(count, text);
    Vec2 at = stack_add(stack, width), icon = {at.x + 18 * unit, at.y};
    if (panel_begin_chip(layout, at, width, count, 0)) {
        text_draw(layout->frame, (Vec2){at.x + 34 * unit, at.y}, count, text);
        panel_end(layout);
    }
    // Ammunition can be of several kinds, so no one picture stands for it.
    if (kind != ITEM_AMMO &&
        item_icon_draw(layout->renderer, layout->frame, icon, ICON_RADIUS * unit, kind, KEY_NONE))
        return;
    paint_disc(layout->frame, icon, 7 * unit, color);
    paint_disc(layout->frame, icon, 3 * unit, RGBA(255, 255, 255, 170));
}

void inventory_draw_key(const Layout *layout, Vec2 middle, KeyColor key) {
    if (!item_icon_draw(layout->renderer, layout->frame, middle, ICON_RADIUS * layout->unit, ITEM_KEY, key))
        key_icon_draw(layout->frame, middle, 8 * layout->unit, key);
}

static void draw_keys(Stack *stack, unsigned keys) {
    const Layout *layout = stack->layout;
    float width = (12 + 24 * (float)__builtin_popcount(keys)) * layout->unit;
    Vec2 at = stack_add(stack, width);
    if (panel_begin_chip(layout, at, width, "", 0)) panel_end(layout);
    at.x -= 6 * layout->unit;
    for (KeyColor key = KEY_RED; key < KEY_COLORS; key++)
        if (keys & 1u << key) inventory_draw_key(layout, (Vec2){at.x += 24 * layout->unit, at.y}, key);
}

Box inventory_draw(const Layout *layout, bool shows_health) {
    const World *world = layout->world;
    Box safe = layout->safe;
    Stack stack = {layout, {safe.left, safe.bottom, safe.left, safe.bottom}};
    float scale = layout->options->scale;
    if (layout->options->touch)
        stack.taken = (Box){safe.left, safe.top, safe.left + TOUCH_BUTTONS_WIDTH * scale,
                            safe.top + TOUCH_BUTTONS_HEIGHT * scale};
    char count[48 + 4 * THING_NAME_LIMIT];
    if (shows_health) draw_health(&stack);
    const WeaponDef *weapon = weapon_in_hand(world, world_viewer(world));
    if (weapon_uses_ammo(weapon) && !layout->options->holstered) {
        snprintf(count, sizeof count, "%s %d", weapon->ammo_name,
                 world_viewer(world)->ammo[world_viewer(world)->weapon]);
        draw_count(&stack, ITEM_AMMO, RGB(255, 120, 48), count);
    }
    if (world_is_versus(world)) return stack.taken;
    if (world->medal_count > 1) {
        snprintf(count, sizeof count, "%d / %d", world->medals_taken, world->medal_count);
        draw_count(&stack, ITEM_MEDAL, GOLD, count);
    }
    if (world->treasure_total > 0) {
        snprintf(count, sizeof count, "%" PRId64 " / %" PRId64, world->treasure_taken, world->treasure_total);
        draw_count(&stack, ITEM_TREASURE, RGB(130, 220, 255), count);
    }
    unsigned keys = world_viewer(world)->keys & ~(1u << KEY_NONE);
    if (keys) draw_keys(&stack, keys);
    return stack.taken;
}

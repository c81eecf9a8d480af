#include "hud/threat.h"

#include "base/hash.h"
#include "game/enemies.h"
#include "hud/panel.h"

// In points.
#define BOSS_WIDTH 460.0f
#define BOSS_HEIGHT 44.0f
#define WARNING_WIDTH 84.0f

#define TRAIL_A_TICK 0.002f

static const Color PHASE_COLORS[BOSS_PHASES] = {GOLD, RGB(255, 140, 56), DANGER};

void threat_observe(Threat *threat, const World *world) {
    *threat = (Threat){.boss_trail = threat->boss_trail - TRAIL_A_TICK};
    for (int i = 0; i < world->awake_count; i++) {
        const Enemy *enemy = world->awake[i];
        if (!enemy_is_alive(enemy)) continue;
        bool hunts_viewer = enemy_catches(enemy) && enemy->target == world->viewer;
        if (hunts_viewer) threat->suspicion = float_max(threat->suspicion, enemy->suspicion);
        if (!enemy->alert) continue;
        threat->chased |= hunts_viewer;
        if (!enemy_def(enemy)->is_boss) continue;
        threat->boss = (int)(enemy->tile - world->map->tiles);
        threat->boss_health = (float)enemy->health / (float)enemy->full_health;
    }
    threat->boss_trail = threat->boss ? float_max(threat->boss_trail, threat->boss_health) : 0;
}

// One length for each phase, the last at the left.
static void draw_phases(const Layout *layout, const Threat *threat, Box bar) {
    if (!panel_begin(layout, bar, "",
                     HASH_ALL(float_bits(threat->boss_health), float_bits(threat->boss_trail))))
        return;
    float gap = 4 * layout->unit, width = (bar.right - bar.left + gap) / BOSS_PHASES - gap;
    for (int i = 0; i < BOSS_PHASES; i++) {
        float left = bar.left + (float)i * (width + gap);
        const float shares[] = {1, threat->boss_trail, threat->boss_health};
        const Color colors[] = {RGBA(255, 255, 255, 44), WHITE, PHASE_COLORS[BOSS_PHASES - 1 - i]};
        for (int layer = 0; layer < COUNT_OF(shares); layer++) {
            float right = left + width * float_clamp(shares[layer] * BOSS_PHASES - (float)i, 0, 1);
            paint_box(layout->frame, (Box){left, bar.top, right, bar.bottom}, gap / 2, colors[layer]);
        }
    }
    panel_end(layout);
}

static float draw_boss(const Layout *layout, const Threat *threat, Box column) {
    float unit = layout->unit, width = float_min(BOSS_WIDTH * unit, column.right - column.left);
    float middle = layout_centered(layout, column, width), inset = 12 * unit;
    Box box = {middle - width / 2, column.top, middle + width / 2, column.top + BOSS_HEIGHT * unit};
    Heading name = layout_heading(layout->world->map->tiles[threat->boss].name);
    if (panel_begin(layout, box, name.text, 0)) {
        paint_box(layout->frame, box, inset, PANEL);
        text_draw(layout->frame, (Vec2){middle, box.top + 13 * unit}, name.text,
                  layout_text(layout, 11, WHITE, ALIGN_MIDDLE));
        panel_end(layout);
    }
    draw_phases(layout, threat,
                (Box){box.left + inset, box.bottom - 18 * unit, box.right - inset, box.bottom - 9 * unit});
    return box.bottom;
}

static float draw_warning(const Layout *layout, const Threat *threat, Box column) {
    float unit = layout->unit, width = WARNING_WIDTH * unit;
    Vec2 middle = {layout_centered(layout, column, width), column.top + CHIP_HEIGHT / 2 * unit};
    Vec2 at = {middle.x - width / 2, middle.y};
    if (panel_begin_chip(layout, at, width, "", HASH_ALL(threat->chased, float_bits(threat->suspicion)))) {
        if (threat->chased)
            text_draw(layout->frame, middle, "RUN!", layout_text(layout, 13, DANGER, ALIGN_MIDDLE));
        else
            panel_draw_bar(layout, (Vec2){at.x + 14 * unit, at.y}, width - 28 * unit, threat->suspicion,
                           GOLD);
        panel_end(layout);
    }
    return column.top + CHIP_HEIGHT * unit;
}

float threat_draw(const Layout *layout, const Threat *threat, Box column) {
    if (!threat->boss && !threat->chased && threat->suspicion <= 0) return column.top;
    return (threat->boss ? draw_boss : draw_warning)(layout, threat, column) + PANEL_GAP * layout->unit;
}

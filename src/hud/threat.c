#include "hud/threat.h"

#include "base/hash.h"
#include "game/enemies.h"

void threat_observe(Threat *threat, const World *world) {
    *threat = (Threat){0};
    for (int i = 0; i < world->awake_count; i++) {
        const Enemy *enemy = world->awake[i];
        if (!enemy_is_alive(enemy)) continue;
        if (enemy_catches(enemy)) threat->suspicion = float_max(threat->suspicion, enemy->suspicion);
        if (!enemy->alert) continue;
        if (enemy_def(enemy)->is_boss) threat->boss_health = (float)enemy->health / (float)enemy->full_health;
        threat->chased |= enemy_catches(enemy);
    }
}

float threat_draw(const Layout *layout, const Threat *threat, Box column) {
    if (threat->boss_health <= 0 && !threat->chased && threat->suspicion <= 0) return column.top;
    float unit = layout->unit, width = (threat->boss_health > 0 ? 260.0f : 84.0f) * unit;
    Vec2 at = {layout_centered(layout, column, width) - width / 2, column.top + CHIP_HEIGHT / 2 * unit};
    uint64_t shown = HASH_ALL(threat->chased, float_bits(threat->boss_health), float_bits(threat->suspicion));
    if (panel_begin_chip(layout, at, width, "", shown)) {
        Vec2 bar = {at.x + 14 * unit, at.y};
        if (threat->boss_health > 0)
            panel_draw_bar(layout, bar, width - 28 * unit, threat->boss_health, RGB(255, 132, 56));
        else if (threat->chased)
            text_draw(layout->frame, (Vec2){at.x + width / 2, at.y}, "RUN!",
                      layout_text(layout, 13, DANGER, ALIGN_MIDDLE));
        else
            panel_draw_bar(layout, bar, width - 28 * unit, threat->suspicion, GOLD);
        panel_end(layout);
    }
    return column.top + (CHIP_HEIGHT + PANEL_GAP) * unit;
}

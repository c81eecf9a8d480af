// Keeps the HUD's state, and gives each of its parts a place.

#include "hud/hud.h"

#include "game/enemies.h"
#include "game/weapons.h"
#include "hud/captions.h"
#include "hud/crosshair.h"
#include "hud/inventory.h"
#include "hud/match_hud.h"
#include "hud/minimap.h"
#include "hud/panel.h"
#include "hud/shake.h"
#include "hud/sparks.h"
#include "hud/threat.h"
#include "hud/viewmodel.h"
#include "hud/weapon_strip.h"

#include <stdlib.h>

// In points.
#define MINIMAP_RADIUS 72.0f
#define NARROWEST_COLUMN 330.0f
#define CLEAR_OF_MIDDLE 72.0f

enum { DRAW_TICKS = 14, STRIP_TICKS = 2 * TICKS_A_SECOND };

struct Hud {
    Feedback feedback;
    Explored explored;
    Threat threat;
    Shake shake;
    bool shows_health;
    float bob;
    WeaponId weapon;
    Ticks weapon_drawn; // how long ago, up to STRIP_TICKS
    MatchHud *match;    // NULL in a run alone
    OverlayCache overlays;
    uint8_t explored_memory[];
};

Hud *hud_new(const World *world) {
    Hud *hud = calloc(1, sizeof *hud + explored_size(world));
    if (!hud) return NULL;
    hud->explored = explored_new(world, hud->explored_memory);
    hud->weapon = world_viewer(world)->weapon;
    hud->weapon_drawn = STRIP_TICKS;
    hud->shows_health = world_viewer(world)->health < PLAYER_HEALTH && world_viewer(world)->present;
    for (int i = 0; i < world->enemy_count; i++) {
        const EnemyDef *enemy = enemy_def(&world->enemies[i]);
        hud->shows_health |=
            enemy->throws || (enemy_def_attacks(enemy) && !enemy->catches) || enemy->blast_damage;
    }
    for (WeaponId id = 0; id < world->map->weapon_count; id++)
        hud->shows_health |= map_offers_weapon(world->map, id) && world->map->weapon_defs[id].burst > 0;
    for (const Tile *tile = world->map->tiles; tile < world->map->tiles + world->map->tile_count; tile++)
        hud->shows_health |= tile->is_used && tile->wiring.hurts;
    return hud;
}

Hud *hud_new_match(const World *world) {
    Hud *hud = hud_new(world);
    if (!hud || !(hud->match = match_hud_new(world))) {
        hud_free(hud);
        return NULL;
    }
    hud->shows_health |= world_is_versus(world);
    return hud;
}

void hud_free(Hud *hud) {
    if (hud) free(hud->match);
    free(hud);
}

void hud_disable_cache(Hud *hud) {
    hud->overlays.is_off = true;
}

void hud_move(Hud *hud, const World *world) {
    hud->feedback.speech = (Speech){0};
    threat_observe(&hud->threat, world);
}

void hud_inherit_explored(Hud *hud, const Hud *earlier, const World *world) {
    explored_inherit(&hud->explored, &earlier->explored, world);
}

void hud_look_round(Hud *hud, const World *world, const Camera *camera) {
    explored_look_round(&hud->explored, world, camera->position, camera->level);
}

void hud_observe(Hud *hud, const World *world) {
    const Player *player = world_viewer(world);
    feedback_observe(&hud->feedback, world);
    explored_observe(&hud->explored, world, player);
    if (hud->match) hud->match->observe(hud->match, world, &hud->explored);
    threat_observe(&hud->threat, world);
    shake_observe(&hud->shake, world);
    hud->bob = float_mix(
        hud->bob, vec_length(vec_sub(player->position, player->previous_position)) > 0.01f ? 1 : 0, 0.12f);
    hud->weapon_drawn = player->weapon == hud->weapon ? int_min(hud->weapon_drawn + 1, STRIP_TICKS) : 0;
    hud->weapon = player->weapon;
}

void hud_announce(Hud *hud, const char *words) {
    if (hud->match) feed_announce(&hud->match->feed, words);
}

const Figure *hud_figures(const Hud *hud) {
    return hud->match ? hud->match->figures.shown : NULL;
}

void hud_shake_view(const Hud *hud, const World *world, View *view) {
    shake_apply(&hud->shake, world, view);
}

static bool is_wide_enough(const Layout *layout, Box column) {
    return column.right - column.left >= NARROWEST_COLUMN * layout->unit;
}

// Above the middle of the view: between what stands in the top corners, or else below that.
static Box top_column(const Layout *layout, Box inventory) {
    const HudOptions *options = layout->options;
    float minimap = options->minimap ? 2 * (MINIMAP_RADIUS + PANEL_GAP) * layout->unit : 0;
    Box below = layout->safe;
    below.bottom = layout->middle.y - CLEAR_OF_MIDDLE * layout->unit;
    Box between = below;
    between.right -= minimap;
    if (options->touch) between.left = inventory.right;
    below.top = float_max(below.top + minimap, options->touch ? inventory.bottom : 0);
    return is_wide_enough(layout, between) || !is_wide_enough(layout, below) ? between : below;
}

// Below the middle, beside the inventory. It has no width where there is no room, or thumbs would cover it.
static Box bottom_column(const Layout *layout, Box inventory) {
    Box column = {inventory.right, layout->middle.y + CLEAR_OF_MIDDLE * layout->unit, layout->safe.right,
                  layout->safe.bottom - 2 * PANEL_GAP * layout->unit};
    return layout->options->touch || !is_wide_enough(layout, column) ? (Box){0} : column;
}

// Returns what they leave of the column. The whole map makes way for the scoreboard.
static Box draw_map_and_scores(const Layout *layout, const Hud *hud, const View *view, Box inventory) {
    const MatchHud *match = hud->match;
    MinimapContents contents = {&hud->explored, match ? match->marks : NULL, match ? match->mark_count : 0};
    float radius = MINIMAP_RADIUS * layout->unit;
    Box room = layout->safe, column = top_column(layout, inventory);
    if (layout->options->minimap && !layout->options->whole_map)
        minimap_draw_round(layout, view, contents, (Vec2){room.right - radius, room.top + radius}, radius);
    Box rest = match ? match->draw_panels(match, layout, view, column) : column;
    if (rest.left > column.left) room.left = rest.left;
    if (rest.top > column.top) room.top = rest.top;
    if (layout->options->whole_map) minimap_draw_whole(layout, view, contents, room, inventory);
    return rest;
}

void hud_draw_banner(const HudOptions *options, Frame *frame) {
    if (!options->banner) return;
    Layout layout = layout_new(frame, NULL, NULL, NULL, options);
    paint_all(frame, RGBA(6, 8, 16, 160));
    captions_draw_banner(&layout, options->banner, 0.5f);
}

static bool holds_weapon(const World *world, const HudOptions *options) {
    return world_viewer(world)->weapon != WEAPON_NONE && !world_viewer(world)->down && !options->holstered;
}

static void draw_prompt(const Layout *layout, const Hud *hud) {
    Prompt prompt = player_prompt(layout->world, world_viewer(layout->world));
    bool names_friend = hud->match && (prompt.kind == PROMPT_REVIVE || prompt.kind == PROMPT_JOIN);
    // A bar says that a revival is under way, and to wait through the countdown is not to be stuck.
    if (prompt.kind == PROMPT_REVIVE && layout->world->players[prompt.player].revived > 0) return;
    if (prompt.kind == PROMPT_RESPAWN && layout->world->clock < IDLE_TICKS) return;
    captions_draw_prompt(layout, prompt, names_friend ? hud->match->names[prompt.player].text : "");
}

void hud_draw_weapon(const Hud *hud, const Renderer *renderer, const World *world, const View *view,
                     const HudOptions *options, Frame *frame) {
    if (view->classic || world->outcome == OUTCOME_LOST) return;
    if (world->outcome == OUTCOME_PLAYING) sparks_draw(renderer, world, view, frame);
    if (holds_weapon(world, options))
        viewmodel_draw(renderer, world, view, hud->bob, float_min((float)hud->weapon_drawn / DRAW_TICKS, 1),
                       frame);
}

void hud_draw_panels(Hud *hud, const Renderer *renderer, const World *world, const View *view,
                     const HudOptions *options, Frame *frame) {
    if (view->classic) return;
    overlay_cache_sweep(&hud->overlays);
    Layout layout = layout_new(frame, &hud->overlays, renderer, world, options);
    // The view shows who won, so nothing covers or dims its middle.
    if (world->outcome == OUTCOME_LOST) {
        if (options->banner) captions_draw_banner(&layout, options->banner, 0);
        return;
    }
    explored_add_sprites(&hud->explored, renderer, world);
    const MatchHud *match = hud->match;
    if (match) match->draw_on_view(match, &layout, view);
    if (holds_weapon(world, options) && weapon_fires(weapon_in_hand(world, world_viewer(world))))
        crosshair_draw(&layout, &hud->feedback, view);
    crosshair_draw_indicators(&layout, &hud->feedback, view);
    Box inventory = inventory_draw(&layout, hud->shows_health);
    Box column = draw_map_and_scores(&layout, hud, view, inventory);
    column.top = threat_draw(&layout, &hud->threat, column);
    if (world->outcome == OUTCOME_PLAYING && !options->banner && !options->whole_map) {
        const Speech *speech = &hud->feedback.speech;
        if (speech->left == 0 || !wiring_converses(&speech->speaker->wiring)) draw_prompt(&layout, hud);
        if (hud->weapon_drawn < STRIP_TICKS && holds_weapon(world, options))
            column.top = weapon_strip_draw(&layout, column);
        captions_draw(&layout, &hud->feedback, column, bottom_column(&layout, inventory));
    }
    if (options->status)
        panel_draw_label(&layout, (Vec2){layout.middle.x, layout.safe.bottom}, options->status, 1);
    hud_draw_banner(options, frame);
}

void hud_draw(Hud *hud, const Renderer *renderer, const World *world, const View *view,
              const HudOptions *options, Frame *frame) {
    hud_draw_weapon(hud, renderer, world, view, options, frame);
    hud_draw_panels(hud, renderer, world, view, options, frame);
}

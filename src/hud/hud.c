#include "hud/hud.h"

#include "base/hash.h"
#include "game/enemies.h"
#include "game/weapons.h"
#include "hud/feedback.h"
#include "hud/item_icon.h"
#include "hud/key_icon.h"
#include "hud/minimap.h"
#include "hud/viewmodel.h"
#include "raster/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define WHITE RGB(245, 246, 250)
#define GOLD RGB(255, 206, 84)
#define DANGER RGB(255, 72, 64)
#define PANEL RGBA(10, 12, 22, 185)

// In points.
#define MARGIN 18.0f
#define MINIMAP_RADIUS 72.0f
#define CHIP_HEIGHT 32.0f
#define ICON_RADIUS 11.5f
#define BANNER_POINTS 18.0f
#define SPEECH_POINTS 14.0f
#define SPEECH_WIDTH 620.0f

enum { TITLE_TICKS = 5 * TICKS_A_SECOND, DRAW_TICKS = 14 };

struct Hud {
    Feedback feedback;
    Discovered discovered;
    bool shows_health, chased;
    float suspicion;   // of the enemy nearest to giving chase
    float boss_health; // the share left to one that is fighting now, or 0
    float bob;
    WeaponId weapon;
    Ticks weapon_drawn;
    OverlayCache overlays;
    bool enemies_seen[];
};

Hud *hud_new(const World *world) {
    Hud *hud = calloc(1, sizeof *hud + (size_t)world->enemy_count * sizeof(bool));
    if (!hud) return NULL;
    hud->discovered.enemies = hud->enemies_seen;
    hud->weapon = world->player.weapon;
    hud->weapon_drawn = DRAW_TICKS;
    hud->shows_health = world->player.health < PLAYER_HEALTH;
    for (int i = 0; i < world->enemy_count; i++) {
        const EnemyDef *enemy = enemy_def(&world->enemies[i]);
        hud->shows_health |=
            enemy->throws || (enemy_def_attacks(enemy) && !enemy->catches) || enemy->blast_damage;
    }
    for (const Tile *tile = world->map->tiles; tile < world->map->tiles + world->map->tile_count; tile++)
        hud->shows_health |= tile->is_used && tile->wiring.hurts;
    return hud;
}

void hud_free(Hud *hud) {
    free(hud);
}

void hud_disable_cache(Hud *hud) {
    hud->overlays.is_off = true;
}

void hud_observe(Hud *hud, const World *world) {
    const Player *player = &world->player;
    feedback_observe(&hud->feedback, world);
    hud->bob = float_mix(
        hud->bob, vec_length(vec_sub(player->position, player->previous_position)) > 0.01f ? 1 : 0, 0.12f);
    hud->weapon_drawn = player->weapon == hud->weapon ? int_min(hud->weapon_drawn + 1, DRAW_TICKS) : 0;
    hud->weapon = player->weapon;
    hud->boss_health = 0;
    hud->chased = false;
    hud->suspicion = 0;
    for (int i = 0; i < world->awake_count; i++) {
        const Enemy *enemy = world->awake[i];
        if (enemy_catches(enemy) && enemy->pose != POSE_DEFEAT)
            hud->suspicion = float_max(hud->suspicion, enemy->suspicion);
        if (!enemy->alert || enemy->pose == POSE_DEFEAT) continue;
        if (enemy_def(enemy)->is_boss) hud->boss_health = (float)enemy->health / (float)enemy->full_health;
        hud->chased |= enemy_catches(enemy);
    }
}

typedef struct {
    Frame *frame;
    OverlayCache *overlays; // or NULL
    const Renderer *renderer;
    const World *world;
    const HudOptions *options;
    float unit; // a point, in pixels
    Box safe;
    Vec2 middle;
} Layout;

static TextStyle style(const Layout *layout, float points, Color color, Alignment alignment) {
    return (TextStyle){.size = points * layout->unit, .color = color, .alignment = alignment};
}

static float width_of(const char *text, TextStyle text_style) {
    return text_width(text, strlen(text), text_style);
}

// Whether a panel must be painted, and then ended. Its look follows from its box, its words and `detail`.
static bool begin_panel(const Layout *layout, Box box, const char *words, uint64_t detail) {
    uint64_t key = hash_mix(detail, float_bits(layout->unit));
    while (*words) key = hash_mix(key, (uint8_t)*words++);
    return !layout->overlays || overlay_begin(layout->overlays, layout->frame, box, key);
}

static void end_panel(const Layout *layout) {
    if (layout->overlays) overlay_end(layout->overlays, layout->frame);
}

// A rounded panel whose left end is at `at`.
static bool begin_chip(const Layout *layout, Vec2 at, float width, const char *words, uint64_t detail) {
    float half = CHIP_HEIGHT / 2 * layout->unit;
    Box box = {at.x, at.y - half, at.x + width, at.y + half};
    if (!begin_panel(layout, box, words, detail)) return false;
    paint_box(layout->frame, box, half, PANEL);
    return true;
}

// A few small words on a panel, `at` being their middle.
static void draw_label(const Layout *layout, Vec2 at, const char *words, float opacity) {
    TextStyle text = style(layout, 9.5f, paint_faded(WHITE, opacity), ALIGN_MIDDLE);
    Vec2 half = {width_of(words, text) / 2 + text.size, 1.1f * text.size};
    Box box = {at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y};
    if (!begin_panel(layout, box, words, HASH_ALL(text.color, paint_faded(PANEL, opacity)))) return;
    paint_box(layout->frame, box, half.y, paint_faded(PANEL, opacity));
    text_draw(layout->frame, at, words, text);
    end_panel(layout);
}

static void draw_bar(const Layout *layout, Vec2 at, float width, float share, Color color) {
    float half = 4 * layout->unit;
    paint_box(layout->frame, (Box){at.x, at.y - half, at.x + width, at.y + half}, half,
              RGBA(255, 255, 255, 44));
    paint_box(layout->frame, (Box){at.x, at.y - half, at.x + width * float_clamp(share, 0, 1), at.y + half},
              half, color);
}

static void draw_health(const Layout *layout, Vec2 at) {
    float unit = layout->unit, share = (float)layout->world->player.health / PLAYER_HEALTH;
    Color color = share > 0.3f ? RGB(120, 230, 150) : DANGER;
    char number[16];
    snprintf(number, sizeof number, "%d", int_max(layout->world->player.health, 0));
    if (!begin_chip(layout, at, 176 * unit, number, 0)) return;
    paint_line(layout->frame, (Vec2){at.x + 13 * unit, at.y}, (Vec2){at.x + 23 * unit, at.y}, 4 * unit,
               color);
    paint_line(layout->frame, (Vec2){at.x + 18 * unit, at.y - 5 * unit},
               (Vec2){at.x + 18 * unit, at.y + 5 * unit}, 4 * unit, color);
    draw_bar(layout, (Vec2){at.x + 34 * unit, at.y}, 92 * unit, share, color);
    text_draw(layout->frame, (Vec2){at.x + 162 * unit, at.y}, number, style(layout, 11, WHITE, ALIGN_RIGHT));
    end_panel(layout);
}

static void draw_count(const Layout *layout, Vec2 at, ItemKind kind, Color color, const char *count) {
    float unit = layout->unit;
    TextStyle text = style(layout, 11, WHITE, ALIGN_LEFT);
    Vec2 icon = {at.x + 18 * unit, at.y};
    if (begin_chip(layout, at, 48 * unit + width_of(count, text), count, 0)) {
        text_draw(layout->frame, (Vec2){at.x + 34 * unit, at.y}, count, text);
        end_panel(layout);
    }
    // Ammunition can be of several kinds, so no one picture stands for it.
    if (kind != ITEM_AMMO &&
        item_icon_draw(layout->renderer, layout->frame, icon, ICON_RADIUS * unit, kind, KEY_NONE))
        return;
    paint_disc(layout->frame, icon, 7 * unit, color);
    paint_disc(layout->frame, icon, 3 * unit, RGBA(255, 255, 255, 170));
}

static void draw_key(const Layout *layout, Vec2 middle, KeyColor key) {
    if (!item_icon_draw(layout->renderer, layout->frame, middle, ICON_RADIUS * layout->unit, ITEM_KEY, key))
        key_icon_draw(layout->frame, middle, 8 * layout->unit, key);
}

static void draw_keys(const Layout *layout, Vec2 at, unsigned keys) {
    if (begin_chip(layout, at, (12 + 24 * (float)__builtin_popcount(keys)) * layout->unit, "", 0))
        end_panel(layout);
    at.x -= 6 * layout->unit;
    for (KeyColor key = KEY_RED; key < KEY_COLORS; key++)
        if (keys & 1u << key) draw_key(layout, (Vec2){at.x += 24 * layout->unit, at.y}, key);
}

// Stacked from the bottom left corner, or from the top where a thumb would hide that.
static void draw_inventory(const Layout *layout, const Hud *hud) {
    const World *world = layout->world;
    bool from_top = layout->options->touch;
    float half = CHIP_HEIGHT / 2 * layout->unit,
          step = (CHIP_HEIGHT + 6) * (from_top ? layout->unit : -layout->unit);
    Vec2 at = {layout->safe.left,
               from_top ? layout->safe.top + half + 52 * layout->options->scale : layout->safe.bottom - half};
    char count[48 + 4 * THING_NAME_LIMIT];
    if (hud->shows_health) {
        draw_health(layout, at);
        at.y += step;
    }
    const WeaponDef *weapon = weapon_in_hand(world, &world->player);
    if (weapon_uses_ammo(weapon) && !layout->options->holstered) {
        snprintf(count, sizeof count, "%s %d", weapon->ammo_name, world->player.ammo[world->player.weapon]);
        draw_count(layout, at, ITEM_AMMO, RGB(255, 120, 48), count);
        at.y += step;
    }
    if (world->medal_count > 1) {
        snprintf(count, sizeof count, "%d / %d", world->medals_taken, world->medal_count);
        draw_count(layout, at, ITEM_MEDAL, GOLD, count);
        at.y += step;
    }
    if (world->treasure_total > 0) {
        snprintf(count, sizeof count, "%" PRId64 " / %" PRId64, world->treasure_taken, world->treasure_total);
        draw_count(layout, at, ITEM_TREASURE, RGB(130, 220, 255), count);
        at.y += step;
    }
    unsigned keys = world->player.keys & ~(1u << KEY_NONE);
    if (keys) draw_keys(layout, at, keys);
}

static void draw_crosshair(const Layout *layout) {
    paint_disc(layout->frame, layout->middle, 3.2f * layout->unit, RGBA(0, 0, 0, 110));
    paint_disc(layout->frame, layout->middle, 2 * layout->unit, WHITE);
}

static void draw_prompt(const Layout *layout) {
    static const char *const WORDS[] = {[PROMPT_OPEN] = "Open",
                                        [PROMPT_CLOSE] = "Close",
                                        [PROMPT_LOCKED] = "Needs the %s key",
                                        [PROMPT_NEEDS_MEDALS] = "Find what you came for first",
                                        [PROMPT_NEEDS_BOSS] = "Sealed while its guardian stands",
                                        [PROMPT_NEEDS_TAG] = "Opens from somewhere else",
                                        [PROMPT_SWITCH] = "Switch",
                                        [PROMPT_READ] = "Read",
                                        [PROMPT_TALK] = "Talk"};
    Prompt prompt = player_prompt(layout->world, &layout->world->player);
    if (prompt.kind == PROMPT_NONE) return;
    char words[48];
    snprintf(words, sizeof words, WORDS[prompt.kind], key_icon_name(prompt.key));
    bool usable = prompt.kind == PROMPT_OPEN || prompt.kind == PROMPT_CLOSE || prompt.kind >= PROMPT_SWITCH;
    const char *key =
        layout->options->use_key && layout->options->use_key[0] ? layout->options->use_key : "Use";

    float unit = layout->unit;
    TextStyle text = style(layout, 12, WHITE, ALIGN_LEFT),
              cap = style(layout, 9.5f, RGB(16, 18, 30), ALIGN_MIDDLE);
    float badge = usable ? width_of(key, cap) + 18 * unit : prompt.kind == PROMPT_LOCKED ? 20 * unit : 0;
    float width = badge + width_of(words, text) + 34 * unit;
    Vec2 at = {layout->middle.x - width / 2, layout->middle.y + 64 * unit},
         badge_middle = {at.x + 8 * unit + badge / 2, at.y};
    if (begin_chip(layout, at, width, key, HASH_ALL(prompt.kind, prompt.key))) {
        if (usable) {
            paint_box(layout->frame,
                      (Box){at.x + 8 * unit, at.y - 10 * unit, at.x + 8 * unit + badge, at.y + 10 * unit},
                      10 * unit, GOLD);
            text_draw(layout->frame, badge_middle, key, cap);
        }
        text_draw(layout->frame, (Vec2){at.x + badge + 18 * unit, at.y}, words, text);
        end_panel(layout);
    }
    if (prompt.kind == PROMPT_LOCKED) draw_key(layout, badge_middle, prompt.key);
}

// Arcs round the middle of the view: up is ahead.
static void draw_indicators(const Layout *layout, const Feedback *feedback, const Camera *camera) {
    for (const Indicator *indicator = feedback->indicators;
         indicator < feedback->indicators + INDICATOR_LIMIT; indicator++) {
        if (indicator->left == 0 || (indicator->sound && !layout->options->sound_cues)) continue;
        Vec2 heading =
            angle_direction((Angle)(angle_of(vec_sub(indicator->source, camera->position)) - camera->angle));
        float opacity = 2 * (float)indicator->left / INDICATOR_TICKS,
              radius = (indicator->sound ? 132.0f : 108.0f) * layout->unit;
        Color color = paint_faded(indicator->sound ? WHITE : DANGER, opacity);
        paint_ring(layout->frame, layout->middle, radius, (indicator->sound ? 3.0f : 10.0f) * layout->unit,
                   heading, color);
        if (indicator->sound)
            draw_label(layout, vec_add(layout->middle, vec_scale(heading, radius + 30 * layout->unit)),
                       indicator->sound, opacity);
    }
}

#define CAPTION_PADDING 0.9f // in sizes of its text

static float caption_room(const Layout *layout, TextStyle text) {
    return layout->safe.right - layout->safe.left - 2 * CAPTION_PADDING * text.size;
}

// A line or two on a panel. Returns where the next would go.
static float draw_caption(const Layout *layout, float y, const char *words, float points, Color color) {
    TextStyle text = style(layout, points, color, ALIGN_MIDDLE);
    float padding = CAPTION_PADDING * text.size, room = caption_room(layout, text);
    Vec2 at = {layout->middle.x, y};
    Vec2 size = text_wrapped_size(words, room, text);
    float half = size.x / 2 + padding, bottom = y + size.y + 0.3f * text.size;
    Box box = {at.x - half, y - 1.2f * text.size, at.x + half, bottom};
    if (begin_panel(layout, box, words, HASH_ALL(color, float_bits(room)))) {
        paint_box(layout->frame, box, 0.7f * text.size, paint_faded(PANEL, (float)color_alpha(color) / 255));
        text_draw_wrapped(layout->frame, at, room, words, text);
        end_panel(layout);
    }
    return bottom + 21 * layout->unit;
}

// In a column that is easy to read, as low as it fits. Returns where a line above it would go.
static float draw_speech(Layout layout, float y, const Speech *speech) {
    float unit = layout.unit,
          spare = float_max(layout.safe.right - layout.safe.left - SPEECH_WIDTH * unit, 0) / 2;
    layout.safe.left += spare;
    layout.safe.right -= spare;
    TextStyle text = style(&layout, SPEECH_POINTS, WHITE, ALIGN_MIDDLE);
    float height = text_wrapped_size(speech->text, caption_room(&layout, text), text).y;
    y = float_min(y, layout.safe.bottom - height - 24 * unit);
    float below = draw_caption(&layout, y, speech->text, SPEECH_POINTS, WHITE);
    char label[32 + 4 * THING_NAME_LIMIT] = "";
    const char *name = speech->speaker->wiring.role == ROLE_CHARACTER ? speech->speaker->name : NULL;
    int length = snprintf(label, sizeof label, "%s", name ? name : "");
    if (speech->page_count > 1)
        snprintf(label + length, sizeof label - (size_t)length, "%s%d / %d", name ? "   " : "",
                 speech->page + 1, speech->page_count);
    if (*label) draw_label(&layout, (Vec2){layout.middle.x, below - 7 * unit}, label, 1);
    return y - 44 * unit;
}

static void draw_captions(const Layout *layout, const Hud *hud) {
    const Map *map = layout->world->map;
    const Feedback *feedback = &hud->feedback;
    float opacity = (float)(TITLE_TICKS - layout->world->tick) / 30, y = (float)layout->frame->height * 0.7f;
    if (feedback->speech.left > 0) y = draw_speech(*layout, y, &feedback->speech), opacity = 0;
    if (feedback->message_left > 0) {
        draw_caption(layout, y, feedback->message, 14,
                     paint_faded(feedback->message_color, (float)feedback->message_left / 20));
    } else if (opacity > 0) {
        if (map->name) y = draw_caption(layout, y, map->name, 18, paint_faded(GOLD, opacity));
        if (map->hint) draw_caption(layout, y, map->hint, 13, paint_faded(WHITE, opacity));
    }
}

static void draw_threat(const Layout *layout, const Hud *hud) {
    float unit = layout->unit, width = (hud->boss_health > 0 ? 260.0f : 84.0f) * unit;
    bool crowded = layout->middle.x + width / 2 > layout->safe.right - (2 * MINIMAP_RADIUS + 8) * unit;
    Vec2 at = {layout->middle.x - width / 2,
               layout->safe.top + (crowded ? 2 * MINIMAP_RADIUS + 72 : CHIP_HEIGHT / 2) * unit};
    if (hud->boss_health <= 0 && !hud->chased && hud->suspicion <= 0) return;
    uint64_t shown = HASH_ALL(hud->chased, float_bits(hud->boss_health), float_bits(hud->suspicion));
    if (!begin_chip(layout, at, width, "", shown)) return;
    if (hud->boss_health > 0)
        draw_bar(layout, (Vec2){at.x + 14 * unit, at.y}, width - 28 * unit, hud->boss_health,
                 RGB(255, 132, 56));
    else if (hud->chased)
        text_draw(layout->frame, (Vec2){layout->middle.x, at.y}, "RUN!",
                  style(layout, 13, DANGER, ALIGN_MIDDLE));
    else
        draw_bar(layout, (Vec2){at.x + 14 * unit, at.y}, width - 28 * unit, hud->suspicion, GOLD);
    end_panel(layout);
}

// It shrinks to fit a phone, and grows a little on a large screen.
float hud_point_size(int width, int height, float scale) {
    float side = (float)int_min(width, height);
    return float_clamp(side / 800, float_min(scale, side / 480), 1.4f * scale);
}

static Layout layout_of(Frame *frame, OverlayCache *overlays, const Renderer *renderer, const World *world,
                        const HudOptions *options) {
    float width = (float)frame->width, height = (float)frame->height, scale = options->scale;
    float unit = hud_point_size(frame->width, frame->height, scale);
    float margin = MARGIN * unit;
    Box safe = {margin + options->inset[WEST] * scale, margin + options->inset[NORTH] * scale,
                width - margin - options->inset[EAST] * scale,
                height - margin - options->inset[SOUTH] * scale};
    return (Layout){frame, overlays, renderer, world, options, unit, safe, {width / 2, height / 2}};
}

static void draw_minimap(const Layout *layout, const Hud *hud, const View *view) {
    float radius = MINIMAP_RADIUS * layout->unit, border = 12 * layout->unit;
    Box safe = layout->safe,
        room = {safe.left + border, safe.top + border, safe.right - border, safe.bottom - border};
    if (layout->options->whole_map)
        minimap_draw_whole(layout->frame, layout->world, view, &hud->discovered, room, layout->unit);
    else if (layout->options->minimap)
        minimap_draw_round(layout->frame, layout->overlays, layout->world, view, &hud->discovered,
                           (Vec2){safe.right - radius, safe.top + radius}, radius, layout->unit);
}

void hud_draw_banner(const HudOptions *options, Frame *frame) {
    if (!options->banner) return;
    Layout layout = layout_of(frame, NULL, NULL, NULL, options);
    paint_all(frame, RGBA(6, 8, 16, 160));
    draw_caption(&layout, layout.middle.y, options->banner, BANNER_POINTS, WHITE);
}

// The view shows who won, so nothing covers or dims its middle.
static void draw_loss(const Layout *layout) {
    const char *banner = layout->options->banner;
    if (banner)
        draw_caption(layout, layout->safe.top + 1.2f * BANNER_POINTS * layout->unit, banner, BANNER_POINTS,
                     WHITE);
}

static bool holds_weapon(const World *world, const HudOptions *options) {
    return world->player.weapon != WEAPON_NONE && !options->holstered;
}

void hud_draw_weapon(const Hud *hud, const Renderer *renderer, const World *world, const View *view,
                     const HudOptions *options, Frame *frame) {
    if (!view->classic && world->outcome != OUTCOME_LOST && holds_weapon(world, options))
        viewmodel_draw(renderer, world, view, hud->bob, (float)hud->weapon_drawn / DRAW_TICKS, frame);
}

void hud_draw_panels(Hud *hud, const Renderer *renderer, const World *world, const View *view,
                     const HudOptions *options, Frame *frame) {
    if (view->classic) return;
    overlay_cache_sweep(&hud->overlays);
    Layout layout = layout_of(frame, &hud->overlays, renderer, world, options);
    if (world->outcome == OUTCOME_LOST) {
        draw_loss(&layout);
        return;
    }
    minimap_discover(&hud->discovered, renderer, world);
    if (holds_weapon(world, options) && weapon_fires(weapon_in_hand(world, &world->player)))
        draw_crosshair(&layout);
    draw_indicators(&layout, &hud->feedback, &view->camera);
    draw_inventory(&layout, hud);
    draw_threat(&layout, hud);
    if (world->outcome == OUTCOME_PLAYING && !options->banner && !options->whole_map) {
        if (hud->feedback.speech.left == 0 || !wiring_converses(&hud->feedback.speech.speaker->wiring))
            draw_prompt(&layout);
        draw_captions(&layout, hud);
    }
    draw_minimap(&layout, hud, view);
    if (options->status) draw_label(&layout, (Vec2){layout.middle.x, layout.safe.bottom}, options->status, 1);
    hud_draw_banner(options, frame);
}

void hud_draw(Hud *hud, const Renderer *renderer, const World *world, const View *view,
              const HudOptions *options, Frame *frame) {
    hud_draw_weapon(hud, renderer, world, view, options, frame);
    hud_draw_panels(hud, renderer, world, view, options, frame);
}

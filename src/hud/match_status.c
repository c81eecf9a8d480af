#include "hud/match_status.h"

#include "base/hash.h"
#include "game/viewer.h"
#include "hud/panel.h"
#include "raster/pixels.h"

#include <stdio.h>

// In points.
#define CARD_WIDTH 300.0f
#define CARD_HEIGHT 86.0f
#define CARD_PADDING 16.0f
#define ABOVE_CROSSHAIR 34.0f
#define BELOW_CROSSHAIR 36.0f
#define GAUGE_WIDTH 60.0f

#define PROTECTION_COLOR RGB(130, 215, 255)

enum { TINT_TICKS = 15, GO_TICKS = 40, POINT_TICKS = 60 };

void match_status_observe(MatchStatus *status, const World *world) {
    status->point_left -= status->point_left > 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        if (event->kind == EVENT_PLAYER_DOWN && event_is_hit_on_rival(world, event))
            status->point_left = POINT_TICKS;
}

// The colour drains from the view, but for some red.
void match_status_tint(const Layout *layout, const View *view) {
    const Player *player = world_viewer(layout->world);
    if (!player->down) return;
    float strength =
        float_clamp(((float)(layout->world->tick - player->down_at) + view->blend) / TINT_TICKS, 0, 1);
    Pixels kept = pixels_splat(0x01010101u * (uint32_t)(255 - 190 * strength));
    Pixels tint = pixels_splat(color_mix(0, RGBA(140, 108, 112, 0), (int)(256 * strength)));
    Frame *frame = layout->frame;
    for (Color *at = frame->pixels; at < frame->pixels + frame->width * frame->height; at += LANES) {
        Pixels pixels = pixels_load(at),
               grey = ((pixels & 255) + (pixels >> 7 & 510) + (pixels >> 16 & 255)) / 4;
        pixels_store(at,
                     pixels_add(pixels_fade(pixels, kept), pixels_fade(grey | grey << 8 | grey << 16, tint)));
    }
}

static void draw_down(const Layout *layout, const PlayerName *names) {
    const World *world = layout->world;
    const Player *player = world_viewer(world);
    int rival = attack_rival(player->last_hit), left = player_rises_in(world, player);
    int seconds = int_max((left + TICKS_A_SECOND - 1) / TICKS_A_SECOND, 1);
    bool is_versus = world_is_versus(world), is_helped = !is_versus && player->revived > 0;
    char heading[16 + PLAYER_NAME_SIZE] = "You are down", detail[64] = "A friend is helping you up";
    if (rival != NO_PLAYER) snprintf(heading, sizeof heading, "%s got you", names[rival].text);
    if (!is_helped)
        snprintf(detail, sizeof detail,
                 is_versus ? "Back in %d" : "Up in %d, or sooner with a friend beside you", seconds);

    float unit = layout->unit, width = float_min(CARD_WIDTH * unit, layout->safe.right - layout->safe.left);
    float middle = layout->middle.x, top = layout->middle.y + BELOW_CROSSHAIR * unit,
          inner = width - 2 * CARD_PADDING * unit;
    Box box = {middle - width / 2, top, middle + width / 2, top + CARD_HEIGHT * unit};
    Color color = rival == NO_PLAYER ? RGB(255, 130, 116) : names[rival].text_color;
    if (panel_begin(layout, box, heading, hash_text(color, detail))) {
        paint_box(layout->frame, box, 12 * unit, PANEL);
        layout_draw_fitted(layout, (Vec2){middle, top + 22 * unit}, inner, heading,
                           layout_text(layout, 16, color, ALIGN_MIDDLE));
        layout_draw_fitted(layout, (Vec2){middle, top + 48 * unit}, inner, detail,
                           layout_text(layout, 10, WHITE, ALIGN_MIDDLE));
        panel_end(layout);
    }
    float share = is_helped ? (float)player->revived / REVIVE_TICKS
                            : 1 - (float)left / (float)(is_versus ? RESPAWN_TICKS : RISE_TICKS);
    panel_draw_bar(layout, (Vec2){middle - inner / 2, top + 70 * unit}, inner, share,
                   is_helped ? GOLD : WHITE);
}

// A bar below the crosshair, with a word to its left.
static void draw_gauge(const Layout *layout, const char *word, float share, Color color) {
    TextStyle text = layout_text(layout, 9.5f, color, ALIGN_LEFT);
    float unit = layout->unit, lead = layout_text_width(word, text) + 20 * unit,
          width = lead + GAUGE_WIDTH * unit + 10 * unit;
    Vec2 at = {layout->middle.x - width / 2, layout->middle.y + BELOW_CROSSHAIR * unit};
    Box box = {at.x, at.y - 10 * unit, at.x + width, at.y + 10 * unit};
    if (panel_begin(layout, box, word, color)) {
        paint_box(layout->frame, box, 10 * unit, PANEL);
        text_draw(layout->frame, (Vec2){at.x + 11 * unit, at.y}, word, text);
        panel_end(layout);
    }
    panel_draw_bar(layout, (Vec2){at.x + lead, at.y}, GAUGE_WIDTH * unit, share, color);
}

// Large words above the crosshair.
static void draw_callout(const Layout *layout, const char *words, float points, Color color) {
    TextStyle text = layout_text(layout, points, color, ALIGN_MIDDLE);
    Vec2 half = {float_max(layout_text_width(words, text) / 2 + 0.45f * text.size, 0.85f * text.size),
                 0.85f * text.size};
    Vec2 at = {layout->middle.x, layout->middle.y - ABOVE_CROSSHAIR * layout->unit - half.y};
    paint_box(layout->frame, (Box){at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y}, half.y,
              PANEL);
    text_draw(layout->frame, at, words, text);
}

// Each number springs in a little too large.
static void draw_countdown(const Layout *layout, const View *view) {
    const World *world = layout->world;
    if (world->countdown == COUNTDOWN_TICKS) {
        panel_draw_label(layout, (Vec2){layout->middle.x, layout->middle.y + BELOW_CROSSHAIR * layout->unit},
                         "Waiting for a rival", 1);
        return;
    }
    float left = (float)(world->countdown % TICKS_A_SECOND + 1) / TICKS_A_SECOND;
    char number[16];
    snprintf(number, sizeof number, "%d", world->countdown / TICKS_A_SECOND + 1);
    draw_callout(layout, number, 44 + (view->calm ? 0 : 8 * smoothstep(0.8f, 1, left)), WHITE);
}

static void draw_standing(const Layout *layout, const MatchStatus *status) {
    const World *world = layout->world;
    const Player *player = world_viewer(world);
    if (world_is_versus(world) && world->clock < GO_TICKS) draw_callout(layout, "Go!", 44, GOLD);
    if (status->point_left > 0) draw_callout(layout, "+1", 16, GOLD);
    Prompt prompt = player_prompt(world, player);
    Ticks revived = prompt.kind == PROMPT_REVIVE ? world->players[prompt.player].revived : 0;
    // Those who have just entered a level together need not be told.
    if (revived > 0)
        draw_gauge(layout, "Reviving", (float)revived / REVIVE_TICKS, GOLD);
    else if (player_is_protected(world, player) && (world_is_versus(world) || player->falls > 0))
        draw_gauge(layout, "Protected", (float)(player->protected_until - world->tick) / PROTECTION_TICKS,
                   PROTECTION_COLOR);
}

void match_status_draw(const Layout *layout, const View *view, const MatchStatus *status,
                       const PlayerName *names) {
    const World *world = layout->world;
    if (world->outcome != OUTCOME_PLAYING || !world_viewer(world)->present) return;
    if (world_viewer(world)->down)
        draw_down(layout, names);
    else if (world->countdown > 0)
        draw_countdown(layout, view);
    else
        draw_standing(layout, status);
}

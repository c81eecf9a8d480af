#include "hud/scoreboard.h"

#include "base/hash.h"
#include "base/span.h"
#include "hud/panel.h"

#include <stdio.h>

// In points.
#define LIST_HEIGHT 28.0f
#define ROW_HEIGHT 36.0f
#define WIDEST_IN_ROW 104.0f
#define ENTRY_GAP 3.0f
#define CORNER 8.0f
#define BORDER 1.6f // round the viewer's own entry

#define OWN_PANEL RGB(40, 46, 72)
#define DOWN_PANEL RGBA(120, 16, 20, 205)
#define FAINT RGB(176, 184, 208)

enum { CLOCK_ENTRY = NO_PLAYER, HURRY_SECONDS = 15 };

typedef struct {
    int slots[PLAYER_LIMIT + 1]; // or CLOCK_ENTRY
    int count;
} Entries;

static Entries entries_of(const World *world) {
    Entries entries = {0};
    bool is_versus = world_is_versus(world);
    if (is_versus) entries.slots[entries.count++] = CLOCK_ENTRY;
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
        const Player *player = &world->players[slot];
        if (!player->present || (!is_versus && slot == world->viewer)) continue;
        int place = entries.count++;
        for (; is_versus && place > 1 && world->players[entries.slots[place - 1]].score < player->score;
             place--)
            entries.slots[place] = entries.slots[place - 1];
        entries.slots[place] = slot;
    }
    return entries;
}

// It shrinks a little, and then loses its last letters.
static void draw_name(const Layout *layout, Vec2 at, float width, PlayerName name, TextStyle text) {
    text.size *= float_clamp(width / float_max(layout_text_width(name.text, text), 1), 0.85f, 1);
    for (Span shown = span_of(name.text);
         span_character_count(shown) > 1 && layout_text_width(name.text, text) > width + 1;) {
        shown = span_clip(shown, shown.length - 1);
        name.text[shown.length] = '\0';
    }
    text_draw(layout->frame, at, name.text, text);
}

// The time that is left, or with no limit the time so far.
static void draw_clock(const Layout *layout, Box box, bool is_in_row) {
    Match match = layout->world->match;
    Ticks clock = layout->world->clock;
    int seconds = (match.time_limit ? int_max(match.time_limit - clock, 0) + TICKS_A_SECOND - 1 : clock) /
                  TICKS_A_SECOND;
    char time[24], goal[24] = "";
    snprintf(time, sizeof time, "%d:%02d", seconds / 60, seconds % 60);
    if (match.score_limit)
        snprintf(goal, sizeof goal, is_in_row ? "to %d" : "First to %d", match.score_limit);
    if (!panel_begin(layout, box, time, hash_text(0, goal))) return;
    float unit = layout->unit;
    Color color = match.time_limit && seconds <= HURRY_SECONDS ? DANGER : GOLD;
    Vec2 middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    paint_box(layout->frame, box, CORNER * unit, PANEL);
    if (is_in_row) {
        text_draw(layout->frame, (Vec2){middle.x, middle.y - (*goal ? 6 * unit : 0)}, time,
                  layout_text(layout, seconds < 600 ? 11 : 9, color, ALIGN_MIDDLE));
        text_draw(layout->frame, (Vec2){middle.x, middle.y + 9 * unit}, goal,
                  layout_text(layout, 8, FAINT, ALIGN_MIDDLE));
    } else {
        text_draw(layout->frame, (Vec2){box.left + 10 * unit, middle.y}, time,
                  layout_text(layout, 13, color, ALIGN_LEFT));
        text_draw(layout->frame, (Vec2){box.right - 11 * unit, middle.y}, goal,
                  layout_text(layout, 9, FAINT, ALIGN_RIGHT));
    }
    panel_end(layout);
}

// A friend's health, how far they are revived, or that they wait for it. `at` is the left end.
static void draw_condition(const Layout *layout, const Player *friend, Vec2 at, float width) {
    if (!friend->down)
        panel_draw_bar(layout, at, width, (float)friend->health / PLAYER_HEALTH,
                       health_color(friend->health));
    else if (friend->revived > 0)
        panel_draw_bar(layout, at, width, (float)friend->revived / REVIVE_TICKS, GOLD);
    else
        text_draw(layout->frame, (Vec2){at.x + width / 2, at.y}, "DOWN",
                  layout_text(layout, 8, WHITE, ALIGN_MIDDLE));
}

static void draw_player(const Layout *layout, Box box, int slot, const PlayerName *name, bool is_in_row) {
    const World *world = layout->world;
    const Player *player = &world->players[slot];
    bool is_versus = world_is_versus(world);
    Color panel = slot == world->viewer ? OWN_PANEL : player->down && !is_versus ? DOWN_PANEL : PANEL;
    uint64_t look = is_versus ? (uint64_t)player->score : HASH_ALL(0, player->health, player->revived);
    if (!panel_begin(layout, box, name->text, HASH_ALL(look, panel, name->color))) return;
    Frame *frame = layout->frame;
    float unit = layout->unit, width = box.right - box.left;
    Vec2 middle = {box.left + width / 2, (box.top + box.bottom) / 2};
    char score[16];
    snprintf(score, sizeof score, "%d", player->score);
    float border = slot == world->viewer ? BORDER * unit : 0;
    if (border > 0) paint_box(frame, box, CORNER * unit, name->text_color);
    paint_box(frame, (Box){box.left + border, box.top + border, box.right - border, box.bottom - border},
              CORNER * unit - border, panel);
    if (is_in_row) {
        float low = box.bottom - 11 * unit;
        draw_name(layout, (Vec2){middle.x, box.top + 10 * unit}, width - 8 * unit, *name,
                  layout_text(layout, 9, panel == DOWN_PANEL ? WHITE : name->text_color, ALIGN_MIDDLE));
        if (is_versus)
            text_draw(frame, (Vec2){middle.x, low}, score, layout_text(layout, 11, WHITE, ALIGN_MIDDLE));
        else
            draw_condition(layout, player, (Vec2){box.left + 7 * unit, low}, width - 14 * unit);
    } else {
        float value = (is_versus ? 28.0f : 52.0f) * unit, right = box.right - 11 * unit;
        paint_disc(frame, (Vec2){box.left + 15 * unit, middle.y}, 5.5f * unit, name->color);
        draw_name(layout, (Vec2){box.left + 28 * unit, middle.y}, width - 45 * unit - value, *name,
                  layout_text(layout, 10, WHITE, ALIGN_LEFT));
        if (is_versus)
            text_draw(frame, (Vec2){right, middle.y}, score, layout_text(layout, 12, WHITE, ALIGN_RIGHT));
        else
            draw_condition(layout, player, (Vec2){right - value, middle.y}, value);
    }
    panel_end(layout);
}

// Returns where the next panel would begin.
static float draw_entries(const Layout *layout, Entries entries, const PlayerName *names, Box box,
                          bool is_in_row) {
    float gap = ENTRY_GAP * layout->unit, end = box.top;
    Vec2 step = {is_in_row ? box.right - box.left + gap : 0, is_in_row ? 0 : box.bottom - box.top + gap};
    for (const int *slot = entries.slots; slot < entries.slots + entries.count; slot++) {
        if (*slot == CLOCK_ENTRY)
            draw_clock(layout, box, is_in_row);
        else
            draw_player(layout, box, *slot, &names[*slot], is_in_row);
        end = box.bottom + PANEL_GAP * layout->unit;
        box = (Box){box.left + step.x, box.top + step.y, box.right + step.x, box.bottom + step.y};
    }
    return end;
}

float scoreboard_draw_list(const Layout *layout, const PlayerName *names, Box room) {
    Box first = {room.left, room.top, room.left + SCOREBOARD_WIDTH * layout->unit,
                 room.top + LIST_HEIGHT * layout->unit};
    return draw_entries(layout, entries_of(layout->world), names, first, false);
}

float scoreboard_draw_row(const Layout *layout, const PlayerName *names, Box room) {
    Entries entries = entries_of(layout->world);
    float unit = layout->unit, gap = ENTRY_GAP * unit, count = (float)int_max(entries.count, 1);
    float width = float_min(room.right - room.left, count * WIDEST_IN_ROW * unit);
    float left = layout_centered(layout, room, width) - width / 2;
    Box first = {left, room.top, left + (width + gap) / count - gap, room.top + ROW_HEIGHT * unit};
    return draw_entries(layout, entries, names, first, true);
}

#include "hud/captions.h"

#include "base/hash.h"
#include "hud/inventory.h"
#include "hud/key_icon.h"
#include "hud/panel.h"

#include <stdio.h>

// In points.
#define CARD_PADDING 12.0f
#define CARD_WIDTH 720.0f
#define SMALLEST_TEXT 8.0f

enum { TITLE_TICKS = 5 * TICKS_A_SECOND, FADE_TICKS = 20, CARD_LINE_LIMIT = 40 };

typedef struct {
    const char *words; // or NULL
    float points;
    Color color;
} Paragraph;

// Words on a panel, under a heading.
typedef struct {
    Paragraph paragraphs[2];
    float opacity;
} Card;

// Returns the size of its text, whose top middle is at `at`. It paints that only if asked.
static Vec2 lay_out_text(const Layout *layout, const Card *card, float scale, float width, const Vec2 *at) {
    Vec2 size = {0, 0};
    for (const Paragraph *part = card->paragraphs; part < card->paragraphs + 2; part++) {
        if (!part->words || !*part->words) continue;
        TextStyle text =
            layout_text(layout, part->points * scale, paint_faded(part->color, card->opacity), ALIGN_MIDDLE);
        text.line_limit = CARD_LINE_LIMIT;
        if (size.y > 0) size.y += text.size;
        if (at)
            text_draw_wrapped(layout->frame, (Vec2){at->x, at->y + size.y + text.size / 2}, width,
                              part->words, text);
        Vec2 own = text_wrapped_size(part->words, width, text);
        size = (Vec2){float_max(size.x, own.x), size.y + own.y};
    }
    return size;
}

// Its text shrinks until it fits the room, or is as small as can be read. `share` of the room's spare height
// lies above it. Returns where the next would begin.
static float draw_card(const Layout *layout, Card card, Box room, float share) {
    float padding = CARD_PADDING * layout->unit, scale = 1, height = room.bottom - room.top;
    float width = float_min(room.right - room.left, CARD_WIDTH * layout->unit) - 3 * padding;
    Vec2 size = lay_out_text(layout, &card, scale, width, NULL);
    if (size.y <= 0) return room.top;
    while (size.y + 2 * padding > height && 0.9f * scale * card.paragraphs[1].points >= SMALLEST_TEXT)
        size = lay_out_text(layout, &card, scale *= 0.9f, width, NULL);
    size = vec_add(size, (Vec2){3 * padding, 2 * padding});
    float x = layout_centered(layout, room, size.x), top = room.top + (height - size.y) * share;
    Box box = {x - size.x / 2, top, x + size.x / 2, top + size.y};
    uint64_t look = HASH_ALL(card.paragraphs[1].color, float_bits(card.opacity), float_bits(width));
    if (card.paragraphs[0].words) look = hash_text(look, card.paragraphs[0].words);
    if (panel_begin(layout, box, card.paragraphs[1].words ? card.paragraphs[1].words : "", look)) {
        paint_box(layout->frame, box, padding, paint_faded(PANEL, card.opacity));
        lay_out_text(layout, &card, scale, width, &(Vec2){x, top + padding});
        panel_end(layout);
    }
    return box.bottom + PANEL_GAP * layout->unit;
}

static float fading(Ticks left) {
    return float_min((float)left / FADE_TICKS, 1);
}

static float draw_speech(const Layout *layout, const Speech *speech, Box room, float share) {
    char heading[32 + 4 * THING_NAME_LIMIT] = "";
    const char *name = speech->speaker->wiring.role == ROLE_CHARACTER ? speech->speaker->name : NULL;
    int length = snprintf(heading, sizeof heading, "%s", name ? name : "");
    if (speech->page_count > 1)
        snprintf(heading + length, sizeof heading - (size_t)length, "%s%d / %d", name ? "   " : "",
                 speech->page + 1, speech->page_count);
    return draw_card(layout, (Card){{{heading, 10, GOLD}, {speech->text, 13, WHITE}}, 1}, room, share);
}

void captions_draw(const Layout *layout, const Feedback *feedback, Box column, Box foot) {
    const Map *map = layout->world->map;
    const Speech *speech = &feedback->speech;
    // The hint is of a goal, which rivals do not have.
    bool hides_title = layout->options->hides_title || world_is_versus(layout->world);
    Ticks title_left = hides_title ? 0 : TITLE_TICKS - world_time(layout->world);
    if (speech->left > 0 && wiring_converses(&speech->speaker->wiring) && foot.right > foot.left)
        draw_speech(layout, speech, foot, 1);
    else if (speech->left > 0)
        column.top = draw_speech(layout, speech, column, 0);
    else if (title_left > 0)
        column.top = draw_card(
            layout, (Card){{{map->name, 17, GOLD}, {map->hint, 12, WHITE}}, fading(title_left)}, column, 0);
    if (feedback->message_left == 0) return;
    Paragraph message = {feedback->message, 12, feedback->message_color};
    column.bottom = layout->safe.bottom;
    draw_card(layout, (Card){{[1] = message}, fading(feedback->message_left)}, column, 0);
}

void captions_draw_banner(const Layout *layout, const char *words, float share) {
    const char *rest = strchr(words, '\n');
    char heading[512];
    snprintf(heading, sizeof heading, "%.*s", rest ? (int)(rest - words) : 0, words);
    draw_card(layout, (Card){{{heading, 20, GOLD}, {rest ? rest + 1 : words, 15, WHITE}}, 1}, layout->safe,
              share);
}

void captions_draw_prompt(const Layout *layout, Prompt prompt, const char *friend) {
    static const char *const WORDS[] = {[PROMPT_OPEN] = "Open",
                                        [PROMPT_CLOSE] = "Close",
                                        [PROMPT_LOCKED] = "Needs the %s key",
                                        [PROMPT_NEEDS_MEDALS] = "Find what you came for first",
                                        [PROMPT_NEEDS_BOSS] = "Sealed while its guardian stands",
                                        [PROMPT_NEEDS_TAG] = "Opens from somewhere else",
                                        [PROMPT_SWITCH] = "Switch",
                                        [PROMPT_READ] = "Read",
                                        [PROMPT_TALK] = "Talk",
                                        [PROMPT_REVIVE] = "Stand beside %s to help them up",
                                        [PROMPT_JOIN] = "Go to %s",
                                        [PROMPT_RESPAWN] = "Stuck? Start elsewhere"};
    if (prompt.kind == PROMPT_NONE) return;
    char words[32 + PLAYER_NAME_SIZE];
    snprintf(words, sizeof words, WORDS[prompt.kind],
             prompt.kind == PROMPT_LOCKED ? key_icon_name(prompt.key) : friend);
    bool usable = prompt.kind == PROMPT_OPEN || prompt.kind == PROMPT_CLOSE ||
                  (prompt.kind >= PROMPT_SWITCH && prompt.kind != PROMPT_REVIVE);
    const char *key =
        layout->options->use_key && layout->options->use_key[0] ? layout->options->use_key : "Use";

    float unit = layout->unit;
    TextStyle text = layout_text(layout, 12, WHITE, ALIGN_LEFT),
              cap = layout_text(layout, 9.5f, RGB(16, 18, 30), ALIGN_MIDDLE);
    float badge = usable                         ? layout_text_width(key, cap) + 18 * unit
                  : prompt.kind == PROMPT_LOCKED ? 20 * unit
                                                 : 0;
    float width = badge + layout_text_width(words, text) + 34 * unit;
    Vec2 at = {layout->middle.x - width / 2, layout->middle.y + 64 * unit},
         badge_middle = {at.x + 8 * unit + badge / 2, at.y};
    if (panel_begin_chip(layout, at, width, key, hash_text(HASH_ALL(prompt.kind, prompt.key), friend))) {
        if (usable) {
            paint_box(layout->frame,
                      (Box){at.x + 8 * unit, at.y - 10 * unit, at.x + 8 * unit + badge, at.y + 10 * unit},
                      10 * unit, GOLD);
            text_draw(layout->frame, badge_middle, key, cap);
        }
        text_draw(layout->frame, (Vec2){at.x + badge + 18 * unit, at.y}, words, text);
        panel_end(layout);
    }
    if (prompt.kind == PROMPT_LOCKED) inventory_draw_key(layout, badge_middle, prompt.key);
}

#include "hud/feed.h"

#include "base/hash.h"
#include "game/viewer.h"
#include "hud/key_icon.h"
#include "hud/panel.h"

#include <stdio.h>

// In points.
#define LINE_HEIGHT 22.0f
#define LINE_GAP 3.0f
#define LINE_PADDING 10.0f
#define WORD_GAP 6.0f

#define PLAIN_WORDS RGB(214, 219, 232)

enum { FADE_TICKS = 20, LINE_PARTS = 3 };

static void drop_oldest(Feed *feed) {
    memmove(feed->lines, feed->lines + 1, (size_t)--feed->count * sizeof *feed->lines);
}

static FeedLine *add_line(Feed *feed, PlayerName actor, const char *words, PlayerName object) {
    if (feed->count == FEED_LINES) drop_oldest(feed);
    FeedLine *line = &feed->lines[feed->count++];
    *line = (FeedLine){actor, object, .color = PLAIN_WORDS, .left = FEED_TICKS};
    snprintf(line->words, sizeof line->words, "%s", words);
    return line;
}

void feed_announce(Feed *feed, const char *words) {
    add_line(feed, (PlayerName){0}, words, (PlayerName){0})->color = GOLD;
}

void feed_tick(Feed *feed) {
    for (int i = 0; i < feed->count; i++) feed->lines[i].left--;
    while (feed->count > 0 && feed->lines[0].left == 0) drop_oldest(feed);
}

// Only what a friend finds for all is news.
static void add_find(Feed *feed, PlayerName finder, const Map *map, const Tile *tile) {
    char words[FEED_WORDS_SIZE];
    if (tile->item == ITEM_KEY && !tile->name)
        snprintf(words, sizeof words, "found the %s key", key_icon_name(tile->key));
    else if (tile->item == ITEM_KEY || tile->item_def.weapon)
        snprintf(words, sizeof words, "found the %s",
                 tile->name ? tile->name : map->weapon_defs[tile->item_def.weapon].name);
    else if (tile->item == ITEM_MEDAL)
        snprintf(words, sizeof words, "found %s", tile->name ? tile->name : "one");
    else
        return;
    add_line(feed, finder, words, (PlayerName){0});
}

static PlayerName name_in_line(const World *world, const PlayerName *names, int slot, const char *viewer) {
    if (slot == NO_PLAYER) return (PlayerName){0};
    PlayerName name = names[slot];
    if (slot == world->viewer) snprintf(name.text, sizeof name.text, "%s", viewer);
    return name;
}

void feed_add_event(Feed *feed, const World *world, const Event *event, const PlayerName *names) {
    const PlayerName nobody = {0}, player = name_in_line(world, names, event->player, "You");
    bool is_anothers = event_is_anothers(world, event), is_versus = world_is_versus(world);
    switch (event->kind) {
    case EVENT_PLAYER_ENTERS:
        if (event_is_arrival(world, event)) add_line(feed, player, "joined", nobody);
        break;
    case EVENT_PLAYER_LEAVES:
        if (is_anothers) add_line(feed, player, "left", nobody);
        break;
    case EVENT_PLAYER_DOWN:
    case EVENT_PLAYER_RISES:
        if (event->subject != NO_PLAYER)
            add_line(feed, name_in_line(world, names, event->subject, "You"), is_versus ? "got" : "revived",
                     name_in_line(world, names, event->player, "you"));
        else if (is_versus && event->kind == EVENT_PLAYER_DOWN)
            add_line(feed, player, "fell, and lost a point", nobody);
        else if (!is_versus && is_anothers)
            add_line(feed, player, event->kind == EVENT_PLAYER_DOWN ? "is down" : "got up", nobody);
        break;
    case EVENT_PLAYER_JOINS:
        if (!is_anothers) add_line(feed, player, "went to", names[event->subject]);
        break;
    case EVENT_PICKUP:
        if (is_anothers && !is_versus) add_find(feed, player, world->map, &world->map->tiles[event->subject]);
        break;
    case EVENT_SECRET:
        if (is_anothers && !is_versus) add_line(feed, player, "found a secret", nobody);
        break;
    case EVENT_WON:
        if (is_versus && world->winner == NO_PLAYER)
            feed_announce(feed, "A draw");
        else if (is_versus)
            add_line(feed, name_in_line(world, names, world->winner, "You"), "won", nobody);
        break;
    default: break;
    }
}

// One that is too long for the room shrinks.
static void draw_line(const Layout *layout, const FeedLine *line, Box room, Alignment alignment) {
    const char *parts[LINE_PARTS] = {line->actor.text, line->words, line->object.text};
    const Color colors[LINE_PARTS] = {line->actor.text_color, line->color, line->object.text_color};
    float unit = layout->unit, padding = LINE_PADDING * unit,
          opacity = float_min((float)line->left / FADE_TICKS, 1);
    TextStyle text = layout_text(layout, 9.5f, WHITE, ALIGN_LEFT);
    float starts[LINE_PARTS + 1] = {0};
    uint64_t look = float_bits(opacity);
    for (int i = 0; i < LINE_PARTS; i++) {
        starts[i + 1] = starts[i] + (*parts[i] ? layout_text_width(parts[i], text) + WORD_GAP * unit : 0);
        look = hash_text(hash_mix(look, colors[i]), parts[i]);
    }
    float length = float_max(starts[LINE_PARTS] - WORD_GAP * unit, 1);
    float scale = float_clamp((room.right - room.left - 2 * padding) / length, 0, 1),
          width = length * scale + 2 * padding;
    float left = alignment == ALIGN_LEFT ? room.left : layout_centered(layout, room, width) - width / 2;
    Box box = {left, room.top, left + width, room.top + LINE_HEIGHT * unit};
    if (!panel_begin(layout, box, "", look)) return;
    paint_box(layout->frame, box, LINE_HEIGHT / 2 * unit, paint_faded(PANEL, opacity));
    text.size *= scale;
    for (int i = 0; i < LINE_PARTS; i++) {
        text.color = paint_faded(colors[i], opacity);
        text_draw(layout->frame, (Vec2){left + padding + starts[i] * scale, (box.top + box.bottom) / 2},
                  parts[i], text);
    }
    panel_end(layout);
}

float feed_draw(const Layout *layout, const Feed *feed, Box room, int limit, Alignment alignment) {
    for (int i = int_max(feed->count - limit, 0); i < feed->count; i++) {
        draw_line(layout, &feed->lines[i], room, alignment);
        room.top += (LINE_HEIGHT + LINE_GAP) * layout->unit;
    }
    return room.top;
}

#include "hud/match_hud.h"

#include "hud/name_tags.h"
#include "hud/scoreboard.h"

#include <stdlib.h>

// In points: what a screen needs for the scoreboard to be a list at its side.
#define LIST_COLUMN_WIDTH 620.0f
#define LIST_SCREEN_HEIGHT 520.0f
#define FEED_WIDTH 320.0f

enum { SIGHTING_TICKS = 3 * TICKS_A_SECOND / 2, FEED_LINES_IN_COLUMN = 2 };

static void read_names(MatchHud *match, const World *world) {
    for (int slot = 0; slot < PLAYER_LIMIT; slot++)
        if (world->players[slot].present || !match->names[slot].text[0])
            match->names[slot] = player_name_of(&world->profiles[slot]);
}

static void add_mark(MatchHud *match, MinimapMark mark) {
    match->marks[match->mark_count++] = mark;
}

static void mark_friends(MatchHud *match, const World *world) {
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
        const Figure *figure = &match->figures.shown[slot];
        bool is_down = world->players[slot].down;
        if (figure->present)
            add_mark(match, (MinimapMark){is_down ? SHAPE_CROSS : SHAPE_ARROW, figure->position,
                                          figure->angle, figure->color, 5.5f, .clamps = true});
    }
}

// The minimap tells no more of a rival than the ears do: where they have just fired. So a weapon's place is
// marked whether or not one of them has taken it.
static void mark_rivals(MatchHud *match, const World *world) {
    for (const Pickup *pickup = world->pickups; pickup < world->pickups + world->pickup_count; pickup++) {
        const Tile *tile = &world->map->tiles[pickup->tile];
        if (tile->item_def.weapon)
            add_mark(match, (MinimapMark){SHAPE_DOT, cell_middle(pickup->cell), .color = GOLD, .size = 2});
    }
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        if (event->kind == EVENT_SHOT)
            match->sightings[event->player] = (Sighting){event->position, SIGHTING_TICKS};
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
        Sighting *sighting = &match->sightings[slot];
        if (sighting->left == 0) continue;
        float size = 2.5f + 3 * (float)sighting->left-- / SIGHTING_TICKS;
        if (match->figures.shown[slot].present)
            add_mark(match, (MinimapMark){SHAPE_DOT, sighting->position, .color = match->names[slot].color,
                                          .size = size, .clamps = true});
    }
}

static void observe(MatchHud *match, const World *world, Explored *explored) {
    feed_tick(&match->feed);
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        // Somebody else may take a slot in the very tick that it is left.
        if (event->kind == EVENT_PLAYER_ENTERS)
            match->names[event->player] = player_name_of(&world->profiles[event->player]);
        feed_add_event(&match->feed, world, event, match->names);
    }
    read_names(match, world);
    figures_observe(&match->figures, world);
    match_status_observe(&match->status, world);
    match->mark_count = 0;
    (world_is_versus(world) ? mark_rivals : mark_friends)(match, world);
    // Friends share what they explore, each in their turn.
    explored_observe(explored, world, &world->players[world->tick % PLAYER_LIMIT]);
}

static void draw_on_view(const MatchHud *match, const Layout *layout, const View *view) {
    match_status_tint(layout, view);
    if (!layout->options->whole_map) name_tags_draw(layout, view, match->names);
}

static bool has_room_for_list(const Layout *layout, Box column) {
    return !layout->options->touch && column.right - column.left >= LIST_COLUMN_WIDTH * layout->unit &&
           layout->safe.bottom - layout->safe.top >= LIST_SCREEN_HEIGHT * layout->unit;
}

static Box draw_panels(const MatchHud *match, const Layout *layout, const View *view, Box column) {
    bool is_beside_map = layout->options->whole_map;
    if (!layout->options->banner && !is_beside_map)
        match_status_draw(layout, view, &match->status, match->names);
    if (!has_room_for_list(layout, column)) {
        column.top = scoreboard_draw_row(layout, match->names, column);
        column.top =
            feed_draw(layout, &match->feed, column, is_beside_map ? 0 : FEED_LINES_IN_COLUMN, ALIGN_MIDDLE);
        return column;
    }
    Box side = column;
    side.top = scoreboard_draw_list(layout, match->names, side);
    side.right = side.left + FEED_WIDTH * layout->unit;
    feed_draw(layout, &match->feed, side, is_beside_map ? 0 : FEED_LINES, ALIGN_LEFT);
    column.left += (SCOREBOARD_WIDTH + PANEL_GAP) * layout->unit;
    return column;
}

MatchHud *match_hud_new(const World *world) {
    MatchHud *match = malloc(sizeof *match);
    if (!match) return NULL;
    *match = (MatchHud){.observe = observe, .draw_on_view = draw_on_view, .draw_panels = draw_panels};
    read_names(match, world);
    figures_observe(&match->figures, world);
    return match;
}

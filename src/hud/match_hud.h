// The part of the HUD that only a game of several has.
#pragma once

#include "hud/feed.h"
#include "hud/figures.h"
#include "hud/match_status.h"
#include "hud/minimap.h"

// Where a rival last gave themselves away.
typedef struct {
    Vec2 position;
    Ticks left;
} Sighting;

typedef struct MatchHud MatchHud;

struct MatchHud {
    // The rest of the HUD calls through these, so that a published game, which is for one, links none of it.
    void (*observe)(MatchHud *match, const World *world, Explored *explored);
    void (*draw_on_view)(const MatchHud *match, const Layout *layout, const View *view);
    // Returns what is left of the column above the middle of the view.
    Box (*draw_panels)(const MatchHud *match, const Layout *layout, const View *view, Box column);

    PlayerName names[PLAYER_LIMIT]; // one who has left keeps theirs
    Figures figures;
    Feed feed;
    MatchStatus status;
    Sighting sightings[PLAYER_LIMIT];
    MinimapMark marks[PICKUP_LIMIT + PLAYER_LIMIT];
    int mark_count;
};

// From malloc; NULL when memory runs out.
MatchHud *match_hud_new(const World *world);

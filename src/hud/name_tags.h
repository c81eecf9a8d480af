// The names over the other players. A friend's shows through walls, and one who is down is pointed at from
// any side. A rival's shows only while their face is in view.
#pragma once

#include "hud/layout.h"
#include "hud/player_name.h"

// Of the view's figures, after the renderer has drawn them. `names` is by slot.
void name_tags_draw(const Layout *layout, const View *view, const PlayerName *names);

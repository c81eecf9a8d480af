// An item in a pit is of no use: whoever goes down for it never gets to the exit. A flood fill backward from
// the exits, or from the medals of a map without one, finds the cells that lead out. It errs toward yes too.
#pragma once

#include "map/winnable/reach.h"

// Takes such items, and all that they would open, out of a finished search. False when memory runs out.
bool pits_rule_out(Reach *reach);

#include "render/player_colors.h"

// The most unlike come first, for small games.
const PlayerColor PLAYER_COLOR_DEFS[PLAYER_COLORS] = {
    {"Orange", RGB(238, 145, 30)}, {"Sky", RGB(100, 215, 255)},    {"Red", RGB(205, 40, 35)},
    {"White", RGB(236, 252, 248)}, {"Blue", RGB(60, 90, 250)},     {"Green", RGB(25, 160, 115)},
    {"Yellow", RGB(255, 235, 45)}, {"Magenta", RGB(200, 48, 175)},
};

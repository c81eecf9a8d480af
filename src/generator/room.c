// A room starts as a rectangle, perhaps with a court in it. Its corners are then built over and it is
// furnished, one solid cell at a time, and only where that cuts nothing off.
#include "generator/room.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Sketch *sketch;
    const Room *room;
    Cell half;
    Decor decor;
} Site;

static int roll(const Site *site, int sides) {
    return random_below(&site->sketch->random, sides);
}

static char pick(const Site *site, const char *symbols) {
    return symbols[roll(site, (int)strlen(symbols))];
}

// Places are counted from the room's middle.
static char *at(const Site *site, int x, int y) {
    return sketch_at(site->sketch, (Cell){site->room->middle.x + x, site->room->middle.y + y});
}

static bool is_bare(const Site *site, int x, int y) {
    return *at(site, x, y) == site->decor.floor || *at(site, x, y) == site->decor.court;
}

static bool is_entrance(const Site *site, int x, int y) {
    return (abs(x) == site->half.x && abs(y) <= 1) || (abs(y) == site->half.y && abs(x) <= 1);
}

// Whether the cell's free neighbours still meet round it.
static bool can_go_round(const Site *site, int x, int y) {
    static const int8_t RING[] = {0, 1, 1, 1, 0, -1, -1, -1}; // x clockwise from north; y is two behind
    bool bare[8];
    for (int i = 0; i < 8; i++) bare[i] = is_bare(site, x + RING[i], y + RING[(i + 6) % 8]);
    int runs = 0;
    for (int i = 0; i < 8; i += 2) runs += bare[i] && !(bare[i + 1] && bare[(i + 2) % 8]);
    return runs <= 1;
}

// The middle lines stay clear, for the view and for prizes.
static void put_solid(const Site *site, int x, int y, char symbol) {
    if (x && y && is_bare(site, x, y) && !is_entrance(site, x, y) && can_go_round(site, x, y))
        *at(site, x, y) = symbol;
}

static char wall_at(const Site *site, int x, int y) {
    int along = abs(x) > site->half.x ? y : abs(y) > site->half.y ? x : x + y;
    return (char)(abs(along) % 3 == 2 ? pick(site, site->decor.accents) : site->decor.wall);
}

static void draw_shell(const Site *site) {
    char outlook = site->decor.outlook;
    Cell half = site->half;
    for (int y = -half.y - 1; y <= half.y + 1; y++)
        for (int x = -half.x - 1; x <= half.x + 1; x++) {
            int depth = int_min(half.x - abs(x), half.y - abs(y));
            Compass side = abs(x) > half.x ? (x > 0 ? EAST : WEST) : (y > 0 ? SOUTH : NORTH);
            char *cell = at(site, x, y);
            if (depth >= 0)
                *cell = (char)(depth >= 1 + (int_min(half.x, half.y) > 3) ? site->decor.court
                                                                          : site->decor.floor);
            else
                *cell = (char)(outlook && site->room->outer & 1u << side ? outlook : wall_at(site, x, y));
        }
}

// Blocks or steps in some corners make an L, a T, a cross or an octagon.
static void build_over_corners(const Site *site) {
    Cell half = site->half, size = {1 + roll(site, half.x - 1), 1 + roll(site, half.y - 1)};
    int corners = roll(site, 3) ? roll(site, 16) : 15, slope = roll(site, 2) ? int_max(size.x, size.y) : 99;
    for (int corner = 0; corner < 4; corner++)
        for (int j = 0; j < size.y && corners & 1 << corner; j++)
            for (int i = 0; i < size.x && i + j < slope; i++) {
                int x = corner & 1 ? half.x - i : i - half.x, y = corner & 2 ? half.y - j : j - half.y;
                put_solid(site, x, y, wall_at(site, x, y));
            }
}

static void set_out_pillars(const Site *site) {
    Cell half = site->half;
    bool turned = roll(site, 2);
    for (int y = 1 - half.y; y < half.y; y++)
        for (int x = 1 - half.x; x < half.x; x++) {
            bool in_row = abs(turned ? x : y) % 3 == 2;
            Cell gap = {half.x - abs(x), half.y - abs(y)};
            bool in_arcade = gap.x % 2 && gap.y % 2 && int_min(gap.x, gap.y) == 1 && abs(x) + abs(y) > 2;
            if (site->decor.rows ? in_row : in_arcade) put_solid(site, x, y, site->decor.pillar);
        }
}

static Cell any_place(const Site *site) {
    int x = roll(site, 2 * site->half.x + 1) - site->half.x;
    return (Cell){x, roll(site, 2 * site->half.y + 1) - site->half.y};
}

static void strew_props(const Site *site) {
    for (int i = site->half.x * site->half.y + 3; i > 0; i--) {
        Cell place = any_place(site);
        put_solid(site, place.x, place.y, pick(site, site->decor.props));
    }
}

// Where the player will be chased, there must be no nook to be cornered in.
static void furnish(const Site *site, bool for_a_chase) {
    if (!for_a_chase) build_over_corners(site);
    set_out_pillars(site);
    if (!for_a_chase) strew_props(site);
    if (site->decor.centre && site->room->order > 1 && can_go_round(site, 0, 0))
        *at(site, 0, 0) = site->decor.centre;
}

// Lamps stop nobody, so they come after all that is solid.
static void light(const Site *site) {
    char lamp = pick(site, site->decor.lamps);
    for (int y = -site->half.y; y <= site->half.y; y++)
        for (int x = -site->half.x; x <= site->half.x; x++) {
            // They hang along the middle lines, but not over an open court.
            int from_wall = y == 0 ? site->half.x - abs(x) : x == 0 ? site->half.y - abs(y) : -1;
            bool spot = from_wall == (site->decor.court == site->decor.floor);
            if (spot && is_bare(site, x, y)) *at(site, x, y) = lamp;
        }
}

// Away from the entrances, so that nothing waits right behind a door.
static void scatter(const Site *site, char symbol) {
    for (int tries = 0; tries < 8; tries++) {
        Cell place = any_place(site);
        if (!is_bare(site, place.x, place.y) || is_entrance(site, place.x, place.y)) continue;
        *at(site, place.x, place.y) = symbol;
        return;
    }
}

static void stock_for_fights(const Site *site) {
    static const char FOES[] = {SYMBOL_HUNTER, SYMBOL_THROWER, SYMBOL_PATROL, 0};
    const Room *room = site->room;
    if (room->has_boss) *at(site, 0, 1) = SYMBOL_BOSS;
    int foes = room->has_boss ? 0 : roll(site, 2) + (room->zone > KEY_NONE) + (room->prize != 0);
    for (; foes > 0; foes--) scatter(site, pick(site, FOES));
    for (int i = room->has_boss + (room->prize || roll(site, 3) == 0); i > 0; i--)
        scatter(site, SYMBOL_HEALTH);
    if (roll(site, 5) == 0) scatter(site, SYMBOL_AMMO);
}

// The secret wall slides two cells in, so all stays bare but the corners and the middle.
static void stock_vault(const Site *site, bool armed) {
    for (int corner = 0; corner < 4; corner++)
        *at(site, corner & 1 ? site->half.x : -site->half.x, corner & 2 ? site->half.y : -site->half.y) =
            (char)(armed && corner == 0 ? SYMBOL_HEALTH : pick(site, site->decor.props));
}

void room_build(Sketch *sketch, const Style *style, const Room *room) {
    Site site = {sketch, room, room->half, *room->decor};
    bool guarded = room->order > 1 && !room->is_vault, roomy = room->half.x + room->half.y > 4;
    bool patrolled = guarded && !style->armed && roomy && (room->prize || roll(&site, 2));
    if (!site.decor.court || !roomy) site.decor.court = site.decor.floor;
    draw_shell(&site);
    if (room->is_vault) {
        stock_vault(&site, style->armed);
    } else {
        furnish(&site, patrolled || room->has_boss);
        light(&site);
    }
    if (room->prize) *at(&site, 0, 0) = room->prize;
    // A warden's beat is the lane along the walls.
    if (patrolled) *at(&site, -room->half.x, -room->half.y) = SYMBOL_PATROL;
    if (guarded && style->armed) stock_for_fights(&site);
    if (guarded && !style->armed && !patrolled && room->half.x + room->half.y > 6 && room->zone > KEY_NONE)
        scatter(&site, SYMBOL_WANDERER);
}

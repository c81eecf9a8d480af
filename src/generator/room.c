// A room starts as a rectangle, perhaps with a courtyard in it. Its corners are then built over and it is
// furnished, one solid cell at a time, and only where that cuts nothing off.
#include "generator/room.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Grid *grid;
    const Room *room;
    Cell half;
    RoomStyle style;
} RoomBuilder;

static int roll(const RoomBuilder *builder, int sides) {
    return random_below(&builder->grid->random, sides);
}

static char pick(const RoomBuilder *builder, const char *symbols) {
    return symbols[roll(builder, (int)strlen(symbols))];
}

// Places are counted from the room's middle.
static char *at(const RoomBuilder *builder, int x, int y) {
    return grid_at(builder->grid, (Cell){builder->room->middle.x + x, builder->room->middle.y + y});
}

static bool is_free(const RoomBuilder *builder, int x, int y) {
    return *at(builder, x, y) == builder->style.floor || *at(builder, x, y) == builder->style.courtyard;
}

static bool is_entrance(const RoomBuilder *builder, int x, int y) {
    return (abs(x) == builder->half.x && abs(y) <= 1) || (abs(y) == builder->half.y && abs(x) <= 1);
}

// Whether the cell's free neighbours still meet round it.
static bool keeps_connected(const RoomBuilder *builder, int x, int y) {
    static const int8_t RING[] = {0, 1, 1, 1, 0, -1, -1, -1}; // x clockwise from north; y is two behind
    bool bare[8];
    for (int i = 0; i < 8; i++) bare[i] = is_free(builder, x + RING[i], y + RING[(i + 6) % 8]);
    int runs = 0;
    for (int i = 0; i < 8; i += 2) runs += bare[i] && !(bare[i + 1] && bare[(i + 2) % 8]);
    return runs <= 1;
}

// The middle lines stay clear, for the view and for rewards.
static void put_solid(const RoomBuilder *builder, int x, int y, char symbol) {
    if (x && y && is_free(builder, x, y) && !is_entrance(builder, x, y) && keeps_connected(builder, x, y))
        *at(builder, x, y) = symbol;
}

static char wall_at(const RoomBuilder *builder, int x, int y) {
    int along = abs(x) > builder->half.x ? y : abs(y) > builder->half.y ? x : x + y;
    return (char)(abs(along) % 3 == 2 ? pick(builder, builder->style.accents) : builder->style.wall);
}

static void draw_shell(const RoomBuilder *builder) {
    char outer_wall = builder->style.outer_wall;
    Cell half = builder->half;
    for (int y = -half.y - 1; y <= half.y + 1; y++)
        for (int x = -half.x - 1; x <= half.x + 1; x++) {
            int depth = int_min(half.x - abs(x), half.y - abs(y));
            Compass side = abs(x) > half.x ? (x > 0 ? EAST : WEST) : (y > 0 ? SOUTH : NORTH);
            char *cell = at(builder, x, y);
            if (depth >= 0)
                *cell = (char)(depth >= 1 + (int_min(half.x, half.y) > 3) ? builder->style.courtyard
                                                                          : builder->style.floor);
            else
                *cell = (char)(outer_wall && builder->room->outer & 1u << side ? outer_wall
                                                                               : wall_at(builder, x, y));
        }
}

// Blocks or steps in some corners make an L, a T, a cross or an octagon.
static void build_over_corners(const RoomBuilder *builder) {
    Cell half = builder->half, size = {1 + roll(builder, half.x - 1), 1 + roll(builder, half.y - 1)};
    int corners = roll(builder, 3) ? roll(builder, 16) : 15,
        slope = roll(builder, 2) ? int_max(size.x, size.y) : 99;
    for (int corner = 0; corner < 4; corner++)
        for (int j = 0; j < size.y && corners & 1 << corner; j++)
            for (int i = 0; i < size.x && i + j < slope; i++) {
                int x = corner & 1 ? half.x - i : i - half.x, y = corner & 2 ? half.y - j : j - half.y;
                put_solid(builder, x, y, wall_at(builder, x, y));
            }
}

static void place_pillars(const RoomBuilder *builder) {
    Cell half = builder->half;
    bool turned = roll(builder, 2);
    for (int y = 1 - half.y; y < half.y; y++)
        for (int x = 1 - half.x; x < half.x; x++) {
            bool in_row = abs(turned ? x : y) % 3 == 2;
            Cell gap = {half.x - abs(x), half.y - abs(y)};
            bool in_arcade = gap.x % 2 && gap.y % 2 && int_min(gap.x, gap.y) == 1 && abs(x) + abs(y) > 2;
            if (builder->style.rows ? in_row : in_arcade) put_solid(builder, x, y, builder->style.pillar);
        }
}

static Cell any_place(const RoomBuilder *builder) {
    int x = roll(builder, 2 * builder->half.x + 1) - builder->half.x;
    return (Cell){x, roll(builder, 2 * builder->half.y + 1) - builder->half.y};
}

static void scatter_props(const RoomBuilder *builder) {
    for (int i = builder->half.x * builder->half.y + 3; i > 0; i--) {
        Cell place = any_place(builder);
        put_solid(builder, place.x, place.y, pick(builder, builder->style.props));
    }
}

// Where the player will be chased, there must be no nook to be cornered in.
static void furnish(const RoomBuilder *builder, bool for_a_chase) {
    if (!for_a_chase) build_over_corners(builder);
    place_pillars(builder);
    if (!for_a_chase) scatter_props(builder);
    if (builder->style.centerpiece && builder->room->order > 1 && keeps_connected(builder, 0, 0))
        *at(builder, 0, 0) = builder->style.centerpiece;
}

// Lamps stop nobody, so they come after all that is solid.
static void light(const RoomBuilder *builder) {
    char lamp = pick(builder, builder->style.lamps);
    for (int y = -builder->half.y; y <= builder->half.y; y++)
        for (int x = -builder->half.x; x <= builder->half.x; x++) {
            // They hang along the middle lines, but not over an open courtyard.
            int from_wall = y == 0 ? builder->half.x - abs(x) : x == 0 ? builder->half.y - abs(y) : -1;
            bool spot = from_wall == (builder->style.courtyard == builder->style.floor);
            if (spot && is_free(builder, x, y)) *at(builder, x, y) = lamp;
        }
}

// Away from the entrances, so that nothing waits right behind a door.
static void scatter(const RoomBuilder *builder, char symbol) {
    for (int tries = 0; tries < 8; tries++) {
        Cell place = any_place(builder);
        if (!is_free(builder, place.x, place.y) || is_entrance(builder, place.x, place.y)) continue;
        *at(builder, place.x, place.y) = symbol;
        return;
    }
}

static void place_enemies(const RoomBuilder *builder) {
    static const char ENEMIES[] = {SYMBOL_HUNTER, SYMBOL_THROWER, SYMBOL_PATROL, 0};
    const Room *room = builder->room;
    if (room->has_boss) *at(builder, 0, 1) = SYMBOL_BOSS;
    int enemies = room->has_boss ? 0 : roll(builder, 2) + (room->zone > KEY_NONE) + (room->reward != 0);
    for (; enemies > 0; enemies--) scatter(builder, pick(builder, ENEMIES));
    for (int i = room->has_boss + (room->reward || roll(builder, 3) == 0); i > 0; i--)
        scatter(builder, SYMBOL_HEALTH);
    if (roll(builder, 5) == 0) scatter(builder, SYMBOL_AMMO);
}

// The secret wall slides two cells in, so all stays bare but the corners and the middle.
static void furnish_vault(const RoomBuilder *builder, bool armed) {
    for (int corner = 0; corner < 4; corner++)
        *at(builder, corner & 1 ? builder->half.x : -builder->half.x,
            corner & 2 ? builder->half.y : -builder->half.y) =
            (char)(armed && corner == 0 ? SYMBOL_HEALTH : pick(builder, builder->style.props));
}

void room_build(Grid *grid, const ThemeDef *theme, const Room *room) {
    RoomBuilder builder = {grid, room, room->half, *room->style};
    bool guarded = room->order > 1 && !room->is_vault, roomy = room->half.x + room->half.y > 4;
    bool patrolled = guarded && !theme->armed && roomy && (room->reward || roll(&builder, 2));
    if (!builder.style.courtyard || !roomy) builder.style.courtyard = builder.style.floor;
    draw_shell(&builder);
    if (room->is_vault) {
        furnish_vault(&builder, theme->armed);
    } else {
        furnish(&builder, patrolled || room->has_boss);
        light(&builder);
    }
    if (room->reward) *at(&builder, 0, 0) = room->reward;
    // A patrol's route is the lane along the walls.
    if (patrolled) *at(&builder, -room->half.x, -room->half.y) = SYMBOL_PATROL;
    if (guarded && theme->armed) place_enemies(&builder);
    if (guarded && !theme->armed && !patrolled && room->half.x + room->half.y > 6 && room->zone > KEY_NONE)
        scatter(&builder, SYMBOL_WANDERER);
}

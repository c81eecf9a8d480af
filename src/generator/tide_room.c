#include "generator/tide_room.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { PLAN_SIDE = TIDE_PLOT - 2, HALF = PLAN_SIDE / 2 };
enum {
    PLAN_START,
    PLAN_LIGHTHOUSE = PLAN_START + 3,
    PLAN_LIFT,
    PLAN_GALLERY,
    PLAN_FLAT = PLAN_GALLERY + 2,
    PLANS = PLAN_FLAT + 4
};

// The entrance is at the bottom, and the middle three cells of any side may be a doorway. Beside the signs of
// tide_legend.c there are places: `e` for an enemy, `a` for ammunition, `b` for that in a closet, and `*` for
// the prize.
// clang-format off
static const char PLAN_SIGNS[PLANS][PLAN_SIDE * PLAN_SIDE + 1] = {
    // The start: a terrace over a basin, an inlet or a square.
    "Bp.e.....e.pB"
    "............."
    "..l..I.I..l.."
    "...~~-=-~~..."
    "...~~~=~o~..."
    "...~O~=~~~..."
    "...~~~=~~~..."
    "...~~-=-~~..."
    ".1.........1."
    ".2.l.....l.2."
    "p3:::::::::3p"
    "::::::N::::::"
    ":$:::::::::::",

    "~~~~e...e.pBB"
    "~O~-.......BB"
    "~~~~I....e..."
    "~~o~....l...."
    "~~~-I........"
    "==========..."
    "==========..."
    "==========..."
    "~~-~~-~~.1..p"
    "~~~~~~o~.2.l."
    "~O~~~~~~.3..."
    "~~~:::N:::::$"
    "~~~::::::::::",

    "BBp.e...e.pBB"
    "B...........B"
    "..MM..e..MM.."
    ".l.........l."
    "....~~-~~...."
    "....~~~O~...."
    "....~~-~~...."
    "............."
    "p.l..111..l.p"
    "~~-..222..-~~"
    "~o~::333::~~~"
    "~~~:::N:$:~O~"
    "~~~:::::::~~~",

    // The lighthouse.
    "~~~..TTT..~~~"
    "~O~..TTT..~o~"
    "~~-..TTT..-~~"
    "e..l..X..l..e"
    "............."
    ".e....K....e."
    "..M.......M.."
    ".....===....."
    "e.k..=*=..k.e"
    ".....===....."
    "..M.......M.."
    ".a.+.....+.a."
    "p.ae.....ea.p",

    // Galleries with a lever: by lift, by stairs, and over water.
    "WVWB......#b$"
    "::::.e..e.?__"
    ":h::......###"
    "::::LL..l...e"
    "::::LL......."
    "..e......e.a."
    ".l....*......"
    "............."
    "e.k..~-~..M.e"
    "...~~~~~~~..."
    ".+.~o~~~O~.a."
    "...~~~-~~~.l."
    "Bpe.......epB",

    "WVWB.....BBBB"
    "::::.e...::::"
    ":h::...e.::h:"
    "::::..l..::::"
    "..33.....33.."
    "..22.e.e.22.."
    "..11..*..11.."
    "............."
    "e..k.M.M.k..e"
    "..l.......l.a"
    "###.........."
    "__?.......+a."
    "$b#e.....e.pB",

    "Bp.e.....BWVW"
    ".+.......::::"
    "...l..123::h:"
    ".e....123::::"
    "a.k......::::"
    "....e......e."
    "......*......"
    "..I.I...I.I.e"
    "~~-==~~~==-~~"
    "~o~==~O~==~~~"
    "~~~==~-~==~~~"
    "e.l.......l.e"
    "Ba..........B",

    // Rooms to be locked in: piers, columns, a market and a dais.
    "$b#e.....e.pB"
    "__?.......+.B"
    "###.l...l...."
    "e..~~-=-~~..e"
    ".p.~o~=~~~.k."
    "...~~===~~..."
    "...===*===..."
    "...~~===~~..."
    ".k.~~~=~O~..."
    "e..~~-=-~~..e"
    "....l...l...."
    "B.a.......a.B"
    "BBe.......eBB",

    "BMe.......eMB"
    "p.a.........p"
    "..I.e.l.e.I.."
    "...~~~-~~~..."
    "e..~o~-~~~.+e"
    "..I=======I.."
    ".l.===*===.l."
    "..I=======I.."
    "e..k.......k."
    "..........###"
    "..I...l...?__"
    "a.........#$b"
    "BMe......e###",

    "BBBe.....eBBB"
    "Bp.........+B"
    "e..MM.l.MM..e"
    "...MM...MMp.."
    "..k.........."
    ".....===....."
    ".l...=*=...l."
    ".....===....."
    "e.........k.e"
    "..pMM...MM..."
    "...MM.l.MM..."
    "Ba.........aB"
    "BBBe.....eBBB",

    "~~~~.....e#b$"
    "~O~~e.....?__"
    "~~~-......###"
    "~~-.l...l...e"
    ".e..11111...."
    "...1122211.k."
    "...112*211..."
    ".k.1122211..."
    "....11111..e."
    "e...l...l.-~~"
    "aM.......-~~~"
    ".+.a....e~~o~"
    "Bpe......~~~~",
};
// clang-format on

typedef struct {
    Grid *grid;
    const TideRoom *room;
    const char *plan;
    SignContext context;
    int places;        // for enemies, so far
    char light, heavy; // its two kinds of enemy
} RoomPainter;

static int roll(const RoomPainter *painter, int sides) {
    return random_below(&painter->grid->random, sides);
}

static bool locks(const TideRoom *room) {
    return room->role >= ROLE_HALL;
}

// Only rooms with a stage have a lift, since a map may have only so many wired cells.
static int choose_plan(const TideRoom *room) {
    if (room->role == ROLE_START) return PLAN_START + room->plan % (PLAN_LIGHTHOUSE - PLAN_START);
    if (room->role == ROLE_LEVER) return PLAN_LIFT + room->plan % (PLAN_FLAT - PLAN_LIFT);
    if (room->role == ROLE_HALL) return PLAN_FLAT + room->plan % (PLANS - PLAN_FLAT);
    return room->role == ROLE_PLAIN ? PLAN_GALLERY + room->plan % (PLANS - PLAN_GALLERY) : PLAN_LIGHTHOUSE;
}

// Places fill from the far side of the room, and more of them further from the start.
static char enemy_sign(RoomPainter *painter) {
    const TideRoom *room = painter->room;
    int place = painter->places++;
    if (place >= 3 + room->depth / 2 + 2 * (room->stage > 0)) return '.';
    if (locks(room)) painter->context.cue = place % 2 ? CUE_SECOND_WAVE : CUE_FIRST_WAVE;
    if (room->role == ROLE_LEVER && place >= 3) painter->context.cue = CUE_LEVER;
    if (room->role == ROLE_KEEPER) painter->context.cue = place % 3 ? CUE_WITH_KEEPER : CUE_FIRST_WAVE;
    return (char)(place % 4 == 1 && room->role != ROLE_START ? painter->heavy : painter->light);
}

// What a place in the plan becomes in this room.
static char inner_sign(RoomPainter *painter, char sign) {
    const TideRoom *room = painter->room;
    switch (sign) {
    case 'e': return enemy_sign(painter);
    case 'h': return room->depth > 1 ? 'h' : ':';
    case 'a':
    case 'b': return (char)(room->weapons ? 'w' + roll(painter, room->weapons) : '+');
    case 'V':
    case 'W': return (char)(room->role == ROLE_LEVER ? sign : '#');
    case 'K': return room->role == ROLE_KEEPER ? 'K' : '.';
    case 'N': painter->context.facing = room->forward; return 'N';
    case '*':
        painter->context.cue = locks(room) ? CUE_BAIT : CUE_PRIZE;
        return (char)(room->has_weapon ? '4' + room->weapons : '9');
    default: return sign;
    }
}

// The wall round the plan. `along` counts from the middle of its side, and `inner` is the sign next to it.
static char outer_sign(const TideRoom *room, TideSide side, int along, char inner) {
    bool outdoors = room->style < STYLE_BOATHOUSE;
    if (side >= SIDE_OPEN && abs(along) <= 1) {
        if (side == SIDE_ONWARD && room->stage) return 'G';
        return (char)(locks(room) ? 'D' : outdoors ? '.' : '_');
    }
    if (inner == 'B') return 'B';
    if (strchr("WV", inner) && room->role == ROLE_LEVER) return 'W';
    if (strchr("#WV_$b", inner)) return '#';
    if (side == SIDE_SEA && outdoors) return strchr(":23", inner) ? '/' : '|';
    if (room->style != STYLE_QUAY && outdoors && abs(along) > 3) return 'B';
    return abs(along) % 3 == 2 ? '%' : '#';
}

void tide_room_draw(Grid *grid, TideLegend *legend, const TideRoom *room) {
    RoomPainter painter = {.grid = grid, .room = room, .plan = PLAN_SIGNS[choose_plan(room)]};
    painter.light = room->depth > 1 && roll(&painter, 3) == 0 ? 'f' : 'r';
    painter.heavy = "sjc"[roll(&painter, int_clamp(room->depth / 2 + 1, 1, 3))];
    Compass back = (Compass)((room->forward + 2) % COMPASS_POINTS);
    Compass right =
        (Compass)(((int)room->forward + 1 + 2 * roll(&painter, 2)) % COMPASS_POINTS); // or mirrored
    Cell down = cell_toward((Cell){0, 0}, back), across = cell_toward((Cell){0, 0}, right);
    for (int v = -HALF - 1; v <= HALF + 1; v++)
        for (int u = -HALF - 1; u <= HALF + 1; u++) {
            int x = across.x * u + down.x * v, y = across.y * u + down.y * v;
            char sign =
                painter
                    .plan[(int_clamp(v, -HALF, HALF) + HALF) * PLAN_SIDE + int_clamp(u, -HALF, HALF) + HALF];
            painter.context = (SignContext){room->style, back, room->stage, CUE_NONE};
            if (abs(y) > HALF)
                sign = outer_sign(room, room->sides[y < 0 ? NORTH : SOUTH], x, sign);
            else if (abs(x) > HALF)
                sign = outer_sign(room, room->sides[x < 0 ? WEST : EAST], y, sign);
            else
                sign = inner_sign(&painter, sign);
            *grid_at(grid, (Cell){room->middle.x + x, room->middle.y + y}) =
                (char)tide_legend_number(legend, &painter.context, sign);
        }
    if (locks(room)) tide_legend_number(legend, &painter.context, 'R'); // a relay needs no cell
}

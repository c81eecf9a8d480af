#include "map/legend/option_rules.h"

#include "base/numbers.h"

enum {
    DOOR = 1,
    SECRET = 1 << 1,
    DECOR = 1 << 2,
    ENEMY = 1 << 3,
    WEAPON = 1 << 4,
    ITEM = 1 << 5,
    SUPPLY = 1 << 6,
    AMMO = 1 << 7,
    CELL = 1 << 8,
    TARGET = 1 << 9,
    EXPLOSIVE = 1 << 10,
    SWITCH = 1 << 11,
    CHARACTER = 1 << 12,
    WIRED = 1 << 13, // a switch, sign, character, trigger or relay
    EXIT = 1 << 14,
    GROUND = 1 << 15, // anything that is neither a wall nor in one
    WALL = 1 << 16,
    OPENING = 1 << 17, // a door, grate, window or secret wall
    FLOOR = 1 << 18,   // with nothing on it
    PROP = TARGET | EXPLOSIVE,
    CAUSE = WIRED | ENEMY | PROP | ITEM | WEAPON,
    SPRITE = DECOR | ENEMY | PROP | ITEM | WEAPON | CHARACTER | EXIT,
    OPEN = GROUND | OPENING,
};

enum { POINT_LIMIT = 9999, ROUND_LIMIT = 999, SECONDS_LIMIT = 3600 };

#define HEIGHTS .low = (float)HEIGHT_LOWEST / HEIGHT_ONE, .high = (float)HEIGHT_HIGHEST / HEIGHT_ONE
#define OF_CELL CELL, .only_for = "a legend line"
#define OF_DOOR DOOR, .only_for = "a door"
#define OF_ENEMY ENEMY, .only_for = "an enemy"
#define OF_BODY ENEMY | PROP, .only_for = "an enemy, a target or an explosive"
#define OF_WEAPON WEAPON, .only_for = "the kind `weapon`"
#define OF_CAUSE CAUSE, .only_for = "a cause, such as a switch, a trigger, an item or an enemy"
#define OF_GROUND GROUND, .only_for = "a floor, or a thing that stands on one"

// Of an option's rules, the first that fits counts.
static const OptionRule RULES[] = {
    {OPTION_LOCK, VALUE_CHOICE, OF_DOOR},
    {OPTION_FLOOR, VALUE_SURFACE, .matters = OPEN},
    {OPTION_CEILING, VALUE_SURFACE, .matters = OPEN},
    {OPTION_LEVEL, VALUE_NUMBER, OF_CELL, HEIGHTS, .matters = OPEN},
    {OPTION_ROOF, VALUE_NUMBER, OF_CELL, HEIGHTS, .matters = OPEN},
    {OPTION_HEIGHT, VALUE_NUMBER, OF_CELL, HEIGHTS},
    {OPTION_SIDE, VALUE_SURFACE, OF_CELL, .matters = OPEN},
    {OPTION_UPPER, VALUE_SURFACE, OF_CELL},
    {OPTION_CROWN, VALUE_SURFACE, OF_CELL},
    {OPTION_GLOSS, VALUE_FLAG, .matters = OPEN},
    {OPTION_LIGHT, .type = VALUE_COLOR},
    {OPTION_RADIUS, VALUE_NUMBER, .low = 0.5f, .high = 32},
    {OPTION_FLICKER, .type = VALUE_FLAG},
    {OPTION_GLOW, VALUE_FLAG, .matters = SPRITE | WALL | OPENING},
    {OPTION_FRAMES, VALUE_INTEGER, .low = 1, .high = FRAME_LIMIT},
    {OPTION_FRAME, .type = VALUE_FRAME_SIZE},
    {OPTION_FPS, VALUE_NUMBER, .low = 0.1f, .high = 60},
    {OPTION_CLEAR, VALUE_COLOR_KEY, .matters = SPRITE | WALL | OPENING},
    {OPTION_SIZE, VALUE_NUMBER, .low = 0.05f, .high = 4, .matters = SPRITE},
    {OPTION_SOLID, VALUE_FLAG, DECOR, .only_for = "a decoration"},
    {OPTION_HANGING, VALUE_FLAG, .matters = SPRITE},
    {OPTION_SHEET, VALUE_FLAG, ENEMY | DECOR | CHARACTER,
     .only_for = "an enemy, a character or a decoration"},
    {OPTION_FACING, VALUE_CHOICE, .matters = ENEMY | CHARACTER | FLOOR},
    {OPTION_NAME, VALUE_TEXT, ENEMY | EXPLOSIVE | CHARACTER | ITEM | WEAPON,
     .only_for = "an enemy, a character, an item, a key or a weapon", .high = THING_NAME_LIMIT},
    {OPTION_SOUND, VALUE_SOUND, DOOR | SECRET | CAUSE | GROUND, .only_for = "what moves, fires or is taken",
     .matters = DOOR | SECRET | CAUSE | FLOOR},
    {OPTION_AMOUNT, VALUE_INTEGER, SUPPLY, .only_for = "health, ammunition or treasure", .low = 1,
     .high = POINT_LIMIT},
    {OPTION_FOR, VALUE_THING, AMMO, .only_for = "ammunition"},

    {OPTION_SPEED, VALUE_NUMBER, ENEMY | PROP,
     .only_for = "an enemy, the kind `weapon` or a floor that moves", .low = 0, .high = 8, .matters = ENEMY},
    // Any faster, and a missile could pass through a body between two ticks, or a floor move more than a
    // step.
    {OPTION_SPEED, VALUE_NUMBER, WEAPON, .low = 1, .high = 20},
    {OPTION_SPEED, VALUE_NUMBER, GROUND, .low = 0.05f, .high = 8, .matters = FLOOR},
    {OPTION_DAMAGE, VALUE_INTEGER, ENEMY | EXPLOSIVE,
     .only_for = "an enemy, an explosive or the kind `weapon`", .low = 1, .high = POINT_LIMIT},
    {OPTION_DAMAGE, VALUE_INTEGER, WEAPON, .low = 0, .high = POINT_LIMIT},
    {OPTION_RATE, VALUE_NUMBER, ENEMY, .only_for = "an enemy or the kind `weapon`", .low = 0.1f, .high = 2},
    {OPTION_RATE, VALUE_NUMBER, WEAPON, .low = 0.1f, .high = 20},
    {OPTION_RANGE, VALUE_NUMBER, EXPLOSIVE, .only_for = "an explosive or the kind `weapon`", .low = 0.5f,
     .high = 8},
    {OPTION_RANGE, VALUE_NUMBER, WEAPON, .low = 0.5f, .high = 64},
    {OPTION_MISSILE, VALUE_POSE, ENEMY | WEAPON, .only_for = "an enemy or the kind `weapon`"},

    {OPTION_HEALTH, VALUE_INTEGER, OF_BODY, .low = 1, .high = POINT_LIMIT},
    {OPTION_DROP, VALUE_THING, OF_BODY},
    {OPTION_HURT, VALUE_POSE, OF_BODY},
    {OPTION_DEFEAT, VALUE_POSE, OF_BODY},
    {OPTION_HURT_SOUND, VALUE_SOUND, OF_BODY},
    {OPTION_DEFEAT_SOUND, VALUE_SOUND, OF_BODY},
    {OPTION_CATCHES, VALUE_FLAG, OF_ENEMY},
    {OPTION_FIGHTS, VALUE_CHOICE, OF_ENEMY},
    {OPTION_ATTACK, VALUE_POSE, OF_ENEMY},
    {OPTION_ATTACK_SOUND, VALUE_SOUND, OF_ENEMY},
    {OPTION_MOVES, VALUE_CHOICE, OF_ENEMY},
    {OPTION_FLIES, VALUE_FLAG, OF_ENEMY},
    {OPTION_SHIELD, VALUE_FLAG, OF_ENEMY},
    {OPTION_SPLITS, VALUE_INTEGER, OF_ENEMY, .low = 0, .high = YOUNG_LIMIT},
    {OPTION_POISE, VALUE_INTEGER, OF_ENEMY, .low = 0, .high = POINT_LIMIT},
    {OPTION_VOLLEY, VALUE_INTEGER, OF_ENEMY, .low = 1, .high = 9},
    {OPTION_PHASE2, VALUE_CHOICE, OF_ENEMY},
    {OPTION_PHASE3, VALUE_CHOICE, OF_ENEMY},
    {OPTION_PHASE_FIRES, VALUE_TAGS, OF_ENEMY},

    {OPTION_HELD, VALUE_POSE, OF_WEAPON},
    {OPTION_FIRE, VALUE_POSE, OF_WEAPON},
    {OPTION_SPREAD, VALUE_NUMBER, OF_WEAPON, .low = 0, .high = 120},
    {OPTION_AMMO, VALUE_INTEGER, OF_WEAPON, .low = 0, .high = ROUND_LIMIT},
    {OPTION_CAPACITY, VALUE_INTEGER, OF_WEAPON, .low = 1, .high = ROUND_LIMIT},
    {OPTION_PLACE, VALUE_CHOICE, OF_WEAPON},
    {OPTION_PIERCES, VALUE_FLAG, OF_WEAPON},
    {OPTION_BURST, VALUE_NUMBER, OF_WEAPON, .low = 0, .high = 8},
    {OPTION_KNOCKBACK, VALUE_NUMBER, OF_WEAPON, .low = 0, .high = 2},

    {OPTION_FIRES, VALUE_TAGS, OF_CAUSE},
    {OPTION_DELAY, VALUE_NUMBER, OF_CAUSE, .low = 0, .high = SECONDS_LIMIT},
    {OPTION_SAY, VALUE_PAGES, OF_CAUSE, .high = SAY_LIMIT},
    {OPTION_CHECKPOINT, VALUE_FLAG, OF_CAUSE},
    {OPTION_ENDS, VALUE_FLAG, OF_CAUSE},
    {OPTION_REPEAT, VALUE_FLAG, WIRED | TARGET,
     .only_for = "a switch, a trigger, a target, a sign, a character or a relay"},
    {OPTION_NEXT, VALUE_MAP, CAUSE | EXIT, .only_for = "an exit or a cause"},
    {OPTION_ON, VALUE_POSE, SWITCH, .only_for = "a switch"},

    {OPTION_TAG, VALUE_TAGS, OF_CELL},
    {OPTION_RESET, VALUE_TAGS, OF_CELL},
    {OPTION_NEEDS, VALUE_CHOICE, OF_CELL},
    {OPTION_TOGGLE, VALUE_FLAG, OF_CELL},
    {OPTION_RETURNS, VALUE_NUMBER, OF_CELL, .low = 0.1f, .high = SECONDS_LIMIT},
    {OPTION_OFF, VALUE_FLAG, OF_CELL},
    {OPTION_OPEN, VALUE_FLAG, OF_DOOR},
    {OPTION_HIDDEN, VALUE_FLAG, ENEMY | TARGET | ITEM | WEAPON | DECOR | EXIT,
     .only_for = "an enemy, a target, a decoration, an exit or something to take"},
    {OPTION_TO, VALUE_NUMBER, OF_GROUND, HEIGHTS},
    {OPTION_FROM, VALUE_NUMBER, OF_GROUND, HEIGHTS},
    {OPTION_HURTS, VALUE_INTEGER, OF_GROUND, .low = 1, .high = POINT_LIMIT},
};

static Subjects subjects_of_kind(const Tile *tile, bool is_weapon) {
    Role role = tile->wiring.role;
    if (role && role != ROLE_ARRIVAL)
        return WIRED | (role == ROLE_SWITCH ? SWITCH : 0) | (role == ROLE_CHARACTER ? CHARACTER : 0);
    switch (tile->kind) {
    case TILE_FLOOR: return FLOOR;
    case TILE_DOOR: return DOOR;
    case TILE_SECRET: return SECRET;
    case TILE_DECOR: return DECOR;
    case TILE_EXIT: return EXIT;
    case TILE_ENEMY:
        return !tile->enemy_def.is_prop ? ENEMY : tile->enemy_def.blast_damage ? EXPLOSIVE : TARGET;
    case TILE_ITEM:
        if (is_weapon) return WEAPON;
        return ITEM | (tile->item_def.amount ? SUPPLY : 0) | (tile->item == ITEM_AMMO ? AMMO : 0);
    default: return 0;
    }
}

Subjects option_subjects(const Tile *tile, bool is_weapon, bool is_cell) {
    Subjects place = tile_is_wall(tile)                                 ? WALL
                     : tile_looks_like_wall(tile) || tile_is_pane(tile) ? OPENING
                                                                        : GROUND;
    return subjects_of_kind(tile, is_weapon) | (is_cell ? CELL | place : 0);
}

const OptionRule *option_rule(DefOption option, Subjects subjects) {
    for (const OptionRule *rule = RULES; rule < RULES + COUNT_OF(RULES); rule++)
        if (rule->option == option && (!rule->subjects || rule->subjects & subjects)) return rule;
    return NULL;
}

const OptionRule *option_any_rule(DefOption option) {
    return option_rule(option, ~0u);
}

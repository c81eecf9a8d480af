// One run through a map. A tick takes each player's Command and nothing else, so the same commands give the
// same state on every platform. Whatever moves keeps its previous position, for interpolating between ticks.
#pragma once

#include "base/angle.h"
#include "base/numbers.h"
#include "base/random.h"
#include "game/cell_index.h"
#include "game/collision.h"
#include "game/command.h"
#include "game/difficulty.h"
#include "game/match.h"
#include "game/path.h"
#include "game/terrain.h"
#include "map/map.h"

#include <stddef.h>

#define PLAYER_RADIUS 0.25f
#define PLAYER_SPEED 3.6f // cells a second
#define EYE_HEIGHT 0.5f   // above the feet

// Goes up whenever the same commands could end differently, which tells an older recording from a damaged
// one.
enum { RULES_VERSION = 5 };

enum {
    PLAYER_HEALTH = 100,
    CROWD_LIMIT = 32,
    SECRET_TRAVEL = 2,
    MISSILE_LIMIT = 128,
    PUFF_LIMIT = 32,
    PUFF_TICKS = 16,
    EVENT_LIMIT = 64,
    START_LIMIT = 24,
    PICKUP_LIMIT = 96
};

typedef enum {
    ATTACK_NONE,
    ATTACK_CATCH,
    ATTACK_MELEE,
    ATTACK_MISSILE,
    ATTACK_BLAST,
    ATTACK_FLOOR,
    ATTACK_SNIPE,
    ATTACK_OWN_BURST,
    ATTACK_RIVAL,
} AttackKind;

typedef struct {
    AttackKind kind;
    int enemy;  // who made it, unless the floor or a player did, as an index into the world's `enemies`
    int player; // the slot of the rival who did
} Attack;

static inline bool attack_has_enemy(Attack attack) {
    return attack.kind != ATTACK_NONE && attack.kind != ATTACK_FLOOR && attack.kind != ATTACK_OWN_BURST &&
           attack.kind != ATTACK_RIVAL;
}

static inline int attack_rival(Attack attack) {
    return attack.kind == ATTACK_RIVAL ? attack.player : NO_PLAYER;
}

typedef struct {
    Vec2 position, previous_position;
    float level, previous_level; // of the feet, in cells
    float fall_speed;
    float view_lag, previous_view_lag; // how far above them the camera's feet are, as it eases over a step
    Vec2 knockback;                    // in cells a tick
    Angle angle;
    int health, ammo[WEAPON_LIMIT];
    unsigned keys, weapons; // a bit for each KeyColor and WeaponId
    WeaponId weapon;
    Ticks reload, reload_length; // what is left of the last shot, and all of it
    float walked;                // cells so far, for footsteps and sway
    Ticks invulnerable_until;    // after a hit
    unsigned held;               // the last tick's buttons
    Attack last_hit;
    int stood_on; // the tile, so that a trigger fires as it is entered
    Ticks floor_hurts_at;
    bool present;           // in the map now
    bool down;              // at no health, in a game of several: they can only turn
    int score, falls;       // in MODE_VERSUS; how often they have been down
    Ticks hurt_at, down_at; // the last time
    Ticks revived;          // how long a friend has stood by them, up to REVIVE_TICKS
    Ticks protected_until;  // nothing hurts or catches one who has just entered or got up
    Ticks idle;             // how long they have done nothing
} Player;

static inline Body player_body(const Player *player) {
    return (Body){player->position, PLAYER_RADIUS, player->level, player->fall_speed, .flies = false};
}

// The level of a camera that follows the player, between the last tick but one (0) and the last (1).
static inline float player_view_level(const Player *player, float blend) {
    return float_mix(player->previous_level + player->previous_view_lag, player->level + player->view_lag,
                     blend);
}

// An opening door slides toward the low end of its axis: it covers the first 1 - openness of its cell.
typedef struct {
    Cell cell;
    Axis axis;
    float openness, previous_openness;
    bool opening; // or open
    bool active;  // it is among the world's `active_doors`
    Ticks close_in;
    Ticks occupied_at; // the last tick that ended with someone in it
} Door;

// A whole wall block that slides along an axis, at most SECRET_TRAVEL cells from its home, and stays.
typedef struct {
    Cell home;
    Vec2 offset, previous_offset;
    Compass way;
    int travel;  // cells; 0 until it is pushed
    Ticks moved; // time since then, while it slides
} Secret;

typedef enum { POSE_WALK, POSE_ATTACK, POSE_HURT, POSE_DEFEAT } Pose;

typedef enum {
    AI_CALM,   // patrolling, guarding or wandering
    AI_CHASE,  // it knows where the player is
    AI_SEARCH, // on its way to where it last saw or heard them
    AI_LOOK,   // there, and looking round
    AI_RETURN,
} AiState;

typedef struct {
    const Tile *tile;
    Vec2 position, previous_position;
    float level, previous_level; // of its feet, and of what it drops
    float fall_speed;
    Angle angle;
    Pose pose;
    Ticks pose_ticks, pose_length; // time in this pose, and how long it takes
    float walked;
    int health, full_health;
    bool alert;      // it is after the player
    float suspicion; // rises while it has the player in view; at 1 it gives chase

    AiState ai;
    int target; // the slot of the player that it is after, or last was; of an explosive, who set it off
    bool sees, has_direct_path; // the player, as of its last look
    Cell waypoint;              // the cell that it guards, or the next of its patrol route
    Compass heading;            // its way there
    Cell goal;
    Route route;
    Vec2 knockback;                 // in cells a tick
    Ticks wait, cooldown, tracking; // until it moves, attacks, and loses an unseen player
    Ticks door_ticks;               // how long it has spent opening a door
    int phase;                      // of a boss, from 0
    int attacks;                    // how many it has started
    Special special;                // which the last of them was
    Vec2 aim;                       // where that is aimed
    float aim_level;
    Ticks steady_until; // no hit interrupts it before then
    Ticks hit_at;       // only drawing reads it
    bool dazed;         // by a charge into a wall, for as long as its pose lasts
    bool is_young;      // it comes out of the last enemy before it that is not, whose tile it shares
    bool drop_taken;
    bool dormant; // asleep or hidden until its tag is fired, or a young one that has not come out
} Enemy;

typedef struct {
    Cell cell;
    bool taken;
} Item;

typedef struct {
    Vec2 position, previous_position;
    float level, previous_level; // of its middle
    Vec2 velocity;
    float climb; // in cells a tick, as the velocity is
    Ticks left;
    int damage;
    WeaponId weapon; // that a player shot it from; WEAPON_NONE for an enemy's
    int thrower;     // of an enemy's: an index into the world's `enemies`
    int shooter;     // of a player's: their slot
} Missile;

// In MODE_VERSUS, an item that comes back. One of the map's own becomes one as it is first taken.
typedef struct {
    Cell cell;
    int tile;        // an item's, which the map's grid need not have
    Ticks return_in; // 0 while it lies there
} Pickup;

// Where a player may enter in MODE_VERSUS.
typedef struct {
    Cell cell;
    Compass facing;
} Start;

typedef enum { PUFF_SMOKE, PUFF_SPARKS, PUFF_BURST } PuffKind;

// Where a shot landed.
typedef struct {
    Vec2 position;
    float level; // of its middle, which stays where it is
    Ticks left;  // from PUFF_TICKS down; 0 for an unused slot
    PuffKind kind;
    float radius; // of a burst
} Puff;

typedef enum {
    EVENT_STEP,
    EVENT_DOOR_OPENS,
    EVENT_DOOR_CLOSES,
    EVENT_DOOR_LOCKED, // detail: KeyColor
    EVENT_SECRET,
    EVENT_PICKUP, // detail: ItemKind
    EVENT_SHOT,   // detail: WeaponKind
    EVENT_NO_AMMO,
    EVENT_SWITCH,
    EVENT_IMPACT,
    EVENT_ENEMY_STEP, // detail of the enemy events: EnemyKind
    EVENT_ENEMY_ALERT,
    EVENT_ENEMY_ATTACK,
    EVENT_ENEMY_HURT,
    EVENT_ENEMY_DEFEATED,
    EVENT_PLAYER_HURT, // position: where it came from; detail: the damage; subject: the rival, or NO_PLAYER
    EVENT_LEVER,
    EVENT_MESSAGE, // of a tile that has words or a sound of its own
    EVENT_FLOOR_MOVES,
    EVENT_TELEPORT,
    EVENT_CHECKPOINT,
    EVENT_WON,
    EVENT_LOST,
    EVENT_BURST,        // of a weapon's shot
    EVENT_ENEMY_BLOCKS, // a shot, with its shield
    EVENT_ENEMY_SNIPES, // these two end the wind-up that EVENT_ENEMY_ATTACK began
    EVENT_ENEMY_CHARGES,
    EVENT_ENEMY_DAZED,
    EVENT_ENEMY_SPLITS,
    EVENT_PLAYER_ENTERS, // these only in a game of several
    EVENT_PLAYER_LEAVES,
    EVENT_PLAYER_DOWN,  // detail: AttackKind; subject: the rival who scores, or NO_PLAYER
    EVENT_PLAYER_RISES, // subject: the friend who revived them, or NO_PLAYER
    EVENT_PLAYER_JOINS, // they were brought to a friend, who is the subject
    EVENT_PICKUP_RETURNS,
    EVENT_COUNTDOWN, // detail: the seconds left, down to 0 as the game begins
    EVENT_KINDS,
} EventKind;

// Where `detail` is a kind, it is the built-in thing that this one sounds like.
typedef struct {
    EventKind kind;
    Vec2 position;
    int detail;
    int subject;   // the tile of what was picked up or speaks, the WeaponId that has no ammunition, or the
                   // enemy
    SoundId sound; // the map's own sound for it
    int player;    // the slot of whoever did it or suffered it, or NO_PLAYER
} Event;

// What BUTTON_USE would do now. A secret wall does not give itself away.
typedef enum {
    PROMPT_NONE,
    PROMPT_OPEN,
    PROMPT_CLOSE,
    PROMPT_LOCKED,
    PROMPT_NEEDS_MEDALS, // these two say why the exit close by is sealed
    PROMPT_NEEDS_BOSS,
    PROMPT_NEEDS_TAG, // of a door or an exit
    PROMPT_SWITCH,
    PROMPT_READ,
    PROMPT_TALK,
    PROMPT_REVIVE,  // a friend is down close by: standing beside them is enough
    PROMPT_JOIN,    // to one who has stood idle: go to a friend who is far away
    PROMPT_RESPAWN, // the same against each other: go to another start
} PromptKind;

typedef struct {
    PromptKind kind;
    KeyColor key;
    int player; // the slot of the friend to revive or join
} Prompt;

// Of a tile that fires or answers.
typedef struct {
    int causes_left;                // its cells, items or enemies that have not yet fired
    Ticks fire_in, return_in;       // 0 for never
    int phases_begun, phases_fired; // of a boss
    bool changed;                   // from how it started
    bool has_roused;                // it has been changed, which is all that enemies wait for
    bool is_final;                  // what last set it off will not happen again
    uint8_t actors;                 // a bit for each player who did that
    uint8_t followers;              // those to bring to them, if it has cut them off once it is at rest
} TileState;

// Each is by tile.
typedef struct {
    TileState tiles[MAP_TILE_LIMIT];
    Ticks moved[MAP_TILE_LIMIT], previous_moved[MAP_TILE_LIMIT]; // how long a floor is on its way
} Triggers;

enum { CELL_FIRED = 1, CELL_ON = 2 };

typedef struct EnemyGrid EnemyGrid;
typedef struct ModeRules ModeRules;
typedef struct Noise Noise;

// A new field goes in one of three parts. world_copy takes the first as bytes, so it holds no pointer, and
// world_fields.c must list it unless only drawing reads it.
typedef struct {
    Random random;
    int64_t treasure_total, treasure_taken;
    Difficulty difficulty;
    Ticks tick;
    Ticks earlier_ticks; // before the checkpoint that the run began from; no rule reads them
    Outcome outcome;
    Match match;
    Player players[PLAYER_LIMIT]; // by slot; a run alone has the first
    Player entrant;               // what each begins as: the start, the loadout, and all that is shared
    unsigned entered;             // a bit for each slot whose player has been in the map
    // These are of MODE_VERSUS.
    Ticks countdown; // until players can be hurt; it stays at COUNTDOWN_TICKS until two are present
    Ticks clock;     // since then
    int winner;      // once the outcome is OUTCOME_WON: a slot, or NO_PLAYER for a draw
    int pickup_count;
    Pickup pickups[PICKUP_LIMIT];
    int door_count, secret_count, enemy_count, item_count, missile_count;
    int medal_count, medals_taken, secrets_found;
    int exit_count, bosses_left, drop_count;
    int active_door_count, active_secret_count, crowd_count;
    int path_budget; // cells that this tick may still search
    int path_turn;   // enemies before this one have had their turn to search
    int exit_tile;   // the exit or the cause that has won the run, or 0
    Triggers triggers;
    Puff puffs[PUFF_LIMIT];
    Missile missiles[MISSILE_LIMIT];
    int crowd[CROWD_LIMIT];    // enemies near the player, which keep out of each other's way
    Event events[EVENT_LIMIT]; // of the last tick; they are its output, and no rule reads them
    int event_count;

    // The state whose size depends on the map, and what never changes.
    const Map *map;
    const ModeRules *rules; // NULL in a run alone
    Door *doors;
    Secret *secrets;
    Enemy *enemies;
    Item *items;
    int *active_doors, *active_secrets; // those that need a tick
    uint8_t *wired_flags;               // CELL_FIRED and CELL_ON, for each of the map's `wired_cells`
    Terrain terrain;
    CellIndex door_index, secret_index, item_index;
    Start starts[START_LIMIT];
    int start_count;
    Arena arena;

    // What follows from positions (enemy_grid.h). Only the enemies near a player are awake: they are listed
    // in the order of `enemies`, and no other moves or can be hurt.
    EnemyGrid *enemy_grid;
    Enemy **awake;
    int awake_count;

    // For the screen and the speakers. No rule reads these.
    int viewer; // a slot
    Profile profiles[PLAYER_LIMIT];

    // Scratch space, which means nothing between ticks.
    unsigned standing; // the slots of those who act in this tick
    unsigned noisy;    // and of those who have made a noise in it
    Noise *noises;     // by slot
    Flood *paths;
    int first_waiting; // the next `path_turn`
} World;

// NULL when memory runs out. The map must outlive the world.
World *world_new(const Map *map, Difficulty difficulty);
// The same for a game of several, which nobody has entered yet. The map is one loaded for that mode. What is
// restored to its `entrant` (game/save.h) goes to everybody.
World *world_new_match(const Map *map, Difficulty difficulty, Match match);
void world_free(World *world);
// Takes or restores a snapshot: `to` goes on exactly as `from` would. It allocates nothing, and its cost
// follows the number of things in the map, not its area. Both worlds must be of one map, or of two with the
// same grid.
void world_copy(World *to, const World *from);

// Of all the state that bears on the future, the same on every platform. Its value may change with any
// release.
uint64_t world_hash(const World *world);
// The part of it that recordings store, whose value never changes.
uint64_t world_recording_hash(const World *world);

void world_tick_all(World *world, const TickInput *input);
// The same for a run alone, whose player is in from the start.
void world_tick(World *world, Command command);
// A tick for looking round a map that is being drawn: no enemy moves, no door needs a key, nothing hurts, and
// the run never ends.
void world_preview_tick(World *world, Command command);
Prompt player_prompt(const World *world, const Player *player);

static inline int player_slot(const World *world, const Player *player) {
    return (int)(player - world->players);
}

static inline bool player_is_standing(const Player *player) {
    return player->present && !player->down;
}

static inline unsigned players_present(const World *world) {
    unsigned slots = 0;
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) slots |= (unsigned)world->players[slot].present << slot;
    return slots;
}

static inline bool world_is_versus(const World *world) {
    return world->match.mode == MODE_VERSUS;
}

static inline bool player_is_protected(const World *world, const Player *player) {
    return world->tick < player->protected_until;
}

// How long one who is down has left to wait, if nobody revives them.
static inline Ticks player_rises_in(const World *world, const Player *player) {
    return int_max(player->down_at + (world_is_versus(world) ? RESPAWN_TICKS : RISE_TICKS) - world->tick, 0);
}

// The player whose view is shown.
static inline const Player *world_viewer(const World *world) {
    return &world->players[world->viewer];
}

static inline const DifficultyDef *world_difficulty(const World *world) {
    return &DIFFICULTY_DEFS[world->difficulty];
}

static inline Cell player_cell(const World *world, const Player *player) {
    return body_cell(&world->terrain, player_body(player));
}

static inline bool world_has_changed(const World *world, const Tile *tile) {
    return world->triggers.tiles[tile - world->map->tiles].changed;
}

// Of an item, a decoration or an exit. Rivals have no use for a goal, or for what leads to one.
static inline bool world_hides(const World *world, const Tile *tile) {
    if (world_is_versus(world) &&
        (tile->kind == TILE_EXIT || (tile->kind == TILE_ITEM && !tile_is_supply(tile))))
        return true;
    return tile->wiring.is_hidden && !world_has_changed(world, tile);
}

// Whether its light shines, where a tag decides that.
static inline bool world_is_on(const World *world, const Tile *tile) {
    return world_has_changed(world, tile) == tile->wiring.starts_off;
}

// A cell's heights as they are drawn, between the last tick but one (0) and the last (1).
static inline CellHeights world_moved_heights(const World *world, const Tile *tile, CellHeights own,
                                              float blend) {
    if (!tile->moves) return own;
    ptrdiff_t index = tile - world->map->tiles;
    return heights_moved(
        own, tile,
        float_mix((float)world->triggers.previous_moved[index], (float)world->triggers.moved[index], blend));
}

// How long the level has taken so far.
static inline Ticks world_time(const World *world) {
    return world->earlier_ticks + world->tick;
}

// The file of the level that follows this run, or NULL.
static inline const char *world_next_file(const World *world) {
    const char *by_exit = world->map->tiles[world->exit_tile].wiring.next_file;
    return by_exit ? by_exit : world->map->next_file;
}

// Whether walking into an exit would win: every medal is taken and every boss defeated.
bool world_exit_is_open(const World *world);

// Stands the player there, or in the nearest place with room within three cells. Where there is none, this
// returns false and changes nothing. It is no Command, so a run that uses it cannot be replayed.
bool world_place_player(World *world, Vec2 position, Angle angle);

// These are quick, and return NULL where the cell has none.
const Door *world_door_at(const World *world, Cell cell);
const Item *world_item_at(const World *world, Cell cell);
const Secret *world_secret_from(const World *world, Cell home);

// Whether two who stood on the floor at these places would see one another.
bool world_sees(const World *world, Vec2 from, Vec2 to);

// What weapons, enemies and items are made of. A map's own begin as copies of the built-in ones, and the
// rules read nothing but these fields. Distances are in cells, and speeds in cells a second.
#pragma once

#include "base/ticks.h"
#include "map/picture.h"

// From 1 to the map's `sound_count`; 0 stands for the built-in sound.
typedef uint8_t SoundId;

typedef enum {
    ITEM_MEDAL,
    ITEM_KEY,
    ITEM_HEALTH,
    ITEM_AMMO,
    ITEM_LANTERN,
    ITEM_BELLOWS,
    ITEM_TREASURE,
    ITEM_WEAPON, // one of the map's own
    ITEM_RIVETER,
    ITEM_HARPOON,
    ITEM_MORTAR,
    ITEM_KINDS
} ItemKind;
typedef enum {
    ENEMY_WANDERER,
    ENEMY_PATROL,
    ENEMY_HUNTER,
    ENEMY_THROWER,
    ENEMY_BOSS,
    ENEMY_TARGET,
    ENEMY_EXPLOSIVE,
    ENEMY_RUSHER,
    ENEMY_SNIPER,
    ENEMY_FLYER,
    ENEMY_SHIELD,
    ENEMY_SPLITTER,
    ENEMY_CHARGER,
    ENEMY_KEEPER,
    ENEMY_KINDS
} EnemyKind;
typedef enum {
    WEAPON_NONE,
    WEAPON_LANTERN,
    WEAPON_BELLOWS,
    WEAPON_RIVETER,
    WEAPON_HARPOON,
    WEAPON_MORTAR,
    WEAPON_KINDS
} WeaponKind;

// An index into the map's `weapon_defs`: each WeaponKind, then the map's own. A set has a bit for each.
typedef int WeaponId;
enum { OWN_WEAPON_LIMIT = 12, WEAPON_LIMIT = WEAPON_KINDS + OWN_WEAPON_LIMIT };

// Stored hashes number a map's own weapons from just after the bellows, and the later built-in ones last.
static inline unsigned hashed_weapons(unsigned set) {
    unsigned first = (1u << WEAPON_RIVETER) - 1, later = (1u << WEAPON_KINDS) - 1 - first;
    return (set & first) | set >> WEAPON_KINDS << WEAPON_RIVETER | (set & later) << OWN_WEAPON_LIMIT;
}

static inline int hashed_weapon(WeaponId weapon) {
    return __builtin_ctz(hashed_weapons(1u << weapon));
}

// Of a push's speed, what is left a tick later.
#define KNOCKBACK_DECAY 0.88f

enum { BOSS_PHASES = 3, YOUNG_LIMIT = 4 };
enum { THING_NAME_LIMIT = 24 }; // in characters

// A picture of the built-in art, such as "common/door".
typedef struct {
    const char *name;
    int frames; // of a strip
    bool sheet;
} BuiltInArt;

enum { WEAPON_HELD, WEAPON_FIRE, WEAPON_MISSILE, WEAPON_PICTURES };
enum { ENEMY_ATTACK, ENEMY_HURT, ENEMY_DEFEAT, ENEMY_MISSILE, ENEMY_PICTURES };

typedef enum { PLACE_BY_SHAPE, PLACE_LEFT, PLACE_MIDDLE, PLACE_RIGHT, PLACE_BUILT_IN } Place;

typedef struct {
    WeaponKind kind; // the built-in one that it began as, and sounds like
    int damage;      // 0 for hands, which fire nothing
    Ticks reload;
    float range;
    float spread;        // the tangent of half its cone; 0 for a straight line
    float knockback;     // in cells a tick
    float missile_speed; // 0 if it strikes at once
    float burst;         // the radius of the burst where its shot lands, or 0
    bool pierces;        // shields, and with a beam all the enemies in line
    int ammo, capacity;  // the rounds that come with it, and the most; 0 if it uses none

    // No rule reads the rest.
    const char *name, *ammo_name;
    SoundId sound;
    Picture pictures[WEAPON_PICTURES];
    Place place;
    float scale;       // of the held picture
    Color glow, flash; // the light round the player, at rest and as it fires
} WeaponDef;

typedef enum { IDLE_GUARD, IDLE_PATROL, IDLE_WANDER } Idle;
// How it moves in a fight.
typedef enum { GAIT_STRAIGHT, GAIT_ZIGZAG, GAIT_CIRCLE, GAIT_HOLD } Gait;
// An attack with a long wind-up, other than a blow or a missile.
typedef enum { SPECIAL_NONE, SPECIAL_SNIPE, SPECIAL_CHARGE } Special;

typedef struct {
    Idle idle;
    bool hunts;   // it hears steps and doors, and opens doors
    bool is_boss; // it fights in phases, and seals the exits
    bool is_prop; // it only stands there to be shot
    bool immortal;
    bool catches; // once it gives chase, its touch loses
    bool strikes, throws;
    bool flies, has_shield;
    Gait gait;
    Special specials[BOSS_PHASES]; // a phase without one has the first's
    int extra_missiles;            // in each throw
    int poise;                     // a hit of less damage neither interrupts nor pushes it
    int young;                     // how many come out of it when it is defeated
    int health;
    float radius;
    float walk_speed, chase_speed;
    float sight_range, cos_half_fov;  // while it is calm; with no range it never gives chase
    Ticks tracking;                   // how long it still knows where the player is, once it cannot see them
    Ticks flinch, fall;               // how long it is hurt, and how long its defeat takes
    int melee_damage, missile_damage; // also of a charge, and of an aimed shot
    Ticks melee_cooldown, throw_cooldown; // the second is also that of a special attack
    int blast_damage;                     // at the middle of the blast that its defeat sets off; 0 for none
    float blast_range;
    uint8_t drop; // the tile of the item that it leaves, or 0

    // No rule reads the rest.
    SoundId attack_sound, hurt_sound, defeat_sound;
    Picture pictures[ENEMY_PICTURES]; // beside its tile's, in which it walks
} EnemyDef;

typedef struct {
    int amount;      // of health, rounds or treasure
    WeaponId weapon; // the one that it is
    unsigned loads;  // the set of weapons that these rounds are for
} ItemDef;

typedef struct {
    WeaponDef def;
    BuiltInArt held, missile;
    BuiltInArt ammo; // of an item that is for this weapon alone
    int rounds;      // in that item
    ItemKind pickup;
} BuiltInWeapon;

typedef struct {
    EnemyDef def;
    const char *name;
    BuiltInArt art, missile;
    float size;
} BuiltInEnemy;

typedef struct {
    ItemDef def;
    BuiltInArt art;
    ItemKind sounds_like;
} BuiltInItem;

extern const BuiltInWeapon BUILT_IN_WEAPONS[WEAPON_KINDS];
extern const BuiltInEnemy BUILT_IN_ENEMIES[ENEMY_KINDS];
extern const EnemyDef YOUNG_ENEMY; // what comes out of any enemy that splits
extern const BuiltInItem BUILT_IN_ITEMS[ITEM_KINDS];

static inline bool weapon_fires(const WeaponDef *weapon) {
    return weapon->damage > 0;
}

static inline bool weapon_uses_ammo(const WeaponDef *weapon) {
    return weapon->capacity > 0;
}

static inline bool enemy_def_has(const EnemyDef *def, Special special) {
    return def->specials[0] == special || def->specials[1] == special || def->specials[2] == special;
}

static inline bool enemy_def_shoots(const EnemyDef *def) {
    return def->throws || enemy_def_has(def, SPECIAL_SNIPE);
}

static inline bool enemy_def_attacks(const EnemyDef *def) {
    return def->strikes || enemy_def_shoots(def) || enemy_def_has(def, SPECIAL_CHARGE);
}

static inline bool enemy_def_chases(const EnemyDef *def) {
    return def->sight_range > 0;
}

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
    ENEMY_KINDS
} EnemyKind;
typedef enum { WEAPON_NONE, WEAPON_LANTERN, WEAPON_BELLOWS, WEAPON_KINDS } WeaponKind;

// An index into the map's `weapon_defs`: each WeaponKind, then the map's own. A set has a bit for each.
typedef int WeaponId;
enum { OWN_WEAPON_LIMIT = 12, WEAPON_LIMIT = WEAPON_KINDS + OWN_WEAPON_LIMIT };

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
    float knockback;     // of a blast, in cells a tick
    float missile_speed; // 0 if it strikes at once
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

typedef struct {
    Idle idle;
    bool hunts;   // it hears steps and doors, and opens doors
    bool is_boss; // it fights in phases, and seals the exits
    bool is_prop; // it only stands there to be shot
    bool immortal;
    bool catches; // once it gives chase, its touch loses
    bool strikes, throws;
    int health;
    float radius;
    float walk_speed, chase_speed;
    float sight_range, cos_half_fov; // while it is calm; with no range it never gives chase
    Ticks tracking;                  // how long it still knows where the player is, once it cannot see them
    Ticks flinch, fall;              // how long it is hurt, and how long its defeat takes
    int melee_damage, missile_damage;
    Ticks melee_cooldown, throw_cooldown;
    int blast_damage; // at the middle of the blast that its defeat sets off; 0 for none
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
    BuiltInArt held;
    ItemKind pickup;
} BuiltInWeapon;

typedef struct {
    EnemyDef def;
    const char *name;
    BuiltInArt art;
    float size;
} BuiltInEnemy;

typedef struct {
    ItemDef def;
    BuiltInArt art;
    ItemKind sounds_like;
} BuiltInItem;

extern const BuiltInWeapon BUILT_IN_WEAPONS[WEAPON_KINDS];
extern const BuiltInEnemy BUILT_IN_ENEMIES[ENEMY_KINDS];
extern const BuiltInItem BUILT_IN_ITEMS[ITEM_KINDS];

static inline bool weapon_fires(const WeaponDef *weapon) {
    return weapon->damage > 0;
}

static inline bool weapon_uses_ammo(const WeaponDef *weapon) {
    return weapon->capacity > 0;
}

static inline bool enemy_def_chases(const EnemyDef *def) {
    return def->sight_range > 0;
}

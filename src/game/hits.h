// What a shot does where it lands: on an enemy, on its shield, on a rival, or as a burst that hurts all round
// it.
#pragma once

#include "game/sight.h"

typedef struct {
    const WeaponDef *weapon;
    Point landing;
    Vec2 way;       // that it was going, of length 1
    float strength; // the share of the weapon's damage and knockback that is left
} Hit;

void hit_enemy(World *world, const Player *player, Enemy *enemy, Hit hit);
void hit_rival(World *world, const Player *player, Player *rival, Hit hit);
// Of a weapon that has a `burst`. It passes shields, and hurts the player who shot it half as much.
void hit_burst(World *world, Player *player, const WeaponDef *weapon, Point middle);

typedef struct {
    Point middle;
    int damage; // there; it falls to nothing at `range`
    float range;
    Attack attack;
} Blast;

// Hurts all in range and in the open, but for the friends of the player who set it off. The young of what it
// defeats fall with it.
void blast_hurt_all(World *world, Player *player, Blast blast);

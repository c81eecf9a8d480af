// A small level with something of all that a checkpoint holds. The tests of saves pin bytes that were made on
// it, so it never changes.
#pragma once

#define BUSY_LEVEL                                                                                           \
    "WEAPON lantern\nDEF r key red fires=ambush\nDEF R door lock=red\nDEF ? secret\nDEF X exit\n"            \
    "DEF w weapon bellows ammo=9\nDEF = item ammo\nDEF $ item treasure\nDEF c trigger checkpoint repeat\n"   \
    "DEF s switch fires=gate,lift repeat\nDEF T door tag=gate toggle\nDEF L floor tag=lift to=0.5 roof=2 "   \
    "returns=1\n"                                                                                            \
    "DEF t trigger fires=bomb delay=2\nDEF b explosive tag=bomb damage=10\n"                                 \
    "DEF a enemy patrol tag=ambush hidden damage=1\nDEF g enemy hunter health=20 damage=1 drop=medal\n"      \
    "DEF p enemy patrol damage=1 facing=E\nDEF Z enemy boss health=30 damage=1 fights=melee\nMAP\n"          \
    "1111s111111111\n"                                                                                       \
    "1Erw$c0t0?0001\n"                                                                                       \
    "10=G0000011111\n"                                                                                       \
    "1L0b0a0g0T0Z01\n"                                                                                       \
    "11R1D111111011\n"                                                                                       \
    "1p0000000000X1\n"                                                                                       \
    "11111111111111\n"

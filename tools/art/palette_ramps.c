// The ramps that each episode adds to the basic ones.
#include "palette.h"

// The ramp of one material under more and less light.
#define LIFT(color, shift)                                                                                   \
    ((((color) >> (shift)&255) > 168 ? 224 : ((color) >> (shift)&255) * 4 / 3) << (shift))
#define DYE(color)                                                                                           \
    { (color) >> 4 & 0x0f0f0f, color, LIFT(color, 16) | LIFT(color, 8) | LIFT(color, 0) }

// clang-format off
static const Ramp COMMON[] = {
    DYE(0xa8563c), DYE(0x8c4a36), DYE(0xa89e8a), DYE(0xc4a878), DYE(0x8a92a0), DYE(0x8a8c84), DYE(0x94663a),
    DYE(0x56703a), DYE(0x707e5e), DYE(0x568a38), DYE(0x5a606c), DYE(0xc8a040),
};

static const Ramp CAMPUS[] = {
    DYE(0x9a9a98), DYE(0x949088), DYE(0xc8ccd0), DYE(0xd0ccc2), DYE(0x4a505c), DYE(0x8894a4), // concrete, steel
    DYE(0xb4824c), DYE(0x8a5a36), DYE(0xc8a878), DYE(0x94503c),                               // wood, brick
    DYE(0x2c8088), DYE(0xd09a34), DYE(0xc4523c), DYE(0x3c5c9c), DYE(0x46587c), DYE(0x4c8a5c), // fabric, paint
    DYE(0x7c3c54), DYE(0x54787e), DYE(0x8a5060), DYE(0x6c5c94),
    {0xe83c96, 0xff78c8, 0xffe6f8}, {0xe8a050, 0xffd890, 0xfff8e8},                           // lamps
};

static const Ramp MEDINA[] = {
    DYE(0xc4845a), DYE(0xc07458), DYE(0xb87a4c), DYE(0xa86844), DYE(0xd0a068), DYE(0xc89470), // earth, lime
    DYE(0xd8ceb8), DYE(0xd4c0a0), DYE(0xa09484), DYE(0x8c8480), DYE(0xc0a060), DYE(0xb09478),
    DYE(0x5c8cd0), DYE(0x3c68b8), DYE(0x88acd8), DYE(0xb4c4d8),                               // blue wash
    DYE(0x24489c), DYE(0x1e7c5c), DYE(0x2c9ca4), DYE(0xd49a2c), DYE(0xa82c2c), DYE(0x702840), // glaze, wool
    DYE(0x8c5430), DYE(0x6c4028), DYE(0xc89c3c), DYE(0xd0641e), DYE(0x7c8c38), DYE(0x78a090),
    {0xe8a050, 0xffd890, 0xfff8e8},                                                           // lamps
};

static const Ramp TIDE[] = {
    DYE(0x9cb0c4), DYE(0xc0ccd4), DYE(0x9c9ca0), DYE(0x648498), DYE(0x4c6074), DYE(0x64789c), // granite, slate
    DYE(0xd4dce0), DYE(0xd0ccb4), DYE(0x74a4cc), DYE(0x8cc4ac), DYE(0x8c94b4), DYE(0xa4949c), // paint, brick
    DYE(0x465a6c), DYE(0xa09888), DYE(0x7c6450), DYE(0xc0ac80), DYE(0xb84c44), DYE(0xd0b040), // wood, rope
    DYE(0x3c64a0), DYE(0x6c90b4), DYE(0x9cb0c0), DYE(0x4ca494), DYE(0xbca058), DYE(0xac7450), // metal
    DYE(0x48885c), DYE(0x2c5c4c), DYE(0x749c60), DYE(0x287890), DYE(0x348084),                // weed, sea
    {0xe8a050, 0xffd890, 0xfff8e8}, {0x30e8b8, 0x70f8d8, 0xe0fff8},                           // lamps, algae
};
// clang-format on

const Palette PALETTE_OWN = {NULL, 0};
const Palette PALETTE_COMMON = {COMMON, COUNT_OF(COMMON)};
const Palette PALETTE_CAMPUS = {CAMPUS, COUNT_OF(CAMPUS)};
const Palette PALETTE_MEDINA = {MEDINA, COUNT_OF(MEDINA)};
const Palette PALETTE_TIDE = {TIDE, COUNT_OF(TIDE)};

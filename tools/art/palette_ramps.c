// The ramps that each episode adds to the basic ones.
#include "palette.h"

static const Ramp COMMON[] = {
    {0x1c0c08, 0x9c4e36, 0xe0a482},
    {0x1a1712, 0x968c78, 0xe0dac8},
};

static const Ramp CAMPUS[] = {
    {0x0a0c12, 0x626a7a, 0xd0d8e0},
    {0x04060e, 0x26345a, 0x8fa4d0},
};

static const Ramp MEDINA[] = {
    {0x200e08, 0xc07848, 0xe0c094},
    {0x1e1810, 0xc8b898, 0xe0dcd0},
};

const Palette PALETTE_COMMON = {COMMON, COUNT_OF(COMMON)};
const Palette PALETTE_CAMPUS = {CAMPUS, COUNT_OF(CAMPUS)};
const Palette PALETTE_MEDINA = {MEDINA, COUNT_OF(MEDINA)};

// What the scores are played on.
#pragma once

#include "audio/bus.h"

// The electronic ones.
extern const Sound PAD, PULSE_BASS, BLIP, GLASS_BELL, KICK, SNARE, TICK, SWELL;
// After the Gnawa's: the bass lute, a knock on its skin, the iron castanets, hands and the big drum.
extern const Sound GUEMBRI, GUEMBRI_SKIN, QRAQEB, CLAP, TBEL;
// A lighter lute, a reed flute, and a hum like distant voices.
extern const Sound LUTE, FLUTE, CHORUS;

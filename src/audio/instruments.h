// What the scores are played on.
#pragma once

#include "audio/bus.h"

// The electronic ones.
extern const Sound PAD, PULSE_BASS, BLIP, GLASS_BELL, KICK, SNARE, TICK, SWELL;
// After the Gnawa's: the bass lute, a knock on its skin, the iron castanets, hands and the big drum.
extern const Sound GUEMBRI, GUEMBRI_SKIN, QRAQEB, CLAP, TBEL;
// A lighter lute, a reed flute, and a hum like distant voices.
extern const Sound LUTE, FLUTE, CHORUS;
// Of the sea and its engines: a squeezebox, a short chord on it, a horn, a clock's escapement and an anvil.
extern const Sound SQUEEZEBOX, SQUEEZE, HORN, ESCAPEMENT, ANVIL;

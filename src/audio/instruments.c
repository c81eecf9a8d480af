#include "audio/instruments.h"

// clang-format off
const Sound PAD = {{
    {WAVE_SAWS, .gain = 0.1f, .reverb = 0.7f, .cutoff = 1100, .sweep = -0.7f, .sweep_time = 6, .attack = 0.9f,
     .release = 2.5f, .sustains = true, .jitter = 0.002f},
}};
const Sound PULSE_BASS = {{
    {WAVE_SAWS, .gain = 0.26f, .cutoff = 260, .resonance = 1, .sweep = 3.5f, .sweep_time = 0.45f, .attack = 0.004f,
     .release = 0.18f, .sustains = true},
}};
const Sound BLIP = {{
    {WAVE_SINE, .gain = 0.12f, .reverb = 0.6f, .ratio = 2, .index = 2.2f, .sweep_time = 0.25f, .release = 0.45f},
}};
const Sound GLASS_BELL = {{
    {WAVE_SINE, .gain = 0.17f, .reverb = 0.9f, .ratio = 3, .index = 1.3f, .sweep_time = 2, .attack = 0.004f, .release = 3.2f},
}};
const Sound KICK = {{
    {WAVE_SINE, .gain = 0.42f, .hertz = 52, .bend = 2.4f, .sweep_time = 0.14f, .release = 0.4f},
}};
const Sound SNARE = {{
    {WAVE_NOISE, .gain = 0.24f, .reverb = 0.9f, .filter = FILTER_BAND, .cutoff = 2300, .release = 0.25f},
    {WAVE_SINE, .gain = 0.13f, .hertz = 190, .bend = 0.6f, .sweep_time = 0.08f, .release = 0.14f},
}};
const Sound TICK = {{
    {WAVE_NOISE, .gain = 0.11f, .reverb = 0.2f, .filter = FILTER_BAND, .cutoff = 8000, .resonance = 1, .release = 0.07f},
}};
const Sound SWELL = {{
    {WAVE_NOISE, .gain = 0.06f, .reverb = 1, .filter = FILTER_BAND, .cutoff = 3500, .resonance = 2, .sweep = -0.92f,
     .sweep_time = 14, .attack = 2.3f, .release = 1},
}};

// A gut string, the thumb on the skin under it, and the ringed plume that rattles on the neck.
const Sound GUEMBRI = {{
    {WAVE_STRING, .gain = 0.62f, .reverb = 0.12f, .cutoff = 650, .resonance = 0.6f, .bend = 0.015f, .sweep = 2.2f,
     .sweep_time = 0.5f, .release = 0.22f, .sustains = true},
    {WAVE_SINE, .gain = 0.1f, .hertz = 115, .bend = 0.7f, .sweep_time = 0.06f, .release = 0.1f},
    {WAVE_NOISE, .gain = 0.016f, .filter = FILTER_BAND, .cutoff = 5200, .resonance = 3, .attack = 0.015f, .release = 0.4f,
     .lfo_hertz = 47, .tremolo = 0.9f},
}};
const Sound GUEMBRI_SKIN = {{
    {WAVE_SINE, .gain = 0.2f, .reverb = 0.3f, .hertz = 170, .ratio = 1.6f, .index = 1.5f, .bend = 0.4f, .sweep_time = 0.07f,
     .release = 0.13f, .jitter = 0.04f},
    {WAVE_NOISE, .gain = 0.2f, .reverb = 0.3f, .filter = FILTER_BAND, .cutoff = 900, .release = 0.05f},
}};
const Sound QRAQEB = {{
    {WAVE_SINE, .gain = 0.07f, .reverb = 0.35f, .hertz = 1870, .ratio = 0.617f, .index = 4.5f, .filter = FILTER_HIGH,
     .cutoff = 1000, .sweep_time = 0.3f, .release = 0.17f, .jitter = 0.025f},
    {WAVE_NOISE, .gain = 0.13f, .reverb = 0.35f, .filter = FILTER_BAND, .cutoff = 4600, .resonance = 1.2f,
     .delay = 0.004f, .release = 0.1f, .jitter = 0.12f},
}};
// Several people never quite clap together.
const Sound CLAP = {{
    {WAVE_NOISE, .gain = 0.25f, .reverb = 0.6f, .filter = FILTER_BAND, .cutoff = 1100, .resonance = 1.5f, .release = 0.05f,
     .jitter = 0.15f},
    {WAVE_NOISE, .gain = 0.25f, .reverb = 0.6f, .filter = FILTER_BAND, .cutoff = 1500, .resonance = 1.5f, .delay = 0.012f,
     .release = 0.11f, .jitter = 0.15f},
}};
const Sound TBEL = {{
    {WAVE_SINE, .gain = 0.3f, .reverb = 0.3f, .hertz = 73.4f, .ratio = 1.59f, .index = 1, .bend = 0.6f, .sweep_time = 0.2f,
     .release = 0.7f},
    {WAVE_NOISE, .gain = 0.25f, .reverb = 0.5f, .cutoff = 600, .release = 0.12f},
}};

const Sound LUTE = {{
    {WAVE_STRING, .gain = 0.36f, .reverb = 0.6f, .cutoff = 1800, .sweep = 1, .sweep_time = 0.6f, .hold = 0.3f, .release = 0.9f},
}};
const Sound FLUTE = {{
    {WAVE_SINE, .gain = 0.11f, .reverb = 0.8f, .ratio = 1, .index = 3, .bend = -0.03f, .sweep_time = 0.3f, .attack = 0.05f,
     .release = 0.3f, .sustains = true, .lfo_hertz = 5.2f, .vibrato = 0.005f, .tremolo = 0.2f},
    {WAVE_NOISE, .gain = 0.014f, .reverb = 0.8f, .filter = FILTER_BAND, .cutoff = 2200, .resonance = 1, .attack = 0.02f,
     .release = 0.2f, .sustains = true},
}};
const Sound CHORUS = {{
    {WAVE_SAWS, .gain = 0.075f, .reverb = 0.9f, .cutoff = 720, .resonance = 2.5f, .bend = -0.03f, .sweep_time = 0.3f,
     .attack = 0.07f, .release = 0.45f, .sustains = true, .lfo_hertz = 4.7f, .vibrato = 0.006f, .jitter = 0.003f},
}};

// Two reeds a little apart, which beat as the detuned saws do.
const Sound SQUEEZEBOX = {{
    {WAVE_SAWS, .gain = 0.15f, .reverb = 0.4f, .cutoff = 2300, .resonance = 0.8f, .sweep = -0.5f, .sweep_time = 0.2f,
     .attack = 0.018f, .release = 0.1f, .sustains = true, .lfo_hertz = 5.5f, .tremolo = 0.15f},
}};
const Sound SQUEEZE = {{
    {WAVE_SAWS, .gain = 0.1f, .reverb = 0.3f, .cutoff = 1500, .attack = 0.012f, .hold = 0.06f, .release = 0.16f},
}};
const Sound HORN = {{
    {WAVE_SAWS, .gain = 0.17f, .reverb = 0.6f, .cutoff = 1500, .resonance = 1.2f, .bend = -0.02f, .sweep = -0.8f,
     .sweep_time = 0.5f, .attack = 0.03f, .release = 0.25f, .sustains = true},
}};
const Sound ESCAPEMENT = {{
    {WAVE_SINE, .gain = 0.13f, .reverb = 0.25f, .ratio = 2.3f, .index = 2, .sweep_time = 0.02f, .release = 0.06f},
}};
const Sound ANVIL = {{
    {WAVE_SINE, .gain = 0.1f, .reverb = 0.7f, .hertz = 1174.7f, .ratio = 1.41f, .index = 3, .sweep_time = 0.2f, .release = 0.6f},
}};
// clang-format on

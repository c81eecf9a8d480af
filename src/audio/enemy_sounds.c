#include "audio/enemy_sounds.h"

#include "audio/patches.h"
#include "game/enemies.h"

#define SECONDS(ticks) ((float)(ticks) / TICKS_A_SECOND)

// clang-format off

// A spirit's voice.
#define MOAN(...) \
    {WAVE_SAWS, .reverb = 0.9f, .cutoff = 650, .resonance = 3, .attack = 0.04f, .lfo_hertz = 11, .vibrato = 0.03f, \
     .tremolo = 0.35f, .jitter = 0.06f, __VA_ARGS__}
// A gull's cry, thin and nasal.
#define CRY(...) \
    {WAVE_SAWS, .reverb = 0.6f, .filter = FILTER_BAND, .cutoff = 2500, .resonance = 2, .attack = 0.02f, .jitter = 0.04f, __VA_ARGS__}
// A horn, or a voice in a helmet.
#define BLARE(...) {WAVE_SAWS, .reverb = 0.6f, .resonance = 2, .attack = 0.05f, __VA_ARGS__}

const Sound IMPACT = {{
    RUSH(.gain = 0.4f, .cutoff = 1500, .sweep = 1.5f, .sweep_time = 0.3f, .release = 0.2f),
    THUD(.gain = 0.25f, .hertz = 130, .release = 0.12f),
}};
const Sound BLAST = {{
    {WAVE_NOISE, .gain = 1.4f, .reverb = 0.7f, .cutoff = 190, .sweep = 14, .sweep_time = 0.9f, .attack = 0.004f, .release = 1.6f},
    THUD(.gain = 0.6f, .hertz = 42, .release = 0.9f),
    CLICK(.gain = 0.3f, .cutoff = 1100, .delay = 0.35f),
}};
static const Sound GONG = {{
    {WAVE_SINE, .gain = 0.3f, .reverb = 0.7f, .hertz = 440, .ratio = 1.41f, .index = 3, .sweep_time = 0.8f, .release = 1.4f},
    CLICK(.gain = 0.5f, .cutoff = 2400),
}};

// The warden is heard before he is seen: hard heels, and the keys on his belt.
static const Sound WARDEN_STEP = {{
    THUD(.gain = 0.4f, .hertz = 120, .release = 0.14f),
    CLICK(.gain = 0.7f, .cutoff = 1250, .delay = 0.004f),
    CLICK(.gain = 0.1f, .cutoff = 6000, .delay = 0.07f),
}};
static const Sound WARDEN_WHISTLE = {{
    {WAVE_SINE, .gain = 0.2f, .reverb = 0.7f, .hertz = 2250, .bend = -0.12f, .sweep_time = 0.15f, .attack = 0.015f, .hold = 0.4f,
     .release = 0.2f, .lfo_hertz = 34, .vibrato = 0.03f, .tremolo = 0.5f},
    RUSH(.gain = 0.1f, .cutoff = 2600, .sweep_time = 1.05f, .attack = 0.02f, .release = 0.7f),
}};
static const Sound SHUFFLE = {{
    THUD(.gain = 0.3f, .hertz = 95, .release = 0.12f),
    RUSH(.gain = 0.35f, .cutoff = 800, .sweep = 0.5f, .sweep_time = 0.24f, .attack = 0.02f, .release = 0.16f),
}};
static const Sound DRIFT = {{
    RUSH(.gain = 0.4f, .cutoff = 600, .sweep = 0.8f, .sweep_time = 0.75f, .attack = 0.12f, .release = 0.5f),
}};
static const Sound STOMP = {{
    THUD(.gain = 0.7f, .hertz = 48, .release = 0.6f),
    RUSH(.gain = 0.5f, .cutoff = 260, .sweep = 1.5f, .sweep_time = 0.75f, .release = 0.5f),
}};
static const Sound SMOKE_ALERT = {{
    MOAN(.gain = 0.24f, .hertz = 247, .bend = -0.4f, .sweep = -0.4f, .sweep_time = 2.4f, .hold = 0.24f, .release = 0.8f),
    RUSH(.gain = 0.3f, .cutoff = 1400, .sweep = -0.6f, .sweep_time = 1.05f, .attack = 0.2f, .release = 0.7f),
}};
static const Sound SAND_ALERT = {{
    MOAN(.gain = 0.22f, .hertz = 147, .bend = -0.25f, .sweep = -0.25f, .sweep_time = 1.8f, .hold = 0.18f, .release = 0.6f),
    RUSH(.gain = 0.3f, .cutoff = 4200, .sweep = -0.5f, .sweep_time = 1.2f, .attack = 0.15f, .release = 0.8f),
}};
static const Sound BOSS_ROAR = {{
    MOAN(.gain = 0.45f, .hertz = 62, .bend = 0.5f, .sweep = 0.5f, .sweep_time = 5.4f, .hold = 0.54f, .release = 1.8f),
    MOAN(.gain = 0.3f, .hertz = 93, .bend = 0.4f, .sweep = 0.4f, .sweep_time = 4.8f, .hold = 0.48f, .release = 1.6f),
    RUSH(.gain = 0.6f, .cutoff = 450, .sweep = 2, .sweep_time = 2.7f, .attack = 0.15f, .release = 1.8f),
}};
static const Sound SWIPE = {{
    RUSH(.gain = 0.55f, .cutoff = 2200, .sweep = -0.75f, .sweep_time = 0.375f, .attack = 0.09f, .release = 0.25f),
}};
static const Sound THROW = {{
    RUSH(.gain = 0.7f, .cutoff = 650, .sweep = 2.5f, .sweep_time = 0.9f, .attack = 0.05f, .release = 0.6f),
    THUD(.gain = 0.3f, .hertz = 120, .delay = 0.04f, .release = 0.2f),
}};
static const Sound STUNNED = {{
    THUD(.gain = 0.4f, .hertz = 150, .release = 0.18f),
    CHIME(.hertz = 1318.5f, .delay = 0.05f, .release = 0.3f),
    CHIME(.hertz = 1174.7f, .delay = 0.15f, .release = 0.4f),
}};
static const Sound SPIRIT_HURT = {{
    MOAN(.gain = 0.26f, .hertz = 220, .bend = 0.7f, .sweep = 0.7f, .sweep_time = 0.84f, .hold = 0.084f, .release = 0.28f),
    RUSH(.gain = 0.35f, .cutoff = 2400, .sweep = 0.8f, .sweep_time = 0.3f, .release = 0.2f),
}};
static const Sound BOSS_HURT = {{
    MOAN(.gain = 0.4f, .hertz = 82, .bend = 0.6f, .sweep = 0.6f, .sweep_time = 1.2f, .hold = 0.12f, .release = 0.4f),
    RUSH(.gain = 0.35f, .cutoff = 1200, .sweep = 0.8f, .sweep_time = 0.375f, .release = 0.25f),
}};
static const Sound SPIRIT_DEFEATED = {{
    MOAN(.gain = 0.26f, .hertz = 98, .bend = 1.8f, .sweep = 1.8f, .sweep_time = 3, .hold = 0.3f, .release = 1),
    RUSH(.gain = 0.4f, .cutoff = 900, .sweep = 4, .sweep_time = 2.25f, .attack = 0.04f, .release = 1.5f),
}};
static const Sound BOSS_DEFEATED = {{
    MOAN(.gain = 0.5f, .hertz = 41, .bend = 2.5f, .sweep = 2.5f, .sweep_time = 9, .hold = 0.9f, .release = 3),
    RUSH(.gain = 0.5f, .cutoff = 350, .sweep = 8, .sweep_time = 6, .attack = 0.1f, .release = 4),
    THUD(.gain = 0.5f, .hertz = 45, .release = 1.2f),
    THUD(.gain = 0.7f, .hertz = 40, .delay = 0.8f, .release = 1.8f),
}};

// The clockwork creatures each keep to a register and a material, so that the ear can tell them apart.
// A rusher is a dry chitter, the highest of all.
static const Sound RUSHER_STEP = {{
    RATCHET(.gain = 0.15f, .cutoff = 4600, .lfo_hertz = 30, .hold = 0.08f, .release = 0.08f),
}};
static const Sound RUSHER_ALERT = {{
    RATCHET(.gain = 0.27f, .cutoff = 5200, .sweep = -0.4f, .sweep_time = 0.9f, .lfo_hertz = 24, .hold = 0.3f, .release = 0.2f),
    TONE(.gain = 0.08f, .hertz = 3500, .lfo_hertz = 24, .vibrato = 0.15f, .hold = 0.25f, .release = 0.15f, .jitter = 0.1f),
}};
static const Sound RUSHER_NIP = {{
    RATCHET(.gain = 0.4f, .cutoff = 5600, .sweep = -0.6f, .sweep_time = 0.7f, .lfo_hertz = 45, .hold = 0.18f, .release = 0.08f),
    CLICK(.gain = 0.65f, .cutoff = 3600, .delay = SECONDS(PLAIN_WINDUP)),
}};
static const Sound RUSHER_HURT = {{
    CLANK(.gain = 0.2f, .hertz = 2900, .bend = 0.3f, .release = 0.2f),
    CLICK(.gain = 0.5f, .cutoff = 5000),
}};
static const Sound RUSHER_DEFEATED = {{
    CLANK(.gain = 0.2f, .hertz = 2100, .bend = 0.8f, .release = 0.5f, .lfo_hertz = 28, .vibrato = 0.1f),
    RATCHET(.gain = 0.33f, .cutoff = 3200, .sweep = 1, .sweep_time = 1.5f, .lfo_hertz = 17, .hold = 0.1f, .release = 0.7f),
}};

// A sniper rings like glass.
static const Sound SNIPER_STEP = {{
    TONE(.gain = 0.15f, .hertz = 1320, .release = 0.16f),
}};
static const Sound SNIPER_ALERT = {{
    TONE(.gain = 0.2f, .hertz = 1245, .hold = 0.08f, .release = 0.4f),
    TONE(.gain = 0.2f, .hertz = 880, .delay = 0.18f, .hold = 0.15f, .release = 0.8f),
}};
static const Sound SNIPER_HURT = {{
    TONE(.gain = 0.22f, .hertz = 1245, .ratio = 1.06f, .index = 0.6f, .release = 0.4f),
    CLICK(.gain = 0.5f, .cutoff = 1300),
}};
static const Sound SNIPER_DEFEATED = {{
    TONE(.gain = 0.2f, .hertz = 620, .bend = 1.2f, .sweep_time = 3, .hold = 0.3f, .release = 0.6f),
    CLANK(.gain = 0.2f, .hertz = 1245, .delay = 0.45f, .release = 0.7f),
}};
// A whine rises while the aim follows. Two pips say that it is fixed, which is the time to step aside.
const Sound TAKING_AIM = {{
    {WAVE_SINE, .gain = 0.17f, .reverb = 0.4f, .hertz = 1760, .ratio = 1, .index = 1, .bend = -0.7f, .sweep_time = 4,
     .attack = 0.1f, .hold = SECONDS(SNIPE_WINDUP - SNIPE_LOCK) - 0.1f, .release = 0.05f},
    TONE(.gain = 0.26f, .hertz = 2349, .delay = SECONDS(SNIPE_WINDUP - SNIPE_LOCK), .hold = 0.05f, .release = 0.06f),
    TONE(.gain = 0.26f, .hertz = 2349, .delay = SECONDS(SNIPE_WINDUP - SNIPE_LOCK) + 0.13f, .hold = 0.05f, .release = 0.06f),
}};
const Sound AIMED_SHOT = {{
    RUSH(.gain = 0.8f, .cutoff = 2000, .sweep = 2.5f, .sweep_time = 0.25f, .release = 0.5f),
    TONE(.gain = 0.25f, .hertz = 330, .bend = 7, .sweep_time = 0.3f, .release = 0.4f),
}};

// A flyer beats its wings and cries. Its cry climbs before a swoop.
static const Sound FLYER_WINGS = {{
    RUSH(.gain = 0.4f, .cutoff = 2000, .sweep = -0.4f, .sweep_time = 0.3f, .attack = 0.05f, .release = 0.1f),
    RUSH(.gain = 0.35f, .cutoff = 1500, .delay = 0.12f, .attack = 0.04f, .release = 0.12f),
}};
static const Sound FLYER_ALERT = {{
    CRY(.gain = 0.3f, .hertz = 900, .bend = 0.5f, .sweep_time = 0.9f, .hold = 0.18f, .release = 0.15f),
    CRY(.gain = 0.26f, .hertz = 850, .bend = 0.5f, .sweep_time = 0.5f, .delay = 0.3f, .hold = 0.07f, .release = 0.12f),
    CRY(.gain = 0.22f, .hertz = 800, .bend = 0.5f, .sweep_time = 0.5f, .delay = 0.48f, .hold = 0.07f, .release = 0.12f),
}};
const Sound SWOOP_WARNING = {{
    CRY(.gain = 0.6f, .hertz = 1400, .bend = -0.5f, .sweep_time = 2, .lfo_hertz = 13, .tremolo = 0.8f,
        .hold = SECONDS(CHARGE_WINDUP - CHARGE_LOCK), .release = 0.1f),
}};
const Sound SWOOP = {{
    RUSH(.gain = 0.6f, .cutoff = 1200, .sweep = 2.5f, .sweep_time = 1.6f, .attack = 0.1f, .hold = 0.15f, .release = 0.5f),
}};
static const Sound FLYER_HURT = {{
    CRY(.gain = 0.36f, .hertz = 1050, .bend = 0.4f, .sweep_time = 0.3f, .hold = 0.12f, .release = 0.12f),
}};
static const Sound FLYER_DEFEATED = {{
    CRY(.gain = 0.5f, .hertz = 420, .bend = 2.2f, .sweep_time = 2.6f, .lfo_hertz = 15, .tremolo = 0.6f, .hold = 0.4f, .release = 0.3f),
    CLICK(.gain = 0.7f, .cutoff = 1800, .delay = 0.55f),
}};

// The bearer of a shield clacks, hollow as a wood block.
static const Sound SHIELD_STEP = {{
    RATCHET(.gain = 0.42f, .cutoff = 640, .lfo_hertz = 14, .hold = 0.15f, .release = 0.05f),
}};
static const Sound SHIELD_ALERT = {{
    RATCHET(.gain = 0.8f, .cutoff = 560, .lfo_hertz = 9, .hold = 0.42f, .release = 0.05f),
    THUD(.gain = 0.25f, .hertz = 420, .release = 0.12f),
}};
static const Sound SHIELD_SNAP = {{
    RATCHET(.gain = 0.9f, .cutoff = 900, .sweep = -0.55f, .sweep_time = 0.8f, .lfo_hertz = 26, .hold = 0.2f, .release = 0.05f),
    THUD(.gain = 0.5f, .hertz = 380, .delay = SECONDS(PLAIN_WINDUP), .release = 0.2f),
}};
static const Sound SHIELD_HURT = {{
    THUD(.gain = 0.4f, .hertz = 520, .release = 0.14f),
    RATCHET(.gain = 0.8f, .cutoff = 700, .lfo_hertz = 33, .release = 0.3f),
}};
static const Sound SHIELD_DEFEATED = {{
    RATCHET(.gain = 0.75f, .cutoff = 420, .sweep = 1.2f, .sweep_time = 2, .lfo_hertz = 12, .hold = 0.3f, .release = 0.5f),
    CLANK(.gain = 0.28f, .hertz = 330, .delay = 0.42f, .release = 0.8f),
}};
// With the whine of a ricochet.
const Sound SHIELD_CLANG = {{
    CLANK(.gain = 0.3f, .hertz = 930, .release = 0.55f),
    TONE(.gain = 0.08f, .hertz = 1900, .bend = 1, .sweep_time = 0.9f, .delay = 0.03f, .release = 0.5f, .jitter = 0.15f),
}};

// A splitter bubbles and wobbles.
static const Sound SPLITTER_STEP = {{
    TONE(.gain = 0.2f, .hertz = 440, .bend = -0.55f, .sweep_time = 0.25f, .release = 0.18f, .jitter = 0.15f),
}};
static const Sound SPLITTER_ALERT = {{
    TONE(.gain = 0.2f, .hertz = 330, .bend = -0.4f, .sweep_time = 1.6f, .lfo_hertz = 8, .vibrato = 0.18f, .hold = 0.5f, .release = 0.5f),
}};
static const Sound SPLITTER_SPIT = {{
    TONE(.gain = 0.24f, .hertz = 300, .bend = -0.5f, .sweep_time = 0.8f, .lfo_hertz = 19, .vibrato = 0.2f, .hold = 0.18f, .release = 0.1f),
    TONE(.gain = 0.25f, .hertz = 1100, .bend = -0.7f, .sweep_time = 0.2f, .delay = SECONDS(PLAIN_WINDUP), .release = 0.15f),
}};
static const Sound SPLITTER_HURT = {{
    TONE(.gain = 0.3f, .hertz = 280, .bend = 0.5f, .sweep_time = 0.3f, .lfo_hertz = 22, .vibrato = 0.2f, .hold = 0.06f, .release = 0.35f,
         .jitter = 0.1f),
}};
static const Sound SPLITTER_DEFEATED = {{
    TONE(.gain = 0.32f, .hertz = 190, .bend = 1.5f, .sweep_time = 0.9f, .lfo_hertz = 14, .vibrato = 0.2f, .hold = 0.1f, .release = 0.6f),
    RUSH(.gain = 0.35f, .cutoff = 1100, .sweep = 2, .sweep_time = 0.3f, .release = 0.3f),
}};
// Two pops.
const Sound SPLIT = {{
    TONE(.gain = 0.3f, .hertz = 780, .bend = -0.6f, .sweep_time = 0.15f, .delay = 0.1f, .release = 0.2f),
    TONE(.gain = 0.3f, .hertz = 1040, .bend = -0.6f, .sweep_time = 0.15f, .delay = 0.24f, .release = 0.2f),
}};

// A charger has lead boots, and growls in its helmet. Its steam rises, and is shut off once its way is fixed.
static const Sound CHARGER_STEP = {{
    THUD(.gain = 0.3f, .hertz = 105, .release = 0.16f),
    CLANK(.gain = 0.17f, .hertz = 470, .delay = 0.1f, .release = 0.3f),
}};
static const Sound CHARGER_ALERT = {{
    BLARE(.gain = 0.3f, .hertz = 131, .cutoff = 480, .bend = -0.2f, .sweep_time = 1, .lfo_hertz = 27, .tremolo = 0.7f, .hold = 0.25f,
          .release = 0.3f),
    RUSH(.gain = 0.2f, .cutoff = 3000, .delay = 0.4f, .attack = 0.1f, .release = 0.6f),
}};
const Sound CHARGE_WARNING = {{
    BLARE(.gain = 0.36f, .hertz = 165, .cutoff = 520, .bend = -0.55f, .sweep = -0.6f, .sweep_time = 2.2f, .lfo_hertz = 18, .tremolo = 0.7f,
          .hold = SECONDS(CHARGE_WINDUP - CHARGE_LOCK) - 0.05f, .release = 0.1f),
    RUSH(.gain = 0.3f, .cutoff = 4500, .sweep = -0.8f, .sweep_time = 2.2f, .attack = SECONDS(CHARGE_WINDUP - CHARGE_LOCK), .release = 0.05f),
    CLANK(.gain = 0.3f, .hertz = 260, .delay = SECONDS(CHARGE_WINDUP - CHARGE_LOCK), .release = 0.3f),
}};
const Sound CHARGE = {{
    BLARE(.gain = 0.45f, .hertz = 65, .cutoff = 420, .lfo_hertz = 9, .tremolo = 1, .hold = 0.55f, .release = 0.4f),
    RUSH(.gain = 0.5f, .cutoff = 700, .sweep = 3, .sweep_time = 1.5f, .hold = 0.2f, .release = 0.8f),
}};
static const Sound CHARGER_HURT = {{
    CLANK(.gain = 0.2f, .hertz = 470, .release = 0.2f),
    BLARE(.gain = 0.34f, .hertz = 110, .cutoff = 480, .bend = 0.3f, .sweep_time = 0.5f, .delay = 0.05f, .hold = 0.1f, .release = 0.2f),
}};
static const Sound CHARGER_DEFEATED = {{
    BLARE(.gain = 0.3f, .hertz = 82, .cutoff = 480, .bend = 1, .sweep_time = 2.5f, .lfo_hertz = 21, .tremolo = 0.7f, .hold = 0.4f,
          .release = 0.4f),
    RUSH(.gain = 0.22f, .cutoff = 2200, .sweep = 1.5f, .sweep_time = 3, .attack = 0.03f, .release = 1.6f),
    CLANK(.gain = 0.35f, .hertz = 110, .delay = 0.5f, .release = 0.9f),
}};
// A crash, and a head that rings.
const Sound DAZED = {{
    THUD(.gain = 0.55f, .hertz = 58, .release = 0.5f),
    CLANK(.gain = 0.26f, .hertz = 294, .release = 1),
    TONE(.gain = 0.06f, .hertz = 1760, .delay = 0.25f, .lfo_hertz = 6, .vibrato = 0.1f, .hold = 0.8f, .release = 0.8f),
}};

// The Keeper is a foghorn and a great bell.
static const Sound KEEPER_STEP = {{
    THUD(.gain = 0.42f, .hertz = 52, .release = 0.5f),
    RATCHET(.gain = 0.3f, .cutoff = 1100, .lfo_hertz = 20, .delay = 0.1f, .hold = 0.15f, .release = 0.1f),
}};
static const Sound KEEPER_HORN = {{
    BLARE(.gain = 0.34f, .hertz = 73.4f, .cutoff = 800, .hold = 0.9f, .release = 0.3f),
    BLARE(.gain = 0.2f, .hertz = 110, .cutoff = 800, .hold = 0.9f, .release = 0.3f),
    BLARE(.gain = 0.4f, .hertz = 55, .cutoff = 600, .bend = 0.33f, .sweep_time = 0.5f, .delay = 1, .hold = 0.4f, .release = 1.2f),
}};
static const Sound KEEPER_FIRE = {{
    BLARE(.gain = 0.3f, .hertz = 73.4f, .cutoff = 1400, .sweep = -0.85f, .sweep_time = 1.2f, .hold = 0.18f, .release = 0.1f),
    RUSH(.gain = 0.8f, .cutoff = 500, .sweep = 4, .sweep_time = 0.7f, .delay = SECONDS(PLAIN_WINDUP), .release = 0.7f),
    THUD(.gain = 0.45f, .hertz = 60, .delay = SECONDS(PLAIN_WINDUP), .release = 0.4f),
}};
static const Sound KEEPER_HURT = {{
    CLANK(.gain = 0.22f, .hertz = 220, .release = 0.7f),
    THUD(.gain = 0.35f, .hertz = 62, .release = 0.4f),
}};
static const Sound KEEPER_DEFEATED = {{
    BLARE(.gain = 0.36f, .hertz = 36.7f, .cutoff = 500, .bend = 2, .sweep_time = 8, .hold = 1.6f, .release = 1.5f),
    RATCHET(.gain = 0.35f, .cutoff = 500, .sweep = 6, .sweep_time = 7, .lfo_hertz = 11, .hold = 1.4f, .release = 1),
    THUD(.gain = 0.6f, .hertz = 42, .delay = 1.7f, .release = 1.6f),
    CLANK(.gain = 0.3f, .hertz = 146.8f, .delay = 1.7f, .release = 3.5f),
}};

// clang-format on

const EnemySounds ENEMY_SOUNDS[ENEMY_KINDS] = {
    [ENEMY_WANDERER] = {.step = &SHUFFLE,
                        .alert = &SMOKE_ALERT,
                        .attack = &SWIPE,
                        .hurt = &STUNNED,
                        .defeated = &SPIRIT_DEFEATED},
    [ENEMY_PATROL] = {.step = &WARDEN_STEP,
                      .alert = &WARDEN_WHISTLE,
                      .attack = &SWIPE,
                      .hurt = &STUNNED,
                      .defeated = &STUNNED},
    [ENEMY_HUNTER] = {.step = &DRIFT,
                      .alert = &SMOKE_ALERT,
                      .attack = &SWIPE,
                      .hurt = &SPIRIT_HURT,
                      .defeated = &SPIRIT_DEFEATED},
    [ENEMY_THROWER] = {.step = &DRIFT,
                       .alert = &SAND_ALERT,
                       .attack = &THROW,
                       .hurt = &SPIRIT_HURT,
                       .defeated = &SPIRIT_DEFEATED},
    [ENEMY_BOSS] = {.step = &STOMP,
                    .alert = &BOSS_ROAR,
                    .attack = &THROW,
                    .hurt = &BOSS_HURT,
                    .defeated = &BOSS_DEFEATED},
    [ENEMY_TARGET] = {.hurt = &GONG, .defeated = &GONG},
    [ENEMY_EXPLOSIVE] = {.hurt = &IMPACT, .defeated = &BLAST},
    [ENEMY_RUSHER] = {.step = &RUSHER_STEP,
                      .alert = &RUSHER_ALERT,
                      .attack = &RUSHER_NIP,
                      .hurt = &RUSHER_HURT,
                      .defeated = &RUSHER_DEFEATED},
    [ENEMY_SNIPER] = {.step = &SNIPER_STEP,
                      .alert = &SNIPER_ALERT,
                      .attack = &SWIPE,
                      .hurt = &SNIPER_HURT,
                      .defeated = &SNIPER_DEFEATED},
    [ENEMY_FLYER] = {.step = &FLYER_WINGS,
                     .alert = &FLYER_ALERT,
                     .attack = &SWIPE,
                     .hurt = &FLYER_HURT,
                     .defeated = &FLYER_DEFEATED},
    [ENEMY_SHIELD] = {.step = &SHIELD_STEP,
                      .alert = &SHIELD_ALERT,
                      .attack = &SHIELD_SNAP,
                      .hurt = &SHIELD_HURT,
                      .defeated = &SHIELD_DEFEATED},
    [ENEMY_SPLITTER] = {.step = &SPLITTER_STEP,
                        .alert = &SPLITTER_ALERT,
                        .attack = &SPLITTER_SPIT,
                        .hurt = &SPLITTER_HURT,
                        .defeated = &SPLITTER_DEFEATED},
    [ENEMY_CHARGER] = {.step = &CHARGER_STEP,
                       .alert = &CHARGER_ALERT,
                       .attack = &SWIPE,
                       .hurt = &CHARGER_HURT,
                       .defeated = &CHARGER_DEFEATED},
    [ENEMY_KEEPER] = {.step = &KEEPER_STEP,
                      .alert = &KEEPER_HORN,
                      .attack = &KEEPER_FIRE,
                      .hurt = &KEEPER_HURT,
                      .defeated = &KEEPER_DEFEATED},
};

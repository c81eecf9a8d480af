#include "audio/effects.h"

// clang-format off

// A struck bar, for the jingles. They keep to D and A, which suit all three pieces of music.
#define CHIME(pitch, after, length) \
    {WAVE_SINE, .gain = 0.24f, .reverb = 0.6f, .hertz = (pitch), .ratio = 2, .index = 1.4f, .settle = 0.5f, \
     .delay = (after), .fade = (length)}
// A latch, a catch or a heel.
#define CLICK(loudness, pitch, after) \
    {WAVE_NOISE, .gain = (loudness), .reverb = 0.25f, .filter = FILTER_BAND, .cutoff = (pitch), .resonance = 3, \
     .delay = (after), .fade = 0.06f, .scatter = 0.12f}
#define THUD(loudness, pitch, after, length) \
    {WAVE_SINE, .gain = (loudness), .reverb = 0.25f, .hertz = (pitch), .ratio = 1.4f, .index = 1, .bend = 1, \
     .settle = 0.1f, .delay = (after), .fade = (length), .scatter = 0.08f}
// DepthCue or sand. A `slide` above 0 falls to the pitch, and one below rises to it.
#define RUSH(loudness, pitch, slide, rise, length) \
    {WAVE_NOISE, .gain = (loudness), .reverb = 0.5f, .filter = FILTER_BAND, .cutoff = (pitch), .resonance = 1.5f, \
     .sweep = (slide), .settle = 1.5f * (length), .attack = (rise), .fade = (length), .scatter = 0.1f}
// A spirit's voice.
#define MOAN(loudness, pitch, slide, length) \
    {WAVE_SAWS, .gain = (loudness), .reverb = 0.9f, .hertz = (pitch), .cutoff = 650, .resonance = 3, .bend = (slide), \
     .sweep = (slide), .settle = 3 * (length), .attack = 0.04f, .hold = 0.3f * (length), .fade = (length), \
     .wobble = 11, .vibrato = 0.03f, .tremolo = 0.35f, .scatter = 0.06f}

static const Sound STEP = {{THUD(0.1f, 80, 0, 0.1f), CLICK(0.2f, 750, 0.012f)}};
static const Sound DOOR_OPENS = {{CLICK(0.6f, 1700, 0), THUD(0.25f, 110, 0, 0.12f), RUSH(0.5f, 750, -0.65f, 0.16f, 0.7f)}};
static const Sound DOOR_CLOSES = {{RUSH(0.6f, 300, 1.5f, 0.12f, 0.6f), THUD(0.45f, 70, 0.36f, 0.3f), CLICK(0.5f, 1300, 0.37f)}};
static const Sound DOOR_LOCKED = {{CLICK(0.6f, 2100, 0), THUD(0.35f, 140, 0, 0.12f), CLICK(0.5f, 1700, 0.11f), THUD(0.35f, 110, 0.11f, 0.18f)}};
static const Sound SECRET = {{
    {WAVE_NOISE, .gain = 1.3f, .reverb = 0.4f, .cutoff = 330, .resonance = 1.5f, .attack = 0.1f, .hold = 1.2f, .fade = 0.7f,
     .wobble = 17, .tremolo = 0.6f},
    CHIME(587.3f, 0.15f, 1), CHIME(784, 0.33f, 1), CHIME(1108.7f, 0.51f, 1.8f),
}};

static const Sound MEDAL = {{CHIME(880, 0, 0.7f), CHIME(1174.7f, 0.07f, 0.7f), CHIME(1318.5f, 0.14f, 0.8f), CHIME(1760, 0.21f, 1.4f)}};
static const Sound KEY = {{CLICK(0.3f, 5200, 0), CHIME(1318.5f, 0.02f, 0.5f), CHIME(1760, 0.11f, 1), CLICK(0.25f, 6500, 0.08f)}};
static const Sound HEALTH = {{CHIME(440, 0, 0.6f), CHIME(587.3f, 0.1f, 0.9f), RUSH(0.1f, 3000, -0.6f, 0.12f, 0.4f)}};
static const Sound AMMO = {{CLICK(0.55f, 1900, 0), CLICK(0.55f, 2800, 0.08f), CHIME(659.3f, 0.08f, 0.35f)}};
static const Sound WEAPON = {{CLICK(0.5f, 1500, 0), CHIME(293.7f, 0.03f, 1), CHIME(440, 0.15f, 1), CHIME(587.3f, 0.27f, 1.5f)}};

static const Sound LANTERN_SHOT = {{
    {WAVE_SINE, .gain = 0.3f, .reverb = 0.6f, .hertz = 440, .ratio = 2.76f, .index = 2.5f, .bend = 2, .settle = 0.25f,
     .fade = 0.45f, .scatter = 0.03f},
    RUSH(0.45f, 1300, 3, 0, 0.3f), THUD(0.35f, 95, 0, 0.2f),
}};
static const Sound BELLOWS_SHOT = {{
    {WAVE_NOISE, .gain = 1.2f, .reverb = 0.5f, .cutoff = 420, .sweep = 8, .settle = 0.8f, .attack = 0.012f, .fade = 0.9f,
     .wobble = 31, .tremolo = 0.3f},
    THUD(0.55f, 55, 0, 0.5f), CLICK(0.35f, 900, 0.42f),
}};
static const Sound NO_AMMO = {{CLICK(0.5f, 2500, 0), RUSH(0.15f, 600, 1, 0.02f, 0.2f)}};
static const Sound SWITCH = {{RUSH(0.14f, 1800, -0.5f, 0.06f, 0.2f), CLICK(0.4f, 1400, 0.12f)}};
static const Sound IMPACT = {{RUSH(0.4f, 1500, 1.5f, 0, 0.2f), THUD(0.25f, 130, 0, 0.12f)}};

// The warden is heard before he is seen: hard heels, and the keys on his belt.
static const Sound WARDEN_STEP = {{THUD(0.4f, 120, 0, 0.14f), CLICK(0.7f, 1250, 0.004f), CLICK(0.1f, 6000, 0.07f)}};
static const Sound WARDEN_WHISTLE = {{
    {WAVE_SINE, .gain = 0.2f, .reverb = 0.7f, .hertz = 2250, .bend = -0.12f, .settle = 0.15f, .attack = 0.015f, .hold = 0.4f,
     .fade = 0.2f, .wobble = 34, .vibrato = 0.03f, .tremolo = 0.5f},
    RUSH(0.1f, 2600, 0, 0.02f, 0.7f),
}};
static const Sound SHUFFLE = {{THUD(0.3f, 95, 0, 0.12f), RUSH(0.35f, 800, 0.5f, 0.02f, 0.16f)}};
static const Sound DRIFT = {{RUSH(0.4f, 600, 0.8f, 0.12f, 0.5f)}};
static const Sound STOMP = {{THUD(0.7f, 48, 0, 0.6f), RUSH(0.5f, 260, 1.5f, 0, 0.5f)}};
static const Sound SMOKE_ALERT = {{MOAN(0.24f, 247, -0.4f, 0.8f), RUSH(0.3f, 1400, -0.6f, 0.2f, 0.7f)}};
static const Sound SAND_ALERT = {{MOAN(0.22f, 147, -0.25f, 0.6f), RUSH(0.3f, 4200, -0.5f, 0.15f, 0.8f)}};
static const Sound BOSS_ROAR = {{MOAN(0.45f, 62, 0.5f, 1.8f), MOAN(0.3f, 93, 0.4f, 1.6f), RUSH(0.6f, 450, 2, 0.15f, 1.8f)}};
static const Sound SWIPE = {{RUSH(0.55f, 2200, -0.75f, 0.09f, 0.25f)}};
static const Sound THROW = {{RUSH(0.7f, 650, 2.5f, 0.05f, 0.6f), THUD(0.3f, 120, 0.04f, 0.2f)}};
static const Sound STUNNED = {{THUD(0.4f, 150, 0, 0.18f), CHIME(1318.5f, 0.05f, 0.3f), CHIME(1174.7f, 0.15f, 0.4f)}};
static const Sound SPIRIT_HURT = {{MOAN(0.26f, 220, 0.7f, 0.28f), RUSH(0.35f, 2400, 0.8f, 0, 0.2f)}};
static const Sound BOSS_HURT = {{MOAN(0.4f, 82, 0.6f, 0.4f), RUSH(0.35f, 1200, 0.8f, 0, 0.25f)}};
static const Sound SPIRIT_DEFEATED = {{MOAN(0.26f, 98, 1.8f, 1), RUSH(0.4f, 900, 4, 0.04f, 1.5f)}};
static const Sound BOSS_DEFEATED = {{
    MOAN(0.5f, 41, 2.5f, 3), RUSH(0.5f, 350, 8, 0.1f, 4), THUD(0.5f, 45, 0, 1.2f), THUD(0.7f, 40, 0.8f, 1.8f),
}};

static const Sound PLAYER_HURT = {{THUD(0.7f, 72, 0, 0.35f), RUSH(0.7f, 450, 2, 0, 0.25f)}};
static const Sound WON = {{CHIME(587.3f, 0.3f, 2), CHIME(740, 0.44f, 2), CHIME(880, 0.58f, 2.4f), CHIME(1174.7f, 0.78f, 3.2f)}};
static const Sound LOST = {{THUD(0.7f, 50, 0, 1.2f), CHIME(293.7f, 0.1f, 1.4f), CHIME(277.2f, 0.45f, 1.4f), CHIME(207.7f, 0.8f, 2.8f)}};

// clang-format on

typedef struct {
    const Sound *step, *alert, *attack, *hurt, *defeated;
} EnemySounds;

static const EnemySounds ENEMIES[ENEMY_KINDS] = {
    [ENEMY_WANDERER] = {&SHUFFLE, &SMOKE_ALERT, &SWIPE, &STUNNED, &SPIRIT_DEFEATED},
    [ENEMY_PATROL] = {&WARDEN_STEP, &WARDEN_WHISTLE, &SWIPE, &STUNNED, &STUNNED},
    [ENEMY_HUNTER] = {&DRIFT, &SMOKE_ALERT, &SWIPE, &SPIRIT_HURT, &SPIRIT_DEFEATED},
    [ENEMY_THROWER] = {&DRIFT, &SAND_ALERT, &THROW, &SPIRIT_HURT, &SPIRIT_DEFEATED},
    [ENEMY_BOSS] = {&STOMP, &BOSS_ROAR, &THROW, &BOSS_HURT, &BOSS_DEFEATED},
};

static const Sound *const PICKUPS[] = {
    [ITEM_MEDAL] = &MEDAL, [ITEM_KEY] = &KEY,        [ITEM_HEALTH] = &HEALTH,
    [ITEM_AMMO] = &AMMO,   [ITEM_LANTERN] = &WEAPON, [ITEM_BELLOWS] = &WEAPON,
};

enum { OWN = 0, NEAR = 12, FAR = 20, VERY_FAR = 32 };

Effect effect_of(Event event) {
    switch (event.kind) {
    case EVENT_STEP: return (Effect){&STEP, OWN};
    case EVENT_DOOR_OPENS: return (Effect){&DOOR_OPENS, FAR};
    case EVENT_DOOR_CLOSES: return (Effect){&DOOR_CLOSES, FAR};
    case EVENT_DOOR_LOCKED: return (Effect){&DOOR_LOCKED, NEAR};
    case EVENT_SECRET: return (Effect){&SECRET, FAR};
    case EVENT_PICKUP: return (Effect){PICKUPS[event.detail], OWN};
    case EVENT_SHOT: return (Effect){event.detail == WEAPON_BELLOWS ? &BELLOWS_SHOT : &LANTERN_SHOT, OWN};
    case EVENT_NO_AMMO: return (Effect){&NO_AMMO, OWN};
    case EVENT_SWITCH: return (Effect){&SWITCH, OWN};
    case EVENT_IMPACT: return (Effect){&IMPACT, FAR};
    case EVENT_ENEMY_STEP: return (Effect){ENEMIES[event.detail].step, NEAR};
    case EVENT_ENEMY_ALERT: return (Effect){ENEMIES[event.detail].alert, VERY_FAR};
    case EVENT_ENEMY_ATTACK: return (Effect){ENEMIES[event.detail].attack, VERY_FAR};
    case EVENT_ENEMY_HURT: return (Effect){ENEMIES[event.detail].hurt, VERY_FAR};
    case EVENT_ENEMY_DEFEATED: return (Effect){ENEMIES[event.detail].defeated, VERY_FAR};
    case EVENT_PLAYER_HURT: return (Effect){&PLAYER_HURT, OWN};
    case EVENT_WON: return (Effect){&WON, OWN};
    case EVENT_LOST: return (Effect){&LOST, OWN};
    case EVENT_KINDS: break;
    }
    __builtin_unreachable();
}

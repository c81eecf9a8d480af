#include "audio/effects.h"

// clang-format off

// Kinds of patch. Each takes the rest of its fields as arguments.
// A struck bar, for the jingles. They keep to D and A, which suit all three pieces of music.
#define CHIME(...) {WAVE_SINE, .gain = 0.24f, .reverb = 0.6f, .ratio = 2, .index = 1.4f, .sweep_time = 0.5f, __VA_ARGS__}
// A latch, a catch or a heel.
#define CLICK(...) \
    {WAVE_NOISE, .reverb = 0.25f, .filter = FILTER_BAND, .resonance = 3, .release = 0.06f, .jitter = 0.12f, __VA_ARGS__}
#define THUD(...) \
    {WAVE_SINE, .reverb = 0.25f, .ratio = 1.4f, .index = 1, .bend = 1, .sweep_time = 0.1f, .jitter = 0.08f, __VA_ARGS__}
// Air or sand. A `sweep` above 0 falls to the cutoff, and one below rises to it.
#define RUSH(...) {WAVE_NOISE, .reverb = 0.5f, .filter = FILTER_BAND, .resonance = 1.5f, .jitter = 0.1f, __VA_ARGS__}
// A spirit's voice.
#define MOAN(...) \
    {WAVE_SAWS, .reverb = 0.9f, .cutoff = 650, .resonance = 3, .attack = 0.04f, .lfo_hertz = 11, .vibrato = 0.03f, \
     .tremolo = 0.35f, .jitter = 0.06f, __VA_ARGS__}

static const Sound STEP = {{
    THUD(.gain = 0.1f, .hertz = 80, .release = 0.1f),
    CLICK(.gain = 0.2f, .cutoff = 750, .delay = 0.012f),
}};
static const Sound DOOR_OPENS = {{
    CLICK(.gain = 0.6f, .cutoff = 1700),
    THUD(.gain = 0.25f, .hertz = 110, .release = 0.12f),
    RUSH(.gain = 0.5f, .cutoff = 750, .sweep = -0.65f, .sweep_time = 1.05f, .attack = 0.16f, .release = 0.7f),
}};
static const Sound DOOR_CLOSES = {{
    RUSH(.gain = 0.6f, .cutoff = 300, .sweep = 1.5f, .sweep_time = 0.9f, .attack = 0.12f, .release = 0.6f),
    THUD(.gain = 0.45f, .hertz = 70, .delay = 0.36f, .release = 0.3f),
    CLICK(.gain = 0.5f, .cutoff = 1300, .delay = 0.37f),
}};
static const Sound DOOR_LOCKED = {{
    CLICK(.gain = 0.6f, .cutoff = 2100),
    THUD(.gain = 0.35f, .hertz = 140, .release = 0.12f),
    CLICK(.gain = 0.5f, .cutoff = 1700, .delay = 0.11f),
    THUD(.gain = 0.35f, .hertz = 110, .delay = 0.11f, .release = 0.18f),
}};
static const Sound SECRET = {{
    {WAVE_NOISE, .gain = 1.3f, .reverb = 0.4f, .cutoff = 330, .resonance = 1.5f, .attack = 0.1f, .hold = 1.2f, .release = 0.7f,
     .lfo_hertz = 17, .tremolo = 0.6f},
    CHIME(.hertz = 587.3f, .delay = 0.15f, .release = 1),
    CHIME(.hertz = 784, .delay = 0.33f, .release = 1),
    CHIME(.hertz = 1108.7f, .delay = 0.51f, .release = 1.8f),
}};

static const Sound MEDAL = {{
    CHIME(.hertz = 880, .release = 0.7f),
    CHIME(.hertz = 1174.7f, .delay = 0.07f, .release = 0.7f),
    CHIME(.hertz = 1318.5f, .delay = 0.14f, .release = 0.8f),
    CHIME(.hertz = 1760, .delay = 0.21f, .release = 1.4f),
}};
static const Sound KEY = {{
    CLICK(.gain = 0.3f, .cutoff = 5200),
    CHIME(.hertz = 1318.5f, .delay = 0.02f, .release = 0.5f),
    CHIME(.hertz = 1760, .delay = 0.11f, .release = 1),
    CLICK(.gain = 0.25f, .cutoff = 6500, .delay = 0.08f),
}};
static const Sound HEALTH = {{
    CHIME(.hertz = 440, .release = 0.6f),
    CHIME(.hertz = 587.3f, .delay = 0.1f, .release = 0.9f),
    RUSH(.gain = 0.1f, .cutoff = 3000, .sweep = -0.6f, .sweep_time = 0.6f, .attack = 0.12f, .release = 0.4f),
}};
static const Sound AMMO = {{
    CLICK(.gain = 0.55f, .cutoff = 1900),
    CLICK(.gain = 0.55f, .cutoff = 2800, .delay = 0.08f),
    CHIME(.hertz = 659.3f, .delay = 0.08f, .release = 0.35f),
}};
static const Sound WEAPON = {{
    CLICK(.gain = 0.5f, .cutoff = 1500),
    CHIME(.hertz = 293.7f, .delay = 0.03f, .release = 1),
    CHIME(.hertz = 440, .delay = 0.15f, .release = 1),
    CHIME(.hertz = 587.3f, .delay = 0.27f, .release = 1.5f),
}};

static const Sound LANTERN_SHOT = {{
    {WAVE_SINE, .gain = 0.3f, .reverb = 0.6f, .hertz = 440, .ratio = 2.76f, .index = 2.5f, .bend = 2, .sweep_time = 0.25f,
     .release = 0.45f, .jitter = 0.03f},
    RUSH(.gain = 0.45f, .cutoff = 1300, .sweep = 3, .sweep_time = 0.45f, .release = 0.3f),
    THUD(.gain = 0.35f, .hertz = 95, .release = 0.2f),
}};
static const Sound BELLOWS_SHOT = {{
    {WAVE_NOISE, .gain = 1.2f, .reverb = 0.5f, .cutoff = 420, .sweep = 8, .sweep_time = 0.8f, .attack = 0.012f, .release = 0.9f,
     .lfo_hertz = 31, .tremolo = 0.3f},
    THUD(.gain = 0.55f, .hertz = 55, .release = 0.5f),
    CLICK(.gain = 0.35f, .cutoff = 900, .delay = 0.42f),
}};
static const Sound NO_AMMO = {{
    CLICK(.gain = 0.5f, .cutoff = 2500),
    RUSH(.gain = 0.15f, .cutoff = 600, .sweep = 1, .sweep_time = 0.3f, .attack = 0.02f, .release = 0.2f),
}};
static const Sound SWITCH = {{
    RUSH(.gain = 0.14f, .cutoff = 1800, .sweep = -0.5f, .sweep_time = 0.3f, .attack = 0.06f, .release = 0.2f),
    CLICK(.gain = 0.4f, .cutoff = 1400, .delay = 0.12f),
}};
static const Sound IMPACT = {{
    RUSH(.gain = 0.4f, .cutoff = 1500, .sweep = 1.5f, .sweep_time = 0.3f, .release = 0.2f),
    THUD(.gain = 0.25f, .hertz = 130, .release = 0.12f),
}};

static const Sound LEVER = {{
    CLICK(.gain = 0.5f, .cutoff = 1500),
    CLICK(.gain = 0.7f, .cutoff = 950, .delay = 0.09f),
    THUD(.gain = 0.45f, .hertz = 90, .delay = 0.09f, .release = 0.25f),
}};
static const Sound MESSAGE = {{
    CHIME(.hertz = 880, .release = 0.25f),
}};
static const Sound RUMBLE = {{
    THUD(.gain = 0.4f, .hertz = 60, .release = 0.3f),
    {WAVE_NOISE, .gain = 1.2f, .reverb = 0.4f, .cutoff = 240, .resonance = 2, .attack = 0.12f, .hold = 0.8f, .release = 0.7f,
     .lfo_hertz = 12, .tremolo = 0.5f},
}};
static const Sound TELEPORT = {{
    RUSH(.gain = 0.5f, .cutoff = 3800, .sweep = -0.9f, .sweep_time = 0.7f, .attack = 0.05f, .release = 0.6f),
    {WAVE_SINE, .gain = 0.18f, .reverb = 0.9f, .hertz = 1174.7f, .ratio = 1.5f, .index = 2, .bend = -0.7f, .sweep_time = 0.6f,
     .release = 0.8f},
}};
static const Sound CHECKPOINT = {{
    CHIME(.hertz = 587.3f, .release = 0.8f),
    CHIME(.hertz = 880, .delay = 0.12f, .release = 1.4f),
}};
static const Sound GONG = {{
    {WAVE_SINE, .gain = 0.3f, .reverb = 0.7f, .hertz = 440, .ratio = 1.41f, .index = 3, .sweep_time = 0.8f, .release = 1.4f},
    CLICK(.gain = 0.5f, .cutoff = 2400),
}};
static const Sound BLAST = {{
    {WAVE_NOISE, .gain = 1.4f, .reverb = 0.7f, .cutoff = 190, .sweep = 14, .sweep_time = 0.9f, .attack = 0.004f, .release = 1.6f},
    THUD(.gain = 0.6f, .hertz = 42, .release = 0.9f),
    CLICK(.gain = 0.3f, .cutoff = 1100, .delay = 0.35f),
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

static const Sound PLAYER_HURT = {{
    THUD(.gain = 0.7f, .hertz = 72, .release = 0.35f),
    RUSH(.gain = 0.7f, .cutoff = 450, .sweep = 2, .sweep_time = 0.375f, .release = 0.25f),
}};
static const Sound WON = {{
    CHIME(.hertz = 587.3f, .delay = 0.3f, .release = 2),
    CHIME(.hertz = 740, .delay = 0.44f, .release = 2),
    CHIME(.hertz = 880, .delay = 0.58f, .release = 2.4f),
    CHIME(.hertz = 1174.7f, .delay = 0.78f, .release = 3.2f),
}};
static const Sound LOST = {{
    THUD(.gain = 0.7f, .hertz = 50, .release = 1.2f),
    CHIME(.hertz = 293.7f, .delay = 0.1f, .release = 1.4f),
    CHIME(.hertz = 277.2f, .delay = 0.45f, .release = 1.4f),
    CHIME(.hertz = 207.7f, .delay = 0.8f, .release = 2.8f),
}};

// clang-format on

typedef struct {
    const Sound *step, *alert, *attack, *hurt, *defeated;
} EnemySounds;

static const EnemySounds ENEMIES[ENEMY_KINDS] = {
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
    [ENEMY_RUSHER] = {&DRIFT, &SAND_ALERT, &SWIPE, &SPIRIT_HURT, &SPIRIT_DEFEATED},
    [ENEMY_SNIPER] = {&DRIFT, &SAND_ALERT, &SWIPE, &SPIRIT_HURT, &SPIRIT_DEFEATED},
    [ENEMY_FLYER] = {&DRIFT, &SAND_ALERT, &SWIPE, &SPIRIT_HURT, &SPIRIT_DEFEATED},
    [ENEMY_SHIELD] = {&DRIFT, &SAND_ALERT, &SWIPE, &SPIRIT_HURT, &SPIRIT_DEFEATED},
    [ENEMY_SPLITTER] = {&DRIFT, &SAND_ALERT, &SWIPE, &SPIRIT_HURT, &SPIRIT_DEFEATED},
    [ENEMY_CHARGER] = {&DRIFT, &SAND_ALERT, &SWIPE, &SPIRIT_HURT, &SPIRIT_DEFEATED},
    [ENEMY_KEEPER] = {&DRIFT, &SAND_ALERT, &SWIPE, &SPIRIT_HURT, &SPIRIT_DEFEATED},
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
    case EVENT_LEVER: return (Effect){&LEVER, NEAR};
    case EVENT_MESSAGE: return (Effect){&MESSAGE, OWN};
    case EVENT_FLOOR_MOVES: return (Effect){&RUMBLE, VERY_FAR};
    case EVENT_TELEPORT: return (Effect){&TELEPORT, VERY_FAR};
    case EVENT_CHECKPOINT: return (Effect){&CHECKPOINT, OWN};
    case EVENT_WON: return (Effect){&WON, OWN};
    case EVENT_LOST: return (Effect){&LOST, OWN};
    case EVENT_BURST: return (Effect){&BLAST, VERY_FAR};
    case EVENT_ENEMY_BLOCKS: return (Effect){&GONG, FAR};
    case EVENT_ENEMY_SNIPES: return (Effect){&LANTERN_SHOT, VERY_FAR};
    case EVENT_ENEMY_CHARGES: return (Effect){&THROW, VERY_FAR};
    case EVENT_ENEMY_DAZED: return (Effect){&STUNNED, FAR};
    case EVENT_ENEMY_SPLITS: return (Effect){&SPIRIT_HURT, FAR};
    case EVENT_KINDS: break;
    }
    __builtin_unreachable();
}

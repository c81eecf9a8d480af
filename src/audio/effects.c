#include "audio/effects.h"

#include "audio/enemy_sounds.h"
#include "audio/patches.h"
#include "game/viewer.h"

// clang-format off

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
static const Sound RIVETER_SHOT = {{
    CLANK(.gain = 0.3f, .hertz = 2600, .release = 0.12f),
    TONE(.gain = 0.14f, .hertz = 330, .bend = 0.8f, .sweep_time = 0.05f, .release = 0.09f),
    RUSH(.gain = 0.4f, .cutoff = 5000, .delay = 0.015f, .release = 0.14f),
}};
// The twang of its cord, and the winch that draws it back.
static const Sound HARPOON_SHOT = {{
    {WAVE_STRING, .gain = 0.7f, .reverb = 0.4f, .hertz = 110, .bend = 0.5f, .sweep_time = 0.3f, .hold = 0.2f, .release = 0.7f},
    CLANK(.gain = 0.15f, .hertz = 700, .release = 0.3f),
    RUSH(.gain = 0.55f, .cutoff = 900, .sweep = 5, .sweep_time = 0.9f, .release = 0.6f),
    RATCHET(.gain = 0.25f, .cutoff = 1700, .lfo_hertz = 18, .delay = 0.5f, .hold = 0.3f, .release = 0.08f),
}};
// The hollow note of its tube, and the next shell dropping in.
static const Sound MORTAR_SHOT = {{
    TONE(.gain = 0.4f, .hertz = 290, .bend = -0.6f, .sweep_time = 0.25f, .hold = 0.04f, .release = 0.4f),
    THUD(.gain = 0.4f, .hertz = 60, .release = 0.25f),
    RUSH(.gain = 0.4f, .cutoff = 350, .sweep = 2, .sweep_time = 0.3f, .release = 0.3f),
    CLANK(.gain = 0.1f, .hertz = 390, .delay = 0.8f, .release = 0.2f),
}};
const Sound HIT_TICK = {{
    {WAVE_SINE, .gain = 0.16f, .hertz = 3520, .bend = 0.3f, .sweep_time = 0.02f, .delay = 0.03f, .release = 0.07f},
}};
static const Sound NO_AMMO = {{
    CLICK(.gain = 0.5f, .cutoff = 2500),
    RUSH(.gain = 0.15f, .cutoff = 600, .sweep = 1, .sweep_time = 0.3f, .attack = 0.02f, .release = 0.2f),
}};
static const Sound SWITCH = {{
    RUSH(.gain = 0.14f, .cutoff = 1800, .sweep = -0.5f, .sweep_time = 0.3f, .attack = 0.06f, .release = 0.2f),
    CLICK(.gain = 0.4f, .cutoff = 1400, .delay = 0.12f),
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

// Another player's step is what gives them away, so it is firmer than one's own.
static const Sound OTHERS_STEP = {{
    THUD(.gain = 0.3f, .hertz = 105, .release = 0.1f),
    CLICK(.gain = 0.55f, .cutoff = 1000, .delay = 0.012f),
}};
static const Sound OTHERS_HURT = {{
    THUD(.gain = 0.4f, .hertz = 130, .release = 0.16f),
    TONE(.gain = 0.16f, .hertz = 310, .bend = 0.5f, .sweep_time = 0.15f, .release = 0.2f),
}};
// A body, and then its lantern.
static const Sound FALL = {{
    TONE(.gain = 0.22f, .hertz = 196, .bend = 1, .sweep_time = 0.5f, .hold = 0.1f, .release = 0.5f),
    THUD(.gain = 0.6f, .hertz = 62, .delay = 0.16f, .release = 0.45f),
    CLANK(.gain = 0.16f, .hertz = 1240, .delay = 0.27f, .release = 0.3f),
    CLANK(.gain = 0.08f, .hertz = 1390, .delay = 0.42f, .release = 0.25f),
}};
static const Sound RISE = {{
    RUSH(.gain = 0.25f, .cutoff = 2400, .sweep = -0.8f, .sweep_time = 0.5f, .attack = 0.1f, .release = 0.4f),
    CHIME(.hertz = 440, .release = 0.5f),
    CHIME(.hertz = 587.3f, .delay = 0.09f, .release = 0.6f),
    CHIME(.hertz = 880, .delay = 0.18f, .release = 1.1f),
}};
static const Sound ENTERS = {{
    CHIME(.hertz = 587.3f, .release = 0.4f),
    CHIME(.hertz = 740, .delay = 0.13f, .release = 0.8f),
}};
static const Sound LEAVES = {{
    CHIME(.hertz = 587.3f, .release = 0.4f),
    CHIME(.hertz = 440, .delay = 0.13f, .release = 0.8f),
}};
static const Sound PICKUP_RETURNS = {{
    TONE(.gain = 0.16f, .hertz = 1174.7f, .bend = -0.5f, .sweep_time = 0.2f, .release = 0.35f),
}};
static const Sound COUNT = {{
    TONE(.gain = 0.25f, .hertz = 440, .hold = 0.1f, .release = 0.15f),
}};
static const Sound GO = {{
    TONE(.gain = 0.25f, .hertz = 880, .hold = 0.3f, .release = 0.5f),
    CHIME(.hertz = 1318.5f, .release = 1),
}};
static const Sound POINT = {{
    CHIME(.hertz = 1174.7f, .delay = 0.05f, .release = 0.3f),
    CHIME(.hertz = 1760, .delay = 0.13f, .release = 0.9f),
}};

// clang-format on

static const Sound *const PICKUPS[] = {
    [ITEM_MEDAL] = &MEDAL, [ITEM_KEY] = &KEY,        [ITEM_HEALTH] = &HEALTH,
    [ITEM_AMMO] = &AMMO,   [ITEM_LANTERN] = &WEAPON, [ITEM_BELLOWS] = &WEAPON,
};

static const Sound *const SHOTS[WEAPON_KINDS] = {
    [WEAPON_NONE] = &LANTERN_SHOT,    [WEAPON_LANTERN] = &LANTERN_SHOT, [WEAPON_BELLOWS] = &BELLOWS_SHOT,
    [WEAPON_RIVETER] = &RIVETER_SHOT, [WEAPON_HARPOON] = &HARPOON_SHOT, [WEAPON_MORTAR] = &MORTAR_SHOT,
};

enum { OWN = 0, BESIDE = 5, NEAR = 12, FAR = 20, VERY_FAR = 32, WARNING = 64 };

static Effect attack_effect(int kind, Special special) {
    if (special == SPECIAL_SNIPE) return (Effect){&TAKING_AIM, WARNING};
    if (special == SPECIAL_CHARGE)
        return (Effect){kind == ENEMY_FLYER ? &SWOOP_WARNING : &CHARGE_WARNING, WARNING};
    return (Effect){ENEMY_SOUNDS[kind].attack, VERY_FAR};
}

Effect effect_of(Event event, Special special) {
    switch (event.kind) {
    case EVENT_STEP: return (Effect){&STEP, OWN};
    case EVENT_DOOR_OPENS: return (Effect){&DOOR_OPENS, FAR};
    case EVENT_DOOR_CLOSES: return (Effect){&DOOR_CLOSES, FAR};
    case EVENT_DOOR_LOCKED: return (Effect){&DOOR_LOCKED, NEAR};
    case EVENT_SECRET: return (Effect){&SECRET, FAR};
    case EVENT_PICKUP: return (Effect){PICKUPS[event.detail], OWN};
    case EVENT_SHOT: return (Effect){SHOTS[event.detail], OWN};
    case EVENT_NO_AMMO: return (Effect){&NO_AMMO, OWN};
    case EVENT_SWITCH: return (Effect){&SWITCH, OWN};
    case EVENT_IMPACT: return (Effect){&IMPACT, FAR};
    case EVENT_ENEMY_STEP: return (Effect){ENEMY_SOUNDS[event.detail].step, NEAR};
    case EVENT_ENEMY_ALERT: return (Effect){ENEMY_SOUNDS[event.detail].alert, VERY_FAR};
    case EVENT_ENEMY_ATTACK: return attack_effect(event.detail, special);
    case EVENT_ENEMY_HURT: return (Effect){ENEMY_SOUNDS[event.detail].hurt, VERY_FAR};
    case EVENT_ENEMY_DEFEATED: return (Effect){ENEMY_SOUNDS[event.detail].defeated, VERY_FAR};
    case EVENT_PLAYER_HURT: return (Effect){&PLAYER_HURT, OWN};
    case EVENT_LEVER: return (Effect){&LEVER, NEAR};
    case EVENT_MESSAGE: return (Effect){&MESSAGE, OWN};
    case EVENT_FLOOR_MOVES: return (Effect){&RUMBLE, VERY_FAR};
    case EVENT_TELEPORT: return (Effect){&TELEPORT, VERY_FAR};
    case EVENT_CHECKPOINT: return (Effect){&CHECKPOINT, OWN};
    case EVENT_WON: return (Effect){&WON, OWN};
    case EVENT_LOST: return (Effect){&LOST, OWN};
    case EVENT_BURST: return (Effect){&BLAST, VERY_FAR};
    case EVENT_ENEMY_BLOCKS: return (Effect){&SHIELD_CLANG, VERY_FAR};
    case EVENT_ENEMY_SNIPES: return (Effect){&AIMED_SHOT, WARNING};
    case EVENT_ENEMY_CHARGES: return (Effect){event.detail == ENEMY_FLYER ? &SWOOP : &CHARGE, VERY_FAR};
    case EVENT_ENEMY_DAZED: return (Effect){&DAZED, VERY_FAR};
    case EVENT_ENEMY_SPLITS: return (Effect){&SPLIT, VERY_FAR};
    case EVENT_PLAYER_ENTERS: return (Effect){&ENTERS, OWN};
    case EVENT_PLAYER_LEAVES: return (Effect){&LEAVES, OWN};
    case EVENT_PLAYER_JOINS: return (Effect){&TELEPORT, NEAR};
    case EVENT_PICKUP_RETURNS: return (Effect){&PICKUP_RETURNS, NEAR};
    case EVENT_PLAYER_DOWN: return (Effect){&FALL, OWN};
    case EVENT_PLAYER_RISES: return (Effect){&RISE, OWN};
    case EVENT_COUNTDOWN: return (Effect){event.detail > 0 ? &COUNT : &GO, OWN};
    case EVENT_KINDS: break;
    }
    __builtin_unreachable();
}

// What is `effect` to a player, as the others hear it.
static Effect overheard(Effect effect, EventKind kind) {
    switch (kind) {
    case EVENT_STEP: return (Effect){&OTHERS_STEP, NEAR};
    case EVENT_PLAYER_HURT: return (Effect){&OTHERS_HURT, FAR};
    case EVENT_SHOT: return (Effect){effect.sound, VERY_FAR};
    case EVENT_PLAYER_DOWN: return (Effect){effect.sound, WARNING};
    case EVENT_PICKUP:
    case EVENT_PLAYER_RISES: return (Effect){effect.sound, NEAR};
    case EVENT_NO_AMMO:
    case EVENT_SWITCH: return (Effect){effect.sound, BESIDE};
    case EVENT_MESSAGE:
    case EVENT_CHECKPOINT: return (Effect){0};
    default: return effect;
    }
}

Effect effect_heard(const World *world, Event event, Special special) {
    bool is_beaten = world_is_versus(world) && world->winner != world->viewer;
    if (event.kind == EVENT_WON && is_beaten) return (Effect){&LOST, OWN};
    if (event.kind == EVENT_PLAYER_DOWN && event_is_hit_on_rival(world, &event)) return (Effect){&POINT, OWN};
    if (event.kind == EVENT_PLAYER_ENTERS && !event_is_arrival(world, &event)) return (Effect){0};
    Effect effect = effect_of(event, special);
    return event_is_for_viewer(world, &event) ? effect : overheard(effect, event.kind);
}

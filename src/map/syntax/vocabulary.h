// Every word that a map may hold, with a line of help: what the reader accepts is what the editor offers.
#pragma once

#include "base/span.h"

// The four walls come first, in the order of Compass.
typedef enum {
    HEADER_NO,
    HEADER_EA,
    HEADER_SO,
    HEADER_WE,
    HEADER_F,
    HEADER_C,
    HEADER_FT,
    HEADER_CT,
    HEADER_DO,
    HEADER_S,
    HEADER_R,
    HEADER_NAME,
    HEADER_SKY,
    HEADER_FOG,
    HEADER_AMBIENT,
    HEADER_SKYLIGHT,
    HEADER_MUSIC,
    HEADER_NEXT,
    HEADER_PAR,
    HEADER_WEAPON,
    HEADER_INTRO,
    HEADER_STORY,
    HEADER_ENDING,
    HEADER_HINT,
    HEADER_FIRST,
    HEADER_DEF,
    HEADER_LEVELS, // these two stand alone on their line, as the headings of painted heights
    HEADER_ROOFS,
    HEADER_KEYS,
    HEADER_MAIN_KEYS = HEADER_FT, // the six of the 42 subject
} HeaderKey;

static inline bool key_takes_prose(HeaderKey key) {
    return key == HEADER_NAME || key == HEADER_STORY || key == HEADER_ENDING || key == HEADER_HINT;
}

typedef enum {
    DEF_WALL,
    DEF_GRATE,
    DEF_WINDOW,
    DEF_SECRET,
    DEF_DOOR,
    DEF_FLOOR,
    DEF_EXIT,
    DEF_LIGHT,
    DEF_DECOR,
    DEF_KEY,
    DEF_ITEM,
    DEF_ENEMY,
    DEF_START,
    DEF_MARKER,
    DEF_WEAPON,
    DEF_SWITCH,
    DEF_TRIGGER,
    DEF_TARGET,
    DEF_EXPLOSIVE,
    DEF_SIGN,
    DEF_CHARACTER,
    DEF_RELAY,
    DEF_ARRIVAL,
    DEF_SPAWN,
} DefKind;

typedef enum {
    OPTION_LOCK,
    OPTION_FLOOR,
    OPTION_CEILING,
    OPTION_LEVEL,
    OPTION_ROOF,
    OPTION_HEIGHT,
    OPTION_SIDE,
    OPTION_UPPER,
    OPTION_CROWN,
    OPTION_GLOSS,
    OPTION_LIGHT,
    OPTION_RADIUS,
    OPTION_FLICKER,
    OPTION_GLOW,
    OPTION_FRAMES,
    OPTION_FRAME,
    OPTION_FPS,
    OPTION_CLEAR,
    OPTION_SIZE,
    OPTION_SOLID,
    OPTION_HANGING,
    OPTION_SHEET,
    OPTION_FACING,
    OPTION_CATCHES,
    OPTION_NAME,
    OPTION_SOUND,
    OPTION_AMOUNT,
    OPTION_FOR,
    OPTION_HEALTH,
    OPTION_SPEED,
    OPTION_DAMAGE,
    OPTION_RATE,
    OPTION_FIGHTS,
    OPTION_MISSILE,
    OPTION_DROP,
    OPTION_ATTACK,
    OPTION_HURT,
    OPTION_DEFEAT,
    OPTION_ATTACK_SOUND,
    OPTION_HURT_SOUND,
    OPTION_DEFEAT_SOUND,
    OPTION_HELD,
    OPTION_FIRE,
    OPTION_SPREAD,
    OPTION_RANGE,
    OPTION_AMMO,
    OPTION_CAPACITY,
    OPTION_PLACE,
    OPTION_FIRES,
    OPTION_DELAY,
    OPTION_REPEAT,
    OPTION_SAY,
    OPTION_CHECKPOINT,
    OPTION_ENDS,
    OPTION_NEXT,
    OPTION_ON,
    OPTION_TAG,
    OPTION_RESET,
    OPTION_NEEDS,
    OPTION_TOGGLE,
    OPTION_RETURNS,
    OPTION_OPEN,
    OPTION_OFF,
    OPTION_HIDDEN,
    OPTION_TO,
    OPTION_FROM,
    OPTION_HURTS,
    OPTION_PIERCES,
    OPTION_BURST,
    OPTION_KNOCKBACK,
    OPTION_MOVES,
    OPTION_FLIES,
    OPTION_SHIELD,
    OPTION_SPLITS,
    OPTION_POISE,
    OPTION_VOLLEY,
    OPTION_PHASE2,
    OPTION_PHASE3,
    OPTION_PHASE_FIRES,
} DefOption;

typedef enum { FIGHTS_MELEE, FIGHTS_MISSILE, FIGHTS_CATCH, FIGHTS_NEVER, FIGHTS_SNIPE, FIGHTS_CHARGE } Fights;

typedef struct Word Word;
struct Word {
    const char *name;
    int value;
    const char *help;
    const char *takes;   // what follows it, such as "PICTURE"; NULL for nothing
    const Word *choices; // the words that may follow it, or NULL
};

// Each list ends with a word that has no name.
extern const Word HEADER_WORDS[], KIND_WORDS[], OPTION_WORDS[], KEY_COLOR_WORDS[], ITEM_WORDS[],
    ENEMY_WORDS[], FACING_WORDS[], MUSIC_WORDS[], WEAPON_WORDS[], WEAPON_KIND_WORDS[], FIGHTS_WORDS[],
    PLACE_WORDS[], NEEDS_WORDS[], GAIT_WORDS[], SPECIAL_WORDS[];

// In any letter case; NULL if it is not there.
const Word *word_find(const Word *words, Span text);
// The word that `text` is probably a typo for, or NULL.
const Word *word_nearest(const Word *words, Span text);
// The first name that has this value.
const char *word_name(const Word *words, int value);

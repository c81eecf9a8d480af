#include "map/vocabulary.h"

#include "base/edit_distance.h"
#include "map/map.h"

#include <stdlib.h>

const Word KEY_COLOR_WORDS[] = {
    {.name = "red", .value = KEY_RED, .help = "The round key"},
    {.name = "green", .value = KEY_GREEN, .help = "The triangular key"},
    {.name = "blue", .value = KEY_BLUE, .help = "The square key"},
    {.name = "yellow", .value = KEY_YELLOW, .help = "The star key"},
    {0},
};

const Word ITEM_WORDS[] = {
    {.name = "medal", .value = ITEM_MEDAL, .help = "Collecting them all wins"},
    {.name = "health", .value = ITEM_HEALTH, .help = "Restores health"},
    {.name = "ammo", .value = ITEM_AMMO, .help = "Ammunition"},
    {.name = "lantern", .value = ITEM_LANTERN, .help = "The first weapon"},
    {.name = "bellows", .value = ITEM_BELLOWS, .help = "The second weapon"},
    {0},
};

const Word ENEMY_WORDS[] = {
    {.name = "wanderer", .value = ENEMY_WANDERER, .help = "Roams about; touching it loses"},
    {.name = "patrol", .value = ENEMY_PATROL, .help = "Walks its round and chases what it sees"},
    {.name = "hunter", .value = ENEMY_HUNTER, .help = "Hears shots and finds its way through doors"},
    {.name = "thrower", .value = ENEMY_THROWER, .help = "Throws from afar"},
    {.name = "boss", .value = ENEMY_BOSS, .help = "Large and hard to defeat"},
    {0},
};

const Word FACING_WORDS[] = {
    {.name = "N", .value = NORTH, .help = "North, the top of the file"},
    {.name = "E", .value = EAST, .help = "East"},
    {.name = "S", .value = SOUTH, .help = "South"},
    {.name = "W", .value = WEST, .help = "West"},
    {0},
};

const Word MUSIC_WORDS[] = {
    {.name = "title", .value = MUSIC_TITLE, .help = "The title theme"},
    {.name = "campus", .value = MUSIC_CAMPUS, .help = "The music of the Campus episode"},
    {.name = "medina", .value = MUSIC_MEDINA, .help = "The music of the Medina episode"},
    {0},
};

const Word WEAPON_WORDS[] = {
    {.name = "lantern", .value = 1 << WEAPON_LANTERN, .help = "The first weapon"},
    {.name = "bellows", .value = 1 << WEAPON_BELLOWS, .help = "The second weapon"},
    {.name = "both", .value = 1 << WEAPON_LANTERN | 1 << WEAPON_BELLOWS, .help = "Both weapons"},
    {0},
};

const Word HEADER_WORDS[] = {
    {.name = "NO",
     .value = HEADER_NO,
     .help = "The wall that you see while you face north",
     .takes = "PICTURE"},
    {.name = "SO",
     .value = HEADER_SO,
     .help = "The wall that you see while you face south",
     .takes = "PICTURE"},
    {.name = "WE",
     .value = HEADER_WE,
     .help = "The wall that you see while you face west",
     .takes = "PICTURE"},
    {.name = "EA",
     .value = HEADER_EA,
     .help = "The wall that you see while you face east",
     .takes = "PICTURE"},
    {.name = "F", .value = HEADER_F, .help = "The floor", .takes = "r,g,b or PICTURE"},
    {.name = "C", .value = HEADER_C, .help = "The ceiling", .takes = "r,g,b or PICTURE"},
    {.name = "FT", .value = HEADER_FT, .help = "The floor's texture; wins over F", .takes = "PICTURE"},
    {.name = "CT", .value = HEADER_CT, .help = "The ceiling's texture; wins over C", .takes = "PICTURE"},
    {.name = "DO", .value = HEADER_DO, .help = "The doors' texture", .takes = "PICTURE"},
    {.name = "D", .value = HEADER_DO, .help = "The same as DO", .takes = "PICTURE"},
    {.name = "DR", .value = HEADER_DO, .help = "The same as DO", .takes = "PICTURE"},
    {.name = "S", .value = HEADER_S, .help = "The sprite for the symbol 2", .takes = "PICTURE"},
    {.name = "R",
     .value = HEADER_R,
     .help = "The window size of the 2020 subject; ignored",
     .takes = "width height"},
    {.name = "NAME", .value = HEADER_NAME, .help = "The map's title", .takes = "text"},
    {.name = "SKY",
     .value = HEADER_SKY,
     .help = "A panorama whose bottom row is the horizon",
     .takes = "PICTURE"},
    {.name = "FOG",
     .value = HEADER_FOG,
     .help = "Its colour, and the distance at which it hides nearly all",
     .takes = "r,g,b cells"},
    {.name = "AMBIENT",
     .value = HEADER_AMBIENT,
     .help = "Light everywhere; 255,255,255 shows a texture as it is",
     .takes = "r,g,b"},
    {.name = "SKYLIGHT",
     .value = HEADER_SKYLIGHT,
     .help = "The ambient light of open-air cells",
     .takes = "r,g,b"},
    {.name = "MUSIC",
     .value = HEADER_MUSIC,
     .help = "Built-in music, or a WAV, MP3 or Ogg file",
     .takes = "name or SOUND",
     .choices = MUSIC_WORDS},
    {.name = "NEXT",
     .value = HEADER_NEXT,
     .help = "The map after this one, beside this file",
     .takes = "MAP"},
    {.name = "PAR", .value = HEADER_PAR, .help = "The time to beat", .takes = "minutes:seconds"},
    {.name = "WEAPON",
     .value = HEADER_WEAPON,
     .help = "In hand at the start",
     .takes = "name",
     .choices = WEAPON_WORDS},
    {.name = "INTRO",
     .value = HEADER_INTRO,
     .help = "The backdrop of a built-in map's title sequence",
     .takes = "PICTURE"},
    {.name = "STORY",
     .value = HEADER_STORY,
     .help = "The cards of the title sequence",
     .takes = "title | caption | caption"},
    {.name = "HINT", .value = HEADER_HINT, .help = "One line shown as the map starts", .takes = "text"},
    {.name = "FIRST", .value = HEADER_FIRST, .help = "In game.cubcast: the first level", .takes = "MAP"},
    {.name = "DEF",
     .value = HEADER_DEF,
     .help = "Gives a grid symbol a meaning",
     .takes = "symbol kind [PICTURE] [options]"},
    {0},
};

const Word KIND_WORDS[] = {
    {.name = "wall", .value = DEF_WALL, .help = "A wall with its own texture", .takes = "[PICTURE]"},
    {.name = "grate",
     .value = DEF_GRATE,
     .help = "Stops walking; sight, light and shots pass",
     .takes = "[PICTURE]"},
    {.name = "window",
     .value = DEF_WINDOW,
     .help = "Stops walking and shots; sight and light pass",
     .takes = "[PICTURE]"},
    {.name = "secret", .value = DEF_SECRET, .help = "A wall that pushes back", .takes = "[PICTURE]"},
    {.name = "door", .value = DEF_DOOR, .help = "A sliding door", .takes = "[PICTURE]"},
    {.name = "floor", .value = DEF_FLOOR, .help = "Floor with its own floor= and ceiling="},
    {.name = "exit", .value = DEF_EXIT, .help = "Walking into it ends the map", .takes = "[PICTURE]"},
    {.name = "light", .value = DEF_LIGHT, .help = "Floor with a light above it", .takes = "r,g,b"},
    {.name = "decor", .value = DEF_DECOR, .help = "A decoration", .takes = "PICTURE"},
    {.name = "key",
     .value = DEF_KEY,
     .help = "Opens the doors of its colour",
     .takes = "colour [PICTURE]",
     .choices = KEY_COLOR_WORDS},
    {.name = "item",
     .value = DEF_ITEM,
     .help = "Something to pick up",
     .takes = "item [PICTURE]",
     .choices = ITEM_WORDS},
    {.name = "enemy",
     .value = DEF_ENEMY,
     .help = "An enemy",
     .takes = "enemy [PICTURE]",
     .choices = ENEMY_WORDS},
    {.name = "start", .value = DEF_START, .help = "Where the player begins"},
    {.name = "marker", .value = DEF_MARKER, .help = "Shows its symbol, and does nothing"},
    {0},
};

const Word OPTION_WORDS[] = {
    {.name = "lock",
     .value = OPTION_LOCK,
     .help = "The key that this door needs",
     .takes = "colour",
     .choices = KEY_COLOR_WORDS},
    {.name = "floor", .value = OPTION_FLOOR, .help = "The floor of this cell", .takes = "PICTURE"},
    {.name = "ceiling",
     .value = OPTION_CEILING,
     .help = "The ceiling of this cell",
     .takes = "PICTURE or sky"},
    {.name = "gloss", .value = OPTION_GLOSS, .help = "In a lit map, the floor mirrors the walls"},
    {.name = "light", .value = OPTION_LIGHT, .help = "It gives light of this colour", .takes = "r,g,b"},
    {.name = "radius", .value = OPTION_RADIUS, .help = "How far its light reaches", .takes = "cells"},
    {.name = "flicker", .value = OPTION_FLICKER, .help = "Its light flickers"},
    {.name = "glow", .value = OPTION_GLOW, .help = "The picture's bright texels shine in the dark"},
    {.name = "frames",
     .value = OPTION_FRAMES,
     .help = "The picture is a strip of this many frames",
     .takes = "count"},
    {.name = "frame",
     .value = OPTION_FRAME,
     .help = "The picture is a strip or grid of frames of this size",
     .takes = "WIDTHxHEIGHT"},
    {.name = "clear",
     .value = OPTION_CLEAR,
     .help = "This colour of the picture is transparent",
     .takes = "auto, a name or r,g,b"},
    {.name = "fps", .value = OPTION_FPS, .help = "Frames a second", .takes = "number"},
    {.name = "size", .value = OPTION_SIZE, .help = "The sprite's height", .takes = "cells"},
    {.name = "solid", .value = OPTION_SOLID, .help = "Nobody can walk through it"},
    {.name = "hanging", .value = OPTION_HANGING, .help = "It hangs from the ceiling"},
    {.name = "sheet", .value = OPTION_SHEET, .help = "The picture has 8 directions by 10 poses"},
    {.name = "facing",
     .value = OPTION_FACING,
     .help = "Where this enemy or the player looks at the start",
     .takes = "direction",
     .choices = FACING_WORDS},
    {.name = "catches", .value = OPTION_CATCHES, .help = "Once this enemy gives chase, its touch loses"},
    {0},
};

const Word *word_find(const Word *words, Span text) {
    for (; words->name && text.length > 0; words++)
        if ((*text.at | 32) == (*words->name | 32) && span_is(text, words->name)) return words;
    return NULL;
}

const Word *word_nearest(const Word *words, Span text) {
    const Word *best = NULL;
    int limit = text.length > 5 ? 2 : text.length > 2;
    for (; words->name; words++) {
        Span name = span_of(words->name);
        if (abs(name.length - text.length) > limit) continue;
        int distance = edit_distance(text, name);
        if (distance <= limit) best = words, limit = distance - 1;
    }
    return best;
}

const char *word_name(const Word *words, int value) {
    while (words->name && words->value != value) words++;
    return words->name;
}

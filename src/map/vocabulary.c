#include "map/vocabulary.h"

#include "base/edit_distance.h"
#include "map/map.h"

#include <stdlib.h>

const Word KEY_COLOR_WORDS[] = {
    {"red", KEY_RED, "The round key", NULL, NULL},
    {"green", KEY_GREEN, "The triangular key", NULL, NULL},
    {"blue", KEY_BLUE, "The square key", NULL, NULL},
    {"yellow", KEY_YELLOW, "The star key", NULL, NULL},
    {0},
};

const Word ITEM_WORDS[] = {
    {"medal", ITEM_MEDAL, "Collecting them all wins", NULL, NULL},
    {"health", ITEM_HEALTH, "Restores health", NULL, NULL},
    {"ammo", ITEM_AMMO, "Ammunition", NULL, NULL},
    {"lantern", ITEM_LANTERN, "The first weapon", NULL, NULL},
    {"bellows", ITEM_BELLOWS, "The second weapon", NULL, NULL},
    {0},
};

const Word ENEMY_WORDS[] = {
    {"wanderer", ENEMY_WANDERER, "Roams about; touching it loses", NULL, NULL},
    {"patrol", ENEMY_PATROL, "Walks its round and chases what it sees", NULL, NULL},
    {"hunter", ENEMY_HUNTER, "Hears shots and finds its way through doors", NULL, NULL},
    {"thrower", ENEMY_THROWER, "Throws from afar", NULL, NULL},
    {"boss", ENEMY_BOSS, "Large and hard to defeat", NULL, NULL},
    {0},
};

const Word FACING_WORDS[] = {
    {"N", NORTH, "North, the top of the file", NULL, NULL},
    {"E", EAST, "East", NULL, NULL},
    {"S", SOUTH, "South", NULL, NULL},
    {"W", WEST, "West", NULL, NULL},
    {0},
};

const Word MUSIC_WORDS[] = {
    {"title", MUSIC_TITLE, "The title theme", NULL, NULL},
    {"campus", MUSIC_CAMPUS, "The music of the Campus episode", NULL, NULL},
    {"medina", MUSIC_MEDINA, "The music of the Medina episode", NULL, NULL},
    {0},
};

const Word WEAPON_WORDS[] = {
    {"lantern", 1 << WEAPON_LANTERN, "The first weapon", NULL, NULL},
    {"bellows", 1 << WEAPON_BELLOWS, "The second weapon", NULL, NULL},
    {"both", 1 << WEAPON_LANTERN | 1 << WEAPON_BELLOWS, "Both weapons", NULL, NULL},
    {0},
};

const Word HEADER_WORDS[] = {
    {"NO", HEADER_NO, "The wall that you see while you face north", "PICTURE", NULL},
    {"SO", HEADER_SO, "The wall that you see while you face south", "PICTURE", NULL},
    {"WE", HEADER_WE, "The wall that you see while you face west", "PICTURE", NULL},
    {"EA", HEADER_EA, "The wall that you see while you face east", "PICTURE", NULL},
    {"F", HEADER_F, "The floor", "r,g,b or PICTURE", NULL},
    {"C", HEADER_C, "The ceiling", "r,g,b or PICTURE", NULL},
    {"FT", HEADER_FT, "The floor's texture; wins over F", "PICTURE", NULL},
    {"CT", HEADER_CT, "The ceiling's texture; wins over C", "PICTURE", NULL},
    {"DO", HEADER_DO, "The doors' texture", "PICTURE", NULL},
    {"D", HEADER_DO, "The same as DO", "PICTURE", NULL},
    {"DR", HEADER_DO, "The same as DO", "PICTURE", NULL},
    {"S", HEADER_S, "The sprite for the symbol 2", "PICTURE", NULL},
    {"R", HEADER_R, "The window size of the 2020 subject; ignored", "width height", NULL},
    {"NAME", HEADER_NAME, "The map's title", "text", NULL},
    {"SKY", HEADER_SKY, "A panorama whose bottom row is the horizon", "PICTURE", NULL},
    {"FOG", HEADER_FOG, "Its colour, and the distance at which it hides nearly all", "r,g,b cells", NULL},
    {"AMBIENT", HEADER_AMBIENT, "Light everywhere; 255,255,255 shows a texture as it is", "r,g,b", NULL},
    {"SKYLIGHT", HEADER_SKYLIGHT, "The ambient light of open-air cells", "r,g,b", NULL},
    {"MUSIC", HEADER_MUSIC, "Built-in music, or a WAV file", "name or WAV", MUSIC_WORDS},
    {"NEXT", HEADER_NEXT, "The map after this one, beside this file", "MAP", NULL},
    {"PAR", HEADER_PAR, "The time to beat", "minutes:seconds", NULL},
    {"WEAPON", HEADER_WEAPON, "In hand at the start", "name", WEAPON_WORDS},
    {"INTRO", HEADER_INTRO, "The backdrop of a built-in map's title sequence", "PICTURE", NULL},
    {"STORY", HEADER_STORY, "The cards of the title sequence", "title | caption | caption", NULL},
    {"HINT", HEADER_HINT, "One line shown as the map starts", "text", NULL},
    {"DEF", HEADER_DEF, "Gives a grid symbol a meaning", "symbol kind [PICTURE] [options]", NULL},
    {0},
};

const Word KIND_WORDS[] = {
    {"wall", DEF_WALL, "A wall with its own texture", "[PICTURE]", NULL},
    {"grate", DEF_GRATE, "Stops walking; sight, light and shots pass", "[PICTURE]", NULL},
    {"window", DEF_WINDOW, "Stops walking and shots; sight and light pass", "[PICTURE]", NULL},
    {"secret", DEF_SECRET, "A wall that pushes back", "[PICTURE]", NULL},
    {"door", DEF_DOOR, "A sliding door", "[PICTURE]", NULL},
    {"floor", DEF_FLOOR, "Floor with its own floor= and ceiling=", NULL, NULL},
    {"exit", DEF_EXIT, "Walking into it ends the map", "[PICTURE]", NULL},
    {"light", DEF_LIGHT, "Floor with a light above it", "r,g,b", NULL},
    {"decor", DEF_DECOR, "A decoration", "PICTURE", NULL},
    {"key", DEF_KEY, "Opens the doors of its colour", "colour [PICTURE]", KEY_COLOR_WORDS},
    {"item", DEF_ITEM, "Something to pick up", "item [PICTURE]", ITEM_WORDS},
    {"enemy", DEF_ENEMY, "An enemy", "enemy [PICTURE]", ENEMY_WORDS},
    {0},
};

const Word OPTION_WORDS[] = {
    {"lock", OPTION_LOCK, "The key that this door needs", "colour", KEY_COLOR_WORDS},
    {"floor", OPTION_FLOOR, "The floor of this cell", "PICTURE", NULL},
    {"ceiling", OPTION_CEILING, "The ceiling of this cell", "PICTURE or sky", NULL},
    {"gloss", OPTION_GLOSS, "In a lit map, the floor mirrors the walls", NULL, NULL},
    {"light", OPTION_LIGHT, "It gives light of this colour", "r,g,b", NULL},
    {"radius", OPTION_RADIUS, "How far its light reaches", "cells", NULL},
    {"flicker", OPTION_FLICKER, "Its light flickers", NULL, NULL},
    {"glow", OPTION_GLOW, "The picture's bright texels shine in the dark", NULL, NULL},
    {"frames", OPTION_FRAMES, "The picture is a strip of this many frames", "count", NULL},
    {"fps", OPTION_FPS, "Frames a second", "number", NULL},
    {"size", OPTION_SIZE, "The sprite's height", "cells", NULL},
    {"solid", OPTION_SOLID, "Nobody can walk through it", NULL, NULL},
    {"hanging", OPTION_HANGING, "It hangs from the ceiling", NULL, NULL},
    {"sheet", OPTION_SHEET, "The picture has 8 directions by 10 poses", NULL, NULL},
    {"facing", OPTION_FACING, "Where this enemy looks at the start", "direction", FACING_WORDS},
    {"catches", OPTION_CATCHES, "Once this enemy gives chase, its touch loses", NULL, NULL},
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

static void open_word(Json *json, const Word *word) {
    json_object(json, NULL);
    json_string(json, "name", word->name);
    json_string(json, "help", word->help);
}

static void write_words(Json *json, const char *key, const Word *words) {
    json_array(json, key);
    for (; words->name; words++) {
        open_word(json, words);
        json_string(json, "takes", words->takes);
        json_array(json, "choices");
        for (const Word *choice = words->choices; choice && choice->name; choice++) {
            open_word(json, choice);
            json_end(json);
        }
        json_end(json);
        json_end(json);
    }
    json_end(json);
}

void vocabulary_json(Json *json, const char *key) {
    json_object(json, key);
    write_words(json, "keys", HEADER_WORDS);
    write_words(json, "kinds", KIND_WORDS);
    write_words(json, "options", OPTION_WORDS);
    json_end(json);
}

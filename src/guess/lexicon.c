#include "guess/lexicon.h"

#include "base/numbers.h"

#include <assert.h>
#include <string.h>

// A word also stands for its plural in -s. A `*` is any letters, for words that are written together.
static const struct {
    Concept concept;
    const char *words;
} ENTRIES[] = {
    {CONCEPT_DOOR, "door *door* gate porte puerta porta tuer kapi"},
    {CONCEPT_WALL, "wall *wall wall* brick* mur muro pared parede wand house building"},
    {CONCEPT_PANE, "glass fence grate vitre"},
    {CONCEPT_ENEMY,
     "enemy *enem* *ennem* inimigo nemico foe mob *mob *monst* zomb* ghost* fantom* guard soldier "
     "*demon imp spawner boss alien skeleton spider slime goblin creeper villain opponent"},
    {CONCEPT_ITEM, "item collect* colect* *pickup* coin treasure chest gem diamond loot gold money mushroom "
                   "pellet snack food ammo* powerup"},
    {CONCEPT_KEY, "key keycard clef llave chave"},
    {CONCEPT_HEALTH, "health heal medkit medikit medi kit potion heart armor armour"},
    {CONCEPT_EXIT, "exit *portal* goal finish escape victory won sortie salida saida uscita"},
    {CONCEPT_DECOR, "*decor* deco* prop tree *tree plant bush barrel barel tonneau pillar column lamp light "
                    "greenlight lantern torch "
                    "candle statue table chair fire campfire flame fireplace arbre"},
    {CONCEPT_SPRITE, "sprite *sprite* spr object obj entity entities npc billboard"},
    {CONCEPT_START, "spawn player"},
    {CONCEPT_FLOOR, "floor ground sol suelo chao empty hiding"},
    {CONCEPT_CEILING, "ceiling ceil* celling cieling roof plafond techo teto"},
    {CONCEPT_SKY, "sky sky* *sky ciel cielo ceu himmel panorama"},
    {CONCEPT_BACKDROP, "background bg backdrop"},
    {CONCEPT_WEAPON,
     "weapon *weapon* *gun gunfire gunsho* pistol* rifle riffle revolver sword knife axe pickaxe bow blaster "
     "saber katana wand arme arma waffe ak"},
    {CONCEPT_HANDS, "hand hands handtorch arm fist pov viewmodel flashlight"},
    {CONCEPT_INTRO, "intro splash title titlescreen welcome opening cutscene"},
    {CONCEPT_MUSIC, "music* mus musique bgm theme song soundtrack ost ambient ambien*"},
    {CONCEPT_MENU, "menu* button btn hover pause lobby setting option leaderboard credit dialog* gameover "
                   "game_over victory won  "
                   "youwin youlo* lose lost loose end ending logo loading"},
    {CONCEPT_HUD, "hud ui*"},
    {CONCEPT_ICON,
     "icon minimap mini* mm mmap radar crosshair cursor aim font letter alphabet digit number score counter "
     "bar lifebar inventory shadow info dot compass projectile missile fireball"},
    {CONCEPT_ATTACK, "attack* atk shoot* shot firing fire recoil swing punch slash tir"},
    {CONCEPT_HURT, "hurt pain damage*"},
    {CONCEPT_DEFEAT, "dead *dead* ded* death die dying kill* corpse mort"},
    {CONCEPT_ALTERED, "open opened ajar thrown zoom* scope* reload* block side left right back rear"},
    {CONCEPT_REST, "idle rest resting static stand* walk* closed close front"},
    {CONCEPT_GRID, "map *map map* grid tile cell case board matrix layout world"},
    {CONCEPT_TEXT,
     "line str string format fmt keycode keysym keydata argv arg path id identifier flag side axis "
     "dir direction status msg error err ext hex"},
    {CONCEPT_NOISE, "step footstep* click sfx effect"},
    {CONCEPT_FILLER,
     "the if else return while for case break int char void const static unsigned float double "
     "bool true false null sizeof define ft mlx *xpm* *png* bmp jpg wav mp ogg tga tex* txt img* "
     "image* file to from is in on of get set init load* new add create draw check put data game "
     "cub cube var main src* inc* util* asset* res resource* rsrc* width height size pos count "
     "strchr strlen strdup strjoin strcmp strncmp sprintf snprintf ptr addr len tmp type index frame* anim* "
     "bonus map tile path sound audio play"},
};

uint32_t word_hash(Span word) {
    uint32_t hash = 2166136261u;
    for (int i = 0; i < word.length; i++) hash = (hash ^ ((unsigned char)word.at[i] | 32u)) * 16777619u;
    return hash ? hash : 1;
}

static uint32_t letters_of(Span word) {
    uint32_t letters = 0;
    for (int i = 0; i < word.length; i++) letters |= 1u << (word.at[i] & 31);
    return letters;
}

static void split_entries(Lexicon *lexicon) {
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        Span rest = span_of(ENTRIES[i].words);
        for (Span word; (word = span_take_word(&rest)).length > 0;) {
            bool open_start = *word.at == '*', open_end = span_end(word)[-1] == '*';
            Span core = {word.at + open_start, word.length - open_start - open_end};
            assert(lexicon->pattern_count < COUNT_OF(lexicon->patterns));
            lexicon->patterns[lexicon->pattern_count++] =
                (WordPattern){core, open_start, open_end, letters_of(core), ENTRIES[i].concept};
        }
    }
}

static bool matches(const WordPattern *pattern, Span word) {
    Span core = pattern->core;
    for (int at = 0; at + core.length <= word.length && (at == 0 || pattern->open_start); at++) {
        if ((word.at[at] | 32) != *core.at || strncasecmp(word.at + at, core.at, (size_t)core.length) != 0)
            continue;
        Span rest = span_skip(word, at + core.length);
        if (pattern->open_end || rest.length == 0 || span_is(rest, "s")) return true;
    }
    return false;
}

// Nearly every pattern has a letter that the word lacks, which one mask shows.
static Concepts search(Lexicon *lexicon, Span word) {
    if (lexicon->pattern_count == 0) split_entries(lexicon);
    uint32_t lacking = ~letters_of(word);
    Concepts concepts = 0;
    for (int i = 0; i < lexicon->pattern_count; i++) {
        const WordPattern *pattern = &lexicon->patterns[i];
        if (!(pattern->letters & lacking) && matches(pattern, word)) concepts |= (Concepts)pattern->concept;
    }
    return concepts;
}

// The memo is direct-mapped: a word takes the place of any other with the same low bits.
Concepts lexicon_find(Lexicon *lexicon, Span word) {
    uint32_t hash = word_hash(word), slot = hash % COUNT_OF(lexicon->memo);
    if (lexicon->memo[slot].hash != hash) {
        lexicon->memo[slot].hash = hash;
        lexicon->memo[slot].concepts = search(lexicon, word);
    }
    return lexicon->memo[slot].concepts;
}

Span lexicon_word(Concept concept) {
    int i = 0;
    while (ENTRIES[i].concept != concept) i++;
    Span words = span_of(ENTRIES[i].words);
    return span_take_word(&words);
}

// The options that change a built-in weapon, enemy or item into one of the map's own.
#include "base/angle.h"
#include "base/numbers.h"
#include "map/legend/definition.h"
#include "map/syntax/diagnostic_kinds.h"
#include "map/syntax/value.h"

#include <string.h>

enum { DEFAULT_MISSILE_SPEED = 10 };

bool definition_read_integer(const Definition *definition, Span text, int *integer) {
    int number, low = (int)definition->rule->low, high = (int)definition->rule->high;
    bool valid = span_to_int(text, &number) && number >= low && number <= high;
    if (valid)
        *integer = number;
    else
        diagnose(diagnostics_of(definition->reader, definition->line), &BAD_VALUE,
                 line_location(definition->line, text),
                 "`%.*s` is not a whole number from %d to %d, so it is skipped", QUOTED(text), low, high);
    return valid;
}

// From times a second to the ticks between.
static bool read_rate(const Definition *definition, Span text, Ticks *interval) {
    float rate;
    if (!definition_read_number(definition, text, &rate)) return false;
    *interval = (Ticks)(TICKS_A_SECOND / rate + 0.5f);
    return true;
}

void thing_name_picture(Definition *definition, Picture *picture, Span written) {
    int i = 0;
    while (i < definition->other_count && definition->others[i].picture != picture) i++;
    definition->others[i] = (OtherPicture){picture, written};
    definition->other_count = int_max(definition->other_count, i + 1);
    definition->last_named = picture;
}

static void name_missile(Definition *definition, Picture *picture, Span written) {
    if (!span_is(written, "default")) thing_name_picture(definition, picture, written);
}

static void read_name(const Definition *definition, Span text, const char **name) {
    const char *copy =
        read_text(definition->reader, definition->line, text, span_of("name"), THING_NAME_LIMIT);
    if (copy && *copy) *name = copy;
}

static SoundId read_sound(const Definition *definition, Span written) {
    return sound_request(definition->reader, definition->line, written);
}

WeaponId thing_begin_weapon(Definition *definition, WeaponKind kind) {
    Map *map = definition->reader->map;
    if (map->weapon_count == WEAPON_LIMIT) {
        diagnose(diagnostics_of(definition->reader, definition->line), &BAD_VALUE,
                 line_location(definition->line, definition->line->value),
                 "the map has passed the limit of %d weapons of its own, so this is a built-in one",
                 OWN_WEAPON_LIMIT);
        return (WeaponId)kind;
    }
    WeaponDef *weapon = definition->weapon = &map->weapon_defs[map->weapon_count];
    *weapon = BUILT_IN_WEAPONS[kind].def;
    weapon->name = "weapon";
    weapon->ammo_name = "Ammo";
    return map->weapon_count++;
}

static void read_spread(const Definition *definition, Span text, float *spread) {
    float degrees;
    if (!definition_read_number(definition, text, &degrees)) return;
    Vec2 edge = angle_direction(angle_from_degrees(degrees / 2));
    *spread = fabsf(edge.x / edge.y);
}

// Without a word on its capacity, a weapon holds what the bellows do, or what it comes with.
static void read_ammo(const Definition *definition, Span text, WeaponDef *weapon) {
    if (span_is(text, "none"))
        weapon->ammo = weapon->capacity = 0;
    else if (definition_read_integer(definition, text, &weapon->ammo) && !weapon->capacity)
        weapon->capacity = BUILT_IN_WEAPONS[WEAPON_BELLOWS].def.capacity;
}

static void apply_to_weapon(Definition *definition, DefOption option, Span value) {
    Reader *reader = definition->reader;
    const Line *line = definition->line;
    WeaponDef *weapon = definition->weapon;
    int choice;
    float cells;
    switch (option) {
    case OPTION_HELD: thing_name_picture(definition, &weapon->pictures[WEAPON_HELD], value); break;
    case OPTION_FIRE: thing_name_picture(definition, &weapon->pictures[WEAPON_FIRE], value); break;
    case OPTION_DAMAGE: definition_read_integer(definition, value, &weapon->damage); break;
    case OPTION_RATE: read_rate(definition, value, &weapon->reload); break;
    case OPTION_SPREAD: read_spread(definition, value, &weapon->spread); break;
    case OPTION_RANGE: definition_read_number(definition, value, &weapon->range); break;
    case OPTION_SPEED: definition_read_number(definition, value, &weapon->missile_speed); break;
    case OPTION_AMMO: read_ammo(definition, value, weapon); break;
    case OPTION_CAPACITY: definition_read_integer(definition, value, &weapon->capacity); break;
    case OPTION_PIERCES: weapon->pierces = true; break;
    case OPTION_BURST: definition_read_number(definition, value, &weapon->burst); break;
    case OPTION_KNOCKBACK:
        if (definition_read_number(definition, value, &cells))
            weapon->knockback = cells * (1 - KNOCKBACK_DECAY);
        break;
    case OPTION_MISSILE:
        name_missile(definition, &weapon->pictures[WEAPON_MISSILE], value);
        if (weapon->missile_speed == 0) weapon->missile_speed = DEFAULT_MISSILE_SPEED;
        break;
    case OPTION_PLACE:
        if (read_choice(reader, line, value, PLACE_WORDS, &choice)) weapon->place = (Place)choice;
        break;
    default: break;
    }
}

static void set_attack(EnemyDef *enemy, Fights fights) {
    enemy->catches = fights == FIGHTS_CATCH;
    enemy->throws = fights == FIGHTS_MISSILE;
    enemy->specials[0] = fights == FIGHTS_SNIPE    ? SPECIAL_SNIPE
                         : fights == FIGHTS_CHARGE ? SPECIAL_CHARGE
                                                   : SPECIAL_NONE;
    if (fights == FIGHTS_NEVER) memset(enemy->specials, 0, sizeof enemy->specials);
    // One that catches never starts a blow, so this plays and hashes as the option `catches` does.
    if (fights != FIGHTS_CATCH) enemy->strikes = fights == FIGHTS_MELEE;
}

// It keeps the ratio of walking to chasing.
static void read_speed(const Definition *definition, Span text, EnemyDef *enemy) {
    const EnemyDef *built_in = &BUILT_IN_ENEMIES[definition->tile->enemy].def;
    if (definition_read_number(definition, text, &enemy->chase_speed))
        enemy->walk_speed = built_in->walk_speed * (enemy->chase_speed / built_in->chase_speed);
}

static void apply_to_enemy(Definition *definition, DefOption option, Span value) {
    EnemyDef *enemy = &definition->tile->enemy_def;
    int choice;
    switch (option) {
    case OPTION_ATTACK: thing_name_picture(definition, &enemy->pictures[ENEMY_ATTACK], value); break;
    case OPTION_HURT: thing_name_picture(definition, &enemy->pictures[ENEMY_HURT], value); break;
    case OPTION_DEFEAT: thing_name_picture(definition, &enemy->pictures[ENEMY_DEFEAT], value); break;
    case OPTION_ATTACK_SOUND: enemy->attack_sound = read_sound(definition, value); break;
    case OPTION_HURT_SOUND: enemy->hurt_sound = read_sound(definition, value); break;
    case OPTION_DEFEAT_SOUND: enemy->defeat_sound = read_sound(definition, value); break;
    case OPTION_CATCHES: enemy->catches = true; break;
    case OPTION_FLIES: enemy->flies = true; break;
    case OPTION_SHIELD: enemy->has_shield = true; break;
    case OPTION_SPLITS: definition_read_integer(definition, value, &enemy->young); break;
    case OPTION_POISE: definition_read_integer(definition, value, &enemy->poise); break;
    case OPTION_VOLLEY:
        if (definition_read_integer(definition, value, &choice)) enemy->extra_missiles = choice - 1;
        break;
    case OPTION_MOVES:
        if (read_choice(definition->reader, definition->line, value, GAIT_WORDS, &choice))
            enemy->gait = (Gait)choice;
        break;
    case OPTION_PHASE2:
    case OPTION_PHASE3:
        if (!read_choice(definition->reader, definition->line, value, SPECIAL_WORDS, &choice)) break;
        enemy->specials[option == OPTION_PHASE2 ? 1 : 2] = (Special)choice;
        enemy->is_boss = true;
        break;
    case OPTION_RANGE: definition_read_number(definition, value, &enemy->blast_range); break;
    case OPTION_SPEED: read_speed(definition, value, enemy); break;
    case OPTION_HEALTH:
        if (definition_read_integer(definition, value, &enemy->health)) enemy->immortal = false;
        break;
    case OPTION_DAMAGE:
        if (definition_read_integer(definition, value, &choice))
            *(enemy->blast_damage ? &enemy->blast_damage : &enemy->melee_damage) = enemy->missile_damage =
                choice;
        break;
    case OPTION_RATE:
        if (read_rate(definition, value, &enemy->melee_cooldown))
            enemy->throw_cooldown = enemy->melee_cooldown;
        break;
    case OPTION_MISSILE:
        name_missile(definition, &enemy->pictures[ENEMY_MISSILE], value);
        if (!definition->says_how_it_fights && !enemy_def_shoots(enemy)) set_attack(enemy, FIGHTS_MISSILE);
        break;
    case OPTION_FIGHTS:
        if (!read_choice(definition->reader, definition->line, value, FIGHTS_WORDS, &choice)) break;
        set_attack(enemy, (Fights)choice);
        definition->says_how_it_fights = true;
        break;
    default: break;
    }
}

void thing_apply_option(Definition *definition, DefOption option, Span value) {
    Reader *reader = definition->reader;
    Tile *tile = definition->tile;
    WeaponDef *weapon = definition->weapon;
    if (option == OPTION_NAME)
        read_name(definition, value, weapon ? &weapon->name : &tile->name);
    else if (option == OPTION_SOUND)
        *(weapon ? &weapon->sound : &tile->sound) = read_sound(definition, value);
    else if (option == OPTION_AMOUNT)
        definition->info->has_amount |= definition_read_integer(definition, value, &tile->item_def.amount);
    else if (option == OPTION_DROP || option == OPTION_FOR)
        reader->tile_info[tile - reader->map->tiles].link = value;
    else if (weapon)
        apply_to_weapon(definition, option, value);
    else
        apply_to_enemy(definition, option, value);
}

static void finish_weapon(const Definition *definition, WeaponDef *weapon) {
    if (!weapon_fires(weapon)) {
        weapon->ammo = weapon->capacity = 0;
        weapon->flash = 0;
    }
    weapon->capacity = int_max(weapon->capacity, weapon->ammo);
    if (definition->tile->size > 0) weapon->scale = definition->tile->size;
    definition->tile->size = 0;
}

// A wanderer that fights needs eyes, and would be helpless if every shot stunned it.
static void give_senses(EnemyDef *enemy) {
    const EnemyDef *patrol = &BUILT_IN_ENEMIES[ENEMY_PATROL].def;
    if (enemy_def_chases(enemy) || !enemy_def_attacks(enemy)) return;
    enemy->sight_range = patrol->sight_range;
    enemy->cos_half_fov = patrol->cos_half_fov;
    enemy->tracking = patrol->tracking;
    if (!enemy->immortal) enemy->flinch = patrol->flinch;
}

// The other pictures are cut, keyed and timed as the main one is.
static void request_other_pictures(const Definition *definition) {
    for (const OtherPicture *other = definition->others; other < definition->others + definition->other_count;
         other++) {
        int frames = other->picture->frames;
        *other->picture = definition->tile->picture;
        other->picture->frames = frames;
        other->picture->sheet = false;
        // A background in the hand would hide the view.
        if (definition->weapon && !other->picture->options.key) other->picture->options.key = COLOR_KEY_AUTO;
        picture_request(definition->reader, other->picture, definition->line, other->written,
                        PLACEHOLDER_SPRITE);
    }
}

void thing_finish(Definition *definition) {
    Tile *tile = definition->tile;
    if (definition->weapon) finish_weapon(definition, definition->weapon);
    if (tile->kind == TILE_ENEMY) {
        give_senses(&tile->enemy_def);
        if (!tile->enemy_def.attack_sound) tile->enemy_def.attack_sound = tile->sound;
    }
    request_other_pictures(definition);
}

static int defined_tile(const Reader *reader, Span symbol) {
    for (int i = RESERVED_TILES; i < reader->map->tile_count; i++)
        if (reader->tile_info[i].line && span_equal(span_of(reader->map->tiles[i].symbol), symbol)) return i;
    return OUTSIDE_TILE;
}

WeaponId thing_find_weapon(const Reader *reader, Span word) {
    const Word *built_in = word_find(WEAPON_KIND_WORDS, word);
    return built_in ? built_in->value : reader->map->tiles[defined_tile(reader, word)].item_def.weapon;
}

// A built-in item that is only dropped has a tile with no symbol. Returns OUTSIDE_TILE for any other word.
static int built_in_item_tile(Reader *reader, Span word) {
    const Word *item = word_find(ITEM_WORDS, word), *color = word_find(KEY_COLOR_WORDS, word);
    if (!item && !color) return OUTSIDE_TILE;
    ItemKind kind = item ? (ItemKind)item->value : ITEM_KEY;
    KeyColor key = color ? (KeyColor)color->value : KEY_NONE;
    Tile *tiles = reader->map->tiles;
    for (int i = RESERVED_TILES; i < reader->map->tile_count; i++)
        if (!tiles[i].symbol[0] && tiles[i].item == kind && tiles[i].key == key) return i;
    int index = symbol_define(reader, span_of(""), TILE_ITEM);
    tile_make_item(&tiles[index], kind);
    tiles[index].key = key;
    return index;
}

static const char *link_drop(Reader *reader, EnemyDef *enemy, Span word) {
    if (enemy->immortal) return "is never dropped, since this enemy cannot be defeated; give it `health=`";
    int index = defined_tile(reader, word);
    if (index == OUTSIDE_TILE) index = built_in_item_tile(reader, word);
    if (reader->map->tiles[index].kind != TILE_ITEM)
        return "is no item, so nothing is dropped; give the symbol of an item, key or weapon, or a word such "
               "as "
               "`ammo` or `red`";
    enemy->drop = (uint8_t)index;
    return NULL;
}

static const char *link_ammo(const Reader *reader, ItemDef *item, const TileInfo *info) {
    WeaponId weapon = thing_find_weapon(reader, info->link);
    if (!weapon_uses_ammo(&reader->map->weapon_defs[weapon]))
        return "is no weapon that uses ammunition, so it is skipped; give the symbol of one that has `ammo=`";
    item->loads = 1u << weapon;
    int rounds = BUILT_IN_WEAPONS[reader->map->weapon_defs[weapon].kind].rounds;
    if (rounds && !info->has_amount) item->amount = rounds;
    return NULL;
}

void thing_link(Reader *reader, int index) {
    TileInfo *info = &reader->tile_info[index];
    Tile *tile = &reader->map->tiles[index];
    if (info->link.length == 0) return;
    const char *fault = tile->kind == TILE_ENEMY ? link_drop(reader, &tile->enemy_def, info->link)
                                                 : link_ammo(reader, &tile->item_def, info);
    if (!fault) return;
    definition_reject(&(Definition){.reader = reader, .line = info->line}, info->link, fault);
    info->link = (Span){0};
}

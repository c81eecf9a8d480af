// The options of a legend line that fire tags and answer them.
#include "base/numbers.h"
#include "map/legend/definition.h"
#include "map/syntax/value.h"

enum { TAG_NAME_LIMIT = 32 };

static int find_tag(const Definition *definition, Span name) {
    Reader *reader = definition->reader;
    Map *map = reader->map;
    for (int tag = 0; tag < map->tag_count; tag++)
        if (span_is(name, map->tags[tag])) return tag;
    const char *fault = map->tag_count == TAG_LIMIT ? "passes the limit of 256 tags, so it is skipped"
                        : span_character_count(name) > TAG_NAME_LIMIT
                            ? "is longer than 32 characters, so it is skipped"
                        : span_find(name, " \t=\"'") ? "is no single word, so it is skipped"
                                                     : NULL;
    if (fault) definition_reject(definition, name, fault);
    const char *copy = fault ? NULL : arena_string(&map->arena, name.at, (size_t)name.length);
    if (!copy) return -1;
    map->tags[map->tag_count] = copy;
    return map->tag_count++;
}

static void read_tags(const Definition *definition, Span text, TagSet *set) {
    for (Span rest = value_unquote(text); rest.length > 0;) {
        Span name = value_take_item(&rest, ',');
        int tag = name.length > 0 ? find_tag(definition, name) : -1;
        if (tag >= 0) tags_add(set, tag);
    }
}

static void read_phase_tags(const Definition *definition, Span text) {
    Wiring *wiring = &definition->tile->wiring;
    Span rest = value_unquote(text);
    for (wiring->phase_count = 0; wiring->phase_count < BOSS_PHASES && rest.length > 0;) {
        Span name = value_take_item(&rest, ',');
        int tag = wiring->phase_tags[wiring->phase_count++] =
            name.length > 0 ? find_tag(definition, name) : -1;
        if (tag >= 0) tags_add(&wiring->fires, tag);
    }
    if (rest.length > 0) definition_reject(definition, rest, "is skipped, since a boss has three phases");
    definition->tile->enemy_def.is_boss = true;
}

static void read_seconds(const Definition *definition, Span text, Ticks *ticks) {
    float seconds;
    if (definition_read_number(definition, text, &seconds)) *ticks = (Ticks)(seconds * TICKS_A_SECOND + 0.5f);
}

static void read_floor_speed(const Definition *definition, Span text) {
    float speed;
    if (definition_read_number(definition, text, &speed))
        definition->tile->wiring.speed = (int)(speed * HEIGHT_ONE + 0.5f);
}

bool trigger_apply_option(Definition *definition, DefOption option, Span value) {
    Reader *reader = definition->reader;
    const Line *line = definition->line;
    Wiring *wiring = &definition->tile->wiring;
    int choice;
    switch (option) {
    case OPTION_FIRES: read_tags(definition, value, &wiring->fires); break;
    case OPTION_PHASE_FIRES: read_phase_tags(definition, value); break;
    case OPTION_DELAY: read_seconds(definition, value, &wiring->delay); break;
    case OPTION_REPEAT: wiring->repeats = true; break;
    case OPTION_SAY: wiring->say = read_text(reader, line, value, span_of("say"), SAY_LIMIT); break;
    case OPTION_CHECKPOINT: wiring->is_checkpoint = true; break;
    case OPTION_ENDS: wiring->ends = true; break;
    case OPTION_NEXT: definition->info->next = value; break;
    case OPTION_ON: thing_name_picture(definition, &wiring->on_picture, value); break;
    case OPTION_TAG: read_tags(definition, value, &wiring->answers); break;
    case OPTION_RESET: read_tags(definition, value, &wiring->resets); break;
    case OPTION_NEEDS:
        if (read_choice(reader, line, value, NEEDS_WORDS, &choice)) wiring->needs_all = choice;
        break;
    case OPTION_TOGGLE: wiring->toggles = true; break;
    case OPTION_RETURNS: read_seconds(definition, value, &wiring->returns); break;
    case OPTION_OPEN: wiring->starts_open = true; break;
    case OPTION_OFF: wiring->starts_off = true; break;
    case OPTION_HIDDEN: wiring->is_hidden = true; break;
    case OPTION_TO: definition_read_height(definition, value, &wiring->to); break;
    case OPTION_FROM: definition_read_height(definition, value, &wiring->from); break;
    case OPTION_HURTS: definition_read_integer(definition, value, &wiring->hurts); break;
    case OPTION_SPEED:
        if (definition->weapon || definition->tile->kind == TILE_ENEMY) return false;
        read_floor_speed(definition, value);
        break;
    default: return false;
    }
    return true;
}

static Cause cause_of(const Tile *tile) {
    const Wiring *wiring = &tile->wiring;
    switch (wiring->role) {
    case ROLE_SWITCH:
    case ROLE_SIGN:
    case ROLE_CHARACTER: return CAUSE_USE;
    case ROLE_TRIGGER: return CAUSE_STEP;
    case ROLE_RELAY: return CAUSE_TAG;
    default: break;
    }
    if (!tags_any(&wiring->fires) && !wiring->say && !wiring->is_checkpoint && !wiring->ends)
        return CAUSE_NONE;
    return tile->kind == TILE_ITEM ? CAUSE_TAKE : tile->enemy_def.is_prop ? CAUSE_HIT : CAUSE_DEFEAT;
}

static bool has_an_answer(const Tile *tile) {
    const Wiring *wiring = &tile->wiring;
    bool is_woken = tile->kind == TILE_ENEMY && (!tile->enemy_def.is_prop || tile->enemy_def.blast_damage);
    return tile->kind == TILE_DOOR || tile->kind == TILE_EXIT || is_woken || tile->moves ||
           wiring->is_hidden || wiring->switches_lamp || wiring->hurts || wiring->role == ROLE_RELAY ||
           wiring->role == ROLE_ARRIVAL;
}

// Without a tag, these would leave it for ever as it starts, or do nothing.
static void drop_options_that_need_a_tag(const Definition *definition) {
    Tile *tile = definition->tile;
    Wiring *wiring = &tile->wiring;
    if (tile->moves || wiring->starts_open || wiring->starts_off || wiring->is_hidden || wiring->needs_all ||
        wiring->toggles || wiring->returns || tags_any(&wiring->resets) || wiring->role == ROLE_RELAY ||
        wiring->role == ROLE_ARRIVAL)
        definition_reject(definition, legend_symbol(definition->line),
                          "has no `tag=` to answer, so nothing ever changes it");
    tile->moves = wiring->starts_open = wiring->starts_off = wiring->is_hidden = false;
    wiring->resets = (TagSet){0};
}

void trigger_finish(Definition *definition) {
    Tile *tile = definition->tile;
    Wiring *wiring = &tile->wiring;
    Span symbol = legend_symbol(definition->line);
    wiring->ends |= definition->info->next.length > 0 && tile->kind != TILE_EXIT;
    wiring->cause = cause_of(tile);
    tile->moves = wiring->to != HEIGHT_NONE || wiring->from != HEIGHT_NONE;
    if (wiring->cause == CAUSE_HIT && wiring->repeats && !tile->enemy_def.blast_damage)
        tile->enemy_def.immortal = true;
    if (wiring->cause == CAUSE_DEFEAT && tile->enemy_def.immortal)
        definition_reject(definition, symbol, "cannot be defeated, so it never fires; give it `health=`");
    if (!wiring_answers(wiring)) {
        drop_options_that_need_a_tag(definition);
        return;
    }
    if (wiring->is_hidden && tile->solid) {
        definition_reject(definition, symbol,
                          "is hidden, so `solid` is skipped: it could appear round someone");
        tile->solid = false;
    }
    // A door's or a lift's own light stays on as it moves. That of a floor that hurts shows when it does.
    bool shows_hurt = wiring->hurts && !tile->moves;
    wiring->switches_lamp =
        tile->lamp.radius > 0 && (wiring->starts_off || shows_hurt || !has_an_answer(tile));
    if (has_an_answer(tile)) return;
    definition_reject(definition, symbol,
                      "has no way to answer its `tag=`; add `hidden`, `to=` or `light=`, or use `fires=`");
    wiring->answers = wiring->resets = (TagSet){0};
}

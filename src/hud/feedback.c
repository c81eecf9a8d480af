#include "hud/feedback.h"

#include "game/enemies.h"
#include "game/viewer.h"
#include "hud/key_icon.h"
#include "map/syntax/value.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

enum { PAGE_TICKS = 5 * TICKS_A_SECOND / 2, TICKS_A_CHARACTER = 3 };

#define CUE_RANGE 11.0f
#define PICKUP_COLOR RGB(255, 226, 150)

__attribute__((format(printf, 3, 4))) static void show_message(Feedback *feedback, Color color,
                                                               const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(feedback->message, sizeof feedback->message, format, arguments);
    va_end(arguments);
    feedback->message_color = color;
    feedback->message_left = MESSAGE_TICKS;
}

static void show_ammo(Feedback *feedback, const Map *map, const Tile *tile) {
    unsigned loads = tile->item_def.loads;
    const WeaponDef *first = &map->weapon_defs[__builtin_ctz(loads)];
    const char *name = tile->name ? tile->name : first->ammo_name;
    if (__builtin_popcount(loads) == 1)
        show_message(feedback, PICKUP_COLOR, "%s for the %s", name, first->name);
    else
        show_message(feedback, PICKUP_COLOR, "%s", tile->name ? tile->name : "Ammo");
}

static void show_pickup(Feedback *feedback, const Map *map, const Tile *tile) {
    static const char *const MESSAGES[ITEM_KINDS] = {
        [ITEM_MEDAL] = "Found one!", [ITEM_HEALTH] = "Health", [ITEM_TREASURE] = "Treasure"};
    const char *name = tile->name;
    if (tile->item == ITEM_AMMO)
        show_ammo(feedback, map, tile);
    else if (tile->item_def.weapon)
        show_message(feedback, PICKUP_COLOR, "You have the %s",
                     name ? name : map->weapon_defs[tile->item_def.weapon].name);
    else if (tile->item == ITEM_KEY && name)
        show_message(feedback, key_icon_color(tile->key), "You have the %s", name);
    else if (tile->item == ITEM_KEY)
        show_message(feedback, key_icon_color(tile->key), "You have the %s key", key_icon_name(tile->key));
    else
        show_message(feedback, PICKUP_COLOR, "%s", name ? name : MESSAGES[tile->item]);
}

static void show_no_ammo(Feedback *feedback, const char *name) {
    show_message(feedback, RGB(255, 170, 140), "Out of %c%s", tolower((unsigned char)*name), name + 1);
}

// Past the last page, nothing shows.
static void turn_to_page(Speech *speech, int page) {
    speech->page = page;
    speech->page_count = speech->left = 0;
    for (Span rest = span_of(speech->speaker->wiring.say); rest.length > 0;) {
        Span text = value_take_item(&rest, '|');
        if (text.length == 0 || speech->page_count++ != page) continue;
        snprintf(speech->text, sizeof speech->text, "%.*s", SPAN_ARGS(text));
        speech->left = PAGE_TICKS + span_character_count(text) * TICKS_A_CHARACTER;
    }
}

// Using it again turns the page.
static void show_speech(Speech *speech, const Tile *speaker) {
    if (!speaker->wiring.say) return;
    bool goes_on = speech->left > 0 && speech->speaker == speaker && wiring_converses(&speaker->wiring);
    speech->speaker = speaker;
    turn_to_page(speech, goes_on ? speech->page + 1 : 0);
}

// A sound that goes on keeps its place; anything else takes the stalest.
static void add_indicator(Feedback *feedback, Vec2 source, const char *sound) {
    Indicator *slot = feedback->indicators;
    for (Indicator *indicator = slot; indicator < feedback->indicators + INDICATOR_LIMIT; indicator++) {
        if (indicator->left > 0 && indicator->sound == sound &&
            vec_length(vec_sub(indicator->source, source)) < 1.5f) {
            slot = indicator;
            break;
        }
        if (indicator->left < slot->left) slot = indicator;
    }
    *slot = (Indicator){source, INDICATOR_TICKS, sound};
}

static HitMark mark_of(const World *world, const Event *event) {
    if (event_is_hit_on_rival(world, event)) return event->kind == EVENT_PLAYER_HURT ? MARK_HIT : MARK_DEFEAT;
    if (event_is_anothers(world, event)) return MARK_NONE;
    if (event->kind == EVENT_ENEMY_BLOCKS) return MARK_BLOCKED;
    if (event->kind != EVENT_ENEMY_HURT && event->kind != EVENT_ENEMY_DEFEATED) return MARK_NONE;
    const EnemyDef *def = enemy_def(&world->enemies[event->subject]);
    if (def->is_prop) return def->blast_damage ? MARK_NONE : MARK_HIT; // a tag may have set that off
    return event->kind == EVENT_ENEMY_HURT ? MARK_HIT : MARK_DEFEAT;
}

// A defeat stays long enough to be seen in rapid fire.
static void show_mark(Feedback *feedback, HitMark mark) {
    Ticks held = feedback->mark == MARK_DEFEAT ? MARK_TICKS / 2 : 1;
    if (mark == MARK_NONE || (mark < feedback->mark && MARK_TICKS - feedback->mark_left < held)) return;
    feedback->mark = mark;
    feedback->mark_left = MARK_TICKS;
}

// The word for a sound that one who cannot hear it should know of, or NULL.
static const char *sound_cue(const World *world, const Event *event) {
    static const char *const SOUNDS[EVENT_KINDS] = {
        [EVENT_DOOR_OPENS] = "door",  [EVENT_DOOR_CLOSES] = "door",  [EVENT_FLOOR_MOVES] = "rumble",
        [EVENT_ENEMY_STEP] = "steps", [EVENT_ENEMY_ALERT] = "alarm", [EVENT_ENEMY_ATTACK] = "attack",
        [EVENT_BURST] = "blast"};
    if (!world_is_versus(world) || !event_is_anothers(world, event)) return SOUNDS[event->kind];
    return SOUNDS[event->kind == EVENT_STEP   ? EVENT_ENEMY_STEP
                  : event->kind == EVENT_SHOT ? EVENT_ENEMY_ATTACK
                                              : event->kind];
}

static void observe_own_event(Feedback *feedback, const World *world, const Event *event) {
    if (event->kind == EVENT_PICKUP) show_pickup(feedback, world->map, &world->map->tiles[event->subject]);
    if (event->kind == EVENT_SECRET) show_message(feedback, RGB(200, 170, 255), "You found a secret");
    if (event->kind == EVENT_CHECKPOINT) show_message(feedback, RGB(150, 235, 190), "Checkpoint");
    if (event->kind == EVENT_MESSAGE) show_speech(&feedback->speech, &world->map->tiles[event->subject]);
    if (event->kind == EVENT_NO_AMMO)
        show_no_ammo(feedback, world->map->weapon_defs[event->subject].ammo_name);
    if (event->kind == EVENT_PLAYER_HURT && world_viewer(world)->last_hit.kind == ATTACK_FLOOR) {
        // It comes from all sides.
        for (int side = 0; side < 4; side++) {
            Vec2 way = angle_direction((Angle)(world_viewer(world)->angle + side * ANGLE_TURN / 4));
            add_indicator(feedback, vec_add(event->position, vec_scale(way, CUE_RANGE)), NULL);
        }
    } else if (event->kind == EVENT_PLAYER_HURT) {
        add_indicator(feedback, event->position, NULL);
    }
}

static void observe_event(Feedback *feedback, const World *world, const Event *event) {
    show_mark(feedback, mark_of(world, event));
    if (event_is_for_viewer(world, event)) observe_own_event(feedback, world, event);
    const char *cue = sound_cue(world, event);
    if (cue && vec_length(vec_sub(event->position, world_viewer(world)->position)) < CUE_RANGE)
        add_indicator(feedback, event->position, cue);
}

void feedback_observe(Feedback *feedback, const World *world) {
    feedback->message_left -= feedback->message_left > 0;
    if (feedback->mark_left > 0 && --feedback->mark_left == 0) feedback->mark = MARK_NONE;
    Speech *speech = &feedback->speech;
    if (speech->left > 0 && --speech->left == 0) turn_to_page(speech, speech->page + 1);
    for (int i = 0; i < INDICATOR_LIMIT; i++)
        feedback->indicators[i].left -= feedback->indicators[i].left > 0;
    for (int i = 0; i < world->event_count; i++) observe_event(feedback, world, &world->events[i]);
}

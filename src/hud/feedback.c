#include "hud/feedback.h"

#include "hud/key_icon.h"

#include <stdio.h>

#define CUE_RANGE 11.0f

static void show_message(Feedback *feedback, Color color, const char *format, const char *detail) {
    snprintf(feedback->message, sizeof feedback->message, format, detail);
    feedback->message_color = color;
    feedback->message_left = MESSAGE_TICKS;
}

static void show_pickup(Feedback *feedback, const World *world, const Event *event) {
    static const char *const MESSAGES[] = {[ITEM_MEDAL] = "Found one!",
                                           [ITEM_HEALTH] = "Health",
                                           [ITEM_AMMO] = "Embers for the bellows",
                                           [ITEM_LANTERN] = "You have the lantern",
                                           [ITEM_BELLOWS] = "You have the bellows"};
    KeyColor key = map_tile(world->map, cell_of(event->position))->key;
    if (event->detail == ITEM_KEY)
        show_message(feedback, key_icon_color(key), "You have the %s key", key_icon_name(key));
    else
        show_message(feedback, RGB(255, 226, 150), "%s", MESSAGES[event->detail]);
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

static void observe_event(Feedback *feedback, const World *world, const Event *event) {
    static const char *const SOUNDS[EVENT_KINDS] = {[EVENT_DOOR_OPENS] = "door",
                                                    [EVENT_DOOR_CLOSES] = "door",
                                                    [EVENT_ENEMY_STEP] = "steps",
                                                    [EVENT_ENEMY_ALERT] = "alarm",
                                                    [EVENT_ENEMY_ATTACK] = "attack"};
    if (event->kind == EVENT_PICKUP) show_pickup(feedback, world, event);
    if (event->kind == EVENT_SECRET) show_message(feedback, RGB(200, 170, 255), "%s", "You found a secret");
    if (event->kind == EVENT_NO_AMMO) show_message(feedback, RGB(255, 170, 140), "%s", "Out of embers");
    if (event->kind == EVENT_PLAYER_HURT) add_indicator(feedback, event->position, NULL);
    if (SOUNDS[event->kind] && vec_length(vec_sub(event->position, world->player.position)) < CUE_RANGE)
        add_indicator(feedback, event->position, SOUNDS[event->kind]);
}

void feedback_observe(Feedback *feedback, const World *world) {
    feedback->message_left -= feedback->message_left > 0;
    for (int i = 0; i < INDICATOR_LIMIT; i++)
        feedback->indicators[i].left -= feedback->indicators[i].left > 0;
    for (int i = 0; i < world->event_count; i++) observe_event(feedback, world, &world->events[i]);
}

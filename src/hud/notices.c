#include "hud/notices.h"

#include "render/icons.h"

#include <stdio.h>

#define EARSHOT 11.0f

static void announce(Notices *notices, Color color, const char *format, const char *detail) {
    snprintf(notices->news, sizeof notices->news, format, detail);
    notices->news_color = color;
    notices->news_left = NEWS_TICKS;
}

static void announce_pickup(Notices *notices, const World *world, const Event *event) {
    static const char *const NEWS[] = {[ITEM_MEDAL] = "Found one!",
                                       [ITEM_HEALTH] = "Health",
                                       [ITEM_AMMO] = "Embers for the bellows",
                                       [ITEM_LANTERN] = "You have the lantern",
                                       [ITEM_BELLOWS] = "You have the bellows"};
    KeyColor key = map_tile(world->map, cell_of(event->position))->key;
    if (event->detail == ITEM_KEY)
        announce(notices, icon_key_color(key), "You have the %s key", icon_key_name(key));
    else
        announce(notices, RGB(255, 226, 150), "%s", NEWS[event->detail]);
}

// A sound that goes on keeps its place; anything else takes the stalest.
static void add_bearing(Notices *notices, Vec2 source, const char *sound) {
    Bearing *slot = notices->bearings;
    for (Bearing *bearing = slot; bearing < notices->bearings + BEARING_LIMIT; bearing++) {
        if (bearing->left > 0 && bearing->sound == sound &&
            vec_length(vec_sub(bearing->source, source)) < 1.5f) {
            slot = bearing;
            break;
        }
        if (bearing->left < slot->left) slot = bearing;
    }
    *slot = (Bearing){source, BEARING_TICKS, sound};
}

static void observe_event(Notices *notices, const World *world, const Event *event) {
    static const char *const SOUNDS[EVENT_KINDS] = {[EVENT_DOOR_OPENS] = "door",
                                                    [EVENT_DOOR_CLOSES] = "door",
                                                    [EVENT_ENEMY_STEP] = "steps",
                                                    [EVENT_ENEMY_ALERT] = "alarm",
                                                    [EVENT_ENEMY_ATTACK] = "attack"};
    if (event->kind == EVENT_PICKUP) announce_pickup(notices, world, event);
    if (event->kind == EVENT_SECRET) announce(notices, RGB(200, 170, 255), "%s", "You found a secret");
    if (event->kind == EVENT_NO_AMMO) announce(notices, RGB(255, 170, 140), "%s", "Out of embers");
    if (event->kind == EVENT_PLAYER_HURT) add_bearing(notices, event->position, NULL);
    if (SOUNDS[event->kind] && vec_length(vec_sub(event->position, world->player.position)) < EARSHOT)
        add_bearing(notices, event->position, SOUNDS[event->kind]);
}

void notices_observe(Notices *notices, const World *world) {
    notices->news_left -= notices->news_left > 0;
    for (int i = 0; i < BEARING_LIMIT; i++) notices->bearings[i].left -= notices->bearings[i].left > 0;
    for (int i = 0; i < world->event_count; i++) observe_event(notices, world, &world->events[i]);
}

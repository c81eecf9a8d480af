#include "game/weapons.h"
#include "platform/web/web.h"

#define TOUCH_DEAD_ZONE 0.15f

static App *const app = &page_host.app;

bool web_key(const char *code, bool down, bool repeat) {
    bool bound =
        app_takes_input(app) && bindings_find(&app->settings.bindings, span_of(code)).action != ACTION_COUNT;
    if (!repeat) bound |= app_key(app, code, down);
    page_refresh();
    return bound;
}

void web_press(Pointer pointer, Action action, bool down) {
    app_act(app, pointer == POINTER_TOUCH ? DEVICE_TOUCH : DEVICE_MOUSE, action, down);
    page_refresh();
}

void web_wheel(bool is_down) {
    app_wheel(app, is_down);
    page_refresh();
}

OwnedWeaponList web_weapons(void) {
    OwnedWeaponList list;
    REPLY_LIST(list, PICK_LAST);
    int count = 0;
    for (int number = 1; app->loaded && number <= list.count; number++) {
        const Map *map = app->run.world->map;
        const Player *player = world_viewer(app->run.world);
        WeaponId id = weapon_of_number(map, number);
        if (app_weapons(app) >> id & 1)
            list.items[count++] = (OwnedWeapon){number, map->weapon_defs[id].name, id == player->weapon,
                                                !weapon_is_usable(map, player, id)};
    }
    list.count = count;
    return list;
}

void web_pick_weapon(int number) {
    app_pick_weapon(app, number);
    page_refresh();
}

void web_look(float right, float down) {
    app_look(app, right, down);
    page_refresh();
}

void web_walk(float right, float forward) {
    app_walk(app, DEVICE_TOUCH, input_stick((Vec2){right, forward}, TOUCH_DEAD_ZONE));
    page_refresh();
}

void web_escape(void) {
    if (app->screen == SCREEN_INTRO)
        app_skip_intro(app);
    else
        app_pause(app);
    page_refresh();
}

void web_release_all(void) {
    app_release(app);
}

void web_describe_controls(const char *use_key, bool touch) {
    host_describe_controls(&page_host, use_key, touch);
}

bool web_can_bind(const char *code) {
    return bindings_allow(span_of(code));
}

Settings web_settings(void) {
    return app->settings;
}

void web_set_settings(StringList lines) {
    for (int i = 0; i < lines.count; i++) settings_apply(&app->settings, span_of(lines.items[i]));
    app->needs_redraw = true;
    page_update_sound();
    page_refresh();
}

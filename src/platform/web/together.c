#include "app/together.h"

#include "platform/web/web.h"
#include "render/player_colors.h"

#include <emscripten.h>

static App *const app = &page_host.app;
static Together together;
static double last_step; // in milliseconds

static void advance(void) {
    double now = emscripten_get_now();
    speaker_lock(&page_host.speaker);
    together_advance(&together, (float)((now - last_step) / 1000),
                     page_is_audible() ? page_host.speaker.audio : NULL);
    speaker_unlock(&page_host.speaker);
    last_step = now;
}

static void before_frame(void) {
    advance();
    page_send_event(PAGE_EVENT_TOGETHER);
}

static void copy_secret(uint8_t to[NET_SECRET_SIZE], ByteList from) {
    memcpy(to, from.items, (size_t)int_min(from.count, NET_SECRET_SIZE));
}

void web_together_open(TogetherSelf self) {
    const char *release = arena_printf(&reply_arena, "%s, rules %d", CUBCAST_VERSION, RULES_VERSION);
    if (!release) return;
    NetSelf own = {.is_host = self.is_host, .release = release, .profile = self.profile};
    copy_secret(own.secret, self.secret);
    copy_secret(own.token, self.token);
    together.app = app;
    last_step = emscripten_get_now();
    page_before_frame = reply_require(together_open(&together, &own)) ? before_frame : NULL;
    page_refresh();
}

PacketList web_together_packets(void) {
    PacketList list = {0};
    for (Packet packet; together.net && (packet = net_next_packet(together.net)).kind != PACKET_NONE;) {
        if (!(list.items = ARENA_GROW(&reply_arena, OutgoingPacket, list.items, list.count))) break;
        ByteList bytes = {packet.size ? reply_copy(packet.bytes, packet.size) : NULL, (int)packet.size};
        list.items[list.count++] = (OutgoingPacket){packet.kind, packet.link, bytes};
    }
    return list;
}

PacketList web_together_close(void) {
    if (!together.net) return (PacketList){0};
    net_leave(together.net);
    PacketList last = web_together_packets();
    together_close(&together);
    page_before_frame = NULL;
    page_refresh();
    return last;
}

const NetStatus *web_together_status(void) {
    return together.net ? net_status(together.net) : NULL;
}

void web_together_set_profile(Profile profile) {
    if (together.net) net_set_profile(together.net, profile);
}

void web_together_set_secret(ByteList secret) {
    uint8_t bytes[NET_SECRET_SIZE] = {0};
    copy_secret(bytes, secret);
    if (together.net) net_set_secret(together.net, bytes);
}

int web_together_connect(void) {
    return together.net ? net_connect(together.net) : -1;
}

void web_together_receive(int link, bool reliable, ByteList bytes) {
    if (together.net) net_receive(together.net, link, reliable, bytes.items, (size_t)bytes.count);
}

void web_together_disconnect(int link) {
    if (together.net) net_disconnect(together.net, link);
}

void web_together_step(void) {
    if (!together.net) return;
    advance();
    page_refresh();
}

void web_together_offer(Offer offer) {
    if (together.net) net_offer(together.net, &offer);
}

void web_together_remove(int slot) {
    if (together.net) net_remove(together.net, slot);
}

OptionalString web_together_enter(void) {
    // The time that the map took to load is no part of the round.
    web_together_step();
    const char *problem = together.net ? together_enter(&together) : "No game together is open.";
    page_refresh();
    return problem;
}

PlayerList web_players(void) {
    if (!app->loaded) return (PlayerList){0};
    const World *world = app->run.world;
    PlayerList list;
    REPLY_LIST(list, __builtin_popcount(world->entered));
    unsigned rest = world->entered;
    for (int i = 0; i < list.count; i++) {
        int slot = slots_take(&rest);
        const Player *player = &world->players[slot];
        list.items[i] = (PlayerState){
            .slot = slot,
            .profile = world->profiles[slot],
            .x = player->position.x,
            .y = player->position.y,
            .angle = angle_degrees(player->angle),
            .health = player->health,
            .score = player->score,
            .falls = player->falls,
            .present = player->present,
            .down = player->down,
            .is_viewer = slot == world->viewer,
            .is_winner = world_is_versus(world) && world->outcome == OUTCOME_WON && world->winner == slot,
        };
    }
    return list;
}

ColorChoices web_player_colors(void) {
    ColorChoices list;
    REPLY_LIST(list, PLAYER_COLORS);
    for (int i = 0; i < list.count; i++)
        list.items[i] = (ColorChoice){PLAYER_COLOR_DEFS[i].name, PLAYER_COLOR_DEFS[i].color};
    return list;
}

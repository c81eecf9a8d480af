#include "net/messages.h"

#include "game/input_coding.h"
#include "game/snapshot.h"
#include "net/names.h"

#include <string.h>

static void put_text(Writer *out, const char *text) {
    put_block(out, text, strlen(text));
}

static Span get_text(Cursor *in, int limit) {
    size_t size;
    const uint8_t *bytes = get_block(in, limit, &size);
    return (Span){(const char *)bytes, (int)size};
}

static void get_name(Cursor *in, char *name, int size) {
    name_clean(name, size, get_text(in, size - 1));
}

static void put_key(Writer *out, const uint8_t key[NET_SECRET_SIZE]) {
    for (int i = 0; i < NET_SECRET_SIZE; i++) put_fixed(out, key[i], 1);
}

static void get_key(Cursor *in, uint8_t key[NET_SECRET_SIZE]) {
    for (int i = 0; i < NET_SECRET_SIZE; i++) key[i] = (uint8_t)get_fixed(in, 1);
}

static void put_profile(Writer *out, const Profile *profile) {
    put_text(out, profile->name);
    put_number(out, profile->color);
}

static void get_profile(Cursor *in, Profile *profile) {
    get_name(in, profile->name, PLAYER_NAME_SIZE);
    profile->color = get_number(in, PLAYER_COLORS - 1);
}

static void put_offer(Writer *out, const Offer *offer) {
    const Extras *extras = &offer->extras;
    put_text(out, offer->path);
    put_text(out, offer->title);
    put_number(out, offer->files);
    put_number(out, extras->weapon | extras->sky << 1 | extras->music << 2 | extras->literal << 3);
    put_number(out, (int)extras->mode);
    put_number(out, (int)offer->difficulty);
    put_number(out, (int)offer->match.mode);
    put_number(out, offer->match.time_limit);
    put_number(out, offer->match.score_limit);
}

static bool path_climbs(const char *path) {
    for (const char *dots = path; (dots = strstr(dots, "..")); dots++)
        if ((dots == path || dots[-1] == '/') && (dots[2] == '/' || dots[2] == '\0')) return true;
    return false;
}

static void get_offer(Cursor *in, Offer *offer) {
    Span path = get_text(in, NET_PATH_SIZE - 1);
    memcpy(offer->path, path.at, (size_t)path.length);
    in->faulty |= !span_is_utf8(path) || (int)strlen(offer->path) < path.length || path_climbs(offer->path);
    get_name(in, offer->title, NET_TITLE_SIZE);
    offer->files = get_number(in, NUMBER_LIMIT);
    int flags = get_number(in, 15);
    offer->extras = (Extras){.weapon = flags & 1, .sky = flags & 2, .music = flags & 4, .literal = flags & 8};
    offer->extras.mode = (Mode)get_number(in, MODE_VERSUS);
    offer->difficulty = (Difficulty)get_number(in, DIFFICULTIES - 1);
    offer->match.mode = (Mode)get_number(in, MODE_VERSUS);
    offer->match.time_limit = get_number(in, NUMBER_LIMIT);
    offer->match.score_limit = get_number(in, NUMBER_LIMIT);
}

static void put_roster(Writer *out, const Roster *roster) {
    put_number(out, roster->slot);
    put_number(out, roster->round);
    put_number(out, roster->offer_number);
    put_offer(out, &roster->offer);
    for (const Peer *peer = roster->peers; peer < roster->peers + PLAYER_LIMIT; peer++) {
        put_number(out, (int)peer->state);
        put_profile(out, &peer->profile);
    }
}

static void get_roster(Cursor *in, Roster *roster) {
    roster->slot = get_number(in, PLAYER_LIMIT - 1);
    in->faulty |= roster->slot == 0;
    roster->round = get_number(in, NUMBER_LIMIT);
    roster->offer_number = get_number(in, NUMBER_LIMIT);
    get_offer(in, &roster->offer);
    for (Peer *peer = roster->peers; peer < roster->peers + PLAYER_LIMIT; peer++) {
        peer->state = (PeerState)get_number(in, PEER_DROPPED);
        get_profile(in, &peer->profile);
    }
}

static void put_piece(Writer *out, const Piece *piece) {
    put_fixed(out, piece->entry, 1);
    put_number(out, piece->tick);
    put_number(out, piece->total);
    put_number(out, piece->offset);
    put_block(out, piece->bytes, piece->size);
}

static void get_piece(Cursor *in, Piece *piece) {
    piece->entry = (uint8_t)get_fixed(in, 1);
    piece->tick = get_number(in, NUMBER_LIMIT);
    piece->total = get_number(in, SNAPSHOT_LIMIT);
    piece->offset = get_number(in, piece->total);
    piece->bytes = get_block(in, piece->total - piece->offset, &piece->size);
    in->faulty |= piece->size == 0;
}

static void put_run(Writer *out, const InputRun *run, bool from_host) {
    put_fixed(out, run->entry, 1);
    put_number(out, run->first);
    put_signed(out, run->ack - run->first);
    put_number(out, run->count);
    put_inputs(out, run->inputs, run->count);
    if (!from_host) return;
    for (int i = 0; i < run->count; i++)
        if (tick_is_hashed(run->first + i)) put_fixed(out, run->hashes[i], 4);
    put_number(out, run->timed);
    put_number(out, run->arrival);
}

static void get_run(Cursor *in, InputRun *run, bool from_host) {
    run->entry = (uint8_t)get_fixed(in, 1);
    run->first = get_number(in, NUMBER_LIMIT);
    run->ack = run->first + get_signed(in, NUMBER_LIMIT);
    run->count = get_number(in, RUN_LIMIT);
    get_inputs(in, run->inputs, run->count);
    if (!from_host) return;
    for (int i = 0; i < run->count; i++)
        if (tick_is_hashed(run->first + i)) run->hashes[i] = (uint32_t)get_fixed(in, 4);
    run->timed = get_number(in, NUMBER_LIMIT);
    run->arrival = get_number(in, NUMBER_LIMIT);
}

void message_encode(Writer *out, const Message *message) {
    put_fixed(out, message->kind, 1);
    switch (message->kind) {
    case MESSAGE_HELLO:
        put_text(out, message->hello.release);
        put_key(out, message->hello.secret);
        put_key(out, message->hello.token);
        put_profile(out, &message->hello.profile);
        break;
    case MESSAGE_OTHER_RELEASE: put_text(out, message->hello.release); break;
    case MESSAGE_GOODBYE: put_number(out, (int)message->reason); break;
    case MESSAGE_PROFILE: put_profile(out, &message->profile); break;
    case MESSAGE_ROSTER: put_roster(out, &message->roster); break;
    case MESSAGE_ENTER:
        put_fixed(out, message->entry.number, 1);
        put_number(out, message->entry.offer_number);
        put_fixed(out, message->entry.map_hash, 8);
        break;
    case MESSAGE_EXIT:
    case MESSAGE_RESYNC: break;
    case MESSAGE_SNAPSHOT: put_piece(out, &message->piece); break;
    case MESSAGE_COMMANDS:
    case MESSAGE_TICKS: put_run(out, &message->run, message->kind == MESSAGE_TICKS); break;
    case MESSAGE_PING:
        put_fixed(out, (uint64_t)message->ping.stamp, 2);
        for (int slot = 0; slot < PLAYER_LIMIT; slot++) put_number(out, message->ping.pings_ms[slot]);
        break;
    case MESSAGE_PONG: put_fixed(out, (uint64_t)message->ping.stamp, 2); break;
    }
}

bool message_decode(Message *message, const uint8_t *bytes, size_t size, const char *release) {
    if (size == 0 || size > MESSAGE_SIZE_LIMIT) return false;
    Cursor cursor = {.at = bytes, .end = bytes + size}, *in = &cursor;
    memset(message, 0, sizeof *message);
    message->kind = (MessageKind)get_fixed(in, 1);
    switch (message->kind) {
    case MESSAGE_HELLO:
    case MESSAGE_OTHER_RELEASE:
        // A later release may have a longer name, and anything after it.
        name_clean(message->hello.release, NET_RELEASE_SIZE, get_text(in, MESSAGE_SIZE_LIMIT));
        if (message->kind != MESSAGE_HELLO || strcmp(message->hello.release, release) != 0)
            return !in->faulty;
        get_key(in, message->hello.secret);
        get_key(in, message->hello.token);
        get_profile(in, &message->hello.profile);
        break;
    case MESSAGE_GOODBYE:
        message->reason = (CloseReason)get_number(in, CLOSE_REPLACED);
        in->faulty |= message->reason == CLOSE_NONE;
        break;
    case MESSAGE_PROFILE: get_profile(in, &message->profile); break;
    case MESSAGE_ROSTER: get_roster(in, &message->roster); break;
    case MESSAGE_ENTER:
        message->entry.number = (uint8_t)get_fixed(in, 1);
        message->entry.offer_number = get_number(in, NUMBER_LIMIT);
        message->entry.map_hash = get_fixed(in, 8);
        break;
    case MESSAGE_EXIT:
    case MESSAGE_RESYNC: break;
    case MESSAGE_SNAPSHOT: get_piece(in, &message->piece); break;
    case MESSAGE_COMMANDS:
    case MESSAGE_TICKS: get_run(in, &message->run, message->kind == MESSAGE_TICKS); break;
    case MESSAGE_PING:
        message->ping.stamp = (int)get_fixed(in, 2);
        for (int slot = 0; slot < PLAYER_LIMIT; slot++)
            message->ping.pings_ms[slot] = get_number(in, PING_LIMIT);
        break;
    case MESSAGE_PONG: message->ping.stamp = (int)get_fixed(in, 2); break;
    default: return false;
    }
    return !in->faulty && in->at == in->end;
}

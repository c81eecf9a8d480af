// A host and two guests play while the input forges packets and damages real ones, both ways, on the link of
// one guest. Whatever becomes of that one, the other must play on in step.
#include "unit/support/busy_level.h"
#include "unit/support/simulation.h"

#include "base/bytes.h"

#include <assert.h>

enum { STEP_LIMIT = 24 };
enum { FORGE, DAMAGE, RUN, RECONNECT, NEW_ROUND, CORRUPT, ACTIONS };
enum { TO_HOST = 0x40, RELIABLE = 0x80 }; // flags beside the action

// Changes bytes of the largest packet on its way.
static void damage(const Pipe *pipe, size_t offset, const uint8_t *bytes, size_t size) {
    Datagram *largest = pipe->first;
    for (Datagram *datagram = largest; datagram; datagram = datagram->next)
        if (datagram->size > largest->size) largest = datagram;
    for (size_t i = 0; largest && largest->size && i < size; i++)
        largest->bytes[(offset + i) % largest->size] ^= bytes[i];
}

static void step(Simulation *sim, Member *guest, Cursor *in) {
    int code = (int)get_fixed(in, 1);
    size_t number = (size_t)get_fixed(in, 2), size;
    const uint8_t *bytes = get_block(in, NUMBER_LIMIT, &size);
    switch (code % TO_HOST % ACTIONS) {
    case FORGE:
        if (code & TO_HOST)
            net_receive(sim->members->net, guest->link_on_host, code & RELIABLE, bytes, size);
        else
            net_receive(guest->net, guest->link, code & RELIABLE, bytes, size);
        break;
    case DAMAGE: damage(code & TO_HOST ? &guest->up : &guest->down, number, bytes, size); break;
    case RUN: sim_run(sim, (int)(number % 64)); break;
    case RECONNECT: member_connect(guest); break;
    case NEW_ROUND: sim_begin_round(sim, (Match){.mode = MODE_TOGETHER}); break;
    default: guest->corrupts = true;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static LoadedMap *loaded;
    if (!loaded) loaded = map_load_text("a.cub", BUSY_LEVEL, sizeof BUSY_LEVEL - 1, &(LoadOptions){0});
    Simulation *sim = sim_new(&loaded->map, (Conditions){.round_trip_ms = 30}, 1);
    sim->compare_interval = 8;
    sim_add_guests(sim, 2);
    sim_begin_round(sim, (Match){.mode = MODE_TOGETHER});
    Member *bystander = &sim->members[1], *guest = &sim->members[2];
    Cursor in = {.at = data, .end = data + size};
    for (int i = 0; i < STEP_LIMIT && in.at < in.end && !in.faulty; i++) step(sim, guest, &in);
    sim_run(sim, 100);

    assert(member_status(bystander)->close_reason == CLOSE_NONE && bystander->wrong_ticks == 0);
    for (int i = 0; i < sim->count; i++)
        for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
            const Profile *profile = &member_status(&sim->members[i])->peers[slot].profile;
            assert(span_is_utf8(span_of(profile->name)) && profile->color < PLAYER_COLORS);
        }
    sim_free(sim);
    return 0;
}

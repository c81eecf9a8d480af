// Any bytes as a save: it is refused with a reason, or play goes on from it, and it can be saved again.
#include "game/save.h"
#include "map/load.h"
#include "unit/support/busy_level.h"

#include <assert.h>

static void play_on(World *world) {
    for (int tick = 0; tick < 2 * TICKS_A_SECOND; tick++)
        world_tick(world, (Command){.forward = COMMAND_FULL_SPEED,
                                    .turn = 300,
                                    .buttons = tick % 8 ? 0 : BUTTON_FIRE | BUTTON_USE});
    Save again = save_checkpoint(world, &world->players[0]);
    World *other = world_new(world->map, world->difficulty);
    assert(other && !save_restore(again, other, &other->players[0]));
    world_free(other);
    save_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static LoadedMap *loaded;
    if (!loaded) loaded = map_load_text("a.cub", BUSY_LEVEL, sizeof BUSY_LEVEL - 1, &(LoadOptions){0});
    World *world = world_new(&loaded->map, DIFFICULTY_NORMAL);
    if (world && !save_restore((Save){(uint8_t *)data, size}, world, &world->players[0])) play_on(world);
    world_free(world);
    return 0;
}

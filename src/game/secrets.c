#include "game/secrets.h"

#include "game/enemy_grid.h"
#include "game/events.h"
#include "game/noise.h"
#include "game/player.h"

const Secret *world_secret_from(const World *world, Cell home) {
    int index = cell_index_find(&world->secret_index, home);
    return index < 0 ? NULL : &world->secrets[index];
}

static Cell along(Cell cell, Compass way, int steps) {
    for (; steps > 0; steps--) cell = cell_toward(cell, way);
    return cell;
}

Secret secret_new(Terrain *terrain, Cell home) {
    terrain_make_dynamic(terrain, home);
    for (Compass way = NORTH; way < COMPASS_POINTS; way++)
        for (int steps = 1; steps <= SECRET_TRAVEL; steps++)
            terrain_make_dynamic(terrain, along(home, way, steps));
    return (Secret){.home = home};
}

int secret_travel(const World *world, Cell cell, Compass way) {
    const Secret *secret = world_secret_from(world, cell);
    if (!secret || secret->travel > 0) return 0;
    Heights block = terrain_heights(&world->terrain, cell);
    int travel = 0;
    for (; travel < SECRET_TRAVEL; travel++) {
        cell = cell_toward(cell, way);
        if (map_tile(world->map, cell)->kind != TILE_FLOOR || terrain_at(&world->terrain, cell)) break;
        Heights track = terrain_heights(&world->terrain, cell);
        if (track.floor != block.floor || track.roof < block.filled) break;
    }
    return travel;
}

void secret_push(World *world, const Player *player, Cell cell, Compass way) {
    int travel = secret_travel(world, cell, way);
    if (travel == 0) return;
    for (int i = 1; i <= travel; i++)
        if (enemies_occupy(world, along(cell, way, i)) || players_occupy(world, along(cell, way, i))) return;
    for (int i = 1; i <= travel; i++) terrain_set(&world->terrain, along(cell, way, i), TERRAIN_WALL);
    int index = cell_index_find(&world->secret_index, cell);
    world->secrets[index].way = way;
    world->secrets[index].travel = travel;
    world->active_secrets[world->active_secret_count++] = index;
    world->secrets_found++;
    event_push(world, (Event){EVENT_SECRET, cell_middle(cell), .sound = map_tile(world->map, cell)->sound,
                              .player = player_slot(world, player)});
    noise_make(world, player, NOISE_DOOR, cell);
}

bool secret_place(World *world, Secret *secret, Compass way, int travel) {
    Cell end = along(secret->home, way, travel);
    if (map_tile(world->map, end)->kind != TILE_FLOOR || terrain_at(&world->terrain, end)) return false;
    terrain_set(&world->terrain, secret->home, 0);
    terrain_set(&world->terrain, end, TERRAIN_WALL);
    Vec2 offset = vec_sub(cell_middle(end), cell_middle(secret->home));
    *secret = (Secret){secret->home, offset, offset, way, travel, travel * SECRET_TICKS_A_CELL};
    world->secrets_found++;
    return true;
}

Vec2 secret_offset(const Secret *secret) {
    Cell unit = cell_toward((Cell){0, 0}, secret->way);
    return vec_scale((Vec2){(float)unit.x, (float)unit.y}, (float)secret->moved / SECRET_TICKS_A_CELL);
}

// False once it is at rest.
static bool secret_tick(World *world, Secret *secret) {
    secret->previous_offset = secret->offset;
    if (secret->moved == secret->travel * SECRET_TICKS_A_CELL) return false;
    secret->moved++;
    secret->offset = secret_offset(secret);
    if (secret->moved % SECRET_TICKS_A_CELL == 0)
        terrain_set(&world->terrain,
                    along(secret->home, secret->way, secret->moved / SECRET_TICKS_A_CELL - 1), 0);
    return true;
}

void secrets_tick(World *world) {
    int kept = 0;
    for (int i = 0; i < world->active_secret_count; i++)
        if (secret_tick(world, &world->secrets[world->active_secrets[i]]))
            world->active_secrets[kept++] = world->active_secrets[i];
    world->active_secret_count = kept;
}

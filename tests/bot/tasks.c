#include "bot/tasks.h"

#include "bot/arsenal.h"
#include "game/enemies.h"
#include "game/secrets.h"
#include "game/sight.h"
#include "game/triggers.h"
#include "game/weapons.h"

enum { LOW_HEALTH = 55, DETOUR_TICKS = 10 * STEP_TICKS, ESCAPE_TICKS = 8 * STEP_TICKS };
static const float HUNTING_DISTANCE = 9;
static const float SHOOTING_DISTANCE = 18; // beyond it a key turns too coarsely to hit a target

// How long a walk it is worth.
static Ticks supply_worth(const World *world, const Tile *tile) {
    const Player *player = &world->players[0];
    const ItemDef *item = &tile->item_def;
    if (tile->item == ITEM_HEALTH)
        return player->health < LOW_HEALTH                                          ? SUPPLY_TICKS
               : PLAYER_HEALTH - player->health > int_min(item->amount, 45) * 2 / 3 ? DETOUR_TICKS
                                                                                    : -1;
    for (WeaponId id = 0; id < world->map->weapon_count; id++)
        if ((player->weapons & item->loads) >> id & 1 &&
            player->ammo[id] < world->map->weapon_defs[id].capacity)
            return player->ammo[id] == 0 ? 2 * DETOUR_TICKS : DETOUR_TICKS;
    return -1;
}

static unsigned item_reasons(const Survey *survey, const Tile *tile, Ticks ticks) {
    const World *world = survey->world;
    const Player *player = &world->players[0];
    if (tile->item == ITEM_HEALTH || tile->item == ITEM_AMMO) {
        Ticks worth = supply_worth(world, tile);
        bool is_needed =
            tile_is_useful_cause(survey->uses, tile) || (tile->item == ITEM_AMMO && !player_is_armed(world));
        return (ticks <= worth ? FOR_SUPPLY : 0) | (worth >= 0 && is_needed ? FOR_PROGRESS : 0);
    }
    if (tile->item_def.weapon && !player_has_weapon(player, tile->item_def.weapon))
        return FOR_PROGRESS | (ticks <= 2 * DETOUR_TICKS ? FOR_SUPPLY : 0);
    if (tile->item == ITEM_MEDAL || tile_is_useful_cause(survey->uses, tile)) return FOR_PROGRESS;
    if (tile->item == ITEM_TREASURE) return survey->wants_all ? FOR_SECRET : 0;
    return tile->item == ITEM_KEY && !(player->keys & 1u << tile->key) ? FOR_PROGRESS : 0;
}

static unsigned cause_reasons(const Survey *survey, const Tile *tile, bool has_fired) {
    if (!tile_is_useful_cause(survey->uses, tile)) return 0;
    if (tile->wiring.ends) return has_fired ? 0 : FOR_EXIT;
    if (tile->wiring.repeats) return FOR_MECHANISM | (has_fired ? 0 : FOR_TRIAL);
    return has_fired ? 0 : FOR_PROGRESS;
}

static bool has_all_fired(const World *world, const Tile *tile) {
    return world->triggers.tiles[tile - world->map->tiles].causes_left <= 0;
}

// Where it was last noticed; or, if it was not there, where it belongs.
static Task hunt_task(Survey *survey, const Enemy *enemy, int index) {
    const Memory *memory = &survey->memories[index];
    if (!tile_must_be_defeated(survey->uses, survey->world->map, enemy->tile)) return (Task){0};
    survey->has_lost_track |= memory->vain_looks > 1;
    Cell cell =
        memory->known.tick && memory->vain_looks == 0 ? cell_of(memory->known.position) : memory->home;
    return (Task){TASK_HUNT, memory->vain_looks > 1 ? 0 : FOR_PROGRESS | FOR_TRIAL, .cell = cell,
                  .enemy = index};
}

static Task quarry_task(Survey *survey, int index) {
    const World *world = survey->world;
    const Enemy *enemy = &world->enemies[index];
    const Tile *tile = enemy->tile;
    if (enemy_drop(world, enemy)) {
        Cell cell = enemy_cell(world, enemy);
        return (Task){TASK_GO, ~0u, cell, index, .offset = vec_sub(enemy->position, cell_middle(cell))};
    }
    if (!enemy_is_alive(enemy) || enemy_is_hidden(enemy) || !player_is_armed(world)) return (Task){0};
    if (!tile->enemy_def.is_prop) return enemy->dormant ? (Task){0} : hunt_task(survey, enemy, index);
    unsigned reasons = cause_reasons(survey, tile, tile->wiring.repeats && has_all_fired(world, tile));
    if (tile_must_be_defeated(survey->uses, world->map, tile) && !tile->wiring.ends) reasons = FOR_PROGRESS;
    if (tile->solid) reasons |= FOR_TRIAL;
    return (Task){TASK_SHOOT, reasons, .cell = cell_of(enemy->position), .enemy = index};
}

void survey_start(Survey *survey, const World *world, unsigned reasons) {
    survey->world = world;
    survey->reasons = reasons;
    survey->quarry_count = 0;
    survey->has_lost_track = false;
    for (int i = 0; i < world->enemy_count && survey->quarry_count < QUARRY_LIMIT; i++) {
        Task task = quarry_task(survey, i);
        if (task.kind == TASK_GO && !item_reasons(survey, enemy_drop(world, &world->enemies[i]), 0)) continue;
        if (task.reasons & reasons) survey->quarry[survey->quarry_count++] = task;
    }
}

static bool can_shoot_from(const World *world, Cell cell, Task task) {
    const EnemyDef *def = enemy_def(&world->enemies[task.enemy]);
    Vec2 from = cell_middle(cell), to = cell_middle(task.cell);
    float distance = vec_length(vec_sub(to, from));
    if (distance > SHOOTING_DISTANCE || distance > arsenal_range(world) - 0.5f) return false;

    if (def->is_prop && distance < float_min(def->blast_range, arsenal_range(world) - 1.5f)) return false;
    return sight_is_clear(world, eye_standing(&world->terrain, from), eye_standing(&world->terrain, to),
                          STOPS_SHOTS);
}

static unsigned place_reasons(const Survey *survey, Cell cell, Ticks ticks) {
    const World *world = survey->world;
    const Tile *tile = map_tile(world->map, cell);
    unsigned reasons = ticks >= ESCAPE_TICKS ? FOR_ESCAPE : 0;
    if (!floor_hurts(world, cell)) reasons |= FOR_SAFETY;
    if (exit_is_ready(world, cell)) return reasons | FOR_EXIT;
    if (survey->has_lost_track && !survey->searched[cell.y * world->map->width + cell.x])
        reasons |= FOR_SEARCH;
    if (tile->kind == TILE_ITEM && !world_hides(world, tile) && !world_item_at(world, cell)->taken)
        reasons |= item_reasons(survey, tile, ticks);
    return reasons;
}

static Task task_beside(const Survey *survey, Cell from, Compass way, Ticks ticks) {
    const World *world = survey->world;
    Cell cell = cell_toward(from, way);
    const Tile *tile = map_tile(world->map, cell);
    if (tile->wiring.cause == CAUSE_STEP && tile != map_tile(world->map, from)) {
        ticks = planner_step_time(survey->planner, from, way);
        unsigned reasons = ticks < 0 ? 0 : cause_reasons(survey, tile, has_all_fired(world, tile));
        return (Task){TASK_STEP, reasons, cell, .ticks = ticks + STEP_TICKS / 2};
    }
    if (tile->wiring.cause != CAUSE_USE && tile->kind != TILE_SECRET) return (Task){0};
    Heights heights = terrain_heights(&world->terrain, cell);
    float floor = terrain_heights(&world->terrain, from).floor, hand = floor + EYE_HEIGHT;
    if (tile->kind == TILE_SECRET) {
        bool moves = secret_travel(world, cell, way) > 0 && hand >= heights.floor && hand <= heights.filled;
        return (Task){TASK_PUSH, moves ? FOR_SECRET : 0, cell, .ticks = ticks};
    }
    if (tile_is_wall(tile) ? hand > heights.filled : !levels_in_reach(heights.floor, floor)) return (Task){0};
    bool has_fired = has_all_fired(world, tile) || switch_is_on(world, cell) ||
                     trigger_prompt(world, cell).kind == PROMPT_NONE;
    return (Task){TASK_USE, cause_reasons(survey, tile, has_fired), cell, .ticks = ticks};
}

int survey_tasks(const Survey *survey, Cell cell, Task tasks[TASKS_A_CELL]) {
    const World *world = survey->world;
    Ticks ticks = planner_ticks(survey->planner, cell);
    int count = 0;
    tasks[count] = (Task){TASK_GO, place_reasons(survey, cell, ticks), cell, .ticks = ticks};
    count += (tasks[count].reasons & survey->reasons) != 0;
    if (exit_is_ready(world, cell)) return count;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        tasks[count] = task_beside(survey, cell, way, ticks);
        count += (tasks[count].reasons & survey->reasons) != 0;
    }
    for (int i = 0; i < survey->quarry_count && count < TASKS_A_CELL; i++) {
        Task task = survey->quarry[i];
        if (task.kind == TASK_GO ? !cell_equal(cell, task.cell) : !can_shoot_from(world, cell, task))
            continue;
        if (task.kind == TASK_GO)
            task.reasons = item_reasons(survey, enemy_drop(world, &world->enemies[task.enemy]), ticks);
        if (task.kind == TASK_HUNT &&
            (floor_hurts(world, cell) ||
             vec_length(vec_sub(cell_middle(cell), cell_middle(task.cell))) > HUNTING_DISTANCE))
            task.reasons = FOR_TRIAL;
        task.ticks = ticks;
        if (task.reasons & survey->reasons) tasks[count++] = task;
    }
    return count;
}

bool task_equal(const Map *map, Task a, Task b) {
    if (a.kind != b.kind) return false;
    if (a.kind == TASK_HUNT) return a.enemy == b.enemy;
    return a.kind == TASK_STEP ? map_tile(map, a.cell) == map_tile(map, b.cell) : cell_equal(a.cell, b.cell);
}

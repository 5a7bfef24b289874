// Chooses the dungeon pilot's next objective: a monster, then an item or a chest, then a door or the stairs.
#include "autopilot/dungeon/objectives.h"

#include "base/trig.h"
#include "combat/enemy_controller.h"
#include "kit/rules/variables.h"
#include "kit/solids.h"
#include "kit/zones.h"
#include "modes/dungeon/equipment.h"
#include "modes/dungeon/loot.h"
#include "world/player.h"
#include "world/tags.h"
#include "world/transform.h"

#include <string.h>

enum { LONGEST_ERRAND = 420, PATIENCE = 150 };

// The pilot likes to fight from the first distance, and to have no monster nearer than the second.
#define FIGHTING_DISTANCE 120.0F
#define ELBOW_ROOM 80.0F

// Another monster must be this much nearer for the pilot to change its target.
#define LOYALTY 70.0F

static Vec2 place_of(const World *world, ObjectId id)
{
    return transform_world(world, id)->position;
}

static Vec2 hero_place(const World *world)
{
    return place_of(world, player_hero(world, 0));
}

// Each kind of way allows more than the one before it.
typedef enum { WAY_CLEAR, WAY_BREAKING, WAY_OVER_SPIKES, WAY_COUNT } Way;

static void block(const World *world, Way way, bool is_blocked[ROOM_CELLS], bool is_obstacle[ROOM_CELLS])
{
    const char *cells = dungeon_ground(world, dungeon_here(world))->cells;
    for (int32_t i = 0; i < ROOM_CELLS; i++) {
        is_blocked[i] = cells[i] == CELL_ROCK || cell_is_pit(cells[i]) ||
                        (way < WAY_OVER_SPIKES && cells[i] == CELL_SPIKES) ||
                        (way == WAY_CLEAR && cells[i] == CELL_ITEM);
        is_obstacle[i] = false;
    }
    const Pool *solids = component_pool(world, &solid_component)->pool;
    for (const Solid *solid = solids->items, *end = solid + solids->count; solid < end; solid++) {
        if (component_runs(world, &solid->base)) {
            int32_t cell = cell_holding(place_of(world, solid->base.owner));
            is_obstacle[cell] = component_get(world, solid->base.owner, &health_component);
            is_blocked[cell] |= way == WAY_CLEAR || !is_obstacle[cell];
        }
    }
    is_blocked[cell_holding(hero_place(world))] = false;
}

static void head_for(Objective *objective, const World *world, Vec2 goal)
{
    objective->goal = goal;
    for (Way way = 0; way < WAY_COUNT; way++) {
        bool is_blocked[ROOM_CELLS];
        block(world, way, is_blocked, objective->is_obstacle);
        cells_measure(is_blocked, cell_holding(goal), objective->distances);
        if (objective->distances[cell_holding(hero_place(world))] != CELL_UNREACHED) {
            return;
        }
    }
}

static int32_t next_cell(const Objective *objective, const World *world)
{
    return cells_downhill(objective->distances, cell_holding(hero_place(world)));
}

Vec2 objective_heading(const Objective *objective, const World *world)
{
    Vec2 here = hero_place(world);
    int32_t cell = cell_holding(here);
    int32_t next = next_cell(objective, world);
    if (next == cell) {
        return vec_limit(vec_scale(vec_subtract(objective->goal, here), 1.0F / 6), 1);
    }
    // The pilot lines up with the exit of its cell as it goes, so that it touches no corner and no spike.
    Vec2 ahead = vec_unit(vec_subtract(cell_centre(next), cell_centre(cell)));
    return vec_unit(vec_add(ahead, vec_scale(vec_flatten(vec_subtract(cell_centre(cell), here), ahead), 1.0F / 7)));
}

static float shot_speed(const World *world, const Volley *attack)
{
    return float_max(weapon_get(world->content, attack->shot.weapon)->speed.min * attack->speed_times, 0.1F);
}

static float reach_of(const World *world, int32_t item)
{
    if (item == NONE || item_get(world->content, item)->weapon == NONE) {
        return 0;
    }
    Volley attack = equipment_volley(world, 0, item);
    return shot_speed(world, &attack) * (float)attack.shot.steering.lifetime + extent_reach(attack.shot.extent).x;
}

Vec2 objective_aim(const Objective *objective, const World *world)
{
    const Equipment *equipment = equipment_of(world, 0);
    int32_t next = next_cell(objective, world);
    if (objective->is_obstacle[next]) {
        return vec_unit(vec_subtract(cell_centre(next), hero_place(world)));
    }
    if (!object_exists(world, objective->target) || equipment->clock.wait > 0 ||
        reach_of(world, equipment->in_hand) == 0) {
        return object_exists(world, objective->target) ? equipment->aim : (Vec2){0, 0};
    }
    Vec2 gap = transform_between(world, player_hero(world, 0), objective->target);
    Volley attack = equipment_volley(world, 0, equipment->in_hand);
    float flight = float_min(vec_length(gap) / shot_speed(world, &attack), 20);
    return vec_unit(vec_add(gap, vec_scale(transform_travel(world, objective->target), 0.7F * flight)));
}

static bool is_in_sight(const World *world, Vec2 from, Vec2 to)
{
    Sweep line = {from, {3, 3}, vec_subtract(to, from)};
    return !solids_cast(world, &(CollisionFilter){.flies = true, .mask = BLOCKED_BY_TERRAIN}, line).is_hit;
}

// Returns the nearest monster that is in sight, or else the nearest of all. Adds the monsters' life to `life`.
static ObjectId choose_target(const World *world, ObjectId last, float *life)
{
    const Pool *enemies = component_pool(world, &enemy_component)->pool;
    ObjectId target = NO_OBJECT;
    float least = INFINITY;
    for (int32_t i = 0; i < enemies->count; i++) {
        ObjectId id = ((const Component *)pool_at(enemies, i))->owner;
        const Health *health = component_get(world, id, &health_component);
        if (!health) {
            continue;
        }
        float cost = vec_length(transform_between(world, player_hero(world, 0), id)) +
                     (is_in_sight(world, hero_place(world), place_of(world, id)) ? 0.0F : 150.0F);
        cost -= object_same(id, last) ? LOYALTY : 0;
        *life += health->now.life;
        target = cost < least ? id : target;
        least = float_min(cost, least);
    }
    return target;
}

static float crowding(const World *world, Vec2 place, float room)
{
    const Pool *enemies = component_pool(world, &enemy_component)->pool;
    float sum = 0;
    for (int32_t i = 0; i < enemies->count; i++) {
        ObjectId id = ((const Component *)pool_at(enemies, i))->owner;
        if (object_exists(world, id)) {
            float distance = vec_length(vec_subtract(place_of(world, id), place));
            sum += float_max(room + transform_half_body(world, id).x - distance, 0);
        }
    }
    return sum;
}

static Vec2 choose_stand(const Objectives *objectives, const World *world, Objective *objective)
{
    bool is_blocked[ROOM_CELLS];
    uint8_t distances[ROOM_CELLS];
    block(world, WAY_BREAKING, is_blocked, objective->is_obstacle);
    cells_measure(is_blocked, cell_holding(hero_place(world)), distances);
    Vec2 target = place_of(world, objective->target);
    float reach =
        reach_of(world, equipment_of(world, 0)->in_hand) * 0.8F + transform_half_body(world, objective->target).x;
    float ideal = float_min(reach, vec_is_zero(objectives->flank) ? FIGHTING_DISTANCE : FIGHTING_DISTANCE / 2);
    Vec2 best = hero_place(world);
    float least = INFINITY;
    for (int32_t cell = 0; cell < ROOM_CELLS; cell++) {
        Vec2 gap = vec_subtract(cell_centre(cell), target);
        float cost = 9 * (float)distances[cell] +
                     fabsf(vec_length(gap) - ideal) * (vec_length(gap) > reach ? 3 : 0.6F) +
                     120 * (1 - vec_dot(vec_unit(gap), objectives->flank));
        if (distances[cell] == CELL_UNREACHED || cost >= least) {
            continue;
        }
        cost += 1.5F * crowding(world, cell_centre(cell), float_min(ELBOW_ROOM, ideal / 2)) +
                (is_in_sight(world, cell_centre(cell), target) ? 0.0F : 400.0F);
        best = cost < least ? cell_centre(cell) : best;
        least = float_min(cost, least);
    }
    return best;
}

static void note_progress(Objectives *objectives, const World *world, float life, Random *random)
{
    int32_t idle = world->state->step - objectives->idle_since;
    if (life != objectives->enemy_life || idle >= PATIENCE || idle < 0) {
        objectives->flank =
            life != objectives->enemy_life ? (Vec2){0, 0} : trig_direction(random_float(random, 0, 360));
        objectives->enemy_life = life;
        objectives->idle_since = world->state->step;
    }
}

// The pilot takes no melee weapon, and trades away only a weapon that it began with.
static bool is_worth_taking(const World *world, const Pedestal *pedestal)
{
    const Content *content = world->content;
    const DungeonDef *dungeon = dungeon_now(world);
    float purse = dungeon->currency == NONE ? 0 : variable_get(world, dungeon->currency, player_hero(world, 0));
    const Health *health = component_get(world, player_hero(world, 0), &health_component);
    if ((float)loot_price(world, 0, pedestal) > purse || pedestal->item == NONE) {
        return (float)loot_price(world, 0, pedestal) <= purse && pedestal->drop != NONE &&
               health->now.life < health->now.max_life / 2;
    }
    const ItemDef *item = item_get(content, pedestal->item);
    int32_t in_hand = equipment_of(world, 0)->in_hand;
    return item->weapon == NONE
               ? item->hero.max_life >= 0
               : !item->is_melee && item->weight > 0 && (in_hand == NONE || item_get(content, in_hand)->weight == 0);
}

static bool is_errand(const Objectives *objectives, const World *world, ObjectId id)
{
    const Component *pickup = component_get(world, id, &pickup_component);
    const Component *lock =
        component_get(world, id, &container_component) ? component_get(world, id, &sensor_component) : NULL;
    const Pedestal *pedestal = component_get(world, id, &pedestal_component);
    bool is_wanted =
        (pickup && pickup->enabled) || (lock && lock->enabled) || (pedestal && is_worth_taking(world, pedestal));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        is_wanted |= object_same(id, dungeon_state(world)->cracks[side]);
    }
    for (int32_t i = 0; i < OBJECTIVES_REMEMBERED && is_wanted; i++) {
        is_wanted = !object_same(objectives->given_up[i], id);
    }
    return is_wanted;
}

// If the hero has reached a chest and the chest is still shut, it needs a key, and the pilot gives up on it.
static ObjectId choose_errand(Objectives *objectives, const World *world)
{
    ObjectId errand = objectives->errand;
    if (object_exists(world, errand) && world->awake[errand.index] && is_errand(objectives, world, errand)) {
        const Motion *motion = component_get(world, player_hero(world, 0), &motion_component);
        bool is_locked = component_get(world, errand, &sensor_component) && motion->contacts.on_wall &&
                         vec_length(transform_between(world, player_hero(world, 0), errand)) < ROOM_TILE;
        if (!is_locked && world->state->step - objectives->errand_since < LONGEST_ERRAND) {
            return errand;
        }
        objectives->given_up[objectives->next_given_up++ % OBJECTIVES_REMEMBERED] = errand;
    }
    objectives->errand = NO_OBJECT;
    objectives->errand_since = world->state->step;
    float least = INFINITY;
    Query everything = {0};
    for (ObjectId id; query_next(world, &everything, &id);) {
        float distance = vec_length(transform_between(world, player_hero(world, 0), id));
        if (distance < least && world->awake[id.index] && is_errand(objectives, world, id)) {
            objectives->errand = id;
            least = distance;
        }
    }
    return objectives->errand;
}

// Returns the door toward the nearest unvisited room, or else toward the boss's room. Returns NONE in that room.
static int32_t choose_door(const World *world)
{
    int32_t queue[FLOOR_MOST_ROOMS] = {dungeon_state(world)->room};
    int32_t first_side[FLOOR_MOST_ROOMS] = {NONE};
    bool is_queued[FLOOR_MOST_ROOMS] = {false};
    int32_t to_boss = NONE;
    is_queued[queue[0]] = true;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        const Room *room = dungeon_room(world, queue[head]);
        if (room->kind == ROOM_BOSS) {
            to_boss = first_side[head];
        } else if (!room->is_visited) {
            return first_side[head];
        }
        for (Side side = 0; side < SIDE_COUNT; side++) {
            int32_t beyond = room->hidden >> side & 1 ? NONE : dungeon_beyond(world, queue[head], side);
            if (beyond != NONE && !is_queued[beyond]) {
                is_queued[beyond] = true;
                first_side[tail] = head == 0 ? (int32_t)side : first_side[head];
                queue[tail++] = beyond;
            }
        }
    }
    return to_boss;
}

Objective objectives_choose(Objectives *objectives, const World *world, Random *random)
{
    const Equipment *equipment = equipment_of(world, 0);
    float life = 0;
    Objective objective = {.target = choose_target(world, objectives->target, &life),
                           .swaps = reach_of(world, equipment->at_belt) > 1.5F * reach_of(world, equipment->in_hand)};
    objectives->target = objective.target;
    note_progress(objectives, world, life, random);
    if (object_exists(world, objective.target)) {
        head_for(&objective, world, choose_stand(objectives, world, &objective));
        return objective;
    }
    ObjectId errand = choose_errand(objectives, world);
    ObjectId stairs = dungeon_state(world)->stairs;
    int32_t door = choose_door(world);
    if (object_exists(world, errand)) {
        bool is_crack = component_get(world, errand, &health_component) &&
                        !rect_contains(rect_grow(ROOM_BOUNDS, -1), place_of(world, errand));
        head_for(&objective, world,
                 is_crack ? cell_centre(cell_holding(place_of(world, errand))) : place_of(world, errand));
        objective.target = is_crack ? errand : NO_OBJECT;
    } else if (door != NONE) {
        head_for(&objective, world, side_door((Side)door));
    } else {
        head_for(&objective, world, object_exists(world, stairs) ? place_of(world, stairs) : hero_place(world));
    }
    return objective;
}

// Finds the tasks among a world's objects, and measures the ways to them on a NavGrid.
#include "autopilot/scene/guide.h"

#include "combat/enemy_controller.h"
#include "kit/hitbox.h"
#include "kit/solids.h"
#include "kit/state_machine.h"
#include "kit/zones.h"
#include "modes/duel.h"
#include "world/player.h"
#include "world/transform.h"

enum { MOST_SOURCES = 256, MOMENT_STEPS = 40, MOMENTS_IN_A_STATE = 8 };

// The effort of a task that has yet to be done, of one point of an enemy's life, and of pushing a crate over one cell.
// No enemy or crate adds more than MOST_EFFORT.
#define TASK_EFFORT 80.0F
#define LIFE_POINT_EFFORT 30.0F
#define PUSH_EFFORT 12.0F
#define MOST_EFFORT 400.0F

// What an enemy is doing matters within this many pixels of the hero.
#define FIGHTING_RANGE 320.0F

typedef struct {
    Vec2 stand; // where the hero must go
    Vec2 push;  // for a crate: the way to push it from there
    float effort;
    bool is_foe;
    uint64_t stage; // tells how far the task has got
} Task;

static Vec2 place_of(const World *world, ObjectId id)
{
    return transform_world(world, id)->position;
}

static Role role_of(const Guide *guide, const World *world, int32_t slot)
{
    int32_t blueprint = world->objects[slot].blueprint;
    return world->awake[slot] && blueprint != NONE ? guide->goals->roles[blueprint] : ROLE_NONE;
}

static bool is_crate(const World *world, ObjectId id)
{
    return object_traits(world, id)->body.type == BODY_DYNAMIC && component_get(world, id, &motion_component) &&
           !component_get(world, id, &hitbox_component);
}

static const MotionDef *hero_motion(const World *world)
{
    static const MotionDef still = {0};
    const Motion *motion = component_get(world, player_hero(world, 0), &motion_component);
    return motion ? &motion->now : &still;
}

Guide guide_create(const World *world, const SceneGoals *goals, Arena *arena)
{
    Guide guide = {nav_create(world, arena), .goals = goals};
    guide.distances = ARENA_NEW(arena, uint16_t, nav_cell_count(&guide.grid));
    guide.plate_distances = ARENA_NEW(arena, uint16_t, nav_cell_count(&guide.grid));
    return guide;
}

// A plate is a sensor that has a role, and that a crate can set off.
static void find_plates(Guide *guide, const World *world)
{
    NameSet crate_tags = {0};
    const Pool *motions = component_pool(world, &motion_component)->pool;
    for (const Motion *motion = motions->items, *end = motion + motions->count; motion < end; motion++) {
        for (int32_t i = 0; i < COUNT_OF(crate_tags.words) && is_crate(world, motion->base.owner); i++) {
            crate_tags.words[i] |= object_traits(world, motion->base.owner)->tags.words[i];
        }
    }
    int32_t cells[GUIDE_MOST_PLATES];
    const Pool *sensors = component_pool(world, &sensor_component)->pool;
    for (int32_t i = 0; i < sensors->count && guide->plate_count < GUIDE_MOST_PLATES; i++) {
        const Zone *sensor = pool_at(sensors, i);
        if (role_of(guide, world, sensor->base.owner.index) != ROLE_NONE &&
            (sensor->where.tag == NONE || name_set_has(&crate_tags, sensor->where.tag))) {
            cells[guide->plate_count] = nav_cell(&guide->grid, place_of(world, sensor->base.owner));
            guide->plates[guide->plate_count++] = sensor->base.owner;
        }
    }
    nav_set_costs(&guide->grid, &(MotionDef){0});
    nav_measure(&guide->grid, cells, guide->plate_count, NONE, guide->plate_distances);
}

static void find_goals(Guide *guide, const World *world, Arena *arena)
{
    int32_t cells[MOST_SOURCES];
    int32_t count = 0;
    for (int32_t slot = 0; slot < world->object_pool->count && count < MOST_SOURCES; slot++) {
        ObjectId id = object_in_slot(world, slot);
        if (role_of(guide, world, slot) == ROLE_GOAL && player_of(world, id) == NONE) {
            cells[count++] = nav_cell(&guide->grid, place_of(world, id));
        }
    }
    if (count > 0) {
        guide->goal = nav_centre(&guide->grid, cells[0]);
        guide->goal_distances = ARENA_NEW(arena, uint16_t, nav_cell_count(&guide->grid));
        nav_set_costs(&guide->grid, hero_motion(world));
        nav_measure(&guide->grid, cells, count, NONE, guide->goal_distances);
    }
}

bool guide_prepare(Guide *guide, const World *world, Arena *arena)
{
    if (!nav_survey(&guide->grid, world)) {
        return false;
    }
    find_plates(guide, world);
    find_goals(guide, world, arena);
    return true;
}

bool guide_is_walled_off(const Guide *guide, Vec2 point)
{
    return guide->goal_distances && guide->goal_distances[nav_cell(&guide->grid, point)] == NAV_UNREACHED;
}

float guide_goal_distance(const Guide *guide, Vec2 point)
{
    if (guide_is_walled_off(guide, point)) {
        return vec_length(vec_subtract(guide->goal, point)) / guide->grid.cell_size;
    }
    return guide->goal_distances ? (float)guide->goal_distances[nav_cell(&guide->grid, point)] : 0;
}

static Vec2 along_main_axis(Vec2 way)
{
    return fabsf(way.x) >= fabsf(way.y) ? (Vec2){float_sign(way.x), 0} : (Vec2){0, float_sign(way.y)};
}

// Returns the way from a crate to the next point on its way to a plate.
static Vec2 crate_way(const Guide *guide, Vec2 crate, Vec2 to_plate)
{
    const NavGrid *grid = &guide->grid;
    const int32_t sides[] = {-1, 1, -grid->columns, grid->columns};
    int32_t cell = nav_cell(grid, crate);
    for (int32_t i = 0; i < COUNT_OF(sides); i++) {
        int32_t next = cell + sides[i];
        if (guide->plate_distances[next] < guide->plate_distances[cell] &&
            !(grid->terrain[next] & (NAV_WALL | NAV_LOW))) {
            return vec_subtract(nav_centre(grid, next), crate);
        }
    }
    return to_plate;
}

// Returns false if the crate is on a plate already, or has no way to one.
static bool find_crate_task(const Guide *guide, const World *world, ObjectId id, Task *task)
{
    Vec2 at = place_of(world, id);
    Vec2 half = transform_half_body(world, id);
    int32_t distance = guide->plate_distances[nav_cell(&guide->grid, at)];
    Vec2 to_plate = {0, 0};
    for (int32_t i = 0; i < guide->plate_count; i++) {
        const Zone *plate = component_get(world, guide->plates[i], &sensor_component);
        if (!plate) {
            continue;
        }
        Rect area = hit_area_sweep(world, plate->base.owner, &plate->where.area).bounds;
        Vec2 way = vec_subtract(rect_centre(area), at);
        to_plate = vec_is_zero(to_plate) || vec_length(way) < vec_length(to_plate) ? way : to_plate;
        if (rect_overlaps(area, rect_around(at, half))) {
            return false;
        }
    }
    if (distance == NAV_UNREACHED) {
        // A crate that has left every way to a plate must not seem to be done with.
        *task = (Task){at, .effort = 2 * MOST_EFFORT};
        return true;
    }
    Vec2 way = crate_way(guide, at, to_plate);
    Vec2 push = along_main_axis(way);
    if (hero_motion(world)->mode == MOTION_PLATFORMER) {
        push = (Vec2){float_sign(to_plate.x), 0};
    } else if (solids_cast(world, &(CollisionFilter){.mask = BLOCKED_BY_TERRAIN},
                           (Sweep){at, vec_scale(half, 0.99F), vec_scale(push, vec_dot(push, way))})
                   .is_hit) {
        push = along_main_axis(vec_flatten(way, push)); // the crate must first be lined up with a gap
    }
    float cells = (float)distance + vec_length(way) / guide->grid.cell_size;
    *task = (Task){.stand = vec_subtract(at, vec_scale(push, vec_dot(half, vec_abs(push)) + guide->grid.cell_size / 2)),
                   .push = push,
                   .effort = TASK_EFFORT + float_min(PUSH_EFFORT * cells, MOST_EFFORT),
                   .stage = (uint64_t)(3 * cells)};
    return true;
}

// A boss may be open to attack only at some moment of its routine, so a fight has a stage for each such moment.
static Task foe_task(const World *world, const Health *health)
{
    ObjectId id = health->base.owner;
    const StateMachine *machine = component_get(world, id, &state_machine_component);
    bool is_fought = machine && health->now.look.life_bar == LIFE_BAR_BOSS &&
                     vec_length(transform_between(world, player_hero(world, 0), id)) < FIGHTING_RANGE;
    uint64_t moment = is_fought ? hash_chain((uint64_t)machine->current,
                                             (uint64_t)(machine->time / MOMENT_STEPS % MOMENTS_IN_A_STATE))
                                : 0;
    float life = float_min(health->now.life / health->now.max_life, 1);
    return (Task){.stand = place_of(world, id),
                  .effort = TASK_EFFORT + life * float_min(MOST_EFFORT, LIFE_POINT_EFFORT * health->now.max_life),
                  .is_foe = true,
                  .stage = hash_chain((uint64_t)ceilf(life * 64), moment)};
}

// Returns false if the object in a slot is no task. An object without a zone or a health may still be worth a visit,
// but the visit is not known to change anything, so it takes no effort.
static bool find_task(const Guide *guide, const World *world, int32_t slot, Task *task)
{
    ObjectId id = object_in_slot(world, slot);
    if (!world->awake[slot] || !object_exists(world, id)) {
        return false;
    }
    Role role = role_of(guide, world, slot);
    const Health *health = component_get(world, id, &health_component);
    bool is_hunted = health && (role != ROLE_NONE || health->now.look.life_bar == LIFE_BAR_BOSS ||
                                (duel_is_on(world) && component_get(world, id, &enemy_component)));
    if (guide->plate_count > 0 && is_crate(world, id) && !is_hunted && role == ROLE_NONE) {
        return find_crate_task(guide, world, id, task);
    }
    if ((role == ROLE_NONE && !is_hunted) || player_of(world, id) != NONE) {
        return false;
    }
    if (is_hunted && health->now.team != TEAM_HERO) {
        *task = foe_task(world, health);
        return !health_is_dead(health);
    }
    const Zone *zone = component_get(world, id, &pickup_component);
    zone = zone ? zone : component_get(world, id, &sensor_component);
    *task = (Task){transform_point(transform_world(world, id), zone ? zone->where.area.offset : (Vec2){0, 0}),
                   .effort = zone && role == ROLE_KEY ? TASK_EFFORT : 0};
    return role == ROLE_GOAL || (zone && zone->base.enabled);
}

static int32_t group_of(Guide *guide, int32_t blueprint)
{
    for (int32_t group = 0; group < guide->group_count; group++) {
        if (guide->group_blueprints[group] == blueprint) {
            return group;
        }
    }
    if (guide->group_count == GUIDE_GROUPS) {
        return (blueprint + 1) % GUIDE_GROUPS;
    }
    guide->group_blueprints[guide->group_count] = blueprint;
    return guide->group_count++;
}

Estimate guide_estimate(Guide *guide, const World *world)
{
    Estimate estimate = {0};
    Task task;
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        if (find_task(guide, world, slot, &task)) {
            estimate.effort += task.effort;
            estimate.tasks += hash_chain((uint64_t)world->objects[slot].blueprint, task.stage);
        }
    }
    return estimate;
}

// Returns the hero's cell, after setting the grid's costs for the hero. The hero must exist.
static int32_t set_costs_for_hero(Guide *guide, const World *world)
{
    nav_set_costs(&guide->grid, hero_motion(world));
    nav_add_objects(&guide->grid, world, player_hero(world, 0));
    return nav_cell(&guide->grid, place_of(world, player_hero(world, 0)));
}

void guide_measure(Guide *guide, const World *world, Estimate *estimate)
{
    for (int32_t group = 0; group < GUIDE_GROUPS; group++) {
        estimate->distances[group] = NAV_UNREACHED;
    }
    if (estimate->tasks == 0 || !object_exists(world, player_hero(world, 0))) {
        return;
    }
    nav_measure(&guide->grid, (const int32_t[]){set_costs_for_hero(guide, world)}, 1, NONE, guide->distances);
    Task task;
    for (int32_t slot = 0; slot < world->object_pool->count; slot++) {
        if (find_task(guide, world, slot, &task)) {
            uint16_t *least = &estimate->distances[group_of(guide, world->objects[slot].blueprint)];
            uint16_t distance = guide->distances[nav_cell(&guide->grid, task.stand)];
            *least = distance < *least ? distance : *least;
        }
    }
}

// Returns the way for a hero who is in the cell of a task, or beside it.
static Vec2 final_way(const Task *task, Vec2 hero, float cell_size)
{
    Vec2 way = vec_subtract(task->stand, hero);
    Vec2 aside = vec_flatten(way, task->push);
    bool is_behind_crate = !vec_is_zero(task->push) && vec_length(aside) < cell_size / 2;
    return is_behind_crate ? vec_add(vec_scale(task->push, cell_size), aside) : way;
}

Heading guide_heading(Guide *guide, const World *world, int32_t group)
{
    if (!object_exists(world, player_hero(world, 0))) {
        return (Heading){0};
    }
    NavGrid *grid = &guide->grid;
    Vec2 hero = place_of(world, player_hero(world, 0));
    int32_t cells[MOST_SOURCES];
    int32_t count = 0;
    Task nearest = {0};
    Task task;
    for (int32_t slot = 0; slot < world->object_pool->count && count < MOST_SOURCES; slot++) {
        if (find_task(guide, world, slot, &task) && group_of(guide, world->objects[slot].blueprint) == group) {
            bool is_nearer = vec_length(vec_subtract(task.stand, hero)) < vec_length(vec_subtract(nearest.stand, hero));
            nearest = count == 0 || is_nearer ? task : nearest;
            cells[count++] = nav_cell(grid, task.stand);
        }
    }
    int32_t cell = set_costs_for_hero(guide, world);
    nav_measure(grid, cells, count, cell, guide->distances);
    if (guide->distances[cell] == NAV_UNREACHED) {
        return (Heading){0};
    }
    Vec2 to_task = vec_subtract(nearest.stand, hero);
    Heading heading = {.to_foe = nearest.is_foe && vec_length(to_task) < FIGHTING_RANGE / 2 ? to_task : (Vec2){0, 0}};
    int32_t next = nav_downhill(grid, guide->distances, cell, true);
    if (guide->distances[next] == 0 && vec_length(to_task) < 2 * grid->cell_size) {
        heading.way = final_way(&nearest, hero, grid->cell_size);
        return heading;
    }
    heading.is_deadly = grid->costs[next] == NAV_COST_DEADLY;
    // A platformer cannot steer up or down, so it looks ahead to where the way turns to a side.
    for (int32_t i = 0; i < 4 && hero_motion(world)->mode == MOTION_PLATFORMER && (next - cell) % grid->columns == 0;
         i++) {
        next = nav_downhill(grid, guide->distances, next, true);
    }
    heading.way = vec_subtract(nav_centre(grid, next), hero);
    return heading;
}

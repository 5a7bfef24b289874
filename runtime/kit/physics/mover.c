// Sweeps a body against the solids, frees it from those that it overlaps, and pushes other bodies.
#include "kit/physics/mover.h"

#include "base/hash.h"
#include "world/transform.h"
#include "world/work.h"

#include <string.h>

// One move can cause this many pushes, including those by the bodies that it pushes.
enum { MOST_PUSHES = 64 };
enum { MOST_SLIDES = 4, MOST_ESCAPES = 64 };

enum { DIRECTIONS = 4 };

static const Vec2 directions[DIRECTIONS] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};

// In a pile, every search meets every body. So once SMALL_PILE bodies have escaped from one square in a step, each
// further body starts its searches where the previous body's ended.
enum { SMALL_PILE = 64, PILE_PLACES = 61 };

#define PILE_SQUARE 64.0F

typedef struct {
    int32_t column, row;     // of the square
    int32_t escapes;         // the number of bodies that have tried to leave
    float reach[DIRECTIONS]; // how far the way is known to be blocked
} Pile;

// This pool is a hash table, in which a new pile replaces an older one. Its count is 0 until a step first needs it.
const PoolType pile_pool = {.name = "piles", .scratch_size = sizeof(Pile), .fixed = PILE_PLACES};

void mover_forget_piles(World *world)
{
    world_pool(world, &pile_pool)->count = 0;
}

static Pile *pile_at(const World *world, Vec2 point)
{
    Pool *pool = world_pool(world, &pile_pool);
    if (pool->count == 0) {
        pool->count = PILE_PLACES;
        memset(pool->items, 0, PILE_PLACES * sizeof(Pile));
    }
    int32_t column = (int32_t)floorf(point.x / PILE_SQUARE);
    int32_t row = (int32_t)floorf(point.y / PILE_SQUARE);
    Pile *pile = pool_at(pool, (int32_t)(hash_chain((uint32_t)column, (uint32_t)row) % PILE_PLACES));
    if (pile->column != column || pile->row != row) {
        *pile = (Pile){.column = column, .row = row};
    }
    return pile;
}

Mover mover_begin(World *world, const Motion *motion)
{
    ObjectId id = motion->base.owner;
    const Solid *solid = component_get(world, id, &solid_component);
    bool is_platform = motion_role(world, motion) == MOTION_CARRIES;
    bool keeps_to_area = motion->now.area != AREA_NONE && motion->now.mode != MOTION_PLATFORMER &&
                         world->objects[id.index].parent == NONE;
    return (Mover){
        .world = world,
        .filter = {.self = id,
                   .up = motion_up(motion),
                   .flies = motion->now.flies,
                   .margin = motion->now.safe_margin,
                   .solid = solid && solid->base.enabled ? solid : NULL,
                   .mask = is_platform ? BLOCKED_BY_MOVERS : BLOCKED_BY_ALL},
        .at = transform_world(world, id)->position,
        .half = transform_half_body(world, id),
        .area = keeps_to_area ? &world->areas[motion->now.area] : NULL,
        .pushes_bodies = is_platform || motion->now.pushes_bodies,
        .pushes_characters = is_platform,
    };
}

// Returns as much of a travel as keeps the mover in its area.
static Vec2 within_area(const Mover *mover, Vec2 travel)
{
    Vec2 end = vec_add(mover->at, travel);
    Vec2 excess = mover->area ? vec_subtract(end, rect_confine(*mover->area, end, mover->half)) : (Vec2){0, 0};
    return vec_subtract(travel, excess);
}

void mover_end(const Mover *mover)
{
    ObjectId id = mover->filter.self;
    Vec2 before = transform_world(mover->world, id)->position;
    if (before.x != mover->at.x || before.y != mover->at.y) {
        transform_set_world_position(mover->world, id, mover->at);
        solids_note_move(mover->world, id, rect_around(before, mover->half),
                         rect_around(transform_world(mover->world, id)->position, mover->half));
    }
}

// Rounds the end of the travel to a float before the cast. Otherwise the rounding errors of many small moves could
// carry the body into a wall.
static CastResult cast_exactly(const Mover *mover, Vec2 travel, Vec2 *end)
{
    *end = transform_clamp(vec_add(mover->at, travel));
    return solids_cast(mover->world, &mover->filter, (Sweep){mover->at, mover->half, vec_subtract(*end, mover->at)});
}

CastResult mover_advance(Mover *mover, Vec2 travel)
{
    if (!work_may_go_on(mover->world)) {
        return (CastResult){0};
    }
    Vec2 end;
    CastResult hit = cast_exactly(mover, travel, &end);
    if (hit.is_hit && cast_exactly(mover, vec_scale(travel, hit.time), &end).is_hit) {
        hit.time = 0;
    } else {
        mover->at = end;
    }
    return hit;
}

// Returns how far the body must go along a unit vector to be clear of every solid, up to `most`. The search starts at
// the distance `*reach`, and leaves there how far it got.
static float escape_distance(const Mover *mover, Vec2 direction, float *reach, float most)
{
    for (int32_t i = 0; i < MOST_ESCAPES && *reach < most && work_may_go_on(mover->world); i++) {
        float depth = solids_depth(mover->world, &mover->filter, vec_add(mover->at, vec_scale(direction, *reach)),
                                   mover->half, direction);
        if (depth == 0) {
            return *reach;
        }
        *reach += depth;
    }
    return most;
}

bool mover_is_buried(const Mover *mover)
{
    CollisionFilter on_terrain = mover->filter;
    on_terrain.mask = BLOCKED_BY_TERRAIN;
    return solids_gap(mover->world, &on_terrain, mover->at, mover->half).distance < -on_terrain.margin;
}

void mover_avoid_falling_out(Mover *mover)
{
    if (!mover_is_buried(mover)) {
        return;
    }
    Mover probe = *mover;
    probe.filter.mask = BLOCKED_BY_TERRAIN;
    float shortest = 2 * TERRAIN_REACH;
    float shortest_safe = shortest;
    Vec2 safe = mover->at;
    for (int32_t i = 0; i < COUNT_OF(directions); i++) {
        float distance = escape_distance(&probe, directions[i], &(float){0}, 2 * TERRAIN_REACH);
        Vec2 place = vec_add(probe.at, vec_scale(directions[i], distance + probe.filter.margin));
        Sweep fall = {place, probe.half, vec_scale(probe.filter.up, -TERRAIN_REACH)};
        shortest = float_min(shortest, distance);
        if (distance < shortest_safe && solids_cast(probe.world, &probe.filter, fall).is_hit) {
            shortest_safe = distance;
            safe = place;
        }
    }
    mover->at = shortest_safe > shortest ? transform_clamp(safe) : mover->at;
}

// Takes the shortest way out of the solids. That way never leaves the mover's area. If the mover is only inside another
// body, the way never leads through the terrain either. `reach` is as for escape_distance, by direction.
static void escape(Mover *mover, float reach[DIRECTIONS])
{
    CollisionFilter on_terrain = mover->filter;
    on_terrain.mask = BLOCKED_BY_TERRAIN;
    bool is_buried = mover_is_buried(mover);
    float shortest = 2 * TERRAIN_REACH;
    Vec2 best = {0, 0};
    for (int32_t i = 0; i < COUNT_OF(directions); i++) {
        float distance = escape_distance(mover, directions[i], &reach[i], shortest);
        Sweep way = {mover->at, mover->half, vec_scale(directions[i], distance)};
        bool leaves_area = vec_length(within_area(mover, way.travel)) < distance - mover->filter.margin;
        if (distance < shortest && !leaves_area && (is_buried || !solids_cast(mover->world, &on_terrain, way).is_hit)) {
            shortest = distance;
            best = way.travel;
        }
    }
    mover->at = transform_clamp(vec_add(mover->at, within_area(mover, best)));
}

bool mover_get_clear(Mover *mover)
{
    float margin = mover->filter.margin;
    bool has_escaped = false;
    for (int32_t i = 0; i < MOST_SLIDES && work_may_go_on(mover->world); i++) {
        Gap gap = solids_gap(mover->world, &mover->filter, mover->at, mover->half);
        if (gap.distance >= margin / 2) {
            return true;
        }
        if (gap.distance >= -margin) {
            if (mover_advance(mover, vec_scale(gap.normal, margin - gap.distance)).time == 0) {
                return true;
            }
            continue;
        }
        Vec2 before = mover->at;
        Pile *pile = pile_at(mover->world, before);
        pile->escapes += !has_escaped;
        has_escaped = true;
        bool is_large = pile->escapes > SMALL_PILE;
        if (!is_large) {
            memset(pile->reach, 0, sizeof pile->reach);
        }
        escape(mover, pile->reach);
        if (mover->at.x == before.x && mover->at.y == before.y) {
            return !is_large;
        }
    }
    return true;
}

// Returns the `motion` of a body that the mover can push, or NULL.
static const Motion *pushable(const Mover *mover, ObjectId body)
{
    const Motion *motion = component_get(mover->world, body, &motion_component);
    if (!motion || motion_role(mover->world, motion) != MOTION_COLLIDES) {
        return NULL;
    }
    bool is_dynamic = object_traits(mover->world, body)->body.type == BODY_DYNAMIC;
    return (is_dynamic ? mover->pushes_bodies : mover->pushes_characters) ? motion : NULL;
}

static Slide slide(Mover *mover, Vec2 travel, int32_t *pushes_left);

// Pushes another body, and returns whether that body moved.
static bool shove(const Mover *pusher, const Motion *motion, Vec2 travel, int32_t *pushes_left)
{
    Mover body = mover_begin(pusher->world, motion);
    Vec2 before = body.at;
    body.filter.ignored = pusher->filter.self;
    body.pushes_bodies = body.pushes_characters = true;
    slide(&body, within_area(&body, travel), pushes_left);
    mover_end(&body);
    return vec_dot(vec_subtract(body.at, before), vec_unit(travel)) > pusher->filter.margin / 4;
}

static CastResult push(Mover *mover, Vec2 travel, bool *pushed, int32_t *pushes_left)
{
    for (float left = 1;;) {
        CastResult hit = mover_advance(mover, vec_scale(travel, left));
        left *= 1 - hit.time;
        hit.time = 1 - left;
        const Motion *motion = hit.is_hit && *pushes_left > 0 ? pushable(mover, hit.body) : NULL;
        if (!motion) {
            return hit;
        }
        --*pushes_left;
        if (!shove(mover, motion, vec_scale(hit.normal, vec_dot(travel, hit.normal) * left), pushes_left)) {
            return hit;
        }
        *pushed = true;
    }
}

CastResult mover_push(Mover *mover, Vec2 travel, bool *pushed)
{
    return push(mover, travel, pushed ? pushed : &(bool){false}, &(int32_t){MOST_PUSHES});
}

static Slide slide(Mover *mover, Vec2 travel, int32_t *pushes_left)
{
    Slide slide = {0};
    Vec2 wanted = travel;
    for (int32_t i = 0; i < MOST_SLIDES && vec_dot(travel, wanted) > 0; i++) {
        CastResult hit = push(mover, travel, &slide.pushed, pushes_left);
        if (!hit.is_hit) {
            break;
        }
        travel = vec_flatten(vec_scale(travel, 1 - hit.time), hit.normal);
        bool is_cornered = i > 0 && vec_dot(travel, slide.walls[0].normal) < -mover->filter.margin / 4;
        slide.walls[1] = slide.walls[0];
        slide.walls[0] = hit;
        slide.count += slide.count < 2;
        if (is_cornered) {
            break;
        }
    }
    return slide;
}

Slide mover_slide(Mover *mover, Vec2 travel)
{
    return slide(mover, travel, &(int32_t){MOST_PUSHES});
}

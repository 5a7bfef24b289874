// Moves and steers bullets in loops without branches, which the compiler vectorises.
#include "combat/shots/bullet_loops.h"

#include "base/trig.h"
#include "kit/motion.h"
#include "kit/solids.h"
#include "world/work.h"

#include <string.h>

// Bullets are steered in blocks of BLOCK, with one pass for each Shot in the block. If fewer than one in SPARSE of the
// bullets have a Shot, it is faster to steer those bullets one at a time.
enum { BLOCK = 256, SPARSE = 8 };

// The vectorised tests keep a safety margin of this fraction of a coordinate, which is larger than any rounding error.
#define MARGIN 1e-5F

#define FASTEST ((float)FIELD_LIMIT / 2)

typedef struct {
    const Airspace *airspace;
    int32_t first, count;
    BulletMark *marks;
} Flying;

// Use this instead of `?:` when one choice is the value that is already stored. gcc turns such a `?:` into a masked
// store, which is slow on AMD's processors.
LANES_INLINE float pick(int is_first, float first, float second)
{
    union {
        float number;
        uint32_t bits;
    } a = {first}, b = {second};
    a.bits = b.bits ^ ((a.bits ^ b.bits) & -(uint32_t)is_first);
    return a.number;
}

// Converts a rectangle to a box. The box grows by the margin if `side` is 1, and shrinks by it if `side` is -1.
static FlightBox box_of(Rect rect, float side)
{
    if (rect.left > rect.right) {
        return (FlightBox){.half = {-INFINITY, -INFINITY}};
    }
    float furthest = rect_furthest_edge(rect) + MOTION_MAX_SPEED;
    return (FlightBox){rect_centre(rect), vec_scale(rect_size(rect_grow(rect, side * furthest * MARGIN)), 0.5F)};
}

// Returns whether anything within `reach` of a point is inside a box. The test has no branch.
LANES_INLINE int is_near(FlightBox box, float x, float y, Vec2 reach)
{
    return (fabsf(x - box.centre.x) - reach.x <= box.half.x) & (fabsf(y - box.centre.y) - reach.y <= box.half.y);
}

// With `has_solids`, the marks say on entry which bullets are near a solid.
LANES_INLINE void fly_columns(Airspace airspace, int32_t count, bool has_both, bool has_solids, float *restrict x,
                              float *restrict y, const float *restrict vx, const float *restrict vy,
                              BulletMark *restrict marks)
{
    for (int32_t i = 0; i < count; i++) {
        Vec2 from = {x[i], y[i]};
        Vec2 to = {from.x + vx[i], from.y + vy[i]};
        Vec2 reach = {fabsf(vx[i]), fabsf(vy[i])};
        int is_marked = (1 ^ is_near(airspace.field, to.x, to.y, (Vec2){0, 0})) |
                        is_near(airspace.hostile[1], to.x, to.y, reach) |
                        (has_both & is_near(airspace.hostile[0], to.x, to.y, reach)) | (has_solids ? marks[i] : 0);
        x[i] = is_marked ? from.x : to.x;
        y[i] = is_marked ? from.y : to.y;
        marks[i] = (BulletMark)is_marked;
    }
}

// The processor prefetches too late for a loop that pauses after each block, so this asks for the memory itself.
LANES_INLINE void fly_run(const Flying *job, bool has_both, bool has_solids)
{
    enum { CHUNK = 64, LINE = POOL_ALIGNMENT / sizeof(float), LOOK_AHEAD = 1024 };
    const Airspace airspace = *job->airspace;
    const Bullets all = airspace.bullets;
    const int32_t end = job->first + job->count;
    const int32_t ahead = end + LOOK_AHEAD <= all.count ? LOOK_AHEAD : 0;
    BulletMark *marks = job->marks;
    int32_t i = job->first;
    for (; i + CHUNK <= end; i += CHUNK) {
        for (int32_t line = 0; line < CHUNK; line += LINE) {
            __builtin_prefetch(all.x + i + ahead + line);
            __builtin_prefetch(all.y + i + ahead + line);
            __builtin_prefetch(all.vx + i + ahead + line);
            __builtin_prefetch(all.vy + i + ahead + line);
        }
        __builtin_prefetch(marks + i + ahead);
        fly_columns(airspace, CHUNK, has_both, has_solids, all.x + i, all.y + i, all.vx + i, all.vy + i, marks + i);
    }
    fly_columns(airspace, end - i, has_both, has_solids, all.x + i, all.y + i, all.vx + i, all.vy + i, marks + i);
}

// The constant arguments make the compiler build a loop for each case.
LANES_INLINE void fly(const Flying *job)
{
    bool has_both = job->airspace->hostile[0].half.x >= 0;
    if (job->airspace->has_solids) {
        has_both ? fly_run(job, true, true) : fly_run(job, false, true);
    } else {
        has_both ? fly_run(job, true, false) : fly_run(job, false, false);
    }
}

LANES_TABLE_512(fliers, fly, Flying);

Airspace bullet_loops_survey(const World *world, BulletKind kind, const Rect hostile[TEAM_COUNT], float margin)
{
    const Pool *shots = world_pool(world, &shot_pool);
    Rect sides[2] = {RECT_NOTHING, RECT_NOTHING};
    float overhang = INFINITY; // how far every bullet's centre can pass an edge before the bullet has left
    float furthest_offset = 0;
    for (const Shot *shot = shots->items, *end = shot + shots->count; shot < end; shot++) {
        Vec2 reach = extent_reach(shot->extent);
        float offset = float_max(fabsf(shot->offset.x), fabsf(shot->offset.y));
        Rect *side = &sides[shot->team != TEAM_HERO];
        *side = rect_join(*side, rect_grow(hostile[shot->team], float_max(reach.x, reach.y) + offset));
        // A scripted bullet that bounces must be marked at the edge, and one of another weapon is never scripted.
        float allowed = float_min(reach.x, reach.y) - offset;
        if (kind == BULLETS_SCRIPTED) {
            allowed = shot->steering.bounces > 0 ? float_min(allowed, 0) : allowed + shot->margin;
        }
        overhang = kind == BULLETS_PLAIN || shot->margin > 0 ? float_min(overhang, allowed) : overhang;
        furthest_offset = float_max(furthest_offset, offset);
    }
    bool has_solids = solids_exist(world);
    const Bullets bullets = bullets_of(world, kind);
    return (Airspace){bullets,
                      world->lanes,
                      box_of(rect_grow(world->areas[AREA_FIELD], overhang < INFINITY ? overhang : 0), -1),
                      {box_of(sides[0], 1), box_of(sides[1], 1)},
                      has_solids,
                      has_solids ? wall_map_prepare(world, &bullets, margin + furthest_offset) : (WallMap){0}};
}

// Among solids, the two loops take turns on short runs, so that the first finds what the second has prefetched.
void bullet_loops_fly(const Airspace *airspace, int32_t first, int32_t count, BulletMark *marks)
{
    const int32_t longest = airspace->has_solids ? 2 * BLOCK : count;
    for (int32_t end = first + count; first < end; first += longest) {
        count = end - first < longest ? end - first : longest;
        if (airspace->has_solids) {
            wall_map_mark(&airspace->walls, airspace->lanes, &airspace->bullets, first, count, marks);
        }
        fliers[airspace->lanes](&(Flying){airspace, first, count, marks});
    }
}

// Describes bullets that are next to each other in the pool. Those that are `chosen` have the same Shot.
typedef struct {
    const float *x, *y;
    float *vx, *vy;
    const int32_t *born, *chosen;
    int32_t count, step;
} Run;

LANES_INLINE void turn(Run run, float *restrict vx, float *restrict vy, Vec2 by)
{
    for (int32_t i = 0; i < run.count; i++) {
        Vec2 velocity = {vx[i], vy[i]};
        Vec2 turned = vec_rotate(velocity, by);
        vx[i] = pick(run.chosen[i], float_clamp(turned.x, -FASTEST, FASTEST), velocity.x);
        vy[i] = pick(run.chosen[i], float_clamp(turned.y, -FASTEST, FASTEST), velocity.y);
    }
}

// Holds a vector for each bullet of a run.
typedef struct {
    float x[BLOCK], y[BLOCK];
} Vectors;

// Finds how far each bullet turns. The weapon has a list of the turns, unless a modifier or an edit has changed them.
LANES_INLINE void find_turns(Run run, const WeaponDef *weapon, const Steering *steering, Vectors *restrict turns)
{
    if (!weapon->weave_turns || !steering_turns_alike(&weapon->steering, steering)) {
        for (int32_t i = 0; i < run.count; i++) {
            int32_t age = run.step - run.born[i];
            Vec2 by = run.chosen[i] ? steering_turn(steering, age > 0 ? age : 0) : (Vec2){0, 0};
            turns->x[i] = by.x;
            turns->y[i] = by.y;
        }
        return;
    }
    // Processors cannot divide vectors of integers. With doubles, multiplying by the reciprocal is exact for any age.
    const int32_t period = steering->weave_steps;
    const double share = 1.0 / period;
    int32_t places[BLOCK];
    for (int32_t i = 0; i < run.count; i++) {
        int32_t age = run.step - run.born[i];
        age = age > 0 ? age : 0;
        places[i] = age - period * (int32_t)((age - 0.5) * share);
    }
    for (int32_t i = 0; i < run.count; i++) {
        turns->x[i] = weapon->weave_turns[places[i]].x;
        turns->y[i] = weapon->weave_turns[places[i]].y;
    }
}

LANES_INLINE void weave(Run run, float *restrict vx, float *restrict vy, const Vectors *turns)
{
    for (int32_t i = 0; i < run.count; i++) {
        Vec2 velocity = {vx[i], vy[i]};
        Vec2 by = {turns->x[i], turns->y[i]};
        Vec2 turned = vec_rotate(velocity, by);
        int does_turn = run.chosen[i] & ((by.x != 0) | (by.y != 0));
        vx[i] = pick(does_turn, float_clamp(turned.x, -FASTEST, FASTEST), velocity.x);
        vy[i] = pick(does_turn, float_clamp(turned.y, -FASTEST, FASTEST), velocity.y);
    }
}

// Holds the vector from each bullet to its nearest target, or zero if there is no target.
typedef struct {
    float x[BLOCK], y[BLOCK], squared[BLOCK];
} Gaps;

LANES_INLINE void find_gaps(Run run, int32_t team, const Pool *targets, Gaps *restrict gaps)
{
    for (int32_t i = 0; i < run.count; i++) {
        gaps->x[i] = gaps->y[i] = 0;
        gaps->squared[i] = INFINITY;
    }
    for (const Target *target = targets->items, *end = target + targets->count; target < end; target++) {
        Vec2 goal = swept_end(&target->area);
        int32_t count = target->team != team && target->multiplier > 0 && !target->is_scenery ? run.count : 0;
        for (int32_t i = 0; i < count; i++) {
            Vec2 gap = {goal.x - run.x[i], goal.y - run.y[i]};
            Vec2 best = {gaps->x[i], gaps->y[i]};
            float squared = vec_dot(gap, gap);
            float least = gaps->squared[i];
            gaps->x[i] = pick(squared < least, gap.x, best.x);
            gaps->y[i] = pick(squared < least, gap.y, best.y);
            gaps->squared[i] = pick(squared < least, squared, least);
        }
    }
}

LANES_INLINE void home(Run run, float *restrict vx, float *restrict vy, const Gaps *gaps, const Steering *steering)
{
    const Vec2 right = trig_direction(steering->homing_degrees);
    const int32_t steps = steering->homing_steps;
    for (int32_t i = 0; i < run.count; i++) {
        Vec2 velocity = {vx[i], vy[i]};
        Vec2 gap = {gaps->x[i], gaps->y[i]};
        float lengths = vec_length(velocity) * vec_length(gap);
        Vec2 needed = {vec_dot(velocity, gap) / lengths, (velocity.x * gap.y - velocity.y * gap.x) / lengths};
        float side = needed.y < 0 ? -right.y : right.y;
        Vec2 by = {needed.x >= right.x ? needed.x : right.x, needed.x >= right.x ? needed.y : side};
        Vec2 turned = vec_rotate(velocity, by);
        int homes = run.chosen[i] & (run.step - run.born[i] < steps) & (lengths >= 1e-6F);
        vx[i] = pick(homes, float_clamp(turned.x, -FASTEST, FASTEST), velocity.x);
        vy[i] = pick(homes, float_clamp(turned.y, -FASTEST, FASTEST), velocity.y);
    }
}

// A bullet whose speed is already beyond its limit keeps that speed.
LANES_INLINE void accelerate(Run run, float *restrict vx, float *restrict vy, const Steering *steering)
{
    const float gain = steering->acceleration;
    const float most = gain > 0 ? steering->max_speed : INFINITY;
    const float least = gain > 0 ? 0 : steering->min_speed;
    for (int32_t i = 0; i < run.count; i++) {
        Vec2 velocity = {vx[i], vy[i]};
        float speed = vec_length(velocity);
        float share = float_clamp(speed + gain, float_min(least, speed), float_max(most, speed)) / speed;
        share = (run.chosen[i] & (speed > 1e-6F)) ? share : 1;
        vx[i] = velocity.x * share;
        vy[i] = velocity.y * share;
    }
}

// Returns whether the step's budget allows homing for `count` more bullets.
static bool may_home(World *world, int32_t count, const Pool *targets)
{
    WorkKind outer = work_begin(world, WORK_HOMING);
    bool may = work_may_go_on(world);
    world_add_work(world, may ? (int64_t)targets->count * (2 + count / 8) : 0);
    work_end(world, outer);
    return may;
}

LANES_INLINE void steer_run(World *world, Run run, const Shot *shot, const Pool *targets)
{
    const Steering *steering = &shot->steering;
    if (steering->weave_degrees != 0) {
        Vectors turns;
        find_turns(run, weapon_get(world->content, shot->weapon), steering, &turns);
        weave(run, run.vx, run.vy, &turns);
    } else if (steering->curve_degrees != 0) {
        turn(run, run.vx, run.vy, trig_direction(steering->curve_degrees));
    }
    if (steering->homing_degrees != 0 && steering->homing_steps > 0 && may_home(world, run.count, targets)) {
        Gaps gaps;
        find_gaps(run, shot->team, targets, &gaps);
        home(run, run.vx, run.vy, &gaps, steering);
    }
    if (steering->acceleration != 0) {
        accelerate(run, run.vx, run.vy, steering);
    }
}

typedef struct {
    World *world;
    Run all;
    const int32_t *shot;
    BulletMark *marks;
    const Shot *shots;
    const Pool *targets;
} Block;

static Run part_of(Run run, int32_t first, int32_t count)
{
    return (Run){run.x + first,    run.y + first,      run.vx + first, run.vy + first,
                 run.born + first, run.chosen + first, count,          run.step};
}

// Chooses the bullets that have a Shot and whose lifetime has not ended. Returns how many bullets have that Shot.
LANES_INLINE int32_t choose(const Block *block, int32_t index, int32_t *restrict chosen, BulletMark *restrict marks)
{
    const Steering *steering = &block->shots[index].steering;
    const int32_t *shot = block->shot;
    const Run all = block->all;
    const int32_t lifetime = steering->lifetime > 0 ? steering->lifetime : INT32_MAX;
    const int bounces = steering->bounces > 0;
    int32_t count = 0;
    for (int32_t i = 0; i < all.count; i++) {
        int is_it = shot[i] == index;
        int ends = all.step - all.born[i] >= lifetime;
        chosen[i] = is_it & (1 ^ ends);
        marks[i] |= (BulletMark)(is_it & (ends | bounces));
        count += is_it;
    }
    return count;
}

LANES_INLINE void steer_block(const Block *block)
{
    int32_t chosen[BLOCK];
    int32_t met[BLOCK];
    Run all = block->all;
    all.chosen = chosen;
    for (int32_t first = 0, left = all.count, met_count = 0; left > 0; first++) {
        int32_t index = block->shot[first];
        bool is_new = true;
        for (int32_t i = met_count - 1; i >= 0 && is_new; i--) {
            is_new = met[i] != index;
        }
        if (!is_new) {
            continue;
        }
        met[met_count++] = index;
        int32_t count = choose(block, index, chosen, block->marks);
        left -= count;
        int32_t length = count * SPARSE < all.count - first ? 1 : all.count - first;
        for (int32_t i = first; i < all.count && steering_steers(&block->shots[index].steering); i += length) {
            if (length > 1 || chosen[i]) {
                steer_run(block->world, part_of(all, i, length), &block->shots[index], block->targets);
            }
        }
    }
}

LANES_TABLE(steerers, steer_block, Block);

void bullet_loops_steer(World *world, const Pool *targets, int32_t first, int32_t count, BulletMark *marks)
{
    Bullets bullets = bullets_of(world, BULLETS_PLAIN);
    memset(marks + first, 0, (size_t)count);
    for (int32_t end = first + count; first < end; first += BLOCK) {
        Run run = {bullets.x + first,         bullets.y + first,    bullets.vx + first,
                   bullets.vy + first,        bullets.born + first, .count = end - first < BLOCK ? end - first : BLOCK,
                   .step = world->state->step};
        steerers[world->lanes](
            &(Block){world, run, bullets.shot + first, marks + first, world_pool(world, &shot_pool)->items, targets});
    }
}

// If the bullets only have lifetimes, it is quickest to mark all that are as old as the shortest lifetime. That marks
// too many when lifetimes differ, and then the block is sorted out by shot.
bool bullet_loops_steer_all(World *world, const Pool *targets, BulletMark *marks)
{
    enum { AGE_BLOCK = 4 * BLOCK, FEW = AGE_BLOCK / 32 };
    const Pool *shots = world_pool(world, &shot_pool);
    const Bullets bullets = bullets_of(world, BULLETS_PLAIN);
    int32_t shortest = INT32_MAX;
    for (const Shot *shot = shots->items, *end = shot + shots->count; shot < end; shot++) {
        const Steering *steering = &shot->steering;
        if (steering->bounces > 0 || (steering->lifetime > 0 && steering_steers(steering))) {
            bullet_loops_steer(world, targets, 0, bullets.count, marks);
            return true;
        }
        shortest = steering->lifetime > 0 && steering->lifetime < shortest ? steering->lifetime : shortest;
    }
    for (int32_t first = 0; first < bullets.count && shortest < INT32_MAX; first += AGE_BLOCK) {
        int32_t count = bullets.count - first < AGE_BLOCK ? bullets.count - first : AGE_BLOCK;
        int32_t marked =
            bullet_marks_up_to(world->lanes, bullets.born + first, count, world->state->step - shortest, marks + first);
        if (marked > FEW && shots->count > 1) {
            bullet_loops_steer(world, targets, first, count, marks);
        }
    }
    return shortest < INT32_MAX;
}

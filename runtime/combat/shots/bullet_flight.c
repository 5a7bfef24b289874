// Lets a vectorised loop move most bullets, and moves the rest one by one.
#include "combat/shots/bullet_flight.h"

#include "base/trig.h"
#include "combat/patterns/scripted_bullets.h"
#include "combat/shots/bullet_loops.h"
#include "combat/shots/shot_hits.h"
#include "combat/shots/wall_map.h"
#include "kit/solids.h"
#include "world/work.h"

#include <string.h>

// A bullet bounces at this distance from a solid, in pixels.
#define BOUNCE_MARGIN 0.05F

// A shard has these fractions of its bullet's damage and size. Shards spread over this angle, and last for this many
// steps.
#define SHARD_DAMAGE 0.5F
#define SHARD_SIZE 0.65F
#define SHARD_FAN_DEGREES 200.0F
enum { SHARD_STEPS = 24 };

void shots_find_hostile_bounds(const Pool *shots, const Pool *targets, Rect bounds[TEAM_COUNT])
{
    uint32_t done = 0;
    for (int32_t s = 0; s < shots->count; s++) {
        int32_t team = ((const Shot *)shots->items)[s].team;
        if (done & 1U << team) {
            continue;
        }
        done |= 1U << team;
        bounds[team] = RECT_NOTHING;
        for (int32_t i = 0; i < targets->count; i++) {
            const Target *target = (const Target *)targets->items + i;
            if (target->team != team) {
                bounds[team] = rect_join(bounds[team], target->area.bounds);
            }
        }
    }
}

// A bullet that is outside the field has not left it while it flies toward the field.
static bool has_left(Rect field, Rect box, Vec2 velocity)
{
    return (box.right < field.left && velocity.x <= 0) || (box.left > field.right && velocity.x >= 0) ||
           (box.bottom < field.top && velocity.y <= 0) || (box.top > field.bottom && velocity.y >= 0);
}

// What the functions that step the bullets share.
typedef struct {
    World *world;
    BulletKind kind;
    bool drifts; // see scripted_bullets_may_drift
    Pool *pool;
    Bullets bullets; // read the count from `pool`, because it changes
    BulletMark *marks;
    const Shot *shots;
    const Pool *targets;
    Rect hostile[TEAM_COUNT]; // see shots_find_hostile_bounds
} Swarm;

// Gives a bullet a new velocity, and a shot with one bounce fewer.
static void rebound(World *world, const Bullets *bullets, int32_t i, Shot shot, Vec2 velocity)
{
    shot.steering.bounces--;
    int32_t index = shots_find_or_add(world, &shot);
    if (index != NONE) {
        bullets->shot[i] = index;
        bullets->vx[i] = velocity.x;
        bullets->vy[i] = velocity.y;
    }
}

bool bullet_bounce_at_edge(World *world, const Bullets *bullets, int32_t i, const Shot *shot)
{
    Rect field = world->areas[AREA_FIELD];
    bool across =
        (bullets->x[i] < field.left && bullets->vx[i] < 0) || (bullets->x[i] > field.right && bullets->vx[i] > 0);
    bool along =
        (bullets->y[i] < field.top && bullets->vy[i] < 0) || (bullets->y[i] > field.bottom && bullets->vy[i] > 0);
    if (across || along) {
        rebound(world, bullets, i, *shot,
                (Vec2){across ? -bullets->vx[i] : bullets->vx[i], along ? -bullets->vy[i] : bullets->vy[i]});
    }
    return across || along;
}

// Handles a bullet whose centre has met a solid. Returns true if the bullet ends there, and false if it bounces.
static bool meet_solid(World *world, const Bullets *bullets, int32_t i, const Shot *shot, CastResult wall)
{
    Vec2 velocity = {bullets->vx[i], bullets->vy[i]};
    if (shot->steering.bounces > 0) {
        rebound(world, bullets, i, *shot,
                vec_subtract(velocity, vec_scale(wall.normal, 2 * vec_dot(velocity, wall.normal))));
        return false;
    }
    world_emit(world, (Event){.type = &blocked_event,
                              .detail = weapon_get(world->content, shot->weapon)->id,
                              .position = {bullets->x[i], bullets->y[i]},
                              .effect = CUE(world->game->effects.blocked)});
    return true;
}

// The shards fly backward from the bullet's previous position, so that they start outside whatever the bullet hit.
static void shatter(World *world, Shot shard, Vec2 start, Vec2 velocity, int32_t attacker)
{
    int32_t count = shard.hit_effects.shards;
    shard.hit_effects.shards = 0;
    shard.split = NONE;
    shard.tail_steps = 0;
    shard.damage *= SHARD_DAMAGE;
    shard.steering.lifetime =
        shard.steering.lifetime > 0 && shard.steering.lifetime < SHARD_STEPS ? shard.steering.lifetime : SHARD_STEPS;
    shot_resize(&shard, SHARD_SIZE);
    Launch launch = {.weapon = weapon_get(world->content, shard.weapon),
                     .shot = shots_find_or_add(world, &shard),
                     .muzzle = start,
                     .attacker = attacker};
    if (launch.shot == NONE) {
        return;
    }
    int32_t fitting = bullets_room(world, count);
    Vec2 velocities[MOST_SHARDS];
    for (int32_t i = 0; i < fitting; i++) {
        Vec2 turn = trig_direction(180 + fan_degrees(count, SHARD_FAN_DEGREES, i));
        velocities[i] = vec_scale(vec_rotate(vec_unit(velocity), turn), vec_length(velocity));
    }
    bullets_spawn(world, &launch, velocities, fitting);
    bullets_drop(world, &launch, count - fitting);
}

// Moves one marked bullet and handles its hits. Returns whether the bullet ends.
static bool fly(const Swarm *swarm, const Airspace *airspace, int32_t i, const Shot *shot)
{
    World *world = swarm->world;
    const Bullets *bullets = &swarm->bullets;
    Vec2 reach = extent_reach(shot->extent);
    Vec2 start = {bullets->x[i] + shot->offset.x, bullets->y[i] + shot->offset.y};
    Vec2 velocity = {bullets->vx[i], bullets->vy[i]};
    CastResult wall = {0};
    CollisionFilter filter = {.flies = true, .margin = BOUNCE_MARGIN};
    if (airspace->has_solids &&
        wall_map_may_meet(&airspace->walls, (Vec2){bullets->x[i], bullets->y[i]}, velocity, &filter.mask)) {
        wall = solids_cast(world, &filter, (Sweep){.start = start, .travel = velocity});
        velocity = vec_scale(velocity, wall.time);
    }
    bool spent = false;
    if (rect_overlaps(sweep_bounds(start, velocity, reach), swarm->hostile[shot->team])) {
        int32_t serial = shot_pierces(shot) ? bullets->serial[i] : 0;
        spent = shot_hit_targets(world, swarm->targets,
                                 &(Flight){shot, serial, start, velocity, .attacker = bullets->attacker[i]});
    }
    bullets->x[i] += velocity.x;
    bullets->y[i] += velocity.y;
    spent = spent || (wall.is_hit && meet_solid(world, bullets, i, shot, wall));
    if (spent && shot->hit_effects.shards > 0) {
        int32_t count = swarm->pool->count;
        shatter(world, *shot, vec_subtract(start, shot->offset), (Vec2){bullets->vx[i], bullets->vy[i]},
                bullets->attacker[i]);
        memset(swarm->marks + count, true, (size_t)(swarm->pool->count - count)); // the shards fly in this step too
    }
    Rect field = world->areas[AREA_FIELD];
    if (swarm->kind == BULLETS_SCRIPTED) {
        field = rect_grow(field, shot->margin);
        if (!spent && shot->steering.bounces > 0 && (wall.is_hit || bullet_bounce_at_edge(world, bullets, i, shot))) {
            scripted_bullets_follow_bounce(world, i);
        }
    }
    return spent ||
           (shot->steering.bounces == 0 && has_left(field, rect_around(vec_add(start, velocity), reach), velocity));
}

enum { BLOCK = MARK_BLOCK, TAIL_BLOCK = 256, STEERING_BLOCK = 512 };

// Finds the marked bullets of the block at `first`. The vectorised loop does not load the other arrays, so this starts
// to load the ones that most marked bullets need.
static void list_marked(const Swarm *swarm, int32_t first, MarkedBullets *marked)
{
    bullet_marks_list(swarm->marks + first, first, marked);
    for (int32_t i = 0; i < marked->count; i++) {
        __builtin_prefetch(&swarm->bullets.shot[marked->indices[i]]);
        __builtin_prefetch(&swarm->bullets.born[marked->indices[i]]);
        __builtin_prefetch(&swarm->bullets.attacker[marked->indices[i]]);
    }
}

// Runs the vectorised loop. A scripted bullet first gets its velocity, in a run that is short enough to stay in the
// cache.
static void fly_unmarked(const Swarm *swarm, const Airspace *airspace, int32_t first, int32_t count)
{
    if (swarm->kind == BULLETS_PLAIN) {
        bullet_loops_fly(airspace, first, count, swarm->marks);
        return;
    }
    for (int32_t end = first + count; first < end; first += STEERING_BLOCK) {
        count = end - first < STEERING_BLOCK ? end - first : STEERING_BLOCK;
        scripted_bullets_steer(swarm->world, first, count, swarm->drifts);
        bullet_loops_fly(airspace, first, count, swarm->marks);
    }
}

// Most bullets need only be replaced by the last one. Their `serial` is 0, so that array need not be loaded.
static void remove_bullet(const Swarm *swarm, int32_t i, const Shot *shot)
{
    const Bullets *bullets = &swarm->bullets;
    const int32_t last = swarm->pool->count - 1;
    if (swarm->kind != BULLETS_PLAIN || shot_pierces(shot) || bullets->serial[last] != 0) {
        bullets_remove(swarm->world, swarm->kind, bullets, i);
        return;
    }
    bullets->x[i] = bullets->x[last];
    bullets->y[i] = bullets->y[last];
    bullets->vx[i] = bullets->vx[last];
    bullets->vy[i] = bullets->vy[last];
    bullets->shot[i] = bullets->shot[last];
    bullets->born[i] = bullets->born[last];
    bullets->attacker[i] = bullets->attacker[last];
    swarm->pool->count = last;
}

// The vectorised loop has handled the bullets below `head`, and those from `tail` on.
typedef struct {
    Airspace airspace;
    int32_t head, tail;
} FlightProgress;

// Moves the marked bullet at an index. A bullet that ends is replaced by the last one, which may be marked too. So the
// vectorised loop also works backward from the end, just ahead of that.
static void fly_marked(const Swarm *swarm, FlightProgress *progress, int32_t i)
{
    while (i < swarm->pool->count && swarm->marks[i] && work_may_go_on(swarm->world)) {
        int32_t left = progress->tail - progress->head;
        if (progress->tail == swarm->pool->count && left > 0) {
            int32_t count = left < TAIL_BLOCK ? left : TAIL_BLOCK;
            progress->tail -= count;
            fly_unmarked(swarm, &progress->airspace, progress->tail, count);
        }
        const Shot *shot = &swarm->shots[swarm->bullets.shot[i]];
        if (!fly(swarm, &progress->airspace, i, shot)) {
            return;
        }
        swarm->marks[i] = swarm->marks[swarm->pool->count - 1];
        remove_bullet(swarm, i, shot);
    }
}

// The vectorised loop runs one block ahead of the work on the marked bullets, so that those are still in the cache.
static void fly_bullets(const Swarm *swarm)
{
    FlightProgress progress = {bullet_loops_survey(swarm->world, swarm->kind, swarm->hostile, BOUNCE_MARGIN), 0,
                               swarm->pool->count};
    MarkedBullets lists[2];
    lists[1].count = 0;
    int32_t next = 0; // every marked bullet below this has moved
    for (int32_t block = 0; progress.tail - progress.head > BLOCK; block++) {
        fly_unmarked(swarm, &progress.airspace, progress.head, BLOCK);
        list_marked(swarm, progress.head, &lists[block % 2]);
        progress.head += BLOCK;
        // Once the head has met the tail, bullets of the listed blocks may be moved, so the lists are out of date.
        const MarkedBullets *earlier = &lists[(block + 1) % 2];
        for (int32_t i = 0; i < earlier->count && progress.head < progress.tail; i++) {
            fly_marked(swarm, &progress, earlier->indices[i]);
            next = earlier->indices[i] + 1;
        }
    }
    fly_unmarked(swarm, &progress.airspace, progress.head, progress.tail - progress.head);
    progress.head = progress.tail;
    while ((next = bullet_marks_next(swarm->marks, next, swarm->pool->count)) != NONE) {
        fly_marked(swarm, &progress, next++);
    }
}

void bullets_fly(World *world, BulletKind kind, const Pool *targets)
{
    Swarm swarm;
    swarm.pool = bullets_pool(world, kind);
    if (swarm.pool->count == 0) {
        return;
    }
    const Pool *shots = world_pool(world, &shot_pool);
    swarm.world = world;
    swarm.kind = kind;
    swarm.drifts = kind == BULLETS_SCRIPTED && scripted_bullets_may_drift(world);
    swarm.bullets = bullets_of(world, kind);
    swarm.marks = world_pool(world, &mark_pool)->items;
    swarm.shots = shots->items;
    swarm.targets = targets;
    shots_find_hostile_bounds(shots, targets, swarm.hostile);
    fly_bullets(&swarm);
}

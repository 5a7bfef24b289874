// Spawns bullets, and handles those that hit, bounce, split or end.
#include "combat/shots/bullets_controller.h"

#include "base/trig.h"
#include "combat/firing.h"
#include "combat/shots/bullet_loops.h"
#include "combat/shots/shot_hits.h"
#include "combat/shots/victims.h"
#include "combat/shots/wall_map.h"
#include "kit/solids.h"
#include "world/transform.h"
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

static const Field bullet_fields[] = {
    FIELD_FLOAT(Bullet, x, "x", .help = "The x coordinate of the bullet's centre, in pixels."),
    FIELD_FLOAT(Bullet, y, "y", .help = "The y coordinate of the bullet's centre, in pixels."),
    FIELD_FLOAT(Bullet, vx, "vx", .help = "The bullet's speed to the right, in pixels per step."),
    FIELD_FLOAT(Bullet, vy, "vy", .help = "The bullet's speed downward, in pixels per step."),
    FIELD_INT(Bullet, shot, "shot", .max = FIELD_LIMIT,
              .help = "The index of the bullet's description in the pool of shots."),
    FIELD_INT(Bullet, born, "born", .max = WORLD_LAST_STEP, .help = "The step in which the bullet was fired."),
    FIELD_INT(Bullet, serial, "serial", .max = FIELD_LIMIT,
              .help = "The number that identifies a piercing bullet. It is 0 for other bullets."),
};

static const Shape bullet_shape = {SHAPE(Bullet, bullet_fields)};

static const char *verify_bullet(const World *world, const void *item)
{
    return shots_verify_index(world, ((const Bullet *)item)->shot);
}

const PoolType bullet_pool = {
    .name = "bullets", .shape = &bullet_shape, .per_bullet = 1, .by_column = true, .verify = verify_bullet};

Bullets bullets_of(const World *world)
{
    const Pool *pool = world_pool(world, &bullet_pool);
    return (Bullets){
        .x = pool_column(pool, offsetof(Bullet, x)),
        .y = pool_column(pool, offsetof(Bullet, y)),
        .vx = pool_column(pool, offsetof(Bullet, vx)),
        .vy = pool_column(pool, offsetof(Bullet, vy)),
        .shot = pool_column(pool, offsetof(Bullet, shot)),
        .born = pool_column(pool, offsetof(Bullet, born)),
        .serial = pool_column(pool, offsetof(Bullet, serial)),
        .count = pool->count,
    };
}

static void put(const Bullets *bullets, int32_t i, Bullet bullet)
{
    bullets->x[i] = bullet.x;
    bullets->y[i] = bullet.y;
    bullets->vx[i] = bullet.vx;
    bullets->vy[i] = bullet.vy;
    bullets->shot[i] = bullet.shot;
    bullets->born[i] = bullet.born;
    bullets->serial[i] = bullet.serial;
}

int32_t bullets_room(const World *world, int32_t wanted)
{
    const Pool *pool = world_pool(world, &bullet_pool);
    return wanted < pool->capacity - pool->count ? wanted : pool->capacity - pool->count;
}

static bool pierces(const World *world, const Launch *launch)
{
    return ((const Shot *)pool_at(world_pool(world, &shot_pool), launch->shot))->hit_max > 1;
}

void bullets_spawn(World *world, const Launch *launch, const Vec2 *velocities, int32_t count)
{
    assert(bullets_room(world, count) == count);
    const Bullets bullets = bullets_of(world);
    const Vec2 muzzle = transform_clamp(launch->muzzle);
    const Bullet first = {.x = muzzle.x, .y = muzzle.y, .shot = launch->shot, .born = world->state->step};
    for (int32_t i = 0; i < count; i++) {
        Bullet bullet = first;
        bullet.vx = velocities[i].x;
        bullet.vy = velocities[i].y;
        put(&bullets, bullets.count + i, bullet);
    }
    for (int32_t i = 0, piercing = pierces(world, launch) ? count : 0; i < piercing; i++) {
        bullets.serial[bullets.count + i] = victims_take_serials(world, 1);
    }
    world_pool(world, &bullet_pool)->count += count;
    world_add_work(world, COST_OF_BULLET * (int64_t)count);
    shots_announce(world, launch, count);
}

void bullets_drop(World *world, const Launch *launch, int32_t count)
{
    if (count > 0 && !world_has_room(world, world_pool(world, &bullet_pool), count) && pierces(world, launch)) {
        victims_take_serials(world, count);
    }
}

// Finds, for each team that has shots, a box around all the targets that it could hurt. Most bullets are outside that
// box.
static void find_hostile_bounds(const Pool *shots, const Pool *targets, Rect bounds[TEAM_COUNT])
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
    Pool *pool;
    Bullets bullets; // read the count from `pool`, because it changes
    BulletMark *marks;
    const Shot *shots;
    const Pool *targets;
    Rect hostile[TEAM_COUNT]; // see find_hostile_bounds
} Swarm;

// The last bullet and its mark move into the freed place, so that no other bullet has to move.
static void remove_bullet(const Swarm *swarm, int32_t index, const Shot *shot)
{
    const Bullets *bullets = &swarm->bullets;
    if (shot->hit_max > 1) {
        victims_forget(swarm->world, bullets->serial[index]);
    }
    int32_t last = --swarm->pool->count;
    put(bullets, index,
        (Bullet){bullets->x[last], bullets->y[last], bullets->vx[last], bullets->vy[last], bullets->shot[last],
                 bullets->born[last], bullets->serial[last]});
    swarm->marks[index] = swarm->marks[last];
}

// Returns the first marked bullet from `index` on, or NONE.
static int32_t next_marked(const Swarm *swarm, int32_t index)
{
    int32_t left = swarm->pool->count - index;
    const BulletMark *found = left > 0 ? memchr(swarm->marks + index, true, (size_t)left) : NULL;
    return found ? (int32_t)(found - swarm->marks) : NONE;
}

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

// Turns a bullet back into the field if it has crossed an edge.
static void bounce(World *world, const Bullets *bullets, int32_t i, const Shot *shot)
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
}

static void split(World *world, const Shot *shot, Vec2 position, Vec2 velocity)
{
    float speed = vec_length(velocity);
    Vec2 heading = speed > 1e-6F ? vec_scale(velocity, 1 / speed) : (Vec2){0, shot->team == TEAM_HERO ? -1 : 1};
    Emitter emitter = emitter_at(shot->team, position, heading);
    weapon_fire(world, weapon_get(world->content, shot->split), &emitter);
}

// Steers and bounces bullets, and ends or splits them when their lifetime is over. The bullets from a split also move
// in this step.
static void steer_bullets(const Swarm *swarm)
{
    World *world = swarm->world;
    const Bullets *bullets = &swarm->bullets;
    if (!bullet_loops_steer_all(world, swarm->targets, swarm->marks)) {
        return;
    }
    for (int32_t i = 0; (i = next_marked(swarm, i)) != NONE;) {
        const Shot *shot = &swarm->shots[bullets->shot[i]];
        if (shot->steering.lifetime == 0 || world->state->step - bullets->born[i] < shot->steering.lifetime) {
            if (shot->steering.bounces > 0 && work_may_go_on(world)) {
                bounce(world, bullets, i, shot);
            }
            i++;
        } else if (shot->split == NONE) {
            remove_bullet(swarm, i, shot);
        } else {
            Vec2 position = {bullets->x[i], bullets->y[i]};
            Vec2 velocity = {bullets->vx[i], bullets->vy[i]};
            remove_bullet(swarm, i, shot);
            int32_t first = swarm->pool->count;
            split(world, shot, position, velocity);
            bullet_loops_steer(world, swarm->targets, first, swarm->pool->count - first, swarm->marks);
        }
    }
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
static void shatter(World *world, Shot shard, Vec2 start, Vec2 velocity)
{
    int32_t count = shard.hit_effects.shards;
    shard.hit_effects.shards = 0;
    shard.split = NONE;
    shard.damage *= SHARD_DAMAGE;
    shard.steering.lifetime =
        shard.steering.lifetime > 0 && shard.steering.lifetime < SHARD_STEPS ? shard.steering.lifetime : SHARD_STEPS;
    shot_resize(&shard, SHARD_SIZE);
    Launch launch = {
        .weapon = weapon_get(world->content, shard.weapon), .shot = shots_find_or_add(world, &shard), .muzzle = start};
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
        int32_t serial = shot->hit_max > 1 ? bullets->serial[i] : 0;
        spent = shot_hit_targets(world, swarm->targets, &(Flight){shot, serial, start, velocity, false, NO_OBJECT});
    }
    bullets->x[i] += velocity.x;
    bullets->y[i] += velocity.y;
    spent = spent || (wall.is_hit && meet_solid(world, bullets, i, shot, wall));
    if (spent && shot->hit_effects.shards > 0) {
        int32_t count = swarm->pool->count;
        shatter(world, *shot, vec_subtract(start, shot->offset), (Vec2){bullets->vx[i], bullets->vy[i]});
        memset(swarm->marks + count, true, (size_t)(swarm->pool->count - count)); // the shards fly in this step too
    }
    return spent || (shot->steering.bounces == 0 &&
                     has_left(world->areas[AREA_FIELD], rect_around(vec_add(start, velocity), reach), velocity));
}

enum { BLOCK = 2048, TAIL_BLOCK = 256 };

// Lists the marked bullets of one block, in order.
typedef struct {
    int32_t count;
    int32_t indices[BLOCK];
} MarkedBullets;

// Packs eight marks into eight bits. The first mark is the lowest bit, because every platform is little-endian.
static uint32_t marks_as_bits(uint64_t marks)
{
    return (uint32_t)(marks * 0x0102040810204080U >> 56);
}

// Finds the marked bullets of the block at `first`. It lists the groups that have any first, so that no branch depends
// on one mark. The vectorised loop does not load three of the arrays, so this starts to load those for each group.
static void list_marked(const Swarm *swarm, int32_t first, MarkedBullets *marked)
{
    enum { GROUP = 16 };
    uint64_t words[2];
    int32_t groups[BLOCK / GROUP + 1];
    int32_t count = 0;
    for (int32_t i = first; i < first + BLOCK; i += GROUP) {
        memcpy(words, swarm->marks + i, sizeof words);
        groups[count] = i;
        count += (words[0] | words[1]) != 0;
    }
    int32_t *next = marked->indices;
    for (const int32_t *group = groups; group < groups + count; group++) {
        __builtin_prefetch(&swarm->bullets.shot[*group]);
        __builtin_prefetch(&swarm->bullets.born[*group]);
        __builtin_prefetch(&swarm->bullets.serial[*group]);
        memcpy(words, swarm->marks + *group, sizeof words);
        for (uint32_t bits = marks_as_bits(words[0]) | marks_as_bits(words[1]) << 8; bits != 0; bits &= bits - 1) {
            *next++ = *group + __builtin_ctz(bits);
        }
    }
    marked->count = (int32_t)(next - marked->indices);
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
            bullet_loops_fly(&progress->airspace, progress->tail, count, swarm->marks);
        }
        const Shot *shot = &swarm->shots[swarm->bullets.shot[i]];
        if (!fly(swarm, &progress->airspace, i, shot)) {
            return;
        }
        remove_bullet(swarm, i, shot);
    }
}

// The vectorised loop runs one block ahead of the work on the marked bullets, so that those are still in the cache.
static void fly_bullets(const Swarm *swarm)
{
    FlightProgress progress = {bullet_loops_survey(swarm->world, swarm->hostile, BOUNCE_MARGIN), 0, swarm->pool->count};
    MarkedBullets lists[2];
    lists[1].count = 0;
    int32_t next = 0; // every marked bullet below this has moved
    for (int32_t block = 0; progress.tail - progress.head > BLOCK; block++) {
        bullet_loops_fly(&progress.airspace, progress.head, BLOCK, swarm->marks);
        list_marked(swarm, progress.head, &lists[block % 2]);
        progress.head += BLOCK;
        // Once the head has met the tail, bullets of the listed blocks may be moved, so the lists are out of date.
        const MarkedBullets *earlier = &lists[(block + 1) % 2];
        for (int32_t i = 0; i < earlier->count && progress.head < progress.tail; i++) {
            fly_marked(swarm, &progress, earlier->indices[i]);
            next = earlier->indices[i] + 1;
        }
    }
    bullet_loops_fly(&progress.airspace, progress.head, progress.tail - progress.head, swarm->marks);
    progress.head = progress.tail;
    while ((next = next_marked(swarm, next)) != NONE) {
        fly_marked(swarm, &progress, next++);
    }
}

void bullets_step(World *world, const Pool *targets)
{
    Swarm swarm;
    swarm.pool = world_pool(world, &bullet_pool);
    if (swarm.pool->count == 0) {
        return;
    }
    const Pool *shots = world_pool(world, &shot_pool);
    swarm.world = world;
    swarm.bullets = bullets_of(world);
    swarm.marks = world_pool(world, &mark_pool)->items;
    swarm.shots = shots->items;
    swarm.targets = targets;

    steer_bullets(&swarm);
    find_hostile_bounds(shots, targets, swarm.hostile);
    fly_bullets(&swarm);
}

// Spawns bullets, and handles those that hit, bounce, split or end.
#include "combat/shots/bullets_controller.h"

#include "base/trig.h"
#include "combat/firing.h"
#include "combat/shots/bullet_loops.h"
#include "kit/solids.h"
#include "world/transform.h"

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

void bullets_spawn(World *world, const Launch *launch, float speed)
{
    Pool *pool = world_pool(world, &bullet_pool);
    const Shot *shot = pool_at(world_pool(world, &shot_pool), launch->shot);
    int32_t serial = shot->hit_max > 1 ? shots_next_serial(world) : 0;
    if (world_has_room(world, pool, 1)) {
        Vec2 muzzle = transform_clamp(launch->muzzle);
        Vec2 velocity = vec_scale(launch->direction, speed);
        Bullets bullets = bullets_of(world);
        put(&bullets, pool->count++,
            (Bullet){muzzle.x, muzzle.y, velocity.x, velocity.y, launch->shot, world->state->step, serial});
        shots_announce(world, launch);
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

// The last bullet and its mark move into the freed place, so that no other bullet has to move.
static void remove_bullet(World *world, const Bullets *bullets, BulletMark *marks, int32_t index)
{
    if (bullets->serial[index] != 0) {
        shots_forget(world, bullets->serial[index]);
    }
    int32_t last = --world_pool(world, &bullet_pool)->count;
    put(bullets, index,
        (Bullet){bullets->x[last], bullets->y[last], bullets->vx[last], bullets->vy[last], bullets->shot[last],
                 bullets->born[last], bullets->serial[last]});
    marks[index] = marks[last];
}

// Returns the first marked bullet at or after `index`, or NONE.
static int32_t next_marked(const Pool *pool, const BulletMark *marks, int32_t index)
{
    const BulletMark *found = memchr(marks + index, true, (size_t)(pool->count - index));
    return found ? (int32_t)(found - marks) : NONE;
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

static bool is_plain(const Shot *shot)
{
    return shot->steering.lifetime == 0 && shot->steering.bounces == 0;
}

// Steers and bounces bullets, and ends or splits them when their lifetime is over. The bullets from a split also move
// in this step.
static void steer_bullets(World *world, const Pool *targets, BulletMark *marks)
{
    const Pool *pool = world_pool(world, &bullet_pool);
    Bullets bullets = bullets_of(world);
    bullet_loops_steer(world, targets, 0, pool->count, marks);
    for (int32_t i = 0; (i = next_marked(pool, marks, i)) != NONE;) {
        const Shot *shot = pool_at(world_pool(world, &shot_pool), bullets.shot[i]);
        if (shot->steering.lifetime == 0 || world->state->step - bullets.born[i] < shot->steering.lifetime) {
            bounce(world, &bullets, i++, shot);
            continue;
        }
        Vec2 position = {bullets.x[i], bullets.y[i]};
        Vec2 velocity = {bullets.vx[i], bullets.vy[i]};
        remove_bullet(world, &bullets, marks, i);
        if (shot->split != NONE) {
            int32_t first = pool->count;
            split(world, shot, position, velocity);
            bullet_loops_steer(world, targets, first, pool->count - first, marks);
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
    for (int32_t i = 0; i < count && launch.shot != NONE; i++) {
        float share = count == 1 ? 0 : (float)i / (float)(count - 1) - 0.5F;
        launch.direction = vec_rotate(vec_unit(velocity), trig_direction(180 + share * SHARD_FAN_DEGREES));
        bullets_spawn(world, &launch, vec_length(velocity));
    }
}

// Moves one marked bullet and handles its hits. Returns whether the bullet ends.
static bool fly(World *world, const Pool *targets, const Rect *hostile, const Bullets *bullets, int32_t i,
                bool has_solids)
{
    const Shot *shot = pool_at(world_pool(world, &shot_pool), bullets->shot[i]);
    Vec2 reach = extent_reach(shot->extent);
    Vec2 start = {bullets->x[i] + shot->offset.x, bullets->y[i] + shot->offset.y};
    Vec2 velocity = {bullets->vx[i], bullets->vy[i]};
    CastResult wall = {0};
    if (has_solids) {
        wall = solids_cast(world, &(CollisionFilter){.flies = true, .margin = BOUNCE_MARGIN},
                           (Sweep){.start = start, .travel = velocity});
        velocity = vec_scale(velocity, wall.time);
    }
    bool spent = rect_overlaps(sweep_bounds(start, velocity, reach), hostile[shot->team]) &&
                 shots_strike(world, targets, &(Flight){shot, bullets->serial[i], start, velocity, false, NO_OBJECT});
    bullets->x[i] += velocity.x;
    bullets->y[i] += velocity.y;
    spent = spent || (wall.is_hit && meet_solid(world, bullets, i, shot, wall));
    if (spent && shot->hit_effects.shards > 0) {
        shatter(world, *shot, vec_subtract(start, shot->offset), (Vec2){bullets->vx[i], bullets->vy[i]});
    }
    return spent || (shot->steering.bounces == 0 &&
                     has_left(world->areas[AREA_FIELD], rect_around(vec_add(start, velocity), reach), velocity));
}

void bullets_step(World *world, const Pool *targets)
{
    const Pool *pool = world_pool(world, &bullet_pool);
    const Pool *shots = world_pool(world, &shot_pool);
    BulletMark *marks = world_pool(world, &mark_pool)->items;
    if (pool->count == 0) {
        return;
    }
    bool all_plain = true;
    for (int32_t i = 0; i < shots->count; i++) {
        all_plain &= is_plain(pool_at(shots, i));
    }
    if (!all_plain) {
        steer_bullets(world, targets, marks);
    }
    Rect hostile[TEAM_COUNT];
    find_hostile_bounds(shots, targets, hostile);
    const bool has_solids = solids_exist(world);
    if (has_solids) {
        memset(marks, true, (size_t)pool->count);
    } else {
        bullet_loops_fly(world, hostile, marks);
    }
    Bullets bullets = bullets_of(world);
    for (int32_t i = 0; (i = next_marked(pool, marks, i)) != NONE;) {
        // The vectorised loop has not loaded these two arrays into the cache, and removing a bullet needs them.
        __builtin_prefetch(&bullets.born[i]);
        __builtin_prefetch(&bullets.serial[i]);
        int32_t count = pool->count;
        if (fly(world, targets, hostile, &bullets, i, has_solids)) {
            memset(marks + count, true, (size_t)(pool->count - count)); // its shards fly in this step too
            remove_bullet(world, &bullets, marks, i);
        } else {
            i++;
        }
    }
}

// Keeps the pools of bullets: it spawns and removes bullets, and ends or splits those whose lifetime is over.
#include "combat/shots/bullets_controller.h"

#include "combat/firing.h"
#include "combat/patterns/scripted_bullets.h"
#include "combat/shots/bullet_flight.h"
#include "combat/shots/bullet_loops.h"
#include "combat/shots/tails.h"
#include "combat/shots/victims.h"
#include "world/transform.h"
#include "world/work.h"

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
    FIELD_ATTACKER(Bullet),
};

const Shape bullet_shape = {SHAPE(Bullet, bullet_fields)};

const char *bullets_verify(const World *world, const void *item)
{
    return shots_verify_index(world, ((const Bullet *)item)->shot);
}

const PoolType bullet_pool = {.name = "bullets",
                              .shape = &bullet_shape,
                              .per_bullet = 1,
                              .by_column = true,
                              .is_packed = true,
                              .verify = bullets_verify};

Pool *bullets_pool(const World *world, BulletKind kind)
{
    return world_pool(world, kind == BULLETS_PLAIN ? &bullet_pool : &scripted_bullet_pool);
}

Bullets bullets_of(const World *world, BulletKind kind)
{
    const Pool *pool = bullets_pool(world, kind);
    return (Bullets){
        .x = pool_column(pool, offsetof(Bullet, x)),
        .y = pool_column(pool, offsetof(Bullet, y)),
        .vx = pool_column(pool, offsetof(Bullet, vx)),
        .vy = pool_column(pool, offsetof(Bullet, vy)),
        .shot = pool_column(pool, offsetof(Bullet, shot)),
        .born = pool_column(pool, offsetof(Bullet, born)),
        .serial = pool_column(pool, offsetof(Bullet, serial)),
        .attacker = pool_column(pool, offsetof(Bullet, attacker)),
        .count = pool->count,
    };
}

int32_t bullets_count(const World *world)
{
    return bullets_pool(world, BULLETS_PLAIN)->count + bullets_pool(world, BULLETS_SCRIPTED)->count;
}

int32_t bullets_room(const World *world, int32_t wanted)
{
    int32_t room = world->game->limits.bullets - bullets_count(world);
    room = room > 0 ? room : 0; // an edit may have lowered the limit
    return wanted < room ? wanted : room;
}

static const Shot *shot_at(const World *world, int32_t index)
{
    return pool_at(world_pool(world, &shot_pool), index);
}

void bullets_spawn(World *world, const Launch *launch, const Vec2 *velocities, int32_t count)
{
    assert(bullets_room(world, count) == count);
    const Bullets bullets = bullets_of(world, BULLETS_PLAIN);
    const Vec2 muzzle = transform_clamp(launch->muzzle);
    const Bullet first = {
        .x = muzzle.x, .y = muzzle.y, .shot = launch->shot, .born = world->state->step, .attacker = launch->attacker};
    for (int32_t i = 0; i < count; i++) {
        Bullet bullet = first;
        bullet.vx = velocities[i].x;
        bullet.vy = velocities[i].y;
        bullets_put(&bullets, bullets.count + i, bullet);
    }
    for (int32_t i = 0, piercing = shot_pierces(shot_at(world, launch->shot)) ? count : 0; i < piercing; i++) {
        bullets.serial[bullets.count + i] = victims_take_serials(world, 1);
    }
    world_pool(world, &bullet_pool)->count += count;
    world_add_work(world, COST_OF_BULLET * (int64_t)count);
    shots_announce(world, launch, count);
}

void bullets_drop(World *world, const Launch *launch, int32_t count)
{
    Pool *pool = world_pool(world, &bullet_pool);
    if (count > 0 && !world_has_room(world, pool, pool->capacity + 1) && shot_pierces(shot_at(world, launch->shot))) {
        victims_take_serials(world, count);
    }
}

void bullets_remove(World *world, BulletKind kind, const Bullets *bullets, int32_t index)
{
    const Shot *shot = shot_at(world, bullets->shot[index]);
    if (shot->tail_steps > 0) {
        tails_finish(world, bullets_get(bullets, index));
    } else if (shot->hit_max > 1) {
        victims_forget(world, bullets->serial[index]);
    }
    if (kind == BULLETS_SCRIPTED) {
        scripted_bullets_take_out(world, index);
    } else {
        bullets_put(bullets, index, bullets_get(bullets, --world_pool(world, &bullet_pool)->count));
    }
}

void bullets_expire(World *world, BulletKind kind, const Bullets *bullets, int32_t index)
{
    const Shot *shot = shot_at(world, bullets->shot[index]);
    if (shot->split == NONE) {
        bullets_remove(world, kind, bullets, index);
        return;
    }
    Bullet bullet = bullets_get(bullets, index);
    bullets_remove(world, kind, bullets, index);
    Vec2 velocity = {bullet.vx, bullet.vy};
    float speed = vec_length(velocity);
    Vec2 heading = speed > 1e-6F ? vec_scale(velocity, 1 / speed) : (Vec2){0, shot->team == TEAM_HERO ? -1 : 1};
    Emitter emitter = emitter_at(shot->team, (Vec2){bullet.x, bullet.y}, heading);
    emitter.attacker = bullet.attacker;
    emitter.is_directed = true;
    weapon_fire(world, weapon_get(world->content, shot->split), &emitter);
}

// Steers and bounces the plain bullets, and ends or splits them when their lifetime is over. The bullets from a split
// also move in this step.
static void steer_bullets(World *world, const Pool *targets)
{
    const Pool *pool = bullets_pool(world, BULLETS_PLAIN);
    const Bullets bullets = bullets_of(world, BULLETS_PLAIN);
    const Shot *shots = world_pool(world, &shot_pool)->items;
    BulletMark *marks = world_pool(world, &mark_pool)->items;
    if (pool->count == 0 || !bullet_loops_steer_all(world, targets, marks)) {
        return;
    }
    for (int32_t i = 0; (i = bullet_marks_next(marks, i, pool->count)) != NONE;) {
        const Shot *shot = &shots[bullets.shot[i]];
        if (shot->steering.lifetime == 0 || world->state->step - bullets.born[i] < shot->steering.lifetime) {
            if (shot->steering.bounces > 0 && work_may_go_on(world)) {
                bullet_bounce_at_edge(world, &bullets, i, shot);
            }
            i++;
            continue;
        }
        int32_t first_piece = pool->count - 1;
        marks[i] = marks[first_piece];
        bullets_expire(world, BULLETS_PLAIN, &bullets, i);
        if (pool->count > first_piece) {
            bullet_loops_steer(world, targets, first_piece, pool->count - first_piece, marks);
        }
    }
}

void bullets_step(World *world, const Pool *targets)
{
    steer_bullets(world, targets);
    bullets_fly(world, BULLETS_PLAIN, targets);
    bullets_fly(world, BULLETS_SCRIPTED, targets);
}

// Lays the segments of curved lasers, and tests each as a short beam.
#include "combat/shots/tails.h"

#include "combat/shots/bullet_flight.h"
#include "combat/shots/shot_hits.h"
#include "combat/shots/victims.h"
#include "world/transform.h"
#include "world/work.h"

static const Field segment_fields[] = {
    FIELD_POINT(TailSegment, from, "from", .help = "Where the laser's head was before the step."),
    FIELD_POINT(TailSegment, to, "to", .help = "Where it was after the step."),
    FIELD_INT(TailSegment, shot, "shot", .max = FIELD_LIMIT,
              .help = "The index of the laser's description in the pool of shots."),
    FIELD_INT(TailSegment, serial, "serial", .max = FIELD_LIMIT, .help = "The number that identifies the laser."),
    FIELD_ATTACKER(TailSegment),
    FIELD_INT(TailSegment, born, "born", .max = WORLD_LAST_STEP, .help = "The step in which the segment was left."),
    FIELD_FLAG(TailSegment, is_last, "isLast", .help = "Whether the laser's head ended here."),
};

static const Shape segment_shape = {SHAPE(TailSegment, segment_fields)};

static const char *verify_segment(const World *world, const void *item)
{
    return shots_verify_index(world, ((const TailSegment *)item)->shot);
}

const PoolType tail_pool = {.name = "tails",
                            .shape = &segment_shape,
                            .fixed = 4096,
                            .per_bullet = 1,
                            .most_bullets = 100000,
                            .is_packed = true,
                            .verify = verify_segment};

static bool leave_segment(World *world, Bullet head, bool is_last)
{
    Vec2 to = transform_clamp((Vec2){head.x, head.y});
    Vec2 from = is_last ? to : transform_clamp(vec_subtract(to, (Vec2){head.vx, head.vy}));
    TailSegment segment = {from, to, head.shot, head.serial, head.attacker, world->state->step, is_last};
    return world_append(world, world_pool(world, &tail_pool), &segment);
}

void tails_finish(World *world, Bullet head)
{
    if (!leave_segment(world, head, true)) {
        victims_forget(world, head.serial);
    }
}

static void lay_segments(World *world, const Pool *shots)
{
    const Shot *items = shots->items;
    bool has_any = false;
    for (int32_t i = 0; i < shots->count; i++) {
        has_any |= items[i].tail_steps > 0;
    }
    for (BulletKind kind = 0; kind < BULLET_KIND_COUNT && has_any; kind++) {
        Bullets bullets = bullets_of(world, kind);
        for (int32_t i = 0; i < bullets.count; i++) {
            if (items[bullets.shot[i]].tail_steps > 0 && (bullets.vx[i] != 0 || bullets.vy[i] != 0)) {
                leave_segment(world, bullets_get(&bullets, i), false);
            }
        }
    }
}

void tails_step(World *world, const Pool *targets)
{
    const Pool *shots = world_pool(world, &shot_pool);
    Pool *pool = world_pool(world, &tail_pool);
    lay_segments(world, shots);
    if (pool->count == 0) {
        return;
    }
    Rect hostile[TEAM_COUNT];
    shots_find_hostile_bounds(shots, targets, hostile);
    TailSegment *segments = pool->items;
    int32_t kept = 0;
    for (int32_t i = 0; i < pool->count; i++) {
        const TailSegment segment = segments[i];
        const Shot *shot = pool_at(shots, segment.shot);
        if (world->state->step - segment.born >= shot->tail_steps) {
            if (segment.is_last) {
                victims_forget(world, segment.serial);
            }
            continue;
        }
        segments[kept++] = segment;
        Vec2 travel = vec_subtract(segment.to, segment.from);
        if (rect_overlaps(sweep_bounds(segment.from, travel, extent_reach(shot->extent)), hostile[shot->team]) &&
            work_may_go_on(world)) {
            shot_hit_targets(world, targets,
                             &(Flight){shot, segment.serial, segment.from, travel, true, .attacker = segment.attacker});
        }
    }
    pool->count = kept;
}

// Visits everything that has a pattern's script or the index of a shot.
#include "combat/patterns/upkeep.h"

#include "combat/patterns/emitters.h"
#include "combat/patterns/scripted_bullets.h"
#include "combat/shots/tails.h"

#include <string.h>

// A pool with fewer items than this is never swept. A larger one is swept once in this many steps, and in every step
// while it is nearly full.
enum { FEWEST_TO_SWEEP = 256, SWEEP_STEPS = 64 };

// Returns the step in which the first of an actor's threads goes on. A thread that goes on in the next step is left
// alone, since that is also how a new one waits for its start.
static int32_t trim_waits(World *world, int32_t script)
{
    ThreadPools pools = actor_pools(world);
    int32_t earliest = THREAD_JOINING;
    for (int32_t index = script; index != 0; index = thread_at(pools, index)->next) {
        Thread *thread = thread_at(pools, index);
        int32_t wake = thread->wake;
        if (!thread->has_ended && wake > world->state->step + 1) {
            thread_trim_wait(world, thread);
            earliest = thread->wake < wake && thread->wake < earliest ? thread->wake : earliest;
        }
    }
    return earliest;
}

// A bullet's values are those of the step `due`, so they move back along their lines with it.
static void trim_bullets(World *world)
{
    Pool *pool = world_pool(world, &scripted_bullet_pool);
    for (int32_t i = 0; i < pool->count; i++) {
        ScriptedBullet bullet;
        pool_read(pool, i, &bullet);
        int32_t due = trim_waits(world, bullet.script);
        if (due < bullet.due) {
            for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
                bullet.values[channel] =
                    float_clamp(bullet.values[channel] - bullet.rates[channel] * (float)(bullet.due - due),
                                -FASTEST_SCRIPTED_BULLET, FASTEST_SCRIPTED_BULLET);
            }
            bullet.due = due;
            pool_write(pool, i, &bullet);
        }
    }
}

void patterns_follow_edits(World *world)
{
    const Pool *emitters = world_pool(world, &emitter_pool);
    for (PatternEmitter *emitter = emitters->items, *end = emitter + emitters->count; emitter < end; emitter++) {
        if (emitter->weapon != NONE &&
            (emitter->pattern == NONE || emitter->pattern != weapon_get(world->content, emitter->weapon)->pattern)) {
            emitter->weapon = NONE;
        }
        trim_waits(world, emitter->script);
    }
    const Pool *helpers = world_pool(world, &helper_pool);
    for (int32_t i = 0; i < helpers->count; i++) {
        trim_waits(world, ((const PatternEmitter *)pool_at(helpers, i))->script);
    }
    const Pool *beams = world_pool(world, &beam_pool);
    for (int32_t i = 0; i < beams->count; i++) {
        trim_waits(world, ((const Beam *)pool_at(beams, i))->script);
    }
    trim_bullets(world);
}

// A member of a pool's items that is an index into the pool that is swept.
typedef struct {
    const PoolType *type;
    size_t offset;
} Reference;

static int32_t *index_at(const Pool *pool, size_t offset, int32_t item)
{
    return pool->type->by_column ? (int32_t *)pool_column(pool, offset) + item
                                 : (int32_t *)((char *)pool_at(pool, item) + offset);
}

static void sweep(World *world, const PoolType *type, const Reference *references, int32_t count)
{
    Pool *pool = world_pool(world, type);
    if (pool->count < FEWEST_TO_SWEEP || (world->state->step % SWEEP_STEPS != 0 && pool->count < MOST_LOOKS / 4 * 3)) {
        return;
    }
    int16_t places[MOST_LOOKS] = {0}; // first whether an item is used, and then its new index
    for (const Reference *reference = references; reference < references + count; reference++) {
        const Pool *users = world_pool(world, reference->type);
        for (int32_t i = 0; i < users->count; i++) {
            places[*index_at(users, reference->offset, i)] = 1;
        }
    }
    int16_t kept = 0;
    for (int32_t i = 0; i < pool->count; i++) {
        if (places[i]) {
            memmove(pool_at(pool, kept), pool_at(pool, i), pool->item_size);
            places[i] = kept++;
        }
    }
    pool->count = kept;
    for (const Reference *reference = references; reference < references + count; reference++) {
        const Pool *users = world_pool(world, reference->type);
        for (int32_t i = 0; i < users->count; i++) {
            int32_t *index = index_at(users, reference->offset, i);
            *index = places[*index];
        }
    }
}

void patterns_sweep_looks(World *world)
{
    static const Reference to_shots[] = {{&bullet_pool, offsetof(Bullet, shot)},
                                         {&scripted_bullet_pool, offsetof(ScriptedBullet, bullet.shot)},
                                         {&beam_pool, offsetof(Beam, shot)},
                                         {&tail_pool, offsetof(TailSegment, shot)}};
    static const Reference to_barrages = {&pattern_thread_pool, offsetof(PatternThread, barrage)};
    sweep(world, &shot_pool, to_shots, COUNT_OF(to_shots));
    sweep(world, &barrage_pool, &to_barrages, 1);
}

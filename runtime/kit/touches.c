// Keeps the touches in a pool, sorted by their source's slot and then by their visitor's slot.
#include "kit/touches.h"

#include "world/work.h"

#include <string.h>

static const char *const kind_words[] = {"hitbox", "checkpoint", "pickup", "sensor", NULL};

static const Field touch_fields[] = {
    FIELD_OBJECT(Touch, source, "source", .help = "The object that has the area."),
    FIELD_OBJECT(Touch, visitor, "visitor", .help = "The object that is inside the area."),
    FIELD_WORD(Touch, kind, "kind", .words = kind_words, .help = "The component that has the area."),
    FIELD_INT(Touch, since, "since", .max = WORLD_LAST_STEP, .help = "The step in which the visitor entered the area."),
    FIELD_INT(Touch, seen, "seen", .max = WORLD_LAST_STEP,
              .help = "The last step in which the visitor was inside the area."),
    FIELD_FLAG(Touch, lasts, "lasts", .help = "Whether the touch is remembered until the hitbox is activated again."),
};

static const Shape touch_shape = {SHAPE(Touch, touch_fields)};

const PoolType touch_pool = {.name = "touches", .shape = &touch_shape, .fixed = 1024, .per_object = 8};

static int64_t key_for(ObjectId source, ObjectId visitor)
{
    return (int64_t)source.index << 32 | visitor.index;
}

static int64_t key_of(const void *item)
{
    return key_for(((const Touch *)item)->source, ((const Touch *)item)->visitor);
}

static bool is_of(const Touch *touch, TouchKind kind, ObjectId source)
{
    return touch->kind == (int32_t)kind && object_same(touch->source, source);
}

Touch *touches_note(World *world, TouchKind kind, ObjectId source, ObjectId visitor)
{
    assert(object_exists(world, source) && object_exists(world, visitor));
    Pool *pool = world_pool(world, &touch_pool);
    Touch *touches = pool->items;
    int32_t step = world->state->step;
    world_add_work(world, COST_OF_SEARCH);
    int32_t at = pool_lower_bound(pool, key_of, key_for(source, visitor));
    for (; at < pool->count && key_of(&touches[at]) == key_for(source, visitor); at++) {
        if (is_of(&touches[at], kind, source) && object_same(touches[at].visitor, visitor)) {
            touches[at].seen = step;
            return &touches[at];
        }
    }
    Touch touch = {source, visitor, (int32_t)kind, step, step, false};
    bool is_cheap = at == pool->count;
    return (is_cheap || work_may_go_on(world)) && world_insert(world, pool, at, &touch) ? &touches[at] : NULL;
}

// Returns how many touches of a source have been noted in this step.
static int32_t count_visitors(const World *world, TouchKind kind, ObjectId source)
{
    const Pool *pool = world_pool(world, &touch_pool);
    const Touch *touches = pool->items;
    int32_t count = 0;
    for (int32_t at = pool_lower_bound(pool, key_of, key_for(source, NO_OBJECT));
         at < pool->count && touches[at].source.index == source.index; at++) {
        count += is_of(&touches[at], kind, source) && touches[at].seen == world->state->step;
    }
    return count;
}

void touches_forget(World *world, TouchKind kind, ObjectId source)
{
    Pool *pool = world_pool(world, &touch_pool);
    Touch *touches = pool->items;
    int32_t kept = pool_lower_bound(pool, key_of, key_for(source, NO_OBJECT));
    int32_t at = kept;
    for (; at < pool->count && touches[at].source.index == source.index; at++) {
        if (!is_of(&touches[at], kind, source)) {
            touches[kept++] = touches[at];
        }
        world_add_work(world, 1);
    }
    if (kept < at) {
        size_t size = (size_t)(pool->count - at) * sizeof(Touch);
        memmove(&touches[kept], &touches[at], size);
        pool->count -= at - kept;
        world_add_work(world, (int64_t)(size / BYTES_MOVED_PER_UNIT));
    }
}

void touches_sweep(World *world, TouchKind kind, void (*changed)(World *world, const Touch *touch, int32_t visitors))
{
    Pool *pool = world_pool(world, &touch_pool);
    Touch *touches = pool->items;
    ObjectId counted = NO_OBJECT;
    int32_t visitors = 0;
    for (int32_t i = 0; i < pool->count; i++) {
        bool has_changed = touches[i].seen != world->state->step || touches[i].since == world->state->step;
        if (has_changed && touches[i].kind == (int32_t)kind && object_exists(world, touches[i].source)) {
            if (!object_same(counted, touches[i].source)) {
                counted = touches[i].source;
                visitors = count_visitors(world, kind, counted);
            }
            changed(world, &touches[i], visitors);
        }
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < pool->count; i++) {
        bool lasts =
            touches[i].lasts && object_exists(world, touches[i].source) && object_exists(world, touches[i].visitor);
        if (lasts || touches[i].seen == world->state->step) {
            touches[kept++] = touches[i];
        }
    }
    pool->count = kept;
}

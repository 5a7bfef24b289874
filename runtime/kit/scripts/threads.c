// Allocates the records of threads and frames, moves a script's values in and out of them, and checks those of a save.
#include "kit/scripts/threads.h"

#include <string.h>

#define FIELD_VALUE(index, key) \
    FIELD_BITS(ScriptFrame, values[index], key, .help = "A parameter or a counter, as the bits of a double.")

static const Field frame_fields[] = {
    FIELD_INT(ScriptFrame, below, "below", .max = FIELD_LIMIT,
              .help = "The index of the frame that has the script's further values, or else its caller."),
    FIELD_NAME(ScriptFrame, point, "at", .table = &point_table, .expendable = true,
               .help = "The place at which the script goes on."),
    FIELD_FLAG(ScriptFrame, is_overflow, "isOverflow",
               .help = "Whether the frame only holds further values of another."),
    FIELD_VALUE(0, "first"),
    FIELD_VALUE(1, "second"),
    FIELD_VALUE(2, "third"),
    FIELD_VALUE(3, "fourth"),
};

const Shape script_frame_shape = {SHAPE(ScriptFrame, frame_fields)};

static const Field thread_fields[] = {
    FIELD_EMBED(Thread, frame, &script_frame_shape),
    FIELD_INT(Thread, next, "next", .max = FIELD_LIMIT, .help = "The index of the script that runs after this one."),
    FIELD_INT(Thread, parent, "parent", .max = FIELD_LIMIT, .help = "The index of the script that waits for this one."),
    FIELD_INT(Thread, children, "children", .max = FIELD_LIMIT,
              .help = "The number of scripts that this one waits for."),
    FIELD_INT(Thread, wake, "wake", .max = THREAD_JOINING, .help = "The step in which the script goes on."),
    FIELD_INT(Thread, lag, "lag", .max = FIELD_LIMIT,
              .help = "The steps by which the script's next waits are shortened."),
    FIELD_FLAG(Thread, has_ended, "hasEnded", .help = "Whether the script has run its last action."),
};

const Shape thread_shape = {SHAPE(Thread, thread_fields)};

static ScriptFrame *frame_in(const Pool *pool, int32_t index)
{
    return pool_at(pool, index);
}

static void clear_record(Pool *pool, int32_t index)
{
    memset(pool_at(pool, index), 0, pool->item_size);
    frame_in(pool, index)->point = NONE;
}

int32_t thread_pool_take(World *world, Pool *pool)
{
    if (pool->count == 0) {
        clear_record(pool, pool->count++);
    }
    int32_t index = frame_in(pool, 0)->below;
    if (index != 0) {
        frame_in(pool, 0)->below = frame_in(pool, index)->below;
    } else if (world_has_room(world, pool, 1)) {
        index = pool->count++;
    } else {
        return 0;
    }
    clear_record(pool, index);
    return index;
}

static void give_back(Pool *pool, int32_t index)
{
    clear_record(pool, index);
    frame_in(pool, index)->below = frame_in(pool, 0)->below;
    frame_in(pool, 0)->below = index;
}

void thread_pop(ThreadPools pools, Thread *thread)
{
    int32_t index = thread->frame.below;
    thread->frame = *frame_in(pools.frames, index);
    give_back(pools.frames, index);
}

static void free_frames(ThreadPools pools, Thread *thread)
{
    while (thread->frame.below != 0) {
        thread_pop(pools, thread);
    }
    thread->frame = (ScriptFrame){.point = NONE};
}

void thread_free(ThreadPools pools, int32_t index)
{
    free_frames(pools, thread_at(pools, index));
    give_back(pools.threads, index);
}

int32_t thread_end(const World *world, ThreadPools pools, Thread *thread)
{
    free_frames(pools, thread);
    thread->has_ended = true;
    Thread *parent = thread->parent != 0 ? thread_at(pools, thread->parent) : NULL;
    if (!parent || parent->children == 0 || --parent->children > 0 || parent->wake != THREAD_JOINING ||
        parent->has_ended) {
        return 0;
    }
    parent->wake = world->state->step;
    return thread->parent;
}

bool thread_push(World *world, ThreadPools pools, Thread *thread)
{
    int32_t index = thread_pool_take(world, pools.frames);
    if (index != 0) {
        *frame_in(pools.frames, index) = thread->frame;
        thread->frame = (ScriptFrame){.below = index, .point = NONE};
    }
    return index != 0;
}

static void fill_frame(ScriptFrame *frame, const double *slots, int32_t count)
{
    for (int32_t i = 0; i < FRAME_SLOTS; i++) {
        frame->values[i] = i < count ? slots[i] : 0;
    }
}

bool thread_store(World *world, ThreadPools pools, Thread *thread, int32_t point, const double *slots, int32_t count)
{
    for (int32_t first = (count - 1) / FRAME_SLOTS * FRAME_SLOTS; first > 0; first -= FRAME_SLOTS) {
        fill_frame(&thread->frame, slots + first, count - first);
        thread->frame.point = NONE;
        thread->frame.is_overflow = true;
        if (!thread_push(world, pools, thread)) {
            return false;
        }
    }
    fill_frame(&thread->frame, slots, count);
    thread->frame.point = point;
    return true;
}

const ScriptPoint *thread_load(const World *world, ThreadPools pools, Thread *thread, double *slots)
{
    const ScriptPoint *point = thread->frame.point == NONE ? NULL : point_get(world->content, thread->frame.point);
    int32_t count = FRAME_SLOTS;
    memcpy(slots, thread->frame.values, sizeof thread->frame.values);
    while (thread->frame.below != 0 && frame_in(pools.frames, thread->frame.below)->is_overflow) {
        thread_pop(pools, thread);
        thread->frame.is_overflow = false;
        if (count < SCOPE_MOST_SLOTS) {
            memcpy(slots + count, thread->frame.values, sizeof thread->frame.values);
            count += FRAME_SLOTS;
        }
    }
    // An edit may have given the point more values than were stored.
    while (point && count < point->slot_count) {
        slots[count++] = 0;
    }
    return point;
}

void thread_trim_wait(const World *world, Thread *thread)
{
    int32_t longest = thread->frame.point == NONE ? 0 : point_get(world->content, thread->frame.point)->longest_wait;
    if (thread->wake != THREAD_JOINING && thread->wake - world->state->step > longest) {
        thread->wake = world->state->step + longest;
    }
}

static bool claim(ThreadCheck *check, const Pool *pool, bool *has, int32_t index)
{
    check->is_sound = check->is_sound && index < pool->count && !has[index];
    if (!check->is_sound) {
        return false;
    }
    has[index] = true;
    const ScriptFrame *frame = frame_in(pool, index);
    check->is_sound = frame->point == NONE || point_get(check->world->content, frame->point)->dialect == check->dialect;
    for (int32_t i = 0; i < FRAME_SLOTS; i++) {
        check->is_sound &= fabs(frame->values[i]) <= EXPRESSION_LARGEST;
    }
    return check->is_sound;
}

static void claim_chain(ThreadCheck *check, const Pool *pool, bool *has, int32_t first)
{
    for (int32_t index = first; index != 0 && claim(check, pool, has, index);) {
        index = frame_in(pool, index)->below;
    }
}

ThreadCheck thread_check_begin(Arena *arena, const World *world, ThreadPools pools, const Dialect *dialect)
{
    ThreadCheck check = {world,
                         dialect,
                         pools,
                         ARENA_NEW(arena, bool, pools.threads->count),
                         ARENA_NEW(arena, bool, pools.frames->count),
                         ARENA_NEW(arena, bool, pools.threads->count),
                         true};
    if (pools.threads->count > 0) {
        claim_chain(&check, pools.threads, check.has_thread, frame_in(pools.threads, 0)->below);
        memcpy(check.is_free, check.has_thread, (size_t)pools.threads->count * sizeof(bool));
    }
    if (pools.frames->count > 0) {
        claim_chain(&check, pools.frames, check.has_frame, frame_in(pools.frames, 0)->below);
    }
    return check;
}

// A thread's parent comes before it in its list.
void thread_check_list(ThreadCheck *check, int32_t first)
{
    ThreadPools pools = check->pools;
    for (int32_t index = first; index != 0 && claim(check, pools.threads, check->has_thread, index);) {
        const Thread *thread = thread_at(pools, index);
        claim_chain(check, pools.frames, check->has_frame, thread->frame.below);
        check->is_sound &=
            !thread->frame.is_overflow && thread->parent != index &&
            (thread->parent == 0 || (thread->parent < pools.threads->count && check->has_thread[thread->parent] &&
                                     !check->is_free[thread->parent]));
        index = thread->next;
    }
}

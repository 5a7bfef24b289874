// A Thread is the state of one running script: where it waits, the values that it holds, and the scripts that called
// it.
//
// Threads and their frames keep their indices for as long as they live. In each of their pools, the record at index 0
// only heads the list of free records, so that 0 can mean none.
#pragma once

#include "kit/scripts/routine.h"

enum { FRAME_SLOTS = 4 };

// A place in one routine, with that routine's first values.
typedef struct {
    int32_t below; // the frame with the further values, or else the caller's frame; in a free record, the next one
    int32_t point;
    Flag is_overflow; // this frame only holds further values of the one above it
    Double values[FRAME_SLOTS];
} ScriptFrame;

// A thread with this `wake` waits for the threads that it has started.
#define THREAD_JOINING INT32_MAX

typedef struct {
    ScriptFrame frame;
    int32_t next;     // in its host's list
    int32_t parent;   // the thread that waits for this one
    int32_t children; // how many threads this one waits for
    int32_t wake;     // the step in which it goes on
    int32_t lag;      // the steps by which later waits are shortened; see the word `nextStep`
    Flag has_ended;
} Thread;

extern const Shape script_frame_shape, thread_shape;

// The pools of one kind of script. An item of `threads` starts with a Thread, and one of `frames` is a ScriptFrame.
typedef struct {
    Pool *threads, *frames;
} ThreadPools;

static inline Thread *thread_at(ThreadPools pools, int32_t index)
{
    return (Thread *)pool_at(pools.threads, index);
}

// Takes an empty record from a pool of threads or frames. Returns 0 if the pool is full.
int32_t thread_pool_take(World *world, Pool *pool);

// Frees a thread's record and its frames. The caller must have taken it out of its list.
void thread_free(ThreadPools pools, int32_t index);

// Marks a thread as ended. Returns its parent if that now waits for nothing, and otherwise 0.
int32_t thread_end(const World *world, ThreadPools pools, Thread *thread);

// Stores a point and the values that a script holds there. Returns false if the pool of frames is full.
bool thread_store(World *world, ThreadPools pools, Thread *thread, int32_t point, const double *slots, int32_t count);

// Takes the stored values back out. Returns the stored point, or NULL if it is gone from the content.
const ScriptPoint *thread_load(const World *world, ThreadPools pools, Thread *thread, double *slots);

// Sets the stored frame aside, for a call. Returns false if the pool of frames is full.
bool thread_push(World *world, ThreadPools pools, Thread *thread);

// Makes the caller's frame the stored one again. The thread must have a caller.
void thread_pop(ThreadPools pools, Thread *thread);

// Shortens a thread's wait to the longest that its point allows, after the content has been edited.
void thread_trim_wait(const World *world, Thread *thread);

// Checks the links of a save's threads: begin, follow each list, and then read `is_sound`.
typedef struct {
    const World *world;
    const Dialect *dialect;
    ThreadPools pools;
    bool *has_thread, *has_frame; // by index: a list has led there
    bool *is_free;                // by the index of a thread
    bool is_sound;
} ThreadCheck;

ThreadCheck thread_check_begin(Arena *arena, const World *world, ThreadPools pools, const Dialect *dialect);
void thread_check_list(ThreadCheck *check, int32_t first);

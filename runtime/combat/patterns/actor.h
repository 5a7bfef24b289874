// An actor is anything that runs a pattern's script: an emitter, a bullet or a beam.
//
// An actor has a list of threads. The first one lasts as long as the actor, and also holds its direction and speed.
// Each thread has its own gradual changes, and its own last direction and speed for sequences, as each of BulletML's
// runners has.
//
// A direction here is a bearing, in which 0 is up and 90 is right, and is a double. Both are as in libbulletml, so that
// a turn of exactly half a circle goes the same way round.
#pragma once

#include "combat/patterns/barrage.h"
#include "combat/shots/anchor.h"
#include "kit/scripts/runner.h"

// Add this to one of the game's usual angles to get a bearing.
#define BEARING_OF_RIGHT 90.0

// There is room for this many scripted bullets, or for `game.limits.bullets` if that is less.
enum { MOST_SCRIPTED_BULLETS = 150000 };

// Speeds and drifts stay within this many pixels per step.
#define FASTEST_SCRIPTED_BULLET 100000.0F

// A value that goes evenly from one number to another between two steps. It is not in progress if `end` is 0.
typedef struct {
    Double from, to;
    int32_t start, end;
} Ramp;

typedef enum { CHANNEL_DIRECTION, CHANNEL_SPEED, CHANNEL_DRIFT_X, CHANNEL_DRIFT_Y, CHANNEL_COUNT } Channel;

typedef struct {
    Thread thread;

    // Only an actor's first thread uses these.
    int32_t barrage;
    ObjectId target; // replaces the usual one
    Double values[CHANNEL_COUNT];

    Flag has_last_direction, has_last_speed;
    float last_speed;
    Double last_direction;
    Ramp ramps[CHANNEL_COUNT];
} PatternThread;

extern const PoolType pattern_thread_pool, pattern_frame_pool;

// What an actor does until its scripts next run.
typedef struct {
    int32_t due;                 // the step in which they do, or THREAD_JOINING if that never comes
    double rates[CHANNEL_COUNT]; // how much each value changes in a step
    bool is_finished;            // every script has ended, and every ramp too
} Course;

// An actor while its scripts run. It is the `owner` of their Runner.
typedef struct {
    World *world;
    ThreadPools pools;
    int32_t script; // the index of the first thread
    int32_t born, attacker;
    const Anchor *anchor; // NULL for a bullet

    // The scripts may change these.
    Vec2 position;
    int32_t shot; // NONE for an emitter
    bool has_vanished;
    bool is_lagging; // a ramp has begun in the past, so the next step jumps ahead
    bool has_fired;  // in this step

    // actor_run sets these.
    PatternThread *first;
    Course course;
} Actor;

ThreadPools actor_pools(const World *world);

// Makes the first thread of a new actor, and returns its index. Returns 0 if the pool is full.
int32_t actor_create(World *world, ThreadPools pools, int32_t barrage, double direction, double speed);

// Frees all the threads of an actor. `script` may be 0.
void actor_free(World *world, int32_t script);

// Brings the actor's values up to this step, and runs its scripts that are due.
void actor_run(Actor *actor);

// Runs a new emitter's pattern up to its first wait. `arguments` are a weapon's.
void actor_start(Actor *actor, const Routine *routine, NamedValues arguments);

// Returns the velocity that an actor's values give it, in pixels per step.
Vec2 actor_velocity(const World *world, const PatternThread *first);

// Returns what it takes to make a shot like the actor, where the actor is. The actor must have a `shot`.
Launch actor_launch(const Actor *actor);

// Returns the unit vector of a bearing.
Vec2 bearing_direction(double bearing);

// Returns the bearing to an object, or to the actor's usual target if `goal` is NO_OBJECT. If there is no such thing,
// the result is the actor's own direction.
double actor_aim(const Actor *actor, ObjectId goal);

// Returns the actor that a pattern's instruction or expression belongs to.
static inline Actor *actor_of(const RuleContext *context)
{
    return (Actor *)((const Runner *)context)->owner;
}

// Empties the pools of threads and barrages if no actor is left.
void actors_end_step(World *world);

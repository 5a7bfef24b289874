// Runs the scripts of objects: every list of actions in a rule, a state, a clip or an item, and the entries of
// `scripts`.
//
// A script ends with its object, and with the state that started it. It stands still while its object is inactive. But
// a script that has itself removed or stopped its object goes on, and so does one that answers `died` or `collected`.
#pragma once

#include "kit/scripts/runner.h"

typedef struct {
    Thread thread;
    ObjectId self, other;
    float amount;
    StateVisit visit;
    Flag outlives_self;
    Flag has_stand_in;   // `self` is an empty object that marks where the script's own object was removed
    Flag follows_hero;   // the stand-in is that of something that a hero took, so the script belongs to no place
    Flag ignores_sleep;  // the script goes on although its object is inactive
    Flag is_of_step;     // it runs a list of `step` actions
    int32_t skips_until; // before this step, the script passes over its lines of dialogue
} RuleThread;

extern const Dialect rule_dialect;
extern const TableType script_table;
extern const PoolType rule_thread_pool, rule_frame_pool, stand_in_pool;

ThreadPools rule_scripts_pools(const World *world);

// Returns the first of the waiting scripts, or 0. Each thread's `next` leads to the one that was started after it.
int32_t rule_scripts_first(const World *world);

// Runs a list of `step` actions, unless their last run is still waiting. `script` is state that remembers that run.
void actions_run_each_step(const RuleContext *context, ActionList actions, int32_t *script);

// Lets the scripts go on whose wait is over.
void rule_scripts_step(World *world);

// Forgets the scripts that have ended. Call it before the step's destroyed objects are removed.
void rule_scripts_end_step(World *world);

// Says which of the scripts that follow a hero go on in the next place.
typedef enum { CARRY_ALL, CARRY_IF_GAME_VARIABLE } Carrying;

// Lets those scripts go on. Call it after destroying the objects of a place, and before they are removed.
void rule_scripts_carry_on(World *world, Carrying carrying);

// Ends every script that has outlived its object.
void rule_scripts_end_outlivers(World *world);

// Shortens the waits that an edit of the content has shortened.
void rule_scripts_trim_waits(World *world);

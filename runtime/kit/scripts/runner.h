// A Runner runs the instructions of one script, until that script waits or ends.
#pragma once

#include "kit/scripts/threads.h"

// No wait is longer than this many steps, which is over two weeks of play.
enum { LONGEST_SCRIPT_WAIT = 100000000 };

// What one kind of script needs from the code that keeps its threads.
typedef struct {
    // Returns a new thread for the runner's script, which it has put into its list. Returns 0 if there is no room.
    int32_t (*add_thread)(Runner *runner);
    // Runs when the script begins to wait. It may be NULL.
    void (*note_wait)(Runner *runner);
    // Runs when a script that another has started ends without having waited. It may be NULL.
    void (*note_early_end)(Runner *runner);
} ScriptHost;

struct Runner {
    RuleContext context; // its `locals` are `slots`
    const ScriptHost *host;
    void *owner; // for the host
    ThreadPools pools;

    // A script that has never waited may have the index 0. Its Thread is then the caller's own, and lies in no pool.
    Thread *thread;
    int32_t index;

    int32_t previous; // for the host: the thread that this one follows in its list
    int32_t depth;    // how many runners have started this one, and are still running
    int32_t awoken;   // after the script's end: the thread that was waiting only for it, or 0
    bool has_acted;   // since the script last waited
    double slots[SCOPE_MOST_SLOTS];
};

// Returns from a script to its caller, or else ends the thread.
extern const Instruction end_instruction;

// Runs from an instruction on. The members above `depth`, and the slots that the script holds, must be set.
void runner_start(Runner *runner, const Instruction *first);

// Lets a waiting thread go on. The members above `thread` must be set.
void runner_resume(Runner *runner, int32_t index);

// The rest is for instructions.

// Gives the script a thread in the pool, if it has none. If there is no room, it ends the script and returns false.
bool runner_keep(Runner *runner);

// Makes the script wait at a point until a step. It returns NULL, which the instruction then returns.
const Instruction *runner_wait(Runner *runner, int32_t point, int32_t wake);

// Makes the script wait at an instruction's point for some steps. Returns the instruction's `next` if there are none.
const Instruction *runner_wait_steps(Runner *runner, const Instruction *instruction, int32_t steps);

// Ends the script, together with those that called it. It returns NULL.
const Instruction *runner_exit(Runner *runner);

// Calls a routine whose parameters are `arguments`. `point` is where the script goes on afterwards, or NONE if it has
// nothing left to do. Returns the instruction to run next.
const Instruction *runner_call(Runner *runner, const Routine *routine, const double *arguments, int32_t point);

// Starts a script on an object, with a copy of this script's first `slot_count` values, and runs it until it waits.
// With `is_awaited`, the runner's thread counts it among its children, and must have been kept.
void runner_fork(Runner *runner, const Instruction *first, ObjectId self, int32_t slot_count, bool is_awaited);

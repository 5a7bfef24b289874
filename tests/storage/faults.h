// Makes calls to the file system fail. extra.cmake links those calls to the wrappers in faults.c.
#pragma once

#include "base/types.h"

typedef enum {
    FAULT_NONE,

    // These faults happen at one chosen call. If that call is a write, it writes half of its bytes first.
    FAULT_ONCE,     // the call fails with EIO
    FAULT_FOR_GOOD, // the call and all later calls fail with EIO
    FAULT_KILL,     // the process gets SIGKILL

    // These faults last from the chosen call onwards.
    FAULT_FULL_DISK,   // writes fail with ENOSPC
    FAULT_READ_ONLY,   // whatever would change a folder fails with EROFS
    FAULT_INTERRUPTED, // reads and writes are short, and every other one, or wait for a lock, fails with EINTR
} Fault;

// Starts a fault at the call with the number `first_call`. Calls are counted from 0.
void faults_begin(Fault fault, int32_t first_call);

// Ends the fault, and returns how many calls there were.
int32_t faults_end(void);

// Returns the names of the calls, each followed by a space.
const char *faults_calls(void);

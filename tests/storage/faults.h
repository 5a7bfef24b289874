// Makes calls to the file system go wrong. extra.cmake sends them here.
#pragma once

#include "base/types.h"

typedef enum {
    FAULT_NONE,

    // These strike at one chosen call. A write that is struck gets half of its bytes out first.
    FAULT_ONCE,     // it fails with EIO
    FAULT_FOR_GOOD, // so do all that follow
    FAULT_KILL,     // the process gets SIGKILL

    // These hold from that call on.
    FAULT_FULL_DISK,   // writes fail with ENOSPC
    FAULT_READ_ONLY,   // whatever would change a folder fails with EROFS
    FAULT_INTERRUPTED, // reads and writes are short, and every other one, or wait for a lock, fails with EINTR
} Fault;

// Calls are counted from 0.
void faults_begin(Fault fault, int32_t first_call);

// Gives how many calls there were.
int32_t faults_end(void);

// Their names, each followed by a space.
const char *faults_calls(void);

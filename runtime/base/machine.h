// Asks the system how much memory this program can have.
#pragma once

// Both amounts are in bytes, and are infinite if the system does not say.
typedef struct {
    double reservable; // what the program can allocate, whether or not it writes to that memory
    double usable;     // what the program can write to
} MachineMemory;

MachineMemory machine_memory(void);

// Implements machine.h for Windows.
#include "base/machine.h"

#include <math.h>
#include <windows.h>

// Windows sets aside room in memory or in the page file for all that a program allocates.
MachineMemory machine_memory(void)
{
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    if (!GlobalMemoryStatusEx(&status)) {
        return (MachineMemory){HUGE_VAL, HUGE_VAL};
    }
    return (MachineMemory){.reservable = fmin((double)status.ullTotalPageFile, (double)status.ullTotalVirtual),
                           .usable = (double)status.ullTotalPhys};
}

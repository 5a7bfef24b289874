// Implements machine.h for Linux, macOS and the browser.
#include "base/machine.h"

#ifdef __EMSCRIPTEN__

#include <emscripten/heap.h>

MachineMemory machine_memory(void)
{
    double heap = (double)emscripten_get_heap_max();
    return (MachineMemory){heap, heap};
}

#else

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static double process_limit(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? (double)limit.rlim_cur : HUGE_VAL;
}

// In a container on Linux, this file holds a number of bytes, or the word "max".
static double container_limit(void)
{
    char text[32] = "";
    FILE *file = fopen("/sys/fs/cgroup/memory.max", "r");
    double bytes = file && fgets(text, sizeof text, file) ? strtod(text, NULL) : 0;
    if (file) {
        fclose(file);
    }
    return bytes > 0 ? bytes : HUGE_VAL;
}

MachineMemory machine_memory(void)
{
    long pages = sysconf(_SC_PHYS_PAGES);
    double physical = pages > 0 ? (double)pages * (double)sysconf(_SC_PAGESIZE) : HUGE_VAL;
    return (MachineMemory){.reservable =
                               fmin(fmin(process_limit(RLIMIT_AS), process_limit(RLIMIT_DATA)), (double)SIZE_MAX),
                           .usable = fmin(physical, container_limit())};
}

#endif

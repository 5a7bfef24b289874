// Copies a world's state as bytes, to go back to it later or to give it to another world of the same content.
// Take a snapshot only between steps. A snapshot is not a file format: see state.h for that.
#pragma once

#include "world/world.h"

// A zeroed Snapshot is empty and ready for use. Taking another snapshot into it reuses its memory.
typedef struct {
    unsigned char *bytes;
    size_t size, capacity;
    Arena arena;
} Snapshot;

// Returns the number of bytes that a new snapshot of this world would allocate.
size_t snapshot_capacity_for(const World *world);

void snapshot_take(Snapshot *snapshot, const World *world);
void snapshot_restore(const Snapshot *snapshot, World *world);
void snapshot_free(Snapshot *snapshot);

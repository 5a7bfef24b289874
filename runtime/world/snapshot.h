// A world's state as bytes, for going back to it or copying it to another world of the same content. Take one between
// steps. It is not a file format: see state.h for that.
#pragma once

#include "world/world.h"

// A zeroed Snapshot is empty and ready. Taking another reuses its memory.
typedef struct {
    unsigned char *bytes;
    size_t size, capacity;
    Arena arena;
} Snapshot;

// The memory that a new snapshot of this world would hold.
size_t snapshot_capacity_for(const World *world);

void snapshot_take(Snapshot *snapshot, const World *world);
void snapshot_restore(const Snapshot *snapshot, World *world);
void snapshot_free(Snapshot *snapshot);

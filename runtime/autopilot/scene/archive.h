// Keeps the moments that the path search may go on from, within a fixed amount of memory, and chooses among them.
#pragma once

#include "autopilot/scene/guide.h"
#include "autopilot/scene/landmarks.h"
#include "world/snapshot.h"

// The snapshots take at most this much memory, or else there are only two of them.
enum { ARCHIVE_MIB = 128 };

// What the archive remembers of a situation or a place, even when it has no snapshot of it.
typedef struct {
    uint64_t key; // 0 in a free slot
    int32_t tries;
    int32_t moment; // one more than an index in `moments`, or 0
} Memo;

typedef struct {
    Snapshot snapshot;
    Landmarks marks;
    Estimate estimate;
    int32_t step;
    int32_t link; // the end of the path that leads here
    Memo *situation, *place;
} Moment;

typedef struct {
    Moment *moments;
    int32_t count;
    Memo *memos;
    size_t memory;
    int32_t latest; // the index of the moment that was last added

    // For each group of tasks: the best rating so far, and the tries since that rating.
    float records[GUIDE_GROUPS];
    int32_t failures[GUIDE_GROUPS];
} Archive;

Archive archive_create(Arena *arena);

// Frees the snapshots. The rest belongs to the arena.
void archive_free(Archive *archive);

typedef enum { NEWS_NONE, NEWS_BETTER, NEWS_FIRST } News;

// Says whether a situation is new, or has been reached with more life or sooner than before.
News archive_judge(const Archive *archive, const Landmarks *marks, int32_t step);

// Keeps a snapshot of the world in place of any other of its situation. To make room, it may drop much tried moments.
// Returns whether the moment is the nearest so far to finishing some task.
bool archive_add(Archive *archive, const World *world, Moment moment, Random *random);

// Each of these functions chooses a moment, and counts a try from it. The moment is valid until the next archive_add.

// Chooses a moment that has seldom been tried.
const Moment *archive_choose_fresh(Archive *archive, Random *random);

// Chooses the most promising moment, and sets `*group` to the tasks that it is promising for. Returns NULL if no moment
// has a way to a task.
const Moment *archive_choose_promising(Archive *archive, int32_t *group);

// Chooses a moment that lies late in the game's time.
const Moment *archive_choose_late(Archive *archive);

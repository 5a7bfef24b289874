// Counts the objects and guns that a wave, scene or room creates at one time, and reports a place that cannot fit them.
#pragma once

#include "content/loader.h"
#include "world/blueprint.h"

// The counts are doubles, because copies multiply them.
typedef struct {
    double objects, guns;
} Crowd;

// Remembers the size of each blueprint, so that counting a blueprint again costs nothing.
typedef struct {
    Loader *loader;
    Crowd *sizes; // by blueprint
} CrowdCounter;

// Starts counting, once every blueprint that will be counted has been read. Returns false if nothing should be counted,
// because there has been an error or the content is a replay's.
bool crowd_counter_begin(CrowdCounter *counter, Loader *loader);

// Returns what spawning a blueprint creates, with all its children.
Crowd crowd_of(CrowdCounter *counter, const Blueprint *blueprint);

// Returns `crowd` with `copies` of `more` added.
static inline Crowd crowd_add(Crowd crowd, Crowd more, double copies)
{
    return (Crowd){crowd.objects + more.objects * copies, crowd.guns + more.guns * copies};
}

// Returns whether a crowd fits in the pools and in the machine's memory. If not, it reports an error at `node`. `lead`
// is a pattern that begins the message, as in `the scene "%s" starts with`.
bool crowd_check(const CrowdCounter *counter, Crowd crowd, const Node *node, const char *lead, ...) PRINTF_LIKE(4, 5);

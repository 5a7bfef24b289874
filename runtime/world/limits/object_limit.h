// Reports content that needs more objects at one time than `game.limits.objects` allows.
#pragma once

#include "content/loader.h"

// Returns a count as a message shows it. Nested prefabs can make a count too long to read.
const char *object_limit_count(Loader *loader, double count);

// Reports an error at a node's key, or at the node itself if it is an item of a list. `problem` says what needs too
// much, as in `the scene "cave" starts with 12000 objects`, and `needed` is the lowest limit with which that would fit.
void object_limit_report(Loader *loader, const Node *node, const char *problem, double needed);

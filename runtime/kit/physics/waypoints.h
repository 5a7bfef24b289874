// Follows a line of waypoints. The `path` component and the `path` move of `movements` both use this.
#pragma once

#include "content/loader.h"
#include "world/tiles.h"

enum { WAYPOINTS_LONGEST_TIME = 1000000 };

typedef enum { REPEAT_BACK_AND_FORTH, REPEAT_LOOP, REPEAT_ONCE } PathRepeat;

typedef struct {
    Vec2 point;
    float distance; // along the line from its start
} Waypoint;

typedef struct {
    LIST(Waypoint) line; // the line starts at (0, 0), and a loop ends there too
    float speed;
    int32_t wait, repeat;
    // With this flag, the follower covers the same distance in every step, even round a corner. Without it, the
    // follower heads for each waypoint from wherever it is.
    Flag keeps_pace;
    Flag is_smooth; // the corners are rounded, so the follower rests only at the ends
} Waypoints;

// Says how far a follower has come. A zeroed struct means the start.
typedef struct {
    int32_t leg;  // the legs that are finished in this round, including those of the way back
    int32_t wait; // the steps of rest that are left
    int32_t time; // for a follower that keeps pace, the steps into its leg, which is the whole line
} WaypointProgress;

// Says where a follower is. A follower that keeps pace needs none of this.
typedef struct {
    Vec2 origin, position;
    bool walks; // the follower is a character, which cannot stop exactly on a point
    Vec2 side;  // for a platformer, the one axis along which it can go; otherwise zero
} Follower;

// Fills in `line` from the points that follow (0, 0). Set `repeat` and `is_smooth` first, and call it from a shape's
// `finish`. Returns false after reporting that the content is too large.
bool waypoints_lay(Loader *loader, const Node *node, Waypoints *waypoints, PointList points);

// Returns the steps that one pass along the line takes at a steady pace.
int32_t waypoints_steps(const Waypoints *waypoints);

// Advances by one step, and returns the offset that the follower should move by. For a follower that walks, it returns
// the whole way to the next waypoint.
Vec2 waypoints_follow(const Waypoints *waypoints, WaypointProgress *progress, Follower follower);

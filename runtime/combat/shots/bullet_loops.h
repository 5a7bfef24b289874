// Holds the vectorised loops over all bullets. Each loop does the common work for many bullets at a time, and marks the
// few bullets that need individual work.
#pragma once

#include "combat/shots/bullet_marks.h"
#include "combat/shots/wall_map.h"

// A box whose `half` is negative is empty.
typedef struct {
    Vec2 centre, half;
} FlightBox;

// Says where bullets can fly in this step without meeting anything.
typedef struct {
    Bullets bullets;
    Lanes lanes;
    FlightBox field;
    FlightBox hostile[2]; // the targets of the hero's team, and the targets of all other teams
    bool has_solids;
    WallMap walls;
} Airspace;

// For each team, `hostile` has a box around all the targets that the team could hurt. A bullet meets a solid if it
// comes within `margin` pixels of it.
Airspace bullet_loops_survey(const World *world, BulletKind kind, const Rect hostile[TEAM_COUNT], float margin);

// Handles `count` bullets, starting at the index `first`. It moves each one that stays in the field and is far from
// every solid and every target of another team. The others are marked, and do not move.
void bullet_loops_fly(const Airspace *airspace, int32_t first, int32_t count, BulletMark *marks);

// Steers `count` plain bullets, starting at the index `first`. It marks the bullets that may have to bounce. It also
// marks those whose lifetime has ended, and does not steer them.
void bullet_loops_steer(World *world, const Pool *targets, int32_t first, int32_t count, BulletMark *marks);

// Does the same for all the bullets, but may mark a few more. Returns false, and sets no marks, if no shot has a
// lifetime or bounces.
bool bullet_loops_steer_all(World *world, const Pool *targets, BulletMark *marks);

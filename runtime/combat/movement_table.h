// The `movements` table: ways to move, which take turns.
#pragma once

#include "combat/intensity.h"

typedef enum {
    // These wander, by directions drawn at random.
    MOVE_FREELY,
    MOVE_AFTER_HERO,
    MOVE_DOWN,
    // These draw a figure, so ships that start together keep their formation.
    MOVE_HOLD,
    MOVE_WEAVE,
    MOVE_ORBIT,
    MOVE_PATH,
    MOVE_DIVE,
    MOVE_AT_DISTANCE,
} MoveType;

typedef enum { MIRROR_NEVER, MIRROR_BY_SIDE, MIRROR_AT_RANDOM } Mirror;

typedef struct {
    float vx, vy;
} SpeedDelta;

// A corner of a path, and how far along the path it lies.
typedef struct {
    Vec2 point;
    float distance;
} Waypoint;

typedef struct {
    int32_t type;
    SpeedDelta speed_delta;
    IntensityList intensity;
    Vec2 size;
    int32_t period;
    float speed, distance;
    LIST(Vec2) points;
    Flag smooth;
    int32_t mirror;
    LIST(Waypoint) path; // from (0, 0)
    int32_t steps;       // how long its turn lasts if `intensity` doesn't say, or 0
} Move;

typedef struct {
    LIST(Move) moves;
} MoveSequence;

extern const TableType movement_table;

static inline bool move_wanders(const Move *move)
{
    return move->type <= MOVE_DOWN;
}

// Where a weave, orbit or path has taken a ship after some steps, from where it began.
Vec2 move_offset(const Move *move, int32_t steps);

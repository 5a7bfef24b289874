// Defines the `movements` table. Each entry is a list of moves that a ship makes one after another.
#pragma once

#include "combat/intensity.h"
#include "kit/physics/waypoints.h"

typedef enum {
    // These moves wander in random directions.
    MOVE_FREELY,
    MOVE_AFTER_HERO,
    MOVE_DOWN,
    // These moves are not random, so ships that start together keep their formation.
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

typedef struct {
    int32_t type;
    SpeedDelta speed_delta;
    IntensityList intensity;
    Vec2 size;
    int32_t period;
    float speed, distance;
    PointList points;
    Flag smooth;
    int32_t mirror;
    Waypoints path;
    int32_t steps; // the length of the move if it has no `intensity`, or 0
} Move;

typedef struct {
    LIST(Move) moves;
} MoveSequence;

extern const TableType movement_table;

static inline bool move_wanders(const Move *move)
{
    return move->type <= MOVE_DOWN;
}

// Returns how far a weave, an orbit or a path takes a ship in its next step, when it has gone on for `steps`.
Vec2 move_travel(const Move *move, int32_t steps);

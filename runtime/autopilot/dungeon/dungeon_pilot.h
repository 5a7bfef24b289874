// The autopilot of dungeons. It does what errands.h wishes, unless a try on a copy of the game shows that to hurt.
//
// It presses the pack's actions "roll" and "swap", if there are such.
#pragma once

#include "autopilot/dungeon/objectives.h"
#include "game/game.h"
#include "world/snapshot.h"

// A step aside, in place of going where it wishes.
typedef struct {
    Vec2 way;
    int32_t steps; // 0 for none
    bool rolls;
} Dodge;

// A zeroed DungeonPilot with `copy` and `errands.random` set is ready.
typedef struct {
    Game *copy;
    bool is_human; // it thinks less often, looks less far ahead, and can't foresee random draws
    Snapshot picture;
    Objectives errands;
    Objective wish;
    Dodge dodge;
    int32_t planned, next_step;
    int32_t progress, progressed; // a count of what it has done, and the step in which that last grew
} DungeonPilot;

InputState dungeon_pilot_input(DungeonPilot *delver, const Game *game);

// Whether it has entered no new room and cleared none for five minutes.
bool dungeon_pilot_is_stuck(const DungeonPilot *delver);

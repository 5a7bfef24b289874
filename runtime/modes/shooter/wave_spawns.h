// Where, when and how a wave's ships arrive. A placement with a formation stands for many.
#pragma once

#include "combat/enemy_controller.h"
#include "combat/entrance.h"

typedef struct {
    int32_t shape;
    int32_t count, rows;
    Vec2 spacing;
    float radius, degrees;
    int32_t stagger;
} FormationDef;

typedef struct {
    int32_t entry; // in the table of its list
    Vec2 position;
    int32_t delay;
    EntranceDef entrance;
    FormationDef formation;
    int32_t movement;
    const HostileDef *ALIGNED_TO_4 hostile;
    int32_t written_at; // the index in the file's list of the placement that it came from
} WaveSpawn;

typedef LIST(WaveSpawn) WaveSpawnList;

extern const Shape enemy_spawn_shape, bonus_spawn_shape;

// For a wave's `finish`: the list with one placement for each ship.
WaveSpawnList wave_spawns_expand(Loader *loader, WaveSpawnList written);

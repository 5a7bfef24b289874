// The spawns of a wave, which say where, when and how its ships arrive. A spawn with a formation stands for many ships.
#pragma once

#include "combat/enemy_controller.h"
#include "combat/entrance.h"
#include "modes/crowd.h"

typedef struct {
    int32_t shape;
    int32_t count, rows;
    Vec2 spacing;
    float radius, degrees;
    int32_t stagger;
} FormationDef;

typedef struct {
    int32_t entry; // in enemy_table or bonus_ship_table
    Vec2 position;
    int32_t delay;
    EntranceDef entrance;
    FormationDef formation;
    int32_t movement;
    const HostileDef *ALIGNED_TO_4 hostile;
    int32_t source_index; // the index, in the file's list, of the spawn that this ship came from
} WaveSpawn;

typedef LIST(WaveSpawn) WaveSpawnList;

extern const Shape enemy_spawn_shape, bonus_spawn_shape;

// Reports a wave whose ships cannot all appear. The lists are as written, before their formations are expanded.
void wave_spawns_check_crowd(CrowdCounter *counter, const Node *wave, WaveSpawnList enemies, WaveSpawnList bonuses);

// Expands formations, and returns a list with one spawn for each ship. Call it while content loads.
WaveSpawnList wave_spawns_expand(Loader *loader, WaveSpawnList written);

// The `levels` and `waves` tables, and the order in which waves play.
#pragma once

#include "modes/shooter/wave_spawns.h"

typedef struct {
    int32_t sprite;
    float speed, alpha;
} BackdropLayer;

typedef struct {
    Text id, title;
    int32_t background;
    LIST(BackdropLayer) layers;
    int32_t sound_track;
    int32_t wave_delay;
} LevelDef;

typedef struct {
    Text id, title;
    int32_t level;                  // NONE only in a pack without levels
    WaveSpawnList enemies, bonuses; // one spawn for each ship
    int32_t last_delay;             // the longest delay of those spawns, in steps
    int32_t after;
    int32_t delay, sound_track; // the level's values, unless the wave has its own
    int32_t effect;
    float fair_life; // 0 if neither this wave nor an earlier one sets it
    Flag has_boss, opens_level;
    Flag demo;
    int32_t number; // NONE if the wave's id is not a number
    int32_t rank;   // the wave's position in playing order, from 0
} WaveDef;

extern const TableType level_table, wave_table;

// A second table of the waves, in playing order.
extern const TableType wave_order_table;

static inline const WaveDef *wave_get(const Content *content, int32_t wave)
{
    return content_entry(content, &wave_table, wave);
}

// Returns the index in wave_table of the wave at a position in the playing order.
int32_t wave_at_rank(const Content *content, int32_t rank);

// Returns the wave's level, or an empty level if it has none.
const LevelDef *wave_level(const Content *content, const WaveDef *wave);

// Returns one of a wave's spawns, or NULL past the last. The enemies come first, and then the bonus ships.
const WaveSpawn *wave_spawn_at(const WaveDef *wave, int32_t index);

// Returns a wave's first spawn of an enemy, or NULL.
const WaveSpawn *wave_find_enemy(const WaveDef *wave, int32_t enemy);

// Returns the total life that a wave's bonus ships carry.
float wave_bonus_life(const Content *content, const WaveDef *wave);

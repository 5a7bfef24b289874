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
    WaveSpawnList enemies, bonuses; // one for each ship
    int32_t last_delay;             // of any of those
    int32_t after;
    int32_t delay, sound_track; // the level's, unless it gives its own
    int32_t effect;
    float fair_life; // 0 if neither it nor a wave before it gives one
    Flag has_boss, opens_level;
    Flag demo;
    int32_t number; // NONE if its id is not one
    int32_t place;  // in playing order, from 0
} WaveDef;

extern const TableType level_table, wave_table;

// The waves again, in playing order.
extern const TableType wave_order_table;

static inline const WaveDef *wave_get(const Content *content, int32_t wave)
{
    return content_entry(content, &wave_table, wave);
}

// The index of the wave at a place in the playing order.
int32_t wave_at_place(const Content *content, int32_t place);

// The wave's level, or an empty one.
const LevelDef *wave_level(const Content *content, const WaveDef *wave);

// Its enemies, then its bonus ships; NULL past the last.
const WaveSpawn *wave_spawn_at(const WaveDef *wave, int32_t index);

// Its first placement of an enemy, or NULL.
const WaveSpawn *wave_find_enemy(const WaveDef *wave, int32_t enemy);

// The life that all its bonus ships carry.
float wave_bonus_life(const Content *content, const WaveDef *wave);

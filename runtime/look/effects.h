// The `effects` table: what an event looks and sounds like. Effects never change the game.
#pragma once

#include "content/content.h"

// A burst of like particles.
typedef struct {
    int32_t sprite;
    int32_t count;
    Range steps, delay;
    float scatter;
    Range speed;
    float direction_degrees, spread_degrees;
    float drag;
    Range scale;
    float growth;
    float spin_degrees;
    Color tint;
    Flag fades, additive, turns, random_frame;
} EffectLayer;

typedef struct {
    int32_t sound;
    float shake;
    LIST(EffectLayer) layers;
} EffectDef;

extern const TableType effect_table;

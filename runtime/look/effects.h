// The `effects` table says what an event looks and sounds like. Effects never change the game.
#pragma once

#include "content/content.h"
#include "content/range.h"

// A burst of particles of one kind.
typedef struct {
    int32_t sprite;
    int32_t count;
    Range steps, delay;
    Vec2 offset;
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

// A colour that fades away. 0 steps means no flash.
typedef struct {
    Color color;
    int32_t steps;
} Flash;

// A word or number that floats up. An empty text means no pop-up.
typedef struct {
    Text text;
    float size, rise;
    Color color;
    int32_t steps;
} PopUp;

typedef struct {
    int32_t sound;
    float shake;
    LIST(EffectLayer) layers;
    Flash object_flash, screen_flash;
    PopUp pop_up;
    int32_t every;
} EffectDef;

extern const TableType effect_table;

static inline const EffectDef *effect_get(const Content *content, int32_t effect)
{
    return content_entry(content, &effect_table, effect);
}

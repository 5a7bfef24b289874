// The mode behind --pattern. It plays one pattern alone, from an emitter near the top of the field, at a target that
// stands for the hero and cannot be hurt. The game is won when the pattern and its shots have ended.
#pragma once

#include "combat/weapon_def.h"
#include "modes/mode.h"

// The target moves this many pixels in a step, when keys or a stick steer it.
#define PREVIEW_TARGET_SPEED 4.0F

typedef struct {
    int32_t pattern;
    ObjectId emitter;
    Flag has_fired;
    int32_t idle_steps; // since the pattern's emitter ended
} PreviewState;

extern const Mode preview_mode;

PreviewState *preview_state(const World *world);

// Returns the weapon that fires a pattern: the first one of the content that does, or else a plain one.
const WeaponDef *preview_weapon(const Content *content, int32_t pattern);

Vec2 preview_target(const World *world);

// Puts the target at a point, or at the nearest point of the field.
void preview_put_target(World *world, Vec2 point);

// Returns the index of `rank` in variable_table.
int32_t preview_rank_variable(const Content *content);

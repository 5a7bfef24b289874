// The player's input, in the kit: the `controls` component that feeds it to an object, and the rules' words for it.
#pragma once

#include "world/component.h"

extern const ComponentType controls_component;

// What was held in the last step, by which a release is told.
extern const PoolType held_pool;

// Whether an action went down, or came up, in this step.
bool player_pressed(const World *world, int32_t action);
bool player_released(const World *world, int32_t action);

// Where the player aims from an object: along the second stick, or else at the pointer, or else the way that they
// steer. It is zero if they do none of these, and otherwise of any length.
Vec2 player_aim(const World *world, ObjectId id);

// Call at the end of a step.
void player_remember(World *world);

void player_declare(Schema *schema);

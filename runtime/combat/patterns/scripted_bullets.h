// Scripted bullets. Each has a row in a pool of its own, and an actor.
//
// A script runs only in the steps in which it has something to do. In between, a vectorised loop works out the bullet's
// velocity from a straight line for each of its values. When the script has ended, the bullet moves to the plain pool.
//
// A bullet that a pattern fires stands still in that step, so every such bullet begins here, even one without a script.
#pragma once

#include "combat/patterns/actor.h"
#include "combat/shots/bullets_controller.h"

// A value is what it will be in the step `due`. In an earlier step, it is less by its rate for each step between.
typedef struct {
    Bullet bullet;
    int32_t due;                                       // the step in which the script next runs
    int32_t script;                                    // or 0
    float values[CHANNEL_COUNT], rates[CHANNEL_COUNT]; // the direction is in the game's usual degrees
} ScriptedBullet;

extern const PoolType scripted_bullet_pool;

// Returns whether there is room for one more, and reports it if there is not.
bool scripted_bullets_have_room(World *world, const Launch *launch);

// Adds a bullet, for which there must be room. `script` may be 0.
void scripted_bullets_spawn(World *world, const Launch *launch, double bearing, float speed, int32_t script);

// Runs the scripts that are due. Call it before any bullet moves in the step.
void scripted_bullets_run_scripts(World *world);

// Returns whether any bullet may have a drift.
bool scripted_bullets_may_drift(const World *world);

// Sets the velocities of `count` bullets for this step.
void scripted_bullets_steer(const World *world, int32_t first, int32_t count, bool may_drift);

// Returns the unit vector that the picture of a bullet points along, even if the bullet stands still.
Vec2 scripted_bullets_heading(const World *world, int32_t index);

// Gives a bullet's script the direction that a bounce has given the bullet.
void scripted_bullets_follow_bounce(World *world, int32_t index);

// Frees a bullet's script, and moves the last bullet into its place. This is a part of bullets_remove.
void scripted_bullets_take_out(World *world, int32_t index);

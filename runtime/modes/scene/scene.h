// Free-form scenes: one after another, as their rules say, until a rule ends the game or the hero is dead for good.
#pragma once

#include "modes/mode.h"
#include "modes/scene/scenes.h"

typedef struct {
    int32_t scene;
    int32_t first;    // that the game began at
    int32_t began;    // the step
    int32_t next;     // that a rule has asked for, or NONE
    int32_t wait;     // steps until then
    float life;       // that the hero starts each scene with; 0 for the content's
    float extra_life; // that the difficulty adds to the content's

} SceneState;

// The items of scene_mode.readouts.
typedef enum { READOUT_SCENE_TITLE, READOUT_SCENE_CAPTION } SceneReadout;

extern const Mode scene_mode;
extern const PoolType scene_pool;

// A scene has begun. `detail` is its id.
extern const EventType scene_event;

// Goes to a scene after this step and so many more. Only the first of several requests counts.
void scene_change(World *world, int32_t scene, int32_t wait);

static inline SceneState *scene_state(const World *world)
{
    return world_pool(world, &scene_pool)->items;
}

static inline const SceneDef *scene_now(const World *world)
{
    return scene_get(world->content, scene_state(world)->scene);
}

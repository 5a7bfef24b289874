// The mode of free-form scenes. It plays one scene after another as their rules say, until a rule ends the game or the
// hero is dead for good.
#pragma once

#include "modes/mode.h"
#include "modes/scene/scenes.h"

typedef struct {
    int32_t scene;
    int32_t first;    // the scene that the game began in
    int32_t began;    // the step in which the current scene began
    int32_t next;     // the scene that a rule has asked for, or NONE
    int32_t wait;     // the steps until that scene begins
    float life;       // the hero's life at the start of each scene, or 0 for the content's
    float extra_life; // the life that the difficulty adds to the content's
} SceneState;

// The items of scene_mode.readouts.
typedef enum { READOUT_SCENE_TITLE, READOUT_SCENE_CAPTION } SceneReadout;

extern const Mode scene_mode;
extern const PoolType scene_pool;

// Reports that a scene has begun. `detail` is the scene's id.
extern const EventType scene_event;

static inline SceneState *scene_state(const World *world)
{
    return world_pool(world, &scene_pool)->items;
}

static inline const SceneDef *scene_now(const World *world)
{
    return scene_get(world->content, scene_state(world)->scene);
}

// Reads the rules of a scene to learn how the scene can end, and which of its objects may help to end it.
//
// This only looks for rule words. It does not work out when they run, so a goal that it finds may be out of reach.
#pragma once

#include "modes/scene/scenes.h"

// The later roles count for more. An object has the highest role that fits it.
typedef enum {
    ROLE_NONE,
    ROLE_KEY,  // a rule asks about the object, or the object's rules change something that a rule asks about
    ROLE_GOAL, // the object's rules win the game or lead onward, or they spawn an object whose rules do
} Role;

typedef struct {
    uint8_t *roles;   // a Role for each blueprint
    bool *is_earlier; // for each scene: it is nearer to the game's start than this scene, which also has a way onward
    bool has_goal;    // a rule wins the game or leads to another scene, other than when the hero dies
    bool asks_about_game;  // a rule tests the score, or a variable that earlier scenes may have changed
    bool has_foreign_code; // the program has components or rule words of its own, which could do anything
} SceneGoals;

SceneGoals goals_of(const Content *content, int32_t scene, Arena *arena);

typedef struct {
    const int32_t *scenes;
    int32_t count;
} SceneExits;

// Lists the other scenes that a scene's rules lead to. A scene may be listed more than once.
SceneExits goals_list_exits(const Content *content, int32_t scene, Arena *arena);

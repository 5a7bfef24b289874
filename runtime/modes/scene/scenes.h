// The `scenes` table, which holds places made of solids, tiles and objects.
#pragma once

#include "world/terrain.h"

// A picture that repeats behind or in front of the scene, and scrolls slower or faster than the scene.
typedef struct {
    int32_t sprite;
    Vec2 scroll_factor;
    Vec2 drift;
    float alpha;
    Flag tiled, front;
} ParallaxLayer;

// The settings of a scene's camera. Only drawing reads them.
typedef struct {
    int32_t follows; // in who_table; NONE for the hero
    Vec2 offset, dead_zone;
    float look_ahead, smoothing, zoom;
    BoxDef bounds;
} CameraDef;

typedef struct {
    Text id;
    Text title, caption;
    Text menu_title, description;
    Flag in_menu, is_toy;
    int32_t order;
    int32_t music, screen;
    Color background;
    LIST(ParallaxLayer) layers;
    CameraDef camera;
    LIST(Text) actions;
    Terrain terrain;
    LIST(Blueprint) objects;
    uint32_t action_bits; // a bit for each input action that the scene uses
    Rect view_bounds;     // the rectangle that the camera stays inside
    Rect extent;          // the bounds of everything that the scene starts with
} SceneDef;

extern const TableType scene_table;

// The scenes that the menu offers, in the menu's order. Each is the start of a game.
extern const TableType offered_scene_table;

static inline const SceneDef *scene_get(const Content *content, int32_t scene)
{
    return content_entry(content, &scene_table, scene);
}

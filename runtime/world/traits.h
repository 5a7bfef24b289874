// What every object has, as plain data. Content gives an object its first traits, and the game changes them.
#pragma once

#include "content/content.h"

typedef enum { RENDER_NOTHING, RENDER_SPRITE, RENDER_RECTANGLE, RENDER_CIRCLE, RENDER_TEXT } RenderType;

// How an object is drawn.
typedef struct {
    int32_t type;
    int32_t sprite;
    int32_t frame; // NONE for each in turn
    int32_t text;  // in phrase_table
    float width, height;
    Vec2 offset;
    Color color;
} Render;

typedef enum { BODY_KINEMATIC, BODY_STATIC, BODY_DYNAMIC } BodyType;

// The room that an object takes up, around its position. A width of 0 is no body.
typedef struct {
    int32_t type;
    float width, height;
} Body;

typedef struct {
    // Change these through transform.h, tags.h and object.h, which keep what is derived from them up to date.
    Vec2 position; // relative to the parent
    float rotation_degrees;
    Vec2 scale;
    Flag active;
    NameSet tags, groups;

    // These may simply be assigned.
    int32_t name; // in name_table
    Body body;
    Render render;
    Flag visible;
    float depth, alpha;
    Color tint;
    float scroll_factor;
} Traits;

extern const Shape traits_shape;

// The words that content uses, gathered as it loads.
extern const TableType tag_table, group_table, name_table, phrase_table;

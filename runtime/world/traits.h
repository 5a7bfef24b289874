// Traits, which are the plain data that every object has. Content gives an object its first traits, and the game
// changes them.
#pragma once

#include "content/content.h"

typedef enum { RENDER_NOTHING, RENDER_SPRITE, RENDER_RECTANGLE, RENDER_CIRCLE, RENDER_TEXT } RenderType;

// Describes how an object is drawn. Sizes and the offset are in logical pixels.
typedef struct {
    int32_t type;
    int32_t sprite;
    int32_t frame; // NONE shows each frame in turn
    int32_t text;  // in phrase_table
    int32_t font;  // in font_table
    float width, height;
    Vec2 offset;
    Color color;
    Flag is_round; // only helps to choose `type`, while content loads
} Render;

typedef enum { BODY_KINEMATIC, BODY_STATIC, BODY_DYNAMIC } BodyType;

// The box that an object takes up around its position, in logical pixels. A width of 0 means no body.
typedef struct {
    int32_t type;
    float width, height;
} Body;

typedef struct {
    // Change these members through transform.h, tags.h and object.h, which keep the derived data up to date.
    Vec2 position; // relative to the parent
    float rotation_degrees;
    Vec2 scale;
    Flag active;
    NameSet tags, groups;

    // Code may assign these members directly.
    int32_t name; // in name_table
    Body body;
    Render render;
    Flag visible;
    float depth, alpha;
    Color tint;
    float scroll_factor;
} Traits;

extern const Shape traits_shape;

// These tables collect the tags, groups, object names and drawn texts that content uses, while it loads.
extern const TableType tag_table, group_table, name_table, phrase_table;

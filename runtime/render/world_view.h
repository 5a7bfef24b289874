// Draws a world, with the effects that its events have set off. It only reads the world.
#pragma once

#include "render/visual_effects.h"

typedef struct {
    int32_t slot;
    float depth, alpha;
} DrawnObject;

typedef struct {
    Arena arena;
    SpriteRenderer *sprites;
    const Font *font;
    VisualEffects effects;
    bool is_lean;           // see quality.h
    bool is_overview;       // the editor's: texts shrink with the zoom, however small they get
    DrawnObject *draw_list; // room for every object
    Rect view;              // what a camera shows, while it is drawing through one; otherwise zero

    // Gives what an object's text shows. If it is NULL, that is the text as it is written.
    const char *(*word)(const void *context, const char *text, const World *world, ObjectId id);
    const void *word_context;
} WorldView;

void world_view_open(WorldView *world_view, SpriteRenderer *sprites, const Font *font, const Comfort *comfort);
void world_view_close(WorldView *world_view);

// Draws everything in the field but its backdrop. `between` is how far the time is from the step before the last to the
// last, from 0 to 1.
void world_view_draw(WorldView *world_view, const World *world, float between);

// Where an object is drawn.
Vec2 world_view_position(const WorldView *world_view, const World *world, ObjectId id, float between);

// For a view that places the objects itself. It is given so many in the draw list, from back to front by their `depth`.
typedef void ObjectPlacer(WorldView *world_view, const void *context, int32_t count, float between);
void world_view_draw_with(WorldView *world_view, const World *world, float between, ObjectPlacer *placer,
                          const void *context);
void world_view_sort(WorldView *world_view, int32_t count);
void world_view_draw_object(const WorldView *world_view, const World *world, const DrawnObject *drawn, Pose pose);

// The picture that an object shows now, or NULL if it is a shape or a text.
const Frame *world_view_frame(const World *world, int32_t slot);

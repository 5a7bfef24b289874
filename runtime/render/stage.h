// Draws a world, with the effects that its events have set off. It only reads the world.
#pragma once

#include "render/feel.h"

typedef struct {
    int32_t slot;
    float depth, alpha;
} DrawnObject;

typedef struct {
    Arena arena;
    Gallery *gallery;
    const Font *font;
    Feel feel;
    bool is_lean;           // see quality.h
    bool is_overview;       // the editor's: texts shrink with the zoom, however small they get
    DrawnObject *draw_list; // room for every object
    Rect view;              // what a camera shows, while it is drawing through one; otherwise zero

    // Gives what an object's text shows. If it is NULL, that is the text as it is written.
    const char *(*word)(const void *context, const char *text, const World *world, ObjectId id);
    const void *word_context;
} Stage;

void stage_open(Stage *stage, Gallery *gallery, const Font *font, const Comfort *comfort);
void stage_close(Stage *stage);

// Draws everything in the field but its backdrop. `between` is how far the time is from the step before the last to the
// last, from 0 to 1.
void stage_draw(Stage *stage, const World *world, float between);

// Where an object is drawn.
Vec2 stage_position(const Stage *stage, const World *world, ObjectId id, float between);

// For a view that places the objects itself. It is given so many in the draw list, from back to front by their `depth`.
typedef void StagePlacer(Stage *stage, const void *context, int32_t count, float between);
void stage_draw_with(Stage *stage, const World *world, float between, StagePlacer *placer, const void *context);
void stage_sort(Stage *stage, int32_t count);
void stage_draw_object(const Stage *stage, const World *world, const DrawnObject *drawn, Pose pose);

// The picture that an object shows now, or NULL if it is a shape or a text.
const Frame *stage_frame(const World *world, int32_t slot);

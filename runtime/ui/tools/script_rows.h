// Adds the inspector's rows for variables and for running scripts: those of objects, emitters, beams and bullets.
#pragma once

#include "ui/tools/panel.h"

// Identifies a bullet for as long as it runs a script. A zeroed BulletId means none.
typedef struct {
    int32_t script, born;
} BulletId;

// The actions of the rows that can be clicked.
typedef struct {
    int32_t select_object; // the argument is a slot
    int32_t select_bullet; // the argument is an index in the pool of scripted bullets
} ScriptActions;

// Lists the variables that belong to no object, and every running script.
void script_rows_of_game(Panel *panel, const World *world, ScriptActions actions);

// Lists an object's own variables, and the scripts and patterns of that object and its descendants.
void script_rows_of_object(Panel *panel, const World *world, ObjectId id, ScriptActions actions);

// `index` is in the pool of scripted bullets.
void script_rows_of_bullet(Panel *panel, const World *world, int32_t index);
BulletId script_rows_bullet_id(const World *world, int32_t index);

// These return an index in that pool, or NONE. The second finds the nearest bullet that has a script and is at a point.
int32_t script_rows_find_bullet(const World *world, BulletId id);
int32_t script_rows_pick_bullet(const World *world, Vec2 point);

// Returns a box around a bullet of that pool.
Rect script_rows_bullet_bounds(const World *world, int32_t index, float between);

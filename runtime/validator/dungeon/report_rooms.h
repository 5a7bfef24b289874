// Draws the layouts of rooms, and the maps of floors, for the report.
#pragma once

#include "validator/dungeon/dungeon_trial.h"

// What happened in all the rooms that had one layout.
typedef struct {
    int32_t visits;
    int64_t steps, hits;
} LayoutUse;

// Writes a picture of each layout, for the functions below to refer to. Call it once.
void rooms_define_layouts(FILE *page, const Content *content);

void rooms_write_legend(FILE *page, Arena *arena);

// Writes a card with the map of the floor that has this number. `end` is the room in which the run failed, or NONE.
void rooms_write_floor(FILE *page, const Content *content, const FloorRecord *floor, int32_t number, int32_t end,
                       Arena *arena);

// Writes a card with a layout. The rooms of the maps link to it.
void rooms_write_layout(FILE *page, const Content *content, int32_t layout, LayoutUse use, Arena *arena);

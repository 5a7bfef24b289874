// A way to play. Modes are thin: each decides what is in the world and when the game ends, over the same objects, kit
// and combat.
#pragma once

#include "world/world.h"

typedef struct {
    ModeKind kind;
    const char *place_key; // what a report calls the place being played, such as "wave"
    const TableType *places;

    // Adds its tables and components to a schema, after combat's.
    void (*declare)(Schema *schema);

    // Where a game starts if no place is named, or NONE if the content has nothing for this mode.
    int32_t (*first_place)(const Content *content);

    // The place being played, or NONE if this world is another mode's.
    int32_t (*place)(const World *world);

    // Sets the world's areas and terrain from its state.
    void (*prepare)(World *world);

    // A `life` of 0 is what the content says. A start that skips part of the game marks it as practice.
    void (*start)(World *world, int32_t place, uint64_t seed, float life);

    // Begins the place again, with what the player had on coming to it.
    void (*retry)(World *world);

    // A run has one life: a retry is a new run, and a save that is loaded after a death is a help.
    bool has_one_life;

    // The world has been carried over from `before` to edited content. This shows the edits of the place itself.
    void (*reload)(World *world, const World *before);

    void (*begin_step)(World *world); // may be NULL
    void (*end_step)(World *world);   // after the world's step has ended

    // For a mode that holds several games: the id of the place that this one starts at. Otherwise NULL.
    const char *(*course)(const World *world);

    // The sound that should be looping, or NONE.
    int32_t (*music)(const World *world);
} Mode;

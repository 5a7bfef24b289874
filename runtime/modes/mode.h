// A mode is a way to play. It decides what is in the world and when the game ends.
//
// Every mode uses the same players, objects, kit and combat. No code outside a mode's own folders names the mode: it
// asks the Mode instead. A program adds a mode of its own by calling mode_register before it loads content.
#pragma once

#include "world/world.h"

typedef struct Mode Mode;

// A fight against one enemy alone, which any mode can set up. See modes/duel.h.
typedef struct {
    int32_t enemy; // in enemy_table, or NONE in an ordinary game
    int32_t phase; // the phase that the enemy starts in, counted from 1
} Duel;

// Says how a new game starts. Begin with GAME_OPTIONS, and change what you need.
typedef struct {
    uint64_t seed;
    int32_t mode;       // in mode_table, or NONE for the first mode that the content has something for
    int32_t place;      // in the mode's `places`, or NONE for its first place
    int32_t difficulty; // NONE for the content's usual difficulty
    int32_t depth;      // the number of floors to skip, in a mode that has floors
    Duel duel;          // a zeroed Duel means none
    float life;         // the hero's starting life, or 0 for what the content says
    bool invulnerable;
    bool has_rank; // in a mode that shows a pattern, `rank` then replaces `game.rank`
    float rank;
} GameOptions;

#define GAME_OPTIONS(its_seed) \
    ((GameOptions){.seed = (its_seed), .mode = NONE, .place = NONE, .difficulty = NONE, .duel = {NONE, 1}})

// Describes a mode. A place is what a mode plays one of at a time, such as a wave or a scene.
struct Mode {
    const char *name;        // what content, saves and options call the mode
    int32_t order;           // of the built-in modes, the one with the lowest order is registered first
    const char *place_key;   // what saves and reports call a place, such as "wave"
    const TableType *places; // the table that holds the places

    // Adds the mode's tables, pools, components and rule words to a schema.
    void (*declare)(Schema *schema);
    // Returns the place where a game starts by default, or NONE if the content has nothing for this mode.
    int32_t (*first_place)(const Content *content);
    // Returns the place that is being played.
    int32_t (*place)(const World *world);
    // Sets the world's areas and terrain from its state. It runs whenever the state has been replaced.
    void (*prepare)(World *world);
    // Fills an empty world. `options->place` is never NONE. A start that skips part of the game marks it as practice.
    void (*start)(World *world, const GameOptions *options);
    // Begins the place again, with what the player had on arriving there.
    void (*retry)(World *world);
    // Runs last in each step, and ends the place or the game when it is time.
    void (*end_step)(World *world);

    // Everything below is optional.

    WorldSettings settings;

    // Runs first in each step.
    void (*begin_step)(World *world);
    // Shows the edits of the place itself, after the world has been transferred from `before` to edited content.
    void (*reload)(World *world, const World *before);
    // Returns the sound that should be looping, or NONE.
    int32_t (*music)(const World *world);
    // For a mode that holds several separate games: returns the id of the place where this game started.
    const char *(*starting_place)(const World *world);
    // The event that marks the start of a place. "Play again" goes back to the latest such event.
    const EventType *place_event;
    // Returns whether an event marks a point that is worth an autosave. By default only `place_event` does.
    bool (*is_milestone)(const Event *event);
    // Returns whether the place is only for show, and so leaves no autosave, score or replay.
    bool (*is_toy)(const World *world);
    // For a mode whose seeds players can read and type in: returns the seed that a place requires, or else `usual`.
    // `date` is today's date in UTC, as in 20240131.
    uint64_t (*place_seed)(const Content *content, int32_t place, uint64_t usual, int32_t date);
    // A table of the places in playing order. The store remembers the furthest of them that the player has reached.
    const TableType *place_order;
    // The names of the mode's own readouts, such as "wave" for "{wave}". The list ends with NULL. The mode's view
    // supplies their texts.
    const char *const *readouts;
    // A run has one life: a retry is a new run, and loading a save after a death counts as help.
    bool has_one_life;
    // Returns the field, in a mode whose places all have the same one.
    Rect (*usual_field)(const Content *content);
    // The mode shows a piece of content to its author, and is not a game. Only the command line starts it, so its
    // `first_place` is always NONE. It needs no other mode to have a place.
    bool is_tool;
};

// Makes a mode playable in all content that is loaded with this schema. The mode's name must not be in use, and every
// member above the optional ones must be set. `mode` must last as long as that content.
void mode_register(Schema *schema, const Mode *mode);

// Returns the number of registered modes.
int32_t mode_count(const Content *content);

// Returns a mode by its index in the order of registration. `index` must be below mode_count.
const Mode *mode_get(const Content *content, int32_t index);

// Returns a mode's index, or NONE if the mode is not registered.
int32_t mode_index(const Content *content, const Mode *mode);

// Returns the next registered mode, or NULL after the last, for code that has no content yet. Start with `*cursor` at
// 0.
const Mode *mode_next(const Schema *schema, int32_t *cursor);

// A higher layer keeps a part of its own for each mode, such as a view or an autopilot. The build lists the parts of
// the built-in modes in an array that ends with a zeroed item: see cmake/modes.cmake.
typedef struct {
    const Mode *mode;
    const void *part;
} ModePart;

// Registers a part of the kind that `built_in` lists, for a mode that the program adds. `part` must not be NULL, and
// must last as long as the schema and its content.
void mode_add_part(Schema *schema, const Mode *mode, const ModePart *built_in, const void *part);

// Returns a mode's part of the kind that `built_in` lists, or NULL if the mode has none.
const void *mode_find_part(const Schema *schema, const Mode *mode, const ModePart *built_in);

// The world, which holds everything in one game: objects, their components, and the pools of the higher layers.
//
// The world has no clock, file or global state. All its memory is allocated when it is created. Time is in steps,
// distance is in logical pixels, and y points down.
#pragma once

#include "base/lanes.h"
#include "base/random.h"
#include "world/game_def.h"
#include "world/pool.h"
#include "world/traits.h"

// Identifies an object by its slot, and by a generation that counts the objects which that slot has held. An id stays
// safe to use after its object is gone. A zeroed id means no object.
typedef struct {
    int32_t index, generation;
} ObjectId;

extern const Shape object_id_shape;

#define FIELD_OBJECT(...) FIELD_STRUCT(__VA_ARGS__, .shape = &object_id_shape)

typedef struct {
    int32_t generation;
    Flag vacant;
    int32_t parent;    // a slot, or NONE
    int32_t blueprint; // the blueprint that the object was spawned from, or NONE
    int32_t born;      // the step in which the object was created
    Traits traits;
    int32_t unused[1]; // makes an object three cache lines long, so that moving it touches only the first of them
} Object;

typedef struct {
    Vec2 position;
    float rotation_degrees;
    Vec2 scale;
    Vec2 turn; // the rotation as a unit vector
} Transform;

// WorldTransform and TreeLinks are derived from an object's state, and are rebuilt when state is restored. Each has an
// array of its own, because a loop over all objects needs only one of them.
typedef struct {
    Transform world;
    int32_t moved; // the last step in which `world` was computed
    Vec2 previous; // the world position when that step began; see transform_previous
} WorldTransform;

typedef struct {
    int32_t first_child, next_sibling, previous_sibling; // slots; siblings go from the highest slot down
    int32_t previous_destroyed, next_destroyed;          // slots in the queue of destroyed objects
    bool is_destroyed;                                   // the object will be removed at the end of the step
} TreeLinks;

typedef enum { STATUS_PLAYING, STATUS_WON, STATUS_LOST } GameStatus;

extern const char *const status_words[];

typedef struct {
    int32_t step; // the number of steps begun so far
    int32_t status;
    int32_t mode; // in mode_table

    Random combat; // the random stream that weapons and movement draw from
    int32_t difficulty;
    Flag practice;       // a practice control or option has helped the score
    int32_t music;       // the sound that a rule plays in place of the mode's music, or NONE
    int32_t clock_start; // the step from which the time played is counted
} WorldState;

typedef enum { AREA_NONE, AREA_FIELD, AREA_ENEMIES, AREA_HERO, AREA_COUNT } Area;

// Names a type of event, and the keys under which its parts are printed. A part without a key is not printed.
typedef struct {
    const char *name;
    const char *object_key, *detail_key, *amount_key;
} EventType;

// An effect or sound for an event to play. A cue holds the index plus one, so that a zeroed cue plays nothing.
typedef struct {
    int32_t number;
} Cue;

#define CUE(index) ((Cue){(index) + 1})

// Returns a cue's index in its table, or NONE.
static inline int32_t cue_index(Cue cue)
{
    return cue.number - 1;
}

// Something that happened in the last step. Events are not state, and no rule may depend on them.
typedef struct {
    const EventType *type;
    ObjectId object;
    const char *object_name; // set by world_emit, because the object may be gone when the event is read
    const char *detail;
    float amount;
    Vec2 position;
    Cue effect, sound;
} Event;

// Reports that a spawn was dropped because a pool was full. `detail` names the pool. Each pool reports this once.
extern const EventType pool_full_event;

// Reports that a step's rules used up their budget, or that a chain of signals was too long.
extern const EventType rules_cut_event;

// The phases of a step, in order. Within a phase, components run in the order in which their types were registered.
typedef enum { PHASE_INPUT, PHASE_BEHAVIOUR, PHASE_PHYSICS, PHASE_ANIMATION, PHASE_RENDER, PHASE_COUNT } UpdatePhase;

// The kinds of work that each have a budget in a step. See world/work.h.
typedef enum {
    WORK_OTHER, // has no budget, because `game.limits` bounds it
    WORK_ACTIONS,
    WORK_RULES,
    WORK_SPAWNING,
    WORK_FIRING,
    WORK_PATTERNS,
    WORK_HOMING,
    WORK_HITS,
    WORK_MOVING,
    WORK_MOVING_HEROES,
    WORK_AREAS,
    WORK_KIND_COUNT,
} WorkKind;

typedef struct {
    int64_t done[WORK_KIND_COUNT], budget[WORK_KIND_COUNT]; // for this step
    WorkKind current;
    bool was_cut[WORK_KIND_COUNT]; // in any step so far
} WorkMeter;

typedef struct ComponentPool ComponentPool;
typedef struct Terrain Terrain;

enum {
    WORLD_MAX_POOLS = 3 * SCHEMA_CAPACITY,
    WORLD_MAX_PLAYERS = 8,
    WORLD_LAST_STEP = 2000000000, // over a year of play
};

// The few rules that differ from one mode to another. The layers below the modes read these, and never ask which mode
// is being played.
typedef struct {
    // The way that the hero's ship and the enemies' ships face when they are not turned. With zero they face right, as
    // all other objects do.
    Vec2 hero_forward, enemy_forward;
    bool homes_on_static_bodies; // whether homing and aimed shots seek a target with a static body, such as a pot
    bool has_harmless_shots;     // shots seek their targets as usual, but pass through them
} WorldSettings;

struct World {
    const Content *content;
    const GameDef *game;
    Rect areas[AREA_COUNT]; // set by the mode
    WorldSettings settings; // set by the mode
    const Terrain *terrain; // set by the mode, or NULL for none

    // Runs at the end of world_rebuild, so that higher layers can derive their own data from state. Returns a message
    // that says what is wrong with the state, or NULL.
    const char *(*derive)(World *world);

    Lanes lanes;                          // the processor's widest vectors; every width gives the same game
    InputState inputs[WORLD_MAX_PLAYERS]; // this step's input, by player; a line of dialogue keeps it from the game
    InputState given_inputs[WORLD_MAX_PLAYERS]; // the same as it was given, which is what a replay records

    Pool pools[WORLD_MAX_POOLS];
    int32_t pool_count;
    Directory directory; // finds `pools` and `components` by type
    WorldState *state;
    Pool *player_pool;
    Pool *object_pool; // its count is one past the highest slot ever used
    Object *objects;

    WorldTransform *transforms;
    TreeLinks *links;
    bool *awake; // by slot: the object and its ancestors are active, and none is destroyed
    ComponentPool *components;
    int32_t component_type_count;
    uint64_t phases[PHASE_COUNT]; // a bit for each type that is updated in that phase
    uint64_t *label_index;        // see tags.c
    int32_t tag_count, group_count;
    int32_t hero_tag;
    int32_t lowest_vacant_slot; // no slot below this one is vacant
    int32_t last_destroyed;     // the end of the queue of objects that will be removed at the end of the step, or NONE

    Event *events;
    int32_t event_count, event_capacity;
    bool *stale, has_stale; // whether a transform is out of date, by slot and for any slot; see transform_edit
    WorkMeter *work;
};

// Gives a pool of this type to every world whose content is loaded with this schema. `type` must last as long as those
// worlds, and needs a name.
void pool_register(Schema *schema, const PoolType *type);

// Returns the next pool that has been registered with a schema, or NULL. Start with `*cursor` at 0.
const PoolType *pool_next_type(const Schema *schema, int32_t *cursor);

// Adds the tables that objects need to a schema.
void world_declare(Schema *schema);

// Returns how many events a world with these limits keeps in one step.
int32_t world_event_capacity(GameLimits limits);

// Creates an empty world with one player, and with a pool for each pool and component in the content's schema. The
// world lasts until `arena` is freed. The content must outlive the world.
World *world_create(Arena *arena, const Content *content);

// Returns the world's pool of a type, which must be registered. The pointer is valid for as long as the world.
static inline Pool *world_pool(const World *world, const PoolType *type)
{
    Pool *pool = (Pool *)directory_get(&world->directory, type);
    if (!pool) {
        fatal("the pool \"%s\" is not registered; pass it to pool_register before content is loaded", type->name);
    }
    return pool;
}

// Counts work against this step's budget. Call it from a loop whose length content can choose. One unit is about the
// time that it takes to compare two rectangles.
static inline void world_add_work(const World *world, int64_t units)
{
    world->work->done[world->work->current] += units;
}

// Returns whether `pool` can hold `count` more items. The first time that it cannot, this emits pool_full_event.
bool world_has_room(World *world, Pool *pool, int32_t count);

// Adds a copy of `item` to the end of a pool. Returns false if the pool is full.
bool world_append(World *world, Pool *pool, const void *item);

// Inserts a copy of `item` at `index`, which must be from 0 to the pool's count. Returns false if the pool is full. The
// pool must not be `by_column`.
bool world_insert(World *world, Pool *pool, int32_t index, const void *item);

// Counts a new step, copies its inputs and clears the events. `inputs` must have one item for each player.
void world_begin_step(World *world, const InputState *inputs);

// Removes destroyed objects and closes the gaps in the component pools, which makes pointers to components invalid.
// Call it before the state is saved, hashed or copied.
void world_end_step(World *world);

// Derives everything that is not state, after the pools have been replaced. Returns a constant message that says what
// is wrong with the pools as a whole, or NULL.
const char *world_rebuild(World *world);

// Returns the number of steps that this run has taken. When a dungeon is begun again, the count starts again.
static inline int32_t world_time_played(const World *world)
{
    return world->state->step > world->state->clock_start ? world->state->step - world->state->clock_start : 0;
}

// Returns the name that events use for an object: "hero" for any object with that tag, "" for an object that is gone,
// and otherwise its object_name. Any id may be passed.
const char *world_event_name(const World *world, ObjectId id);

// Adds an event, which can be read until the next step begins. The event needs a `type`, and its `detail` must last as
// long as the event. If the list of events is full, the event is dropped.
void world_emit(World *world, Event event);

// Adds an event even if the list is full. It is only for a warning that a pool or a kind of work gives once in a game.
void world_emit_warning(World *world, Event event);

// Adds `count` copies of an event, as world_emit does.
void world_emit_many(World *world, Event event, int32_t count);

// Ends the game with STATUS_WON or STATUS_LOST. Does nothing if the game has ended already.
void world_finish(World *world, GameStatus status);

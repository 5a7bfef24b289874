// Everything that exists in one game: objects, their components, and the pools of the modules above.
//
// The world has no clock, file or global state. All its memory is allocated when it is created.
#pragma once

#include "base/lanes.h"
#include "base/random.h"
#include "world/game_def.h"
#include "world/pool.h"
#include "world/traits.h"

// An object's slot, and which of that slot's tenants it is. An id stays safe to use after its object is gone. A zeroed
// id is no object.
typedef struct {
    int32_t index, generation;
} ObjectId;

extern const Shape object_id_shape;

#define FIELD_OBJECT(...) FIELD_STRUCT(__VA_ARGS__, .shape = &object_id_shape)

typedef struct {
    int32_t generation;
    Flag vacant;
    int32_t parent;    // a slot, or NONE
    int32_t blueprint; // what it was spawned from, or NONE
    int32_t born;      // the step
    Traits traits;
} Object;

typedef struct {
    Vec2 position;
    float rotation_degrees;
    Vec2 scale;
    Vec2 turn; // the rotation as a unit vector
} Transform;

// These two are derived from an object's state, and rebuilt when state is restored. They lie in arrays of their own,
// as the loops over all objects each need only one.
typedef struct {
    Transform world;
    int32_t moved; // the last step in which that was computed
    Vec2 previous; // its world position when that step began; see transform_previous
} WorldTransform;

typedef struct {
    int32_t first_child, next_sibling, previous_sibling; // slots, from the highest down
    bool doomed;                                         // it will be destroyed at the end of the step
} TreeLinks;

typedef enum { STATUS_PLAYING, STATUS_WON, STATUS_LOST } Status;

extern const char *const status_words[];

typedef struct {
    int32_t step; // steps begun so far
    int32_t status;
    int32_t mode; // in mode_table

    Random combat;
    int32_t difficulty;
    Flag practice;       // a practice control or option has helped the score
    int32_t music;       // the sound that a rule has put on in place of the mode's music, or NONE
    int32_t clock_start; // the step from which the time played is counted
} WorldState;

typedef enum { AREA_NONE, AREA_FIELD, AREA_ENEMIES, AREA_HERO, AREA_COUNT } Area;

// The keys under which an event's parts are printed. A part without a key is not.
typedef struct {
    const char *name;
    const char *object_key, *detail_key, *amount_key;
} EventType;

// An effect or sound for an event to play. It holds an index plus one, so that one left out plays nothing.
typedef struct {
    int32_t number;
} Cue;

#define CUE(index) ((Cue){(index) + 1})

// An index into the cue's table, or NONE.
static inline int32_t cue_index(Cue cue)
{
    return cue.number - 1;
}

// Something that happened in the last step. Events are not state, and no rule may depend on them.
typedef struct {
    const EventType *type;
    ObjectId object;
    const char *object_name; // filled in by world_emit, as the object may be gone when the event is read
    const char *detail;
    float amount;
    Vec2 position;
    Cue effect, sound;
} Event;

// A spawn was dropped. `detail` names the pool. Each pool reports this once.
extern const EventType pool_full_event;

// The parts of a step, in order. Within one, components run in the order in which their types were registered.
typedef enum { PHASE_INPUT, PHASE_BEHAVIOUR, PHASE_PHYSICS, PHASE_ANIMATION, PHASE_RENDER, PHASE_COUNT } UpdatePhase;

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
} WorldSettings;

struct World {
    const Content *content;
    const GameDef *game;
    Rect areas[AREA_COUNT]; // set by the mode
    WorldSettings settings; // likewise
    const Terrain *terrain; // likewise; NULL for none

    // Ends world_rebuild, for what the layers above derive from state. Says what is wrong with that, or gives NULL.
    const char *(*derive)(World *world);

    Lanes lanes;                          // the widest that the processor has; any gives the same game
    InputState inputs[WORLD_MAX_PLAYERS]; // of this step, by player

    Pool pools[WORLD_MAX_POOLS];
    int32_t pool_count;
    Directory directory; // of those and of `components`, by type
    WorldState *state;
    Pool *player_pool;
    Pool *object_pool; // its count is one past the highest slot ever used
    Object *objects;

    WorldTransform *transforms;
    TreeLinks *links;
    bool *awake; // by slot: it and its ancestors are active, and not doomed
    ComponentPool *components;
    int32_t component_type_count;
    uint64_t phases[PHASE_COUNT]; // a bit for each type that is updated in that phase
    uint64_t *label_index;        // see tags.c
    int32_t tag_count, group_count;
    int32_t hero_tag;
    int32_t lowest_vacancy; // no slot below it is vacant
    int32_t *doomed;
    int32_t doomed_count;

    Event *events;
    int32_t event_count, event_capacity;
    bool *stale, has_stale; // by slot, and for any; see transform_edit
    int64_t transforms_computed;
};

// Gives a pool of this type to every world whose content is loaded with this schema.
void pool_register(Schema *schema, const PoolType *type);

// Adds the tables that objects need to a schema.
void world_declare(Schema *schema);

// Makes an empty world in `arena`, with a pool for each pool and component that the content's schema has.
World *world_create(Arena *arena, const Content *content);

// `type` must be registered.
static inline Pool *world_pool(const World *world, const PoolType *type)
{
    Pool *pool = directory_get(&world->directory, type);
    assert(pool && "the pool is not registered: see pool_register");
    return pool;
}

// Whether `pool` can take `count` more items. If not, the first refusal is reported as an event.
bool world_has_room(World *world, Pool *pool, int32_t count);

// Adds a copy of `item` to a pool. Gives false if it is full.
bool world_append(World *world, Pool *pool, const void *item);

// The same, before the item at `index`, in a pool that is not by column.
bool world_insert(World *world, Pool *pool, int32_t index, const void *item);

// Counts the step and empties the events. `inputs` has one item for each player.
void world_begin_step(World *world, const InputState *inputs);

// Destroys doomed objects and closes the gaps in the component pools. State is only whole after this.
void world_end_step(World *world);

// Derives everything that is not state, after the pools have been replaced. Says what is wrong with them as a whole,
// or gives NULL.
const char *world_rebuild(World *world);

// The steps that this run has taken. A dungeon that is begun again counts from there.
static inline int32_t world_time_played(const World *world)
{
    return world->state->step > world->state->clock_start ? world->state->step - world->state->clock_start : 0;
}

// What events call an object: "hero" for the hero, whatever its name, and "" for one that is gone.
const char *world_event_name(const World *world, ObjectId id);

void world_emit(World *world, Event event);

// Ends the game, unless it has ended.
void world_finish(World *world, Status status);

// The dungeon mode, which plays floors of rooms down to the last boss. A room's doors are barred until its monsters are
// dead.
// Only the room that the hero is in is simulated. That room's top left is the origin.
#pragma once

#include "modes/dungeon/floor_plan.h"
#include "modes/mode.h"

// The run's statistics. No rule depends on them.
typedef struct {
    int32_t rooms, secrets;
} DungeonTally;

typedef struct {
    int32_t dungeon;
    Bits64 seed;
    float life; // the hero's starting life if it replaces the preset's, or else 0
    int32_t floor, floor_began;
    int32_t items_dealt;   // the number of items that the earlier floors had
    int32_t room, entered; // the current room, and the step in which the hero entered it
    int32_t came_from;     // the Side that the hero came in by, or NONE
    int32_t ending;        // the steps until the next floor or the victory, or 0
    ObjectId stairs;
    ObjectId cracks[SIDE_COUNT];
    DungeonTally tally;
} DungeonState;

// The items of dungeon_mode.readouts.
typedef enum {
    READOUT_FLOOR,
    READOUT_FLOOR_TITLE,
    READOUT_ROOM,
    READOUT_MONSTERS_LEFT,
    READOUT_WEAPON,
    READOUT_SEED
} DungeonReadout;

extern const Mode dungeon_mode;
extern const PoolType dungeon_pool, room_pool;

// floor_event reports that the hero has reached a floor, whose number is `amount`. room_event reports that the hero has
// entered a room, whose kind is `detail`.
extern const EventType floor_event, room_event;

// Reports that a room's monsters are dead.
extern const EventType cleared_event;

static inline DungeonState *dungeon_state(const World *world)
{
    return world_pool(world, &dungeon_pool)->items;
}

static inline const DungeonDef *dungeon_now(const World *world)
{
    return dungeon_get(world->content, dungeon_state(world)->dungeon);
}

static inline FloorRules dungeon_rules_now(const World *world)
{
    return dungeon_rules(dungeon_now(world), dungeon_state(world)->floor);
}

static inline const ThemeDef *dungeon_theme(const World *world)
{
    return theme_get(world->content, dungeon_rules_now(world).theme);
}

static inline int32_t dungeon_room_count(const World *world)
{
    return world_pool(world, &room_pool)->count;
}

static inline Room *dungeon_room(const World *world, int32_t index)
{
    return pool_at(world_pool(world, &room_pool), index);
}

static inline Room *dungeon_here(const World *world)
{
    return dungeon_room(world, dungeon_state(world)->room);
}

static inline const Ground *dungeon_ground(const World *world, const Room *room)
{
    return &layout_get(world->content, room->layout)->grounds[room->flip];
}

// Returns the room beyond a door, hidden or not, or NONE if there is no door.
int32_t dungeon_beyond(const World *world, int32_t room, Side side);

// Returns a random stream that depends on the seed, the floor, the room's position and the purpose, and not on the
// route that the hero took.
Random dungeon_stream(const World *world, const Room *room, const char *purpose);

// Returns whether an object is in a room that the hero has left.
bool dungeon_has_put_away(const World *world, ObjectId id);

// Takes the hero to any room, as if through the door on one Side of that room, or to its middle for NONE.
void dungeon_enter(World *world, int32_t room, int32_t side);

// Empties the hero's room, and fills it again as at the first visit.
void dungeon_refurnish(World *world);

// Takes the hero to the start of a floor.
void dungeon_descend(World *world, int32_t floor);

// Gives the hero's room this layout, unmirrored and filled, and puts the hero at the lower door.
void dungeon_try_layout(World *world, int32_t layout);

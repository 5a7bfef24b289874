// The dungeon: floors of rooms, each barred until its monsters are dead, down to the last boss.
//
// Only the room that the hero is in is played. Its top left is the origin.
#pragma once

#include "modes/dungeon/floor_plan.h"
#include "modes/mode.h"

// The run's statistics. No rule depends on them.
typedef struct {
    int32_t rooms, secrets;
} RunTally;

typedef struct {
    int32_t dungeon;
    Bits64 seed;
    float life; // that the hero began with, in place of the preset's; or 0
    int32_t floor, floor_began;
    int32_t items_dealt;   // on the floors above
    int32_t room, entered; // and the step in which
    int32_t came_from;     // the Side that it came in by, or NONE
    int32_t ending;        // steps until the next floor or the victory, or 0
    ObjectId stairs;
    ObjectId cracks[SIDE_COUNT];
    RunTally tally;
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

// The hero has come to a floor, whose number is `amount`; or into a room, whose kind is `detail`.
extern const EventType floor_event, room_event;

// A room's monsters are dead.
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

// The room beyond a door, hidden or not, or NONE if there is no door.
int32_t dungeon_beyond(const World *world, int32_t room, Side side);

// A stream that depends on the seed, the floor, the room's place and the purpose, and not on the way there.
Random dungeon_stream(const World *world, const Room *room, const char *purpose);

// Whether an object is in a room that the hero has left.
bool dungeon_has_put_away(const World *world, ObjectId id);

// Takes the hero to any room, as if by a door on a Side of it, or to its middle for NONE.
void dungeon_enter(World *world, int32_t room, int32_t side);

// Empties the hero's room, and fills it as when she first came in.
void dungeon_refurnish(World *world);

// Goes to the start of a floor.
void dungeon_descend(World *world, int32_t floor);

// Gives the hero's room this layout, unmirrored and furnished, with the hero at its lower door.
void dungeon_try_layout(World *world, int32_t layout);

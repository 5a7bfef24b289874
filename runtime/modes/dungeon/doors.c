// Moves heroes through doors, and keeps the breakable cracks that open hidden doors.
#include "modes/dungeon/doors.h"

#include "kit/hurtbox.h"
#include "kit/motion.h"
#include "kit/respawn.h"
#include "modes/dungeon/pathfinding.h"
#include "world/player.h"
#include "world/transform.h"

// The hero must steer into a door with more than this fraction of its speed.
#define LEAST_PUSH 0.4F

// A crack sticks out this many pixels from its wall, so that shots hit it before the wall.
#define CRACK_DEPTH 6.0F

static const EventType secret_event = {.name = "secretOpened", .detail_key = "side"};

static ObjectId make_crack(World *world, Side side)
{
    Vec2 across = vec_abs(side_direction(side));
    Vec2 size = vec_add(vec_scale(across, 2 * CRACK_DEPTH), vec_scale((Vec2){across.y, across.x}, 2 * DOOR_HALF_WIDTH));
    Traits traits;
    shape_defaults(&traits_shape, &traits);
    traits.name = content_find(world->content, &name_table, "crack");
    traits.position = side_door(side);
    traits.body = (Body){BODY_STATIC, size.x, size.y};
    ObjectId crack = object_create(world, &traits, NO_OBJECT);
    Health *health = object_exists(world, crack) ? component_add(world, crack, &health_component, NULL) : NULL;
    if (health) {
        health->now.life = health->now.max_life = dungeon_now(world)->crack_life;
        health->now.team = TEAM_ENEMIES;
        health->now.look.life_bar = LIFE_BAR_NONE;
        component_add(world, crack, &hurtbox_component, NULL);
    }
    return crack;
}

// A hero with `respawn` comes back where it entered the room.
static void place_hero(World *world, ObjectId hero, int32_t side)
{
    Vec2 place = side == NONE ? pathfinding_free_place(world, rect_centre(ROOM_BOUNDS), 0)
                              : cell_centre(cell_holding(side_door((Side)side)));
    Motion *motion = component_get(world, hero, &motion_component);
    Respawn *respawn = component_get(world, hero, &respawn_component);
    if (motion) {
        motion_stop(motion);
        motion_teleport(world, motion, place);
    }
    if (respawn) {
        respawn_set_point(respawn, place);
    }
}

void doors_admit(World *world, int32_t side)
{
    DungeonState *state = dungeon_state(world);
    Room *room = dungeon_here(world);
    for (int32_t player = 0; player < player_count(world); player++) {
        place_hero(world, player_hero(world, player), side);
    }
    room->is_seen = true;
    for (Side way = 0; way < SIDE_COUNT; way++) {
        int32_t beyond = dungeon_beyond(world, state->room, way);
        state->cracks[way] = room->hidden >> way & 1 ? make_crack(world, way) : NO_OBJECT;
        if (beyond != NONE && !(room->hidden >> way & 1)) {
            dungeon_room(world, beyond)->is_seen = true;
        }
    }
}

void doors_let_through(World *world, ObjectId hero)
{
    const Motion *motion = component_get(world, hero, &motion_component);
    for (Side side = 0; motion && side < SIDE_COUNT; side++) {
        Vec2 outward = side_direction(side);
        Vec2 gap = vec_subtract(side_door(side), transform_world(world, hero)->position);
        bool is_at_door = vec_dot(gap, outward) < vec_dot(transform_half_body(world, hero), vec_abs(outward)) + 1 &&
                          vec_length(vec_flatten(gap, outward)) < DOOR_HALF_WIDTH;
        int32_t beyond = is_at_door ? dungeon_beyond(world, dungeon_state(world)->room, side) : NONE;
        if (beyond != NONE && !(dungeon_here(world)->hidden >> side & 1) &&
            vec_dot(motion->move, outward) > LEAST_PUSH) {
            dungeon_enter(world, beyond, (int32_t)side_opposite(side));
            return;
        }
    }
}

void doors_watch_cracks(World *world)
{
    DungeonState *state = dungeon_state(world);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (state->cracks[side].generation == 0 || object_exists(world, state->cracks[side])) {
            continue;
        }
        state->cracks[side] = NO_OBJECT;
        dungeon_here(world)->hidden &= ~(1 << side);
        int32_t beyond = dungeon_beyond(world, state->room, side);
        if (beyond != NONE) {
            dungeon_room(world, beyond)->hidden &= ~(1 << side_opposite(side));
            dungeon_room(world, beyond)->is_seen = true;
        }
        world_emit(world, (Event){.type = &secret_event,
                                  .detail = side_words[side],
                                  .position = side_door(side),
                                  .effect = CUE(dungeon_now(world)->effects.secret)});
    }
}

void doors_remove_cracks(World *world)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        object_destroy(world, dungeon_state(world)->cracks[side]);
        dungeon_state(world)->cracks[side] = NO_OBJECT;
    }
}

#include "cli/report.h"

#include "combat/bullets_controller.h"
#include "content/encode.h"
#include "game/game.h"
#include "kit/motion.h"
#include "kit/rules/variables.h"
#include "kit/state_machine.h"
#include "modes/dungeon/dungeon.h"
#include "modes/shooter/shooter.h"
#include "world/state.h"
#include "world/tags.h"
#include "world/transform.h"

#include <inttypes.h>

static void print_line(json_t *line, FILE *stream)
{
    json_dumpf(line, stream, JSON_COMPACT | ENCODE_PRECISION);
    fputc('\n', stream);
    json_decref(line);
}

void report_events(const World *world, FILE *stream)
{
    for (int32_t i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        const EventType *type = event->type;
        json_t *line = json_pack("{si ss}", "step", world->state->step, "event", type->name);
        if (type->object_key) {
            json_object_set_new(line, type->object_key, json_string(event->object_name));
        }
        if (type->detail_key) {
            json_object_set_new(line, type->detail_key, json_string(event->detail));
        }
        if (type->amount_key) {
            json_object_set_new(line, type->amount_key, encode_float(event->amount));
        }
        print_line(line, stream);
    }
}

// Adds an object's position, and its life, its character's motion and its state if it has them.
static json_t *describe(const World *world, ObjectId id, json_t *description)
{
    Vec2 position = transform_world(world, id)->position;
    json_object_set_new(description, "x", encode_float(position.x));
    json_object_set_new(description, "y", encode_float(position.y));
    const Health *health = component_get(world, id, &health_component);
    if (health) {
        json_object_set_new(description, "life", encode_float(health->now.life));
    }
    const Motion *motion = component_get(world, id, &motion_component);
    if (motion && motion->now.mode != MOTION_FREE) {
        json_object_set_new(description, "vx", encode_float(motion_velocity(motion).x));
        json_object_set_new(description, "vy", encode_float(motion_velocity(motion).y));
        json_object_set_new(description, "onFloor", json_boolean(motion->contacts.on_floor));
    }
    const StateMachine *machine = component_get(world, id, &state_machine_component);
    if (machine) {
        json_object_set_new(description, "state",
                            json_string(content_id(world->content, &state_table, machine->current)));
    }
    return description;
}

// Those that objects don't each have.
static json_t *describe_variables(const World *world)
{
    json_t *variables = json_object();
    for (int32_t i = 0; i < content_count(world->content, &variable_table); i++) {
        if (variable_def(world->content, i)->scope != SCOPE_OBJECT) {
            json_object_set_new(variables, content_id(world->content, &variable_table, i),
                                encode_float(variable_get(world, i, NO_OBJECT)));
        }
    }
    return variables;
}

static json_t *describe_wave(const World *world)
{
    const WaveDef *wave = shooter_state(world)->wave == NONE ? NULL : shooter_wave(world);
    return !wave ? json_null() : wave->number != NONE ? json_integer(wave->number) : json_string(wave->id);
}

static json_t *describe_room(const Content *content, const Room *room)
{
    json_t *doors = json_array();
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (room->doors >> side & 1) {
            json_array_append_new(doors, json_string(side_words[side]));
        }
    }
    return json_pack("{si si ss ss so}", "x", room->x, "y", room->y, "kind", room_kind_words[room->kind], "layout",
                     layout_get(content, room->layout)->id, "doors", doors);
}

void report_state(const World *world, FILE *stream)
{
    ObjectId hero = world_hero(world);
    json_t *objects = json_array();
    Query everything = {0};
    for (ObjectId id; query_next(world, &everything, &id);) {
        if (!object_same(id, hero) && !dungeon_has_put_away(world, id)) {
            json_array_append_new(objects, describe(world, id, json_pack("{ss}", "name", object_name(world, id))));
        }
    }
    json_t *line =
        json_pack("{si ss so so sI si so so}", "step", world->state->step, "status", status_words[world->state->status],
                  "hash", encode_bits(state_hash(world)), "wave", describe_wave(world), "score",
                  (json_int_t)world->state->score, "bullets", bullets_of(world).count, "hero",
                  object_exists(world, hero) ? describe(world, hero, json_object()) : json_null(), "objects", objects);
    const Mode *mode = game_mode(world);
    if (mode != &shooter_mode) {
        json_object_set_new(line, mode->place_key,
                            json_string(content_id(world->content, mode->places, mode->place(world))));
        json_object_set_new(line, "variables", describe_variables(world));
    }
    if (mode == &dungeon_mode) {
        json_object_set_new(line, "floor", json_integer(dungeon_state(world)->floor));
        json_object_set_new(line, "room", describe_room(world->content, dungeon_here(world)));
    }
    print_line(line, stream);
}

void report_floor(const Content *content, int32_t dungeon, uint64_t seed, int32_t floor, FILE *stream)
{
    Room rooms[FLOOR_MOST_ROOMS];
    json_t *list = json_array();
    for (int32_t i = 0, count = floor_plan(content, dungeon_get(content, dungeon), seed, floor, rooms); i < count;
         i++) {
        json_array_append_new(list, describe_room(content, &rooms[i]));
    }
    print_line(json_pack("{so si so}", "seed", json_sprintf("%" PRIu64, seed), "floor", floor, "rooms", list), stream);
}

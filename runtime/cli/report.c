#include "cli/report.h"

#include "combat/bullets_controller.h"
#include "content/encode.h"
#include "modes/shooter/shooter.h"
#include "world/state.h"
#include "world/tags.h"
#include "world/transform.h"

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

// Adds an object's position, and its life if it has any.
static json_t *describe(const World *world, ObjectId id, json_t *description)
{
    Vec2 position = transform_world(world, id)->position;
    json_object_set_new(description, "x", encode_float(position.x));
    json_object_set_new(description, "y", encode_float(position.y));
    const Health *health = component_get(world, id, &health_component);
    if (health) {
        json_object_set_new(description, "life", encode_float(health->now.life));
    }
    return description;
}

void report_state(const World *world, FILE *stream)
{
    ObjectId hero = world_hero(world);
    json_t *objects = json_array();
    Query everything = {0};
    for (ObjectId id; query_next(world, &everything, &id);) {
        if (!object_same(id, hero)) {
            json_array_append_new(objects, describe(world, id, json_pack("{ss}", "name", object_name(world, id))));
        }
    }
    const WaveDef *wave = shooter_wave(world);
    print_line(json_pack("{si ss so so sI si so so}", "step", world->state->step, "status",
                         status_words[world->state->status], "hash", encode_bits(state_hash(world)), "wave",
                         wave->number != NONE ? json_integer(wave->number) : json_string(wave->id), "score",
                         (json_int_t)world->state->score, "bullets", bullets_of(world).count, "hero",
                         object_exists(world, hero) ? describe(world, hero, json_object()) : json_null(), "objects",
                         objects),
               stream);
}

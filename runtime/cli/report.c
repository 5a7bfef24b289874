// Writes events and the final state as JSON Lines.
#include "cli/report.h"

#include "cli/mode_cli.h"
#include "combat/shots/bullets_controller.h"
#include "content/encode.h"
#include "game/game.h"
#include "kit/motion.h"
#include "kit/rules/variables.h"
#include "kit/scripts/dialogue.h"
#include "kit/state_machine.h"
#include "world/player.h"
#include "world/state.h"
#include "world/tags.h"
#include "world/transform.h"

#include <stdlib.h>

void report_line(json_t *line, FILE *stream)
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
        report_line(line, stream);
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

// Lists the variables that the pack declares, except those that each object has its own copy of.
static json_t *describe_variables(const World *world)
{
    json_t *variables = json_object();
    for (int32_t i = 0; i < content_count(world->content, &variable_table); i++) {
        if (variable_def(world->content, i)->scope != SCOPE_OBJECT && !variable_is_built_in(world->content, i)) {
            json_object_set_new(variables, content_id(world->content, &variable_table, i),
                                encode_float(variable_get(world, i, NO_OBJECT)));
        }
    }
    return variables;
}

// Adds the place of each mode that reports it in every state.
static void add_fixed_places(const World *world, json_t *line)
{
    for (int32_t i = 0; i < mode_count(world->content); i++) {
        const Mode *mode = mode_get(world->content, i);
        const ModeCli *cli = mode_cli_find(&world->content->schema, mode);
        if (cli->report_place) {
            json_object_set_new(line, mode->place_key,
                                mode == game_mode(world) ? cli->report_place(world) : json_null());
        }
    }
}

typedef struct {
    int32_t born, order;
    Vec2 position;
} ListedBullet;

static int compare_ages(const void *left, const void *right)
{
    const ListedBullet *a = left;
    const ListedBullet *b = right;
    return a->born != b->born ? a->born - b->born : a->order - b->order;
}

// The oldest bullets come first.
static json_t *list_bullets(const World *world)
{
    Arena arena = {0};
    ListedBullet *listed = ARENA_NEW(&arena, ListedBullet, bullets_count(world));
    int32_t count = 0;
    for (BulletKind kind = 0; kind < BULLET_KIND_COUNT; kind++) {
        Bullets bullets = bullets_of(world, kind);
        for (int32_t i = 0; i < bullets.count; i++, count++) {
            listed[count] = (ListedBullet){bullets.born[i], count, {bullets.x[i], bullets.y[i]}};
        }
    }
    qsort(listed, (size_t)count, sizeof *listed, compare_ages);
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++) {
        json_array_append_new(list, json_pack("{so so}", "x", encode_float(listed[i].position.x), "y",
                                              encode_float(listed[i].position.y)));
    }
    arena_free(&arena);
    return list;
}

static bool has_changed_variable(const World *world)
{
    bool found = false;
    for (int32_t i = 0; i < content_count(world->content, &variable_table); i++) {
        found |= !variable_is_built_in(world->content, i) &&
                 variable_get(world, i, NO_OBJECT) != variable_def(world->content, i)->initial;
    }
    return found;
}

// The texts are as the content has them: not translated, and with their readouts in braces.
static json_t *describe_speech(Speech speech)
{
    json_t *choices = json_array();
    for (int32_t i = 0; i < dialogue_offered_count(speech); i++) {
        int32_t answer = dialogue_offered_answer(speech, i);
        json_array_append_new(
            choices, json_pack("{si ss}", "answer", answer, "text", speech.line->choices.items[answer - 1].text));
    }
    return json_pack("{ss ss sb so}", "speaker", speech.line->speaker, "text", speech.line->text, "waits",
                     speech.closes == 0, "choices", choices);
}

static json_t *describe_state(const World *world)
{
    const Mode *mode = game_mode(world);
    const ModeCli *cli = mode_cli_find(&world->content->schema, mode);
    ObjectId hero = player_hero(world, 0);
    json_t *objects = json_array();
    Query everything = {0};
    for (ObjectId id; query_next(world, &everything, &id);) {
        if (!object_same(id, hero) && !(cli->omits_object && cli->omits_object(world, id))) {
            json_array_append_new(objects, describe(world, id, json_pack("{ss}", "name", object_name(world, id))));
        }
    }
    json_t *line = json_pack("{si ss so}", "step", world->state->step, "status", status_words[world->state->status],
                             "hash", encode_bits(state_hash(world)));
    add_fixed_places(world, line);
    json_object_set_new(line, "score", json_integer(players_score(world)));
    json_object_set_new(line, "bullets", json_integer(bullets_count(world)));
    json_object_set_new(line, "hero", object_exists(world, hero) ? describe(world, hero, json_object()) : json_null());
    json_object_set_new(line, "objects", objects);
    if (!cli->report_place) {
        json_object_set_new(line, mode->place_key,
                            json_string(content_id(world->content, mode->places, mode->place(world))));
    }
    if (!cli->omits_unchanged_variables || has_changed_variable(world)) {
        json_object_set_new(line, "variables", describe_variables(world));
    }
    if (dialogue_speech(world).line) {
        json_object_set_new(line, "dialogue", describe_speech(dialogue_speech(world)));
    }
    if (cli->report) {
        cli->report(world, line);
    }
    return line;
}

void report_state(const World *world, FILE *stream)
{
    report_line(describe_state(world), stream);
}

void report_state_and_bullets(const World *world, FILE *stream)
{
    json_t *line = describe_state(world);
    json_object_set_new(line, "bulletList", list_bullets(world));
    report_line(line, stream);
}

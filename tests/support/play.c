// Loads content from memory for the tests, plays games on it, and looks at their objects and events.
#include "support/play.h"

#include "content/load.h"

#include <stdlib.h>
#include <string.h>

static const char world_view[] = "{'game': {'id': 'stage', 'limits': {'bullets': 2000, 'objects': 300}},"
                                 " 'hero': {'body': {'width': 20, 'height': 20}, 'invulnerability': 0},"
                                 " 'enemies': {'post': {'life': 100, 'body': {'width': 20, 'height': 20}}},"
                                 " 'waves': {'1': {'enemies': [{'id': 'post', 'position': {'x': 20, 'y': 20}}]}}}";

void play_assert_near(double value, double expected, double margin, const char *file, int line)
{
    if (!(fabs(value - expected) <= margin)) {
        print_error("%.9g is not within %g of %.9g\n", value, margin, expected);
        _fail(file, line);
    }
}

// Stores a pointer in the arena, so that the leak checker does not report its memory.
static void keep(const void *pointer)
{
    arena_copy(testing_arena(), &pointer, sizeof pointer);
}

static const char *empty_pack(void)
{
    static const char *folder;
    if (!folder) {
        folder = scratch_folder();
        write_text(folder, "content/empty.json", "{}");
    }
    return folder;
}

const Content *play_try_content(const Schema *schema, const char *pack, const char *json, Diagnostics *diagnostics)
{
    ContentText texts[] = {{"stage.json", quoted(pack ? "{}" : world_view)}, {"test.json", quoted(json)}};
    ContentRequest request = {
        .schema = schema,
        .home = TEST_HOME,
        .pack = pack ? pack : empty_pack(),
        .texts = texts,
        .text_count = COUNT_OF(texts),
    };
    const Content *content = content_load(&request, diagnostics);
    keep(content);
    return content;
}

const Content *play_content(const char *pack, const char *json)
{
    Schema schema = game_schema();
    Diagnostics diagnostics = {0};
    const Content *content = play_try_content(&schema, pack, json, &diagnostics);
    bool mistyped = false;
    for (int32_t i = 0; i < diagnostics.count; i++) {
        mistyped |= !pack && strcmp(diagnostics.items[i].code, "unknown-key") == 0;
    }
    if (!content || mistyped) {
        diagnostics_flush(&diagnostics, stderr);
        fail();
    }
    diagnostics_free(&diagnostics);
    return content;
}

Game *play_keep(Game *game)
{
    keep(game);
    return game;
}

Game *play(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *json = arena_format_list(testing_arena(), pattern, arguments);
    va_end(arguments);
    return play_keep(game_create(play_content(NULL, json), GAME_OPTIONS(1)));
}

const char *placed(const char *id, double x, double y)
{
    return formatted("{'id': '%s', 'position': {'x': %g, 'y': %g}}", id, x, y);
}

void play_steps(Game *game, int32_t steps, InputState input)
{
    for (int32_t i = 0; i < steps; i++) {
        game_step(game, (InputState[WORLD_MAX_PLAYERS]){input});
    }
}

int32_t play_events(const Game *game, const char *name, const char *about)
{
    int32_t count = 0;
    for (int32_t i = 0; i < game->world->event_count; i++) {
        const Event *event = &game->world->events[i];
        count += strcmp(event->type->name, name) == 0 && (!about || strcmp(event->object_name, about) == 0 ||
                                                          (event->detail && strcmp(event->detail, about) == 0));
    }
    return count;
}

int32_t play_count(Game *game, int32_t steps, InputState input, const char *name, const char *about)
{
    int32_t count = 0;
    for (int32_t i = 0; i < steps; i++) {
        game_step(game, (InputState[WORLD_MAX_PLAYERS]){input});
        count += play_events(game, name, about);
    }
    return count;
}

int32_t play_until(Game *game, InputState input, const char *name, const char *about)
{
    for (int32_t i = 0; i < 10000; i++) {
        if (play_count(game, 1, input, name, about) > 0) {
            return game->world->state->step;
        }
    }
    fail_msg("no \"%s\" event came", name);
    return NONE;
}

ObjectId play_object(const Game *game, const char *name)
{
    ObjectId id = object_named(game->world, name);
    if (!object_exists(game->world, id)) {
        fail_msg("no object is named \"%s\"", name);
    }
    return id;
}

Vec2 play_position(const Game *game, const char *name)
{
    return transform_world(game->world, play_object(game, name))->position;
}

Health *play_health(const Game *game, const char *name)
{
    Health *health = component_get(game->world, play_object(game, name), &health_component);
    if (!health) {
        print_error("\"%s\" has no health\n", name);
        abort();
    }
    return health;
}

int32_t play_census(const Game *game, const char *name)
{
    int32_t count = 0;
    Query everything = {0};
    for (ObjectId id; query_next(game->world, &everything, &id);) {
        count += strcmp(object_name(game->world, id), name) == 0;
    }
    return count;
}

InputState play_random_input(uint64_t seed, int32_t step)
{
    Random random = random_stream(hash_chain(seed, (uint64_t)step / 17), "input");
    InputState input = {0};
    input.held = random_int(&random, 0, 4) > 0 ? action_bit(ACTION_FIRE) : 0;
    if (random_sign(&random) > 0) {
        input.move_x = random_int(&random, -INPUT_AXIS_FULL, INPUT_AXIS_FULL);
        input.move_y = random_int(&random, -INPUT_AXIS_FULL, INPUT_AXIS_FULL);
    } else {
        float x = random_float(&random, 0, 640);
        input_point_at(&input, (Vec2){x, random_float(&random, 0, 480)});
    }
    return input;
}

void play_randomly(Game *game, uint64_t seed, int32_t steps)
{
    for (int32_t i = 0; i < steps; i++) {
        play_steps(game, 1, play_random_input(seed, game->world->state->step));
    }
}

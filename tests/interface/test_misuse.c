// Checks that a mistake in a program's own C code ends the program with a clear message, even in a release build.
#include "support/play.h"
#include "world/component.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

static const Field plain_fields[] = {FIELD_FLOAT(Vec2, x, "x", .help = "A number.")};
static const Shape plain_shape = {SHAPE(Vec2, plain_fields)};
static const ComponentType stranger = {.part = {.name = "stranger", .settings = &plain_shape}, .state = &plain_shape};

static World *world;
static Schema schema;

static void assert_stops(void (*mistake)(void), const char *message)
{
    const char *errors = write_text(scratch_folder(), "errors", "");
    fflush(NULL);
    Child child = {.id = fork(), .out_path = errors, .err_path = errors};
    if (child.id == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        if (freopen(errors, "w", stderr)) {
            setvbuf(stderr, NULL, _IONBF, 0);
            mistake();
        }
        _exit(0);
    }
    Outcome outcome = child_wait(child);
    assert_contains(outcome.err, message);
    assert_int_equal(outcome.status, 128 + SIGABRT);
}

static void get_unregistered_component(void)
{
    component_get(world, NO_OBJECT, &stranger);
}

static void get_unregistered_pool(void)
{
    world_pool(world, &(PoolType){.name = "puddle"});
}

static void get_unregistered_table(void)
{
    content_table(world->content, &(TableType){.name = "legs"});
}

TEST(using_what_is_not_registered_names_it_and_the_function_to_call)
{
    world = play_keep(game_create(play_content(PLAY_VARIED_PACK, "{}"), GAME_OPTIONS(1)))->world;
    assert_stops(get_unregistered_component, "\"stranger\" is not registered; pass it to component_register");
    assert_stops(get_unregistered_pool, "\"puddle\" is not registered; pass it to pool_register");
    assert_stops(get_unregistered_table, "\"legs\" is not registered; pass it to schema_add_table");
}

static void register_component_without_state(void)
{
    component_register(&schema, &(ComponentType){.part = stranger.part});
}

static void register_state_without_component(void)
{
    component_register(&schema, &stranger);
}

static void register_incomplete_mode(void)
{
    mode_register(&schema, &(Mode){.name = "half"});
}

static void register_mode_twice(void)
{
    mode_register(&schema, mode_next(&schema, &(int32_t){0}));
}

static void register_component_twice(void)
{
    schema_add_part(&schema, schema.parts[0]);
}

static void register_table_twice(void)
{
    schema_add_table(&schema, schema.tables[0]);
}

static void register_word_twice(void)
{
    schema_add_choice(&schema, schema.choices[0].family, schema.choices[0].shape);
}

TEST(a_faulty_description_is_refused_when_it_is_registered)
{
    schema = game_schema();
    assert_stops(register_component_without_state, "a ComponentType needs");
    assert_stops(register_state_without_component, "\"stranger\" must start with a Component");
    assert_stops(register_incomplete_mode, "the mode \"half\" lacks a member");
    assert_stops(register_mode_twice, "two modes are named");
    assert_stops(register_component_twice, "two components are named");
    assert_stops(register_table_twice, "two tables are named");
    assert_stops(register_word_twice, "two rule words are named");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(using_what_is_not_registered_names_it_and_the_function_to_call),
        cmocka_unit_test(a_faulty_description_is_refused_when_it_is_registered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

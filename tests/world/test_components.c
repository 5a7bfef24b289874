// Tests components' hooks, the phases and deferred destruction, seen through probes that write to a journal.
#include "support/play.h"

typedef struct {
    int32_t mark;
} ProbeDef;

typedef struct {
    Component base;
    int32_t mark;
} Probe;

static const char *journal;
static void (*also_on_update)(World *world, const Probe *probe);
static void (*also_on_destroy)(World *world, const Probe *probe);

static void note(const char *what, const Probe *probe)
{
    journal = formatted("%s%s%s%d", journal, journal[0] ? " " : "", what, probe->mark);
}

#define assert_journal(expected) (assert_string_equal(journal, expected), journal = "")

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    ((Probe *)item)->mark = ((const ProbeDef *)settings)->mark;
    note("attach", item);
}

static void update(World *world, ComponentSpan span)
{
    const Probe *probes = span.items;
    for (int32_t i = 0; i < span.count; i++) {
        note("update", &probes[i]);
        if (also_on_update) {
            also_on_update(world, &probes[i]);
        }
    }
}

static void detach(World *world, void *item)
{
    (void)world;
    note("detach", item);
}

static void destroy(World *world, void *item)
{
    note("destroy", item);
    if (also_on_destroy) {
        also_on_destroy(world, item);
    }
}

static const Field def_fields[] = {FIELD_INT(ProbeDef, mark, "mark", .initial = 7, .help = "")};
static const Field state_fields[] = {FIELD_COMPONENT(Probe, base), FIELD_INT(Probe, mark, "mark", .help = "")};
static const Shape def_shape = {SHAPE(ProbeDef, def_fields), .shorthand = 1};
static const Shape state_shape = {SHAPE(Probe, state_fields)};

#define PROBE(its_name, its_phase) \
    { \
        {.name = (its_name), .settings = &def_shape}, &state_shape, its_phase, .attach = attach, .update = update, \
                                                                               .detach = detach, .destroy = destroy \
    }

// The probes are registered in a different order from that of their phases.
static const ComponentType probes[] = {
    PROBE("render", PHASE_RENDER),       PROBE("animation", PHASE_ANIMATION), PROBE("physics", PHASE_PHYSICS),
    PROBE("behaviour", PHASE_BEHAVIOUR), PROBE("input", PHASE_INPUT),
};
static const ComponentType *const probe_type = &probes[3];
static const Shape no_settings = {0};
static const ComponentType marker_type = {.part = {.name = "marker", .settings = &no_settings},
                                          .state = &component_shape};

static Game *start(const char *json)
{
    Schema schema = game_schema();
    for (int32_t i = 0; i < COUNT_OF(probes); i++) {
        component_register(&schema, &probes[i]);
    }
    component_register(&schema, &marker_type);
    journal = "";
    also_on_update = also_on_destroy = NULL;
    Diagnostics diagnostics = {0};
    const Content *content = play_try_content(&schema, NULL, json, &diagnostics);
    diagnostics_flush(&diagnostics, stderr);
    assert_non_null(content);
    return play_keep(game_create(content, GAME_OPTIONS(1)));
}

static ObjectId probed(World *world, ObjectId parent, int32_t mark)
{
    const char *before = journal;
    ObjectId id = object_create(world, NULL, parent);
    component_add(world, id, probe_type, &(ProbeDef){mark});
    journal = before;
    return id;
}

TEST(the_five_phases_run_in_order)
{
    Game *game = start("{'enemies': {'post': {'components':"
                       " {'physics': 3, 'input': 1, 'render': 5, 'behaviour': 2, 'animation': 4}}}}");
    assert_journal("attach5 attach4 attach3 attach2 attach1");
    play_steps(game, 1, IDLE);
    assert_journal("update1 update2 update3 update4 update5");
}

TEST(a_component_is_added_once_found_listed_and_removed)
{
    Game *game = start("{}");
    World *world = game->world;
    ObjectId id = object_create(world, NULL, NO_OBJECT);
    assert_null(component_get(world, id, probe_type));
    void *probe = component_add(world, id, probe_type, NULL);
    assert_ptr_equal(component_add(world, id, probe_type, &(ProbeDef){1}), probe);
    assert_ptr_equal(component_get(world, id, probe_type), probe);
    const ComponentType *types[SCHEMA_CAPACITY];
    assert_int_equal(component_list(world, id, types), 1);
    assert_ptr_equal(types[0], probe_type);

    component_remove(world, id, probe_type);
    component_remove(world, id, probe_type);
    assert_null(component_get(world, id, probe_type));
    component_add(world, id, probe_type, &(ProbeDef){2});
    play_steps(game, 2, IDLE);
    assert_journal("attach7 detach7 attach2 update2 update2");
}

TEST(a_component_needs_no_settings_and_no_functions)
{
    Game *game = start("{'enemies': {'post': {'components': {'marker': {}}}}}");
    play_steps(game, 1, IDLE);
    assert_non_null(component_get(game->world, play_object(game, "post"), &marker_type));
}

TEST(a_disabled_component_is_found_but_does_not_run)
{
    Game *game = start("{}");
    probed(game->world, NO_OBJECT, 1);
    Probe *second = component_get(game->world, probed(game->world, NO_OBJECT, 2), probe_type);
    probed(game->world, NO_OBJECT, 3);
    second->base.enabled = false;
    play_steps(game, 1, IDLE);
    assert_journal("update1 update3");
    second->base.enabled = true;
    play_steps(game, 1, IDLE);
    assert_journal("update1 update2 update3");
}

TEST(an_inactive_object_stops_its_whole_subtree)
{
    Game *game = start("{}");
    World *world = game->world;
    ObjectId middle = probed(world, probed(world, NO_OBJECT, 1), 2);
    probed(world, middle, 3);
    object_set_active(world, probed(world, middle, 4), false);
    object_set_active(world, middle, false);
    play_steps(game, 1, IDLE);
    assert_journal("update1");
    object_set_active(world, middle, true);
    play_steps(game, 1, IDLE);
    assert_journal("update1 update2 update3");
}

static void destroy_if_first(World *world, const Probe *probe)
{
    if (probe->mark == 1) {
        object_destroy(world, probe->base.owner);
    }
}

TEST(destruction_waits_for_the_end_of_the_step_and_goes_leaves_first)
{
    Game *game = start("{'enemies': {'post': {'components': {'render': 9}}}}");
    World *world = game->world;
    ObjectId root = probed(world, NO_OBJECT, 1);
    ObjectId leaf = probed(world, probed(world, root, 2), 3);
    component_add(world, leaf, &probes[2], &(ProbeDef){4});
    journal = "";
    also_on_update = destroy_if_first;
    play_steps(game, 1, IDLE);
    assert_journal("update1 update2 update3 update9 destroy4 destroy3 destroy2 destroy1");
    assert_false(object_exists(world, root));
    assert_false(object_exists(world, leaf));
}

TEST(leaves_go_first_whatever_the_order_of_the_calls)
{
    World *world = start("{}")->world;
    ObjectId root = probed(world, NO_OBJECT, 1);
    ObjectId middle = probed(world, root, 2);
    object_destroy(world, probed(world, middle, 3));
    object_destroy(world, middle);
    object_destroy_all(world);
    world_end_step(world);
    assert_journal("destroy3 destroy2 destroy1");
    assert_false(object_exists(world, player_hero(world, 0)));
}

static ObjectId bystander;

static void wreak_havoc(World *world, const Probe *probe)
{
    if (probe->mark == 1) {
        assert_ptr_equal(component_get(world, probe->base.owner, probe_type), probe);
        object_destroy(world, probe->base.owner);
        object_destroy(world, bystander);
        probed(world, probe->base.owner, 4);
        probed(world, NO_OBJECT, 5);
    }
}

TEST(a_destroy_hook_may_make_and_destroy_objects)
{
    Game *game = start("{}");
    World *world = game->world;
    bystander = probed(world, NO_OBJECT, 2);
    probed(world, bystander, 3);
    also_on_destroy = wreak_havoc;
    object_destroy(world, probed(world, NO_OBJECT, 1));
    world_end_step(world);
    assert_journal("destroy1 destroy4 destroy3 destroy2");
    play_steps(game, 1, IDLE);
    assert_journal("update5");
}

static void replace_self(World *world, const Probe *probe)
{
    ObjectId owner = probe->base.owner;
    ProbeDef next = {probe->mark + 1};
    component_remove(world, owner, probe_type);
    component_add(world, owner, probe_type, &next);
}

TEST(a_component_added_during_its_pools_update_waits_for_the_next_step)
{
    Game *game = start("{}");
    probed(game->world, NO_OBJECT, 1);
    also_on_update = replace_self;
    play_steps(game, 2, IDLE);
    assert_journal("update1 detach1 attach2 update2 detach2 attach3");
}

TEST(removal_keeps_the_order_of_the_rest)
{
    Game *game = start("{}");
    ObjectId first = probed(game->world, NO_OBJECT, 1);
    probed(game->world, NO_OBJECT, 2);
    ObjectId last = probed(game->world, NO_OBJECT, 3);
    object_destroy(game->world, first);
    play_steps(game, 2, IDLE);
    assert_journal("update2 update3 destroy1 update2 update3");
    assert_int_equal(((const Probe *)component_get(game->world, last, probe_type))->mark, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_five_phases_run_in_order),
        cmocka_unit_test(a_component_is_added_once_found_listed_and_removed),
        cmocka_unit_test(a_component_needs_no_settings_and_no_functions),
        cmocka_unit_test(a_disabled_component_is_found_but_does_not_run),
        cmocka_unit_test(an_inactive_object_stops_its_whole_subtree),
        cmocka_unit_test(destruction_waits_for_the_end_of_the_step_and_goes_leaves_first),
        cmocka_unit_test(leaves_go_first_whatever_the_order_of_the_calls),
        cmocka_unit_test(a_destroy_hook_may_make_and_destroy_objects),
        cmocka_unit_test(a_component_added_during_its_pools_update_waits_for_the_next_step),
        cmocka_unit_test(removal_keeps_the_order_of_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

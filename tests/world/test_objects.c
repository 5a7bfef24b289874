// Tests transforms, the hierarchy, ids, tags and groups.
#include "support/play.h"

#include "world/work.h"

// Returns a world with nothing in it.
static World *empty_world(int32_t objects)
{
    const char *json = formatted("{'game': {'limits': {'objects': %d}},"
                                 " 'enemies': {'post': {'tags': ['a', 'b', 'c'], 'groups': ['a', 'z']}}}",
                                 objects);
    return play_keep(game_create_empty(play_content(NULL, json)))->world;
}

static ObjectId make(World *world, ObjectId parent, float x, float y)
{
    ObjectId id = object_create(world, NULL, parent);
    transform_set_position(world, id, (Vec2){x, y});
    return id;
}

TEST(a_new_object_is_active_visible_opaque_and_unscaled)
{
    World *world = empty_world(4);
    const Traits *traits = object_traits(world, object_create(world, NULL, NO_OBJECT));
    assert_true(traits->active);
    assert_true(traits->visible);
    assert_at(traits->scale, 1, 1);
    assert_near(traits->alpha, 1);
    assert_near(traits->depth, 0);
    assert_near(traits->scroll_factor, 1);
    assert_int_equal(traits->tint, COLOR_WHITE);
    assert_int_equal(traits->render.type, RENDER_NOTHING);
}

TEST(content_gives_an_object_its_descriptors_and_children)
{
    Game *game = play("{'enemies': {'post': {'depth': 3, 'alpha': 0.5, 'tint': '#f00', 'scrollFactor': 0,"
                      " 'visible': false, 'body': {'type': 'static'}, 'render': {'type': 'circle', 'width': 9},"
                      " 'children': [{'name': 'flag', 'position': {'x': 5, 'y': -7}}]}}}");
    const Traits *traits = object_traits(game->world, play_object(game, "post"));
    assert_near(traits->depth, 3);
    assert_near(traits->alpha, 0.5);
    assert_near(traits->scroll_factor, 0);
    assert_int_equal(traits->tint, 0xff0000ff);
    assert_false(traits->visible);
    assert_int_equal(traits->body.type, BODY_STATIC);
    assert_int_equal(traits->render.type, RENDER_CIRCLE);
    assert_at(play_position(game, "flag"), 25, 13);
}

TEST(a_world_transform_composes_position_rotation_and_scale)
{
    World *world = empty_world(4);
    ObjectId tank = make(world, NO_OBJECT, 400, 300);
    ObjectId turret = make(world, tank, 0, -20);
    ObjectId barrel = make(world, turret, 10, 0);
    transform_translate(world, tank, (Vec2){100, 0});
    assert_at(transform_world(world, barrel)->position, 510, 280);

    transform_set_rotation(world, tank, 90);
    transform_set_scale(world, tank, (Vec2){2, 2});
    transform_set_rotation(world, turret, 90);
    assert_at(transform_world(world, turret)->position, 540, 300);
    assert_at(transform_world(world, barrel)->position, 520, 300);
    assert_at(transform_world(world, barrel)->scale, 2, 2);
    assert_near(transform_world(world, barrel)->rotation_degrees, 180);
    assert_at(object_traits(world, barrel)->position, 10, 0);
}

TEST(a_mirrored_parent_turns_its_children_the_other_way)
{
    World *world = empty_world(4);
    ObjectId root = make(world, NO_OBJECT, 0, 0);
    ObjectId arm = make(world, root, 10, 0);
    ObjectId hand = make(world, arm, 5, 0);
    transform_set_rotation(world, arm, 90);
    transform_set_scale(world, root, (Vec2){-1, 1});
    assert_at(transform_world(world, hand)->position, -10, 5);
}

TEST(a_change_recomputes_only_its_subtree)
{
    World *world = empty_world(8);
    ObjectId root = make(world, NO_OBJECT, 0, 0);
    ObjectId left = make(world, root, 0, 0);
    ObjectId right = make(world, root, 0, 0);
    make(world, left, 0, 0);
    make(world, right, 0, 0);
    ObjectId leaf = make(world, right, 0, 0);
    make(world, NO_OBJECT, 0, 0);

    work_renew(world);
    transform_translate(world, leaf, (Vec2){1, 1});
    assert_int_equal(world->work->done[WORK_OTHER] / COST_OF_TRANSFORM, 1);
    transform_set_rotation(world, left, 5);
    assert_int_equal(world->work->done[WORK_OTHER] / COST_OF_TRANSFORM, 1 + 2);
    transform_set_scale(world, right, (Vec2){2, 2});
    assert_int_equal(world->work->done[WORK_OTHER] / COST_OF_TRANSFORM, 1 + 2 + 3);
    transform_set_position(world, root, (Vec2){9, 9});
    assert_int_equal(world->work->done[WORK_OTHER] / COST_OF_TRANSFORM, 1 + 2 + 3 + 6);
}

TEST(a_transform_stays_finite)
{
    World *world = empty_world(4);
    ObjectId id = make(world, NO_OBJECT, INFINITY, NAN);
    assert_at(transform_world(world, id)->position, FIELD_LIMIT, -FIELD_LIMIT);
}

TEST(a_new_parent_keeps_the_local_transform_and_cannot_be_a_descendant)
{
    World *world = empty_world(4);
    ObjectId parent = make(world, NO_OBJECT, 100, 0);
    ObjectId child = make(world, NO_OBJECT, 1, 2);
    assert_true(object_set_parent(world, child, parent));
    assert_at(transform_world(world, child)->position, 101, 2);
    assert_false(object_set_parent(world, parent, child));
    assert_false(object_set_parent(world, parent, parent));
    assert_true(object_set_parent(world, child, NO_OBJECT));
    assert_at(transform_world(world, child)->position, 1, 2);
    assert_false(object_exists(world, object_first_child(world, parent)));
}

TEST(a_stale_id_never_finds_the_next_tenant_of_its_slot)
{
    World *world = empty_world(4);
    ObjectId old = make(world, NO_OBJECT, 0, 0);
    object_destroy(world, old);
    assert_true(object_exists(world, old));
    assert_true(object_destroyed(world, old));
    world_end_step(world);
    ObjectId next = make(world, NO_OBJECT, 0, 0);
    component_add(world, next, &health_component, NULL);
    assert_int_equal(next.index, old.index);

    const ObjectId strangers[] = {old, NO_OBJECT, {-100000, 1}, {3, 1}, {INT32_MAX, 1}};
    for (int32_t i = 0; i < COUNT_OF(strangers); i++) {
        assert_false(object_exists(world, strangers[i]));
        assert_null(component_get(world, strangers[i], &health_component));
        object_destroy(world, strangers[i]);
    }
    assert_false(object_destroyed(world, next));
}

TEST(a_full_pool_drops_the_spawn_and_reports_it_once)
{
    World *world = empty_world(2);
    ObjectId first = make(world, NO_OBJECT, 0, 0);
    make(world, NO_OBJECT, 0, 0);
    assert_true(object_same(object_create(world, NULL, NO_OBJECT), NO_OBJECT));
    assert_true(object_same(object_create(world, NULL, first), NO_OBJECT));
    assert_int_equal(world->event_count, 1);
    assert_ptr_equal(world->events[0].type, &pool_full_event);
    assert_string_equal(world->events[0].detail, "objects");

    object_destroy(world, first);
    world_end_step(world);
    assert_true(object_exists(world, object_create(world, NULL, NO_OBJECT)));
}

TEST(tags_and_groups_of_one_name_are_apart_and_unknown_ones_are_on_nothing)
{
    World *world = empty_world(4);
    ObjectId id = make(world, NO_OBJECT, 0, 0);
    assert_true(label_add(world, id, tag_named(world, "a")));
    assert_true(label_has(world, id, tag_named(world, "a")));
    assert_false(label_has(world, id, group_named(world, "a")));
    assert_false(label_add(world, id, tag_named(world, "z")));
    assert_false(label_has(world, id, tag_named(world, "z")));
}

enum { MODEL_SIZE = 200, MODEL_LABELS = 5 };

// This model holds what the world should hold, in a slow and obvious way.
typedef struct {
    ObjectId id;
    bool alive;
    int32_t parent;
    uint32_t labels;
    float x;
} Model;

static bool model_is_under(const Model *models, int32_t slot, int32_t root)
{
    return slot != NONE && (slot == root || model_is_under(models, models[slot].parent, root));
}

static float model_x(const Model *models, int32_t slot)
{
    return slot == NONE ? 0 : models[slot].x + model_x(models, models[slot].parent);
}

static void change_both(World *world, Model *models, const Label *labels, Random *random)
{
    int32_t slot = random_int(random, 0, MODEL_SIZE - 1);
    int32_t other = random_int(random, 0, MODEL_SIZE - 1);
    int32_t label = random_int(random, 0, MODEL_LABELS - 1);
    int32_t choice = random_int(random, 0, 9);
    Model *model = &models[slot];
    if (!model->alive) {
        ObjectId id = make(world, NO_OBJECT, (float)other - 100, 0);
        models[id.index] = (Model){id, true, NONE, 0, (float)other - 100};
    } else if (choice < 6) {
        label_add(world, model->id, labels[label]);
        model->labels |= 1U << label;
    } else if (choice < 8) {
        label_remove(world, model->id, labels[label]);
        model->labels &= ~(1U << label);
    } else if (choice == 8 && models[other].alive) {
        bool allowed = !model_is_under(models, other, slot);
        assert_int_equal(object_set_parent(world, model->id, models[other].id), allowed);
        model->parent = allowed ? other : model->parent;
    } else {
        object_destroy(world, model->id);
        world_end_step(world);
        for (int32_t i = 0; i < MODEL_SIZE; i++) {
            models[i].alive = models[i].alive && !model_is_under(models, i, slot);
        }
    }
}

static bool is_on_the_right(const World *world, ObjectId id, void *edge)
{
    return transform_world(world, id)->position.x > *(const float *)edge;
}

static void compare_a_query(const World *world, const Model *models, const Label *labels, Random *random)
{
    uint32_t wanted = random_bits(random) % (1U << MODEL_LABELS);
    float edge = 0;
    Label chosen[MODEL_LABELS];
    Query query = {.labels = chosen, .context = &edge};
    query.match = random_sign(random) > 0 ? MATCH_ALL : MATCH_ANY;
    query.accept = random_sign(random) > 0 ? is_on_the_right : NULL;
    for (int32_t i = 0; i < MODEL_LABELS; i++) {
        if (wanted >> i & 1) {
            chosen[query.label_count++] = labels[i];
        }
    }
    ObjectId found = NO_OBJECT;
    for (int32_t i = 0; i < MODEL_SIZE; i++) {
        uint32_t shared = models[i].labels & wanted;
        bool matches = shared == wanted || (query.match == MATCH_ANY && shared != 0);
        if (models[i].alive && matches && (!query.accept || model_x(models, i) > edge)) {
            assert_true(query_next(world, &query, &found));
            assert_true(object_same(found, models[i].id));
        }
    }
    assert_false(query_next(world, &query, &found));
}

TEST(searches_by_any_all_and_predicate_agree_with_a_brute_force_model)
{
    World *world = empty_world(MODEL_SIZE);
    const Label labels[MODEL_LABELS] = {tag_named(world, "a"), tag_named(world, "b"), tag_named(world, "c"),
                                        group_named(world, "a"), group_named(world, "z")};
    Model models[MODEL_SIZE];
    for (int32_t i = 0; i < MODEL_SIZE; i++) {
        models[i] = (Model){.parent = NONE};
    }
    Random random = random_stream(1, "model");
    for (int32_t round = 0; round < 5000; round++) {
        change_both(world, models, labels, &random);
        if (round % 100 == 0) {
            assert_true(world_rebuild(world));
        }
        compare_a_query(world, models, labels, &random);
    }
    assert_true(world->object_pool->count > 128); // so the index had several blocks
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_object_is_active_visible_opaque_and_unscaled),
        cmocka_unit_test(content_gives_an_object_its_descriptors_and_children),
        cmocka_unit_test(a_world_transform_composes_position_rotation_and_scale),
        cmocka_unit_test(a_mirrored_parent_turns_its_children_the_other_way),
        cmocka_unit_test(a_change_recomputes_only_its_subtree),
        cmocka_unit_test(a_transform_stays_finite),
        cmocka_unit_test(a_new_parent_keeps_the_local_transform_and_cannot_be_a_descendant),
        cmocka_unit_test(a_stale_id_never_finds_the_next_tenant_of_its_slot),
        cmocka_unit_test(a_full_pool_drops_the_spawn_and_reports_it_once),
        cmocka_unit_test(tags_and_groups_of_one_name_are_apart_and_unknown_ones_are_on_nothing),
        cmocka_unit_test(searches_by_any_all_and_predicate_agree_with_a_brute_force_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

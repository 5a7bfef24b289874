// Checks that content past a limit is refused with an error that gives the limit.
#include "content/loader.h"
#include "support/packs.h"
#include "world/blueprint.h"

#include <string.h>
#include <unistd.h>

TEST(a_file_over_64_mib_is_refused_unread)
{
    static const char *const names[] = {"content/game.json", "images/hero.png", "sounds/zap.wav"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        TestPack pack = packs_create(packs_sample);
        const char *path = formatted("%s/%s", pack.folder, names[i]);
        assert_int_equal(truncate(path, (64 << 20) + 1), 0);
        assert_problems(LOAD_AS_GAME(pack.folder), AN_ERROR("limit", path, "", "limit of 64 MiB"));
    }
}

TEST(an_image_may_be_8192_pixels_a_side_and_no_more)
{
    TestPack pack = packs_create(packs_sample);
    packs_write_png(pack.folder, "images/long.png", 8192, 1);
    assert_clean(LOAD(pack.folder));
    const char *path = packs_write_png(pack.folder, "images/hero.png", 1, 8193);
    assert_problems(LOAD_AS_GAME(pack.folder), AN_ERROR("limit", path, "", "is 1x8193; the limit is 8192"));
}

TEST(values_may_nest_64_deep_and_no_more)
{
    TestPack pack = packs_create(packs_sample);
    packs_write(pack.folder, "content/deep.json", formatted("{'_': %s%s}", repeated("[", 63), repeated("]", 63)));
    assert_clean(LOAD(pack.folder));
    const char *mark = packs_write(pack.folder, "content/deep.json",
                                   formatted("{'_': %s@%s", repeated("[", 63), repeated("[", 100000)));
    assert_problems(LOAD(pack.folder), AN_ERROR("limit", mark, "", "limit of 64 levels"));
}

TEST(folders_may_nest_32_deep_and_no_more)
{
    TestPack pack = packs_create(packs_sample);
    write_text(pack.folder, formatted("content/%sa.json", repeated("d/", 32)), "{}");
    assert_clean(LOAD(pack.folder));
    write_text(pack.folder, formatted("content/%sa.json", repeated("d/", 33)), "{}");
    assert_problems(LOAD(pack.folder), AN_ERROR("limit", NULL, "", "limit of 32 levels"));
}

static const Loaded *load_chain(int32_t length)
{
    const char *entries = "'raider': { 'extends': 'e1',";
    for (int32_t i = 1; i < length; i++) {
        entries = formatted("'e%d': { 'extends': 'e%d' }, %s", i, i + 1, entries);
    }
    return LOAD(packs_edited("'raider': {", formatted("'e%d': {}, %s", length, entries)).folder);
}

TEST(a_chain_of_extends_may_be_64_long_and_no_more)
{
    assert_clean(load_chain(64));
    assert_problems(load_chain(65), AN_ERROR("limit", NULL, NULL, "limit of 64"));
    assert_problems(load_chain(300), AN_ERROR("limit", NULL, NULL, "limit of 64"));
}

TEST(too_many_values_are_refused_before_they_are_parsed)
{
    TestPack pack = packs_create(packs_sample);
    write_text(pack.folder, "content/many.json", formatted("[%s]", repeated(",", LOADER_MAX_VALUES)));
    assert_problems(LOAD(pack.folder), AN_ERROR("limit", NULL, "", "limit of 5000000 values"));
}

TEST(extends_cannot_expand_a_small_file_without_end)
{
    // Each entry that extends another and appends to its list gets its own copy of that list.
    const char *heirs = "";
    for (int32_t i = 0; i < 260; i++) {
        heirs = formatted("%s'e%d': { 'extends': 'raider', 'tags+': [] },", heirs, i);
    }
    TestPack pack =
        packs_edited("'raider': {", formatted("%s 'raider': { 'tags': [%s],", heirs, repeated("'a',", 20000)));
    assert_problems(LOAD(pack.folder), AN_ERROR("limit", NULL, NULL, "limit of 5000000 values"));
}

TEST(a_ship_may_have_256_mounts_and_no_more)
{
    const char *mount = "{ 'weapon': 'dart' }";
    assert_clean(LOAD(packs_edited(mount, repeated(formatted("%s,", mount), 256)).folder));
    TestPack pack = packs_edited("[{ 'weapon': 'dart' }", formatted("@[%s", repeated(formatted("%s,", mount), 257)));
    assert_problems(LOAD(pack.folder), AN_ERROR("limit", pack.mark, "enemies.raider.weapons", "the limit is 256"));
}

TEST(too_many_tags_are_one_error)
{
    const char *tags = "";
    for (int32_t i = 0; i < 300; i++) {
        tags = formatted("%s't%d',", tags, i);
    }
    TestPack pack = packs_edited("'life': 40", formatted("'tags': [%s]", tags));
    assert_problems(LOAD(pack.folder), AN_ERROR("limit", NULL, NULL, "limit of 256 different tags"));
}

TEST(problems_past_a_thousand_are_counted_but_not_listed)
{
    const Loaded *loaded =
        LOAD(packs_create(packs_sample).folder,
             packs_mod(formatted("{'waves': {'2': {'enemies': [%s]}}}", repeated("0,", 1005))).folder);
    assert_int_equal(loaded->diagnostics.errors, 1005);
    assert_int_equal(loaded->diagnostics.count, 1000);
    assert_contains(packs_printed(loaded), "\n5 more not shown");
}

TEST(a_family_that_expands_past_the_limit_is_refused_before_any_of_it_is_decoded)
{
    TestPack pack = packs_create(formatted("{'scenes': {'a': {'objects': [%s]}, %s}}", repeated("{},", 9000),
                                           numbered("'s%d': {'extends': 'a'},", 400)));
    assert_problems(LOAD(pack.folder), AN_ERROR("limit", NULL, NULL, "limit of 5000000 values"));
    assert_int_equal(packs_count_before_refusal(pack.folder, &blueprint_table), 0);
}

TEST(a_stored_game_may_take_more_values_to_read_than_content)
{
    const Content *content = packs_content(LOAD(packs_create(packs_sample).folder));
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(testing_arena(), content, &diagnostics);
    assert_true(loader_spend(&loader, content_table(content, &game_table)->entries->node, LOADER_MAX_VALUES + 1));
    loader_end(&loader);
    assert_int_equal(diagnostics.errors, 0);
}

TEST(each_of_many_mistakes_has_its_own_place_and_suggestion)
{
    enum { COUNT = 300 };
    static const char *const gaps[] = {" ", "\n", "\r\n", "\r"};
    for (int32_t g = 0; g < COUNT_OF(gaps); g++) {
        const char *lead = formatted("%s/* é */ {'position': [99, 99], 'id': ", gaps[g]);
        const char *spawns = numbered(formatted("%s'riader%%d'},", lead), COUNT);
        const char *start =
            formatted("{'enemies': {%s}, 'waves': {'1': {'enemies': [", numbered("'raider%d': {},", COUNT));
        const Loaded *loaded = LOAD(packs_create(formatted("%s%s]}}}", start, spawns)).folder);
        assert_int_equal(loaded->diagnostics.count, COUNT);
        size_t lead_length = strlen(lead) - 1; // The letter é has two bytes.
        size_t column = strlen(start) + 1;
        for (int32_t i = 0; i < COUNT; i++) {
            const Diagnostic *problem = &loaded->diagnostics.items[i];
            column = g == 0 ? column + lead_length : lead_length - strlen(gaps[g]) + 1;
            assert_contains(problem->message, formatted("did you mean \"raider%d\"?", i));
            assert_int_equal(problem->line, g == 0 ? 1 : i + 2);
            assert_int_equal(problem->column, column);
            assert_contains(problem->excerpt, formatted("\"id\": \"riader%d\"},", i));
            column += strlen(formatted("'riader%d'},", i));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_over_64_mib_is_refused_unread),
        cmocka_unit_test(an_image_may_be_8192_pixels_a_side_and_no_more),
        cmocka_unit_test(values_may_nest_64_deep_and_no_more),
        cmocka_unit_test(folders_may_nest_32_deep_and_no_more),
        cmocka_unit_test(a_chain_of_extends_may_be_64_long_and_no_more),
        cmocka_unit_test(too_many_values_are_refused_before_they_are_parsed),
        cmocka_unit_test(extends_cannot_expand_a_small_file_without_end),
        cmocka_unit_test(a_ship_may_have_256_mounts_and_no_more),
        cmocka_unit_test(too_many_tags_are_one_error),
        cmocka_unit_test(problems_past_a_thousand_are_counted_but_not_listed),
        cmocka_unit_test(a_family_that_expands_past_the_limit_is_refused_before_any_of_it_is_decoded),
        cmocka_unit_test(a_stored_game_may_take_more_values_to_read_than_content),
        cmocka_unit_test(each_of_many_mistakes_has_its_own_place_and_suggestion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

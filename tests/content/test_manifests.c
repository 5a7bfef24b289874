// Tests what mods say about themselves, and what is reported between them.
#include "support/packs.h"

#include "content/manifest.h"

static const char *mod_with(const char *manifest, const char *json)
{
    TestPack mod = packs_mod(json);
    packs_write(mod.folder, MANIFEST_FILE, manifest);
    return mod.folder;
}

static const char *pack(void)
{
    return packs_create(packs_sample).folder;
}

TEST(a_manifest_is_optional_and_is_checked_as_content_is)
{
    const char *folder = formatted("%s/plain name", scratch_folder());
    packs_write(folder, "content/a.json", "{}");
    assert_string_equal(packs_content(LOAD(pack(), folder))->mods[0].name, "plain name");
    const char *mark = packs_write(folder, MANIFEST_FILE, "{'name': 'Moths', /* why not */ @'verison': '1'}");
    const Loaded *loaded = LOAD(pack(), folder);
    assert_problems(loaded, A_WARNING("unknown-key", mark, NULL, "did you mean \"version\""));
    assert_string_equal(packs_content(loaded)->mods[0].name, "Moths");
    mark = packs_write(folder, MANIFEST_FILE, "{'requires': [@true]}");
    assert_problems(LOAD(pack(), folder), AN_ERROR("wrong-type", mark, NULL, NULL));
}

TEST(a_requirement_that_is_absent_or_later_is_the_one_error)
{
    const char *core = mod_with("{'name': 'Core'}", "{'enemies': {'moth': {}}}");
    const char *addon = packs_mod("{'waves': {'1': {'enemies+': [{'id': 'moth', 'position': [99, 99]}]}}}").folder;
    const char *mark = packs_write(addon, MANIFEST_FILE, "{'name': 'Add-on', 'requires': [@'core']}");
    assert_problems(LOAD(pack(), addon), AN_ERROR("missing-mod", mark, NULL, "\"Add-on\" requires the mod \"core\""));
    assert_problems(LOAD(pack(), addon, core), AN_ERROR("missing-mod", mark, NULL, "must come before it"));
    assert_clean(LOAD(pack(), core, addon));
}

TEST(versions_are_compared_number_by_number)
{
    const struct {
        const char *have, *wanted;
        bool will_do;
    } cases[] = {{"1.10", "1.9", true}, {"1.9", "1.10", false}, {"v2", "2.0", true},
                 {"2", "2.0.1", false}, {"", "1", false},       {"", "", true}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const char *core = mod_with(formatted("{'name': 'Core', 'version': '%s'}", cases[i].have), "{}");
        const char *addon =
            mod_with(formatted("{'requires': {'name': 'Core', 'version': '%s'}}", cases[i].wanted), "{}");
        assert_int_equal(LOAD(pack(), core, addon)->content != NULL, cases[i].will_do);
    }
}

TEST(a_conflict_is_one_field_or_file_with_two_values_from_mods_that_do_not_build_on_each_other)
{
    const char *first = mod_with("{'name': 'A'}", "{'hero': {'speed': 2, 'life': 5}}");
    TestPack second = packs_mod("{'hero': {@'speed': 3, 'life': 5, 'pointerSpeed': 9}}");
    packs_write(second.folder, MANIFEST_FILE, "{'name': 'B'}");
    assert_problems(LOAD(pack(), first, second.folder),
                    A_WARNING("mod-conflict", second.mark, "hero.speed", "\"A\" and \"B\" both set hero.speed"));
    packs_write(second.folder, MANIFEST_FILE, "{'name': 'B', 'requires': 'A'}");
    assert_clean(LOAD(pack(), first, second.folder));

    const char *painter = mod_with("{'name': 'C'}", "{}");
    packs_write_png(first, "images/hero.png", 20, 10);
    const char *image = packs_write_png(painter, "images/hero.png", 20, 10);
    assert_problems(LOAD(pack(), first, painter), A_WARNING("mod-conflict", image, NULL, "both have hero.png"));
}

TEST(mods_that_add_to_one_list_do_not_conflict)
{
    const char *json = "{'waves': {'1': {'enemies+': [{'id': 'raider', 'position': [99, 99]}]}}}";
    assert_clean(LOAD(pack(), packs_mod(json).folder, packs_mod(json).folder));
}

TEST(an_entry_is_not_unused_just_because_a_later_mod_has_stopped_using_it)
{
    assert_clean(LOAD(pack(), packs_mod("{'enemies': {'raider': {'weapons': []}}}").folder));
    assert_clean(LOAD(pack(), packs_mod("{'enemies': {'raider': {'weapons': null}}}").folder));
    const char *first = mod_with("{'name': 'A'}", "{'enemyWeapons': {'pin': {'intensity': 9}},"
                                                  " 'enemies': {'raider': {'weapons': [{'weapon': 'pin'}]}}}");
    assert_clean(LOAD(pack(), first, mod_with("{'requires': 'A'}", "{'enemies': {'raider': {'weapons': []}}}")));

    TestPack idle = packs_edited("'raider': {", "@'idler': {}, 'raider': {");
    assert_problems(LOAD(idle.folder, first), A_WARNING("unused", idle.mark, NULL, NULL));
    TestPack own = packs_mod("{'enemies': {@'idler': {}}}");
    assert_problems(LOAD(pack(), own.folder), A_WARNING("unused", own.mark, NULL, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_manifest_is_optional_and_is_checked_as_content_is),
        cmocka_unit_test(a_requirement_that_is_absent_or_later_is_the_one_error),
        cmocka_unit_test(versions_are_compared_number_by_number),
        cmocka_unit_test(a_conflict_is_one_field_or_file_with_two_values_from_mods_that_do_not_build_on_each_other),
        cmocka_unit_test(mods_that_add_to_one_list_do_not_conflict),
        cmocka_unit_test(an_entry_is_not_unused_just_because_a_later_mod_has_stopped_using_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

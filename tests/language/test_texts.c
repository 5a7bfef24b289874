// Tests the expressions and number formats in the texts of the HUD and of objects.
#include "app/rig.h"
#include "support/packs.h"
#include "ui/readouts.h"
#include "world/state.h"
#include "world/tags.h"

#define VARIABLES "'variables': {'coins': 1234567, 'third': 0.33333, 'debt': -2.5},"

// Returns what a text of an object shows in wave 2.
static const char *shown(const char *text)
{
    const char *mod =
        sample_mod(formatted("{" VARIABLES "'hero': {'life': 0.5, 'children': [{'name': 'sign', 'position': [7, 0], "
                             "'render': {'type': 'text', 'text': '%s'}}]}}",
                             text));
    RIG_OPEN("--wave", "2", "--mod", mod);
    uint64_t hash = state_hash(rig_world());
    WorkMeter work = *rig_world()->work;
    const char *result = formatted("%s", readouts_word(rig_ui(), text, rig_world(), object_named(rig_world(), "sign")));
    assert_int_equal(state_hash(rig_world()), hash);
    assert_int_equal(rig_world()->work->done[WORK_ACTIONS], work.done[WORK_ACTIONS]);
    rig_close();
    return result;
}

TEST(a_text_shows_expressions_and_changes_nothing)
{
    assert_string_equal(shown("{coins + 1} {third * 3} {1 / 3} {debt < 0 ? 1 : 2} {x - parent.x} {count(hero) + !dead} "
                              "{1 / 0} {-third / 999}"),
                        "1234568 1 0.33 1 7 2 0 0");
}

TEST(a_format_gives_zeros_groups_decimals_signs_and_percent)
{
    assert_string_equal(shown("{score:06} {coins:,} {coins:,.1} {third:.4} {debt:.0} {debt:+} {third:+} {rank:%} "
                              "{third:.1%} {debt:05.1} {debt ? 3 : 4:02}"),
                        "000000 1,234,567 1,234,567.0 0.3333 -3 -2.5 +0.33 50% 33.3% -002.5 03");
}

TEST(a_format_applies_to_what_the_readout_shows_without_one)
{
    assert_string_equal(shown("{wave:02} {time:02} {life:.1}"), "02 0:00 0.5");
    const char *mod = sample_mod("{'prefabs': {'sign': {'render': {'type': 'text', 'text': '{life} {life:02}'}}},"
                                 " 'hero': {'components': {'rules': {'start': {'spawn': 'sign'}}}}}");
    RIG_OPEN("--wave", "2", "--mod", mod);
    run_frames(3);
    assert_string_equal(readouts_word(rig_ui(), "{life} {life:02}", rig_world(), object_named(rig_world(), "sign")),
                        "3 03");
}

TEST(braces_that_hold_no_expression_stay_as_they_are)
{
    assert_string_equal(shown("{press any key} {0} {} {coins:x} {rand()} {coins"),
                        "{press any key} {0} {} {coins:x} {rand()} {coins");
}

static void assert_warns(const char *text, const char *message)
{
    TestPack pack = packs_edited(
        "'speed': 3", formatted("'speed': 3, 'children': [{'render': {'type': 'text', 'text': '%s'}}]", text));
    assert_problems(LOAD(pack.folder), A_WARNING("unknown-readout", pack.mark, NULL, message));
}

TEST(a_mistake_in_a_text_is_a_warning_at_its_column)
{
    assert_warns("Жизнь {life * @maxLfie}", "did you mean \"maxLife\"");
    assert_warns("{1 + @rand(1, 6)}", "a text cannot draw a random number");
    assert_warns("{score@:6}", "A format is written as in :06");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_text_shows_expressions_and_changes_nothing),
        RIG_TEST(a_format_gives_zeros_groups_decimals_signs_and_percent),
        RIG_TEST(a_format_applies_to_what_the_readout_shows_without_one),
        RIG_TEST(braces_that_hold_no_expression_stay_as_they_are),
        RIG_TEST(a_mistake_in_a_text_is_a_warning_at_its_column),
    };
    rig_isolate();
    return cmocka_run_group_tests(tests, NULL, NULL);
}

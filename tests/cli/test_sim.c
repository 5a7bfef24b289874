// Tests starcrypt-sim by running it as a script would.
#include "base/file.h"
#include "support/packs.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static const char *sample(void)
{
    static const char *folder;
    folder = folder ? folder : packs_create(packs_sample).folder;
    return folder;
}

#define SIM(...) RUN("starcrypt-sim", "run", "--pack", sample(), __VA_ARGS__)

static const char *input(const char *json)
{
    return packs_write(scratch_folder(), "input.json", json);
}

// Returns the last line of a successful run, which lasts until the next call.
static const json_t *final_state(Outcome outcome)
{
    static json_t *parsed;
    if (outcome.status != 0) {
        fail_msg("exit status %d:\n%s", outcome.status, outcome.err);
    }
    const char *last = strrchr(formatted("\n%.*s", (int)strlen(outcome.out) - 1, outcome.out), '\n');
    json_decref(parsed);
    parsed = json_loads(last, 0, NULL);
    assert_non_null(parsed);
    return parsed;
}

static double hero_at(Outcome outcome, const char *key)
{
    return json_number_value(json_object_get(json_object_get(final_state(outcome), "hero"), key));
}

TEST(the_final_state_is_one_line_of_json)
{
    Outcome outcome = SIM("--steps", "0");
    const char *hash = json_string_value(json_object_get(final_state(outcome), "hash"));
    assert_int_equal(strspn(hash, "0123456789abcdef"), 16);
    assert_string_equal(outcome.out,
                        quoted(formatted("{'step':0,'status':'playing','hash':'%s','wave':1,'score':0,'bullets':0,"
                                         "'hero':{'x':320,'y':400,'life':35},"
                                         "'objects':[{'name':'raider','x':320,'y':60,'life':40}]}\n",
                                         hash)));
    assert_string_equal(outcome.err, "");
}

static Outcome talk(const char *answers)
{
    TestPack mod =
        packs_mod("{'hero': {'components': {'rules': {'start': [{'say': 'Hello'}, {'say': 'Well?', 'speaker': "
                  "'Ann', 'choices': [{'text': 'Never', 'if': 'false'}, {'text': 'Yes', 'then': 'win'}]}]}}}}");
    return SIM("--mod", mod.folder, "--steps", "30", "--input", input(answers));
}

TEST(an_input_file_answers_once_and_the_state_shows_the_open_line)
{
    assert_contains(talk("[]").out, quoted("'dialogue':{'speaker':'','text':'Hello','waits':true,'choices':[]}"));
    const char *question =
        quoted("{'speaker':'Ann','text':'Well?','waits':true,'choices':[{'answer':2,'text':'Yes'}]}");
    assert_contains(talk("[{'step': 5, 'answer': 2}]").out, question);
    assert_contains(talk("[{'step': 5, 'answer': 'skip'}, {'step': 6, 'answer': 1}]").out, question);
    const json_t *won = final_state(talk("[{'step': 5, 'answer': 1}, {'step': 6, 'answer': 2}, {'step': 6}]"));
    assert_string_equal(json_string_value(json_object_get(won, "status")), "won");
    assert_null(json_object_get(won, "dialogue"));
}

TEST(an_answer_is_a_choice_or_skip)
{
    static const char *const wrong[] = {"0", "9", "'next'", "true"};
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        Outcome outcome = talk(formatted("[{'step': 5, 'answer': %s}]", wrong[i]));
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "answer");
    }
}

TEST(the_seed_is_1_unless_given)
{
    const char *usual = SIM("--steps", "200").out;
    assert_contains(usual, "\"step\":200,");
    assert_string_equal(SIM("--steps", "200", "--seed", "1").out, usual);
    assert_string_not_equal(SIM("--steps", "200", "--seed", "2").out, usual);
}

TEST(a_run_stops_when_the_game_ends_and_losing_is_a_success)
{
    const char *aimed = packs_mod("{'enemyWeapons': {'dart': {'aimed': true}}}").folder;
    Outcome outcome = SIM("--mod", aimed, "--life", "1", "--events");
    assert_string_equal(json_string_value(json_object_get(final_state(outcome), "status")), "lost");
    assert_contains(outcome.out, quoted("'event':'damaged','target':'hero','amount':1}\n"));
    assert_true(hero_at(SIM("--mod", aimed, "--life", "2", "--invulnerable", "--steps", "600"), "life") == 2);
}

TEST(events_come_first_each_on_a_line)
{
    Outcome outcome = SIM("--steps", "60", "--events", "--input", input("[{'step': 5, 'fire': true}]"));
    assert_contains(outcome.out, quoted("\n{'step':6,'event':'shot','by':'hero','weapon':'gun'}\n"));
    assert_contains(outcome.out, quoted("'event':'shot','by':'raider','weapon':'dart'}\n"));
    assert_non_null(json_object_get(final_state(outcome), "hash"));
}

TEST(a_change_of_input_holds_until_the_next_in_any_order)
{
    const char *path =
        input("[{'step': 10, 'moveX': 0, 'moveY': -1}, {'step': 0, 'moveX': 1}, /* stop */ {'step': 12, 'moveY': 0},]");
    Outcome outcome = SIM("--steps", "20", "--input", path);
    assert_true(hero_at(outcome, "x") == 350);
    assert_true(hero_at(outcome, "y") == 394);
}

TEST(a_pointer_steers_until_it_is_null)
{
    const char *path = input("[{'step': 0, 'pointer': {'x': 100, 'y': 400}}, {'step': 10, 'pointer': null}]");
    assert_true(hero_at(SIM("--steps", "20", "--input", path), "x") == 290);
}

TEST(input_steps_count_from_the_start_of_the_game_after_a_load)
{
    const char *saves = scratch_folder();
    const char *path = input("[{'step': 0, 'fire': true}, {'step': 70, 'moveX': -0.5}]");
    const char *whole = SIM("--steps", "100", "--input", path, "--save-dir", saves).out;
    assert_int_equal(file_kind(formatted("%s/games", saves), NULL), FILE_MISSING);
    assert_int_equal(SIM("--steps", "60", "--input", path, "--save-dir", saves, "--save", "half").status, 0);
    assert_string_equal(SIM("--steps", "40", "--input", path, "--save-dir", saves, "--load", "half").out, whole);
    assert_int_equal(SIM("--save-dir", saves, "--load", "other").status, 1);
}

TEST(a_fault_in_an_input_file_is_placed_as_one_in_content_is)
{
    static const struct {
        const char *json, *message;
        int status;
    } cases[] = {
        {"[{'step': 0, 'moveX': @2}]", "error: \"moveX\" must be from -1 to 1", 1},
        {"[@{'fire': true}]", "error: \"step\" is missing", 1},
        {"[{'step': 0, @'pointer': {'x': 1}}]", "error: \"y\" is missing", 1},
        {"@{'step': 0}", "error: this file must be a list", 1},
        {"[{'step': 0, @'fier': true}]", "warning: unknown key \"fier\" is ignored; did you mean \"fire\"?", 0},
        {"[{'step': 0, @'movex': 1}]", "warning: \"movex\" is read as \"moveX\"", 0},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const char *folder = scratch_folder();
        const char *mark = packs_write(folder, "input.json", cases[i].json);
        Outcome outcome = SIM("--steps", "1", "--input", formatted("%s/input.json", folder));
        assert_contains(outcome.err, formatted("%s: %s", mark, cases[i].message));
        assert_int_equal(outcome.status, cases[i].status);
    }
}

TEST(bad_content_exits_with_1_and_prints_no_state)
{
    TestPack mod = packs_mod("{'hero': {'life': @0}}");
    Outcome outcome = SIM("--mod", mod.folder);
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, formatted("%s: error: ", mod.mark));

    outcome = RUN("starcrypt-sim", "run", "--pack", packs_mod("{}").folder);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "if it is a mod, name it with --mod [nothing-to-play]");
}

TEST(missing_and_undecodable_files_are_warnings_and_the_game_is_played)
{
    TestPack mod = packs_mod("{'hero': {'sprite': 'gone.png'}, 'sounds': {'zap': 'gone.wav'}}");
    write_text(mod.folder, "images/ships/raider.png", "no image");
    write_text(mod.folder, "sounds/zap.wav", "no sound");
    Outcome outcome = SIM("--mod", mod.folder, "--steps", "100");
    assert_int_equal(json_integer_value(json_object_get(final_state(outcome), "step")), 100);
    assert_contains(outcome.err, "warning: the image \"gone.png\" is missing");
    assert_contains(outcome.err, "warning: the sound \"gone.wav\" is missing");
    assert_contains(outcome.err, "warning: cannot decode this image");
    assert_contains(outcome.err, "warning: cannot decode this sound");
}

TEST(a_wave_is_chosen_by_its_id)
{
    const char *mod = packs_mod("{'waves': {'encore': {'extends': 1, 'after': 1}}}").folder;
    assert_contains(SIM("--mod", mod, "--wave", "encore", "--steps", "0").out, "\"wave\":\"encore\"");
    Outcome outcome = SIM("--mod", mod, "--wave", "2");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "no wave is named \"2\"; the pack has 1, encore");
}

TEST(output_that_cannot_be_written_is_a_failure)
{
    const char *program = TEST_BIN "/starcrypt-sim";
    Outcome outcome = RUN("sh", "-c", "exec \"$0\" run --pack \"$1\" --steps 0 >/dev/full", program, sample());
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "cannot write the output");
}

TEST(the_built_in_pack_and_relative_paths_are_found_from_any_folder)
{
    const char *program = TEST_BIN "/starcrypt-sim";
    const char *expected = SIM("--steps", "50").out;
    assert_string_equal(RUN("env", "-C", sample(), program, "run", "--pack", ".", "--steps", "50").out, expected);
    assert_contains(RUN("env", "-C", scratch_folder(), program, "run", "--steps", "5").out, "\"step\":5,");
}

// A library that the game uses may call setlocale, so the loader is tried under it too.
TEST(a_locale_with_a_decimal_comma_changes_nothing)
{
    const char *locales = scratch_folder();
    if (RUN("sh", "-c", "localedef -i de_DE -f ISO-8859-1 \"$0/de_DE\"", locales).status != 0) {
        skip();
    }
    const char *mod = packs_mod("{'hero': {'speed': 2.5, 'life': '7.5'}}").folder;
    const char *usual = SIM("--mod", mod, "--life", "1.5", "--steps", "99").out;
    uint64_t hash = packs_hash(LOAD(sample(), mod));

    setenv("LOCPATH", locales, 1);
    setenv("LC_ALL", "de_DE", 1);
    assert_string_equal(SIM("--mod", mod, "--life", "1.5", "--steps", "99").out, usual);
    assert_non_null(setlocale(LC_NUMERIC, "de_DE"));
    assert_string_equal(formatted("%g", 1.5), "1,5");
    assert_int_equal(packs_hash(LOAD(sample(), mod)), hash);
    setlocale(LC_NUMERIC, "C");
    unsetenv("LC_ALL");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_final_state_is_one_line_of_json),
        cmocka_unit_test(an_input_file_answers_once_and_the_state_shows_the_open_line),
        cmocka_unit_test(an_answer_is_a_choice_or_skip),
        cmocka_unit_test(the_seed_is_1_unless_given),
        cmocka_unit_test(a_run_stops_when_the_game_ends_and_losing_is_a_success),
        cmocka_unit_test(events_come_first_each_on_a_line),
        cmocka_unit_test(a_change_of_input_holds_until_the_next_in_any_order),
        cmocka_unit_test(a_pointer_steers_until_it_is_null),
        cmocka_unit_test(input_steps_count_from_the_start_of_the_game_after_a_load),
        cmocka_unit_test(a_fault_in_an_input_file_is_placed_as_one_in_content_is),
        cmocka_unit_test(bad_content_exits_with_1_and_prints_no_state),
        cmocka_unit_test(missing_and_undecodable_files_are_warnings_and_the_game_is_played),
        cmocka_unit_test(a_wave_is_chosen_by_its_id),
        cmocka_unit_test(output_that_cannot_be_written_is_a_failure),
        cmocka_unit_test(the_built_in_pack_and_relative_paths_are_found_from_any_folder),
        cmocka_unit_test(a_locale_with_a_decimal_comma_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

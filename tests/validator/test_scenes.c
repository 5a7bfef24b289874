// Tests what --play and the report say about scenes and dungeons.
#include "validator/campaign.h"

#include <string.h>

#define RUNNER "{'prefab': 'platformerCharacter', 'position': [50, 380]}"
#define PRIZE(x, actions) \
    "{'prefab': 'pickup', 'position': [" #x ", 380], 'components': {'rules': {'collected': " actions "}}}"
#define GROUND(left, width) "{'left': " #left ", 'top': 400, 'width': " #width ", 'height': 40}"
#define EASY(actions) "{'solids': [" GROUND(0, 900) "], 'objects': [" RUNNER ", " PRIZE(800, actions) "]}"

// This markup is written as JSON, and contains an apostrophe and a double quote.
#define MARKUP "\\u0027\\u0022></title></svg><marquee>"
#define ESCAPED "&#39;&#34;&#62;&#60;/title&#62;&#60;/svg&#62;&#60;marquee&#62;"

static const char *pack_of(const char *json)
{
    const char *folder = scratch_folder();
    write_text(folder, "content/all.json", quoted(json));
    return folder;
}

// The search counts each object as work, so with this many it gives up after few steps.
static const char *pack_with_pit(const char *tables, const char *actions)
{
    const char *ballast = "";
    for (int32_t i = 0; i < 600; i++) {
        ballast = formatted("%s{}, ", ballast);
    }
    return pack_of(formatted("{%s 'scenes': {'pit': {'solids': [" GROUND(0, 200) ", " GROUND(
                                 700, 200) "], 'objects': [%s" RUNNER
                                           ", {'prefab': 'killZone', 'position': [0, 600]}, " PRIZE(800, "%s") "]}}}",
                             tables, ballast, actions));
}

static void assert_page_is_sound(const char *page)
{
    assert_null(strstr(page, "<marquee"));
    assert_int_equal(occurrences(page, "</title>"), occurrences(page, "<title>"));
    assert_int_equal(occurrences(page, "</svg>"), occurrences(page, "<svg"));
    for (const char *link = strstr(page, "href='#"); link; link = strstr(link + 1, "href='#")) {
        const char *id = formatted("%.*s", (int)strcspn(link + 7, "'"), link + 7);
        assert_int_equal(occurrences(page, formatted("id='%s'", id)) + occurrences(page, formatted("id=%s>", id)), 1);
    }
}

TEST(scenes_are_played_in_their_order_and_each_replay_shows_its_way)
{
    const char *pack = pack_of("{'scenes': {'a': " EASY("'win'") ", 'b': " EASY("{'changeScene': 'a'}") "}}");
    Outcome outcome = RUN("starcrypt-validate", pack, "--strict", "--replays", scratch_folder(), "--format", "json");
    assert_int_equal(outcome.status, 0);
    json_t *result = result_of(outcome);
    assert_string_equal(json_string_value(figure(result, 0, NULL, "scene")), "b");
    assert_string_equal(json_string_value(figure(result, 0, NULL, "next")), "a");
    assert_string_equal(OUTCOME(result, 1), "cleared");
    const char *ending = quoted(formatted("{'step':%d,'status':'won'", (int)NUMBER(result, 1, "steps")));
    assert_contains(RUN("starcrypt-sim", "verify", json_string_value(figure(result, 1, NULL, "replay"))).out,
                    quoted("'status':'won'"));
    assert_contains(RUN("starcrypt-sim", "run", "--pack", pack, "--scene", "a", "--seed", "1", "--autopilot").out,
                    ending);

    json_t *alone = result_of(RUN("starcrypt-validate", pack, "--scene", "a", "--format", "json"));
    assert_int_equal(json_array_size(json_object_get(alone, "played")), 1);
    assert_int_equal(NUMBER(alone, 0, "steps"), NUMBER(result, 1, "steps"));
}

TEST(the_starters_scenes_pass_strictly)
{
    const char *const packs[] = {TEST_HOME "/starters/platformer", TEST_HOME "/starters/topdown"};
    for (int32_t i = 0; i < COUNT_OF(packs); i++) {
        Outcome outcome = RUN("starcrypt-validate", packs[i], "--play", "--strict");
        assert_int_equal(outcome.status, 0);
        assert_contains(outcome.out, "The autopilot cleared 1 of 1 scene.");
    }
}

TEST(a_search_that_finds_nothing_new_warns_of_how_far_it_got_and_claims_no_proof)
{
    const char *report = formatted("%s/report.html", scratch_folder());
    json_t *result =
        result_of(RUN("starcrypt-validate", pack_with_pit("", "'win'"), "--report", report, "--format", "json"));
    assert_string_equal(OUTCOME(result, 0), "gave up");
    assert_string_equal(json_string_value(figure(result, 0, "search", "ended")), "nothing new");
    assert_in_range(json_number_value(json_array_get(figure(result, 0, NULL, "reached"), 0)), 170, 215);
    assert_contains(said(result, "autopilot-failed"), "warning");
    assert_contains(said(result, "autopilot-failed"), "it was finding nothing new; a person may still find a way");
    const char *page = read_text(report);
    assert_contains(page, "deaths in the search</title>");
    assert_int_equal(occurrences(page, "class=stop"), 1);
}

TEST(a_scene_that_may_need_what_earlier_scenes_give_is_reported_without_a_warning)
{
    const char *pack = pack_with_pit("'variables': {'gems': {'scope': 'game'}},",
                                     "{'if': {'variable': 'gems', 'atLeast': 1}, 'then': 'win'}");
    Outcome outcome = RUN("starcrypt-validate", pack, "--play", "--strict");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "its rules test what earlier scenes may give");
    assert_contains(outcome.out, "has not shown that a scene is impossible");
}

#define SANDBOX(tables, rules) \
    "{" tables " 'scenes': {'box': {'solids': [" GROUND(-9000, 18000) "], 'objects': [" RUNNER \
                                                                      ", {'components': {'rules': {" rules "}}}]}}}"

TEST(a_scene_without_a_goal_is_played_for_a_minute_and_is_no_fault)
{
    Outcome outcome = RUN("starcrypt-validate", pack_of(SANDBOX("", "")), "--play", "--strict", "--format", "json");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(OUTCOME(result_of(outcome), 0), "no goal");
    assert_true(NUMBER(result_of(outcome), 0, "steps") >= 3600);
}

#define JUNK "'game': {'limits': {'objects': 50}}, 'prefabs': {'junk': {}},"

TEST(a_pool_that_fills_slowly_and_rules_that_a_button_sets_off_are_warnings)
{
    const char *leak = pack_of(SANDBOX(JUNK, "'step': {'if': {'every': 60}, 'then': {'spawn': 'junk'}}"));
    assert_contains(said(result_of(RUN("starcrypt-validate", leak, "--play", "--format", "json")), "pool-full"),
                    "of the scene \"box\" the pool of objects is full");
    const char *loop = pack_of("{'scenes': {'box': {'solids': [" GROUND(
        -9000, 18000) "], 'objects': [" RUNNER ", {'name': 'echo', 'components': {"
                      "'health': {'life': 9}, 'rules': {'step': {'if': {'pressed': 'attack'}, 'then': {'damage': 1}},"
                      " 'damaged': {'heal': 1}, 'healed': {'damage': 1}}}}]}}}");
    assert_contains(said(result_of(RUN("starcrypt-validate", loop, "--play", "--format", "json")), "step-cut"),
                    "the rules of \"echo\" were cut short");
}

TEST(the_page_has_a_map_of_each_scene_and_names_stay_text)
{
    const char *pack = pack_of("{'scenes': {'id" MARKUP "': {'title': 'title" MARKUP "', 'solids': [" GROUND(
        0, 900) "], 'objects': [" RUNNER ", {'prefab': 'pickup', 'name': 'name" MARKUP
                "', 'position': [800, 380], 'components': {'rules': {'collected': 'win'}}}]},"
                " 'first': " EASY("{'changeScene': 'id" MARKUP "'}") "}}");
    const char *report = formatted("%s/report.html", scratch_folder());
    assert_int_equal(RUN("starcrypt-validate", pack, "--report", report).status, 0);
    const char *page = read_text(report);
    assert_page_is_sound(page);
    assert_contains(page, "id" ESCAPED);
    assert_contains(page, "title" ESCAPED);
    assert_contains(page, "name" ESCAPED);
    assert_contains(page, ">2 of 2<");
    assert_int_equal(occurrences(page, "class=route"), 2);
    assert_int_equal(occurrences(page, "M0 400H900V440H0z"), 2);
    assert_null(strstr(page, "wave"));
}

#define ROWS(middle) \
    "'rows': ['...............', '...............', '...............', '...............', '" middle "'," \
    " '...............', '...............', '...............', '...............']"

TEST(the_page_has_each_run_s_floors_and_every_layout_and_names_stay_text)
{
    const char *pack = pack_of(
        "{'prefabs': {'me': {'extends': 'topDownCharacter', 'components': {'respawn': null}}},"
        " 'heroWeapons': {'pea': {'intensity': 10}}, 'items': {'gun': {'weapon': 'pea'}}, 'themes': {'cave': {'title': "
        "'theme" MARKUP "'}},"
        " 'enemies': {'rat': {'components': {'monster': 'melee'}}, 'king': {'components': {'monster': {'role': "
        "'boss'}}}},"
        " 'rooms': {'cell': {" ROWS("...#...........") "}, 'room" MARKUP "': {" ROWS(
            ".......B.......") ", 'kind': 'boss'},"
                               " 'a': {'extends': 'cell', 'kind': 'start'}, 'b': {'extends': 'cell', 'kind': 'shop'},"
                               " 'c': {'extends': 'cell', 'kind': 'secret'}, 'd': {'extends': 'cell', 'kind': "
                               "'treasure'}},"
                               " 'dungeons': {'any': {'title': 'preset" MARKUP
                               "', 'hero': 'me', 'weapons': 'gun', 'themes': 'cave', 'rooms': 7, 'floors': 2},"
                               " 'fixed': {'extends': 'any', 'seed': 77, 'floors': 1}}}");
    const char *report = formatted("%s/report.html", scratch_folder());
    json_t *result = result_of(RUN("starcrypt-validate", pack, "--report", report, "--format", "json"));
    assert_int_equal(json_array_size(figure(result, 0, NULL, "human")), 3);
    assert_int_equal(json_array_size(figure(result, 1, NULL, "human")), 1);
    const char *page = read_text(report);
    assert_page_is_sound(page);
    assert_contains(page, "theme" ESCAPED);
    assert_contains(page, "room" ESCAPED);
    assert_contains(page, "preset" ESCAPED);
    assert_contains(page, "Seed 77 at human skill: <span class=good>cleared");
    assert_int_equal(occurrences(page, "aria-label='Map of floor 1'"), 4 + 2);
    assert_int_equal(occurrences(page, "aria-label='Map of floor 2'"), 4);
    assert_int_equal(occurrences(page, " id=layout"), 6);

    json_t *alone = result_of(RUN("starcrypt-validate", pack, "--dungeon", "fixed", "--format", "json"));
    assert_int_equal(json_array_size(json_object_get(alone, "played")), 1);
    assert_int_equal(NUMBER(alone, 0, "steps"), NUMBER(result, 1, "steps"));

    assert_string_equal(said(alone, "pool-full"), "");
    Campaign leak = {pack, packs_mod("{'game': {'limits': {'objects': 50}}, 'prefabs': {'junk': {},"
                                     " 'me': {'components': {'rules': {'step': {'spawn': 'junk'}}}}}}")};
    json_t *leaking = result_of(VALIDATE(leak, "--dungeon", "fixed", "--format", "json"));
    assert_contains(said(leaking, "pool-full"), "of the dungeon \"fixed\" the pool of objects is full");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenes_are_played_in_their_order_and_each_replay_shows_its_way),
        cmocka_unit_test(the_starters_scenes_pass_strictly),
        cmocka_unit_test(a_search_that_finds_nothing_new_warns_of_how_far_it_got_and_claims_no_proof),
        cmocka_unit_test(a_scene_that_may_need_what_earlier_scenes_give_is_reported_without_a_warning),
        cmocka_unit_test(a_scene_without_a_goal_is_played_for_a_minute_and_is_no_fault),
        cmocka_unit_test(a_pool_that_fills_slowly_and_rules_that_a_button_sets_off_are_warnings),
        cmocka_unit_test(the_page_has_a_map_of_each_scene_and_names_stay_text),
        cmocka_unit_test(the_page_has_each_run_s_floors_and_every_layout_and_names_stay_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

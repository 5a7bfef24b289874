// Tests state machines and animators.
#include "kit/animator.h"
#include "kit/state_machine.h"
#include "support/scenes.h"

// Appends a digit to the variable `log`, so that it shows the order of what ran.
#define LOG(digit) "{'set': 'log', 'to': 10, 'times': 'log'}, {'add': " #digit ", 'to': 'log'}"

static Game *play_it(const char *components)
{
    return play_scene_with("'variables': {'log': 0, 'flag': {'scope': 'object'}},", FLOOR,
                           runner(0, 400, "'facesMovement': true", components));
}

static StateMachine *machine_of(const Game *game)
{
    return component_get(game->world, play_object(game, "hero"), &state_machine_component);
}

static const char *state_name(const Game *game, int32_t state)
{
    return content_id(game->world->content, &state_table, state);
}

static bool go(Game *game, const char *state)
{
    return state_machine_go(game->world, machine_of(game), content_find(game->world->content, &state_table, state));
}

#define assert_in(game, state) assert_string_equal(state_name(game, machine_of(game)->current), state)

static const char *clip_of(const Game *game)
{
    const Animator *animator = component_get(game->world, play_object(game, "hero"), &animator_component);
    return content_id(game->world->content, &clip_table, animator->clip);
}

TEST(it_enters_its_initial_state_in_its_first_step_after_the_start_rule)
{
    Game *game = play_it("'rules': {'start': [" LOG(1) "]}, 'stateMachine': {'states': {'Only': {'enter': [" LOG(
        2) "], 'step': [" LOG(3) "]}}}");
    assert_in(game, "");
    play_steps(game, 2, IDLE);
    assert_near(play_variable(game, "log"), 1233);
}

TEST(go_waits_for_the_running_actions_then_exits_enters_and_signals)
{
    Game *game = play_it("'rules': {'changed': {'if': [{'state': 'B'}, {'previousState': 'A'}], 'then': [" LOG(
        4) "]}}, 'stateMachine': {'initial': 'A', 'states': {"
           "'A': {'step': {'if': {'timeInState': 3}, 'then': [{'go': 'B'}, " LOG(1) "]}, 'exit': [" LOG(
               2) "]}, 'B': {'enter': [" LOG(3) "]}}}");
    assert_int_equal(play_until(game, IDLE, "changed", "B"), 4);
    assert_near(play_variable(game, "log"), 1234);
    play_steps(game, 7, IDLE);
    assert_int_equal(machine_of(game)->time, 7);
    assert_string_equal(state_name(game, machine_of(game)->previous), "A");
}

TEST(go_in_enter_or_exit_comes_after_that_change)
{
    Game *game = play_it("'stateMachine': {'initial': 'A', 'states': {'A': {'exit': [{'go': 'C'}, " LOG(
        1) "]}, 'B': {'enter': [" LOG(2) "]},"
                                         "'C': {'enter': [{'go': 'D'}, " LOG(3) "]}, 'D': {'enter': [" LOG(4) "]}}}");
    play_steps(game, 1, IDLE);
    assert_true(go(game, "B"));
    assert_in(game, "A");
    signals_deliver(game->world);
    assert_in(game, "D");
    assert_near(play_variable(game, "log"), 1234);
    assert_false(go(game, "Nowhere"));
}

TEST(it_makes_at_most_eight_changes_in_a_row)
{
    const char *const loops[] = {
        "'stateMachine': {'initial': 'A', 'states': {'A': {'enter': {'go': 'B'}}, 'B': {'enter': {'go': 'A'}}}}",
        "'rules': {'changed': {'if': {'state': 'A'}, 'then': {'go': 'B'}, 'else': {'go': 'A'}}}, 'stateMachine': "
        "{'initial': 'A', 'states': {'A': {}, 'B': {}}}",
    };
    for (int32_t i = 0; i < COUNT_OF(loops); i++) {
        Game *game = play_it(loops[i]);
        play_steps(game, 1, IDLE);
        assert_int_equal(play_count(game, 1, IDLE, "changed", NULL), STATE_CHANGES_IN_A_ROW);
    }
}

TEST(transitions_wait_for_conditions_signals_and_time)
{
    Game *game = play_it("'stateMachine': {'initial': 'Idle', 'transitions': {'to': 'Air', 'on': 'jumped'}, 'states': {"
                         "'Idle': {'transitions': {'to': 'Run', 'if': 'moving'}}, 'Run': {'transitions': {'to': "
                         "'Idle', 'after': 20, 'if': {'not': 'moving'}}},"
                         "'Air': {'transitions': [{'to': 'Run', 'on': 'landed', 'if': {'amount': {'above': 99}}}, "
                         "{'to': 'Idle', 'on': 'landed'}]}}}");
    play_steps(game, 4, IDLE);
    play_steps(game, 1, RIGHT);
    assert_in(game, "Run");
    assert_int_equal(play_until(game, IDLE, "changed", "Idle"), 25);
    play_steps(game, 1, JUMPING);
    assert_in(game, "Air");
    play_until(game, JUMPING, "landed", NULL);
    assert_in(game, "Idle");
}

TEST(only_a_states_own_transition_enters_it_again)
{
    Game *game = play_it("'stateMachine': {'transitions': {'to': 'A'}, 'states': {'A': {'step': {'go': 'A'}, "
                         "'transitions': {'to': 'A', 'after': 10}}}}");
    assert_int_equal(play_count(game, 35, IDLE, "changed", NULL), 4);
}

TEST(a_states_step_runs_before_the_character_moves)
{
    Game *game = play_it("'stateMachine': {'states': {'A': {'step': {'move': [1, 0]}}}}");
    play_steps(game, 1, IDLE);
    assert_near(feet(game).x, 3);
}

TEST(a_clip_is_chosen_by_condition_then_by_state_then_by_default)
{
    Game *game = play_it("'stateMachine': {'initial': 'Calm', 'states': {'Calm': {}, 'Cross': {}}}, 'rules': {'step': "
                         "{'if': {'held': 'attack'}, 'then': {'set': 'flag'}}},"
                         "'animator': {'clips': {'idle': {}, 'Cross': {}, 'flagged': {}}, 'default': 'idle', 'choose': "
                         "[{'clip': 'flagged', 'if': {'variable': 'flag', 'above': 0}}]}");
    play_steps(game, 1, IDLE);
    assert_string_equal(clip_of(game), "idle");
    go(game, "Cross");
    play_steps(game, 1, IDLE);
    assert_string_equal(clip_of(game), "Cross");
    play_steps(game, 1, FIRING);
    assert_string_equal(clip_of(game), "flagged");
}

TEST(a_clip_shows_its_frames_in_turn_and_loops_or_stays)
{
    const int32_t frames[][8] = {{1, 1, 2, 2, 3, 3, 1, 1}, {1, 1, 2, 2, 3, 3, 3, 3}};
    for (int32_t stays = 0; stays < 2; stays++) {
        Game *game = play_it(formatted("'animator': {'clips': {'a': {'sprite': 'effects/ring.png', 'first': 1, "
                                       "'frames': 3, 'stepsPerFrame': 2, 'loop': %s}}}",
                                       stays ? "false" : "true"));
        for (int32_t step = 0; step < 8; step++) {
            assert_int_equal(play_count(game, 1, IDLE, "finished", "a"), stays && step == 5);
            assert_int_equal(object_traits(game->world, player_hero(game->world, 0))->render.frame,
                             frames[stays][step]);
        }
    }
}

TEST(a_sword_lands_on_its_frame_and_the_choosing_resumes_after_the_clip)
{
    const char *hero =
        runner(0, 400, "",
               "'health': {}, 'hitbox': {'width': 80, 'active': false}, 'rules': {'attacked': {'play': 'swing'}},"
               "'animator': {'default': 'idle', 'clips': {'idle': {}, 'swing': {'frames': 4, 'stepsPerFrame': 3, "
               "'events': {'frame': 2, 'do': 'pulse'}}}}");
    Game *game = play_scene(FLOOR, "%s, %s", hero,
                            thing("dummy", 30, 388, "'health': {'life': 9, 'team': 1}, 'hurtbox': {}", ""));
    play_steps(game, 9, IDLE);
    assert_int_equal(play_until(game, FIRING, "hit", "dummy"), 10 + 2 * 3);
    assert_int_equal(play_until(game, FIRING, "finished", "swing"), 10 + 11);
    assert_int_equal(play_count(game, 30, FIRING, "hit", NULL), 0);
    assert_string_equal(clip_of(game), "idle");
}

TEST(root_motion_carries_it_the_way_that_it_faces_and_stops_at_walls)
{
    const char *hero = runner(0, 400, "'facesMovement': true",
                              "'rules': {'attacked': {'play': 'lunge'}},"
                              "'animator': {'default': 'idle', 'clips': {'idle': {}, 'lunge': {'frames': 3, "
                              "'stepsPerFrame': 4, 'rootMotion': [[0, 0], [40, 0], [8, 0]]}}}");
    Game *game = play_scene(formatted(FLOOR ", %s", box(-30, 0, 2, 400)), "%s", hero);
    play_steps(game, 20, FIRING);
    assert_near(feet(game).x, 48);
    play_steps(game, 6, LEFT);
    play_steps(game, 20, FIRING);
    assert_near(feet(game).x, -18);
    play_steps(game, 1, IDLE);
    play_steps(game, 20, FIRING);
    assert_within(feet(game).x, -19.95, 0.05);
}

TEST(a_clip_with_the_name_of_a_phase_plays_in_that_phase)
{
    Game *game = play("{'enemies': {'post': {'phases': [{'after': 5}], 'components': {'animator': {'default': "
                      "'calm', 'clips': {'calm': {}, 'phase2': {}}}}}}}");

    const char *const clips[] = {"calm", "phase2"};
    for (int32_t i = 0; i < COUNT_OF(clips); i++) {
        play_steps(game, 4, IDLE);
        const Animator *animator = component_get(game->world, play_object(game, "post"), &animator_component);
        assert_string_equal(content_id(game->world->content, &clip_table, animator->clip), clips[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_enters_its_initial_state_in_its_first_step_after_the_start_rule),
        cmocka_unit_test(go_waits_for_the_running_actions_then_exits_enters_and_signals),
        cmocka_unit_test(go_in_enter_or_exit_comes_after_that_change),
        cmocka_unit_test(it_makes_at_most_eight_changes_in_a_row),
        cmocka_unit_test(transitions_wait_for_conditions_signals_and_time),
        cmocka_unit_test(only_a_states_own_transition_enters_it_again),
        cmocka_unit_test(a_states_step_runs_before_the_character_moves),
        cmocka_unit_test(a_clip_is_chosen_by_condition_then_by_state_then_by_default),
        cmocka_unit_test(a_clip_shows_its_frames_in_turn_and_loops_or_stays),
        cmocka_unit_test(a_sword_lands_on_its_frame_and_the_choosing_resumes_after_the_clip),
        cmocka_unit_test(root_motion_carries_it_the_way_that_it_faces_and_stops_at_walls),
        cmocka_unit_test(a_clip_with_the_name_of_a_phase_plays_in_that_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

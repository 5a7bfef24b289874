// Plays the two example games through with their recorded inputs. If one is no longer won, see ./record.
#include "storage/recording.h"
#include "storage/replays/input_text.h"
#include "support/modes.h"
#include "support/scenes.h"

enum { LONGEST = 60000, BREAK_EVERY = 397 };

typedef struct {
    Segment segment;
    Run run;
} Playthrough;

static const Content *built_in(void)
{
    static const Content *content;
    content = content ? content : play_content(TEST_HOME, "{}");
    return content;
}

static void begin(Playthrough *play, const char *scene)
{
    *play = (Playthrough){.segment = {.steps = LONGEST}};
    assert_null(input_text_read(&play->segment, testing_arena(),
                                read_text(formatted(TEST_HOME "/tests/examples/%s.txt", scene))));
    GameOptions options = GAME_OPTIONS(1);
    options.mode = MODE_SCENE;
    options.place = content_find(built_in(), &scene_table, scene);
    run_begin(&play->run, game_create(built_in(), options), options);
}

static InputState input_for(const Playthrough *play, const Game *game)
{
    int32_t at = play->segment.input_count - 1;
    while (at > 0 && play->segment.inputs[at].from > game->world->state->step) {
        at--;
    }
    assert_true(game->world->state->step < LONGEST);
    return play->segment.inputs[at].input;
}

static void play_on(Playthrough *play, int32_t steps)
{
    for (; steps > 0 && !game_is_over(play->run.game); steps--) {
        InputState input = input_for(play, play->run.game);
        run_step(&play->run, &input);
    }
}

// Each of `sights` is an event's name, and whom or what it must be about.
static void assert_wins(const char *scene, const char *const (*sights)[2], int32_t count)
{
    Playthrough play;
    begin(&play, scene);
    int32_t *seen = ARENA_NEW(testing_arena(), int32_t, count);
    while (!game_is_over(play.run.game)) {
        play_on(&play, 1);
        assert_int_equal(play_events(play.run.game, "rulesCut", NULL) + play_events(play.run.game, "poolFull", NULL),
                         0);
        for (int32_t i = 0; i < count; i++) {
            seen[i] += play_events(play.run.game, sights[i][0], sights[i][1]);
        }
    }
    assert_int_equal(play.run.game->world->state->status, STATUS_WON);
    assert_false(play.run.game->world->state->practice);
    for (int32_t i = 0; i < count; i++) {
        if (seen[i] == 0) {
            fail_msg("there was no event \"%s\" about \"%s\"", sights[i][0], sights[i][1]);
        }
    }
    recording_assert_replays(&play.run);
}

TEST(the_platformer_is_won_and_its_replay_plays)
{
    static const char *const sights[][2] = {{"scene", "hold"},     {"scene", "core"},         {"hit", "feet"},
                                            {"hit", "wrench"},     {"climbed", "hero"},       {"reached", "beacon"},
                                            {"collected", "cell"}, {"entered", "floorPlate"}, {"died", "warden"}};
    assert_wins("deck", sights, COUNT_OF(sights));
}

TEST(the_adventure_is_won_and_its_replay_plays)
{
    skip_unless_long();
    static const char *const sights[][2] = {{"scene", "foundry"}, {"scene", "vault"},   {"hit", "sword"},
                                            {"changed", "Chase"}, {"changed", "Lunge"}, {"collected", "coin"},
                                            {"collected", "key"}, {"died", "smith"}};
    assert_wins("gate", sights, COUNT_OF(sights));
}

// The game is swapped for its own save, or rewound, every few seconds. It could not still be won if either lost
// anything.
static void assert_survives_breaks(const char *scene)
{
    Playthrough straight;
    Playthrough broken;
    begin(&straight, scene);
    begin(&broken, scene);
    for (int32_t leg = 0; !game_is_over(straight.run.game); leg++) {
        play_on(&straight, BREAK_EVERY);
        play_on(&broken, BREAK_EVERY);
        if (leg % 2 == 0) {
            run_switch_game(&broken.run, recording_reload(broken.run.game, built_in()));
        } else {
            play_on(&broken, run_rewind(&broken.run, 250));
        }
        assert_int_equal(state_hash(broken.run.game->world), state_hash(straight.run.game->world));
    }
    assert_int_equal(broken.run.game->world->state->status, STATUS_WON);
    run_end(&straight.run);
    run_end(&broken.run);
}

TEST(saves_and_rewind_work_all_through_the_platformer)
{
    assert_survives_breaks("deck");
}

TEST(saves_and_rewind_work_all_through_the_adventure)
{
    skip_unless_long();
    assert_survives_breaks("gate");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_platformer_is_won_and_its_replay_plays),
        cmocka_unit_test(the_adventure_is_won_and_its_replay_plays),
        cmocka_unit_test(saves_and_rewind_work_all_through_the_platformer),
        cmocka_unit_test(saves_and_rewind_work_all_through_the_adventure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

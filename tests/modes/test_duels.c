// Tests fights with one enemy: --enemy and --phase.
#include "combat/phases.h"
#include "support/dungeons.h"
#include "support/modes.h"
#include "support/packs.h"

static Game *duel(const Content *content, int32_t mode, const char *enemy, int32_t phase)
{
    GameOptions options = GAME_OPTIONS(1);
    options.mode = mode;
    options.invulnerable = true;
    options.duel = (Duel){content_find(content, &enemy_table, enemy), phase};
    return play_keep(game_create(content, options));
}

static const char queen[] =
    "{'enemyWeapons': {'first': {'intensity': 5}, 'second': {'intensity': 5}, 'third': {'intensity': 5}},"
    " 'enemies': {'queen': {'life': 100, 'body': {'width': 20, 'height': 20}, 'weapons': [{'weapon': 'first'}],"
    "   'phases': [{'belowLife': 0.5, 'weapons': [{'weapon': 'second'}]},"
    "              {'belowLife': 0.2, 'weapons': [{'weapon': 'third'}]}]}}}";

TEST(a_phase_begins_with_its_own_life_and_guns_and_so_does_a_retry)
{
    const char *const guns[] = {"first", "second", "third"};
    const float lives[] = {100, 50, 20};
    const Content *content = play_content(NULL, queen);
    for (int32_t i = 0; i < COUNT_OF(guns); i++) {
        Game *game = play_keep(game_retry(duel(content, MODE_SHOOTER, "queen", i + 1)));
        assert_near(play_health(game, "queen")->now.life, lives[i]);
        assert_true(play_count(game, 30, IDLE, "shot", guns[i]) > 0);
        assert_int_equal(play_count(game, 30, IDLE, "shot", guns[(i + 2) % 3]), 0);
    }
}

TEST(in_each_mode_the_enemy_is_alone_and_its_death_wins_the_game_as_practice)
{
    const Content *content = play_content(TEST_HOME, queen);
    for (int32_t mode = 0; mode < MODE_COUNT; mode++) {
        Game *game = duel(content, mode, "queen", 2);
        play_steps(game, 200, IDLE);
        assert_int_equal(enemies_count(game->world), 1);
        assert_int_equal(phases_begun(game->world, play_object(game, "queen")), 1);
        health_kill(game->world, play_health(game, "queen"), NO_OBJECT);
        play_until(game, IDLE, "won", NULL);
        assert_true(game->world->state->practice);
    }
}

TEST(the_simulator_finds_where_an_enemy_lives_and_names_a_wrong_enemy_or_phase)
{
    const char *pack = packs_edited("'raider': {", "'raider': {'phases': [{'belowLife': 0.5}], ").folder;
    Outcome outcome = RUN("starcrypt-sim", "run", "--enemy", "skeleton", "--steps", "1");
    assert_contains(outcome.out, "\"dungeon\":\"standard\"");
    assert_contains(outcome.out, "\"name\":\"skeleton\"");
    outcome =
        RUN("starcrypt-sim", "run", "--pack", pack, "--enemy", "raider", "--phase", "2", "--events", "--steps", "0");
    assert_contains(outcome.out, quoted("'event':'phase','target':'raider','number':2"));

    const char *const wrong[][3] = {{"--enemy=raidr", "--phase=1", "no enemy is named \"raidr\""},
                                    {"--enemy=raider", "--phase=3", "at most 2"},
                                    {"--enemy=raider", "--phase=0", "from 1 up"},
                                    {"--wave=1", "--phase=2", "--phase needs an enemy"}};
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        outcome = RUN("starcrypt-sim", "run", "--pack", pack, wrong[i][0], wrong[i][1]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, wrong[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_phase_begins_with_its_own_life_and_guns_and_so_does_a_retry),
        cmocka_unit_test(in_each_mode_the_enemy_is_alone_and_its_death_wins_the_game_as_practice),
        cmocka_unit_test(the_simulator_finds_where_an_enemy_lives_and_names_a_wrong_enemy_or_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

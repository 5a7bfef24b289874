// Tests patterns that are running while their content is edited, through a reload and through an older save.
#include "combat/patterns/emitters.h"
#include "game/reload.h"
#include "storage/saves/saves.h"
#include "support/packs.h"
#include "support/scenes.h"

#define GUN "'gun': {'pattern': 'p'}"

// Starts a scene in which an object fires the weapon `gun` once.
static Game *firing(const char *patterns, const char *weapons)
{
    return play_scenes("{'game': {'limits': {'bullets': 20000}}, 'patterns': {%s}, 'enemyWeapons': {%s}, 'scenes': "
                       "{'here': {'objects': [{'name': 'turret', 'position': [300, 100], 'components': {'rules': "
                       "{'start': {'fire': 'gun'}}}}]}}}",
                       patterns, weapons);
}

static Game *through_a_save(const Game *game, const Content *content)
{
    const char *folder = scratch_folder();
    Diagnostics diagnostics = {0};
    assert_int_equal(saves_write(folder, "1", game, NULL, &diagnostics), SAVE_DONE);
    Game *loaded = saves_read(folder, "1", content, NULL, &diagnostics);
    diagnostics_free(&diagnostics);
    return loaded;
}

typedef enum { BY_RELOAD, BY_SAVE, WAY_COUNT } Way;

static Game *edited(const Game *game, Way way, const char *patterns, const char *weapons)
{
    const Content *content = firing(patterns, weapons)->world->content;
    Game *result = play_keep(way == BY_RELOAD ? game_reload(game, content) : through_a_save(game, content));
    assert_non_null(result);
    return result;
}

TEST(an_edit_shortens_the_wait_of_an_emitter_a_helper_a_bullet_and_a_beam)
{
    static const char *const starts[] = {"'do'", "'do': {'fire': true, 'hidden': true, 'speed': 0, 'then'",
                                         "'do': {'fire': true, 'speed': 0, 'then'", "'do': {'fire': 'ray', 'then'"};
    const char *pattern = "'p': {%s: [{'wait': %d}, {'fire': 'ball'}]%s}";
    const char *weapons = GUN ", 'ball': {}, 'ray': {'type': 'laser', 'timeToLive': 9000}";
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        Game *game = firing(formatted(pattern, starts[i], 5000, i > 0 ? "}" : ""), weapons);
        play_steps(game, 20, IDLE);
        for (Way way = 0; way < WAY_COUNT; way++) {
            Game *after = edited(game, way, formatted(pattern, starts[i], 10, i > 0 ? "}" : ""), weapons);
            assert_int_equal(play_count(after, 9, IDLE, "shot", "ball"), 0);
            assert_int_equal(play_count(after, 1, IDLE, "shot", "ball"), 1);
        }
    }
}

TEST(a_bullet_whose_wait_is_shortened_keeps_to_its_curve)
{
    const char *pattern = "'p': {'fire': true, 'degrees': 0, 'speed': 1, 'then': [{'turnBy': 90, 'over': 200, "
                          "'waits': false}, {'speedTo': 2, 'over': 200, 'waits': false}, {'wait': %d}]}";
    Game *game = firing(formatted(pattern, 150), GUN);
    play_steps(game, 20, IDLE);
    Game *after = edited(game, BY_RELOAD, formatted(pattern, 30), GUN);
    play_steps(game, 60, IDLE);
    play_steps(after, 60, IDLE);
    assert_within(bullets_of(after->world, BULLETS_SCRIPTED).x[0], bullets_of(game->world, BULLETS_SCRIPTED).x[0],
                  0.01);
    assert_within(bullets_of(after->world, BULLETS_SCRIPTED).y[0], bullets_of(game->world, BULLETS_SCRIPTED).y[0],
                  0.01);
}

TEST(a_pattern_ends_when_its_weapon_has_another)
{
    const char *patterns = "'p': {'repeat': true, 'do': ['fire', {'wait': 5}]}, 'q': ['fire']";
    Game *game = firing(patterns, GUN);
    play_steps(game, 20, IDLE);
    for (Way way = 0; way < WAY_COUNT; way++) {
        assert_int_equal(play_count(edited(game, way, patterns, GUN), 20, IDLE, "shot", NULL), 4);
        assert_int_equal(play_count(edited(game, way, patterns, "'gun': {'pattern': 'q'}"), 20, IDLE, "shot", NULL), 0);
    }
}

#define SWARM(id, weapon) \
    "'" id "': {'do': {'repeat': true, 'do': [{'fire': " weapon ", 'count': 300, 'speed': 0.5, 'then': " \
    "{'call': 'wander'}}, {'wait': 3}]}, 'scripts': {'wander': [{'parallel': [[{'turnBy': 90, 'over': 40}], " \
    "[{'wait': 35}, {'speedTo': 1, 'over': 9}]]}, {'wait': 5}]}}"

TEST(thousands_of_bullets_in_the_middle_of_their_scripts_survive_any_edit)
{
    static const struct {
        const char *patterns, *weapons;
        bool keeps_bullets;
    } edits[] = {
        {SWARM("q", "'ball'"), "'gun': {'pattern': 'q'}, 'ball': {}", true},
        {"'p': ['fire']", GUN ", 'ball': {}", true},
        {"", "'gun': {}, 'ball': {}", true},
        {SWARM("p", "'ball'"), GUN ", 'ball': {'type': 'laser'}", true},
        {SWARM("p", "'ball'"), GUN ", 'ball': {'type': 'curvedLaser'}", true},
        {SWARM("p", "'orb'"), GUN ", 'orb': {}", false},
    };
    Game *game = firing(SWARM("p", "'ball'"), GUN ", 'ball': {}");
    play_steps(game, 40, IDLE);
    assert_true(bullets_of(game->world, BULLETS_SCRIPTED).count > 3000);
    for (int32_t i = 0; i < COUNT_OF(edits) * WAY_COUNT; i++) {
        Game *after = edited(game, (Way)(i % WAY_COUNT), edits[i / WAY_COUNT].patterns, edits[i / WAY_COUNT].weapons);
        assert_int_equal(bullets_count(after->world),
                         edits[i / WAY_COUNT].keeps_bullets ? bullets_count(game->world) : 0);
        play_steps(after, 60, IDLE);
        assert_non_null(play_keep(through_a_save(after, after->world->content)));
    }
}

TEST(a_load_of_unchanged_content_changes_nothing)
{
    Game *game = firing(SWARM("p", "true"), GUN);
    for (int32_t step = 0; step < 4; step++) {
        play_steps(game, 1, IDLE);
        assert_int_equal(state_hash(play_keep(through_a_save(game, game->world->content))->world),
                         state_hash(game->world));
    }
}

// The pattern goes through 6,000 looks, and each of its bullets lasts for 20 steps.
TEST(a_long_fight_never_runs_out_of_looks)
{
    Game *game = firing("'p': {'repeat': 1500, 'do': [{'let': {'s': '(i + 1) / 16'}, 'do': ["
                        "  {'fire': true, 'scale': 's', 'tint': '#f00', 'speed': 0, 'then': {'call': 'last'}},"
                        "  {'fire': true, 'scale': 's', 'tint': '#0f0', 'speed': 0, 'then': {'call': 'last'}},"
                        "  {'fire': 'ball', 'scale': 's', 'speed': 0}]}, {'wait': 1}]},"
                        "'last': [{'wait': 10}, {'become': true, 'tint': '#00f'}, {'wait': 10}, 'vanish']",
                        GUN ", 'ball': {'lifetime': 20}");
    assert_int_equal(play_count(game, 1500, IDLE, "shot", NULL), 4500);
    for (BulletKind kind = 0; kind < BULLET_KIND_COUNT; kind++) {
        Bullets bullets = bullets_of(game->world, kind);
        for (int32_t i = 0; i < bullets.count; i++) {
            const Shot *shot = pool_at(world_pool(game->world, &shot_pool), bullets.shot[i]);
            assert_near(shot->scale, bullets.born[i] / 16.0);
        }
    }
    assert_in_range(world_pool(game->world, &shot_pool)->count, 1, 600);
    assert_in_range(world_pool(game->world, &barrage_pool)->count, 1, 600);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_shortens_the_wait_of_an_emitter_a_helper_a_bullet_and_a_beam),
        cmocka_unit_test(a_bullet_whose_wait_is_shortened_keeps_to_its_curve),
        cmocka_unit_test(a_pattern_ends_when_its_weapon_has_another),
        cmocka_unit_test(thousands_of_bullets_in_the_middle_of_their_scripts_survive_any_edit),
        cmocka_unit_test(a_load_of_unchanged_content_changes_nothing),
        cmocka_unit_test(a_long_fight_never_runs_out_of_looks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Checks that the simulation is a pure function of content, seed and inputs.
#include "support/modes.h"
#include "support/scenes.h"
#include "world/snapshot.h"

#include <pthread.h>
#include <stdatomic.h>

// extra.cmake links the runtime's allocations to these wrappers. Calls to an arena count too, because an arena with
// spare room allocates nothing.
static atomic_int allocations;

#define COUNT_CALLS(name, parameters, arguments) \
    void *real_##name parameters __asm__("__real_" #name); \
    void *counted_##name parameters __asm__("__wrap_" #name); \
    void *counted_##name parameters \
    { \
        allocations++; \
        return real_##name arguments; \
    }

COUNT_CALLS(malloc, (size_t size), (size))
COUNT_CALLS(calloc, (size_t count, size_t size), (count, size))
COUNT_CALLS(realloc, (void *old, size_t size), (old, size))
COUNT_CALLS(arena_array, (Arena *const arena, int32_t count, size_t size), (arena, count, size))

static Game *start(const Content *content, uint64_t seed)
{
    GameOptions options = GAME_OPTIONS(seed);
    options.life = 14;
    options.invulnerable = seed % 2 == 1;
    return game_create(content, options);
}

static uint64_t hash_after(const Content *content, uint64_t seed, int32_t steps)
{
    Game *game = start(content, seed);
    play_randomly(game, seed, steps);
    uint64_t hash = state_hash(game->world);
    game_destroy(game);
    return hash;
}

TEST(a_step_allocates_nothing)
{
    const Content *content = play_content(PLAY_VARIED_PACK, "{}");
    allocations = 0;
    Game *game = play_keep(start(content, 1));
    assert_true(allocations > 0);

    allocations = 0;
    play_steps(game, 1, PRESSING(ACTION_NEXT_WAVE));
    play_steps(game, 1, PRESSING(ACTION_PREVIOUS_WAVE));
    play_randomly(game, 1, 30000);
    assert_int_equal(allocations, 0);
    assert_int_equal(game->world->state->status, STATUS_WON);
}

TEST(nor_does_a_step_of_a_scene_or_a_change_of_scene)
{
    const Content *content = play_content(TEST_HOME, "{'prefabs': {'sign': {'components': {'rules': {'step': {'if': "
                                                     "{'every': 900}, 'then': {'changeScene': 'gate'}}}}}}}");
    GameOptions options = GAME_OPTIONS(1);
    options.mode = MODE_SCENE;
    Game *game = play_keep(game_create(content, options));
    allocations = 0;
    play_randomly(game, 1, 3000);
    assert_int_equal(allocations, 0);
    assert_string_equal(scene_now(game->world)->id, "gate");
}

TEST(the_hash_tells_seeds_steps_and_a_nudged_bullet_apart)
{
    const Content *content = play_content(PLAY_VARIED_PACK, "{}");
    assert_int_not_equal(hash_after(content, 1, 0), hash_after(content, 3, 0));
    assert_int_not_equal(hash_after(content, 1, 50), hash_after(content, 1, 51));
    Game *game = play_keep(start(content, 1));
    play_steps(game, 20, FIRING);
    uint64_t hash = state_hash(game->world);
    bullets_of(game->world, BULLETS_PLAIN).x[0] += 0.001F;
    assert_int_not_equal(state_hash(game->world), hash);
}

TEST(a_restored_snapshot_reruns_to_the_same_hash_in_any_game)
{
    const Content *content = play_content(PLAY_VARIED_PACK, "{}");
    Game *other = play_keep(game_create_empty(content));
    Snapshot snapshot = {0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        Game *game = start(content, seed);
        play_randomly(game, seed, (int32_t)seed * 53);
        snapshot_take(&snapshot, game->world);
        play_randomly(game, seed, 400);
        uint64_t hash = state_hash(game->world);
        Game *const reruns[] = {game, other};
        for (int32_t i = 0; i < 2; i++) {
            snapshot_restore(&snapshot, reruns[i]->world);
            play_randomly(reruns[i], seed, 400);
            assert_int_equal(state_hash(reruns[i]->world), hash);
        }
        game_destroy(game);
    }
    snapshot_free(&snapshot);
}

typedef struct {
    pthread_t thread;
    const Content *content;
    uint64_t hash;
} ThreadedGame;

static void *run(void *argument)
{
    ThreadedGame *runner = argument;
    runner->hash = hash_after(runner->content, 5, 1500);
    return NULL;
}

TEST(games_on_threads_agree)
{
    const Content *content = play_content(PLAY_VARIED_PACK, "{}");
    ThreadedGame runners[4];
    for (int32_t i = 0; i < COUNT_OF(runners); i++) {
        runners[i].content = content;
        assert_int_equal(pthread_create(&runners[i].thread, NULL, run, &runners[i]), 0);
    }
    uint64_t hash = hash_after(content, 5, 1500);
    for (int32_t i = 0; i < COUNT_OF(runners); i++) {
        assert_int_equal(pthread_join(runners[i].thread, NULL), 0);
        assert_int_equal(runners[i].hash, hash);
    }
}

TEST(unrelated_entries_and_art_leave_the_hash_alone_but_a_rule_does_not)
{
    // The new ids sort first, so every index changes.
    const char *const harmless[] = {
        "{'enemies': {'a': {'tags': ['x', 'y'], 'groups': ['g'], 'weapons': [{'weapon': 'a'}], 'children': [{}]}},"
        " 'enemyWeapons': {'a': {}}, 'heroWeapons': {'a': {}}, 'movements': {'a': {'movements': [{}]}},"
        " 'upgrades': {'a': {}}, 'bonusShips': {'a': {}}, 'ladder': {'1000': {}}, 'game': {'limits': {'objects': 99}}}",
        "{'enemies': {'gnat': {'tint': '#f00', 'alpha': 0.5, 'depth': 4, 'lifeBar': 'boss', 'title': 'Gnat',"
        "   'render': {'type': 'circle'}, 'deathEffect': 'sparks'}}, 'hero': {'sprite': 'effects/glow.png'},"
        " 'enemyWeapons': {'spit': {'sound': 'stored', 'effect': 'burst', 'turns': true}}}",
    };
    const Content *plain = play_content(PLAY_VARIED_PACK, "{}");
    for (int32_t i = 0; i < COUNT_OF(harmless); i++) {
        const Content *edited = play_content(PLAY_VARIED_PACK, harmless[i]);
        for (int32_t steps = 100; steps < 2000; steps += 600) {
            assert_int_equal(hash_after(edited, 1, steps), hash_after(plain, 1, steps));
        }
    }
    const Content *tougher = play_content(PLAY_VARIED_PACK, "{'enemies': {'gnat': {'life': 6}}}");
    assert_int_not_equal(hash_after(tougher, 1, 1), hash_after(plain, 1, 1));
}

TEST(the_order_of_entries_in_a_file_leaves_the_hash_alone)
{
    const char *const ships[] = {"'a': {'tags': ['p', 'q']}, 'b': {'tags': ['r']}",
                                 "'b': {'tags': ['r']}, 'a': {'tags': ['q', 'p']}"};
    uint64_t hashes[2];
    for (int32_t i = 0; i < 2; i++) {
        hashes[i] = state_hash(play("{'enemies': {%s}, 'waves': {'1': {'enemies': [%s, %s]}}}", ships[i],
                                    placed("b", 50, 50), placed("a", 90, 50))
                                   ->world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_allocates_nothing),
        cmocka_unit_test(nor_does_a_step_of_a_scene_or_a_change_of_scene),
        cmocka_unit_test(the_hash_tells_seeds_steps_and_a_nudged_bullet_apart),
        cmocka_unit_test(a_restored_snapshot_reruns_to_the_same_hash_in_any_game),
        cmocka_unit_test(games_on_threads_agree),
        cmocka_unit_test(unrelated_entries_and_art_leave_the_hash_alone_but_a_rule_does_not),
        cmocka_unit_test(the_order_of_entries_in_a_file_leaves_the_hash_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

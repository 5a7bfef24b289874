// Reloads at random steps of every mode. STARCRYPT_RELOADS sets how many games get random edits.
#include "game/reload.h"

#include "content/export.h"
#include "content/load.h"
#include "storage/saves/saves.h"
#include "support/dungeons.h"
#include "support/modes.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_GAMES = 3, EDITS_PER_GAME = 4, MOST_TRIES = 8 };

// These ids sort first, so that the index of every other entry changes.
static const char unrelated[] =
    "{'game': {'difficulties': {'0': {'enemyLife': 7}}}, 'variables': {'0': {}}, 'effects': {'0': {}},"
    " 'heroWeapons': {'0': {'intensity': 5}}, 'enemyWeapons': {'0': {'intensity': 5}},"
    " 'movements': {'0': {'movements': [{'type': 'hold', 'intensity': 5}]}},"
    " 'enemies': {'0': {'tags': ['0'], 'movement': '0', 'weapons': [{'weapon': '0'}]}},"
    " 'prefabs': {'0': {'children': [{'name': '00'}], 'components': {'stateMachine': {'states': {'0': {}}}}}},"
    " 'scenes': {'0': {'objects': [{'prefab': '0'}]}}}";

static int32_t any_of(Random *random, size_t count)
{
    return random_int(random, 0, (int32_t)count - 1);
}

static void play_on(Game *game, uint64_t seed, int32_t steps)
{
    for (int32_t i = 0; i < steps; i++) {
        int32_t step = game->world->state->step;
        InputState input = play_random_input(seed, step);
        input.held |= step % 50 < 20 ? action_bit(ACTION_JUMP) : 0;
        input.move_x = game_mode(game->world) == &scene_mode && step % 200 < 140 ? INPUT_AXIS_FULL : input.move_x;
        game_step(game, &input);
    }
}

// Returns a game that is some way into a wave, a scene or a room with monsters.
static Game *game_under_way(const Content *content, uint64_t seed, Random *random)
{
    GameOptions options = GAME_OPTIONS(seed);
    options.mode = (int32_t)(seed % MODE_COUNT);
    options.place = any_of(random, (size_t)content_count(content, mode_get(content, options.mode)->places));
    options.difficulty = any_of(random, (size_t)content_count(content, &difficulty_table));
    options.invulnerable = true;
    Game *game = game_create(content, options);
    for (int32_t i = 0; i < 3 && options.mode == MODE_DUNGEON; i++) {
        equipment_take(game->world, 0, any_of(random, (size_t)content_count(content, &item_table)));
        dungeon_enter(game->world, any_of(random, (size_t)dungeon_room_count(game->world)), NONE);
    }
    play_on(game, seed, random_int(random, 0, 400));
    return game;
}

TEST(unchanged_or_unrelated_content_changes_neither_the_state_nor_the_future)
{
    const Content *contents[] = {play_content(TEST_HOME, "{}"), play_content(TEST_HOME, unrelated)};
    for (uint64_t seed = 0; seed < 6; seed++) {
        Random random = random_stream(seed, "reload");
        Game *plain = game_under_way(descent_content(), seed, &random);
        Game *reloaded = game_reload(plain, contents[0]);
        for (int32_t i = 1; i < 6; i++) {
            assert_int_equal(state_hash(reloaded->world), state_hash(plain->world));
            int32_t steps = random_int(&random, 1, 150);
            play_on(plain, seed, steps);
            play_on(reloaded, seed, steps);
            assert_int_equal(state_hash(reloaded->world), state_hash(plain->world));
            Game *heir = game_reload(reloaded, contents[i % 2]);
            game_destroy(reloaded);
            reloaded = heir;
        }
        game_destroy(plain);
        game_destroy(reloaded);
    }
}

static const char *any_key(Random *random, json_t *object)
{
    void *member = json_object_iter(object);
    for (int32_t skipped = any_of(random, json_object_size(object)); skipped > 0; skipped--) {
        member = json_object_iter_next(object, member);
    }
    return formatted("%s", json_object_iter_key(member));
}

// Removes, doubles or scales a random part of a JSON value.
static void disturb(Random *random, json_t *json)
{
    bool goes_deeper = random_int(random, 0, 3) > 0;
    if (json_object_size(json) > 0) {
        const char *key = any_key(random, json);
        goes_deeper ? disturb(random, json_object_get(json, key)) : (void)json_object_del(json, key);
    } else if (json_array_size(json) > 0) {
        size_t index = (size_t)any_of(random, json_array_size(json));
        if (goes_deeper) {
            disturb(random, json_array_get(json, index));
        } else if (random_int(random, 0, 2) > 0) {
            json_array_remove(json, index);
        } else {
            json_array_insert_new(json, 0, json_deep_copy(json_array_get(json, index)));
        }
    } else if (json_is_integer(json)) {
        json_integer_set(json, goes_deeper ? json_integer_value(json) / 2 + 1 : json_integer_value(json) * 3);
    } else if (json_is_real(json)) {
        json_real_set(json, json_real_value(json) * random_float(random, 0, 2));
    }
}

// An entry that the state names, or NULL. Editing any other would show little.
static json_t *entry_in_use(Random *random, json_t *tables, const char *state, const char **id)
{
    for (int32_t i = 0; i < 1000; i++) {
        const char *name = any_key(random, tables);
        json_t *table = json_object_get(tables, name);
        *id = json_object_size(table) > 0 && strcmp(name, "sprites") != 0 ? any_key(random, table) : "?";
        if (strstr(state, formatted("\"%s\"", *id)) || strstr(state, formatted("\"%s.%s", name, *id))) {
            return json_object_get(table, *id);
        }
    }
    return NULL;
}

// To a game, a renamed entry is one that has been deleted. The caller frees the text.
static char *edited_text(Random *random, const World *world)
{
    json_t *tables = content_export(world->content);
    json_t *json = state_write(world);
    char *state = json_dumps(json, JSON_COMPACT);
    const char *id = NULL;
    for (int32_t i = random_int(random, 1, 4); i > 0; i--) {
        disturb(random, entry_in_use(random, tables, state, &id));
    }
    char *text = json_dumps(tables, JSON_COMPACT);
    const char *name = formatted("\"%s\"", id);
    const char *key = strstr(text, formatted("%s:", name));
    bool renames =
        random_int(random, 0, 2) == 0 && key && !strstr(key + 1, formatted("%s:", name)); // not a field's name
    for (char *at = renames ? strstr(text, name) : NULL; at; at = strstr(at + 1, name)) {
        at[1] = at[1] == 'q' ? 'z' : 'q';
    }
    free(state);
    json_decref(json);
    json_decref(tables);
    return text;
}

// Returns randomly edited content, or NULL if no attempt gave valid content.
static Content *edited_content(Random *random, const World *world)
{
    Content *content = NULL;
    for (int32_t i = 0; i < MOST_TRIES && !content; i++) {
        char *text = edited_text(random, world);
        Diagnostics diagnostics = {0};
        ContentRequest request = {.schema = &world->content->schema,
                                  .recorded = &(ContentText){"edited", text},
                                  .home = TEST_HOME,
                                  .packs = PACKS_ASSETS_ONLY,
                                  .missing_asset = SEVERITY_WARNING};
        content = content_load(&request, &diagnostics);
        diagnostics_free(&diagnostics);
        free(text);
    }
    return content;
}

static void assert_can_be_saved_and_loaded(const Game *game, uint64_t seed)
{
    const char *folder = scratch_folder();
    Diagnostics diagnostics = {0};
    assert_true(saves_write(folder, "1", game, NULL, &diagnostics));
    Game *loaded = saves_read(folder, "1", game->world->content, NULL, &diagnostics);
    diagnostics_flush(&diagnostics, stderr);
    if (!loaded || state_hash(loaded->world) != state_hash(game->world)) {
        fail_msg("with the seed %d, the reloaded game doesn't come back from a save", (int)seed);
    }
    game_destroy(loaded);
}

TEST(after_random_edits_and_deletions_a_game_plays_on_and_can_be_saved)
{
    const char *wanted = getenv("STARCRYPT_RELOADS");
    uint64_t games = wanted ? strtoull(wanted, NULL, 10) : SWEEP(1, USUAL_GAMES);
    uint64_t reloads = 0;
    for (uint64_t seed = 0; seed < games; seed++) {
        Random random = random_stream(seed, "edits");
        Content *content = content_share(descent_content());
        Game *game = game_under_way(content, seed, &random);
        for (int32_t i = 0; i < SWEEP(1, EDITS_PER_GAME); i++) {
            Content *edited = edited_content(&random, game->world);
            Game *heir = edited ? game_reload(game, edited) : NULL;
            if (!heir) {
                content_free(edited);
                continue;
            }
            game_destroy(game);
            content_free(content);
            game = heir;
            content = edited;
            reloads++;
            assert_can_be_saved_and_loaded(game, seed);
            play_on(game, seed, 90);
        }
        game_destroy(game);
        content_free(content);
    }
    assert_true(reloads > games * SWEEP(1, EDITS_PER_GAME) / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unchanged_or_unrelated_content_changes_neither_the_state_nor_the_future),
        cmocka_unit_test(after_random_edits_and_deletions_a_game_plays_on_and_can_be_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

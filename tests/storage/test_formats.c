// Checks the versions of the store, of replays and of the state, each against files that were written in it.
#include "base/file.h"
#include "base/packing.h"
#include "storage/pack_folder.h"
#include "storage/saves/saves.h"
#include "support/packs.h"
#include "support/play.h"
#include "support/stored.h"

#include <string.h>

static const char sample[] = TEST_HOME "/tests/storage/format2";
static const char sample_save[] = TEST_HOME "/tests/storage/format2/save.json";
static const char sample_replay[] = TEST_HOME "/tests/storage/format2/replay.json";

static const char states[] = TEST_HOME "/tests/storage/states";

static Game *load(const char *folder, const Content *content, Diagnostics *diagnostics)
{
    return play_keep(saves_read(folder, "1", content, NULL, diagnostics));
}

// Players have files like these. Never write them anew: a change that breaks this test breaks theirs.
TEST(a_save_and_a_replay_of_format_2_go_on_as_they_did)
{
    stored_assert_goes_on(sample, "save.json", "1", "after.json");
    assert_int_equal(RUN("starcrypt-sim", "verify", sample_replay).status, 0);
}

// Each file has a boss in its second phase, a dungeon's hero with items, and a scene, all with a burst under way. Never
// write them again. When STATE_VERSION is raised, add a file of the new version.
TEST(saves_of_every_version_of_the_state_go_on_as_they_did)
{
    static const char *const slots[] = {"boss", "dungeon", "scene"};
    for (int32_t version = 1; version <= STATE_VERSION; version++) {
        for (int32_t i = 0; i < COUNT_OF(slots); i++) {
            stored_assert_goes_on(states, formatted("version%d.json", version), slots[i],
                                  formatted("after-%s.json", slots[i]));
        }
    }
}

// A step reads an input for each player, so with AddressSanitizer this fails if the autopilot passes only its own.
TEST(the_autopilot_plays_a_save_that_has_two_players)
{
    static const char *const slots[] = {"boss", "dungeon"}; // in a scene, the autopilot first searches for a long time
    const char *folder = scratch_folder();
    json_t *file = json_load_file(formatted("%s/version2.json", states), 0, NULL);
    for (int32_t i = 0; i < COUNT_OF(slots); i++) {
        json_t *players = NULL;
        assert_int_equal(json_unpack(file, "{s{s{s{s{so}}}}}", "packs", "states", formatted("save.%s", slots[i]),
                                     "state", "players", &players),
                         0);
        json_array_append_new(players, json_object());
    }
    assert_int_equal(json_dump_file(file, formatted("%s/save.json", folder), 0), 0);
    json_decref(file);
    for (int32_t i = 0; i < COUNT_OF(slots); i++) {
        Outcome outcome = RUN("starcrypt-sim", "run", "--pack", states, "--save-dir", folder, "--load", slots[i],
                              "--autopilot", "--steps", "20");
        assert_int_equal(outcome.status, 0);
    }
}

TEST(a_bullet_takes_under_thirty_bytes_and_comes_back_exactly)
{
    enum { STEPS = 1000 };
    const Content *content =
        play_content(sample, "{'enemyWeapons': {'drizzle': {'speed': {'min': 0.01, 'max': 0.1}}}}");
    Game *game = play_keep(game_create(content, GAME_OPTIONS(1)));
    play_steps(game, STEPS, IDLE);
    assert_int_equal(bullets_of(game->world, BULLETS_PLAIN).count, 2 * STEPS);
    const char *folder = scratch_folder();
    Diagnostics diagnostics = {0};
    saves_write(folder, "1", game, NULL, &diagnostics);
    assert_true(strlen(read_text(formatted("%s/save.json", folder))) < 2 * STEPS * 30);
    assert_int_equal(state_hash(load(folder, content, &diagnostics)->world), state_hash(game->world));
}

// Returns a column of the sample's 400 bullets in which every byte is the same.
static const char *column_of(int byte, size_t size)
{
    Bytes plain = {memset(arena_array(testing_arena(), 1, size), byte, size), size};
    return base64_encode(testing_arena(), gzip_compress(testing_arena(), plain));
}

TEST(damaged_packed_bullets_are_refused)
{
    const char *const edits[][3] = {
        {"\"count\": 400", "\"count\": 401", "is damaged"},
        {"\"count\": 400", "\"count\": -1", "\"count\""},
        {"\"vx\": \"H4sI", "\"vx\": \"?", "packed \"vx\""},
        {"\"vx\": \"H4sIAAAAAAAAA21Q", "\"vx\": \"H4sIAAAAAAAAA21R", "packed \"vx\""},
        {"\"vx\": ", formatted("\"vx\": \"%s\", \"_\": ", column_of(0xff, 1600)), "packed \"vx\""},
        {"\"vx\": ", formatted("\"vx\": \"%s\", \"_\": ", column_of(0, 1000000)), "packed \"vx\""},
        {"\"shot\": ", formatted("\"shot\": \"%s\", \"_\": ", column_of(1, 1600)), "\"shot\""},
    };
    const Content *content = play_content(sample, "{}");
    for (int32_t i = 0; i < COUNT_OF(edits); i++) {
        const char *folder = scratch_folder();
        write_text(folder, "save.json", packs_edit(read_text(sample_save), edits[i][0], edits[i][1]));
        Diagnostics diagnostics = {0};
        assert_null(load(folder, content, &diagnostics));
        assert_contains(diagnostics.items[0].message, edits[i][2]);
        diagnostics_free(&diagnostics);
    }
}

TEST(base64_agrees_with_its_standard)
{
    static const char *const cases[][2] = {{"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Bytes plain = {(const unsigned char *)cases[i][0], strlen(cases[i][0])};
        assert_string_equal(base64_encode(testing_arena(), plain), cases[i][1]);
        assert_string_equal((const char *)base64_decode(testing_arena(), cases[i][1]).data, cases[i][0]);
    }
}

// Opens a pack's folder, and returns its keys as compact JSON with single quotes.
static const char *keys_of(const char *root, const char *pack)
{
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(testing_arena(), NULL, &diagnostics);
    Store store = {pack_folder_open(root, pack, testing_arena(), &diagnostics), pack};
    json_t *keys = store_get_all(&store, &loader, NULL);
    loader_end(&loader);
    assert_int_equal(diagnostics.count, 0);
    json_object_del(keys, "copied");
    char *text = formatted("%*s", 1000, "");
    text[json_dumpb(keys, text, 1000, JSON_COMPACT)] = '\0';
    json_decref(keys);
    for (char *quote = text; (quote = strchr(quote, '"'));) {
        *quote = '\'';
    }
    return text;
}

static void share(const char *root, const char *packs)
{
    write_text(root, "save.json", quoted(formatted("{'version': 1, 'packs': {%s}}", packs)));
}

TEST(a_pack_copies_its_part_of_the_shared_file_once_and_later_only_what_is_new)
{
    const char *root = scratch_folder();
    share(root, "'a': {'save.1': {'step': 1}, 'save.2': {'step': 1}, 'options': {'music': 0}}, 'b': {'save.1': 7}");
    const char *shared = read_text(formatted("%s/save.json", root));
    assert_string_equal(keys_of(root, "a"), "{'save.1':{'step':1},'save.2':{'step':1},'options':{'music':0}}");
    assert_string_equal(read_text(formatted("%s/save.json", root)), shared);

    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(testing_arena(), NULL, &diagnostics);
    assert_true(store_remove(&(Store){saved_pack_folder(root), "a"}, &loader, "save.2"));
    loader_end(&loader);

    // An older copy of the game goes on using the shared file.
    share(root, "'a': {'save.1': {'step': 90}, 'save.2': {'step': 1}, 'options': {'music': 1}}, 'b': {'save.1': 7}");
    assert_string_equal(keys_of(root, "a"), "{'save.1':{'step':1},'options':{'music':0},'save.opened-1':{'step':90}}");
    assert_string_equal(keys_of(root, "b"), "{'save.1':7}");
}

TEST(one_packs_saves_are_neither_read_nor_written_by_another)
{
    const char *root = scratch_folder();
    assert_int_equal(
        RUN("starcrypt-sim", "run", "--pack", sample, "--steps", "9", "--save-dir", root, "--save", "1").status, 0);
    const char *spoilt = write_text(saved_pack_folder(root), "save.json", "{ this would be set aside if it were read");
    const char *varied = PLAY_VARIED_PACK;
    Outcome other = RUN("starcrypt-sim", "run", "--pack", varied, "--steps", "9", "--save-dir", root, "--save", "1");
    assert_int_equal(other.status, 0);
    assert_string_equal(other.err, "");
    assert_contains(read_text(spoilt), "set aside");
}

TEST(the_shared_file_is_read_in_place_where_a_packs_folder_cannot_be_made)
{
    const char *root = scratch_folder();
    share(root, "'a': {'save.1': {'step': 1}}");
    write_text(root, "games", "a file is in the way");
    Diagnostics diagnostics = {0};
    assert_string_equal(pack_folder_open(root, "a", testing_arena(), &diagnostics), root);
    diagnostics_free(&diagnostics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_and_a_replay_of_format_2_go_on_as_they_did),
        cmocka_unit_test(saves_of_every_version_of_the_state_go_on_as_they_did),
        cmocka_unit_test(the_autopilot_plays_a_save_that_has_two_players),
        cmocka_unit_test(a_bullet_takes_under_thirty_bytes_and_comes_back_exactly),
        cmocka_unit_test(damaged_packed_bullets_are_refused),
        cmocka_unit_test(base64_agrees_with_its_standard),
        cmocka_unit_test(a_pack_copies_its_part_of_the_shared_file_once_and_later_only_what_is_new),
        cmocka_unit_test(one_packs_saves_are_neither_read_nor_written_by_another),
        cmocka_unit_test(the_shared_file_is_read_in_place_where_a_packs_folder_cannot_be_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

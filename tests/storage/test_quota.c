// Tests saving under a quota, as in a browser. extra.cmake sends every file_replace here.
#include "base/file.h"
#include "storage/history.h"
#include "storage/recording.h"
#include "storage/replays/replay_folder.h"
#include "storage/saves/saves.h"
#include "support/stored.h"

#include <string.h>

static const char *folder, *replays;
static int64_t quota;
static int refusal;

// As in the page, the store's spare copy is not counted.
static int64_t size_of(const char *path)
{
    int64_t size = 0;
    FileList list = {0};
    if (!file_list(testing_arena(), path, &list) && !text_ends_with_folded(path, ".previous")) {
        file_kind(path, &size);
    }
    for (int32_t i = 0; i < list.count; i++) {
        size += size_of(file_join(testing_arena(), path, list.names[i]));
    }
    return size;
}

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names
bool __real_file_replace(const char *path, const void *bytes, size_t size);
bool __wrap_file_replace(const char *path, const void *bytes, size_t size);

bool __wrap_file_replace(const char *path, const void *bytes, size_t size)
{
    if (folder && file_is_within(path, folder) && !text_ends_with_folded(path, ".previous") &&
        size_of(folder) - size_of(path) + (int64_t)size > quota) {
        errno = refusal;
        return false;
    }
    return __real_file_replace(path, bytes, size);
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

static const char *old_replay(int32_t day)
{
    return formatted("%s/run-202001%02d-120000-0000abcd.json", replays, day);
}

// Fills the storage to the brim, with a replay of this size for each of the first days of a month.
static void begin(int32_t days, size_t size)
{
    folder = scratch_folder();
    replays = formatted("%s/replays", folder);
    quota = INT64_MAX;
    refusal = QUOTA_FULL;
    write_text(replays, "a-favourite.json", "{}");
    for (int32_t day = days; day >= 1; day--) {
        write_bytes(replays, file_base_name(old_replay(day)), memset(arena_array(testing_arena(), 1, size), day, size),
                    size);
    }
    quota = size_of(folder);
}

static bool exists(const char *path)
{
    return file_kind(path, NULL) == FILE_REGULAR;
}

// Returns the code of what went wrong, or "".
static const char *save(const char *slot)
{
    Game *game = game_create(recording_content(), GAME_OPTIONS(1));
    Diagnostics diagnostics = {0};
    bool written = saves_write(folder, slot, game, NULL, &diagnostics);
    assert_int_equal(diagnostics.count, !written);
    const char *code = written ? "" : formatted("%s", diagnostics.items[0].code);
    diagnostics_free(&diagnostics);
    game_destroy(game);
    return code;
}

TEST(just_enough_of_the_oldest_replays_make_room_or_none_is_lost)
{
    enum { DAYS = 6, SIZE = 100 };
    static const char bytes[(DAYS + 2) * SIZE];
    for (size_t size = 0; size < sizeof bytes; size += SIZE / 2 + size % 3) {
        begin(DAYS, SIZE);
        const char *path = formatted("%s/new", folder);
        bool can_fit = size <= DAYS * SIZE;
        assert_int_equal(quota_replace(&(Quota){.folder = folder}, path, bytes, size), can_fit);
        assert_true(can_fit || errno == QUOTA_FULL);
        assert_int_equal(exists(path), can_fit);
        for (int32_t day = 1; day <= DAYS; day++) {
            bool stays = !can_fit || (size_t)(day - 1) * SIZE >= size;
            assert_int_equal(exists(old_replay(day)), stays);
            assert_true(!stays || strspn(read_text(old_replay(day)), (char[]){(char)day, 0}) == SIZE);
        }
        assert_true(exists(formatted("%s/a-favourite.json", replays)));
    }
}

TEST(a_save_takes_the_place_of_an_old_replay)
{
    begin(2, 100000);
    assert_string_equal(save("1"), "");
    assert_false(exists(old_replay(1)));
    assert_true(exists(old_replay(2)));
}

TEST(a_new_replay_takes_the_place_of_an_old_one)
{
    begin(2, 500000);
    Run run;
    recording_begin(&run, 1);
    Diagnostics diagnostics = {0};
    history_add(folder, &(Ending){"new", &run.replay, run.game->world, true}, &diagnostics);
    History history = history_read(folder, recording_content(), testing_arena(), &diagnostics);
    assert_int_equal(diagnostics.count, 0);
    assert_non_null(replay_folder_find(folder, history.recent[0].replay, testing_arena()));
    assert_false(exists(old_replay(1)));
    assert_true(exists(old_replay(2)));
    run_end(&run);
}

static History add_run(const char *name, int32_t score)
{
    Run run;
    Game *game = game_create(recording_content(), GAME_OPTIONS(1));
    player_add_score(game->world, 0, score);
    run_begin(&run, game, GAME_OPTIONS(1));
    Diagnostics diagnostics = {0};
    history_add(folder, &(Ending){name, &run.replay, game->world, true}, &diagnostics);
    History history = history_read(folder, recording_content(), testing_arena(), &diagnostics);
    diagnostics_free(&diagnostics);
    run_end(&run);
    return history;
}

static const char *scores_with_replays(const History *history)
{
    const char *text = "";
    for (int32_t i = 0; i < history->best_count; i++) {
        if (replay_folder_find(folder, history->best[i].replay, testing_arena())) {
            text = formatted("%s%d ", text, (int)history->best[i].summary.score);
        }
    }
    return text;
}

TEST(the_best_replays_go_last_and_their_shared_content_goes_with_the_very_last)
{
    begin(0, 0);
    quota = INT64_MAX;
    add_run("a", 900);
    add_run("b", 100);
    History history = add_run("c", 500);
    FileList files = {0};
    file_list(testing_arena(), replays, &files);
    assert_int_equal(files.count, 1 + 3 + 1);

    static const char *const left[] = {"900 500 ", "900 ", ""};
    for (int32_t i = 0; i < COUNT_OF(left); i++) {
        quota = size_of(folder);
        json_t *file = json_load_file(formatted("%s/save.json", folder), 0, NULL);
        json_t *runs = json_object_get(json_object_get(json_object_get(file, "packs"), "varied"), "runs");
        assert_true(quota_replace(&(Quota){folder, runs, NULL}, formatted("%s/new%d", folder, i), "x", 1));
        json_decref(file);
        assert_string_equal(scores_with_replays(&history), left[i]);
    }
    assert_int_equal(size_of(replays), strlen("{}"));
}

TEST(a_poor_run_takes_no_room_from_a_better_one)
{
    begin(0, 0);
    quota = INT64_MAX;
    add_run("a", 900);
    quota = size_of(folder) + 500; // which is enough for a score, and not for a replay
    History history = add_run("b", 100);
    assert_int_equal(history.best_count, 2);
    assert_string_equal(scores_with_replays(&history), "900 ");
}

TEST(whole_replays_are_packed_even_in_a_full_storage_and_read_as_they_were)
{
    begin(0, 0);
    const char *whole = read_text(TEST_HOME "/tests/storage/golden/won.json");
    for (int32_t day = 1; day <= 3; day++) {
        write_text(replays, file_base_name(old_replay(day)), whole);
    }
    quota = size_of(folder);
    replay_folder_pack_all(folder);
    assert_true(size_of(folder) < quota / 3);
    json_t *original = json_loads(whole, 0, NULL);
    for (int32_t day = 1; day <= 3; day++) {
        size_t size = 0;
        const char *path = replay_folder_find(folder, file_base_name(old_replay(day)), testing_arena());
        json_t *unpacked = json_loads(replay_folder_read(testing_arena(), path, &size), 0, NULL);
        assert_true(json_equal(unpacked, original));
        json_decref(unpacked);
    }
    json_decref(original);
}

TEST(a_full_storage_is_reported_and_keeps_what_it_had)
{
    begin(2, 10);
    quota = INT64_MAX;
    assert_string_equal(save("1"), "");
    const char *before = read_text(formatted("%s/save.json", folder));
    quota = size_of(folder);
    assert_string_equal(save("2"), "storage-full");
    assert_string_equal(read_text(formatted("%s/save.json", folder)), before);
    assert_int_equal(size_of(folder), quota);
}

TEST(a_full_disk_costs_no_replays)
{
    begin(2, 100000);
    refusal = ENOSPC;
    assert_string_equal(save("1"), "save-failed");
    assert_true(exists(old_replay(1)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(just_enough_of_the_oldest_replays_make_room_or_none_is_lost),
        cmocka_unit_test(a_save_takes_the_place_of_an_old_replay),
        cmocka_unit_test(a_new_replay_takes_the_place_of_an_old_one),
        cmocka_unit_test(the_best_replays_go_last_and_their_shared_content_goes_with_the_very_last),
        cmocka_unit_test(a_poor_run_takes_no_room_from_a_better_one),
        cmocka_unit_test(whole_replays_are_packed_even_in_a_full_storage_and_read_as_they_were),
        cmocka_unit_test(a_full_storage_is_reported_and_keeps_what_it_had),
        cmocka_unit_test(a_full_disk_costs_no_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

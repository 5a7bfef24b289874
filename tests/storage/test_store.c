// Tests the key-value store, and what becomes of a file that it can't use.
#include "base/file.h"
#include "storage/store.h"
#include "support/testing.h"

#include <unistd.h>

// This is the code of the last call's first problem, or "".
static const char *problem;
static Diagnostics diagnostics;

static Loader begin(void)
{
    return loader_begin(testing_arena(), NULL, &diagnostics);
}

static void end(Loader *loader)
{
    loader_end(loader);
    problem = formatted("%s", diagnostics.count > 0 ? diagnostics.items[0].code : "");
    diagnostics_free(&diagnostics);
    diagnostics = (Diagnostics){0};
}

// Returns the value of a key, or NONE if the key is absent.
static json_int_t get(Store store, const char *key)
{
    Loader loader = begin();
    json_t *value = store_get(&store, &loader, key, NULL);
    json_int_t number = value ? json_integer_value(value) : NONE;
    json_decref(value);
    end(&loader);
    return number;
}

// Sets a key. A value of NONE removes the key.
static bool set(Store store, const char *key, int32_t number)
{
    Loader loader = begin();
    bool changed =
        number == NONE ? store_remove(&store, &loader, key) : store_set(&store, &loader, key, json_integer(number));
    end(&loader);
    return changed;
}

static const char *file_of(Store store, const char *ending)
{
    return formatted("%s/save.json%s", store.folder, ending);
}

TEST(a_key_is_set_replaced_and_removed_and_reading_creates_nothing)
{
    Store store = {formatted("%s/not/yet", scratch_folder()), "pack"};
    assert_int_equal(get(store, "a"), NONE);
    assert_string_equal(problem, "");
    assert_int_equal(file_kind(store.folder, NULL), FILE_MISSING);
    assert_true(set(store, "a", 1));
    assert_true(set(store, "b", 2));
    assert_true(set(store, "a", 3));
    assert_int_equal(get(store, "a"), 3);
    assert_true(set(store, "a", NONE));
    assert_false(set(store, "a", NONE));
    assert_int_equal(get(store, "a"), NONE);
    assert_int_equal(get(store, "b"), 2);
}

TEST(each_pack_has_keys_of_its_own)
{
    Store one = {scratch_folder(), "one"};
    Store two = {one.folder, "two"};
    assert_true(set(one, "a", 1));
    assert_int_equal(get(two, "a"), NONE);
    assert_true(set(two, "a", 2));
    assert_true(set(two, "a", NONE));
    assert_int_equal(get(one, "a"), 1);
}

TEST(unknown_keys_are_written_back_as_they_were)
{
    Store store = {scratch_folder(), "pack"};
    const char *text = quoted("{'version': 2, '_note': [null, 0.1, 9007199254740993],"
                              " 'packs': {'other': {'x': {'y': 'é'}}, 'pack': {'kept': true, 'a': 1}}}");
    write_text(store.folder, "save.json", text);
    assert_true(set(store, "a", 2));
    assert_true(set(store, "a", 1));
    json_t *before = json_loads(text, 0, NULL);
    json_t *after = json_load_file(file_of(store, ""), 0, NULL);
    assert_true(json_equal(before, after));
    json_decref(before);
    json_decref(after);
}

TEST(a_write_replaces_the_file_whole_or_not_at_all)
{
    Store store = {scratch_folder(), "pack"};
    assert_true(set(store, "a", 1));
    const char *first = read_text(file_of(store, ""));
    assert_int_equal(link(file_of(store, ""), file_of(store, ".held")), 0);
    write_text(store.folder, "save.json.new", "left by a crash");
    assert_true(set(store, "a", 2));
    assert_string_equal(read_text(file_of(store, ".held")), first);

    write_text(store.folder, "save.json.new/in-the-way", "");
    assert_false(set(store, "a", 3));
    assert_string_equal(problem, "save-failed");
    assert_int_equal(get(store, "a"), 2);
}

TEST(a_damaged_file_is_set_aside_and_the_previous_copy_is_used)
{
    const char *const damages[] = {"", "{\"version\": 1, \"pa", "[]", "\xff\xfe", "{\"version\": 1, \"packs\": 3}"};
    Store store = {scratch_folder(), "pack"};
    assert_true(set(store, "a", 1));
    assert_true(set(store, "a", 2));
    for (int32_t i = 0; i < COUNT_OF(damages); i++) {
        write_text(store.folder, "save.json", damages[i]);
        assert_int_equal(get(store, "a"), 1);
        assert_string_equal(problem, "damaged-save");
        assert_string_equal(read_text(file_of(store, formatted(".damaged-%d", i + 1))), damages[i]);
        assert_int_equal(get(store, "a"), 1);
        assert_string_equal(problem, "");
    }
}

TEST(a_damaged_file_with_no_previous_copy_is_set_aside_for_a_new_one)
{
    Store store = {scratch_folder(), "pack"};
    write_text(store.folder, "save.json", "{");
    assert_true(set(store, "a", 1));
    assert_string_equal(problem, "damaged-save");
    assert_string_equal(read_text(file_of(store, ".damaged-1")), "{");
    assert_int_equal(get(store, "a"), 1);
}

TEST(a_newer_version_is_refused_and_left_alone)
{
    Store store = {scratch_folder(), "pack"};
    const char *text = quoted("{'version': 3, 'packs': {'pack': {'a': 1}}}");
    write_text(store.folder, "save.json", text);
    assert_int_equal(get(store, "a"), NONE);
    assert_string_equal(problem, "newer-save");
    assert_false(set(store, "a", 2));
    assert_string_equal(read_text(file_of(store, "")), text);
}

TEST(a_previous_copy_that_is_damaged_too_is_set_aside_as_well)
{
    Store store = {scratch_folder(), "pack"};
    write_text(store.folder, "save.json", "");
    write_text(store.folder, "save.json.previous", "{\"version\": 1");
    assert_true(set(store, "a", 1));
    assert_true(set(store, "a", 2));
    assert_string_equal(read_text(file_of(store, ".damaged-1")), "{\"version\": 1");
    assert_string_equal(read_text(file_of(store, ".damaged-2")), "");
}

TEST(long_numbers_under_unknown_keys_keep_every_digit)
{
    Store store = {scratch_folder(), "pack"};
    write_text(store.folder, "save.json",
               quoted("{'version': 1, 'packs': {}, 'x': [0.30000000000000004, 1.7976931348623157e308]}"));
    assert_true(set(store, "a", 1));
    assert_int_equal(get(store, "a"), 1);
    assert_contains(read_text(file_of(store, "")), "0.30000000000000004");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_set_replaced_and_removed_and_reading_creates_nothing),
        cmocka_unit_test(each_pack_has_keys_of_its_own),
        cmocka_unit_test(unknown_keys_are_written_back_as_they_were),
        cmocka_unit_test(a_write_replaces_the_file_whole_or_not_at_all),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_the_previous_copy_is_used),
        cmocka_unit_test(a_damaged_file_with_no_previous_copy_is_set_aside_for_a_new_one),
        cmocka_unit_test(a_newer_version_is_refused_and_left_alone),
        cmocka_unit_test(a_previous_copy_that_is_damaged_too_is_set_aside_as_well),
        cmocka_unit_test(long_numbers_under_unknown_keys_keep_every_digit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Tests UTF-8, letter case, suggestions, lists of names and the arenas that hold them.
#include "base/name_trie.h"
#include "base/names.h"
#include "base/random.h"
#include "base/text.h"
#include "support/testing.h"

#include <string.h>

#include <stdalign.h>

TEST(code_points_of_every_length_are_read)
{
    static const uint32_t codes[] = {'a', 0xe9, 0x661f, 0x1f680, 0, 0};
    const char *cursor = "aé星🚀";
    for (int32_t i = 0; i < COUNT_OF(codes); i++) {
        assert_int_equal(text_next(&cursor), codes[i]);
    }
}

TEST(what_is_not_utf8_is_passed_a_byte_at_a_time)
{
    static const char *const texts[] = {"\x80", "\xc3", "\xc0\xaf", "\xe2\x82", "\xed\xa0\x80", "\xf4\x90\x80\x80",
                                        "\xff"};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        const char *cursor = texts[i];
        assert_int_equal(text_next(&cursor), TEXT_INVALID);
        assert_ptr_equal(cursor, texts[i] + 1);
    }
    assert_string_equal(text_printable(testing_arena(), "é\t\x1b\n\xff."), "é\t???.");
}

TEST(letter_case_is_ignored_in_every_alphabet)
{
    static const char *const pairs[][2] = {
        {"Raider", "rAIDER"},
        {"ÉCLAIR ŁÓDŹ Ÿ", "éclair łódź ÿ"},
        {"ȘTEFAN Ķ VIỆT Ư", "ștefan ķ việt ư"},
        {"ΉΛΙΟΣ", "ήλιος"},
        {"ЁЖ ҐЇ Ә", "ёж ґї ә"},
        {"ՀԱՅ Ǆ ẞ", "հայ ǆ ß"},
    };
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_int_equal(text_compare_folded(pairs[i][0], pairs[i][1]), 0);
        assert_int_equal(text_hash_folded(pairs[i][0]), text_hash_folded(pairs[i][1]));
    }
    assert_true(text_compare_folded("a", "B") < 0);
    assert_true(text_compare_folded("ab", "A") > 0);
    assert_int_not_equal(text_compare_folded("×", "÷"), 0);
    assert_int_not_equal(text_compare_folded("Maße", "Masse"), 0);
    assert_int_not_equal(text_compare_folded("kır", "kir"), 0);
}

TEST(a_name_is_the_same_however_its_accents_are_stored)
{
    static const char *const pairs[][2] = {
        {"caf\u00e9.png", "cafe\u0301.png"}, {"\u0439од", "\u0438\u0306од"},    {"\u30acラス", "\u30ab\u3099ラス"},
        {"\ud55c", "\u1112\u1161\u11ab"},    {"vi\u1ec7t", "vie\u0302\u0323t"},
    };
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_true(text_is_same(pairs[i][0], pairs[i][1]));
        assert_int_equal(text_compare_folded(pairs[i][0], pairs[i][1]), 0);
        assert_int_equal(text_hash_folded(pairs[i][0]), text_hash_folded(pairs[i][1]));
    }
    assert_int_equal(text_compare_folded("CAFE\u0301", "caf\u00e9"), 0);
    assert_false(text_is_same("CAFE\u0301", "caf\u00e9"));
    assert_int_not_equal(text_compare_folded("cafe\u0301", "cafe"), 0);
    assert_true(text_compare_folded("cafe\u0301", "cafz") > 0);
    assert_string_equal(text_after_folded("e\u0301te\u0301/a", "\u00e9t\u00e9/"), "a");
    assert_null(text_after_folded("q\u0301", "q"));
}

static const char *random_name(Random *random)
{
    static const char *const parts[] = {"e",      "E",      "\u00e9", "\u0301", "\u0323", "\u1112",
                                        "\u1161", "\ud558", "\u1f82", "\xff",   "/"};
    const char *name = "";
    for (int32_t length = random_int(random, 0, 12); length > 0; length--) {
        name = formatted("%s%s", name, parts[random_int(random, 0, COUNT_OF(parts) - 1)]);
    }
    return name;
}

TEST(any_names_are_in_one_order_and_equal_names_have_one_hash)
{
    Random random = random_stream(1, "names");
    for (int32_t i = 0; i < 5000; i++) {
        const char *a = random_name(&random);
        const char *b = random_name(&random);
        int order = text_compare_folded(a, b);
        assert_int_equal(text_compare_folded(b, a), -order);
        assert_int_equal(text_hash_folded(a) == text_hash_folded(b), order == 0);
        assert_string_equal(text_after_folded(a, a), "");
    }
}

TEST(beginnings_and_endings_match_in_any_case)
{
    assert_true(text_ends_with_folded("a.PNG", ".png"));
    assert_false(text_ends_with_folded("png", ".png"));
    assert_string_equal(text_after_folded("Images/a", "images/"), "a");
    assert_null(text_after_folded("image", "images/"));
}

TEST(a_number_is_one_to_nine_digits)
{
    static const char *const others[] = {"", "-1", "+1", " 1", "1.0", "1a", "1000000000"};
    int32_t number = 0;
    assert_true(text_to_number("999999999", &number));
    for (int32_t i = 0; i < COUNT_OF(others); i++) {
        assert_false(text_to_number(others[i], &number));
    }
    assert_int_equal(number, 999999999);
}

static const char *suggested(const char *word)
{
    static const char *const known[] = {"speed", "spread", "life", "movement"};
    Suggestion suggestion = {.word = word};
    for (int32_t i = 0; i < COUNT_OF(known); i++) {
        suggestion_offer(&suggestion, known[i]);
    }
    return suggestion_phrase(&suggestion, testing_arena());
}

TEST(the_nearest_word_is_suggested_unless_none_is_near)
{
    assert_string_equal(suggested("lfie"), "; did you mean \"life\"?");
    assert_string_equal(suggested("SPRED"), "; did you mean \"speed\"?");
    assert_string_equal(suggested("spraed"), "; did you mean \"spread\"?");
    assert_string_equal(suggested("life\xcc\x81"), "; did you mean \"life\"?");
    assert_string_equal(suggested("colour"), "");
    assert_string_equal(suggested(formatted("%0500d", 1)), "");
}

TEST(names_keep_their_indices_as_the_list_grows)
{
    Names names = {0};
    assert_int_equal(names_find(&names, "n0"), NONE);
    for (int32_t i = 0; i < 1000; i++) {
        assert_int_equal(names_add(&names, testing_arena(), formatted("n%d", i)), i);
    }
    for (int32_t i = 0; i < 1000; i++) {
        assert_int_equal(names_add(&names, testing_arena(), formatted("N%d", i)), i);
        assert_string_equal(names.items[i], formatted("n%d", i));
    }
    assert_int_equal(names_find(&names, "n1000"), NONE);
}

TEST(exact_names_tell_letter_cases_apart)
{
    Names names = {.exact = true};
    assert_int_equal(names_add(&names, testing_arena(), "a"), 0);
    assert_int_equal(names_find(&names, "A"), NONE);
    assert_int_equal(names_add(&names, testing_arena(), "A"), 1);
}

TEST(an_arena_gives_zeroed_aligned_memory_and_growing_arrays_keep_their_items)
{
    Arena arena = {0};
    int32_t *items = NULL;
    int32_t count = 0;
    for (int32_t i = 0; i < 40000; i++) {
        ARENA_PUSH(&arena, items, count, i);
        const unsigned char *bytes = arena_array(&arena, 1 + i % 7, 1);
        assert_true((uintptr_t)bytes % alignof(max_align_t) == 0);
        assert_true(bytes[i % 7] == 0);
    }
    for (int32_t i = 0; i < count; i++) {
        assert_int_equal(items[i], i);
    }
    arena_free(&arena);
    assert_null(arena.blocks);
}

static const char *random_word(Random *random, const char *letters, int32_t shortest, int32_t longest)
{
    int32_t length = random_int(random, shortest, longest);
    char *word = arena_array(testing_arena(), length + 1, 1);
    for (int32_t i = 0; i < length; i++) {
        word[i] = letters[random_int(random, 0, (int32_t)strlen(letters) - 1)];
    }
    return word;
}

TEST(a_trie_suggests_what_offering_every_name_would)
{
    Random random = random_stream(1, "words");
    for (int32_t round = 0; round < 200; round++) {
        NameTrie trie = {0};
        Suggestion plain = {.word = random_word(&random, "abcdA", 0, 9)};
        Suggestion quick = {.word = plain.word};
        for (int32_t i = 0; i < round; i++) {
            const char *name = random_word(&random, "abcdeB", 0, 12);
            suggestion_offer(&plain, name);
            name_trie_add(&trie, testing_arena(), name);
        }
        name_trie_offer(&trie, &quick);
        assert_ptr_equal(quick.best, plain.best);
        assert_int_equal(quick.distance, plain.distance);
    }
}

// Returns the nodes visited for as many mistakes as there are names.
static int64_t count_visits(int32_t count, bool is_near)
{
    Random random = random_stream(2, "words");
    NameTrie trie = {0};
    for (int32_t i = 0; i < count; i++) {
        name_trie_add(&trie, testing_arena(),
                      is_near ? formatted("raider%d", i) : random_word(&random, "abcdefghij", 10, 10));
    }
    for (int32_t i = 0; i < count; i++) {
        Suggestion suggestion = {.word =
                                     is_near ? formatted("riader%d", i) : random_word(&random, "klmnopqrst", 10, 10)};
        name_trie_offer(&trie, &suggestion);
        assert_string_equal(suggestion.best ? suggestion.best : "", is_near ? formatted("raider%d", i) : "");
    }
    return trie.visits;
}

TEST(ten_times_the_names_and_mistakes_take_about_ten_times_the_search)
{
    assert_in_range(count_visits(3000, true), 1, 15 * count_visits(300, true));
    assert_in_range(count_visits(3000, false), 1, 13 * count_visits(300, false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(code_points_of_every_length_are_read),
        cmocka_unit_test(what_is_not_utf8_is_passed_a_byte_at_a_time),
        cmocka_unit_test(letter_case_is_ignored_in_every_alphabet),
        cmocka_unit_test(a_name_is_the_same_however_its_accents_are_stored),
        cmocka_unit_test(any_names_are_in_one_order_and_equal_names_have_one_hash),
        cmocka_unit_test(beginnings_and_endings_match_in_any_case),
        cmocka_unit_test(a_number_is_one_to_nine_digits),
        cmocka_unit_test(the_nearest_word_is_suggested_unless_none_is_near),
        cmocka_unit_test(names_keep_their_indices_as_the_list_grows),
        cmocka_unit_test(exact_names_tell_letter_cases_apart),
        cmocka_unit_test(an_arena_gives_zeroed_aligned_memory_and_growing_arrays_keep_their_items),
        cmocka_unit_test(a_trie_suggests_what_offering_every_name_would),
        cmocka_unit_test(ten_times_the_names_and_mistakes_take_about_ten_times_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

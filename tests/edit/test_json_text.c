// Checks that changes to a file's text follow the layout that it has.
#include "edit/json_text.h"
#include "support/testing.h"

typedef struct {
    const char *before, *after;
} Case;

// Opens a JSON text that is given in single quotes, and finds its member "a".
static JsonText open_at_a(const char *text, Cursor *a)
{
    JsonText sheet = json_text_open(testing_arena(), quoted(text));
    assert_true(json_text_find(&sheet, source_value_at(&sheet.source, 0).start, "a", a));
    return sheet;
}

TEST(a_replaced_value_leaves_all_around_it)
{
    static const Case cases[] = {
        {"{'a':1}", "{'a':22}"},
        {"{ /* 'a': 0 */ 'A' : 1 /* , */ , // 'a'\n}", "{ /* 'a': 0 */ 'A' : 22 /* , */ , // 'a'\n}"},
        {"{'b': '}\\'//', '\\u0061': [1, {'a': 2}]}", "{'b': '}\\'//', '\\u0061': 22}"},
        {"\xef\xbb\xbf{\r\n\t'a': 1// one\r\n}", "\xef\xbb\xbf{\r\n\t'a': 22// one\r\n}"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Cursor a;
        JsonText sheet = open_at_a(cases[i].before, &a);
        json_text_replace(&sheet, &a, "22");
        assert_string_equal(sheet.source.text, quoted(cases[i].after));
    }
}

TEST(a_value_of_several_lines_takes_the_files_indent_and_line_ends)
{
    Cursor a;
    JsonText sheet = open_at_a("{\r\n    'a': 1\r\n}", &a);
    json_text_replace(&sheet, &a, "[\n\t2\n]");
    assert_string_equal(sheet.source.text, quoted("{\r\n    'a': [\r\n        2\r\n    ]\r\n}"));
}

TEST(a_new_item_is_laid_out_as_the_others_are)
{
    static const Case cases[] = {
        {"{'a': []}", "{'a': [9]}"},
        {"{'a': [1, 2]}", "{'a': [1, 2, 9]}"},
        {"{'a': [1, 2,]}", "{'a': [1, 2, 9,]}"},
        {"{'a': [/* none */]}", "{'a': [/* none */9]}"},
        {"{\n  'a': [\n    1 // one\n  ]\n}", "{\n  'a': [\n    1, // one\n    9\n  ]\n}"},
        {"{\n  'a': [\n    1, // one\n    // the end\n  ]\n}",
         "{\n  'a': [\n    1, // one\n    9,\n    // the end\n  ]\n}"},
        {"{\r\n\t'a': [\r\n\t\t1\r\n\t]\r\n}", "{\r\n\t'a': [\r\n\t\t1,\r\n\t\t9\r\n\t]\r\n}"},
        {"{\n\t'a': [ // none\n\t]\n}", "{\n\t'a': [ // none\n\t\t9\n\t]\n}"},
        {"{\n  'a': [\n    1 /* a\n b */\n  ]\n}", "{\n  'a': [\n    1, /* a\n b */\n    9\n  ]\n}"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Cursor a;
        JsonText sheet = open_at_a(cases[i].before, &a);
        Cursor added = json_text_add(&sheet, a.member.value.start, NULL, "9", false);
        assert_string_equal(sheet.source.text, quoted(cases[i].after));
        assert_int_equal(json_text_opener(&sheet, added.member.value.start), '9');
    }
}

TEST(a_removed_member_takes_one_comma_and_its_empty_line_but_no_comment)
{
    static const Case cases[] = {
        {"{ 'a': 1, 'b': 2 }", "{ 'b': 2 }"},
        {"{ 'b': 2, 'a': 1 }", "{ 'b': 2 }"},
        {"{ 'b': 2, 'a': 1, 'c': 3 }", "{ 'b': 2, 'c': 3 }"},
        {"{ 'b': 2, 'a': 1, }", "{ 'b': 2, }"},
        {"{\n  'a': 1\n}", "{}"},
        {"{ 'a': 1 /* none */ }", "{ /* none */ }"},
        {"{\r\n\t'b': 2,\r\n\t'a': [\r\n\t\t1\r\n\t]\r\n}", "{\r\n\t'b': 2\r\n}"},
        {"{\n  'b': 2, // b, really\n  // about a\n  'a': 1\n}", "{\n  'b': 2 // b, really\n  // about a\n}"},
        {"{\n  'a': 1, // about a\n  'b': 2\n}", "{\n  // about a\n  'b': 2\n}"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Cursor a;
        JsonText sheet = open_at_a(cases[i].before, &a);
        json_text_remove(&sheet, a);
        assert_string_equal(sheet.source.text, quoted(cases[i].after));
    }
}

TEST(a_flattened_value_loses_its_comments_and_keeps_its_texts)
{
    Cursor a;
    JsonText sheet = open_at_a("{'a': [ // one\n  'two  // spaces', /* , */\n  3,\n]}", &a);
    assert_string_equal(json_text_flatten(testing_arena(), &sheet.source, a.member.value),
                        quoted("[ 'two  // spaces', 3 ]"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replaced_value_leaves_all_around_it),
        cmocka_unit_test(a_value_of_several_lines_takes_the_files_indent_and_line_ends),
        cmocka_unit_test(a_new_item_is_laid_out_as_the_others_are),
        cmocka_unit_test(a_removed_member_takes_one_comma_and_its_empty_line_but_no_comment),
        cmocka_unit_test(a_flattened_value_loses_its_comments_and_keeps_its_texts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

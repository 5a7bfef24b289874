// Checks that docs/reference/diagnostics.md lists exactly the codes that the runtime can report.
#include "base/file.h"
#include "base/names.h"
#include "base/text.h"
#include "support/testing.h"

#include <regex.h>
#include <string.h>

// Each pattern finds codes in C, as its second group. Any string with hyphens counts as a code. A single word counts if
// it is in a Problem or a Diagnostic, or is the first string in a call that reports.
static const char *const code_patterns[] = {
    "()\"([a-z0-9]+(-[a-z0-9]+)+)\"",
    "(\\.code = |\\{SEVERITY_[A-Z]+, )\"([a-z]+)\"",
    "(loader_error|loader_warn|report|report_file)\\([^\";]*, *\n? *\"([a-z]+)\",[ \n]*\"",
};

static bool is_no_code(const char *text)
{
    return text_after_folded(text, "starcrypt-") || strcmp(text, "color-hex") == 0 ||
           strcmp(text, "default-font") == 0 || strcmp(text, "sans-serif") == 0 ||
           text_after_folded(text, "pattern-action");
}

static void add_matches(Names *found, const char *pattern, const char *text)
{
    regex_t regex;
    regmatch_t groups[3];
    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED), 0);
    for (; regexec(&regex, text, COUNT_OF(groups), groups, 0) == 0; text += groups[2].rm_eo) {
        const char *match = formatted("%.*s", (int)(groups[2].rm_eo - groups[2].rm_so), text + groups[2].rm_so);
        if (!is_no_code(match)) {
            names_add(found, testing_arena(), match);
        }
    }
    regfree(&regex);
}

static void add_used_codes(Names *codes, const char *path)
{
    FileList list = {0};
    if (file_list(testing_arena(), path, &list)) {
        for (int32_t i = 0; i < list.count; i++) {
            add_used_codes(codes, file_join(testing_arena(), path, list.names[i]));
        }
    } else if (text_ends_with_folded(path, ".c")) {
        for (int32_t i = 0; i < COUNT_OF(code_patterns); i++) {
            add_matches(codes, code_patterns[i], read_text(path));
        }
    }
}

// Returns the codes in the first cell of each row under the heading "Codes".
static Names listed_codes(void)
{
    Names codes = {0};
    const char *section = strstr(read_text(TEST_HOME "/docs/reference/diagnostics.md"), "\n## Codes\n");
    assert_non_null(section);
    for (const char *row = strstr(section, "\n| `"); row; row = strstr(row + 1, "\n| `")) {
        const char *cell = row + strlen("\n|");
        add_matches(&codes, "( `)([^`]+)", formatted("%.*s", (int)strcspn(cell, "|"), cell));
    }
    return codes;
}

static int32_t count_absent(const Names *codes, const Names *from, const char *complaint)
{
    int32_t absent = 0;
    for (int32_t i = 0; i < codes->count; i++) {
        if (names_find(from, codes->items[i]) == NONE) {
            print_error("\"%s\" %s\n", codes->items[i], complaint);
            absent++;
        }
    }
    return absent;
}

TEST(every_code_is_both_used_and_listed)
{
    Names used = {0};
    add_used_codes(&used, TEST_HOME "/runtime");
    // These two are put together from a noun, so no search finds them whole.
    assert_contains(read_text(TEST_HOME "/runtime/content/assets/assets.c"), "\"missing-%s\"");
    names_add(&used, testing_arena(), "missing-image");
    names_add(&used, testing_arena(), "missing-sound");
    Names listed = listed_codes();
    assert_true(listed.count > 0);
    assert_int_equal(
        count_absent(&used, &listed, "is not in docs/reference/diagnostics.md; if it is no code, tell is_no_code") +
            count_absent(&listed, &used, "is in docs/reference/diagnostics.md, but nothing gives it"),
        0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_code_is_both_used_and_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

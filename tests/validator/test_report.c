// Tests the page that --report writes.
#include "validator/campaign.h"

#include <string.h>

static const char *page_of(Campaign campaign)
{
    const char *path = formatted("%s/report.html", scratch_folder());
    VALIDATE(campaign, "--report", path);
    return read_text(path);
}

// Returns the table's row for the wave at a place.
static const char *row_of(const char *page, int32_t place)
{
    const char *start = formatted("<tr id=wave%d>", place);
    assert_contains(page, start);
    const char *row = strstr(page, start);
    return formatted("%.*s", (int)strcspn(row, "\n"), row);
}

TEST(every_link_leads_to_a_place_in_the_page_or_to_data_in_it)
{
    const char *page = page_of(campaign_create("{'waves': {'1': {'enemies': [gnat], 'bonuses': [courier]},"
                                               "           '2': {'enemies': [gunner]}}}"));
    assert_true(occurrences(page, "href=") >= 7);
    for (const char *link = strstr(page, "href="); link; link = strstr(link + 1, "href=")) {
        if (strncmp(link, "href='data:image/png;base64,iVBORw0KGgo", 39) != 0) {
            assert_memory_equal(link, "href='#", 7);
            const char *id = formatted("%.*s", (int)strcspn(link + 7, "'"), link + 7);
            assert_int_equal(occurrences(page, formatted("id='%s'", id)) + occurrences(page, formatted("id=%s>", id)),
                             1);
        }
    }
    assert_int_equal(occurrences(page, "data:image"), 1); // the two enemies share a sprite
    const char *const outside[] = {"src=", "url(", "@import", "<link", "<script", "http"};
    for (int32_t i = 0; i < COUNT_OF(outside); i++) {
        assert_null(strstr(page, outside[i]));
    }
}

// This markup is written as JSON, and contains an apostrophe and a double quote.
#define MARKUP "\\u0027\\u0022></title></svg><marquee>&lt;%%s"

TEST(names_that_look_like_markup_stay_text)
{
    const char *page = page_of(campaign_create(
        "{'game': {'title': 'game" MARKUP "'}, 'levels': {'a': {'title': 'level" MARKUP "'}, 'id" MARKUP "': {}},"
        " 'enemies': {'ship" MARKUP "': {'components': {'hurtbox': {'multiplier': 0}}, 'key" MARKUP "': 1}},"
        " 'waves': {'1': {'title': 'title" MARKUP "', 'enemies': [{'id': 'ship" MARKUP "', 'position': {}}]},"
        "           'wave" MARKUP "': {'after': 1, 'level': 'id" MARKUP "'}}}"));
    const char *const names[] = {"game", "level", "id", "ship", "key", "title", "wave"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        assert_contains(
            page, formatted("%s&#39;&#34;&#62;&#60;/title&#62;&#60;/svg&#62;&#60;marquee&#62;&#38;lt;%%s", names[i]));
        assert_null(strstr(page, formatted("%s'\"", names[i])));
    }
    assert_null(strstr(page, "<marquee"));
    assert_int_equal(occurrences(page, "</title>"), occurrences(page, "<title>"));
    assert_int_equal(occurrences(page, "</svg>"), occurrences(page, "<svg"));
}

TEST(each_level_has_a_table_with_the_fair_figures_if_its_waves_have_any)
{
    const char *page = page_of(campaign_create(
        "{'hero': {'life': 1}, 'upgrades': {'core': {'life': 20}}, 'levels': {'a': {'title': 'Outset'}, 'b': {}},"
        " 'waves': {'1': {'level': 'a', 'bonuses': [courier]},"
        "           '2': {'level': 'b', 'enemies': [storm], 'fairLife': 2},"
        "           '3': {'enemies': [storm], 'fairLife': 5}}}"));
    assert_contains(page, "<h3>Outset<small>1 wave,");
    assert_contains(page, "<h3>Level b<small>2 waves,");
    assert_int_equal(occurrences(page, "<table>"), 2);
    assert_int_equal(occurrences(page, "Retry at fair life"), 1);
    assert_contains(row_of(page, 1), "<td>21<td class='set good'>cleared");
    assert_contains(row_of(page, 1), ">2<td class=warn>0 of 4");
    assert_contains(row_of(page, 2), ">5<td>4 of 4");
}

#define GNATS(delay, formation) \
    "{'id': 'gnat', 'position': {'x': 320, 'y': 99}, 'delay': " #delay ", 'formation': {" formation "}}"

TEST(a_formation_is_one_picture_and_reinforcements_have_their_own)
{
    const char *row =
        row_of(page_of(campaign_create("{'waves': {'1': {'enemies': [%s, %s, %s]}}}", GNATS(300, "'count': 2"),
                                       GNATS(0, "'count': 3, 'stagger': 200"), GNATS(330, ""))),
               0);
    assert_int_equal(occurrences(row, "<figure>"), 2);
    assert_int_equal(occurrences(row, "<use "), 6);
    assert_int_equal(occurrences(strstr(row, "</figure>"), "<use "), 3);
    assert_contains(row, "<figcaption>5 s<");
    assert_contains(row, "<small class=roster>6&nbsp;&times;");
}

TEST(the_eighth_picture_holds_all_later_ships)
{
    const char *groups = GNATS(0, "");
    for (int32_t i = 1; i < 10; i++) {
        groups = formatted("%s, {'id': 'gnat', 'position': {'x': 9, 'y': 9}, 'delay': %d}", groups, 60 * i);
    }
    const char *row = row_of(page_of(campaign_create("{'waves': {'1': {'enemies': [%s]}}}", groups)), 0);
    assert_int_equal(occurrences(row, "<figure>"), 8);
    assert_int_equal(occurrences(row, "<use "), 10);
    assert_contains(row, "<figcaption>7 s on<");
}

TEST(many_warnings_of_one_code_are_folded_and_all_are_there)
{
    const char *page =
        page_of(campaign_create("{'enemies': {'a': {}, 'b': {}, 'c': {'lief': 1}}, 'waves': {'1': {}}}"));
    assert_int_equal(occurrences(page, "<details"), 1);
    assert_contains(
        page, formatted(">%d warnings</b> [unused]<small>The first: the ", occurrences(page, " [unused]</small>")));
    assert_contains(page, "[unknown-key]</small>");
}

TEST(content_with_errors_still_gets_a_page_that_shows_them)
{
    const char *page = page_of(campaign_create("{'hero': {'life': '<b>'}}"));
    assert_contains(page, "Nothing was played.");
    assert_contains(page, "[wrong-type]");
    assert_contains(page, "&#34;life&#34;: &#34;&#60;b&#62;&#34;");
    assert_null(strstr(page, "<table"));
}

TEST(a_page_that_cannot_be_written_is_an_error)
{
    Outcome outcome = VALIDATE(campaign_create("{'waves': {'1': {}}}"), "--report", scratch_folder());
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "cannot write the report: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_link_leads_to_a_place_in_the_page_or_to_data_in_it),
        cmocka_unit_test(names_that_look_like_markup_stay_text),
        cmocka_unit_test(each_level_has_a_table_with_the_fair_figures_if_its_waves_have_any),
        cmocka_unit_test(a_formation_is_one_picture_and_reinforcements_have_their_own),
        cmocka_unit_test(the_eighth_picture_holds_all_later_ships),
        cmocka_unit_test(many_warnings_of_one_code_are_folded_and_all_are_there),
        cmocka_unit_test(content_with_errors_still_gets_a_page_that_shows_them),
        cmocka_unit_test(a_page_that_cannot_be_written_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

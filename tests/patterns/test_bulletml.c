// Tests what the loader says about BulletML files, and that files as people save them play like clean ones.
#include "combat/shots/bullets_controller.h"
#include "support/packs.h"
#include "world/state.h"

#include <string.h>

#define TOP(actions) "<bulletml>\n<action label='top'>\n  " actions "\n</action>\n</bulletml>\n"

static const char clean[] = "<?xml version='1.0'?>\n" TOP(
    "<repeat><times>3</times><action><fire><direction type='sequence'>20</direction><bullet/></fire>"
    "<wait>2 + $rank * 4</wait></action></repeat>");

static const char *write_game(void)
{
    const char *folder = scratch_folder();
    packs_write(folder, "content/game.json",
                "{'patterns': {'a': {'bulletml': 'a.xml'}}, 'enemyWeapons': {'gun': {'pattern': 'a'}},"
                " 'scenes': {'here': {'objects': [{'components': {'rules': {'start': {'fire': 'gun'}}}}]}}}");
    return folder;
}

static void assert_error(const char *xml, const char *code, const char *message)
{
    const char *folder = write_game();
    const char *place = packs_write(folder, "content/a.xml", xml);
    assert_problems(LOAD(folder), AN_ERROR(code, place, NULL, message));
}

TEST(a_mistake_is_reported_at_its_line_and_column)
{
    assert_error(TOP("<wait>1</@wiat>"), "syntax", "mismatched tag");
    assert_error(TOP("@<wiat>1</wiat>"), "unknown-name", "did you mean");
    assert_error(TOP("@<actionRef label='tpo'/>"), "unknown-name", "did you mean \"top\"");
    assert_error(TOP("<fire>@<direction type='aimed'>0</direction><bullet/></fire>"), "unknown-name", "\"aim\"");
    assert_error(TOP("@<changeSpeed><speed>1</speed></changeSpeed>"), "missing-key", "<term>");
    assert_error(TOP("@<fire/>"), "missing-key", "<bullet>");
    assert_error(TOP("<fire><speed>1</speed>@<speed>2</speed><bullet/></fire>"), "duplicate", "<speed>");
    assert_error(TOP("<wait>1 + @$rnak</wait>"), "bad-expression", "$rank");
    assert_error(TOP("<wait>\n   (1 + 2) @3</wait>"), "bad-expression", NULL);
    assert_error("@<bulletml><action label='main'/></bulletml>", "missing-key", "\"top\"");
    assert_error("<svg/>", "wrong-type", "not BulletML");
}

TEST(a_file_that_is_missing_or_unused_is_reported)
{
    assert_problems(LOAD(write_game()), AN_ERROR("missing-file", NULL, NULL, "a.xml"));
    const char *folder = write_game();
    packs_write(folder, "content/a.xml", clean);
    const char *spare = packs_write(folder, "content/spare.xml", clean);
    assert_problems(LOAD(folder), A_WARNING("unread-file", spare, NULL, "no entry names it"));
}

TEST(files_that_are_too_deep_or_grow_without_end_are_refused)
{
    const char *folder = write_game();
    packs_write(folder, "content/a.xml",
                formatted(TOP("%s%s"), repeated("<repeat><times>1</times><action>", 20000),
                          repeated("</action></repeat>", 20000)));
    assert_problems(LOAD(folder), AN_ERROR("limit", NULL, NULL, NULL));
    packs_write(folder, "content/a.xml",
                formatted(TOP("<wait>%s1%s</wait>"), repeated("(", 50000), repeated(")", 50000)));
    assert_null(LOAD(folder)->content);

    const char *entities = "<!ENTITY e0 '1+1+1+1+1+1+1+1+'>";
    for (int32_t i = 1; i < 12; i++) {
        entities = formatted("%s<!ENTITY e%d '%s'>", entities, i, repeated(formatted("&e%d;", i - 1), 10));
    }
    packs_write(folder, "content/a.xml", formatted("<!DOCTYPE bulletml [%s]>" TOP("<wait>&e11;1</wait>"), entities));
    assert_null(LOAD(folder)->content);
}

static uint64_t hash_of_bytes(const void *bytes, size_t size)
{
    const char *folder = write_game();
    write_bytes(folder, "content/a.xml", bytes, size);
    const Loaded *loaded = LOAD(folder);
    assert_clean(loaded);
    Game *game = game_create(loaded->content, GAME_OPTIONS(1));
    for (int32_t i = 0; i < 20; i++) {
        game_step(game, &(InputState){0});
    }
    assert_int_equal(bullets_count(game->world), 3);
    uint64_t hash = state_hash(game->world);
    game_destroy(game);
    return hash;
}

static uint64_t hash_of(const char *text)
{
    return hash_of_bytes(text, strlen(text));
}

TEST(a_file_as_people_save_it_plays_like_a_clean_one)
{
    static const char *const edits[][2] = {
        {"\n", "\r\n"},
        {"<?xml", "\xef\xbb\xbf<?xml"},
        {"?>", "?><!DOCTYPE bulletml SYSTEM 'http://example.invalid/bulletml.dtd'>"},
        {"<bulletml>", "<bulletml xmlns='http://example.invalid/bulletml' type='none'>"},
        {"?>", " encoding='Shift_JIS'?><!-- \x92\x65\x96\x8b -->"},
        {"?>", " encoding='ISO-8859-1'?><!-- caf\xe9 -->"},
        {"2 + $rank", "\n\t2 <!-- steps --> +\n$rank"},
        {">20<", "><![CDATA[20]]><"},
    };
    uint64_t expected = hash_of(clean);
    for (int32_t i = 0; i < COUNT_OF(edits); i++) {
        assert_int_equal(hash_of(packs_edit(clean, edits[i][0], edits[i][1])), expected);
    }
    unsigned char utf16[2 * sizeof clean] = {0xff, 0xfe};
    for (size_t i = 0; clean[i]; i++) {
        utf16[2 + 2 * i] = (unsigned char)clean[i];
    }
    assert_int_equal(hash_of_bytes(utf16, sizeof utf16), expected);
}

TEST(convert_refuses_a_bad_file_and_prints_no_json)
{
    const char *folder = scratch_folder();
    const char *place = packs_write(folder, "a.xml", TOP("@<wiat>1</wiat>"));
    Outcome outcome = RUN("starcrypt-mod", "convert", formatted("%s/a.xml", folder));
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_is_reported_at_its_line_and_column),
        cmocka_unit_test(a_file_that_is_missing_or_unused_is_reported),
        cmocka_unit_test(files_that_are_too_deep_or_grow_without_end_are_refused),
        cmocka_unit_test(a_file_as_people_save_it_plays_like_a_clean_one),
        cmocka_unit_test(convert_refuses_a_bad_file_and_prints_no_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Tests what an author is told about a sheet that was exported, named or placed wrongly.
#include "look/sprites.h"
#include "support/sheets.h"

#include <string.h>

#define TAGS "'frameTags': [{'name': 'Walk', 'from': 0, 'to': 1}, {'name': 'Jump', 'from': 2, 'to': 2}]"

static TestPack showing(const char *tables, const char *name)
{
    return sheets_pack(tables, formatted("{'sprite': @'%s'}", name));
}

static TestPack with_sheet(const char *name, const char *meta)
{
    TestPack pack = showing("", name);
    packs_write(pack.folder, "images/hero.json", sheets_aseprite("100 100 100", meta));
    return pack;
}

#define assert_missing(its_pack, part) \
    do { \
        TestPack checked = its_pack; \
        assert_problems(LOAD(checked.folder), AN_ERROR("missing-image", checked.mark, NULL, part)); \
    } while (0)

TEST(a_sheet_without_tags_gets_the_way_to_export_them)
{
    assert_missing(with_sheet("hero/Walk", ""), "no tags at all; export it again from Aseprite, with Tags ticked");
    assert_missing(showing("", "hero/Walk"), "\"hero.png\" has no part named \"Walk\", because nothing cuts it");
}

TEST(an_unknown_part_of_a_sheet_is_answered_with_what_the_sheet_has)
{
    assert_missing(with_sheet("hero/Wakl", TAGS),
                   "named \"Wakl\"; it has only \"Walk\" and \"Jump\"; did you mean \"hero/Walk\"?");
    assert_missing(with_sheet("hero.png/Somersault", TAGS), "it has only \"Walk\" and \"Jump\"");
    assert_missing(with_sheet("hero/30000", TAGS), "its frames are numbered from 0 to 2");

    static const char grid[] = "'sprites': {'hero.png': {'grid': 8, 'animations': {'run': {}}}},";
    assert_contains(packs_printed(LOAD(showing(grid, "hero/somersault").folder)), "it has only \"run\"");
    assert_contains(packs_printed(LOAD(showing(grid, "hero/99").folder)), "numbered from 0 to 31");
    assert_contains(packs_printed(LOAD(showing(grid, "her/10").folder)), "did you mean \"hero/10\"?");

    static const char slices[] = "'slices': [{'name': 'Face', 'keys': [{'bounds': {'w': 4, 'h': 4}}]}]";
    assert_missing(with_sheet("hero/Fase", slices), "did you mean \"hero/Face\"?");

    TestPack pack = showing("", "hero/ship");
    write_text(pack.folder, "images/hero.xml",
               "<TextureAtlas><SubTexture name='ship.png' x='0' y='0' width='8' height='8'/>"
               "<SubTexture name='shot1.png' x='8' y='0' width='8' height='8'/>"
               "<SubTexture name='shot2.png' x='16' y='0' width='8' height='8'/></TextureAtlas>");
    assert_missing(pack, "did you mean \"ship.png\"?");
    assert_missing(showing("", "ogre/Walk"), "\"ogre/Walk\" is missing from images/");
}

TEST(a_tag_of_a_sheet_that_is_not_read_names_that_file)
{
    static const char *const cases[][2] = {{"images/ogre.aseprite", "ogre.aseprite is not read: it is Aseprite's"},
                                           {"ogre.png", "ogre.png is not read: a file of this kind belongs"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        TestPack pack = showing("", "ogre/Walk");
        write_text(pack.folder, cases[i][0], "");
        const char *printed = packs_printed(LOAD(pack.folder));
        assert_contains(printed, cases[i][1]);
        assert_null(strstr(printed, "is missing"));
    }
}

TEST(an_atlas_in_the_wrong_folder_is_sent_to_images)
{
    TestPack pack = showing("", "hero.png");
    packs_write(pack.folder, "content/hero.json", sheets_aseprite("100", ""));
    assert_problems(LOAD(pack.folder), A_WARNING("unread-file", NULL, NULL, "an atlas belongs under images/"));

    pack = showing("", "hero.png");
    packs_write(pack.folder, "sprites/ogre.json", sheets_aseprite("100", ""));
    packs_write_png(pack.folder, "sprites/ogre.png", 8, 8);
    assert_problems(LOAD(pack.folder), A_WARNING("unread-file", NULL, NULL, "an atlas belongs under images/"),
                    A_WARNING("unread-file", NULL, NULL, "belongs under images/"));
}

TEST(a_file_in_a_subfolder_or_with_another_ending_is_suggested)
{
    static const char *const names[] = {"ox", "ox.jpg", "beasts/ox.png"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        TestPack pack = showing("", names[i]);
        packs_write_png(pack.folder, "images/animal pack/large/ox.png", 8, 8);
        assert_missing(pack, "did you mean \"animal pack/large/ox.png\"?");
    }
}

TEST(an_atlas_that_was_made_for_another_image_gets_a_warning)
{
    static const char *const fitting[] = {"64, 'h': 32", "128, 'h': 64", "43, 'h': 21", "63, 'h': 32"};
    for (int32_t i = 0; i < COUNT_OF(fitting); i++) {
        assert_clean(LOAD(with_sheet("hero", formatted("'size': {'w': %s}", fitting[i])).folder));
    }
    static const char *const stale[] = {"56, 'h': 32", "64, 'h': 30", "40, 'h': 40"};
    for (int32_t i = 0; i < COUNT_OF(stale); i++) {
        assert_problems(LOAD(with_sheet("hero", formatted("'size': {'w': %s}", stale[i])).folder),
                        A_WARNING("atlas-size", NULL, "meta.size", "its image is 64x32"));
    }
}

// Returns the columns of hero.png that a sheet plays, if its file has frames of these names from left to right.
static const char *order_of(const char *const *names)
{
    const char *frames = "";
    for (int32_t i = 0; names[i]; i++) {
        frames = formatted("%s'%s': {'frame': {'x': %d, 'w': 8, 'h': 8}, 'duration': 50},", frames, names[i], i * 8);
    }
    TestPack pack = showing("", "hero");
    packs_write(pack.folder, "images/hero.json", formatted("{'frames': {%s}}", frames));
    const Content *content = packs_content(LOAD(pack.folder));
    const SpriteDef *hero = sprite_get(content, content_find(content, &sprite_table, "hero"));
    const char *order = "";
    for (int32_t i = 0; i < hero->frames.count; i++) {
        order = formatted("%s%ld", order, lroundf(hero->frames.items[i].source.left * 8));
    }
    return order;
}

TEST(frames_whose_keys_have_been_sorted_play_in_the_order_of_their_numbers)
{
    assert_string_equal(order_of(ARGUMENTS("v2 1.ase", "v2 10.ase", "v2 11.ase", "v2 9.ase")), "0312");
    assert_string_equal(order_of(ARGUMENTS("walk 0", "walk 1", "idle 0")), "012");
    assert_string_equal(order_of(ARGUMENTS("hit2 0", "hit2 1", "hit1 0")), "012");
}

TEST(a_download_that_went_wrong_is_named)
{
    static const char *const cases[][3] = {
        {"images/a.png", "\n<!doctype html><title>Sign in</title>", "a web page"},
        {"sounds/a.mp3", "<html><title>Sign in</title>", "a web page"},
        {"images/a.png", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull"},
        {"sounds/a.ogg", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull"},
        {"images/hero.xml", "<TextureAtlas>\n<SubTexture name=\"a\" x=", "ends before everything in it is closed"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        TestPack pack = showing("", "hero.png");
        write_text(pack.folder, cases[i][0], cases[i][1]);
        assert_contains(packs_printed(LOAD(pack.folder)), cases[i][2]);
    }
}

TEST(a_picture_that_a_browser_has_saved_as_jfif_is_read)
{
    TestPack pack = showing("", "sky.jfif");
    packs_write_png(pack.folder, "images/sky.jfif", 8, 8);
    assert_clean(LOAD(pack.folder));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheet_without_tags_gets_the_way_to_export_them),
        cmocka_unit_test(an_unknown_part_of_a_sheet_is_answered_with_what_the_sheet_has),
        cmocka_unit_test(a_tag_of_a_sheet_that_is_not_read_names_that_file),
        cmocka_unit_test(an_atlas_in_the_wrong_folder_is_sent_to_images),
        cmocka_unit_test(a_file_in_a_subfolder_or_with_another_ending_is_suggested),
        cmocka_unit_test(an_atlas_that_was_made_for_another_image_gets_a_warning),
        cmocka_unit_test(frames_whose_keys_have_been_sorted_play_in_the_order_of_their_numbers),
        cmocka_unit_test(a_download_that_went_wrong_is_named),
        cmocka_unit_test(a_picture_that_a_browser_has_saved_as_jfif_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Checks that no file of a pack is skipped in silence, or called missing when it is there.
#include "support/packs.h"

#include <string.h>

TEST(a_file_of_another_format_gets_the_way_to_convert_it)
{
    static const char *const cases[][2] = {
        {"images/boss.aseprite", "Export Sprite Sheet"},
        {"images/boss.PSD", "Quick Export as PNG"},
        {"images/boss.webp", "save it as PNG"},
        {"sounds/hero.opus", "ffmpeg -i "},
        {"sounds/it's $(here).xm", "it'\\''s $(here).ogg'"},
        {"sounds/theme.aup3", "Export Audio"},
        {"fonts/round.woff2", ".ttf or .otf"},
        {"content/waves.json.txt", "ends in .json"},
        {"content/waves.jsonc", "end in .json"},
        {"images/boss.pn", "Rename it"},
        {"images/boss", "Rename it"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        TestPack pack = packs_create(packs_sample);
        const char *path = write_text(pack.folder, cases[i][0], "");
        assert_problems(LOAD(pack.folder), A_WARNING("unread-file", path, NULL, cases[i][1]));
    }
}

TEST(a_file_in_the_wrong_folder_is_told_where_to_go)
{
    static const char *const cases[][2] = {
        {"images/zap.wav", "under sounds/"},    {"sounds/boss.png", "under images/"}, {"content/a.ttf", "under fonts/"},
        {"music/theme.ogg", "under sounds/"},   {"Sprites/a/b.png", "under images/"}, {"waves.json", "under content/"},
        {"sounds/more.json", "under content/"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        TestPack pack = packs_create(packs_sample);
        const char *path = write_text(pack.folder, cases[i][0], "");
        assert_problems(LOAD(pack.folder), A_WARNING("unread-file", path, NULL, cases[i][1]));
    }
}

TEST(a_mods_replacement_that_lies_at_its_top_is_noticed)
{
    TestPack pack = packs_create(packs_sample);
    TestPack mod = packs_mod("{}");
    packs_write_png(mod.folder, "screenshot.png", 4, 4);
    const char *path = packs_write_png(mod.folder, "hero.png", 4, 4);
    assert_problems(LOAD(pack.folder, mod.folder), A_WARNING("unread-file", path, NULL, "under images/"));
}

TEST(notes_and_the_working_files_of_exports_need_no_warning)
{
    static const char *const files[] = {
        "images/hero.aseprite", "images/source/raider.psd", "sounds/zap.aup3", "fonts/OFL.txt",
        "images/LICENSE",       "images/desktop.ini",       "cover.png",       "input.json",
        "source/a.psd",         "audio/take1.aup3",
    };
    TestPack pack = packs_create(packs_sample);
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        write_text(pack.folder, files[i], "");
    }
    assert_clean(LOAD(pack.folder));
}

TEST(many_files_of_one_kind_share_a_warning)
{
    TestPack pack = packs_create(packs_sample);
    const char *first = write_text(pack.folder, "images/vector/a.svg", "");
    for (int32_t i = 0; i < 300; i++) {
        write_text(pack.folder, formatted("images/vector/b%d.svg", i), "");
    }
    assert_problems(LOAD(pack.folder), A_WARNING("unread-file", first, NULL, "and 300 more like it"));
}

static const char *printed_for(const char *name, const char *file, const char *text)
{
    TestPack pack = packs_edited("'hero.png'", formatted("'%s'", name));
    write_text(pack.folder, file, text);
    const Loaded *loaded = LOAD(pack.folder);
    assert_null(loaded->content);
    return packs_printed(loaded);
}

TEST(a_file_that_content_names_is_not_called_missing_when_it_is_there)
{
    const char *printed = printed_for("boss.aseprite", "images/boss.aseprite", "");
    assert_contains(printed, "the image \"boss.aseprite\" cannot be used: it is Aseprite's own file");
    assert_null(strstr(printed, "missing"));

    printed = printed_for("sheet.json", "images/sheet.json", "{\"frames\": {}, \"meta\": {\"image\": \"hero.png\"}}");
    assert_contains(printed, "it is an atlas. Name one of its frames");
    assert_null(strstr(printed, "missing"));
}

TEST(a_missing_file_is_explained_by_a_stray_with_its_stem)
{
    assert_contains(printed_for("boss.png", "images/boss.psd", ""), "images/boss.psd is not read: it is Photoshop's");
    assert_contains(printed_for("boss.png", "boss.png", ""), "boss.png is not read: a file of this kind belongs");
}

TEST(a_file_name_from_a_mac_matches_the_name_as_it_is_typed)
{
    TestPack pack = packs_edited("'hero.png'", "'h\u00e9ros.png'");
    packs_write_png(pack.folder, "images/he\u0301ros.png", 20, 10);
    assert_clean(LOAD(pack.folder));
}

TEST(a_file_whose_name_hides_it_is_not_called_missing)
{
    TestPack pack = packs_create(packs_sample);
    packs_write_png(pack.folder, "images/#1.png", 4, 4);
    const char *mark = packs_write(pack.folder, "content/more.json", "{'game': {'logo': @'#1.png'}}");
    assert_problems(LOAD(pack.folder), AN_ERROR("unread-file", mark, NULL, "is never read. Rename it"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_another_format_gets_the_way_to_convert_it),
        cmocka_unit_test(a_file_in_the_wrong_folder_is_told_where_to_go),
        cmocka_unit_test(a_mods_replacement_that_lies_at_its_top_is_noticed),
        cmocka_unit_test(notes_and_the_working_files_of_exports_need_no_warning),
        cmocka_unit_test(many_files_of_one_kind_share_a_warning),
        cmocka_unit_test(a_file_that_content_names_is_not_called_missing_when_it_is_there),
        cmocka_unit_test(a_missing_file_is_explained_by_a_stray_with_its_stem),
        cmocka_unit_test(a_file_name_from_a_mac_matches_the_name_as_it_is_typed),
        cmocka_unit_test(a_file_whose_name_hides_it_is_not_called_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
